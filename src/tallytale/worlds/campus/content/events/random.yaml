# `when` is a trigger's kind and condition, as in a lorebook's trigger row.
# An event with `hours` is over when they end on its last day.
- id: pop_quiz
  name: {en: "Surprise Quiz", zh: 突击测验}
  type: random
  days: 1
  when: "composite|[random,0.05,day]&&[school_day,true]"
  hours: [8, 12]
  description:
    en: "Ms Fang has come in carrying a stack of paper, face down."
    zh: 方老师抱着一摞扣着的卷子走了进来。
- id: bread_shortage
  name: {en: "The Bread Crisis", zh: 蜜瓜包危机}
  type: random
  days: 2
  when: "composite|[random,0.03,day]&&[school_day,true]"
  hours: [8, 16]
  description:
    en: "The bakery van is late. Melon bread is trading at three puddings."
    zh: 送面包的车迟迟不到。蜜瓜包的行情涨到了三个布丁。
- id: cat_missing
  name: {en: "Dean Is Missing", zh: “主任”失踪}
  type: random
  days: 2
  when: "composite|[random,0.02,day]&&[school_day,true]"
  description:
    en: "The gate cat has not taken attendance. Huo Ran is not worried, and has searched the town twice."
    zh: 校门口的橘猫没来点名。霍然说他不担心，已经把全镇找了两遍。
- id: power_cut
  name: {en: "Power Cut", zh: 停电}
  type: random
  days: 1
  when: "composite|[random,0.02,day]&&[school_day,true]"
  hours: [8, 16]
  description:
    en: "The lights are out all over school. Tinglan has candles, and has been waiting for this."
    zh: 全校停电。沈听澜带着蜡烛，她等这一天很久了。
- id: seat_change
  name: {en: "New Seats", zh: 换座位}
  type: random
  days: 1
  when: "composite|[date_in_month,15]&&[school_day,true]&&[random,0.6,month]"
  hours: [8, 16]
  description:
    en: "Seats are drawn by lot today, and a black market has already formed."
    zh: 今天抽签换座位，黑市已经开张了。
- id: lost_letter
  name: {en: "A Letter With No Name", zh: 没署名的信}
  type: random
  days: 3
  when: "composite|[random,0.02,day]&&[school_day,true]"
  description:
    en: "A thank-you letter was found in the courtyard, to nobody and from nobody. Six people think it is theirs."
    zh: 中庭捡到一封感谢信，没写收信人，也没署名。有六个人觉得是写给自己的。
- id: practice_match
  name: {en: "Practice Match", zh: 练习赛}
  type: random
  days: 1
  when: "composite|[random,0.03,day]&&[school_day,true]"
  hours: [16, 18]
  description:
    en: "A rival school visits after lessons. Jiang Wan is limping, and looking at the bench."
    zh: 放学后邻校来打练习赛。江晚走路有点跛，一直在看替补席。
- id: inspection
  name: {en: "The Inspector", zh: 督学来了}
  type: random
  days: 1
  when: "composite|[random,0.015,day]&&[school_day,true]"
  hours: [8, 16]
  description:
    en: "An inspector is touring the school. Wen Xu has arranged for him to pass every broken thing twice."
    zh: 督学来校视察。温叙安排的路线，让他从每样坏掉的东西跟前经过两遍。
- id: tomato_glut
  name: {en: "Tomato Glut", zh: 番茄大丰收}
  type: random
  days: 3
  when: "composite|[random,0.05,day]&&[school_day,true]&&[date_in_season,summer]"
  description:
    en: "The greenhouse has overdone it. Tomatoes are turning up in desks and shoe lockers."
    zh: 温室的番茄结疯了，课桌里和鞋柜里都开始出现番茄。
- id: cold_season
  name: {en: "Colds Going Round", zh: 感冒流行}
  type: random
  days: 4
  when: "composite|[random,0.04,day]&&[school_day,true]&&[date_in_season,winter]"
  description:
    en: "A third of the class is away, even Zhixia. Someone has to carry the clipboard."
    zh: 班里三分之一的人请了假，连许知夏也没来。总得有人接过记事板。
- id: snowball_war
  name: {en: "Snowball War", zh: 雪仗}
  type: random
  days: 1
  when: "composite|[random,0.4,day]&&[variable,worldState.weather = snowy]"
  hours: [8, 18]
  description:
    en: "The second-years hold the field. The third-years have a plan and a wheelbarrow."
    zh: 二年级占领了操场。三年级早有计划，还备了一辆手推车。
