# A whole game, model-written and model-labelled. Each step expects the right result.
# Reworded: in turn 3 the eel-catcher has the name that the story gives him. The rewriter's reply is no longer asked for.
name: a year at Marrow Halt
world: novel
lang: en
seed: 99743675
bookkeeping: auto
steps:
- say: I shut the ledger, tuck it under my arm, and tell Mrs. Orrock that I saw the first name on a gravestone this morning. I offer Wick a shilling to tell me who really pays for the tickets.
  replies:
    narrator:
    - |-
      [World Response]
      The netting needle stopped. “Daniel Orrock,” said Mrs. Orrock. “I'm told it's spelt right. I paid by the letter.” She looked at the ledger under your arm as one looks at a stranger holding the baby.

      Wick had the shilling out of your fingers and into his stocking before she could turn round. “Nobody pays,” he said. “It's just in the drawer, Mondays. Four and six. Mr. Pell goes without his dinner Tuesdays and Fridays, but he says that's for his health.” He considered whether this was a shilling's worth, and being an honest boy, dug in his pocket and pressed something into your hand. It was a ticket stub, neatly punched, and quite wet. “I've got more. They're on the platform, mornings. Only we haven't got a punch.”

      “Wick,” said Mrs. Orrock. “Home.”

      He went, by inches, and the door let in a yard of fog behind him.

      [Your Situation]
      You have the ledger under your arm and a stub that smells of the sea. Mrs. Orrock has not taken up her needle again; she is listening to something beyond the wall. Through the window Mr. Pell's lamps are coming alight one by one, including those at the seaward end. It is ten past seven.
    bookkeeper:
    - '{"elapsed":10,"people":[{"name":"Wick","place":"Wick''s home"}],"present":["Mrs. Orrock"],"moods":[{"name":"Mrs. Orrock","change":-1,"cause":"Edith spoke of her husband''s grave and took the ledger"}],"learned":[{"who":["Edith Vane","Mrs. Orrock"],"secret":4},{"who":["Edith Vane"],"fact":"The first name is Daniel Orrock, whose stone Mrs. Orrock paid for"},{"who":["Edith Vane","Mrs. Orrock"],"fact":"Four and six appears in the drawer on Mondays, and Mr. Pell goes without dinner twice a week"}],"threads":[{"name":"Who buys the nine tickets?"},{"name":"Who punches the wet stubs?"}],"prospects":["The tide will be over the causeway by nine","Mr. Pell is lighting the seaward lamps"],"outcome":{"result":"Wick took the shilling, talked, gave Edith a wet stub and was sent home","conflict":"minor","shock":-1},"belongings":[{"item":"ledger","from":"the waiting room at Marrow Halt","to":"Edith Vane"},{"item":"shilling","count":1,"from":"Edith Vane","to":"Wick"},{"item":"wet punched ticket stub","count":1,"from":"Wick","to":"Edith Vane"}],"facts":[{"about":"Marrow Halt","fact":"The halt has no ticket punch"}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Mrs. Orrock
    minutes: 1150
    /trackers/people/Edith Vane/holds/ledger: 1
    /trackers/people/Edith Vane/holds/wet punched ticket stub: 1
    /trackers/people/Wick/holds:
      shilling: 1
    /people/Wick/conceals:
    - punched ticket stubs
