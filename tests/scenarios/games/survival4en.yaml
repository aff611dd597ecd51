# A model-written game, with model-labelled expectations.
name: survival4en
world: survival
lang: en
seed: 278017295
setup:
  name: ''
  background: ranger
  company: companion
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: I get up, cough out the seawater and hand Marit one of my biscuits. "Are you hurt?" Then I walk the tideline with her
    looking for anything useful that washed up from the ferry.
  replies:
    narrator:
    - |-
      The seawater comes up hot and bitter. Marit waits until you have finished, then takes the biscuit, looks at both sides of it and eats it in four exact bites. "Bruised," she says. "I've had worse off the galley door. That leaves you two, you know."

      You work north along the weed line, the stones clacking underfoot. Most of it is rubbish: seat foam, a timetable gone to porridge, one yellow boot. But a blue tarpaulin is wrapped round a boulder, and it comes free with only a corner torn, and under it lies a coil of mooring rope. You shoulder both, and gather four lengths of dry driftwood from above the tide mark.

      Marit gives a shout and wades in to the knees. She comes back hugging a dented cooking pot. "Mine," she says. "Eleven years." Inside, jammed under the lid, are two tins of peaches, which she hands to you for the bag. The pot she keeps. She looks once at the ferry, begins to hum, and turns her back on it.

      <ActionResult>
      time: 06:00→07:30
      find: Marit's own cooking pot, washed up from the galley
      </ActionResult>
      <minor_summary>Sam gave Marit a biscuit, which she ate; she is only bruised. Combing the tideline, Sam got a tarpaulin, a rope, four pieces of driftwood and two tins of peaches. Marit recovered her own cooking pot and keeps it. The sight of the ferry frightens her.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:30","at":"Shingle Beach"}],"gain":[{"item":"Tarpaulin","count":1,"source":"tideline","who":"Sam"},{"item":"Rope","count":1,"source":"tideline","who":"Sam"},{"item":"Wood","count":4,"source":"tideline","who":"Sam"},{"item":"Cooking
      Pot","count":1,"source":"shallows","who":"Marit"},{"item":"Tinned Peaches","count":2,"source":"inside the pot","who":"Sam","food":"snack"}],"ate":[{"item":"Ship''s
      Biscuit","count":1,"who":["Marit"]}],"companion":[{"name":"Marit","talked":"closer","thought":"Three biscuits in the
      world and Sam gave me one. I have my pot. I will not look at the ferry."}]}'
  refused: 0
  expect:
    /攜帶物品/Ship's Biscuit/數量: 2
    /攜帶物品/Tarpaulin/數量: 1
    /攜帶物品/Tarpaulin/已用: 0.0
    /攜帶物品/Rope/數量: 1
    /攜帶物品/Rope/已用: 0.0
    /攜帶物品/Wood/數量: 4
    /攜帶物品/Wood/已用: 0.0
    /攜帶物品/Tinned Peaches/數量: 2
    /攜帶物品/Tinned Peaches/已用: 0.0
    /同伴/Marit/攜帶物品/Cooking Pot/數量: 1
    /同伴/Marit/攜帶物品/Cooking Pot/已用: 0.0
