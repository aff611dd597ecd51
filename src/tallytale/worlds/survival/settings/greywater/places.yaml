# `paths` are hours, either way. `site` is a camp's comfort before its facilities. `yields` can be gathered there.
- id: beach
  name: {en: "Shingle Beach", zh: "砾石滩"}
  aliases: [beach, shore, 海滩, 沙滩]
  about: {en: "Grey stones, a line of weed, and what is left of the boat's paint.", zh: "灰色的卵石，一线海草，还有船上剥落的油漆。"}
  at: [50, 93]
  site: 8
  yields: [wood, coconut, shell, stone]
  paths: {wreck: 1, pools: 1, stream: 1}
- id: wreck
  name: {en: "Wreck", zh: "沉船"}
  aliases: [shipwreck, 残骸]
  about: {en: "The ferry lies on its side, and can be reached at low water.", zh: "渡船侧躺在礁石上，退潮时可以走过去。"}
  at: [17, 88]
  site: 2
  yields: [scrap, cloth, wire, glass, biscuit]
- id: pools
  name: {en: "Tide Pools", zh: "潮池"}
  aliases: [rock pools]
  about: {en: "Each pool is a small larder with something that pinches.", zh: "每个水洼都是一间小粮仓，里面总有个会夹人的。"}
  at: [83, 88]
  site: 4
  yields: [crab, clams, seaweed, salt]
- id: stream
  name: {en: "Stream", zh: "溪谷"}
  aliases: [creek, river, brook, riverbank, 小溪, 溪流, 溪边, 河边]
  about: {en: "Cold, quick water, and a flat bank out of the wind.", zh: "溪水又凉又急，岸边有块避风的平地。"}
  at: [50, 73]
  site: 22
  yields: [water, fish, wood, stone, clay, berries, fibre]
  paths: {meadow: 1, forest: 1, bamboo: 1}
  water: true
- id: meadow
  name: {en: "Meadow", zh: "草甸"}
  aliases: [grassland, 草地]
  about: {en: "Deep soil, and wild goats who have never learned fear.", zh: "土很厚，野山羊还没学会怕人。"}
  at: [17, 68]
  site: 18
  yields: [fibre, greens, tuber, herbs, yam_seed, clover_seed]
  paths: {orchard: 1}
- id: bamboo
  name: {en: "Bamboo Grove", zh: "竹林"}
  aliases: [grove]
  about: {en: "Green light, and stems that knock together like a slow clock.", zh: "满眼绿光，竹竿相碰，像一只走得很慢的钟。"}
  at: [83, 68]
  site: 15
  yields: [bamboo, shoots, leaves, vine]
  paths: {marsh: 1}
- id: forest
  name: {en: "Pine Forest", zh: "松林"}
  aliases: [forest, woods, 森林, 树林]
  about: {en: "Soft underfoot. Something large has been rubbing against the trunks.", zh: "脚下很软。有个大家伙在树干上蹭过痒。"}
  at: [50, 53]
  site: 14
  yields: [wood, leaves, nuts, mushroom, resin, meat, hide]
  paths: {lake: 1, ridge: 2}
  danger: 10
- id: orchard
  name: {en: "Old Orchard", zh: "老果园"}
  aliases: [orchard, 果园]
  about: {en: "Somebody planted these in rows, a long time ago.", zh: "很久以前，有人把这些树种得整整齐齐。"}
  at: [17, 48]
  site: 20
  yields: [apple, honey, berries, berry_seed, corn_seed, bean_seed, pumpkin_seed]
  paths: {station: 1}
- id: marsh
  name: {en: "Marsh", zh: "沼泽"}
  aliases: [swamp]
  about: {en: "Black mud, loud birds, and a smell that follows you home.", zh: "黑泥，聒噪的水鸟，还有一股到家都散不掉的气味。"}
  at: [83, 48]
  site: 0
  yields: [reed, egg, clay, feather, herbs]
  paths: {lake: 1}
  filthy: true
  danger: 12
- id: lake
  name: {en: "Still Lake", zh: "静湖"}
  aliases: [lake, 湖边]
  about: {en: "So calm that the fish seem to hang in the air.", zh: "水静极了，鱼像悬在半空。"}
  at: [75, 31]
  site: 25
  yields: [water, fish, reed, greens]
  paths: {spring: 2}
  water: true
- id: station
  name: {en: "Weather Station", zh: "废弃气象站"}
  aliases: [station, ruins, 气象站]
  about: {en: "The last entry in the log says only: “Staying.”", zh: "日志的最后一条只有两个字：“不走。”"}
  at: [17, 29]
  site: 24
  yields: [scrap, wire, glass, plank]
  paths: {cave: 1}
  roof: true
- id: cave
  name: {en: "Cave", zh: "洞穴"}
  aliases: [山洞]
  about: {en: "Dry, dark, and the same temperature all year.", zh: "干燥，漆黑，一年四季一个温度。"}
  at: [17, 10]
  site: 16
  yields: [flint, stone, bone, mushroom]
  paths: {ridge: 1}
  roof: true
  danger: 15
- id: ridge
  name: {en: "Ridge", zh: "山脊"}
  aliases: [hills]
  about: {en: "Wind and scree, with the whole island laid out below.", zh: "只有风和碎石，整座岛摊在脚下。"}
  at: [46, 25]
  site: 3
  yields: [flint, stone, herbs, wool, meat]
  paths: {summit: 2}
  mountain: true
  danger: 10
- id: summit
  name: {en: "Summit", zh: "山顶"}
  aliases: [peak]
  about: {en: "A cairn, and sea on every side.", zh: "一座石堆，四面都是海。"}
  at: [50, 7]
  site: 0
  yields: [feather, egg]
  mountain: true
- id: spring
  name: {en: "Hot Spring", zh: "温泉"}
  aliases: [hot springs]
  about: {en: "Steam among ferns. The monkeys were here first.", zh: "蕨丛里冒着热气。猴子比你先到。"}
  at: [83, 11]
  site: 25
  yields: [water, salt, herbs]
  water: true
  mountain: true
