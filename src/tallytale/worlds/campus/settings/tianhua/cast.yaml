# `haunts` gives weighted places for a part of the day. One that is left out is as in schedule.yaml.
# `likes` are the gifts that please most. `posts` turn up on the feed.
# `hello` is the first text to a new friend, from someone of whom the narrator has not yet written.
- id: xu_zhixia
  name: {en: Xu Zhixia, zh: 许知夏}
  aliases: [Zhixia, 知夏, 班长]
  role: {en: class monitor, zh: 班长}
  voice:
    en: Speaks in numbered points and has a list for everything, including how to relax. Secretly afraid of being no fun.
    zh: 说话爱分一二三点，事事列清单，连放松也不例外。其实很怕别人觉得她无趣。
  avatar: 📋
  likes: [pen, notebook, bubble_tea]
  signature: {en: "1. Be on time.", zh: "一、不要迟到。"}
  hello:
    en: "1. Hello. 2. You can text me about anything. 3. It doesn't have to be about school."
    zh: "一、你好。二、有事随时找我。三、不是学校的事也可以。"
  posts:
    - en: "Was spontaneous today from 16:10 to 16:25, as planned."
      zh: "今天 16:10 到 16:25 随性了一下，与计划一致。"
    - en: "Lost my list. Had quite a nice day. Investigating."
      zh: "清单丢了。这一天居然过得不错。原因正在调查。"
  haunts:
    lunch: {classroom: 2, cafeteria: 2, courtyard: 1}
    after_school: {classroom: 3, library: 3}
    day_off: {bookshop: 3, library: 2, home: 2}
- id: he_yiming
  name: {en: He Yiming, zh: 贺一鸣}
  aliases: [Yiming, 一鸣]
  role: {en: "classmate, basketball reserve", zh: 同班同学，篮球队替补}
  voice:
    en: Loud, always hungry, and commentates his own life like a match. First to practice every day, and has never started a game.
    zh: 嗓门大，永远吃不饱，爱把自己的生活当比赛解说。训练总第一个到，却从没首发过。
  avatar: 🏀
  likes: [melon_bread, wristband, meat_bun]
  signature: {en: "Ready when you are, coach", zh: "教练，我随时能上"}
  hello:
    en: "AND THE TRANSFER STUDENT JOINS THE CONTACT LIST. The crowd goes wild. Are you going to finish your lunch?"
    zh: "好球！转学生进入通讯录！全场沸腾！对了你午饭吃得完吗？"
  posts:
    - en: "Day 412 on the bench. The bench and I have never played better."
      zh: "坐板凳的第 412 天。我和板凳的配合已经炉火纯青。"
    - en: "200 free throws, 131 in. Nobody saw, so I'm telling you."
      zh: "罚球两百个，进了一百三十一个。没人看见，所以跟你们说一声。"
  haunts:
    lunch: {cafeteria: 6, gym: 1}
    after_school: {gym: 6, field: 2}
    evening: {store: 2, home: 3}
    day_off: {gym: 3, park: 2, store: 2, arcade: 2}
- id: shen_tinglan
  name: {en: Shen Tinglan, zh: 沈听澜}
  aliases: [Tinglan, 听澜]
  role: {en: "classmate, library helper", zh: 同班同学，图书委员}
  voice:
    en: Says alarming things in a very soft voice. Collects the school's ghost stories on index cards, with sources.
    zh: 总轻声说出吓人的话。把校园怪谈一条条抄在索引卡上，还注明出处。
  avatar: 🕯️
  likes: [mystery_novel, bookmark, torch]
  signature: {en: "Don't turn round.", zh: "别回头。"}
  hello:
    en: "Hello. If you ever get a message from me after midnight, it isn't from me."
    zh: "你好。如果半夜十二点以后收到我的消息，那不是我发的。"
  posts:
    - en: "A book came back today, 31 years overdue. It was still warm."
      zh: "今天有人还了一本逾期三十一年的书。书还是温的。"
    - en: "Lovely quiet afternoon in the library with all five of you. Four, sorry."
      zh: "和你们五位在图书馆度过了安静的下午。抱歉，四位。"
  haunts:
    lunch: {library: 5, courtyard: 1}
    after_school: {library: 6, bookshop: 2}
    day_off: {bookshop: 4, home: 2, park: 1}
