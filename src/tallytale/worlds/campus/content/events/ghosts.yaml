# A rumour can be followed up at its `place` during its `hours`, and the `encounter` is what the player then finds.
# `when` is a trigger's kind and condition, as in a lorebook's trigger row.
- id: thirteenth_shelf
  name: {en: "The Thirteenth Shelf", zh: 第十三排书架}
  type: ghost
  days: -1
  when: "variable|player.level >= 1"
  weight: 1000000
  place: library
  hours: [17, 22]
  description:
    en: "After five, the library has one shelf too many."
    zh: 下午五点以后，图书馆会多出一排书架。
  encounter:
    en: "You count twelve shelves, and then you are standing at another. It holds every book that was ever lost from a school bag, each with its owner’s bookmark still in place. At the end is a gap, labelled in brown ink with your name. When you look back from the door there are twelve, and an index card in your pocket says: “No hurry.”"
    zh: 你数到十二，然后发现自己正站在下一排跟前。架上是历年从书包里丢失的每一本书，书签都还夹在原处。尽头空着一格，标签上用褐色墨水写着你的名字。走到门口再回头，书架只有十二排。口袋里多了一张索引卡：“不急。”
- id: dead_key
  name: {en: "The Dead Key", zh: 哑键}
  type: ghost
  days: -1
  when: "composite|[random,0.06,day]"
  place: music_room
  hours: [18, 22]
  description:
    en: "At dusk, the piano’s dead key sounds."
    zh: 黄昏时，钢琴上那个哑键会响。
  encounter:
    en: "Through the door you see Wen Xu playing, alone, with his eyes shut. Each time the tune reaches the dead key he lifts his finger, and the note sounds anyway, a little late, like someone hurrying to keep up. “I know,” he says, without turning round. “She is getting better.”"
    zh: 门缝里，温叙闭着眼一个人在弹琴。每次旋律走到哑键，他都抬起手指，那个音却照样响起，稍稍慢半拍，像有人小跑着跟上来。“我知道。”他没有回头，“她进步很多了。”
- id: sweeper
  name: {en: "The Sweeper", zh: 扫地的人}
  type: ghost
  days: -1
  when: "composite|[random,0.05,day]"
  place: old_wing
  hours: [17, 22]
  description:
    en: "Someone sweeps the locked old building every evening."
    zh: 上锁的旧校舍里，每晚都有人扫地。
  encounter:
    en: "The sound of the broom leads you upstairs, to Grandpa Ge, who still has his key. “Thirty years’ habit,” he says. “I do this end.” He leans on the broom and waits politely. At the far end of the corridor, the sweeping goes on."
    zh: 你循着扫帚声上了楼，看见的是还留着钥匙的葛爷爷。“三十年的习惯了。”他说，“我扫这一头。”他拄着扫帚，客客气气地等着。走廊的另一头，扫地声还在继续。
- id: extra_runner
  name: {en: "The Extra Runner", zh: 多出来的跑者}
  type: ghost
  days: -1
  when: "composite|[random,0.04,day]"
  place: field
  hours: [18, 22]
  description:
    en: "Run a lap alone at dusk, and footsteps keep you company."
    zh: 黄昏独自跑圈，会有脚步声陪着你。
  encounter:
    en: "The footsteps join you on the back straight, just behind your shoulder. When you tire they slow down, and when you nearly stop they scuff impatiently. You cross the line faster than you ever have. Something cold and light is pressed into your hand, like a relay baton, and then your hand is empty."
    zh: 跑到直道，脚步声跟了上来，就在你肩后。你累了，它也放慢；你想停，它就不耐烦地蹭地。冲线时，你跑出了从没有过的速度。有个又凉又轻的东西塞进你手里，像一根接力棒。再看，手是空的。
- id: turning_bust
  name: {en: "The Bust That Turns", zh: 转头的石膏像}
  type: ghost
  days: -1
  when: "composite|[random,0.04,day]"
  place: art_room
  hours: [16, 22]
  description:
    en: "The plaster bust turns to face the best picture in the room."
    zh: 石膏像会转向屋里最好的那幅画。
  encounter:
    en: "You chalk a line round its base and count to a hundred in the corridor. When you return, it has its back to all the prize-winners. It is gazing at the bin, where someone has thrown a sketch of the school gate with a small figure waving. You smooth the paper out and pin it up. The scarf looks pleased."
    zh: 你沿底座画了一圈粉笔线，到走廊里数到一百。回来时，它背对着所有获奖作品，正望着废纸篓。里面有一张揉皱的速写：校门口，一个小人在挥手。你把纸抚平，钉到墙上。那条围巾看上去很满意。