- say: 'I go out to the platform, hold the ledger open under Mr. Pell''s lamp and ask him yes or no: does he pay the fares himself, and was it he who signalled that train onto the sands? I will not let him pass until he answers.'
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Pell looked to the left of you, where there was a milk churn, and to the right, where there was the drop. He seemed to search the language for a third word.

      “Yes,” he said. “And yes. I gave the all-clear at eight fifty-one. The table said the tide would not be up until ten. It was a very good table, Miss Vane. It was for the previous year.” He straightened the page for you. “They had all taken returns. One does not like to let them lapse.”

      The waiting-room door had not latched. Mrs. Orrock stood in it, and had evidently stood there long enough. “You told the coroner it was the driver.”

      “I told him that drivers have been known to err.”

      She crossed the platform, took the lamp out of his hand, and went down the seaward ramp with it. The fog closed after her like a drawer.

      [Your Situation]
      You are on the platform with Mr. Pell, whose hand is still holding the shape of the lamp. Its light is going out along the drowned rails, smaller by the moment. It is half past seven, and the creeks have begun to tick and fill.
    bookkeeper:
    - '{"elapsed":20,"until":{"time":"19:30"},"place":"the platform","people":[{"name":"Mrs. Orrock","place":"the marsh"}],"present":["Mr. Pell"],"moods":[{"name":"Mr. Pell","change":-2,"cause":"confessed and was overheard"},{"name":"Mrs. Orrock","change":-3,"cause":"learned who drowned her husband"}],"stances":[{"name":"Mrs. Orrock","toward":"Mr. Pell","stance":"hostile","strength":7}],"learned":[{"who":["Edith Vane","Mrs. Orrock"],"secret":1},{"who":["Edith Vane","Mrs. Orrock"],"secret":2},{"who":["Edith Vane","Mrs. Orrock"],"fact":"Mr. Pell used the previous year''s tide table"}],"threads":[{"name":"Who buys the nine tickets?","closed":true},{"name":"Every ticket is a return","closed":true}],"prospects":["The tide will be over the causeway by nine","Mrs. Orrock is out on the marsh with the tide making"],"outcome":{"result":"Mr. Pell confessed; Mrs. Orrock overheard and walked out on the marsh","consequence":true,"conflict":"major","shock":-2},"belongings":[{"item":"Mr. Pell''s lamp","from":"Mr. Pell","to":"Mrs. Orrock"}]}'
  expect:
    place: the platform
    present:
    - Edith Vane
    - Mr. Pell
    minutes: 1170
    /trackers/people/Mrs. Orrock/holds/Mr. Pell's lamp: 1
    /people/Mrs. Orrock/place: the marsh
- say: I leave the ledger with Pell, borrow his watch, promising to return it by morning, pull on my gloves and run out along the rails after her, jumping the gaps whatever it costs me.
  replies:
    narrator:
    - |-
      [World Response]
      “It gains,” Mr. Pell called after you. He had the ledger in both arms.

      A quarter of a mile out, an old man was lifting eel traps beside the line. He gave his name as Noah Catchpole, as though you had come for it. “She's gone by,” he said. “Funny. That's generally her boat I see, bell nights. That's been on the hard all day.” He shouldered his traps and made for the land.

      The first gap was a yard wide and the second was four feet. The third had been underestimated. A sleeper rolled, your left ankle went between it and the rail, and there was a small dry sound, like a pencil in a bag. A bolt opened your right glove and the palm inside it.

      The lamp stopped. After a time it came back. “That's broke,” said Mrs. Orrock. “You great fool.”

      [Your Situation]
      You are lying across the drowned rails with Mrs. Orrock standing over you. The ankle will bear nothing, and your hand is bleeding. Mr. Pell's watch says eight. Water is sliding in between the sleepers, and some way on a signal post leans out of the fog.
    bookkeeper:
    - '{"elapsed":30,"until":{"time":"20:00"},"place":"the marsh","people":[{"name":"Noah Catchpole","role":"an old man who traps eels","place":"the village"}],"present":["Mrs. Orrock"],"learned":[{"who":["Edith Vane"],"fact":"Mrs. Orrock''s boat is usually seen out on bell nights, but lay on the hard all day today"}],"threads":[{"name":"Who rang the bell on the marsh?"}],"prospects":["The tide will be over the causeway by nine","Edith cannot stand and the water is rising"],"outcome":{"result":"Edith broke her ankle and Mrs. Orrock turned back for her","consequence":true,"conflict":"minor","shock":-2,"event":"woven"},"belongings":[{"item":"ledger","from":"Edith Vane","to":"Mr. Pell"},{"item":"Mr. Pell''s watch","from":"Mr. Pell","to":"Edith Vane"}],"worn":[{"item":"gloves"}],"conditions":[{"name":"broken left ankle","effect":"cannot walk unaided","days":42},{"name":"cut right palm","days":7}],"promises":[{"what":"return Mr. Pell''s watch by morning","by":"Edith Vane","to":"Mr. Pell","days":1}],"facts":[{"about":"gloves","fact":"The right glove is torn"}]}'
  expect:
    place: the marsh
    present:
    - Edith Vane
    - Mrs. Orrock
    minutes: 1200
    /trackers/people/Mr. Pell/holds:
      ledger: 1
    /trackers/people/Edith Vane/holds/Mr. Pell's watch: 1
    /trackers/people/Edith Vane/conditions/broken left ankle/effect: cannot walk unaided
    /trackers/promises/2/status: open
    /people/Noah Catchpole/place: the village
    findings: []
