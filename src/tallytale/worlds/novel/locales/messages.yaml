story:
  part1: {en: "[World Response]", zh: "【世界回应】"}
  part2: {en: "[Your Situation]", zh: "【你的处境】"}
  footer: {en: "---\n📍 {place} | 🕐 {time} | 🔄 Turn {turn}", zh: "---\n📍 {place} | 🕐 {time} | 🔄 第 {turn} 回合"}
  time: {en: "Day {day}, {hour}", zh: "第{day}日{hour}"}
  early: {en: "morning", zh: "早晨"}
  day: {en: "Day {day}", zh: "第{day}日"}
  stillness: {en: "For a moment nothing stirs.", zh: "一时间，四下没有动静。"}
  somewhere: {en: "Where the text stops", zh: "故事停下的地方"}
  you_are: {en: "You are {name}: {role}.", zh: "你是{name}，{role}。"}
  a_stranger: {en: "one of this story's people", zh: "这个故事里的人"}
  where: {en: "The scene is {place}.", zh: "你身在{place}。"}
  with_you: {en: "With you: {names}.", zh: "身边有{names}。"}
  alone: {en: "You have no companion here.", zh: "身边没有同伴。"}
  prospect: {en: "{text}.", zh: "{text}。"}
  decision: {en: "Decision: {words} Result: {result}", zh: "决定：{words} 结果：{result}"}
  died: {en: "{name} is dead", zh: "{name}死了"}
  in_doubt: {en: "now in doubt: {text}", zh: "因此难料：{text}"}
  previously: {en: "Previously: {recent}\nYou are {name}. {place}; {time}. {company} {threads}", zh: "前情提要：{recent}\n你是{name}。{place}，{time}。{company}{threads}"}
  still_open: {en: "Still open: {threads}", zh: "悬而未决：{threads}"}
  i_am: {en: "I am {name}.", zh: "我是{name}。"}

status:
  reading: {en: "Reading part {number} of {total}…", zh: "正在阅读第 {number} 段，共 {total} 段…"}
  opening: {en: "Writing your way into the book…", zh: "正在写入书的第一幕…"}
  rewriting: {en: "Mending a sentence that spoke for you…", zh: "正在改写替你做主的句子…"}

receipt:
  preview: {en: "Preview", zh: "预览"}
  estimate: {en: "Cost estimated", zh: "已估算花费"}
  snapshot: {en: "Snapshot ready", zh: "快照已就绪"}
  role: {en: "Snapshot accepted", zh: "快照已确认"}
  entering: {en: "Enter at: {title}", zh: "入书位置：{title}"}
  reread: {en: "Read again as {encoding}", zh: "已按 {encoding} 重新读取"}
  stopped: {en: "Stopped. What has been read is kept.", zh: "已停止，读过的部分都已保存。"}
  corrected: {en: "Corrected {subject}: {fields}", zh: "已修改{subject}：{fields}"}
  the_snapshot: {en: "the snapshot", zh: "快照"}
  added: {en: "Added: {name}", zh: "已添加：{name}"}
  removed: {en: "Removed: {name}", zh: "已删除：{name}"}
  same_person: {en: "{one} and {other} are one person: {name}", zh: "{one}与{other}是同一人：{name}"}
  secrets_shown: {en: "Secrets shown", zh: "已显示秘密"}
  secrets_hidden: {en: "Secrets hidden", zh: "已隐藏秘密"}
  misfit: {en: "{name} does not fit this book. Change the role, and try again.", zh: "{name}与本书不合，请修改后再试。"}
  prospect: {en: "Threat or chance: {text}", zh: "威胁或机会：{text}"}
  story: {en: "Role taken", zh: "角色已选定"}
  minutes: {en: "{count} min", zh: "{count} 分钟"}
  hours: {en: "{count} h", zh: "{count} 小时"}
  days: {en: "{count} d", zh: "{count} 天"}
  stance: {en: "{name} → {other}: {stance}", zh: "{name}→{other}：{stance}"}
  came: {en: "With you: {text}", zh: "在场：{text}"}
  renamed: {en: "Now known as: {text}", zh: "改称：{text}"}
  parted: {en: "No longer with you: {text}", zh: "不在身边：{text}"}
  role_now: {en: "{name}: {role}", zh: "{name}：{role}"}
  can: {en: "Can now: {text}", zh: "现在能：{text}"}
  cannot: {en: "Cannot: {text}", zh: "做不到：{text}"}
  learned: {en: "Learned: {text}", zh: "得知：{text}"}
  departure: {en: "Your own course: {text}", zh: "改写了故事：{text}"}
  checkpoint: {en: "⚑ Checkpoint: turn {turn}", zh: "⚑ 存档点：第 {turn} 回合"}

