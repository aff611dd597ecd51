title: {en: "Into the Book", zh: "入书"}
blurb: {en: "Drop in any novel, choose a chapter and a role, and play on in the author's voice.", zh: "放进任何一本小说，选好章节和角色，用作者的笔调把故事续下去。"}

setup:
  book:
    label: {en: "Choose a book", zh: "选择一本书"}
    hint: {en: "txt, Markdown or EPUB.", zh: "支持 txt、Markdown 和 EPUB。"}
  passage:
    label: {en: "Or paste a passage", zh: "或者粘贴一段文字"}
    hint: {en: "With neither, you play our short story, “The Salt Line”.", zh: "两样都不填，就玩自带的短篇《渡口》。"}
  role:
    label: {en: "In our story", zh: "在自带的故事里"}
    options:
      ready: {en: "Start at once", zh: "直接开始"}
      choose: {en: "Let me choose a role", zh: "我来选角色"}
  guard:
    label: {en: "The narrator and your character", zh: "旁白与你的角色"}
    hint: {en: "A sentence that oversteps is rewritten or dropped before you see it.", zh: "越界的句子会在你看到之前被改写或删去。"}
    options:
      strict: {en: "Never acts for me", zh: "绝不替我行动"}
      actions: {en: "May describe my actions", zh: "可以描写我的动作"}
      "off": {en: "No check", zh: "不检查"}

tab:
  cast: {en: "Cast", zh: "人物"}
  ties: {en: "Ties", zh: "关系"}
  story: {en: "Story", zh: "剧情"}
  moods: {en: "Moods", zh: "情绪"}

panel:
  getting_in: {en: "Getting in", zh: "入书准备"}
  none: {en: "Nothing yet.", zh: "暂无。"}
  here: {en: "Here", zh: "在场"}
  thread: {en: "Thread", zh: "线索"}
  mystery: {en: "Mystery", zh: "谜团"}
  foreshadowing: {en: "Foreshadowing", zh: "伏笔"}
  closed: {en: "Settled", zh: "已了结"}
  lines: {en: "The book's line and yours", zh: "原著线与你的线"}
  the_book: {en: "The book", zh: "原著"}
  yours: {en: "Yours", zh: "你的"}
  same: {en: "The same", zh: "相同"}
  was_coming: {en: "Expected: {text}", zh: "本该：{text}"}
  departure: {en: "Turn {turn}: {text}", zh: "第 {turn} 回合：{text}"}
  turn: {en: "Turn {turn}", zh: "第 {turn} 回合"}
  moods: {en: "Moods and atmosphere", zh: "情绪与氛围"}
  no_moods: {en: "The chart begins with your first move.", zh: "你行动之后，这里就会有曲线。"}

strategy:
  whole: {en: "The narrator gets the whole text", zh: "旁白读取全文"}
  compress: {en: "The whole text, and a compressed state", zh: "全文加压缩状态"}
  chunked: {en: "Read in parts, then searched", zh: "分段阅读，按需检索"}

book:
  whole: {en: "The whole text", zh: "全文"}
  within: {en: "{title}, {percent}% in", zh: "{title}（{percent}% 处）"}
  end: {en: "Where the text ends", zh: "文本结尾"}

