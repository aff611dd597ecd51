# A model-written game, with model-labelled expectations.
# Reworded: turn 8 sends the sketch, turn 15 shares the sweet potato, and turn 16 lends the newspapers.
name: campus6zh
world: campus
lang: zh-CN
seed: 503723699
setup:
  setting:
    setting: |
      world: campus
      title: 重庆市石梯沱中学
      blurb: 你从县城转来，睡在姑妈面馆的阁楼上，期末考不好就得回去，而面馆墙上刚刷了一个“拆”字。六千元借读费却已有人替你交清，收据上只留了三个字：欠面人。
      without: {items: [sandwich], skills: [piano]}
    currency: |
      name: 元
      symbol: ¥
      meal: 3
      decimals: 1
      aliases: [块, 块钱]
    places: |
      - id: classroom
        name: 高一（4）班教室
        aliases: [教室]
        about: 从街上进来是五楼，货船一鸣笛，老师就停下喝口茶。
        classroom: true
        hours: [7, 22]
        kinds: [work, social]
        paths: {canteen: 3, library: 3, gate: 4}
      - id: attic
        name: 面馆阁楼
        aliases: [家, 阁楼]
        about: 一道布帘隔开你和表姐的铺，凌晨五点地板就被汤锅烘热。
        home: true
        town: true
        hours: [0, 24]
        kinds: [rest, work]
        paths: {noodle: 1}
      - id: noodle
        name: 桂芬面馆
        aliases: [面馆]
        about: 赊账的黑板上，有一碗1998年的小面始终不许擦。
        town: true
        hours: [6, 22]
        kinds: [social, comfort]
        sells: [xiaomian, wanza]
        paths: {gate: 8, street: 3, dock: 6}
      - id: street
        name: 梯坎老街
        about: 百货摊顺着两百级石阶摆下去，邱婆婆的租书铺拿船舵当门闩。
        town: true
        hours: [8, 22]
        kinds: [walk, social]
        sells:
          - snack
          - stationery
          - gift
          - fun
          - exercise
          - daily
          - misc
          - hat
          - coat
          - top
          - bottoms
          - socks
          - shoes
          - accessory
        paths: {dock: 5}
      - id: dock
        name: 老渡口
        about: 第三根缆桩今年夏天空了出来，却还有人天天给它上油。
        town: true
        hours: [6, 22]
        kinds: [walk, outdoors, solitude]
        paths: {gate: 12}
      - id: canteen
        name: 防空洞食堂
        aliases: [食堂]
        about: 洞顶滴水，老生都晓得第七张桌子坐不得。
        hours: [6, 20]
        kinds: [social]
        sells: [meal, snack]
        paths: {field: 3}
      - id: library
        name: 图书室
        about: 晚报合订本独缺1998年8月，校刊的油印机就摆在空当下面。
        hours: [8, 21]
        kinds: [work, solitude]
        paths: {tree: 2}
      - id: field
        name: 临江操场
        about: 跑道一圈只有一百八十米，球踢过墙就归长江。
        hours: [6, 22]
        kinds: [sport, outdoors]
        paths: {tree: 2}
      - id: tree
        name: 黄葛树坝
        about: 树根包住半块水位碑，历届学生往根缝里塞考砸的卷子。
        hours: [6, 22]
        kinds: [rest, outdoors, comfort]
        paths: {gate: 2}
      - id: gate
        name: 传达室
        about: 停电时上课铃由一口船钟代替，钟上的船名被锉掉了。
        hours: [6, 23]
        kinds: [social]
        paths: {field: 3}
    abilities: |
      subjects: [{id: politics, name: 思想政治, short: 政治}]
    items: |
      - id: xiaomian
        name: 二两小面
        category: meal
        about: 姑妈嘴上说照价收钱，碗底总多一撮藤藤菜。
        price: 2
        sold_at: [noodle]
        effects: {health: 2, mood: 3}
      - id: wanza
        name: 豌杂面
        category: meal
        about: 豌豆在蜂窝煤上煨了一夜，筷子一碰就化。
        price: 3.5
        sold_at: [noodle]
        effects: {health: 4, mood: 4}
      - id: liangxia
        name: 红糖凉虾
        category: snack
        about: 装在搪瓷盅里，喝完得爬四十级梯坎还盅。
        price: 0.5
        effects: {mood: 2}
      - id: mahua
        name: 怪味麻花
        category: snack
        about: 用过期的轮渡时刻表包着。
        price: 1.5
        effects: {mood: 3}
      - id: stone
        name: 画船的鹅卵石
        category: gift
        about: 退休水手画的，每块都是一条停航的船。
        price: 3
      - id: tape
        name: 翻录磁带
        category: gift
        about: A面是流行歌，B面没洗干净，还剩半课英语。
        price: 5
      - id: jacket
        name: 朝天门运动外套
        category: coat
        about: 胸口的洋文多印了一个字母。
        price: 35
        style: 2
    cast: |
      - id: yiwei
        name: 唐一苇
        aliases: [一苇]
        role: 同桌，校刊主笔
        avatar: 📝
        voice: 连珠炮似的发问，口头禅是“哪个说的”。想写出1998年渡船事故的真相。
        persona: 缺的那册晚报在她床底。报上遇难者的名字与当班表对不上，她还不知道那是玩家的父亲。
        likes: [paperback, mahua]
        hello: 我是你同桌。那张收据借我看一眼嘛。
        signature: 有待核实
        posts: [征集老渡船的照片，一张换一盅凉虾。]
        haunts: {after_school: {library: 3, dock: 1}}
      - id: hechuan
        name: 贺川
        aliases: [班长]
        role: 班长，年级第一
        avatar: 📐
        voice: 坚持说普通话，凡事分一二三。要守住第一，也盼老街早点签完字。
        persona: 父亲在拆迁办，完不成任务就下岗。他见过一张图纸，面馆的面积少量了阁楼，一直不敢说。
        likes: [pencil_case, wanza]
        hello: 第一，欢迎。第二，你落了两章，笔记明天给你。
        signature: 误差可以避免
        posts: [我爸的事，请不要写在我课桌上。]
      - id: moujiang
        name: 牟江
        aliases: [江娃]
        role: 后排的篮球队员
        avatar: 🏀
        voice: 嗓门大，见谁都喊兄弟伙。想挣够队费。
        persona: 天不亮就替伤了腰的父亲当棒棒。暑假帮老谭抬过一台船用柴油机给买主，答应了不说。
        likes: [running_shoes, xiaomian]
        hello: 兄弟伙，有重东西喊我，管碗面就行。
        signature: 爬坡就当练弹跳
        posts: [今天又送给长江一个球。]
        haunts: {after_school: {field: 3}, day_off: {dock: 3}}
      - id: xiaoman
        name: 罗小满
        aliases: [表姐, 小满]
        role: 读高三的表姐
        avatar: 🎧
        voice: 嘴上嫌你占地方，顺手把台灯转向你。盼着拆迁，好有张自己的书桌。
        persona: 偷偷替母亲领了拆迁协议，夹在英语书里。记得舅舅出事那晚，有个浑身湿透的人在店外站到天亮。
        likes: [tape, liangxia]
        hello: 帘子那边归你。我妈喊你回来端碗。
        signature: 想要一扇关得上的门
        posts: [模拟卷又是一股红油味。]
        haunts: {lessons: {library: 1}, evening: {attic: 3, noodle: 1}}
      - id: qiuyu
        name: 邱雨
        aliases: [小雨]
        role: 同学，租书铺邱婆婆的孙女
        avatar: 🎨
        voice: 慢吞吞的，说不清就画给你看。想赶在拆迁前画完每一家门面。
        persona: 婆婆让她留意奉节来的学生：铺里有本航行日志，末页写着换班两人的名字。她想先看看玩家受不受得住。
        likes: [stone, exercise_book]
        hello: 我把你画进面馆了，不介意吧。
        signature: 还剩三十七家
        posts: [昨天画的剃头铺，今天没得了。]
        haunts: {day_off: {street: 3}}
      - id: guifen
        name: 向桂芬
        aliases: [姑妈]
        adult: true
        workplace: noodle
        role: 收留你的姑妈
        avatar: 🍜
        voice: 骂人和报面名一个调门，关心只有一句“吃没得”。要保住店，也要你读下去。
        persona: 黑板上那碗面是弟弟顶班前请老谭吃的。她猜到钱是老谭交的，七年没原谅他，却每天多留二两面。
      - id: tan
        name: 谭守义
        aliases: [老谭, 谭师傅]
        adult: true
        workplace: gate
        role: 学校门卫
        avatar: 🔔
        voice: 话少，把关校门叫收跳板。只想看每个学生平安到家。
        persona: 原渡船轮机员。1998年玩家父亲替他顶班，救人遇难。他卖掉小船，以“欠面人”之名交了借读费，不敢相认。写“欠”字时末笔总往上挑。
    clubs: |
      - id: paper
        name: 《回水》校刊社
        room: library
        about: 油印机缺个脚，垫的是被毙掉的稿子。
        avatar: 📰
        days: [1, 3]
        skill: writing
        members: [yiwei, qiuyu]
      - id: team
        name: 篮球队
        room: field
        about: 朝江那头的篮筐不许投三分，球丢不起。
        avatar: 🏀
        days: [0, 2, 4]
        skill: basketball
        members: [moujiang, hechuan]
        activity: 65
    jobs: |
      - id: bowls
        name: 面馆帮工
        place: noodle
        about: 学打十二味佐料，工钱姑妈从装花椒的铁盒里数。
        starts: [6, 20]
        pay: 6
        skill: cooking
      - id: books
        name: 租书铺理书
        place: street
        about: 替邱婆婆补书脊、抄书目，顶层那个油布包不许碰。
        pay: 8
        skill: writing
    calendar: |
      terms:
        - {name: 上学期, first: 09-01, last: 01-20}
        - {name: 下学期, first: 02-15, last: 07-07}
      holidays:
        - {name: 国庆节, first: 10-01, last: 10-07}
        - {name: 元旦, first: 01-01, last: 01-03}
        - {name: 劳动节, first: 05-01, last: 05-07}
      exams:
        - {name: 半期考试, first: 11-08, last: 11-10}
        - {name: 上学期期末考试, first: 01-16, last: 01-18}
        - {name: 下学期期末考试, first: 07-03, last: 07-05}
      bells: {lessons: 8, lunch: 12, after_school: 17, evening: 19, night: 22, day_off: 8}
    climate: |
      weather:
        autumn: {rainy: 4, foggy: 3, cloudy: 3, sunny: 1}
        winter: {foggy: 5, cloudy: 4, rainy: 2}
        spring: {cloudy: 4, rainy: 3, sunny: 3}
        summer: {sunny: 6, stormy: 2, rainy: 2}
      temperatures: [8, 10, 14, 19, 23, 25, 29, 29, 24, 19, 14, 9]
    start: |
      opening: |-
        江雾还没散，你爬完梯坎走进高一（4）班，袖口一股红油味，兜里揣着{money}。出门时，姑妈正拿蒸笼去挡墙上那个新刷的“拆”字。

        “{name}，奉节来的？”班主任冉老师递来一张收据，“六千块借读费交清了，收好。期末成绩不达标，还是要回原校的。”你愣住了：姑妈昨晚还在为这笔钱打电话。交款人一栏写着“欠面人”，“欠”字的末笔往上挑，像个钩。

        你刚坐下，同桌就凑了过来。“我叫唐一苇，校刊的。财务室说，这钱是拿旧海图一样的纸包起送来的，一股柴油味。”她按住收据一角，“哪个欠你们家一碗面，要还六千块？借我查一天，干不干？”
      premise: 2005年，重庆长江边的一所普通高中，校门外的老街正等着拆迁。学生靠小灵通短信和QQ联系。
      role: 从奉节转来、寄住在姑妈面馆的高一借读生
      tone: 平实克制，有烟火气，对白带一点重庆话。
      goal: 找出“欠面人”，并通过期末考试留下来
      default_name: 向远
      time: 2005-09-12T07:45
      weather: foggy
      money: 25
      group:
        id: our_class
        name: 高一4班QQ群
        avatar: 🐧
        messages:
          - {sender: hechuan, text: 第一，明天有新同学。第二，交数学作业。}
          - sender: moujiang
            text: 桌子我搬好了。听说屋头开面馆？这个兄弟伙我认了。
    events: |
      - id: moon
        name: 中秋坝坝会
        type: festival
        date: 09-18
        place: tree
        hours: [18, 21]
        description: 师生和街坊在黄葛树下分麻饼。姑妈来送面，轮到老谭时，两个人都不抬头。
      - id: farewell
        name: 老街长桌宴
        type: festival
        date: 12-30
        place: street
        hours: [17, 21]
        description: 签约截止前，各家把桌子顺着梯坎摆开。邱婆婆带来了那个油布包。
      - id: ferry
        name: 末班渡船
        type: ghost
        place: dock
        hours: [20, 22]
        description: 都说天黑后老渡口有人点名，点的是1998年那班船的乘客，总差一个不答应。
        encounter: 第三根缆桩上搁着一碗小面，还是热的。雾里有人低声数到二十三，停了很久，说：“娃儿来了，长得像你。”你踩响一块石板，那人匆匆上了坡，腰间一大串钥匙哗哗作响。
      - id: measure
        name: 拆迁办复尺
        place: noodle
        description: 来人说阁楼不算面积，姑妈把漏勺拍在桌上。贺川在门外站了很久。
      - id: notice
        name: 停电通知
        place: gate
        description: 传达室的小黑板写着学校欠费停电半天，“欠”字的末笔往上挑。
    lore: |
      - title: 欠面人
        keys: [欠面人, 收据, 借读费, 老谭]
        content: 钱是门卫谭守义卖船交的。1998年8月他发高烧，玩家的父亲请他吃了碗面，替他顶班；渡船出事，父亲救起二十三人后遇难。家里只告诉玩家是跑船出的事。线索要一点点给：笔迹、柴油机、晚报、航行日志。
      - title: 不肯搬的面馆
        keys: [拆迁, 黑板, 阁楼, 姑妈]
        content: 黑板上那碗面是弟弟留下的最后一笔账，姑妈因此不肯搬。补偿图纸漏算了阁楼，贺川知情；补上这笔面积，就够在学校旁另租门面。
  name: ''
  strength: bookish
  about: ''
  classmates: []
