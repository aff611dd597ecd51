# A model-written game, with model-labelled expectations.
# Reworded: turn 6 pays He Yiming's wage with `hand`, where it had `gift`.
name: a bread business (en)
world: campus
lang: en
seed: 696517434
setup:
  name: ''
  strength: bookish
  about: ''
bookkeeping: auto
steps:
- say: I shake both their hands like a businessman, check who is buzzing my phone, and ask Yiming for his number. "Bet you
    300 yen I get a melon bread before you today." Then I ask Zhixia if I can borrow a pen, since I brought literally nothing.
  replies:
    narrator:
    - |-
      Zhixia shakes back, twice, and ticks something. Yiming uses both hands. The buzzing turns out to be the class chat, where Song Zhi, sitting four metres away, has posted: STRANGER ARRIVES WITH EMPTY BAG. WHAT IS BEING HIDDEN?

      “A challenge from the rookie! The crowd is on its feet!” Yiming scans your phone and adds himself. “Three hundred yen, first one holding a melon bread after the noon bell. I should tell you I'm unbeaten at home.”

      “One, I didn't hear any gambling,” says Zhixia. She unzips a case and selects a blue ballpoint with a label reading SPARE 2. “Two, I need it back by the end of school tomorrow. Three, it isn't food.” She is looking at Yiming for that one.

      “Twelve per cent,” murmurs a boy lying face down on the next desk. “Forty, if you go through the courtyard.” At the front, Ms Fang unscrews her thermos and opens the register.

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"hang_out","with":["Xu Zhixia","He Yiming","Lu Yu","Song Zhi","Ms Fang"],"minutes":5}],"items":[{"do":"hand","name":"Blue ballpoint (Spare 2)","by":"Xu Zhixia","who":"player","category":"Stationery","description":"Zhixia's labelled spare pen."}],"promises":[{"what":"Bet of ¥300 on who gets a melon bread first after the noon bell","by":"player","to":"He Yiming","days":0},{"what":"Return the blue ballpoint by the end of school tomorrow","by":"player","to":"Xu Zhixia","days":1}],"npc_relationship":[{"source":"He Yiming","target":"player","delta":{"intimacy":3},"add_groups":["classmate"],"memory":"Challenged him to a melon bread race."},{"source":"Xu Zhixia","target":"player","delta":{"intimacy":1},"add_groups":["classmate"]}]}[/GAME_DATA]
      <social_msg from="Song Zhi" to="Class 2-B" time="08:00">STRANGER ARRIVES WITH EMPTY BAG. WHAT IS BEING HIDDEN?</social_msg>
      <add_friend name="He Yiming">Ready when you are, coach.</add_friend>
      <minor_summary>Robin shook hands with Zhixia and Yiming, added Yiming by phone and bet him ¥300 on who gets a melon bread first after the noon bell. Zhixia lent a pen, due back by the end of school tomorrow. Lu Yu hinted at a courtyard shortcut.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T08:05
    player.location: classroom
    player.money: 5000
    npcs.Xu Zhixia.isAlive: true
    npcs.He Yiming.isAlive: true
    player.inventory.Blue ballpoint (Spare 2).count: 1
    trackers.promises.2.due: 1064129759
    relationships.Ms Fang: null
    relationships.Song Zhi: null
    player.friends:
    - He Yiming
