# A model-written game, with model-labelled expectations.
name: campus3en
world: campus
lang: en
seed: 27699604
setup:
  name: ''
  strength: bookish
  about: ''
bookkeeping: auto
steps:
- say: I shake hands with both of them, wedge a folded bit of paper in the window so it stops rattling, and admit I have not
    brought so much as a pen. "Zhixia, could I borrow one until tomorrow? And Yiming, I bet you 200 yen I get to that melon
    bread before you."
  replies:
    narrator:
    - |-
      Zhixia's handshake has exactly two pumps. Yiming's has about nine. You fold a scrap from the recycling tray into quarters and push it into the window frame, and the rattle stops so suddenly that a boy asleep in the back row lifts his head. "Forty percent it holds till Friday," he says, and puts it down again.

      "One, that was Lu Yu. Two, yes." Zhixia unzips a pencil case arranged by height and draws out a blue pen with a label on it: XU ZHIXIA, No. 4. "Three, tomorrow is fine. Please don't chew it. No. 3 was chewed."

      "I was hungry," says Yiming. "And it's a challenge from the rookie! Two hundred yen, first hand on the melon bread after the noon bell! The crowd cannot believe it!"

      "The crowd would like to take the register," says Ms Fang, unscrewing her thermos. She looks at the window, then at you. "Four years I have been writing to the office about that. Sit down, Robin. Page twelve."

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"hang_out","with":["Xu Zhixia","He Yiming","Lu Yu","Ms Fang"],"minutes":5}],"items":[{"do":"hand","name":"Blue Pen No. 4","by":"Xu Zhixia","who":"player","category":"Stationery","description":"A blue pen labelled XU ZHIXIA, No. 4."}],"promises":[{"what":"Return Blue Pen No. 4, unchewed","by":"player","to":"Xu Zhixia","due":"04-02"},{"what":"Bet of ¥200 on who reaches the melon bread first after the noon bell","by":"player","to":"He Yiming","due":"04-01"}],"npc_relationship":[{"source":"He Yiming","target":"player","delta":{"intimacy":2},"memory":"Challenged him to a melon bread race."},{"source":"Xu Zhixia","target":"player","delta":{"trust":1}}],"facts":[{"about":"Classroom","fact":"Robin wedged the rattling window with folded paper."}]}[/GAME_DATA]
      <minor_summary>Robin shook hands with Zhixia and Yiming and silenced the window with folded paper, which Ms Fang noticed. Zhixia lent her blue pen No. 4 until tomorrow, not to be chewed. Yiming accepted a ¥200 bet on who reaches the melon bread first at noon. Maths began.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T08:05
    /player/inventory/Blue Pen No. 4/count: 1
    /trackers/promises/1/owed: null
    /trackers/promises/1/due: 1064129759
    /trackers/promises/1/status: open
    /trackers/promises/2/owed: null
    /trackers/promises/2/due: 1064128319
    /trackers/promises/2/status: open
    /trackers/facts/3/about: classroom
- say: I sit through the morning lessons taking notes on the back of handouts. At the noon bell I sprint for the cafeteria,
    jumping the last few stairs. Win or lose I settle the bet, and buy two melon breads and a milk if there are any left.
  replies:
    narrator:
    - |-
      By the end of History you have filled the backs of five handouts, and Yiming has turned his chair, a degree at a time, to face the door. The bell goes. You are level along the corridor, level on the landing, and ahead for one glorious second as you take the last four stairs through the air. Then your left ankle folds under you.

      You arrive at a hop. Yiming's hand is already on the tray. "And the champion defends his... hey. Are you meant to be standing like that?" He accepts your two coins with much less ceremony than he had planned.

      "Too thin," says Auntie Qiu, by way of hello. "That's why you blow over on stairs." She takes ¥400 for two melon breads and a milk, then leans over the counter to inspect the ankle, which is starting to fill its sock. "Take one foot. Chill twenty minutes. Do not stir. Nurse Du has the ice."

      Yiming crouches and offers you his back. "Stretcher's here, if you want it."

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Cafeteria","do":"other","with":["He Yiming","Auntie Qiu"],"minutes":10}],"items":[{"do":"buy","name":"Melon Bread","count":2,"total":300},{"do":"buy","name":"Milk","count":1,"total":100},{"do":"get","name":"Handout Notes","category":"Stationery","description":"Five handouts with Monday morning's notes on the back."}],"delta":{"player.money":[-200],"player.health":-5},"conditions":[{"name":"Twisted left ankle","effect":"Limping; no running or jumping","days":3}],"promises":[{"id":2,"status":"kept"}],"npc_relationship":[{"source":"He Yiming","target":"player","delta":{"trust":2},"memory":"Paid up on the bet even with a twisted ankle."}]}[/GAME_DATA]
      <minor_summary>After morning lessons Robin raced Yiming, twisted an ankle jumping the stairs, lost and paid the ¥200. Robin bought two melon breads and a milk. Auntie Qiu advised ice from Nurse Du, and Yiming offered a piggyback.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T12:10
    /player/location: cafeteria
    /player/money: 4400
    /player/inventory/Melon Bread/count: 2
    /player/inventory/Milk/count: 1
    /player/inventory/Handout Notes/count: 1
    /player/attended: 4
    /trackers/people/player/worn: []
    /trackers/people/player/conditions/Twisted left ankle/effect: Limping; no running or jumping
    /trackers/promises/2/status: kept
