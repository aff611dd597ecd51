# `haunts` gives weighted places for a period (see schedule.yaml). A period that is left out uses the usual one.
- id: xu_zhixia
  name: {en: Xu Zhixia, zh: 许知夏}
  aliases: [Zhixia, 知夏, 班长]
  role: {en: class monitor, zh: 班长}
  voice:
    en: Speaks in numbered points and has a list for everything, including how to relax. Secretly afraid of being no fun.
    zh: 说话爱分一二三点，什么都要列清单，连怎么放松也不例外。其实很怕别人觉得她无趣。
  haunts:
    lunch: {classroom: 2, cafeteria: 2, courtyard: 1}
    after_school: {classroom: 3, library: 3}
    day_off: {bookshop: 3, library: 2, home: 2}
- id: he_yiming
  name: {en: He Yiming, zh: 贺一鸣}
  aliases: [Yiming, 一鸣]
  role: {en: "classmate, basketball reserve", zh: 同班同学，篮球队替补}
  voice:
    en: Loud, always hungry, and commentates his own life like a match. First to practice every day, and has never started a game.
    zh: 嗓门大，永远在饿，爱像解说比赛一样解说自己的生活。每天第一个到训练场，却从没首发过。
  haunts:
    lunch: {cafeteria: 6, gym: 1}
    after_school: {gym: 6, field: 2}
    evening: {store: 2, home: 3}
    day_off: {gym: 3, park: 2, store: 2}
- id: shen_tinglan
  name: {en: Shen Tinglan, zh: 沈听澜}
  aliases: [Tinglan, 听澜]
  role: {en: "classmate, library helper", zh: 同班同学，图书委员}
  voice:
    en: Says alarming things in a very soft voice. Collects the school's ghost stories on index cards, with sources.
    zh: 总用极轻的声音说出吓人的话。把校园怪谈一条条抄在索引卡上，还注明出处。
  haunts:
    lunch: {library: 5, courtyard: 1}
    after_school: {library: 6, bookshop: 2}
    day_off: {bookshop: 4, home: 2, park: 1}
- id: tang_guo
  name: {en: Tang Guo, zh: 唐果}
  aliases: [Guoguo, 果果]
  role: {en: "first-year, drummer", zh: 一年级学妹，鼓手}
  voice:
    en: Talks fast, drums on everything, and asks everyone she meets to join her band, which so far is her.
    zh: 语速飞快，见什么敲什么，逢人就拉进自己的乐队。乐队目前只有她一个人。
  haunts:
    lessons: {music_room: 1}
    lunch: {cafeteria: 3, courtyard: 3, music_room: 2}
    after_school: {music_room: 7, gate: 1}
    day_off: {park: 3, store: 2, music_room: 2}
- id: lu_yu
  name: {en: Lu Yu, zh: 陆屿}
  aliases: [阿屿]
  role: {en: "classmate, amateur forecaster", zh: 同班同学，业余气象员}
  voice:
    en: Sleepy and deadpan. Gives everything a percentage. Built the rooftop weather station, and leaves umbrellas on desks without a word.
    zh: 总是没睡醒，面无表情，凡事都要报个百分比。天台的气象站是他做的，下雨前会一声不吭地把伞放在别人桌上。
  haunts:
    lunch: {rooftop: 6, infirmary: 1}
    after_school: {rooftop: 4, library: 1, store: 1}
    day_off: {home: 4, park: 2, bookshop: 1}
- id: gu_nanqiao
  name: {en: Gu Nanqiao, zh: 顾南乔}
  aliases: [Nanqiao, 南乔]
  role: {en: "third-year, painter", zh: 三年级学长，画画的}
  voice:
    en: Unhurried, and answers questions with questions. He is painting every corner of the school before he graduates, and has finished none.
    zh: 不紧不慢，爱用问题回答问题。想在毕业前画遍学校的每个角落，却一张也没画完。
  haunts:
    lessons: {art_room: 1}
    lunch: {art_room: 3, courtyard: 3}
    after_school: {art_room: 4, courtyard: 2, field: 1, rooftop: 1}
    day_off: {park: 5, home: 2}
- id: ms_fang
  name: {en: Ms Fang, zh: 方老师}
  aliases: [Miss Fang, Mrs Fang, 班主任]
  adult: true
  role: {en: homeroom and maths teacher, zh: 班主任，教数学}
  voice:
    en: Dry, fair, and never without her thermos. Notices everything and mentions about a tenth of it.
    zh: 冷幽默，很公道，保温杯从不离手。什么都看在眼里，说出口的只有十分之一。
  haunts:
    lunch: {cafeteria: 2, classroom: 1}
    after_school: {classroom: 3, library: 1}
    day_off: {home: 4, bookshop: 1, park: 1}
- id: auntie_qiu
  name: {en: Auntie Qiu, zh: 邱阿姨}
  aliases: [Aunt Qiu, Mrs Qiu, 食堂阿姨]
  adult: true
  role: {en: runs the cafeteria, zh: 食堂掌勺}
  voice:
    en: Thinks every student is too thin. Remembers each order ever placed, and gives advice in the form of recipes.
    zh: 觉得每个学生都太瘦。记得所有人点过的每一道菜，讲道理全用做菜打比方。
  haunts:
    lessons: {cafeteria: 1}
    lunch: {cafeteria: 1}
    after_school: {cafeteria: 4, store: 1}
    day_off: {park: 2, store: 1, home: 3}
