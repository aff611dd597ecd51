# A whole game, model-written and model-labelled. Each step expects the right result.
# Reworded: the boat and the hammer are booked in turn 2, so turn 5 does not add the hammer, and turn 8 burns one splint.
name: the lease of the Salt Line
world: novel
lang: en
seed: 725529754
bookkeeping: auto
steps:
- say: I shut the ledger, tuck it under my arm and sit down right next to Mrs. Orrock. "The first name in this book is on a gravestone. I am not leaving this bench until you tell me who he was and who pays for his ticket." I slide Wick a sixpence to watch the door for Pell.
  replies:
    narrator:
    - |-
      [World Response]
      Wick bit the sixpence, as he had seen it done, and put it in his stocking. He took up his post at the door with one eye to the crack. Mrs. Orrock did not move along the bench. It was like sharing a seat with a bollard.

      “You'll be stiff by Saturday, then,” she said. The needle went in and out. She looked at the ledger under your arm, at no particular part of it. “First, is he? They never told me he was first. Daniel Orrock. Fireman on the evening train, the night the bank went. There's a stone, but there's nothing under it, so you needn't drop your voice.”

      She drew a knot tight and cut it with her teeth. “I pay. Fourpence, Thursdays. There's eight others do the same, and it's our own money. Does the company object to money?”

      “He's done three lamps,” Wick reported. “He's dropped the matches. He never drops the matches.”

      [Your Situation]
      You are on the bench with the ledger, close enough to smell the tar on Mrs. Orrock's sleeve. She has answered what was asked and no more. Twice she has glanced at the window on the marsh side, and her last knot is a bad one. Wick guards the door, one hand shut over something in his pocket. There are three lamps left to light.
    bookkeeper:
    - '{"elapsed":10,"present":["Mrs. Orrock","Wick"],"learned":[{"who":["Edith Vane","Mrs. Orrock","Wick"],"fact":"The first name is Daniel Orrock, fireman on the evening train the night the bank went; his grave is empty"},{"who":["Edith Vane","Mrs. Orrock","Wick"],"fact":"Mrs. Orrock says she and eight others each pay fourpence on Thursdays for the tickets"}],"threads":[{"name":"Who buys the nine tickets?"}],"prospects":["The tide will be over the causeway by nine","Mr. Pell has three lamps left to light","Wick is holding something in his pocket"],"outcome":{"result":"Mrs. Orrock names the dead man and says she pays his fare","consequence":false,"conflict":"minor","shock":0},"belongings":[{"item":"ledger","from":"the waiting room at Marrow Halt","to":"Edith Vane"},{"item":"sixpence","count":1,"from":"Edith Vane","to":"Wick"}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    /trackers/people/Edith Vane/holds/ledger: 1
    /trackers/people/Wick/holds/sixpence: 1
- say: '"Wick, turn out that pocket. I will trade you my silver propelling pencil for whatever it is." Then I round on Mrs. Orrock. "And you jumped at that bell like a woman hearing her own voice in the next room. You usually ring it, do you not? Say it, and I swear it never goes in my report."'
  replies:
    narrator:
    - |-
      [World Response]
      Wick held out until he saw the lead go in and out. Then the pencil was his, and three ticket stubs lay in your palm, each neatly punched. They were wet. “I find them Fridays, on the platform,” he said. “They don't dry. I've tried them on the fender. And Mr. Pell's punch does a round hole, and that's a diamond.”

      “You never said,” said Mrs. Orrock.

      “You never asked.”

      She laid the net down. Without it her hands seemed to be somebody else's luggage. “I row out,” she said. “Every week, with a coal hammer. Two strokes, for line clear. The others hear it and they sleep, and I thought, if he was out there and didn't know which way the land was.” She stopped. “You've sworn, mind. Only tonight there was you coming, so I stopped here. My boat's on the hard, miss. The hammer's in it.”

      [Your Situation]
      You have the ledger and three stubs that smell of the sea. Mrs. Orrock is looking at you directly for the first time, and is measuring, by the look of it, how much of a boat you would take up. Nobody is watching the door. Outside, Mr. Pell's footsteps have stopped at the far end of the platform.
    bookkeeper:
    - '{"elapsed":10,"present":["Mrs. Orrock","Wick"],"people":[{"name":"Mrs. Orrock","goal":"to find out who rang the bell tonight"}],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"wary","strength":3}],"moods":[{"name":"Wick","change":2,"cause":"a silver pencil"}],"learned":[{"who":["Edith Vane","Mrs. Orrock","Wick"],"secret":3},{"who":["Edith Vane","Mrs. Orrock","Wick"],"secret":4},{"who":["Edith Vane","Mrs. Orrock","Wick"],"fact":"The stubs never dry and are punched with a diamond, not Mr. Pell''s round hole"}],"threads":[{"name":"Who rang the bell on the marsh?"}],"prospects":["The tide will be over the causeway by nine","Mrs. Orrock''s boat is on the hard","Mr. Pell has stopped at the far end of the platform"],"outcome":{"result":"Wick trades the stubs and Mrs. Orrock confesses to ringing the bell, though not tonight","consequence":true,"conflict":"minor","shock":-1},"belongings":[{"item":"boat","to":"Mrs. Orrock"},{"item":"coal hammer","to":"Mrs. Orrock"},{"item":"punched ticket stubs","count":3,"to":"Wick"},{"item":"punched ticket stubs","count":3,"from":"Wick","to":"Edith Vane"},{"item":"silver propelling pencil","from":"Edith Vane","to":"Wick"},{"item":"Mrs. Orrock''s net","from":"Mrs. Orrock","to":"the waiting room at Marrow Halt"}],"promises":[{"what":"to keep Mrs. Orrock''s bell-ringing out of the report","by":"Edith Vane","to":"Mrs. Orrock"}],"facts":[{"about":"Mrs. Orrock","fact":"Her boat lies on the hard with a coal hammer in it"}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    /trackers/people/Edith Vane/holds/punched ticket stubs: 3
    /trackers/people/Wick/holds/silver propelling pencil: 1
    /trackers/people/Mrs. Orrock/holds/boat: 1
    /trackers/people/Mrs. Orrock/holds/coal hammer: 1
    /trackers/promises/1/status: open