- id: last_train
  name: {en: "The 21:13", zh: 21 点 13 分的列车}
  type: ghost
  days: -1
  when: "composite|[random,0.05,day]&&[date_in_season,summer]"
  place: station
  hours: [20, 23]
  description:
    en: "A train that is on no timetable stops for one minute."
    zh: 一班时刻表上没有的车，会停靠一分钟。
  encounter:
    en: "It comes in without a sound, one carriage, warmly lit. It is full of students in uniforms of every age, asleep on each other’s shoulders after some long school trip. The conductor checks a list, and smiles. “Not for years yet. Enjoy it.” The rails are cold when you touch them."
    zh: 它无声地进站，只有一节车厢，灯光很暖。车上坐满穿着各个年代校服的学生，像刚结束一场很长的远足，靠在彼此肩上睡着了。列车员看看名单，笑了：“你还早呢，好好玩。”你摸了摸铁轨，是凉的。
- id: rain_umbrella
  name: {en: "The Spare Umbrella", zh: 多出来的伞}
  type: ghost
  days: -1
  when: "composite|[random,0.2,day]&&[variable,worldState.weather = rainy]"
  place: gate
  hours: [16, 22]
  description:
    en: "A red umbrella waits at the gate with nobody under it."
    zh: 校门口有一把红伞在等人，伞下没有人。
  encounter:
    en: "It hangs at about the height of someone’s mother. When you step underneath, it tilts your way, so that the other side, where nobody is, would get wet. It walks you as far as the corner. Then it goes back to the gate, to wait for whoever is last."
    zh: 伞停在半空，高度就像有位妈妈正撑着它。你走到伞下，它便朝你这边斜过来，宁可淋湿没有人的那一边。它把你送到街角，又折回校门口，去等最后一个没带伞的孩子。
- id: granny
  name: {en: "GRANNY", zh: “奶奶”}
  type: ghost
  days: -1
  when: "composite|[random,0.04,day]"
  place: arcade
  hours: [19, 22]
  description:
    en: "The arcade’s high scores go up after closing."
    zh: 游戏厅的最高分会在打烊后自己上涨。
  encounter:
    en: "The oldest machine says PLAYER 2 READY before you have put in a token. You lose eleven times. In the twelfth game your opponent makes a mistake so obvious that it can only be kindness. The screen says WEAR A COAT, IT IS COLD OUT, and a boiled sweet drops from the coin return."
    zh: 你还没投币，最旧的那台机器就亮起“二号玩家已就绪”。你连输十一局。第十二局，对手犯了一个明显是故意的错误。屏幕上打出一行字：“外面冷，多穿点。”退币口滚出一颗水果糖。
- id: step_109
  name: {en: "The 109th Step", zh: 第一百零九级台阶}
  type: ghost
  days: -1
  when: "composite|[random,0.06,day]&&[date_in_season,autumn]"
  place: temple
  hours: [17, 22]
  description:
    en: "Climb the temple steps at dusk, and there is one more."
    zh: 黄昏时上山，台阶会多出一级。
  encounter:
    en: "A hundred and seven, a hundred and eight, and your foot finds another. From here the town is smaller and has no station, and the school is a cherry tree in a field. A child is watering it from a teapot. She looks up and waves, as though she had been told to expect you. You step down into the sound of traffic."
    zh: 一百零七，一百零八，脚下竟还有一级。从这里望去，小镇小了许多，没有车站，学校只是田野里的一棵樱花树。一个小孩正用茶壶给它浇水。她抬头朝你挥手，像早知道你会来。你退下一级，车声又回来了。
- id: open_window
  name: {en: "The Window", zh: 关不严的窗}
  type: ghost
  days: -1
  when: "composite|[random,0.08,day]&&[date_in_season,winter]"
  place: classroom
  hours: [17, 22]
  description:
    en: "The window in 2-B is being held open from outside."
    zh: 二年B班那扇窗，是有人从外面抵着的。
  encounter:
    en: "You put your eye to the gap. In the frost on the outer sill, three floors up, someone has been working through today’s maths in tiny figures. Question four is wrong. You breathe on the glass and write the missing step. After a moment the frost says “oh!”, and for the first time in living memory the window clicks shut, until morning."
    zh: 你凑近那道缝。三楼窗台外的霜上，有人用极小的字在做今天的数学题。第四题错了。你朝玻璃哈了口气，补上漏掉的一步。过了一会儿，霜上出现一个“哦！”。那扇窗破天荒地咔哒一声关严了，一直到天亮。