kinds:
  person: {en: "person", zh: "人物"}

also:
  player: {en: "player|you|me", zh: "玩家|你|我|主角"}
  everyone: {en: "everyone|everybody|all|all present", zh: "所有人|众人|大家|在场众人|在场的人"}

breach:
  action: {en: "acted for you", zh: "替你行动"}
  speech: {en: "spoke for you", zh: "替你说话"}
  feeling: {en: "gave you a feeling", zh: "替你感受"}
  judgement: {en: "judged for you", zh: "替你判断"}
  menu: {en: "offered a menu", zh: "列出选项"}

notes:
  no_entry_scene: {en: "No entry scene could be written, so the story opens with the book's own words.", zh: "开场没有写成，故事改从原著的文字开始。"}
  gave_away: {en: "Left out of the entry scene, for touching on a secret: {count} line(s).", zh: "开场中有 {count} 句涉及秘密，已略去。"}
  ways_left_out: {en: "Suggested ways in that were too long or too many, and were left out: {count}.", zh: "有 {count} 条入场建议过长或超出数量，已略去。"}
  rewritten: {en: "A sentence that {kind} was rewritten: {text}", zh: "已改写一个{kind}的句子：{text}"}
  dropped: {en: "A sentence that {kind} was dropped: {text}", zh: "已删去一个{kind}的句子：{text}"}
  handed_back: {en: "A sentence that asked for your move was dropped: {text}", zh: "已删去一个催你行动的句子：{text}"}
  past_lead_in: {en: "Thinking gets only a lead-in, so this was dropped: {text}", zh: "思考时只保留引子，已删去：{text}"}
  stale: {en: "A sentence from the last turn no longer held, and was dropped: {text}", zh: "照抄上回合的句子已不成立，已删去：{text}"}
  prospect_dropped: {en: "A threat or chance that spoke for you was dropped: {text}", zh: "已删去一条替你做主的威胁或机会：{text}"}
  shortened: {en: "A line of {length} characters was cut to {limit}.", zh: "一条 {length} 字的记录被截短到 {limit} 字。"}
  bounded: {en: "{what} was given as {number}, and kept as {kept}.", zh: "{what}报的是 {number}，记为 {kept}。"}
  mood_of: {en: "The change in {name}'s mood", zh: "{name}的情绪变化"}
  stance_of: {en: "The strength of {name}'s stance", zh: "{name}的态度强度"}
  shock: {en: "The shock", zh: "冲击"}
  ripples: {en: "A departure's ripples", zh: "偏离的影响"}
  too_many: {en: "{what}: {most} are kept, so {count} went.", zh: "{what}最多保留 {most} 条，已去掉 {count} 条。"}
  with_you: {en: "{name} is at {here}, so “{place}” was not kept.", zh: "{name}在{here}，所以没有记下“{place}”。"}
  dead_present: {en: "{name} is dead, and is not counted as present.", zh: "{name}已经死了，不算在场。"}
  crowd: {en: "“{name}” is no one person, so no mood or stance was kept.", zh: "“{name}”不是某一个人，情绪和态度未予记录。"}
  time_past: {en: "It was {now} already, so an earlier time was not kept.", zh: "当时已是{now}，更早的时刻未予记录。"}
  had_more: {en: "The books had {have} of {item} with {who}, and the story took {need}. The rest was had all along.", zh: "账上{who}有 {have} 个{item}，故事里用了 {need} 个，其余算作本来就有。"}
  pruned: {en: "The checkpoint dropped old entries, which search still finds in the story: {counts}.", zh: "存档点清理了旧条目，仍可在故事里搜到：{counts}。"}
  pruned_some: {en: "{what} {count}", zh: "{what} {count} 条"}
  part_unread: {en: "Part {number} was left out, as the model twice gave no notes that could be read.", zh: "第 {number} 段没有读成：模型两次都没有给出可用的笔记。"}

