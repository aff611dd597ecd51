# `effects` are added to health or to attributes when the item is used up. An item with none is kept.
# Each five points of `style` that the player wears make time spent with someone count for one more.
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
  aliases: [伞]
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
  about: {en: "Sixty sheets of thick, forgiving paper.", zh: 六十张厚纸，怎么涂改都不怕。}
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
- id: meat_bun
  name: {en: Steamed Bun, zh: 肉包}
  about: {en: "Too hot to hold and too good to put down.", zh: 烫得拿不住，香得放不下。}
  category: meal
  price: 130
  sold_at: [store, square]
  effects: {health: 4}
- id: dumplings
  name: {en: Dumplings, zh: 饺子}
  about: {en: "Eight to a plate, pleated like little purses.", zh: 一盘八个，捏得像小荷包。}
  category: meal
  price: 380
  sold_at: [cafeteria, square]
  effects: {health: 7, mood: 2}
- id: sweet_potato
  name: {en: Roast Sweet Potato, zh: 烤红薯}
  about: {en: "A hand warmer that you can eat.", zh: 可以吃的暖手宝。}
  category: snack
  price: 200
  sold_at: [square]
  effects: {health: 3, mood: 3}
- id: haws
  name: {en: Candied Haws, zh: 糖葫芦}
  about: {en: "Sweet, then sour, then stuck in your teeth.", zh: 先甜，后酸，最后粘牙。}
  category: snack
  price: 160
  sold_at: [square, temple]
  effects: {mood: 4}
- id: mooncake
  name: {en: Mooncake, zh: 月饼}
  about: {en: "Dense enough to have its own tides.", zh: 密度大到能引起潮汐。}
  category: snack
  price: 320
  sold_at: [square]
  effects: {health: 2, mood: 4}
- id: bubble_tea
  name: {en: Bubble Tea, zh: 珍珠奶茶}
  aliases: [奶茶]
  about: {en: "The last three pearls are a test of character.", zh: 最后三颗珍珠最考验人。}
  category: snack
  price: 420
  sold_at: [cafe]
  effects: {mood: 6}
- id: cheesecake
  name: {en: Cheesecake, zh: 芝士蛋糕}
  about: {en: "Comes with two forks, no questions asked.", zh: 默认配两把叉子，从不多问。}
  category: snack
  price: 480
  sold_at: [cafe]
  effects: {mood: 7}
- id: cocoa
  name: {en: Hot Cocoa, zh: 热可可}
  about: {en: "The heron drawn in the foam looks like a duck.", zh: 奶泡上画的白鹭很像鸭子。}
  category: snack
  price: 350
  sold_at: [cafe]
  effects: {health: 2, mood: 4}
- id: sports_drink
  name: {en: Sports Drink, zh: 运动饮料}
  about: {en: "Tastes blue.", zh: 喝起来是蓝色的味道。}
  category: exercise
  price: 160
  sold_at: [store, station]
  effects: {health: 5}
- id: boxed_lunch
  name: {en: Station Lunch Box, zh: 车站便当}
  about: {en: "Makes any bench feel like a journey.", zh: 坐在哪条长椅上吃，都像在旅行。}
  category: meal
  price: 650
  sold_at: [station]
  effects: {health: 12, mood: 4}
- id: cold_medicine
  name: {en: Cold Medicine, zh: 感冒药}
  about: {en: "Works best with a day in bed.", zh: 配合躺一天，效果最好。}
  category: daily
  price: 600
  sold_at: [store]
  effects: {health: 25}
- id: torch
  name: {en: Torch, zh: 手电筒}
  aliases: [flashlight]
  about: {en: "Flickers only at dramatic moments.", zh: 只在关键时刻闪。}
  category: daily
  price: 550
  sold_at: [store]
- id: cat_treats
  name: {en: Cat Treats, zh: 小鱼干}
  about: {en: "The accepted fine for lateness.", zh: 迟到了，就拿它交罚款。}
  category: misc
  price: 180
  sold_at: [store]