- say: '"I am on your side now, Mrs. Orrock, and the company can whistle." I throw the ledger on the fire. I put my coat round Wick and tell him to stay here, then march out to the platform with Mrs. Orrock and corner Pell. "Yes or no, Mr. Pell: was it your doing that the train went out that night?"'
  replies:
    narrator:
    - |-
      [World Response]
      Eleven years of perfect accounts burned much like any others. Wick watched the sevens go. He stayed by the fender as he was told, in a grey coat that reached the floor and went on a little way.

      Mr. Pell was at the end of the platform, under the last lamp, with nowhere behind him but the ramp and the reeds. He heard the question out. “That is a very narrow choice of words,” he said. Mrs. Orrock's boots came to a halt on his other side. He looked at his watch, and it was no help. “Yes. I was to walk the bank first. It was raining, and I had a cold. I gave the all-clear from the doorway.”

      Mrs. Orrock hit him once, with the whole arm. He went down by sections. His lamp rolled off the edge and smashed on the rails, and he sat against the post with blood running from his nose on to his collar. “Quite so,” he said.

      “You carried his coffin,” said Mrs. Orrock. “You had your tea at mine.” Out on the marsh the bell rang twice. It seemed to have less far to come.

      [Your Situation]
      You are on the platform in your blouse, and the fog has found it out. Mr. Pell is on the ground, and Mrs. Orrock stands over him, looking toward the sea. Wick is indoors. A path runs from the ramp down to the hard, where the boat is, and the water has begun to tick in the creeks.
    bookkeeper:
    - '{"elapsed":15,"place":"the platform","present":["Mrs. Orrock","Mr. Pell"],"people":[{"name":"Wick","place":"the waiting room at Marrow Halt"}],"moods":[{"name":"Mrs. Orrock","change":-4,"cause":"Pell''s confession"},{"name":"Mr. Pell","change":-3,"cause":"forced to confess"}],"stances":[{"name":"Mrs. Orrock","toward":"Mr. Pell","stance":"hostile","strength":8},{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"friendly","strength":3}],"learned":[{"who":["Edith Vane","Mrs. Orrock","Mr. Pell"],"secret":1}],"prospects":["The tide will be over the causeway by nine","Mrs. Orrock''s boat is on the hard","The bell sounds nearer","The inspector will find no ledger on Saturday"],"departures":[{"what":"Edith burned the ledger and sided with Mrs. Orrock against the company","ripples":["There are no accounts to sign on Saturday"]}],"outcome":{"result":"The ledger burns; Pell confesses and Mrs. Orrock knocks him down","consequence":true,"conflict":"major","shock":-2},"belongings":[{"item":"ledger","from":"Edith Vane"},{"item":"grey travelling coat","from":"Edith Vane","to":"Wick"},{"item":"Mr. Pell''s lamp","from":"Mr. Pell"}],"worn":[{"item":"grey travelling coat","who":"Wick"}],"conditions":[{"name":"bloody nose","who":"Mr. Pell","days":2}]}'
  expect:
    place: the platform
    present:
    - Edith Vane
    - Mrs. Orrock
    - Mr. Pell
    /trackers/people/Edith Vane/holds/ledger: null
    /trackers/people/Wick/holds/grey travelling coat: 1
    /trackers/people/Mr. Pell/holds/Mr. Pell's lamp: null
