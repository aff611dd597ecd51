prompt:
  line: {en: "[{name}] {text}", zh: "[{name}] {text}"}
  book: {en: "The book, up to where the story opens:\n{text}", zh: "原著，到故事开始的地方为止：\n{text}"}
  ending: {en: "The book's last lines before the player enters:\n{text}", zh: "玩家入场之前，原著的最后几段：\n{text}"}
  open: {en: "Write the entry scene for {name}, as JSON.", zh: "请为{name}写开场，用 JSON 回答。"}
  source: {en: "Earlier in the book:\n{text}", zh: "原著前文：\n{text}"}
  wheel_strict: {en: "Never give the player's character an action, a word, a feeling or a judgement, and do not retell their move. {examples}", zh: "绝不替玩家的角色行动、说话、感受或判断，也不要复述玩家的行动。{examples}"}
  wheel_actions: {en: "You may describe what the player has said that they do. Never give their character words, feelings or judgements.", zh: "可以描写玩家已经声明的动作，但不要替玩家的角色说话、感受或判断。"}
  wheel_off: {en: "Leave the player's decisions to the player.", zh: "把决定留给玩家。"}
  traditional: {en: "The book is in Traditional Chinese. Write all Chinese in Traditional characters.", zh: "原著是繁體中文，請一律用繁體字書寫。"}
  form: {en: "(Answer in the two parts.)", zh: "（按两部分的格式回答。）"}
  look: {en: "The player is looking: give what can be perceived, and let little else happen.", zh: "玩家在观察：写出能感知到的东西，其余少动。"}
  think: {en: "The player is thinking: give only a lead-in of a sentence or two, and none of their thoughts.", zh: "玩家在思考：只写一两句引子，不要写出玩家的想法。"}
  skip: {en: "The player is skipping time: say what happened meanwhile.", zh: "玩家要跳过一段时间：交代其间发生了什么。"}
  beyond: {en: "{name} cannot: {things}. If this move needs that, it fails inside the story.", zh: "{name}做不到：{things}。如果这次行动需要它，就让它在故事里失败。"}
  strangers: {en: "{name} has never heard of {names}, and cannot act on knowing them.", zh: "{name}从未听说过{names}，不能凭此行事。"}
  event: {en: "Weave this in, unannounced: {kind}. {strength} If nothing of the kind fits this place, leave it out.", zh: "请不动声色地穿插一件事：{kind}。{strength}如果与此地不合，就不要写。"}
  check:
    en: "(Last, check the lists against the story: each thing that moved or is gone, “from” its listed holder whoever passed it on; looks, conditions and stances that no longer fit; the place of anyone who left; threats and chances left behind. Keep passing states, such as wet, out of looks and things' names.)"
    zh: "（最后拿故事核对账目：易手或没了的每件东西，不论经谁的手，from 都写账上的持有者；已不相符的外貌、状况、态度；离开的人的去向；已成过去的威胁与机会。干湿之类一时的样子不写进 looks 和物品名。）"
  dating:
    en: "(Give “due” as a numbered day, counting from when the promise was made, which may be early in a long turn. A condition's “days” are those still left when the turn ends; leave out one that began and healed within it.)"
    zh: "（due 写第几日，从许诺那天算起，那天可能远在回合结束之前。状况的 days 是回合结束时还剩的天数；本回合里得了又好了的不写。）"
  about: {en: "{name} ({about})", zh: "{name}（{about}）"}
  first_day: {en: "Day 1 is {date}", zh: "第1日是{date}"}
  nobody: {en: "no one else on the books", zh: "没有别的在册人物"}
  told_to: {en: "{text} (known to {names})", zh: "{text}（{names}已知道）"}
  book_course: {en: "the course that the book was on", zh: "原著本来的走向"}
  likeliest_course: {en: "the story's likeliest course", zh: "故事最可能的走向"}
  so_far: {en: "People met earlier, whose names you should reuse: {people}\nOpen threads: {threads}\n{whole}\nThe part:", zh: "前文已出现的人物（请沿用这些名字）：{people}\n未了的线索：{threads}\n{whole}\n本段正文："}
  complete: {en: "This is from a complete work.", zh: "这段文字出自一部完整的作品。"}
  incomplete: {en: "This is an excerpt, so leave empty what it does not show.", zh: "这只是节选，文中没有写到的请留空。"}
  sketch_asked:
    en: "Mrs. Hale put the kettle on the kitchen fire. “The mill is sold, Tom,” she told her nephew. The miller's son kicked the fender. “I won't go,” he said."
    zh: "何婶在灶间添了把柴，对侄子说：“阿福，磨坊卖了。”磨坊主的儿子踢了一脚门槛：“我不走。”"
  sketch_answer:
    en: '{"people": [{"name": "Tom", "role": "the miller''s son", "manner": "sullen"}, {"name": "Mrs. Hale", "role": "his aunt", "manner": "brisk"}], "place": "the kitchen", "events": ["Mrs. Hale tells Tom that the mill is sold", "Tom refuses to leave"], "question": "Will Tom leave the mill?", "genre": "pastoral"}'
    zh: '{"people": [{"name": "阿福", "role": "磨坊主的儿子", "manner": "倔强"}, {"name": "何婶", "role": "他的婶婶", "manner": "爽利"}], "place": "灶间", "events": ["何婶告诉阿福磨坊卖了", "阿福不肯走"], "question": "阿福会离开磨坊吗？", "genre": "pastoral"}'
  short_scene: {en: "(Place: {place}. I am {name}.)", zh: "（地点：{place}。我是{name}。）"}
  short_answer: {en: "Write what {name} does and says next, in {length}. Begin with \"{name}\".", zh: "用{length}写{name}接下来的举动和话语，以“{name}”开头。"}
  short_look: {en: "Describe the sights and sounds of {place} in {length}. Begin with \"The\".", zh: "用{length}描写{place}的景象和声音。"}
  destination: {en: "the place that I go to", zh: "我去的那个地方"}
  short_beyond: {en: "What I try is impossible, and fails.", zh: "我想做的事办不到，失败了。"}
  short_event: {en: "Also mention {kind}.", zh: "再顺带写到{kind}。"}

