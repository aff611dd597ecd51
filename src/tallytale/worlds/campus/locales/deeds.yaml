# What the form for a correction calls the fields of commands, and their choices. A field with no words is not shown.
deed_fields:
  town: {en: Outside the school, zh: 在校外}
  sells: {en: Sells, zh: 出售}
  lives_at: {en: Lives at, zh: 住处}
  adult: {en: Adult, zh: 成年人}
  category: {en: Category, zh: 类别}
  price: {en: Price, zh: 价格}
  portion: {en: Portion, zh: 份量}
  effects: {en: Effect, zh: 效果}
  bonus: {en: Bonus, zh: 加成}
  begins: {en: Begins at, zh: 开始时间}
  leader: {en: Leader, zh: 负责人}
  members: {en: Members, zh: 成员}
  with: {en: With, zh: 和谁一起}
  wage: {en: Wage, zh: 工钱}
  new_name: {en: New name, zh: 新名字}
  haunt: {en: Often found at, zh: 常去的地方}
  here: {en: Is here, zh: 在场}
  goes_to: {en: Goes to, zh: 前往}
  stays_with: {en: Stays with, zh: 借住在}
  learns: {en: Learns, zh: 得知}
  location: {en: Place, zh: 地点}
  duration: {en: For how long, zh: 持续多久}
  mood: {en: Mood, zh: 心情}
  source: {en: Whose feelings, zh: 谁的感受}
  target: {en: Towards, zh: 对谁}
  delta: {en: Change, zh: 变化}
  add_tags: {en: New ties, zh: 新增标签}
  add_groups: {en: Now counts as, zh: 新增关系}
  memory: {en: Memory, zh: 回忆}
  event: {en: Occasion, zh: 事件}
  type: {en: Kind, zh: 种类}
  intimacy: {en: Closeness, zh: 亲密}
  trust: {en: Trust, zh: 信任}
  passion: {en: "", zh: ""}
  hostility: {en: Hostility, zh: 敌意}
  total: {en: Price in all, zh: 总价}
  keeper: {en: Kept by, zh: 保管人}
  base: {en: Experience, zh: 经验}
  subjects: {en: Subject, zh: 科目}
  subject: {en: Subject, zh: 科目}
  sender: {en: Sent by, zh: 发送人}
  group: {en: Group, zh: 群聊}
  signature: {en: Signature, zh: 签名}
  user: {en: Who, zh: 谁}
  likes: {en: Likes, zh: 点赞数}
  club: {en: Club, zh: 社团}
  rumour: {en: Rumour, zh: 传闻}
  job: {en: Job, zh: 兼职}
  until_break: {en: Only until the break, zh: 只到课间}
  test: {en: Test, zh: 测验}
  mark: {en: Mark, zh: 成绩}
  post: {en: "", zh: ""}
  items:
    who: {en: The other party, zh: 对方}
    name: {en: Thing, zh: 物品}
  time:
    to: {en: Time, zh: 时间}
  new:
    hours: {en: Open, zh: 开放时间}
    days: {en: On which days, zh: 哪几天}
    minutes: {en: Minutes away, zh: 路程（分钟）}

deed_options:
  get: {en: Got, zh: 得到}
  buy: {en: Bought, zh: 购买}
  sell: {en: Sold, zh: 卖出}
  consume: {en: Ate or used up, zh: 吃掉或用掉}
  wear: {en: Put on, zh: 穿戴}
  take_off: {en: Took off, zh: 脱下}
  gift: {en: Gave as a present, zh: 赠送}
  lend: {en: Lent, zh: 借出}
  hand: {en: Handed over, zh: 交给}
  send: {en: Posted, zh: 寄出}
  lose: {en: Lost, zh: 失去}
  alter: {en: Altered, zh: 改动}
  club: {en: Club, zh: 社团}
  job: {en: Job, zh: 兼职}
  lessons: {en: Lessons, zh: 上课}
  study: {en: Study, zh: 学习}
  hang_out: {en: Time together, zh: 相处}
  other: {en: Something else, zh: 其他}
  pass: {en: Left on read, zh: 已读不回}
  hold: {en: Not yet read, zh: 暂未阅读}
