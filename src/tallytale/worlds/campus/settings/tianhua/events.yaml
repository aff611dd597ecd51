# During its `hours` a festival draws the pupils and teachers to its `place`.
- id: club_fair
  name: {en: "Club Fair", zh: 社团招新}
  type: festival
  date: "04-03"
  place: courtyard
  hours: [16, 18]
  description:
    en: "Seven stalls compete for anyone who makes eye contact. Tang Guo has brought the whole drum kit."
    zh: 七个摊位争抢每一个不小心对上眼神的人。唐果把整套鼓都搬来了。
- id: blossom_picnic
  name: {en: "Blossom Picnic", zh: 赏樱会}
  type: festival
  date: "04-07"
  place: park
  hours: [11, 15]
  description:
    en: "The whole school picnics by the river. Zhixia has drawn up a seating plan for the grass."
    zh: 全校在河边野餐。许知夏给草地画了座位表。
- id: dragon_boats
  name: {en: "Dragon Boat Race", zh: 龙舟赛}
  type: festival
  date: "06-10"
  place: park
  hours: [9, 13]
  description:
    en: "Students race the shopkeepers, who have won nine years running. The school boat is one paddler short."
    zh: 学生队对阵九连冠的商户队。学校的船还差一名桨手。
- id: star_night
  name: {en: "Star Night", zh: 观星夜}
  type: festival
  date: "07-07"
  place: rooftop
  hours: [19, 22]
  description:
    en: "The roof stays open late. Lu Yu gives clear skies 70%, and is visibly nervous."
    zh: 天台破例开到夜里。陆屿报了 70% 的晴天概率，看得出很紧张。
- id: fireworks
  name: {en: "River Fireworks", zh: 河灯烟火会}
  type: festival
  date: "08-10"
  place: park
  hours: [19, 22]
  description:
    en: "Paper lamps go down the river and fireworks go up. Everyone is looking for someone in the crowd."
    zh: 河灯顺水而下，烟火腾空而起。每个人都在人群里找另一个人。
- id: moon_viewing
  name: {en: "Moon Viewing", zh: 中秋赏月}
  type: festival
  date: "09-17"
  place: temple
  hours: [19, 22]
  description:
    en: "The town climbs the steps with mooncakes. Mai Sui has baked forty, no two alike."
    zh: 全镇的人提着月饼上山。麦穗烤了四十个，没有两个馅是一样的。
- id: sports_day
  name: {en: "Sports Day", zh: 运动会}
  type: festival
  date: "10-10"
  place: field
  hours: [9, 16]
  description:
    en: "Class 2-B needs a last runner for the relay. Yiming has been given the microphone, which may be a mistake."
    zh: 二年B班的接力还缺最后一棒。话筒交给了贺一鸣，这也许是个错误。
- id: school_festival
  name: {en: "Tianhua Festival", zh: 天华祭}
  type: festival
  date: "11-08"
  place: hall
  hours: [10, 19]
  description:
    en: "Stalls, the musical, and ten minutes on stage for any band that has members."
    zh: 摊位、音乐剧，还有留给乐队的十分钟，前提是乐队有人。
- id: solstice
  name: {en: "Solstice Dumplings", zh: 冬至饺子宴}
  type: festival
  date: "12-20"
  place: cafeteria
  hours: [16, 19]
  description:
    en: "Everyone folds dumplings under Auntie Qiu’s eye. One holds a lucky peanut."
    zh: 大家在邱阿姨的监督下包饺子，其中一个藏着幸运花生。
- id: new_year_bell
  name: {en: "Year’s Last Bell", zh: 岁末敲钟}
  type: festival
  date: "12-31"
  place: temple
  hours: [19, 22]
  description:
    en: "Each person rings the bell once, and leaves one regret at the top of the steps."
    zh: 每人敲一下钟，把一件遗憾留在台阶顶上。
- id: lanterns
  name: {en: "Lantern Fair", zh: 元宵灯会}
  type: festival
  date: "02-12"
  place: square
  hours: [18, 22]
  description:
    en: "Riddles hang from every lantern. Nadia is answering them all, wrongly and fast."
    zh: 每盏灯下都挂着灯谜。娜佳答得飞快，一个没对。
- id: graduation
  name: {en: "Graduation", zh: 毕业典礼}
  type: festival
  date: "03-21"
  place: hall
  hours: [9, 12]
  description:
    en: "The third-years leave today, and so does Nadia. A large canvas stands by the stage under a sheet."
    zh: 三年级今天毕业，娜佳也要走了。舞台边立着一幅蒙着布的大画。

