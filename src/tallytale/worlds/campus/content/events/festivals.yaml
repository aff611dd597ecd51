# During its `hours` a festival draws the pupils and teachers to its `place`.
# `when` is a trigger's kind and condition, as in a lorebook's trigger row.
- id: club_fair
  name: {en: "Club Fair", zh: 社团招新}
  type: festival
  days: 1
  when: "date|04-03"
  place: courtyard
  hours: [16, 18]
  description:
    en: "Seven stalls compete for anyone who makes eye contact. Tang Guo has brought the whole drum kit."
    zh: 七个摊位争抢每一个不小心对上眼神的人。唐果把整套鼓都搬来了。
- id: blossom_picnic
  name: {en: "Blossom Picnic", zh: 赏樱会}
  type: festival
  days: 1
  when: "date|04-07"
  place: park
  hours: [11, 15]
  description:
    en: "The whole school picnics by the river. Zhixia has drawn up a seating plan for the grass."
    zh: 全校在河边野餐。许知夏给草地画了座位表。
- id: dragon_boats
  name: {en: "Dragon Boat Race", zh: 龙舟赛}
  type: festival
  days: 1
  when: "date|06-10"
  place: park
  hours: [9, 13]
  description:
    en: "Students race the shopkeepers, who have won nine years running. The school boat is one paddler short."
    zh: 学生队对阵九连冠的商户队。学校的船还差一名桨手。
- id: star_night
  name: {en: "Star Night", zh: 观星夜}
  type: festival
  days: 1
  when: "date|07-07"
  place: rooftop
  hours: [19, 22]
  description:
    en: "The roof stays open late. Lu Yu gives clear skies 70%, and is visibly nervous."
    zh: 天台破例开到夜里。陆屿报了 70% 的晴天概率，看得出很紧张。
- id: fireworks
  name: {en: "River Fireworks", zh: 河灯烟火会}
  type: festival
  days: 1
  when: "date|08-10"
  place: park
  hours: [19, 22]
  description:
    en: "Paper lamps go down the river and fireworks go up. Everyone is looking for someone in the crowd."
    zh: 河灯顺水而下，烟火腾空而起。每个人都在人群里找另一个人。
- id: moon_viewing
  name: {en: "Moon Viewing", zh: 中秋赏月}
  type: festival
  days: 1
  when: "date|09-17"
  place: temple
  hours: [19, 22]
  description:
    en: "The town climbs the steps with mooncakes. Mai Sui has baked forty, no two alike."
    zh: 全镇的人提着月饼上山。麦穗烤了四十个，没有两个馅是一样的。
- id: sports_day
  name: {en: "Sports Day", zh: 运动会}
  type: festival
  days: 1
  when: "date|10-10"
  place: field
  hours: [9, 16]
  description:
    en: "Class 2-B needs a last runner for the relay. Yiming has been given the microphone, which may be a mistake."
    zh: 二年B班的接力还缺最后一棒。话筒交给了贺一鸣，这也许是个错误。
- id: school_festival
  name: {en: "Tianhua Festival", zh: 天华祭}
  type: festival
  days: 1
  when: "date|11-08"
  place: hall
  hours: [10, 19]
  description:
    en: "Stalls, the musical, and ten minutes on stage for any band that has members."
    zh: 摊位、音乐剧，还有留给乐队的十分钟，前提是乐队有人。
- id: solstice
  name: {en: "Solstice Dumplings", zh: 冬至饺子宴}
  type: festival
  days: 1
  when: "date|12-20"
  place: cafeteria
  hours: [16, 19]
  description:
    en: "Everyone folds dumplings under Auntie Qiu’s eye. One holds a lucky peanut."
    zh: 大家在邱阿姨的监督下包饺子，其中一个藏着幸运花生。
- id: new_year_bell
  name: {en: "Year’s Last Bell", zh: 岁末敲钟}
  type: festival
  days: 1
  when: "date|12-31"
  place: temple
  hours: [19, 22]
  description:
    en: "Each person rings the bell once, and leaves one regret at the top of the steps."
    zh: 每人敲一下钟，把一件遗憾留在台阶顶上。
- id: lanterns
  name: {en: "Lantern Fair", zh: 元宵灯会}
  type: festival
  days: 1
  when: "date|02-12"
  place: square
  hours: [18, 22]
  description:
    en: "Riddles hang from every lantern. Nadia is answering them all, wrongly and fast."
    zh: 每盏灯下都挂着灯谜。娜佳答得飞快，一个没对。
- id: graduation
  name: {en: "Graduation", zh: 毕业典礼}
  type: festival
  days: 1
  when: "date|03-21"
  place: hall
  hours: [9, 12]
  description:
    en: "The third-years leave today, and so does Nadia. A large canvas stands by the stage under a sheet."
    zh: 三年级今天毕业，娜佳也要走了。舞台边立着一幅蒙着布的大画。