- say: 'I take the piggyback and give Yiming one melon bread as the fare. At the infirmary I eat the other and drink the milk
    while the nurse does her thing. I quietly tell Yiming why I really transferred: the family noodle shop went bust, and
    I do not want the class to know.'
  replies:
    narrator:
    - |-
      The fare is eaten before you reach the courtyard. Yiming delivers you to the infirmary with crumbs on his collar, and Nurse Du turns your foot gently one way and the other. "Racing for bread. Three out of ten, but the swelling's sincere." She ices it while you work through your lunch, winds on an elastic bandage, and takes a wooden crutch out of the cupboard. "Back by Friday, please. It's the only one that doesn't squeak."

      When she goes off to refill the ice tray, you tell him about the noodle shop. For once there is no commentary. "That's rotten," he says, in a voice you didn't know he had. "I won't tell anyone. Swear." He turns the empty wrapper over. "I tell my gran I start every game. So. Now you've got one of mine."

      The curtain round the next bed stirs. Lu Yu is lying behind it with his hands folded on his chest. "I was ninety percent asleep," he says to the ceiling. "I thought you should know about the ten."

      [GAME_DATA]{"steps":[{"at":"Infirmary","do":"hang_out","with":["He Yiming","Nurse Du","Lu Yu"],"minutes":35}],"items":[{"do":"gift","name":"Melon Bread","count":1,"who":"He Yiming"},{"do":"consume","name":"Melon Bread","by":"He Yiming"},{"do":"consume","name":"Melon Bread","count":1},{"do":"consume","name":"Milk"},{"do":"get","name":"Elastic Bandage","category":"Daily goods"},{"do":"wear","name":"Elastic Bandage"},{"do":"hand","name":"Wooden Crutch","by":"Nurse Du","who":"player","category":"Misc","description":"The infirmary's only crutch that does not squeak."}],"npcs":[{"name":"He Yiming","learns":"Robin transferred because the family noodle shop went bust."},{"name":"Lu Yu","learns":"Robin transferred because the family noodle shop went bust."},{"name":"player","learns":"Yiming tells his gran that he starts every game."},{"name":"Lu Yu","learns":"Yiming tells his gran that he starts every game."}],"promises":[{"what":"Tell nobody about the noodle shop","by":"He Yiming","to":"player"},{"what":"Return the crutch","by":"player","to":"Nurse Du","due":"04-05"}],"npc_relationship":[{"source":"He Yiming","target":"player","delta":{"intimacy":3,"trust":4},"add_groups":["friend"],"memory":"Swapped secrets in the infirmary."}]}[/GAME_DATA]
      <minor_summary>Yiming carried Robin to the infirmary for one melon bread. Nurse Du bandaged the ankle and lent a crutch until Friday while Robin ate. Robin confided that the family noodle shop went bust; Yiming swore silence and admitted he tells his gran he starts every game. Lu Yu overheard from the next bed.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T12:45
    /player/location: infirmary
    /player/inventory/Elastic Bandage/count: 1
    /player/inventory/Wooden Crutch/count: 1
    /player/inventory/Melon Bread/count: null
    /player/inventory/Milk/count: null
    /player/equipment/other: Elastic Bandage
    /trackers/promises/5/owed: null
    /trackers/promises/5/due: null
    /trackers/promises/5/status: open
    /trackers/promises/6/owed: null
    /trackers/promises/6/due: 1064134079
    /trackers/promises/6/status: open
    /trackers/facts/4/about: He Yiming