check:
  setting: {en: "Setting", zh: "设定"}
  voice: {en: "Voice", zh: "口吻"}
  timeline: {en: "Timeline", zh: "时间线"}
  moods: {en: "Moods", zh: "情绪"}
  event: {en: "Event", zh: "事件"}

finding:
  absent: {en: "this world has no {things}.", zh: "这个世界里没有{things}。"}
  voice: {en: "{name} spoke at far greater length than in the book.", zh: "{name}的话比书里长了许多。"}
  dead_speaks: {en: "{name} spoke, and is dead.", zh: "{name}已经死了，却开口说了话。"}
  no_skip: {en: "time was to be skipped, and hardly any passed.", zh: "本该跳过一段时间，时间却几乎没动。"}
  idle: {en: "“{name}” has lain idle for ten turns, and is due a nudge.", zh: "“{name}”已经十个回合没有动静，该推一推了。"}
  no_cause: {en: "{name}'s mood changed with no cause, so the change was not kept.", zh: "{name}的情绪变化没有缘由，未予记录。"}
  announced: {en: "it was announced, and should have been woven in.", zh: "事件被直接宣布了，应当自然地融入故事。"}
  took_the_wheel: {en: "Some sentences acted, spoke, felt or judged for the player, and were rewritten or cut.", zh: "有些句子替玩家行动、说话、感受或判断，已被删改。"}

