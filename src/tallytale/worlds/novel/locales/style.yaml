# The world's own instruction on each point that the player's style can replace.
style:
  length: {en: two to four paragraphs, zh: 两到四段}
  compact_length: {en: three sentences, zh: 三句话}
  authors_voice: {en: "its author's voice and ", zh: 用作者的笔调}
  called:
    first: {en: "whom you call \"I\", in the first person", zh: 用第一人称“我”来称呼}
    second: {en: "whom you call \"you\"", zh: 用“你”来称呼}
    third: {en: "whom you call by name, in the third person", zh: 用第三人称、以名字来称呼}
  examples:
    first_present: {en: "\"I see the door open\" and \"I could press him\" are fine. \"I stand up\", \"My heart sinks\" and \"I trust him\" are not.", zh: 可以写“我看到门开了”“我可以追问”，不可以写“我站起身”“我心里一沉”“我觉得他可信”。}
    first_past: {en: "\"I saw the door open\" and \"I could press him\" are fine. \"I stood up\", \"My heart sank\" and \"I trusted him\" are not.", zh: 可以写“我看到门开了”“我可以追问”，不可以写“我站起身”“我心里一沉”“我觉得他可信”。}
    second_present: {en: "\"You see the door open\" and \"You could press him\" are fine. \"You stand up\", \"Your heart sinks\" and \"You trust him\" are not.", zh: 可以写“你看到门开了”“你可以追问”，不可以写“你站起身”“你心里一沉”“你觉得他可信”。}
    second_past: {en: "\"You saw the door open\" and \"You could press him\" are fine. \"You stood up\", \"Your heart sank\" and \"You trusted him\" are not.", zh: 可以写“你看到门开了”“你可以追问”，不可以写“你站起身”“你心里一沉”“你觉得他可信”。}
    third_present: {en: "\"{name} sees the door open\" and \"{name} could press him\" are fine. \"{name} stands up\", \"{name}'s heart sinks\" and \"{name} trusts him\" are not, even with a pronoun.", zh: "可以写“{name}看到门开了”“{name}可以追问”，不可以写“{name}站起身”“{name}心里一沉”“{name}觉得他可信”，换成代词也不行。"}
    third_past: {en: "\"{name} saw the door open\" and \"{name} could press him\" are fine. \"{name} stood up\", \"{name}'s heart sank\" and \"{name} trusted him\" are not, even with a pronoun.", zh: "可以写“{name}看到门开了”“{name}可以追问”，不可以写“{name}站起身”“{name}心里一沉”“{name}觉得他可信”，换成代词也不行。"}
  headings: {en: "(In any style, the two parts keep their headings.)", zh: （无论什么文风，两部分的标题都不变。）}

# The engine's own sentences, in words that suit any person and tense.
any_voice:
  you_are: {en: "{name}: {role}.", zh: "{name}，{role}。"}
  where: {en: "The scene: {place}.", zh: "此处是{place}。"}
  with_you: {en: "Nearby: {names}.", zh: "身边有{names}。"}
  alone: {en: "No companion here.", zh: "身边没有同伴。"}