card:
  your_book: {en: "Your book", zh: "你的书"}
  chapters: {en: "Chapters", zh: "章节数"}
  size: {en: "Size", zh: "篇幅"}
  tokens: {en: "about {count} tokens", zh: "约 {count} 个 token"}
  strategy: {en: "Method", zh: "处理方式"}
  encoding: {en: "Encoding", zh: "编码"}
  detect: {en: "Detect it", zh: "自动识别"}
  damaged: {en: "Unreadable characters", zh: "无法识别的字符"}
  garbled: {en: "It looks garbled", zh: "显示乱码？"}
  entry: {en: "Enter at", zh: "入书位置"}
  entry_hint: {en: "Only what comes before it is read, so nobody in the story knows the rest.", zh: "只读取此前的内容，所以故事里没有人知道后文。"}
  complete: {en: "This is the complete work, and not an excerpt", zh: "这是完整的作品，不是节选"}
  estimate: {en: "What reading will cost", zh: "阅读所需的花费"}
  estimate_hint: {en: "These are estimates. You can stop at any time, and no part is paid for twice. A quick start reads only the nearest parts.", zh: "以上均为估算。可以随时停止，读过的部分不会重复计费。快速开始只读最近的几段。"}
  model: {en: "Model", zh: "模型"}
  read_already: {en: "Parts read already", zh: "已读段数"}
  left: {en: "Left to read", zh: "剩余部分"}
  also: {en: "also called {names}", zh: "又称{names}"}
  cost: {en: "Calls: {calls}. Tokens: {tokens_in} in, {tokens_out} out. Cost: {money}", zh: "调用 {calls} 次，输入 {tokens_in}、输出 {tokens_out} 个 token，费用：{money}"}
  unknown_price: {en: "unknown, as the model has no price set", zh: "未知（没有设置模型价格）"}
  free: {en: "nothing", zh: "免费"}
  quick: {en: "Quick start", zh: "快速开始"}
  go_on: {en: "Go on reading", zh: "继续阅读"}
  back: {en: "Back", zh: "返回"}
  snapshot: {en: "Story snapshot", zh: "故事快照"}
  snapshot_hint: {en: "The narrator works from this. Correct what is wrong, or go straight on. People's inner lives come with their secrets.", zh: "旁白以此为准。有错可以改，也可以直接继续。人物的内心要显示秘密后才能看到。"}
  plot: {en: "Plot", zh: "剧情"}
  setting: {en: "Setting", zh: "设定"}
  correct_plot: {en: "Correct the plot", zh: "修改剧情"}
  correct_setting: {en: "Correct the setting", zh: "修改设定"}
  correct_style: {en: "Correct the style", zh: "修改文风"}
  correct_stances: {en: "Correct a stance", zh: "修改态度"}
  places: {en: "Places", zh: "地点"}
  add_place: {en: "Add a place", zh: "添加地点"}
  about_place: {en: "What it is like", zh: "样貌"}
  atmosphere: {en: "Atmosphere", zh: "氛围"}
  secluded: {en: "Nobody comes here by chance", zh: "不会有人偶然来此"}
  remove_place: {en: "Remove it", zh: "删除此地"}
  density: {en: "Description", zh: "描写"}
  dialogue: {en: "Dialogue", zh: "对话"}
  pace: {en: "Pace", zh: "节奏"}
  samples: {en: "Things they say, copied from the book", zh: "原话（照原文抄写）"}
  hidden_traits: {en: "Hidden traits", zh: "隐藏的性格"}
  desire: {en: "Desire", zh: "欲望"}
  feeling: {en: "Feeling", zh: "情感"}
  intellect: {en: "Intellect", zh: "才智"}
  reason: {en: "Reason", zh: "理性"}
  dominant: {en: "Which of the four rules them", zh: "四者中的主导"}
  baseline: {en: "Usual mood", zh: "平时的情绪"}
  level: {en: "{name}, from -10 to 10", zh: "{name}（-10 到 10）"}
  high_status: {en: "Of high status", zh: "地位高"}
  who: {en: "Who", zh: "谁"}
  toward: {en: "Toward", zh: "对谁"}
  stance: {en: "Stance", zh: "态度"}
  strangers: {en: "strangers", zh: "素不相识"}
  strength: {en: "Strength", zh: "强度"}
  strength_of: {en: "Strength, from 1 to 10", zh: "强度（1 到 10）"}
  add: {en: "Add someone", zh: "添加人物"}
  hide_secrets: {en: "Hide secrets", zh: "隐藏秘密"}
  place: {en: "Place", zh: "地点"}
  hour: {en: "Time", zh: "时段"}
  now: {en: "Now", zh: "此刻"}
  present: {en: "Present", zh: "在场"}
  genre: {en: "Genre", zh: "类型"}
  modern: {en: "It has modern technology", zh: "有现代科技"}
  scene: {en: "Scene", zh: "场景"}
  era: {en: "Era", zh: "时代"}
  culture: {en: "Culture", zh: "风俗"}
  rules: {en: "Rules of the world", zh: "世界规则"}
  absent: {en: "Does not exist here", zh: "此处不存在"}
  viewpoint: {en: "Viewpoint", zh: "视角"}
  tone: {en: "Tone", zh: "基调"}
  devices: {en: "Devices", zh: "惯用手法"}
  style: {en: "Style", zh: "文风"}
  sentences: {en: "Sentences", zh: "句子"}
  statistics: {en: "{sentence_length} ± {sentence_spread} {unit} a sentence, {speech_share}% speech", zh: "每句 {sentence_length} ± {sentence_spread} {unit}，对话占 {speech_share}%"}
  words: {en: "words", zh: "词"}
  characters: {en: "characters", zh: "字"}
  events: {en: "Lately", zh: "近事"}
  event: {en: "An event was asked for", zh: "本回合要求穿插事件"}
  threads: {en: "Threads", zh: "线索"}
  coming: {en: "Known to be coming", zh: "已知将至"}
  prospects: {en: "Threats and chances", zh: "威胁与机会"}
  departures: {en: "Departures from the book", zh: "与原著的偏离"}
  findings: {en: "Last turn's faults, to put right", zh: "上回合的问题，请纠正"}
  air: {en: "Atmosphere", zh: "氛围"}
  people: {en: "People", zh: "人物"}
  player: {en: "You", zh: "你"}
  name: {en: "Name", zh: "名字"}
  aliases: {en: "Other names", zh: "别名"}
  role: {en: "Who they are", zh: "身份"}
  looks: {en: "Looks", zh: "外貌"}
  traits: {en: "Traits", zh: "性格"}
  within: {en: "Within", zh: "内在"}
  goal: {en: "Goal", zh: "目标"}
  mood: {en: "Mood", zh: "情绪"}
  stances: {en: "Stances", zh: "态度"}
  voice: {en: "Voice", zh: "说话的样子"}
  elsewhere: {en: "Not here, but at", zh: "不在场，位于"}
  hides: {en: "What they hide", zh: "隐瞒的事"}
  only_they_know: {en: "Hides, and nobody else knows", zh: "隐瞒着（别人都不知道）"}
  partly_out: {en: "Out, and hidden only from the rest", zh: "已说破，只瞒着其余的人"}
  secrets: {en: "Secrets. Repeat none that the story has not told", zh: "秘密（故事没有说破的，哪里都不要写）"}
  canon: {en: "Now canon, whatever the book had", zh: "已成定局，以此为准"}
  lately: {en: "Before the story opened", zh: "开场之前"}
  stopped_at: {en: "Where the book stops", zh: "原著停在"}
  to_close: {en: "The book announced. Once past or averted, close it in threads", zh: "原著的预告（已发生或已落空的，在 threads 里了结）"}
  meant: {en: "The story may mean these", zh: "故事可能提到了这些东西"}
  unseen: {en: "Carried unseen. If the story shows one, first book all of it “to” its keeper, with its count", zh: "暗藏之物（故事若已亮出，先连同总数记一笔，to 写原主）"}
  apart: {en: "Not with the player, and last known at", zh: "不在玩家身边，最后所在"}
  told_here: {en: "No secret among those here, but others have not been told", zh: "在场的人都已知道，别处的人还不知道"}
  outlasted: {en: "If days have passed, give anew each goal that stands, use up food, and end what cannot have lasted", zh: "若已过去多日：仍有的 goal 重写一遍，吃食记为用掉，不会持续至今的状况记为结束"}
  announced: {en: "The book announced", zh: "原著的预告"}
  others: {en: "Others", zh: "其他人物"}
  date: {en: "The first day", zh: "第一天的日期"}
  holds: {en: "Holds", zh: "持有"}
  wears: {en: "Wears", zh: "穿戴"}
  conceals: {en: "Carries unseen", zh: "暗藏的东西"}
  knows_of: {en: "Knows", zh: "所知"}
  can: {en: "Can", zh: "能做到"}
  cannot: {en: "Cannot", zh: "做不到"}
  alive: {en: "Alive", zh: "在世"}
  dead: {en: "Dead", zh: "已故"}
  here: {en: "In the scene", zh: "在场"}
  same_as: {en: "Is the same person as", zh: "与谁是同一人"}
  remove: {en: "Remove them", zh: "删除此人"}
  name_and_role: {en: "{name} ({role})", zh: "{name}（{role}）"}
  choose_role: {en: "Who will you be?", zh: "你要成为谁？"}
  play: {en: "Play {name}", zh: "扮演{name}"}
  someone_else: {en: "Someone else from the book", zh: "书里的其他人"}
  someone_new: {en: "Someone new", zh: "原创角色"}
  about: {en: "Who you are, and why you are here", zh: "你是谁，为什么在这里"}
  knows: {en: "Anything more that you know, one thing a line", zh: "你还知道些什么（每行一条）"}

