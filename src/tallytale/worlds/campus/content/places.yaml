# `at` is the position on the map, in percent. `paths` gives the minutes to walk to a neighbour, in either direction.
# `kinds` are what moods and weather steer people to or from.
- id: classroom
  name: {en: Classroom, zh: 教室}
  aliases: [class, Class 2-B, homeroom, 二年B班, 班里]
  about: {en: "Class 2-B. Chalk dust, thirty desks, and a window that never quite shuts.", zh: 二年B班。粉笔灰，三十张课桌，还有一扇总也关不严的窗。}
  at: [50, 21]
  kinds: [work]
  paths: {rooftop: 3, library: 4, music_room: 3, art_room: 3, courtyard: 3}
- id: rooftop
  name: {en: Rooftop, zh: 天台}
  aliases: [roof, 屋顶, 楼顶]
  about: {en: "Wind, a water tank, and a home-made weather station lashed to the fence.", zh: 风、水箱，和绑在围栏上的自制气象站。}
  at: [50, 6]
  kinds: [solitude, outdoors, date]
- id: music_room
  name: {en: Music Room, zh: 音乐教室}
  aliases: [音乐室, 琴房]
  about: {en: An upright piano with one dead key and a drum kit patched with tape., zh: 一架有个哑键的立式钢琴，一套贴满胶布的架子鼓。}
  at: [17, 12]
  kinds: [social]
- id: art_room
  name: {en: Art Room, zh: 美术教室}
  aliases: [美术室, 画室]
  about: {en: North light and turpentine. The plaster bust is wearing somebody's scarf., zh: 朝北的光线和松节油味。石膏像围着不知是谁的围巾。}
  at: [83, 12]
  kinds: [solitude]
- id: library
  name: {en: Library, zh: 图书馆}
  aliases: [school library, 学校图书馆, 图书室]
  about: {en: "Long oak tables, green lamps, and back shelves that no one has ever counted.", zh: 橡木长桌，绿罩台灯，深处的书架从来没人数清过。}
  at: [17, 30]
  kinds: [work, solitude]
  paths: {courtyard: 3}
- id: infirmary
  name: {en: Infirmary, zh: 医务室}
  aliases: [nurse's office, sick bay, 保健室]
  about: {en: "Two beds, a white curtain, and a jar of barley sweets for the brave.", zh: 两张床，一道白帘，还有一罐留给勇敢者的麦芽糖。}
  at: [83, 30]
  kinds: [rest]
  paths: {courtyard: 2}
- id: courtyard
  name: {en: Courtyard, zh: 中庭}
  aliases: [yard, quad, 庭院]
  about: {en: Every path crosses here under a cherry tree older than the school., zh: 条条小路在此交会，头顶的樱花树比学校还老。}
  at: [50, 40]
  kinds: [social, outdoors, date]
  paths: {cafeteria: 2, gym: 3, gate: 3}
- id: cafeteria
  name: {en: Cafeteria, zh: 食堂}
  aliases: [canteen, dining hall, lunch room, 餐厅, 小卖部]
  about: {en: "Steam, clattering trays, and a bread counter that sells out by half past twelve.", zh: 蒸汽和餐盘声。面包柜台不到十二点半就会卖空。}
  at: [17, 48]
  kinds: [social]
- id: gym
  name: {en: Gym, zh: 体育馆}
  aliases: [gymnasium, sports hall]
  about: {en: Squeaking shoes under one championship banner from 1998., zh: 球鞋吱吱作响，头顶挂着唯一一面 1998 年的冠军锦旗。}
  at: [83, 46]
  kinds: [sport, social]
  paths: {field: 2}
- id: field
  name: {en: Sports Field, zh: 操场}
  aliases: [field, running track, 运动场, 跑道]
  about: {en: A red running track and a grassy bank made for doing nothing., zh: 红色跑道，和一片最适合发呆的草坡。}
  at: [83, 61]
  kinds: [sport, outdoors, walk]
  paths: {gate: 4}
- id: gate
  name: {en: School Gate, zh: 校门}
  aliases: [gate, front gate, 校门口]
  about: {en: "Iron gates, bicycle racks, and a ginger cat who takes attendance.", zh: 铁门、自行车棚，还有一只负责点名的橘猫。}
  at: [50, 60]
  kinds: [outdoors]
  paths: {bookshop: 8, store: 5, park: 10}
- id: bookshop
  name: {en: Bookshop, zh: 书店}
  aliases: [bookstore, book store, Snail Books, 蜗牛书店]
  about: {en: "Snail Books: narrow, overstuffed, and relaxed about people who read standing up.", zh: 蜗牛书店。又窄又挤，但从不赶走站着看书的人。}
  at: [17, 75]
  kinds: [solitude, work, date]
  paths: {store: 4}
- id: store
  name: {en: Corner Store, zh: 便利店}
  aliases: [convenience store, corner shop]
  about: {en: Bright at every hour. The door chime is slightly out of tune., zh: 任何时候都亮着灯，进门的铃声有点跑调。}
  at: [50, 77]
  kinds: [social]
  paths: {home: 8, park: 6}
- id: park
  name: {en: Riverside Park, zh: 河滨公园}
  aliases: [park, riverside, 公园, 河边]
  about: {en: "Willows, stepping stones, and the best sunset in town.", zh: 垂柳、过河的踏石，和全镇最好看的晚霞。}
  at: [83, 80]
  kinds: [outdoors, walk, date]
  paths: {home: 10}
- id: home
  name: {en: Home, zh: 家}
  aliases: [my room, 家里, 自己家]
  about: {en: A small flat where half the moving boxes are still taped shut., zh: 一间小公寓，搬家的纸箱还有一半没拆。}
  at: [50, 93]
  kinds: [home, rest]
