# A whole game, model-written and model-labelled. Each step expects the right result.
# Reworded: in turn 9 the duplicate confession goes too. Added: the second answers in turns 2 and 10, which the engine now asks for.
name: a tea room at Marrow Halt
world: novel
lang: en
seed: 83147180
bookkeeping: auto
steps:
- say: I tuck the ledger under my arm, give Wick a sixpence and my peppermints, and shut the door. "Mrs. Orrock, I am on the side of whoever needs this halt open. But you will tell me who the first name is, and who buys his ticket. Now."
  replies:
    narrator:
    - |-
      [World Response]
      The sixpence went into Wick's boot and the peppermints into his jacket, all but one. Mrs. Orrock watched the ledger go from the table as she might have watched a gull take a herring. She finished her knot.

      “Daniel Orrock,” she said. “Fireman on the six-forty. I can't read it, but I know the shape.” The needle went in again. “I buy it. Fourpence, Mondays. There's eight other houses do the same, and Pell writes it down. Nobody's robbed. You'll not find a rule against it.”

      “It has to be a return,” said Wick, round the peppermint. “Or they couldn't.”

      “That'll do,” said Mrs. Orrock. She had turned her head toward the marsh side of the room, where there was no window. The last knot, you could see, had been tied to her own sleeve. “The last one on our side had a hat like yours. He took the bridge money back to Norwich.”

      [Your Situation]
      You have the ledger under your arm and the shut door at your back. Mrs. Orrock has answered what was asked and is still listening for something. Wick keeps one hand over his trouser pocket, which is dripping. Outside, Mr. Pell has reached the third lamp. It is ten past seven.
    bookkeeper:
    - '{"elapsed":10,"until":{"time":"19:10"},"present":["Mrs. Orrock","Wick"],"moods":[{"name":"Wick","change":1,"cause":"sixpence and peppermints"}],"learned":[{"who":["Edith Vane","Mrs. Orrock","Wick"],"fact":"The first name is Daniel Orrock, fireman on the six-forty; Mrs. Orrock says she buys his ticket and eight other houses do the same"}],"threads":[{"name":"Who buys the nine tickets?"}],"prospects":["The tide will be over the causeway by nine","Wick is covering a dripping pocket"],"outcome":{"result":"Mrs. Orrock names Daniel Orrock and says the families buy the tickets.","consequence":false,"conflict":"minor","shock":0},"belongings":[{"item":"ledger","from":"the waiting room at Marrow Halt","to":"Edith Vane"},{"item":"sixpence","count":1,"from":"Edith Vane","to":"Wick"},{"item":"peppermints","from":"Edith Vane","to":"Wick"}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    /trackers/people/Edith Vane/holds/ledger: 1
    /trackers/people/Wick/holds:
      sixpence: 1
      peppermints: 1