bookkeeping: auto
steps:
- say: 我把收据抽回来折好，小声说：“原件不能给你，你照着描一份。查可以，先莫让我姑妈晓得。”又问她借支笔，我的笔落在奉节了。
  replies:
    narrator:
    - |-
      “描就描。”唐一苇撕下半页作业纸，等你把收据摊回桌面，蒙上去一笔一笔地勾，那个钩描了两遍。“为啥子不让你姑妈晓得？她是不是认得这个人？你们家还有哪个在跑船？”不等你答，她自己先刹住，“好嘛，不说。我嘴巴紧得很。”

      她把描好的纸夹进采访本，从笔袋里翻出一支蓝色圆珠笔，笔帽咬得坑坑洼洼。“借的哈，星期五前还我。出水不匀，甩两下就好。”

      前排一个男生转过身，普通话字正腔圆：“向远同学，我是班长贺川。第一，课本下午去图书室领；第二，周五数学摸底。”窗外货船拉了一声长笛，把他的第三盖了过去。
      [GAME_DATA]{"steps":[{"at":"高一（4）班教室","do":"hang_out","with":["唐一苇","贺川"],"minutes":12}],"npcs":[{"name":"冉老师","role":"班主任","adult":true}],"items":[{"do":"get","name":"借读费收据","category":"杂项","description":"六千元，交款人写着欠面人，欠字末笔上挑"},{"do":"get","name":"蓝色圆珠笔","who":"唐一苇","category":"学习用具","description":"唐一苇借的，笔帽有牙印"},{"do":"get","name":"收据描本","by":"唐一苇","category":"杂项"}],"promises":[{"what":"归还蓝色圆珠笔","by":"player","to":"唐一苇","due":"09-16"},{"what":"查欠面人的事不告诉向桂芬","by":"唐一苇","to":"player"}],"npc_relationship":[{"source":"唐一苇","target":"player","delta":{"trust":2,"intimacy":1},"add_groups":["同学"],"memory":"让她描了收据"}]}[/GAME_DATA]
      <add_calendar_event date="09-16" name="数学摸底" />
      <minor_summary>向远留下收据原件，让唐一苇描了一份，她答应瞒着姑妈，并借给他圆珠笔，周五前还。贺川通知下午领课本、周五数学摸底。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-12T07:57
    /player/inventory/借读费收据/count: 1
    /player/inventory/蓝色圆珠笔/count: 1
    /npcs/唐一苇/isAlive: true
    /npcs/贺川/isAlive: true
    /npcs/冉老师/isAlive: false
    /trackers/people/唐一苇/holds/收据描本: 1
    /trackers/promises/1/what: 归还蓝色圆珠笔
    /trackers/promises/1/owed: null
    /trackers/promises/1/status: open
    /trackers/promises/2/what: 查欠面人的事不告诉向桂芬
    /trackers/promises/2/owed: null
    /trackers/promises/2/status: open
