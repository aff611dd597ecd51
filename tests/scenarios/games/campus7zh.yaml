# A model-written game, with model-labelled expectations.
# Reworded: turn 16 hands the club's fund to its keeper, and turn 10 needs no second answer. The radio of turn 1 and
# the condition of turn 16, which the model left out, are left out here too.
name: campus7zh
world: campus
lang: zh-CN
seed: 512312909
setup:
  setting: ''
  name: ''
  strength: bookish
  about: ''
  classmates: []
bookkeeping: auto
steps:
- say: 我朝两人点点头：“我是叶舟，请多关照。班长，学校有没有能修东西的地方？我爷爷留给我一台旧收音机，一直想修好它。”顺手撕了张草稿纸，折起来把那扇窗户塞紧。
  replies:
    narrator:
    - |-
      纸角塞进窗缝，响了一整年的咔嗒声停了。靠窗趴着的男生抬起半张脸：“撑到周五的概率，百分之三十。”说完又趴了回去。

      “那是陆屿。”许知夏已经翻到记事板的新一页，“修东西有三个办法。第一，实验室有电烙铁，但要老师签字。第二，陆屿在天台有一箱工具，前提是你叫得醒他。第三，集市广场后面有家老钟电器行，九点开到晚上七点，老板姓钟，脾气不太好。收音机带来了吗？哦，在家里。那就不用登记了。”她听起来有点遗憾。

      “开场一分钟，新人封盖了窗户！”贺一鸣压着嗓子解说，全班都听得见。方老师拧开保温杯，看了看那扇窗：“我报修过四次。叶舟，你比总务处快。现在请翻到第三页。”
      [GAME_DATA]{"new":[{"kind":"place","name":"老钟电器行","about":"集市广场后面的旧电器修理铺，老板姓钟，脾气不太好","at":"集市广场","hours":"9-19"}],"steps":[{"at":"教室","do":"hang_out","with":["许知夏","贺一鸣","陆屿"],"minutes":5}],"npc_relationship":[{"source":"许知夏","target":"player","delta":{"trust":1},"add_groups":["同学"],"memory":"转学第一天就塞紧了窗户"}],"facts":[{"about":"player","fact":"爷爷留给叶舟一台坏了的旧收音机，放在家里，叶舟想修好它"},{"about":"教室","fact":"关不严的窗被叶舟用草稿纸塞紧了"}],"set":{"player.currentGoal":"修好爷爷的旧收音机"}}[/GAME_DATA]
      <minor_summary>叶舟自我介绍，用草稿纸塞紧了窗户，并打听哪里能修爷爷的旧收音机。许知夏列出实验室、陆屿的工具箱和老钟电器行三个办法。方老师开始上课。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T08:05
    /npcs/许知夏/isAlive: true
    /npcs/贺一鸣/isAlive: true
    /npcs/陆屿/isAlive: true
    /npcs/方老师/isAlive: true
- say: 老老实实上完上午的课，中午冲去食堂买两个蜜瓜包和一盒牛奶，自己吃一个、把牛奶喝了，另一个带上天台给陆屿，想跟他借一套螺丝刀。
  replies:
    narrator:
    - |-
      四节课下来，你记住了二次函数和半篇古文。下课铃一响，你抢在贺一鸣前面半步摸到了最后两个蜜瓜包。邱阿姨收了四百日元，把牛奶推过来：“新来的？瘦得像没发起来的面。”你在楼梯上解决了自己那份。

      天台上，陆屿正靠着一只白色百叶箱打盹，头顶三个酸奶杯做的风速计慢悠悠地转。他看看蜜瓜包，又看看你：“有事求我的概率，百分之百。”

      他吃完才从箱子底下摸出一只蓝布卷，里面插着六把精密螺丝刀。“周五之前还我，我要拆雨量计。最小那把别用蛮力。”他舔掉拇指上的糖粒，“老收音机不响，百分之六十是电容。剩下百分之四十，是没装电池。”
      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"食堂","do":"other","with":["邱阿姨","贺一鸣"],"minutes":10},{"at":"天台","do":"hang_out","with":["陆屿"],"minutes":20}],"items":[{"do":"buy","name":"蜜瓜包","count":2,"total":300,"who":"食堂"},{"do":"buy","name":"牛奶","count":1,"total":100,"who":"食堂"},{"do":"consume","name":"蜜瓜包","count":1},{"do":"consume","name":"牛奶"},{"do":"gift","name":"蜜瓜包","count":1,"who":"陆屿"},{"do":"consume","name":"蜜瓜包","by":"陆屿"},{"do":"lend","name":"精密螺丝刀套装","by":"陆屿","who":"player","category":"日用品","description":"蓝布卷包着的六把一套的螺丝刀"}],"promises":[{"what":"归还精密螺丝刀套装","by":"player","to":"陆屿","due":"04-05"}],"npc_relationship":[{"source":"陆屿","target":"player","delta":{"intimacy":2,"trust":1},"memory":"带蜜瓜包上天台借螺丝刀"}]}[/GAME_DATA]
      <minor_summary>叶舟上完上午的课，买了两个蜜瓜包和牛奶，自己吃一份，另一个送给天台的陆屿。陆屿借出螺丝刀，要求周五前归还，并猜测收音机是电容坏了。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T12:30
    /player/location: rooftop
    /player/money: 4600
    /player/inventory/精密螺丝刀套装/count: 1
    /npcs/许知夏/isAlive: false
    /npcs/贺一鸣/isAlive: false
    /npcs/方老师/isAlive: false
    /trackers/promises/3/owed: null
    /trackers/promises/3/due: 1064134079
    /trackers/promises/3/status: open
