# A row with only an id, or a few fields, is the stock's. It is listed to keep its place in the order.
- id: a_roof
- id: first_fire
  advanced: [{do: craft, thing: grilled_fish, count: 3}]
- id: put_down_roots
- id: the_whole_island
  kind: main
  name: {en: "The Whole Island", zh: "看清全岛"}
  about: {en: "From the top you would know what you are dealing with.", zh: "爬到最高处，才知道自己身在何处。"}
  goals: [{do: visit, thing: summit}]
  advanced: [{do: explore, count: 2}]
- id: who_stayed
  kind: main
  name: {en: "Who Stayed", zh: "留下的人"}
  about: {en: "There is a mast on the western hill.", zh: "西边的山坡上立着一根天线。"}
  goals: [{do: visit, thing: station}, {do: explore, count: 2}]
  advanced: [{do: gather, thing: wire, count: 4}]
- id: a_full_larder
  kind: main
  name: {en: "A Full Larder", zh: "仓里有粮"}
  about: {en: "Winter will not ask whether you are ready.", zh: "冬天不会问你准备好没有。"}
  goals: [{do: gather, thing: fish, count: 12}, {do: craft, thing: smoked_fish, count: 2}]
  advanced: [{do: craft, thing: smoked_fish, count: 4}]
- id: four_walls
  kind: main
  name: {en: "Four Walls", zh: "四面墙"}
  about: {en: "A shelter is for surviving. A house is for living.", zh: "窝棚只够活命，房子才能过日子。"}
  goals: [{do: build, thing: cabin}]
  advanced: [{do: build, thing: stove}]
- id: know_the_ground
- id: salvage
  kind: side
  name: {en: "Salvage", zh: "打捞"}
  about: {en: "The next storm will take what is left.", zh: "下一场风暴会把剩下的都卷走。"}
  goals: [{do: gather, thing: scrap, count: 3}, {do: gather, thing: cloth, count: 2}]
  advanced: [{do: gather, thing: biscuit, count: 3}]
- id: tools_of_the_trade
  kind: side
  name: {en: "Tools of the Trade", zh: "趁手的家伙"}
  about: {en: "Fingernails have their limits.", zh: "指甲终究不是万能的。"}
  goals: [{do: craft, thing: stone_axe}]
  advanced: [{do: craft, thing: rod}]
- id: low_water
  kind: side
  name: {en: "Low Water", zh: "赶海"}
  about: {en: "The sea lays a table twice a day.", zh: "大海每天摆两次席。"}
  goals: [{do: gather, thing: clams, count: 4}, {do: gather, thing: crab, count: 3}]
  advanced: [{do: craft, thing: chowder}]
- id: medicine_chest
  advanced: [{do: craft, thing: bandage, count: 2}]
- id: rope_enough
- id: windfalls
  kind: side
  name: {en: "Windfalls", zh: "落果"}
  about: {en: "The old trees still bear.", zh: "那些老树还在结果。"}
  goals: [{do: gather, thing: apple, count: 6}]
  advanced: [{do: gather, thing: honey, count: 2}]
- id: green_timber
  kind: side
  name: {en: "Green Timber", zh: "伐竹"}
  about: {en: "Light, straight and hollow: a gift.", zh: "又轻又直还是空心的，简直是老天送的。"}
  goals: [{do: gather, thing: bamboo, count: 6}]
  advanced: [{do: gather, thing: shoots, count: 4}]
- id: a_proper_bath
  kind: side
  name: {en: "A Proper Bath", zh: "好好洗个澡"}
  about: {en: "Steam has been seen in the north-east.", zh: "东北边远远冒着热气。"}
  goals: [{do: visit, thing: spring}, {do: wash}]
  advanced: [{do: gather, thing: salt, count: 2}]
- id: sharp_stones
  kind: side
  name: {en: "Sharp Stones", zh: "打石器"}
  about: {en: "The right stone breaks into an edge.", zh: "石头选对了，一敲就出刃。"}
  goals: [{do: gather, thing: flint, count: 3}]
  advanced: [{do: craft, thing: spear}]
- id: woodpile
- id: firewood
- id: forage
  about: {en: "See what the island offers.", zh: "看看岛上今天有什么。"}
- id: square_meals
- id: wash
- id: busy_hands
- id: look_around
- id: harvest_day
- id: weather_coming
- id: something_out_there
  advanced: [{do: craft, thing: spear}]
- id: no_time_to_lose
- id: short_of_water
- id: what_was_not_said
- id: a_broken_word
- id: where_the_line_is