- say: I give Pell my handkerchief, borrow his watch till morning, and order him to go in and mind the boy. I get my brandy flask and a wool shawl out of the trunk, put the shawl on, and go out in the boat with Mrs. Orrock. When we reach the sunken signal I climb its rusty ladder myself to see the bell, whatever she says.
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Pell unhooked the watch as if it were a rib. “It gains,” he said, through your handkerchief, and went in to the boy. The shawl and the flask were where they had been packed. Mrs. Orrock rowed for forty minutes and said “Sit still” twice.

      The signal stood up out of the water like a heron with one idea. “That won't bear you,” she said. It bore you for fourteen rungs. At the top the fog drew off, all at once, and there was a moon. The bell was dripping, though no tide had ever reached so high. A wire ran from its clapper down into the sea, and the wire was taut. Below, under two feet of water, the rails shone as rails do when they are used.

      Then the rung went. A rusted stay laid your left palm open on the way down, and the thwart met your right ankle with a small, dry sound. Mrs. Orrock got a fist in the shawl before the rest of you could go over the side. “Broke,” she said, having felt it. “Fool. You'll not stand on that for six weeks. What was there? Quick. Was it him?”

      [Your Situation]
      You are lying in the bottom of the boat, under the sunken signal, alone with Mrs. Orrock. Your hand is bleeding freely and the ankle will take no weight. The watch says twenty-five to nine. Overhead the wire has begun to twitch against the post, long and short, in a way you have heard in telegraph offices.
    bookkeeper:
    - '{"elapsed":60,"until":{"time":"20:35"},"place":"the sunken signal","places":[{"name":"the sunken signal","about":"a rusty signal post standing in the water, with a broken ladder, a bell and a taut wire running into the sea"}],"present":["Mrs. Orrock"],"people":[{"name":"Mr. Pell","place":"the waiting room at Marrow Halt","goal":"to mind Wick until the boat returns"}],"learned":[{"who":["Edith Vane"],"fact":"A taut wire runs from the bell''s clapper into the sea, and the drowned rails shine as if used"}],"threads":[{"name":"Who rang the bell on the marsh?"}],"prospects":["The tide will be over the causeway by nine","The wire is twitching in Morse","Edith''s hand is bleeding freely","The inspector will find no ledger on Saturday"],"outcome":{"result":"Edith sees the bell''s wire, then falls and breaks her ankle","consequence":true,"conflict":"none","shock":-2,"event":"woven"},"belongings":[{"item":"handkerchief","count":1,"from":"Edith Vane","to":"Mr. Pell"},{"item":"Mr. Pell''s watch","from":"Mr. Pell","to":"Edith Vane"},{"item":"brandy flask","from":"trunk","to":"Edith Vane"},{"item":"wool shawl","from":"trunk","to":"Edith Vane"}],"worn":[{"item":"wool shawl"}],"conditions":[{"name":"broken right ankle","who":"Edith Vane","effect":"cannot stand on it","days":42},{"name":"gashed left palm","who":"Edith Vane"}],"promises":[{"what":"to return his watch by morning","by":"Edith Vane","to":"Mr. Pell","days":1}],"facts":[{"ends":2}]}'
  expect:
    place: the sunken signal
    present:
    - Edith Vane
    - Mrs. Orrock
    /trackers/people/Edith Vane/holds/Mr. Pell's watch: 1
    /trackers/people/Edith Vane/conditions/broken right ankle/effect: cannot stand on it
    /trackers/promises/3/due: 2879
- say: 'I pour half the brandy over my hand, tear a strip off the shawl to bind it, and give Mrs. Orrock the rest to drink. I read the Morse aloud to her, letter by letter. Then I take her coal hammer and bang out on the post: LINE NOT CLEAR. STOP WHERE YOU ARE. And I drop the three stubs in the sea.'
  replies:
    narrator:
    - |-
      [World Response]
      The brandy found every corner of the cut. Under the strip of shawl the bleeding slowed, and stopped. Mrs. Orrock emptied the flask and put it in her own pocket without noticing. She had never had any use for letters, and they had to be added up for her. They came to HELD AT SIGNAL. HEARD YOUR CLEAR. COMING ON SLOW. IS THAT YOU NAN.

      “Nobody calls me that,” she said. “Not now.”

      She gave up the hammer readily, and held the boat to the post for the whole of your message. Only afterwards did she ask what it was, and the wire spared anyone the trouble. It gave two short pulls and went slack. The stubs sank like pennies. A long way out, something sighed, as an engine does at the end of a day, or a mudbank when the tide gets into it.

      “You've stopped him,” said Mrs. Orrock. She took the hammer out of your hand, quite gently. “Eleven years I've been calling him in. And you said you were on my side.”

      [Your Situation]
      You are in the boat with your hand bound and your ankle swelling over its shoe. It is nine by Mr. Pell's watch, and the causeway has gone. Mrs. Orrock has the hammer across her knees and has not touched the oars. Six small lamps show where the land is.
    bookkeeper:
    - '{"elapsed":25,"until":{"time":"21:00"},"present":["Mrs. Orrock"],"people":[{"name":"Mrs. Orrock","goal":"to call Daniel in again"}],"moods":[{"name":"Mrs. Orrock","change":-3,"cause":"Edith stopped the train"}],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"hostile","strength":5}],"learned":[{"who":["Edith Vane","Mrs. Orrock"],"fact":"The wire spelled: HELD AT SIGNAL. HEARD YOUR CLEAR. COMING ON SLOW. IS THAT YOU NAN"}],"threads":[{"name":"The tide covers the causeway at nine","closed":true},{"name":"Who rang the bell on the marsh?"}],"prospects":["Mrs. Orrock has the hammer and is not rowing","The inspector will find no ledger on Saturday"],"departures":[{"what":"Edith signalled the drowned train to stop","ripples":["The wire went slack","Mrs. Orrock feels betrayed"]}],"outcome":{"result":"Edith reads the message and halts whatever was coming; Mrs. Orrock turns on her","consequence":true,"conflict":"major","shock":-3},"places":[{"name":"the sunken signal","about":"a rusty signal post standing in the water, with a broken ladder, a bell and a slack wire running into the sea"}],"belongings":[{"item":"brandy flask","from":"Edith Vane","to":"Mrs. Orrock"},{"item":"punched ticket stubs","count":3,"from":"Edith Vane"},{"item":"strip of shawl","to":"Edith Vane"}],"worn":[{"item":"strip of shawl"}],"facts":[{"about":"brandy flask","fact":"It is empty"},{"about":"wool shawl","fact":"A strip has been torn off it for a bandage"}]}'
  expect:
    place: the sunken signal
    present:
    - Edith Vane
    - Mrs. Orrock
    /trackers/people/Edith Vane/holds/punched ticket stubs: null
    /trackers/people/Mrs. Orrock/holds/brandy flask: 1
    /trackers/people/Mrs. Orrock/holds/coal hammer: 1
