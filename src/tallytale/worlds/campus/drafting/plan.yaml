label: {en: A school, zh: 一所学校}
about:
  en: The player is a pupil who lives a school year day by day, with lessons, exams, friends, clubs, a phone, pocket money and part-time jobs.
  zh: 玩家是一名学生，一天天过完一个学年：上课、考试、交朋友、参加社团、用手机、花零用钱、打零工。
example:
  en: A boarding school in the Andes, where the observatory has been locked since last winter.
  zh: 九十年代江南小镇的一所中学，老钟楼每到半夜会多敲一下。

unrepeated: [climate, paths, kinds, sells, sold_at, article, price, effects, style, avatar, likes, haunts, activity, starts, pay, symbol_after, hello, signature, posts, bonus, portion]
longest: {Person.name: 40}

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
      Item.bonus:
        en: What it adds while it is worn, or carried if it is no clothing. Usually 1 to 3, and 5 for something dear. Only the best counts.
        zh: 穿着（不是衣物则带着）时的加成。通常 1 到 3，贵重的给 5。只算最高的一件。
    tokens: 2400
    advice:
      en: |-
        - `notes`: where and when it is, what is at stake this year, the mystery and its true answer, and the cast, with what each wants: five or six pupils and two to four adults, besides the player. One of them lives with the player. Count everyone whom the mystery needs.
        - The player always has a phone, with texts, a class chat and a feed, and the screen calls it that. In a time or place with none, decide what stands for it, such as passed notes and a noticeboard.
        - The player reads the blurb and every name and `about`, so those hold clues and never the answer.
        - `setting`: the title is the school's name, and the blurb gives the hook in two sentences.
        - `places`: 9 to 12, each with an `about`. Exactly one has `classroom`, and exactly one other has `home`. Three or four others are in `town`: the home is not one of them, and needs no `town` or `hours`. If some pupils are of another class or year, give them a room, without `classroom`. Give `kinds` and `paths`, and `hours` that open before they close, within 0 to 24. One place at school `sells` meal and snack, and shops sell the other categories that suit them.
        - `items`: 6 to 8 local foods, presents and clothes, with a `price` in the currency. Set its `meal` to what a school meal really cost then, and price by that: a snack is about a third of a meal, a small present one or two, and clothes five to twenty. No price has more digits than its `decimals`.
        - `without`: stock items that this time and place would not have.
      zh: |-
        - `notes`：时间和地点、这一年的利害所在、谜团及其真相，还有人物和各自想要什么：玩家之外，五六名学生和两到四位成年人，其中一人与玩家同住。谜团用得着的人都要算进去。
        - 玩家总有一部手机，能发消息、看班级群和动态，界面上也这样叫。故事的时代或地方没有手机的话，想好用什么来代替，比如传纸条和布告栏。
        - blurb、所有名字和 `about` 玩家都看得到，所以里面只放线索，不写谜底。
        - `setting`：title 是校名，blurb 用两句话抛出钩子。
        - `places`：9 到 12 处，每处都写 `about`。恰好一处是 `classroom`，另有恰好一处是 `home`。另有三四处在校外（`town`）；家不算在内，也不用写 `town` 和 `hours`。有别班或别的年级的学生，就给他们一间教室，但不标 `classroom`。写上 `kinds` 和 `paths`；`hours` 在 0 到 24 之间，开门早于关门。校内要有一处 `sells` meal 和 snack，其他品类交给合适的店铺。
        - `items`：6 到 8 样当地的吃食、礼物和衣物，用本地货币标 `price`。先把 `meal` 定为当时一顿食堂饭的实价，再按它定价：零食约三分之一顿，小礼物一两顿，衣物五到二十顿。小数位数不能多于 `decimals`。
        - `without`：这个时代和地方不会有的现成物品。

  - id: people
    label: {en: The people, zh: 人物}
    writes: [cast, clubs]
    may_write: [abilities, jobs]
    may_lack: [subjects, skills]
    unasked: [attributes, strengths, involves, needs]
    hints:
      Person.name: {en: "With no @ or colon. No two people share a name or an alias.", zh: 不能含 @ 或冒号。名字和昵称都不能与别人的相同。}
      Job.pay:
        en: What a shift pays. Left out, it is two meals for each hour. Give more where such work really paid more.
        zh: 一班的工钱。不写就是每小时两顿饭的钱；当地实际工钱更高的话，照实写。
      Person.haunts:
        en: For a part of the day, the places where they may be, each with a weight. Give `lessons` only to a pupil of another class or year, who is then there during lessons, and not in the player's classroom or class chat.
        zh: 一天中某个时段可能在的地点，各带一个权重。只有别班或别的年级的学生才写 `lessons`：上课时他们在那里，不在玩家的教室，也不在班级群里。
    tokens: 2800
    advice:
      en: |-
        - `cast`: everyone in your notes, which is five or six pupils and two to four adults, but not the player. Each has a `role`, an `avatar`, the short form of their name in `aliases`, and a `voice` that says how they talk and what they want. Pupils also have `likes`, a `hello`, a `signature` and a post or two. Only the narrator reads `voice` and `persona`, so put what someone hides in their `persona`. The player sees the rest. Whoever lives with the player is a `housemate`.
        - Only an `adult` has `teaches` or `workplace`. A teacher needs no `workplace` or `hours`: they come to their own lessons and keep the school's day. With those, they still teach, and are otherwise found there.
        - `clubs`: two or three, whose `members` are pupils.
        - `jobs`: two that suit a teenager.
        - `abilities`: only the subjects and skills that this school has and the stock lacks. Put stock ones that it would not teach in `without`.
      zh: |-
        - `cast`：构思里的每一个人，即五六名学生和两到四位成年人，不包括玩家。每人都有 `role`、`avatar`，`aliases` 里写昵称，`voice` 写说话的样子和想要什么。学生还要有 `likes`、`hello`、`signature` 和一两条 `posts`。`voice` 和 `persona` 只有叙述者看得到，谁有隐情就写进 `persona`；其余的玩家都看得到。与玩家同住的人标 `housemate`。
        - 只有 `adult` 才能有 `teaches` 或 `workplace`。老师不必写 `workplace` 和 `hours`：他们会来上自己的课，按学校的作息活动。写了也照样上课，其余时间在那里。
        - `clubs`：两三个，`members` 只能是学生。
        - `jobs`：两份适合中学生的零工。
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
      Climate.weather:
        en: "For each season, a weight for each kind of weather. A season that is left out has sunny 5, cloudy 3, rainy 2, windy 1."
        zh: 每个季节里各种天气的权重。没写的季节是 sunny 5, cloudy 3, rainy 2, windy 1。
      Climate.temperatures:
        en: "Each month's usual °C, from January. Left out, the north has 6, 7, 11, 15, 19, 22, 25, 25, 21, 16, 11, 7."
        zh: 从一月起每月的常温（°C）。不写的话，北半球是 6, 7, 11, 15, 19, 22, 25, 25, 21, 16, 11, 7。
    tokens: 2600
    advice:
      en: |-
        - `start`: an `opening` of three or four short paragraphs, in which someone of the cast speaks and the hook appears. It ends where the player must act. Give `premise`, `tone`, `role`, a `goal` that follows from the hook, a local `default_name` that nobody in the cast has, their `money`, and a `time` just before the first bell, early in a term. Any date will do: the engine moves a day off to the next school morning, so name no weekday or date in the opening. Give the class chat two `messages`. If something else stands for the phone, say what in the `premise`.
        - `events`: five or six that move the hook along. Two are festivals, on different dates, and one of those falls within two weeks after `start.time`. One is a ghost story or rumour, with a `place`, `hours` and an `encounter`. The rest are random: they come in no order, and may come again after 45 days, so each must make sense on any day, and twice. Dates are MM-DD, and `hours` do not cross midnight. The player reads each `description`, and an `encounter` once they look into it.
        - `calendar` and `climate`: this country's terms and weather, if the stock's do not suit. `bells` are whole hours, and rise from `lessons` to `night`, with `day_off` before `evening`.
        - `lore`: two or three entries that tell the narrator the truth behind the hook. The player never sees them.
      zh: |-
        - `start`：`opening` 写三四个短段落，要有人物开口说话，钩子要出现，停在玩家必须行动的地方。写上 `premise`、`tone`、`role`、由钩子引出的 `goal`、一个不与人物重名的当地名字 `default_name`，开局的 `money`，`time` 定在学期初某天第一节课之前。哪一天都行：碰上休息日，引擎会顺延到下一个上学日的早晨，所以开场不要写明星期几和日期。班级群里写两条 `messages`。如果用别的东西代替手机，在 `premise` 里说明。
        - `events`：五六件能推动钩子的事。两件是 festival，日期不同，其中一件在 `start.time` 之后的两周内；一件是怪谈或传闻（ghost），带 `place`、`hours` 和 `encounter`；其余是 random：没有先后，45 天后还可能再来，所以放在哪天、再来一次都要说得通。日期写成 MM-DD，`hours` 不能跨过午夜。`description` 玩家看得到，`encounter` 要等玩家去查才看得到。
        - `calendar` 和 `climate`：现成的不合适时，写这个国家的学期和天气。`bells` 是整点，从 `lessons` 到 `night` 依次递增，`day_off` 早于 `evening`。
        - `lore`：两三条，把钩子背后的真相告诉叙述者。玩家看不到。