known:
  thing: {en: "{name}: {where}", zh: "{name}：{where}"}
  gone: {en: "{name}: lost or used up", zh: "{name}：已丢失或用掉"}
  with: {en: "with {name}", zh: "在{name}那里"}
  with_absent: {en: "with {name}, who is not here", zh: "在{name}那里（此人不在场）"}
  with_dead: {en: "{name}, dead", zh: "{name}，已故"}
  is_apart: {en: "{name} is not with the player, and was last known to be at this place", zh: "{name}不在玩家身边，最后所在就是此地"}
  lies_at: {en: "left at {place}", zh: "放在{place}"}
  is_at: {en: "{name} is not here, but at {place}", zh: "{name}不在场，在{place}"}
  is_away: {en: "{name} is not here", zh: "{name}不在场"}
  people_there: {en: "last there: {names}", zh: "留在那里的人：{names}"}
  things_there: {en: "left there: {names}", zh: "放在那里的东西：{names}"}

event:
  surroundings: {en: "a change in the surroundings", zh: "周围环境的变化"}
  absent: {en: "a sign of what {about} has been doing elsewhere", zh: "{about}在别处所作所为的迹象"}
  echo: {en: "an echo of this: {about}", zh: "往事的回响：{about}"}
  encounter: {en: "a chance encounter", zh: "一次偶遇"}
  light: {en: "It is light: atmosphere only.", zh: "轻度：只添气氛。"}
  medium: {en: "It is medium: a small trouble or a clue.", zh: "中度：一点小麻烦或一条线索。"}
  heavy: {en: "It is heavy: it moves the plot.", zh: "重度：要推动剧情。"}

air:
  dread: {en: "dread; people are curt, fearful or rash. Show it, and never name it.", zh: "阴沉可怖，人人寡言、畏缩或冲动。只可渲染，不可点破。"}
  strained: {en: "strained; people are guarded. Show it, and never name it.", zh: "紧绷，人人都存着几分戒心。只可渲染，不可点破。"}
  even: {en: "even. Never name it.", zh: "平常。不可点破。"}
  easy: {en: "easy; people are open. Show it, and never name it.", zh: "松快，人人都好说话。只可渲染，不可点破。"}
  bright: {en: "high-spirited; people are generous. Show it, and never name it.", zh: "欢腾，人人都很慷慨。只可渲染，不可点破。"}
