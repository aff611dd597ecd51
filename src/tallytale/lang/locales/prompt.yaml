# The engine's one-line prompt texts. The longer ones are in prompts/.
prompt:
  default_system: {en: You are the narrator of an interactive story., zh: 你是一个互动故事的旁白。}
  begin: {en: Begin the story., zh: 开始故事。}
  go_on: {en: Go on., zh: 继续。}
  test: {en: Greet the player in five words., zh: 用五个字问候玩家。}
  state: {en: "Current state:\n{state}", zh: "当前状态：\n{state}"}
  offered: {en: "Just now you may also write:\n{commands}", zh: "此刻还可以写：\n{commands}"}
  resume: {en: "({cue} Go on from where you stopped, and repeat nothing. What you have reported stands.)", zh: "（{cue}从刚才停下的地方接着写，不要重复。已经报告过的内容都算数。）"}
  no_cue: {en: "That request was refused. {reason}", zh: "这个请求没有被接受。{reason}"}
  reminder: {en: "(After the story, add the blocks that you were asked for.)", zh: （写完故事后，按要求附上数据块。）}
  summary_first:
    en: (After the story, write the summary. End it with what changed in who holds, wears and owes what, and who went where. Then add any blocks that you were asked for, and leave out nothing that the summary says.)
    zh: （写完故事先写小结，末尾交代有变化的：东西在谁手里、谁穿戴着、谁欠谁、谁去了哪。再按要求附上数据块，小结里有的一样也别漏。）
  narrators_summary:
    en: "The narrator's summary of this story. Check your report against it, and follow the story where they differ:\n{text}"
    zh: "旁白对这段故事的小结。用它核对你的报告，有出入时以故事为准：\n{text}"
  refused:
    en: "These changes from your last reply were refused and did not happen. Keep the story true to that:\n{reasons}"
    zh: "你上一条回复里的以下变化被拒绝，并未发生。请让故事与此一致：\n{reasons}"
  outcome:
    en: "(This has happened and is already booked: {changes}. Describe it, and do not report it again.)"
    zh: "（这件事已经发生并已记账：{changes}。请描写它，不要重复报告。）"
  known:
    en: "What the rules know (true in the story, if it comes up):\n{facts}"
    zh: "规则所知（如果写到，须与此一致）：\n{facts}"
  refused_so_far:
    en: "These were refused so far. One that only lacks something is tried again after your answer:\n{reasons}"
    zh: "以下内容暂被拒绝。其中只是缺少东西的，会在你回答之后自动重试：\n{reasons}"
  short: {en: "What did not happen, and why:\n{reasons}", zh: "没有办成的事及其原因：\n{reasons}"}
  booked: {en: "Already booked this turn, so leave it out: {changes}", zh: "本回合已经记账的内容，不要重复：{changes}"}
  nothing_booked: {en: (nothing), zh: （无）}
  to_book: {en: "Player: {words}\nStory: {story}", zh: "玩家：{words}\n故事：{story}"}
  player_said: {en: "Player: {words}", zh: "玩家：{words}"}
  your_words: {en: (your next words), zh: （你的下一句话）}
  summary: {en: "[Earlier] {text}", zh: "[前情] {text}"}
  recalled: {en: "[Recalled word for word from turn {turn}]\n{text}", zh: "[第 {turn} 回合的原文]\n{text}"}
  length: {en: "{count} words", zh: "{count} 字"}
  persona: {en: "About the player: {text}", zh: "关于玩家：{text}"}
  pins: {en: "Facts that always hold:\n{facts}", zh: "始终成立的事实：\n{facts}"}
  authors_note: {en: "(Author's note: {text})", zh: "（作者注：{text}）"}
  continue:
    en: (Carry on from exactly where your last reply ended. Repeat nothing, and report only new changes.)
    zh: （从上一条回复结束的地方接着写。不要重复，只报告新的变化。）
  corrected: {en: "(The books were corrected: {changes})", zh: "（账目已更正：{changes}）"}
  amended:
    corrected: {en: "the earlier “{line}” was really “{now}”", zh: "先前的“{line}”其实是“{now}”"}
    undone: {en: "the earlier “{line}” never happened", zh: "先前的“{line}”没有发生"}
    fallen: {en: "so the earlier “{line}” never happened", zh: "因此先前的“{line}”没有发生"}
    restored: {en: "the earlier “{line}” stands after all", zh: "先前的“{line}”仍然算数"}
    made_good: {en: "“{now}”, which was refused, did happen", zh: "先前被拒绝的“{now}”确实发生了"}
    so_now: {en: "{earlier}. In all: {changes}", zh: "{earlier}。合计：{changes}"}
  user:
    en: User
    zh: 玩家