- say: '"The bank is gone, Nan. You would have drowned him twice. Row me home and I swear I will get that bank rebuilt within the year, and you shall ring him in yourself." Once ashore I have them splint my leg, give Pell his watch back, and sleep on the waiting room bench and lie up there until the inspector arrives on Saturday.'
  replies:
    narrator:
    - |-
      [World Response]
      “Mrs. Orrock, to you,” she said. The boat went once round the post. “A year. I can count, if I can't read.” Then she put the hammer under the thwart and rowed.

      Mr. Pell splinted the ankle with two slats from the timetable board. He received his watch before midnight and wound it with his back turned. Friday went by on the ceiling. Wick spread your coat over you, and reported that there had been no stubs. A can of eel broth was left on the step by nobody, in sea boots, and the net went away at the same time. The broth lasted until supper. Toward evening the cut hand grew hot and began to keep time.

      The inspector came on Saturday at ten, by trap, over the causeway. His name was Mr. Garrod. He was small and glossy, like something won at a fair, and he carried a dispatch case. He looked at the splint, then at Mr. Pell's nose, which had gone down but turned yellow. “I shall not ask,” he said. He laid a printed certificate on the end of the bench. “The ledger, Miss Vane, and your name here. Failing either, I close the halt at quarter day.”

      [Your Situation]
      You are on the waiting room bench under your own coat, splinted and a little feverish. Mr. Garrod has uncapped his pen. Mr. Pell stands by the door, and Wick has placed himself in front of the grate, where a brass corner of the ledger is still showing. Mrs. Orrock is down at the hard.
    bookkeeper:
    - '{"elapsed":2220,"until":{"day":3,"time":"10:00"},"place":"the waiting room at Marrow Halt","present":["Mr. Pell","Wick","Mr. Garrod"],"people":[{"name":"Mr. Garrod","role":"the railway company''s inspector","looks":"small and glossy","traits":"brisk, incurious","goal":"to get the ledger and Edith''s signature"},{"name":"Mrs. Orrock","place":"the hard","goal":"to hold Edith to her promise"},{"name":"Mr. Pell","goal":"to keep the halt open"},{"name":"Wick","goal":"to hide the ledger''s remains from the inspector"}],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"wary","strength":4}],"learned":[{"who":["Edith Vane","Mr. Pell","Wick","Mr. Garrod"],"fact":"Without ledger and signature Mr. Garrod will close the halt at quarter day"}],"threads":[{"name":"The inspector comes on Saturday for Edith''s signature","closed":true},{"name":"Rebuilding the bank"}],"prospects":["Mr. Garrod will close the halt without the ledger and a signature","A brass corner of the ledger shows in the grate","Edith''s hand is festering"],"outcome":{"result":"Edith is rowed home and lies up until the inspector arrives","consequence":true,"conflict":"minor","shock":0},"belongings":[{"item":"Mr. Pell''s watch","from":"Edith Vane","to":"Mr. Pell"},{"item":"grey travelling coat","from":"Wick","to":"Edith Vane"},{"item":"Mrs. Orrock''s net","from":"the waiting room at Marrow Halt","to":"Mrs. Orrock"},{"item":"splint","to":"Edith Vane"},{"item":"dispatch case","to":"Mr. Garrod"},{"item":"pen","to":"Mr. Garrod"},{"item":"printed certificate","from":"Mr. Garrod","to":"the waiting room at Marrow Halt"}],"worn":[{"item":"splint"}],"conditions":[{"name":"slight fever","who":"Edith Vane"},{"name":"bloody nose","who":"Mr. Pell","ended":true}],"promises":[{"id":3,"status":"kept"},{"what":"to get the bank rebuilt and let her ring Daniel in","by":"Edith Vane","to":"Mrs. Orrock","days":365}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Mr. Pell
    - Wick
    - Mr. Garrod
    /trackers/people/Edith Vane/holds/splint: 1
    /trackers/people/Mr. Pell/holds/Mr. Pell's watch: 1
    /trackers/promises/3/status: kept
    /trackers/people/Mr. Pell/conditions/bloody nose: null
