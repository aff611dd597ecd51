# The names of state keys and of values. Each also works in a path or a signal, as do those under `also`.
words:
  數量: {en: "Count", zh: "数量"}
  品質: {en: "Quality", zh: "品质"}
  狀態類型: {en: "Condition type", zh: "状态类型"}
  狀態: {en: "Status", zh: "状态"}
  重量: {en: "Weight", zh: "重量"}
  描述: {en: "Description", zh: "描述"}
  位置: {en: "Location", zh: "位置"}
  污染: {en: "Pollution", zh: "污染"}
  所需: {en: "Needed", zh: "所需"}
  已投入: {en: "Used", zh: "已投入"}
  類別: {en: "Category", zh: "类别"}
  進度: {en: "Progress", zh: "进度"}
  材料: {en: "Materials", zh: "材料"}
  產物: {en: "Product", zh: "产物"}
  難度: {en: "Difficulty", zh: "难度"}
  進行中: {en: "Under way", zh: "进行中"}
  加值: {en: "Bonus", zh: "加值"}
  深度: {en: "Times studied", zh: "钻研次数"}
  週期: {en: "Days to a yield", zh: "周期天数"}
  成熟日: {en: "Ripe on day", zh: "成熟日"}
  收成後: {en: "After harvest", zh: "收成后"}
  作物加成: {en: "Boost to other crops", zh: "作物加成"}
  照料日: {en: "Last tended on day", zh: "上次照料日"}
  下次產出日: {en: "Next yield on day", zh: "下次产出日"}
  照料: {en: "Care", zh: "照料"}
  功能: {en: "Function", zh: "功能"}
  舒適度: {en: "Comfort", zh: "舒适度"}
  名稱: {en: "Name", zh: "名称"}
  價格: {en: "Price", zh: "价格"}
  物品: {en: "Items", zh: "物品"}
  題材: {en: "Genre", zh: "题材"}
  水分: {en: "Water", zh: "水分"}
  飽腹感: {en: "Fullness", zh: "饱腹感"}
  排泄欲: {en: "Toilet need", zh: "排泄欲"}
  當前生命值: {en: "Health", zh: "生命值"}
  生命值上限: {en: "Max health", zh: "生命值上限"}
  碳水: {en: "Carbs", zh: "碳水"}
  脂肪: {en: "Fat", zh: "脂肪"}
  氮平衡: {en: "Nitrogen balance", zh: "氮平衡"}
  蛋白質: {en: "Protein", zh: "蛋白质"}
  維生素: {en: "Vitamins", zh: "维生素"}
  體溫: {en: "Temperature", zh: "体温"}
  免疫負荷: {en: "Immune load", zh: "免疫负荷"}
  壓力: {en: "Stress", zh: "压力"}
  睡眠: {en: "Sleep", zh: "睡眠"}
  當前精神值: {en: "Spirit", zh: "精神值"}
  精神值上限: {en: "Max spirit", zh: "精神值上限"}
  無聊: {en: "Boredom", zh: "无聊"}
  孤獨: {en: "Loneliness", zh: "孤独"}
  程度: {en: "Severity", zh: "程度"}
  癒合: {en: "Healed", zh: "愈合"}
  已處理: {en: "Treated", zh: "已处理"}
  已感染: {en: "Infected", zh: "已感染"}
  疲勞: {en: "Fatigue", zh: "疲劳"}
  清潔: {en: "Cleanliness", zh: "清洁"}
  生效效果: {en: "Effects", zh: "生效效果"}
  當前負重: {en: "Load", zh: "负重"}
  負重上限: {en: "Max load", zh: "负重上限"}
  表皮溼度: {en: "Wetness", zh: "表皮湿度"}
  受傷: {en: "Wounds", zh: "受伤"}
  流血: {en: "Bleeding", zh: "流血"}
  感染: {en: "Infection", zh: "感染"}
  疾病: {en: "Illness", zh: "疾病"}
  疼痛: {en: "Pain", zh: "疼痛"}
  免疫力: {en: "Immunity", zh: "免疫力"}
  最低舒適溫度: {en: "Lowest comfortable temperature", zh: "最低舒适温度"}
  最高舒適溫度: {en: "Highest comfortable temperature", zh: "最高舒适温度"}
  保暖: {en: "Warmth of clothing", zh: "衣物保暖"}
  等級: {en: "Level", zh: "等级"}
  當前經驗: {en: "Experience so far", zh: "当前经验"}
  力量: {en: "Strength", zh: "力量"}
  敏捷: {en: "Agility", zh: "敏捷"}
  耐力: {en: "Endurance", zh: "耐力"}
  智力: {en: "Intellect", zh: "智力"}
  感知: {en: "Perception", zh: "感知"}
  意志: {en: "Will", zh: "意志"}
  來源: {en: "Cause", zh: "来源"}
  領域: {en: "Field", zh: "领域"}
  開始日: {en: "Since day", zh: "开始日"}
  伴侶: {en: "Partner", zh: "伴侣"}
  流產風險: {en: "Risk of miscarriage", zh: "流产风险"}
  已休息: {en: "Hours rested", zh: "已休息时数"}
  懷孕: {en: "Pregnancy", zh: "怀孕"}
  恢復至: {en: "Recovering until day", zh: "恢复至"}
  傷口: {en: "Wounds", zh: "伤口"}
  已睡: {en: "Hours asleep", zh: "已睡时数"}
  屬性: {en: "Attributes", zh: "属性"}
  技能: {en: "Skills", zh: "技能"}
  天賦特性: {en: "Talents", zh: "天赋特性"}
  裝備: {en: "Gear", zh: "装备"}
  攜帶物品: {en: "Bag", zh: "携带物品"}
  生理狀態: {en: "Physical state", zh: "生理状态"}
  當前所想: {en: "Thought", zh: "当前所想"}
  待更新: {en: "Due a new thought", zh: "想法待更新"}
  當時壓力: {en: "Stress at the last thought", zh: "上次想法时的压力"}
  當時疲勞: {en: "Tired at the last thought", zh: "上次想法时是否疲劳"}
  生理: {en: "Body", zh: "生理"}
  精神: {en: "Mind", zh: "精神"}
  關係: {en: "Relationship", zh: "关系"}
  心理狀態: {en: "State of mind", zh: "心理状态"}
  人設指導: {en: "Portrayal", zh: "人设指导"}
  劇情演出: {en: "Scenes", zh: "剧情演出"}
  待贈: {en: "Gifts to come", zh: "待赠的礼物"}
  重要經歷: {en: "Experiences", zh: "重要经历"}
  出生日: {en: "Born on day", zh: "出生日"}
  生母: {en: "Birth mother", zh: "生母"}
  家長: {en: "Other parent", zh: "另一位家长"}
  代為照看: {en: "Fed by the other parent", zh: "由另一位家长喂养"}
  未餵時數: {en: "Hours since fed", zh: "未喂时数"}
  今日餵食: {en: "Feedings today", zh: "今日喂食"}
  已安撫: {en: "Comforted today", zh: "今日已安抚"}
  依附: {en: "Attachment", zh: "依附"}
  近況: {en: "Latest news", zh: "近况"}
  已成年: {en: "Grown up", zh: "已成年"}
  種類: {en: "Kind", zh: "种类"}
  領袖: {en: "Leader", zh: "领袖"}
  分歧: {en: "Disagreement", zh: "分歧"}
  士氣: {en: "Morale", zh: "士气"}
  近期衝突: {en: "Conflict", zh: "近期冲突"}
  目標: {en: "Target", zh: "目标"}
  行為: {en: "Action that counts", zh: "计数的行为"}
  對象: {en: "Thing that counts", zh: "计数的对象"}
  求生點數: {en: "Survival points", zh: "求生点数"}
  奇蹟點數: {en: "Miracle points", zh: "奇迹点数"}
  經驗: {en: "Experience", zh: "经验"}
  友誼: {en: "Friendship", zh: "友谊"}
  已發放: {en: "Paid", zh: "已发放"}
  編號: {en: "Number", zh: "编号"}
  區域: {en: "Region", zh: "区域"}
  截止日: {en: "Last day", zh: "截止日"}
  任務要求: {en: "Requirements", zh: "任务要求"}
  進階目標: {en: "Advanced goals", zh: "进阶目标"}
  獎勵: {en: "Reward", zh: "奖励"}
  進階獎勵: {en: "Advanced reward", zh: "进阶奖励"}
  同伴: {en: "Companions", zh: "同伴"}
  尋人: {en: "Search for a companion", zh: "寻人"}
  當前時間: {en: "Time", zh: "当前时间"}
  經過天數: {en: "Day", zh: "经过天数"}
  前次天數: {en: "Previous day", zh: "前次天数"}
  當前存糧天數: {en: "Days of food", zh: "当前存粮天数"}
  商店歷史: {en: "Shop history", zh: "商店历史"}
  任務總數: {en: "Quests made", zh: "任务总数"}
  已開局: {en: "First turn played", zh: "已开局"}
  生育風險: {en: "Pregnancy and child loss", zh: "生育风险"}
  嘗過: {en: "Foods tasted", zh: "尝过的食物"}
  作品: {en: "Works towards a skill", zh: "为学技能积累的作品"}
  原有: {en: "Found standing", zh: "原有"}
  已遭遇: {en: "Encounters met", zh: "已遭遇"}
  客串: {en: "From character cards", zh: "客串"}
  當前位置: {en: "Place", zh: "当前位置"}
  季節: {en: "Season", zh: "季节"}
  天氣: {en: "Weather", zh: "天气"}
  天氣持續時間: {en: "Hours of this weather", zh: "天气持续时间"}
  亮度: {en: "Light", zh: "亮度"}
  體感溫度: {en: "Felt temperature", zh: "体感温度"}
  自然溫度: {en: "Natural temperature", zh: "自然温度"}
  遮蔽增溫: {en: "Warmth under cover", zh: "遮蔽增温"}
  名字: {en: "Your name", zh: "名字"}
  系統: {en: "System", zh: "系统"}
  環境: {en: "Environment", zh: "环境"}
  知識庫: {en: "Knowledge", zh: "知识库"}
  待尋同伴: {en: "Companions to be found", zh: "待寻同伴"}
  營地: {en: "Camp", zh: "营地"}
  營地概況: {en: "Camp site", zh: "营地概况"}
  任務: {en: "Quests", zh: "任务"}
  商店: {en: "Shop", zh: "商店"}
  項目: {en: "Projects", zh: "项目"}
  研究: {en: "Research", zh: "研究"}
  作物: {en: "Crops", zh: "作物"}
  畜牧: {en: "Livestock", zh: "畜牧"}
  寵物: {en: "Pets", zh: "宠物"}
  子嗣: {en: "Children", zh: "子嗣"}
  捷徑或大型裝置: {en: "Devices", zh: "捷径或大型装置"}
  遺留物: {en: "Left behind", zh: "遗留物"}
  群體動態: {en: "Party", zh: "群体动态"}
  主線: {en: "Main", zh: "主线"}
  支線: {en: "Side", zh: "支线"}
  日常: {en: "Daily", zh: "日常"}
  緊急: {en: "Urgent", zh: "紧急"}
  抉擇: {en: "Dilemma", zh: "抉择"}
  工具: {en: "Tools", zh: "工具"}
  奇物: {en: "Curio", zh: "奇物"}
  藥物: {en: "Medicine", zh: "药物"}
  盲盒: {en: "Mystery box", zh: "盲盒"}
  技術型: {en: "Technician", zh: "技术型"}
  求生型: {en: "Survivalist", zh: "求生型"}
  管家型: {en: "Steward", zh: "管家型"}
  陪伴型: {en: "Friend", zh: "陪伴型"}
  待檢查: {en: "Ready for its check", zh: "待检查"}
  待修復: {en: "Needs repair", zh: "待修复"}
  新鮮度: {en: "Freshness", zh: "新鲜度"}
  耐久度: {en: "Durability", zh: "耐久度"}
  基礎要求1: {en: "Goal 1", zh: "基础要求1"}
  基礎要求2: {en: "Goal 2", zh: "基础要求2"}
  基礎要求3: {en: "Goal 3", zh: "基础要求3"}
  進階目標1: {en: "Advanced goal 1", zh: "进阶目标1"}
  進階目標2: {en: "Advanced goal 2", zh: "进阶目标2"}
  活動: {en: "Activity", zh: "活动"}
  已離隊: {en: "Has left the party", zh: "已离队"}
  已用: {en: "Part used", zh: "已用"}
  株數: {en: "Plants", zh: "株数"}
  使用者: {en: "User", zh: "使用者"}
  載物: {en: "Load", zh: "载物"}
  野生動物: {en: "Wild animals", zh: "野生动物"}
  燃盡: {en: "Burnt out", zh: "燃尽"}
  待取: {en: "Holds", zh: "待取"}
  死因: {en: "Cause of death", zh: "死因"}
  深口: {en: "Deep", zh: "伤口很深"}
  燃時描述: {en: "Description when lit", zh: "燃着时的描述"}
  差事: {en: "Job", zh: "差事"}
  剩餘工時: {en: "Hours of work left", zh: "剩余工时"}
  往期任務: {en: "Ended quests", zh: "已结束的任务"}
  結局: {en: "How it ended", zh: "结局"}
  結束日: {en: "Ended on day", zh: "结束日"}
  所得: {en: "What it paid", zh: "所得"}
  代價: {en: "What it cost", zh: "代价"}
  骨折: {en: "Broken", zh: "骨折"}
  未提病時: {en: "Hours since the illness was told of", zh: "未提及病情的时数"}
  是疾病: {en: "Is an illness", zh: "是疾病"}
  流血中: {en: "Bleeds", zh: "流血中"}
  份量: {en: "Portion", zh: "份量"}
  trackers: {en: "Facts and promises", zh: "事实与承诺"}
  apart: {en: "Elsewhere", zh: "在别处"}
  yields: {en: "Found here", zh: "此地出产"}
  other_camps: {en: "Camps elsewhere", zh: "别处的营地"}
  places: {en: "Places", zh: "地点"}
  meal_due: {en: "Getting hungry or thirsty; tell what they eat and drink, or that they go without", zh: "又该吃喝了；写明吃喝了什么，或是在挨饿"}
  舊名: {en: "Former names", zh: "旧名"}
  在途: {en: "Journeys", zh: "在途"}
  目的地: {en: "Destination", zh: "目的地"}
  抵達: {en: "Arrival", zh: "抵达"}
  weather_due: {en: "The weather has held for long; signal a turn soon, only to", zh: "天气已久未变，请尽快用信号转为其中之一"}
  next_weather: {en: "The weather can next turn", zh: "天气接下来只能转为"}
  party: {en: "Party", zh: "队伍"}
  stores: {en: "Camp stores", zh: "营地库存"}
  pressing: {en: "Pressing", zh: "当务之急"}
  thoughts_due: {en: "Due a new thought", zh: "需要更新想法"}