- say: 'I sit through the morning lessons, doodling a route map. At the noon bell I sprint through the courtyard, vault the
    flowerbed, and try to buy three melon breads: one to eat, one for the sleepy percentage guy, one to resell later.'
  replies:
    narrator:
    - |-
      By the end of History your map has contour lines. The bell goes, Yiming takes the main stairs, and you take the courtyard. You clear nearly all of the flowerbed. The brick edging takes a strip of skin off your left knee, and a muddy first-year cries, “My radishes!” as you roll through a row of them and come up running.

      You hit the counter four seconds ahead. “Two left,” says Auntie Qiu, “so two is what you get. Three hundred. Look at you, thin as a spring onion, and bleeding.”

      “Heartbreak at the buzzer!” Yiming arrives, folds over the tray rail, and counts three coins into your palm without being asked. You eat your bread while he watches. Lu Yu, drifting in a good ten minutes later, accepts the other and studies it. “I had this at two per cent,” he says. “Thank you.”

      Behind him in the doorway stands the first-year, holding a snapped seedling. “Hello! I'm Mai Sui,” he says. “I think you met my radishes.”

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Courtyard","do":"other","with":["Mai Sui"],"minutes":2},{"at":"Cafeteria","do":"hang_out","with":["He Yiming","Lu Yu","Auntie Qiu","Mai Sui"],"minutes":15}],"items":[{"do":"buy","name":"Melon Bread","count":2,"total":300},{"do":"consume","name":"Melon Bread","count":1},{"do":"gift","name":"Melon Bread","count":1,"who":"Lu Yu"}],"delta":{"player.money":300,"player.health":-4},"conditions":[{"name":"Grazed left knee","effect":"Stings when running","days":3}],"promises":[{"id":1,"status":"kept"}],"npc_relationship":[{"source":"Lu Yu","target":"player","delta":{"intimacy":3},"memory":"Gave him the last melon bread."},{"source":"Mai Sui","target":"player","delta":{"trust":-1},"memory":"Flattened his radishes."}]}[/GAME_DATA]
      <minor_summary>Robin won the race by the courtyard, grazing a knee and flattening Mai Sui's radishes. Only two melon breads were left; Robin ate one and gave one to Lu Yu. Yiming paid the ¥300. Mai Sui came to the cafeteria about the radishes.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T12:17
    player.location: cafeteria
    player.money: 5000
    npcs.Mai Sui.isAlive: true
    npcs.Lu Yu.isAlive: true
    player.inventory.Melon Bread.count: null
    player.health: 96
    player.wounds.Grazed left knee: 2
    trackers.promises.1.status: kept
- say: '"Those radishes died heroes." I give Mai Sui 200 yen for seeds and promise to replant the row on Wednesday after school.
    Then I limp to the infirmary, tell the nurse I was attacked by a swan, and try to get out of PE.'
  replies:
    narrator:
    - |-
      Mai Sui puts the coins in his seed tin and the dead seedling in his mouth. “Peppery! Wednesday, then. I'll bring the small trowel.”

      Nurse Du, who has been eating noodles two tables away, follows you all the way to the infirmary with her bowl and unlocks it for you. She hears you out. “Swan. Seven out of ten. You lose marks because I was there when you told the boy about the radishes, and because there is a leaf in your sock.”

      The iodine hurts a good deal more than the flowerbed. She tapes on a square of gauze, gives you two spare plasters, and writes a note: *Excused PE today. Waterfowl.* “You still turn up, and you sit on the bench. Keep it dry, and no running until Thursday.”

      [GAME_DATA]{"steps":[{"at":"Cafeteria","do":"hang_out","with":["Mai Sui"],"minutes":4},{"at":"Infirmary","do":"other","with":["Nurse Du"],"minutes":20}],"delta":{"player.money":-200,"player.health":2},"items":[{"do":"get","name":"Plasters","count":2,"who":"Nurse Du"},{"do":"get","name":"PE excuse note","category":"Misc","description":"Excused PE today. Waterfowl."}],"promises":[{"what":"Replant the radish row on Wednesday after school","by":"player","to":"Mai Sui","days":2}],"conditions":[{"name":"Grazed left knee","effect":"Dressed; no running until Thursday"}],"npc_relationship":[{"source":"Mai Sui","target":"player","delta":{"trust":3},"add_groups":["senior"]}]}[/GAME_DATA]
      <add_calendar_event date="04-03" name="Replant radishes with Mai Sui" />
      <minor_summary>Robin paid Mai Sui ¥200 for seeds and promised to replant on Wednesday. Nurse Du gave the swan story seven out of ten, dressed the knee and supplied two plasters and a PE note. No running until Thursday.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T12:41
    player.location: infirmary
    player.money: 4800
    npcs.Nurse Du.isAlive: true
    player.inventory.Plasters.count: 2
    trackers.promises.3.due: 1064131199
