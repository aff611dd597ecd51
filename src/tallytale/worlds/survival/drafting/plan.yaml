label: {en: A place to survive in, zh: 一处求生之地}
about:
  en: The player is cut off, and must find water, food and warmth. They explore, gather, craft and build, and something uncanny gives them quests and a shop.
  zh: 玩家与世隔绝，必须找到水、食物和取暖的办法，一边探索、采集、制作、建造；还有一样古怪的东西会发布任务、开设商店。
example:
  en: My mail plane came down in a desert canyon in 1931, and someone has been here before me.
  zh: 科考队撤走以后，我被留在了高原的盐湖边，夜里湖心有灯。

unrepeated: [weight, food, bonus, warmth, comfort, site, degrees, temperature, swing, first_light, light_hours, follows, often, soaks, hours, minutes, makes, difficulty, cycle, skills, cues]
longest:
  ItemSheet.name: 40
  Place.name: 40
  Season.name: 40
  Sky.name: 40
  Work.name: 40
  CropSheet.name: 40
  Animal.name: 40
  Start.counter: 40
  FirstCompanion.name: 40
  FirstPet.name: 40

parts:
  - id: land
    label: {en: The land and what it yields, zh: 地形与物产}
    writes: [setting, items, places]
    may_write: [climate]
    may_lack: [seasons, skies]
    unasked: [at, roles]
    stock_values:
      items: [food.fullness, food.keeps, bonus]
      seasons: [temperature, freezing, harsh]
      skies: [follows, often, wet, frozen]
    tokens: 2600
    advice:
      en: |-
        - `notes`: where and when it is, how the player came to be there, the mystery and its true answer, and one great work to aim at. The rules have no win and no rescue: play goes on until the player dies or stops. So the story ends in an answer and a thing built, and promises no way out. Nor can the rules bring a disaster on a set day, so start no countdown.
        - `setting`: the title names the place, and the blurb gives the hook in two sentences. The player reads it, and every name and `about`, so those hold clues and never the answer.
        - `items`: 8 to 12 that belong here, each with a one-line `about`: materials, three or four foods and a tool. Later parts can add none, so include what your recipes will make, what the great work will take, and a crop's seed. The shop may sell any material, tool, medicine or curio, so a one-of-a-kind clue is no item, and belongs in an encounter's text.
        - Stock items stay. A food that no place yields, such as fish in a desert, does no harm: it is not gathered or sold, and its recipes are not offered. What the shop may sell should suit the place and period, so give an unsuitable id a new `name`, and a new `bonus` if need be: `rod` can be a snare.
        - `places`: 7 to 9, each with an `about`, three to five `yields`, and `paths` of one to three hours, so that all are joined. Begin with where the player starts. That place or a neighbour has `water`, and food can be gathered within an hour of it. Wood, stone and fibre, under whatever names, are near too, since a fire and a shelter take them. Far places have more `danger` and better finds.
        - `climate`: your rows merge with the stock's by id, and do not replace the list. A season lasts 30 days. If you give `seasons`, list each that stays, in order (its id is enough), and put those that never come here in `without`. Make the numbers agree with your prose: days that burn and nights that freeze are `temperature: 12, swing: 18`. A sky can go too, but `follows` must join all that stay, and name no other.
      zh: |-
        - `notes`：时间和地点、玩家怎么会在这里、谜团及其真相，还有一项值得追求的大工程。规则里没有胜利，也没有获救：游戏一直进行到玩家死去或不再玩为止。所以故事的终点是解开谜底、建成工程，不要许诺能离开。规则也不会让灾难如期降临，所以不要设倒计时。
        - `setting`：title 是地名，blurb 用两句话抛出钩子。blurb、所有名字和 `about` 玩家都看得到，所以只放线索，不写谜底。
        - `items`：8 到 12 样这里特有的东西，各带一句 `about`：材料、三四种食物和一件工具。后面的部分不能再添物品，所以配方的成品、大工程的用料和作物的种子都要写在这里。商店可能出售任何材料、工具、药品和奇物（curio），所以独一无二的线索不要写成物品，留给遭遇的文字。
        - 现成物品都会保留。没有地点出产的食物（如沙漠里的鱼）不碍事：采不到、买不到，相关配方也不会出现。商店可能出售的东西要合乎时地，不合适的就用它的 id 换一个 `name`，必要时再换 `bonus`，比如把 `rod` 改成套索。
        - `places`：7 到 9 处，每处都有 `about`、三到五种 `yields`，以及一到三小时的 `paths`，所有地点都要连通。第一处是玩家的起点，它或相邻的地点要有 `water`，一小时路程内要能采到食物。生火和搭棚要用 wood、stone 和 fibre（可以改名），所以附近也要有。越远的地方 `danger` 越高，收获也越好。
        - `climate`：你写的行按 id 与现成的合并，不会替换整张表。每个季节 30 天。写 `seasons` 的话，要按顺序列出每个保留的季节（只写 id 也行），这里不会有的放进 `without`。数值要与文字相符：白天灼人、夜里结冰，就写 `temperature: 12, swing: 18`。天气也可以去掉，但留下的必须靠 `follows` 全部连通，且不能指向已去掉的。

  - id: living
    label: {en: The opening and the camp, zh: 开场与营地}
    writes: [start, works]
    may_write: [recipes, farm]
    may_lack: [recipes]
    unasked: [backgrounds, children, shortens]
    hints:
      Start.counter: {en: "What gives the player quests and a shop, in a few words with no article.", zh: 给玩家发布任务、开设商店的东西，几个字即可。}
      Start.premise:
        en: 'The player never reads it, and the narrator knows no more of your notes than this. One short sentence of where, when and who the player is. Then "Secret, only to be hinted at until the player finds it:" and the true answer in one more.'
        zh: 玩家看不到；你的构思，叙述者只能从这里得知。先用一句话写时间、地点和玩家是谁，再写“秘密，玩家查明之前只可暗示：”，接一两句真相。
    stock_values: {recipes: [needs, fire], works: [needs, hours, comfort, warmth], crops: [seed, cycle, count]}
    tokens: 2000
    advice:
      en: |-
        - `start`: an `opening` of three or four short paragraphs that shows where the player is, what they need before dark, the hook, and the `counter`: an object of this world that has begun to set tasks. Give `premise`, `tone`, `season`, a `bag` with a day's food and water, and `gear`. Write a `companion` (an adult, with two `scenes`) and a `pet` who belong here. The opening mentions neither, since the player may start alone.
        - `works`: three or four of this place's own, one of them a large one that the story leads to. A work can be built anywhere and stays there, so none may depend on one place. Play goes on once the great one stands, so give it `comfort`, `warmth` or `gives` that make it worth having. Their `needs` are things that places yield or recipes make. If one of the stock's takes what is not found here, give its id new `needs`.
        - `recipes`: three to five. Each has the id of the item that it makes. With a stock id, your `needs` replace all of the old ones. Put stock recipes that make no sense here in `without`.
        - `farm`: a crop or an animal, if any could live here. A crop has the id of the item that it gives. Planting uses up one `seed`, which may be that item itself, and must be in the `bag` or be yielded somewhere.
      zh: |-
        - `start`：`opening` 写三四个短段落，交代玩家身在何处、天黑前需要什么、钩子，还有 `counter`：这个世界里一样忽然开始发布任务的物件。写上 `premise`、`tone`、`season`、够一天吃喝的 `bag`，以及 `gear`。再写属于这里的 `companion`（成年人，带两段 `scenes`）和 `pet`。玩家可能独自开局，所以 opening 里不要提到他们。
        - `works`：三四项这里特有的工程，其中一项是故事最终指向的大工程。工程在哪里都能建，建成后留在原地，所以不能写成非某地不可。大工程建成后游戏照常继续，所以要用 `comfort`、`warmth` 或 `gives` 让它值得一建。`needs` 只能是地点出产或配方做得出的东西。现成的工程如果用到这里没有的材料，就用它的 id 换一份 `needs`。
        - `recipes`：三到五个，id 就是做出的那件物品的 id。用现成的 id 时，你的 `needs` 会整个替换原来的。在这里说不通的现成配方放进 `without`。
        - `farm`：这里养得活的话，写一种作物或动物。作物的 id 就是收获的那件物品的 id。每种一次用掉一个 `seed`，它可以就是那件物品，但必须在 `bag` 里或有地点出产。

  - id: story
    label: {en: Quests and discoveries, zh: 任务与发现}
    writes: [quests, encounters]
    may_lack: [quests]
    stock_values: {quests: [kind, goals]}
    unrepeated: [climate, aliases, bag, gear, hour, sky, greeting, danger, roof, fire, complex, skill]
    hints:
      Encounter:
        en: It happens once. A search of a place brings the first in your list that is there and whose `from_day` and `once_met` allow it.
        zh: 只发生一次。每探索一次某地，就发生你的列表里位于该地、且满足 `from_day` 和 `once_met` 的第一段。
      GoalSheet.do:
        en: "`visit` is arriving at a place, and `explore` searching it. `research` is a spell of study, and `talk` a talk with a companion, so its quest comes only to a player who has one. Those two, `treat` and `wash` take no `thing`."
        zh: "`visit` 是到达某地，`explore` 是在那里搜索。`research` 是钻研一次，`talk` 是与同伴谈一次话，所以没有同伴就接不到这个任务。这两种以及 `treat`、`wash` 都不带 `thing`。"
      Encounter.points:
        en: What the player earns to spend in the shop. 5 suits a small find, and 30 the answer.
        zh: 玩家得到的生存点数，可以在商店里花。小发现给 5，谜底给 30。
    tokens: 2200
    advice:
      en: |-
        - `quests`: three `main` ones, one of them to build the great work, which is the nearest thing to a win, and two or three `side` ones. They have no order: one of each kind is drawn at random from yours and the stock's, has a deadline, pays a reward, may come again and may be reworded in play. So each must make sense on any day, and give away nothing. None ends the game. A goal's `thing` suits its deed: a place to visit or explore, a work to build, an item that some place yields to gather, or one with a recipe to craft.
        - `encounters`: 8 to 10, of two to four sentences each, told to the player as "you". Each can only tell its text, give items and points, and wound. One is at the starting place. The player visits places in any order, so four or five form a chain by `once_met`, each pointing to the place of the next. The last is the story's ending: it answers the mystery, and says why the great work matters. It must read well whether or not that is built. The others are finds and dangers.
        - `without`: stock quests that make no sense here. The fewer stay, the more often yours are drawn.
      zh: |-
        - `quests`：三个 `main`，其中一个是建成那项大工程，这就相当于通关；再加两三个 `side`。任务没有先后：每类每次从你写的和现成的里面随机抽一个，有期限、有奖励，可能重复出现，措辞也可能在游戏中被改写。所以每个任务放在哪一天都要说得通，也不能泄露谜底。任何任务都不会结束游戏。目标的 `thing` 要与动作相配：visit 和 explore 对应地点，build 对应工程，gather 对应某处出产的物品，craft 对应有配方的物品。
        - `encounters`：8 到 10 段，每段两到四句，用“你”来写。每段能做的只有讲出文字、给物品和点数、造成伤口。有一段在起点。玩家去各地的先后不定，所以其中四五段要用 `once_met` 串成一条线，每段指向下一段的地点。最后一段是故事的结局：揭开谜底，点明大工程的意义；不论那时工程是否建成都要读得通。其余是收获和险情。
        - `without`：在这里说不通的现成任务。留下的越少，你写的就越常被抽到。