- say: I make Wick turn out that pocket and take one of whatever is in it. Then I tear this year out of the ledger, put the pages on the fire, wrap my coat round the boy, and go out alone to ask Mr. Pell, yes or no, whether he signalled the six-forty across.
  replies:
    narrator:
    - |-
      [World Response]
      There were five stubs, punched, and wet with brine. “Off the platform,” said Wick. “Fridays. We haven't got a punch that shape.” He gave up the worst one and kept four. The year burned well, being dry, and Mrs. Orrock moved her chair to give it room. She looked at the boy, who stood in the grey coat like a candle in a snuffer. “Well,” she said. It was not the voice she had used before.

      Mr. Pell was at the seventh lamp, beside your trunk. He considered the question from both ends, looking for a siding. There was none.

      “Yes,” he said. “I gave the all-clear. I had the tide table for the previous year.” He trimmed the wick. “They will have told you that they pay. They put buttons in the box, Miss Vane, and I make it up from my wages. I should be obliged if it were not mentioned.”

      Out on the marsh the bell rang once, a good deal nearer.

      [Your Situation]
      You are on the platform with Mr. Pell, coatless, and the fog is coming through your sleeves. Two lamps are still dark. Mrs. Orrock and Wick are behind the shut door and have heard none of it. It is half past seven, and the rails have begun very faintly to tick.
    bookkeeper:
    - '{"elapsed":20,"until":{"time":"19:30"},"place":"the platform","present":["Mr. Pell"],"stances":[{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"neutral","strength":4}],"moods":[{"name":"Mr. Pell","change":-2,"cause":"made to confess"}],"learned":[{"who":["Edith Vane","Wick","Mrs. Orrock"],"secret":4},{"who":["Edith Vane","Mr. Pell"],"secret":1},{"who":["Edith Vane","Mr. Pell"],"secret":2}],"threads":[{"name":"Who buys the nine tickets?","closed":true},{"name":"Who punches the wet stubs?"}],"prospects":["The tide will be over the causeway by nine","The bell is nearer and the rails are ticking","The inspector will find a year missing from the ledger"],"departures":[{"what":"Edith burned this year''s ledger pages","ripples":["The audit cannot be completed honestly"]}],"outcome":{"result":"Edith burns the year''s pages and Pell confesses.","consequence":true,"conflict":"minor","shock":-1},"belongings":[{"item":"wet punched ticket stub","count":1,"from":"Wick","to":"Edith Vane"},{"item":"grey travelling coat","from":"Edith Vane","to":"Wick"}],"worn":[{"item":"grey travelling coat","who":"Wick"}],"facts":[{"about":"ledger","fact":"This year''s pages are torn out and burned"},{"about":"Wick","fact":"Kept four wet stubs"}]}'
    - '{"belongings":[{"item":"wet punched ticket stubs","count":4,"to":"Wick"}]}'
  expect:
    place: the platform
    present:
    - Edith Vane
    - Mr. Pell
    /trackers/people/Edith Vane/holds/wet punched ticket stub: 1
    /trackers/people/Wick/holds/wet punched ticket stubs: 4
    /people/Wick/conceals: []
    /people/Wick/hides: []
    /trackers/people/Wick/worn:
    - grey travelling coat
- say: '"I shall not mention it, ever. You have my word." I lend him two pounds until Christmas, borrow his lamp, get my blue shawl out of the trunk and put it on, and walk down the drowned rails alone toward the bell, as far as I can get.'
  replies:
    narrator:
    - |-
      [World Response]
      Mr. Pell put the two sovereigns in his waistcoat and said, “Christmas,” as if it were a station he had heard of. He let go of the lamp one finger at a time. He did not follow.

      The rails ran out for a mile, and the sleepers grew softer. At the end stood a signal post with a bell on it. A new rope hung down, and there was a ring where somebody was used to tie a boat. There was no boat. The rope was perfectly still, and the bell was humming.

      Then a sleeper gave way. Your left ankle went down between the timbers and turned with a small, businesslike crack. The lamp stayed alight. The ledger did not stay at all; it slid into the creek and went off seaward, open, like something being read.

      [Your Situation]
      You are alone at the signal post on the marsh, in the blue shawl, and the ankle will not bear weight. It is twenty past eight. Water is coming over the rails from both sides. An iron ladder goes up the post, and the bell rope is within reach.
    bookkeeper:
    - '{"elapsed":50,"until":{"time":"20:20"},"place":"the marsh","present":[],"stances":[{"name":"Mr. Pell","toward":"Edith Vane","stance":"friendly","strength":4}],"learned":[{"who":["Edith Vane"],"fact":"The signal bell has a new rope and a mooring ring"}],"threads":[{"name":"Who rang the bell on the marsh?"}],"prospects":["Water is coming over the rails","A ladder and the bell rope are within reach","The inspector comes on Saturday and the ledger is gone"],"outcome":{"result":"Edith breaks her ankle at the signal post and loses the ledger.","consequence":true,"conflict":"none","shock":-3},"belongings":[{"item":"pounds","count":2,"from":"Edith Vane","to":"Mr. Pell"},{"item":"Mr. Pell''s lamp","from":"Mr. Pell","to":"Edith Vane"},{"item":"blue shawl","from":"trunk","to":"Edith Vane"},{"item":"ledger","from":"Edith Vane"}],"worn":[{"item":"blue shawl"}],"conditions":[{"name":"broken left ankle","who":"Edith Vane","effect":"will not bear weight"}],"promises":[{"what":"never to mention his confession","by":"Edith Vane","to":"Mr. Pell"},{"what":"repay two pounds at Christmas","by":"Mr. Pell","to":"Edith Vane","owed":2},{"what":"return the lamp","by":"Edith Vane","to":"Mr. Pell"}],"facts":[{"about":"ledger","fact":"Floated out to sea"}]}'
  expect:
    place: the marsh
    present:
    - Edith Vane
    /trackers/people/Mr. Pell/holds/pounds: 2
    /trackers/people/Edith Vane/holds/ledger: null
    /trackers/people/Edith Vane/conditions/broken left ankle/effect: will not bear weight
    /trackers/promises/4/owed: 2
