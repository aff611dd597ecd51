# What the slots are filled from when no author answers. A goal is [deed, thing, count]; no thing means any.
- kind: 主線
  name: {en: "A Roof", zh: "头顶的屋檐"}
  about: {en: "The nights are colder than they look.", zh: "夜里比看上去冷得多。"}
  base: [[build, shelter, 1]]
  advanced: [[build, bed, 1]]
- kind: 主線
  name: {en: "First Fire", zh: "第一堆火"}
  about: {en: "Everything is easier on the far side of a fire.", zh: "有了火，什么都好办。"}
  base: [[build, campfire, 1], [craft, "", 2]]
  advanced: [[craft, grilled_fish, 3]]
- kind: 主線
  name: {en: "Put Down Roots", zh: "扎根"}
  about: {en: "Food that stays where you left it.", zh: "种在地里的吃食跑不了。"}
  base: [[plant, "", 2], [harvest, "", 1]]
  advanced: [[harvest, "", 3]]
- kind: 主線
  name: {en: "The Whole Island", zh: "看清全岛"}
  about: {en: "From the top you would know what you are dealing with.", zh: "爬到最高处，才知道自己身在何处。"}
  base: [[visit, summit, 1]]
  advanced: [[explore, "", 2]]
- kind: 主線
  name: {en: "Who Stayed", zh: "留下的人"}
  about: {en: "There is a mast on the western hill.", zh: "西边的山坡上立着一根天线。"}
  base: [[visit, station, 1], [explore, "", 2]]
  advanced: [[gather, wire, 4]]
- kind: 主線
  name: {en: "A Full Larder", zh: "仓里有粮"}
  about: {en: "Winter will not ask whether you are ready.", zh: "冬天不会问你准备好没有。"}
  base: [[gather, fish, 12], [craft, smoked_fish, 2]]
  advanced: [[craft, smoked_fish, 4]]
- kind: 主線
  name: {en: "Four Walls", zh: "四面墙"}
  about: {en: "A shelter is for surviving. A house is for living.", zh: "窝棚只够活命，房子才能过日子。"}
  base: [[build, cabin, 1]]
  advanced: [[build, stove, 1]]
- kind: 主線
  name: {en: "Know the Ground", zh: "摸清门道"}
  about: {en: "What you understand, you need not fight.", zh: "弄懂了的东西，就不必硬拼。"}
  base: [[research, "", 4]]
  advanced: [[research, "", 8]]
- kind: 支線
  name: {en: "Salvage", zh: "打捞"}
  about: {en: "The next storm will take what is left.", zh: "下一场风暴会把剩下的都卷走。"}
  base: [[gather, scrap, 3], [gather, cloth, 2]]
  advanced: [[gather, biscuit, 3]]
- kind: 支線
  name: {en: "Tools of the Trade", zh: "趁手的家伙"}
  about: {en: "Fingernails have their limits.", zh: "指甲终究不是万能的。"}
  base: [[craft, stone_axe, 1]]
  advanced: [[craft, rod, 1]]
- kind: 支線
  name: {en: "Low Water", zh: "赶海"}
  about: {en: "The sea lays a table twice a day.", zh: "大海每天摆两次席。"}
  base: [[gather, clams, 4], [gather, crab, 3]]
  advanced: [[craft, chowder, 1]]
- kind: 支線
  name: {en: "Medicine Chest", zh: "备药"}
  about: {en: "Better to have it and not need it.", zh: "宁可备而不用。"}
  base: [[gather, herbs, 4]]
  advanced: [[craft, bandage, 2]]
- kind: 支線
  name: {en: "Rope Enough", zh: "搓绳"}
  about: {en: "There is no such thing as too much.", zh: "绳子永远不嫌多。"}
  base: [[craft, rope, 3]]
  advanced: [[craft, basket, 1]]
- kind: 支線
  name: {en: "Windfalls", zh: "落果"}
  about: {en: "The old trees still bear.", zh: "那些老树还在结果。"}
  base: [[gather, apple, 6]]
  advanced: [[gather, honey, 2]]
- kind: 支線
  name: {en: "Green Timber", zh: "伐竹"}
  about: {en: "Light, straight and hollow: a gift.", zh: "又轻又直还是空心的，简直是老天送的。"}
  base: [[gather, bamboo, 6]]
  advanced: [[gather, shoots, 4]]
- kind: 支線
  name: {en: "A Proper Bath", zh: "好好洗个澡"}
  about: {en: "Steam has been seen in the north-east.", zh: "东北边远远冒着热气。"}
  base: [[visit, spring, 1], [wash, "", 1]]
  advanced: [[gather, salt, 2]]
