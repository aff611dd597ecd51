# A model-written game, with model-labelled expectations.
# Reworded: turn 8 keeps the penguin as an animal.
name: campus6en
world: campus
lang: en
seed: 44036150
setup:
  setting: tern_bay
  name: ''
  strength: bookish
  about: ''
  classmates: []
bookkeeping: auto
steps:
- say: I put my hands up. "I was on the bus all night, ask the driver, I was sick on his shoes." Then I take the empty seat
    next to the big humming boy and offer him half of my squashed cheese roll.
  replies:
    narrator:
    - |-
      “The driver,” Priya tells her eleven listeners, “is also the principal.” She pauses. “Who is today… wearing jandals.” She crosses something out in her notebook, with regret. Marama has already written SICK? on the back of her hand.

      The big boy moves his elbow to make room, which frees most of a desk. You go through your pockets for the cheese roll and find only the greasy paper it came in; somewhere south of Balclutha the bus had the rest. He studies the paper with real sympathy. “Sione,” he says. “It's the thought, eh.” He opens a lunchbox the size of a tackle box and sets a slab of coconut bread in front of you. There is a row of healing blisters across both his palms.

      “Forty kilos,” Priya is saying. “Two people. One wheelbarrow.” The humming starts again, low enough to buzz the pencils. By the window, a girl with a plaster on her thumb goes on lining up the parts of a stapler.

      “Kia ora, Alex,” says Whaea Huia, and the room sits, though she has hardly spoken above the wind. “We are saying where we come from. A mountain, a river, some people. Whenever you're ready.”

      [GAME_DATA]{"steps":[{"at":"Room Four","do":"lessons","what":"Te Reo Māori","with":["Marama Tait","Fergus Moffat","Priya Naidu","Sione Fifita","Wren Halloran","Anouk de Wit","Whaea Huia"],"minutes":10}],"items":[{"do":"get","name":"Coconut Bread","who":"Sione Fifita","category":"Snacks","description":"A thick slab of Sione's mother's coconut bread."}],"npc_relationship":[{"source":"Sione Fifita","target":"player","delta":{"intimacy":2},"memory":"Sat beside him and tried to share a cheese roll that was not there."}]}[/GAME_DATA]
      <minor_summary>Alex gave an alibi: sick on the bus driver's shoes. The driver is the principal, so Priya crossed Alex off. Alex sat by Sione and offered a cheese roll, but had only its wrapper; Sione gave Alex coconut bread. He has blistered palms and hummed when the wheelbarrow was mentioned. Whaea Huia asked where Alex comes from.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-03T09:10
    /player/inventory/Coconut Bread/count: 1
    /npcs/Marama Tait/isAlive: true
    /npcs/Fergus Moffat/isAlive: true
    /npcs/Priya Naidu/isAlive: true
    /npcs/Sione Fifita/isAlive: true
    /npcs/Wren Halloran/isAlive: true
    /npcs/Anouk de Wit/isAlive: true
    /npcs/Whaea Huia/isAlive: true
- say: I say my mountain is the Mangere overbridge and my people are Mum, who is on a ship for six months, and Aunty Dot who
    I am staying with. I eat the coconut bread under the desk, sit through the morning, and at lunch go find the Ding boy
    to ask if he knows where to get a cheap bike.
  replies:
    narrator:
    - |-
      “I taught your Aunty Dot,” says Whaea Huia. “She once carried a crayfish to Gore on the bus.” That appears to be the whole story. The coconut bread goes down under cover of the vowels, and Maths and English blow past with the windows rattling.

      At noon the Ding boy is at the Bell Post, checking his watch, his tie streaming over one shoulder. Above him are four clean bolt holes. “Toby Lam,” he says, and gives you a card, then takes it back, as it's the only one. “A bike. You've come at a very good time.”

      It is behind the Tuck Shop under a wool sack: a red ex-postie's bike with a basket, one working brake and a fern growing out of the saddle. “Sixty dollars. Or thirty now and twenty on Friday week, because if you walk you might get tired and leave the district.” He shifts a jar marked ROOF to his other arm. “The fern's included.”

      [GAME_DATA]{"new":[{"kind":"item","name":"Postie Bike","about":"A red ex-postie's bike with a basket, one working brake and a fern in the saddle.","price":60}],"steps":[{"at":"Room Four","do":"lessons","until":"12:00"},{"at":"Bell Post","do":"other","with":["Toby Lam"],"minutes":5},{"at":"Tuck Shop","do":"hang_out","with":["Toby Lam"],"minutes":10}],"items":[{"do":"consume","name":"Coconut Bread"}],"npcs":[{"name":"Aunty Dot","role":"Alex's aunt, with whom Alex is staying","adult":true,"here":false}],"facts":[{"about":"player","fact":"Alex is from Māngere and is staying with Aunty Dot while Mum is on a ship for six months."}]}[/GAME_DATA]
      <minor_summary>Alex told the class of Māngere, Mum at sea and Aunty Dot, ate the coconut bread and sat through morning lessons. At lunch Toby Lam offered a red postie's bike for $60, or $30 now and $20 on Friday week.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-03T12:15
    /player/location: tuck_shop
    /player/inventory/Coconut Bread/count: null
    /player/attended: 3
    /npcs/Marama Tait/isAlive: false
    /npcs/Fergus Moffat/isAlive: false
    /npcs/Priya Naidu/isAlive: false
    /npcs/Sione Fifita/isAlive: false
    /npcs/Wren Halloran/isAlive: false
    /npcs/Anouk de Wit/isAlive: false
    /npcs/Toby Lam/isAlive: true
    /npcs/Whaea Huia/isAlive: false
    /npcs/Aunty Dot/isAlive: false
    /trackers/facts/1/text: Alex is from Māngere and is staying with Aunty Dot while Mum is on a ship for six months.
- say: '"Twenty-five now, twenty on Friday week, and I do your dinging for you tomorrow morning." I shake on it, pay him,
    and buy a mince pie with what is left. Then I test ride the bike down the Top Paddock, flat out.'
  replies:
    narrator:
    - |-
      “Nine sharp, from the diaphragm,” says Toby, and shakes. Your twenty-five dollars goes into the jar. The pie comes through the hatch too hot to hold, so it rides in the basket.

      The Top Paddock tilts toward Antarctica, and today the wind is going the same way. For two hundred metres the bike is magnificent. Sheep part. The fern streams. Then you learn that the working brake is the front one, and finish the trip without the bike, along the ground, mostly on your left knee. The pie lands beside you, right way up.

      “SIXTY IS DOWN,” says a megaphone. Marama arrives at a run with a first-aid tin, and Sione comes behind her and lifts the bike out of the gorse with one hand. The front wheel has a wave in it now. Your knee is skinned and filling with grit.

      “Wren could straighten that,” Sione says. “She can fix nearly any—” He stops, and hums.

      [GAME_DATA]{"steps":[{"at":"Tuck Shop","do":"other","with":["Toby Lam"],"minutes":5},{"at":"Top Paddock","do":"other","with":["Marama Tait","Sione Fifita"],"minutes":15}],"items":[{"do":"buy","name":"Postie Bike","total":25,"who":"Toby Lam"},{"do":"buy","name":"Mince Pie","total":5.5,"who":"Tuck Shop"},{"do":"alter","name":"Postie Bike","description":"A red ex-postie's bike with a basket, a front brake only, a fern in the saddle and a buckled front wheel."}],"delta":{"player.health":-6},"conditions":[{"name":"Skinned knee","effect":"Stiff; hurts to run or kneel","days":4}],"promises":[{"what":"Pay the rest for the bike","by":"player","to":"Toby Lam","owed":20,"due":"02-14"},{"what":"Shout the nine o'clock Ding for Toby","by":"player","to":"Toby Lam","due":"02-04"}],"npc_mood":[{"name":"Marama Tait","mood":"stressed","reason":"Sixty fell off a bike","duration":2}]}[/GAME_DATA]
      <minor_summary>Alex bought the bike for $25, owing Toby $20 on 14 February and tomorrow's morning Ding, and bought a pie. Alex crashed on the Top Paddock, skinning a knee and buckling the front wheel. Marama brought first aid; Sione said Wren could fix it, then hummed.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-03T12:35
    /player/location: paddock
    /player/money: 12
    /player/inventory/Postie Bike/count: 1
    /player/inventory/Mince Pie/count: 1
    /player/health: 94
    /npcs/Marama Tait/isAlive: true
    /npcs/Sione Fifita/isAlive: true
    /npcs/Toby Lam/isAlive: false
    /trackers/promises/2/what: Pay the rest for the bike
    /trackers/promises/2/owed: 20.0
    /trackers/promises/2/status: open
    /trackers/promises/3/what: Shout the nine o'clock Ding for Toby
    /trackers/promises/3/owed: null
    /trackers/promises/3/status: open