chinese:
  ItemSheet.weight: 一件的公斤数。
  ItemSheet.bonus: 持有时给某项技能或属性检定的加成。
  ItemSheet.warmth: 穿着能抵御几度寒冷。
  ItemSheet.treats: "`bandage` 止血，`clean` 抑制感染，`medicine` 还能治病。"
  ItemSheet.gathered_by: 采集它用的技能；是 foraging 就不写。
  ItemSheet.common: 故事里是否随处可以捡到。
  ItemSheet.plentiful: 是否几分钟就能采到，不用检定。
  Place.yields: 那里能采到什么。
  Place.paths: 步行到相邻地点的小时数。路是双向的，写在任意一端即可。
  Place.water: 能否在那里喝水、洗漱。
  Place.roof: 能否避雨。
  Place.heated: 是否再冷也暖和。
  Place.mountain: 是否要攀爬，而且更冷。
  Place.danger: 在那里检定失败时受伤的百分比。
  Place.site: 什么都没建时，在那里扎营的舒适度。
  Place.degrees: 对气温的增减。
  Climate.seasons: 按到来的顺序排列。只有一个则永不换季。
  Food: 吃下或喝下一份的效果。默认值相当于一顿便饭。
  Food.fullness: 饱腹，满分 100，一天约消耗 65。
  Food.carbs: 每点饱腹约 12。
  Food.nitrogen: 蛋白质：水果是 0，一块兽肉是 7。
  Food.vitamins: 满分 100，一天约消耗 3。
  Food.water: 解渴，满分 100。一份饮水约 35。
  Food.keeps: 几天后变质。
  Food.raw: 直接吃是否可能生病。
  Food.tasty: 是否能解闷。
  Season.temperature: 日平均气温，摄氏度。
  Season.swing: 午后比平均高、夜里比平均低的度数：通常 5，沙漠 15。
  Season.first_light: 天亮的钟点。
  Season.freezing: 是否会出现 `frozen` 的天气。
  Season.harsh: 作物和牲畜是否长得慢。
  Season.breeding: 牲畜是否繁殖。
  Sky: 一种天气。
  Sky.follows: 它能由哪些天气变来，也能变回去。
  Sky.degrees: 对气温的增减。
  Sky.often: 与其他天气相比，变成它的权重。
  Sky.soaks: 淋湿速度的倍数。
  Sky.frozen: 是否只在 `freezing` 的季节出现。
  Sky.usual: 故事里的天气对不上任何一种时，是否算作它。
  Start.opening: 第一幕，用“你”来写。`{name}` 是玩家的名字。
  Start.tone: 叙述者该用什么笔调。
  Start.gear: 玩家穿着和拿着的东西。
  Start.season: 不写则是第一个。
  Start.sky: 不写则是第一个。
  Work: 作为工程建造的东西，建成后留在原地。
  Work.difficulty: 完工检定的难度。
  Work.warmth: 在寒冷处能加几度。
  Work.fire: 能否用它做饭。
  Work.roof: 能否避雨。
  Work.latrine: 能否当厕所。
  Work.gives: 每天的产出。
  Work.cues: 用途相同、但不必用这些材料的东西的叫法。
  Recipe: 一件物品的做法，名字随那件物品。
  Recipe.id: 做出的物品。
  Recipe.fire: 是否需要火。
  Recipe.complex: 是否需要检定，并算作习得新技能所需的复杂制作。
  FirstCompanion: 玩家可以选择带着开局的成年人。
  FirstCompanion.portrayal: 叙述者该怎么演此人。
  FirstCompanion.greeting: 接在开场后面的话。`{name}` 是此人的名字。
  FirstCompanion.scenes: 此人要讲的事，每次谈话讲一段。
  FirstPet: 玩家可以选择带着开局的动物。
  FirstPet.greeting: 接在开场后面的话。`{name}` 是它的名字。
  FirstScene.theme: 一两个词。
  CropSheet: 种植的东西。收获的是 id 相同的物品。
  CropSheet.cycle: 几天成熟。-1 表示永不成熟，而是按 `boost` 加快其他作物。
  CropSheet.count: 一次收获的数量。
  CropSheet.after: 收获后是消失，还是再长。
  CropSheet.boost: 百分比。
  CropSheet.under: 种植处必须有的工程，它也使作物不受严酷季节拖累。
  Animal.place: 在哪里能捉到。
  Animal.cycle: 两次产出相隔的天数。
  QuestSheet: 一个任务。设定里凑得齐目标所需的一切，它才会出现。
  QuestSheet.kind: 后两种只在故事给出缘由时出现。
  QuestSheet.advanced: 进阶目标，另有一份奖励。
  QuestSheet.cues: 故事的缘由里出现这些词，就选中这个 urgent 或 dilemma 任务。
  GoalSheet.thing: 动作针对的物品、工程、地点或作物。不写则任何一个都算。
  Encounter.place: 不写则在哪里都可能发生。
  Encounter.text: 玩家读到的文字。
  Encounter.from_day: 最早第几天发生。
  Encounter.once_met: 必须先发生的另一段遭遇。