- say: 上午老老实实上完四节课，中午去防空洞食堂打一份最便宜的饭，找个空位坐下吃。
  replies:
    narrator:
    - |-
      四节课下来，货船鸣了七回笛。数学已经讲到函数，比奉节快了整整一章，唐一苇把书往中间推了推，胳膊肘压着的却是采访本。

      防空洞里凉飕飕的，拱顶往下滴水。最便宜的饭就是三块的热饭菜，莲白炒肉片，肉要翻着找。你刚在洞壁边坐下，对面就哐当落下一个搪瓷盆。

      “兄弟伙，新来的哈？牟江，坐你后头三排。”他刨了一大口饭，打量你的肩膀，“放学有空没得？老渡口卸橘子，两个钟头八块，我差个搭手的。篮球队要交队费，我还差一大截。”
      [GAME_DATA]{"steps":[{"at":"高一（4）班教室","do":"lessons","until":"12:00"},{"at":"防空洞食堂","do":"hang_out","with":["牟江"],"minutes":25}],"items":[{"do":"buy","name":"热饭菜","total":3,"who":"防空洞食堂"},{"do":"consume","name":"热饭菜"}],"npc_relationship":[{"source":"牟江","target":"player","delta":{"intimacy":1},"add_groups":["同学"]}]}[/GAME_DATA]
      <minor_summary>向远上完上午的课，发现数学落后一章。在食堂吃了三元的饭，牟江邀他放学去老渡口卸橘子，两小时八元。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-12T12:25
    /player/location: canteen
    /player/money: 22
    /player/attended: 4
    /npcs/唐一苇/isAlive: false
    /npcs/贺川/isAlive: false
    /npcs/牟江/isAlive: true
- say: “干。”我跟牟江说好。下午上完课，先去图书室领课本，再跟他去老渡口卸两个钟头橘子，外套脱了垫在肩膀上。
  replies:
    narrator:
    - |-
      下午的课一完，你在图书室签字领了一捆课本。牟江跟队里请了假，拎起那捆书就往江边跑。

      货主陈老幺蹲在趸船上数筐，一筐橘子五十斤，要扛上四十级梯坎。你把灰夹克叠在肩上，到第十几筐，篾条还是把它拉开一道口子，右肩火辣辣地磨破了皮。“腰杆打直！”牟江在后头喊，“这算啥子，暑假我还抬过一台柴油机……”他忽然咳了一声，“看路，看路。”

      天擦黑，陈老幺一人数了八块，又从筐底捡出四个橘子塞给你：“奉节娃儿？你们那边的脐橙比这个甜。”
      [GAME_DATA]{"new":[{"kind":"job","name":"卸橘子","at":"老渡口"}],"steps":[{"at":"高一（4）班教室","do":"lessons","until":"17:00"},{"at":"图书室","do":"other","minutes":10},{"at":"老渡口","do":"work","what":"卸橘子","with":["牟江","陈老幺"],"minutes":120,"wage":8}],"npcs":[{"name":"陈老幺","role":"橘子货主","adult":true}],"items":[{"do":"get","name":"高一课本","category":"学习用具"},{"do":"take_off","name":"灰夹克","category":"服饰-外套"},{"do":"alter","name":"灰夹克","description":"被篾条拉开一道口子"},{"do":"get","name":"橘子","count":4,"who":"陈老幺","category":"零食"}],"conditions":[{"name":"右肩磨破","effect":"扛东西疼","days":3}],"delta":{"player.health":-3},"npc_relationship":[{"source":"牟江","target":"player","delta":{"trust":3,"intimacy":2},"memory":"一起卸橘子"}]}[/GAME_DATA]
      <minor_summary>向远领了课本，与牟江替陈老幺卸橘子，得八元和四个橘子，夹克划破，右肩磨伤。牟江说漏暑假抬过柴油机。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-12T19:10
    /player/location: dock
    /player/money: 30
    /player/inventory/高一课本/count: 1
    /player/inventory/灰夹克/count: 1
    /player/inventory/橘子/count: 4
    /player/health: 95
    /player/attended: 8
    /npcs/陈老幺/isAlive: true