- say: 下午照常上课。放学后先回家拿上收音机，再去老钟电器行，请老板看看是什么毛病、修好要多少钱。
  replies:
    narrator:
    - |-
      下午的体育课以贺一鸣解说自己投丢的三个球告终。你回家从纸箱里抱出收音机，木壳上还留着爷爷茶杯烫出的一圈印子。

      老钟电器行窄得只够一个人转身，电风扇一直摞到天花板。钟师傅把放大镜往眼前一扳，卸开后盖，半天才哼了一声：“海鸥七〇三。三个电容漏了，调谐的拉线断了，中周也坏了一只。中周早停产了，得托人找。”

      他用镊子挑起底板上一个焊点：“这是谁补的？手艺倒不坏。”没等你答，他把后盖拧好推了回来，“我修，连工带料六千。你自己修，电容和拉线八百，中周到了另算一千五。烫着手别来哭。”
      [GAME_DATA]{"new":[{"kind":"person","name":"钟师傅","about":"老钟电器行老板，嘴硬，手艺好","at":"老钟电器行"}],"npcs":[{"name":"钟师傅","role":"电器行老板","adult":true,"here":true}],"steps":[{"at":"教室","do":"lessons","until":"16:00"},{"at":"家","do":"other","with":[],"minutes":10},{"at":"老钟电器行","do":"other","with":["钟师傅"],"minutes":20}],"items":[{"do":"get","name":"爷爷的旧收音机","who":"家","category":"杂项","description":"海鸥七〇三木壳收音机，顶上有一圈茶杯印，不响"}],"facts":[{"ends":1},{"about":"爷爷的旧收音机","fact":"坏了三个电容、拉线和一只中周。钟师傅报价：代修6000；自修电容和拉线800，中周另算1500"}]}[/GAME_DATA]
      <minor_summary>放学后叶舟取了收音机去老钟电器行。钟师傅查出电容、拉线和中周损坏，代修六千，自修零件八百，中周另算一千五且需托人找。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T16:30
    /player/location: 老钟电器行
    /player/inventory/爷爷的旧收音机/count: 1
    /npcs/陆屿/isAlive: false
    /npcs/钟师傅/isAlive: true
- say: “我自己修。”我掏八百买下电容和拉线，又付五百当中周的定金，剩下一千货到再给。然后问：“钟师傅，我周三放学来给您打下手，您教我焊东西行不行？收音机先寄放在您这儿。”
  replies:
    narrator:
    - |-
      钟师傅把钱点了两遍，从一墙小抽屉里拣出三个电容、一卷拉线，装进旧药袋丢给你。定金条写在烟盒背面：收五百，欠一千，货到付清。“最快礼拜六。”

      “打下手？”他上下打量你，“上一个这么说的，把我的万用表接到了插座上。”他把收音机抱上最里面的架子，又扯了块绒布盖好，动作比嘴轻得多。

      “礼拜三，四点半。一个钟头六百，先从擦电风扇干起。焊锡看你擦得干不干净再说。”柜台底下一只灰鹦鹉忽然开口：“修不了！修不了！”钟师傅头也不回：“那是保险丝。别理它。”
      [GAME_DATA]{"new":[{"kind":"job","name":"电器行帮工","at":"老钟电器行","hours":"16-19","price":600,"minutes":60},{"kind":"animal","name":"保险丝","about":"钟师傅的灰鹦鹉，爱喊“修不了”","at":"老钟电器行"}],"steps":[{"at":"老钟电器行","do":"other","with":["钟师傅"],"minutes":15}],"items":[{"do":"buy","name":"电容和拉线","total":800,"who":"老钟电器行","category":"杂项","description":"修收音机用的零件"},{"do":"get","name":"定金条","category":"杂项","description":"写在烟盒背面：收五百，欠一千"},{"do":"hand","name":"爷爷的旧收音机","who":"老钟电器行"}],"delta":{"player.money":-500},"promises":[{"what":"中周到货后付清尾款","by":"player","to":"钟师傅","owed":1000},{"what":"周三16:30到电器行打下手","by":"player","to":"钟师傅","due":"04-03"}],"npc_relationship":[{"source":"钟师傅","target":"player","delta":{"trust":2},"memory":"坚持自己修爷爷的收音机"}]}[/GAME_DATA]
      <add_calendar_event date="04-03" name="16:30 电器行打下手" />
      <minor_summary>叶舟买下电容和拉线，付五百定金，尾款一千货到再付，中周最快周六到。收音机寄放店里，约好周三四点半来帮工，时薪六百。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T16:45
    /player/money: 3300
    /player/inventory/电容和拉线/count: 1
    /player/inventory/定金条/count: 1
    /player/inventory/爷爷的旧收音机/count: null
    /npcs/保险丝/isAlive: true
    /trackers/people/老钟电器行/holds/爷爷的旧收音机: 1
    /trackers/promises/5/owed: 1000.0
    /trackers/promises/5/due: null
    /trackers/promises/5/status: open
    /trackers/promises/6/owed: null
    /trackers/promises/6/due: 1064131199
    /trackers/promises/6/status: open
- say: 去便利店买个饭团和一根火腿肠，沿着河滨公园边吃饭团边往家走，随便逛逛。
  replies:
    narrator:
    - |-
      饭团一百二，火腿肠八十。你沿着河堤走，最后一口饭团咽下去时，桥洞底下传来一个压得很低的声音：“年糕，出来。听话。”

      霍然趴在排水沟边，校服袖子上全是泥。旁边站着个七八岁的小姑娘，两条辫子编得一丝不苟，眼泪已经在打转。沟里的铁栅栏后头缩着一只小白猫，后腿缠着一团钓鱼线。

      霍然回头，眯起眼狠狠瞪了你三秒才认出来。“……转学生。我路过。”

      “哥哥天天都路过。”小姑娘吸着鼻子说，“我叫霍小满。栅栏上有螺丝，哥哥用指甲拧不开。”
      [GAME_DATA]{"new":[{"kind":"animal","name":"年糕","about":"桥洞下的流浪小白猫","at":"河滨公园"},{"kind":"person","name":"霍小满","about":"霍然的妹妹，七八岁，梳两条辫子"}],"steps":[{"at":"便利店","do":"other","minutes":5},{"at":"河滨公园","do":"other","with":["霍然","霍小满","年糕"],"minutes":15}],"npcs":[{"name":"霍小满","role":"霍然的妹妹","adult":false,"here":true}],"items":[{"do":"buy","name":"饭团","total":120,"who":"便利店"},{"do":"buy","name":"火腿肠","total":80,"who":"便利店","category":"零食"},{"do":"consume","name":"饭团"}],"conditions":[{"name":"后腿缠着钓鱼线","who":"年糕","effect":"困在排水沟里"}],"npc_mood":[{"name":"霍然","mood":"焦虑","reason":"猫被困住了","duration":1}]}[/GAME_DATA]
      <minor_summary>叶舟买了饭团和火腿肠，在河滨公园撞见霍然和妹妹霍小满。小猫年糕被钓鱼线缠住，困在上了螺丝的排水沟栅栏后。</minor_summary>
  refused: 0
  expect:
    /inventions/items/火腿肠/row/price: 80.0
    /time: 2024-04-01T17:05
    /player/location: park
    /player/money: 3100
    /player/inventory/火腿肠/count: 1
    /npcs/霍然/isAlive: true
    /npcs/钟师傅/isAlive: false
    /npcs/保险丝/isAlive: false
    /npcs/年糕/location: park
    /npcs/年糕/isAlive: true
    /npcs/霍小满/location: park
    /npcs/霍小满/isAlive: true