- id: film
  name: {en: Camera Film, zh: 胶卷}
  about: {en: "Thirty-six chances.", zh: 三十六次机会。}
  category: fun
  price: 800
  sold_at: [store]
- id: seeds
  name: {en: Seed Packet, zh: 种子}
  about: {en: "The label has come off. Plant it and see.", zh: 标签掉了，种下去才知道是什么。}
  category: misc
  price: 120
  sold_at: [square]
- id: flowers
  name: {en: Bunch of Daisies, zh: 一束雏菊}
  aliases: [flowers, daisies, 雏菊]
  about: {en: "Wrapped in yesterday’s school paper.", zh: 用昨天的校报包着。}
  category: gift
  price: 450
  sold_at: [square]
- id: postcard
  name: {en: Postcard, zh: 明信片}
  about: {en: "The town on its one photogenic day.", zh: 小镇最上相的那一天。}
  category: gift
  price: 100
  sold_at: [station, bookshop]
- id: charm
  name: {en: Exam Charm, zh: 考试护身符}
  about: {en: "The small print recommends revising.", zh: 背面的小字建议你还是复习一下。}
  category: gift
  price: 500
  sold_at: [temple]
- id: plush
  name: {en: Plush Heron, zh: 白鹭玩偶}
  about: {en: "Cheaper than winning it, but less glorious.", zh: 比自己抓便宜，只是没那么光荣。}
  category: gift
  price: 1200
  sold_at: [arcade]
- id: game_tokens
  name: {en: Game Tokens, zh: 游戏币}
  about: {en: "Ten more tries at beating GRANNY.", zh: 再挑战“奶奶”十次。}
  category: fun
  price: 300
  sold_at: [arcade]
  effects: {mood: 6}
- id: puzzle_cube
  name: {en: Puzzle Cube, zh: 魔方}
  about: {en: "One sticker has clearly been moved.", zh: 有一张贴纸明显被人换过。}
  category: fun
  price: 680
  sold_at: [arcade, bookshop]
- id: paints
  name: {en: Watercolours, zh: 水彩颜料}
  about: {en: "Twelve colours. The white will never be used.", zh: 十二色，白色永远用不上。}
  category: stationery
  price: 1400
  sold_at: [bookshop]
- id: star_chart
  name: {en: Star Chart, zh: 星图}
  about: {en: "Turn the wheel to tonight.", zh: 把转盘拨到今晚。}
  category: stationery
  price: 720
  sold_at: [bookshop]
- id: play_script
  name: {en: Book of Plays, zh: 剧本集}
  about: {en: "A previous owner has underlined all the villains.", zh: 上一位主人把反派的台词全画了线。}
  category: fun
  price: 620
  sold_at: [bookshop]
- id: cookbook
  name: {en: Cookbook, zh: 菜谱}
  about: {en: "Every quantity is “some”.", zh: 所有用量都是“适量”。}
  category: fun
  price: 850
  sold_at: [bookshop]
- id: sheet_music
  name: {en: Sheet Music, zh: 琴谱}
  about: {en: "Easy pieces, says the cover, wrongly.", zh: 封面写着“简易”，不要信。}
  category: fun
  price: 580
  sold_at: [bookshop]
- id: drumsticks
  name: {en: Drumsticks, zh: 鼓棒}
  about: {en: "Safer than two pencils.", zh: 比两支铅笔安全。}
  category: fun
  price: 900
  sold_at: [square]
- id: guitar_pick
  name: {en: Guitar Pick, zh: 吉他拨片}
  about: {en: "Will be lost by Friday.", zh: 周五之前一定会丢。}
  category: fun
  price: 90
  sold_at: [square]
- id: cap
  name: {en: Baseball Cap, zh: 棒球帽}
  about: {en: "For a team that nobody has heard of.", zh: 印着一支没人听说过的球队。}
  category: hat
  price: 900
  sold_at: [clothes_shop]
  style: 1
- id: beret
  name: {en: Beret, zh: 贝雷帽}
  about: {en: "Adds an opinion about everything.", zh: 戴上就对什么都有见解。}
  category: hat
  price: 1400
  sold_at: [clothes_shop]
  style: 2