- say: I do the afternoon lessons, selling Song Zhi my exclusive swan interview for whatever she will pay while I sit out
    PE. After school I take the washing-up shift and get Auntie Qiu talking about how melon bread is made.
  replies:
    narrator:
    - |-
      Physics and Geography pass. The PE teacher, Mr Tao, reads your note twice and pockets it for his collection. Song Zhi drops out of her lap to join you on the bench. “PAPER HAS NO BUDGET,” she explains, but she goes up to a hundred yen and a voucher for one hot cocoa at the Heron Café. By the end of the interview the swan has a scar.

      At four, Auntie Qiu ties you into an apron and points you at the trays. “There's no melon in it,” she says, somewhere round the two hundredth. “Soft dough inside, biscuit dough outside. Same as most boys. I can only make forty, because I only have two hands at six in the morning.”

      She counts seven hundred yen into your wrinkled fingers and looks at them thoughtfully. “Anyone who turned up at seven to score the tops could have a few at cost. A hundred each.”

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"lessons","until":"15:00"},{"at":"Sports Field","do":"hang_out","with":["Song Zhi","Mr Tao"],"until":"16:00"},{"at":"Cafeteria","do":"work","what":"Washing up","with":["Auntie Qiu"],"minutes":60,"wage":700}],"npcs":[{"name":"Mr Tao","role":"PE teacher","adult":true,"here":false}],"items":[{"do":"hand","name":"PE excuse note","who":"Mr Tao"},{"do":"get","name":"Cocoa voucher","who":"Song Zhi","category":"Misc","description":"Good for one hot cocoa at the Heron Café."}],"delta":{"player.money":100},"facts":[{"about":"Auntie Qiu","fact":"She will sell Robin a few melon breads at ¥100 each if Robin helps bake at 07:00."}],"npc_relationship":[{"source":"Auntie Qiu","target":"player","delta":{"trust":3}}]}[/GAME_DATA]
      <minor_summary>Robin handed Mr Tao the PE note, sold Song Zhi the swan story for ¥100 and a cocoa voucher, and earned ¥700 washing up. Auntie Qiu offered melon breads at ¥100 each for help at seven in the morning.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T17:00
    player.location: cafeteria
    player.money: 5600
    npcs.Auntie Qiu.isAlive: true
    trackers.people.Mr Tao.holds.PE excuse note: 1
    player.inventory.Cocoa voucher.count: 1
    relationships.Mr Tao: null