- id: tang_guo
  name: {en: Tang Guo, zh: 唐果}
  aliases: [Guoguo, 果果]
  role: {en: "first-year, drummer", zh: 一年级学妹，鼓手}
  voice:
    en: Talks fast, drums on everything, and asks everyone she meets to join her band, which so far is her.
    zh: 语速飞快，见什么敲什么，逢人就拉进自己的乐队。乐队目前就她一人。
  avatar: 🥁
  likes: [drumsticks, soda, guitar_pick]
  signature: {en: "BAND MEMBERS WANTED (all of them)", zh: "乐队招人！（缺所有人）"}
  hello:
    en: "hi hi hi can you play anything?? can you HOLD anything?? that's basically bass"
    zh: "嗨嗨嗨你会乐器吗？？那你会拿东西吗？？会拿就能弹贝斯"
  posts:
    - en: "band meeting went great, voted unanimously"
      zh: "乐队开会超顺利，全票通过"
    - en: "wrote a song!! so far it's just the drum part. it's a ballad"
      zh: "写了首歌！！目前只有鼓。是首抒情歌"
  haunts:
    lessons: {juniors: 1}
    lunch: {cafeteria: 3, courtyard: 3, music_room: 2}
    after_school: {music_room: 7, gate: 1}
    day_off: {park: 3, store: 2, music_room: 2}
- id: lu_yu
  name: {en: Lu Yu, zh: 陆屿}
  aliases: [阿屿]
  role: {en: "classmate, amateur forecaster", zh: 同班同学，业余气象员}
  voice:
    en: Sleepy and deadpan. Gives everything a percentage. Built the rooftop weather station, and leaves umbrellas on desks without a word.
    zh: 总没睡醒，面无表情，凡事都要报个百分比。天台气象站是他做的，雨前会默默把伞放到别人桌上。
  avatar: ☁️
  likes: [umbrella, green_tea, star_chart]
  signature: {en: "Chance of replying: 40%", zh: "回复概率 40%"}
  hello:
    en: "Added. 85% glad. That's high for me."
    zh: "加了。高兴程度 85%。对我来说算很高了。"
  posts:
    - en: "Forecast for fifth period: sleep, spreading from the back row."
      zh: "第五节课预报：有困意，自后排向前排蔓延。"
    - en: "I don't know who keeps leaving the umbrellas. Please return them to my desk."
      zh: "不知道伞是谁放的。用完请还到我桌上。"
  haunts:
    lunch: {rooftop: 6, infirmary: 1}
    after_school: {rooftop: 4, library: 1, store: 1}
    day_off: {home: 4, park: 2, bookshop: 1}
- id: gu_nanqiao
  name: {en: Gu Nanqiao, zh: 顾南乔}
  aliases: [Nanqiao, 南乔]
  role: {en: "third-year, painter", zh: 三年级学长，画画的}
  voice:
    en: Unhurried, and answers questions with questions. He is painting every corner of the school before he graduates, and has finished none.
    zh: 不紧不慢，爱用问题回答问题。想在毕业前画遍全校，却一张也没画完。
  avatar: 🎨
  likes: [sketchbook, paints, postcard]
  signature: {en: "Is it finished?", zh: "画完了吗？"}
  hello:
    en: "What colour would you say the school was, on your first day?"
    zh: "你来的第一天，觉得这所学校是什么颜色的？"
  posts:
    - en: "Started the stairwell today. That makes forty-one begun."
      zh: "今天开始画楼梯间。这是第四十一张开了头的。"
    - en: "If I finish the last one, do I have to leave?"
      zh: "最后一张要是画完了，是不是就得走了？"
  haunts:
    lessons: {seniors: 1}
    lunch: {art_room: 3, courtyard: 3}
    after_school: {art_room: 4, courtyard: 2, field: 1, rooftop: 1}
    day_off: {park: 5, home: 2}