- id: straw_hat
  name: {en: Straw Hat, zh: 草帽}
  about: {en: "Smells of August.", zh: 有八月的味道。}
  category: hat
  price: 700
  sold_at: [clothes_shop, square]
  style: 1
- id: duffle_coat
  name: {en: Duffle Coat, zh: 牛角扣大衣}
  about: {en: "Deep pockets, with a cinema ticket in one.", zh: 口袋很深，里面还有一张旧电影票。}
  category: coat
  price: 3200
  sold_at: [clothes_shop]
  style: 3
- id: denim_jacket
  name: {en: Denim Jacket, zh: 牛仔外套}
  about: {en: "Somebody else did the hard work of fading it.", zh: 已经有人替你把它穿旧了。}
  category: coat
  price: 2400
  sold_at: [clothes_shop]
  style: 2
- id: raincoat
  name: {en: Yellow Raincoat, zh: 黄雨衣}
  about: {en: "Visible from the rooftop weather station.", zh: 从天台气象站都看得见。}
  category: coat
  price: 1500
  sold_at: [clothes_shop, store]
  style: 1
- id: striped_shirt
  name: {en: Striped T-shirt, zh: 条纹T恤}
  about: {en: "A sailor, but inland.", zh: 内陆水手。}
  category: top
  price: 800
  sold_at: [clothes_shop]
  style: 1
- id: jumper
  name: {en: Cable Jumper, zh: 麻花毛衣}
  aliases: [sweater, 毛衣]
  about: {en: "Like being agreed with, all day.", zh: 穿着它，一整天都像有人站在你这边。}
  category: top
  price: 1900
  sold_at: [clothes_shop]
  style: 2
- id: jeans
  name: {en: Jeans, zh: 牛仔裤}
  about: {en: "They go with everything, including mud.", zh: 百搭，连泥巴都搭。}
  category: bottoms
  price: 1800
  sold_at: [clothes_shop]
  style: 1
- id: corduroys
  name: {en: Corduroy Trousers, zh: 灯芯绒长裤}
  about: {en: "People will hear you coming.", zh: 人未到，声先到。}
  category: bottoms
  price: 2100
  sold_at: [clothes_shop]
  style: 2
- id: duck_socks
  name: {en: Duck Socks, zh: 小鸭袜}
  about: {en: "A small rebellion under the uniform.", zh: 藏在校服底下的小小叛逆。}
  category: socks
  price: 350
  sold_at: [clothes_shop, store]
  style: 1
- id: wool_socks
  name: {en: Wool Socks, zh: 羊毛袜}
  about: {en: "For the seat by that window.", zh: 坐在那扇窗边的人必备。}
  category: socks
  price: 500
  sold_at: [clothes_shop]
  style: 1
- id: canvas_shoes
  name: {en: Canvas Shoes, zh: 帆布鞋}
  about: {en: "White, for about a day.", zh: 大约能白一天。}
  category: shoes
  price: 1600
  sold_at: [clothes_shop]
  style: 1
- id: trainers
  name: {en: Basketball Shoes, zh: 篮球鞋}
  about: {en: "They squeak like a professional.", zh: 摩擦声非常专业。}
  category: shoes
  price: 3800
  sold_at: [clothes_shop]
  style: 3
- id: scarf
  name: {en: Red Scarf, zh: 红围巾}
  aliases: [scarf, 围巾]
  about: {en: "Long enough to trip on.", zh: 长到能把自己绊倒。}
  category: accessory
  price: 1100
  sold_at: [clothes_shop]
  style: 2
- id: wristband
  name: {en: Wristband, zh: 护腕}
  about: {en: "Makes you look as if you train.", zh: 戴上就像练过。}
  category: accessory
  price: 400
  sold_at: [clothes_shop, store]
  style: 1
- id: hair_clip
  name: {en: Star Hair Clip, zh: 星星发卡}
  about: {en: "Sheds glitter on all that it meets.", zh: 走到哪儿，亮片掉到哪儿。}
  category: accessory
  price: 300
  sold_at: [clothes_shop, square]
  style: 1