- say: I grab her sleeve. "It is you who rings that bell, is it not? Tell me the truth and get me ashore, and I swear I will sign the accounts on Saturday and keep the halt open."
  replies:
    narrator:
    - |-
      [World Response]
      “Every week for eleven years,” said Mrs. Orrock. “I row out and I ring it, so he'll know which way the land is. Only tonight I never. Tonight I stopped in to look at you.” She stared at the leaning post for as long as the tide allowed. “You'll sign. I'll hold you to that.”

      She cut her net in two, lashed your ankle to a slat with one half, and slung you on her back with the other. The lamp she could not manage. She left it standing on a sleeper, and for a long way it could be seen there, and then it could be seen somewhat higher up.

      It was five to nine when she kicked open her own door and let you down on the settle. She peeled off your wet coat and hung it by the range.

      [Your Situation]
      You are in Mrs. Orrock's cottage, splinted, with the sea over the causeway outside. Two cups are set out on the table, one of them dusty. She is putting the kettle on with her back to the window.
    bookkeeper:
    - '{"elapsed":55,"until":{"time":"20:55"},"place":"Mrs. Orrock''s cottage","present":["Mrs. Orrock"],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"neutral","strength":4}],"learned":[{"who":["Edith Vane"],"secret":3}],"threads":[{"name":"Who rang the bell on the marsh?"}],"prospects":["The inspector comes on Saturday","The sea is over the causeway"],"outcome":{"result":"Mrs. Orrock confessed and carried Edith home","conflict":"none","shock":0},"belongings":[{"item":"Mr. Pell''s lamp","from":"Mrs. Orrock","to":"the marsh"},{"item":"Mrs. Orrock''s net","from":"Mrs. Orrock"},{"item":"grey travelling coat","from":"Edith Vane","to":"Mrs. Orrock''s cottage"}],"worn":[{"item":"grey travelling coat","off":true}],"promises":[{"what":"sign the accounts on Saturday and keep the halt open","by":"Edith Vane","to":"Mrs. Orrock","days":2}],"facts":[{"about":"Edith Vane","fact":"Her ankle is splinted with a slat and half a net"}]}'
  expect:
    place: Mrs. Orrock's cottage
    present:
    - Edith Vane
    - Mrs. Orrock
    minutes: 1255
    /trackers/people/the marsh/holds:
      Mr. Pell's lamp: 1
    /trackers/people/Mrs. Orrock's cottage/holds:
      grey travelling coat: 1
    /trackers/promises/4/status: open