- say: '"Deal, see you at seven." On the way home I buy my own pen and a notebook at the bookshop. At home I eat dinner, post
    "ROBIN EXPRESS: melon bread to your desk, 200 yen, no running required" on Moments, text Yiming offering him a job as
    delivery boy paid in bread, and sleep with an alarm for 6:15.'
  replies:
    narrator:
    - |-
      At Snail Books, Grandpa Ge lets you have the pen you ask for but takes the notebook away and gives you one ruled for accounts. “Same price. Seven hundred the pair. You have the look.”

      Dinner at home is fried rice. Your advert goes up at half past seven, and within ten minutes Lu Yu has liked it and ordered one, and Zhixia has commented: *1. Do you have a permit? 2. One, please.* Yiming's answer comes in capitals. He has been signed, he says, for the first time in his life, and his terms are one bread a day.

      The alarm goes at quarter past six. The window is pale, the gauze has stuck to the sheet, and somewhere across the river Auntie Qiu already has the ovens on.

      [GAME_DATA]{"steps":[{"at":"Bookshop","do":"other","with":["Grandpa Ge"],"minutes":15},{"at":"Home","do":"other","with":[],"until":"22:00"},{"at":"Home","do":"sleep","with":[],"until":"04-02 06:15"}],"items":[{"do":"buy","name":"Pen","total":500},{"do":"buy","name":"Notebook","total":200},{"do":"get","name":"Fried rice","category":"Meals"},{"do":"consume","name":"Fried rice"}],"promises":[{"what":"Help bake at 07:00 on Tuesday","by":"player","to":"Auntie Qiu","days":1},{"what":"One melon bread for each day of deliveries","by":"player","to":"He Yiming"}],"set":{"player.currentGoal":"Launch Robin Express"}}[/GAME_DATA]
      <moment_post user="player" time="19:30">ROBIN EXPRESS: melon bread to your desk, 200 yen, no running required</moment_post>
      <moment_like id="new" user="Lu Yu" />
      <moment_comment id="new" user="Lu Yu">One. 100%.</moment_comment>
      <moment_comment id="new" user="Xu Zhixia">1. Do you have a permit? 2. One, please.</moment_comment>
      <social_msg from="player" to="He Yiming" time="19:40">Want a job as delivery boy? Paid in bread.</social_msg>
      <social_msg from="He Yiming" to="player" time="19:41">SIGNED! FIRST TIME IN MY LIFE! ONE BREAD A DAY</social_msg>
      <minor_summary>Robin agreed to bake at seven, bought a pen and notebook, advertised Robin Express and got orders from Lu Yu and Zhixia. Yiming signed on for one bread a day. Robin woke at 6:15 on Tuesday.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T06:15
    player.location: home
    player.money: 4900
    player.inventory.Pen.count: 1
    player.inventory.Notebook.count: 1
    trackers.promises.5.due: 1064129759
- say: I put a fresh plaster on my knee, go and bake with Auntie Qiu, and buy eight breads at cost. Before class I eat one,
    pay Yiming his one, deliver the two orders, give Zhixia her pen back, and sell the rest to whoever wants them. Credit
    is available.
  replies:
    narrator:
    - |-
      Your first ten crusts look like road accidents and the next thirty look like melons. Auntie Qiu takes your eight hundred yen, packs eight warm breads and lends you a wicker basket. “I want that back tomorrow. It's older than you.”

      You eat one on the stairs. Yiming's wages last two bites, after which he carries the basket down the aisle like a trophy. Lu Yu pays two hundred without lifting his head. Zhixia pays hers, inspects Spare 2 for tooth marks and crosses you off a list. Nadia buys two, cash. “They are selling like hot potatoes!” Qin Mo reports a missing wallet, known issue, and takes one on credit until tomorrow.

      One is left when a smiling third-year in a council armband appears at the door. “Wen Xu. What a lovely smell. It's so like the smell of Rule Nineteen, unlicensed trading. Do come and find me at lunch.”

      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"until":"06:42"},{"at":"Cafeteria","do":"study","what":"Cooking","with":["Auntie Qiu"],"until":"07:40"},{"at":"Classroom","do":"hang_out","with":["He Yiming","Lu Yu","Xu Zhixia","Nadia","Qin Mo","Wen Xu"],"until":"07:58"}],"items":[{"do":"consume","name":"Plasters","count":1},{"do":"buy","name":"Melon Bread","count":8,"total":800,"who":"Auntie Qiu"},{"do":"hand","name":"Wicker basket","by":"Auntie Qiu","who":"player","category":"Daily goods"},{"do":"consume","name":"Melon Bread"},{"do":"hand","name":"Melon Bread","who":"He Yiming"},{"do":"consume","name":"Melon Bread","by":"He Yiming"},{"do":"sell","name":"Melon Bread","total":200,"who":"Lu Yu"},{"do":"sell","name":"Melon Bread","total":200,"who":"Xu Zhixia"},{"do":"hand","name":"Blue ballpoint (Spare 2)","who":"Xu Zhixia"},{"do":"sell","name":"Melon Bread","count":2,"total":400,"who":"Nadia"},{"do":"sell","name":"Melon Bread","total":0,"who":"Qin Mo"}],"promises":[{"id":2,"status":"kept"},{"id":5,"status":"kept"},{"what":"Pay for one melon bread","by":"Qin Mo","to":"player","owed":200,"days":1},{"what":"Return the wicker basket","by":"player","to":"Auntie Qiu","days":1}]}[/GAME_DATA]
      <minor_summary>Robin baked, bought eight breads and borrowed Auntie Qiu's basket until tomorrow. Robin ate one, paid Yiming one, sold four, and gave Qin Mo one on credit. Zhixia got her pen back. Wen Xu cited Rule Nineteen and asked to meet at lunch.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T07:58
    player.location: classroom
    player.money: 4900
    npcs.Wen Xu.isAlive: true
    npcs.Qin Mo.isAlive: true
    player.inventory.Melon Bread.count: 1
    player.inventory.Wicker basket.count: 1
    trackers.promises.7.owed: 200
    npcs.He Yiming.lastGift: null
    trackers.people.He Yiming.holds.Melon Bread: null
    relationships.Wen Xu: null