- say: I let Marama bandage me and give Sione the pie for carrying the bike. After afternoon lessons I limp the bike to the
    Workshop and ask Wren if she can show me how to fix the wheel myself.
  replies:
    narrator:
    - |-
      Marama uses enough bandage for a horse. Sione accepts the pie with both hands, and it is gone before the gate. In Science, Mr Okafor teaches friction in jandals, with you as the example.

      By three the wind has got under the Workshop roof and is playing it like a saw. Fergus is sanding a dinghy plainly wider than the door. “Bit of a wobble,” he says of your wheel. Wren doesn't look at you at all. “What did they do to you?” she asks the bike.

      But when you say *myself*, she glances up, and hands you a spoke key. “Pluck them. Tight ones are sharp, loose ones are flat. Quarter turns.” It takes an hour, and at the end the wheel runs true and she has hooked up the back brake while you weren't looking. A library book sticks out of her bag, *Brazing and Bronze Repair*, bristling with bookmarks.

      “You can always hear when a thing's wrong,” she tells the wheel, rubbing the plaster on her thumb. “Bring the key back Wednesday. They'll need another go.”

      [GAME_DATA]{"steps":[{"at":"Top Paddock","do":"hang_out","with":["Marama Tait","Sione Fifita"],"minutes":15},{"at":"Room Four","do":"lessons","until":"15:00"},{"at":"Workshop","do":"study","what":"Repairs","with":["Wren Halloran","Fergus Moffat"],"minutes":60}],"items":[{"do":"gift","name":"Mince Pie","who":"Sione Fifita"},{"do":"consume","name":"Mince Pie","by":"Sione Fifita"},{"do":"hand","name":"Spoke Key","by":"Wren Halloran","who":"player","category":"Misc","description":"Wren's small steel spoke key."},{"do":"alter","name":"Postie Bike","description":"A red ex-postie's bike with a basket, two working brakes and a fern in the saddle."}],"conditions":[{"name":"Skinned knee","effect":"Bandaged and stiff; hurts to run or kneel"}],"promises":[{"what":"Return the spoke key","by":"player","to":"Wren Halloran","due":"02-05"}],"npc_relationship":[{"source":"Wren Halloran","target":"player","delta":{"trust":3,"intimacy":1},"memory":"Wanted to learn to fix the wheel rather than have it fixed."}]}[/GAME_DATA]
      <minor_summary>Marama bandaged Alex, who gave Sione the pie. After school Wren taught Alex to true the wheel, fixed the back brake, and lent her spoke key until Wednesday. She has a book on bronze repair in her bag.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-03T16:00
    /player/location: workshop
    /player/inventory/Spoke Key/count: 1
    /player/inventory/Mince Pie/count: null
    /player/attended: 5
    /npcs/Marama Tait/isAlive: false
    /npcs/Fergus Moffat/isAlive: true
    /npcs/Sione Fifita/isAlive: false
    /npcs/Wren Halloran/isAlive: true
    /trackers/promises/4/what: Return the spoke key
    /trackers/promises/4/owed: null
    /trackers/promises/4/status: open
- say: I ride to the Chip Shop and ask for work, I need twenty bucks by next Friday. If they have any I do two hours, then
    go home to Aunty Dot for tea and bed.
  replies:
    narrator:
    - |-
      The Chip Shop belongs to a man called Big Lenny, who is small. He looks at your bandage, gives you a bucket to sit on, and points at a sack. For two hours you peel, while through the hatch Anouk tells Priya that a penguin who leaves the burrow every dusk has got a second burrow. Lenny counts $26.50 into your wrinkled hand.

      Aunty Dot has mince on toast waiting and the windows wedged with folded tide tables. “Huia told you about the crayfish,” she says, after one look at you. “It had a ticket.”

      Your room is over the wash-house. As the light goes the wind drops for the first time all day, and from out toward the headland comes one long bronze note, a little flat. Downstairs, Dot turns the radio up. When you wake, the sky is the colour of a wet sheep and there's porridge on the stove.

      [GAME_DATA]{"npcs":[{"name":"Big Lenny","role":"owns the Chip Shop","adult":true,"here":false}],"steps":[{"at":"Chip Shop","do":"work","what":"Peeling potatoes","with":["Big Lenny"],"minutes":120,"wage":26.5},{"at":"Home","do":"hang_out","with":["Aunty Dot"],"until":"21:30"},{"at":"Home","do":"sleep","with":[],"until":"02-04 07:15"}],"items":[{"do":"get","name":"Mince on Toast","who":"Aunty Dot","category":"Meals"},{"do":"consume","name":"Mince on Toast"}]}[/GAME_DATA]
      <minor_summary>Alex peeled potatoes for Big Lenny for two hours and earned $26.50, had tea with Aunty Dot, heard a flat bell note from the headland at dusk, and slept until Tuesday morning.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T07:15
    /player/location: bach
    /player/money: 38.5
    /player/health: 97
    /npcs/Fergus Moffat/isAlive: false
    /npcs/Wren Halloran/isAlive: false
    /npcs/Big Lenny/isAlive: false
