# What is said of a setting: its faults, its files, and the labels of their fields.
fault:
  name: {en: "A name needs a letter or a digit, and has at most {most} characters.", zh: "名称至少要有一个文字或数字，最长 {most} 个字符。"}
  same_name: {en: "This row's id or name is also that of “{other}”. Give it that id to change that row, or another name.", zh: "这一行的编号或名称与“{other}”相同。要修改那一行就用它的编号，否则请换个名称。"}
  no_path: {en: "No path leads from the start to {name}.", zh: "从起点没有路能到{name}。"}
  no_link: {en: "The weather cannot turn from {first} to {name}. Say what it “follows”.", zh: "天气无法从{first}变成{name}，请在 follows 里写明它从哪种天气变来。"}
  no_skill: {en: "The rules use the skill “{id}”. It can be renamed, and cannot be left out.", zh: "规则要用到技能“{id}”，可以改名，不能去掉。"}
  nothing_to_sell: {en: "The shop needs an item of the kind “{kind}” to sell.", zh: "商店至少需要一件 {kind} 类的物品来出售。"}
  no_source: {en: "One drink needs the role “source”.", zh: "必须有一种饮品带有 source 用途。"}
  source_is_no_drink: {en: "{name} has the role “source”, so its “food” needs “drink: true”.", zh: "{name}带有 source 用途，它的 food 里必须写 drink: true。"}
  empty_meal: {en: "A meal must give some fullness.", zh: "一顿饭的饱腹感不能是 0。"}
  no_produce: {en: "A harvest gives the item with the crop's id, and no item has the id “{id}”.", zh: "收获的是与作物同编号的物品，但没有编号为“{id}”的物品。"}

