# A model-written game, with model-labelled expectations. The player's line in turn 8 repeats turn 7's.
# Reworded: turn 8 records the secret that the nurse hears, turn 9 lists its two sums, and turn 11 ends the fact of
# the torn sleeve.
name: a played week (en)
world: campus
lang: en
seed: 138292056
setup:
  name: ''
  strength: bookish
  about: ''
bookkeeping: auto
steps:
- say: I shake hands with Yiming, thank Zhixia, and admit I left my pencil case on the moving truck. "Could I borrow a
    pen till tomorrow?" Then I sneak a look at my phone under the desk.
  replies:
    narrator:
    - |-
      Yiming shakes your hand as if he has just signed you. "Firm grip from the newcomer! The crowd is on its feet!" The crowd, a boy asleep by the window, is not.

      Zhixia unclips a blue ballpoint with XU ZHIXIA – SPARE NO. 2 taped around its barrel. "One, of course. Two, tomorrow is fine. Three, please don't chew it. Spare No. 1 was lent to He Yiming." She hands it over and writes the loan on her clipboard.

      Under the desk, the class chat has already got hold of you. Song Zhi has posted "MYSTERY STUDENT ARRIVES WITH EMPTY BAG", and Nadia has added, "Welcome Robin! Break both legs!"

      "Robin," says Ms Fang, unscrewing her thermos without looking up. "People who smile at their knees generally find quadratics difficult. Page four."

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"other","with":["Xu Zhixia","He Yiming","Ms Fang","Lu Yu","Song Zhi","Nadia"],"minutes":5}],"items":[{"do":"get","name":"Zhixia's spare pen","count":1,"who":"Xu Zhixia","category":"Stationery","description":"A borrowed blue ballpoint labelled Spare No. 2."}],"promises":[{"what":"Return Zhixia's spare pen","by":"player","to":"Xu Zhixia","days":1}],"npc_relationship":[{"source":"He Yiming","target":"player","delta":{"intimacy":2}},{"source":"Xu Zhixia","target":"player","delta":{"trust":1},"memory":"Lent Robin a pen on the first morning."}]}[/GAME_DATA]
      <social_msg from="Song Zhi" to="Class 2-B" time="08:01">MYSTERY STUDENT ARRIVES WITH EMPTY BAG</social_msg>
      <social_msg from="Nadia" to="Class 2-B" time="08:02">Welcome Robin! Break both legs!</social_msg>
      <minor_summary>Robin shook Yiming's hand and borrowed Zhixia's labelled spare pen until tomorrow. Song Zhi and Nadia greeted Robin in the class chat. Ms Fang noticed the phone and began Maths.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T08:05
    player.location: classroom
    player.money: 5000
    npcs.Xu Zhixia.isAlive: true
    npcs.He Yiming.isAlive: true
    player.inventory.Zhixia's spare pen.count: 1
    trackers.promises.1.status: open
    /phone/chats/#class_2b/messages/4/read: true
