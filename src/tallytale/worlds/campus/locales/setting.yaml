# What the app calls a setting's files and their fields.
files:
  currency:
    label: {en: Currency, zh: 货币}
    about: {en: "What money is called, how it is written, and what a plain meal costs.", zh: 钱叫什么、怎么写，以及一顿便饭的价钱。}
  places:
    label: {en: Map, zh: 地图}
    about: {en: "The places of the school and its town. One is the player's home, and one their classroom.", zh: 学校和镇上的地点，其中一个是玩家的家，一个是玩家的教室。}
  abilities:
    label: {en: Subjects and skills, zh: 学科与技能}
    about: {en: "Attributes, subjects and skills, beyond the usual ones or in their place.", zh: 在常见的属性、学科和技能之外添加或替换。}
  items:
    label: {en: Goods, zh: 商品}
    about: {en: "What the shops sell, beyond everyday goods.", zh: 日常用品之外，店里还卖些什么。}
  cast:
    label: {en: Cast, zh: 人物}
    about: {en: "Pupils, teachers and people of the town.", zh: 学生、老师和镇上的人。}
  clubs:
    label: {en: Clubs, zh: 社团}
    about: {en: "What meets after school.", zh: 放学后的社团。}
  jobs:
    label: {en: Jobs, zh: 兼职}
    about: {en: "Part-time work for a pupil.", zh: 学生能做的兼职。}
  calendar:
    label: {en: Calendar, zh: 校历}
    about: {en: "Terms, holidays, exams, the bells and the timetable.", zh: 学期、假期、考试、作息时间和课程表。}
  climate:
    label: {en: Climate, zh: 气候}
    about: {en: "Each season's weather and each month's temperature.", zh: 各季的天气和各月的气温。}
  start:
    label: {en: Opening, zh: 开场}
    about: {en: "The first scene, who the player is, the tone and the class chat.", zh: 第一幕、玩家的身份、叙述基调和班级群。}
  events:
    label: {en: Events, zh: 事件}
    about: {en: "Festivals, things that happen by chance, and ghost stories.", zh: 节日、突发事件和怪谈。}
  lore:
    label: {en: Lore, zh: 背景知识}
    about: {en: "What the narrator is told when a word comes up.", zh: 提到某个词时才告诉旁白的内容。}
  schedule:
    label: {en: Whereabouts, zh: 日常去向}
    about: {en: "Where people usually are, and what moods do to that.", zh: 人们平时在哪里，心情又如何影响去向。}
  categories:
    label: {en: Kinds of item, zh: 物品类别}
    about: {en: "The categories of goods, with their usual prices.", zh: 商品的类别及其通常的价钱。}
  tuning:
    label: {en: Balance, zh: 数值平衡}
    about: {en: "What each deed costs and earns.", zh: 各种行动的消耗和收益。}