- say: I put twenty dollars in a sock under my mattress so I cannot spend it. Porridge, then I borrow a saucepan and wooden
    spoon off Dot and ride in to do the best nine o clock Ding this school has ever heard.
  replies:
    narrator:
    - |-
      The twenty goes into a striped sock and the sock goes under the mattress. Something under the floorboards shifts, attentively. Dot, just in from her night shift, watches you finish the porridge and hands over her second-best saucepan and a wooden spoon. “I want that back round.”

      At nine, under a low grey sky, you stand at the Bell Post and let go. Gulls leave the roof. A dog answers from across the bay. Mr Okafor comes out in the wrong hat, and for a second he looks up at the post with his whole face lit.

      “Adequate,” says Toby, shaken, and ticks you off his list.

      In Room Four, Whaea Huia draws names from a gumboot for the term project, *Something This Town Has Lost*. You get Fergus and Anouk. They have moved their desks to opposite walls. “Tell him,” says Anouk, “that his father's dog was on my beach.” Fergus looks at the ceiling. “Tell her it was a short visit.”

      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":["Aunty Dot"],"until":"08:35"},{"at":"Bell Post","do":"other","with":["Toby Lam","Mr Okafor"],"until":"09:02"},{"at":"Room Four","do":"lessons","what":"English","with":["Whaea Huia","Fergus Moffat","Anouk de Wit"],"minutes":15}],"items":[{"do":"hand","name":"money","total":20,"who":"Home","description":"In a striped sock under the mattress."},{"do":"get","name":"Porridge","category":"Meals"},{"do":"consume","name":"Porridge"},{"do":"hand","name":"Saucepan","by":"Aunty Dot","who":"player","category":"Daily goods","description":"Dot's second-best saucepan."},{"do":"hand","name":"Wooden Spoon","by":"Aunty Dot","who":"player","category":"Daily goods"}],"promises":[{"id":3,"status":"kept"},{"what":"Return the saucepan and spoon","by":"player","to":"Aunty Dot"}],"npc_relationship":[{"source":"Anouk de Wit","target":"Fergus Moffat","delta":{"hostility":3},"memory":"His father's dog got onto Penguin Beach."}],"facts":[{"about":"player","fact":"Alex's term project group is Fergus and Anouk; the topic is Something This Town Has Lost."}]}[/GAME_DATA]
      <minor_summary>Alex hid $20 in a sock under the mattress, borrowed Dot's saucepan and spoon, and gave a mighty Ding, keeping the promise to Toby. Alex drew Fergus and Anouk for the project; they are not speaking because of his father's dog.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T09:17
    /player/location: room_four
    /player/money: 18.5
    /player/inventory/Saucepan/count: 1
    /player/inventory/Wooden Spoon/count: 1
    /npcs/Fergus Moffat/isAlive: true
    /npcs/Anouk de Wit/isAlive: true
    /npcs/Whaea Huia/isAlive: true
    /trackers/people/bach/holds/$20.00: 1
    /trackers/promises/3/status: kept
    /trackers/promises/5/what: Return the saucepan and spoon
    /trackers/promises/5/owed: null
    /trackers/promises/5/status: open
    /trackers/facts/6/text: Alex's term project group is Fergus and Anouk; the topic is Something This Town Has Lost.
    /npcs/Marama Tait/location: room_four
    /npcs/Fergus Moffat/location: room_four
    /npcs/Priya Naidu/location: room_four
    /npcs/Sione Fifita/location: room_four
    /npcs/Wren Halloran/location: room_four
    /npcs/Anouk de Wit/location: room_four
    /npcs/Whaea Huia/location: room_four
    /npcs/Big Lenny/location: own_home
- say: '"I am not a telephone." I tell Fergus he should just build a gate for the beach track, and I bet Anouk five dollars
    he will have it up by Saturday. After school I go with her to Penguin Patrol and ask to join.'
  replies:
    narrator:
    - |-
      “Could do a gate,” Fergus tells the ceiling. It sounds like a job on dry land, and he has visibly brightened. “Five dollars,” says Anouk, and shakes your hand once. “Males bring one stick and think it's a nest.”

      You sit out PE on an upturned fish bin, and after school follow her down through the flax to Penguin Beach, where the cloud has come so low it's wetting your ears. Forty numbered boxes sit in the dunes. Marama is there already, counting them, and then you.

      The entrance exam is putting a moulting penguin into a bag and hanging it from a scale. It weighs 1,140 grams, most of that temper. “You didn't squeal. You're in,” says Anouk, and drops an orange vest over your head. “That's yours. Number 14 lives under your house, by the way. Don't leave socks about.”

      She frowns at the headland track, where a single wheel rut climbs through the grass. “And someone's been going past my birds at night with a torch.”

      <join_club id="Penguin Patrol" />
      [GAME_DATA]{"steps":[{"at":"Room Four","do":"lessons","until":"15:00"},{"at":"Penguin Beach","do":"club","what":"Penguin Patrol","with":["Anouk de Wit","Marama Tait"],"minutes":90}],"items":[{"do":"get","name":"Patrol Vest","who":"Anouk de Wit","category":"Coat","description":"An orange Penguin Patrol vest."},{"do":"wear","name":"Patrol Vest"}],"promises":[{"what":"Bet of $5 that Fergus has a gate up on the beach track by Saturday","by":"player","to":"Anouk de Wit","due":"02-08"}],"npc_relationship":[{"source":"Fergus Moffat","target":"player","delta":{"trust":2},"memory":"Bet money on him building a gate."}]}[/GAME_DATA]
      <minor_summary>Alex bet Anouk $5 that Fergus will have a gate on the beach track by Saturday. Alex joined Penguin Patrol and got a vest. Anouk warned that Number 14 steals socks, and noted a wheel rut and night torches on the headland track.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T16:30
    /player/location: beach
    /player/inventory/Patrol Vest/count: 1
    /player/skills/wildlife: 1
    /player/equipment/coat: Patrol Vest
    /player/attended: 10
    /npcs/Marama Tait/isAlive: true
    /npcs/Fergus Moffat/isAlive: false
    /npcs/Whaea Huia/isAlive: false
    /trackers/promises/7/what: Bet of $5 that Fergus has a gate up on the beach track by Saturday
    /trackers/promises/7/owed: null
    /trackers/promises/7/status: open
- say: '"Socks?!" I race home, hang the saucepan and spoon back in the kitchen, and check under the mattress.'
  replies:
    narrator:
    - |-
      You come up the path with the drizzle just starting. The saucepan goes on its nail and the spoon in its jar; Dot, making sandwiches for her shift, runs a thumb round the rim and nods.

      Under the mattress there is mattress. The sock has gone, and the twenty with it. A line of small damp footprints comes up the wash-house steps, crosses your lino, and goes back down with a drag mark beside it, to a gap in the boards behind the tub.

      With your cheek on the floor you can just see it: two metres in, on a heap of other people's socks, a flash of stripes. Sitting on it is a penguin the size of a milk bottle. He looks at you and makes a noise like a donkey in a drain.

      “He's protected,” Dot calls. “It's a bigger fine than whatever he's got.”

      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":["Aunty Dot"],"minutes":20}],"new":[{"kind":"place","name":"Number 14's Nest","about":"A heap of stolen socks under the wash-house floor.","at":"Home"},{"kind":"animal","name":"Number 14","role":"penguin","at":"Number 14's Nest"}],"items":[{"do":"hand","name":"Saucepan","who":"Aunty Dot"},{"do":"hand","name":"Wooden Spoon","who":"Aunty Dot"},{"do":"hand","name":"money","total":20,"by":"Home","who":"Number 14's Nest"}],"promises":[{"id":5,"status":"kept"}],"set":{"worldState.weather":"Drizzle"}}[/GAME_DATA]
      <minor_summary>Alex returned Dot's saucepan and spoon, and found that Number 14 had dragged the sock with the $20 into his nest under the wash-house floor and is sitting on it.</minor_summary>
  refused: 0
  expect:
    /inventions/cast/Number 14/row/animal: true
    /inventions/places/Number 14's Nest/row/paths/bach: 1
    /time: 2025-02-04T16:50
    /player/location: bach
    /player/inventory/Saucepan/count: null
    /player/inventory/Wooden Spoon/count: null
    /npcs/Marama Tait/isAlive: false
    /npcs/Anouk de Wit/isAlive: false
    /npcs/Aunty Dot/isAlive: true
    /npcs/Number 14/isAlive: false
    /trackers/people/Aunty Dot/holds/Saucepan: 1
    /trackers/people/Aunty Dot/holds/Wooden Spoon: 1
    /trackers/people/Number 14's Nest/holds/$20.00: 1
    /trackers/people/bach/holds/$20.00: null
    /trackers/promises/5/status: kept
    /npcs/Toby Lam/location: own_home
    /npcs/Aunty Dot/location: bach