- say: 'I tear the certificate in half. "I burned the ledger, Mr. Garrod, and I resign. I will buy the Salt Line from you, here and now, for five thousand pounds cash." I open my handbag as though I had it. If that fails I turn to Pell: "How much have you got saved? And why is your coat so shabby, on a stationmaster''s wage? Straight answer."'
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Garrod looked into the handbag. It contained eleven shillings and a peppermint. “The resignation I can accept,” he said. He put the halves of the certificate in his case.

      “Nothing,” said Mr. Pell. “I have nothing saved.” He seemed to hope that might do. “The families bring their fourpences, and I put them back, in the coal club and so on. They believe coal to be very cheap here. The fares I pay myself, and the lamp oil. It did not seem right that they should be out of pocket by me.”

      “That's two hundred and fifty-seven pounds,” said Wick, and then, “No, it isn't. Eighty-five.”

      Out on the marsh, in broad day, the bell rang once. The block instrument on the wall had been disconnected for eleven years, and its needle went over to TRAIN ON LINE. Mr. Garrod tapped the glass. He looked behind it, at the cut ends of the wires. Some of the gloss went off him. “The company cannot close a line with a train in section,” he said. “It is Rule 55. But it could let it. A pound a year, tenant to repair.” He wrote out a lease, very fast, signed it, and left it on your knee with the pen. “I should like to be over the causeway by noon.”

      [Your Situation]
      You are no longer an auditor. The lease wants your signature and a pound, and you have eleven shillings. Mr. Garrod is standing as far from the instrument as the room allows. Mr. Pell has his hand on his watch chain, and Wick is feeling in his stocking.
    bookkeeper:
    - '{"elapsed":20,"present":["Mr. Pell","Wick","Mr. Garrod"],"people":[{"name":"Edith Vane","role":"a former auditor of the railway company"},{"name":"Mr. Garrod","goal":"to let the line and be over the causeway by noon"}],"moods":[{"name":"Mr. Garrod","change":-3,"cause":"the dead instrument moved"}],"learned":[{"who":["Edith Vane","Mr. Pell","Wick","Mr. Garrod"],"secret":2},{"who":["Edith Vane","Mr. Pell","Wick","Mr. Garrod"],"fact":"The disconnected block instrument shows TRAIN ON LINE, so the company cannot close the line"}],"threads":[{"name":"Who buys the nine tickets?","closed":true},{"name":"The company may shut the halt"}],"prospects":["The lease wants a signature and a pound","Mr. Garrod leaves by noon","Edith''s hand is festering"],"departures":[{"what":"Edith resigned from the company","ripples":["She is offered the lease of the Salt Line"]}],"outcome":{"result":"The bluff fails, Pell admits paying the fares, and Garrod offers a lease","consequence":true,"conflict":"minor","shock":0,"event":"woven"},"belongings":[{"item":"shilling","count":11,"to":"Edith Vane"},{"item":"peppermint","count":1,"to":"Edith Vane"},{"item":"printed certificate","from":"the waiting room at Marrow Halt","to":"Mr. Garrod"},{"item":"lease","to":"Edith Vane"},{"item":"pen","from":"Mr. Garrod","to":"Edith Vane"}],"facts":[{"about":"printed certificate","fact":"Torn in half"},{"about":"lease","fact":"Lets the Salt Line at a pound a year, tenant to repair; signed by Garrod but not yet by Edith"}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Mr. Pell
    - Wick
    - Mr. Garrod
    /trackers/people/Edith Vane/holds/shilling: 11
    /trackers/people/Edith Vane/holds/lease: 1