refused:
  not_now: {en: "That cannot be done at this step.", zh: "当前这一步不能这样做。"}
  which_role: {en: "That could be more than one person. Which will you be: {names}?", zh: "符合的不止一个人。你要当哪一位：{names}？"}
  no_such_role: {en: "Who will you be? Type one name from the book, such as {names}, or make someone new on the role card.", zh: "你要成为谁？请输入书中一个人的名字，比如{names}；也可以在选角卡片上创建新角色。"}
  dead_player: {en: "{name} is dead, and the story is over. Rewind to play on.", zh: "{name}已经死了，故事到此结束。回退之后可以继续。"}
  not_in_yet: {en: "The story has not begun; finish the card first.", zh: "故事还没开始，请先完成卡片上的步骤。"}
  no_text: {en: "There is too little prose in it to be a story.", zh: "里面的正文太少，算不上一个故事。"}
  no_encoding: {en: "There is no encoding called “{name}”.", zh: "没有名为“{name}”的编码。"}
  wrong_encoding: {en: "It is not text in {name}.", zh: "它不是 {name} 编码的文字。"}
  unknown_encoding: {en: "Its encoding could not be told. Name one (in a terminal, with --encoding), or save it as UTF-8.", zh: "无法判断它的编码。请指定一种（终端里用 --encoding），或另存为 UTF-8。"}
  epub_damaged: {en: "This EPUB is damaged or incomplete ({detail}).", zh: "这个 EPUB 已损坏或不完整（{detail}）。"}
  epub_locked: {en: "This EPUB is locked with DRM, so its text cannot be read.", zh: "这个 EPUB 有 DRM 保护，无法读取正文。"}
  no_chapter: {en: "The book has {count} chapters.", zh: "这本书共有 {count} 章。"}
  no_entry: {en: "The book cannot be entered at that point.", zh: "那不是可以入书的位置。"}
  unreadable: {en: "The model's notes on the book could not be read: they were cut off, or not in the form that it was asked for. Try again, or choose another model as the book reader.", zh: "模型写的读书笔记无法读取：不是被截断了，就是格式不对。请重试，或给阅读员换一个模型。"}
  nobody: {en: "Nobody else is called “{name}”.", zh: "没有别的人叫“{name}”。"}
  name_taken: {en: "Someone is called “{name}” already.", zh: "已经有人叫“{name}”了。"}
  no_place: {en: "There is no place called “{name}”.", zh: "没有叫“{name}”的地点。"}
  place_taken: {en: "There is a place called “{name}” already.", zh: "已经有叫“{name}”的地点了。"}
  two_people: {en: "A stance needs two people.", zh: "态度必须发生在两个人之间。"}
  not_in_the_book: {en: "“{text}” is not in the book before the entry. Copy it word for word.", zh: "入书位置之前的原文里没有“{text}”，请照原文抄写。"}
  no_name: {en: "A name is needed.", zh: "需要一个名字。"}
  dead: {en: "{name} is dead.", zh: "{name}已经死了。"}
  near_miss: {en: "Nobody is called “{name}”. Is it {near}? If it is someone new, add them under “people”.", zh: "没有人叫“{name}”。是指{near}吗？如果是新人物，请写进 people。"}
  no_time: {en: "“{time}” is no time of day. Write it as HH:MM, by the 24-hour clock.", zh: "“{time}”不是时刻，请按 24 小时制写成 HH:MM。"}
  no_secret: {en: "There is no secret #{number}.", zh: "没有 #{number} 这个秘密。"}
  nothing_learned: {en: "Give the “fact” that was learned, or the number of a “secret”.", zh: "请写出得知的 fact，或 secret 的编号。"}
  too_few: {en: "{who} had {have} of {item}, and this takes {need}.", zh: "{who}的{item}只有 {have}，需要 {need}。"}
  elsewhere: {en: "{who} no longer had {item}: it is with {holder}.", zh: "{item}已不在{who}那里，而在{holder}那里。"}
  gone: {en: "{who} no longer had {item}: it was lost or used up.", zh: "{who}的{item}已经丢失或用掉了。"}
  which_one: {en: "The books have {item} with {holder}. If this is that one, it comes “from” there; if it is another, give it another name.", zh: "账上的{item}在{holder}那里。如果是同一件，from 应写那里；如果是另一件，请换个名称。"}
  same_one: {en: "The books have {item} with {holder}. If this is that one, by whatever hands it came, write it “from” there; if it is another, give its “count”.", zh: "账上的{item}在{holder}那里。如果是同一件，不论经了谁的手，from 都写那里；如果是另一件，请写上 count。"}
  inherited: {en: "The books have {item} ×{count} with {holder}, who is dead, and none with {who}. If it is the same, write it “from” {holder}; if not, leave out “from”.", zh: "账上{who}没有{item}，已故的{holder}却正好有 {count}。如果是同一笔，from 写{holder}；如果不是，就不写 from。"}
  holding: {en: "What {who} has is no fact. Write it in “belongings”, “to” them, with its “count”.", zh: "{who}持有什么不算事实，请写进 belongings：to 写此人，并写上 count。"}
  misfit: {en: "That role does not fit this book: {reason}", zh: "这个角色与本书不合：{reason}"}
  own_feelings: {en: "The player's own feelings are theirs, and a stance needs two people.", zh: "玩家的感受只属于玩家自己，态度也必须发生在两个人之间。"}

invalid:
  missing: {en: "Fill in “{label}”.", zh: "请填写“{label}”。"}
  too_long: {en: "“{label}” may have {max_length} characters at most.", zh: "“{label}”最多只能有 {max_length} 个字。"}
  number: {en: "“{label}” must be a number.", zh: "“{label}”必须是数字。"}
  whole: {en: "“{label}” must be a whole number.", zh: "“{label}”必须是整数。"}
  other: {en: "“{label}” must be one of the choices on the card.", zh: "“{label}”只能是卡片上的选项之一。"}