- say: 'I text Anouk: "14 has my twenty dollars. What do I do". Meanwhile I ride to the Dairy and try to buy a red headlamp
    and an ice cream, and ask Mrs Baird who else has been buying torch batteries.'
  replies:
    narrator:
    - |-
      The answer comes as you prop the bike under the Dairy's dripping verandah. *Nothing. He goes to sea before dawn. Use tongs. Leave a sock of equal value.*

      Mrs Baird rings up the headlamp, $14.50, and builds a honeycomb ice cream, $3.90, and watches you count out all but ten cents of what you have. “That'll be for under the floor,” she says.

      As for batteries, she's not one to talk. She wipes the scoop. “Three packs since New Year, the Halloran girl. And burn cream. And two tins of Brasso, and that family's never owned a thing that shone. She used to be round at her grandad's every day, old Alf, who rang the bell forty years. Hasn't been near him since his birthday.” She leans on the lolly cabinet while you finish the cone. “But I only sell things.”

      <social_msg from="player" to="Anouk de Wit" time="16:51">14 has my twenty dollars. What do I do</social_msg>
      <social_msg from="Anouk de Wit" to="player" time="16:56">Nothing. He goes to sea before dawn. Use tongs. Leave a sock of equal value.</social_msg>
      [GAME_DATA]{"steps":[{"at":"Dairy","do":"hang_out","with":["Mrs Baird"],"minutes":20}],"items":[{"do":"buy","name":"Red Headlamp","total":14.5,"who":"Dairy"},{"do":"buy","name":"Honeycomb Ice Cream","total":3.9,"who":"Dairy"},{"do":"consume","name":"Honeycomb Ice Cream"}],"npcs":[{"name":"Alf Halloran","role":"Wren's grandfather, who rang the bell for forty years","adult":true,"here":false}]}[/GAME_DATA]
      <minor_summary>Anouk advised tongs before dawn and a replacement sock. Alex bought a headlamp and ice cream. Mrs Baird said Wren has bought batteries, burn cream and Brasso, and has avoided her grandfather Alf since his birthday.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T17:10
    /player/location: dairy
    /player/money: 0.1
    /player/inventory/Red Headlamp/count: 1
    /npcs/Mrs Baird/isAlive: true
    /npcs/Aunty Dot/isAlive: false
    /npcs/Alf Halloran/isAlive: false
- say: At dusk I put on the headlamp and walk up to the Signal Hut alone, following the rut. I knock. "Wren? It is Alex. I
    brought your spoke key back early. I am not here to dob anyone in, I just want to help."
  replies:
    narrator:
    - |-
      The drizzle turns red in your lamp. Halfway up the headland the note rolls down over you, huge and sour, with a buzz at the end like a fly in a jar. The rut stops at a wheelbarrow.

      After you knock there is a long quiet. The door opens by the width of a hand, and the hand takes the spoke key. “It's not Wednesday,” says Wren. Then, because you are getting wet, the door opens the rest of the way.

      The bell sits on two tyres, polished like a trumpet. Four bolts are lined up on the sill. From the lip, running up through the second word of ARCTIC TERN, is a crack as long as your forearm. “Grandad turned eighty,” she tells it. “I wanted him to hear it from his bed. So I used a hammer.” She picks at the plaster. “I can't get it hot enough. It wants a proper torch and somebody on the other side turning it, and Sione cries. You can't tell anyone. Not till it's right.”

      <event_involved id="drowned_bell" />
      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"until":"20:15"},{"at":"Signal Hut","do":"hang_out","with":["Wren Halloran"],"minutes":30}],"items":[{"do":"wear","name":"Red Headlamp"},{"do":"hand","name":"Spoke Key","who":"Wren Halloran"}],"promises":[{"id":4,"status":"kept"}],"npcs":[{"name":"Wren Halloran","learns":"Alex knows that she cracked the bell and has it in the Signal Hut."}],"npc_relationship":[{"source":"Wren Halloran","target":"player","delta":{"trust":4,"intimacy":3},"memory":"Found the bell and offered to help."}],"facts":[{"about":"Signal Hut","fact":"The school bell is hidden here, cracked. Only Wren, Sione and Alex know."}],"set":{"player.currentGoal":"Help Wren mend the bell before 3 March"}}[/GAME_DATA]
      <minor_summary>At dusk Alex went to the Signal Hut and returned the spoke key. Wren showed the bell and admitted cracking it with a hammer on her grandfather's eightieth. She needs a proper torch and a helper, and asked Alex to tell nobody.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T20:45
    /player/location: headland
    /player/inventory/Spoke Key/count: null
    /player/equipment/other: Red Headlamp
    /npcs/Wren Halloran/isAlive: true
    /npcs/Mrs Baird/isAlive: false
    /trackers/people/Wren Halloran/holds/Spoke Key: 1
    /trackers/promises/4/status: kept
    /trackers/facts/8/text: The school bell is hidden here, cracked. Only Wren, Sione and Alex know.
- say: I promise not to tell, if she promises to visit her grandad by Sunday. I lend her my headlamp for the walk down. Home,
    bed, alarm for five, and I go fishing for my money with the barbecue tongs, leaving one of my own socks as payment.
  replies:
    narrator:
    - |-
      “He'll ask where it is,” Wren says. She moves one bolt a millimetre. “Sunday. All right.” Her own torch has died again, so she takes your headlamp, adjusts the strap, and says thank you to it. You watch the red dot go down through the drizzle.

      At five the rain has stopped and the house is cold. Number 14 has gone to work. You lie on the wash-house floor with your arm in to the shoulder and Dot's barbecue tongs at the end of it, and land, in order, a rugby sock, a baby's bootee, and your stripes. The twenty is inside, entire, smelling powerfully of sardine. You post a grey school sock into the gap.

      The tongs have brought up one thing more, snagged in the wool: a small brass key on a loop of tarred string, stamped A.T. 1935. Headlights swing across the wall. Dot is home early.

      [GAME_DATA]{"steps":[{"at":"Signal Hut","do":"hang_out","with":["Wren Halloran"],"minutes":10},{"at":"Home","do":"sleep","with":[],"until":"02-05 05:00"},{"at":"Home","do":"other","with":[],"minutes":25}],"items":[{"do":"hand","name":"Red Headlamp","who":"Wren Halloran"},{"do":"get","name":"money","total":20,"who":"Number 14's Nest"},{"do":"get","name":"Grey School Sock","category":"Socks"},{"do":"hand","name":"Grey School Sock","who":"Number 14's Nest"},{"do":"get","name":"Brass Key","category":"Misc","description":"A small brass key on tarred string, stamped A.T. 1935."}],"promises":[{"what":"Tell nobody about the bell","by":"player","to":"Wren Halloran"},{"what":"Visit her grandfather Alf","by":"Wren Halloran","to":"player","due":"02-09"},{"what":"Return the headlamp","by":"Wren Halloran","to":"player"}]}[/GAME_DATA]
      <minor_summary>Alex promised secrecy; Wren promised to visit Alf by Sunday and borrowed the headlamp. At five Alex recovered the $20 with tongs, left a sock, and also fished out a brass key stamped A.T. 1935.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-05T05:25
    /player/location: bach
    /player/money: 20.1
    /player/inventory/Brass Key/count: 1
    /player/inventory/Red Headlamp/count: null
    /player/equipment/other: null
    /npcs/Wren Halloran/isAlive: false
    /trackers/people/Number 14's Nest/holds/Grey School Sock: 1
    /trackers/people/Number 14's Nest/holds/$20.00: null
    /trackers/people/Wren Halloran/holds/Red Headlamp: 1
    /trackers/promises/9/what: Tell nobody about the bell
    /trackers/promises/9/owed: null
    /trackers/promises/9/status: open
    /trackers/promises/10/what: Visit her grandfather Alf
    /trackers/promises/10/owed: null
    /trackers/promises/10/status: open
    /trackers/promises/11/what: Return the headlamp
    /trackers/promises/11/owed: null
    /trackers/promises/11/status: open
