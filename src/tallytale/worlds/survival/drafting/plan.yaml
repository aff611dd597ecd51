label: {en: A place to survive in, zh: 一处求生之地}
about:
  en: The player is cut off, and must find water, food and warmth. They explore, gather, craft and build, and something uncanny gives them quests and a shop.
  zh: 玩家与世隔绝，必须找到水、食物和取暖的办法，一边探索、采集、制作、建造；还有一样古怪的东西会发布任务、开设商店。
example:
  en: My mail plane came down in a desert canyon in 1931, and someone has been here before me.
  zh: 科考队撤走以后，我被留在了高原的盐湖边，夜里湖心有灯。

unrepeated: [weight, food, bonus, warmth, comfort, site, degrees, temperature, swing, first_light, light_hours, follows, often, soaks, hours, minutes, makes, difficulty, cycle, skills, cues]

parts:
  - id: land
    label: {en: The land and what it yields, zh: 地形与物产}
    writes: [setting, items, places]
    may_write: [climate]
    may_lack: [seasons, skies]
    unasked: [at, roles]
    tokens: 2600
    advice:
      en: |-
        - `notes`: where and when it is, how the player came to be there, the mystery and its true answer, and one great work to aim at. The rules have no win and no rescue: play goes on until the player dies or stops. So the story ends in an answer and a thing built, and promises no way out. Nor can the rules bring a disaster on a set day, so start no countdown.
        - `setting`: the title names the place, and the blurb gives the hook in two sentences. The player reads it, and every name and `about`, so those hold clues and never the answer. A name has at most 40 characters.
        - `items`: 8 to 12 that belong here, each with a one-line `about`: materials, three or four foods and a tool. Include anything that a later recipe will make. The shop may sell any material, tool, medicine or curio, so a one-of-a-kind clue is no item, and belongs in an encounter's text.
        - Stock items stay. A food that no place yields, such as fish in a desert, does no harm: it is not gathered or sold, and its recipes are not offered. What the shop may sell should suit the place and period, so give an unsuitable id a new `name`, and a new `bonus` if need be: `rod` can be a snare.
        - `places`: 7 to 9, each with an `about`, three to five `yields`, and `paths` of one to three hours, so that all are joined. Begin with where the player starts. That place or a neighbour has `water`, and food can be gathered within an hour of it. Wood, stone and fibre, under whatever names, are near too, since a fire and a shelter take them. Far places have more `danger` and better finds.
        - `climate`: your rows merge with the stock's by id, and do not replace the list. If you give `seasons`, list each that stays, in order (its id is enough), and put those that never come here in `without`. Make the numbers agree with your prose: days that burn and nights that freeze are `temperature: 12, swing: 18`. A sky can go too, along with every sky that follows it (sunny, cloudy, overcast; then drizzle, downpour, storm; or fog; or snow, blizzard).
      zh: |-
        - `notes`：时间和地点、玩家怎么会在这里、谜团及其真相，还有一项值得追求的大工程。规则里没有胜利，也没有获救：游戏一直进行到玩家死去或不再玩为止。所以故事的终点是解开谜底、建成工程，不要许诺能离开。规则也不会让灾难如期降临，所以不要设倒计时。
        - `setting`：title 是地名，blurb 用两句话抛出钩子。blurb、所有名字和 `about` 玩家都看得到，所以只放线索，不写谜底。名字不超过 40 个字。
        - `items`：8 到 12 样这里特有的东西，各带一句 `about`：材料、三四种食物和一件工具。后面的配方要做出的东西也写在这里。商店可能出售任何材料、工具、药品和奇物（curio），所以独一无二的线索不要写成物品，留给遭遇的文字。
        - 现成物品都会保留。没有地点出产的食物（如沙漠里的鱼）不碍事：采不到、买不到，相关配方也不会出现。商店可能出售的东西要合乎时地，不合适的就用它的 id 换一个 `name`，必要时再换 `bonus`，比如把 `rod` 改成套索。
        - `places`：7 到 9 处，每处都有 `about`、三到五种 `yields`，以及一到三小时的 `paths`，所有地点都要连通。第一处是玩家的起点，它或相邻的地点要有 `water`，一小时路程内要能采到食物。生火和搭棚要用 wood、stone 和 fibre（可以改名），所以附近也要有。越远的地方 `danger` 越高，收获也越好。
        - `climate`：你写的行按 id 与现成的合并，不会替换整张表。写 `seasons` 的话，要按顺序列出每个保留的季节（只写 id 也行），这里不会有的放进 `without`。数值要与文字相符：白天灼人、夜里结冰，就写 `temperature: 12, swing: 18`。天气也可以去掉，但排在它后面的要一并去掉（sunny、cloudy、overcast；之后是 drizzle、downpour、storm，或 fog，或 snow、blizzard）。

  - id: living
    label: {en: The opening and the camp, zh: 开场与营地}
    writes: [start, works]
    may_write: [recipes, farm]
    may_lack: [recipes]
    unasked: [backgrounds, children, shortens]
    hints:
      Start.counter:
        en: What gives the player quests and a shop, in at most 40 characters, with no article.
        zh: 给玩家发布任务、开设商店的东西，几个字即可，不超过 40 个字。
    tokens: 2000
    advice:
      en: |-
        - `start`: an `opening` of three or four short paragraphs that shows where the player is, what they need before dark, the hook, and the `counter`: an object of this world that has begun to set tasks. Give `premise`, `tone`, a `bag` with a day's food and water, and `gear`. Write a `companion` (an adult, with two `scenes`) and a `pet` who belong here. The opening mentions neither, since the player may start alone.
        - `works`: three or four of this place's own, one of them a large one that the story leads to. It ends nothing, so give it `comfort`, `warmth` or `gives` that make it worth having. Their `needs` are things that places yield or recipes make. If the stock's campfire (wood, stone), shelter or bed (wood, fibre) takes what is not found here, give its id new `needs`.
        - `recipes`: three to five. Each has the id of the item that it makes. With a stock id, your `needs` replace all of the old ones. Put stock recipes that make no sense here in `without`.
        - `farm`: a crop or an animal, if any could live here. A crop has the id of the item that it gives.
      zh: |-
        - `start`：`opening` 写三四个短段落，交代玩家身在何处、天黑前需要什么、钩子，还有 `counter`：这个世界里一样忽然开始发布任务的物件。写上 `premise`、`tone`、够一天吃喝的 `bag`，以及 `gear`。再写属于这里的 `companion`（成年人，带两段 `scenes`）和 `pet`。玩家可能独自开局，所以 opening 里不要提到他们。
        - `works`：三四项这里特有的工程，其中一项是故事最终指向的大工程。建成它不会结束游戏，所以要用 `comfort`、`warmth` 或 `gives` 让它值得一建。`needs` 只能是地点出产或配方做得出的东西。现成的 campfire（wood、stone）、shelter 和 bed（wood、fibre）如果用到这里没有的材料，就用它的 id 换一份 `needs`。
        - `recipes`：三到五个，id 就是做出的那件物品的 id。用现成的 id 时，你的 `needs` 会整个替换原来的。在这里说不通的现成配方放进 `without`。
        - `farm`：这里养得活的话，写一种作物或动物。作物的 id 就是收获的那件物品的 id。

  - id: story
    label: {en: Quests and discoveries, zh: 任务与发现}
    writes: [quests, encounters]
    may_lack: [quests]
    hints:
      GoalSheet.do:
        en: "`visit` is arriving at a place, and `explore` searching it. `research` is a spell of study, and `talk` a talk with a companion, so its quest comes only to a player who has one. Those two, `treat` and `wash` take no `thing`."
        zh: "`visit` 是到达某地，`explore` 是在那里搜索。`research` 是钻研一次，`talk` 是与同伴谈一次话，所以没有同伴就接不到这个任务。这两种以及 `treat`、`wash` 都不带 `thing`。"
      Encounter.points:
        en: What the player earns to spend in the shop. 5 suits a small find, and 30 the answer.
        zh: 玩家得到的生存点数，可以在商店里花。小发现给 5，谜底给 30。
    tokens: 2200
    advice:
      en: |-
        - `quests`: three `main` ones, one of them to build the great work, and two or three `side` ones. They have no order: one of each kind is drawn at random from yours and the stock's, has a deadline, pays a reward, may come again and may be reworded in play. So each must make sense on any day, and give away nothing. None ends the game. A goal's `thing` suits its deed: a place to visit or explore, a work to build, an item that some place yields to gather, or one with a recipe to craft.
        - `encounters`: 8 to 10, of two to four sentences each, told to the player as "you". Each happens once, when the player explores its place, and can only tell its text, give items and points, and wound. One is at the starting place. Only `once_met` and `from_day` put the story in order, so four or five form a chain by `once_met` that answers the mystery, each pointing to the place of the next. The others are finds and dangers.
        - `without`: stock quests that make no sense here. The fewer stay, the more often yours are drawn.
      zh: |-
        - `quests`：三个 `main`，其中一个是建成那项大工程；再加两三个 `side`。任务没有先后：每类每次从你写的和现成的里面随机抽一个，有期限、有奖励，可能重复出现，措辞也可能在游戏中被改写。所以每个任务放在哪一天都要说得通，也不能泄露谜底。任何任务都不会结束游戏。目标的 `thing` 要与动作相配：visit 和 explore 对应地点，build 对应工程，gather 对应某处出产的物品，craft 对应有配方的物品。
        - `encounters`：8 到 10 段，每段两到四句，用“你”来写。每段只在玩家探索该地时发生一次，能做的只有讲出文字、给物品和点数、造成伤口。有一段在起点。故事的先后只能靠 `once_met` 和 `from_day` 来定，所以其中四五段要用 `once_met` 串成一条线，每段指向下一段的地点，最后揭开谜底；其余是收获和险情。
        - `without`：在这里说不通的现成任务。留下的越少，你写的就越常被抽到。