- say: 'I haul myself up the ladder, tie myself on with the shawl, and ring in Morse: WHO IS THERE. Then I ring for help and keep on ringing until somebody comes.'
  replies:
    narrator:
    - |-
      [World Response]
      The shawl held. For some time there was only the water. Then the post began to knock, from below, slowly, in the manner of a person who had learned from a book. It spelled IS LINE CLEAR. It might have been a loose bolt.

      The boat came at a quarter to ten. Mrs. Orrock found the ring without looking for it, cut the shawl through with her gutting knife, and got you down like a wet sail. The shawl went with the tide. Wick was in the bows in your coat, baling.

      “That's my rope,” she said. “I ring it. Every Thursday, eleven years, so they'd think somebody was coming.” She shipped an oar. “I never came out tonight. I was sat looking at you. So you tell me what it said, for I heard it knock.”

      [Your Situation]
      You are in the bottom of Mrs. Orrock's boat, at the signal post, with Mrs. Orrock and Wick. Your palms are skinned by the rope. The causeway is under. Far back, nine lamps are burning on the platform.
    bookkeeper:
    - '{"elapsed":90,"until":{"time":"21:50"},"present":["Mrs. Orrock","Wick"],"people":[{"name":"Mrs. Orrock","goal":"to learn what the knocking said"}],"learned":[{"who":["Edith Vane","Mrs. Orrock","Wick"],"secret":3},{"who":["Edith Vane"],"fact":"The post knocked IS LINE CLEAR in Morse"}],"threads":[{"name":"The tide covers the causeway at nine","closed":true},{"name":"Who rang the bell on the marsh?"}],"prospects":["Mrs. Orrock wants to know what the knocking said","The inspector comes on Saturday and the ledger is gone"],"outcome":{"result":"Something answers; Mrs. Orrock rescues Edith and confesses.","consequence":true,"conflict":"none","shock":-2},"belongings":[{"item":"blue shawl","from":"Edith Vane"}],"conditions":[{"name":"skinned palms","who":"Edith Vane","days":5}]}'
  expect:
    place: the marsh
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    /trackers/people/Edith Vane/holds/blue shawl: null
    /people/Mrs. Orrock/hides: []
