# A model-written game, with model-labelled expectations.
# The books are the first answers as they came, but that turn 16 gains its two trout and turn 18 removes no walls.
# Both had allowed for a refusal. The game ends there, since the next turn only made up for one.
name: survival7en
world: survival
lang: en
seed: 537698626
setup:
  setting: ''
  name: ''
  background: ranger
  company: alone
  party: []
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: I cough up seawater, pocket the brass plate, and walk the tideline shouting for my sister Nell, picking up anything
    useful that has washed off the ferry.
  replies:
    narrator:
    - |-
      The sea comes out of you in three burning heaves. The plate is warm in your pocket as you start north along the weed line, and Nell's name goes out over the stones and brings back nothing but gulls.

      The ferry has been shedding all night. You drag one blue tarpaulin from under the kelp, and farther on find a coil of orange rope and a dented steel kettle with its lid still chained on. Two tins of peaches roll in the wash. You bundle it all in the tarpaulin.

      Near the end of the beach something answers, but it is a man's voice. He sits against a boulder in a steward's waistcoat, sixty or so, with one shoe, pressing his palm to a gash in his forearm. "Osric Bell, galley," he says through chattering teeth. "Tall girl, yellow coat? She was in number two raft. It went north round the point, right way up. That's all I saw."

      <ActionResult>
      time: 06:00→07:30
      new: person Osric Bell / the ferry's galley steward, washed ashore / role=steward / looks=grey stubble, waistcoat, one shoe / manner=dry, fussy / age=61
      new: person Nell / Sam's missing sister, last seen in raft two / role=sister / looks=tall, yellow coat / age=29
      new: tool Tarpaulin / a blue sheet off the ferry
      new: tool Kettle / dented steel, with a chained lid
      new: food Tinned Peaches / ferry stores
      injury: new Osric Bell forearm moderate bleeding
      </ActionResult>
      <minor_summary>Sam searched the tideline for Nell and salvaged a tarpaulin, rope, a kettle and two tins of peaches. Sam found the steward Osric Bell, cut on the forearm, who saw Nell's raft go north round the point, upright.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:30"}],"gain":[{"item":"Tarpaulin","count":1,"source":"tideline","who":"Sam"},{"item":"Rope","count":1,"source":"tideline","who":"Sam"},{"item":"Kettle","count":1,"source":"tideline","who":"Sam"},{"item":"Tinned
      Peaches","count":2,"source":"tideline","who":"Sam","food":"snack"}],"facts":[{"about":"Nell","fact":"Osric saw her raft,
      number two, go north round the point, upright."}]}'
  refused: 0
  expect:
    /攜帶物品/Tarpaulin/數量: 1
    /攜帶物品/Rope/數量: 1
    /攜帶物品/Kettle/數量: 1
    /攜帶物品/Tinned Peaches/數量: 2
- say: I rinse his arm with half a bottle of my water, tie my bandage on it and put my jacket on him. "That is a loan, I want
    it back tomorrow. Come with me, Osric." We each eat a biscuit.
  replies:
    narrator:
    - |-
      Half a bottle washes the grit out of the cut. Osric studies the horizon while you wind the bandage tight, and by the fourth turn the red stops coming through. Your jacket hangs off him like a sail, but once it is zipped his teeth slow down.

      "Tomorrow," he agrees. "Pressed, if I can find an iron." You each eat a biscuit, and he identifies the maker with some bitterness. The wind finds your wet shirt at once.

      He gets up by stages and turns out his pockets: one corkscrew and one brass lighter, which he blows through and stows again. "I'll come. I can't walk fast, but I can cook anything that holds still."

      <ActionResult>
      time: 07:30→08:00
      </ActionResult>
      <minor_summary>Sam washed and bandaged Osric's arm and lent him the jacket until tomorrow. Each ate a biscuit. Osric, who has a corkscrew and a lighter, joined Sam.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Osric Bell","age":61,"about":"galley steward","has":{"Corkscrew":1,"Lighter":1}}],"treated":[{"how":"clean","who":"Osric
      Bell","by":"Sam","part":"forearm","item":"Fresh Water","count":0.5},{"how":"bandage","who":"Osric Bell","by":"Sam","part":"forearm","item":"Bandage","count":1}],"transfer":[{"item":"Jacket","count":1,"from":"Sam","to":"Osric
      Bell"}],"did":[{"what":"wore","thing":"Jacket","who":["Osric Bell"]}],"ate":[{"item":"Ship''s Biscuit","count":2,"who":["Sam","Osric
      Bell"]}],"promises":[{"what":"Return the jacket","by":"Osric Bell","to":"Sam","due":"day 2"}]}'
  refused: 0
  expect:
    /攜帶物品/Ship's Biscuit/數量: 1
    /攜帶物品/Bandage/數量: null
    /同伴/Osric Bell/攜帶物品/Corkscrew/數量: 1
    /同伴/Osric Bell/攜帶物品/Lighter/數量: 1
    /trackers/promises/2/owed: null
    /trackers/promises/2/status: open