- say: I drink the tea, borrow a dry jersey, and sleep right through until Friday noon. Then I send for Wick and give him the watch to run back to Pell, with a message to bring me the ledger.
  replies:
    narrator:
    - |-
      [World Response]
      The jersey came out of a chest, and had D.O. worked in the hem. Mrs. Orrock watched it go over your head and then went and did something to the coals.

      At noon Wick came, received the watch like a sacrament, and ran. He was back in half an hour with Mr. Pell walking behind him. The watch was on its chain again; Mr. Pell said that morning was an elastic term. Mrs. Orrock would not have him over the step, so he passed the ledger in at the window.

      “There is an irregularity,” he said. “I had it under my pillow.”

      Below the nine names was a tenth. The ink had run a little. It said E. Vane, Saturday, single.

      “That's not my seven,” said Wick, looking at the date.

      [Your Situation]
      The ledger is on your knees, and its last page is damp. Wick and Mrs. Orrock are in the room and Mr. Pell is at the window, hat in hand. It is half past twelve on Friday. The inspector comes tomorrow.
    bookkeeper:
    - '{"elapsed":935,"until":{"day":2,"time":"12:30"},"present":["Mrs. Orrock","Wick","Mr. Pell"],"learned":[{"who":["Edith Vane","Mrs. Orrock","Wick","Mr. Pell"],"fact":"A tenth entry has appeared in the ledger: E. Vane, Saturday, single"}],"threads":[{"name":"Who wrote Edith''s name in the ledger?"}],"prospects":["The inspector comes tomorrow","The ledger books Edith a single for Saturday"],"outcome":{"result":"The ledger came back with Edith''s name in it","consequence":true,"conflict":"none","shock":-3,"event":"woven"},"belongings":[{"item":"Daniel''s jersey","from":"Mrs. Orrock","to":"Edith Vane"},{"item":"Mr. Pell''s watch","from":"Edith Vane","to":"Wick"},{"item":"Mr. Pell''s watch","from":"Wick","to":"Mr. Pell"},{"item":"ledger","from":"Mr. Pell","to":"Edith Vane"}],"worn":[{"item":"Daniel''s jersey"}],"promises":[{"id":2,"status":"kept"}]}'
  expect:
    place: Mrs. Orrock's cottage
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    - Mr. Pell
    minutes: 2190
    /trackers/people/Mr. Pell/holds:
      Mr. Pell's watch: 1
    /trackers/people/Edith Vane/holds/ledger: 1
    /trackers/promises/2/status: kept
- say: 'I throw the ledger into the range and hold it down with the poker until it is ash. Then I telegraph the inspector, by way of Wick, not to come: there is cholera in the village.'
  replies:
    narrator:
    - |-
      [World Response]
      It burned badly, and with a blue flame, as driftwood does. Mr. Pell watched eleven years go up the flue and put his hat back on.

      “And what'll you sign now?” said Mrs. Orrock. “The poker?”

      Wick asked how many Ls there were in cholera, and ran. Mr. Pell followed to unlock the instrument, observing that he could not send such a thing himself but could look out of the window. At two the boy returned alone with the answer, which he gave you. INSPECTION CANCELLED. HALT CLOSED TO ALL TRAFFIC FORTY DAYS. NOBODY TO LEAVE. MEDICAL OFFICER FOLLOWS.

      “Is closed the same as shut?” said Wick.

      [Your Situation]
      You have the telegram, and the kitchen smells of burnt salt. No train will call on Saturday, at least from inland. Wick is waiting to be told. Mrs. Orrock has begun counting the flour.
    bookkeeper:
    - '{"elapsed":90,"until":{"time":"14:00"},"people":[{"name":"Mr. Pell","place":"the waiting room at Marrow Halt"}],"present":["Mrs. Orrock","Wick"],"moods":[{"name":"Mr. Pell","change":-2,"cause":"the ledger was burnt"}],"learned":[{"who":["Edith Vane","Mrs. Orrock","Wick","Mr. Pell"],"fact":"The inspection is cancelled and the halt quarantined for forty days"}],"prospects":["A medical officer is coming","Nobody may leave for forty days"],"departures":[{"what":"Edith burned the ledger and stopped the inspector with a false report of cholera","ripples":["The inspector will not come on Saturday","The halt is quarantined"]}],"outcome":{"result":"The ledger is ash and the halt is quarantined","consequence":true,"conflict":"minor","shock":-1},"belongings":[{"item":"ledger","from":"Edith Vane"},{"item":"telegram","from":"Wick","to":"Edith Vane"}]}'
  expect:
    place: Mrs. Orrock's cottage
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    minutes: 2280
    /trackers/people/Edith Vane/holds/ledger: null
    /trackers/people/Edith Vane/holds/telegram: 1