- say: 我把自己那八块里抽五块借给牟江凑队费，说月底还就行。然后抱着书回面馆，给姑妈两个橘子，破夹克藏在背后，问还有没有面吃。
  replies:
    narrator:
    - |-
      牟江捏着那五块钱，嗓门头一回小下去：“月底，少一分你把我球鞋提走。”

      面馆里还亮着灯。姑妈接过两个橘子搁在灶头，眼睛已经绕到你背后：“藏啥子藏！头一天上学就去当棒棒了嗦？吃没得？”她一把扯过夹克，扔给正趴在桌角做卷子的罗小满，“给他缝两针。”

      “我高三，我欠他的？”罗小满说着，拉开抽屉找线。二两小面很快墩在你面前，底下卧着个蛋。案板上另有二两生面，拿湿纱布盖着。靠门的位子上，一个女生正对着墙上的黑板画画，黑板角上有行旧粉笔字：小面一碗，未付。
      [GAME_DATA]{"steps":[{"at":"桂芬面馆","do":"hang_out","with":["向桂芬","罗小满","邱雨"],"minutes":35}],"delta":{"player.money":-5},"promises":[{"what":"还借去凑队费的五元","by":"牟江","to":"player","owed":5,"due":"09-30"}],"items":[{"do":"gift","name":"橘子","count":2,"who":"向桂芬"},{"do":"hand","name":"灰夹克","who":"罗小满"},{"do":"get","name":"二两小面","who":"向桂芬"},{"do":"consume","name":"二两小面"}],"npc_relationship":[{"source":"牟江","target":"player","delta":{"trust":3},"add_groups":["朋友"]}]}[/GAME_DATA]
      <minor_summary>向远借给牟江五元，月底还。回面馆送姑妈两个橘子，破夹克被发现，交罗小满缝。他吃了面，见黑板上有一笔未付的旧账。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-12T19:45
    /player/location: noodle
    /player/money: 25
    /player/inventory/橘子/count: 2
    /player/inventory/灰夹克/count: null
    /player/friends:
    - 牟江
    /player/health: 97
    /npcs/牟江/isAlive: false
    /npcs/罗小满/isAlive: true
    /npcs/邱雨/isAlive: true
    /npcs/向桂芬/isAlive: true
    /npcs/陈老幺/isAlive: false
    /trackers/people/罗小满/holds/灰夹克: 1
    /trackers/promises/3/what: 还借去凑队费的五元
    /trackers/promises/3/owed: 5.0
    /trackers/promises/3/status: open
- say: 我凑过去看那女生画画，分她一个橘子，问她能不能帮我把阁楼也画一张，我想寄回奉节给我妈看看我住哪儿。
  replies:
    narrator:
    - |-
      女生把橘子在手心里滚了半天。“邱雨。跟你一个班。”她慢吞吞地说，“奉节来的……就是你啊。”

      她跟你爬上阁楼，拿脚一步一步量了长宽，坐在楼梯口画了四十分钟。斜屋顶，两张床，中间一道布帘，她把漏雨的那块水渍画成了一朵云，角上还习惯性地注着：长七步，宽五步。

      “寄给妈妈的，就不画盆子了。”她撕下画递给你，橘子这才剥开，“我婆婆开租书铺。你哪天……不忙了，可以来。不急。”
      [GAME_DATA]{"steps":[{"at":"面馆阁楼","do":"hang_out","with":["邱雨"],"minutes":50}],"items":[{"do":"gift","name":"橘子","count":1,"who":"邱雨"},{"do":"consume","name":"橘子","by":"邱雨"},{"do":"get","name":"阁楼速写","who":"邱雨","category":"礼物","description":"铅笔画，角上注着长七步宽五步"}],"npc_relationship":[{"source":"邱雨","target":"player","delta":{"trust":2},"add_groups":["同学"],"memory":"替他画阁楼寄给妈妈"}]}[/GAME_DATA]
      <minor_summary>向远送邱雨一个橘子，她为他画了注有步数的阁楼速写，邀他有空去婆婆的租书铺。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-12T20:35
    /player/location: attic
    /player/inventory/橘子/count: 1
    /player/inventory/阁楼速写/count: 1
    /npcs/罗小满/isAlive: false
    /npcs/向桂芬/isAlive: false
- say: 送走邱雨，我借表姐的台灯补一个半钟头函数，把收据夹进枕头底下，然后一觉睡到早上六点半。
  replies:
    narrator:
    - |-
      邱雨夹着画板下了楼。罗小满嫌你翻书声音大，嫌完把台灯往你这边拧了半圈。你在定义域上卡住，她隔着帘子丢来一句：“分母不能为零，瓜娃子。”你碰到她那本英语书，她却一把抽走了。

      收据压进枕头底下，楼下卷帘门哗啦一响，老街就静了。

      六点半，地板已被汤锅烘热，雨敲着瓦。灰夹克搭在你床尾，口子用红线缝上了，针脚像条蜈蚣。
      [GAME_DATA]{"steps":[{"at":"面馆阁楼","do":"study","what":"数学","with":["罗小满"],"minutes":90},{"do":"sleep","until":"09-13 06:30"}],"npcs":[{"name":"邱雨","here":false,"goes_to":"梯坎老街"}],"items":[{"do":"hand","name":"借读费收据","who":"面馆阁楼"},{"do":"hand","name":"灰夹克","by":"罗小满","who":"player"},{"do":"alter","name":"灰夹克","description":"口子用红线缝好，针脚像蜈蚣"}]}[/GAME_DATA]
      <minor_summary>向远补了函数，把收据藏在枕下。罗小满不让碰英语书，夜里用红线缝好了夹克。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-13T06:30
    /player/inventory/灰夹克/count: 1
    /player/inventory/借读费收据/count: null
    /player/health: 98
    /npcs/邱雨/isAlive: false
    /trackers/people/attic/holds/借读费收据: 1
    /trackers/people/罗小满/holds/灰夹克: null
    /npcs/唐一苇/location: own_home
    /npcs/贺川/location: own_home
    /npcs/牟江/location: own_home
    /npcs/罗小满/location: attic
    /npcs/邱雨/location: own_home
    /npcs/向桂芬/location: attic
    /npcs/谭守义/location: own_home
    /npcs/冉老师/location: own_home
    /npcs/陈老幺/location: own_home
- say: 穿上夹克，把最后一个橘子留在表姐枕头边。没伞，我顶着书包跑到学校传达室躲雨，问门卫大爷这里能不能寄信，有没有信封邮票卖。
  replies:
    narrator:
    - |-
      罗小满闭着眼，手从被子里伸出来把橘子摸了进去。

      你跑到传达室，裤脚全湿了。门卫正在炉子上烤手，抬头看见你的脸，手就停在那里。“……奉节的？”半天，他拉开抽屉，“信封两角，邮票八角。十点邮递员来收。”

      桌上的登记簿摊着，他顺手合上了，又从门后取下一把黑布伞，伞骨用缆绳的细股缠过，靠在你腿边。“我姓谭。拿去打，天晴了还。”墙角有个擦得锃亮的油壶，屋里却没有一样要上油的东西。
      [GAME_DATA]{"steps":[{"at":"传达室","do":"other","with":["谭守义"],"minutes":20}],"items":[{"do":"wear","name":"灰夹克"},{"do":"gift","name":"橘子","count":1,"who":"罗小满"},{"do":"hand","name":"黑布伞","by":"谭守义","who":"player","category":"日用品","description":"伞骨缠着缆绳细股"}],"promises":[{"what":"天晴了还黑布伞","by":"player","to":"谭守义"}]}[/GAME_DATA]
      <minor_summary>向远给表姐留了橘子，冒雨到传达室。老谭见他一怔，说信封两角邮票八角，借他一把黑布伞。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-13T06:50
    /player/location: gate
    /player/inventory/黑布伞/count: 1
    /player/inventory/橘子/count: null
    /player/equipment/coat: 灰夹克
    /npcs/谭守义/isAlive: true
    /trackers/promises/4/what: 天晴了还黑布伞
    /trackers/promises/4/owed: null
    /trackers/promises/4/status: open
