# The names of state keys and values. A Chinese name also works in a path, as do those under `also`.

words:
  player: {en: Player, zh: 玩家}
  name: {en: Name, zh: 名字}
  id: {en: Id, zh: 编号}
  category: {en: Category, zh: 类别}
  description: {en: Description, zh: 描述}
  subjectExp: {en: Subject exp, zh: 学科经验}
  skillExp: {en: Skill exp, zh: 技能经验}
  moodReason: {en: Reason for the mood, zh: 心情的原因}
  moodUntil: {en: Mood lasts until, zh: 心情持续到}
  errand: {en: Errand, zh: 临时去向}
  place: {en: Where, zh: 去处}
  away: {en: Elsewhere, zh: 别处}
  own_home: {en: At their own home, zh: 自己家}
  nearby: {en: "Nearby, out of sight", zh: 就在附近}
  at_school: {en: Somewhere at school, zh: 校内某处}
  savings: {en: Funds and savings, zh: 公款和另存的钱}
  until: {en: Until, zh: 直到}
  time: {en: Time, zh: 时间}
  location: {en: Place, zh: 位置}
  money: {en: Money, zh: 金钱}
  health: {en: Health, zh: 健康}
  level: {en: Level, zh: 等级}
  exp: {en: Exp, zh: 经验}
  freePoints: {en: Points to spend, zh: 可用点数}
  currentGoal: {en: Goal, zh: 当前目标}
  attributes: {en: Attributes, zh: 属性}
  subjects: {en: Subjects, zh: 学科}
  skills: {en: Skills, zh: 技能}
  inventory: {en: Bag, zh: 背包}
  count: {en: Count, zh: 数量}
  relationships: {en: Relationships, zh: 关系}
  hasLover: {en: Dating, zh: 有恋人}
  npcs: {en: People, zh: 角色}
  isAlive: {en: In the scene, zh: 在场}
  friends: {en: Friends, zh: 好友}
  worldState: {en: World, zh: 世界状态}
  economy: {en: Economy, zh: 经济}
  weather: {en: Weather, zh: 天气}
  clubs: {en: Clubs, zh: 社团}
  activity: {en: activity, zh: 活跃度}
  members: {en: Members, zh: 成员}
  equipment: {en: Wearing, zh: 穿戴}
  attended: {en: Lessons attended, zh: 已上课时}
  marks: {en: Test marks, zh: 测验成绩}
  grades: {en: Exam average, zh: 考试平均分}
  phone: {en: Phone, zh: 手机}
  chats: {en: Chats, zh: 聊天}
  messages: {en: Messages, zh: 消息}
  feed: {en: Moments, zh: 朋友圈}
  requests: {en: Requests, zh: 申请}
  calendar: {en: Calendar, zh: 日程}
  role: {en: Role, zh: 身份}
  adult: {en: Adult, zh: 成年人}
  metAt: {en: First met at, zh: 初遇地点}
  inStory: {en: Has appeared, zh: 已登场}
  signature: {en: Signature, zh: 签名}
  mood: {en: Mood, zh: 心情}

  intimacy: {en: closeness, zh: 亲密}
  trust: {en: trust, zh: 信任}
  passion: {en: crush, zh: 心动}
  hostility: {en: hostility, zh: 敌意}
  tags: {en: impression, zh: 印象}
  groups: {en: tie, zh: 关系分组}
  events: {en: memory, zh: 回忆}

  neutral: {en: calm, zh: 平静}
  happy: {en: happy, zh: 开心}
  sad: {en: sad, zh: 难过}
  stressed: {en: stressed, zh: 焦虑}
  energetic: {en: energetic, zh: 精力充沛}
  tired: {en: tired, zh: 疲惫}
  angry: {en: angry, zh: 生气}
  romantic: {en: dreamy, zh: 怦然心动}

  classmate: {en: classmate, zh: 同学}
  friend: {en: friend, zh: 朋友}
  closeFriend: {en: close friend, zh: 挚友}
  lover: {en: sweetheart, zh: 恋人}
  family: {en: family, zh: 家人}
  clubMember: {en: clubmate, zh: 社团伙伴}
  senior: {en: senior, zh: 前辈}
  junior: {en: junior, zh: 后辈}
  other: {en: other, zh: 其他}

  sunny: {en: Sunny, zh: 晴}
  cloudy: {en: Cloudy, zh: 多云}
  rainy: {en: Rainy, zh: 雨}
  stormy: {en: Stormy, zh: 雷雨}
  snowy: {en: Snowy, zh: 雪}
  windy: {en: Windy, zh: 大风}
  foggy: {en: Foggy, zh: 雾}

  spring: {en: spring, zh: 春}
  summer: {en: summer, zh: 夏}
  autumn: {en: autumn, zh: 秋}
  winter: {en: winter, zh: 冬}

  exams: {en: exams, zh: 考试}
  night: {en: night, zh: 夜间}
  morning: {en: early morning, zh: 清晨}
  lessons: {en: lesson time, zh: 上课时间}
  lunch: {en: lunch break, zh: 午休}
  after_school: {en: after school, zh: 放学后}
  evening: {en: evening, zh: 晚上}
  day_off: {en: a day off, zh: 休息日}