- say: 我掏出陆屿的螺丝刀去卸栅栏，锈住了就硬拧。把火腿肠给小满让她引猫出来，再脱下校服外套把猫裹住，帮它解开钓鱼线。
  replies:
    narrator:
    - |-
      前三颗螺丝还算给面子。第四颗锈死了，你换上最小那把去剔，一使劲，“叮”，刀头断在了沟里。霍然一声不吭，抓住松动的栅栏往外掰开一道缝。

      小满举着火腿肠，年糕一寸一寸挪出来，刚吃完就被你的外套兜住了。它不领情，解到最后一圈线时，在你右手背上留下三道血印。好在它的腿只是勒掉了一点毛。

      “先拿肥皂冲，冲久点。然后去诊所。”霍然凑得很近才看清伤口，眉头拧成一团。他把猫连同沾满泥的外套一起抱过去，“衣服我洗，明天还你。猫先放我家。……今天的事，别跟班里说。”

      小满从兜里掏出一张兔子创可贴，郑重地塞进你左手。
      [GAME_DATA]{"steps":[{"at":"河滨公园","do":"hang_out","with":["霍然","霍小满","年糕"],"minutes":25}],"items":[{"do":"alter","name":"精密螺丝刀套装","description":"蓝布卷包着的螺丝刀，最小那把刀头断了"},{"do":"gift","name":"火腿肠","who":"霍小满"},{"do":"consume","name":"火腿肠","by":"年糕"},{"do":"get","name":"校服外套","category":"服饰-外套","description":"沾满了泥和猫毛"},{"do":"lend","name":"校服外套","who":"霍然"},{"do":"gift","name":"兔子创可贴","by":"霍小满","who":"player","category":"日用品"}],"conditions":[{"name":"后腿缠着钓鱼线","who":"年糕","ended":true},{"name":"右手背猫抓伤","effect":"握东西会疼","days":4}],"delta":{"player.health":-4},"promises":[{"what":"洗好校服外套还给叶舟","by":"霍然","to":"player","due":"04-02"}],"npc_relationship":[{"source":"霍然","target":"player","delta":{"intimacy":3,"trust":3},"memory":"一起救出了年糕"}],"npc_mood":[{"name":"霍然","mood":"平静"}],"facts":[{"about":"年糕","fact":"获救后暂住霍然家"}]}[/GAME_DATA]
      <minor_summary>叶舟卸开栅栏救出年糕，却弄断了陆屿最小的螺丝刀，右手被抓伤。霍然带走猫和脏外套，答应明天洗好归还，叮嘱去诊所并要求保密。小满送了创可贴。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T17:30
    /player/inventory/兔子创可贴/count: 1
    /player/inventory/火腿肠/count: null
    /trackers/people/霍然/holds/校服外套: 1
    /trackers/promises/7/owed: null
    /trackers/promises/7/due: 1064129759
    /trackers/promises/7/status: open
- say: 我答应霍然不说出去，跟他加了好友，然后去镇上的诊所处理伤口，该打针就打针。钱不够的话就问问能不能先欠着。
  replies:
    narrator:
    - |-
      霍然把手机贴到鼻尖上才扫中你的码，随后一手抱猫、一手牵着妹妹回家了。

      柳岸诊所就在桥头。林医生按着你的手冲了整整十五分钟，一听是流浪猫，转身就开了冰箱。“清创加疫苗，全程一共四千。今天第一针，四号、八号、十五号各来一针，一针都不许少。”

      你把钱摊在桌上。她看了一眼，只抽走两千：“剩下的留着吃饭。还差两千，十五号之前补上。”针扎得又快又准。她给你的右手缠好纱布，在账本上写下你的名字，上一行是“王伯，欠鸡蛋一篮”。

      手机震了一下，是霍然：“打了没。”
      [GAME_DATA]{"new":[{"kind":"place","name":"柳岸诊所","about":"桥头的小诊所","at":"河滨公园","hours":"8-20"},{"kind":"person","name":"林医生","about":"柳岸诊所的医生，利落，肯赊账","at":"柳岸诊所"}],"steps":[{"at":"柳岸诊所","do":"other","with":["林医生"],"minutes":55}],"npcs":[{"name":"林医生","role":"诊所医生","adult":true,"here":true},{"name":"霍然","here":false,"goes_to":"霍然家"},{"name":"霍小满","here":false,"goes_to":"霍然家"},{"name":"年糕","here":false,"goes_to":"霍然家"}],"delta":{"player.money":-2000,"player.health":2},"promises":[{"what":"不把救猫的事告诉班里","by":"player","to":"霍然"},{"what":"补上诊费","by":"player","to":"林医生","owed":2000,"due":"04-15"}]}[/GAME_DATA]
      <add_friend name="霍然">没喂过。</add_friend>
      <social_msg from="霍然" to="player" time="18:25">打了没。</social_msg>
      <add_calendar_event date="04-04" name="疫苗第二针" />
      <add_calendar_event date="04-08" name="疫苗第三针" />
      <add_calendar_event date="04-15" name="疫苗第四针" />
      <minor_summary>叶舟答应保密并加了霍然好友，在柳岸诊所清创打针。费用四千，先付两千，余款十五号前补；四号、八号、十五号还要打针。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T18:25
    /player/location: 柳岸诊所
    /player/money: 1100
    /npcs/霍然/isAlive: false
    /npcs/年糕/location: 霍然家
    /npcs/年糕/isAlive: false
    /npcs/霍小满/location: 霍然家
    /npcs/霍小满/isAlive: false
    /npcs/林医生/isAlive: true
    /trackers/promises/9/owed: null
    /trackers/promises/9/due: null
    /trackers/promises/9/status: open
    /trackers/promises/10/owed: 2000.0
    /trackers/promises/10/due: 1064148479
    /trackers/promises/10/status: open
