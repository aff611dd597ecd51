place: depot
hour: 8
premise:
  en: Varnholm, a northern city, was evacuated in autumn, and its winter has not ended. Someone missed the last train. Snow must be melted to drink. Each night at nine an unseen hand lights the street lamps.
  zh: 北方城市瓦恩在秋天撤空，此后冬天再没结束。有人没赶上最后一班火车。雪要化开才能喝。每晚九点，不知是谁点亮路灯。
tone: {en: "Quiet and dry-humoured. The cold is the enemy, and people were mostly decent.", zh: 笔调安静，带点冷幽默。敌人是严寒，人大多是善良的。}
counter: {en: travel card, zh: 乘车卡}
opening:
  en: |
    The fever breaks on the back seat of a number 9 tram. You remember the queue for the last train, and sitting down for a moment, and weeks of someone spooning soup into you. Now there is frost on the inside of the windows, and nobody at all.

    Whoever it was has left you a scarf, three tins and two bottles of water, wrapped against freezing. There is no fire. You will need one before dark, for the cold and to melt snow.

    Last night you woke once, and the street lamps were lit, all the way up the line. The power has been off since October.

    In your pocket is your travel card. It says {name}, as it always did, but where the fare should be it now reads: “Stay alive. This journey earns points.”
  zh: |
    高烧退去时，你躺在一辆九路电车的后座上。你记得自己在排最后一班火车的队，记得想坐下歇一会儿，还记得好几个星期里有人一勺一勺喂你喝汤。现在车窗内侧结着霜，四下一个人也没有。

    那个人给你留下一条围巾、三个罐头和两瓶水，都裹得严严的，怕冻上。没有火。天黑以前你得生起一堆来，既为御寒，也为化雪。

    昨夜你醒过一次，看见沿线的路灯全亮着。可是从十月起，城里就断电了。

    口袋里是你的乘车卡，上面照旧印着“{name}”，只是余额那一栏变成了一行字：“活下去。本次行程可累积点数。”
bag: {tin: 3, water: 2}
gear: [jacket, scarf, boots]
backgrounds:
  ranger: {skills: {salvage: 5}}
  carpenter: {gear: crowbar}
companion:
  name: {en: Ilse, zh: 伊笙}
  portrayal:
    en: A piano tuner, fifty-two, who went back for her tools. Names the pitch of every creak, and will not burn an instrument.
    zh: 钢琴调音师，五十二岁，为了回去拿工具误了车。什么响动都要报出音高，绝不肯烧乐器。
  greeting:
    en: The next tram's door folds open, and a woman in three coats looks out. “{name},” she says. “It wasn't me with the soup. I got soup too.”
    zh: 隔壁电车的门折开了，一个套着三件外衣的女人探出头来。“我叫{name}。”她说，“汤不是我喂的。我也是被喂的那个。”
  skills: {crafting: 8, salvage: 4}
  scenes:
    - theme: {en: the hum, zh: 嗡嗡声}
      text:
        en: Ilse has been listening to the lamps. They hum a little flat, she says, and flatter towards morning, as if whatever drives them gets tired.
        zh: 伊笙一直在听路灯。她说那嗡嗡声偏低一点，越到天亮越低，好像带动它的东西也会累。
    - theme: {en: the seat, zh: 座位}
      text:
        en: Ilse admits that she never went back for her tools. She had a seat on the last train, and gave it to a pupil.
        zh: 伊笙承认，她根本不是回去拿工具。最后一班火车上本来有她的座位，她让给了一个学生。
pet:
  name: {en: Conductor, zh: 售票员}
  kind: {en: depot cat, zh: 车库的猫}
  greeting:
    en: The weight on your feet turns out to be {name}, the depot cat, who has been using your fever as a stove.
    zh: 压在你脚上的原来是车库的猫{name}，这些天它一直拿你的高烧当火炉。
children: [{en: Eira, zh: 初雪}, {en: Lumi, zh: 小寒}, {en: Kai, zh: 冬至}, {en: Noor, zh: 灯灯}]