also:
  player: {en: user|you|me, zh: 主角|你|我}
  money: {en: cash, zh: 金币|零花钱|钱}
  health: {en: hp, zh: 健康值|生命值}
  inventory: {en: bag, zh: 物品|物品栏}
  location: {en: place, zh: 地点}
  currentGoal: {en: goal, zh: 目标}
  intimacy: {en: closeness, zh: 亲密度}
  trust: {en: faith, zh: 信任度}
  classmate: {en: classmates, zh: 同班同学}
  friend: {en: friends, zh: 好友}
  closeFriend: {en: close friends|best friend, zh: 密友|死党|闺蜜}
  lover: {en: girlfriend|boyfriend|dating, zh: 男朋友|女朋友|男友|女友|情侣}
  happy: {en: glad|pleased|delighted|cheerful, zh: 高兴|快乐}
  sad: {en: unhappy|upset, zh: 伤心|失落}
  stressed: {en: worried|anxious|nervous, zh: 紧张|担心}
  angry: {en: annoyed|furious, zh: 愤怒|恼火}
  clubMember: {en: club members|clubmates, zh: 社员|社团成员}
  spring: {en: springtime, zh: 春天|春季}
  summer: {en: summertime, zh: 夏天|夏季}
  autumn: {en: fall, zh: 秋天|秋季}
  winter: {en: wintertime, zh: 冬天|冬季}

  # The verbs of a step, and of a thing that is done with an item.
  do_lessons: {en: lesson|class|classes|attend|school|exam|exams, zh: 上课|听课|考试}
  do_study: {en: homework|revise|practise|practice, zh: 学习|自习|复习|练习}
  do_work: {en: job|shift, zh: 打工|兼职|工作}
  do_club: {en: club meeting|meeting, zh: 社团|社团活动}
  do_hang_out: {en: visit|date, zh: 相处|约会}
  do_sleep: {en: nap, zh: 睡觉|睡|午睡}
  do_get: {en: gain|find|receive|take|borrow|make|add|win, zh: 得到|获得|捡到}
  do_buy: {en: purchase, zh: 买|购买}
  do_sell: {en: sale, zh: 卖|出售}
  do_consume: {en: eat|drink|use|use up, zh: 吃|喝|使用|用掉}
  do_wear: {en: put on|equip, zh: 穿|戴|穿戴}
  do_take_off: {en: unequip, zh: 脱|脱下}
  do_gift: {en: give, zh: 送|赠送}
  do_hand: {en: return|leave|store|hand over|pay|deposit, zh: 归还|交给|放下|存放}
  do_lend: {en: loan, zh: 借出|借给}
  do_send: {en: post|mail, zh: 寄|寄出|邮寄}
  do_lose: {en: drop|discard|remove, zh: 丢|丢失|丢弃}
  do_alter: {en: change|describe|update|edit|mend|damage, zh: 改变|修改|更新|修补|损坏}
  cash: {en: money|cash|savings|coins, zh: 钱|现金|零花钱|存款|元|块|块钱}
  small_change: {en: p|pence|c|cent|cents, zh: 分|便士|美分}
  new_post: {en: new|latest|this, zh: 新|最新}

  # In a lorebook's row of events: the types that make a ghost story, and the ways of writing no condition.
  ghost_story: {en: ghost|ghost story|ghost stories|urban legend|kaidan, zh: 怪谈|校园怪谈|怪谈传闻|怪谈事件|都市传说|鬼故事}
  none: {en: none|null|nil|n/a|nothing|no condition|always, zh: 无|无条件|没有|空|不限|暂无}

  # The words that bring a topic to the narrator.
  about_work: {en: job|work|shift|part-time|wage|earn, zh: 打工|兼职|工作|赚钱|挣钱|工资}
  about_feed: {en: feed|post|moments, zh: 朋友圈|动态}
  about_weather: {en: weather|forecast|weekend|week, zh: 天气|预报|周末|几天}
  about_exams: {en: exam|midterm, zh: 考试|期中|期末}
  about_plans: {en: calendar|cancel|postpone|reschedule|call off|appointment|plan, zh: 日程|日历|取消|推迟|改期|改到|改成|宽限|约定}

calendar:
  day: {en: "{weekday} {day} {month}", zh: "{month}{day}日 {weekday}"}
  in_year: {en: "{day} {year}", zh: "{year}年{day}"}
  date: {en: "{day} {month}", zh: "{month}{day}日"}
  usual_exams: {en: End-of-term exams, zh: 期末考试}
  weekdays: {en: weekdays, zh: 平日}
  hour_5: {en: five, zh: 五}
  hour_6: {en: six, zh: 六}
  hour_7: {en: seven, zh: 七}
  hour_8: {en: eight, zh: 八}
  hour_9: {en: nine, zh: 九}
  hour_10: {en: ten, zh: 十}
  weekday_0: {en: Mon, zh: 周一}
  weekday_1: {en: Tue, zh: 周二}
  weekday_2: {en: Wed, zh: 周三}
  weekday_3: {en: Thu, zh: 周四}
  weekday_4: {en: Fri, zh: 周五}
  weekday_5: {en: Sat, zh: 周六}
  weekday_6: {en: Sun, zh: 周日}
  month_1: {en: Jan, zh: 1月}
  month_2: {en: Feb, zh: 2月}
  month_3: {en: Mar, zh: 3月}
  month_4: {en: Apr, zh: 4月}
  month_5: {en: May, zh: 5月}
  month_6: {en: Jun, zh: 6月}
  month_7: {en: Jul, zh: 7月}
  month_8: {en: Aug, zh: 8月}
  month_9: {en: Sep, zh: 9月}
  month_10: {en: Oct, zh: 10月}
  month_11: {en: Nov, zh: 11月}
  month_12: {en: Dec, zh: 12月}