- say: I put the phone away and sit through the morning lessons. At noon I race Yiming to the cafeteria, loser owes the
    winner a drink. I buy two melon breads if any are left, eat one and save the other.
  replies:
    narrator:
    - |-
      Quadratics give way to a poem about geese, the past perfect, and the fall of a dynasty. Spare No. 2 survives unchewed. When the noon bell goes, Yiming is somehow already in the doorway.

      "He takes the stairs in threes! The rookie cuts inside! The rookie has turned toward the boiler room, what a tragedy!" By the time you find the cafeteria he is leaning on the counter. "Peach soda," he says kindly. "Any time this week."

      There are exactly two melon breads left, and he watches you pay ¥300 for them like a man seeing off a ship. "New, and too thin," says Auntie Qiu, bagging the second. The first is still warm, and its sugar crust gets all over your cuffs. "If you ever need pocket money, I pay seven hundred for an hour at the sink after school."

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Cafeteria","do":"hang_out","with":["He Yiming","Auntie Qiu"],"minutes":25}],"items":[{"do":"buy","name":"Melon Bread","count":2,"total":300},{"do":"consume","name":"Melon Bread","count":1}],"promises":[{"what":"Buy Yiming a peach soda for losing the race","by":"player","to":"He Yiming","days":4}],"npc_relationship":[{"source":"He Yiming","target":"player","delta":{"intimacy":2},"memory":"Beat Robin in a race to the cafeteria."}]}[/GAME_DATA]
      <minor_summary>After morning lessons Robin lost a race to Yiming and owes him a peach soda this week. Robin bought the last two melon breads and ate one. Auntie Qiu offered washing-up work at ¥700 an hour.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T12:25
    player.location: cafeteria
    player.money: 4700
    npcs.He Yiming.isAlive: true
    npcs.Auntie Qiu.isAlive: true
    player.inventory.Melon Bread.count: 1
    trackers.promises.2.to: He Yiming
- say: I go to afternoon classes, then take Auntie Qiu up on the washing-up for an hour. On the way home I stop at the
    bookshop to buy my own pen, and ask the owner if he has a second-hand film camera. My grandma was a photographer and
    I want to learn.
  replies:
    narrator:
    - |-
      Pulleys, river deltas and four laps of the field are followed by two hundred curry plates. Auntie Qiu holds the last one up to the light and counts ¥700 into your wrinkled hand.

      Snail Books smells of glue and tea. Grandpa Ge sells you a pen for ¥500, says firmly that this is a bookshop, and then, when you mention your grandmother, goes into the back for a long time. He returns with a scuffed Seagull rangefinder and a thin book called *Waiting for Light*.

      "The camera's six thousand, with a roll in it. Shutter sticks in the cold, same as me." He slides the book across instead. "This is what you need first. It's a loan. Bring it back within the week and tell me which picture is the bad one."

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"lessons","until":"16:00"},{"at":"Cafeteria","do":"work","what":"Washing up","with":["Auntie Qiu"],"minutes":60,"wage":700},{"at":"Bookshop","do":"other","with":["Grandpa Ge"],"minutes":20}],"items":[{"do":"buy","name":"Pen","count":1,"total":500},{"do":"get","name":"Waiting for Light","who":"Grandpa Ge","category":"Entertainment","description":"A thin photography book, on loan."}],"promises":[{"what":"Return Waiting for Light and say which picture is the bad one","by":"player","to":"Grandpa Ge","days":7}],"facts":[{"about":"Grandpa Ge","fact":"He has a used Seagull film camera for sale at ¥6,000, with one roll."},{"about":"player","fact":"Robin's grandmother was a photographer."}],"set":{"player.currentGoal":"Get a film camera and learn photography"}}[/GAME_DATA]
      <minor_summary>Robin attended afternoon lessons, earned ¥700 washing up and bought a pen. Grandpa Ge showed a Seagull camera for ¥6,000 and lent Robin a photography book for a week, asking which picture is the bad one.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T17:20
    player.location: bookshop
    player.money: 4900
    npcs.Grandpa Ge.isAlive: true
    player.inventory.Waiting for Light.count: 1