- say: 'I tell her what it said. And I break my word: I tell her it was Pell who gave the all-clear, because she has a right to it. Then I ask her to row us to her cottage, splint my ankle, and give me something hot and dry to wear. I sleep there until Friday noon.'
  replies:
    narrator:
    - |-
      [World Response]
      “That's Dan,” said Mrs. Orrock. “He always asked twice.” About Pell she said nothing for forty strokes. Then she said, “He carried the empty box at the funeral,” and Wick stopped baling.

      The cottage was tarred, and smelt of it. She splinted the ankle between two staves of a herring barrel, and was not gentle, and was exact. There was eel broth. There was a man's blue guernsey, out of a drawer with lavender in it, and she pulled it over your head herself. Mr. Pell's lamp she stood on the table and looked at.

      At noon on Friday the lamp was gone and so was she. Wick sat on the end of the bed, finishing the last peppermint. Your coat hung on the door, dried stiff.

      “She's took it back to him,” he said. “She took the gaff as well. She left you Dad's old crutch.”

      [Your Situation]
      You are in Mrs. Orrock's cottage with Wick, in Daniel's guernsey. The crutch leans on the bed. The halt is a quarter of a mile off, and several people are walking toward it rather fast. The inspector comes tomorrow.
    bookkeeper:
    - '{"elapsed":850,"until":{"day":2,"time":"12:00"},"place":"Mrs. Orrock''s cottage","places":[{"name":"Mrs. Orrock''s cottage","about":"a tarred cottage a quarter of a mile from the halt"}],"present":["Wick"],"people":[{"name":"Mrs. Orrock","goal":"to have it out with Mr. Pell","place":"the platform"}],"moods":[{"name":"Mrs. Orrock","change":-4,"cause":"learned who gave the all-clear"}],"stances":[{"name":"Mrs. Orrock","toward":"Mr. Pell","stance":"hostile","strength":8},{"name":"Mrs. Orrock","toward":"Edith Vane","stance":"friendly","strength":4}],"learned":[{"who":["Edith Vane","Mrs. Orrock","Wick"],"secret":1},{"who":["Edith Vane","Mrs. Orrock","Wick"],"fact":"The post knocked IS LINE CLEAR in Morse"}],"prospects":["Mrs. Orrock has gone to Pell with a gaff","The inspector comes tomorrow and the ledger is gone"],"outcome":{"result":"Edith betrays Pell''s secret; Mrs. Orrock goes after him.","consequence":true,"conflict":"minor","shock":-1},"belongings":[{"item":"Mr. Pell''s lamp","from":"Edith Vane","to":"Mrs. Orrock"},{"item":"blue guernsey","from":"Mrs. Orrock","to":"Edith Vane"},{"item":"peppermints","from":"Wick"},{"item":"grey travelling coat","from":"Wick","to":"Mrs. Orrock''s cottage"},{"item":"crutch","to":"Mrs. Orrock''s cottage"},{"item":"gaff","to":"Mrs. Orrock"}],"worn":[{"item":"blue guernsey"}],"conditions":[{"name":"broken left ankle","effect":"splinted; needs a crutch","days":42}],"promises":[{"id":3,"status":"broken"}]}'
  expect:
    place: Mrs. Orrock's cottage
    present:
    - Edith Vane
    - Wick
    /trackers/people/Mrs. Orrock/holds/Mr. Pell's lamp: 1
    /trackers/promises/3/status: broken
    minutes: 2160
- say: I take the crutch and my coat, send Wick running for the vicar, and hobble to the platform. I put myself between Pell and the gaff and tell the whole lot of them who has really been paying for their buttons.
  replies:
    narrator:
    - |-
      [World Response]
      Wick went off toward the church with his elbows out. On the platform a dozen villagers stood in a half circle, and Mr. Pell stood on the edge of it with his cap on straight. The lamp was at his feet, returned. The gaff was already moving when you arrived in front of it, and it opened your right forearm through coat and guernsey both.

      That got a hearing for the buttons. It took some time to go round.

      “Mine were good buttons,” said an old man named Jabez Thurlow, and then took off his hat. Mrs. Orrock looked at the gaff and dropped it on the line. She tore a strip from her apron and bound the arm, too tightly.

      “That is both of them, Miss Vane,” said Mr. Pell. “I had understood you to say ever.” He picked up his lamp, went into the booking office, and pulled down the shutter. Wick came back alone. The vicar was at Cromer, with his chest.

      [Your Situation]
      You are on the platform with Mrs. Orrock, Wick and Jabez Thurlow. The rest are drifting home. It is one o'clock. Behind the shutter there is the sound of a pen.
    rewriter:
    - '{"sentences":["The gaff was already moving, and it opened your right forearm through coat and guernsey both."]}'
    bookkeeper:
    - '{"elapsed":60,"until":{"time":"13:00"},"place":"the platform","present":["Mrs. Orrock","Wick","Jabez Thurlow"],"people":[{"name":"Jabez Thurlow","role":"an old villager, one of the bereaved"},{"name":"Mr. Pell","place":"the booking office","goal":"to finish what he is writing"}],"stances":[{"name":"Mr. Pell","toward":"Edith Vane","stance":"cold","strength":7},{"name":"Mrs. Orrock","toward":"Mr. Pell","stance":"cold","strength":5}],"learned":[{"who":["Edith Vane","Mrs. Orrock","Jabez Thurlow","Mr. Pell","the villagers"],"secret":2},{"who":["Jabez Thurlow","the villagers"],"secret":1}],"prospects":["Pell is writing something behind the shutter","The inspector comes tomorrow and the ledger is gone"],"departures":[{"what":"The whole village knows Pell''s secrets"}],"outcome":{"result":"Edith takes the blow meant for Pell and the crowd disperses.","consequence":true,"conflict":"major","shock":-2},"belongings":[{"item":"crutch","from":"Mrs. Orrock''s cottage","to":"Edith Vane"},{"item":"grey travelling coat","from":"Mrs. Orrock''s cottage","to":"Edith Vane"},{"item":"Mr. Pell''s lamp","from":"Mrs. Orrock","to":"Mr. Pell"},{"item":"gaff","from":"Mrs. Orrock","to":"the platform"}],"worn":[{"item":"grey travelling coat"}],"conditions":[{"name":"gashed right forearm","effect":"bandaged","days":14}],"promises":[{"id":5,"status":"kept"}]}'
  expect:
    place: the platform
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    - Jabez Thurlow
    /people/the villagers: null
    /people/Mr. Pell/hides: []
    /trackers/people/Edith Vane/conditions/gashed right forearm/effect: bandaged
    /trackers/promises/5/status: kept
