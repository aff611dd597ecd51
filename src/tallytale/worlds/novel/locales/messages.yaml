story:
  part1: {en: "[World Response]", zh: "【世界回应】"}
  part2: {en: "[Your Situation]", zh: "【你的处境】"}
  footer: {en: "---\n📍 {place} | 🕐 {time} | 🔄 Turn {turn}", zh: "---\n📍 {place} | 🕐 {time} | 🔄 第 {turn} 回合"}
  time: {en: "Day {day}, {hour}", zh: "第{day}日{hour}"}
  stillness: {en: "For a moment nothing stirs.", zh: "一时间，四下没有动静。"}
  somewhere: {en: "Where the text stops", zh: "故事停下的地方"}
  you_are: {en: "You are {name}: {role}.", zh: "你是{name}，{role}。"}
  a_stranger: {en: "one of this story's people", zh: "这个故事里的人"}
  where: {en: "The scene is {place}.", zh: "你身在{place}。"}
  with_you: {en: "With you: {names}.", zh: "身边有{names}。"}
  alone: {en: "Nobody else is near.", zh: "近旁没有别人。"}
  prospect: {en: "{text}.", zh: "{text}。"}
  decision: {en: "Decision: {words} Result: {result}", zh: "决定：{words} 结果：{result}"}
  died: {en: "{name} is dead", zh: "{name}死了"}
  in_doubt: {en: "now in doubt: {text}", zh: "因此难料：{text}"}
  previously: {en: "Previously: {recent}\nYou are {name}. {place}; {time}. {company} {threads}", zh: "前情提要：{recent}\n你是{name}。{place}，{time}。{company}{threads}"}
  still_open: {en: "Still open: {threads}", zh: "悬而未决：{threads}"}
  entering: {en: "Enter at: {title}", zh: "入书位置：{title}"}
  stopped: {en: "Stopped. What has been read is kept.", zh: "已停止，读过的部分都已保存。"}

status:
  reading: {en: "Reading part {number} of {total}…", zh: "正在阅读第 {number} 段，共 {total} 段…"}
  rewriting: {en: "Mending a sentence that spoke for you…", zh: "正在改写替你做主的句子…"}

receipt:
  preview: {en: "Preview", zh: "预览"}
  estimate: {en: "Cost estimated", zh: "已估算花费"}
  snapshot: {en: "Snapshot ready", zh: "快照已就绪"}
  role: {en: "Snapshot accepted", zh: "快照已确认"}
  story: {en: "Role taken", zh: "角色已选定"}
  minutes: {en: "{count} min", zh: "{count} 分钟"}
  hours: {en: "{count} h", zh: "{count} 小时"}
  days: {en: "{count} d", zh: "{count} 天"}
  stance: {en: "{name} → {other}: {stance}", zh: "{name}→{other}：{stance}"}
  checkpoint: {en: "⚑ Checkpoint: turn {turn}", zh: "⚑ 存档点：第 {turn} 回合"}

kinds:
  person: {en: "person", zh: "人物"}

also:
  player: {en: "player|you|me", zh: "玩家|你|我|主角"}

breach:
  action: {en: "acted for you", zh: "替你行动"}
  speech: {en: "spoke for you", zh: "替你说话"}
  feeling: {en: "gave you a feeling", zh: "替你感受"}
  judgement: {en: "judged for you", zh: "替你判断"}
  menu: {en: "offered a menu", zh: "列出选项"}

notes:
  rewritten: {en: "A sentence that {kind} was rewritten.", zh: "已改写一个{kind}的句子。"}
  dropped: {en: "A sentence that {kind} was dropped.", zh: "已删去一个{kind}的句子。"}
  part_unread: {en: "Part {number} was left out: {reason}", zh: "第 {number} 段没有读成：{reason}"}

check:
  setting: {en: "Setting", zh: "设定"}
  voice: {en: "Voice", zh: "口吻"}
  timeline: {en: "Timeline", zh: "时间线"}
  threads: {en: "Threads", zh: "线索"}
  butterfly: {en: "Departure", zh: "偏离"}
  moods: {en: "Moods", zh: "情绪"}
  event: {en: "Event", zh: "事件"}

