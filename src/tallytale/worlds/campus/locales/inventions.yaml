# What the story invents.
commands:
  new:
    label: {en: Details, zh: 细节}
    help:
      en: 'Details of inventions. "at": neighbour, haunt, shop or venue. "hours": 9-18. Also minutes, sells, effects, bonus, days, begins, leader, members.'
      zh: 新事物细节。at 是邻近或所在处，hours 如 9-18。另有 minutes、sells、effects、bonus、days、begins、members。
  marks:
    label: {en: Mark, zh: 测验成绩}
    help: {en: "The player's mark in a test, once told.", zh: 玩家测验的分数，公布后写。}
kinds:
  item: {en: item, zh: 物品}
  animal: {en: animal, zh: 动物}
invented:
  beside: {en: "{minutes} min from {place}", zh: "距{place} {minutes} 分钟"}
  adult: {en: an adult, zh: 成年人}
  animal: {en: an animal, zh: 动物}
  pupil: {en: a pupil, zh: 本校学生}
  found_at: {en: "found at {places}", zh: "常在{places}"}
  bonus: {en: "bonus: {what}", zh: "加值：{what}"}
  level: {en: "level {level}", zh: "{level} 级"}
  meets: {en: "meets {days}, at {room}", zh: "{days}在{room}活动"}
  after_school: {en: "{days} after school", zh: "{days}放学后"}
  no_days: {en: on no set days, zh: 不定期}
  begins: {en: "{times} (from {day})", zh: "{times}（{day}起）"}
  led_by: {en: "led by {name}", zh: "负责人是{name}"}
refused:
  no_name: {en: "A new {noun} needs a name.", zh: "新{noun}需要一个名字。"}
  name_taken: {en: "That is already a name for {name}.", zh: "这已经是{name}的名字了。"}
  a_crowd: {en: "“{name}” is not one person.", zh: "“{name}”不是某一个人。"}
  an_attribute: {en: "{name} is an attribute, and no skill.", zh: "{name}是属性，不是技能。"}
  too_many_friends:
    en: "The phone holds {limit} friends from outside the cast. Remove one first."
    zh: "手机最多存 {limit} 位主要人物以外的好友，请先删掉一位。"
  bag_full: {en: "The bag holds {limit} kinds of thing. Part with one first.", zh: "背包最多装 {limit} 种东西，请先处理掉一种。"}
notes:
  not_kept: {en: "“{name}” was not kept. {reason}", zh: "“{name}”没有记下。{reason}"}
  not_the_storys: {en: "{name} was there before the story, and keeps its own details.", zh: "{name}是原有的设定，细节不变。"}
  not_of_that_kind: {en: "{name} is of a kind that has no “{field}”, so that was left out.", zh: "{name}这类事物没有“{field}”，这一项没有记下。"}
  unread: {en: "{name}: “{text}” could not be read as hours or days, and was left out.", zh: "{name}：读不懂“{text}”这个时间，没有记下。"}
  out_of_range: {en: "{name}: {wanted} is out of range, and was kept as {kept}.", zh: "{name}：{wanted} 超出范围，记为 {kept}。"}
  group_dropped: {en: "The phone keeps {limit} group chats, so the quietest went: {name}", zh: "手机最多存 {limit} 个群聊，最冷清的一个已删去：{name}"}
fields:
  looks: {en: Looks, zh: 外貌}
  outsider: {en: A minor from outside the school, zh: 校外的未成年人}
  housemate: {en: Lives with the player, zh: 与玩家同住}
  animal: {en: An animal, zh: 动物}
  begins: {en: First day, zh: 开始日期}
  light: {en: Light work, zh: 轻活}
  endings: {en: Names end with, zh: 名称的结尾}
  portion: {en: Portion, zh: 分量}
  bonus: {en: Bonus, zh: 加值}
also:
  do_place: {en: location|shop, zh: 地点|场所}
  do_person: {en: npc|character|people, zh: 人物|角色}
  do_animal: {en: pet|creature, zh: 动物|宠物}
  do_item: {en: thing|goods, zh: 物品|商品}
  do_skill: {en: skills, zh: 技能}
  do_job: {en: work, zh: 兼职|工作}
  do_adult: {en: grown-up|elderly|old|middle-aged, zh: 成年|成年人|成人|大人|老人|中年|老年}
  do_pupil: {en: student|classmate, zh: 学生|同学}