- say: I go into the booking office alone, beg his pardon, and read what he is writing. If it is a confession I pocket it. I forgive him the two pounds. Then I sit up all night with him forging a new ledger, full of convincing small mistakes, until the inspector arrives on Saturday.
  replies:
    narrator:
    - |-
      [World Response]
      It was a confession, in duplicate. Mr. Pell surrendered the top copy and put the other under the blotter. He heard the apology out. About the two pounds he said, “That is irregular,” and blew his nose.

      The new ledger was done by five, and aged with tea. Mr. Pell supplied the mistakes, which cost him something. He also supplied the sevens.

      Inspector Crale came at ten on Saturday, on a platelayers' trolley. He was small and pink, like something sold in a jar. He turned the pages with growing contentment until he reached a seven. Then he opened his pocket-book and laid on the counter a scrap of ruled paper, burnt at the edges.

      “This was in your gutter,” he said. “It has the same date. It has a much better seven.”

      [Your Situation]
      You are in the booking office with Mr. Pell and Inspector Crale. The new ledger lies open on the counter. The confession is in your coat. Crale has begun to turn toward Mr. Pell, who cannot tell a lie.
    bookkeeper:
    - '{"elapsed":1270,"until":{"day":3,"time":"10:10"},"place":"the booking office","present":["Mr. Pell","Inspector Crale"],"people":[{"name":"Inspector Crale","role":"the company''s inspector","looks":"small and pink","goal":"to learn why there are two ledgers"},{"name":"Mr. Pell","goal":"to get through the inspection"}],"stances":[{"name":"Mr. Pell","toward":"Edith Vane","stance":"friendly","strength":5},{"name":"Inspector Crale","toward":"Edith Vane","stance":"wary","strength":5}],"prospects":["Crale has a burnt scrap of the real ledger","Pell cannot lie","A second confession is under the blotter"],"departures":[{"what":"Edith and Pell forged a ledger"}],"outcome":{"result":"The forgery is finished but Crale suspects it.","consequence":true,"conflict":"minor","shock":-1,"event":"woven"},"belongings":[{"item":"Pell''s confession","from":"Mr. Pell","to":"Edith Vane"},{"item":"duplicate confession","to":"the booking office"},{"item":"forged ledger","to":"the booking office"},{"item":"burnt scrap","to":"Inspector Crale"}],"promises":[{"id":4,"status":"cancelled"}]}'
  expect:
    place: the booking office
    present:
    - Edith Vane
    - Mr. Pell
    - Inspector Crale
    /trackers/people/the booking office/holds/duplicate confession: 1
    /trackers/promises/4/status: cancelled
