# None names a place. Each is offered only where the setting can supply all that its goals take.
- id: a_roof
  kind: main
  name: {en: "A Roof", zh: "头顶的屋檐"}
  about: {en: "The nights are colder than they look.", zh: "夜里比看上去冷得多。"}
  goals: [{do: build, thing: shelter}]
  advanced: [{do: build, thing: bed}]
- id: first_fire
  kind: main
  name: {en: "First Fire", zh: "第一堆火"}
  about: {en: "Everything is easier on the far side of a fire.", zh: "有了火，什么都好办。"}
  goals: [{do: build, thing: campfire}, {do: craft, count: 2}]
  advanced: [{do: craft, count: 5}]
- id: put_down_roots
  kind: main
  name: {en: "Put Down Roots", zh: "扎根"}
  about: {en: "Food that stays where you left it.", zh: "种在地里的吃食跑不了。"}
  goals: [{do: plant, count: 2}, {do: harvest}]
  advanced: [{do: harvest, count: 3}]
- id: know_the_ground
  kind: main
  name: {en: "Know the Ground", zh: "摸清门道"}
  about: {en: "What you understand, you need not fight.", zh: "弄懂了的东西，就不必硬拼。"}
  goals: [{do: research, count: 4}]
  advanced: [{do: research, count: 8}]
- id: medicine_chest
  kind: side
  name: {en: "Medicine Chest", zh: "备药"}
  about: {en: "Better to have it and not need it.", zh: "宁可备而不用。"}
  goals: [{do: gather, thing: herbs, count: 4}]
  advanced: [{do: craft, thing: salve}]
- id: rope_enough
  kind: side
  name: {en: "Rope Enough", zh: "搓绳"}
  about: {en: "There is no such thing as too much.", zh: "绳子永远不嫌多。"}
  goals: [{do: craft, thing: rope, count: 3}]
  advanced: [{do: craft, thing: basket}]
- id: woodpile
  kind: side
  name: {en: "Woodpile", zh: "柴垛"}
  about: {en: "It warms you twice.", zh: "砍柴暖一回，烧柴再暖一回。"}
  goals: [{do: gather, thing: wood, count: 12}]
  advanced: [{do: craft, thing: plank, count: 2}]
- id: firewood
  kind: daily
  name: {en: "Firewood", zh: "拾柴"}
  about: {en: "A little every day.", zh: "每天攒一点。"}
  goals: [{do: gather, thing: wood, count: 3}]
- id: forage
  kind: daily
  name: {en: "Forage", zh: "觅食"}
  about: {en: "See what there is today.", zh: "看看今天能找到什么。"}
  goals: [{do: gather, count: 5}]
- id: square_meals
  kind: daily
  name: {en: "Square Meals", zh: "好好吃饭"}
  about: {en: "Sit down for it.", zh: "坐下来吃。"}
  goals: [{do: eat, count: 3}]
- id: wash
  kind: daily
  name: {en: "Wash", zh: "洗一洗"}
  about: {en: "You will feel like a person.", zh: "会觉得自己又像个人了。"}
  goals: [{do: wash}]
- id: busy_hands
  kind: daily
  name: {en: "Busy Hands", zh: "动动手"}
  about: {en: "Make something, however small.", zh: "做点东西，再小也行。"}
  goals: [{do: craft}]
- id: look_around
  kind: daily
  name: {en: "Look Around", zh: "四处看看"}
  about: {en: "There is always a corner that you missed.", zh: "总有你没注意到的角落。"}
  goals: [{do: explore}]
- id: harvest_day
  kind: daily
  name: {en: "Harvest Day", zh: "收成日"}
  about: {en: "It is ready, and will not wait.", zh: "已经熟了，不等人。"}
  goals: [{do: harvest}]
- id: weather_coming
  kind: urgent
  name: {en: "Weather Coming", zh: "风雨将至"}
  about: {en: "Get in what you can while you can.", zh: "趁还来得及，能收多少收多少。"}
  cues: [storm, rain, snow, blizzard, wind, cold, frost, weather, 雨, 雪, 风暴, 大风, 寒, 降温]
  goals: [{do: gather, thing: wood, count: 4}]
  advanced: [{do: gather, thing: wood, count: 8}]
- id: something_out_there
  kind: urgent
  name: {en: "Something Out There", zh: "有东西靠近"}
  about: {en: "Find out what it is before it finds you.", zh: "在它找到你之前先找到它。"}
  cues: [boar, wolf, wolves, bear, snake, beast, animal, track, stranger, 野猪, 狼, 熊, 蛇, 兽, 脚印, 陌生]
  goals: [{do: explore, count: 2}]
  advanced: [{do: explore, count: 3}]
- id: no_time_to_lose
  kind: urgent
  name: {en: "No Time to Lose", zh: "刻不容缓"}
  about: {en: "It will not wait.", zh: "这事等不得。"}
  goals: [{do: gather, count: 6}]
  advanced: [{do: explore, count: 2}]
- id: short_of_water
  kind: urgent
  name: {en: "Short of Water", zh: "缺水"}
  about: {en: "Fill everything that holds it.", zh: "把能装水的都装满。"}
  cues: [drought, thirst, out of water, no water, 旱, 渴, 缺水, 断水]
  goals: [{do: gather, thing: water, count: 4}]
  advanced: [{do: gather, thing: water, count: 8}]
- id: what_was_not_said
  kind: dilemma
  name: {en: "What Was Not Said", zh: "没说出口的话"}
  about: {en: "Someone is keeping something back.", zh: "有人瞒着什么。"}
  cues: [secret, hide, hiding, hid, hidden, lie, lied, lying, 瞒, 秘密, 藏, 谎]
  goals: [{do: talk, count: 2}]
  advanced: [{do: talk, count: 4}]
- id: a_broken_word
  kind: dilemma
  name: {en: "A Broken Word", zh: "食言"}
  about: {en: "It was a promise, and it mattered.", zh: "那是答应过的事，而且很要紧。"}
  cues: [promise, promised, swore, 食言, 承诺, 答应, 约定]
  goals: [{do: talk, count: 2}]
  advanced: [{do: talk, count: 3}, {do: craft}]
- id: where_the_line_is
  kind: dilemma
  name: {en: "Where the Line Is", zh: "底线"}
  about: {en: "Staying alive is not the only thing.", zh: "活下去并不是唯一要紧的事。"}
  goals: [{do: talk, count: 3}]
  advanced: [{do: talk, count: 5}]
- id: lie_of_the_land
  kind: main
  name: {en: "The Lie of the Land", zh: "摸清四周"}
  about: {en: "You cannot plan around what you have not seen.", zh: "没见过的地方，就没法算进打算里。"}
  goals: [{do: visit, count: 3}, {do: explore, count: 3}]
  advanced: [{do: explore, count: 6}]
- id: put_by
  kind: side
  name: {en: "Something Put By", zh: "留点家底"}
  about: {en: "There will be a day when you cannot go out.", zh: "总有出不了门的那一天。"}
  goals: [{do: gather, count: 15}]
  advanced: [{do: gather, count: 25}]
