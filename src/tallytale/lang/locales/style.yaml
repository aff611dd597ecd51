# What a narrator is told of the player's style and persona. Each phrase must fit every world's prompt.
style:
  length:
    story:
      short: {en: one short paragraph (under 80 words), zh: 一小段（不超过 120 字）}
      medium: {en: two to four paragraphs (about 200 words), zh: 二到四段（约 350 字）}
      long: {en: five to seven paragraphs (about 500 words), zh: 五到七段（约 800 字）}
      very_long: {en: "eight to twelve paragraphs (about 1,000 words)", zh: 八到十二段（约 1600 字）}
    compact:
      short: {en: one or two sentences, zh: 一两句话}
      medium: {en: two short paragraphs, zh: 两小段话}
      long: {en: four paragraphs, zh: 四段话}
      very_long: {en: six paragraphs, zh: 六段话}
    message:
      short: {en: one short sentence, zh: 一句短话}
      medium: {en: two to four sentences, zh: 两到四句话}
      long: {en: one full paragraph, zh: 一整段话}
      very_long: {en: two or three paragraphs, zh: 两三段话}
  person:
    first: {en: "the first person (the player's character is \"I\")", zh: 第一人称（玩家的角色是“我”）}
    second: {en: the second person, zh: 第二人称}
    third: {en: "the third person (the player's character is never \"you\")", zh: 第三人称（不用“你”称呼玩家的角色）}
    third_named: {en: "the third person (the player's character is \"{name}\", never \"you\")", zh: "第三人称（称玩家的角色为“{name}”，不用“你”）"}
  tense:
    present: {en: the present tense, zh: ，以事情正在发生的口吻}
    past: {en: the past tense, zh: ，以追述往事的口吻}
  tone: {en: "Tone: {text}.", zh: "基调：{text}。"}
  you:
    first: {en: I, zh: 我}
    second: {en: you, zh: 你}
    third: {en: "{name}", zh: "{name}"}
  opener:
    first: {en: I, zh: 我}
    second: {en: You, zh: 你}
    third: {en: "{name}", zh: "{name}"}
  nameless: {en: the hero, zh: 主角}
  say:
    person: {en: "Narrate in {text}.", zh: "用{text}叙述。"}
    present: {en: Use the present tense., zh: 用事情正在发生的口吻。}
    past: {en: Use the past tense., zh: 用追述往事的口吻。}
    length: {en: "Length: {text}.", zh: "篇幅：{text}。"}
  usual_length: {en: a few vivid paragraphs at most, zh: 最多几段}
  usual_cue: {en: One or two sentences, zh: 一两句话就好}
  words:
    en: "The player's instructions on how to write. They replace what the game says of style, but none of its rules or formats:\n{text}"
    zh: "玩家对写法的要求。它取代游戏自带的文风说明，但不改变游戏的规则和格式：\n{text}"
  reminder:
    en: "(The player's chosen style, whatever other text or earlier replies do. {points})"
    zh: "（玩家选定的文风，不论别的文字和此前的回复怎么写。{points}）"
  reminder_compact: {en: "(However the story was told so far: {points})", zh: "（不论此前怎么写：{points}）"}
  follow_words: {en: "Follow their instructions on how to write.", zh: 遵照玩家对写法的要求。}
  shortened:
    en: "The style asks for more than this model's longest reply ({tokens} tokens), so a shorter one was asked for."
    zh: "文风要求的篇幅超过了这个模型的最长回复（{tokens} token），所以改成了较短的篇幅。"
  samplers_refused:
    en: "{host} refused the request. Asking again without the style's {names}…"
    zh: "{host} 拒绝了请求，正在去掉文风里的 {names} 重试…"
  for_the_books:
    first: {en: "In the story's narration, \"I\" is the player.", zh: 故事的叙述里，“我”就是玩家。}
    third: {en: "In the story, {name} is the player.", zh: "故事里的{name}就是玩家。"}
  no_story: {en: "This game tells no story, so it takes no style or persona.", zh: 这个游戏不讲故事，所以不能设置文风或人设。}

persona:
  called: {en: "The player's character is called {name}.", zh: "玩家的角色名叫{name}。"}
  own: {en: "About {name}, who is the player (where the game says otherwise, the game holds): {text}", zh: "关于玩家{name}（与游戏的设定不符之处，以游戏为准）：{text}"}
  playing:
    en: "Here the player is {name}, and keeps that name. Take from this account of them only what fits {name}: {text}"
    zh: "玩家在这里是{name}，名字不变。下面这段介绍，只取与{name}相符的部分：{text}"

# The library of personas and styles.
named:
  personas: {en: persona, zh: 人设}
  styles: {en: style, zh: 文风}
  needs_name: {en: "A {kind} needs a name to be kept in the library.", zh: "{kind}要有名字才能存进库里。"}
  taken: {en: "There is already a {kind} called “{name}”.", zh: "已经有一个叫“{name}”的{kind}了。"}
  full: {en: "The library holds at most {most} of these. Delete one first.", zh: "库里最多保存 {most} 个，请先删掉一个。"}
  gone: {en: "That {kind} is no longer in the library.", zh: "这个{kind}已经不在库里了。"}
  unknown: {en: "There is no {kind} called “{name}”. There are: {known}.", zh: "没有叫“{name}”的{kind}。可选：{known}。"}
  not_deleted: {en: "No deleted {kind} is called “{name}”.", zh: "已删除的{kind}里没有“{name}”。"}
  none: {en: none, zh: 无}
  default: {en: default, zh: 默认}
  pairs: {en: "Write each point as KEY=VALUE, with quotes around spaces. The keys are: {keys}.", zh: "每一项都写成 键=值，有空格的加引号。可用的键：{keys}。"}
  shown: {en: "This save's {kind}: {points}", zh: "这个存档的{kind}：{points}"}
  kept: {en: "In the library: {names}", zh: "库里有：{names}"}
  undo: {en: "Deleted. To undo: tallytale {command} restore {name}", zh: "已删除。撤销：tallytale {command} restore {name}"}

largest:
  style: {en: your style's instructions, zh: 文风里的写作要求}
shrink:
  style: {en: "shorten them, choose another style, or ", zh: 缩短它们、换一种文风，或}