- say: I hang the key round my neck, nap, and go to school. At lunch I pay Toby his fishy twenty early. After school I go
    down to the Wharf with Fergus to scrounge gate timber and ask around, casually, whether anyone has a big welding torch.
  replies:
    narrator:
    - |-
      Word of your ten cents has got round. By lunch Marama, Sione and Priya have each turned out to have a spare pie; you manage one, and the other two are put in your bag. Toby holds your twenty at arm's length. “Nine days early,” he says. “Nobody's ever done that.” He pegs it up to air.

      The Wharf lies under flat grey cloud, the boats hardly moving, and Fergus still takes care not to look at them. Behind the freezer shed he finds six totara planks off an old cray pen. “Not bad,” he says, stroking one.

      Your casual question is answered by a pair of boots under a winch. They roll out and become Noeline Sparks, marine engineer, sixty or so, with no eyebrows. “Oxy-acetylene. Forty dollars for the gas, and it doesn't go anywhere without me.” She looks at the key round your neck, and then for longer at you. “Wooden gate, is it? That you're welding?”

      [GAME_DATA]{"new":[{"kind":"person","name":"Noeline Sparks","about":"Marine engineer with no eyebrows and an oxy-acetylene torch.","at":"Wharf"}],"npcs":[{"name":"Noeline Sparks","role":"marine engineer","adult":true}],"steps":[{"at":"Home","do":"sleep","with":[],"until":"07:45"},{"at":"Room Four","do":"lessons","until":"12:00"},{"at":"Tuck Shop","do":"hang_out","with":["Toby Lam","Marama Tait","Sione Fifita","Priya Naidu"],"minutes":40},{"at":"Room Four","do":"lessons","until":"15:00"},{"at":"Wharf","do":"hang_out","with":["Fergus Moffat","Noeline Sparks"],"minutes":60}],"items":[{"do":"wear","name":"Brass Key"},{"do":"get","name":"Mince Pie","count":3},{"do":"consume","name":"Mince Pie"},{"do":"get","name":"Totara Plank","count":6,"by":"Fergus Moffat","category":"Misc"}],"delta":{"player.money":-20},"promises":[{"id":2,"paid":20,"status":"kept"}],"npc_relationship":[{"source":"Toby Lam","target":"player","delta":{"trust":4},"memory":"Paid nine days early."}]}[/GAME_DATA]
      <minor_summary>Alex was given three pies and ate one, and paid off Toby. At the Wharf Fergus found six planks. Engineer Noeline Sparks has a torch: $40 for gas, and she comes with it. She noticed the key and is suspicious.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-05T16:00
    /player/location: wharf
    /player/money: 0.1
    /player/inventory/Mince Pie/count: 2
    /player/equipment/accessory: Brass Key
    /player/attended: 15
    /npcs/Fergus Moffat/isAlive: true
    /npcs/Noeline Sparks/isAlive: true
    /trackers/people/Fergus Moffat/holds/Totara Plank: 6
    /trackers/promises/2/owed: 0.0
    /trackers/promises/2/status: kept
- say: '"It is for a... sculpture." I try to hand her forty dollars on the spot to book Saturday, and when that goes badly
    I offer my bike as security and a pie as interest. And I ask why she looked at my key like that.'
  replies:
    narrator:
    - |-
      You reach into your pocket with great confidence and lay ten cents on the winch. Everyone looks at it, including the sea lion. Noeline slides it back with one finger.

      The pie goes better. She eats it cold while she walks round the bike, and spins the front wheel, and listens. “Who trued that? Hm.” She hangs it on a hook inside the freezer shed. “Saturday, two o'clock. Forty by the end of next week, and the bike lives here till then. Sculpture'll be bronze, I expect. About forty kilos.” At the far end of the wharf, Wren has become very interested in a bollard.

      A cold breath comes off the water. Noeline points the crust at your neck. “That's off the *Tern*. Carpenter's chest. Alf Halloran's had it at the foot of his bed all his life and never seen inside, because his father lost the key at the beach. In a sock.”

      [GAME_DATA]{"steps":[{"at":"Wharf","do":"other","with":["Noeline Sparks","Fergus Moffat"],"minutes":15}],"items":[{"do":"gift","name":"Mince Pie","who":"Noeline Sparks"},{"do":"consume","name":"Mince Pie","by":"Noeline Sparks"},{"do":"hand","name":"Postie Bike","who":"Noeline Sparks"},{"do":"alter","name":"Brass Key","description":"A small brass key stamped A.T. 1935; it fits the Arctic Tern carpenter's chest at Alf Halloran's."}],"promises":[{"what":"Pay for the gas; the bike is held as security","by":"player","to":"Noeline Sparks","owed":40,"due":"02-14"},{"what":"Bring her torch on Saturday at 14:00","by":"Noeline Sparks","to":"player","due":"02-08"}]}[/GAME_DATA]
      <add_calendar_event date="02-08" name="Noeline brings the torch, 14:00" />
      <minor_summary>Alex had only ten cents. Noeline took a pie and the bike as security for $40 due 14 February, and will bring her torch on Saturday at two. She has guessed about the bell. The key fits the Tern carpenter's chest at Alf's.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-05T16:15
    /player/inventory/Mince Pie/count: 1
    /player/inventory/Postie Bike/count: null
    /npcs/Wren Halloran/isAlive: true
    /trackers/people/Noeline Sparks/holds/Postie Bike: 1
    /trackers/promises/12/what: Pay for the gas; the bike is held as security
    /trackers/promises/12/owed: 40.0
    /trackers/promises/12/status: open
    /trackers/promises/13/what: Bring her torch on Saturday at 14:00
    /trackers/promises/13/owed: null
    /trackers/promises/13/status: open
