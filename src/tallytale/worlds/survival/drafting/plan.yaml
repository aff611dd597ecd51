label: {en: A place to survive in, zh: 一处求生之地}
about:
  en: The player is cut off, and must find water, food and warmth. They explore, gather, craft and build, and something uncanny gives them quests and a shop.
  zh: 玩家与世隔绝，必须找到水、食物和取暖的办法，一边探索、采集、制作、建造；还有一样古怪的东西会发布任务、开设商店。
example:
  en: My mail plane came down in a desert canyon in 1931, and someone has been here before me.
  zh: 科考队撤走以后，我被留在了高原的盐湖边，夜里湖心有灯。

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
        - `notes`: where and when it is, how the player came to be there, the mystery and its true answer, and what would count as winning.
        - `setting`: the title names the place, and the blurb gives the hook in two sentences.
        - `items`: 8 to 12 that belong here: materials, three or four foods, a tool, and something that the story turns on. Include anything that a later recipe will make. To make a stock item suit the period, give its id a new `name`.
        - `places`: 7 to 9, each with an `about`, three to five `yields`, and `paths` of one to three hours, so that all are joined. Begin with where the player starts. That place or a neighbour has `water`, and food can be gathered within an hour of it. Wood, stone and fibre, under whatever names, are near too, since a fire and a shelter take them. Far places have more `danger` and better finds.
        - `climate`: change the stock's rows by id. Put seasons that never come here in `without`. A sky can go too, along with every sky that follows it (sunny, cloudy, overcast; then drizzle, downpour, storm; or fog; or snow, blizzard).
      zh: |-
        - `notes`：时间和地点、玩家怎么会在这里、谜团及其真相，还有怎样才算赢。
        - `setting`：title 是地名，blurb 用两句话抛出钩子。
        - `items`：8 到 12 样这里特有的东西：材料、三四种食物、一件工具，还有一样关系到故事的物件。后面的配方要做出的东西也写在这里。现成物品不合时代的，用它的 id 换一个 `name`。
        - `places`：7 到 9 处，每处都有 `about`、三到五种 `yields`，以及一到三小时的 `paths`，所有地点都要连通。第一处是玩家的起点，它或相邻的地点要有 `water`，一小时路程内要能采到食物。生火和搭棚要用 wood、stone 和 fibre（可以改名），所以附近也要有。越远的地方 `danger` 越高，收获也越好。
        - `climate`：按 id 修改现成的行。这里不会有的季节放进 `without`。天气也可以去掉，但排在它后面的要一并去掉（sunny、cloudy、overcast；之后是 drizzle、downpour、storm，或 fog，或 snow、blizzard）。

  - id: living
    label: {en: The opening and the camp, zh: 开场与营地}
    writes: [start, works]
    may_write: [recipes, farm]
    unasked: [backgrounds, children, shortens]
    tokens: 2000
    advice:
      en: |-
        - `start`: an `opening` of three or four short paragraphs that shows where the player is, what they need before dark, the hook, and the `counter`: an object of this world that has begun to set tasks. Give `premise`, `tone`, a `bag` with a day's food and water, and `gear`. Write a `companion` (an adult, with two `scenes`) and a `pet` who belong here. The opening mentions neither, since the player may start alone.
        - `works`: three or four of this place's own, one of them a large one that the story leads to. Their `needs` are things that places yield or recipes make. If the stock's campfire (wood, stone), shelter or bed (wood, fibre) takes what is not found here, give its id new `needs`.
        - `recipes`: three to five. Each has the id of the item that it makes.
        - `farm`: a crop or an animal, if any could live here. A crop has the id of the item that it gives.
      zh: |-
        - `start`：`opening` 写三四个短段落，交代玩家身在何处、天黑前需要什么、钩子，还有 `counter`：这个世界里一样忽然开始发布任务的物件。写上 `premise`、`tone`、够一天吃喝的 `bag`，以及 `gear`。再写属于这里的 `companion`（成年人，带两段 `scenes`）和 `pet`。玩家可能独自开局，所以 opening 里不要提到他们。
        - `works`：三四项这里特有的工程，其中一项是故事最终指向的大工程。`needs` 只能是地点出产或配方做得出的东西。现成的 campfire（wood、stone）、shelter 和 bed（wood、fibre）如果用到这里没有的材料，就用它的 id 换一份 `needs`。
        - `recipes`：三到五个，id 就是做出的那件物品的 id。
        - `farm`：这里养得活的话，写一种作物或动物。作物的 id 就是收获的那件物品的 id。

  - id: story
    label: {en: Quests and discoveries, zh: 任务与发现}
    writes: [quests, encounters]
    may_lack: [quests]
    tokens: 2200
    advice:
      en: |-
        - `quests`: three `main` ones that lead from the first night to what counts as winning, and two or three `side` ones. A goal's `thing` suits its deed: a place to visit or explore, a work to build, an item that some place yields to gather, or one with a recipe to craft.
        - `encounters`: 8 to 10, of two to four sentences each, told to the player as "you". One is at the starting place. Four or five form a chain by `once_met` that leads across the map and answers the mystery. The others are finds and dangers.
        - `without`: stock quests that make no sense here.
      zh: |-
        - `quests`：三个 `main`，从第一夜一直通向最后的胜利；再加两三个 `side`。目标的 `thing` 要与动作相配：visit 和 explore 对应地点，build 对应工程，gather 对应某处出产的物品，craft 对应有配方的物品。
        - `encounters`：8 到 10 段，每段两到四句，用“你”来写。有一段在起点。其中四五段用 `once_met` 串成一条线，带玩家走遍地图，揭开谜底；其余是收获和险情。
        - `without`：在这里说不通的现成任务。