- say: Before Pell can speak I say I did it all, alone, and stole the takings too. I offer Crale five hundred pounds to forget it. If he will not have it, I resign on the spot and let him take me to Norwich, handing Pell back his confession on the way out.
  replies:
    narrator:
    - |-
      [World Response]
      Inspector Crale asked to see the five hundred pounds. The handbag was found to contain eleven shillings and a hairpin. He wrote that down.

      “Is this true, Pell?”

      “Miss Vane has said it,” said Mr. Pell, and the effort turned him grey. His confession passed back to him under cover of a handshake. Crale accepted the resignation, took the forged ledger, and impounded the handbag. At the trolley Mrs. Orrock pushed a smoked eel into your pocket without a word.

      It was six when the door closed at Norwich. Sergeant Bloom, who closed it, was a heavy, sorrowful man and kept canaries. He let you keep the crutch. Crale had gone home to his tea.

      [Your Situation]
      You are locked in a cell at Norwich police station, charged with embezzlement, and are no longer an auditor. Sergeant Bloom is at the hatch. The magistrates sit on Monday. The stub in your pocket has not dried.
    bookkeeper:
    - '{"elapsed":470,"until":{"time":"18:00"},"place":"a cell at Norwich police station","present":["Sergeant Bloom"],"people":[{"name":"Sergeant Bloom","role":"custody sergeant","looks":"heavy, sorrowful","traits":"keeps canaries"},{"name":"Edith Vane","role":"a former auditor, charged with embezzlement"},{"name":"Inspector Crale","place":"Norwich","goal":"to prosecute Edith"}],"threads":[{"name":"The inspector comes on Saturday for Edith''s signature","closed":true},{"name":"Edith''s hearing"}],"prospects":["The magistrates sit on Monday"],"departures":[{"what":"Edith took the blame, resigned and was arrested"}],"outcome":{"result":"The bribe fails and Edith is jailed.","consequence":true,"conflict":"major","shock":-1},"belongings":[{"item":"Pell''s confession","from":"Edith Vane","to":"Mr. Pell"},{"item":"forged ledger","from":"the booking office","to":"Inspector Crale"},{"item":"handbag","from":"Edith Vane","to":"Inspector Crale"},{"item":"smoked eel","count":1,"from":"Mrs. Orrock","to":"Edith Vane"}],"conditions":[{"name":"locked in a cell","effect":"cannot leave"}]}'
  expect:
    place: a cell at Norwich police station
    present:
    - Edith Vane
    - Sergeant Bloom
    /trackers/people/Inspector Crale/holds/handbag: 1
    /trackers/people/Mr. Pell/holds/Pell's confession: 1
