declared_state:
  day: {en: Day, zh: 天数}
  hour: {en: Hour, zh: 时}
  minute: {en: Minute, zh: 分}
  ending: {en: "The ending, if the story is over", zh: 结局（故事已结束时）}

editing:
  own_summary:
    en: You wrote this summary yourself, so it was not replaced.
    zh: 这条摘要是你自己写的，所以没有替换。
  no_deed: {en: This turn has no action of yours that can be changed., zh: 这一回合没有可以修改的操作。}
  does_not_fit: {en: The game cannot keep that message. Try a shorter one., zh: 游戏存不下这条消息，请改短一些。}
  hidden:
    en: “{name}” holds something that the story has not shown you, so it cannot be changed here.
    zh: “{name}”里有故事还没告诉你的内容，所以不能在这里修改。
  not_a_number: {en: "“{name}” is not a number.", zh: "“{name}”不是数字。"}
  does_not_agree:
    en: After these changes, one part of the game would name someone or something that is not in it.
    zh: 这样改之后，游戏里会有地方提到不存在的人或东西。