stance:
  hostile: {en: "hostile", zh: "敌对"}
  wary: {en: "wary", zh: "戒备"}
  cold: {en: "cold", zh: "冷漠"}
  neutral: {en: "neutral", zh: "中立"}
  friendly: {en: "friendly", zh: "友善"}
  close: {en: "close", zh: "亲近"}
  adoring: {en: "adoring", zh: "爱慕"}

layer:
  desire: {en: "desire", zh: "欲望"}
  feeling: {en: "feeling", zh: "情感"}
  intellect: {en: "intellect", zh: "才智"}
  reason: {en: "reason", zh: "理性"}

hour:
  dawn: {en: "dawn", zh: "拂晓"}
  morning: {en: "morning", zh: "上午"}
  noon: {en: "noon", zh: "正午"}
  afternoon: {en: "afternoon", zh: "下午"}
  dusk: {en: "dusk", zh: "黄昏"}
  evening: {en: "evening", zh: "入夜"}
  night: {en: "night", zh: "深夜"}

genre:
  pastoral: {en: "Pastoral", zh: "田园日常"}
  romance: {en: "Manners and romance", zh: "世情与言情"}
  detection: {en: "Detection", zh: "侦探推理"}
  adventure: {en: "Adventure", zh: "冒险"}
  war: {en: "War", zh: "战争"}
  horror: {en: "Horror", zh: "恐怖"}
  other: {en: "Other", zh: "其他"}
labels:
  role_reader:
    en: "Book reader"
    zh: "阅读员"
  role_opener:
    en: "Entry scene"
    zh: "开场"
  role_rewriter:
    en: "Rewriter"
    zh: "改写员"
  section_setting:
    en: "Setting"
    zh: "设定"
  section_book:
    en: "The book"
    zh: "原著"
  section_source:
    en: "Found in the book"
    zh: "原著检索"
  section_casting:
    en: "Casting"
    zh: "选角"