- say: I ask Lu Yu to keep both secrets, and offer to write down his weather readings on Thursday in exchange. Then afternoon
    lessons, sitting out PE. After school I hobble alone to the bookshop for a pen of my own and a notebook, and ask the price
    of the nicest camera or fountain pen he has.
  replies:
    narrator:
    - |-
      "A hundred percent," says Lu Yu. "I don't use that one often. Thursday, on the roof. It'll be windy, so hold on to the logbook." Yiming breathes out.

      Physics is pendulums and Geography is silt. You spend PE on a bench while Nadia tells you on each lap to break a leg, and at four you set off alone down the river road, the crutch not squeaking at all.

      Snail Books smells of dust and oolong. Grandpa Ge puts a black pen and a ruled notebook on the counter and takes ¥700. "No cameras. But the nicest pen..." He unlocks a drawer and shows you a green fountain pen with a heron engraved on the nib. "Twelve thousand. It's been waiting nine years, so it isn't in a hurry." He looks at the crutch, then at a carton of unpriced paperbacks. "Some of my work can be done sitting down, you know. Fifteen hundred for two hours."

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"lessons","until":"15:00"},{"at":"Sports Field","do":"lessons","what":"PE","with":["Nadia"],"until":"16:00"},{"at":"Bookshop","do":"other","with":["Grandpa Ge"],"minutes":30}],"items":[{"do":"buy","name":"Pen","total":500},{"do":"buy","name":"Notebook","total":200}],"promises":[{"what":"Keep Robin's and Yiming's secrets","by":"Lu Yu","to":"player"},{"what":"Write down the rooftop weather readings","by":"player","to":"Lu Yu","due":"04-04"}],"facts":[{"about":"Bookshop","fact":"Grandpa Ge keeps a green heron fountain pen in a locked drawer, priced ¥12,000."}]}[/GAME_DATA]
      <add_calendar_event date="04-04" name="Weather readings for Lu Yu" />
      <minor_summary>Lu Yu promised to keep both secrets; Robin will take his readings on Thursday. After lessons Robin went alone to Snail Books and bought a pen and notebook. Grandpa Ge showed a ¥12,000 heron fountain pen and offered seated work, ¥1,500 for two hours.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T16:30
    /player/location: bookshop
    /player/money: 3700
    /player/inventory/Pen/count: 1
    /player/inventory/Notebook/count: 1
    /player/attended: 7
    /trackers/promises/7/owed: null
    /trackers/promises/7/due: null
    /trackers/promises/7/status: open
    /trackers/promises/8/owed: null
    /trackers/promises/8/due: 1064132639
    /trackers/promises/8/status: open
    /trackers/facts/9/about: bookshop
- say: I take the job and price books for two hours. Then I try to buy the heron pen on the spot; if I cannot, I ask him to
    hold it for a 1000 yen deposit. I get a rice ball on the way home, eat it, put 2000 yen in a tea tin in my room, text
    Zhixia that No. 4 is safe and unchewed, and sleep until seven.
  replies:
    narrator:
    - |-
      For two hours you pencil prices into paperbacks with your foot up on an encyclopaedia. Grandpa Ge counts out ¥1,500, then watches politely as you lay everything you own on the counter and it comes to ¥5,200. "That's the cap and some of the barrel," he says. He takes a thousand instead, and writes you a receipt. "It's yours when you bring the other eleven. I'll hold it till the end of July."

      The Corner Store has one salmon rice ball left, and it lasts you as far as the bridge. At home, among the unopened boxes, you find an old jasmine tea tin and fold ¥2,000 into it.

      Zhixia answers your text within the minute, in three parts. You fall asleep with your ankle on a pillow, and wake at seven to sunshine and somebody's radio.

      [GAME_DATA]{"steps":[{"at":"Bookshop","do":"work","what":"Shelving books","with":["Grandpa Ge"],"minutes":120,"wage":1500},{"at":"Corner Store","do":"other","with":[],"minutes":20},{"at":"Home","do":"other","with":[],"until":"22:00"},{"at":"Home","do":"sleep","with":[],"until":"04-02 07:00"}],"items":[{"do":"get","name":"Deposit Receipt","category":"Misc","description":"Snail Books receipt for ¥1,000 down on the heron pen."},{"do":"buy","name":"Rice Ball","total":120},{"do":"consume","name":"Rice Ball"},{"do":"hand","name":"yen","count":2000,"who":"Home","description":"Savings in a jasmine tea tin."}],"delta":{"player.money":[-1000]},"promises":[{"what":"Hold the heron pen for Robin; ¥1,000 paid, ¥11,000 to go","by":"Grandpa Ge","to":"player","due":"07-31"}]}[/GAME_DATA]
      <social_msg from="player" to="Xu Zhixia" time="20:30">No. 4 is safe and unchewed.</social_msg>
      <social_msg from="Xu Zhixia" to="player" time="20:31">1. Thank you. 2. Elevate the ankle. 3. I was not worried about the pen. (A bit.)</social_msg>
      <minor_summary>Robin earned ¥1,500 pricing books, could not afford the heron pen, and paid a ¥1,000 deposit; Grandpa Ge will hold it until the end of July. Robin ate a rice ball, put ¥2,000 in a tea tin at home, texted Zhixia and slept until seven.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T07:00
    /player/location: home
    /player/money: 2080
    /player/inventory/Deposit Receipt/count: 1
    /trackers/people/home/holds/yen: 2000
    /trackers/people/home/worn: []
    /trackers/promises/10/owed: null
    /trackers/promises/10/due: 1064302559
    /trackers/promises/10/status: open