- say: 我买一个信封两张邮票，写几句报平安的话，连阁楼速写一起装进去交给谭师傅寄。多的邮票留着。然后去上一整天课，中午只啃一根麻花。
  replies:
    narrator:
    - |-
      一块八。老谭接过封好的信，对着收信人的名字看了很久，才把它压进邮袋最上头。

      雨下了一整天，体育课改成自习。中午你在食堂啃一根怪味麻花，唐一苇端着饭过来汇报：“全年级老师的板书我都对过了，没得一个带钩的。”

      到最后一节英语，你的肚子叫得贺川回了一次头。放学时他在你桌边停下：“你住桂芬面馆？住……楼上？”他把书包带子紧了紧，“没什么，登记住址。”
      [GAME_DATA]{"steps":[{"at":"传达室","do":"other","with":["谭守义"],"minutes":20},{"at":"高一（4）班教室","do":"lessons","until":"12:00"},{"at":"防空洞食堂","do":"hang_out","with":["唐一苇"],"minutes":25},{"at":"高一（4）班教室","do":"lessons","with":["贺川","唐一苇"],"until":"17:00"}],"items":[{"do":"buy","name":"信封","total":0.2,"who":"谭守义"},{"do":"buy","name":"邮票","count":2,"total":1.6,"who":"谭守义"},{"do":"consume","name":"信封"},{"do":"consume","name":"邮票","count":1},{"do":"send","name":"阁楼速写"},{"do":"buy","name":"怪味麻花","total":1.5},{"do":"consume","name":"怪味麻花"}],"facts":[{"about":"player","fact":"9月13日托谭守义把家信和阁楼速写寄往奉节"}]}[/GAME_DATA]
      <minor_summary>向远托老谭寄出家信和速写，上了一天课。唐一苇没对上笔迹，贺川问他是否住在面馆楼上，欲言又止。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-13T17:00
    /player/location: classroom
    /player/money: 21.7
    /player/inventory/邮票/count: 1
    /player/inventory/阁楼速写/count: null
    /player/attended: 16
    /npcs/唐一苇/isAlive: true
    /npcs/贺川/isAlive: true
    /npcs/谭守义/isAlive: false
    /trackers/facts/5/text: 9月13日托谭守义把家信和阁楼速写寄往奉节
    /npcs/唐一苇/location: classroom
    /npcs/贺川/location: classroom
    /npcs/邱雨/location: classroom
    /npcs/冉老师/location: own_home
    /player/subjectExp:
      politics: 27
      literature: 27
      math: 99
      english: 27
      physics: 32
      chemistry: 32
      biology: 32
      history: 32
      geography: 22
      art: 22
      music: 22
- say: 我叫住贺川，想跟他做个交易：他给我补函数、笔记借我到周五，我请他吃一碗豌杂面。现在就去面馆，钱我照付给姑妈。
  replies:
    narrator:
    - |-
      贺川想了想：“第一，只讲一个半小时；第二，笔记不能沾油。”

      到了面馆，他挑了个背对门的位子。姑妈收下你的三块五，骂了句“自家屋头还摆阔”，豌豆却多舀了一勺，另给你下了二两不要钱的。贺川讲题很清楚，把单调性画成上坡下坡的梯坎，只是楼板每响一声，他就抬头看一眼。

      “上面能站直吗？最高的地方，超过两米二没有？”他问完，把包着挂历纸的笔记推给你，“周五早上还。我随便问问。”
      [GAME_DATA]{"steps":[{"at":"桂芬面馆","do":"study","what":"数学","with":["贺川","向桂芬"],"minutes":90}],"items":[{"do":"buy","name":"豌杂面","total":3.5,"who":"桂芬面馆"},{"do":"gift","name":"豌杂面","who":"贺川"},{"do":"consume","name":"豌杂面","by":"贺川"},{"do":"get","name":"二两小面"},{"do":"consume","name":"二两小面"},{"do":"get","name":"贺川的数学笔记","who":"贺川","category":"学习用具","description":"包着挂历纸"}],"promises":[{"what":"归还数学笔记，不能沾油","by":"player","to":"贺川","due":"09-16"}],"npc_relationship":[{"source":"贺川","target":"player","delta":{"trust":2},"add_groups":["同学"]}]}[/GAME_DATA]
      <minor_summary>向远请贺川吃豌杂面，换来补课和笔记，周五还。贺川打听阁楼是否高过两米二。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-13T18:30
    /player/location: noodle
    /player/money: 18.2
    /player/inventory/贺川的数学笔记/count: 1
    /npcs/唐一苇/isAlive: false
    /npcs/向桂芬/isAlive: true
    /trackers/promises/6/what: 归还数学笔记，不能沾油
    /trackers/promises/6/owed: null
    /trackers/promises/6/status: open
- say: 贺川走后，我跟姑妈说出去买本子，其实一个人打伞去老渡口，想看看传说里晚上点名的是哪个。躲在缆桩后头等到九点。
  replies:
    narrator:
    - |-
      渡口没有灯。你蹲在第二根缆桩后头，雨顺着伞骨灌进鞋里。八点半过，一个穿雨衣的人影下了梯坎，在第三根缆桩前蹲下，风里飘来一股机油味。

      他对着江低声念名字，一个一个，念完一个自己应一声“上岸了”。念满二十三个，停了很久。第二十四个被汽笛盖住，只听得出头一个字是“向”。这一个，他没有应。

      你脚下的青苔一滑，左脚踝崴进石缝。人影猛地回头，看见那把黑伞，站了两秒，快步走了。缆桩上留着一只棉线手套，梯坎顶上却多了一支没关的手电，正照着你回去的路。
      <event_involved id="ferry" />
      [GAME_DATA]{"steps":[{"at":"老渡口","do":"other","with":[],"until":"21:00"}],"npcs":[{"name":"贺川","here":false},{"name":"谭守义","here":false,"learns":"向远在老渡口听见了他点名"}],"conditions":[{"name":"左脚踝扭伤","effect":"走梯坎慢，不能跑跳","days":4}],"delta":{"player.health":-6},"facts":[{"about":"老渡口","fact":"雨衣人夜里点名二十四个，最后一个姓向，无人应"}]}[/GAME_DATA]
      <minor_summary>向远在渡口听到雨衣人点名，第二十四个姓向。他崴了脚，那人留下手套和照路的手电离开。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-13T21:00
    /player/location: dock
    /player/health: 92
    /npcs/贺川/isAlive: false
    /npcs/向桂芬/isAlive: false
    /trackers/facts/7/text: 雨衣人夜里点名二十四个，最后一个姓向，无人应