- say: I borrow nine shillings from Pell, to be repaid in a month, add my eleven, pay Garrod his pound, sign, and give him back his pen. Wick gets the peppermint and the post of signalman. Then I have myself carted to Mrs. Orrock's cottage, send for a doctor for this hand, and spend seven weeks mending there, writing begging letters to the newspapers and teaching her to read.
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Pell found nine shillings in the lamp-oil tin. Mr. Garrod took the pound and the pen, blotted your name, and was over the causeway by eleven. The new signalman ate his peppermint at attention. You went to Mrs. Orrock's on the luggage barrow, with the trunk following.

      Dr. Amory came that night and did not care for the hand. He saved all of it but the little finger. His bill was two guineas, and he said that it could wait, in the tone of a man who had said so before. The fever left in the second week. The splint came off in the sixth and was burned, along with the bandage, and Mrs. Orrock cut you an ash stick. She took to the alphabet as to a bad-tempered crew. By November she could read a gravestone, and said they had spelt him right.

      Of forty letters, one was printed. It brought sixty pounds in postal orders, which came to rest in your handbag. The month went by, and Mr. Pell did not mention his nine shillings; he did not mention them most days. On the seventh Saturday the letter also brought a Miss Thirkell, of the Morning Courier, in a motoring veil. “I have a hundred pounds for the ghost,” she said, at the kitchen door. “Exclusive. I am told some local woman rings a bell.”

      [Your Situation]
      You are in Mrs. Orrock's kitchen on a Saturday morning, on both feet, with nine fingers and sixty pounds. The bank is reckoned to need three hundred. Miss Thirkell has her notebook open. Mrs. Orrock has stopped gutting a dab, and is waiting to hear what you say.
    rewriter:
    - '{"sentences":["The luggage barrow carried you to Mrs. Orrock''s, with the trunk following."]}'
    bookkeeper:
    - '{"elapsed":70560,"until":{"day":52,"time":"10:20"},"place":"Mrs. Orrock''s cottage","present":["Mrs. Orrock","Miss Thirkell"],"people":[{"name":"Edith Vane","role":"tenant of the Salt Line","looks":"trim and upright, lacking the left little finger","goal":"to rebuild the bank"},{"name":"Mrs. Orrock","can":["read"],"goal":"to hold Edith to her promise"},{"name":"Wick","role":"a boy of ten, signalman of the Salt Line","goal":"to be a good signalman","place":"the waiting room at Marrow Halt"},{"name":"Mr. Pell","goal":"to keep the halt open","place":"the waiting room at Marrow Halt"},{"name":"Mr. Garrod","place":"inland"},{"name":"Dr. Amory","role":"a doctor","place":"inland"},{"name":"Miss Thirkell","role":"a reporter for the Morning Courier","looks":"in a motoring veil","goal":"to buy the ghost story"}],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"friendly","strength":4}],"threads":[{"name":"The company may shut the halt","closed":true},{"name":"Rebuilding the bank"}],"prospects":["Miss Thirkell offers a hundred pounds for the ghost story","The bank needs three hundred pounds","Mr. Pell''s nine shillings are overdue"],"outcome":{"result":"Edith leases the line, loses a finger, mends and raises sixty pounds","consequence":true,"conflict":"none","shock":0},"belongings":[{"item":"shilling","count":9,"from":"Mr. Pell","to":"Edith Vane"},{"item":"shilling","count":20,"from":"Edith Vane","to":"Mr. Garrod"},{"item":"pen","from":"Edith Vane","to":"Mr. Garrod"},{"item":"peppermint","count":1,"from":"Edith Vane"},{"item":"trunk","from":"the platform","to":"Mrs. Orrock''s cottage"},{"item":"splint","from":"Edith Vane"},{"item":"strip of shawl","from":"Edith Vane"},{"item":"ash stick","from":"Mrs. Orrock","to":"Edith Vane"},{"item":"pound","count":60,"to":"Edith Vane"},{"item":"notebook","to":"Miss Thirkell"}],"conditions":[{"name":"broken right ankle","who":"Edith Vane","ended":true},{"name":"gashed left palm","who":"Edith Vane","ended":true},{"name":"slight fever","who":"Edith Vane","ended":true}],"promises":[{"what":"to repay nine shillings","by":"Edith Vane","to":"Mr. Pell","owed":9,"days":30},{"what":"doctor''s bill of two guineas (42 shillings)","by":"Edith Vane","to":"Dr. Amory","owed":42}],"facts":[{"ends":8},{"about":"lease","fact":"Lets the Salt Line to Edith at a pound a year, tenant to repair; signed by both"}]}'
  expect:
    place: Mrs. Orrock's cottage
    present:
    - Edith Vane
    - Mrs. Orrock
    - Miss Thirkell
    /trackers/people/Edith Vane/holds/splint: null
    /trackers/people/Edith Vane/holds/pound: 60
    /trackers/people/Edith Vane/holds/shilling: null
    /trackers/promises/9/due: 47519
    /trackers/promises/9/status: overdue
    /trackers/promises/10/owed: 42
    /trackers/people/Edith Vane/conditions: {}
