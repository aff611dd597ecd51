commands:
  describe:
    label: {en: "new", zh: "新事物"}
    help:
      en: "A line for each new place, person or thing that will matter: kind name / a short description / details. place: near=… / hours=1 / gives=what it yields / water=yes / roof=yes / warm=yes. person: role=… / looks=… / manner=… / age=40. tool, clothing, food, medicine, material: gives=Hunting+3, warmth+2, stress-5 / kg=1. structure: gives=roof, fire. crop, animal: gives=… / days=5. skill: one the player takes up."
      zh: "以后用得着的新地点、人或东西，每个一行：类别 名称 / 一句描述 / 细节。地点：邻近=… / 小时=1 / 提供=出产的东西 / 水源=有 / 遮蔽=有 / 供暖=有。人物：身份=… / 外貌=… / 举止=… / 年龄=40。工具、衣物、食物、药物、材料：提供=狩猎+3、保暖+2、压力-5 / kg=1。建筑：提供=遮蔽、火。作物、动物：提供=… / 天数=5。技能：玩家刚入门的"
  new:
    label: {en: "Something new", zh: "新事物"}
    help:
      en: 'A new place or person that is not yet described. at: a place''s neighbour, "hours" away. gives: its yields. source: has water.'
      zh: '还没有描述的新地点或人物。at：邻近的地点，相距 hours 小时；gives：出产；source：有水源。'

kinds:
  encounter: {en: "encounter", zh: "遭遇"}
  skill: {en: "skill", zh: "技能"}
  structure: {en: "structure", zh: "建筑"}
  animal: {en: "animal", zh: "动物"}
  person: {en: "person", zh: "人物"}

invented:
  beside: {en: "{hours} h from {place}", zh: "距{place} {hours} 小时"}
  next_to: {en: "a few steps from {place}", zh: "就在{place}旁"}
  heated: {en: "warm", zh: "暖和"}
  took_up: {en: "Skill taken up: {name}", zh: "开始学习：{name}"}
  source: {en: "has water", zh: "有水源"}
  roof: {en: "keeps one dry", zh: "可以避雨"}
  fire: {en: "one can cook at it", zh: "可以生火做饭"}
  daily: {en: "{things} a day", zh: "每天{things}"}
  every: {en: "{item} every {days} days", zh: "每 {days} 天产{item}"}
  recipe: {en: "{materials} make {count}", zh: "{materials}可做 {count} 份"}
  looked: {en: "when first seen: {looks}", zh: "初见时：{looks}"}
  stays: {en: "stays at {place}", zh: "常在{place}"}
  no_harvest: {en: "{name} was not offered: nothing can be harvested in its time.", zh: "没有采用{name}：期限内没有可收成的东西。"}
  no_room:
    en: "The details of {name} were not kept: its name will not do, or the game keeps no more of its kind."
    zh: "没有记下{name}的细节：名字不合适，或者这类东西已经记满了。"
  known: {en: "{name} belongs to the setting, and stays as it is.", zh: "{name}是设定里原有的，保持不变。"}
  not_yielded: {en: "{name} cannot be a lasting source of {item}.", zh: "{name}不能一直出产{item}。"}
  cannot_grow: {en: "{name} is not something that grows.", zh: "{name}是种不出来的。"}
  unsound: {en: "These materials are too little to make {name}.", zh: "这些材料不够做出{name}。"}
  prize: {en: "; its prize is a new {kind}", zh: "；奖品是一件新的{kind}"}
  gift: {en: "; its gift is a new {kind}", zh: "；礼物是一件新的{kind}"}
  scene: {en: "; its scene is with {name}", zh: "；奖励剧情的对象是{name}"}
  budget: {en: "bonuses up to {bonus} in all", zh: "加值合计最多 {bonus}"}
  relief: {en: "relief up to {relief}", zh: "缓解合计最多 {relief}"}
  not_the_storys: {en: "Goods come from elsewhere: none is an object or a clue from the story.", zh: "商品来自别处：不卖故事里的物件、线索或遗物。"}
  raw_material: {en: "a raw material", zh: "一种原材料"}
  skills: {en: "[Skills] {names}", zh: "[技能] {names}"}

ache:
  stress: {en: "Stress", zh: "压力"}
  fatigue: {en: "Fatigue", zh: "疲劳"}
  pain: {en: "Pain", zh: "疼痛"}
  boredom: {en: "Boredom", zh: "无聊"}

age_group:
  child: {en: "child", zh: "儿童"}
  youth: {en: "youth", zh: "少年"}
  adult: {en: "adult", zh: "成年人"}
  elder: {en: "elderly", zh: "老人"}

fields:
  slot: {en: "Gear slot", zh: "装备部位"}
  eases: {en: "Relieves", zh: "缓解"}
  role: {en: "Role", zh: "身份"}
  looks: {en: "Looks when first seen", zh: "初见时的外貌"}
  manner: {en: "Manner", zh: "举止"}
  age: {en: "Age group", zh: "年龄段"}
  stays: {en: "Stays at", zh: "常在"}

# The words that a model may use for each thing, between bars.
said:
  place: {en: "place|location", zh: "地点|地方"}
  person: {en: "person|stranger|companion|character", zh: "人物|人|陌生人|同伴"}
  structure: {en: "structure|work|project|building|device", zh: "建筑|项目|装置|设施"}
  crop: {en: "crop|plant", zh: "作物|植物"}
  animal: {en: "animal|livestock|pet", zh: "动物|牲畜|宠物"}
  skill: {en: "skill", zh: "技能"}
  item: {en: "item|thing|object|gear", zh: "物品|东西|道具|装备"}
  material: {en: "material", zh: "材料"}
  food: {en: "food|drink", zh: "食物|食材|饮品|饮料"}
  tool: {en: "tool|weapon", zh: "工具|武器"}
  clothing: {en: "clothing|garment|clothes", zh: "衣物|衣服|服装"}
  medicine: {en: "medicine", zh: "药物|药品|药"}
  seed: {en: "seed", zh: "种子"}
  curio: {en: "curio", zh: "奇物"}
  source: {en: "water", zh: "水源"}
  roof: {en: "roof|cover|shade", zh: "遮蔽|避雨|遮雨|屋顶|庇护|挡风"}
  fire: {en: "fire|cooking", zh: "火|生火|火源"}
  warmth: {en: "warmth|warm", zh: "保暖|温暖"}
  comfort: {en: "comfort", zh: "舒适|舒适度"}
  nothing: {en: "none|nothing|no|false|-|…", zh: "无|没有|否"}
  need: {en: "fullness|hunger|water|thirst|health|comfort|morale|infection", zh: "饱腹|饱腹感|水分|生命|生命值|舒适|舒适度|士气|感染"}
  stress: {en: "stress", zh: "压力"}
  fatigue: {en: "fatigue", zh: "疲劳"}
  pain: {en: "pain", zh: "疼痛"}
  boredom: {en: "boredom", zh: "无聊"}
  bandage: {en: "dressing|stops bleeding", zh: "止血|包扎"}
  clean: {en: "clean|disinfects", zh: "消毒|清洁"}
  morsel: {en: "morsel", zh: "一口"}
  snack: {en: "snack", zh: "点心|零食"}
  meal: {en: "meal", zh: "一餐|正餐"}
  drink: {en: "drink", zh: "饮品|饮料"}
