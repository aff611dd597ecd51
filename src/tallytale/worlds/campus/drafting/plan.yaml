label: {en: A school, zh: 一所学校}
about:
  en: The player is a pupil who lives a school year day by day, with lessons, exams, friends, clubs, a phone, pocket money and part-time jobs.
  zh: 玩家是一名学生，一天天过完一个学年：上课、考试、交朋友、参加社团、用手机、花零用钱、打零工。
example:
  en: A boarding school in the Andes, where the observatory has been locked since last winter.
  zh: 九十年代江南小镇的一所中学，老钟楼每到半夜会多敲一下。

parts:
  - id: grounds
    label: {en: The school and its town, zh: 学校与周边}
    writes: [setting, currency, places, items]
    may_lack: [items]
    unasked: [at, worth]
    tokens: 2400
    advice:
      en: |-
        - `notes`: where and when it is, what is at stake this year, the mystery and its true answer, and six to eight people with what each wants.
        - `setting`: the title is the school's name, and the blurb gives the hook in two sentences.
        - `places`: 9 to 12, each with an `about`. Exactly one has `classroom`, and exactly one other has `home`. Three or four are in `town`. Give `kinds` and `paths`, and `hours` that open before they close, within 0 to 24. One place at school `sells` meal and snack, and shops sell the other categories that suit them.
        - `items`: 6 to 8 local foods, presents and clothes, with a `price` in the currency. No price has more digits than its `decimals`.
        - `without`: stock items that this time and place would not have.
      zh: |-
        - `notes`：时间和地点、这一年的利害所在、谜团及其真相，还有六到八个人物和各自想要什么。
        - `setting`：title 是校名，blurb 用两句话抛出钩子。
        - `places`：9 到 12 处，每处都写 `about`。恰好一处是 `classroom`，另有恰好一处是 `home`。三四处在校外（`town`）。写上 `kinds` 和 `paths`；`hours` 在 0 到 24 之间，开门早于关门。校内要有一处 `sells` meal 和 snack，其他品类交给合适的店铺。
        - `items`：6 到 8 样当地的吃食、礼物和衣物，用本地货币标 `price`，小数位数不能多于 `decimals`。
        - `without`：这个时代和地方不会有的现成物品。

  - id: people
    label: {en: The people, zh: 人物}
    writes: [cast, clubs]
    may_write: [abilities, jobs]
    may_lack: [subjects, skills]
    unasked: [attributes, strengths, involves, needs]
    tokens: 2800
    advice:
      en: |-
        - `cast`: five or six pupils and two adults, but not the player. Each has a `role`, an `avatar`, the short form of their name in `aliases`, and a `voice` that says how they talk and what they want. Pupils also have `likes`, a `hello`, a `signature` and a post or two. Put what someone hides in their `persona`. Only an `adult` has `teaches` or `workplace`.
        - `clubs`: two or three, whose `members` are pupils.
        - `jobs`: two that suit a teenager.
        - `abilities`: only the subjects and skills that this school has and the stock lacks. Put stock ones that it would not teach in `without`.
      zh: |-
        - `cast`：五六名学生和两位成年人，不包括玩家。每人都有 `role`、`avatar`，`aliases` 里写昵称，`voice` 写说话的样子和想要什么。学生还要有 `likes`、`hello`、`signature` 和一两条 `posts`。谁有隐情，就写进 `persona`。只有 `adult` 才能有 `teaches` 或 `workplace`。
        - `clubs`：两三个，`members` 只能是学生。
        - `jobs`：两份适合中学生的零工。
        - `abilities`：只写这所学校有、现成内容里没有的科目和技能。不会开设的现成科目放进 `without`。

  - id: year
    label: {en: The opening and the year, zh: 开场与学年}
    writes: [start, events]
    may_write: [calendar, climate, lore]
    may_lack: [events]
    unasked: [when, weight, warmth, timetable, attribute, subject]
    tokens: 2600
    advice:
      en: |-
        - `start`: an `opening` of three or four short paragraphs, in which someone of the cast speaks and the hook appears. It ends where the player must act. Give `premise`, `tone`, `role`, a `goal` that follows from the hook, a local `default_name` that nobody in the cast has, and a `time` on a school morning within a term. Give the class chat two `messages`.
        - `events`: five or six that move the hook along. Two are festivals, on different dates, and one of those falls in the first two weeks. One is a ghost story or rumour, with a `place`, `hours` and an `encounter`. The rest are random. Dates are MM-DD, and `hours` do not cross midnight.
        - `calendar` and `climate`: this country's terms and weather, if the stock's do not suit. `bells` are whole hours, and rise from `lessons` to `night`.
        - `lore`: two or three entries that tell the narrator the truth behind the hook.
      zh: |-
        - `start`：`opening` 写三四个短段落，要有人物开口说话，钩子要出现，停在玩家必须行动的地方。写上 `premise`、`tone`、`role`、由钩子引出的 `goal`、一个不与人物重名的当地名字 `default_name`，`time` 定在学期内某个上学日的早晨。班级群里写两条 `messages`。
        - `events`：五六件能推动钩子的事。两件是 festival，日期不同，其中一件在开学头两周内；一件是怪谈或传闻（ghost），带 `place`、`hours` 和 `encounter`；其余是 random。日期写成 MM-DD，`hours` 不能跨过午夜。
        - `calendar` 和 `climate`：现成的不合适时，写这个国家的学期和天气。`bells` 是整点，从 `lessons` 到 `night` 依次递增。
        - `lore`：两三条，把钩子背后的真相告诉叙述者。