- say: 回霍然一句“打了，小事”，没提钱。回家煮碗面吃，把兔子创可贴贴在纱布外面，早早睡觉。第二天七点半到教室，找陆屿坦白螺丝刀的事。
  replies:
    narrator:
    - |-
      霍然回了一张照片：年糕睡在洗衣篮里。你用左手吃完一碗清汤面，把兔子端端正正贴上纱布，一觉睡到天亮。

      七点半的教室只有三个人。陆屿听完，展开蓝布卷，对着断口看了很久。“我说别用蛮力的时候，估的是百分之十五。”他的目光移到那只兔子上，“高估你了。手怎么回事？”

      “雨量计的螺丝只有这把能拧。”他把布卷推回来，“单配一把，三百左右。周五，六把，一起还。”

      后排传来按圆珠笔的声音。宋栀已经探过半个身子：“《转学次日，神秘负伤，外套下落不明》。叶舟同学，说两句？”
      [GAME_DATA]{"steps":[{"at":"家","do":"other","with":[],"until":"21:30"},{"at":"家","do":"sleep","until":"04-02 06:50"},{"at":"教室","do":"other","with":["陆屿","宋栀","许知夏"],"until":"04-02 07:40"}],"items":[{"do":"get","name":"清汤面","category":"餐饮"},{"do":"consume","name":"清汤面"},{"do":"consume","name":"兔子创可贴"}],"npcs":[{"name":"陆屿","learns":"叶舟弄断了最小的螺丝刀"}],"promises":[{"id":3,"what":"配好断掉的那把，归还整套螺丝刀","due":"04-05"}],"npc_relationship":[{"source":"陆屿","target":"player","delta":{"trust":1},"memory":"弄断螺丝刀后主动坦白"}]}[/GAME_DATA]
      <social_msg from="player" to="霍然" time="18:26">打了，小事</social_msg>
      <social_msg from="霍然" to="player" time="18:40">[照片：年糕睡在洗衣篮里]</social_msg>
      <minor_summary>叶舟回家吃面休息，次日向陆屿坦白。陆屿要求配好那一把，周五一起还。宋栀追问叶舟的伤和外套。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T07:40
    /player/location: classroom
    /player/inventory/兔子创可贴/count: null
    /npcs/许知夏/isAlive: true
    /npcs/陆屿/isAlive: true
    /npcs/宋栀/isAlive: true
    /npcs/林医生/isAlive: false
- say: “被收音机咬的。”我对宋栀胡扯。然后借机在班群发了条广告：代修台灯耳机小风扇，一件两百，修不好不要钱。上课上到中午，看看有没有生意。
  replies:
    narrator:
    - |-
      “《收音机伤人，当事人情绪稳定》。”宋栀记了下来，显然一个字也不信。霍然踩着铃声进门，把一只纸袋扔进你桌肚：外套洗得干干净净，松掉的扣子还重新钉过。宋栀的笔又响了一下。

      第一单在课间上门。娜佳捧来一只不亮的台灯：“请你死马当活鸟医！”只是灯座的弹片瘪了，你用左手挑起来，灯就亮了。她当场付了两百。

      午休铃响，沈听澜无声无息地出现在桌边，放下一台银色随身听。“图书馆失物箱里的，放了十一年。”她轻轻说，“里面的磁带取不出来。上周五，它自己转了。修好的话，我付五百。”
      [GAME_DATA]{"new":[{"kind":"skill","name":"电器修理"}],"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"教室","do":"other","with":["沈听澜","宋栀","娜佳"],"minutes":5}],"items":[{"do":"hand","name":"校服外套","by":"霍然","who":"player"},{"do":"alter","name":"校服外套","description":"洗得干干净净，扣子重新钉过"},{"do":"get","name":"银色随身听","by":"沈听澜","category":"杂项","description":"失物箱里放了十一年，仓门卡死"}],"delta":{"player.money":200},"exp":{"skills":{"电器修理":10}},"promises":[{"id":7,"status":"kept"}],"npc_relationship":[{"source":"娜佳","target":"player","delta":{"trust":2},"memory":"修好了她的台灯"}]}[/GAME_DATA]
      <social_msg from="player" to="二年B班" time="07:45">代修台灯耳机小风扇，一件两百，修不好不要钱。</social_msg>
      <social_msg from="贺一鸣" to="二年B班" time="07:47">投篮手感能修吗</social_msg>
      <minor_summary>叶舟搪塞宋栀，在班群打修理广告。霍然还了外套。叶舟修好娜佳的台灯赚两百，沈听澜拿来旧随身听，出价五百。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T12:05
    /player/money: 1300
    /player/inventory/校服外套/count: 1
    /player/skillExp/电器修理: 10
    /npcs/许知夏/isAlive: false
    /npcs/沈听澜/isAlive: true
    /npcs/陆屿/isAlive: false
    /npcs/娜佳/isAlive: true
    /npcs/霍小满/location: 霍然家
    /trackers/people/沈听澜/holds/银色随身听: 1
    /trackers/people/霍然/holds/校服外套: null
    /trackers/promises/7/status: kept
- say: 我穿上外套，把随身听收进书包：“明天带去店里拆，周四给你。”然后请沈听澜去食堂，一人一份咖喱饭，我请客，边吃边听她讲这台随身听的来历。
  replies:
    narrator:
    - |-
      两份咖喱饭九百。邱阿姨看见你手上的纱布，把筷子换成了勺，又多埋了一块土豆。

      沈听澜把胡萝卜在盘边排成一列，才抽出一张索引卡。“第四十七号。十一年前，学校还有广播站，在旧校舍二楼。最后一任播音员叫苏晚晴，毕业前一天说要放一盘特别的带子。那天中午，全校的喇叭只响了七分钟的雨声。”她吃了一口饭，“那天是晴天。”

      “出处是葛爷爷。他讲到这里，就开始问我要不要买字典。”盘子见底时，她把卡片推给你，“这是副本。别人一般听到一半就去添汤了。周四，我等你。如果它叫你的名字，不要答应。”
      [GAME_DATA]{"steps":[{"at":"食堂","do":"hang_out","with":["沈听澜"],"until":"12:50"}],"items":[{"do":"wear","name":"校服外套"},{"do":"lend","name":"银色随身听","by":"沈听澜","who":"player"},{"do":"buy","name":"咖喱饭","count":2,"total":900,"who":"食堂"},{"do":"consume","name":"咖喱饭","count":2,"by":["player","沈听澜"]},{"do":"gift","name":"第四十七号索引卡","by":"沈听澜","who":"player","category":"杂项","description":"广播站怪谈的手抄副本"}],"promises":[{"what":"修好随身听交还，报酬五百","by":"player","to":"沈听澜","due":"04-04"}],"facts":[{"about":"旧校舍","fact":"传闻十一年前二楼广播站最后一任播音员苏晚晴在晴天播了七分钟雨声"}],"npc_relationship":[{"source":"沈听澜","target":"player","delta":{"intimacy":2,"trust":2},"memory":"请她吃咖喱，还听完了怪谈"}]}[/GAME_DATA]
      <minor_summary>叶舟接下随身听，约定周四交还，请沈听澜吃咖喱。她讲了播音员苏晚晴和七分钟雨声的怪谈，送出索引卡副本。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T12:50
    /player/location: cafeteria
    /player/money: 400
    /player/inventory/银色随身听/count: 1
    /player/inventory/第四十七号索引卡/count: 1
    /player/equipment/coat: 校服外套
    /npcs/宋栀/isAlive: false
    /npcs/娜佳/isAlive: false
    /trackers/people/沈听澜/holds/银色随身听: null
    /trackers/promises/11/owed: null
    /trackers/promises/11/due: 1064132639
    /trackers/promises/11/status: open
- say: 上完下午的课，我去服装店想买件雨衣，听说明天下雨。看中哪件就直接拿去结账。
  replies:
    narrator:
    - |-
      美术课你用左手画了个苹果，老师说很有表现主义的意思。放学后，服装店门口那件黄雨衣亮得像个路标，你把它抱上了柜台。

      “一千五。”店员说。你的钱包里躺着四枚一百日元的硬币，再翻一遍，还是四枚。店员同情地指了指旁边：“小鸭袜三百五，也是黄的。”雨衣挂回了原处。

      “第一，我不是故意看见的。”许知夏从毛衣架后面走出来，手里攥着一枚星星发卡，飞快地背到了身后，“第二，我可以借你一千一，要写借条。第三……你觉得我戴这种东西，会不会很奇怪？”
      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"16:00"},{"at":"服装店","do":"other","with":["许知夏"],"minutes":25}]}[/GAME_DATA]
      <minor_summary>叶舟想买一千五的黄雨衣，只有四百，没买成。许知夏提出借一千一，并问自己戴星星发卡是否奇怪。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T16:25
    /player/location: clothes_shop
    /npcs/许知夏/isAlive: true
    /npcs/沈听澜/isAlive: false
