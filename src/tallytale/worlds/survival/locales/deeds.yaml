# What the form for a correction calls the fields of commands, and their choices. A field with no words is not shown.
deed_fields:
  has: {en: Has, zh: 持有}
  wears: {en: Wears, zh: 穿着}
  gives: {en: Gives, zh: 提供}
  bonus: {en: Bonus, zh: 加成}
  warmth: {en: Warmth, zh: 保暖}
  slot: {en: Slot, zh: 栏位}
  food: {en: As food, zh: 作为食物}
  treats: {en: As a remedy, zh: 作为药物}
  kg: {en: Weight in kg, zh: 重量（公斤）}
  seed: {en: Grown from, zh: 种子}
  uses: {en: Uses, zh: 用料}
  source: {en: Source, zh: 来源}
  roof: {en: Has a roof, zh: 有顶}
  heated: {en: Heated, zh: 有取暖}
  helpers: {en: Helpers, zh: 帮手}
  project: {en: Project, zh: 项目}
  keeps: {en: Keeps for days, zh: 可保存天数}
  percent: {en: Per cent done, zh: 完成度（%）}
  found: {en: Was found there, zh: 是现成的}
  function: {en: Used for, zh: 用途}
  work: {en: Structure, zh: 建筑}
  thing: {en: Thing, zh: 物品}
  called: {en: Called, zh: 称作}
  condition: {en: Condition, zh: 完好度}
  how: {en: How, zh: 方式}
  part: {en: Part of the body, zh: 部位}
  severity: {en: Severity, zh: 伤势}
  state: {en: State, zh: 状况}
  topic: {en: Subject, zh: 课题}
  crop: {en: Crop, zh: 作物}
  animal: {en: Animal, zh: 动物}
  herd: {en: Animals, zh: 畜群}
  device: {en: Structure, zh: 装置}
  quest: {en: Quest, zh: 任务}
  goal: {en: Goal, zh: 目标}
  talked: {en: How the talk went, zh: 交谈结果}
  thought: {en: Thought, zh: 想法}
  experience: {en: Experience, zh: 经历}
  gone: {en: Gone, zh: 离去}
  fed: {en: Fed, zh: 已喂食}
  comforted: {en: Comforted, zh: 已安抚}
  minded: {en: Minded by others, zh: 由他人照看}
  carried_by: {en: Carried by, zh: 由谁怀胎}
  quests: {en: "", zh: ""}
  goods: {en: "", zh: ""}
  encounter:
    value: {en: "", zh: ""}
  new:
    source: {en: Is a source of water, zh: 是水源}

# The pieces of a signal's text.
pieces:
  until: {en: Until, zh: 直到}
  days: {en: Days, zh: 天数}
  hours: {en: Hours, zh: 小时}
  minutes: {en: Minutes, zh: 分钟}
  place: {en: Place, zh: 地点}
  points: {en: Points, zh: 点数}
  season: {en: Season, zh: 季节}
  weather: {en: Weather, zh: 天气}
  goods: {en: Bought, zh: 买了什么}
  who: {en: Who, zh: 谁}
  severity: {en: Severity, zh: 伤势}
  healed: {en: Per cent healed, zh: 愈合度（%）}
  progress: {en: Per cent done, zh: 完成度（%）}
  study: {en: Subject, zh: 课题}
  project: {en: Project, zh: 项目}
  source: {en: Crop or animals, zh: 作物或牲畜}
  count: {en: How many, zh: 数量}
  relationship: {en: Relationship, zh: 关系}

deed_options:
  idle: {en: Nothing much, zh: 闲着}
  travel: {en: Walking, zh: 赶路}
  rest: {en: Rest, zh: 休息}
  ride: {en: Riding, zh: 乘坐}
  morsel: {en: A morsel, zh: 一小口}
  snack: {en: A snack, zh: 点心}
  meal: {en: A meal, zh: 正餐}
  drink: {en: A drink, zh: 饮品}
  bandage: {en: Dressing, zh: 包扎}
  clean: {en: Clean, zh: 清洗}
  medicine: {en: Medicine, zh: 用药}
  structure: {en: Structure, zh: 建筑}
  crop: {en: Crop, zh: 作物}
  drank: {en: Drank, zh: 喝水}
  toilet: {en: Went to the toilet, zh: 如厕}
  washed: {en: Washed, zh: 洗漱}
  got_wet: {en: Got wet, zh: 淋湿}
  dried: {en: Dried off, zh: 烘干}
  wore: {en: Put on, zh: 穿上}
  took_off: {en: Took off, zh: 脱下}
  fed: {en: Fed, zh: 吃饱}
  hungry: {en: Hungry, zh: 饥饿}
  thirsty: {en: Thirsty, zh: 口渴}
  exhausted: {en: Exhausted, zh: 筋疲力尽}
  rested: {en: Rested, zh: 休息好了}
  soaked: {en: Soaked, zh: 湿透}
  bleeding: {en: Bleeding, zh: 流血}
  dressed: {en: Dressed, zh: 已包扎}
  infected: {en: Infected, zh: 感染}
  broken: {en: Broken, zh: 骨折}
  ill: {en: Ill, zh: 生病}
  closer: {en: Closer, zh: 更亲近}
  neutral: {en: No change, zh: 没有变化}
  quarrel: {en: A quarrel, zh: 争吵}
  left: {en: Left, zh: 离开}
  died: {en: Died, zh: 死亡}
  player: {en: You, zh: 你}
  partner: {en: Your partner, zh: 伴侣}
  camped: {en: Made camp, zh: 扎营}
  cleaned: {en: Cleaned the camp, zh: 打扫营地}
  explored: {en: Explored, zh: 探索}
  planted: {en: Planted, zh: 种植}
  tended: {en: Tended, zh: 照料}
  tamed: {en: Tamed, zh: 驯服}
  named: {en: Named, zh: 起名}
  fought: {en: Fought, zh: 搏斗}
  removed: {en: Pulled down, zh: 拆除}
  food: {en: Food, zh: 食物}
  seed: {en: Seed, zh: 种子}
  curio: {en: Curio, zh: 奇物}
  dry: {en: Dry, zh: 干爽}
  cold: {en: Cold, zh: 寒冷}
  warm: {en: Warm, zh: 暖和}
  healed: {en: Healed, zh: 已痊愈}