- say: 'I tell Miss Thirkell no woman rings anything, but for her hundred pounds she can have a better story: the stationmaster who gave the all-clear from his doorway. I tell her all of it and take the money. Then I limp up to the halt alone, pay Pell his nine shillings out of a pound, post the doctor his two guineas, and tell Pell to his face what I have just done.'
  replies:
    narrator:
    - |-
      [World Response]
      Miss Thirkell filled nine pages, counted a hundred pounds on to the table, and motored off to find a telegraph. Mrs. Orrock finished the dab. “I hit him,” she said. “That was ours. I never sold him.” She did not come to the door.

      In the lane an old platelayer named Sallis was cutting withies, and touched his cap to the stick. “You'll be her that's mending the bank,” he said. “Look to the sluice. I wrote the company three times that was rotten, the summer before. That went from underneath. A man could have walked it all night and seen nothing. I've got their answer somewhere.”

      Mr. Pell was alone at the halt. He changed three pounds out of the till, kept his nine shillings, made up the doctor's two guineas for the mailbag, and pushed nine shillings back across the counter. Then he listened. “Monday's edition, I suppose,” he said. “My sister takes the Courier.” He removed his cap, and laid it on the counter with the station keys inside. “It is a good price. I should not have thought I would fetch it. I believe I shall go and walk the bank.”

      [Your Situation]
      You are in the waiting room with Mr. Pell, who is buttoning his coat. It is noon, and the tide is making; the bank ends in open water. His cap and keys lie on the counter. He has not heard what Sallis said.
    bookkeeper:
    - '{"elapsed":100,"until":{"time":"12:00"},"place":"the waiting room at Marrow Halt","present":["Mr. Pell"],"people":[{"name":"Miss Thirkell","place":"inland","goal":"to print Pell''s story on Monday"},{"name":"Sallis","role":"an old platelayer","place":"the lane"},{"name":"Mr. Pell","goal":"to walk the bank on a rising tide"},{"name":"Wick","place":"the village"}],"moods":[{"name":"Mr. Pell","change":-4,"cause":"sold to the newspaper"}],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"cold","strength":4}],"learned":[{"who":["Miss Thirkell"],"secret":1},{"who":["Edith Vane","Sallis"],"fact":"The bank failed from beneath at a rotten sluice; Sallis warned the company three times and has its answer"},{"who":["Edith Vane","Mr. Pell","Mrs. Orrock","Miss Thirkell"],"fact":"Edith sold Pell''s story to the Courier"}],"threads":[{"name":"The company''s answer to Sallis"}],"prospects":["Mr. Pell means to walk the bank on a rising tide","The Courier prints on Monday","Sallis has the company''s letter","The bank needs three hundred pounds"],"departures":[{"what":"Edith sold Pell''s secret to the press"}],"outcome":{"result":"Edith sells Pell''s story, pays her debts and learns he may be blameless","consequence":true,"conflict":"major","shock":-3,"event":"woven"},"belongings":[{"item":"pound","count":100,"from":"Miss Thirkell","to":"Edith Vane"},{"item":"pound","count":3,"from":"Edith Vane","to":"the waiting room at Marrow Halt"},{"item":"shilling","count":60,"to":"Edith Vane"},{"item":"shilling","count":9,"from":"Edith Vane","to":"Mr. Pell"},{"item":"shilling","count":42,"from":"Edith Vane","to":"Dr. Amory"},{"item":"Mr. Pell''s cap","from":"Mr. Pell","to":"the waiting room at Marrow Halt"},{"item":"station keys","from":"Mr. Pell","to":"the waiting room at Marrow Halt"}],"promises":[{"id":9,"paid":9,"status":"kept"},{"id":10,"paid":42,"status":"kept"}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Mr. Pell
    /trackers/people/Edith Vane/holds/pound: 157
    /trackers/people/Edith Vane/holds/shilling: 9
    /trackers/promises/9/status: kept
    /trackers/promises/10/status: kept
- say: I jam my stick through the door handles and grab Pell by the lapels, even if he knocks me over. "It was the sluice! The company knew. You could have walked it all night." I put his cap back on his head, pocket the keys myself, and drag him off to Sallis, where I offer five pounds for that letter. Then I wire it word for word to Miss Thirkell.
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Pell had never been held by the lapels, and did not know how it was done. He went on walking. The stick snapped in the handles, the door gave, and the step met your left eyebrow. It was the blood that stopped him. He produced your own handkerchief, washed and ironed, and gave it back. “From underneath,” he said. The cap was on crooked, and he left it so. “I ought still to have walked it.” But he came, and lent his arm.

      Sallis kept the letter in a tea caddy, at his cottage. He would not hear of five pounds, and took two. It said that the directors did not consider the sluice to warrant expenditure, and that he was not to write again. It was signed by a junior clerk named H. Garrod. Mr. Pell read it twice and asked if he might sit down.

      The wire went from the village post office at three, and cost four shillings. The answer was back by four. HOLDING PELL. RUNNING GARROD. GUARD ORIGINAL WITH LIFE. THIRKELL. The postmistress read it out with expression, and there were five people in the shop.

      [Your Situation]
      You are in the post office with Mr. Pell, the letter and the station keys. The eyebrow has stopped bleeding and the eye is closing. By dark the village will know everything. The company, which reads the Courier, may find silence worth more than a bank costs.
    bookkeeper:
    - '{"elapsed":240,"until":{"time":"16:00"},"place":"the village post office","present":["Mr. Pell","the postmistress"],"people":[{"name":"Mr. Pell","goal":"to see the sluice put right"},{"name":"Sallis","place":"Sallis''s cottage"},{"name":"Miss Thirkell","goal":"to print the story of Garrod''s letter"},{"name":"the postmistress","role":"keeper of the village post office"}],"moods":[{"name":"Mr. Pell","change":4,"cause":"the sluice was to blame"}],"stances":[{"name":"Mr. Pell","toward":"Edith Vane","stance":"friendly","strength":4}],"learned":[{"who":["Edith Vane","Mr. Pell","Sallis","Miss Thirkell","the postmistress"],"fact":"The company refused to mend the rotten sluice, in a letter signed by H. Garrod"}],"threads":[{"name":"The company''s answer to Sallis","closed":true}],"prospects":["The Courier will run Garrod''s letter on Monday","The company may pay for silence","The bank needs three hundred pounds"],"outcome":{"result":"Edith stops Pell, buys the letter and turns the Courier on Garrod","consequence":true,"conflict":"minor","shock":2},"belongings":[{"item":"ash stick","from":"Edith Vane"},{"item":"handkerchief","count":1,"from":"Mr. Pell","to":"Edith Vane"},{"item":"Mr. Pell''s cap","from":"the waiting room at Marrow Halt","to":"Mr. Pell"},{"item":"station keys","from":"the waiting room at Marrow Halt","to":"Edith Vane"},{"item":"pound","count":2,"from":"Edith Vane","to":"Sallis"},{"item":"the company''s letter","from":"Sallis","to":"Edith Vane"},{"item":"shilling","count":4,"from":"Edith Vane","to":"the postmistress"}],"worn":[{"item":"Mr. Pell''s cap","who":"Mr. Pell"}],"conditions":[{"name":"cut eyebrow and black eye","who":"Edith Vane","days":10}]}'
  expect:
    place: the village post office
    present:
    - Edith Vane
    - Mr. Pell
    - the postmistress
    /trackers/people/Edith Vane/holds/pound: 155
    /trackers/people/Edith Vane/holds/shilling: 5
    /trackers/people/Edith Vane/holds/the company's letter: 1