- say: 'I eat the last pie walking home. Thursday is a holiday so I scoop ice cream at the Dairy in the morning, then spend
    the afternoon helping Fergus build his gate. I post a photo of it: "Anouk, get your wallet out."'
  replies:
    narrator:
    - |-
      The last pie gets you home. Waitangi Day comes up blue and still, which the locals find unsettling, and the whole bay wants ice cream. In two hours you learn who is getting divorced and who only says so. Mrs Baird pays you $27.50 out of the till.

      Fergus, on land, is a different animal. He cuts joints by eye. You hold things, and by four there is a totara gate across the beach track, with a rope latch too high for a dog and a little arch at the bottom, penguin-sized. “Wouldn't mind doing this,” he says, to the hinge. “For a job. Don't tell Dad.”

      Your post has been up six minutes when Anouk comes through the flax. She opens the gate. She shuts it. She crouches and measures the arch with her hand. Then she gives you a five-dollar note without looking at you.

      “It's a good stick,” she says, directly to Fergus, who goes red to the hair.

      <moment_post user="player" time="16:00">Anouk, get your wallet out. [photo of a new totara gate]</moment_post>
      <moment_like id="new" user="Sione Fifita" />
      <moment_comment id="new" user="Fergus Moffat">Not bad.</moment_comment>
      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"until":"21:30"},{"at":"Home","do":"sleep","until":"02-06 08:00"},{"at":"Dairy","do":"work","what":"Scooping ice cream","with":["Mrs Baird"],"minutes":120,"wage":27.5},{"at":"Home","do":"other","with":[],"until":"12:30"},{"at":"Penguin Beach","do":"study","what":"Carpentry","with":["Fergus Moffat"],"until":"16:00"},{"at":"Penguin Beach","do":"hang_out","with":["Fergus Moffat","Anouk de Wit"],"minutes":15}],"items":[{"do":"consume","name":"Mince Pie"},{"do":"consume","name":"Totara Plank","count":6,"by":"Fergus Moffat"}],"delta":{"player.money":5},"promises":[{"id":7,"status":"kept"}],"npc_relationship":[{"source":"Anouk de Wit","target":"Fergus Moffat","delta":{"hostility":-3,"trust":2}},{"source":"Fergus Moffat","target":"player","delta":{"intimacy":3},"memory":"Told Alex he would rather be a carpenter."}],"facts":[{"about":"Penguin Beach","fact":"Fergus's totara gate keeps dogs off the track, with an arch for penguins."}]}[/GAME_DATA]
      <minor_summary>Alex earned $27.50 at the Dairy and built the gate with Fergus, who confided that he would like to be a carpenter. Anouk paid the $5 bet and spoke to Fergus again.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-06T16:15
    /player/location: beach
    /player/money: 32.6
    /player/inventory/Mince Pie/count: null
    /player/health: 97
    /player/skills/carpentry: 1
    /npcs/Wren Halloran/isAlive: false
    /npcs/Anouk de Wit/isAlive: true
    /npcs/Noeline Sparks/isAlive: false
    /trackers/people/Fergus Moffat/holds/Totara Plank: null
    /trackers/promises/7/status: kept
    /trackers/facts/14/text: Fergus's totara gate keeps dogs off the track, with an arch for penguins.
- say: I text Wren that Noeline is coming Saturday at two and has sort of guessed. Friday I go to school, then peel spuds
    for an hour, and take the forty to Noeline to get my bike out of jail.
  replies:
    narrator:
    - |-
      Wren's reply takes until bedtime. *She taught me to solder. Ok. Wear wool, not nylon.*

      Friday is so sunny that Mr Okafor takes the buckets out of the Wet Lab to dry. Marama removes your bandage in front of the class and pronounces the knee fit for service. Priya spends lunch watching you over a sandwich. “The newcomer,” she breathes, “has been asking… about gas.” Sione hums most of a hymn.

      An hour on Big Lenny's bucket brings in $13.25, and you carry the lot down to the Wharf with the sun on your neck. Noeline counts forty dollars into a tobacco tin and lifts the bike off its hook. The chain has been oiled, and somebody has watered the fern.

      “Two o'clock,” she says. “I'll be honest with you. Braze'll hold it together, but it mightn't sing. Depends on the filler. Best thing would be metal from the same pour, and good luck with that.”

      <social_msg from="player" to="Wren Halloran" time="16:20">Noeline is coming Saturday at two. She has sort of guessed.</social_msg>
      <social_msg from="Wren Halloran" to="player" time="21:10">She taught me to solder. Ok. Wear wool, not nylon.</social_msg>
      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"until":"21:30"},{"at":"Home","do":"sleep","until":"02-07 07:30"},{"at":"Room Four","do":"lessons","until":"15:00"},{"at":"Chip Shop","do":"work","what":"Peeling potatoes","with":["Big Lenny"],"minutes":60,"wage":13.25},{"at":"Wharf","do":"other","with":["Noeline Sparks"],"minutes":15}],"delta":{"player.money":-40},"items":[{"do":"hand","name":"Postie Bike","by":"Noeline Sparks","who":"player"}],"promises":[{"id":12,"paid":40,"status":"kept"}],"conditions":[{"name":"Skinned knee","ended":true}]}[/GAME_DATA]
      <minor_summary>Wren agreed to Noeline's help and said to wear wool. On Friday Alex's knee was healed, Priya grew suspicious, and Alex earned $13.25, paid Noeline $40 and got the bike back. Noeline said the bell needs metal from the same pour to sing.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-07T16:15
    /player/location: wharf
    /player/money: 5.85
    /player/inventory/Postie Bike/count: 1
    /player/health: 96
    /player/attended: 20
    /npcs/Fergus Moffat/isAlive: false
    /npcs/Anouk de Wit/isAlive: false
    /npcs/Noeline Sparks/isAlive: true
    /trackers/people/Noeline Sparks/holds/Postie Bike: null
    /trackers/promises/12/owed: 0.0
    /trackers/promises/12/status: kept
- say: Same pour... the chest! Saturday morning I borrow a wool jersey from Dot, wear it instead of the vest, collect Wren
    and march her to her grandad. I give Alf the key.
  replies:
    narrator:
    - |-
      Dot's fishing jersey reaches your knees and could stand up without you. Under a soft grey sky you walk Wren along the shore road, and she stops to fix two letterboxes on the way. At the second she gives you your headlamp back.

      Alf Halloran's bed has been moved to face the sea. “I cracked it, Grandad,” says Wren, from the door, to him and not to anything else. “I know, girl,” he says. “I've been listening to it for three weeks. I thought you'd gone off me.” You study the wallpaper for a bit.

      He holds the key a long time before he lets her turn it. In the chest are planes and chisels in oiled canvas, and under them a fist-sized bronze lug, sheared off bright. “That's her old crown loop. Came away in the wreck.” He puts it in Wren's hands. Then he picks out a little boxwood plane and pushes it across the quilt at you. “Finder's fee. Leave the window open when you go. I'll want to hear.”

      [GAME_DATA]{"new":[{"kind":"place","name":"Alf's Cottage","about":"A cottage on the shore road, with the bed facing the sea.","at":"Wharf"}],"steps":[{"at":"Home","do":"other","with":[],"until":"21:30"},{"at":"Home","do":"sleep","until":"02-08 09:00"},{"at":"Alf's Cottage","do":"hang_out","with":["Wren Halloran","Alf Halloran"],"until":"11:00"}],"items":[{"do":"take_off","name":"Patrol Vest"},{"do":"hand","name":"Wool Jersey","by":"Aunty Dot","who":"player","category":"Top","description":"Dot's knee-length fishing jersey."},{"do":"wear","name":"Wool Jersey"},{"do":"hand","name":"Red Headlamp","by":"Wren Halloran","who":"player"},{"do":"gift","name":"Brass Key","who":"Alf Halloran"},{"do":"gift","name":"Bronze Lug","by":"Alf Halloran","who":"Wren Halloran","description":"The bell's old crown loop, from the same pour."},{"do":"gift","name":"Boxwood Plane","by":"Alf Halloran","who":"player","category":"Misc","description":"A small plane that belonged to the Arctic Tern's carpenter."}],"promises":[{"id":10,"status":"kept"},{"id":11,"status":"kept"},{"what":"Return the wool jersey","by":"player","to":"Aunty Dot"}],"npcs":[{"name":"Alf Halloran","learns":"Wren cracked the bell."}],"npc_mood":[{"name":"Wren Halloran","mood":"happy","reason":"Told her grandfather","duration":12}],"npc_relationship":[{"source":"Wren Halloran","target":"player","delta":{"trust":4,"intimacy":4},"add_groups":["friend"]}]}[/GAME_DATA]
      <minor_summary>In Dot's jersey, Alex took Wren to Alf. She returned the headlamp and confessed; he already knew. The key opened the chest, which held a bronze lug from the bell. Alf gave Wren the lug and Alex a boxwood plane.</minor_summary>
  refused: 0
  expect:
    /inventions/places/Alf's Cottage/row/paths/wharf: 10
    /time: 2025-02-08T11:00
    /player/location: Alf's Cottage
    /player/inventory/Wool Jersey/count: 1
    /player/inventory/Red Headlamp/count: 1
    /player/inventory/Boxwood Plane/count: 1
    /player/inventory/Brass Key/count: null
    /player/friends:
    - Wren Halloran
    /player/health: 100
    /player/equipment/top: Wool Jersey
    /player/equipment/coat: null
    /player/equipment/accessory: null
    /npcs/Wren Halloran/isAlive: true
    /npcs/Alf Halloran/isAlive: true
    /npcs/Noeline Sparks/isAlive: false
    /trackers/people/Wren Halloran/holds/Bronze Lug: 1
    /trackers/people/Wren Halloran/holds/Red Headlamp: null
    /trackers/people/Alf Halloran/holds/Brass Key: 1
    /trackers/promises/10/status: kept
    /trackers/promises/11/status: kept
    /trackers/promises/15/what: Return the wool jersey
    /trackers/promises/15/owed: null
    /trackers/promises/15/status: open
    /trackers/facts/8/text: The school bell is hidden here, cracked.
