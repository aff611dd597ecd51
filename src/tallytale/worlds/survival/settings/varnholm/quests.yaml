- id: a_roof
  name: {en: One Warm Room, zh: 一间暖屋}
  about: {en: "You cannot heat a city. You can heat four square metres.", zh: 烧不暖一座城，烧得暖四个平方。}
- id: meltwater
  kind: main
  name: {en: Meltwater, zh: 化雪}
  about: {en: "It lies all around you, and you cannot drink it.", zh: 满地都是水，一口也喝不着。}
  goals: [{do: build, thing: campfire}, {do: craft, thing: water, count: 6}]
  advanced: [{do: build, thing: melter}]
- id: follow_the_lamps
  kind: main
  name: {en: Follow the Lamps, zh: 跟着路灯走}
  about: {en: "They light from the north. Something up there still turns.", zh: 灯是从北边一盏盏亮过来的。那边还有东西在转。}
  goals: [{do: visit, thing: power}, {do: explore, thing: power}]
  advanced: [{do: gather, thing: coal, count: 6}]
- id: under_glass
  kind: main
  name: {en: Something Green, zh: 一点绿色}
  about: {en: "The tins will not last, and neither will your teeth.", zh: 罐头撑不了多久，你的牙也一样。}
  goals: [{do: build, thing: cold_frame}, {do: plant, thing: kale}]
  advanced: [{do: harvest, thing: kale}]
- id: still_here
  kind: main
  name: {en: Still Here, zh: 这里还有人}
  about: {en: "The last broadcast said that everyone had left.", zh: 最后一次广播说，所有人都已撤离。}
  goals: [{do: visit, thing: mast}, {do: gather, thing: tram_battery, count: 3}]
  advanced: [{do: build, thing: transmitter}]
- id: lucky_dip
  name: {en: Lucky Dip, zh: 开罐有奖}
  about: {en: "Peaches or dog food. There is one way to know.", zh: 是黄桃还是狗粮，开了才知道。}
  goals: [{do: gather, thing: tin, count: 4}]
  advanced: [{do: craft, thing: crowbar}]
- id: yesterdays_news
  name: {en: "Yesterday's News", zh: 旧闻御寒}
  about: {en: "Between two layers of cloth, it is finally of some use.", zh: 夹在两层布中间，它总算派上了用场。}
  goals: [{do: gather, thing: paper, count: 4}, {do: gather, thing: cloth, count: 5}]
  advanced: [{do: craft, thing: padded_coat}]
- id: black_ice
  name: {en: Black Ice, zh: 黑冰}
  about: {en: "The fish are where the ice is thin. So is the trouble.", zh: 冰薄的地方有鱼，也有麻烦。}
  goals: [{do: gather, thing: fish, count: 5}]
  advanced: [{do: craft, thing: smoked_fish, count: 3}]
- id: red_in_the_park
  name: {en: Red in the Park, zh: 雪里红}
  about: {en: "Your gums have begun to bleed.", zh: 你的牙龈开始出血了。}
  goals: [{do: gather, thing: rosehips, count: 6}]
  advanced: [{do: craft, thing: tea, count: 2}]
- id: buckets
  kind: daily
  name: {en: Buckets, zh: 备水}
  about: {en: "Melt today what you will drink tomorrow.", zh: 今天化好明天喝的水。}
  goals: [{do: craft, thing: water, count: 3}]
- id: the_pack
  kind: urgent
  name: {en: The Pack, zh: 野狗群}
  about: {en: "They were pets once, and remember where doors are.", zh: 它们从前是家犬，还记得门在哪儿。}
  cues: [dog, pack, howl, 狗, 犬, 嚎]
  goals: [{do: craft, thing: spear}]
  advanced: [{do: explore, count: 2}]