- say: I take 500 back out of the tin, pull on my dad's old noodle shop jacket from one of the boxes, inside out so the logo
    does not show, and go to school. I return Zhixia's pen with a little paper medal taped on it. After morning lessons I
    look for somewhere quiet in the courtyard.
  replies:
    narrator:
    - |-
      The tin gives up ¥500, and the third box gives up the jacket: navy cotton, too long in the arms, still faintly smelling of star anise. Inside out, it is only a jacket with a lot of seams.

      Zhixia examines the paper medal on No. 4 for some time. "One, this is not regulation," she says. She puts the pen in her breast pocket, medal outward, and never gets to two.

      At noon you take your crutch round the back of the courtyard's big camphor tree, where the quiet spot turns out to be taken. Huo Ran is crouching there, holding out a dried sardine to a one-eared ginger cat. He glares at a point slightly to the left of you. "It's not my cat," he says. "I dropped this. Who's that? Is that a teacher?"

      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"minutes":25},{"at":"Classroom","do":"hang_out","with":["Xu Zhixia"],"until":"08:00"},{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Courtyard","do":"other","with":["Huo Ran"],"minutes":10}],"items":[{"do":"get","name":"yen","count":500,"who":"Home"},{"do":"get","name":"Dad's Shop Jacket","category":"Coat","description":"A navy cotton jacket with the noodle shop's logo, turned inside out to hide it."},{"do":"wear","name":"Dad's Shop Jacket"},{"do":"alter","name":"Blue Pen No. 4","description":"A blue pen labelled XU ZHIXIA, No. 4, with a paper medal taped on."},{"do":"hand","name":"Blue Pen No. 4","who":"Xu Zhixia"}],"promises":[{"id":1,"status":"kept"}],"npcs":[{"name":"player","learns":"Huo Ran feeds the courtyard cat."}],"npc_relationship":[{"source":"Xu Zhixia","target":"player","delta":{"intimacy":3,"trust":3},"memory":"Returned her pen with a medal on it."}]}[/GAME_DATA]
      <minor_summary>Robin took ¥500 from the tin, wore Dad's shop jacket inside out and returned Zhixia's pen with a paper medal, which quietly pleased her. At noon Robin caught Huo Ran feeding a ginger cat in the courtyard; he denied it.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T12:10
    /player/location: courtyard
    /player/money: 2580
    /player/inventory/Dad's Shop Jacket/count: 1
    /player/inventory/Blue Pen No. 4/count: null
    /player/equipment/coat: Dad's Shop Jacket
    /player/attended: 11
    /trackers/people/home/holds/yen: 1500
    /trackers/people/Xu Zhixia/holds/Blue Pen No. 4: 1
    /trackers/people/Xu Zhixia/worn: []
    /trackers/promises/1/status: kept
    /trackers/facts/11/about: Huo Ran
- say: I say I saw nothing, sit down, and ask if he can actually see the blackboard. I lend him my Monday handout notes, and
    tear a page from my notebook to draw him an eye chart. If he gets prickly I get prickly right back.
  replies:
    narrator:
    - |-
      "I can see it. It's green." He takes the notes, though, and holds them a hand's width from his nose. Then you prop the eye chart against the tree, and he gets the top letter, guesses the second row, and goes red to the ears.

      "Glasses are eight thousand yen, and my sister needs shoes. Who asked you? You can't even put a coat on the right way out." You give as good as you get, and for a minute it is loud enough that Dean the cat picks up his sardine and leaves. Across the courtyard, Wen Xu looks up from a dripping tap with interest.

      Huo Ran stuffs the chart in his pocket along with the notes. "You'll get these back tomorrow," he says, like a threat, and stalks off toward the classroom, clipping a bench on the way.

      "People who quarrel under that tree are buried side by side," says a very soft voice. Shen Tinglan is on the far side of the trunk with her index cards. "Only one source, though. Are you free after five? I need someone to count shelves."

      [GAME_DATA]{"steps":[{"at":"Courtyard","do":"other","with":["Huo Ran","Shen Tinglan"],"minutes":20}],"items":[{"do":"hand","name":"Handout Notes","who":"Huo Ran"},{"do":"get","name":"Hand-drawn Eye Chart","category":"Misc","description":"A notebook page of shrinking letters."},{"do":"gift","name":"Hand-drawn Eye Chart","who":"Huo Ran"}],"npcs":[{"name":"Huo Ran","here":false,"goes_to":"Classroom"},{"name":"player","learns":"Huo Ran needs glasses and cannot afford them."},{"name":"Shen Tinglan","learns":"Huo Ran needs glasses and cannot afford them."}],"npc_mood":[{"name":"Huo Ran","mood":"angry","reason":"Embarrassed by the eye test","duration":3}],"npc_relationship":[{"source":"Huo Ran","target":"player","delta":{"hostility":3,"trust":1},"memory":"Quarrelled over his eyesight, but lent him notes."}],"promises":[{"what":"Return the handout notes","by":"Huo Ran","to":"player","due":"04-03"}]}[/GAME_DATA]
      <minor_summary>Robin lent Huo Ran the notes and tested his eyes. He failed, blurted that he cannot afford glasses, and they quarrelled. He left with the chart, promising the notes back tomorrow. Tinglan overheard and asked Robin to count library shelves after five.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T12:30
    /player/inventory/Handout Notes/count: null
    /trackers/people/Huo Ran/holds/Handout Notes: 1
    /trackers/people/Huo Ran/holds/Hand-drawn Eye Chart: 1
    /trackers/people/Huo Ran/worn: []
    /trackers/promises/13/owed: null
    /trackers/promises/13/due: 1064131199
    /trackers/promises/13/status: open
    /trackers/facts/12/about: Huo Ran
- say: I agree, if she keeps quiet about Huo Ran. I grab beef noodles at the cafeteria, go to afternoon lessons, study maths
    in the library until five, then count shelves with Tinglan, her from the left and me from the right. I put my jacket round
    her if it gets cold.
  replies:
    narrator:
    - |-
      "I only file the dead," Tinglan says. "He's safe." Auntie Qiu's beef noodles are good, if not quite your father's, and they carry you through Chemistry, Biology, Art and an hour of quadratics at the library's long table.

      At five the radiators tick off. Tinglan starts from the left, you from the right, and you ought to meet between six and seven. Instead you each say "six" and there is still a shelf between you: narrow, darker than the rest, with cold air sliding out from under it. She shivers, and you put the jacket round her shoulders. "Thank you," she whispers. "It smells of soup. That's very reassuring."

      The shelf holds caretakers' logbooks, forty years of them. On the floor in front is a curved scratch, as though something swings out, and from the last volume hangs a small brass key on a string. The tag has a snail drawn on it.

      [GAME_DATA]{"steps":[{"at":"Cafeteria","do":"other","with":["Auntie Qiu"],"minutes":20},{"at":"Classroom","do":"lessons","until":"16:00"},{"at":"Library","do":"study","what":"Maths","with":[],"until":"17:00"},{"at":"Library","do":"hang_out","with":["Shen Tinglan"],"minutes":25}],"items":[{"do":"buy","name":"Beef Noodles","total":400},{"do":"consume","name":"Beef Noodles"},{"do":"take_off","name":"Dad's Shop Jacket"},{"do":"hand","name":"Dad's Shop Jacket","who":"Shen Tinglan"},{"do":"wear","name":"Dad's Shop Jacket","by":"Shen Tinglan"}],"promises":[{"what":"Keep quiet about Huo Ran's eyesight","by":"Shen Tinglan","to":"player"}],"npc_relationship":[{"source":"Shen Tinglan","target":"player","delta":{"intimacy":3,"trust":2},"memory":"Found the thirteenth shelf together."}],"facts":[{"about":"Library","fact":"The thirteenth shelf holds caretakers' logbooks and seems to swing out."}]}[/GAME_DATA]
      <event_involved id="thirteenth_shelf" />
      <minor_summary>Tinglan promised silence about Huo Ran. After noodles, lessons and maths study, she and Robin found a thirteenth shelf of caretakers' logbooks, a curved floor scratch and a brass key tagged with a snail. Robin lent her the jacket.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T17:25
    /player/location: library
    /player/money: 2180
    /player/inventory/Dad's Shop Jacket/count: null
    /player/equipment/coat: null
    /player/attended: 14
    /trackers/people/Shen Tinglan/holds/Dad's Shop Jacket: 1
    /trackers/people/Shen Tinglan/worn:
    - Dad's Shop Jacket
    /trackers/promises/14/owed: null
    /trackers/promises/14/due: null
    /trackers/promises/14/status: open
    /trackers/facts/15/about: library
- say: 'I pocket the key and tell Tinglan to keep the jacket till tomorrow. We swap numbers and split up: she stays to copy
    the last logbook, I take the key to Grandpa Ge. If I pass anybody on the way who needs a hand, I stop.'
  replies:
    narrator:
    - |-
      "Tomorrow, if I'm spared," Tinglan agrees, and settles on the floor with the logbook, your sleeves hanging over her hands.

      On the bridge, a woman in a floury apron is chasing mandarins out of a split bag. A crutch turns out to be just the thing for stopping them at the kerb. She is Mrs Pei, of the dumpling stall in Market Square, and she makes you take three. "If you know anyone who can pull noodles, send them to me. My man's gone off to the city."

      At Snail Books, Grandpa Ge looks at the key in your palm for a long moment. "Lovely weather," he says. Then, when you don't move: "Keep it. It opens a cupboard in the Old Building, and you're not to go until you have two good feet." Your phone buzzes in your pocket.

      [GAME_DATA]{"steps":[{"at":"Riverside Park","do":"other","with":["Mrs Pei"],"minutes":25},{"at":"Bookshop","do":"hang_out","with":["Grandpa Ge"],"minutes":20}],"npcs":[{"name":"Mrs Pei","role":"runs a dumpling stall in Market Square","adult":true,"here":false,"goes_to":"Market Square"}],"items":[{"do":"get","name":"Brass Snail Key","category":"Misc","description":"A small brass key with a snail on its tag."},{"do":"get","name":"Mandarin","count":3,"who":"Mrs Pei","category":"Snacks"}],"promises":[{"what":"Return the jacket","by":"Shen Tinglan","to":"player","due":"04-03"}],"facts":[{"about":"Mrs Pei","fact":"She is looking for someone who can pull noodles."},{"about":"Brass Snail Key","fact":"Grandpa Ge says it opens a cupboard in the Old Building."}]}[/GAME_DATA]
      <add_friend name="Shen Tinglan">Citation needed.</add_friend>
      <social_msg from="Shen Tinglan" to="player" time="18:08">The last entry is dated next Friday. Sleep well.</social_msg>
      <minor_summary>Robin took the key and left Tinglan, now a phone friend, with the jacket until tomorrow. Robin helped Mrs Pei, who gave three mandarins and needs a noodle puller. Grandpa Ge said the key opens an Old Building cupboard. Tinglan texted that the last entry is dated next Friday.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T18:10
    /player/location: bookshop
    /player/inventory/Brass Snail Key/count: 1
    /player/inventory/Mandarin/count: 3
    /player/friends:
    - He Yiming
    - Shen Tinglan
    /trackers/promises/16/owed: null
    /trackers/promises/16/due: 1064131199
    /trackers/promises/16/status: open
    /trackers/facts/17/about: Mrs Pei
    /trackers/facts/18/about: Brass Snail Key
- say: 'I give Grandpa Ge a mandarin and pay another 500 toward the heron pen. At home I tell Dad about Mrs Pei over dinner
    and split a mandarin with him. I post on the feed: "Two days, one ankle, one ghost. Good school." Then bed, and in to
    class on Wednesday by ten to eight to collect my things.'
  replies:
    narrator:
    - |-
      Grandpa Ge sets the mandarin on top of the till and amends your receipt. "Ten and a half to go. You now own the clip."

      Dinner is egg fried rice on a packing case. Dad listens to the news about Mrs Pei without saying anything, eating his half of the mandarin one segment at a time, but you notice his wrists have begun to turn as if there were dough between them. "I might walk past on Saturday," he says. "Only past."

      On Wednesday the sky is the colour of dishwater, and Tinglan is at your desk with the jacket folded right side out, logo tucked underneath. "I turned it to hang it up," she murmurs. "Lucky Crane Noodles. I haven't made a card." Huo Ran arrives, early for the first time in living memory, and slaps down your notes. A small child has drawn a cat on page three. "Your dates for History are wrong," he says, and stays standing there.

      [GAME_DATA]{"steps":[{"at":"Bookshop","do":"hang_out","with":["Grandpa Ge"],"minutes":10},{"at":"Home","do":"hang_out","with":["Dad"],"until":"20:30"},{"at":"Home","do":"other","with":[],"until":"22:00"},{"at":"Home","do":"sleep","with":[],"until":"04-03 07:00"},{"at":"Classroom","do":"other","with":["Shen Tinglan","Huo Ran"],"until":"07:55"}],"npcs":[{"name":"Dad","role":"Robin's father, a noodle cook out of work","adult":true,"here":false,"goes_to":"Home"},{"name":"Shen Tinglan","learns":"Robin's jacket hides the logo of Lucky Crane Noodles."}],"items":[{"do":"gift","name":"Mandarin","count":1,"who":"Grandpa Ge"},{"do":"alter","name":"Deposit Receipt","description":"Snail Books receipt for ¥1,500 down on the heron pen."},{"do":"get","name":"Egg Fried Rice","category":"Meals"},{"do":"consume","name":"Egg Fried Rice"},{"do":"consume","name":"Mandarin","count":1},{"do":"hand","name":"Dad's Shop Jacket","by":"Shen Tinglan","who":"player"},{"do":"alter","name":"Dad's Shop Jacket","description":"A navy cotton jacket with the Lucky Crane Noodles logo, right side out."},{"do":"hand","name":"Handout Notes","by":"Huo Ran","who":"player"},{"do":"alter","name":"Handout Notes","description":"Five handouts of Monday's notes, with a child's drawing of a cat on page three."}],"delta":{"player.money":[-500]},"promises":[{"id":10,"what":"Hold the heron pen for Robin; ¥1,500 paid, ¥10,500 to go"},{"id":16,"status":"kept"},{"id":13,"status":"kept"}]}[/GAME_DATA]
      <moment_post user="player" time="21:00">Two days, one ankle, one ghost. Good school.</moment_post>
      <moment_comment id="new" user="Shen Tinglan">One so far.</moment_comment>
      <minor_summary>Robin gave Grandpa Ge a mandarin and ¥500 more for the pen. Dad may walk past Mrs Pei's stall on Saturday. On Wednesday Tinglan returned the jacket, having seen the Lucky Crane Noodles logo, and Huo Ran returned the notes and lingered.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-03T07:55
    /player/location: classroom
    /player/money: 1680
    /player/inventory/Mandarin/count: 1
    /player/inventory/Dad's Shop Jacket/count: 1
    /player/inventory/Handout Notes/count: 1
    /trackers/people/Huo Ran/holds/Handout Notes: null
    /trackers/people/Shen Tinglan/holds/Dad's Shop Jacket: null
    /trackers/people/Shen Tinglan/worn: null
    /trackers/promises/13/status: kept
    /trackers/promises/16/status: kept
- say: I apologise to Huo Ran, give him the last mandarin for his sister, and offer to swap desks so he is at the front. I
    put the jacket on logo out and tell everyone around about the shop myself; Yiming and Lu Yu need not keep it secret any
    more. Lessons all day, curry for lunch, then the club fair, where I sign up for the Mystery Society.
  replies:
    narrator:
    - |-
      "She likes the small ones," Huo Ran says, pocketing the mandarin, which seems to be how he accepts apologies. He moves his things to your desk at the front, and during English is heard to mutter, "There's a *clock* up there?"

      You tell them at the first break, with the crane spread across your back. There is a short silence. "Local Family Knows Noodles," says Song Zhi. "That's the only story I see." Nadia assures you that there is no use crying over spilt soup, and Zhixia writes something down and underlines it. Yiming, released from his oath, sags like a man putting down a piano. "Fifty percent of my secrets gone," says Lu Yu. "Restful."

      Curry gets you through the afternoon, and a bench gets you through PE. At four the courtyard is all banners and cymbals. You dodge Tang Guo, who wants your crutch for percussion, and sign the Mystery Society's list. Tinglan hands you a blank index card with your name on it. "Three members," she says. "Living. We meet on Friday. Bring the key."

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"lessons","with":["Huo Ran","Shen Tinglan","Song Zhi","Nadia","Xu Zhixia","He Yiming","Lu Yu"],"until":"12:00"},{"at":"Cafeteria","do":"other","with":[],"until":"12:50"},{"at":"Classroom","do":"lessons","until":"16:00"},{"at":"Courtyard","do":"hang_out","with":["Shen Tinglan","Tang Guo"],"minutes":40}],"items":[{"do":"gift","name":"Mandarin","who":"Huo Ran"},{"do":"wear","name":"Dad's Shop Jacket"},{"do":"buy","name":"Curry Rice","total":450},{"do":"consume","name":"Curry Rice"},{"do":"get","name":"Mystery Society Card","category":"Misc","description":"An index card with Robin's name on it."}],"npcs":[{"name":"Huo Ran","learns":"Robin's family noodle shop went bust."},{"name":"Shen Tinglan","learns":"Robin's family noodle shop went bust."},{"name":"Song Zhi","learns":"Robin's family noodle shop went bust."},{"name":"Nadia","learns":"Robin's family noodle shop went bust."},{"name":"Xu Zhixia","learns":"Robin's family noodle shop went bust."}],"promises":[{"id":5,"status":"cancelled"},{"id":7,"what":"Keep Yiming's secret"}],"npc_relationship":[{"source":"Huo Ran","target":"player","delta":{"hostility":-3,"trust":3,"intimacy":2},"memory":"Apologised and gave him the front desk."}],"facts":[{"about":"Classroom","fact":"Robin and Huo Ran swapped desks; he now sits at the front."}]}[/GAME_DATA]
      <join_club id="Mystery Society" />
      <add_calendar_event date="04-05" name="Mystery Society: bring the key" />
      <minor_summary>Robin made up with Huo Ran and swapped desks, then wore the jacket logo out and told the class about the shop, releasing Yiming and Lu Yu from that secret. The class was kind. At the club fair Robin joined the Mystery Society, which meets on Friday.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-03T16:40
    /player/location: courtyard
    /player/money: 1230
    /player/inventory/Mystery Society Card/count: 1
    /player/inventory/Mandarin/count: null
    /player/equipment/coat: Dad's Shop Jacket
    /player/attended: 21
    /trackers/promises/5/status: cancelled
    /trackers/facts/19/about: classroom