- say: After morning lessons I get curry rice, then find Wen Xu and slide the last melon bread across the table. "How much
    for a permit? I can go as high as ten thousand." I also make a group chat called Robin Express with Yiming and Lu Yu and
    tell them to stay calm.
  replies:
    narrator:
    - |-
      Four lessons and one curry later, you find Wen Xu at the cafeteria's corner table. He regards the melon bread, takes out two hundred yen, and lays it beside your plate before he touches it. “A purchase. Otherwise it would look like something else. And you haven't got ten thousand; I watched you count out the curry.”

      He breaks the bread neatly. “Permits are free, to clubs. The Kitchen Garden Club may sell food, and has one member. Now, the greenhouse tap has dripped for two years, and a club needs two members to request a repair. Isn't it funny how things fit?” Until you have a club, he adds, there will be no more selling.

      Your phone shakes twice. Yiming, six tables away, is staying calm in capital letters. Lu Yu puts expulsion at three per cent.

      [GAME_DATA]{"steps":[{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Cafeteria","do":"other","with":["Wen Xu"],"until":"12:35"}],"items":[{"do":"buy","name":"Curry Rice","total":450},{"do":"consume","name":"Curry Rice"},{"do":"sell","name":"Melon Bread","total":200,"who":"Wen Xu"}],"facts":[{"about":"Wen Xu","fact":"He forbids Robin to sell bread except through a club, and wants a second Kitchen Garden member so the greenhouse tap can be mended."}]}[/GAME_DATA]
      <join_group name="Robin Express" members="He Yiming, Lu Yu" />
      <social_msg from="player" to="Robin Express" time="12:30">Stay calm.</social_msg>
      <social_msg from="He Yiming" to="Robin Express" time="12:31">I AM CALM. WHAT HAPPENED</social_msg>
      <social_msg from="Lu Yu" to="Robin Express" time="12:32">Expulsion: 3%.</social_msg>
      <minor_summary>Wen Xu paid for the last bread, refused the bribe and banned sales except through a club, steering Robin to the Kitchen Garden Club. Robin made a group chat with Yiming and Lu Yu.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T12:35
    player.location: cafeteria
    player.money: 4650
    npcs.Wen Xu.isAlive: true
    player.inventory.Melon Bread.count: null
- say: I hand Auntie Qiu her basket back and text the group that we are going legit. Then I skip all afternoon lessons, sneak
    out to the arcade, and blow 600 yen on the claw machine trying to win a plush heron as a company mascot. Afterwards I
    use my cocoa voucher at the cafe.
  replies:
    narrator:
    - |-
      Auntie Qiu counts the basket's handles and is satisfied. You leave by the gate as the one o'clock bell rings.

      The claw has the grip of a tired aunt. Five hundred yen goes nowhere. On the sixth go, a woman in overalls with DOT stitched on the pocket thumps the cabinet in passing, and a plush heron with one crooked eye topples down the chute. “Didn't see that,” she says. “Didn't see your uniform, either.”

      At the Heron Café the voucher gets you a cocoa with a skin on it, and you make it last until four. Then your phone goes. It is Zhixia: *1. Ms Fang asked where you were. 2. I do not lie. 3. Staff room, 07:45 tomorrow.* Yiming, who had told Ms Fang that you were in the toilet for three hours, has been given laps.

      [GAME_DATA]{"steps":[{"at":"Cafeteria","do":"other","with":["Auntie Qiu"],"until":"12:55"},{"at":"Arcade","do":"other","with":["Dot"],"until":"15:00"},{"at":"Heron Café","do":"other","with":[],"until":"16:10"}],"npcs":[{"name":"Dot","role":"arcade mechanic","adult":true,"here":false},{"name":"Ms Fang","learns":"Robin skipped Tuesday afternoon's lessons"}],"items":[{"do":"hand","name":"Wicker basket","who":"Auntie Qiu"},{"do":"get","name":"Plush Heron"},{"do":"consume","name":"Cocoa voucher"},{"do":"get","name":"Hot Cocoa"},{"do":"consume","name":"Hot Cocoa"}],"delta":{"player.money":-600},"promises":[{"id":8,"status":"kept"}],"npc_relationship":[{"source":"Ms Fang","target":"player","delta":{"trust":-3}},{"source":"Xu Zhixia","target":"player","delta":{"trust":-2}}],"npc_mood":[{"name":"He Yiming","mood":"angry","reason":"Given laps for covering for Robin","duration":5}]}[/GAME_DATA]
      <social_msg from="player" to="Robin Express" time="12:45">We are going legit.</social_msg>
      <social_msg from="Xu Zhixia" to="player" time="16:03">1. Ms Fang asked where you were. 2. I do not lie. 3. Staff room, 07:45 tomorrow.</social_msg>
      <social_msg from="He Yiming" to="Robin Express" time="16:05">SAID YOU WERE IN THE TOILET. FOR 3 HOURS. TEN LAPS. THANKS BOSS</social_msg>
      <add_calendar_event date="04-03" name="Staff room, 07:45, Ms Fang" />
      <minor_summary>Robin returned the basket, skipped the afternoon, won a plush heron for ¥600 with help from Dot the mechanic, and used the cocoa voucher. Ms Fang summoned Robin for 07:45 tomorrow. Yiming got laps for covering.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T16:10
    player.location: cafe
    player.money: 4050
    player.inventory.Plush Heron.count: 1
    player.inventory.Cocoa voucher.count: null
    trackers.people.Auntie Qiu.holds.Wicker basket: 1
    trackers.promises.8.status: kept
- say: I feel awful. I buy two sports drinks at the station, go to the field and find Yiming. I give him one, drink the other,
    tell him nobody asked him to lie so badly, then apologise properly and lend him the heron for luck until Friday. I also
    confess there never was a swan.
  replies:
    narrator:
    - |-
      Yiming is on lap nine, and not commentating. He finishes the tenth before he takes the bottle. “Nobody asked me,” he says. “Right. That's what a team is, nobody asks you.” Mr Tao clicks his stopwatch and goes indoors.

      The apology takes most of both drinks. At the end of it Yiming holds the heron up and looks into its better eye. “There's a practice match Friday. He can sit with me. I know all the good bits of the bench.” He zips it into his jacket with the head sticking out.

      The swan hits him harder. “I told my *mum* about that swan.” He lies back on the grass. “Song Zhi's printing two hundred copies on Thursday, you know. With a diagram.”

      [GAME_DATA]{"steps":[{"at":"Station","do":"other","with":[],"minutes":10},{"at":"Sports Field","do":"hang_out","with":["He Yiming"],"minutes":35}],"items":[{"do":"buy","name":"Sports Drink","count":2,"total":320},{"do":"gift","name":"Sports Drink","who":"He Yiming"},{"do":"consume","name":"Sports Drink","by":"He Yiming"},{"do":"consume","name":"Sports Drink"},{"do":"hand","name":"Plush Heron","who":"He Yiming"}],"npcs":[{"name":"He Yiming","learns":"There never was a swan"},{"name":"Mr Tao","here":false}],"promises":[{"what":"Return the plush heron on Friday","by":"He Yiming","to":"player","days":3}],"npc_mood":[{"name":"He Yiming","mood":"tired","duration":3}],"npc_relationship":[{"source":"He Yiming","target":"player","delta":{"trust":3},"add_groups":["friend"]}]}[/GAME_DATA]
      <minor_summary>Robin brought Yiming a drink, quarrelled, apologised and lent him the heron until Friday's practice match. Yiming learned the swan was invented, and warned that Song Zhi prints the story on Thursday.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T16:55
    player.location: field
    player.money: 3730
    npcs.He Yiming.isAlive: true
    trackers.people.He Yiming.holds.Plush Heron: 1
    player.inventory.Sports Drink.count: null
    trackers.promises.10.due: 1064134079
- say: I go home, sleep, and turn up at the staff room at 07:45 to take whatever Ms Fang gives me. I attend every lesson,
    collect from Qin Mo, and at lunch give Song Zhi her 100 yen back and beg her to kill the swan story. After school I replant
    the radishes and ask Mai Sui to let me join his club.
  replies:
    narrator:
    - |-
      “Three lessons, three pages,” says Ms Fang next morning, handing you a worksheet. “Friday. Next time, tell He Yiming a better lie to tell.”

      Qin Mo has found the wallet but not much in it, and ships a partial fix: a hundred now, a hundred tomorrow. At lunch Song Zhi takes back her coin and listens with her eyes shut. “SWAN CLEARED OF ALL CHARGES,” she says at last. “Oh, that's better. But you drank my cocoa. You owe me one.”

      After school you kneel, carefully, in the courtyard and put in forty radish seeds with the small trowel. When you ask about the club, Mai Sui drops the watering can. “Two members! We can get the *tap* done!” He hangs a green apron round your neck, yours to keep, and presses a jar of dandelion jam on you. At an upstairs window, someone in an armband smiles and lowers the blind.

      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"until":"22:00"},{"at":"Home","do":"sleep","until":"04-03 07:00"},{"at":"Staff Room","do":"other","with":["Ms Fang"],"until":"07:55"},{"at":"Classroom","do":"lessons","until":"12:00"},{"at":"Cafeteria","do":"hang_out","with":["Song Zhi","Qin Mo"],"until":"12:50"},{"at":"Classroom","do":"lessons","until":"16:00"},{"at":"Courtyard","do":"club","what":"Kitchen Garden Club","with":["Mai Sui"],"minutes":60}],"items":[{"do":"get","name":"Punishment worksheet","category":"Stationery"},{"do":"get","name":"Green apron","category":"Accessory"},{"do":"wear","name":"Green apron"},{"do":"get","name":"Dandelion jam","category":"Snacks"}],"delta":{"player.money":[100,-100]},"promises":[{"id":7,"paid":100,"days":1},{"id":3,"status":"kept"},{"what":"Hand in the three-page worksheet on Friday","by":"player","to":"Ms Fang","days":2},{"what":"Buy her a hot cocoa","by":"player","to":"Song Zhi"}],"npcs":[{"name":"Song Zhi","learns":"There never was a swan"}],"npc_mood":[{"name":"Mai Sui","mood":"happy","duration":6}]}[/GAME_DATA]
      <join_club id="Kitchen Garden Club" />
      <minor_summary>Ms Fang set a worksheet due Friday. Qin Mo paid half his debt. Robin refunded Song Zhi, confessed and owes her a cocoa. Robin replanted the radishes and joined the Kitchen Garden Club, receiving an apron and jam.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-03T17:00
    player.location: courtyard
    player.money: 3730
    npcs.Mai Sui.isAlive: true
    trackers.promises.7.owed: 100
    trackers.promises.7.due: 1064132639
    trackers.promises.11.due: 1064134079
    player.equipment.accessory: Green apron
    npcs.Tang Guo.location: courtyard
    npcs.Grandpa Ge.location: bookshop
    npcs.Dot.location: arcade