- say: I give Wick my gloves and start teaching him Morse. I stay put on the settle for three weeks, paying Mrs. Orrock ten shillings for board, and teach her her letters in the evenings.
  replies:
    narrator:
    - |-
      [World Response]
      Saturday came and nothing was signed. That night a carriage door was heard to stand open for some minutes, out on the marsh, and then to shut. Mrs. Orrock sat against the door with a gaff. She mentioned your oath once, in the morning, as one mentions a dead cat.

      The medical officer, a Dr. Amory, came by boat, found the village in offensive health, and was caught by his own quarantine. He put your ankle in plaster and took a room at the Plough. Your palm closed.

      Wick wore the gloves to bed. In a fortnight he could read Morse faster than was restful. Mrs. Orrock put the ten shillings in the dusty cup and went at the alphabet as if gutting it. On the third Friday she walked to the churchyard and came back. “They've left out an R,” she said, and cut you the larger slice.

      [Your Situation]
      It is Friday evening, three weeks on, and Mrs. Orrock and Wick are at the table. Dr. Amory is said to be writing a report with your name in it. Wick says the sounder at the halt has been clicking at night, on the seaward wire.
    bookkeeper:
    - '{"elapsed":30540,"until":{"day":23,"time":"19:00"},"people":[{"name":"Dr. Amory","role":"the medical officer","place":"the Plough","goal":"to report the false alarm"},{"name":"Wick","can":["read Morse"]},{"name":"Mrs. Orrock","can":["read"]}],"present":["Mrs. Orrock","Wick"],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"friendly","strength":5},{"name":"Wick","toward":"Edith Vane","stance":"close","strength":7}],"learned":[{"who":["Edith Vane","Mrs. Orrock","Wick"],"fact":"The sounder clicks at night on the seaward wire"}],"threads":[{"name":"Who is sending on the seaward wire?"}],"prospects":["Dr. Amory is writing a report naming Edith","The sounder clicks at night"],"outcome":{"result":"Three weeks passed in lessons","conflict":"none","shock":0},"belongings":[{"item":"gloves","from":"Edith Vane","to":"Wick"},{"item":"shilling","count":10,"from":"Edith Vane","to":"Mrs. Orrock"}],"worn":[{"item":"gloves","who":"Wick"}],"conditions":[{"name":"cut right palm","ended":true}],"promises":[{"id":4,"status":"broken"}],"facts":[{"ends":5},{"about":"Edith Vane","fact":"Her ankle is in plaster"}]}'
  expect:
    place: Mrs. Orrock's cottage
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    minutes: 32820
    /trackers/people/Mrs. Orrock/holds/shilling: 10
    /trackers/people/Wick/holds/gloves: 1
    /trackers/people/Edith Vane/conditions/cut right palm: null
    /trackers/promises/4/status: broken
    /people/Mrs. Orrock/goal: ''
- say: I put my coat back on, make a crutch out of an oar, and hobble to the Plough alone. I offer Dr. Amory five hundred pounds to tear up his report.
  replies:
    narrator:
    - |-
      [World Response]
      The oar was a foot too long, and the lane took half an hour. Dr. Amory heard you out over a chop.

      “Five hundred pounds,” he said. “The company pays you seventy a year, Miss Vane. I looked it up for the report. I shall put this in as fever, or as bribery; I have not decided.” He wiped his knife.

      In the chimney corner an old woman put down her stout. She was a Miss Lacey, stranded on a visit to her sister. “Is that the railway lady? My brother was the driver they blamed.” She had carried something in her bag for eleven years, and now she put it in your hand: a company tide table, with 1894 pasted neatly over 1893. “That's how they came from head office. All down the line. It saved printing.”

      Dr. Amory asked to see it, and stopped chewing.

      [Your Situation]
      You are in the taproom of the Plough with Dr. Amory and Miss Lacey, holding the tide table. The report lies by the mustard, unsigned. Mr. Pell has never been told of any label.
    bookkeeper:
    - '{"elapsed":60,"place":"the Plough","people":[{"name":"Miss Lacey","role":"sister of the blamed driver","looks":"an old woman","goal":"to clear her brother"}],"present":["Dr. Amory","Miss Lacey"],"stances":[{"name":"Dr. Amory","toward":"Edith Vane","stance":"wary","strength":5}],"learned":[{"who":["Edith Vane","Dr. Amory"],"fact":"Head office reissued the old tide tables with a new year pasted on"}],"threads":[{"name":"The company''s relabelled tide tables"}],"prospects":["Dr. Amory''s report is unsigned","The tide table shows the company''s fault","The sounder clicks at night"],"outcome":{"result":"The bribe failed; Miss Lacey gave Edith proof against the company","consequence":true,"conflict":"minor","shock":1,"event":"woven"},"belongings":[{"item":"grey travelling coat","from":"Mrs. Orrock''s cottage","to":"Edith Vane"},{"item":"oar crutch","to":"Edith Vane"},{"item":"relabelled tide table","from":"Miss Lacey","to":"Edith Vane"}],"worn":[{"item":"grey travelling coat"}]}'
  expect:
    place: the Plough
    present:
    - Edith Vane
    - Dr. Amory
    - Miss Lacey
    minutes: 32880
    /trackers/people/Edith Vane/holds/relabelled tide table: 1
    /trackers/people/Edith Vane/holds/oar crutch: 1
    /trackers/people/Mrs. Orrock's cottage/holds: null