- say: I text Marama that I cannot do the wharf jump because I have a cold (lie). Then up to the hut for two. I turn the bell
    while Noeline and Wren braze it, however long it takes.
  replies:
    narrator:
    - |-
      *STAY IN BED,* Marama replies. *Bringing soup.*

      Noeline is at the hut at two exactly, with the bottles on a sack barrow and goggles for three. “Lovely sculpture,” she says. For four hours you turn the bell a hand's breadth at a time, while cloud drags over the headland and the old lug runs into the crack like golden syrup. After the first inch Noeline gives Wren the torch. Near the end you lean too close, and the rim takes a hole out of Dot's cuff and a stripe off your right wrist.

      Noeline holds your arm in the rain barrel for twenty minutes while Wren buries the bell in dry sand. The seam is straight as a ruled line. “Nobody touches it till Monday,” Noeline says. “Then we'll know.”

      You open the door to let the smoke out. On the step, with a thermos, having followed a set of bike tracks from an empty bed, stands Marama. She looks at your wrist. She looks past you at the bell's crown, sticking out of the sand. “A cold,” she says, quite quietly, without the megaphone.

      <social_msg from="player" to="Marama Tait" time="11:05">Can't do the wharf jump, I have a cold.</social_msg>
      <social_msg from="Marama Tait" to="player" time="11:06">STAY IN BED. Bringing soup.</social_msg>
      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"until":"13:40"},{"at":"Signal Hut","do":"study","what":"Repairs","with":["Wren Halloran","Noeline Sparks"],"until":"18:00"},{"at":"Signal Hut","do":"other","with":["Wren Halloran","Noeline Sparks","Marama Tait"],"minutes":25}],"items":[{"do":"consume","name":"Bronze Lug","by":"Wren Halloran"},{"do":"alter","name":"Wool Jersey","description":"Dot's knee-length fishing jersey, with a hole burnt in the right cuff."}],"delta":{"player.health":-5},"conditions":[{"name":"Burnt wrist","effect":"Right wrist is sore; keep it dry","days":6}],"promises":[{"id":13,"status":"kept"}],"npcs":[{"name":"Marama Tait","learns":"The bell is in the Signal Hut with Wren, and Alex lied about a cold."},{"name":"Noeline Sparks","learns":"Wren cracked the bell and hid it in the Signal Hut."}],"npc_mood":[{"name":"Marama Tait","mood":"angry","reason":"Alex lied","duration":12}],"npc_relationship":[{"source":"Marama Tait","target":"player","delta":{"trust":-3}}],"facts":[{"about":"Signal Hut","fact":"The bell is brazed and cooling in sand here; it must not be touched until Monday 10 Feb."}]}[/GAME_DATA]
      <minor_summary>Alex lied to Marama about a cold and helped braze the bell with the lug, burning a wrist and Dot's cuff. It must cool until Monday. Marama arrived with soup and saw everything.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-08T18:25
    /player/location: headland
    /player/health: 95
    /player/skills/repairs: 1
    /npcs/Marama Tait/isAlive: true
    /npcs/Alf Halloran/isAlive: false
    /npcs/Noeline Sparks/isAlive: true
    /trackers/people/Wren Halloran/holds/Bronze Lug: null
    /trackers/promises/13/status: kept
    /trackers/facts/16/text: The bell is brazed and cooling in sand here; it must not be touched until Monday 10 Feb.
- say: '"I lied and I am sorry. But you did post no questions asked, and I am a person, not a number." I let Wren do her own
    explaining. I drink the soup, and tell Marama I will jump off the wharf next Saturday in both life jackets if she keeps
    quiet till Monday.'
  replies:
    narrator:
    - |-
      Marama opens her mouth, and you watch a numbered list of questions go back down. Wren tells it in five sentences, looking at her the whole way. The wind gets up and hums in the wires over the roof.

      “I know you're a person,” Marama says at last. “I wouldn't make soup for a number.” She sits down on the step and pours it: pumpkin, far too much pepper. While you drink she wraps your wrist in cling film from the first-aid tin. “It's just that if I'm counting, I don't have to do anything else.” The corner of a stiff white envelope is sticking out of the tin. She pushes it under the plasters.

      “Monday, nine o'clock, back on the post. Not a word till then. And Saturday you jump, both jackets, and a whistle.” Noeline, loading her barrow, says that somebody had better tell the Fifita boy before he wears out his throat.

      [GAME_DATA]{"steps":[{"at":"Signal Hut","do":"hang_out","with":["Marama Tait","Wren Halloran","Noeline Sparks"],"minutes":30}],"items":[{"do":"get","name":"Soup","who":"Marama Tait"},{"do":"consume","name":"Soup"}],"promises":[{"what":"Jump off the wharf in both life jackets","by":"player","to":"Marama Tait","due":"02-15"},{"what":"Keep quiet about the bell until Monday","by":"Marama Tait","to":"player","due":"02-10"}],"npcs":[{"name":"Marama Tait","learns":"Wren cracked the bell ringing it for Alf's birthday."}],"npc_mood":[{"name":"Marama Tait","mood":"neutral"}],"npc_relationship":[{"source":"Marama Tait","target":"player","delta":{"trust":2,"intimacy":2},"memory":"Owned up to the lie."}],"facts":[{"ends":8}]}[/GAME_DATA]
      <add_calendar_event date="02-15" name="Wharf jump for Marama" />
      <minor_summary>Alex apologised and Wren explained. Marama dressed the burn, hid an envelope, and promised silence until Monday; Alex promised to jump off the wharf on 15 February.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-08T18:55
    /player/health: 97
    /trackers/promises/17/what: Jump off the wharf in both life jackets
    /trackers/promises/17/owed: null
    /trackers/promises/17/status: open
    /trackers/promises/18/what: Keep quiet about the bell until Monday
    /trackers/promises/18/owed: null
    /trackers/promises/18/status: open
    /trackers/facts/8/text: null