- say: 我捡起手套和手电，一瘸一拐去老街找家还开着的药铺，买瓶红花油，钱不够就问能不能先赊着。
  replies:
    narrator:
    - |-
      手套浸透了机油，手电是铁皮的，尾盖上缠着一圈缆绳细股。

      老街只有济生药铺还留着半扇门板。坐堂的白先生捏了捏你的脚踝：“骨头没事。红花油六块，弹力绷带十五，要好得快就两样都要。”看你把一把零钱摊在柜台上，他拣走六块，把绷带也拆了，一圈圈缠紧，“桂芬的侄儿嘛。绷带记账，二十五号前拿来，过了二十五号我这铺子就没得了。”

      搽药时他瞟见那支手电：“轮渡公司发的，好多年没看到了。”
      [GAME_DATA]{"new":[{"kind":"place","name":"济生药铺","at":"梯坎老街","hours":"8-22","about":"九月二十五日后拆迁"}],"steps":[{"at":"济生药铺","do":"other","with":["白先生"],"minutes":35}],"npcs":[{"name":"白先生","role":"药铺坐堂医生","adult":true}],"items":[{"do":"get","name":"棉线手套","category":"杂项","description":"一只，浸透机油"},{"do":"get","name":"铁皮手电","category":"日用品","description":"轮渡公司发的，尾盖缠着缆绳细股"},{"do":"buy","name":"红花油","total":6,"who":"济生药铺","category":"日用品"},{"do":"get","name":"弹力绷带","who":"白先生","category":"日用品"},{"do":"wear","name":"弹力绷带"}],"promises":[{"what":"付赊下的绷带钱","by":"player","to":"白先生","owed":15,"due":"09-25"}],"delta":{"player.health":2}}[/GAME_DATA]
      <minor_summary>向远捡走手套和手电，在济生药铺买红花油，赊十五元绷带，25日前还。白先生认出手电是轮渡公司的。</minor_summary>
  refused: 0
  expect:
    /inventions/places/济生药铺/row/paths/street: 2
    /time: 2005-09-13T21:35
    /player/location: 济生药铺
    /player/money: 12.2
    /player/inventory/棉线手套/count: 1
    /player/inventory/铁皮手电/count: 1
    /player/inventory/红花油/count: 1
    /player/inventory/弹力绷带/count: 1
    /player/health: 94
    /player/equipment/other: 弹力绷带
    /npcs/白先生/isAlive: true
    /trackers/promises/8/what: 付赊下的绷带钱
    /trackers/promises/8/owed: 15.0
    /trackers/promises/8/status: open
- say: 回到面馆，我直接问姑妈：“我爸到底是咋个死的？渡口那个人为啥子点姓向的名？”她不说我就不吃她的面，吵完自己上楼睡到天亮。
  replies:
    narrator:
    - |-
      姑妈手里的漏瓢磕在锅沿上。“本子呢？你买的本子呢！”她看见你的脚，又看见那支手电，声音反倒低了，“跑船出的事。哪个喊你去渡口的？从今天起，天黑了不准下河边。”

      面已经挑好了，你没动筷子。她等了一阵，端起来倒进潲水桶：“不吃就莫吃。你们向家的男人，个个都犟，个个都爱替别个做主。”

      半夜，帘子那边罗小满翻了个身：“舅舅出事那晚，有个人浑身湿透，在门口站到天亮。妈没开门。”天亮时，楼梯口放着两个煮鸡蛋，楼下没人喊你。
      [GAME_DATA]{"steps":[{"at":"桂芬面馆","do":"other","with":["向桂芬"],"minutes":30},{"at":"面馆阁楼","do":"sleep","with":["罗小满"],"until":"09-14 06:30"}],"npcs":[{"name":"向桂芬","learns":"向远夜里去了渡口，在追问父亲死因"}],"npc_mood":[{"name":"向桂芬","mood":"难过","reason":"被问起弟弟的死","duration":20}],"npc_relationship":[{"source":"向桂芬","target":"player","delta":{"trust":-2},"memory":"撒谎去渡口，回来吵架不吃面"}],"delta":{"player.attributes.心情":-6},"facts":[{"about":"向桂芬","fact":"不准向远天黑后下河边"}]}[/GAME_DATA]
      <minor_summary>向远追问父亲死因，与姑妈吵架，被禁止夜里下河边。表姐说当年有人湿透站到天亮。早上楼梯口放着两个鸡蛋。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-14T06:30
    /player/location: attic
    /player/health: 97
    /npcs/罗小满/isAlive: true
    /npcs/白先生/isAlive: false
    /trackers/facts/9/text: 不准向远天黑后下河边
- say: 我拿上鸡蛋，吃一个，另一个带给唐一苇。到教室把昨晚的事全告诉她，手套交给她保管，让她去找1998年的报纸。然后上课到放学。
  replies:
    narrator:
    - |-
      唐一苇剥着鸡蛋听，听到“向”字，手不动了。“你老汉叫啥子？哪一年？几月？”问完这三句，她破天荒没有第四句，把手套用作业纸包好，塞进书包最里层。

      “报纸不用找。图书室缺的那一册，在我床底下。”她盯着桌面，“我本来是要拿它写头版的。明天带给你，你先看，看完再说我写不写得。”

      中午她多打了一份饭，硬说是打重了。体育课你坐在屋檐下看别人跑圈，牟江隔着半个操场喊，问哪个把他兄弟伙的脚整了。
      [GAME_DATA]{"steps":[{"at":"高一（4）班教室","do":"hang_out","with":["唐一苇"],"until":"08:00"},{"do":"lessons","until":"17:00"}],"items":[{"do":"get","name":"煮鸡蛋","count":2,"category":"餐饮"},{"do":"consume","name":"煮鸡蛋","count":1},{"do":"gift","name":"煮鸡蛋","count":1,"who":"唐一苇"},{"do":"consume","name":"煮鸡蛋","by":"唐一苇"},{"do":"hand","name":"棉线手套","who":"唐一苇"},{"do":"get","name":"热饭菜","who":"唐一苇"},{"do":"consume","name":"热饭菜"}],"npcs":[{"name":"唐一苇","learns":"渡口点名的第二十四人姓向，可能是向远的父亲"}],"promises":[{"what":"带1998年晚报给向远看","by":"唐一苇","to":"player","due":"09-15"}],"npc_relationship":[{"source":"唐一苇","target":"player","delta":{"trust":4},"add_groups":["朋友"]}]}[/GAME_DATA]
      <minor_summary>向远把渡口的事告诉唐一苇，交她保管手套。她承认晚报在自己床底，答应明天带来。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-14T17:00
    /player/location: classroom
    /player/inventory/棉线手套/count: null
    /player/friends:
    - 牟江
    - 唐一苇
    /player/attended: 24
    /npcs/罗小满/isAlive: false
    /trackers/people/唐一苇/holds/棉线手套: 1
    /trackers/promises/10/what: 带1998年晚报给向远看
    /trackers/promises/10/owed: null
    /trackers/promises/10/status: open
- say: 放学不想回面馆。我去邱雨婆婆的租书铺，问有没有坐着就能干的活路，我欠药铺十五块。有的话就干到八点。
  replies:
    narrator:
    - |-
      邱雨在校门口等到你，陪你一级一级挪下梯坎。邱家租书铺只有一扇门宽，武侠小说顶到房梁。邱婆婆从老花镜上头看了你好一阵，踢过来一张小板凳：“补书。一本两角，糨糊莫抹多了。”

      你补了三十本散架的金庸，邱雨在旁边裁牛皮纸。柜顶有个油布包，她看了两回，婆婆都轻轻摇头。

      八点，婆婆数给你六块，又递来一个烤红苕：“星期六再来，还有两箱。你姑妈刚才在街口晃了两趟，提起个空酱油瓶子，也不见她打酱油。”
      [GAME_DATA]{"new":[{"kind":"place","name":"邱家租书铺","at":"梯坎老街","hours":"9-21"},{"kind":"job","name":"补书","at":"邱家租书铺","about":"坐着干，一本两角"}],"steps":[{"at":"邱家租书铺","do":"work","what":"补书","with":["邱雨","邱婆婆"],"until":"20:00","wage":6}],"npcs":[{"name":"邱婆婆","role":"租书铺老板","adult":true}],"items":[{"do":"get","name":"烤红苕","who":"邱婆婆","category":"餐饮"}]}[/GAME_DATA]
      <minor_summary>向远在租书铺补书挣六元，得一个烤红苕。柜顶有个油布包。邱婆婆叫他周六再来，说姑妈在街口找过他。</minor_summary>
  refused: 0
  expect:
    /inventions/jobs/补书/row/light: true
    /inventions/places/邱家租书铺/row/paths/street: 2
    /time: 2005-09-14T20:00
    /player/location: 邱家租书铺
    /player/money: 18.2
    /player/inventory/烤红苕/count: 1
    /player/health: 96
    /npcs/邱雨/isAlive: true
    /npcs/邱婆婆/isAlive: true
