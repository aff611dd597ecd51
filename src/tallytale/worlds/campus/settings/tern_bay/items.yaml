- id: pie
  name: {en: Mince Pie, zh: 牛肉馅饼}
  aliases: [pie, 馅饼]
  about: {en: "Cool outside, molten within.", zh: 外面已经凉了，里面还是岩浆。}
  category: meal
  price: 5.50
  effects: {health: 7, mood: 2}
- id: cheese_roll
  name: {en: Cheese Roll, zh: 芝士卷}
  about: {en: "Toast, rolled up and buttered on the outside. People here have opinions.", zh: 卷起来的吐司，黄油抹在外面。本地人对做法各有主张。}
  category: snack
  price: 2.80
  effects: {health: 2, mood: 3}
- id: fish_and_chips
  name: {en: Fish and Chips, zh: 炸鱼薯条}
  about: {en: "Wrapped in paper. Tear a hole in the top and mind the gulls.", zh: 用纸包着。在顶上撕个口，当心海鸥。}
  category: meal
  price: 9.50
  sold_at: [chip_shop]
  effects: {health: 11, mood: 5}
- id: ice_cream
  name: {en: Honeycomb Ice Cream, zh: 蜂窝糖冰淇淋}
  aliases: [ice cream, 冰淇淋]
  about: {en: "Stand with your back to the wind.", zh: 请背着风吃。}
  category: snack
  price: 3.90
  sold_at: [dairy]
  effects: {mood: 6}
- id: lollies
  name: {en: Bag of Lollies, zh: 什锦糖}
  aliases: [lollies, sweets, 糖果]
  about: {en: "Counted out by someone who knows how your week went.", zh: 抓多少，要看店主觉得你这周过得怎么样。}
  category: snack
  price: 1.20
  effects: {mood: 2}
- id: feijoas
  name: {en: Feijoas, zh: 斐济果}
  about: {en: "Dear in February. By April people leave them on your step and run.", zh: 二月还要花钱买，到了四月，人们会把它放在你家门口就跑。}
  category: snack
  price: 2.50
  effects: {health: 3, mood: 1}
- id: sunblock
  name: {en: Sunblock, zh: 防晒霜}
  about: {en: "Needed even in the rain.", zh: 下雨天也得涂。}
  category: daily
  price: 8.90
  effects: {health: 6}
- id: red_lamp
  name: {en: Red Headlamp, zh: 红光头灯}
  aliases: [headlamp, 头灯]
  about: {en: "Penguins do not mind it, and people do not see it coming.", zh: 企鹅不怕它，人也不容易察觉。}
  category: daily
  price: 14.50
- id: tide_table
  name: {en: Tide Table, zh: 潮汐表}
  about: {en: "The only timetable that the town obeys.", zh: 全镇唯一会遵守的时刻表。}
  category: stationery
  price: 1.50
- id: paua
  name: {en: Pāua Shell, zh: 鲍鱼壳}
  aliases: [paua]
  about: {en: "Grey outside, and inside every colour that the sea has.", zh: 外面灰扑扑，里面有大海的全部颜色。}
  category: gift
  price: 4.20
- id: spanner
  name: {en: Old Spanner, zh: 旧扳手}
  aliases: [spanner, 扳手]
  about: {en: "One of a pair. The other was sold in January, to a customer whose name has slipped everyone's mind.", zh: 本来是一对。另一把一月份卖掉了，买主是谁，大家恰好都想不起来。}
  category: misc
  price: 3.50
  sold_at: [op_shop]
- id: cassette
  name: {en: Unlabelled Cassette, zh: 无标签磁带}
  aliases: [cassette, 磁带]
  about: {en: "Half brass band, half somebody's wedding.", zh: 一半是铜管乐，一半是某人的婚礼。}
  category: fun
  price: 0.80
- id: gumboots
  name: {en: Gumboots, zh: 雨靴}
  about: {en: "Formal wear, if hosed.", zh: 冲干净了就算正装。}
  category: shoes
  price: 18
  style: 2
- id: bush_shirt
  name: {en: Bush Shirt, zh: 格子呢外套}
  about: {en: "Checked wool that has outlived two owners.", zh: 格子羊毛呢，已经穿走了两任主人。}
  category: coat
  price: 24.50
  style: 3