- say: I text the class group asking who wants dumplings at Mrs Pei's stall on Saturday at noon, then go home and sleep. Thursday
    I go to lessons, and at lunch do Lu Yu's readings on the roof. After school I return the crutch and bandage to Nurse Du
    a day early, and ask whether there is any way for a student to get cheap glasses, naming no names.
  replies:
    narrator:
    - |-
      Yiming replies from six feet away. By the time you are home and in bed, Zhixia has made a sign-up sheet.

      Thursday comes in sideways. After morning lessons you climb to the roof, where the anemometer, made of three pudding cups, is spinning like a mad thing. You pin the logbook under an elbow and write down fifteen degrees, wind north-west, pressure falling. Lu Yu checks it from inside his hood. "Legible," he says. "Rain tomorrow, ninety-five." When you get back to class there is a folding umbrella on your desk.

      At four Nurse Du has you stand on one leg, then takes back the crutch and the bandage. "Early. Nobody's ever early. Nine out of ten." At your question she opens a drawer without looking and hands you a form. "School welfare fund. Free test, free frames, one parent's signature. I've had it ready since last autumn for a nameless boy who says good morning to my coat stand."

      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"until":"22:00"},{"at":"Home","do":"sleep","with":[],"until":"04-04 07:00"},{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Rooftop","do":"hang_out","with":["Lu Yu"],"until":"12:50"},{"at":"Classroom","do":"lessons","until":"16:00"},{"at":"Infirmary","do":"other","with":["Nurse Du"],"minutes":20}],"items":[{"do":"get","name":"Folding Umbrella","who":"Lu Yu","category":"Daily goods"},{"do":"hand","name":"Wooden Crutch","who":"Nurse Du"},{"do":"take_off","name":"Elastic Bandage"},{"do":"hand","name":"Elastic Bandage","who":"Nurse Du"},{"do":"get","name":"Glasses Grant Form","who":"Nurse Du","category":"Misc","description":"A welfare fund form for a free eye test and glasses; needs a parent's signature."}],"conditions":[{"name":"Twisted left ankle","ended":true}],"promises":[{"id":8,"status":"kept"},{"id":6,"status":"kept"}],"npc_relationship":[{"source":"Lu Yu","target":"player","delta":{"trust":3},"memory":"Took the readings in a gale."}]}[/GAME_DATA]
      <social_msg from="player" to="Class 2-B" time="16:42">Who wants dumplings at Mrs Pei's stall on Saturday at noon?</social_msg>
      <social_msg from="He Yiming" to="Class 2-B" time="16:43">HE'S OFF THE BENCH</social_msg>
      <social_msg from="Xu Zhixia" to="Class 2-B" time="19:10">1. Yes. 2. There is now a sign-up sheet.</social_msg>
      <add_calendar_event date="04-06" name="Dumplings at Mrs Pei's, noon" />
      <minor_summary>Robin invited the class for dumplings on Saturday. On Thursday Robin took Lu Yu's readings and found an umbrella on the desk, returned the crutch and bandage, and got a form for free glasses from Nurse Du, who had already guessed who needs it.</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-04T16:20
    /player/location: infirmary
    /player/inventory/Folding Umbrella/count: 1
    /player/inventory/Glasses Grant Form/count: 1
    /player/inventory/Elastic Bandage/count: null
    /player/inventory/Wooden Crutch/count: null
    /player/equipment/other: null
    /player/attended: 28
    /trackers/people/Nurse Du/holds/Wooden Crutch: 1
    /trackers/people/Nurse Du/holds/Elastic Bandage: 1
    /trackers/people/Nurse Du/worn: []
    /trackers/people/player/worn: null
    /trackers/people/player/conditions/Twisted left ankle/effect: null
    /trackers/promises/6/status: kept
    /trackers/promises/8/status: kept