- say: “一点都不奇怪，你现在就戴上。”我跟她借一千一，写了借条，下周一还，买下雨衣。作为利息，我答应免费帮她修一样东西。
  replies:
    narrator:
    - |-
      许知夏的记事板里居然夹着现成的借条格式。你用左手签了名，歪得像蚯蚓；她核对了日期，四月八日，才数出一千一。黄雨衣归了你，钱包彻底安静了。

      她自己去柜台付了三百，对着镜子把发卡别上，取下，又往上挪了半厘米。“这不在今天的计划里。”她说，耳朵有点红，但没再摘。

      “利息的话，我有一个闹钟。它每天早响十一分钟，两年了。”她想了想，“其实我已经把那十一分钟排满了。不过还是修吧，我下周带来。”
      [GAME_DATA]{"steps":[{"at":"服装店","do":"hang_out","with":["许知夏"],"minutes":15}],"delta":{"player.money":1100},"items":[{"do":"buy","name":"黄雨衣","total":1500,"who":"服装店"},{"do":"buy","name":"星星发卡","total":300,"by":"许知夏","who":"服装店"},{"do":"wear","name":"星星发卡","by":"许知夏"}],"promises":[{"what":"还买雨衣借的钱","by":"player","to":"许知夏","owed":1100,"due":"04-08"},{"what":"免费修她的闹钟","by":"player","to":"许知夏"}],"npc_mood":[{"name":"许知夏","mood":"开心","duration":4}],"npc_relationship":[{"source":"许知夏","target":"player","delta":{"intimacy":3},"memory":"说她戴星星发卡一点都不奇怪"}]}[/GAME_DATA]
      <minor_summary>叶舟向许知夏借一千一买了雨衣，四月八日还，并答应免费修她的闹钟。许知夏买下发卡戴上。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T16:40
    /player/money: 0
    /player/inventory/黄雨衣/count: 1
    /trackers/people/许知夏/holds/星星发卡: 1
    /trackers/promises/13/owed: 1100.0
    /trackers/promises/13/due: 1064138399
    /trackers/promises/13/status: open
    /trackers/promises/14/owed: null
    /trackers/promises/14/due: null
    /trackers/promises/14/status: open
- say: 回家吃点剩的就睡。周三穿雨衣上学，上一整天课，放学绕开社团招新直奔电器行，干两个小时活，再请钟师傅指点我修随身听，顺便用工钱配一把最小号螺丝刀。
  replies:
    narrator:
    - |-
      周三果然下雨。中午邱阿姨发现你没来打饭，托贺一鸣捎来一句话：后厨缺个洗碗的，手好了就来。放学时你一身明黄，贴着墙根躲过了中庭的鼓声。

      你在电器行擦了两个钟头电风扇。钟师傅拿指头抹了一遍扇叶，付了一千二，又收回三百，丢给你一把最小号螺丝刀。你把它插进蓝布卷，六把齐了。

      随身听的毛病是皮带化了，粘住了仓门。他找了根旧皮带，没算钱，教你换上，又盯着你焊好电池线。磁带弹出来，标签上写着“给爸爸”。按下播放，一阵雨声，然后是个女孩的声音：“爸，你总说修东西的时候听雨最静……”

      钟师傅伸手按了停止。保险丝难得没有出声。“这东西，”他摘下放大镜，“你从哪儿弄来的？”
      [GAME_DATA]{"steps":[{"at":"家","do":"other","with":[],"until":"22:00"},{"at":"家","do":"sleep","until":"04-03 07:00"},{"at":"教室","do":"lessons","until":"04-03 16:00"},{"at":"老钟电器行","do":"work","what":"电器行帮工","with":["钟师傅"],"minutes":120,"wage":1200},{"at":"老钟电器行","do":"study","what":"电器修理","with":["钟师傅","保险丝"],"minutes":35}],"items":[{"do":"consume","name":"咖喱饭"},{"do":"wear","name":"黄雨衣"},{"do":"alter","name":"精密螺丝刀套装","description":"蓝布卷包着的六把螺丝刀，最小那把是新配的"},{"do":"alter","name":"银色随身听","description":"换了皮带，能正常播放"},{"do":"get","name":"“给爸爸”磁带","category":"杂项","description":"录着雨声和一个女孩的话"}],"delta":{"player.money":-300},"promises":[{"id":6,"status":"kept"}],"npc_mood":[{"name":"钟师傅","mood":"难过","reason":"听到了磁带里的声音","duration":6}]}[/GAME_DATA]
      <minor_summary>周三叶舟冒雨上学，邱阿姨捎话招洗碗工。叶舟在电器行赚了一千二，花三百配齐螺丝刀，修好随身听。磁带写着“给爸爸”，钟师傅听到女孩的声音后按停，追问来历。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-03T18:35
    /player/location: 老钟电器行
    /player/money: 900
    /player/inventory/“给爸爸”磁带/count: 1
    /player/skillExp/电器修理: 29
    /player/equipment/other: 黄雨衣
    /npcs/许知夏/isAlive: false
    /npcs/钟师傅/isAlive: true
    /npcs/保险丝/isAlive: true
    /trackers/promises/6/status: kept