chat:
  mentioned: {en: "You were mentioned, and should speak.", zh: 被提及，需要发言}
  cue: {en: "What does {name} say to that? {length}.", zh: "被提及，需要发言。{name}会怎么回答？{length}。"}
  player: {en: User, zh: 用户}
  player_names: {en: User|Player|You, zh: 用户|玩家}
  recent: {en: "The chat so far:\n{messages}\n\nThe last message:", zh: "此前的聊天：\n{messages}\n\n最后一条消息："}
  pick: {en: "Who should answer it?", zh: 该由谁来回复？}

tools:
  get_other_members_messages: {en: What the other members of the chat have said., zh: 群里其他成员说过的话。}
  is_mentioned: {en: Whether it is your turn to speak., zh: 是否轮到你发言。}

# When a prompt cannot fit: its largest part, and how a player makes that part smaller.
largest:
  words: {en: your message, zh: 你的消息}
  reply: {en: the reply whose books are to be kept, zh: 要记账的回复}
  pins: {en: the pinned facts, zh: 固定的事实}
  persona: {en: your persona, zh: 玩家人设}
  authors_note: {en: the author's note, zh: 作者注}
  override: {en: your overrides of the prompt, zh: 你改写的提示词}
  state: {en: the game's state, zh: 游戏状态}
  character: {en: the character's description, zh: 角色设定}
  scenario: {en: the card's scenario, zh: 角色卡的场景}
  note: {en: the card's note, zh: 角色卡的备注}
  post_history: {en: the card's closing instructions, zh: 角色卡的后置指令}
  history: {en: what has been said in this turn, zh: 本回合已有的发言}
  other: {en: "the game's instructions (“{name}”)", zh: "游戏的说明（“{name}”）"}
shrink:
  words: {en: "shorten your message, or ", zh: 缩短消息，或}
  pins: {en: "remove some pins in the journal, or ", zh: 在手账里删掉一些固定的事实，或}
  persona: {en: "shorten it in the journal, or ", zh: 在手账里缩短它，或}
  authors_note: {en: "shorten it in the journal, or ", zh: 在手账里缩短它，或}
  override: {en: "shorten or remove them, or ", zh: 缩短或删除改写，或}

# What the inspector says of a part of a prompt, or of something left out.
why:
  covers: {en: "Covers turn {turns}", zh: "涵盖第 {turns} 回合"}
  recalled: {en: "Turn {turn} matches: {terms}", zh: "第 {turn} 回合命中：{terms}"}
  override: {en: Your override, zh: 你的改写}
  lore: {en: "“{name}”: {reason}", zh: "“{name}”：{reason}"}
  constant: {en: always on, zh: 常驻}
  sticky: {en: still sticky, zh: 仍在持续期内}
  key: {en: "“{key}” came up", zh: "提到了“{key}”"}
  recursion: {en: "“{key}” came up in another entry", zh: "另一个条目提到了“{key}”"}
  cut_lore: {en: "The lore entry “{name}” did not fit the lore budget.", zh: "世界书条目“{name}”超出了预算。"}
  cut_section: {en: "This did not fit the context: {name}", zh: "上下文放不下这一项：{name}"}
  cut_history: {en: "Turns {turns} did not fit the context.", zh: "上下文放不下第 {turns} 回合。"}
  bad_pattern: {en: "The key {key} is not a valid pattern, or took too long.", zh: "关键词 {key} 不是有效的正则表达式，或耗时太长。"}
