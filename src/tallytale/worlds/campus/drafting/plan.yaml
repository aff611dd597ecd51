label: {en: A school, zh: 一所学校}
about:
  en: The player is a pupil who lives a school year day by day, with lessons, exams, friends, clubs, a phone, pocket money and part-time jobs.
  zh: 玩家是一名学生，一天天过完一个学年：上课、考试、交朋友、参加社团、用手机、花零用钱、打零工。
example:
  en: A boarding school in the Andes, where the observatory has been locked since last winter.
  zh: 九十年代江南小镇的一所中学，老钟楼每到半夜会多敲一下。

unrepeated: [climate, paths, kinds, sells, sold_at, article, price, effects, style, avatar, likes, haunts, activity, starts, pay, symbol_after]

parts:
  - id: grounds
    label: {en: The school and its town, zh: 学校与周边}
    writes: [setting, currency, places, items]
    may_lack: [items]
    unasked: [at, worth]
    english_only: [article]
    hints:
      Money.name: {en: 'What follows a sum in a sentence, such as "pounds".', zh: 句子里跟在数目后面的词，如“元”。}
      Item.effects:
        en: What using it up adds, on scales of 0 to 100. A meal gives 4 to 8 health, a snack 1 to 3 health or mood, and nothing more than 10. An item with none is kept.
        zh: 用掉它会增加什么，各项满分 100。一顿饭加 4 到 8 点 health，零食加 1 到 3 点 health 或 mood，最多不超过 10。没有效果的物品不会被用掉。
    tokens: 2400
    advice:
      en: |-
        - `notes`: where and when it is, what is at stake this year, the mystery and its true answer, and the cast, with what each wants: five or six pupils and two to four adults, besides the player. Count everyone whom the mystery needs.
        - The player always has a phone, with texts, a class chat and a feed, and the screen calls it that. In a time or place with none, decide what stands for it, such as passed notes and a noticeboard.
        - The player reads the blurb and every name and `about`, so those hold clues and never the answer.
        - `setting`: the title is the school's name, and the blurb gives the hook in two sentences.
        - `places`: 9 to 12, each with an `about`. Exactly one has `classroom`, and exactly one other has `home`. Three or four are in `town`. Give `kinds` and `paths`, and `hours` that open before they close, within 0 to 24. One place at school `sells` meal and snack, and shops sell the other categories that suit them.
        - `items`: 6 to 8 local foods, presents and clothes, with a `price` in the currency. Set its `meal` to what a school meal really cost then, and price by that: a snack is about a third of a meal, a small present one or two, and clothes five to twenty. No price has more digits than its `decimals`.
        - `without`: stock items that this time and place would not have.
      zh: |-
        - `notes`：时间和地点、这一年的利害所在、谜团及其真相，还有人物和各自想要什么：玩家之外，五六名学生和两到四位成年人。谜团用得着的人都要算进去。
        - 玩家总有一部手机，能发消息、看班级群和动态，界面上也这样叫。故事的时代或地方没有手机的话，想好用什么来代替，比如传纸条和布告栏。
        - blurb、所有名字和 `about` 玩家都看得到，所以里面只放线索，不写谜底。
        - `setting`：title 是校名，blurb 用两句话抛出钩子。
        - `places`：9 到 12 处，每处都写 `about`。恰好一处是 `classroom`，另有恰好一处是 `home`。三四处在校外（`town`）。写上 `kinds` 和 `paths`；`hours` 在 0 到 24 之间，开门早于关门。校内要有一处 `sells` meal 和 snack，其他品类交给合适的店铺。
        - `items`：6 到 8 样当地的吃食、礼物和衣物，用本地货币标 `price`。先把 `meal` 定为当时一顿食堂饭的实价，再按它定价：零食约三分之一顿，小礼物一两顿，衣物五到二十顿。小数位数不能多于 `decimals`。
        - `without`：这个时代和地方不会有的现成物品。

  - id: people
    label: {en: The people, zh: 人物}
    writes: [cast, clubs]
    may_write: [abilities, jobs]
    may_lack: [subjects, skills]
    unasked: [attributes, strengths, involves, needs]
    hints:
      Person.name: {en: At most 40 characters., zh: 不超过 40 个字。}
      Person.haunts:
        en: For a part of the day, the places where they may be, each with a weight. Give `lessons` only to a pupil of another class or year, who is then there during lessons, and not in the player's classroom or class chat.
        zh: 一天中某个时段可能在的地点，各带一个权重。只有别班或别的年级的学生才写 `lessons`：上课时他们在那里，不在玩家的教室，也不在班级群里。
    tokens: 2800
    advice:
      en: |-
        - `cast`: everyone in your notes, which is five or six pupils and two to four adults, but not the player. Each has a `role`, an `avatar`, the short form of their name in `aliases`, and a `voice` that says how they talk and what they want. Pupils also have `likes`, a `hello`, a `signature` and a post or two. Only the narrator reads `voice` and `persona`, so put what someone hides in their `persona`. The player sees the rest. Only an `adult` has `teaches` or `workplace`.
        - `clubs`: two or three, whose `members` are pupils.
        - `jobs`: two that suit a teenager. A shift of two hours usually pays about two meals.
        - `abilities`: only the subjects and skills that this school has and the stock lacks. Put stock ones that it would not teach in `without`.
      zh: |-
        - `cast`：构思里的每一个人，即五六名学生和两到四位成年人，不包括玩家。每人都有 `role`、`avatar`，`aliases` 里写昵称，`voice` 写说话的样子和想要什么。学生还要有 `likes`、`hello`、`signature` 和一两条 `posts`。`voice` 和 `persona` 只有叙述者看得到，谁有隐情就写进 `persona`；其余的玩家都看得到。只有 `adult` 才能有 `teaches` 或 `workplace`。
        - `clubs`：两三个，`members` 只能是学生。
        - `jobs`：两份适合中学生的零工。两小时一班，工钱通常约合两顿饭。
        - `abilities`：只写这所学校有、现成内容里没有的科目和技能。不会开设的现成科目放进 `without`。

  - id: year
    label: {en: The opening and the year, zh: 开场与学年}
    writes: [start, events]
    may_write: [calendar, climate, lore]
    may_lack: [events]
    unasked: [when, weight, warmth, timetable, attribute, subject]
    hints:
      Start.opening:
        en: The first scene, told to the player as "you". {name} becomes their name, and {money} what they have, with its sign, such as £4.60.
        zh: 第一幕，用“你”来写。{name} 会换成玩家的名字，{money} 会换成带货币符号的钱数，如 ¥20。
      Start.role: {en: 'Who the player is, such as "a new student".', zh: 玩家是谁，如“新来的转学生”。}
      Start.time: {en: "When the story begins, in its own year, such as 1998-09-07T08:00.", zh: 故事开始的时刻，用故事里的年份，如 1998-09-07T08:00。}
      Start.money:
        en: What the player starts with. A dozen meals' worth is usual, and three or four is nearly broke.
        zh: 玩家开局时有多少钱。通常够吃十二顿饭，只够三四顿就是很拮据了。
    tokens: 2600
    advice:
      en: |-
        - `start`: an `opening` of three or four short paragraphs, in which someone of the cast speaks and the hook appears. It ends where the player must act. Give `premise`, `tone`, `role`, a `goal` that follows from the hook, a local `default_name` that nobody in the cast has, their `money`, and a `time` just before the first bell, early in a term. Any date will do: the engine moves a day off to the next school morning, so name no weekday or date in the opening. Give the class chat two `messages`. If something else stands for the phone, say what in the `premise`.
        - `events`: five or six that move the hook along. Two are festivals, on different dates, and one of those falls within two weeks after `start.time`. One is a ghost story or rumour, with a `place`, `hours` and an `encounter`. The rest are random. Dates are MM-DD, and `hours` do not cross midnight. The player reads each `description`, and an `encounter` once they look into it.
        - `calendar` and `climate`: this country's terms and weather, if the stock's do not suit. `bells` are whole hours, and rise from `lessons` to `night`.
        - `lore`: two or three entries that tell the narrator the truth behind the hook. The player never sees them.
      zh: |-
        - `start`：`opening` 写三四个短段落，要有人物开口说话，钩子要出现，停在玩家必须行动的地方。写上 `premise`、`tone`、`role`、由钩子引出的 `goal`、一个不与人物重名的当地名字 `default_name`，开局的 `money`，`time` 定在学期初某天第一节课之前。哪一天都行：碰上休息日，引擎会顺延到下一个上学日的早晨，所以开场不要写明星期几和日期。班级群里写两条 `messages`。如果用别的东西代替手机，在 `premise` 里说明。
        - `events`：五六件能推动钩子的事。两件是 festival，日期不同，其中一件在 `start.time` 之后的两周内；一件是怪谈或传闻（ghost），带 `place`、`hours` 和 `encounter`；其余是 random。日期写成 MM-DD，`hours` 不能跨过午夜。`description` 玩家看得到，`encounter` 要等玩家去查才看得到。
        - `calendar` 和 `climate`：现成的不合适时，写这个国家的学期和天气。`bells` 是整点，从 `lessons` 到 `night` 依次递增。
        - `lore`：两三条，把钩子背后的真相告诉叙述者。玩家看不到。