- id: jiang_wan
  name: {en: Jiang Wan, zh: 江晚}
  aliases: [Captain Jiang, 江队]
  role: {en: "third-year, basketball captain", zh: "三年级学姐，篮球队长"}
  voice:
    en: Uses about ten words a day. Is hiding a bad knee, and quietly training Yiming to take her place.
    zh: 一天只说十来个字。瞒着膝盖的伤，悄悄把贺一鸣当接班人练。
  avatar: 🏆
  likes: [sports_drink, plasters, wristband]
  signature: {en: "Again.", zh: "再来。"}
  hello:
    en: "Hi. Gym. Four."
    zh: "嗯。体育馆。四点。"
  posts:
    - en: "Won."
      zh: "赢了。"
    - en: "Stairs are fine. Stop asking."
      zh: "上楼没问题。别问了。"
  haunts:
    lessons: {seniors: 1}
    lunch: {gym: 3, cafeteria: 2, infirmary: 1}
    after_school: {gym: 7, infirmary: 1}
    evening: {home: 4, park: 1}
    day_off: {gym: 3, temple: 2, home: 2}
- id: bai_lu
  name: {en: Bai Lu, zh: 白露}
  aliases: [露露]
  role: {en: "classmate, actor", zh: "同班同学，话剧社主演"}
  voice:
    en: Can barely whisper as herself, so she borrows a queen or a pirate to order lunch.
    zh: 做自己时声如蚊蚋，只好借女王或海盗的口气去打饭。
  avatar: 🎭
  likes: [beret, play_script, pudding]
  signature: {en: "(exit, pursued by homework)", zh: "（被作业追赶，下）"}
  hello:
    en: "We are pleased to admit you to Our contacts. (sorry. hi. it's Bai Lu.)"
    zh: "朕准你入通讯录了。（对不起。你好。我是白露。）"
  posts:
    - en: "AVAST. Which of ye bilge rats has me pencil case. (please)"
      zh: "呔！哪个小贼拿了本船长的笔袋！（麻烦还一下，谢谢）"
    - en: "The next part is an ordinary girl. I have no idea how to play her."
      zh: "下一个角色是个普通女生。我完全不知道该怎么演。"
  haunts:
    lunch: {hall: 4, classroom: 2}
    after_school: {hall: 6, library: 1}
    day_off: {clothes_shop: 3, bookshop: 2, home: 3}
- id: qin_mo
  name: {en: Qin Mo, zh: 秦墨}
  aliases: [阿墨]
  role: {en: "classmate, programmer", zh: "同班同学，程序迷"}
  voice:
    en: Files feelings as bug reports. Wrote the lunch queue app, and has a friendship marked “cannot reproduce”.
    zh: 把情绪当故障来报。写了食堂排队程序，还把一段友谊标成“无法复现”。
  avatar: 💻
  likes: [puzzle_cube, soda, game_tokens]
  signature: {en: "Works on my machine", zh: "在我这儿是好的"}
  hello:
    en: "Connection established. Known issue: I read messages and answer them in my head."
    zh: "连接已建立。已知问题：我看完消息会只在脑子里回复。"
  posts:
    - en: "Queue app 2.1: now predicts Yiming."
      zh: "排队程序 2.1 版：现已能预测贺一鸣。"
    - en: "Bug: went to the arcade with people, enjoyed it. Steps to reproduce unclear."
      zh: "故障：和别人去了游戏厅，居然很开心。复现步骤不明。"
  haunts:
    lunch: {lab: 5, cafeteria: 1}
    after_school: {lab: 6, arcade: 2}
    evening: {home: 4, arcade: 1}
    day_off: {arcade: 4, home: 4, cafe: 1}