finding:
  absent: {en: "this world has no {things}.", zh: "这个世界里没有{things}。"}
  voice: {en: "{name} spoke at far greater length than in the book.", zh: "{name}的话比书里长了许多。"}
  dead_speaks: {en: "{name} spoke, and is dead.", zh: "{name}已经死了，却开口说了话。"}
  no_skip: {en: "time was to be skipped, and hardly any passed.", zh: "本该跳过一段时间，时间却几乎没动。"}
  idle: {en: "“{name}” has lain idle for ten turns, and is due a nudge.", zh: "“{name}”已经十个回合没有动静，该推一推了。"}
  departure: {en: "{text}", zh: "{text}"}
  no_cause: {en: "{name}'s mood changed with no cause, so the change was not kept.", zh: "{name}的情绪变化没有缘由，未予记录。"}
  announced: {en: "it was announced, and should have been woven in.", zh: "事件被直接宣布了，应当自然地融入故事。"}
  took_the_wheel: {en: "Some sentences acted, spoke, felt or judged for the player, and were rewritten or cut.", zh: "有些句子替玩家行动、说话、感受或判断，已被删改。"}

refused:
  not_now: {en: "That cannot be done at this step.", zh: "当前这一步不能这样做。"}
  not_in_yet: {en: "The story has not begun; finish the card first.", zh: "故事还没开始，请先完成卡片上的步骤。"}
  no_text: {en: "There is too little prose in it to be a story.", zh: "里面的正文太少，算不上一个故事。"}
  no_encoding: {en: "There is no encoding called “{name}”.", zh: "没有名为“{name}”的编码。"}
  wrong_encoding: {en: "It is not text in {name}.", zh: "它不是 {name} 编码的文字。"}
  unknown_encoding: {en: "Its encoding could not be told. Name one (in a terminal, with --encoding), or save it as UTF-8.", zh: "无法判断它的编码。请指定一种（终端里用 --encoding），或另存为 UTF-8。"}
  epub_damaged: {en: "This EPUB is damaged or incomplete ({detail}).", zh: "这个 EPUB 已损坏或不完整（{detail}）。"}
  epub_locked: {en: "This EPUB is locked with DRM, so its text cannot be read.", zh: "这个 EPUB 有 DRM 保护，无法读取正文。"}
  no_chapter: {en: "The book has {count} chapters.", zh: "这本书共有 {count} 章。"}
  no_entry: {en: "The book cannot be entered at that point.", zh: "那不是可以入书的位置。"}
  unreadable: {en: "The model's notes on the book could not be read. {reason}", zh: "模型写的读书笔记无法读取。{reason}"}
  nobody: {en: "Nobody else is called “{name}”.", zh: "没有别的人叫“{name}”。"}
  name_taken: {en: "Someone is called “{name}” already.", zh: "已经有人叫“{name}”了。"}
  no_place: {en: "There is no place called “{name}”.", zh: "没有叫“{name}”的地点。"}
  place_taken: {en: "There is a place called “{name}” already.", zh: "已经有叫“{name}”的地点了。"}
  two_people: {en: "A stance needs two people.", zh: "态度必须发生在两个人之间。"}
  not_in_the_book: {en: "“{text}” is not in the book before the entry. Copy it word for word.", zh: "入书位置之前的原文里没有“{text}”，请照原文抄写。"}
  no_name: {en: "A name is needed.", zh: "需要一个名字。"}
  dead: {en: "{name} is dead.", zh: "{name}已经死了。"}
  misfit: {en: "That role does not fit this book: {reason}", zh: "这个角色与本书不合：{reason}"}
  own_feelings: {en: "The player's own feelings are theirs, and a stance needs two people.", zh: "玩家的感受只属于玩家自己，态度也必须发生在两个人之间。"}