- say: I share the eel with the sergeant and trade him my gloves for pen and paper, and write to Wick to ring LINE CLEAR from the post next Thursday. On Monday I plead guilty, and serve whatever they give me, right to the morning they let me out.
  replies:
    narrator:
    - |-
      [World Response]
      Sergeant Bloom ate the tail end, took the gloves for his sister, and posted the letter himself. The magistrates gave you six months. The ankle knit in the prison laundry, a little crooked, and the crutch went to a woman who had fallen off a roof.

      Wick's answer came in November. He had rung it. In the morning there had been nine stubs on the platform, the return halves, and there had been none since. Mrs. Orrock had taken the rope down. The rest was in a smaller hand. Mr. Pell had posted both his confessions to the Board, and been dismissed, and had died at Advent in her back bedroom, of nothing in particular. The halt was shut.

      The gate opened at eight on a morning in April. They gave you back the handbag and its eleven shillings. Across the road stood Wick, two inches longer, holding out a watch.

      “He left it you,” he said, and put it in your hand. “It's right.”

      [Your Situation]
      You are free, outside Norwich gaol, with Wick. He has come on the carrier's cart and has not had breakfast. The stub is dry. A bill on the wall says that the buildings at Marrow Halt are to be sold.
    bookkeeper:
    - '{"elapsed":264360,"until":{"day":187,"time":"08:00"},"place":"outside Norwich gaol","present":["Wick"],"people":[{"name":"Mr. Pell","alive":false,"place":"Mrs. Orrock''s cottage"},{"name":"Edith Vane","role":"a former auditor, just out of prison"},{"name":"Wick","goal":"to bring Edith home"},{"name":"Mrs. Orrock","goal":"to get on without the bell","place":"Mrs. Orrock''s cottage"}],"learned":[{"who":["Edith Vane","Wick","Mrs. Orrock"],"fact":"After Wick rang LINE CLEAR nine return halves appeared and none since; Pell confessed to the Board and died; the halt is shut"}],"threads":[{"name":"Edith''s hearing","closed":true},{"name":"The company may shut the halt","closed":true},{"name":"Who punches the wet stubs?","closed":true}],"prospects":["The buildings at Marrow Halt are for sale"],"outcome":{"result":"Edith serves six months; Pell dies and the halt shuts.","consequence":true,"conflict":"none","shock":-2,"event":"woven"},"belongings":[{"item":"smoked eel","count":1,"from":"Edith Vane"},{"item":"gloves","from":"Edith Vane","to":"Sergeant Bloom"},{"item":"crutch","from":"Edith Vane"},{"item":"handbag","from":"Inspector Crale","to":"Edith Vane"},{"item":"shillings","count":11,"to":"Edith Vane"},{"item":"Mr. Pell''s watch","from":"Wick","to":"Edith Vane"},{"item":"Pell''s confession","from":"Mr. Pell"},{"item":"duplicate confession","from":"the booking office"}],"conditions":[{"name":"locked in a cell","ended":true},{"name":"broken left ankle","ended":true}],"facts":[{"about":"Edith Vane","fact":"Her left ankle knit a little crooked"}]}'
    - '{"belongings":[{"item":"Mr. Pell''s watch","from":"Mr. Pell","to":"Edith Vane"}]}'
  expect:
    place: outside Norwich gaol
    present:
    - Edith Vane
    - Wick
    /trackers/people/the booking office/holds: null
    /trackers/people/Edith Vane/holds/shillings: 11
    /trackers/people/Edith Vane/holds/Mr. Pell's watch: 1
    /trackers/people/Mr. Pell/holds/Mr. Pell's watch: null
    /people/Mr. Pell/alive: false
    /trackers/people/Edith Vane/conditions: {}
- say: I buy Wick a two-shilling breakfast, pawn the watch, and we take the cart to Marrow. I fetch Mrs. Orrock, leave my stub on the grave of Mr. Pell, and ask her to go halves with me on buying the waiting room.
  replies:
    narrator:
    - |-
      [World Response]
      Wick ate two shillings' worth without speaking. A Mr. Gotts, in Magdalen Street, listened to the watch and gave thirty shillings and a ticket, good for a twelvemonth. The carrier took you for nothing, having had a cousin on the six-forty.

      It was five when Mrs. Orrock opened the churchyard gate. There were ten stones in the row now. There had been a meeting about it, she said, and she had been the meeting. The stub lay on the new turf, and the wind, which was moving everything else, let it be.

      “Twelve pound, they want,” she said. “I've his two sovereigns, that he said were yours, and I'm not to argue.” She put them in your palm. “And I've six of my own in the teapot. I'll go halves. You find yours by Midsummer.”

      [Your Situation]
      You are in the churchyard with Mrs. Orrock and Wick. Your purse is some way short of six pounds. Your trunk, Wick says, is still on the platform, and a hen has been using it.
    bookkeeper:
    - '{"elapsed":540,"until":{"time":"17:00"},"place":"the churchyard","places":[{"name":"the churchyard","about":"ten stones in a row, the last Mr. Pell''s"}],"present":["Mrs. Orrock","Wick"],"people":[{"name":"Mr. Gotts","role":"pawnbroker in Magdalen Street","place":"Norwich"},{"name":"Mr. Pell","place":"the churchyard"},{"name":"Mrs. Orrock","goal":"to buy the waiting room with Edith"}],"threads":[{"name":"Buying the waiting room"}],"prospects":["The waiting room costs twelve pounds","The watch can be redeemed within a year"],"outcome":{"result":"Mrs. Orrock agrees to go halves.","consequence":false,"conflict":"none","shock":1},"belongings":[{"item":"shillings","count":2,"from":"Edith Vane"},{"item":"Mr. Pell''s watch","from":"Edith Vane","to":"Mr. Gotts"},{"item":"shillings","count":30,"from":"Mr. Gotts","to":"Edith Vane"},{"item":"pawn ticket","from":"Mr. Gotts","to":"Edith Vane"},{"item":"wet punched ticket stub","from":"Edith Vane","to":"the churchyard"},{"item":"pounds","count":2,"from":"Mrs. Orrock","to":"Edith Vane"}],"promises":[{"what":"pay half of the waiting room","by":"Mrs. Orrock","to":"Edith Vane"},{"what":"find six pounds by Midsummer","by":"Edith Vane","to":"Mrs. Orrock","days":75}]}'
    - '{"belongings":[{"item":"pounds","count":2,"from":"Mr. Pell","to":"Edith Vane"}]}'
  expect:
    place: the churchyard
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    /trackers/people/Edith Vane/holds/pounds: 2
    /trackers/people/Mr. Pell/holds/pounds: null
    /trackers/people/Edith Vane/holds/shillings: 39
    /trackers/promises/9/status: open