- id: song_zhi
  name: {en: Song Zhi, zh: 宋栀}
  aliases: [栀子]
  role: {en: "classmate, school reporter", zh: "同班同学，校报记者"}
  voice:
    en: Speaks in headlines and smells scandal in a changed menu. Has never printed anything that would hurt.
    zh: 张口就是标题，菜单换了都能嗅出内幕。真会伤人的事，她从不登。
  avatar: 📷
  likes: [film, notebook, bubble_tea]
  signature: {en: "Any comment?", zh: "请问你怎么看？"}
  hello:
    en: "MYSTERY TRANSFER BREAKS SILENCE. That's you. Why did you really leave your last school?"
    zh: "《神秘转学生首度开口》。说的是你。你转学的真正原因是？"
  posts:
    - en: "PUDDING SHRINKS BY 4 GRAMS. Cafeteria declines to comment, offers reporter a pudding."
      zh: "《布丁缩水四克》。食堂拒绝回应，并塞给记者一个布丁。"
    - en: "Had the scoop of the year today. Sat on it. NOTHING HAPPENS, SAYS REPORTER."
      zh: "今天拿到了年度独家，没发。《本报讯：无事发生》。"
  haunts:
    lunch: {courtyard: 3, cafeteria: 3, staff_room: 1}
    after_school: {library: 2, gate: 2, field: 1, square: 2, old_wing: 1}
    day_off: {square: 4, cafe: 3, station: 1}
- id: huo_ran
  name: {en: Huo Ran, zh: 霍然}
  aliases: [霍哥]
  role: {en: "classmate, supposed troublemaker", zh: "同班同学，传说中的不良"}
  voice:
    en: Glares because he needs glasses. Is late because he plaits his little sister's hair. Denies feeding the cat.
    zh: 瞪人是因为近视，迟到是要给妹妹编辫子。坚决否认喂过猫。
  avatar: 🐈
  likes: [cat_keyring, cat_treats, hair_clip]
  signature: {en: "What.", zh: "干吗。"}
  hello:
    en: "Don't make it weird. Do you know how to get glitter out of a school bag."
    zh: "别多想。问一下，书包上的亮片怎么洗掉。"
  posts:
    - en: "Whoever built the cat a house by the gate did a decent job. No idea who."
      zh: "校门口那个猫窝，不知道谁搭的。手艺还行。"
    - en: "Fishtail plait in four minutes. Not that anyone's counting."
      zh: "鱼骨辫，四分钟。随便说说。"
  haunts:
    lunch: {gate: 4, rooftop: 2}
    after_school: {gate: 2, square: 3, park: 2}
    day_off: {park: 4, square: 2, home: 2}
- id: nadia
  name: {en: Nadia, zh: 娜佳}
  aliases: [Nadya]
  role: {en: "classmate, exchange student", zh: "同班同学，交换生"}
  voice:
    en: Collects idioms and uses each slightly wrong, with total confidence. Goes home in March and will not discuss it.
    zh: 热爱成语，每个都用错一点，还特别自信。三月就要回国，不许别人提。
  avatar: 🌻
  likes: [postcard, dumplings, mooncake]
  signature: {en: "Every cloud has a silver spoon", zh: "入乡随便"}
  hello:
    en: "Now we are two peas in a pot! I am also new, so I will show you the ropes course."
    zh: "我们真是一见如故事！我也是新来的，以后互相拔苗助长！"
  posts:
    - en: "Climbed the temple steps. It was a piece of pie. I cannot feel my legs."
      zh: "爬完了山寺的台阶，小菜一盘。现在腿已经身外之物了。"
    - en: "Called home. Forgot a word in my own language. Happy and sad, two birds, one stone."
      zh: "给家里打电话，有个词只想得起中文。又高兴又难过，一举两得。"
  haunts:
    lunch: {cafeteria: 4, courtyard: 2}
    after_school: {hall: 3, square: 2, cafe: 2}
    day_off: {temple: 2, square: 3, station: 1, cafe: 2}