- say: '"I will take the camera." I count my money and see that I am short. I offer him 3000 now and the rest by the end
    of next week, plus my melon bread as interest.'
  replies:
    narrator:
    - |-
      Grandpa Ge examines the melon bread as he might a first edition. "Slight foxing," he says, and bites it. "Three thousand down, three thousand by Friday the twelfth. I've had worse terms from banks."

      He writes the debt on the back of a bus ticket and pins it above the till, among others that have gone quite yellow. Then he puts the Seagull on the counter, strap coiled. It is much heavier than it looks.

      "Twenty-four frames on that roll, so think before you press. There used to be a darkroom in the school's old building, under the stairs, until the..." He chews. "Lovely bread. If you come up short, I pay fifteen hundred for two hours' shelving."

      [GAME_DATA]{"steps":[{"at":"Bookshop","do":"other","with":["Grandpa Ge"],"minutes":10}],"items":[{"do":"buy","name":"Seagull camera","total":3000,"who":"Grandpa Ge","category":"Entertainment","description":"A scuffed film rangefinder loaded with a 24-frame roll."},{"do":"gift","name":"Melon Bread","who":"Grandpa Ge"}],"promises":[{"what":"Pay the balance on the camera","by":"player","to":"Grandpa Ge","owed":3000,"days":11}],"facts":[{"ends":4},{"about":"Old Building","fact":"There used to be a darkroom under the stairs."}],"npc_relationship":[{"source":"Grandpa Ge","target":"player","delta":{"trust":2}}],"set":{"player.currentGoal":"Pay off the camera and learn photography"}}[/GAME_DATA]
      <add_calendar_event date="04-12" name="Camera balance due" />
      <minor_summary>Robin bought the Seagull for ¥3,000 down and a melon bread, with ¥3,000 due on 12 April. Grandpa Ge mentioned a former darkroom in the Old Building and offered shelving work.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T17:30
    player.location: bookshop
    player.money: 1900
    npcs.Grandpa Ge.isAlive: true
    player.inventory.Seagull camera.count: 1
    player.inventory.Melon Bread: null
    trackers.promises.6.owed: 3000
- say: I go home, have dinner with Dad, and read the photo book for an hour. I text the class group asking who would sit
    for a portrait, 200 yen a print. Then bed. In the morning I put on my grandma's old yellow raincoat, hang the camera
    round my neck, buy Yiming's soda at the corner store and get to class early to give Zhixia her pen.
  replies:
    narrator:
    - |-
      Dad serves fried rice on a packing case and goes quiet for a moment when he sees the camera. Afterwards you spend an hour with *Waiting for Light*, in which every picture looks annoyingly good. Your advert gets two takers: Nadia, at once, and Bai Lu, forty minutes later, on behalf of a queen.

      In the morning the yellow raincoat comes out of the box marked GRAN, smelling of camphor. The corner store has no peach soda, only orange, at ¥140, so orange goes into your bag.

      At twenty to eight Zhixia is alone in the classroom, straightening desks. She inspects Spare No. 2 from both ends. "One, early. Two, no teeth marks." She ticks it off, then looks at the camera a little too long. "Three. Does a portrait have to be smiling? I'm asking for the class."

      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":["Dad"],"until":"19:30"},{"at":"Home","do":"study","what":"Photography","with":[],"minutes":60},{"at":"Home","do":"other","with":[],"until":"22:00"},{"at":"Home","do":"sleep","until":"04-02 06:50"},{"at":"Corner Store","do":"other","with":[],"minutes":5},{"at":"Classroom","do":"hang_out","with":["Xu Zhixia"],"until":"07:45"}],"npcs":[{"name":"Dad","role":"Robin's father","adult":true,"here":false,"goes_to":"Home"}],"items":[{"do":"get","name":"Gran's yellow raincoat","category":"Coat","description":"Old, smelling of camphor."},{"do":"wear","name":"Gran's yellow raincoat"},{"do":"wear","name":"Seagull camera"},{"do":"buy","name":"Orange Soda","total":140},{"do":"hand","name":"Zhixia's spare pen","who":"Xu Zhixia"}],"promises":[{"id":1,"status":"kept"}],"npc_relationship":[{"source":"Xu Zhixia","target":"player","delta":{"trust":2}}]}[/GAME_DATA]
      <social_msg from="player" to="Class 2-B" time="20:35">Who would sit for a portrait? 200 yen a print.</social_msg>
      <social_msg from="Nadia" to="Class 2-B" time="20:36">Me! A picture is worth a thousand birds.</social_msg>
      <social_msg from="Bai Lu" to="Class 2-B" time="21:15">Her Majesty will consent to be depicted.</social_msg>
      <minor_summary>Robin dined with Dad, read the photo book and advertised ¥200 portraits; Nadia and Bai Lu volunteered. On Tuesday, in Gran's raincoat, Robin bought an orange soda (no peach) and returned Zhixia's pen. She shyly asked about portraits.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T07:45
    player.location: classroom
    player.money: 1760
    npcs.Xu Zhixia.isAlive: true
    player.equipment.coat: Gran's yellow raincoat
    player.inventory.Zhixia's spare pen: null
    trackers.promises.1.status: kept