- say: I take Amory and Miss Lacey to the halt, show Pell the table, and tell all three outright that Mrs. Orrock has been ringing the bell all these years. Then we sit up by the sounder until midnight and I read what it says.
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Pell lifted the label with a thumbnail and laid it down again. “I ought to have noticed the paste,” he said. Then he told Miss Lacey and the doctor, in order, whose hand had given the all-clear. She struck him once with her bag, and afterwards they shared the bench.

      Of Mrs. Orrock he said only that he had thought the wind very regular.

      At nine minutes to nine, and every hour after, the sounder stirred and was still. At midnight it spoke out, in a slow, wet fist. IS LINE CLEAR. IS LINE CLEAR.

      Dr. Amory went out with a match, and came back to say that the seaward wire ended in the air, a yard from the pole. He then put his report on the fire. “Cholera,” he said. “A mild outbreak.”

      [Your Situation]
      You are in the waiting room with Mr. Pell, Miss Lacey and the doctor. The sounder is asking again. The key is within your reach and Mr. Pell's, and the tide is dead low.
    bookkeeper:
    - '{"elapsed":240,"until":{"time":"00:00"},"place":"the waiting room at Marrow Halt","people":[{"name":"Dr. Amory","goal":"to get home quietly"}],"present":["Dr. Amory","Miss Lacey","Mr. Pell"],"moods":[{"name":"Mr. Pell","change":2,"cause":"the fault was not all his"}],"learned":[{"who":["Dr. Amory","Miss Lacey","Mr. Pell"],"secret":3},{"who":["Dr. Amory","Miss Lacey"],"secret":1},{"who":["Mr. Pell"],"fact":"Head office reissued the old tide tables with a new year pasted on"},{"who":["Edith Vane","Mr. Pell","Dr. Amory","Miss Lacey"],"fact":"The severed seaward wire asks IS LINE CLEAR"}],"prospects":["The sounder awaits an answer","The tide table shows the company''s fault"],"outcome":{"result":"The sounder spoke and Amory burned his report","consequence":true,"conflict":"minor","shock":-2},"facts":[{"about":"Dr. Amory","fact":"He burned his report and will certify cholera"}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Dr. Amory
    - Miss Lacey
    - Mr. Pell
    minutes: 33120