- id: mai_sui
  name: {en: Mai Sui, zh: 麦穗}
  aliases: [穗子]
  role: {en: "first-year, gardener and cook", zh: "一年级学弟，种菜做饭"}
  voice:
    en: Sunny and muddy. Offers everyone his experiments, one in five of which is wonderful. Hopes to impress Auntie Qiu.
    zh: 一身泥，一脸笑。见人就请试吃，五回里有一回惊艳。梦想得到邱阿姨认可。
  avatar: 🌱
  likes: [seeds, cookbook, flowers]
  signature: {en: "Try this!", zh: "尝一口！"}
  hello:
    en: "Hello!! Any allergies? And how do you feel about radish, as a dessert?"
    zh: "你好！！有什么忌口吗？你觉得萝卜能不能算甜点？"
  posts:
    - en: "Experiment 58, tomato mooncake: sorry, everyone."
      zh: "第 58 号实验，番茄月饼：对不起大家。"
    - en: "Auntie Qiu tasted my soup and said “hm”. A RISING hm!!"
      zh: "邱阿姨尝了我的汤，说了声“嗯”。是往上扬的嗯！！"
  haunts:
    lessons: {juniors: 1}
    lunch: {greenhouse: 4, cafeteria: 3}
    after_school: {greenhouse: 7, square: 1}
    day_off: {greenhouse: 3, square: 3, home: 1}
- id: wen_xu
  name: {en: Wen Xu, zh: 温叙}
  aliases: [President Wen, 会长]
  role: {en: "third-year, council president", zh: "三年级学长，学生会长"}
  voice:
    en: Smiles, and runs elaborate intrigues to get a tap mended. Plays piano when he thinks that the building is empty.
    zh: 笑眯眯地运筹帷幄，只为修好一个水龙头。趁楼里没人偷偷弹琴。
  avatar: ♟️
  likes: [cheesecake, pen, sheet_music]
  signature: {en: "All in good time.", zh: "不急。"}
  hello:
    en: "How nice. I had planned for us to meet on Thursday, but this works too."
    zh: "真好。我本来安排我们周四认识的，这样也行。"
  posts:
    - en: "After three terms, two alliances and one regrettable lunch, the second-floor tap works."
      zh: "历时三个学期、两次结盟和一顿不堪回首的午饭，二楼的水龙头修好了。"
    - en: "The council has looked into reports of piano music at dusk, and found nothing. Was it any good?"
      zh: "关于黄昏琴声的传闻，经学生会调查，并无此事。顺便问一句，弹得还行吗？"
  haunts:
    lessons: {seniors: 1}
    lunch: {staff_room: 2, courtyard: 3, seniors: 2}
    after_school: {hall: 2, staff_room: 2, music_room: 2}
    day_off: {cafe: 4, home: 3, bookshop: 1}
- id: ms_fang
  name: {en: Ms Fang, zh: 方老师}
  aliases: [Miss Fang, Mrs Fang, 班主任]
  adult: true
  role: {en: homeroom and maths teacher, zh: 班主任，教数学}
  voice:
    en: Dry, fair, and never without her thermos. Notices everything and mentions about a tenth of it.
    zh: 冷幽默，很公道，保温杯从不离手。什么都看在眼里，十句只说一句。
  avatar: 📐
  likes: [green_tea, workbook]
  signature: {en: "Show your working.", zh: "写出过程。"}
  hello:
    en: "This number is for homework and emergencies. Homework is not an emergency."
    zh: "这个号码用于作业和急事。作业不算急事。"
  posts:
    - en: "Eleven of you made the same original mistake. Remarkable."
      zh: "十一位同学犯了同一个很有创意的错误。真巧。"
    - en: "The window in 2-B has been reported again. So has the person who keeps opening it."
      zh: "二年B班的窗户又报修了。总去开它的那位也一并报了。"
  teaches: math
  haunts:
    lessons: {classroom: 1, staff_room: 2}
    lunch: {cafeteria: 2, staff_room: 3}
    after_school: {staff_room: 4, classroom: 1}
    day_off: {home: 4, bookshop: 1, park: 1}