- kind: 支線
  name: {en: "Sharp Stones", zh: "打石器"}
  about: {en: "The right stone breaks into an edge.", zh: "石头选对了，一敲就出刃。"}
  base: [[gather, flint, 3]]
  advanced: [[craft, spear, 1]]
- kind: 支線
  name: {en: "Woodpile", zh: "柴垛"}
  about: {en: "It warms you twice.", zh: "砍柴暖一回，烧柴再暖一回。"}
  base: [[gather, wood, 12]]
  advanced: [[craft, plank, 2]]
- kind: 日常
  name: {en: "Firewood", zh: "拾柴"}
  about: {en: "A little every day.", zh: "每天攒一点。"}
  base: [[gather, wood, 3]]
  advanced: []
- kind: 日常
  name: {en: "Forage", zh: "觅食"}
  about: {en: "See what the island offers.", zh: "看看岛上今天有什么。"}
  base: [[gather, "", 5]]
  advanced: []
- kind: 日常
  name: {en: "Square Meals", zh: "好好吃饭"}
  about: {en: "Sit down for it.", zh: "坐下来吃。"}
  base: [[eat, "", 3]]
  advanced: []
- kind: 日常
  name: {en: "Wash", zh: "洗一洗"}
  about: {en: "You will feel like a person.", zh: "会觉得自己又像个人了。"}
  base: [[wash, "", 1]]
  advanced: []
- kind: 日常
  name: {en: "Busy Hands", zh: "动动手"}
  about: {en: "Make something, however small.", zh: "做点东西，再小也行。"}
  base: [[craft, "", 1]]
  advanced: []
- kind: 日常
  name: {en: "Look Around", zh: "四处看看"}
  about: {en: "There is always a corner that you missed.", zh: "总有你没注意到的角落。"}
  base: [[explore, "", 1]]
  advanced: []
- kind: 日常
  name: {en: "Harvest Day", zh: "收成日"}
  about: {en: "It is ready, and will not wait.", zh: "已经熟了，不等人。"}
  base: [[harvest, "", 1]]
  advanced: []
- kind: 緊急
  name: {en: "Weather Coming", zh: "风雨将至"}
  about: {en: "Get in what you can while you can.", zh: "趁还来得及，能收多少收多少。"}
  cues: [storm, rain, snow, blizzard, wind, cold, frost, weather, 雨, 雪, 风暴, 大风, 寒, 降温]
  base: [[gather, wood, 4]]
  advanced: [[gather, wood, 8]]
- kind: 緊急
  name: {en: "Something Out There", zh: "有东西靠近"}
  about: {en: "Find out what it is before it finds you.", zh: "在它找到你之前先找到它。"}
  cues: [boar, wolf, wolves, bear, snake, beast, animal, track, stranger, 野猪, 狼, 熊, 蛇, 兽, 脚印, 陌生]
  base: [[explore, "", 2]]
  advanced: [[craft, spear, 1]]
- kind: 緊急
  name: {en: "No Time to Lose", zh: "刻不容缓"}
  about: {en: "It will not wait.", zh: "这事等不得。"}
  base: [[gather, "", 6]]
  advanced: [[explore, "", 2]]
- kind: 緊急
  name: {en: "Short of Water", zh: "缺水"}
  about: {en: "Fill everything that holds it.", zh: "把能装水的都装满。"}
  cues: [drought, thirst, out of water, no water, 旱, 渴, 缺水, 断水]
  base: [[gather, water, 4]]
  advanced: [[gather, water, 8]]
- kind: 抉擇
  name: {en: "What Was Not Said", zh: "没说出口的话"}
  about: {en: "Someone is keeping something back.", zh: "有人瞒着什么。"}
  cues: [secret, hide, hiding, hid, hidden, lie, lied, lying, 瞒, 秘密, 藏, 谎]
  base: [[talk, "", 2]]
  advanced: [[talk, "", 4]]
- kind: 抉擇
  name: {en: "A Broken Word", zh: "食言"}
  about: {en: "It was a promise, and it mattered.", zh: "那是答应过的事，而且很要紧。"}
  cues: [promise, promised, swore, 食言, 承诺, 答应, 约定]
  base: [[talk, "", 2]]
  advanced: [[talk, "", 3], [craft, "", 1]]
- kind: 抉擇
  name: {en: "Where the Line Is", zh: "底线"}
  about: {en: "Staying alive is not the only thing.", zh: "活下去并不是唯一要紧的事。"}
  base: [[talk, "", 3]]
  advanced: [[talk, "", 5]]