- say: '"No smiling needed, and yours is free." I take one of her by the window. I toss Yiming the soda when he turns
    up, do the day''s lessons with curry for lunch, and shoot Nadia and Bai Lu at the break, cash up front. After school
    I go alone to the old building and try to force the darkroom door.'
  replies:
    narrator:
    - |-
      You catch Zhixia just as a petal lands on her clipboard and she forgets to have an expression. Yiming takes the soda one-handed. "Orange! A late substitution, but the referee allows it." After a ¥450 curry, Nadia pays her ¥200 and poses like a general. Bai Lu pays hers in ten-yen coins. Both expect prints by next Monday.

      After Art, the Old Building is dim and oddly well swept. The door under the stairs holds against one shove, holds against a second, and on the third opens with no trouble at all. You go down a step you did not know about. Your right ankle turns, and the raincoat's sleeve rips on the latch. The camera, clutched to your chest, is fine.

      From the floor you can see an enlarger, three trays, and a saucer of cat food. Huo Ran is crouched beside it, one hand still on the inside bolt.

      "I'm not feeding anything," he says. Something behind him mews. "...Can you stand?"

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"hang_out","with":["Xu Zhixia","He Yiming"],"until":"08:00"},{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Cafeteria","do":"hang_out","with":["Nadia","Bai Lu"],"minutes":45},{"at":"Classroom","do":"lessons","until":"16:00"},{"at":"Old Building","do":"other","with":["Huo Ran"],"minutes":15}],"items":[{"do":"gift","name":"Orange Soda","who":"He Yiming"},{"do":"buy","name":"Curry Rice","total":450},{"do":"consume","name":"Curry Rice"}],"delta":{"player.money":400,"player.health":-6},"exp":{"skills":{"Photography":15}},"conditions":[{"name":"Sprained right ankle","effect":"No running or PE","days":4}],"promises":[{"id":2,"status":"kept"},{"what":"Deliver a paid portrait print","by":"player","to":"Nadia","days":6},{"what":"Deliver a paid portrait print","by":"player","to":"Bai Lu","days":6}],"facts":[{"about":"Gran's yellow raincoat","fact":"One sleeve is torn."},{"about":"Huo Ran","fact":"He secretly feeds a cat in the old darkroom."},{"about":"Seagull camera","fact":"21 frames are left on the roll."}]}[/GAME_DATA]
      <minor_summary>Robin photographed Zhixia free, and Nadia and Bai Lu for ¥200 each, with prints due Monday. Yiming accepted the soda. Forcing the darkroom door, Robin sprained an ankle, tore the raincoat and found Huo Ran feeding a cat.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T16:15
    player.location: old_wing
    player.money: 1710
    npcs.Huo Ran.isAlive: true
    player.health: 94
    trackers.people.player.conditions.Sprained right ankle.effect: No running or PE
- say: '"You could have said something before I hit it three times! This was my grandma''s coat!" Then I calm down and
    apologise. I swear not to tell about the cat if he shares the room, and ask him to help me hop to the nurse.'
  replies:
    narrator:
    - |-
      "You could've knocked!" Huo Ran snaps. Dean, the ginger cat from the gate, walks between you like a teacher, and by the end of your apology Huo Ran is squinting at the sleeve from two inches away. "Room's yours. Leave the saucer. And give me that. My sister tears something every day. You'll have it Thursday."

      He rolls the raincoat under one arm and gets the other under your shoulder. It is a long hop. Two first-years see you and visibly conclude that he did it.

      "'Fell down a step in a building I wasn't in,'" says Nurse Du, strapping the ankle. "Six out of ten." She gives you an ice pack and an aluminium crutch. "That comes back on Saturday at the latest. No, Monday, I'm not here Saturday." When you look round, Huo Ran has already gone to collect his sister.

      [GAME_DATA]{"steps":[{"at":"Old Building","do":"other","with":["Huo Ran"],"minutes":10},{"at":"Infirmary","do":"other","with":["Huo Ran","Nurse Du"],"minutes":25}],"npcs":[{"name":"Huo Ran","here":false}],"items":[{"do":"take_off","name":"Gran's yellow raincoat"},{"do":"hand","name":"Gran's yellow raincoat","who":"Huo Ran"},{"do":"get","name":"Crutch","who":"Nurse Du","category":"Daily goods","description":"On loan from the infirmary."},{"do":"get","name":"Ice pack","category":"Daily goods"}],"delta":{"player.health":2},"promises":[{"what":"Keep the cat a secret","by":"player","to":"Huo Ran"},{"what":"Mend and return the raincoat","by":"Huo Ran","to":"player","days":2},{"what":"Return the crutch","by":"player","to":"Nurse Du","days":6}],"npc_relationship":[{"source":"Huo Ran","target":"player","delta":{"intimacy":3,"trust":3},"memory":"Agreed to share the darkroom with Robin."}]}[/GAME_DATA]
      <minor_summary>After a quarrel, Robin swore to keep the cat secret and Huo Ran agreed to share the darkroom. He took the raincoat to mend by Thursday. Nurse Du strapped the ankle and lent a crutch until Monday.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T16:50
    player.location: infirmary
    player.money: 1710
    npcs.Nurse Du.isAlive: true
    npcs.Huo Ran.isAlive: false
    player.inventory.Gran's yellow raincoat: null
    trackers.people.Huo Ran.holds.Gran's yellow raincoat: 1
    player.inventory.Crutch.count: 1
- say: '"You could have said something before I hit it three times! This was my grandma''s coat!" Then I calm down and
    apologise. I swear not to tell about the cat if he shares the room, and ask him to help me hop to the nurse.'
  replies:
    narrator:
    - |-
      Huo Ran is gone, so the whole speech lands on Nurse Du, who hears it out with her pen in the air. "Better the second time, I expect. You've reached the nurse, by the way. And I didn't hear anything about a cat."

      She unscrews the jar and holds out a barley sweet until it is in your pocket. "He'll do the coat properly. He hemmed that curtain." The curtain, now that you look, has very small, very angry stitches.

      "Home, foot up, ice for twenty minutes. It's going to rain tomorrow and you've just lent out your raincoat."

      [GAME_DATA]{"steps":[{"at":"Infirmary","do":"other","with":["Nurse Du"],"minutes":5}],"npcs":[{"name":"Nurse Du","learns":"Huo Ran feeds a cat in the darkroom."}],"items":[{"do":"get","name":"Barley sweet","who":"Nurse Du","category":"Snacks"}]}[/GAME_DATA]
      <minor_summary>Robin repeated the outburst to Nurse Du, who pretended not to hear about the cat, gave Robin a barley sweet and advised rest and ice.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T16:55
    player.location: infirmary
    player.money: 1710
    npcs.Nurse Du.isAlive: true
    npcs.Huo Ran.isAlive: false
    npcs.Nurse Du.knows:
    - Huo Ran feeds a cat in the darkroom.
    player.inventory.Barley sweet.count: 1
- say: 'I limp home, use the ice pack, and ask Dad for an advance of 2000 on my pocket money. Before bed I post on my
    feed: "Day two. Three portraits, one ankle." Next morning I take a taxi to school if it is raining.'
  replies:
    narrator:
    - |-
      Eighteen minutes' walk takes forty. Dad looks at the crutch, then at the hook where the raincoat should be, and decides to hear it all over noodles while the ice pack melts on your ankle. "A thousand," he says, opening his wallet. "The movers have the rest of my money. It comes out of May, and you're unpacking the kitchen boxes by Sunday."

      Your post gets a like from Yiming, and a comment from Song Zhi within the minute.

      Wednesday arrives in sheets. The taxi smells of oranges and costs ¥680, and the driver takes you right up to the gate, where Dean sits under the pillar's overhang, not acknowledging that you have met. In the classroom there is a clear plastic umbrella on your desk. Lu Yu is asleep with wet hair.

      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":["Dad"],"until":"22:00"},{"at":"Home","do":"sleep","with":[],"until":"04-03 07:15"},{"at":"Classroom","do":"other","with":["Lu Yu"],"until":"07:55"}],"items":[{"do":"consume","name":"Ice pack"}],"delta":{"player.money":[1000,-680]},"promises":[{"what":"Advance to come out of May's pocket money","by":"player","to":"Dad","owed":1000,"days":28},{"what":"Unpack the kitchen boxes","by":"player","to":"Dad","days":4}]}[/GAME_DATA]
      <moment_post user="player">Day two. Three portraits, one ankle.</moment_post>
      <moment_like id="new" user="He Yiming" />
      <moment_comment id="new" user="Song Zhi">NEWCOMER FELLED. HUO RAN SEEN NEARBY. Comment?</moment_comment>
      <minor_summary>Dad advanced ¥1,000 against May's pocket money, provided Robin unpacks the kitchen by Sunday. Song Zhi hinted online that Huo Ran caused the injury. On rainy Wednesday Robin took a ¥680 taxi and found an umbrella on the desk.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-03T07:55
    player.location: classroom
    player.money: 2030
    npcs.Lu Yu.isAlive: true
    player.health: 97
    /phone/feed/4/author: player
    /phone/feed/4/time: 2024-04-02T22:00
    trackers.promises.16.owed: 1000
    player.inventory.Ice pack: null
- say: I give Lu Yu my barley sweet for the umbrella. I tell Song Zhi flat out that Huo Ran helped me and she should take
    that comment back, and offer to be her photographer for pay. Then lessons, a rice ball at lunch, and two hours shelving
    at the bookshop sitting on a stool. All the wages go toward the camera.
  replies:
    narrator:
    - |-
      Lu Yu's hand closes over the sweet without the rest of him waking. "Keep it. Rain till Friday, sixty per cent." Song Zhi, when she arrives, goes pink to the ears and types a correction on the spot. "PAPER HIRES LENS," she adds, recovering. "Three hundred a picture, if I print it."

      The bakery van is late and there is nearly a riot, but nobody is fighting over rice balls, so yours costs the usual ¥120. You spend PE on the bench, where Yiming shows you the good end.

      At Snail Books you shelve from a stool, Wistful through to Cross, while the umbrella drips by the door. Grandpa Ge counts out ¥1,500, takes it straight back, and amends the bus ticket. "Halfway," he says. "Found the bad picture yet?"

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"other","with":["Lu Yu","Song Zhi"],"until":"08:00"},{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Cafeteria","do":"other","minutes":30},{"at":"Classroom","do":"lessons","until":"16:00"},{"at":"Bookshop","do":"work","what":"Shelving books","with":["Grandpa Ge"],"minutes":120,"wage":1500}],"items":[{"do":"gift","name":"Barley sweet","who":"Lu Yu"},{"do":"get","name":"Umbrella","who":"Lu Yu"},{"do":"buy","name":"Rice Ball","total":120},{"do":"consume","name":"Rice Ball"}],"delta":{"player.money":-1500},"promises":[{"id":6,"paid":1500}],"facts":[{"about":"Song Zhi","fact":"She will pay Robin ¥300 for each photo the school paper prints."}],"npc_relationship":[{"source":"Song Zhi","target":"player","delta":{"trust":2}}]}[/GAME_DATA]
      <moment_comment id="p5" user="Song Zhi">CORRECTION: HUO RAN WAS THE RESCUE PARTY. This paper is sorry.</moment_comment>
      <minor_summary>Robin swapped a sweet for Lu Yu's umbrella. Song Zhi posted a correction and offered ¥300 per printed photo. After lessons Robin shelved books and put the ¥1,500 wage toward the camera, leaving ¥1,500 owed.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-03T18:00
    player.location: bookshop
    player.money: 1910
    npcs.Grandpa Ge.isAlive: true
    player.subjectExp.sports: 13
    player.skillExp.writing: null
    trackers.promises.6.owed: 1500
    player.inventory.Umbrella.count: 1
- say: I guess page nine, the perfect sunset, because nothing is happening in it, and hand the book back. I go home, unpack
    the kitchen boxes and sleep. Thursday after lessons I meet Huo Ran in the darkroom for my coat, and give him a pack
    of dried fish I picked up that morning for the cat.
  replies:
    narrator:
    - |-
      "Nine is the bad one," says Grandpa Ge, putting the book under the counter. "Took me three weeks, that sunset." At home the kitchen boxes give up eleven mugs, no kettle, and your pencil case. Dad declares the contract fulfilled.

      Thursday is grey and dry. A packet of dried fish costs ¥200 at the corner store and makes itself known through every lesson. By four o'clock you and the crutch have negotiated the step under the stairs.

      Huo Ran shoves the raincoat at you without looking. The tear has vanished under a small yellow patch shaped like a duck. "It's all we had." He reads the fish packet with his nose nearly touching it, and pockets it. "For me," he says. Dean is already climbing his leg. "Found a box of photo paper behind the trays. You know how any of this works?"

      [GAME_DATA]{"steps":[{"at":"Bookshop","do":"other","with":["Grandpa Ge"],"minutes":10},{"at":"Home","do":"other","with":["Dad"],"until":"22:00"},{"at":"Home","do":"sleep","with":[],"until":"04-04 07:00"},{"at":"Corner Store","do":"other","with":[],"minutes":5},{"at":"Classroom","do":"lessons","until":"04-04 16:00"},{"at":"Old Building","do":"hang_out","with":["Huo Ran"],"minutes":25}],"items":[{"do":"hand","name":"Waiting for Light","who":"Grandpa Ge"},{"do":"get","name":"Pencil case","category":"Stationery"},{"do":"buy","name":"Dried fish","total":200},{"do":"get","name":"Gran's yellow raincoat","who":"Huo Ran"},{"do":"gift","name":"Dried fish","who":"Huo Ran"}],"promises":[{"id":3,"status":"kept"},{"id":17,"status":"kept"},{"id":14,"status":"kept"}],"facts":[{"ends":10,"about":"Gran's yellow raincoat","fact":"The sleeve is mended with a duck-shaped patch."}],"npc_relationship":[{"source":"Huo Ran","target":"player","delta":{"intimacy":2},"add_groups":["friend"]}]}[/GAME_DATA]
      <minor_summary>Robin named the bad picture, returned the book and unpacked the kitchen, finding the pencil case. On Thursday Huo Ran returned the raincoat with a duck patch, accepted dried fish for Dean and said he had found photo paper.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-04T16:25
    player.location: old_wing
    player.money: 1710
    npcs.Huo Ran.isAlive: true
    player.health: 97
    player.inventory.Gran's yellow raincoat.description: Old, smelling of camphor.
    trackers.facts.10: null
    player.inventory.Waiting for Light: null
    trackers.promises.14.status: kept
