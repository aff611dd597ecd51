- id: room_four
  name: {en: Room Four, zh: 四号教室}
  aliases: [classroom, class, 教室]
  about: {en: "There are no Rooms One to Three; the sea had them in 1974. Salt on the windows, gumboots in a row.", zh: 没有一到三号教室，1974 年被海收走了。窗上结着盐霜，门口一排雨靴。}
  article: false
  classroom: true
  at: [50, 22]
  paths: {bell_post: 1, wet_lab: 1, workshop: 2, reading_room: 2}
- id: wet_lab
  name: {en: Wet Lab, zh: 海洋实验室}
  aliases: [lab, 实验室]
  about: {en: "Six bubbling tanks, five of which hold what their labels say. The octopus moves about.", zh: 六个咕嘟冒泡的水缸，五个里装的和标签一致。章鱼会自己串门。}
  at: [17, 7]
  kinds: [work]
- id: workshop
  name: {en: Workshop, zh: 工坊}
  about: {en: "Sawdust, solder, and half a dinghy that is too wide for the door.", zh: 锯末、焊锡，还有半条比门还宽的小艇。}
  at: [83, 7]
  kinds: [work, solitude]
- id: reading_room
  name: {en: Reading Room, zh: 阅览室}
  aliases: [library, 图书馆]
  about: {en: "A retired railway carriage full of books. The school's radio station is in the luggage van.", zh: 一节装满书的退役火车车厢，校园电台设在行李间。}
  at: [17, 22]
  kinds: [work, solitude]
- id: bell_post
  name: {en: Bell Post, zh: 钟架}
  aliases: [quad, 钟柱]
  about: {en: "A post, a bracket, and four bolts laid neatly in a row where a ship's bell hung for ninety years.", zh: 一根柱子，一个支架。挂了九十年的船钟不见了，四颗螺栓整整齐齐地摆在地上。}
  at: [50, 37]
  kinds: [social, outdoors]
  paths: {tuck_shop: 1, woolshed: 2, paddock: 3, wharf: 8}
- id: tuck_shop
  name: {en: Tuck Shop, zh: 小卖部}
  aliases: [canteen, 食堂]
  about: {en: "A hatch, a pie warmer, and a slate on which everybody owes something.", zh: 一个窗口，一台馅饼保温柜，一块人人都挂着账的小黑板。}
  hours: [8, 17]
  at: [17, 37]
  kinds: [social]
  sells: [meal, snack]
- id: woolshed
  name: {en: Woolshed, zh: 羊毛棚}
  aliases: [hall, 礼堂]
  about: {en: "The school hall. It has fine acoustics, and on warm days it remembers the sheep.", zh: 学校的礼堂。音响效果很好，天一热就会想起从前的羊。}
  at: [83, 22]
  kinds: [social, rest]
- id: paddock
  name: {en: Top Paddock, zh: 坡顶草场}
  aliases: [paddock, field, 草场, 操场]
  about: {en: "The sports ground slopes so much that teams change ends every ten minutes.", zh: 运动场斜得厉害，两队每十分钟就得换一次边。}
  at: [83, 37]
  kinds: [sport, outdoors, walk]
  paths: {headland: 12}
- id: wharf
  name: {en: Wharf, zh: 码头}
  about: {en: "Three crayfish boats, a sea lion with right of way, and a ladder for jumping off.", zh: 三条捕龙虾的船，一头有优先通行权的海狮，一架专供跳水的梯子。}
  town: true
  hours: [5, 22]
  at: [50, 55]
  kinds: [social, outdoors, sport]
  paths: {dairy: 3, chip_shop: 1, beach: 6}
- id: chip_shop
  name: {en: Chip Shop, zh: 炸鱼店}
  aliases: [fish and chip shop, chippy]
  about: {en: "Steamed-up windows, and a tide table with somebody's pencil ticks beside the low ones.", zh: 窗上蒙着水汽。墙上的潮汐表里，每次低潮旁边都被人用铅笔打了勾。}
  town: true
  hours: [11, 21]
  at: [17, 55]
  kinds: [social, date]
  sells: [soup, juice]
- id: dairy
  name: {en: Dairy, zh: 杂货铺}
  aliases: [corner shop, general store, 便利店]
  about: {en: "Shop, post office and bus stop. News is free with any purchase.", zh: 既是商店，也是邮局和汽车站。买什么都附送消息。}
  town: true
  hours: [7, 20]
  at: [50, 72]
  kinds: [social]
  sells: [snack, stationery, daily, gift, misc, sandwich, water]
  paths: {op_shop: 2, bach: 6}
- id: op_shop
  name: {en: Op Shop, zh: 旧货店}
  aliases: [charity shop, thrift shop, 二手店]
  about: {en: "Everything in town passes through here twice. People will tell you whose jersey you have on.", zh: 镇上每样东西都会在这里过两遍手。总有人告诉你，你身上的毛衣原来是谁的。}
  town: true
  hours: [9, 18]
  at: [17, 72]
  kinds: [solitude]
  sells: [fun, hat, coat, top, shoes, accessory]
- id: beach
  name: {en: Penguin Beach, zh: 企鹅滩}
  aliases: [beach, 海滩]
  about: {en: "Kelp, numbered nest boxes, and at low tide the ribs of a ship.", zh: 海带，编了号的企鹅巢箱；退潮时会露出一条船的肋骨。}
  article: false
  town: true
  hours: [5, 23]
  at: [83, 72]
  kinds: [outdoors, walk, solitude, date]
  paths: {headland: 9, bach: 4}
- id: headland
  name: {en: Signal Hut, zh: 信号屋}
  aliases: [headland, 海岬]
  about: {en: "A tin hut, wired down against the wind. Fresh wheelbarrow tracks stop at its padlock.", zh: 一间用钢索拴住才没被吹走的铁皮屋。新鲜的手推车辙停在门锁前。}
  town: true
  hours: [6, 22]
  at: [83, 55]
  kinds: [solitude, outdoors, walk]
- id: bach
  name: {en: Home, zh: 家}
  aliases: [bach, my room, 家里, 自己家]
  about: {en: "Your aunt's beach house. She works nights, and a penguin lives under the floor.", zh: 姨妈的海边小屋。她上夜班，地板下面住着一只企鹅。}
  home: true
  at: [50, 90]
