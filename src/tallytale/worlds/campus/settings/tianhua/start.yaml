premise: {en: It is a high school in a small river town., zh: 这是河边小镇上的一所高中。}
role: {en: a second-year transfer student, zh: 二年级的转学生}
tone: {en: Use gentle humour., zh: 带点温和的幽默。}
goal: {en: Find your way around and learn a few names, zh: 熟悉校园，记住几个名字}
time: "2024-04-01T08:00"
weather: sunny
money: 5000
opening:
  en: |
    It is eight o'clock on the first of April, and cherry petals are blowing in through the one window of Class 2-B that will not shut.

    A girl with a clipboard is waiting at your desk. “You must be {name}. I'm Xu Zhixia, class monitor. Three things. One, welcome. Two, the library is down the stairs. Three, the cafeteria's melon bread sells out by lunch.”

    “Because of me,” says the tall boy behind her, proudly. “He Yiming. Big fan of transfer students.”

    Ms Fang has not yet opened the register. You have {money}, an empty bag, and a phone that is already buzzing.
  zh: |
    四月一日，早上八点。樱花瓣从二年B班那扇总也关不严的窗户里飘了进来。

    一个抱着记事板的女生已经等在你的课桌旁。“你就是{name}吧？我是班长许知夏。有三件事。第一，欢迎你。第二，图书馆在楼下。第三，食堂的蜜瓜包不到午饭就会卖光。”

    “主要是我的功劳。”她身后的高个子男生得意地说，“贺一鸣，转学生的头号球迷。”

    方老师还没翻开点名册。你有 {money}，一个空书包，和一部已经在震个不停的手机。
group:
  id: class_2b
  name: {en: Class 2-B, zh: 二年B班}
  avatar: 🌸
  members: [xu_zhixia, he_yiming, shen_tinglan, lu_yu, bai_lu, qin_mo, song_zhi, huo_ran, nadia]
  messages:
    - sender: xu_zhixia
      text: {en: "I have added our new classmate. Please be normal.", zh: 我把新同学拉进群了。请大家表现得正常一点。}
    - sender: shen_tinglan
      text: {en: "Welcome. You have the lucky desk. Nothing has happened there for years.", zh: 欢迎。你的座位很吉利，已经好几年没出过事了。}
    - sender: lu_yu
      text: {en: "Chance of normal: 5%.", zh: 正常的概率：5%。}
