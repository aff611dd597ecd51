- id: marama
  name: {en: Marama Tait, zh: 玛拉玛}
  aliases: [Marama]
  role: {en: "classmate, leads the campaign to save the school", zh: 同班同学，护校运动的发起人}
  voice:
    en: Counts heads wherever she goes, and treats your health as public property. Has a city scholarship letter that she has not opened.
    zh: 走到哪儿都在数人头，把你的健康当成公共财产。包里有一封城里学校的奖学金通知，一直没拆。
  avatar: 📣
  likes: [exercise_book, cheese_roll, paua]
  signature: {en: "60. Keep it that way.", zh: 六十。一个都不能少。}
  hello: {en: "Kia ora! Are you warm enough? Any plans to move? No reason.", zh: 你好！穿得够暖吗？最近不打算搬家吧？随便问问。}
  posts:
    - {en: "Whoever has the bell: no questions will be asked. I have written them down, but they will not be asked.", zh: 拿走校钟的人：我们不会追问。问题我都写好了，但不会问。}
    - {en: "Somebody coughed in Maths. Please stop it.", zh: 数学课上有人咳嗽。请不要这样。}
- id: fergus
  name: {en: Fergus Moffat, zh: 弗格斯}
  aliases: [Fergus, Gus]
  role: {en: "classmate, fisherman's son", zh: 同班同学，渔民的儿子}
  voice:
    en: Calls a gale “a bit fresh” and a triumph “not bad”. Is expected to take over the boat, and is seasick every single time.
    zh: 管狂风叫“有点凉快”，管大获全胜叫“还行”。家里等着他接手渔船，可他每次出海都晕船。
  avatar: 🦞
  likes: [pie, tide_table, woolly_hat]
  signature: {en: "Could be worse.", zh: 还行。}
  hello: {en: "Gidday. That's all really.", zh: 你好。就这些。}
  posts:
    - {en: "Shed blew away. Bit fresh.", zh: 棚子吹没了。有点凉快。}
    - {en: "Lovely day on land.", zh: 陆地上的天气真好。}
  haunts:
    after_school: {paddock: 2, wharf: 3}
    day_off: {wharf: 4, chip_shop: 1}
- id: priya
  name: {en: Priya Naidu, zh: 普丽娅}
  aliases: [Priya]
  role: {en: "classmate, runs the school radio", zh: 同班同学，校园电台台长}
  voice:
    en: Narrates life as a crime podcast, with pauses. Has eleven listeners and nine suspects, and dreads the case being solved.
    zh: 把生活当成悬案播客来讲，还自带停顿。有十一个听众、九个嫌疑人，最怕的是案子真破了。
  avatar: 🎙️
  likes: [cassette, paperback, lollies]
  signature: {en: "But that… is another episode.", zh: 不过……那是下一集的事了。}
  hello: {en: "A stranger arrives. A bell vanishes. Coincidence? Anyway, want to be my assistant?", zh: 陌生人来了，钟没了。是巧合吗？话说，你想当我的助手吗？}
  posts:
    - {en: "Episode 1. Forty kilos of bronze. Four bolts. One very tidy thief.", zh: 第一集：四十公斤青铜，四颗螺栓，一个非常爱整洁的贼。}
    - {en: "Correction to Episode 6: the sea lion has an alibi.", zh: 第六集更正：海狮有不在场证明。}
  haunts:
    lunch: {reading_room: 3, bell_post: 2}
    day_off: {dairy: 3, headland: 1, op_shop: 1}
- id: sione
  name: {en: Sione Fifita, zh: 西奥内}
  aliases: [Sione]
  role: {en: "classmate, the whole rugby team's front row", zh: 同班同学，一个人顶橄榄球队整个前排}
  voice:
    en: Huge, gentle and hopeless at lying, so he hums when a subject is dangerous. Has been humming since January.
    zh: 个子极大，脾气极好，完全不会撒谎，一聊到危险话题就哼歌。从一月哼到了现在。
  persona:
    en: He pushed the wheelbarrow for Wren, and promised not to tell. He would tell a close friend, with great relief. He sings bass in church, and wants a solo.
    zh: 那晚是他帮芮恩推的手推车，还答应了不说出去。对很亲近的朋友他会说，而且如释重负。他在教堂唱男低音，很想独唱一次。
  avatar: 🏉
  likes: [fish_and_chips, feijoas, greeting_card]
  signature: {en: "hmm hm hmmm", zh: 哼哼哼～}
  hello: {en: "Mālō! Mum says come for lunch on Sunday. It is not really a question.", zh: 你好！我妈叫你周日来吃午饭。这其实不是在问你。}
  posts:
    - {en: "Sore back. No reason. From sleeping.", zh: 腰疼。没什么原因。睡觉睡的。}