commands:
  reread:
    label: {en: "Read it again", zh: "重新读取"}
  enter:
    label: {en: "See the cost", zh: "查看花费"}
  read:
    label: {en: "Read it all", zh: "全部阅读"}
  amend:
    label: {en: "Save", zh: "保存"}
  recast:
    label: {en: "Save", zh: "保存"}
  relate:
    label: {en: "Save", zh: "保存"}
  remap:
    label: {en: "Save", zh: "保存"}
  spoilers:
    label: {en: "Show secrets (spoilers)", zh: "显示秘密（剧透）"}
  accept:
    label: {en: "Choose a role", zh: "选择角色"}
  review:
    label: {en: "Back to the snapshot", zh: "返回快照"}
  take_role:
    label: {en: "Begin", zh: "开始"}
  new_role:
    label: {en: "Begin", zh: "开始"}
  set_guard:
    label: {en: "Change the check", zh: "调整检查"}
  elapsed:
    label: {en: "Time", zh: "时间"}
    help: {en: "Always: minutes passed.", zh: "必写：过去的分钟数。"}
  until:
    label: {en: "Clock", zh: "时刻"}
    help: {en: "After a skip or a named hour: when it ends: HH:MM, dawn or dusk.", zh: "跳过时间或写明钟点时，写结束于第几日、HH:MM 或“黄昏”。"}
  place:
    label: {en: "Place", zh: "地点"}
    help: {en: "Where the player ends up, if they moved.", zh: "玩家换了地方时，写最后所在。"}
  places:
    label: {en: "Description", zh: "地点描述"}
    help: {en: "A place built or changed: all its description.", zh: "地点建成或变样后的完整描述。"}
  people:
    label: {en: "People", zh: "人物"}
    help: {en: "A newcomer, a change, a new goal once the last is met, or where someone went or died. was: their old name. can, cannot: only what is new. lost: a Can gone for good.", zh: "新人、变化、旧目标了结后的新目标、去向或死在何处。was：旧称。can、cannot 只写新增的。lost：永远失去的本事。"}
  present:
    label: {en: "Present", zh: "在场"}
    help: {en: "Always: everyone with the player at the end.", zh: "必写：结尾时和玩家在一起的所有人。"}
  moods:
    label: {en: "Mood", zh: "情绪"}
    help: {en: "-5 to 5, with a cause. Not the player's.", zh: "-5 到 5，写明缘由。不写玩家的。"}
  stances:
    label: {en: "Stance", zh: "态度"}
    help: {en: "1 to 10. Not the player's.", zh: "强度 1 到 10。不写玩家的。"}
  learned:
    label: {en: "Learned", zh: "得知"}
    help: {en: "News, and all who know it, teller and player too. secret: the # of one that came out.", zh: "新消息和所有知情人（含说的人和玩家）。secret：被说破的秘密的编号。"}
  threads:
    label: {en: "Thread", zh: "线索"}
    help: {en: "Opened, moved or closed.", zh: "新出现、有进展或已了结的线索。"}
  prospects:
    label: {en: "Prospects", zh: "威胁与机会"}
    help: {en: "Always: up to 4 known threats and chances that still stand.", zh: "必写：玩家已知且仍然存在的威胁与机会，至多四条，只陈述事实。"}
  departures:
    label: {en: "Departure", zh: "偏离"}
    help: {en: "Major ones only.", zh: "只记重大的偏离及其影响。"}
  outcome:
    label: {en: "Outcome", zh: "结果"}
    help: {en: "Always, in one line. consequence: a major one. shock: -5 horror to 5 joy, mostly 0. event: if asked for.", zh: "必写。result：一句话。consequence：有无重大后果。shock：惊恐 -5 到狂喜 5，多为 0。event：要求穿插事件时才写。"}
  findings:
    label: {en: "Finding", zh: "问题"}
    help: {en: "Rare: a fault of the narrator's.", zh: "旁白的差错，很少有。"}

taught:
  belongings:
    en: Anyone's things and coins that move, between names (the player's too) or places. No "from" if found, made, copied or first shown, no "to" if used up. "count" all but the unique. The giver need not be listed as holding it.
    zh: 任何人的物品和钱，两端写人名（玩家也写）或存放处。捡到、做成、抄出、初次亮出的不写 from，用掉的不写 to。独一件的不写 count。账上没记的也可交出。
  worn: {en: Put on or taken off., zh: 穿上或脱下。}
  conditions:
    en: Anyone's wound, beating, illness or bonds. effect is only what the story says it stops, quoting any Can.
    zh: 任何人的伤病、受刑、被缚等。effect 只写故事写明的妨碍，涉及“能做到”的照抄原词。
  promises:
    en: A promise or debt ("owed"), "due" as "day 9". Repay, end or waive (cancelled) one by "id". Money goes in belongings too.
    zh: 承诺或欠债（owed 是数额），due 如“第9天”。已有的写 id，免除是 cancelled。钱的进出另记。
  facts:
    en: Anything else that lasts, never who has what. "ends" is an outdated one's number.
    zh: 别的键记不下的长久事实，不记谁有什么。ends：不再成立的那条的编号。