commands:
  reread:
    label: {en: "Read it again", zh: "重新读取"}
    said: {en: "Show the preview.", zh: "查看预览。"}
  enter:
    label: {en: "See the cost", zh: "查看花费"}
  read:
    label: {en: "Read it all", zh: "全部阅读"}
    said: {en: "Read the book.", zh: "开始阅读。"}
  amend:
    label: {en: "Save", zh: "保存"}
    said: {en: "Correct the snapshot.", zh: "修改故事快照。"}
  recast:
    label: {en: "Save", zh: "保存"}
    said: {en: "Correct: {name}", zh: "修改：{name}"}
  relate:
    label: {en: "Save", zh: "保存"}
    said: {en: "Correct: {name} → {toward}", zh: "修改：{name}→{toward}"}
  remap:
    label: {en: "Save", zh: "保存"}
  spoilers:
    label: {en: "Show secrets (spoilers)", zh: "显示秘密（剧透）"}
    said: {en: "Show or hide secrets.", zh: "显示或隐藏秘密。"}
  accept:
    label: {en: "Choose a role", zh: "选择角色"}
  review:
    label: {en: "Back to the snapshot", zh: "返回快照"}
  take_role:
    label: {en: "Begin", zh: "开始"}
    said: {en: "I am {name}.", zh: "我是{name}。"}
  new_role:
    label: {en: "Begin", zh: "开始"}
    said: {en: "I am {name}.", zh: "我是{name}。"}
  set_guard:
    label: {en: "Change the check", zh: "调整检查"}
  people:
    label: {en: "People", zh: "人物"}
    help: {en: "Someone new, a death, or where someone went.", zh: "新出场的人、死亡，或某人去了别处。"}
  elapsed:
    label: {en: "Time", zh: "时间"}
    help: {en: "Minutes of story time. Always give it.", zh: "故事里过去的分钟数，每次都要写。"}
  place:
    label: {en: "Place", zh: "地点"}
    help: {en: "Where the player now is, if they moved.", zh: "玩家换了地方时，写新的地点。"}
  present:
    label: {en: "Present", zh: "在场"}
    help: {en: "Everyone now with the player, if that or the place changed.", zh: "在场的人或地点有变时，写此刻和玩家在一起的所有人。"}
  moods:
    label: {en: "Mood", zh: "情绪"}
    help: {en: "From -5 to 5, with its cause in the story. Never the player's.", zh: "-5 到 5，并写明故事里的缘由。不写玩家的。"}
  stances:
    label: {en: "Stance", zh: "态度"}
    help: {en: "A changed stance, with strength 1 to 10. Never the player's.", zh: "态度的变化，强度 1 到 10。不写玩家的。"}
  learned:
    label: {en: "Learned", zh: "得知"}
    help: {en: "Each thing that anyone, the player too, saw or was told.", zh: "每个人（包括玩家）看到或听说的每件事。"}
  threads:
    label: {en: "Thread", zh: "线索"}
    help: {en: "A thread that opened, advanced or closed.", zh: "新出现、有进展或已了结的线索。"}
  prospects:
    label: {en: "Prospects", zh: "威胁与机会"}
    help: {en: "If they changed: all the threats and chances that the player knows of, each a plain fact.", zh: "有变化时，写出玩家已知的全部威胁与机会，每条只陈述事实。"}
  departures:
    label: {en: "Departure", zh: "偏离"}
    help: {en: "A turn away from the expected course, and what it will change.", zh: "偏离预期走向的事，以及它会带来的改变。"}
  outcome:
    label: {en: "Outcome", zh: "结果"}
    help: {en: "Always give it. result: one line. consequence: whether the player's act had a major one. shock: -5 for horror to 5 for joy, mostly 0. event: only if one was asked for.", zh: "每次都要写。result：一句话。consequence：玩家的行动是否造成重大后果。shock：惊恐为 -5，狂喜为 5，多数时候为 0。event：仅在要求穿插事件时写。"}
  findings:
    label: {en: "Finding", zh: "问题"}
    help: {en: "A real fault in the story, in one line. Mostly there is none.", zh: "故事里确实存在的问题，一句话。多数时候没有。"}