# A rumour can be followed up at its `place` during its `hours`, and the `encounter` is what the player then finds.
- id: thirteenth_shelf
  name: {en: "The Thirteenth Shelf", zh: 第十三排书架}
  type: ghost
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
  when: "composite|[random,0.08,day]&&[date_in_season,winter]"
  place: classroom
  hours: [17, 22]
  description:
    en: "The window in 2-B is being held open from outside."
    zh: 二年B班那扇窗，是有人从外面抵着的。
  encounter:
    en: "You put your eye to the gap. In the frost on the outer sill, three floors up, someone has been working through today’s maths in tiny figures. Question four is wrong. You breathe on the glass and write the missing step. After a moment the frost says “oh!”, and for the first time in living memory the window clicks shut, until morning."
    zh: 你凑近那道缝。三楼窗台外的霜上，有人用极小的字在做今天的数学题。第四题错了。你朝玻璃哈了口气，补上漏掉的一步。过了一会儿，霜上出现一个“哦！”。那扇窗破天荒地咔哒一声关严了，一直到天亮。

# `when` is a trigger's kind and condition, as in a lorebook's trigger row.
- id: pop_quiz
  name: {en: "Surprise Quiz", zh: 突击测验}
  when: "composite|[random,0.05,day]&&[school_day,true]"
  place: classroom
  hours: [8, 12]
  description:
    en: "Ms Fang has come in carrying a stack of paper, face down."
    zh: 方老师抱着一摞扣着的卷子走了进来。
- id: bread_shortage
  name: {en: "The Bread Crisis", zh: 蜜瓜包危机}
  days: 2
  when: "composite|[random,0.03,day]&&[school_day,true]"
  hours: [8, 16]
  description:
    en: "The bakery van is late. Melon bread is trading at three puddings."
    zh: 送面包的车迟迟不到。蜜瓜包的行情涨到了三个布丁。
- id: cat_missing
  name: {en: "Dean Is Missing", zh: “主任”失踪}
  days: 2
  when: "composite|[random,0.02,day]&&[school_day,true]"
  description:
    en: "The gate cat has not taken attendance. Huo Ran is not worried, and has searched the town twice."
    zh: 校门口的橘猫没来点名。霍然说他不担心，已经把全镇找了两遍。
- id: power_cut
  name: {en: "Power Cut", zh: 停电}
  when: "composite|[random,0.02,day]&&[school_day,true]"
  hours: [8, 16]
  description:
    en: "The lights are out all over school. Tinglan has candles, and has been waiting for this."
    zh: 全校停电。沈听澜带着蜡烛，她等这一天很久了。
- id: seat_change
  name: {en: "New Seats", zh: 换座位}
  when: "composite|[date_in_month,15]&&[school_day,true]&&[random,0.6,month]"
  place: classroom
  hours: [8, 16]
  description:
    en: "Seats are drawn by lot today, and a black market has already formed."
    zh: 今天抽签换座位，黑市已经开张了。
- id: lost_letter
  name: {en: "A Letter With No Name", zh: 没署名的信}
  days: 3
  when: "composite|[random,0.02,day]&&[school_day,true]"
  description:
    en: "A thank-you letter was found in the courtyard, to nobody and from nobody. Six people think it is theirs."
    zh: 中庭捡到一封感谢信，没写收信人，也没署名。有六个人觉得是写给自己的。
- id: practice_match
  name: {en: "Practice Match", zh: 练习赛}
  when: "composite|[random,0.03,day]&&[school_day,true]"
  hours: [16, 18]
  description:
    en: "A rival school visits after lessons. Jiang Wan is limping, and looking at the bench."
    zh: 放学后邻校来打练习赛。江晚走路有点跛，一直在看替补席。
- id: inspection
  name: {en: "The Inspector", zh: 督学来了}
  when: "composite|[random,0.015,day]&&[school_day,true]"
  hours: [8, 16]
  description:
    en: "An inspector is touring the school. Wen Xu has arranged for him to pass every broken thing twice."
    zh: 督学来校视察。温叙安排的路线，让他从每样坏掉的东西跟前经过两遍。
- id: tomato_glut
  name: {en: "Tomato Glut", zh: 番茄大丰收}
  days: 3
  when: "composite|[random,0.05,day]&&[school_day,true]&&[date_in_season,summer]"
  description:
    en: "The greenhouse has overdone it. Tomatoes are turning up in desks and shoe lockers."
    zh: 温室的番茄结疯了，课桌里和鞋柜里都开始出现番茄。
- id: cold_season
  name: {en: "Colds Going Round", zh: 感冒流行}
  days: 4
  when: "composite|[random,0.04,day]&&[school_day,true]&&[date_in_season,winter]"
  description:
    en: "A third of the class is away, even Zhixia. Someone has to carry the clipboard."
    zh: 班里三分之一的人请了假，连许知夏也没来。总得有人接过记事板。