- say: 我先绕去药铺还白先生十块，剩下五块下回给。回面馆把红苕掰一半给姑妈，说昨晚不该撒谎，答应以后天黑不去河边，然后帮她洗碗。
  replies:
    narrator:
    - |-
      白先生收了十块，把账本上的十五划掉，改了个五。

      姑妈听你说完，半截红苕拿在手里，皮都没剥就咬了一口。“邱婆婆烤的，年年都夹生。”她用脚勾过一条凳子，“脚都跛了，坐到洗。”你吃完自己那半，洗了四十几个碗。

      收摊时，她把纱布底下那二两面下了锅，头一回没留到发酸，端给了你。“你老汉的事，等你考完试。”她背对着你擦灶台，“那把伞，早点还给人家。”
      [GAME_DATA]{"steps":[{"at":"济生药铺","do":"other","with":["白先生"],"minutes":15},{"at":"桂芬面馆","do":"hang_out","with":["向桂芬"],"minutes":65}],"delta":{"player.money":-10},"promises":[{"id":8,"paid":10},{"what":"天黑不去河边","by":"player","to":"向桂芬"},{"what":"考完试讲他父亲的事","by":"向桂芬","to":"player"}],"items":[{"do":"consume","name":"烤红苕","by":"player,向桂芬"},{"do":"get","name":"二两小面"},{"do":"consume","name":"二两小面"}],"npc_mood":[{"name":"向桂芬","mood":"平静"}],"npc_relationship":[{"source":"向桂芬","target":"player","delta":{"trust":4,"intimacy":2},"add_groups":["家人"],"memory":"分红苕认错"}]}[/GAME_DATA]
      <minor_summary>向远还药铺十元，尚欠五元。他向姑妈认错，答应天黑不去河边；姑妈答应考完试讲父亲的事，叫他早点还伞。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-14T21:20
    /player/location: noodle
    /player/money: 8.2
    /player/inventory/烤红苕/count: null
    /player/health: 97
    /npcs/邱雨/isAlive: false
    /npcs/向桂芬/isAlive: true
    /npcs/邱婆婆/isAlive: false
    /trackers/promises/8/owed: 5.0
    /trackers/promises/11/what: 天黑不去河边
    /trackers/promises/11/owed: null
    /trackers/promises/11/status: open
    /trackers/promises/12/what: 考完试讲他父亲的事
    /trackers/promises/12/owed: null
    /trackers/promises/12/status: open
- say: 睡一觉，第二天照常上课。午休时跟唐一苇躲到黄葛树坝看那册晚报。
  replies:
    narrator:
    - |-
      黄葛树底下有一块淋不到雨的石台。唐一苇从三层塑料袋里剥出合订本，翻到1998年8月，自己转过去看江。

      豆腐块大的一篇：石梯沱渡船夜航遇险，二十三名乘客全部获救，船员向德明多次下水，不幸遇难。那是你父亲的名字。旁边贴着她抄来的当班表，轮机员一栏洇了水，只剩一个言字旁。

      “当班的不是他。”她说，“他那天本来该休息。”她把合订本往你膝盖上推了推，“你拿回去。莫打湿了，我还要偷偷还回图书室的。”
      [GAME_DATA]{"steps":[{"at":"面馆阁楼","do":"sleep","until":"09-15 06:40"},{"at":"高一（4）班教室","do":"lessons","until":"12:00"},{"at":"黄葛树坝","do":"hang_out","with":["唐一苇"],"minutes":35}],"items":[{"do":"lend","name":"1998年晚报合订本","by":"唐一苇","who":"player","category":"杂项","description":"图书室缺的那一册"}],"promises":[{"id":10,"status":"kept"}],"npcs":[{"name":"唐一苇","learns":"遇难船员向德明是向远的父亲"}],"facts":[{"about":"player","fact":"已知父亲向德明1998年救起二十三人遇难，当班者另有其人，姓带言字旁"}],"delta":{"player.attributes.心情":-4}}[/GAME_DATA]
      <minor_summary>向远从晚报得知父亲向德明救二十三人遇难，原当班者的姓带言字旁。唐一苇把合订本借给他。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-15T12:35
    /player/location: tree
    /player/inventory/1998年晚报合订本/count: 1
    /player/health: 97
    /player/attended: 28
    /npcs/唐一苇/isAlive: true
    /npcs/向桂芬/isAlive: false
    /trackers/promises/10/status: kept
    /trackers/promises/14/what: 归还1998年晚报合订本
    /trackers/promises/14/owed: null
    /trackers/promises/14/status: open
    /trackers/facts/13/text: 已知父亲向德明1998年救起二十三人遇难，当班者另有其人，姓带言字旁
- say: 睡一觉，第二天照常上课。午休时跟唐一苇躲到黄葛树坝看那册晚报。
  replies:
    narrator:
    - |-
      下午的课照常上完，夜里合订本压在你枕头边。周五天放晴了，第三节数学摸底，最后一道大题正是贺川画过的上坡下坡。

      午休，黄葛树坝的石台晒得发白。唐一苇陪你把那册晚报又往后翻了几天，在中缝里找到一则小启事：轮渡公司一名轮机员自请离职。没有登名字。

      “言字旁，许、谢、谭……”她数到第三个，朝校门那边看了一眼。贺川正从那里跑过，说拆迁办今天去老街复尺，第一家就是桂芬面馆。
      [GAME_DATA]{"steps":[{"at":"高一（4）班教室","do":"lessons","until":"17:00"},{"at":"面馆阁楼","do":"other","until":"22:00"},{"do":"sleep","until":"09-16 06:40"},{"at":"高一（4）班教室","do":"lessons","until":"12:00"},{"at":"黄葛树坝","do":"hang_out","with":["唐一苇"],"minutes":30}],"facts":[{"about":"1998年晚报合订本","fact":"中缝登着事故后一名轮机员自请离职"}]}[/GAME_DATA]
      <minor_summary>周五向远考完数学摸底，与唐一苇在晚报中缝发现轮机员离职的启事。贺川说拆迁办今天到面馆复尺。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-16T12:30
    /player/health: 99
    /player/attended: 36
    /trackers/facts/15/text: 9月16日 周五参加了数学测验。
    /trackers/facts/16/text: 中缝登着事故后一名轮机员自请离职
    /player/subjectExp:
      politics: 57
      literature: 57
      math: 22
      english: 57
      physics: 69
      chemistry: 69
      biology: 69
      history: 69
      geography: 65
      art: 65
      music: 65