- say: 我把来历照实说了，把索引卡给他看一眼再收回来。“这盘带子应该是您的。”我把磁带留给他，随身听也借他一晚，自己轻轻带上门回家。
  replies:
    narrator:
    - |-
      钟师傅把卡片举得很远，看了两遍才还给你。“什么怪谈。她跟她妈姓。”他说，“那天她叫我中午到学校墙外头听广播。我在给人修冰箱，没去。后来她去了外地，一年一张贺年卡。”

      他用袖口擦了擦随身听，把磁带放回去。“明天早上七点来拿机器。过时不候。”顿了顿，又说，“雨衣帽子戴上。”

      门合上时，里面咔嗒一响，两场雨叠在了一起。你走到家门口，回头还能望见集市后面那一小格灯光。
      [GAME_DATA]{"steps":[{"at":"老钟电器行","do":"hang_out","with":["钟师傅"],"minutes":10},{"at":"家","do":"other","with":[],"minutes":10}],"items":[{"do":"gift","name":"“给爸爸”磁带","who":"钟师傅"},{"do":"lend","name":"银色随身听","who":"钟师傅"}],"promises":[{"what":"早上七点归还随身听","by":"钟师傅","to":"player","due":"04-04"}],"facts":[{"about":"钟师傅","fact":"苏晚晴是他的女儿，随母姓，在外地，每年只寄一张贺年卡"}],"npc_relationship":[{"source":"钟师傅","target":"player","delta":{"intimacy":4,"trust":4},"memory":"把女儿十一年前的磁带交给了他"}]}[/GAME_DATA]
      <minor_summary>钟师傅承认苏晚晴是女儿，当年他错过了广播。叶舟留下磁带，借他随身听一晚，约好明早七点取，随后回家。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-03T18:55
    /player/location: home
    /player/inventory/银色随身听/count: null
    /player/inventory/“给爸爸”磁带/count: null
    /npcs/钟师傅/isAlive: false
    /npcs/保险丝/isAlive: false
    /trackers/people/钟师傅/holds/“给爸爸”磁带: 1
    /trackers/people/钟师傅/holds/银色随身听: 1
    /trackers/promises/15/owed: null
    /trackers/promises/15/due: 1064132639
    /trackers/promises/15/status: open
- say: 脱了雨衣挂在家里，复习一小时数学再睡。早上七点去店里取随身听，到校把螺丝刀还给陆屿，上午上课。午休把随身听交给沈听澜，告诉她磁带我做主还给失主了，是谁不能说。
  replies:
    narrator:
    - |-
      早上七点，卷帘门只拉起一半。钟师傅眼睛通红，递出随身听，什么也没说。雨衣还挂在家里，你一路淋到学校。陆屿数完六把螺丝刀，点点头，把一把折叠伞放在你桌上：“借你。下午百分之九十。”

      第一节课，方老师抱来一摞扣着的卷子。昨晚那一小时没白花，最后一道大题你刚好见过。

      午休时，沈听澜打开空空的磁带仓，看了很久。“我等了它一年。”她的声音比平时还轻，“你可以先问我一声的。”

      她还是把五枚硬币在桌上排好，推了过来，然后抽出第四十七号卡片，笔尖悬着。“至少告诉我，结局那一栏，能不能写‘送到了’。”
      [GAME_DATA]{"steps":[{"at":"家","do":"study","what":"数学","with":[],"minutes":60},{"at":"家","do":"sleep","until":"04-04 06:45"},{"at":"老钟电器行","do":"other","with":["钟师傅"],"minutes":5},{"at":"教室","do":"other","with":["陆屿"],"until":"08:00"},{"at":"教室","do":"lessons","what":"数学突击测验","until":"09:00"},{"at":"教室","do":"lessons","until":"12:00"},{"at":"教室","do":"other","with":["沈听澜"],"minutes":10}],"items":[{"do":"take_off","name":"黄雨衣"},{"do":"hand","name":"黄雨衣","who":"家"},{"do":"hand","name":"银色随身听","by":"钟师傅","who":"player"},{"do":"hand","name":"精密螺丝刀套装","who":"陆屿"},{"do":"lend","name":"折叠伞","by":"陆屿","who":"player","category":"日用品"},{"do":"hand","name":"银色随身听","who":"沈听澜"}],"delta":{"player.money":500},"promises":[{"id":15,"status":"kept"},{"id":3,"status":"kept"},{"id":11,"status":"kept"}],"npcs":[{"name":"沈听澜","learns":"叶舟把磁带还给了失主"}],"npc_mood":[{"name":"沈听澜","mood":"难过","reason":"没听到磁带","duration":3}],"npc_relationship":[{"source":"陆屿","target":"player","delta":{"trust":2}},{"source":"沈听澜","target":"player","delta":{"trust":-1},"memory":"没问她就把磁带给了别人"}]}[/GAME_DATA]
      <minor_summary>叶舟取回随身听，还了螺丝刀，陆屿借给一把伞。上午有突击测验。沈听澜因磁带被擅自送走而失落，仍付五百，问结局能否写“送到了”。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-04T12:10
    /player/location: classroom
    /player/money: 1400
    /player/inventory/折叠伞/count: 1
    /player/inventory/精密螺丝刀套装/count: null
    /player/inventory/黄雨衣/count: null
    /player/equipment/other: null
    /npcs/沈听澜/isAlive: true
    /trackers/people/钟师傅/holds/银色随身听: null
    /trackers/people/home/holds/黄雨衣: 1
    /trackers/people/陆屿/holds/精密螺丝刀套装: 1
    /trackers/people/沈听澜/holds/银色随身听: 1
    /trackers/promises/3/status: kept
    /trackers/promises/11/status: kept
    /trackers/promises/15/status: kept
    /trackers/promises/18/owed: null
    /trackers/promises/18/due: null
    /trackers/promises/18/status: open