- say: I sell my trunk and all in it to Jabez Thurlow, do the books for the herring boats until Midsummer, pay my six pounds, and open the waiting room as a tea room with Mrs. Orrock. I give her back the guernsey and teach Wick proper Morse in the evenings.
  replies:
    narrator:
    - |-
      [World Response]
      Jabez Thurlow gave a pound for the trunk, and took the hen. The herring boats paid two pounds for ten weeks' arithmetic, and did not enjoy the results. On Midsummer Day five pounds and twenty shillings of yours went to the company's agent, with the contents of the teapot, and he handed over a key.

      Mrs. Orrock held the guernsey a moment and put it back in the lavender. She served tea as if it were being taken from her. By then Wick could send twelve words a minute, and did, on the crockery.

      There was a visitors' book. At closing time Wick brought it over, walking carefully. Fourteen people had come, and there were fifteen names. The last was in pencil, and was A. Pell. Under Remarks it said, Satisfactory. The date had a very bad seven.

      [Your Situation]
      You are in the tea room that was the waiting room, at six on Midsummer evening, with the key in your pocket and nineteen shillings. Wick is holding the book. Mrs. Orrock, who cannot read it, has stopped wiping the urn.
    bookkeeper:
    - '{"elapsed":108060,"until":{"day":262,"time":"18:00"},"place":"the waiting room at Marrow Halt","places":[{"name":"the waiting room at Marrow Halt","about":"a tea room owned by Edith and Mrs. Orrock, with an urn and a visitors'' book"}],"present":["Mrs. Orrock","Wick"],"people":[{"name":"Edith Vane","role":"joint keeper of the tea room"},{"name":"Wick","can":["send Morse"],"goal":"to become a signalman"},{"name":"Mrs. Orrock","goal":"to run the tea room"}],"learned":[{"who":["Edith Vane","Wick"],"fact":"A. Pell is signed in the visitors'' book"}],"threads":[{"name":"Buying the waiting room","closed":true},{"name":"Who signed as Pell?"}],"prospects":["The watch can still be redeemed","A dead man''s name is in the visitors'' book"],"outcome":{"result":"The tea room opens, with one name too many in the book.","consequence":true,"conflict":"none","shock":1,"event":"woven"},"belongings":[{"item":"trunk","from":"the platform","to":"Jabez Thurlow"},{"item":"pounds","count":1,"from":"Jabez Thurlow","to":"Edith Vane"},{"item":"pounds","count":2,"to":"Edith Vane"},{"item":"pounds","count":5,"from":"Edith Vane"},{"item":"shillings","count":20,"from":"Edith Vane"},{"item":"key","to":"Edith Vane"},{"item":"blue guernsey","from":"Edith Vane","to":"Mrs. Orrock"}],"promises":[{"id":9,"status":"kept"},{"id":8,"status":"kept"}]}'
  expect:
    place: the waiting room at Marrow Halt
    present:
    - Edith Vane
    - Mrs. Orrock
    - Wick
    /trackers/people/Edith Vane/holds/pounds: null
    /trackers/people/Edith Vane/holds/shillings: 19
    /trackers/people/Edith Vane/holds/key: 1
    /trackers/promises/9/status: kept