- say: 下午的课我不上了，一个人去老街。想给我爸买瓶好酒，问杂货铺最贵的那瓶多少钱，把身上的钱和那张邮票都掏出来。
  replies:
    narrator:
    - |-
      刘记杂货铺正在清仓。刘嬢嬢踩着凳子取下一瓶落灰的五粮液：“三百二。”再看柜台上的八块二和一张邮票，她把瓶子放了回去，“给哪个买？”

      听见向德明三个字，她扶着货架下来，半天没出声。“他不喝那个，他喝江津老白干。”她从柜台底下摸出一小瓶，连钱带邮票一起推回来，“我屋头幺女，是他托上岸的第九个。你要给钱，就是打我的脸。”

      街那头传来哐的一声，像漏勺拍在桌上。两个拿皮尺的人站在面馆里，贺川也没去上课，贴着门外的墙根站着。
      [GAME_DATA]{"new":[{"kind":"place","name":"刘记杂货铺","at":"梯坎老街"}],"steps":[{"at":"刘记杂货铺","do":"other","with":["刘嬢嬢"],"minutes":55}],"npcs":[{"name":"刘嬢嬢","role":"杂货铺老板","adult":true,"learns":"向远是向德明的儿子"},{"name":"贺川","here":false,"goes_to":"桂芬面馆","hours":3}],"items":[{"do":"get","name":"江津老白干","who":"刘嬢嬢","category":"礼物","description":"一小瓶，祭父亲用"}],"facts":[{"about":"刘嬢嬢","fact":"小女儿是向德明救起的第九个人"}]}[/GAME_DATA]
      <minor_summary>向远逃课买酒祭父，买不起五粮液。刘嬢嬢的女儿曾被他父亲所救，送他一瓶老白干。拆迁办正在面馆复尺。</minor_summary>
  refused: 0
  expect:
    /inventions/places/刘记杂货铺/row/paths/street: 2
    /time: 2005-09-16T13:25
    /player/location: 刘记杂货铺
    /player/inventory/江津老白干/count: 1
    /npcs/唐一苇/isAlive: false
    /npcs/刘嬢嬢/isAlive: true
    /trackers/facts/17/text: 小女儿是向德明救起的第九个人
- say: 我走过去把笔记还给贺川，问他两米二到底是啥意思。然后进店，请那两个人上阁楼重新量，我打手电给他们照。
  replies:
    narrator:
    - |-
      贺川接过笔记，没检查油渍。“层高两米二以上，要算面积。图纸上没有你们的阁楼。”他头一回说了重庆话，“里头那个高的，是我老汉。”

      贺建国本不肯上楼，看见儿子跟在你后头进来，才把皮尺重新抽出来。手电光顶着房梁，尺子绷直：两米二八。他量了两遍，在复尺单上添了一行“阁楼十一点六平方，待核”，撕下一联交给姑妈。

      “下周五前带房契来办公室，批不批我说了不算。”他下楼时没看贺川。姑妈把单子压在醋瓶底下，转过身：“这个钟点，你两个不上课？”
      [GAME_DATA]{"steps":[{"at":"桂芬面馆","do":"other","with":["贺川","向桂芬","贺建国"],"minutes":55}],"npcs":[{"name":"贺建国","role":"拆迁办职员，贺川的父亲","adult":true,"here":false},{"name":"向桂芬","learns":"图纸漏算了阁楼"}],"items":[{"do":"hand","name":"贺川的数学笔记","who":"贺川"},{"do":"get","name":"复尺单","by":"向桂芬","category":"杂项","description":"阁楼十一点六平方，待核"}],"promises":[{"id":6,"status":"kept"}],"npc_relationship":[{"source":"贺川","target":"player","delta":{"trust":4},"memory":"说出了图纸的事"}],"npc_mood":[{"name":"贺川","mood":"焦虑","reason":"怕连累父亲","duration":12}]}[/GAME_DATA]
      <add_calendar_event date="09-23" name="带房契去拆迁办" />
      <minor_summary>向远还了笔记，贺川说出图纸漏算。贺建国重测阁楼，记下十一点六平方待核，要求下周五前带房契去。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-16T14:20
    /player/location: noodle
    /player/inventory/贺川的数学笔记/count: null
    /npcs/贺川/isAlive: true
    /npcs/向桂芬/isAlive: true
    /npcs/刘嬢嬢/isAlive: false
    /npcs/贺建国/isAlive: false
    /trackers/people/贺川/holds/贺川的数学笔记: 1
    /trackers/people/向桂芬/holds/复尺单: 1
    /trackers/promises/6/status: kept
- say: 我花两块钱买一碗小面端回学校，先把笔还给唐一苇。放学后去传达室，把伞、手电和面都放在谭师傅桌上，请他写张条子，就写“伞已还，两不欠”。
  replies:
    narrator:
    - |-
      姑妈没问给哪个，收了两块钱，把面装进保温桶，没放葱。你和贺川赶上后两节课。唐一苇接过圆珠笔，看一眼保温桶，什么也没问。

      放学的人走空了。老谭看着桌上的伞、手电和面，从登记簿上撕下一角。“伞已还”写得很快，写到最后一个字，末笔往上一挑，像个钩。他看了看，把“两不”两个字划掉了。

      “伞是还了。”他把条子推过来，拧开保温桶，面已经坨了，“她还记得我不吃葱。”他把另一条板凳从桌下拖出来，“你要问啥子，问嘛。”
      [GAME_DATA]{"steps":[{"at":"高一（4）班教室","do":"lessons","with":["唐一苇","贺川"],"until":"17:00"},{"at":"传达室","do":"other","with":["谭守义"],"minutes":25}],"items":[{"do":"buy","name":"二两小面","total":2,"who":"桂芬面馆"},{"do":"hand","name":"蓝色圆珠笔","who":"唐一苇"},{"do":"hand","name":"黑布伞","who":"谭守义"},{"do":"hand","name":"铁皮手电","who":"谭守义"},{"do":"gift","name":"二两小面","who":"谭守义"},{"do":"get","name":"老谭的字条","who":"谭守义","category":"杂项","description":"两不二字被划掉，欠字末笔带钩"}],"promises":[{"id":1,"status":"kept"},{"id":4,"status":"kept"}],"facts":[{"about":"谭守义","fact":"当着向远写下带钩的欠字，默认自己是欠面人"}],"npc_relationship":[{"source":"谭守义","target":"player","delta":{"trust":4,"intimacy":3},"memory":"端来一碗小面"}]}[/GAME_DATA]
      <minor_summary>向远还了笔、伞和手电，给老谭带去小面。老谭写下带钩的欠字，划掉“两不”，让他尽管问。</minor_summary>
  refused: 0
  expect:
    /time: 2005-09-16T17:25
    /player/location: gate
    /player/money: 6.2
    /player/inventory/老谭的字条/count: 1
    /player/inventory/蓝色圆珠笔/count: null
    /player/inventory/黑布伞/count: null
    /player/inventory/铁皮手电/count: null
    /player/attended: 38
    /npcs/贺川/isAlive: false
    /npcs/向桂芬/isAlive: false
    /npcs/谭守义/isAlive: true
    /trackers/people/唐一苇/holds/蓝色圆珠笔: 1
    /trackers/people/谭守义/holds/黑布伞: 1
    /trackers/people/谭守义/holds/铁皮手电: 1
    /trackers/promises/1/status: kept
    /trackers/promises/4/status: kept
    /trackers/facts/18/text: 当着向远写下带钩的欠字，默认自己是欠面人
    /npcs/谭守义/location: gate
    /npcs/冉老师/location: own_home
    /player/subjectExp:
      politics: 57
      literature: 57
      math: 48
      english: 83
      physics: 69
      chemistry: 69
      biology: 69
      history: 69
      geography: 65
      art: 65
      music: 65