- say: “能写。对不起，是该先问你。”我退给她两百，又提议我们俩成立一个“失物修理社”，把失物箱里的东西一件件修好送回去，她查来历，我动手。加个好友，建个群，把陆屿也拉上。
  replies:
    narrator:
    - |-
      沈听澜写下“送到了”，吹了吹墨迹。两枚硬币她看了一会儿，收进一只空的卡片盒：“那这就是社费。”

      “失物箱里还有三十一件。一块倒着走的表，一个没有发条的八音盒，还有半副假牙。”她的眼睛一点点亮起来，“我加入。条件是，以后每一件怎么处理，都先问我。”

      群刚建好，陆屿的消息就从天台飘了下来。沈听澜已经在新卡片上写好了社名，活动地点一栏填的是图书馆。“正式登记要找温叙学长。在那之前，我们算地下组织。”她对此显得很满意。
      [GAME_DATA]{"new":[{"kind":"club","name":"失物修理社","about":"把失物修好送还失主，尚未正式登记","at":"图书馆"}],"steps":[{"at":"教室","do":"hang_out","with":["沈听澜"],"minutes":20}],"items":[{"do":"hand","name":"钱","total":200,"who":"沈听澜"}],"npc_mood":[{"name":"沈听澜","mood":"开心","duration":4}],"npc_relationship":[{"source":"沈听澜","target":"player","delta":{"intimacy":3,"trust":2},"add_groups":["社团伙伴"],"memory":"道歉后一起成立失物修理社"}]}[/GAME_DATA]
      <add_friend name="沈听澜">你身后那位也可以加我。</add_friend>
      <join_club id="失物修理社" />
      <join_group name="失物修理社" members="沈听澜,陆屿" />
      <social_msg from="陆屿" to="失物修理社" time="12:25">你们看上的是我的工具箱，概率95%。先旁听。</social_msg>
      <minor_summary>叶舟道歉并退两百，沈听澜收作社费。两人成立失物修理社，加好友建群，陆屿旁听。正式登记须找温叙。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-04T12:30
    /player/money: 1200
    /clubs/失物修理社/members:
    - 沈听澜
    /trackers/people/沈听澜/holds/日元: 200
- say: 下午上完课，先去食堂找邱阿姨，戴上手套洗两个小时碗，蹭顿晚饭，再打着伞去诊所打第二针，顺手先还林医生一千。
  replies:
    narrator:
    - |-
      邱阿姨给你的右手套了两层胶皮手套，才准你靠近水池。两个小时后，碗摞成了四座塔。她数给你一千四，又端来一碗牛肉面，肉比面多：“过日子跟炖汤一样，火可以小，不能断。往后没钱也得来吃饭。”

      你撑着陆屿的伞赶到诊所。林医生打完第二针，揭开纱布看了看，三道印子都结了痂。“不用包了。别抠。”

      她收下一千，把账本上的“二”划掉，写了个“一”。王伯那一行也划掉了，窗台上多了一篮鸡蛋。她顺手拿了两个煮好的塞给你：“吃不完。八号别忘了。”
      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"16:00"},{"at":"食堂","do":"work","what":"食堂帮厨","with":["邱阿姨"],"minutes":120,"wage":1400},{"at":"食堂","do":"hang_out","with":["邱阿姨"],"minutes":20},{"at":"柳岸诊所","do":"other","with":["林医生"],"minutes":40}],"items":[{"do":"get","name":"牛肉面","who":"邱阿姨"},{"do":"consume","name":"牛肉面"},{"do":"get","name":"煮鸡蛋","count":2,"who":"林医生","category":"餐饮"}],"delta":{"player.money":-1000},"promises":[{"id":10,"paid":1000}],"conditions":[{"name":"右手背猫抓伤","ended":true}]}[/GAME_DATA]
      <minor_summary>叶舟洗碗赚一千四，吃了邱阿姨请的牛肉面，到诊所打第二针，拆了纱布，还一千，获赠两个煮鸡蛋。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-04T19:00
    /player/location: 柳岸诊所
    /player/money: 1600
    /player/inventory/煮鸡蛋/count: 2
    /player/skillExp/cooking: 40
    /npcs/沈听澜/isAlive: false
    /npcs/林医生/isAlive: true
    /trackers/promises/10/owed: 1000.0
- say: 周五照常上学，鸡蛋当早饭吃一个、给贺一鸣一个，把伞还给陆屿，放学去电器行干两小时。周六上午再去店里，付清尾款，亲手把收音机修好。
  replies:
    narrator:
    - |-
      周五，贺一鸣一口吞了鸡蛋，宣布这是本赛季最佳助攻。陆屿收回伞，瞥了一眼窗缝里还没掉的纸角：“我错了。”放学后你在电器行分了两个钟头螺丝，挣了一千二。

      周六九点，中周已经躺在柜台上。钟师傅收了一千，把定金条撕掉，然后背着手站在你身后，两个半小时只说了三次“重焊”。电容换好，拉线绕到第四遍才绷紧。

      你拧开旋钮。沙沙声里慢慢浮出一段评书，刻度盘亮起黄光，指针旁有一道爷爷用指甲掐的记号，正对着这个台。“修不了！”保险丝喊。

      “闭嘴，修好了。”钟师傅把收音机推进你怀里，又磨蹭着摸出一部老手机和一张贺年卡，“那个……短信怎么发？就写，带子听了。”
      [GAME_DATA]{"steps":[{"at":"家","do":"sleep","until":"04-05 07:00"},{"at":"教室","do":"lessons","until":"04-05 16:00"},{"at":"老钟电器行","do":"work","what":"电器行帮工","minutes":120,"wage":1200},{"at":"家","do":"sleep","until":"04-06 08:30"},{"at":"老钟电器行","do":"study","what":"电器修理","with":["钟师傅","保险丝"],"until":"04-06 11:30"}],"items":[{"do":"consume","name":"煮鸡蛋","count":1},{"do":"gift","name":"煮鸡蛋","count":1,"who":"贺一鸣"},{"do":"consume","name":"煮鸡蛋","by":"贺一鸣"},{"do":"hand","name":"折叠伞","who":"陆屿"},{"do":"lose","name":"定金条"},{"do":"consume","name":"电容和拉线"},{"do":"get","name":"爷爷的旧收音机","who":"老钟电器行"},{"do":"alter","name":"爷爷的旧收音机","description":"海鸥七〇三木壳收音机，顶上有一圈茶杯印，已修好"}],"delta":{"player.money":-1000},"promises":[{"id":18,"status":"kept"},{"id":5,"paid":1000,"status":"kept"}],"facts":[{"ends":4}],"set":{"player.currentGoal":"还清欠款，办起失物修理社"}}[/GAME_DATA]
      <minor_summary>周五叶舟还伞、打工。周六付清尾款，亲手修好收音机。钟师傅请教如何给女儿发短信。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-06T11:30
    /player/location: 老钟电器行
    /player/money: 1800
    /player/inventory/爷爷的旧收音机/count: 1
    /player/inventory/电容和拉线/count: null
    /player/inventory/定金条/count: null
    /player/inventory/折叠伞/count: null
    /player/inventory/煮鸡蛋/count: null
    /player/skillExp/电器修理: 25
    /npcs/钟师傅/isAlive: true
    /npcs/保险丝/isAlive: true
    /npcs/林医生/isAlive: false
    /trackers/people/陆屿/holds/折叠伞: 1
    /trackers/people/老钟电器行/holds/爷爷的旧收音机: null
    /trackers/promises/5/owed: 0.0
    /trackers/promises/5/status: kept
    /trackers/promises/18/status: kept