chinese:
  Money.symbol: 写在数目旁的符号，如 ¥。
  Money.meal: 一顿普通食堂饭的价钱。没写的物价和工钱都由它推算。
  Money.decimals: 小数位数：¥3.50 是 2。
  Money.symbol_after: 符号是否写在数目后面。
  Money.aliases: 这种钱的其他叫法。
  Place.about: 一句话，写在那里会注意到什么。
  Place.home: 玩家睡觉的地方，恰好一处。
  Place.classroom: 玩家的班级上课的地方，恰好一处。
  Place.town: 是否在校外。
  Place.hours: 开门和关门的钟点，如 [9, 21]。
  Place.kinds: 适合做什么，会吸引相应心情的人。有 `work` 的地方可以自习。
  Place.sells: 出售的品类（如 meal、snack）或单件物品。
  Place.paths: 步行到相邻地点的分钟数。路是双向的；没有路的地点会连到学校。
  Item.price: 价钱，用本设定的货币。
  Item.sold_at: 只在这些地点和点名卖它的地点出售。留空则卖这个品类的地方都有。
  Item.portion: 没写 `effects` 时，效果是所属品类的几倍。1 是普通的一份。
  Item.style: 穿戴起来多好看，通常 1 到 3。
  Person.role: 几个字，写此人是玩家的什么人。
  Person.voice: 一两句，写怎么说话、想要什么。叙述者每回合都读到。
  Person.persona: 更详细的介绍，此人在场时叙述者才读到。{{user}} 是玩家的名字。
  Person.looks: 外表上引人注意之处，此人在场时叙述者才读到。
  Person.adult: 老师和其他成年人。其余的都是未成年人。
  Person.outsider: 不是本校学生的未成年人，如幼童。
  Person.housemate: 住在玩家家里的人。其他人的 `haunts` 里写这个地点，指的是他们自己的家。
  Person.animal: 在故事里有戏份的宠物或别的动物。它待在 `workplace`，没写则待在家里。
  Person.teaches: 这位成年人给玩家的班级上哪门课。
  Person.workplace: 不是学生的人，在该地开门期间待在那里。
  Person.hours: 在那里的起止钟点；开门期间都在就不写。
  Person.avatar: 一个表情符号。
  Person.likes: 最喜欢收到的礼物。
  Person.signature: 手机上的个性签名。
  Person.hello: 发给新朋友的第一条消息。
  Person.posts: 一年里陆续发的动态。
  ClubSheet.room: 放学后活动的地点。
  ClubSheet.avatar: 一个表情符号。
  ClubSheet.days: 星期几活动，星期一是 0。
  ClubSheet.hours: 活动的起止钟点；放学后活动就不写。
  ClubSheet.skill: 活动锻炼的技能。
  ClubSheet.members: 参加的学生，第一个是社长。
  ClubSheet.activity: 开局时的活跃度。
  Abilities.subjects: 课上教的科目。
  Abilities.skills: 社团和零工锻炼的技能。
  Ability: 玩家的一项数值，0 到 100。
  Subject.short: 全名太长时，课表上用的简称。
  Subject.room: 上课的地点；在本班教室就不写。
  Subject.examined: 考试是否考这一科。
  Job.starts: 可以开工的起止钟点，上课时间除外。
  Job.hours: 一班几小时。
  Job.times: 一班通常的起止时间，如 16:30-18:00，写了就代替 `hours` 决定时长。一般不写。
  Job.days: 星期几有班，星期一是 0；每天都有就不写。
  Job.begins: 第一天上班的日期，如 2024-04-08；随时可以开始就不写。
  Job.skill: 锻炼的技能。
  Job.light: 坐着干的活，疲劳减半。
  Job.school_days: 是否只在上学日有班。
  Start.premise: 一两句，写这是什么学校、在哪里。
  Start.tone: 一句话，写叙述者该用什么笔调。
  Start.goal: 玩家的第一个目标。
  Start.default_name: 玩家不起名时用的名字。
  Start.place: 玩家在哪里；在教室就不写。
  Start.weather: 不写则随机。
  Event.description: 发生了什么；怪谈则写人们怎么传。
  Event.type: festival 在 `date` 那天把全校引到它的地点。ghost 会一直流传，直到玩家遇上。
  Event.date: 每年开始的月和日，如 04-12。
  Event.days: 持续几天。
  Event.hours: 进行的起止钟点，或能遇上怪谈的钟点。
  Event.encounter: 玩家按地点和钟点去查怪谈时的发现，用“你”来写。
  SchoolYear.terms: 学期之外不上学。
  SchoolYear.holidays: 不上学的日子，可以在学期中。
  SchoolYear.exams: 不写则每学期末考试。
  SchoolYear.days: 星期几上课，星期一是 0。
  Climate.southern: 是否在南半球，那里一月是夏天。
  Lore.keys: 出现这些词时，叙述者会读到这一条。
  Lore.content: 叙述者读到的内容。
  ClassChat: 玩家一开始就在的群聊。
  ClassChat.avatar: 一个表情符号。
  ClassChat.members: 不写则是玩家班上的所有学生。
  ClassChat.messages: 前一天晚上群里的消息。
  Stretch: 一个学期、假期或考期。每年都有，首尾两天都算。
  Stretch.first: 第一天的月和日，如 09-02。
  Stretch.last: 最后一天的月和日。
  Bells: 一天中各时段开始的钟点。
  Bells.lessons: 第一节课。每节一小时。
  Bells.lunch: 午休，一小时。
  Bells.day_off: 不上学的日子人们起床的钟点。