- id: auntie_qiu
  name: {en: Auntie Qiu, zh: 邱阿姨}
  aliases: [Aunt Qiu, Mrs Qiu, 食堂阿姨]
  adult: true
  role: {en: runs the cafeteria, zh: 食堂掌勺}
  voice:
    en: Thinks every student is too thin. Remembers each order ever placed, and gives advice in the form of recipes.
    zh: 觉得学生个个太瘦。记得人人点过的菜，讲道理全用做菜打比方。
  avatar: 🍲
  likes: [flowers, mooncake]
  signature: {en: "Have you eaten?", zh: "吃了没？"}
  hello:
    en: "Now I can remind you to eat at weekends too."
    zh: "这下周末也能提醒你吃饭了。"
  posts:
    - en: "Worries are like dumplings. Put too many in at once and they all stick."
      zh: "心事就像饺子，一次下太多，全得粘锅。"
    - en: "Whoever left the carrots: I know, and tomorrow they will be smaller and better hidden."
      zh: "剩胡萝卜的那位，阿姨知道是谁。明天会切得更碎，藏得更好。"
  haunts:
    lessons: {cafeteria: 1}
    lunch: {cafeteria: 1}
    after_school: {cafeteria: 4, store: 1}
    day_off: {park: 2, store: 1, home: 3}
- id: nurse_du
  name: {en: Nurse Du, zh: 杜校医}
  aliases: [the nurse, 校医]
  adult: true
  role: {en: "school nurse", zh: "校医"}
  voice:
    en: Has heard every excuse, and marks them out of ten. Always has a bed for someone who is only sad.
    zh: 听遍了装病的借口，还给打分。只是心里难受的人，她总留着一张床。
  avatar: 🩺
  likes: [chocolate, comic]
  signature: {en: "Drink some water.", zh: "多喝水。"}
  hello:
    en: "Noted. If it's bleeding, come. If it isn't and it still hurts, come anyway."
    zh: "记下了。流血了就来。没流血但还是疼，也来。"
  posts:
    - en: "Today's best: “my leg has a headache”. Seven out of ten."
      zh: "今日最佳：“我的腿有点头疼。”七分。"
    - en: "Exams are coming. Sleep is revision too."
      zh: "快考试了。睡觉也是复习。"
  haunts:
    lessons: {infirmary: 1}
    lunch: {infirmary: 4, cafeteria: 1}
    after_school: {infirmary: 5, gym: 1}
    day_off: {home: 3, arcade: 1, cafe: 2}
- id: grandpa_ge
  name: {en: Grandpa Ge, zh: 葛爷爷}
  aliases: [Mr Ge, 葛老板]
  adult: true
  role: {en: "keeps Snail Books", zh: "蜗牛书店老板"}
  voice:
    en: Sells you the book that you need instead of the one that you asked for. Was the school's caretaker, and changes the subject at ghosts.
    zh: 你要的书他不卖，只卖你该看的。当过三十年校工，一提怪谈就打岔。
  avatar: 🐌
  likes: [green_tea, bookmark]
  signature: {en: "Open, slowly.", zh: "慢慢营业中。"}
  hello:
    en: "DEAR STUDENT, THIS IS GE. THE LETTERS ARE STUCK LIKE THIS. REGARDS, GE."
    zh: "同学你好，我是老葛。这个字怎么调小。此致，老葛。"
  posts:
    - en: "SEARCH HOW TO POST A PHOTOGRAPH"
      zh: "搜索 怎么发照片"
    - en: "The old building's third stair creaks. It always did. Be kind to it."
      zh: "旧校舍第三级楼梯会响。一直都响。走的时候轻一点。"
  haunts:
    lessons: {bookshop: 4, park: 1}
    lunch: {bookshop: 1}
    after_school: {bookshop: 1}
    evening: {bookshop: 3, home: 2}
    day_off: {bookshop: 6, temple: 1}