- say: Sunday I sleep in, darn the cuff as best I can and give the jersey back to Dot with a confession. Then I ride to find
    Fergus, give him the boxwood plane to keep, and text Sione "you can stop humming, bring the wheelbarrow Monday 7am".
  replies:
    narrator:
    - |-
      You wake at ten with sun across the bed. The only wool in the house is orange, and the darn comes out like a small fried egg. Dot hears your confession, inspects your wrist first and the cuff second, and puts the jersey on. “That's the fourth hole,” she says. “The others are worse stories.”

      Fergus is behind his house, in a warm nor'wester, standing where the shed used to be with a tape measure. He turns the little plane over. He sights along it, and runs it down the edge of a fence rail, and a shaving curls up thin enough to read through.

      “That's,” he says. You wait for *not bad*. “That's really good.” He has to go and look at the fence for a while. When he comes back he says he might show it to his dad, and see what comes up.

      Your phone buzzes. *OH THANK YOU JESUS,* Sione has written. Then: *i mean what wheelbarrow.* Then: *7 is good.*

      <social_msg from="player" to="Sione Fifita" time="12:30">you can stop humming, bring the wheelbarrow Monday 7am</social_msg>
      <social_msg from="Sione Fifita" to="player" time="12:32">OH THANK YOU JESUS</social_msg>
      <social_msg from="Sione Fifita" to="player" time="12:33">i mean what wheelbarrow. 7 is good</social_msg>
      [GAME_DATA]{"new":[{"kind":"place","name":"Moffats' Yard","about":"Cray pots, and a pale square where the shed was.","at":"Wharf"}],"steps":[{"at":"Home","do":"sleep","with":[],"until":"02-09 10:00"},{"at":"Home","do":"other","with":["Aunty Dot"],"minutes":90},{"at":"Moffats' Yard","do":"hang_out","with":["Fergus Moffat"],"until":"12:40"}],"items":[{"do":"alter","name":"Wool Jersey","description":"Dot's fishing jersey, the right cuff darned in orange."},{"do":"hand","name":"Wool Jersey","who":"Aunty Dot"},{"do":"wear","name":"Wool Jersey","by":"Aunty Dot"},{"do":"gift","name":"Boxwood Plane","who":"Fergus Moffat"}],"promises":[{"id":15,"status":"kept"}],"npcs":[{"name":"Sione Fifita","learns":"Alex knows about the bell, and it goes back on Monday."}],"npc_relationship":[{"source":"Fergus Moffat","target":"player","delta":{"intimacy":4,"trust":3},"add_groups":["friend"],"memory":"Gave him the Tern carpenter's plane."}]}[/GAME_DATA]
      <add_calendar_event date="02-10" name="Move the bell, 07:00" />
      <minor_summary>Alex darned and returned Dot's jersey, gave Fergus the plane, and texted Sione, who will bring the wheelbarrow on Monday at seven.</minor_summary>
  refused: 0
  expect:
    /inventions/places/Moffats' Yard/row/paths/wharf: 10
    /time: 2025-02-09T12:40
    /player/location: Moffats' Yard
    /player/inventory/Wool Jersey/count: null
    /player/inventory/Boxwood Plane/count: null
    /player/friends:
    - Wren Halloran
    - Fergus Moffat
    /player/equipment/top: null
    /npcs/Marama Tait/isAlive: false
    /npcs/Fergus Moffat/isAlive: true
    /npcs/Wren Halloran/isAlive: false
    /npcs/Noeline Sparks/isAlive: false
    /trackers/people/Aunty Dot/holds/Wool Jersey: 1
    /trackers/people/Fergus Moffat/holds/Boxwood Plane: 1
    /trackers/promises/15/status: kept
- say: Monday at seven we dig out the bell and barrow it down to school. I tip off Priya so she gets the live scoop, and make
    sure Wren is the one who rings it at nine. I spend my last coins on two cheese rolls, one for Sione, since I owe him half
    of one.
  replies:
    narrator:
    - |-
      The bell comes out of the sand at sunrise with a thin gold seam up its side. Wren reads your text to Priya before it goes, and nods. Sione takes the barrow down the headland in clear, windless light, talking the whole way; he has a month saved up. Four bolts go back into four holes.

      You get to the Tuck Shop as the hatch goes up. Two cheese rolls, $5.60. Sione eats his solemnly. “Now I owe you half,” he says, while you finish yours.

      At nine, sixty pupils are standing round the post. “It was me,” Wren tells them, and the microphone. “I broke it and I fixed it.” She pulls the rope. The note goes out across the bay, round and whole and dead in tune, and lasts so long that Toby takes off his tie. Far along the shore road, someone is waving a pillowcase out of a window.

      “Case… closed,” whispers Priya, bereft. Mr Okafor, wiping his eyes, leans against the wall of Room Four, and a sheet of roofing iron slides gently off into the hydrangeas. Priya's microphone turns toward it, slowly, like a flower.

      <social_msg from="player" to="Priya Naidu" time="07:10">Bell Post, nine o'clock. Bring the microphone.</social_msg>
      [GAME_DATA]{"steps":[{"at":"Home","do":"other","with":[],"until":"21:30"},{"at":"Home","do":"sleep","until":"02-10 06:35"},{"at":"Signal Hut","do":"other","with":["Wren Halloran","Sione Fifita"],"until":"07:30"},{"at":"Bell Post","do":"other","with":["Wren Halloran","Sione Fifita"],"until":"08:30"},{"at":"Tuck Shop","do":"hang_out","with":["Sione Fifita"],"minutes":15},{"at":"Bell Post","do":"other","with":["Wren Halloran","Sione Fifita","Priya Naidu","Marama Tait","Toby Lam","Mr Okafor"],"until":"09:10"}],"items":[{"do":"buy","name":"Cheese Roll","count":2,"total":5.6,"who":"Tuck Shop"},{"do":"gift","name":"Cheese Roll","who":"Sione Fifita"},{"do":"consume","name":"Cheese Roll","by":"Sione Fifita"},{"do":"consume","name":"Cheese Roll"}],"promises":[{"id":18,"status":"kept"},{"id":9,"status":"kept"}],"npcs":[{"name":"Priya Naidu","learns":"Wren broke and mended the bell."}],"facts":[{"ends":16},{"about":"Bell Post","fact":"The bell is back, mended and in tune; the whole school knows Wren broke and fixed it."}],"set":{"player.currentGoal":"Keep the roll at sixty and the roof on until 3 March"},"exp":{"base":30}}[/GAME_DATA]
      <minor_summary>Alex, Wren and Sione rehung the bell. Alex bought two cheese rolls, one for Sione. Wren confessed live on Priya's radio and rang it, in tune. A sheet of roofing fell off Room Four.</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-10T09:10
    /player/location: bell_post
    /player/money: 0.25
    /npcs/Marama Tait/isAlive: true
    /npcs/Fergus Moffat/isAlive: false
    /npcs/Priya Naidu/isAlive: true
    /npcs/Sione Fifita/isAlive: true
    /npcs/Wren Halloran/isAlive: true
    /npcs/Toby Lam/isAlive: true
    /npcs/Mr Okafor/isAlive: true
    /trackers/promises/9/status: kept
    /trackers/promises/18/status: kept
    /trackers/promises/2/what: null
    /trackers/promises/2/owed: null
    /trackers/promises/2/status: null
    /trackers/promises/3/what: null
    /trackers/promises/3/owed: null
    /trackers/promises/3/status: null
    /trackers/facts/19/text: The bell is back, mended and in tune; the whole school knows Wren broke and fixed it.
    /trackers/facts/16/text: null
    /npcs/Marama Tait/location: bell_post
    /npcs/Fergus Moffat/location: bell_post
    /npcs/Priya Naidu/location: bell_post
    /npcs/Sione Fifita/location: bell_post
    /npcs/Wren Halloran/location: bell_post
    /npcs/Anouk de Wit/location: bell_post
    /npcs/Toby Lam/location: bell_post
    /npcs/Mr Okafor/location: bell_post
    /npcs/Big Lenny/location: own_home