- id: snowball_war
  name: {en: "Snowball War", zh: 雪仗}
  when: "composite|[random,0.4,day]&&[variable,worldState.weather = snowy]"
  hours: [8, 18]
  description:
    en: "The second-years hold the field. The third-years have a plan and a wheelbarrow."
    zh: 二年级占领了操场。三年级早有计划，还备了一辆手推车。
- id: storm
  name: {en: "Thunderstorm", zh: 大雷雨}
  when: "composite|[random,0.5,day]&&[variable,worldState.weather = stormy]"
  description:
    en: "The weather station is coming loose from the roof, and Lu Yu wants to go up for it."
    zh: 天台的气象站快被掀飞了，陆屿想上去救它。
- id: paper_chase
  name: {en: "Papers in the Wind", zh: 满天考卷}
  when: "composite|[random,0.15,day]&&[school_day,true]&&[variable,worldState.weather = windy]"
  hours: [8, 16]
  description:
    en: "Ms Fang’s marking has blown out of the window, marks and all."
    zh: 方老师批好的卷子被风刮出了窗外，分数朝上。
- id: flea_market
  name: {en: "Flea Market", zh: 跳蚤市场}
  when: "composite|[random,0.08,day]&&[school_day,false]"
  hours: [9, 17]
  description:
    en: "The square is full of stalls. One has a box of Tianhua yearbooks from 1998."
    zh: 广场上摆满了旧货摊，有一箱 1998 年的天华毕业纪念册。
- id: film_crew
  name: {en: "A Film Crew", zh: 剧组来了}
  days: 2
  when: "composite|[random,0.03,day]&&[school_day,false]"
  hours: [9, 18]
  description:
    en: "A crew at the station needs a student to say one ordinary line. Bai Lu is hiding behind the bench."
    zh: 车站来了个剧组，想找个学生说一句普通的台词。白露躲在长椅后面。
- id: lost_sister
  name: {en: "A Small Lost Person", zh: 走丢的小孩}
  when: "composite|[random,0.03,day]&&[school_day,false]"
  hours: [9, 18]
  description:
    en: "A six-year-old with perfect plaits is in the square, announcing that her brother is lost."
    zh: 广场上有个辫子编得极好的六岁小孩，正在宣布她哥哥走丢了。
- id: street_gig
  name: {en: "Street Gig", zh: 街头演出}
  when: "composite|[random,0.04,day]&&[school_day,false]"
  hours: [9, 17]
  description:
    en: "Tang Guo has a permit to play in the square. It says “band”, and she needs one by three."
    zh: 唐果申请到了广场的演出许可，上面写的是“乐队”。三点之前她得凑出一支。
- id: app_down
  name: {en: "The Queue App Is Down", zh: 排队程序崩了}
  when: "composite|[random,0.02,day]&&[school_day,true]"
  hours: [12, 13]
  description:
    en: "Lunch is chaos. Qin Mo needs help, and is trying to find the words."
    zh: 午饭乱成一锅粥。秦墨需要帮忙，正在努力组织语言。
- id: broke
  name: {en: "Empty Pockets", zh: 囊中羞涩}
  days: 2
  when: "variable|player.money < 300"
  description:
    en: "Auntie Qiu has noticed what the player is not ordering, and happens to need a washer-up."
    zh: 邱阿姨注意到玩家最近没点什么菜，而她恰好缺个洗碗的。
- id: run_down
  name: {en: "Run Down", zh: 累垮了}
  days: 2
  when: "variable|player.health < 35"
  description:
    en: "The player looks dreadful, and Nurse Du has been told by three different people."
    zh: 玩家脸色很差，已经有三个人分别去告诉了杜校医。
- id: interview
  name: {en: "Front Page", zh: 登上校报}
  days: 2
  when: "composite|[random,0.05,day]&&[school_day,true]&&[variable,player.level >= 3]"
  description:
    en: "Song Zhi is writing a profile of the player, and interviewing everyone else for it."
    zh: 宋栀在写玩家的人物特写，为此采访了除本人以外的所有人。
- id: shop_worry
  name: {en: "Snail Books in Trouble", zh: 蜗牛书店告急}
  days: 5
  when: "composite|[random,0.02,day]&&[variable,worldState.economy <= 50]"
  description:
    en: "The rent has gone up. Grandpa Ge is packing boxes, very slowly, in case someone has an idea."
    zh: 房租涨了。葛爷爷在装箱，装得很慢，万一有人想出办法呢。
