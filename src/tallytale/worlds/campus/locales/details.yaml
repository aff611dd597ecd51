# What a note calls each field of `new`.
details:
  at: {en: at, zh: 地点}
  hours: {en: hours, zh: 时段}
  minutes: {en: minutes, zh: 分钟数}
  town: {en: town, zh: 是否在校外}
  sells: {en: sells, zh: 在售物品}
  role: {en: role, zh: 身份}
  manner: {en: manner, zh: 言谈举止}
  lives_at: {en: lives_at, zh: 住处}
  age: {en: age, zh: 年龄}
  adult: {en: adult, zh: 是否成年}
  category: {en: category, zh: 类别}
  price: {en: price, zh: 价钱}
  portion: {en: portion, zh: 分量}
  effects: {en: effects, zh: 效果}
  bonus: {en: bonus, zh: 加值}
  days: {en: days, zh: 日子}
  leader: {en: leader, zh: 负责人}
  members: {en: members, zh: 成员}
  skill: {en: skill, zh: 技能}