- id: storm
  name: {en: "Thunderstorm", zh: 大雷雨}
  type: random
  days: 1
  when: "composite|[random,0.5,day]&&[variable,worldState.weather = stormy]"
  description:
    en: "The weather station is coming loose from the roof, and Lu Yu wants to go up for it."
    zh: 天台的气象站快被掀飞了，陆屿想上去救它。
- id: paper_chase
  name: {en: "Papers in the Wind", zh: 满天考卷}
  type: random
  days: 1
  when: "composite|[random,0.15,day]&&[school_day,true]&&[variable,worldState.weather = windy]"
  hours: [8, 16]
  description:
    en: "Ms Fang’s marking has blown out of the window, marks and all."
    zh: 方老师批好的卷子被风刮出了窗外，分数朝上。
- id: flea_market
  name: {en: "Flea Market", zh: 跳蚤市场}
  type: random
  days: 1
  when: "composite|[random,0.08,day]&&[school_day,false]"
  hours: [9, 17]
  description:
    en: "The square is full of stalls. One has a box of Tianhua yearbooks from 1998."
    zh: 广场上摆满了旧货摊，有一箱 1998 年的天华毕业纪念册。
- id: film_crew
  name: {en: "A Film Crew", zh: 剧组来了}
  type: random
  days: 2
  when: "composite|[random,0.03,day]&&[school_day,false]"
  hours: [9, 18]
  description:
    en: "A crew at the station needs a student to say one ordinary line. Bai Lu is hiding behind the bench."
    zh: 车站来了个剧组，想找个学生说一句普通的台词。白露躲在长椅后面。
- id: lost_sister
  name: {en: "A Small Lost Person", zh: 走丢的小孩}
  type: random
  days: 1
  when: "composite|[random,0.03,day]&&[school_day,false]"
  hours: [9, 18]
  description:
    en: "A six-year-old with perfect plaits is in the square, announcing that her brother is lost."
    zh: 广场上有个辫子编得极好的六岁小孩，正在宣布她哥哥走丢了。
- id: street_gig
  name: {en: "Street Gig", zh: 街头演出}
  type: random
  days: 1
  when: "composite|[random,0.04,day]&&[school_day,false]"
  hours: [9, 17]
  description:
    en: "Tang Guo has a permit to play in the square. It says “band”, and she needs one by three."
    zh: 唐果申请到了广场的演出许可，上面写的是“乐队”。三点之前她得凑出一支。
- id: app_down
  name: {en: "The Queue App Is Down", zh: 排队程序崩了}
  type: random
  days: 1
  when: "composite|[random,0.02,day]&&[school_day,true]"
  hours: [12, 13]
  description:
    en: "Lunch is chaos. Qin Mo needs help, and is trying to find the words."
    zh: 午饭乱成一锅粥。秦墨需要帮忙，正在努力组织语言。
- id: broke
  name: {en: "Empty Pockets", zh: 囊中羞涩}
  type: random
  days: 2
  when: "variable|player.money < 300"
  description:
    en: "Auntie Qiu has noticed what the player is not ordering, and happens to need a washer-up."
    zh: 邱阿姨注意到玩家最近没点什么菜，而她恰好缺个洗碗的。
- id: run_down
  name: {en: "Run Down", zh: 累垮了}
  type: random
  days: 2
  when: "variable|player.health < 35"
  description:
    en: "The player looks dreadful, and Nurse Du has been told by three different people."
    zh: 玩家脸色很差，已经有三个人分别去告诉了杜校医。
- id: interview
  name: {en: "Front Page", zh: 登上校报}
  type: random
  days: 2
  when: "composite|[random,0.05,day]&&[school_day,true]&&[variable,player.level >= 3]"
  description:
    en: "Song Zhi is writing a profile of the player, and interviewing everyone else for it."
    zh: 宋栀在写玩家的人物特写，为此采访了除本人以外的所有人。
- id: shop_worry
  name: {en: "Snail Books in Trouble", zh: 蜗牛书店告急}
  type: random
  days: 5
  when: "composite|[random,0.02,day]&&[variable,worldState.economy <= 50]"
  description:
    en: "The rent has gone up. Grandpa Ge is packing boxes, very slowly, in case someone has an idea."
    zh: 房租涨了。葛爷爷在装箱，装得很慢，万一有人想出办法呢。