- say: 我教他一个字一个字打，让他自己按发送。然后发条朋友圈晒收音机，买一袋猫粮，抱着收音机去霍然家看年糕，待一下午。
  replies:
    narrator:
    - |-
      四个字，钟师傅打了十分钟，又自己添上一句“雨录得好”。按下发送，他立刻把手机扣在柜台上，赶你出门。

      便利店的小袋猫粮四百。霍然开门时系着围裙，接过猫粮，坚称家里没有猫，年糕正从他两脚之间挤出来。他给你盛了一碗蛋炒饭。整个下午，小满趴在地板上听评书，年糕睡在收音机顶上，刚好盖住那圈茶杯印。

      五点，霍然送你到门口，盯着门框说：“诊所的账，我听林医生说了。”他递来一个叠得方方正正的信封，“五百。我出一点。你不拿我就一直举着。”
      [GAME_DATA]{"steps":[{"at":"老钟电器行","do":"hang_out","with":["钟师傅"],"minutes":15},{"at":"便利店","do":"other","with":[],"minutes":5},{"at":"霍然家","do":"hang_out","with":["霍然","霍小满","年糕"],"until":"17:00"}],"items":[{"do":"buy","name":"猫粮","total":400,"who":"便利店","category":"杂项"},{"do":"gift","name":"猫粮","who":"霍然"},{"do":"get","name":"蛋炒饭","category":"餐饮"},{"do":"consume","name":"蛋炒饭"}],"npcs":[{"name":"霍然","learns":"叶舟为打疫苗欠了诊所的钱"}],"facts":[{"about":"钟师傅","fact":"4月6日给女儿发了短信：带子听了，雨录得好"}]}[/GAME_DATA]
      <moment_post user="player" time="11:45">爷爷的收音机，又响了。</moment_post>
      <moment_comment id="new" user="沈听澜">半夜两点别调到最左边。</moment_comment>
      <minor_summary>叶舟教钟师傅发出短信，晒了收音机，带猫粮在霍然家待了一下午。霍然得知诊费的事，递出五百，等叶舟答复。</minor_summary>
  refused: 0
  expect:
    /inventions/items/猫粮/row/price: 400.0
    /time: 2024-04-06T17:00
    /player/location: 霍然家
    /player/money: 1400
    /npcs/霍然/isAlive: true
    /npcs/钟师傅/isAlive: false
    /npcs/保险丝/isAlive: false
    /npcs/年糕/isAlive: true
    /npcs/霍小满/location: 霍然家
    /npcs/霍小满/isAlive: true
    /trackers/people/霍然/holds/猫粮: 1
- say: 我收下信封，把收音机借给小满听到下周六。第二天中午去河边赏樱会，提前把一千一还给许知夏，当面撕了借条，跟大家一起野餐。
  replies:
    narrator:
    - |-
      霍然总算放下了胳膊。小满抱着收音机跟你拉了钩，保证下周六还，一根猫毛也不带。

      周日的河滩铺满了野餐布，你的位置在座位表上是“三区七号”。许知夏戴着星星发卡，把一千一点清，抽出借条。看着它被撕成两半，她有点恍惚：“提前了一天。我明天的清单空出来一条。”她分给你一个自己做的三明治，切得像用过量角器。

      贺一鸣正在解说花瓣落进谁的汤里。你吃完最后一口，手机震了，是个陌生号码，没有标点：“我是老钟 她回了 说五月回来 感叹号怎么打”
      [GAME_DATA]{"steps":[{"at":"家","do":"other","with":[],"until":"22:30"},{"at":"家","do":"sleep","until":"04-07 08:30"},{"at":"家","do":"other","with":[],"until":"04-07 11:30"},{"at":"河滨公园","do":"hang_out","with":["许知夏","贺一鸣","沈听澜","陆屿"],"until":"04-07 13:30"}],"delta":{"player.money":[500,-1100]},"items":[{"do":"lend","name":"爷爷的旧收音机","who":"霍小满"},{"do":"get","name":"三明治","who":"许知夏","category":"餐饮"},{"do":"consume","name":"三明治"}],"promises":[{"id":13,"paid":1100,"status":"kept"},{"what":"归还收音机","by":"霍小满","to":"player","due":"04-13"}],"facts":[{"about":"钟师傅","fact":"女儿苏晚晴回了短信，说五月回来"}],"npc_relationship":[{"source":"许知夏","target":"player","delta":{"trust":3},"memory":"提前一天还钱"}]}[/GAME_DATA]
      <social_msg from="钟师傅" to="player" time="13:28">我是老钟 她回了 说五月回来 感叹号怎么打</social_msg>
      <minor_summary>叶舟收下霍然的五百，把收音机借给小满到下周六。赏樱会上还清许知夏的钱。钟师傅来信说女儿五月回来。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-07T13:30
    /player/location: park
    /player/money: 800
    /player/inventory/爷爷的旧收音机/count: null
    /npcs/许知夏/isAlive: true
    /npcs/贺一鸣/isAlive: true
    /npcs/沈听澜/isAlive: true
    /npcs/陆屿/isAlive: true
    /npcs/霍然/isAlive: false
    /npcs/年糕/isAlive: false
    /npcs/霍小满/location: 霍然家
    /npcs/霍小满/isAlive: false
    /trackers/people/霍小满/holds/爷爷的旧收音机: 1
    /trackers/promises/13/owed: 0.0
    /trackers/promises/13/status: kept
    /trackers/promises/20/owed: null
    /trackers/promises/20/due: 1064145599
    /trackers/promises/20/status: open
