# `effects` are added to health or to attributes when the item is used up. An item with none is kept.
- id: melon_bread
  name: {en: Melon Bread, zh: 蜜瓜包}
  aliases: [melon bun, melonpan, 菠萝包]
  about: {en: "Crisp on top. Contains no melon.", zh: 外皮酥脆，里面并没有蜜瓜。}
  category: snack
  price: 150
  sold_at: [cafeteria, store]
  effects: {mood: 3}
- id: rice_ball
  name: {en: Rice Ball, zh: 饭团}
  aliases: [onigiri]
  about: {en: "The filling is a surprise, even to the cook.", zh: 馅料是个惊喜，连做的人也不知道。}
  category: meal
  price: 120
  sold_at: [cafeteria, store]
  effects: {health: 3}
- id: curry_rice
  name: {en: Curry Rice, zh: 咖喱饭}
  aliases: [curry, 咖喱]
  about: {en: "Auntie Qiu's answer to most problems.", zh: 邱阿姨解决大多数问题的办法。}
  category: meal
  price: 450
  sold_at: [cafeteria]
  effects: {health: 8, mood: 3}
- id: noodles
  name: {en: Beef Noodles, zh: 牛肉面}
  aliases: [noodles, ramen, 拉面]
  about: {en: "Three slices of beef, or four if you look tired.", zh: 三片牛肉；看你累了就给四片。}
  category: meal
  price: 400
  sold_at: [cafeteria]
  effects: {health: 8, mood: 2}
- id: milk
  name: {en: Milk, zh: 牛奶}
  about: {en: "In a glass bottle with a paper cap.", zh: 玻璃瓶装，纸盖封口。}
  category: meal
  price: 100
  sold_at: [cafeteria, store]
  effects: {health: 2}
- id: pudding
  name: {en: Pudding, zh: 布丁}
  about: {en: "Accepted as currency in Class 2-B.", zh: 在二年B班可以当货币用。}
  category: snack
  price: 180
  sold_at: [cafeteria, store]
  effects: {mood: 4}
- id: green_tea
  name: {en: Green Tea, zh: 绿茶}
  aliases: [tea]
  about: {en: "Cold, bitter and bracing.", zh: 冰凉微苦，提神。}
  category: meal
  price: 130
  sold_at: [cafeteria, store]
  effects: {mood: 2}
- id: soda
  name: {en: Orange Soda, zh: 橘子汽水}
  aliases: [soda, 汽水]
  about: {en: "Do not open it after running.", zh: 跑完步千万别马上开。}
  category: snack
  price: 140
  sold_at: [store]
  effects: {mood: 3}
- id: chocolate
  name: {en: Chocolate, zh: 巧克力}
  aliases: [chocolate bar]
  about: {en: "Scored into twelve squares, for sharing or not.", zh: 分成十二格，分不分给别人随你。}
  category: snack
  price: 200
  sold_at: [store]
  effects: {mood: 4}
- id: plasters
  name: {en: Plasters, zh: 创可贴}
  aliases: [plaster, bandage, band-aid]
  about: {en: "Printed with small, brave bears.", zh: 印着勇敢的小熊。}
  category: daily
  price: 250
  sold_at: [store]
  effects: {health: 10}
- id: umbrella
  name: {en: Umbrella, zh: 雨伞}
  about: {en: "Clear plastic, like everyone else's.", zh: 透明塑料伞，和别人的一模一样。}
  category: daily
  price: 600
  sold_at: [store]
- id: skipping_rope
  name: {en: Skipping Rope, zh: 跳绳}
  aliases: [jump rope]
  about: {en: "Its counter flatters you a little.", zh: 计数器会稍微多算几下。}
  category: exercise
  price: 700
  sold_at: [store]
- id: cat_keyring
  name: {en: Cat Keyring, zh: 橘猫挂件}
  aliases: [keyring, keychain, 挂件]
  about: {en: "A fair likeness of the cat at the gate.", zh: 和校门口那只猫有七分像。}
  category: gift
  price: 380
  sold_at: [store, bookshop]
- id: notebook
  name: {en: Notebook, zh: 笔记本}
  about: {en: "The first page is too nice to write on.", zh: 第一页干净得让人舍不得下笔。}
  category: stationery
  price: 200
  sold_at: [bookshop, store]
- id: pen
  name: {en: Pen, zh: 钢笔}
  aliases: [fountain pen]
  about: {en: "Blue-black ink. Makes any answer look right.", zh: 蓝黑墨水，写什么都像正确答案。}
  category: stationery
  price: 500
  sold_at: [bookshop]
- id: sketchbook
  name: {en: Sketchbook, zh: 速写本}
  about: {en: "Sixty sheets of thick, forgiving paper.", zh: 六十张厚实宽容的纸。}
  category: stationery
  price: 650
  sold_at: [bookshop]
- id: workbook
  name: {en: Maths Workbook, zh: 数学习题集}
  aliases: [workbook, 习题集]
  about: {en: "The answers at the back say only “obvious”.", zh: 书后的答案只写着“显然”。}
  category: stationery
  price: 900
  sold_at: [bookshop]
- id: mystery_novel
  name: {en: Mystery Novel, zh: 推理小说}
  aliases: [detective novel]
  about: {en: "Nobody has circled the culprit yet.", zh: 还没有人把凶手圈出来。}
  category: fun
  price: 750
  sold_at: [bookshop]
- id: comic
  name: {en: Comic, zh: 漫画}
  aliases: [manga, comic book]
  about: {en: "Volume 14. The match is still in its first half.", zh: 第十四卷，比赛还在上半场。}
  category: fun
  price: 480
  sold_at: [bookshop]
- id: bookmark
  name: {en: Blossom Bookmark, zh: 樱花书签}
  aliases: [bookmark, 书签]
  about: {en: "A real petal, pressed last spring.", zh: 里面压着去年春天的真花瓣。}
  category: gift
  price: 300
  sold_at: [bookshop]