- say: We walk to the stream. I drink, refill the bottle, rig the tarp between two trees with the rope, and gather a good
    pile of wood while Osric lights a fire. This is camp.
  replies:
    narrator:
    - |-
      It is an hour at Osric's hop and shuffle. The stream runs clear over brown stones, so cold that it hurts your teeth; you both drink, and you top up the half-empty bottle.

      Two alders stand on a dry shelf above the bank. You stretch the rope between them, throw the tarpaulin over and peg its corners with twigs. Then you haul deadfall until there are ten good lengths stacked beside it.

      Osric rings a hollow with three stones, takes three of the lengths, and gets a flame on the ninth strike. Your shirt steams itself dry. "Forty years at sea," he says, holding his bare foot to the heat, "and this is the first cabin I've had with a view."

      <ActionResult>
      time: 08:00→11:30
      place: Stream
      new: structure Tarp Shelter / a tarpaulin over a rope between two alders / gives=roof
      </ActionResult>
      <minor_summary>Sam and Osric made camp at the Stream, drank and refilled the bottle. Sam rigged a tarp shelter and gathered wood; Osric lit a fire.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"09:00","at":"Stream"},{"do":"work","until":"11:30"}],"gain":[{"item":"Fresh Water","count":0.5,"source":"stream","who":"Sam"},{"item":"Wood","count":10,"source":"deadfall","who":"camp"},{"item":"Stone","count":3,"source":"stream","who":"Osric
      Bell"}],"built":[{"name":"Tarp Shelter","uses":{"Tarpaulin":1,"Rope":1},"who":"Sam"},{"name":"Campfire","uses":{"Wood":3,"Stone":3},"who":"Osric
      Bell"}],"did":[{"what":"drank","who":["Sam","Osric Bell"]},{"what":"camped","at":"Stream"},{"what":"dried","who":["Sam"]}],"companion":[{"name":"Osric
      Bell","thought":"A roof and a fire before noon. I could have been found by worse."}]}'
  refused: 0
  expect:
    /攜帶物品/Tarpaulin/數量: null
    /攜帶物品/Rope/數量: null
    /環境/當前位置: Stream
    /營地/Stream Camp/Materials/Wood/數量: 7
    /捷徑或大型裝置/Tarp Shelter/位置: Stream
    /捷徑或大型裝置/Campfire/位置: Stream
- say: I leave Osric the kettle and a tin of peaches for his lunch and ask him to plait himself a sandal. I go alone to the
    tide pools and spend the afternoon digging clams and grabbing crabs.
  replies:
    narrator:
    - |-
      Osric accepts the kettle and the tin like a man signing for them. When you look back he is already eating peaches off the corkscrew and eyeing the rushes.

      It is two hours to the pools, and the tide is well out. You dig wherever the sand spits, and get eight clams. The crabs are harder. You take three from under a ledge, and the third lays your left thumb open before you can get it into your shirt tail; it stings, but soon stops bleeding.

      As you straighten up you see a strip of yellow oilskin, knotted to a stick wedged in the rocks. Beneath it someone has laid pebbles in an arrow. It points inland and uphill, to where a thin mast stands against the sky.

      <ActionResult>
      time: 11:30→16:30
      place: Tide Pools
      injury: new Sam left thumb light
      find: Nell's marker
      </ActionResult>
      <minor_summary>Sam left Osric at camp with the kettle and peaches, gathered eight clams and three crabs at the Tide Pools, cut a thumb, and found a yellow oilskin marker pointing to a mast inland.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"13:30","at":"Tide Pools","who":["Sam"]},{"do":"work","until":"16:30","at":"Tide Pools","who":["Sam"]},{"do":"idle","until":"16:30","at":"Stream","who":["Osric
      Bell"]}],"transfer":[{"item":"Kettle","count":1,"from":"Sam","to":"Osric Bell"},{"item":"Tinned Peaches","count":1,"from":"Sam","to":"Osric
      Bell"}],"ate":[{"item":"Tinned Peaches","count":1,"who":["Osric Bell"]}],"gain":[{"item":"Clams","count":8,"source":"dug","who":"Sam"},{"item":"Crab","count":3,"source":"caught","who":"Sam"}],"facts":[{"about":"Tide
      Pools","fact":"A yellow oilskin marker and pebble arrow point inland to a mast."}]}'
  refused: 0
  expect:
    /攜帶物品/Tinned Peaches/數量: 1
    /攜帶物品/Clams/數量: 8
    /攜帶物品/Crab/數量: 3
    /攜帶物品/Kettle/數量: null
    /環境/當前位置: Tide Pools
    /同伴/Osric Bell/攜帶物品/Kettle/數量: 1
- say: I untie the yellow strip and knot it round my wrist, duck behind a rock to relieve myself, and hike back. Osric can
    make chowder from four clams, a crab and my last biscuit. We eat, I tell him about the arrow, and we sleep till dawn.
  replies:
    narrator:
    - |-
      The knot is a bowline, tied left-handed. You fasten the strip round your wrist, take a minute behind a rock, and walk back with the crabs clicking against your stomach.

      Osric is wearing a sandal of plaited rushes and wishes it noticed. He feeds two lengths of wood to the fire, dips the kettle, and turns four clams, a crab and the crumbled biscuit into two helpings of chowder. You eat them both between you out of shells, and drink from the stream afterward.

      "The old weather station," he says of the mast. "Shut these ten years. Though the mate swore he saw a lamp there at Christmas." He is asleep before he can be asked more. You lie under the ticking tarpaulin until the birds start, and wake to cloud.

      <ActionResult>
      time: 16:30→Day 2 06:00
      place: Stream
      environment: weather=Cloudy
      new: clothing Yellow Strip / oilskin from Nell's coat
      new: clothing Rush Sandal / plaited by Osric
      </ActionResult>
      <minor_summary>Sam wore Nell's strip back to camp. Osric, in a new sandal, cooked chowder and said a lamp was once seen at the shut weather station. They slept until dawn.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"18:30","at":"Stream","who":["Sam"]},{"do":"idle","until":"21:00"},{"do":"sleep","until":"06:00"}],"gain":[{"item":"Yellow
      Strip","count":1,"source":"marker","who":"Sam"}],"crafted":[{"item":"Rush Sandal","count":1,"who":"Osric Bell","to":"Osric
      Bell"},{"item":"Chowder","count":2,"uses":{"Clams":4,"Crab":1,"Ship''s Biscuit":1},"who":"Osric Bell","to":"camp","food":"meal"}],"lose":[{"item":"Wood","count":2,"who":"camp"}],"ate":[{"item":"Chowder","count":2,"who":["Sam","Osric
      Bell"]}],"did":[{"what":"wore","thing":"Yellow Strip","who":["Sam"]},{"what":"wore","thing":"Rush Sandal","who":["Osric
      Bell"]},{"what":"toilet","who":["Sam"]},{"what":"drank","who":["Sam","Osric Bell"],"at":"Stream"}]}'
    author:
    - '{"quests":[{"kind":"Side","name":"Better Than Hands","description":"The stream has what a tool needs.","requirements":[{"text":"Gather
      stone","target":3,"deed":"gather","thing":"Stone"},{"text":"Make a stone axe","target":1,"deed":"craft","thing":"Stone
      Axe"}],"advanced":[{"text":"Build a fish trap","target":1,"deed":"build","thing":"Fish Trap"}]},{"kind":"Daily","name":"A
      Handful","description":"Pick something sweet.","requirements":[{"text":"Gather berries","target":3,"deed":"gather","thing":"Berries"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Sailmaker''s
      Canvas","description":"A stiff, waxed length.","gives":[]},{"slot":"Tools","name":"Heron Hatchet","description":"Light
      and very sharp.","gives":["Building+8","Crafting+5"]},{"slot":"Curio","name":"Pilot''s Whistle","description":"Carries
      a mile upwind.","gives":["Perception+6","Hunting+6"]},{"slot":"Medicine","name":"Willow Drops","description":"Bitter
      and quick.","gives":["medicine","pain-20"]},{"slot":"Technician","name":"Dara Voss","description":"A submarine film''s
      engineer.","age":38,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Lin Qiao","description":"Has outlived
      three apocalypses.","age":31,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Baucis","description":"Once
      fed the gods on cabbage.","age":70,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Haru Minase","description":"A
      cheerful harbour postman.","age":27,"skills":["Fishing","Medicine"]}]}'
  refused: 0
  expect:
    /攜帶物品/Clams/數量: 4
    /攜帶物品/Crab/數量: 2
    /攜帶物品/Ship's Biscuit/數量: null
    /環境/當前位置: Stream
    /營地/Stream Camp/Materials/Wood/數量: 5
- say: I ask for my jacket back. We roast the two crabs for breakfast, pick berries, and I weave a fish trap and set it in
    the stream baited with one clam. Then we both climb to the weather station.
  replies:
    narrator:
    - |-
      Osric hands the jacket over folded, and you put it on. You eat a roast crab each. While he picks six handfuls of berries into your bag, you strip eight bundles of fibre and weave them round three split lengths of wood, then sink the trap below the bank with one clam inside.

      The climb takes three hours. The station is a concrete box under a guyed mast, with beans growing in a bathtub by the door. A broad, white-haired woman in a boiler suit stands in front of them holding a spade.

      "Maud Tarrant. I live here, and it isn't a hotel." Then she sees your wrist. "She's inside, with a broken ankle and a fever. I carried her the last mile." From behind the door a hoarse voice says, "Sam?"

      <ActionResult>
      time: 06:00→13:00
      place: Weather Station
      new: person Maud Tarrant / the former observer, who never left the Weather Station / role=hermit / looks=broad, white-haired, boiler suit / manner=blunt, bargains hard / age=66
      injury: new Nell right ankle severe
      </ActionResult>
      <minor_summary>Osric returned the jacket. They ate crab, picked berries, set a fish trap and climbed to the station, where the hermit Maud Tarrant shelters Nell, feverish with a broken ankle.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"10:00","at":"Stream"},{"do":"travel","until":"13:00","at":"Weather Station"}],"met":[{"name":"Maud
      Tarrant","at":"Weather Station","has":{"Spade":1}}],"transfer":[{"item":"Jacket","count":1,"from":"Osric Bell","to":"Sam"}],"did":[{"what":"wore","thing":"Jacket","who":["Sam"]}],"crafted":[{"item":"Roast
      Crab","count":2,"uses":{"Crab":2},"to":"Sam","food":"meal"}],"ate":[{"item":"Roast Crab","count":2,"who":["Sam","Osric
      Bell"]}],"gain":[{"item":"Berries","count":6,"source":"picked at Stream","who":"Sam"},{"item":"Plant Fibre","count":8,"source":"Stream","who":"Sam"}],"built":[{"name":"Fish
      Trap","uses":{"Wood":3,"Plant Fibre":8,"Clams":1},"at":"Stream","who":"Sam"}],"hurt":[{"part":"fever","severity":"Moderate","who":"Nell"}],"promises":[{"id":2,"status":"kept"}],"facts":[{"ends":1}]}'
  refused: 0
  expect:
    /攜帶物品/Clams/數量: 3
    /攜帶物品/Berries/數量: 6
    /攜帶物品/Crab/數量: null
    /環境/當前位置: Weather Station
    /營地/Stream Camp/Materials/Wood/數量: 2
    /捷徑或大型裝置/Fish Trap/位置: Stream
    /trackers/promises/2/status: kept
- say: I push past and hug Nell, put the peaches in her hands and hold a bottle for her to drink. Then I get out the brass
    plate and buy the Willow Drops for her fever, if I have the points.
  replies:
    narrator:
    - |-
      Nell is on a cot under the instrument rack, and hot as a loaf through the torn yellow coat. She hangs on to your neck. "You took your time," she says into it. She drinks one whole bottle, and keeps the tin of peaches unopened on her chest with both hands round it.

      You press the words on the plate. There is a click, and a brown vial of Willow Drops is standing on the blanket. Nell swallows all of it and makes a terrible face. Within half an hour there is sweat on her forehead and her eyes follow you properly.

      Maud has watched from the doorway. "Mine stopped talking six years ago," she says, nodding at a green square of brass nailed over the stove. "Your sister's had two days of my beans. We'll need to discuss that."

      <ActionResult>
      time: 13:00→13:45
      bought: Willow Drops 58
      </ActionResult>
      <minor_summary>Sam reunited with Nell, gave her water and the peaches, and bought Willow Drops, which eased her fever. Maud has a dead plate of her own and wants payment for Nell's keep.</minor_summary>
    bookkeeper:
    - '{"transfer":[{"item":"Tinned Peaches","count":1,"from":"Sam","to":"Nell"}],"ate":[{"item":"Fresh Water","count":1,"who":["Nell"]}],"treated":[{"how":"medicine","who":"Nell","by":"Sam","part":"fever","item":"Willow
      Drops","count":1}],"facts":[{"about":"Maud Tarrant","fact":"Has a brass plate of her own, silent for six years."}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/數量: 1
    /攜帶物品/Tinned Peaches/數量: null
- say: 'I haggle with Maud: six fish by day 5 for keeping Nell and feeding us tonight, and I want to borrow her axe. She can
    have the spoiled clams for her bean bed. Then I splint the ankle with a plank and strips cut from my shirt.'
  replies:
    narrator:
    - |-
      "Eight," says Maud. "By day five, gutted. And the axe comes back with them, sharp." She passes it over, and digs your three stinking clams into the bathtub with real pleasure.

      You prise one plank from the fallen instrument shed, split it, and cut the bottom third off your shirt. Osric holds Nell's shoulders. She calls you something from when you were both small, and then the ankle lies straight and bound between the boards.

      At dusk Maud ladles out four bowls of bean stew, one each, with a mug of rainwater apiece. Osric tastes his and asks whether she has ever heard of salt. She asks whether he has ever heard of outside.

      <ActionResult>
      time: 13:45→19:30
      new: tool Maud's Axe / a felling axe with a taped handle / gives=Building+4
      </ActionResult>
      <minor_summary>Sam owes Maud eight fish and her axe back by day 5. The clams went on her beans. Sam splinted Nell's ankle, and all four ate bean stew.</minor_summary>
    bookkeeper:
    - '{"gain":[{"item":"Maud''s Axe","count":1,"source":"lent by Maud","who":"Sam"},{"item":"Plank","count":1,"source":"shed","who":"Sam"},{"item":"Bean
      Stew","count":4,"source":"Maud","who":"Sam","food":"meal"}],"lose":[{"item":"Clams","count":3,"who":"Sam"}],"treated":[{"how":"bandage","who":"Nell","by":"Sam","part":"right
      ankle","item":"Plank","count":1}],"ate":[{"item":"Bean Stew","count":4,"who":["Sam","Osric Bell","Nell","Maud Tarrant"]}],"did":[{"what":"drank","who":["Sam","Osric
      Bell"]}],"promises":[{"what":"Gutted fish","by":"Sam","to":"Maud Tarrant","owed":8,"due":"day 5"},{"what":"Return the
      axe, sharp","by":"Sam","to":"Maud Tarrant","due":"day 5"}]}'
  refused: 0
  expect:
    /攜帶物品/Maud's Axe/數量: 1
    /攜帶物品/Clams/數量: null
    /trackers/promises/5/owed: 8.0
    /trackers/promises/5/status: open
    /trackers/promises/6/owed: null
    /trackers/promises/6/status: open
- say: I spread my jacket over Nell and tell her to keep it. We sleep on the floor. In the morning I leave Osric to nurse
    her, with half my berries, eat the rest on the way down to camp alone, check the trap and try spearing fish with a sharpened
    stick.
  replies:
    narrator:
    - |-
      Nell works her arms into the jacket without waking properly. The floor is cold, but you sleep. At six Osric takes three handfuls of berries and his new duties with equal gravity, and you eat the other three on the path.

      At camp you drink deep and haul up the trap. Three trout are thrashing in it. You string them, sink the trap again, and whittle one length from the woodpile into a spear. Then you wade in at the tail of the pool, where long shadows hang over the gravel.

      <check who="Sam" attribute="Agility" skill="Fishing" difficulty="70" />
    - |-
      The fish are never where they look. For two hours you stab gravel, and on the last lunge a stone rolls under you. The spear snaps in half, your right knee cracks against a rock, and the pool closes over your head.

      You crawl out soaked, with the knee already swelling. The halves of the spear sail off toward the sea. On the bank, a thin ship's cat with a singed ear is sitting very close to your three trout.

      <ActionResult>
      time: 19:30→Day 3 12:00
      place: Stream
      injury: new Sam right knee light
      </ActionResult>
      <minor_summary>Sam gave Nell the jacket, left Osric nursing her and went to camp. The trap gave three trout. Spearing failed: Sam lost the spear, bruised a knee and was soaked. A ship's cat appeared.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"sleep","until":"06:00","at":"Weather Station"},{"do":"travel","until":"09:00","at":"Stream","who":["Sam"]},{"do":"work","until":"12:00","at":"Stream","who":["Sam"]},{"do":"idle","until":"12:00","at":"Weather
      Station","who":["Osric Bell"]}],"transfer":[{"item":"Jacket","count":1,"from":"Sam","to":"Nell"},{"item":"Berries","count":3,"from":"Sam","to":"Osric
      Bell"}],"ate":[{"item":"Berries","count":3,"who":["Sam"]}],"gain":[{"item":"Fish","count":3,"source":"Fish Trap","who":"Sam"}],"lose":[{"item":"Wood","count":1,"who":"camp"}],"did":[{"what":"wore","thing":"Jacket","who":["Nell"]},{"what":"drank","who":["Sam"],"at":"Stream"},{"what":"got_wet","who":["Sam"]}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Behind the Ears","description":"Get properly clean.","requirements":[{"text":"Wash","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Pine
      Pitch","description":"Seals anything.","gives":[]},{"slot":"Tools","name":"Kingfisher Line","description":"A handline
      with a bright hook.","gives":["Fishing+9"]},{"slot":"Curio","name":"Ember Bead","description":"Never quite cools.","gives":["warmth+4","Crafting+6"]},{"slot":"Technician","name":"Mo
      Yun","description":"A reborn artificer.","age":34,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Atalanta","description":"A
      swift huntress.","age":28,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Chiyo Arai","description":"An unflappable
      innkeeper.","age":45,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Izaak Walton","description":"A talkative
      angler.","age":60,"skills":["Fishing","Cooking"]},{"slot":"Medicine","name":"Comfrey Wrap","description":"A cool green
      dressing.","gives":["dressing","pain-10"]}]}'
  refused: 0
  expect:
    /攜帶物品/Fish/數量: 3
    /攜帶物品/Berries/數量: null
    /環境/當前位置: Stream
    /同伴/Osric Bell/攜帶物品/Berries/數量: 3
    /營地/Stream Camp/Materials/Wood/數量: 1
- say: Since I am wet anyway I scrub myself properly. I coax the fire back, dry off, grill one trout and share it with the
    cat, who is now called Purser. I hang the other two in the smoke.
  replies:
    narrator:
    - |-
      You scour yourself with sand until your skin sings. The lighter is three hours away in Osric's pocket, but deep in the ash an alder root is still red, and with dry moss and the last length of wood you breathe it into flame. Your clothes dry stiff.

      One trout grills on a flat stone. The cat takes her half from your fingers, growling as she chews, while you eat yours. The other two you gut and hang from a green stick in the smoke.

      Purser considers them, considers you, and settles against your bad knee like a hot brick.

      <ActionResult>
      time: 12:00→14:30
      new: animal Ship's Cat / a thin tabby with a singed ear
      </ActionResult>
      <minor_summary>Sam washed, revived the fire, shared a trout with the cat, now named Purser, and hung two trout to smoke.</minor_summary>
    bookkeeper:
    - '{"did":[{"what":"washed","who":["Sam"]},{"what":"dried","who":["Sam"]},{"what":"tamed","thing":"Ship''s Cat","called":"Purser"}],"changed":[{"thing":"Campfire","condition":100,"uses":{"Wood":1}}],"crafted":[{"item":"Grilled
      Fish","count":1,"uses":{"Fish":1},"to":"Sam"}],"ate":[{"item":"Grilled Fish","count":1,"who":["Sam","Purser"]}],"transfer":[{"item":"Fish","count":2,"from":"Sam","to":"camp"}]}'
  refused: 0
  expect:
    /攜帶物品/Fish/數量: null
    /營地/Stream Camp/Materials/Wood/數量: null
    /營地/Stream Camp/Food/Fish/數量: 2
- say: I spend the rest of today and all of tomorrow felling trees with the axe and laying the first walls of a log cabin,
    checking the trap morning and evening, living on berries and as little fish as I can. I sleep both nights under the tarp.
  replies:
    narrator:
    - |-
      The axe is better than you are. By the second evening you have cut twenty-four logs; eighteen are notched into four waist-high walls and chinked with four lumps of clay from the bank, two have gone on the fire, and four lie stacked. Your right palm is one burst blister, and the edge has a nick in it from a buried stone.

      The trap gives six trout in all. You grill two, one each evening, with the heads going to Purser, and eat eight handfuls of berries as you pick them, drinking at the stream whenever you pass. The other four join the first pair over the fire.

      You sleep both nights like a dropped log. On the fifth morning there are six smoked trout on the stick, and six is not eight.

      <ActionResult>
      time: 14:30→Day 5 06:30
      project: new:Log Cabin; advance:Log Cabin 0%→45%
      injury: new Sam right palm light
      </ActionResult>
      <minor_summary>Sam raised the cabin walls to waist height, blistering a palm and nicking Maud's axe. By day 5 Sam had only six smoked trout of the eight owed.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"19:30"},{"do":"idle","until":"21:00"},{"do":"sleep","until":"06:00"},{"do":"work","until":"18:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:30"}],"gain":[{"item":"Wood","count":24,"source":"felled","who":"camp"},{"item":"Clay","count":4,"source":"bank","who":"Sam"},{"item":"Fish","count":6,"source":"Fish
      Trap","who":"camp"},{"item":"Berries","count":8,"source":"picked","who":"Sam"}],"built":[{"name":"Log Cabin","uses":{"Wood":18,"Clay":4},"percent":45,"who":"Sam"}],"lose":[{"item":"Wood","count":2,"who":"camp"}],"crafted":[{"item":"Grilled
      Fish","count":2,"uses":{"Fish":2},"to":"Sam"},{"item":"Smoked Fish","count":6,"uses":{"Fish":6},"to":"camp"}],"ate":[{"item":"Grilled
      Fish","count":2,"who":["Sam"]},{"item":"Berries","count":8,"who":["Sam"]}],"did":[{"what":"drank","who":["Sam"]},{"what":"tended","thing":"Purser"}],"changed":[{"thing":"Maud''s
      Axe","condition":70,"about":"nicked edge"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"At Table","description":"Eat something sitting down.","requirements":[{"text":"Eat
      a meal","target":1,"deed":"eat","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Copper Nails","description":"A
      paper twist of them.","gives":[]},{"slot":"Tools","name":"Beaver Saw","description":"Rips logs into boards.","gives":["Building+9"]},{"slot":"Curio","name":"Storm
      Glass","description":"Clouds before rain.","gives":["Perception+8"]},{"slot":"Technician","name":"Rika Tetsu","description":"An
      airship mechanic.","age":26,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Alexander Selkirk","description":"Has
      done this before.","age":33,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Mr Pell","description":"A masked
      hero''s butler.","age":58,"skills":["Cooking","Medicine"]},{"slot":"Friend","name":"June Avery","description":"A road-movie
      waitress.","age":35,"skills":["Cooking","Fishing"]},{"slot":"Medicine","name":"Honey Iodine","description":"Stings,
      then soothes.","gives":["clean","medicine","pain-10"]}]}'
  refused: 0
  expect:
    /同伴/Osric Bell/攜帶物品/Berries/數量: 3
    /營地/Stream Camp/Materials/Wood/數量: 4
    /營地/Stream Camp/Food/Smoked Fish/數量: 6
    /營地/Stream Camp/Food/Fish/數量: null
    /項目/Log Cabin/進度: 45
- say: I pack the six smoked fish, hone the axe on a stream stone as best I can, and climb to the station with Purser. I hand
    Maud the lot and swear blind that I said six all along.
  replies:
    narrator:
    - |-
      Half an hour with a wet stone brings the edge up bright, though the ghost of the nick remains. Purser follows you up the hill at a distance that commits her to nothing.

      Maud takes the axe, thumbs it and grunts. She counts the six fish onto her table. "You said six. I said eight, and you took the axe." She turns the station log round to show you, in ink.

      "It was eight, Sam," Osric says from the corner, unshaven and hollow-cheeked. "And she's had me on half a cup of beans a day against the balance. I won't perjure myself on that." He is really angry. "Two owing," says Maud, "and one for the lie. Three, by day eight."

      <ActionResult>
      time: 06:30→10:15
      place: Weather Station
      dynamics: morale=48 / conflict=Osric resents being left hungry and asked to back a lie
      </ActionResult>
      <minor_summary>Sam returned the axe and paid six fish, lying about the bargain. Osric, underfed and angry, contradicted Sam. Maud now wants three more by day 8.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:00","at":"Stream","who":["Sam"]},{"do":"travel","until":"10:00","at":"Weather Station","who":["Sam","Purser"]},{"do":"idle","until":"10:15"}],"changed":[{"thing":"Maud''s
      Axe","condition":90,"about":"honed, faint nick"}],"transfer":[{"item":"Smoked Fish","count":6,"from":"camp","to":"Maud
      Tarrant"},{"item":"Maud''s Axe","count":1,"from":"Sam","to":"Maud Tarrant"}],"promises":[{"id":6,"status":"kept"},{"id":5,"paid":6,"owed":3,"due":"day
      8"}],"companion":[{"name":"Osric Bell","talked":"quarrel"}]}'
  refused: 0
  expect:
    /攜帶物品/Maud's Axe/數量: null
    /環境/當前位置: Weather Station
    /營地/Stream Camp/Food/Smoked Fish/數量: null
    /trackers/promises/5/owed: 3.0
    /trackers/promises/6/status: kept
- say: I apologise to them both. I offer Maud my knife as a pledge until the fish are paid, if she feeds and waters Osric
    and me properly today. Then I show her my hand, which is throbbing, and try to buy the Honey Iodine and the Beaver Saw
    from the plate.
  replies:
    narrator:
    - |-
      Osric hears you out and says that it is noted, which from him is an embrace. Maud puts your knife on the shelf. She sets out two bowls of bean stew and two of the smoked trout, one of each apiece, and you both drink from the rain butt until you slosh.

      The plate will have none of it: fifty-three for the iodine, sixty-five for the saw, and you have forty-nine. Maud snorts, turns your hand to the window and stops snorting. She scrubs palm and knee with boiled water and yellow soap, and binds the palm in a clean rag of her own.

      "That's free," she says. "I'm not digging a hole your size." From the cot, Nell suggests that you lie down before you fall down.

      <ActionResult>
      time: 10:15→12:00
      dynamics: morale=58 / conflict=none
      </ActionResult>
      <minor_summary>Sam apologised and pledged the knife until the fish are paid. Maud fed Sam and Osric. Sam could afford nothing from the plate; Maud cleaned both wounds and bound the palm.</minor_summary>
    bookkeeper:
    - '{"transfer":[{"item":"Knife","count":1,"from":"Sam","to":"Maud Tarrant"},{"item":"Smoked Fish","count":2,"from":"Maud
      Tarrant","to":"Sam"}],"gain":[{"item":"Bean Stew","count":2,"source":"Maud","who":"Sam"}],"ate":[{"item":"Bean Stew","count":2,"who":["Sam","Osric
      Bell"]},{"item":"Smoked Fish","count":2,"who":["Sam","Osric Bell"]}],"did":[{"what":"drank","who":["Sam","Osric Bell"]}],"treated":[{"how":"clean","who":"Sam","by":"Maud
      Tarrant","part":"right palm"},{"how":"clean","who":"Sam","by":"Maud Tarrant","part":"right knee"},{"how":"bandage","who":"Sam","by":"Maud
      Tarrant","part":"right palm"}],"promises":[{"what":"Return the pledged knife when the fish are paid","by":"Maud Tarrant","to":"Sam"}],"companion":[{"name":"Osric
      Bell","talked":"closer","thought":"Gave up the only knife to get me a dinner. A poor liar, but a decent sort."}]}'
  refused: 0
  expect:
    /trackers/promises/7/owed: null
    /trackers/promises/7/status: open
- say: I send Osric down to camp with the cat and my water bottle to tend the trap and plait rope, and bring back fish tomorrow
    evening. I stay in bed here till then, sweating it out and having Nell teach me Morse code.
  replies:
    narrator:
    - |-
      Osric goes off with your bottle in his waistcoat and Purser at his heel. You shake and sweat through the night on a heap of sacks. Maud keeps a mug of water by you and, without mentioning money, brings two bowls of stew, one that evening and one the next noon.

      Nell taps the alphabet on the cot frame until you can send your own name. When the fever breaks in the afternoon she opens the peaches, and you eat them together. "There's a transmitter under that dust sheet," she whispers. "Maud took a valve out of it. She keeps it in her pocket."

      At six Osric is back, scrubbed pink, with the cat, four coils of new rope and five trout. He had two more for his own meals, he says, and drank the stream half dry; your bottle is still full.

      <ActionResult>
      time: 12:00→Day 6 18:00
      new: skill Morse Code / signalling, learned from Nell
      quest: dilemma: Maud has secretly disabled the transmitter
      </ActionResult>
      <minor_summary>Sam's fever broke while Nell taught Morse and revealed that Maud hides the transmitter's valve. Osric returned with four ropes and five trout.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:00","who":["Sam"]},{"do":"sleep","until":"07:00","who":["Sam"]},{"do":"rest","until":"Day
      6 18:00","who":["Sam"]},{"do":"travel","until":"15:00","at":"Stream","who":["Osric Bell","Purser"]},{"do":"work","until":"21:00","who":["Osric
      Bell"]},{"do":"sleep","until":"07:00","who":["Osric Bell"]},{"do":"work","until":"15:00","who":["Osric Bell"]},{"do":"travel","until":"18:00","at":"Weather
      Station","who":["Osric Bell","Purser"]}],"transfer":[{"item":"Fresh Water","count":1,"from":"Sam","to":"Osric Bell"}],"gain":[{"item":"Bean
      Stew","count":2,"source":"Maud","who":"Sam"},{"item":"Fish","count":7,"source":"Fish Trap","who":"Osric Bell"}],"crafted":[{"item":"Rope","count":4,"who":"Osric
      Bell","to":"Osric Bell"}],"ate":[{"item":"Bean Stew","count":2,"who":["Sam"]},{"item":"Tinned Peaches","count":1,"who":["Nell","Sam"]},{"item":"Fish","count":2,"who":["Osric
      Bell"]}],"did":[{"what":"drank","who":["Sam"]},{"what":"drank","who":["Osric Bell"],"at":"Stream"},{"what":"washed","who":["Osric
      Bell"]}],"patch":[{"op":"remove","path":"/status/illness"}],"facts":[{"about":"Maud Tarrant","fact":"Nell says she secretly
      took a valve out of the station''s transmitter."}]}'
    author:
    - '{"quests":[{"kind":"Dilemma","name":"The Missing Valve","description":"Maud has silenced the only way to call for help.","requirements":[{"text":"Have
      it out with Maud about the valve","target":1,"deed":"other","thing":""}],"advanced":[{"text":"Send a signal with her
      consent","target":1,"deed":"other","thing":""}],"scene":"Osric admits that nobody is waiting for him ashore, and begins
      to wonder about staying."},{"kind":"Side","name":"Steam in the North-East","description":"Something up there is warm.","requirements":[{"text":"Visit
      the Hot Spring","target":1,"deed":"visit","thing":"Hot Spring"}],"advanced":[{"text":"Gather salt","target":2,"deed":"gather","thing":"Salt"}],"gift":{"name":"Spring
      Sulphur","description":"Yellow crust that takes a spark.","gives":[]},"scene":"Osric, warm at last, sings for the first
      time since the wreck."},{"kind":"Daily","name":"Handiwork","description":"Make one thing.","requirements":[{"text":"Make
      anything","target":1,"deed":"craft","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Cedar Shingles","description":"A
      fragrant bundle.","gives":[]},{"slot":"Tools","name":"Otter Adze","description":"Smooths a beam.","gives":["Building+7","Crafting+6"]},{"slot":"Curio","name":"Listening
      Shell","description":"Hears far engines.","gives":["Perception+9"]},{"slot":"Technician","name":"Hertha Ayrton","description":"An
      electrical engineer.","age":45,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Jack Tundra","description":"A
      square-jawed tracker.","age":39,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Babette","description":"Spends
      everything on one dinner.","age":48,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Su Wan","description":"A
      retired villainess.","age":29,"skills":["Medicine","Farming"]},{"slot":"Medicine","name":"Moss Pad","description":"Soft
      and clean.","gives":["dressing","pain-5"]}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/數量: null
    /同伴/Osric Bell/攜帶物品/Fish/數量: 5
    /同伴/Osric Bell/攜帶物品/Fresh Water/數量: 1
    /同伴/Osric Bell/攜帶物品/Rope/數量: 4
- say: I pay Maud her three fish and take my knife back. Osric fries the other two for the four of us. Over supper I ask her
    gently about the valve, and promise that if a ship comes I will never tell anyone she is here.
  replies:
    narrator:
    - |-
      Three trout go from Osric's string to Maud's table. She rules a line through the log and hands over your knife, which you put back on your belt. The other two, fried on her stove, make a small supper for four, with rainwater all round.

      At the word valve she stops chewing. "They came to fetch me once," she says. "My Tom's buried behind the mast. I hid in the cave until they went." She listens to your promise with her eyes on the plate.

      Then she takes a glass valve out of her breast pocket, wrapped in a sock, and puts it in your hand. "The aerial's down and the crank wants two people. And they pick you up from the beach, not here."

      <ActionResult>
      time: 18:00→20:00
      new: material Radio Valve / the missing part of the transmitter
      </ActionResult>
      <minor_summary>Sam paid Maud and recovered the knife. Maud explained she stays by Tom's grave, and gave Sam the valve for a promise never to reveal her.</minor_summary>
    bookkeeper:
    - '{"transfer":[{"item":"Fish","count":3,"from":"Osric Bell","to":"Maud Tarrant"},{"item":"Knife","count":1,"from":"Maud
      Tarrant","to":"Sam"}],"gain":[{"item":"Radio Valve","count":1,"source":"Maud","who":"Sam"}],"crafted":[{"item":"Fried
      Fish","count":2,"uses":{"Fish":2},"who":"Osric Bell","to":"Osric Bell","food":"meal"}],"ate":[{"item":"Fried Fish","count":2,"who":["Sam","Osric
      Bell","Nell","Maud Tarrant"]}],"did":[{"what":"wore","thing":"Knife","who":["Sam"]},{"what":"drank","who":["Sam","Osric
      Bell"]}],"progress":[{"quest":"Dilemma","goal":"Have it out with Maud about the valve","amount":1}],"promises":[{"id":5,"paid":3,"status":"kept"},{"id":7,"status":"kept"},{"what":"Never
      tell anyone Maud is here, and be picked up from the beach","by":"Sam","to":"Maud Tarrant"}],"facts":[{"ends":8},{"about":"Maud
      Tarrant","fact":"Stays because her Tom is buried behind the mast."}],"companion":[{"name":"Osric Bell","thought":"Ten
      years beside a grave. No wonder she forgot about salt."}]}'
  refused: 0
  expect:
    /攜帶物品/Radio Valve/數量: 1
    /同伴/Osric Bell/攜帶物品/Fish/數量: null
    /trackers/promises/5/owed: 0.0
    /trackers/promises/5/status: kept
    /trackers/promises/7/status: kept
    /trackers/promises/9/owed: null
    /trackers/promises/9/status: open
- say: After a night of sleep I salvage wire and planks from the shed, make Nell a crutch, and string a new aerial up the
    mast, using one of the ropes as a safety line. I fit the valve, and with Osric cranking I send SOS.
  replies:
    narrator:
    - |-
      In the morning Osric finds two trout still on his string. He lights a small fire of shed splinters in the yard and grills them, and you eat one each and drink from the butt. The shed gives up nine planks and three hanks of wire. One plank becomes a crutch, and Nell takes it straight to the door to look at the sky.

      You climb the mast on Osric's rope, run two hanks of wire from the top to the roof, and give him the rope back. By two o'clock the valve is seated and glowing. Osric bends to the crank, and you put your finger on the key.

      <check who="Sam" attribute="Intelligence" skill="Morse Code" difficulty="50" helpers="Osric Bell" />
    - |-
      You get the call out twice. In the static something stirs, quick and far off, much too quick to read, and you stumble asking for it again. Osric cranks harder to help. The valve flares white and cracks.

      Nobody speaks. "That might have been a ship," Nell says at last. "It might have been Norway." Maud says that the ferry would have carried spares, if anyone were fool enough to swim for them.

      Outside, coiling rope that is already coiled, Osric tells you that he is ashamed of how little he minds. "There's nobody waiting, you see. A room over a chemist's. I've been thinking that she could use a cook."

      <ActionResult>
      time: 20:00→Day 7 15:00
      new: tool Crutch / cut from a plank for Nell
      new: structure Aerial / wire from the mast to the station roof
      </ActionResult>
      <minor_summary>Sam salvaged planks and wire, made Nell a crutch and raised an aerial. The SOS drew an unreadable reply before the valve cracked. Spares may lie in the wreck. Osric thinks of staying.</minor_summary>
    bookkeeper: '{"steps":[{"do":"sleep","until":"06:30"},{"do":"work","until":"15:00"}],"gain":[{"item":"Fish","count":2,"source":"his
      string","who":"Osric Bell"},{"item":"Plank","count":9,"source":"shed","who":"Sam"},{"item":"Wire","count":3,"source":"shed","who":"Sam"}],"built":[{"name":"Campfire","at":"Weather
      Station","who":"Osric Bell","about":"small fire of shed splinters"},{"name":"Aerial","uses":{"Wire":2},"who":"Sam"}],"crafted":[{"item":"Grilled
      Fish","count":2,"uses":{"Fish":2},"who":"Osric Bell","to":"Osric Bell"},{"item":"Crutch","count":1,"uses":{"Plank":1},"who":"Sam","to":"Nell"}],"ate":[{"item":"Grilled
      Fish","count":2,"who":["Sam","Osric Bell"]}],"did":[{"what":"drank","who":["Sam","Osric Bell"]}],"lose":[{"item":"Radio
      Valve","count":1,"who":"Sam"}],"progress":[{"quest":"Dilemma","goal":"Send a signal with her consent","amount":1}],"companion":[{"name":"Osric
      Bell","talked":"closer"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Soap or No Soap","description":"Have a wash.","requirements":[{"text":"Wash","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Cork
      Slab","description":"It floats.","gives":[]},{"slot":"Tools","name":"Diver''s Mask","description":"Clear sight under
      water.","gives":["Foraging+8","Fishing+8"]},{"slot":"Curio","name":"Seal''s Tooth","description":"The cold forgets you.","gives":["warmth+5","Agility+5"]},{"slot":"Technician","name":"Doc
      Sprocket","description":"A gadgeteer.","age":52,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Cal
      Rourke","description":"A bush pilot.","age":41,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Auntie Bao","description":"A
      sect''s cook.","age":55,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Eumaeus","description":"A loyal swineherd.","age":50,"skills":["Farming","Cooking"]},{"slot":"Medicine","name":"Ginger
      Lozenge","description":"Warms going down.","gives":["fatigue-15"]}]}'
  refused: 0
  expect:
    /攜帶物品/Plank/數量: 8
    /攜帶物品/Wire/數量: 1
    /攜帶物品/Radio Valve/數量: null
    /捷徑或大型裝置/Campfire (Weather Station)/位置: Weather Station
    /捷徑或大型裝置/Aerial/位置: Weather Station
- say: I ask Nell to come and live at camp with us. I swap my last hank of wire with Maud for some seed beans. We lash the
    planks into a sledge, drag Nell down to the stream, eat whatever is in the trap, wash and sleep.
  replies:
    narrator:
    - |-
      "God, yes," says Nell. Maud trades four seed beans for the wire, counting them twice. Osric lingers at her door. "What I said stands," he tells you. "But I'll see you roofed first."

      You bind all eight planks together with one of the ropes, and Nell rides down the hill with the cat on her stomach, criticising the bumps. At dusk you untie the sledge and stack the planks and all four ropes by the cabin walls.

      The trap holds one trout. Osric grills it over one log and divides it in three, and you make up the difference with six handfuls of berries off the bank. Everyone drinks and washes, gasping. You sleep in a row under the tarpaulin, and wake to drizzle.

      <ActionResult>
      time: 15:00→Day 8 06:30
      place: Stream
      environment: weather=Drizzle
      new: crop Beans / Maud's climbing beans / gives=Beans / days=8
      scene: Osric Bell close thanks9
      </ActionResult>
      <minor_summary>Nell joined the party and was sledged to camp. Sam traded wire for four seed beans. Osric will stay until the cabin is roofed. They ate, washed and slept.</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"Nell","age":29,"about":"Sam''s sister"}],"steps":[{"do":"travel","until":"19:00","at":"Stream","who":["Sam","Osric
      Bell","Purser"]},{"do":"ride","until":"19:00","at":"Stream","who":["Nell"]},{"do":"idle","until":"21:00"},{"do":"sleep","until":"06:30"}],"transfer":[{"item":"Wire","count":1,"from":"Sam","to":"Maud
      Tarrant"},{"item":"Plank","count":8,"from":"Sam","to":"camp"},{"item":"Rope","count":4,"from":"Osric Bell","to":"camp"}],"gain":[{"item":"Seed
      Beans","count":4,"source":"Maud","who":"Sam"},{"item":"Fish","count":1,"source":"Fish Trap","who":"Osric Bell"},{"item":"Berries","count":6,"source":"bank","who":"Sam"}],"crafted":[{"item":"Grilled
      Fish","count":1,"uses":{"Fish":1,"Wood":1},"who":"Osric Bell","to":"Osric Bell"}],"ate":[{"item":"Grilled Fish","count":1,"who":["Sam","Osric
      Bell","Nell"]},{"item":"Berries","count":6,"who":["Sam","Osric Bell","Nell"]}],"did":[{"what":"drank"},{"what":"washed"}],"promises":[{"what":"Stay
      until the cabin is roofed","by":"Osric Bell","to":"Sam"}],"companion":[{"name":"Osric Bell","thought":"Roof first. Then
      I shall take that woman some salt."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Small Work","description":"Make something.","requirements":[{"text":"Make anything","target":1,"deed":"craft","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Birch
      Bark Roll","description":"Sheds rain.","gives":[]},{"slot":"Tools","name":"Shipwright''s Axe","description":"Broad and
      true.","gives":["Building+12"]},{"slot":"Curio","name":"Green Thumb Ring","description":"Seeds like it.","gives":["Farming+10"]},{"slot":"Technician","name":"Walt
      Kessler","description":"A heist film''s safecracker.","age":49,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Han
      Seo","description":"A regressed ranger.","age":30,"skills":["Hunting","Foraging"]},{"slot":"Steward","name":"Hestia","description":"Keeps
      the hearth.","age":40,"skills":["Cooking","Medicine"]},{"slot":"Friend","name":"Goro Umino","description":"A loud fisherman.","age":36,"skills":["Fishing","Cooking"]},{"slot":"Medicine","name":"Arnica
      Rub","description":"For aches.","gives":["pain-15"]}]}'
  refused: 0
  expect:
    /攜帶物品/Seed Beans/數量: 4
    /攜帶物品/Plank/數量: null
    /攜帶物品/Wire/數量: null
    /環境/當前位置: Stream
    /同伴/Osric Bell/攜帶物品/Rope/數量: null
    /同伴/Nell/攜帶物品/Crutch/數量: 1
    /同伴/Nell/生理/水分: 100.0
    /同伴/Nell/精神/睡眠: 100.0
    /營地/Stream Camp/Materials/Wood/數量: 3
    /營地/Stream Camp/Materials/Plank/數量: 8
    /營地/Stream Camp/Materials/Rope/數量: 4
    /trackers/promises/11/owed: null
    /trackers/promises/11/status: open
- say: 'I plant the beans. Then three days of work: Osric and I raise those walls into a finished cabin with the planks and
    rope, while Nell fishes from the bank and keeps us fed. I carve her name over the door.'
  replies:
    narrator:
    - |-
      The four beans go into the soft ground by the alders. With no axe, you drag in twelve fallen trunks and burn them to length; they go on top of the eighteen already in the walls. All eight planks make the roof, all four ropes hold it down, and Osric daubs in two more lumps of clay.

      Nell carves a hook from a thorn and twists a line for it. Between that and the trap she lands eighteen trout in three days. Fifteen are grilled and eaten among you, with twelve handfuls of berries and all the stream you can drink; the last three she smokes. Purser grows visibly on the heads.

      On the third evening the rain stops. You cut NELL'S into the lintel, and she looks at it a long time before saying that the S is crooked. You all sleep indoors.

      <ActionResult>
      time: 06:30→Day 11 06:30
      environment: weather=Overcast
      project: new:Log Cabin; advance:Log Cabin 0%→100%
      new: tool Thorn Handline / Nell's hook and line / gives=Fishing+3
      </ActionResult>
      <minor_summary>Sam planted beans and finished the cabin with Osric, carving Nell's name on it. Nell fished and fed them, smoking three spare trout.</minor_summary>
    bookkeeper: '{"steps":[{"do":"work","until":"17:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:30"},{"do":"work","until":"17:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:30"},{"do":"work","until":"17:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:30"}],"gain":[{"item":"Wood","count":12,"source":"fallen
      trunks","who":"camp"},{"item":"Clay","count":2,"source":"bank","who":"camp"},{"item":"Fish","count":18,"source":"line
      and Fish Trap","who":"camp"},{"item":"Berries","count":12,"source":"bank","who":"camp"}],"built":[{"name":"Log Cabin","uses":{"Wood":12,"Plank":8,"Rope":4,"Clay":2},"about":"Raised
      on the Cabin Walls; NELL''S carved on the lintel"}],"crafted":[{"item":"Thorn Handline","count":1,"who":"Nell","to":"Nell"},{"item":"Grilled
      Fish","count":15,"uses":{"Fish":15},"who":"Nell","to":"camp"},{"item":"Smoked Fish","count":3,"uses":{"Fish":3},"who":"Nell","to":"camp"}],"ate":[{"item":"Grilled
      Fish","count":15,"who":["Sam","Osric Bell","Nell"]},{"item":"Berries","count":12,"who":["Sam","Osric Bell","Nell"]}],"lose":[{"item":"Seed
      Beans","count":4,"who":"Sam"}],"did":[{"what":"planted","thing":"Beans","count":4},{"what":"drank"},{"what":"tended","thing":"Purser"}],"promises":[{"id":11,"status":"kept"}],"companion":[{"name":"Nell","thought":"Sam
      put my name on a house. I will not cry about it."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Bank Work","description":"See what the bank holds.","requirements":[{"text":"Gather
      clay","target":2,"deed":"gather","thing":"Clay"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Oakum Twist","description":"Stops
      a gap.","gives":[]},{"slot":"Tools","name":"Wrecker''s Bar","description":"Opens stuck doors.","gives":["Strength+4","Foraging+5"]},{"slot":"Curio","name":"Cormorant
      Feather","description":"Lends a long breath.","gives":["Agility+8","Fishing+8"]},{"slot":"Technician","name":"Nao Kurogane","description":"A
      robot mechanic.","age":28,"skills":["Crafting","Building"]},{"slot":"Survivalist","name":"Ada Blackjack","description":"Outlasted
      the Arctic.","age":25,"skills":["Hunting","Crafting"]},{"slot":"Steward","name":"Ma Higgins","description":"A boarding-house
      terror.","age":62,"skills":["Cooking","Farming"]},{"slot":"Friend","name":"Teddy Lowe","description":"A musical''s sailor.","age":32,"skills":["Fishing","Cooking"]},{"slot":"Medicine","name":"Yarrow
      Wash","description":"Cleans a cut.","gives":["clean","pain-5"]}]}'
  refused: 0
  expect:
    /攜帶物品/Seed Beans/數量: null
    /同伴/Nell/攜帶物品/Thorn Handline/數量: 1
    /同伴/Nell/生理/水分: 71.5
    /營地/Stream Camp/Materials/Plank/數量: null
    /營地/Stream Camp/Materials/Rope/數量: null
    /營地/Stream Camp/Food/Smoked Fish/數量: 3
    /營地/Stream Camp/Tools/Saw/數量: 1
    /項目/Log Cabin/進度: null
    /捷徑或大型裝置/Log Cabin/位置: Stream
    /trackers/promises/11/status: kept