- say: I give Pell back his keys, and make the company pay for the bank in exchange for the letter, Thirkell be hanged. I put all my pounds into the work too. Ten months on, the Thursday the last rail is laid, I put on my grey coat, send Pell to walk the bank, and stand on the platform with Wick while Mrs. Orrock rings her husband in.
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Pell counted the keys, and found them all there. The company sent a solicitor on the Sunday, who left with the letter; it paid the contractor direct. Miss Thirkell, having no original, printed nothing, and sent a postcard with one word on it. Your hundred and fifty-five pounds went into the sluice. The eye turned several colours and was forgotten. Wick became eleven.

      The last rail was laid on a Thursday in September. At dusk Mr. Pell walked the bank, out and back, with a new lamp. It was raining, and he had a cold. “All clear,” he said. Wick pulled the lever with both hands. The fog came in, and far out in it a coal hammer struck twice.

      Nothing could be seen. The rails ticked, and the six lamps leaned, one after another, toward the land. There was a warmth along the platform, and a smell of wet plush. Mr. Pell went to the gate and stood with his hand out for about as long as it takes nine people to pass. Indoors, the needle dropped to LINE CLEAR.

      Mrs. Orrock rowed in an hour later. There was a smut on her cheek, the size of a thumb. “He's not aged,” she said. “It's very annoying.” She gave you back your flask, and it was full. “We're square. You can call me Nan.”

      [Your Situation]
      You are on the platform in your grey coat, with Mrs. Orrock, Mr. Pell and Wick. You have five shillings and a railway. Mr. Pell holds nine return halves, and they are drying. The rent falls due in a fortnight.
    bookkeeper:
    - '{"elapsed":439470,"until":{"day":358,"time":"20:30"},"place":"the platform","present":["Mrs. Orrock","Mr. Pell","Wick"],"places":[{"name":"the marsh","about":"a rebuilt bank and sluice, with new rails running out to sea"}],"people":[{"name":"Wick","role":"a boy of eleven, signalman of the Salt Line","goal":"to be a good signalman"},{"name":"Mr. Pell","goal":"to keep the halt"},{"name":"Mrs. Orrock","goal":"to get on with living"},{"name":"Edith Vane","goal":"to keep the Salt Line going"},{"name":"Miss Thirkell","goal":"to find another story"}],"moods":[{"name":"Mrs. Orrock","change":5,"cause":"she saw Daniel"},{"name":"Mr. Pell","change":4,"cause":"the train came in"}],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"close","strength":7},{"name":"Miss Thirkell","toward":"Edith Vane","stance":"hostile","strength":4}],"threads":[{"name":"Rebuilding the bank","closed":true},{"name":"Who rang the bell on the marsh?","closed":true}],"prospects":["The rent falls due in a fortnight"],"outcome":{"result":"The bank is rebuilt and the lost train is rung in","consequence":true,"conflict":"none","shock":4},"belongings":[{"item":"station keys","from":"Edith Vane","to":"Mr. Pell"},{"item":"the company''s letter","from":"Edith Vane","to":"the company''s solicitor"},{"item":"pound","count":155,"from":"Edith Vane"},{"item":"postcard","count":1,"from":"Miss Thirkell","to":"Edith Vane"},{"item":"new lamp","to":"Mr. Pell"},{"item":"brandy flask","from":"Mrs. Orrock","to":"Edith Vane"},{"item":"return halves","count":9,"to":"Mr. Pell"}],"worn":[{"item":"grey travelling coat"}],"conditions":[{"name":"cut eyebrow and black eye","who":"Edith Vane","ended":true},{"name":"a cold","who":"Mr. Pell","days":7}],"promises":[{"id":6,"status":"kept"}],"facts":[{"ends":4},{"about":"brandy flask","fact":"It is full"}]}'
  expect:
    place: the platform
    present:
    - Edith Vane
    - Mrs. Orrock
    - Mr. Pell
    - Wick
    /trackers/people/Edith Vane/holds/pound: null
    /trackers/people/Edith Vane/holds/brandy flask: 1
    /trackers/promises/6/status: kept
    /trackers/people/Mr. Pell/conditions/a cold/until: 525390
