# The engine's one-line prompt texts. The longer ones are in prompts/.
prompt:
  default_system: {en: You are the narrator of an interactive story., zh: 你是一个互动故事的旁白。}
  begin: {en: Begin the story., zh: 开始故事。}
  go_on: {en: Go on., zh: 继续。}
  test: {en: Greet the player in five words., zh: 用五个字问候玩家。}
  state: {en: "Current state:\n{state}", zh: "当前状态：\n{state}"}
  reminder: {en: "(After the story, report what changed, as instructed.)", zh: （写完故事后，按要求报告发生的变化。）}
  refused:
    en: "These changes from your last reply were refused and did not happen. Keep the story true to that:\n{reasons}"
    zh: "你上一条回复里的以下变化被拒绝，并未发生。请让故事与此一致：\n{reasons}"
  outcome:
    en: "(This has happened and is already booked: {changes}. Describe it, and do not report it again.)"
    zh: "（这件事已经发生并已记账：{changes}。请描写它，不要重复报告。）"
  booked: {en: "Already booked this turn, so leave it out: {changes}", zh: "本回合已经记账的内容，不要重复：{changes}"}
  to_book: {en: "Player: {words}\nStory: {story}", zh: "玩家：{words}\n故事：{story}"}
