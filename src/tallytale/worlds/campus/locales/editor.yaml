# What the setting editor calls the choices and the parts of fields.
hints:
  first: {en: "Month and day, such as 09-02", zh: 月和日，如 09-02}
  last: {en: "Month and day, such as 12-20", zh: 月和日，如 12-20}
  date: {en: "Month and day, such as 04-12", zh: 月和日，如 04-12}
  time: {en: "Such as 2024-09-02T08:00. If empty, the first bell of the first term.", zh: 如 2024-09-02T08:00。留空则从第一学期的第一节课开始。}
  when: {en: "Such as random|0.05,day. If empty, a small chance each day.", zh: "如 random|0.05,day。留空则每天都有小概率发生。"}
  haunts: {en: "A place with a higher number is likelier.", zh: 数字越大，越常去。}
  timetable: {en: "One list for each school day, with its lessons in order.", zh: 每个上学日一行，按顺序列出当天的课。}
  members: {en: The first one leads., zh: 排在第一位的是社长。}
numbers:
  days: {en: Mon|Tue|Wed|Thu|Fri|Sat|Sun, zh: 周一|周二|周三|周四|周五|周六|周日}
parts:
  hours: {en: From|Until, zh: 几点起|几点止}
  starts: {en: From|Until, zh: 几点起|几点止}
  temperatures: {en: Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec, zh: 1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月}
options:
  work: {en: Study, zh: 学习}
  social: {en: Company, zh: 社交}
  solitude: {en: Being alone, zh: 独处}
  outdoors: {en: Fresh air, zh: 户外}
  sport: {en: Sport, zh: 运动}
  walk: {en: A walk, zh: 散步}
  rest: {en: Rest, zh: 休息}
  comfort: {en: Comfort, zh: 放松}
  date: {en: An outing, zh: 结伴出游}
  random: {en: By chance, zh: 突发事件}
  festival: {en: Festival, zh: 节日}
  ghost: {en: Ghost story, zh: 怪谈}
  bookish: {en: The bookworm, zh: 书虫}
  sporty: {en: The athlete, zh: 运动健将}
  sociable: {en: Everyone's friend, zh: 人缘王}
  artistic: {en: The artist, zh: 文艺骨干}