fields:
  id: {en: "Id", zh: 编号}
  name: {en: "Name", zh: 名称}
  aliases: {en: "Other names", zh: 别名}
  about: {en: "Description", zh: 描述}
  home: {en: "The player's home", zh: 玩家的家}
  classroom: {en: "The player's classroom", zh: 玩家的教室}
  town: {en: "Outside the school", zh: 在校外}
  hours: {en: "Hours", zh: 时间}
  kinds: {en: "Good for", zh: 适合做什么}
  sells: {en: "Sells", zh: 出售}
  paths: {en: "Minutes to neighbours", zh: 到相邻地点的分钟数}
  at: {en: "Position on the map", zh: 地图上的位置}
  article: {en: "Takes “the” in English", zh: 英文名前加 the}
  role: {en: "Role", zh: 身份}
  voice: {en: "Manner", zh: 言行}
  persona: {en: "Longer account", zh: 详细人设}
  adult: {en: "Adult", zh: 成年人}
  teaches: {en: "Teaches", zh: 任教学科}
  workplace: {en: "Workplace", zh: 工作地点}
  avatar: {en: "Emoji", zh: 头像表情}
  likes: {en: "Favourite presents", zh: 喜欢的礼物}
  signature: {en: "Signature", zh: 签名}
  hello: {en: "First text", zh: 第一条消息}
  posts: {en: "Posts", zh: 朋友圈}
  haunts: {en: "Haunts", zh: 常去的地方}
  category: {en: "Category", zh: 类别}
  price: {en: "Price", zh: 价格}
  worth: {en: "Price in meals", zh: 相当于几顿饭}
  sold_at: {en: "Sold at", zh: 出售地点}
  effects: {en: "Effects", zh: 效果}
  style: {en: "Style", zh: 时髦度}
  worn: {en: "Is worn", zh: 可穿戴}
  at_once: {en: "Worn at once", zh: 同时可穿戴的件数}
  catch_all: {en: "Takes what fits nowhere else", zh: 收纳其余物品}
  room: {en: "Room", zh: 场所}
  days: {en: "Days", zh: 日子}
  skill: {en: "Skill", zh: 技能}
  members: {en: "Members", zh: 成员}
  activity: {en: "Activity", zh: 活跃度}
  place: {en: "Place", zh: 地点}
  starts: {en: "A shift starts between", zh: 可开工的时间}
  times: {en: "A shift's usual times", zh: 通常的上班时段}
  pay: {en: "Pay", zh: 工钱}
  needs: {en: "Needs", zh: 要求}
  school_days: {en: "Only on school days", zh: 仅限上学日}
  description: {en: "Description", zh: 描述}
  type: {en: "Type", zh: 类型}
  date: {en: "Date", zh: 日期}
  when: {en: "Trigger", zh: 触发条件}
  weight: {en: "Weight", zh: 权重}
  encounter: {en: "What the player finds", zh: 玩家的遭遇}
  strengths: {en: "Head start", zh: 起始加成}
  involves: {en: "Involves", zh: 涉及的动作}
  learning: {en: "Helps with learning", zh: 有助于学习}
  short: {en: "Short name", zh: 简称}
  examined: {en: "Has exams", zh: 要考试}
  attributes: {en: "Attributes", zh: 属性}
  subjects: {en: "Subjects", zh: 学科}
  skills: {en: "Skills", zh: 技能}
  title: {en: "Title", zh: 标题}
  keys: {en: "Keywords", zh: 关键词}
  content: {en: "Text", zh: 内容}
  symbol: {en: "Sign", zh: 符号}
  meal: {en: "Price of a plain meal", zh: 一顿便饭的价钱}
  decimals: {en: "Decimals", zh: 小数位数}
  symbol_after: {en: "Sign after the figure", zh: 符号写在数字后面}
  first: {en: "First day", zh: 第一天}
  last: {en: "Last day", zh: 最后一天}
  lessons: {en: "Lessons", zh: 上课}
  lunch: {en: "Lunch", zh: 午休}
  after_school: {en: "After school", zh: 放学}
  evening: {en: "Evening", zh: 晚上}
  night: {en: "Night", zh: 夜间}
  day_off: {en: "A day off", zh: 休息日}
  terms: {en: "Terms", zh: 学期}
  holidays: {en: "Holidays", zh: 假期}
  exams: {en: "Exams", zh: 考试}
  bells: {en: "Bells", zh: 作息时间}
  timetable: {en: "Timetable", zh: 课程表}
  southern: {en: "South of the equator", zh: 在南半球}
  weather: {en: "Weather", zh: 天气}
  temperatures: {en: "Temperature by month", zh: 各月气温}
  warmth: {en: "What weather adds", zh: 天气对气温的影响}
  usual: {en: "Usual places", zh: 通常的去处}
  moods: {en: "Where moods lead", zh: 各种心情的去处}
  mood_pull: {en: "Pull of a mood", zh: 心情的影响}
  club_pull: {en: "Pull of a club", zh: 社团的吸引力}
  rain_outdoors: {en: "Pull of the outdoors in rain", zh: 雨天户外的权重}
  sender: {en: "From", zh: 发送者}
  text: {en: "Text", zh: 内容}
  messages: {en: "First messages", zh: 最初的消息}
  opening: {en: "First scene", zh: 开场白}
  premise: {en: "What school it is", zh: 学校概况}
  tone: {en: "Tone", zh: 基调}
  goal: {en: "First goal", zh: 第一个目标}
  default_name: {en: "The player's usual name", zh: 玩家的默认名字}
  time: {en: "Date and time", zh: 日期和时间}
  money: {en: "Money", zh: 金钱}
  attribute: {en: "Attributes start at", zh: 属性初始值}
  subject: {en: "Subjects start at", zh: 学科初始值}
  group: {en: "Class chat", zh: 班级群}
  pocket_money: {en: "First money, in meals", zh: 初始的钱（折合几顿饭）}
  lesson_level_exp: {en: "Experience for a lesson", zh: 上课的经验}
  study_level_exp: {en: "Experience for study", zh: 自习的经验}
  practice_skill_exp: {en: "Skill experience at a club", zh: 社团的技能经验}
  practice_level_exp: {en: "Experience at a club", zh: 社团的经验}
  practice_activity: {en: "Activity for a meeting", zh: 每次活动的活跃度}
  rumour_minutes: {en: "Minutes for a ghost story", zh: 调查怪谈的分钟数}
  rumour_level_exp: {en: "Experience for a ghost story", zh: 怪谈的经验}
  longest_stint: {en: "Longest stint in hours", zh: 单次最多计几小时}
  usual_wage: {en: "An hour's wage, in meals", zh: 时薪（折合几顿饭）}
  work_health: {en: "Health for an hour's work", zh: 每小时打工消耗的健康}
  work_skill_exp: {en: "Skill experience at work", zh: 打工的技能经验}
  too_tired: {en: "Too tired to work below", zh: 健康低于多少不能打工}
  waking_hour: {en: "Waking hour", zh: 起床的钟点}
  sleep_health: {en: "Health for an hour's sleep", zh: 每小时睡眠恢复的健康}
  lessons_a_mark: {en: "Lessons for one mark", zh: 几节课换一分}
  most_for_attending: {en: "Most marks for attending", zh: 出勤最多加几分}
  exam_luck: {en: "Luck in exams", zh: 考试的运气}
  visit_minutes: {en: "Minutes spent with someone", zh: 相处的分钟数}
  minutes_a_companion: {en: "Minutes for each of a group", zh: 多人相处时每人的分钟数}
  visit_closeness: {en: "Closeness for time together", zh: 相处增加的亲密}
  style_a_point: {en: "Style for one closeness", zh: 多少时髦度换一点亲密}
  gift_closeness: {en: "Closeness for a present", zh: 礼物增加的亲密}
  favourite_gift_closeness: {en: "Closeness for a favourite", zh: 心爱的礼物增加的亲密}
  knows_likes_from: {en: "Closeness that shows likes", zh: 得知喜好所需的亲密}
  joins_club_from: {en: "Closeness for an invitation", zh: 接受邀请所需的亲密}
  friends_above: {en: "Others are friends above", zh: 他人成为朋友的门槛}
  patience_minutes: {en: "Minutes that a request waits", zh: 申请等待的分钟数}
  evenings_a_post: {en: "Evenings for one post", zh: 几晚一条朋友圈}
  event_rest_days: {en: "Days before an event returns", zh: 事件再现的间隔天数}
  most_rumours: {en: "Ghost stories at once", zh: 同时流传的怪谈数}
