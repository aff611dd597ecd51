# The state editor's words. A key under `state` is a pattern, as in the guide's marks.
state:
  people: {en: "People", zh: "人物"}
  aliases: {en: "Other names", zh: "别名"}
  "people.*.role": {en: "Who they are", zh: "身份"}
  looks: {en: "Looks", zh: "外貌"}
  traits: {en: "Character", zh: "性格"}
  hidden_traits: {en: "Hidden side", zh: "不为人知的一面"}
  layers: {en: "What moves them", zh: "内心的各层"}
  dominant: {en: "What rules them", zh: "主导的一层"}
  high_status: {en: "Of high standing", zh: "地位高"}
  bonds: {en: "How they stand toward others", zh: "对别人的态度"}
  stance: {en: "Stance", zh: "态度"}
  strength: {en: "Strength", zh: "强度"}
  alive: {en: "Alive", zh: "在世"}
  place: {en: "Where", zh: "所在"}
  located: {en: "You know where they are", zh: "你知道其所在"}
  mood: {en: "Mood", zh: "情绪"}
  baseline: {en: "Usual mood", zh: "平时的情绪"}
  goal: {en: "Goal", zh: "目标"}
  knows: {en: "Knows", zh: "知道的事"}
  hides: {en: "Hides", zh: "隐瞒的事"}
  can: {en: "Can", zh: "会做的事"}
  cannot: {en: "Cannot", zh: "不会做的事"}
  conceals: {en: "Carries unseen", zh: "暗藏的东西"}
  samples: {en: "Things that they say in the book", zh: "书里的原话"}
  met: {en: "You know of them", zh: "你知道有这个人"}
  setting: {en: "Setting", zh: "背景"}
  era: {en: "Era", zh: "时代"}
  date: {en: "The first day", zh: "第一天的日期"}
  modern: {en: "Modern", zh: "现代背景"}
  genre: {en: "Genre", zh: "类型"}
  rules: {en: "How its world works", zh: "世界的规则"}
  culture: {en: "Culture", zh: "风俗"}
  places: {en: "Places", zh: "地点"}
  about: {en: "Description", zh: "描述"}
  atmosphere: {en: "Atmosphere", zh: "氛围"}
  secluded: {en: "Secluded", zh: "僻静"}
  absent: {en: "What does not exist there", zh: "这个世界里没有的东西"}
  plot: {en: "Plot", zh: "剧情"}
  scene: {en: "The scene", zh: "当前场景"}
  "plot.events": {en: "What has happened", zh: "已发生的事"}
  threads: {en: "Threads", zh: "线索"}
  kind: {en: "Kind", zh: "种类"}
  closed: {en: "Settled", zh: "已了结"}
  coming: {en: "What is coming", zh: "将要发生的事"}
  past: {en: "What was coming, and is over", zh: "已过去的预告"}
  style: {en: "The book's style", zh: "原著文风"}
  viewpoint: {en: "Viewpoint", zh: "视角"}
  density: {en: "Description", zh: "描写"}
  dialogue: {en: "Dialogue", zh: "对话"}
  pace: {en: "Pace", zh: "节奏"}
  devices: {en: "Devices", zh: "手法"}
  tone: {en: "Tone", zh: "基调"}
  hour: {en: "Time of day", zh: "时段"}
  present: {en: "Who is here", zh: "在场的人"}
  guard: {en: "The narrator and your character", zh: "旁白与你的角色"}
  minutes: {en: "Time", zh: "时间"}
  prospects: {en: "Threats and chances", zh: "威胁与机会"}
  departures: {en: "Departures from the book", zh: "与原著的分歧"}
  turn: {en: "Turn", zh: "回合"}
  what: {en: "What happened", zh: "发生了什么"}
  ripples: {en: "What followed", zh: "带来的影响"}

editor:
  now: {en: "Here and now", zh: "此时此地"}
  story: {en: "Story", zh: "剧情"}
