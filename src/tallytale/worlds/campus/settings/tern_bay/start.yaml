premise:
  en: It is a tiny school in a fishing village in the far south of New Zealand, and will close if its roll falls below sixty. Its bell has been stolen.
  zh: 这是新西兰最南端渔村里的一所袖珍中学，学生少于六十人就要关闭。校钟刚被人偷走了。
role: {en: a new Year 11 pupil and the sixtieth on the roll, zh: 新来的十一年级学生}
tone: {en: "Be dry and warm, with weather in every scene. Let the mystery come out slowly.", zh: 语气淡而温暖，每一幕都有天气。谜底要慢慢揭开。}
goal: {en: Find the school bell before the inspector comes on 3 March, zh: 在 3 月 3 日督学到来之前找回校钟}
default_name: {en: Alex, zh: 安可}
time: "2025-02-03T09:00"
weather: windy
money: 42.50
opening:
  en: |
    It is nine o'clock on a February morning, high summer, and the wind is trying the door of Room Four. When you come in, the whole class stands up and cheers.

    “Sixty,” says a girl with a megaphone, and shuts her eyes. “{name}? Marama Tait. At fifty-nine they close the school, so please be careful on stairs.”

    Outside, a small boy in a tie shouts “Ding!”

    “Ninety years that bell rang,” someone murmurs into a microphone. “Then, on the very night that a stranger came to town… it vanished. The inspector comes in four weeks.” She points the microphone at you. At the back, a very large boy has begun to hum.

    You have {money}, and no alibi.
  zh: |
    二月的早上九点，正是盛夏，风在一下一下地推四号教室的门。你一进去，全班起立欢呼。

    “六十。”一个拿着喇叭的女生闭上了眼睛，“你是{name}吧？我叫玛拉玛。剩五十九个人，学校就要关门，所以上下楼梯请务必小心。”

    窗外，一个打领带的小男生大喊了一声：“当！”

    “那口钟响了九十年。”有人对着话筒低声说，“然后，就在一个陌生人来到镇上的那一夜……它消失了。四个星期后，督学就到。”她把话筒对准了你。后排一个块头极大的男生哼起了歌。

    你有 {money}，没有不在场证明。
group:
  id: year_eleven
  name: {en: Year 11, zh: 十一年级}
  avatar: 🔔
  messages:
    - sender: marama
      text: {en: "Number sixty starts tomorrow. Nobody mention the roof, the octopus or the winter.", zh: 第六十个明天就到。谁都不许提屋顶、章鱼和冬天。}
    - sender: fergus
      text: {en: "You've already added them.", zh: 你已经把人拉进群了。}
