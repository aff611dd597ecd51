# `at` is the position on the map, in percent. `paths` gives the minutes to walk to a neighbour, in either direction.
# `kinds` are what moods and weather steer people to or from. A place is at school unless it is in `town`, and nobody's
# schedule takes them there outside its `hours`, nor does it sell anything then.
- id: classroom
  name: {en: Classroom, zh: 教室}
  aliases: [class, Class 2-B, homeroom, 二年B班, 班里]
  about: {en: "Class 2-B. Chalk dust, thirty desks, and a window that never quite shuts.", zh: 二年B班。粉笔灰，三十张课桌，还有一扇总也关不严的窗。}
  at: [50, 14]
  classroom: true
  kinds: [work]
  paths: {rooftop: 3, library: 4, music_room: 3, art_room: 3, lab: 1, juniors: 2, seniors: 2}
- id: rooftop
  name: {en: Rooftop, zh: 天台}
  aliases: [roof, 屋顶, 楼顶]
  about: {en: "Wind, a water tank, and a home-made weather station lashed to the fence.", zh: 风、水箱，和绑在围栏上的自制气象站。}
  at: [50, 4]
  kinds: [solitude, outdoors, date]
- id: music_room
  name: {en: Music Room, zh: 音乐教室}
  aliases: [音乐室, 琴房]
  about: {en: An upright piano with one dead key and a drum kit patched with tape., zh: 一架有个哑键的立式钢琴，一套贴满胶布的架子鼓。}
  at: [17, 4]
  kinds: [social]
