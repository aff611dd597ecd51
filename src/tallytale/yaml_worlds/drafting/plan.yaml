label: {en: A game with its own rules, zh: 一个自带规则的游戏}
about:
  en: A short game with a few meters, a few actions, a clock and several endings. The player presses buttons, or says what they do.
  zh: 一个短小的游戏：几项数值、几种行动、一只时钟和几个结局。玩家可以按按钮，也可以直接说自己要做什么。
example:
  en: A lighthouse in 1890; I have to keep the lamp lit for seven nights.
  zh: 1890 年的一座灯塔，我得让灯连亮七夜。

parts:
  - id: idea
    label: {en: The idea, zh: 构思}
    writes: [title, blurb]
    may_write: [icon, accent]
    tokens: 600
    advice:
      en: |-
        - `notes`: who the player is, the goal and its deadline, three to five things that run short, the actions that trade one for another, two or three turns of the story and when they come, two named people, the secret, and three or four endings. A game lasts 20 to 50 moves, and no one action wins it.
        - `blurb` gives the hook in a sentence or two. `accent` is a dark colour such as "#2f62b5".
      zh: |-
        - `notes`：玩家是谁、目标和期限、三到五样会不够用的东西、用一样换另一样的各种行动、两三处转折及其时机、两个有名字的人物、一个秘密，还有三四个结局。一局 20 到 50 步，不能只靠一种行动取胜。
        - `blurb` 用一两句话抛出钩子。`accent` 是一种较深的颜色，如 "#2f62b5"。

  - id: rules
    label: {en: The rules, zh: 规则}
    writes: [variables, commands, endings]
    may_write: [clock, hourly, daily, triggers]
    unasked: [button_only, narrated, default]
    tokens: 2600
    advice:
      en: |-
        Write 5 to 8 `variables`, 5 to 7 `commands`, the pressure of time in `hourly` or `daily`, 3 to 5 `triggers` for the story's turns, and 3 or 4 `endings`. Give each variable and command a `label`, each command a `help`, `minutes` and `"by": "both"`, and each trigger and ending a vivid `say`. For the form only:
        {"clock": "18:00",
         "variables": {"coins": {"type": "resource", "start": 12, "label": "Coins"}, "fire": {"start": 4, "min": 0, "max": 10, "label": "Fire"}, "warned": {"start": false, "see": "narrator", "label": "Warned"}},
         "commands": {"serve": {"label": "Serve a bowl", "help": "The player serves a customer.", "by": "both", "needs": [{"if": "fire >= 2", "else": "The stove is too cold."}], "do": ["coins += 4", {"if": "roll(6) == 6", "do": ["coins += 2"], "say": "A tip."}], "minutes": 30}},
         "hourly": [{"if": "hour >= 20 or hour < 6", "do": ["fire -= 2"]}],
         "triggers": {"inspector": {"if": "day == 1 and hour >= 22", "do": ["warned = true"], "say": "A woman with a clipboard joins the queue."}},
         "endings": {"paid": {"if": "coins >= 60", "title": "Rent paid", "say": "You have {{ coins - 60 }} to spare."}}}
        - A statement is `NAME = X`, `NAME += X` or `NAME -= X`. Expressions have `+ - * / // % **`, `== != < <= > >=`, `and`, `or`, `not`, `in`, `A if C else B`, brackets, `min()`, `max()`, `true`, `false`, and text in quotes. Divide whole numbers with `//`. `roll(6)` works only in `do`, `minutes` and a rule's `if`, and not in a need, trigger or ending.
        - A command checks its `needs`, runs its `do` and shows its `say`. Only then do its `minutes` pass. Each full hour runs `hourly`, and midnight then runs `daily`. Triggers, and then endings, are checked straight after the `do`, at each full hour on the way, and at the end, so an ending can cut an action short.
        - A trigger happens once. No expression can ask whether it has, so if lore or a rule must wait for one, let it set a flag that the narrator may `see`, as `warned` is above. Do that for the secret.
        - With a `clock`, you can read `day` (from 1), `hour` and `minute`. Do not declare or set them. `hourly`, `daily` and `minutes` need a clock. Let actions take hours if the game lasts days, and have one that rests or waits.
        - A number with `min` and `max` stops there. A `resource` refuses a command that would overdraw it, so a timed rule or a trigger takes from one only under an `if` that shows there is enough.
        - Give `"write": "narrator"`, with a `help`, to one or two soft values such as trust. No command is named change, set, add, remove or minutes.
        - The first ending that holds ends the game, so put the rarer before the commoner, and have one that comes at the deadline. The checker must reach every ending, and plays only fairly well: keep each to one or two comparisons with plain figures, and leave slack, so that a win survives several wasted moves. If it reports one as not reached, make that one easier. You cannot add scenarios.
      zh: |-
        写 5 到 8 个 `variables`、5 到 7 个 `commands`，用 `hourly` 或 `daily` 写出时间的压力，用 3 到 5 个 `triggers` 写故事的转折，再写三四个 `endings`。每个变量和命令都有 `label`，每个命令都有 `help`、`minutes` 和 `"by": "both"`，每个触发器和结局都有生动的 `say`。下面只示范写法：
        {"clock": "18:00",
         "variables": {"coins": {"type": "resource", "start": 12, "label": "铜钱"}, "fire": {"start": 4, "min": 0, "max": 10, "label": "炉火"}, "warned": {"start": false, "see": "narrator", "label": "已被盯上"}},
         "commands": {"serve": {"label": "卖一碗面", "help": "玩家招待一位客人。", "by": "both", "needs": [{"if": "fire >= 2", "else": "炉子太凉了。"}], "do": ["coins += 4", {"if": "roll(6) == 6", "do": ["coins += 2"], "say": "客人多给了赏钱。"}], "minutes": 30}},
         "hourly": [{"if": "hour >= 20 or hour < 6", "do": ["fire -= 2"]}],
         "triggers": {"inspector": {"if": "day == 1 and hour >= 22", "do": ["warned = true"], "say": "一个夹着簿子的女人排进了队伍。"}},
         "endings": {"paid": {"if": "coins >= 60", "title": "交上房租", "say": "你还剩下 {{ coins - 60 }} 文。"}}}
        - 语句只有 `NAME = X`、`NAME += X` 和 `NAME -= X`。表达式里可用 `+ - * / // % **`、`== != < <= > >=`、`and`、`or`、`not`、`in`、`A if C else B`、括号、`min()`、`max()`、`true`、`false`，整数相除用 `//`，文字要加引号，符号一律用半角。`roll(6)` 只能用在 `do`、`minutes` 和规则的 `if` 里，不能用在 needs、触发器或结局的条件里。
        - 命令先检查 `needs`，再执行 `do`、显示 `say`，然后才过去 `minutes`。每到整点执行 `hourly`，午夜再接着执行 `daily`。`do` 之后、途中每个整点以及行动结束时，都会先查触发器、再查结局，所以结局可能打断一个行动。
        - 触发器只发生一次。表达式无法查询它是否发生过，所以设定条目或规则要等它的话，就让它设一个叙述者看得到（`see`）的标志，像上面的 `warned`。那个秘密就要这样写。
        - 有了 `clock` 就能读取 `day`（从 1 起）、`hour` 和 `minute`，不要声明或修改它们。`hourly`、`daily` 和 `minutes` 都需要时钟。游戏要持续几天的话，每个行动就该花上几小时，还要有一个休息或等待的行动。
        - 带 `min` 和 `max` 的数值到了界限就停住。`resource` 不够扣时整个命令会被拒绝，所以定时规则和触发器要先用 `if` 确认够用，才能扣它。
        - 给一两个信任之类的软数值加上 `"write": "narrator"` 和 `help`。命令不能叫 change、set、add、remove 或 minutes。
        - 第一个成立的结局会结束游戏，所以难得的排在前面，并且要有一个到期限就发生的结局。检查器必须玩到每个结局，而它的水平一般：每个结局只用一两个与具体数字的比较，并留出余地，让玩家走错几步也能赢。如果它报告某个结局没有到达，就把那个结局放宽。你不能添加剧本。

  - id: telling
    label: {en: The opening and the screen, zh: 开场与界面}
    writes: [narrator, opening]
    may_write: [lore, panels]
    unasked: [order, sticky, cooldown, tab]
    tokens: 1400
    advice:
      en: |-
        - `narrator`: a paragraph or two that tell the narrator the place, the period, the tone, and how each named person talks and what they want.
        - `opening`: three short paragraphs, told to the player as "you". They give the goal, the deadline and the danger just as the rules have them, and end where the player must act.
        - `lore`: three to five entries on people, places and the secret. Only the narrator reads it. To keep the secret back, give it an `if` on the flag that its trigger sets, such as "warned". The trigger's own name is no variable.
        - `panels`: one or two. They stand beside the story. `rows` are names of variables, each shown as its label and value, and `buttons` are names of commands. `meters` adds a bar to each number that has a `max`, `facts` adds none, and `items` lists what a list or bag holds. The clock and the ending show by themselves, and so does any button that you leave out, but a variable in no panel is not shown.
        - The opening and the panels can use only variables that the player may `see`, and `narrator` and `lore` only those that the narrator may.
      zh: |-
        - `narrator`：用一两段话告诉叙述者地点、年代、笔调，以及每个有名字的人物怎样说话、想要什么。
        - `opening`：三个短段落，用“你”来写。目标、期限和危险都要与规则一致，停在玩家必须行动的地方。
        - `lore`：三到五条，写人物、地点和那个秘密。只有叙述者看得到。要把秘密留到后面，就在 `if` 里写触发器设的那个标志，如 "warned"；触发器的名字不是变量。
        - `panels`：一两个。面板显示在故事旁边。`rows` 是变量名，每行显示它的 label 和当前值；`buttons` 是命令名。`meters` 给带 `max` 的数值加一根进度条，`facts` 不加，`items` 逐项列出 list 或 bag 里的东西。时钟、结局和没放进面板的按钮会自动显示，没放进面板的变量则不显示。
        - opening 和 panels 只能用玩家看得到（`see`）的变量，`narrator` 和 `lore` 只能用叙述者看得到的。

