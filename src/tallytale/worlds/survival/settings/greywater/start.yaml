place: beach
premise:
  en: A castaway is on Greywater Isle.
  zh: 有人流落到灰水岛。
tone: {en: The island is hard and fair., zh: 这座岛严酷而公平。}
counter: {en: brass plate, zh: 铜牌}
opening:
  en: |
    You wake face down on grey stones, with the sea pulling at your feet. It is just light. The ferry lies on its side beyond the surf, and nothing on it moves.

    You have a jacket, three biscuits, two bottles of water and a bandage. Inland there are trees, and somewhere among them the sound of a stream.

    A small brass plate has washed up beside you. It says {name}, and under that, in letters that change as you watch: “Stay alive. Points will be awarded.”
  zh: |
    你醒来时正趴在灰色的卵石上，海水一下一下拽着你的脚。天刚亮。渡船侧躺在浪线以外，上面没有一点动静。

    你有一件外套、三块饼干、两瓶水和一卷绷带。往里走是树林，林子里隐约有溪水声。

    一块小铜牌被冲到你手边。上面刻着“{name}”，下面的字在你眼前慢慢变化：“活下去。有点数奖励。”
bag: {biscuit: 3, water: 2, bandage: 1}
gear: [jacket]
companion:
  name: {en: Marit, zh: 麦芮}
  portrayal:
    en: The ferry's cook, forty, unsinkable. Counts everything twice, and hums when she is frightened.
    zh: 渡船上的厨师，四十岁，天塌不惊。什么都要数两遍，害怕的时候会哼歌。
  skills: {cooking: 8}
  greeting:
    en: Further along the stones, {name}, the ferry's cook, is wringing out her apron. “Two of us,” she says. “I counted twice.”
    zh: 不远处，渡船的厨师{name}正在拧围裙。“两个人。”她说，“我数了两遍。”
pet:
  name: {en: Bosun, zh: 水手长}
  kind: {en: ship's dog, zh: 船上的狗}
  greeting:
    en: Something wet pushes into your hand. {name}, the ship's dog, has been waiting for you to wake up.
    zh: 一个湿漉漉的鼻子拱进你手心。船上的狗{name}一直在等你醒来。