- id: art_room
  name: {en: Art Room, zh: 美术教室}
  aliases: [美术室, 画室]
  about: {en: North light and turpentine. The plaster bust is wearing somebody's scarf., zh: 朝北的光线和松节油味。石膏像围着不知是谁的围巾。}
  at: [83, 4]
  kinds: [solitude]
- id: library
  name: {en: Library, zh: 图书馆}
  aliases: [school library, 学校图书馆, 图书室]
  about: {en: "Long oak tables, green lamps, and back shelves that no one has ever counted.", zh: 橡木长桌，绿罩台灯，深处的书架从来没人数清过。}
  at: [17, 24]
  kinds: [work, solitude]
  paths: {courtyard: 3}
- id: infirmary
  name: {en: Infirmary, zh: 医务室}
  aliases: [nurse's office, sick bay, 保健室]
  about: {en: "Two beds, a white curtain, and a jar of barley sweets for the brave.", zh: 两张床，一道白帘，还有一罐留给勇敢者的麦芽糖。}
  at: [83, 34]
  kinds: [rest]
  paths: {courtyard: 2}
- id: courtyard
  name: {en: Courtyard, zh: 中庭}
  aliases: [yard, quad, 庭院]
  about: {en: Every path crosses here under a cherry tree older than the school., zh: 条条小路在此交会，头顶的樱花树比学校还老。}
  at: [50, 34]
  kinds: [social, outdoors, date]
  paths: {cafeteria: 2, gym: 3, lab: 2, greenhouse: 1, old_wing: 4}
- id: cafeteria
  name: {en: Cafeteria, zh: 食堂}
  aliases: [canteen, dining hall, lunch room, 餐厅, 小卖部]
  about: {en: "Steam, clattering trays, and a bread counter that sells out by half past twelve.", zh: 蒸汽和餐盘声。面包柜台不到十二点半就会卖空。}
  at: [17, 34]
  kinds: [social]
- id: gym
  name: {en: Gym, zh: 体育馆}
  aliases: [gymnasium, sports hall]
  about: {en: Squeaking shoes under one championship banner from 1998., zh: 球鞋吱吱作响，头顶挂着唯一一面 1998 年的冠军锦旗。}
  at: [83, 44]
  kinds: [sport, social]
  paths: {field: 2}
- id: field
  name: {en: Sports Field, zh: 操场}
  aliases: [field, running track, 运动场, 跑道]
  about: {en: A red running track and a grassy bank made for doing nothing., zh: 红色跑道，和一片最适合发呆的草坡。}
  at: [83, 54]
  kinds: [sport, outdoors, walk]
  paths: {gate: 4}
- id: gate
  name: {en: School Gate, zh: 校门}
  aliases: [gate, front gate, 校门口]
  about: {en: "Iron gates, bicycle racks, and a ginger cat who takes attendance.", zh: 铁门、自行车棚，还有一只负责点名的橘猫。}
  at: [50, 54]
  kinds: [outdoors]
  paths: {bookshop: 8, store: 5, cafe: 6, hall: 2, greenhouse: 2}
- id: juniors
  name: {en: Class 1-A, zh: 一年A班}
  aliases: [first-year classroom, 一年级教室]
  about: {en: "Everything is labelled, including the label maker.", zh: 什么都贴着标签，连标签机也不例外。}
  article: false
  at: [17, 14]
- id: seniors
  name: {en: Class 3-C, zh: 三年C班}
  aliases: [third-year classroom, 三年级教室]
  about: {en: "The blackboard counts down to graduation. Someone keeps adding a day.", zh: 黑板上写着毕业倒计时，总有人偷偷加回一天。}
  article: false
  at: [83, 14]
- id: lab
  name: {en: Science Lab, zh: 实验室}
  aliases: [lab, computer room, 机房]
  about: {en: "Six old computers, one skeleton, and a scorch mark with its own plaque.", zh: 六台旧电脑，一副骨架，还有一块挂着纪念牌的焦痕。}
  at: [50, 24]
  kinds: [work]
- id: staff_room
  name: {en: Staff Room, zh: 办公室}
  aliases: [teachers' office, 教师办公室]
  about: {en: "Towers of marking, and a drawer of things confiscated since 1990.", zh: 作业本堆成塔，抽屉里是 1990 年以来没收的所有东西。}
  at: [83, 24]
  paths: {lab: 2}
- id: old_wing
  name: {en: Old Building, zh: 旧校舍}
  aliases: [old wing, 老楼]
  about: {en: "Wooden, unused and officially locked. The floor is always freshly swept.", zh: 木头老楼，早已停用，名义上锁着。地板却总像刚扫过。}
  at: [17, 44]
  kinds: [solitude]
- id: greenhouse
  name: {en: Greenhouse, zh: 温室}
  aliases: [garden, 花房, 菜园]
  about: {en: "Warm glass, tomato vines, and a camping stove that is not supposed to be there.", zh: 暖烘烘的玻璃房，爬满番茄藤，藏着一只不该在这儿的小炉子。}
  at: [50, 44]
  kinds: [rest]
- id: hall
  name: {en: Assembly Hall, zh: 礼堂}
  aliases: [hall, stage, auditorium, 舞台]
  about: {en: "Four hundred folding seats face a red curtain that sticks halfway.", zh: 四百张折叠椅，对着一道总卡在半路的红幕布。}
  at: [17, 54]
  kinds: [social]
- id: bookshop
  name: {en: Bookshop, zh: 书店}
  aliases: [bookstore, book store, Snail Books, 蜗牛书店]
  about: {en: "Snail Books: narrow, overstuffed, and relaxed about people who read standing up.", zh: 蜗牛书店。又窄又挤，但从不赶走站着看书的人。}
  at: [17, 65]
  town: true
  hours: [9, 21]
  kinds: [solitude, work, date]
  paths: {store: 4}
- id: store
  name: {en: Corner Store, zh: 便利店}
  aliases: [convenience store, corner shop]
  about: {en: Bright at every hour. The door chime is slightly out of tune., zh: 任何时候都亮着灯，进门的铃声有点跑调。}
  at: [50, 65]
  town: true
  hours: [0, 24]
  kinds: [social]
  paths: {square: 2, park: 6}
- id: park
  name: {en: Riverside Park, zh: 河滨公园}
  aliases: [park, riverside, 公园, 河边]
  about: {en: "Willows, stepping stones, and the best sunset in town.", zh: 垂柳、过河的踏石，和全镇最好看的晚霞。}
  at: [83, 75]
  town: true
  hours: [5, 22]
  kinds: [outdoors, walk, date]
  paths: {temple: 7}
- id: cafe
  name: {en: Heron Café, zh: 白鹭茶点铺}
  aliases: [cafe, café, 茶点铺, coffee shop, 咖啡店, 咖啡馆, 奶茶店]
  about: {en: "Five tables, one ceiling fan, and free refills for anyone doing homework.", zh: 五张桌子，一台吊扇。写作业的人可以免费续杯。}
  at: [83, 65]
  town: true
  hours: [9, 22]
  kinds: [social, date, work]
  paths: {store: 3}
- id: clothes_shop
  name: {en: Clothes Shop, zh: 服装店}
  aliases: [clothing store, boutique, Second Spring, 二度春]
  about: {en: "Second Spring: new stock in front, and other people's good ideas at the back.", zh: 二度春。前半间卖新衣，后半间卖别人穿过的好眼光。}
  at: [17, 75]
  town: true
  hours: [9, 21]
  kinds: [social]
  paths: {square: 2}
- id: square
  name: {en: Market Square, zh: 集市广场}
  aliases: [square, market, shopping street, 广场, 商业街]
  about: {en: "Awnings, pigeons, and a clock that has been four minutes fast for a century.", zh: 遮阳棚、鸽子，和一座快了四分钟、一快就是一百年的钟。}
  at: [50, 75]
  town: true
  hours: [6, 22]
  kinds: [social, outdoors]
  paths: {station: 2, arcade: 3, park: 5}
- id: arcade
  name: {en: Arcade, zh: 游戏厅}
  aliases: [game centre, 电玩城]
  about: {en: "Loud and dim. Every high score belongs to someone called GRANNY.", zh: 又吵又暗。所有最高分都属于一个叫“奶奶”的人。}
  at: [17, 85]
  town: true
  hours: [9, 22]
  kinds: [social]
- id: station
  name: {en: Station, zh: 车站}
  aliases: [train station, 火车站]
  about: {en: "One platform, one bench, and a train each hour to somewhere bigger.", zh: 一个站台，一条长椅，每小时一班车，开往更大的地方。}
  at: [50, 85]
  town: true
  hours: [5, 23]
  kinds: [solitude, walk]
  paths: {home: 4}
- id: temple
  name: {en: Hill Temple, zh: 山寺}
  aliases: [temple, shrine, 寺庙, 神社]
  about: {en: "A hundred and eight steps up. The wish tree sags in exam season.", zh: 一百零八级台阶。每到考试季，许愿树都被压弯了腰。}
  at: [83, 85]
  town: true
  hours: [5, 23]
  kinds: [solitude, outdoors, walk, date]
  paths: {home: 10}
- id: home
  name: {en: Home, zh: 家}
  aliases: [my room, bedroom, 卧室, 家门口, 家里, 自己家]
  about: {en: A small flat where half the moving boxes are still taped shut., zh: 一间小公寓，搬家的纸箱还有一半没拆。}
  at: [50, 95]
  home: true