- say: She is shivering, so I lend Marit my jacket, just until tomorrow morning. We walk to the stream, drink our fill, and
    spend the rest of the morning rigging a lean-to from the tarp and rope. Then I try to get a fire going with a hand drill.
  replies:
    narrator:
    - |-
      Marit starts to refuse, but her teeth are knocking too hard. She buttons your jacket to the chin. "Tomorrow morning," she says. "First thing."

      An hour inland the stream runs brown and clear over gravel, and you both lie on your fronts and drink until your foreheads ache. On a dry shelf above the bank you stretch the rope between two alders, haul the tarpaulin over it and pin the back edge with fallen poles. Marit rips up bracken for a floor. By half past twelve there is a lean-to, low and blue, with room for two.

      You ring a hollow with three stream stones and lay three of your driftwood lengths ready beside it. The knife cuts a notch in a flat splinter; a dead elder shoot will do for a spindle. Marit crouches with a nest of dry grass as the wood begins to squeak.

      <check who="Sam" attribute="Dexterity" skill="Firemaking" difficulty="50" helpers="Marit" />
    - |-
      On the fifth attempt the dust in the notch turns black and keeps smoking after you stop. Marit folds it into the grass and blows, long and even, until it bursts alight between her fingers. The driftwood catches with a salty blue edge.

      A blister has risen and torn on your right palm. Marit clicks her tongue at it, then holds her hands to the flames. "One roof, one fire, one pot," she says. "I've opened kitchens with less."

      <ActionResult>
      time: 07:30→13:30
      place: Stream
      injury: new Sam right palm light
      </ActionResult>
      <minor_summary>Sam lent Marit the jacket until tomorrow morning. They walked to the Stream, drank, and built a lean-to from the tarpaulin and rope. Sam lit a campfire with a hand drill, blistering the right palm. Marit is warmer and more hopeful.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"08:30","at":"Stream"},{"do":"work","until":"13:30","at":"Stream"}],"transfer":[{"item":"Jacket","count":1,"from":"Sam","to":"Marit"}],"gain":[{"item":"Stone","count":3,"source":"stream","who":"Sam"}],"built":[{"name":"Lean-to","uses":{"Tarpaulin":1,"Rope":1},"at":"Stream","about":"Low
      blue tarpaulin shelter between two alders, bracken floor, room for two"},{"name":"Campfire","uses":{"Wood":3,"Stone":3},"at":"Stream","who":"Sam"}],"did":[{"what":"wore","thing":"Jacket","who":["Marit"]},{"what":"drank","who":["Sam","Marit"],"at":"Stream"}],"promises":[{"what":"Return
      Sam''s jacket first thing in the morning","by":"Marit","to":"Sam","due":"day 2"}]}'
  refused: 0
  expect:
    /裝備/Jacket/數量: null
    /裝備/Jacket/已用: null
    /攜帶物品/Wood/數量: 1
    /攜帶物品/Tarpaulin/數量: null
    /攜帶物品/Tarpaulin/已用: null
    /攜帶物品/Rope/數量: null
    /攜帶物品/Rope/已用: null
    /環境/當前位置: Stream
    /同伴/Marit/裝備/Jacket/數量: 1
    /同伴/Marit/裝備/Jacket/已用: 0.0
    /捷徑或大型裝置/Lean-to/位置: Stream
    /捷徑或大型裝置/Lean-to/功能: A roof against rain and cold.
    /捷徑或大型裝置/Lean-to/待取: 0
    /捷徑或大型裝置/Campfire/位置: Stream
    /捷徑或大型裝置/Campfire/功能: Warmth, and cooked food.
    /捷徑或大型裝置/Campfire/待取: 0
    /trackers/promises/1/status: open
- say: 'We split one tin of peaches. I rinse my palm in the stream, then we split up for the afternoon: Marit stays to feed
    the fire and collect firewood, and I go upstream alone, whittle a spear and try for fish until dusk. We cook whatever
    I bring back.'
  replies:
    narrator:
    - |-
      Your knife opens the tin. There are seven slices, and Marit cuts the seventh in half; you pass the syrup back and forth, and she sets the empty tin by the fire for a cup. The stream stings the grit out of your palm.

      Upstream you cut a hazel rod, split the tip into prongs and wedge them apart. For two hours you stab nothing but gravel. Then you find a pool where the trout hang under a root, and learn to aim below them. By dusk you have five, threaded on a twig, and you are soaked to the thighs.

      Marit has dragged in eight good lengths of wood, burned two and stacked six by the lean-to. She grills two trout on green sticks, and you eat one each, skin and all, while your trousers steam dry. The other three she hangs from the alder. "I saw smoke while you were gone," she says, not looking up. "On the ridge. Thin, like a chimney."

      <ActionResult>
      time: 13:30→19:30
      </ActionResult>
      <minor_summary>They shared a tin of peaches and Sam rinsed the blister. Sam made a hazel spear and caught five trout while Marit gathered wood and fed the fire. They ate two; three hang at camp. Marit saw chimney smoke on the ridge.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"18:30","at":"Stream"},{"do":"rest","until":"19:30","at":"Stream"}],"gain":[{"item":"Empty
      Tin","count":1,"source":"peach tin","who":"camp"},{"item":"Hazel Rod","count":1,"source":"cut upstream","who":"Sam"},{"item":"Fish","count":5,"source":"speared
      in the stream","who":"camp"},{"item":"Wood","count":8,"source":"gathered by Marit","who":"camp"}],"crafted":[{"item":"Spear","count":1,"uses":{"Hazel
      Rod":1},"who":"Sam","to":"Sam"},{"item":"Grilled Fish","count":2,"uses":{"Fish":2},"who":"Marit","to":"Marit","food":"meal"}],"ate":[{"item":"Tinned
      Peaches","count":1,"who":["Sam","Marit"]},{"item":"Grilled Fish","count":2,"who":["Sam","Marit"]}],"changed":[{"thing":"Campfire","condition":100,"uses":{"Wood":2}}],"treated":[{"how":"clean","who":"Sam","part":"right
      palm"}],"did":[{"what":"got_wet","who":["Sam"]},{"what":"dried","who":["Sam"]}],"facts":[{"about":"Ridge","fact":"Marit
      saw thin smoke like a chimney''s on the ridge on day 1."}]}'
  refused: 0
  expect:
    /攜帶物品/Tinned Peaches/數量: 1
    /攜帶物品/Spear/數量: 1
    /攜帶物品/Spear/已用: 0.0
    /營地/Stream Camp/Materials/Empty Tin/數量: 1
    /營地/Stream Camp/Materials/Empty Tin/已用: 0.0
    /營地/Stream Camp/Materials/Wood/數量: 6
    /營地/Stream Camp/Materials/Wood/已用: 0.0
    /營地/Stream Camp/Food/Fish/數量: 3
    /營地/Stream Camp/Food/Fish/已用: 0.0
    /營地概況/Stream Camp/位置: Stream
    /任務/主線/任務要求/基礎要求1/進度: 5
- say: I ask Marit who she has waiting at home, and promise I will take her to see about that smoke by day 3. We put the three
    trout over the smoke for the night, bank the fire and sleep. In the morning I ask for my jacket back and we have a biscuit
    each.
  replies:
    narrator:
    - |-
      "My father," Marit says. "Eighty-one. I do his pills on Sundays, in a little box with doors." She pokes the fire. "He'll be all right until Sunday." When you make your promise she holds up three fingers and nods. "Day three. I'll hold you to it."

      She splits the three trout and props them on green twigs high over the embers, and you bank the fire with two lengths of wood and a layer of damp alder leaves. By nine you are both in the bracken. Something heavy drinks at the stream in the night and goes away again.

      Morning is grey, and the embers are still alive. The three fish have gone stiff and gold, and Marit hangs them up under the tarpaulin. She has the jacket off before you finish asking; you pull it on still warm. You eat the last two biscuits, one each, and wash them down at the stream.

      <ActionResult>
      time: 19:30→Day 2 06:30
      environment: weather=Cloudy
      </ActionResult>
      <minor_summary>Marit told Sam about her father, 81, whose pills she sorts on Sundays. Sam promised to take her to investigate the ridge smoke by day 3. They smoked three trout overnight and slept. Marit returned the jacket, and they ate the last biscuits.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:00"},{"do":"idle","until":"06:30"}],"crafted":[{"item":"Smoked
      Fish","count":3,"uses":{"Fish":3},"who":"Marit","to":"camp","food":"meal"}],"changed":[{"thing":"Campfire","condition":60,"about":"Banked;
      embers alive in the morning","uses":{"Wood":2}}],"transfer":[{"item":"Jacket","count":1,"from":"Marit","to":"Sam"}],"did":[{"what":"wore","thing":"Jacket","who":["Sam"]},{"what":"drank","who":["Sam","Marit"]}],"ate":[{"item":"Ship''s
      Biscuit","count":2,"who":["Sam","Marit"]}],"companion":[{"name":"Marit","talked":"closer","thought":"Father will manage
      until Sunday. Sam says the ridge by day three, and I think Sam means it."}],"promises":[{"id":1,"status":"kept"},{"what":"Take
      Marit to see about the smoke on the ridge","by":"Sam","to":"Marit","due":"day 3"}],"facts":[{"about":"Marit","fact":"Her
      father, 81, waits at home; she sorts his pills on Sundays."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"A Handful for the Pot","description":"A little every day keeps hunger off. Pick
      berries along the stream.","requirements":[{"text":"Gather berries","target":3,"deed":"gather","thing":"Berries"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Bellringer''s
      Rope","description":"Tarred hemp, soft with handling."},{"slot":"Tools","name":"Lifeboat Medical Kit","description":"Dressings
      and scissors in an orange tin."},{"slot":"Curio","name":"Pilot''s Gull''s Eyeglass","description":"A little brass glass
      that shows the land as a gull sees it."},{"slot":"Medicine","name":"Hedgewife''s Herbs","description":"Yarrow and plantain
      tied with thread."},{"slot":"Technician","name":"Rotwang","description":"A wild-haired inventor who can mend anything,
      loudly."},{"slot":"Survivalist","name":"Shen Yarrow","description":"A tracker of thirty who claims to have lived through
      this once already."},{"slot":"Steward","name":"Baucis","description":"An old housekeeper whose jug never seems quite
      empty."},{"slot":"Friend","name":"Haruka Tomoe","description":"A cheerful postwoman of twenty-eight who never gives
      up on anyone."}]}'
  refused: 0
  expect:
    /裝備/Jacket/數量: 1
    /裝備/Jacket/已用: 0.0
    /攜帶物品/Ship's Biscuit/數量: null
    /攜帶物品/Ship's Biscuit/已用: null
    /同伴/Marit/裝備/Jacket/數量: null
    /同伴/Marit/裝備/Jacket/已用: null
    /營地/Stream Camp/Materials/Wood/數量: 4
    /營地/Stream Camp/Food/Smoked Fish/數量: 3
    /營地/Stream Camp/Food/Smoked Fish/已用: 0.0
    /營地/Stream Camp/Food/Fish/數量: null
    /營地/Stream Camp/Food/Fish/已用: null
    /任務/主線/任務要求/基礎要求2/進度: 2
    /任務/主線/進階目標/進階目標1/進度: 3
    /trackers/promises/1/status: kept
    /trackers/promises/3/status: open
- say: I have a proper wash in the stream, weave a fish trap out of willow and set it in the trout pool, and pick berries
    on the way back. Then I tap the brass plate and try to buy the Lifeboat Medical Kit.
  replies:
    narrator:
    - |-
      The water is cold enough to make your ears ring. You scrub off the salt with sand, dry yourself by the embers and dress again. Then you cut eight bundles of willow withies and weave every one of them round three stakes from the woodpile, until you have a lopsided basket with a funnel for a mouth. It sinks nicely under the root in the trout pool.

      On the way back a bank of early bilberries gives you four good handfuls for the bag. Marit is sitting very still by the fire with a hand on her stomach. "I've had one of the smoked trout," she says. "I went light-headed. There are two left, and I'm telling you so the count is right."

      You tap the plate. The letters swim: *Lifeboat Medical Kit, 46 points. Insufficient.* Marit reads it over your shoulder. "I've worked for that sort," she says.

      <ActionResult>
      time: 06:30→11:00
      </ActionResult>
      <minor_summary>Sam washed, wove and set a willow fish trap, and picked four handfuls of berries. Marit, faint with hunger, ate a smoked trout and owned up. The plate refused Sam the medical kit for lack of points.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"11:00","who":["Sam"]},{"do":"rest","until":"11:00","who":["Marit"]}],"gain":[{"item":"Plant
      Fibre","count":8,"source":"willow withies","who":"Sam"},{"item":"Berries","count":4,"source":"bilberry bank","who":"Sam","food":"morsel"}],"built":[{"name":"Fish
      Trap","uses":{"Wood":3,"Plant Fibre":8},"at":"Stream","who":"Sam","about":"Willow basket sunk in the trout pool"}],"did":[{"what":"washed","who":["Sam"]}],"ate":[{"item":"Smoked
      Fish","count":1,"who":["Marit"]}]}'
  refused: 0
  expect:
    /攜帶物品/Berries/數量: 4
    /攜帶物品/Berries/已用: 0.0
    /攜帶物品/Wood/數量: null
    /攜帶物品/Wood/已用: null
    /系統/求生點數: 19
    /營地/Stream Camp/Materials/Wood/數量: 2
    /營地/Stream Camp/Food/Smoked Fish/數量: 2
    /任務/日常/任務要求/基礎要求1/進度: null
    /捷徑或大型裝置/Fish Trap/位置: Stream
    /捷徑或大型裝置/Fish Trap/功能: A fish a day.
    /捷徑或大型裝置/Fish Trap/待取: 0
- say: 'I snap at Marit that those fish were for the ridge. Then I feel rotten, give her all the berries, and go off alone
    to the wreck with my spear to cool down. I climb aboard and strip what I can: metal, canvas, food.'
  replies:
    narrator:
    - |-
      Marit's face shuts like a hatch. "I fed two hundred a day," she says, "and I ate last." She takes all four handfuls of berries in her apron without thanks, and is eating them one at a time as you leave.

      Two hours on, the ebb has left the ferry standing in a foot of water. You climb in by the car ramp and walk along what used to be a wall. You lever off three pieces of loose steel trim and cut two squares of canvas from a lifeboat cover. In the galley a locker hangs open above your head, and reaching it means climbing the greasy range.

      <check who="Sam" attribute="Agility" skill="Climbing" difficulty="70" />
    - |-
      You get a toe on the oven rail and an elbow into the locker. Six ship's biscuits, dry in their wax paper, and a jar of salt go into your bag. Hooked on the door is a green wool cardigan with a name tape in the collar: M. HOVLAND. You pack that too.

      Coming down is harder. A torn edge of steel opens your left forearm in a neat, shallow line, and by the time you are back on the ramp it is dripping off your fingers. The tide has turned.

      <ActionResult>
      time: 11:00→15:00
      place: Wreck
      injury: new Sam left forearm light bleeding
      </ActionResult>
      <minor_summary>Sam snapped at Marit, then gave her the berries, which she ate, hurt. She stayed at camp. Alone at the wreck Sam took scrap, canvas, six biscuits, salt and Marit's cardigan, and cut the left forearm.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"13:00","at":"Wreck","who":["Sam"]},{"do":"work","until":"15:00","at":"Wreck","who":["Sam"]},{"do":"idle","until":"15:00","at":"Stream","who":["Marit"]}],"transfer":[{"item":"Berries","count":4,"from":"Sam","to":"Marit"}],"ate":[{"item":"Berries","count":4,"who":["Marit"]}],"gain":[{"item":"Scrap
      Metal","count":3,"source":"wreck","who":"Sam"},{"item":"Sailcloth","count":2,"source":"lifeboat cover","who":"Sam"},{"item":"Ship''s
      Biscuit","count":6,"source":"galley locker","who":"Sam"},{"item":"Salt","count":1,"source":"galley locker","who":"Sam"},{"item":"Green
      Wool Cardigan","count":1,"source":"galley","who":"Sam"}],"companion":[{"name":"Marit","talked":"quarrel"}]}'
    author:
    - '{"quests":[{"kind":"Side","name":"Something with an Edge","description":"Fingernails have their limits. Make a proper
      tool.","requirements":[{"text":"Make a Stone Axe","target":1,"deed":"craft","thing":"Stone Axe"}],"advanced":[{"text":"Gather
      Flint","target":2,"deed":"gather","thing":"Flint"}]}],"goods":[]}'
  refused: 0
  expect:
    /攜帶物品/Scrap Metal/數量: 3
    /攜帶物品/Scrap Metal/已用: 0.0
    /攜帶物品/Sailcloth/數量: 2
    /攜帶物品/Sailcloth/已用: 0.0
    /攜帶物品/Ship's Biscuit/數量: 6
    /攜帶物品/Ship's Biscuit/已用: 0.0
    /攜帶物品/Salt/數量: 1
    /攜帶物品/Salt/已用: 0.0
    /攜帶物品/Green Wool Cardigan/數量: 1
    /攜帶物品/Green Wool Cardigan/已用: 0.0
    /攜帶物品/Berries/數量: null
    /攜帶物品/Berries/已用: null
    /系統/求生點數: 89
    /環境/當前位置: Wreck
    /同伴/Marit/位置: Stream
    /任務/支線/任務要求/基礎要求2/進度: null
- say: 'I bandage my arm, drink a bottle of water and hike back to camp. I give Marit her cardigan and apologise properly.
    I check the trap, and we have a real supper: the smoked fish and a biscuit each. Then bed until dawn.'
  replies:
    narrator:
    - |-
      You tie off the bandage with your teeth, empty a bottle and walk. It is past five when the blue of the tarpaulin shows through the alders. Marit has the last two lengths of wood on the fire and her back to the path.

      She hears your apology out. Then she sees the cardigan, and turns back the collar, and for a while says nothing at all. "My mother knitted that." She puts it on and does up all six buttons. "You went in there. You idiot. Look at your arm."

      The trap holds one trout, which she rubs with a pinch of your salt and hangs up for the morning. You eat a smoked fish and a biscuit each, with stream water from the tin, and are asleep by nine. Dawn comes low and overcast. "Day three," says Marit from the bracken.

      <ActionResult>
      time: 15:00→Day 3 06:00
      place: Stream
      environment: weather=Overcast
      </ActionResult>
      <minor_summary>Sam bandaged the arm, returned to camp and apologised. Marit, moved by the cardigan her mother knitted, forgave Sam. The trap gave one trout. They ate the smoked fish and two biscuits and slept. She reminded Sam it is day three.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"17:15","at":"Stream","who":["Sam"]},{"do":"rest","until":"21:00","at":"Stream","who":["Sam","Marit"]},{"do":"sleep","until":"06:00","at":"Stream","who":["Sam","Marit"]}],"treated":[{"how":"bandage","who":"Sam","part":"left
      forearm","item":"Bandage","count":1}],"ate":[{"item":"Fresh Water","count":1,"who":["Sam"]},{"item":"Smoked Fish","count":2,"who":["Sam","Marit"]},{"item":"Ship''s
      Biscuit","count":2,"who":["Sam","Marit"]}],"transfer":[{"item":"Green Wool Cardigan","count":1,"from":"Sam","to":"Marit"}],"did":[{"what":"wore","thing":"Green
      Wool Cardigan","who":["Marit"]},{"what":"drank","who":["Sam","Marit"],"at":"Stream"}],"gain":[{"item":"Fish","count":1,"source":"Fish
      Trap","who":"camp"}],"lose":[{"item":"Salt","count":0.1,"who":"Sam"}],"changed":[{"thing":"Campfire","condition":80,"uses":{"Wood":2}}],"companion":[{"name":"Marit","talked":"closer","thought":"Sam
      went into that ship and came out with Mother''s cardigan. I can forgive a sharp word for that.","experience":"Sam brought
      back from the wreck the cardigan her mother knitted."}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Busy Hands","description":"Make something, however small.","requirements":[{"text":"Make
      any one thing","target":1,"deed":"craft","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Boatyard
      Planks","description":"Larch, sawn straight."},{"slot":"Tools","name":"Herring Knife","description":"A short blade with
      a cork handle."},{"slot":"Curio","name":"Dowager''s Jade Thimble","description":"Cool green stone that steadies the
      fingers."},{"slot":"Medicine","name":"Purser''s Bandage","description":"Clean linen in blue paper."},{"slot":"Technician","name":"Lin
      Maro","description":"An engineer of thirty-four who treats everything as a puzzle."},{"slot":"Survivalist","name":"Atalanta","description":"A
      huntress who has never lost a fair race."},{"slot":"Steward","name":"Goro Senda","description":"A grave butler of fifty
      who can lay a table anywhere."},{"slot":"Friend","name":"Samuel Pepys","description":"A sociable diarist, fond of cheese
      and gossip."}]}'
  refused: 0
  expect:
    /攜帶物品/Fresh Water/數量: 1
    /攜帶物品/Ship's Biscuit/數量: 4
    /攜帶物品/Salt/已用: 0.1
    /攜帶物品/Bandage/數量: null
    /攜帶物品/Bandage/已用: null
    /攜帶物品/Green Wool Cardigan/數量: null
    /攜帶物品/Green Wool Cardigan/已用: null
    /環境/當前位置: Stream
    /同伴/Marit/裝備/Green Wool Cardigan/數量: 1
    /同伴/Marit/裝備/Green Wool Cardigan/已用: 0.0
    /同伴/Marit/位置: ''
    /營地/Stream Camp/Materials/Wood/數量: null
    /營地/Stream Camp/Materials/Wood/已用: null
    /營地/Stream Camp/Food/Fish/數量: 1
    /營地/Stream Camp/Food/Fish/已用: 0.0
    /營地/Stream Camp/Food/Smoked Fish/數量: null
    /營地/Stream Camp/Food/Smoked Fish/已用: null
    /任務/主線/任務要求/基礎要求1/進度: 6
    /任務/日常/任務要求/基礎要求1/進度: 0
- say: I buy the medical kit from the plate and give it to Marit to carry. I leave two of the scrap pieces and one canvas
    at camp, cut the other canvas into a poncho and put it on, refill my empty bottle. We eat the trout for breakfast and
    climb to the ridge to find the smoke.
  replies:
    narrator:
    - |-
      The plate has changed its stock overnight: planks, a knife, a thimble, and no medical kit. "Yesterday's special," says Marit. You stow two pieces of scrap and one canvas under the lean-to, slit a neck hole in the other and pull it on over your jacket. You refill the empty bottle while she grills the trout, and you eat half each.

      Three hours of climbing bring you out among heather and sheep droppings. The smoke comes from a stone hut with a turf roof. In its doorway a man of about sixty, bearded to the eyes, is mending a snare. Three mutton hams hang behind him, over a heap of fleeces, and a hatchet stands in the block.

      "Off the ferry," he says. "I saw her go. Anders Rook. I kept the weather station, until they stopped sending the boat." He looks at your bag. "You wouldn't have salt? Two years I've been without."

      Marit touches your sleeve. "Day three," she says. "That's us square."

      <ActionResult>
      time: 06:00→10:00
      place: Ridge
      find: Anders Rook's hut, the source of the smoke
      </ActionResult>
      <minor_summary>The medical kit was no longer on sale. Sam stored scrap and canvas, made a poncho and refilled a bottle. After sharing the trout they climbed to the ridge, keeping Sam's promise, and met Anders Rook, the former weather station keeper, who wants salt.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:00","at":"Stream"},{"do":"travel","until":"10:00","at":"Ridge"}],"met":[{"name":"Anders
      Rook","at":"Ridge","has":{"Mutton Ham":3,"Hatchet":1,"Snare":1}}],"transfer":[{"item":"Scrap Metal","count":2,"from":"Sam","to":"camp"},{"item":"Sailcloth","count":1,"from":"Sam","to":"camp"}],"gain":[{"item":"Fresh
      Water","count":1,"source":"stream","who":"Sam"}],"crafted":[{"item":"Canvas Poncho","count":1,"uses":{"Sailcloth":1},"who":"Sam","to":"Sam"},{"item":"Grilled
      Fish","count":1,"uses":{"Fish":1},"who":"Marit","to":"Marit","food":"meal"}],"did":[{"what":"wore","thing":"Canvas Poncho","who":["Sam"]}],"ate":[{"item":"Grilled
      Fish","count":1,"who":["Sam","Marit"]}],"promises":[{"id":3,"status":"kept"}],"facts":[{"about":"Anders Rook","fact":"About
      sixty; kept the weather station until the boat stopped coming. The ridge smoke is from his stone hut."}]}'
  refused: 0
  expect:
    /裝備/Canvas Poncho/數量: 1
    /裝備/Canvas Poncho/已用: 0.0
    /攜帶物品/Fresh Water/數量: 2
    /攜帶物品/Scrap Metal/數量: 1
    /攜帶物品/Sailcloth/數量: null
    /攜帶物品/Sailcloth/已用: null
    /系統/求生點數: 106
    /環境/當前位置: Ridge
    /營地/Stream Camp/Materials/Scrap Metal/數量: 2
    /營地/Stream Camp/Materials/Scrap Metal/已用: 0.0
    /營地/Stream Camp/Materials/Sailcloth/數量: 1
    /營地/Stream Camp/Materials/Sailcloth/已用: 0.0
    /營地/Stream Camp/Food/Fish/數量: null
    /營地/Stream Camp/Food/Fish/已用: null
    /任務/日常/任務要求/基礎要求1/進度: null
    /trackers/people/Anders Rook/holds/Mutton Ham: 3
    /trackers/people/Anders Rook/holds/Hatchet: 1
    /trackers/people/Anders Rook/holds/Snare: 1
    /trackers/promises/3/status: kept
- say: I trade Anders half my salt for a ham, and ask to borrow his hatchet for three days, leaving my spear as a pledge and
    paying four fish when I return it. We rest by his fire, eat some ham together and I ask if the station has a radio.
  replies:
    narrator:
    - |-
      Anders tips half your salt into a horn cup, touches a grain to his tongue and shuts his eyes. He unhooks a ham for you without a word. The hatchet takes longer. He sights down your spear, snorts, and stands it behind his door. "Day six. Four fish. And don't strike stone with it." You push the haft through your belt.

      Inside it is dark and warm. Marit carves a quarter of your ham for the three of you, and he passes round a bucket of spring water. You sit with your legs out until the ache leaves them.

      "There's a radio," he says. "Aerial came down, and I've no head for heights. It wants wire, and someone up the mast." He takes an iron key from a nail and gives it to Marit, as the one less likely to lose it. She has stopped chewing. "Sunday," she says, "is in four days."

      <ActionResult>
      time: 10:00→13:00
      </ActionResult>
      <minor_summary>Sam traded half the salt for a ham and borrowed Anders's hatchet until day 6, pledging the spear and four fish. The three ate a quarter of the ham. The station radio needs its aerial rewired; Anders gave Marit the key.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"13:00","at":"Ridge"}],"transfer":[{"item":"Salt","count":0.45,"from":"Sam","to":"Anders
      Rook"},{"item":"Mutton Ham","count":1,"from":"Anders Rook","to":"Sam"},{"item":"Hatchet","count":1,"from":"Anders Rook","to":"Sam"},{"item":"Spear","count":1,"from":"Sam","to":"Anders
      Rook"}],"gain":[{"item":"Iron Key","count":1,"source":"Anders Rook","who":"Marit"}],"ate":[{"item":"Mutton Ham","count":0.25,"who":["Sam","Marit","Anders
      Rook"]}],"did":[{"what":"drank","who":["Sam","Marit"]}],"promises":[{"what":"Return the hatchet with four fish; the
      spear is held as a pledge","by":"Sam","to":"Anders Rook","due":"day 6"}],"companion":[{"name":"Marit","thought":"A radio.
      Four days to Sunday, and I have the key."}],"facts":[{"about":"Weather Station","fact":"It has a radio whose aerial
      is down; it needs wire and someone to climb the mast."}]}'
  refused: 0
  expect:
    /攜帶物品/Salt/已用: 0.55
    /攜帶物品/Mutton Ham/數量: 1
    /攜帶物品/Mutton Ham/已用: 0.25
    /攜帶物品/Hatchet/數量: 1
    /攜帶物品/Hatchet/已用: 0.0
    /攜帶物品/Spear/數量: null
    /攜帶物品/Spear/已用: null
    /同伴/Marit/攜帶物品/Iron Key/數量: 1
    /同伴/Marit/攜帶物品/Iron Key/已用: 0.0
    /trackers/people/Anders Rook/holds/Mutton Ham: 2
    /trackers/people/Anders Rook/holds/Salt: 1
    /trackers/people/Anders Rook/holds/Spear: 1
    /trackers/people/Anders Rook/holds/Hatchet: null
    /trackers/promises/6/status: open
- say: I pick up some flint on the way and we go on to the weather station. We let ourselves in, search it, chop up some old
    furniture for the stove, have ham and biscuits and the last peaches, and sleep there.
  replies:
    narrator:
    - |-
      You pocket two flints from the scree, and by half past three Marit is turning the key in a door scabbed with rust. Inside are two bunks, an iron stove and a radio under a pillowcase. The cupboards give up three coils of wire and a box of matches, which you take, and a grey blanket, which she does.

      The hatchet turns a desk into six lengths of firewood. Three go into the stove with one match, and the rest you stack beside it. You eat another quarter of the ham between you, a biscuit each and the last peaches, and each drink a bottle of your water.

      You are in the bunks by nine. All night the fallen aerial taps the roof, and at six you wake to a cold stove and drizzle on the window. Marit is already up, the blanket round her shoulders, counting the rungs of the mast. "Thirty-one," she says. "Two missing."

      <ActionResult>
      time: 13:00→Day 4 06:00
      place: Weather Station
      environment: weather=Drizzle
      </ActionResult>
      <minor_summary>Sam gathered two flints. At the station they found wire, matches and a blanket, burned part of a desk, ate ham, biscuits and the last peaches, and slept. In morning drizzle Marit sized up the mast.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"13:30","at":"Ridge"},{"do":"travel","until":"15:30","at":"Weather Station"},{"do":"work","until":"18:00"},{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:00"}],"gain":[{"item":"Flint","count":2,"source":"ridge
      scree","who":"Sam"},{"item":"Wire","count":3,"source":"station cupboards","who":"Sam"},{"item":"Box of Matches","count":1,"source":"station
      cupboards","who":"Sam"},{"item":"Grey Blanket","count":1,"source":"station cupboards","who":"Marit"},{"item":"Wood","count":6,"source":"chopped
      desk","who":"Weather Station"}],"built":[{"name":"Stove fire","uses":{"Wood":3,"Box of Matches":0.1},"at":"Weather Station"}],"changed":[{"thing":"Stove
      fire","condition":0}],"ate":[{"item":"Mutton Ham","count":0.25,"who":["Sam","Marit"]},{"item":"Ship''s Biscuit","count":2,"who":["Sam","Marit"]},{"item":"Tinned
      Peaches","count":1,"who":["Sam","Marit"]},{"item":"Fresh Water","count":2,"who":["Sam","Marit"]}],"did":[{"what":"explored","at":"Weather
      Station"},{"what":"wore","thing":"Grey Blanket","who":["Marit"]}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"What the Bank Gives","description":"See what the island offers along the stream.","requirements":[{"text":"Gather
      Clay","target":2,"deed":"gather","thing":"Clay"}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Kiln End Bricks","description":"Dark
      red and hard fired."},{"slot":"Tools","name":"Barrow Stone Axe","description":"Polished greenstone on an ash haft."},{"slot":"Curio","name":"Selkie''s
      Singing Hook","description":"It hums under water, and fish come to listen."},{"slot":"Medicine","name":"Shepherd''s
      Salve","description":"Lanolin and marigold."},{"slot":"Technician","name":"Daedalus","description":"A master builder
      with experience of leaving islands."},{"slot":"Survivalist","name":"Rin Kurobe","description":"A laconic mountain guide
      of thirty-two."},{"slot":"Steward","name":"Isabella Beeton","description":"A place for everything, and a recipe for
      it too."},{"slot":"Friend","name":"Captain Bluster","description":"A retired strongman with a soft heart."}]}'
  refused: 0
  expect:
    /攜帶物品/Ship's Biscuit/數量: 2
    /攜帶物品/Mutton Ham/已用: 0.5
    /攜帶物品/Flint/數量: 2
    /攜帶物品/Flint/已用: 0.0
    /攜帶物品/Wire/數量: 3
    /攜帶物品/Wire/已用: 0.0
    /攜帶物品/Box of Matches/數量: 1
    /攜帶物品/Box of Matches/已用: 0.1
    /攜帶物品/Fresh Water/數量: null
    /攜帶物品/Fresh Water/已用: null
    /攜帶物品/Tinned Peaches/數量: null
    /攜帶物品/Tinned Peaches/已用: null
    /環境/當前位置: Weather Station
    /同伴/Marit/裝備/Grey Blanket/數量: 1
    /同伴/Marit/裝備/Grey Blanket/已用: 0.0
    /任務/支線/進階目標/進階目標1/進度: 2
    /任務/日常/任務要求/基礎要求1/進度: 0
    /捷徑或大型裝置/Fish Trap/待取: 1
    /捷徑或大型裝置/Stove fire/位置: Weather Station
    /捷徑或大型裝置/Stove fire/功能: Warmth, and cooked food.
    /捷徑或大型裝置/Stove fire/待取: 0
    /遺留物/Wood/數量: 3
    /遺留物/Wood/已用: 0.0
    /遺留物/Wood/位置: Weather Station
- say: I put the pot out to catch rain, hang my poncho on the door so it cannot snag, and tell Marit to take the hatchet back
    to Anders if I fall. Then I climb the mast with two coils of wire and fix the aerial.
  replies:
    narrator:
    - |-
      Marit hands over the pot and you leave it under the broken gutter, where it starts to tick. The poncho goes on the door hook. "If you fall I'll take him the hatchet," she says, "but he can whistle for the fish."

      The rungs are slick and leave rust on your hands. Below, she has begun to hum. At the top, with rain running down your collar, you hook a leg through the lattice and reach for the broken end.

      <check who="Sam" attribute="Agility" skill="Climbing" difficulty="70" />
    - |-
      The strut under your knee snaps. You drop four rungs before your right foot jams in the lattice and stops you with a wrench you feel in your teeth. One coil of wire spins away over the cliff. The other stays on your shoulder through the long, hopping climb down.

      Marit gets you, soaked through, onto a bunk. She takes off her blanket and wraps you in it, then soaks her apron string in rainwater and binds the swelling ankle tight. "Sprained," she says, when she has felt it over twice. Outside the aerial is still tapping. "He has a neighbour, my father. She's nosy. She'll look in."

      <ActionResult>
      time: 06:00→07:30
      injury: new Sam right ankle moderate
      </ActionResult>
      <minor_summary>Sam set out the pot, hung up the poncho and climbed the mast, but slipped, spraining the right ankle and losing a coil of wire. Marit bound it and gave Sam her blanket. The aerial is still down.</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:00"},{"do":"rest","until":"07:30"}],"transfer":[{"item":"Cooking Pot","count":1,"from":"Marit","to":"Weather
      Station"},{"item":"Canvas Poncho","count":1,"from":"Sam","to":"Weather Station"},{"item":"Grey Blanket","count":1,"from":"Marit","to":"Sam"}],"lose":[{"item":"Wire","count":1,"who":"Sam"}],"did":[{"what":"got_wet","who":["Sam"]},{"what":"wore","thing":"Grey
      Blanket","who":["Sam"]}],"treated":[{"how":"bandage","who":"Sam","by":"Marit","part":"right ankle","item":"apron string"}],"companion":[{"name":"Marit","talked":"closer"}]}'
  refused: 0
  expect:
    /裝備/Grey Blanket/數量: 1
    /裝備/Grey Blanket/已用: 0.0
    /裝備/Canvas Poncho/數量: null
    /裝備/Canvas Poncho/已用: null
    /攜帶物品/Wire/數量: 2
    /同伴/Marit/裝備/Grey Blanket/數量: null
    /同伴/Marit/裝備/Grey Blanket/已用: null
    /同伴/Marit/攜帶物品/Cooking Pot/數量: null
    /同伴/Marit/攜帶物品/Cooking Pot/已用: null
    /遺留物/Cooking Pot/數量: 1
    /遺留物/Cooking Pot/已用: 0.0
    /遺留物/Cooking Pot/位置: Weather Station
    /遺留物/Canvas Poncho/數量: 1
    /遺留物/Canvas Poncho/已用: 0.0
    /遺留物/Canvas Poncho/位置: Weather Station