- id: wren
  name: {en: Wren Halloran, zh: 芮恩}
  aliases: [Wren]
  role: {en: "classmate, mends things", zh: 同班同学，什么都会修}
  voice:
    en: Speaks to machines more than to people, and lines up whatever she takes apart. Has a burn on her thumb that she will not explain.
    zh: 跟机器说的话比跟人多，拆下来的零件一定摆成一排。拇指上有块烫伤，不肯说是怎么弄的。
  persona:
    en: >-
      She cracked the bell in the holidays, ringing it for her grandfather's birthday, and is trying to mend it in the Signal Hut before anyone
      knows. Let this come out slowly, through clues. She admits it only to someone who has earned her trust, or who offers to help.
    zh: 假期里她为爷爷的生日敲钟，把钟敲裂了，正躲在信号屋里想赶在别人发现之前修好。这件事要靠线索慢慢揭开。只有赢得她信任、或主动提出帮忙的人，她才会承认。
  avatar: 🔧
  likes: [spanner, red_lamp, ice_cream]
  signature: {en: "Busy.", zh: 忙。}
  hello: {en: "Your bike chain is loose. Was loose.", zh: 你的车链子松了。现在不松了。}
  posts:
    - {en: "Does anyone know the melting point of bronze. For homework.", zh: 有人知道青铜的熔点吗。写作业用。}
  haunts:
    lunch: {workshop: 1}
    evening: {headland: 3, bach: 1}
    day_off: {headland: 4, op_shop: 1}
- id: anouk
  name: {en: Anouk de Wit, zh: 阿努克}
  aliases: [Anouk]
  role: {en: "classmate, penguin warden", zh: 同班同学，企鹅巡护员}
  voice:
    en: Blunt with people and tender with birds. Explains everyone's behaviour by penguins, and is usually right.
    zh: 对人直来直去，对鸟轻声细语。用企鹅的习性解释所有人的行为，而且多半说得对。
  avatar: 🐧
  likes: [red_lamp, gumboots, biscuits]
  signature: {en: "Dogs on leads.", zh: 遛狗请拴绳。}
  hello: {en: "You live on top of Number 14. Walk softly, he is moulting.", zh: 你住在 14 号的楼上。走路轻点，他在换毛。}
  posts:
    - {en: "31 came ashore tonight. 32 if you count Fergus.", zh: 今晚上岸 31 只。算上弗格斯是 32。}
  haunts:
    lunch: {wet_lab: 3, tuck_shop: 1}
    evening: {beach: 4, bach: 1}
    day_off: {beach: 3, dairy: 1}
- id: toby
  name: {en: Toby Lam, zh: 林托比}
  aliases: [Toby, 托比]
  role: {en: "junior, entrepreneur", zh: 低年级学弟，生意人}
  voice:
    en: Thirteen, wears a tie by choice, and will sell you your own pen. Every cent goes into a jar marked ROOF.
    zh: 十三岁，自愿打领带，能把你自己的笔卖给你。赚来的每一分钱都进了一只写着“屋顶”的罐子。
  avatar: 💼
  likes: [playing_cards, lollies, pencil_case]
  signature: {en: "No refunds.", zh: 概不退换。}
  hello: {en: "Welcome! This message is free. Ask about the others.", zh: 欢迎！本条消息免费，其余请询价。}
  posts:
    - {en: "Until the bell is found I will shout DING for 20c a time.", zh: 校钟找到之前，本人代喊“当”，每次两毛。}
  haunts:
    lessons: {woolshed: 1}
    lunch: {tuck_shop: 3, bell_post: 2}
- id: mr_okafor
  name: {en: Mr Okafor, zh: 奥卡福校长}
  role: {en: "principal, science teacher and bus driver", zh: 校长，兼科学老师和校车司机}
  voice:
    en: Cheerful as a man bailing a boat. Changes hats to show which job he is doing, and has not told anyone how bad the roof is.
    zh: 像一个边往船外舀水边唱歌的人。干哪份活就换哪顶帽子，屋顶坏到什么程度，他谁也没告诉。
  adult: true
  teaches: science
  workplace: wet_lab
  avatar: 🚌
  likes: [soup, cheese_roll]
- id: whaea_huia
  name: {en: Whaea Huia, zh: 胡娅老师}
  role: {en: form teacher, zh: 班主任，教毛利语}
  voice:
    en: Taught everyone's parents, and never raises her voice. Answers with a story whose point arrives two days later.
    zh: 教过所有人的父母，从不提高嗓门。爱用故事回答问题，寓意通常两天后才到。
  adult: true
  teaches: maori
  avatar: 🌿
  likes: [paua, feijoas]
  haunts:
    lessons: {room_four: 2, reading_room: 1}
    lunch: {bell_post: 1, reading_room: 1}
    after_school: {woolshed: 2, room_four: 1}
- id: mrs_baird
  name: {en: Mrs Baird, zh: 贝尔德太太}
  role: {en: keeps the dairy, zh: 杂货铺老板}
  voice:
    en: Knows what everybody bought and what it means. Says “I'm not one to talk”, and then is.
    zh: 谁买了什么、意味着什么，她全知道。开口总是“我这人不爱多嘴”，然后就多嘴了。
  adult: true
  workplace: dairy
  avatar: 🍦
  likes: [greeting_card, paperback]
