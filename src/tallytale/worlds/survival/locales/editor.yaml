# What the setting editor calls the choices and the parts of fields.
parts:
  water: &hourly {en: Awake|Asleep, zh: 醒着|睡着}
  fullness: *hourly
  toilet: *hourly
  carbs: *hourly
  vitamins: *hourly
  sleep: *hourly
  stress: *hourly
  boredom: *hourly
  loneliness: {en: Alone|In company, zh: 独处|有伴}
  material: &price {en: Lowest|Highest, zh: 最低|最高}
  tool: *price
  curio: *price
  medicine: *price
  box: *price
  technician: *price
  survivalist: *price
  steward: *price
  friend: *price
options:
  child: {en: Child, zh: 儿童}
  youth: {en: Youth, zh: 少年}
  adult: {en: Adult, zh: 成年人}
  elder: {en: Elderly, zh: 老人}
  fatigue: {en: Fatigue, zh: 疲劳}
  strength: {en: Strength, zh: 力量}
  agility: {en: Agility, zh: 敏捷}
  endurance: {en: Endurance, zh: 耐力}
  intellect: {en: Intellect, zh: 智力}
  perception: {en: Perception, zh: 感知}
  will: {en: Will, zh: 意志}
  material: {en: Material, zh: 材料}
  tool: {en: Tool, zh: 工具}
  clothing: {en: Clothing, zh: 衣物}
  bandage: {en: Dressing, zh: 包扎}
  clean: {en: Cleaning, zh: 清创}
  source: {en: Drawn at a water source, zh: 从水源取得}
  tether: {en: Catches an animal, zh: 捕捉动物}
  mending: {en: Repairs a work, zh: 修理设施}
  token: {en: A companion's gift, zh: 同伴的赠礼}
  child_finds: {en: What a child finds, zh: 孩童捡回的}
  youth_finds: {en: What a youth finds, zh: 少年带回的}
  morsel: {en: Morsel, zh: 一小口}
  snack: {en: Snack, zh: 点心}
  meal: {en: Meal, zh: 正餐}
  drink: {en: Drink, zh: 饮品}
  gather: {en: Gather, zh: 采集}
  craft: {en: Make, zh: 制作}
  build: {en: Build, zh: 建造}
  visit: {en: Visit, zh: 前往}
  explore: {en: Explore, zh: 探索}
  eat: {en: Eat, zh: 进食}
  plant: {en: Plant, zh: 种植}
  harvest: {en: Harvest, zh: 收获}
  talk: {en: Talk, zh: 交谈}
  treat: {en: Treat, zh: 治疗}
  wash: {en: Wash, zh: 清洗}
  sleep: {en: Sleep, zh: 睡觉}
  rest: {en: Rest, zh: 休息}
  main: {en: Main, zh: 主线}
  side: {en: Side, zh: 支线}
  daily: {en: Daily, zh: 日常}
  urgent: {en: Urgent, zh: 紧急}
  dilemma: {en: Dilemma, zh: 两难}
  newborn: {en: Newborn, zh: 新生儿}
  infant: {en: Infant, zh: 婴儿}
  toddler: {en: Toddler, zh: 幼儿}
  child: {en: Child, zh: 孩童}
  youth: {en: Youth, zh: 少年}
  adult: {en: Adult, zh: 成年}
  REMOVE: {en: It ends, zh: 就此结束}
  RESET: {en: It grows again, zh: 再次生长}
  body.water: {en: Water, zh: 水分}
  body.fullness: {en: Fullness, zh: 饱腹感}
  body.toilet: {en: Toilet need, zh: 排泄欲}
  body.temperature: {en: Body temperature, zh: 体温}
  body.vitamins: {en: Vitamins, zh: 维生素}
  body.fat: {en: Fat, zh: 脂肪}
  body.protein: {en: Protein, zh: 蛋白质}
  mind.sleep: {en: Sleep, zh: 睡眠}
  mind.stress: {en: Stress, zh: 压力}
  mind.boredom: {en: Boredom, zh: 无聊}
  mind.loneliness: {en: Loneliness, zh: 孤独}
  status.fatigue: {en: Fatigue, zh: 疲劳}
  status.cleanliness: {en: Cleanliness, zh: 清洁度}
  status.wetness: {en: Wetness, zh: 潮湿度}
  status.pain: {en: Pain, zh: 疼痛}
  status.bleeding: {en: Bleeding, zh: 流血}
  status.infection: {en: Infection, zh: 感染}