- say: I add Mai Sui to the Robin Express chat, announce we reopen Friday, and ask Yiming and Lu Yu to join the club too.
    Then I text Song Zhi to meet me at the cafe, buy her that cocoa, and do my worksheet there with a spoonful of the jam.
    Home and bed after.
  replies:
    narrator:
    - |-
      The Club Fair is in full cry around the radish bed, so the answers come by phone from ten metres away, over Tang Guo's drums. Yiming cannot leave basketball, but remains available on loan. Lu Yu says that plants are mostly weather, and he will do Wednesdays.

      Song Zhi meets you at the café at six. The cocoa is three hundred and fifty yen, and she drinks it while correcting page two of your worksheet upside down. She tries the jam off the end of a spoon after you do. “LAWN FOUND IN JAR,” she says, and then, a moment later, has some more. Before she goes she adds you on her phone, under Sources, Unreliable.

      The third page is done by eight. At home you hang the apron on a moving box and sleep until seven, when the sky is grey and your knee has finally stopped complaining.

      [GAME_DATA]{"steps":[{"at":"Courtyard","do":"hang_out","with":["Mai Sui"],"until":"17:50"},{"at":"Heron Café","do":"study","what":"Maths","with":["Song Zhi"],"until":"20:00"},{"at":"Home","do":"sleep","with":[],"until":"04-04 07:00"}],"items":[{"do":"buy","name":"Hot Cocoa","total":350},{"do":"gift","name":"Hot Cocoa","who":"Song Zhi"},{"do":"consume","name":"Hot Cocoa","by":"Song Zhi"},{"do":"take_off","name":"Green apron"}],"promises":[{"id":12,"status":"kept"}],"conditions":[{"name":"Grazed left knee","ended":true}],"facts":[{"about":"Punishment worksheet","fact":"All three pages are finished, ready to hand in."}]}[/GAME_DATA]
      <join_group name="Robin Express" members="Mai Sui" />
      <social_msg from="player" to="Robin Express" time="17:05">We reopen Friday. Yiming, Lu Yu, join the Kitchen Garden Club?</social_msg>
      <social_msg from="He Yiming" to="Robin Express" time="17:07">CAN'T LEAVE BASKETBALL. AVAILABLE ON LOAN</social_msg>
      <social_msg from="Lu Yu" to="Robin Express" time="17:09">Plants are 80% weather. I'll do Wednesdays.</social_msg>
      <social_msg from="player" to="Song Zhi" time="17:15">Heron Café at six? Cocoa's on me.</social_msg>
      <club_invite_accept id="Kitchen Garden Club" name="Lu Yu" />
      <add_friend name="Song Zhi">MORE TO FOLLOW.</add_friend>
      <add_calendar_event date="04-05" name="Robin Express reopens" />
      <minor_summary>Robin added Mai Sui to the chat and announced a Friday reopening. Lu Yu joined the club; Yiming declined. Robin bought Song Zhi her cocoa, finished the worksheet and slept until Thursday.</minor_summary>
  refused: 0
  expect:
    time: 2024-04-04T07:00
    player.location: home
    player.money: 3380
    /phone/chats/Song Zhi/messages/0/read: true
    npcs.Song Zhi.lastGift: '2024-04-03'
    trackers.promises.12.status: kept
    player.equipment: {}
    player.wounds: {}