chinese:
  .icon: 封面上的一个表情符号。
  .clock: 第 1 天从几点开始。不写则不计时间。
  .daily: 在午夜执行，排在那个小时的规则之后。
  Variable: 游戏记录的一样东西。
  Variable.options: 用于 choice：一个列表，或每个值及其名称。
  Variable.type: 默认随 `start` 的类型。数值到了上下限就停住；resource 不够扣时会拒绝。
  Variable.help: 它的含义，给叙述者看。
  Variable.write: 叙述者是否也能改它。
  Deed: 一条指令：一个按钮，或由叙述者报告的一件事。
  Deed.help: 叙述者该在什么时候报告它。
  Deed.shown: 条件成立时，按钮才出现、才能用。
  Ending: 第一个 `if` 成立的结局会结束游戏。
  Rule: "`if` 成立时执行 `do` 并显示 `say`，否则执行 `else`。"
  Trigger: "`if` 变为成立时发生。"
  Trigger.once: 为 false 时，`if` 每次重新成立都会发生。
  Argument: 指令的一个参数。
  Argument.options: 用于 choice：一个列表，或每个值及其名称。
  Argument.type: 有 options 时默认是 choice，否则是 integer；不写 `min` 则至少为 1。
  Need: "`if` 不成立就拒绝这条指令，`else` 说明原因。"
  Lore: 提到某个 `keys` 时告诉叙述者；没有 `keys` 则总是告诉。
  Screen: 一个面板。每行是一个变量名，或自己写的一行。
  Line: 面板里算出来的一行。