activity:
  idle: {en: "idle", zh: "闲着"}
  work: {en: "working", zh: "在干活"}
  travel: {en: "walking", zh: "在赶路"}
  rest: {en: "resting", zh: "在休息"}
  sleep: {en: "asleep", zh: "在睡觉"}

light:
  bright: {en: "Bright", zh: "明亮"}
  dim: {en: "Dim", zh: "昏暗"}
  dark: {en: "Dark", zh: "黑暗"}

attribute:
  strength: {en: "Strength", zh: "力量"}
  agility: {en: "Agility", zh: "敏捷"}
  endurance: {en: "Endurance", zh: "耐力"}
  intellect: {en: "Intellect", zh: "智力"}
  perception: {en: "Perception", zh: "感知"}
  will: {en: "Will", zh: "意志"}

kind:
  material: {en: "Materials", zh: "材料"}
  food: {en: "Food", zh: "食物"}
  tool: {en: "Tools", zh: "工具"}
  clothing: {en: "Clothing", zh: "衣物"}
  medicine: {en: "Medicine", zh: "药物"}
  seed: {en: "Seeds", zh: "种子"}
  curio: {en: "Curios", zh: "奇物"}

severity:
  light: {en: "Light", zh: "轻度"}
  moderate: {en: "Moderate", zh: "中度"}
  severe: {en: "Severe", zh: "重度"}