files:
  items:
    label: {en: Items, zh: 物品}
    about: {en: "Materials, food, tools, clothes, medicine, seed and curios, beyond the stock's.", zh: 通用物品之外的材料、食物、工具、衣物、药物、种子和奇物。}
  places:
    label: {en: Places, zh: 地点}
    about: {en: "The map: what each place yields, where one can drink, and the hours between them.", zh: 地图：各地的出产、哪里有水喝、彼此相隔几小时。}
  climate:
    label: {en: Climate, zh: 气候}
    about: {en: "The seasons, with their temperatures and daylight, and the kinds of weather.", zh: 各个季节的气温和日照，以及各种天气。}
  start:
    label: {en: Start, zh: 开局}
    about: {en: "The premise, tone and opening, what the player has, and the first companion and pet.", zh: 背景、基调、开场白、随身物品，以及最初的同伴和宠物。}
  recipes:
    label: {en: Recipes, zh: 配方}
    about: {en: What items are made of., zh: 物品用什么做成。}
  works:
    label: {en: Works, zh: 建筑}
    about: {en: "What can be built: a fire, a roof, a trap, a short cut.", zh: 可以建造的东西：火、屋顶、陷阱、捷径。}
  farm:
    label: {en: Crops and animals, zh: 作物与牲畜}
    about: {en: What can be grown and kept., zh: 可以种植和饲养的东西。}
  quests:
    label: {en: Quests, zh: 任务}
    about: {en: The quests that are offered. The engine sets their rewards and deadlines., zh: 会发布的任务。奖励和期限由引擎决定。}
  encounters:
    label: {en: Encounters, zh: 遭遇}
    about: {en: What happens once to a player who explores a place., zh: 玩家探索某地时只发生一次的事。}
  skills:
    label: {en: Skills, zh: 技能}
    about: {en: What people can be good at., zh: 人物可以掌握的本领。}
  topics:
    label: {en: Research, zh: 研究}
    about: {en: What can be studied for a bonus., zh: 研究之后能得到加值的课题。}
  shop:
    label: {en: Shop, zh: 商店}
    about: {en: The names of the shop's brands and companions., zh: 商店里的品牌名和同伴的名字。}
  rewards:
    label: {en: Rewards, zh: 奖励}
    about: {en: The items that quests pay in., zh: 任务奖励的物品。}
  effects:
    label: {en: Effects, zh: 状态效果}
    about: {en: "States such as thirst, and what they do to checks.", zh: 口渴之类的状态，以及它们对检定的影响。}
  tuning:
    label: {en: Numbers, zh: 数值}
    about: {en: "The rules' rates, limits and prices.", zh: 规则里的速率、上限和价格。}

fields:
  about: {en: "Description", zh: "描述"}
  above: {en: "Above", zh: "高于"}
  advanced: {en: "Advanced goals", zh: "进阶目标"}
  after: {en: "After a harvest", zh: "收获之后"}
  aliases: {en: "Other names", zh: "别名"}
  animals: {en: "Animals", zh: "牲畜"}
  at: {en: "Position on the map", zh: "地图坐标"}
  attribute: {en: "Attribute", zh: "属性"}
  attributes: {en: "Attributes", zh: "属性"}
  backgrounds: {en: "Backgrounds", zh: "出身"}
  bag: {en: "Bag", zh: "携带物品"}
  below: {en: "Below", zh: "低于"}
  best_sleep_stress: {en: "Stress eased by the best sleep", zh: "最佳睡眠的减压"}
  bleeding: {en: "Bleeding", zh: "流血"}
  bleeding_harm: {en: "Harm from bleeding", zh: "流血的伤害"}
  body: {en: "Body", zh: "生理"}
  bonus: {en: "Bonus", zh: "加值"}
  boost: {en: "Boost to other crops", zh: "对其他作物的加成"}
  boredom: {en: "Boredom", zh: "无聊"}
  box: {en: "Mystery box", zh: "盲盒"}
  box_companion: {en: "Chance of a companion in a box", zh: "盲盒开出同伴的概率"}
  breeding: {en: "Livestock breed", zh: "牲畜会繁殖"}
  camp: {en: "Camp", zh: "营地"}
  carbs: {en: "Carbs", zh: "碳水"}
  care_fades: {en: "Care lost a day", zh: "每天减少的照料"}
  carpenter: {en: "Carpenter", zh: "木匠"}
  check: {en: "Added to checks", zh: "检定加值"}
  checks: {en: "Checks", zh: "检定"}
  children: {en: "Children's names", zh: "孩子的名字"}
  chill: {en: "Chill when soaked", zh: "湿透时的降温"}
  clotting: {en: "Clotting", zh: "凝血"}
  cold: {en: "Cold", zh: "寒冷"}
  comfort: {en: "Comfort", zh: "舒适度"}
  comfort_gain: {en: "Gain from comfort", zh: "舒适的增益"}
  common: {en: "Found anywhere", zh: "随处可得"}
  companion: {en: "Companion", zh: "同伴"}
  complex: {en: "Complex", zh: "复杂"}
  count: {en: "Count", zh: "数量"}
  counter: {en: "What gives quests and the shop", zh: "发布任务和开商店的东西"}
  critical_exp: {en: "Experience from a critical success", zh: "大成功的经验倍数"}
  critical_failure: {en: "Critical failure", zh: "大失败"}
  critical_success: {en: "Critical success", zh: "大成功"}
  crops: {en: "Crops", zh: "作物"}
  cues: {en: "Cues", zh: "提示词"}
  curbed: {en: "Infection curbed", zh: "抑制的感染"}
  curio: {en: "Curio", zh: "奇物"}
  cycle: {en: "Days to a yield", zh: "周期天数"}
  daily_pollution: {en: "Pollution a day", zh: "每日污染"}
  danger: {en: "Danger", zh: "危险"}
  deckhand: {en: "Deckhand", zh: "水手"}
  deeper: {en: "Bonus for studying again", zh: "再次研究的加值"}
  degrees: {en: "Degrees added", zh: "温度增减"}
  degrees_a_degree: {en: "Body heat for each degree", zh: "每度对体温的影响"}
  despair: {en: "Despair", zh: "绝望"}
  device_wear: {en: "Wear of works", zh: "建筑损耗"}
  difficulty: {en: "Difficulty", zh: "难度"}
  dim: {en: "Dim", zh: "昏暗"}
  dirty_hands: {en: "Dirty hands below", zh: "低于此值算手脏"}
  do: {en: "Deed", zh: "行为"}
  drift: {en: "Chance of a change", zh: "变天的概率"}
  drink: {en: "Is a drink", zh: "是饮品"}
  drying: {en: "Drying", zh: "变干"}
  durability: {en: "Durability", zh: "耐久度"}
  exp: {en: "Experience", zh: "经验"}
  family: {en: "Family", zh: "家庭与姓氏"}
  farm: {en: "Farming", zh: "农牧"}
  fed: {en: "Counts as fed above", zh: "高于此值算吃饱"}
  field: {en: "Field", zh: "领域"}
  filthy: {en: "Filthy", zh: "肮脏"}
  finds: {en: "Finds", zh: "发现"}
  fire: {en: "Fire", zh: "火"}
  first_light: {en: "Hour of first light", zh: "天亮的钟点"}
  follows: {en: "Follows", zh: "由哪种天气变来"}
  food: {en: "Food", zh: "食物"}
  freezing: {en: "Freezing", zh: "会结冰"}
  friend: {en: "Friend", zh: "陪伴型"}
  friendship_penalty: {en: "Friendship penalty", zh: "友谊惩罚"}
  from_day: {en: "From day", zh: "最早第几天"}
  from_source: {en: "A drink at a source", zh: "在水源喝一次"}
  frozen: {en: "Only when freezing", zh: "只在结冰的季节"}
  fullness: {en: "Fullness", zh: "饱腹感"}
  gathered_by: {en: "Gathered by", zh: "采集用的技能"}
  gear: {en: "Gear", zh: "装备"}
  genres: {en: "Genres", zh: "题材"}
  gifts: {en: "Gifts", zh: "礼物"}
  given: {en: "Given names", zh: "名字"}
  gives: {en: "Gives", zh: "给予"}
  goals: {en: "Goals", zh: "目标"}
  greeting: {en: "Greeting", zh: "登场"}
  hardship: {en: "Hardship", zh: "困苦"}
  heated: {en: "Heated", zh: "有供暖"}
  harm: {en: "Harm", zh: "伤害"}
  harsh: {en: "Harsh", zh: "严酷"}
  health: {en: "Health", zh: "生命值"}
  health_penalty: {en: "Health penalty", zh: "生命值惩罚"}
  heat: {en: "Heat", zh: "炎热"}
  help_themselves: {en: "Seeing to their own needs", zh: "自行解决需求"}
  hint: {en: "Hint", zh: "表现"}
  hirelings: {en: "Companions for hire", zh: "商店同伴"}
  hour: {en: "Hour", zh: "小时"}
  hours: {en: "Hours of work", zh: "工时"}
  hunger: {en: "Hunger", zh: "饥饿"}
  hungry: {en: "Hungry below", zh: "低于此值算饿"}
  id: {en: "Id", zh: "编号"}
  ill_until: {en: "Ill until the load is under", zh: "负荷低于此值才病愈"}
  illness: {en: "Illness", zh: "疾病"}
  immunity_returns: {en: "Immunity regained", zh: "免疫力恢复"}
  infected_at: {en: "Infected at a load of", zh: "感染所需的负荷"}
  infection_grows: {en: "Growth of infection", zh: "感染加重"}
  keeps: {en: "Days that it keeps", zh: "保质天数"}
  kind: {en: "Kind", zh: "种类"}
  large_work_hours: {en: "Hours of a large work", zh: "大型工程的工时"}
  latrine: {en: "Serves as a toilet", zh: "可以方便"}
  learning: {en: "Learning", zh: "学习"}
  leaves_after: {en: "Hours until it goes", zh: "挨饿几小时后离开"}
  level_exp: {en: "Experience for a level", zh: "升级所需经验"}
  level_exp_step: {en: "More for each level", zh: "每级递增"}
  light: {en: "Light wound", zh: "轻伤"}
  light_hours: {en: "Hours of light", zh: "日照时数"}
  loneliness: {en: "Loneliness", zh: "孤独"}
  loss: {en: "Loss", zh: "损失"}
  main: {en: "Main quests", zh: "主线任务"}
  makers: {en: "Brands", zh: "品牌"}
  makes: {en: "How many it makes", zh: "产量"}
  making_boredom: {en: "Boredom eased by work", zh: "干活减少的无聊"}
  material: {en: "Materials", zh: "材料"}
  medic: {en: "Medic", zh: "医生"}
  medicine: {en: "Medicine", zh: "药物"}
  mess: {en: "Mess", zh: "弄脏"}
  minutes: {en: "Minutes", zh: "分钟"}
  moderate: {en: "Moderate wound", zh: "中度伤"}
  morale_penalty: {en: "Morale penalty", zh: "士气惩罚"}
  most: {en: "Most", zh: "上限"}
  most_bonus: {en: "Largest bonus", zh: "加值上限"}
  most_companions: {en: "Most companions", zh: "同伴上限"}
  most_miracles: {en: "Most miracle points", zh: "奇迹点数上限"}
  most_points: {en: "Most survival points", zh: "求生点数上限"}
  mountain: {en: "Mountain", zh: "山地"}
  name: {en: "Name", zh: "名称"}
  needs: {en: "Materials", zh: "所需材料"}
  new_skill_most: {en: "Highest level of a new skill", zh: "新技能的等级上限"}
  nitrogen: {en: "Nitrogen", zh: "氮"}
  nitrogen_pull: {en: "Pace of the nitrogen balance", zh: "氮平衡的变化速度"}
  nitrogen_rest: {en: "Resting nitrogen balance", zh: "静息氮平衡"}
  often: {en: "How often", zh: "出现频率"}
  once_met: {en: "Only after", zh: "前置遭遇"}
  open_load: {en: "Load from an open wound", zh: "未处理伤口的负荷"}
  opening: {en: "Opening", zh: "开场白"}
  pain: {en: "Pain", zh: "疼痛"}
  pain_fades: {en: "Fading of pain", zh: "疼痛消退"}
  partner_level: {en: "Friendship for partners", zh: "结为伴侣所需的友谊"}
  paths: {en: "Paths, in hours", zh: "道路（小时）"}
  pet: {en: "Pet", zh: "宠物"}
  pets: {en: "Pets", zh: "宠物"}
  place: {en: "Place", zh: "地点"}
  pleasure: {en: "Pleasure", zh: "美味的愉悦"}
  plentiful: {en: "Plentiful", zh: "取之不尽"}
  points: {en: "Survival points", zh: "求生点数"}
  portions: {en: "Portions", zh: "份量"}
  portrayal: {en: "Portrayal", zh: "人设"}
  premise: {en: "Premise", zh: "背景"}
  preserved_keeps: {en: "Days that preserves keep", zh: "腌制品的保质天数"}
  product: {en: "Product", zh: "产物"}
  quality: {en: "Quality", zh: "品质"}
  quests: {en: "Quests", zh: "任务"}
  rain: {en: "Under a wet sky", zh: "淋湿"}
  ranger: {en: "Ranger", zh: "护林员"}
  raw: {en: "Raw", zh: "生的"}
  raw_load: {en: "Load from raw food", zh: "生食的负荷"}
  recovery: {en: "Chance of recovery", zh: "痊愈的概率"}
  regain: {en: "Regained an hour", zh: "每小时恢复"}
  research: {en: "Research", zh: "研究"}
  rest_fatigue: {en: "Fatigue eased by rest", zh: "休息减少的疲劳"}
  rest_hours: {en: "Hours of a rest", zh: "一次休养的时数"}
  roles: {en: "Roles", zh: "用途"}
  roof: {en: "Roof", zh: "有屋顶"}
  scenes: {en: "Scenes", zh: "剧情"}
  scraps: {en: "Scraps", zh: "自己觅食"}
  scurvy: {en: "Scurvy", zh: "缺乏维生素"}
  season: {en: "Season", zh: "季节"}
  season_days: {en: "Days of a season", zh: "每季天数"}
  seasons: {en: "Seasons", zh: "季节"}
  seed: {en: "Seed", zh: "种子"}
  settled_hours: {en: "Hours that weather holds", zh: "天气保持的时数"}
  severe: {en: "Severe wound", zh: "重伤"}
  sheltered: {en: "Warmest that works make it", zh: "建筑取暖的上限"}
  shop: {en: "Shop", zh: "商店"}
  shortens: {en: "Short cut to", zh: "捷径通往"}
  side: {en: "Side quests", zh: "支线任务"}
  site: {en: "Comfort of the site", zh: "营址舒适度"}
  skies: {en: "Kinds of weather", zh: "天气种类"}
  skill: {en: "Skill", zh: "技能"}
  skills: {en: "Skills", zh: "技能"}
  sky: {en: "Weather", zh: "天气"}
  sleep: {en: "Sleep", zh: "睡眠"}
  sleep_fatigue: {en: "Fatigue eased by sleep", zh: "睡眠减少的疲劳"}
  slowed_every: {en: "One day lost in", zh: "每几天耽误一天"}
  soaks: {en: "How fast it soaks", zh: "淋湿的快慢"}
  spirit: {en: "Spirit", zh: "精神值"}
  spoiled: {en: "Spoiled below", zh: "低于此值算变质"}
  spoiled_load: {en: "Load from spoiled food", zh: "变质食物的负荷"}
  stale: {en: "Stale below", zh: "低于此值算不新鲜"}
  stat: {en: "Stat", zh: "数值"}
  step: {en: "Step", zh: "每次进度"}
  steward: {en: "Steward", zh: "管家型"}
  story_exp_most: {en: "Most experience from the story", zh: "剧情经验上限"}
  story_fades: {en: "Fading of a told temperature", zh: "剧情温度的消退"}
  strain: {en: "Strain", zh: "精神透支线"}
  stress: {en: "Stress", zh: "压力"}
  stress_penalty: {en: "Stress penalty", zh: "压力惩罚"}
  survivalist: {en: "Survivalist", zh: "求生型"}
  sweat: {en: "Sweat", zh: "出汗"}
  swing: {en: "Swing by day and night", zh: "昼夜温差"}
  talent: {en: "A talent's bonus", zh: "天赋加值"}
  tasty: {en: "Tasty", zh: "美味"}
  technician: {en: "Technician", zh: "技术型"}
  temperature: {en: "Temperature", zh: "气温"}
  temperature_pull: {en: "Pace of body heat", zh: "体温的变化速度"}
  tend_every: {en: "Days between tendings", zh: "照料间隔天数"}
  text: {en: "Text", zh: "正文"}
  theme: {en: "Theme", zh: "主题"}
  thing: {en: "Thing", zh: "对象"}
  thirst: {en: "Thirst", zh: "口渴"}
  toilet: {en: "Toilet need", zh: "排泄欲"}
  toilet_pollution: {en: "Pollution with no toilet", zh: "随地方便的污染"}
  told_pace: {en: "Pace in told hours", zh: "剧情时间里的速度"}
  tone: {en: "Tone", zh: "基调"}
  tool: {en: "Tools", zh: "工具"}
  tool_wear: {en: "Wear of tools", zh: "工具损耗"}
  travel_thirst: {en: "Thirst from walking", zh: "赶路的口渴"}
  treating_exp: {en: "Experience from treating", zh: "治疗的经验"}
  treats: {en: "Treats", zh: "治疗方式"}
  under: {en: "Grows under", zh: "种在哪种建筑里"}
  unease: {en: "Unease", zh: "不安"}
  urgent: {en: "Urgent quests", zh: "紧急任务"}
  uses: {en: "Uses", zh: "消耗"}
  usual: {en: "The usual weather", zh: "默认天气"}
  vitamins: {en: "Vitamins", zh: "维生素"}
  warmth: {en: "Warmth", zh: "保暖"}
  wasting: {en: "Wasting", zh: "消瘦"}
  water: {en: "Water", zh: "水分"}
  weather: {en: "Weather", zh: "天气"}
  weight: {en: "Weight", zh: "重量"}
  well_kept: {en: "Well kept above", zh: "高于此值算照料得好"}
  wet: {en: "Wet", zh: "潮湿"}
  wetness: {en: "Wetness", zh: "表皮湿度"}
  work_fatigue: {en: "Fatigue from work", zh: "干活的疲劳"}
  wound: {en: "Wound", zh: "受伤"}
  wounds: {en: "Wounds", zh: "伤势"}
  yields: {en: "Yields", zh: "出产"}