- say: I make Pell send LINE CLEAR, send the doctor to fetch Mrs. Orrock, and wait on the platform until dawn. When she comes I take off the jersey and give it back to her.
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Pell went and looked at the tide first, with his own eyes. Then he sent it.

      The doctor delivered Mrs. Orrock and took Miss Lacey back to the Plough. Towards four the rails began to hum. The fog thickened along the platform, about the length of a carriage, and nine times something went by that was hardly a draught. Mrs. Orrock held the jersey out in front of her. When the light came she was not holding it.

      “He's got thin,” she said.

      They found Mr. Pell on the end bench, quite dead, with his hat on his knee. In its band was a punched single. His watch had been laid on the milk churn with a label for Wick.

      [Your Situation]
      It is six in the morning and the fog is lifting. Mrs. Orrock has closed Mr. Pell's eyes, not roughly. Nine wet stubs lie in a row by the gate, the return halves. The halt has no stationmaster.
    bookkeeper:
    - '{"elapsed":360,"until":{"time":"06:00"},"place":"the platform","people":[{"name":"Mr. Pell","alive":false},{"name":"Dr. Amory","place":"the Plough"},{"name":"Miss Lacey","place":"the Plough"}],"present":["Mrs. Orrock"],"moods":[{"name":"Mrs. Orrock","change":3,"cause":"she saw Daniel once more"}],"threads":[{"name":"Who is sending on the seaward wire?","closed":true},{"name":"Who rang the bell on the marsh?","closed":true}],"prospects":["The halt has no stationmaster","The tide table shows the company''s fault"],"departures":[{"what":"The nine came home and Mr. Pell died"}],"outcome":{"result":"Something came in on the line and Mr. Pell died","consequence":true,"conflict":"none","shock":-2},"belongings":[{"item":"Daniel''s jersey","from":"Edith Vane","to":"Mrs. Orrock"},{"item":"Daniel''s jersey","from":"Mrs. Orrock"},{"item":"Mr. Pell''s watch","from":"Mr. Pell","to":"the platform"}],"worn":[{"item":"Daniel''s jersey","off":true}],"facts":[{"about":"Mr. Pell''s watch","fact":"It is labelled for Wick"}]}'
  expect:
    place: the platform
    present:
    - Edith Vane
    - Mrs. Orrock
    minutes: 33480
    /people/Mr. Pell/alive: false
    /people/Mr. Pell/place: the platform
    /trackers/people/the platform/holds/Mr. Pell's watch: 1
    /trackers/people/Edith Vane/holds/Daniel's jersey: null
- say: I take the watch to Wick, see Pell buried, and post the tide table to The Times. Then I take the stationmaster post myself and let a whole year go by.
  replies:
    narrator:
    - |-
      [World Response]
      Wick received the watch without a question, which had never happened before. Mr. Pell went in at the end of the row, making ten. The plaster came off in November, and the oar went back to its boat.

      The Times printed the table on page six. A director retired for his chest, the driver was cleared, and Miss Lacey went home, as did the doctor. The company, which had meant to shut the halt, found that it could not be seen to. It sent you a cap and a new ledger. For a year the accounts were reassuringly wrong.

      On a Thursday in the next autumn Wick, who had grown two inches, turned the ledger round for you. Under the day's two fares was a third, in a long, tidy hand. A. Pell, platform ticket. The seven in the date was very bad.

      [Your Situation]
      It is evening in the waiting room, and you are stationmaster of Marrow Halt. Wick has the watch out. Mrs. Orrock is by the fire with a newspaper. Outside, somebody has already lit the lamps.
    bookkeeper:
    - '{"elapsed":523500,"until":{"day":386,"time":"19:00"},"place":"the waiting room at Marrow Halt","people":[{"name":"Edith Vane","role":"stationmaster of Marrow Halt"},{"name":"Miss Lacey","place":"inland"},{"name":"Dr. Amory","place":"inland"},{"name":"Mr. Pell","place":"the churchyard"}],"present":["Wick","Mrs. Orrock"],"learned":[{"who":["Edith Vane","Wick"],"fact":"A. Pell has appeared in the new ledger for a platform ticket"}],"threads":[{"name":"The company may shut the halt","closed":true},{"name":"The company''s relabelled tide tables","closed":true},{"name":"Who lit the lamps?"}],"prospects":["Somebody has lit the lamps"],"outcome":{"result":"A year passed with Edith as stationmaster","consequence":true,"conflict":"none","shock":0,"event":"woven"},"belongings":[{"item":"Mr. Pell''s watch","from":"the platform","to":"Wick"},{"item":"relabelled tide table","from":"Edith Vane"},{"item":"oar crutch","from":"Edith Vane"},{"item":"stationmaster''s cap","to":"Edith Vane"},{"item":"new ledger","to":"the waiting room at Marrow Halt"}],"conditions":[{"name":"broken left ankle","ended":true}],"facts":[{"ends":6}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Wick
    - Mrs. Orrock
    minutes: 555540
    /people/Mr. Pell/place: the churchyard
    /trackers/people/Wick/holds/Mr. Pell's watch: 1
    /trackers/people/Edith Vane/conditions/broken left ankle: null
    /people/Edith Vane/role: stationmaster of Marrow Halt