outcome:
  critical_success: {en: "critical success", zh: "大成功"}
  success: {en: "success", zh: "成功"}
  failure: {en: "failure", zh: "失败"}
  critical_failure: {en: "critical failure", zh: "大失败"}

stage:
  newborn: {en: "newborn", zh: "新生儿"}
  infant: {en: "infant", zh: "婴儿"}
  toddler: {en: "toddler", zh: "幼儿"}
  child: {en: "child", zh: "儿童"}
  youth: {en: "youth", zh: "少年"}
  adult: {en: "adult", zh: "成年"}

quality:
  R: {en: "Fine (R)", zh: "精良（R）"}
  SR: {en: "Superb (SR)", zh: "稀有（SR）"}
  UR: {en: "Peerless (UR)", zh: "绝品（UR）"}

also:
  狀態: {en: "condition", zh: "状况"}
  求生點數: {en: "points", zh: "生存點數"}
  奇蹟點數: {en: "miracles", zh: "奇迹点"}
  表皮溼度: {en: "skin", zh: "表皮濕度"}
  位置: {en: "place", zh: "地點|地点"}
  排泄欲: {en: "toilet", zh: "排泄慾"}
  體感溫度: {en: "felt|temperature felt|felt temperature", zh: "温度"}
  營地: {en: "camps", zh: "基地"}
  商店: {en: "store|buy|shop", zh: "购买|买|兑换"}
  群體動態: {en: "dynamics", zh: "队伍"}
  數量: {en: "quantity", zh: "个数"}
  盲盒: {en: "box", zh: "神秘盒"}
  近期衝突: {en: "recent conflict", zh: "冲突"}
  領袖: {en: "lead", zh: "领导者|领导"}
  天賦特性: {en: "talent", zh: "天赋"}
  當前位置: {en: "location", zh: "当前地点"}
  當前生命值: {en: "hp", zh: "生命值"}
  當前精神值: {en: "sanity", zh: "精神值"}
  材料: {en: "material", zh: "原料"}
  抉擇: {en: "choice", zh: "两难"}
  進行中: {en: "ongoing", zh: "在研"}
  收成後: {en: "after", zh: "收成后"}
  氮平衡: {en: "nitrogen", zh: "氮平衡"}
  當前存糧天數: {en: "food_days", zh: "当前存粮天数"}
  營地概況: {en: "sites", zh: "营地概况"}
  stores: {en: "stores|camp stores|home", zh: "仓库|库存|营地库存"}
  ground: {en: "ground|floor|here", zh: "地上|地面|原地"}
  活動: {en: "doing", zh: "活动"}
  已離隊: {en: "left", zh: "已离队"}
  player: {en: "player|you|me|user|{{user}}", zh: "玩家|我|你|主角|{{user}}"}
  light: {en: "minor", zh: "轻伤|轻微"}
  moderate: {en: "medium", zh: "中伤|中等"}
  severe: {en: "serious", zh: "重伤|严重"}
  medicine: {en: "first aid|medical", zh: "医术|急救|药物|药品"}
  agility: {en: "dexterity", zh: "灵巧"}
  endurance: {en: "constitution|stamina", zh: "体质"}
  perception: {en: "awareness", zh: "观察"}
  intellect: {en: "intelligence", zh: "智慧"}
  will: {en: "willpower", zh: "意志力"}
  food: {en: "provisions", zh: "食品|粮食"}
  未餵時數: {en: "unfed", zh: "未喂时数"}
  今日餵食: {en: "feedings", zh: "今日喂食"}
  已安撫: {en: "comforted", zh: "已安抚"}
  近況: {en: "line", zh: "近况"}
  已成年: {en: "grown", zh: "已成年"}
  代為照看: {en: "minded", zh: "代为照看"}
  生母: {en: "mother", zh: "生母"}
  家長: {en: "parent", zh: "家长"}
  出生日: {en: "born", zh: "出生日"}
  待更新: {en: "stale", zh: "待更新"}
  當時壓力: {en: "stress then", zh: "当时压力"}
  當時疲勞: {en: "tired then", zh: "当时疲劳"}
  已睡: {en: "slept", zh: "已睡"}
  已休息: {en: "rested", zh: "已休息"}
  恢復至: {en: "frail until", zh: "恢复至"}
  開始日: {en: "since", zh: "开始日"}
  流產風險: {en: "risk", zh: "流产风险"}
  待贈: {en: "gifts", zh: "待赠"}
  心理狀態: {en: "psyche", zh: "心理状态"}
  生理狀態: {en: "physiology", zh: "生理状态"}
  當前經驗: {en: "exp", zh: "当前经验"}
  行為: {en: "deed", zh: "行为"}
  對象: {en: "thing", zh: "对象"}
  尋人: {en: "rescue", zh: "寻人"}
  進階目標: {en: "advanced", zh: "进阶目标"}
  已開局: {en: "started", zh: "已开局"}
  生育風險: {en: "losses", zh: "生育风险"}
  嘗過: {en: "tasted", zh: "尝过"}
  作品: {en: "works", zh: "作品"}
  天氣持續時間: {en: "weather hours", zh: "天气持续时间"}
  自然溫度: {en: "natural", zh: "自然温度"}
  遮蔽增溫: {en: "cover", zh: "遮蔽增温"}
  名字: {en: "own name", zh: "名字"}
  待尋同伴: {en: "missing", zh: "待寻同伴"}
  最低舒適溫度: {en: "comfort low", zh: "最低舒适温度"}
  最高舒適溫度: {en: "comfort high", zh: "最高舒适温度"}
  保暖: {en: "warmth", zh: "保暖"}
  成熟日: {en: "ripe on", zh: "成熟日"}
  照料日: {en: "tended on", zh: "照料日"}
  下次產出日: {en: "next yield", zh: "下次产出日"}
  週期: {en: "cycle", zh: "周期"}
  深度: {en: "depth", zh: "深度"}
  待檢查: {en: "to be checked", zh: "待检查"}
  待修復: {en: "to be repaired", zh: "待修复"}
  基礎要求1: {en: "base1", zh: "基础要求1"}
  基礎要求2: {en: "base2", zh: "基础要求2"}
  基礎要求3: {en: "base3", zh: "基础要求3"}
  進階目標1: {en: "advanced1", zh: "进阶目标1"}
  進階目標2: {en: "advanced2", zh: "进阶目标2"}
  作物加成: {en: "boost", zh: "作物加成"}
