# A model-written game, with model-labelled expectations.
# The replies are as they came. Nothing is expected of the old fact in turn 16, or of the weather and the principal in
# turn 19, which are slips.
name: campus8zh
world: campus
lang: zh-CN
seed: 690336943
setup:
  setting: tern_bay
  name: ''
  strength: bookish
  about: ''
  classmates: []
bookkeeping: auto
steps:
- say: 我对着话筒说：“昨晚我在渡轮上吐了一路，连自己的箱子都搬不动，别说钟了。”然后找个空位坐下，问玛拉玛镇上哪儿能打零工，我想攒钱买辆二手自行车。
  replies:
    narrator:
    - |-
      “吐了一路。”普丽娅对着话筒重复，停了足足三秒，“多么……方便。”靠窗的弗格斯抬起头，用一种遇见同乡的眼神看了你一眼，又赶紧去看窗上的盐霜。

      唯一的空位在玛拉玛旁边，桌角已经用泡沫包好了。“吐了几次？补水了吗？”她翻开点名册背面，“零工有。炸鱼店的多特阿姨缺人削土豆，放学后四点到六点，一小时十五块。车的话，旧货店门口有辆绿色的，标价八十。你得戴头盔。”

      “后闸是坏的。”芮恩对着手里拆开的卷笔刀说，把右手拇指往袖子里缩了缩。胡娅老师等风把门推完最后一下，才在黑板上写下 Nō hea koe——你从哪里来。一节课过去，全班都知道了怎么用毛利语说“渡轮”。十点整，窗外又是一声：“当！”
      [GAME_DATA]{"new":[{"kind":"job","name":"削土豆","at":"炸鱼店","hours":"16-18","price":15,"about":"放学后给多特阿姨削土豆，时薪十五"},{"kind":"item","name":"绿色二手自行车","at":"旧货店","price":80,"about":"后闸是坏的"}],"steps":[{"at":"四号教室","do":"lessons","what":"毛利语","with":["全班"],"until":"10:00"}],"npcs":[{"name":"多特阿姨","role":"炸鱼店老板","adult":true,"here":false}],"npc_relationship":[{"source":"弗格斯","target":"player","delta":{"intimacy":1},"memory":"新同学也晕船"}]}[/GAME_DATA]
      <minor_summary>安可以晕船为由否认偷钟，普丽娅存疑。玛拉玛介绍炸鱼店削土豆的零工，旧货店有辆八十元的绿车，芮恩说后闸坏了。众人上完毛利语课。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-03T10:00
- say: 我老实上完一天的课，中午在小卖部买个肉派，跟弗格斯借一件雨衣说周五还。放学直接去炸鱼店，问多特阿姨能不能今天就上工。
  replies:
    narrator:
    - |-
      数学和英语都在风声里过去了。中午的牛肉馅饼五块五，烫得只能从边上啃。弗格斯听你说完，从门后摘下一件黄雨衣，袖子长出你半只手，闻着有柴油味。“周五就行。今天也就有点凉快。”他身后，一只垃圾桶正横穿操场。

      下午的技术课上，老师找了十分钟焊枪，没找着。西奥内哼完了一整首赞美诗。

      放学后你顶着风走到炸鱼店。多特阿姨用夹子指指你：“第六十个？能上工。不过玛拉玛报的是她盼着的价，我这儿一小时十三块二毛五。”她把一只削皮刀拍在柜台上，后厨的土豆堆得齐腰高，“干不干？”
      [GAME_DATA]{"steps":[{"at":"四号教室","do":"lessons","with":["全班"],"until":"12:00"},{"at":"小卖部","do":"hang_out","with":["弗格斯"],"until":"13:00"},{"at":"四号教室","do":"lessons","with":["全班"],"until":"15:00"},{"at":"炸鱼店","do":"other","with":["多特阿姨"],"minutes":15}],"items":[{"do":"buy","name":"牛肉馅饼","total":5.5,"who":"小卖部"},{"do":"consume","name":"牛肉馅饼"},{"do":"lend","name":"黄雨衣","by":"弗格斯","who":"player","category":"服饰-外套","description":"袖子偏长，有柴油味","due":"02-07"}],"promises":[{"what":"周五还黄雨衣","by":"player","to":"弗格斯","due":"02-07"}]}[/GAME_DATA]
      <minor_summary>安可上完课，午饭吃馅饼，向弗格斯借了黄雨衣，约好周五还。技术课的焊枪不见了。多特阿姨同意安可上工，时薪13.25。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-03T15:15
    /player/location: chip_shop
    /player/money: 37
    /npcs/玛拉玛/location: woolshed
- say: “干！”我削了两个半小时土豆，边削边打听那口钟的来历。收工领了钱，买一份炸鱼薯条，穿上雨衣带回家跟家里人分着吃。
  replies:
    narrator:
    - |-
      “沉船上捞的。”多特阿姨把一篮薯条沉进油里，“芮恩的太爷爷亲手挂上去，后来她爷爷老艾文敲了四十年。八十公斤，一个人可搬不走。”柜台那头，普丽娅的话筒从番茄酱瓶后面慢慢升了起来。

      两个半小时后，你的指头泡得发白。多特阿姨数给你三十三块一毛三，又收回九块五，往报纸包里多铲了一勺。

      黄雨衣一路被风吹得鼓鼓的。家里的纸箱还没拆完，妈妈把一只写着“厨房”的翻过来当桌子，两个人就着报纸把鱼分了。“诊所今天来了三个病人，全是来看我长什么样的。”她舔舔手指上的盐，“对了，你那只箱子的轮子掉了一个。”
      [GAME_DATA]{"steps":[{"at":"炸鱼店","do":"work","what":"削土豆","with":["多特阿姨","普丽娅"],"minutes":150,"wage":33.13},{"at":"家","do":"hang_out","with":["妈妈"],"minutes":50}],"npcs":[{"name":"妈妈","role":"安可的母亲，诊所护士","adult":true,"here":true},{"name":"老艾文","role":"芮恩的爷爷，老敲钟人","adult":true,"here":false}],"items":[{"do":"buy","name":"炸鱼薯条","total":9.5,"who":"炸鱼店"},{"do":"wear","name":"黄雨衣"},{"do":"consume","name":"炸鱼薯条","by":"player、妈妈"}],"facts":[{"about":"校钟","fact":"捞自沉船，重八十公斤，芮恩的爷爷敲了四十年"}]}[/GAME_DATA]
      <minor_summary>安可削土豆挣了33.13，得知校钟重八十公斤，芮恩的爷爷老艾文敲了四十年。回家与妈妈分吃炸鱼薯条。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-03T18:35
    /player/location: bach
    /player/money: 60.63
    /npcs/玛拉玛/location: own_home
- say: 我跟妈妈借二十块，保证下周一前还，另外包一周的碗。睡前在班级群里问谁有多余的头盔，然后一觉睡到早上，吃片吐司去上学。
  replies:
    narrator:
    - |-
      妈妈抽出一张二十的，捏着没松手：“锅也算碗。”你点了头她才放。夜里姨妈去上班，地板下的企鹅叫得像一头小驴，手机在枕边亮了两回。

      早上风停了，海蓝得很无辜。你吃完一片吐司走进四号教室，桌上已经摆着一顶橙色头盔，贴着“60”。“送你的，”玛拉玛说，“走路戴也行。”

      讲台上还有样东西：一只厚皮手套，右手的，拇指烧穿了一个洞。“海岬小路上捡的。”阿努克说，“堵在企鹅洞口。谁的？”没人吭声。芮恩把三颗螺丝排成一排，又重新排了一遍。
      <social_msg from="player" to="十一年级" time="21:30">谁有多余的自行车头盔？</social_msg>
      <social_msg from="玛拉玛" to="十一年级" time="21:31">我有。明早带来。快睡。</social_msg>
      <social_msg from="普丽娅" to="十一年级" time="21:40">第一天，就在准备交通工具……</social_msg>
      [GAME_DATA]{"steps":[{"at":"家","do":"other","with":["妈妈"],"until":"22:00"},{"at":"家","do":"sleep","with":[],"until":"02-04 07:30"},{"at":"四号教室","do":"other","with":["全班"],"until":"08:55"}],"delta":{"player.money":20},"items":[{"do":"get","name":"吐司","category":"餐饮"},{"do":"consume","name":"吐司"},{"do":"gift","name":"橙色头盔","by":"玛拉玛","who":"player","category":"服饰-帽子","description":"贴着60"}],"new":[{"kind":"item","name":"烧穿的皮手套","at":"四号教室","about":"海岬小路上捡到，右手拇指有洞"}],"promises":[{"what":"还二十块","by":"player","to":"妈妈","owed":20,"due":"02-10"},{"what":"包一周的碗","by":"player","to":"妈妈","due":"02-10"}]}[/GAME_DATA]
      <minor_summary>安可向妈妈借二十元，答应下周一前还并洗一周碗。次日玛拉玛送来头盔；阿努克捡到一只拇指烧穿的手套，无人认领。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T08:55
    /player/location: room_four
    /player/money: 80.63
    /npcs/玛拉玛/location: room_four
- say: 我说手套先放我这儿，干活能用。上完课去旧货店，拿后闸坏了当理由砍价，六十块买下那辆绿车，戴上头盔推去工坊找芮恩。
  replies:
    narrator:
    - |-
      阿努克把手套扔给你：“捡别人不要的垫窝，很正常。”芮恩的目光跟着它飞过了半间教室。

      放学后太阳还很高。旧货店的内维尔先生捏了捏后闸，闸把一直贴到车把上。“六十五。”他说。你推着车走了两步，链条掉了。“……六十。”

      你顶着橙色头盔把车推进工坊，芮恩正往书包里塞一捆铜焊条。她拉上拉链，蹲到后轮旁边。“谁把你弄成这样的。”她轻声问车，然后头也不抬地说，“闸线锈断了。半小时。不收钱。”她顿了顿，“那只手套，你真要用？”
      [GAME_DATA]{"steps":[{"at":"四号教室","do":"lessons","with":["全班"],"until":"15:00"},{"at":"旧货店","do":"other","with":["内维尔先生"],"minutes":35},{"at":"工坊","do":"hang_out","with":["芮恩"],"minutes":20}],"npcs":[{"name":"内维尔先生","role":"旧货店老板","adult":true,"here":false}],"items":[{"do":"get","name":"烧穿的皮手套"},{"do":"buy","name":"绿色二手自行车","total":60,"who":"旧货店"},{"do":"wear","name":"橙色头盔"}],"npc_mood":[{"name":"芮恩","mood":"焦虑","reason":"手套在安可手里","duration":4}]}[/GAME_DATA]
      <minor_summary>安可收下手套，放学后六十元买下绿车，推到工坊，撞见芮恩收铜焊条。芮恩愿免费修闸，并问起手套。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T15:55
    /player/location: workshop
    /player/money: 20.63
    /npcs/玛拉玛/location: wharf
- say: 我把手套塞进她书包侧袋：“我什么都没问。要人搭把手就叫我。”然后跟她学换闸线，顺便加个好友。
  replies:
    narrator:
    - |-
      芮恩盯着侧袋看了一会儿，递给你一把五毫米的内六角。“逆时针。拆下来的摆一排。”

      阳光从门口斜进来，照着浮在半空的锯末。你穿第三遍才把新线穿进线管，她没催。后轮转起来，一捏，停了。“它说谢谢。”她说。林托比从半条小艇里探出头，问你要不要买防盗险，每周五毛，没人理他，他便抱着罐子走了。

      等脚步声远了，芮恩才在手机上点了通过。“明晚七点，信号屋。”她对着车铃说，“有个东西，一个人翻不过来。别带普丽娅。”
      <add_friend name="芮恩">先断电。</add_friend>
      <add_calendar_event date="02-05" name="19:00 信号屋见芮恩" />
      [GAME_DATA]{"steps":[{"at":"工坊","do":"study","what":"修理","with":["芮恩"],"minutes":45}],"items":[{"do":"hand","name":"烧穿的皮手套","who":"芮恩"},{"do":"alter","name":"绿色二手自行车","description":"换了新闸线，刹车灵了"}],"npcs":[{"name":"林托比","here":false}],"npc_relationship":[{"source":"芮恩","target":"player","delta":{"trust":4,"intimacy":2},"memory":"还了手套，什么都没问"}]}[/GAME_DATA]
      <minor_summary>安可把手套还给芮恩，主动提出帮忙，学会换闸线并加了好友。芮恩约安可明晚七点去信号屋。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T16:40
    /npcs/玛拉玛/location: beach
- say: 我一个人骑车沿海岸乱逛，想找个没人的小海湾捡贝壳，下坡时撒开了骑。天黑前回家洗碗。
  replies:
    narrator:
    - |-
      海岸路上只有你和太阳。下坡时雨衣在身后啪啪作响，新闸很灵——灵得那只羊从亚麻丛里踱出来时，车停住了，你没有。左膝在碎石上蹭掉一块皮，雨衣右肘撕开一道巴掌长的口子。

      羊让开的地方有条小径，通向一弯没人的沙滩，木牌上写着“茶壶湾”。礁石缝里躺着三枚鲍鱼壳，里面蓝得发绿，正好塞满口袋。

      天黑前你到了家。妈妈一言不发地冲洗伤口，贴上纱布，然后指指水池。你单腿站着洗完了四个盘子一口锅。“这雨衣，”她拎起那只袖子，“是别人的吧？”
      [GAME_DATA]{"new":[{"kind":"place","name":"茶壶湾","about":"亚麻丛后没人的小沙滩","at":"企鹅滩","minutes":25}],"steps":[{"at":"茶壶湾","do":"other","with":[],"until":"19:00"},{"at":"家","do":"other","with":["妈妈"],"until":"20:15"}],"items":[{"do":"get","name":"鲍鱼壳","count":3,"category":"礼物"},{"do":"alter","name":"黄雨衣","description":"袖子偏长，有柴油味，右肘撕了一道口子"}],"delta":{"player.health":-6},"conditions":[{"name":"左膝擦伤","effect":"跑步、跪地会疼","days":4}]}[/GAME_DATA]
      <minor_summary>安可骑车躲羊摔伤左膝，撕破了借来的雨衣，在茶壶湾捡到三枚鲍鱼壳，回家包扎并洗碗。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-04T20:15
    /player/location: bach
    /npcs/玛拉玛/location: own_home
- say: 我脱下雨衣和头盔，送妈妈一枚鲍鱼壳当肥皂碟。私信弗格斯坦白雨衣破了，说我会补好。第二天照常上课，傍晚洗完碗，七点骑车到信号屋。
  replies:
    narrator:
    - |-
      妈妈把鲍鱼壳对着灯转了转，放上肥皂，又觉得肥皂配不上它。弗格斯的回信很短。

      周三晴了一整天。玛拉玛看见你的纱布，在点名册上写了半页。五节课上完，碗也洗完，你蹬着车上了海岬，膝盖每弯一下就提醒你一次。还没到顶，暮色里传来一声钟响，闷闷的，低了半个音。

      信号屋的门开着一条缝。校钟躺在两只旧轮胎上，一道裂纹从钟口爬上去，有一拃长。“爷爷八十岁生日，我想敲八十下。”芮恩戴着那只手套，“第六十三下。”她终于看了你一眼，“你现在可以去告诉校长了。或者抬那头。”
      <social_msg from="player" to="弗格斯" time="20:30">对不起，骑车摔了，雨衣右肘破了。我会补好。</social_msg>
      <social_msg from="弗格斯" to="player" time="20:41">算透气。人没事就还行。</social_msg>
      <event_involved id="drowned_bell" />
      [GAME_DATA]{"items":[{"do":"take_off","name":"黄雨衣"},{"do":"take_off","name":"橙色头盔"},{"do":"gift","name":"鲍鱼壳","count":1,"who":"妈妈"},{"do":"wear","name":"烧穿的皮手套","by":"芮恩"}],"steps":[{"at":"家","do":"sleep","until":"02-05 07:30"},{"at":"四号教室","do":"lessons","with":["全班"],"until":"15:00"},{"at":"家","do":"other","with":["妈妈"],"until":"18:45"},{"at":"信号屋","do":"other","with":["芮恩"],"until":"19:10"}],"promises":[{"what":"补好雨衣","by":"player","to":"弗格斯"}],"facts":[{"about":"校钟","fact":"被芮恩敲裂，藏在信号屋修理"}]}[/GAME_DATA]
      <minor_summary>安可送妈妈鲍鱼壳，答应弗格斯补雨衣。周三晚在信号屋见到校钟，芮恩承认是自己为爷爷生日敲裂的。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-05T19:10
    /player/location: headland
- say: 我去抬那头。我答应替她保密，但有个条件：二月二十号还修不好，就一起去找校长。再问她还缺什么材料，我掏十块钱入伙。
  replies:
    narrator:
    - |-
      钟翻过来，轻轻嗡了一声。“四十公斤。”芮恩喘着气，“多特阿姨说什么都加一倍。”

      她听完条件，把焊条一根根摆齐。夕阳从铁皮缝里漏进来，西边已经堆起了云。“二十号。行。”她用粉笔把日期写在墙上，又把你的十块钱压进一只饼干盒，盒盖上添了你的名字。

      “缺硼砂，杂货铺有，可我再去买，贝尔德太太就猜到了。还缺一罐燃气，四十五。”她看看你的膝盖，从工具箱里翻出半卷防水胶布，“给你。补雨衣。贴里面。”
      <add_calendar_event date="02-20" name="修钟期限" />
      [GAME_DATA]{"steps":[{"at":"信号屋","do":"hang_out","with":["芮恩"],"minutes":50}],"items":[{"do":"hand","name":"钱","total":10,"who":"芮恩"},{"do":"gift","name":"防水胶布","by":"芮恩","who":"player","category":"日用品"}],"promises":[{"what":"替芮恩保守钟的秘密","by":"player","to":"芮恩"},{"what":"二十号修不好就一起找校长","by":"芮恩","to":"player","due":"02-20"}],"facts":[{"ends":2},{"about":"校钟","fact":"实重四十公斤，老艾文敲了四十年；修理还缺硼砂和一罐45元的燃气"}],"set":{"player.currentGoal":"2月20日前帮芮恩修好校钟"},"npc_relationship":[{"source":"芮恩","target":"player","delta":{"trust":4},"add_groups":["朋友"]}]}[/GAME_DATA]
      <minor_summary>安可答应保密，芮恩同意二十号修不好就找校长。安可出十元入伙，还缺硼砂和燃气。芮恩送了防水胶布。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-05T20:00
    /player/money: 10.63
- say: 回家用胶布把雨衣补好，睡觉。第二天放假，上午我去杂货铺买硼砂，说是家里闹蚂蚁，再试着让贝尔德太太把那罐燃气赊给我。
  replies:
    narrator:
    - |-
      半卷胶布正好用完，从外面看，雨衣上只剩一道细疤。凌晨三点，14 号照例叫了一阵，雨就是那时候下起来的。

      上午的杂货铺里一股湿羊毛味。贝尔德太太把一盒硼砂放上柜台，收了四块五。“我这人不爱多嘴，可你姨妈那房子三十年没闹过蚂蚁。”她从眼镜上方看着你，“而且我头一回听说，蚂蚁还得用焊枪的气。”

      赊账她不肯。“住满一个冬天才上我的账本。不过冰柜缺人，两小时二十七块五。气罐我给你留到礼拜天。”门铃一响，西奥内滴着水进来，看见硼砂，当场哼了起来。
      [GAME_DATA]{"steps":[{"at":"家","do":"other","minutes":70,"with":[]},{"at":"家","do":"sleep","until":"02-06 08:30"},{"at":"杂货铺","do":"other","with":["贝尔德太太","西奥内"],"until":"10:00"}],"items":[{"do":"consume","name":"防水胶布"},{"do":"alter","name":"黄雨衣","description":"袖子偏长，有柴油味，右肘用胶布补好了"},{"do":"buy","name":"硼砂","total":4.5,"who":"杂货铺","category":"杂项"}],"new":[{"kind":"item","name":"燃气罐","at":"杂货铺","price":45}],"promises":[{"id":5,"status":"kept"},{"what":"把燃气罐留到周日","by":"贝尔德太太","to":"player","due":"02-09"}]}[/GAME_DATA]
      <minor_summary>安可补好雨衣，次日买了硼砂。贝尔德太太起疑，不肯赊账，但愿把气罐留到周日，并提供挖冰淇淋的活。西奥内进店。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-06T10:00
    /player/location: dairy
    /player/money: 6.13
    /npcs/玛拉玛/location: op_shop
- say: 我当场系上围裙挖四个小时冰淇淋，拿工钱把燃气罐买了。然后请西奥内吃个冰淇淋，出门悄悄告诉他“我也抬过那头了”，托他把气罐和硼砂捎给芮恩。
  replies:
    narrator:
    - |-
      燕鸥湾的人下雨天照样吃冰淇淋。四个小时后，五十五块工钱在你手里待了不到一分钟，就有四十五块回了收银机。西奥内一直在看同一排罐头，你递给他一支蜂窝糖的，他双手接了。

      屋檐下，雨水连成一道帘子。你说完那句话，哼了一个月的歌停了。“车是我推的。”他长长地出了一口气，“天哪。我嗓子都快哼坏了，礼拜天还想试独唱呢。”

      他把气罐夹在胳膊底下，硼砂揣进怀里，往海岬去了。你回过头，阿努克正站在门口拧帽子。“两只鸟往同一个地方叼东西，”她说，“那儿就有窝。我不问。晚上别吵着企鹅。”
      [GAME_DATA]{"steps":[{"at":"杂货铺","do":"work","what":"挖冰淇淋","minutes":240,"wage":55},{"at":"杂货铺","do":"hang_out","with":["西奥内"],"minutes":15}],"items":[{"do":"buy","name":"燃气罐","total":45},{"do":"buy","name":"蜂窝糖冰淇淋","total":3.9},{"do":"consume","name":"蜂窝糖冰淇淋","by":"西奥内"},{"do":"hand","name":"燃气罐","who":"西奥内"},{"do":"hand","name":"硼砂","who":"西奥内"}],"npcs":[{"name":"西奥内","here":false,"goes_to":"信号屋","learns":"安可也在帮芮恩修钟"},{"name":"阿努克","here":true}],"promises":[{"id":10,"status":"kept"},{"what":"把气罐和硼砂捎给芮恩","by":"西奥内","to":"player"}],"npc_relationship":[{"source":"西奥内","target":"player","delta":{"trust":4}}]}[/GAME_DATA]
      <minor_summary>安可打工买下燃气罐，请西奥内吃冰淇淋。西奥内承认推过车，带着气罐和硼砂去找芮恩。阿努克有所察觉。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-06T14:15
    /player/money: 12.23
    /npcs/玛拉玛/location: own_home
- say: 我问阿努克能不能加入巡护队，想买个红光头灯，钱不够就问她借三块。傍晚跟她去企鹅滩数企鹅。
  replies:
    narrator:
    - |-
      “能蹲着一小时不说话吗？那就算入队了。”阿努克从雨靴筒里摸出三块硬币，“下周三还。”头灯十四块五，你的口袋里剩下七毛三。普丽娅在明信片架后面记下了这笔交易。

      傍晚雨小成了雾。你伸着那条伤腿坐在沙丘后头，红光里，第一拨企鹅被浪推上来，站成一排，谁也不肯先走。“晚上好，七号，”阿努克的声音软得像换了个人，“你胖了，真棒。”

      一共二十三只。最后一只没去草丛，径直朝你家的方向走。“14 号。”她合上本子，“你最近少袜子的话，别往心里去。”
      <join_club id="企鹅巡护队" />
      [GAME_DATA]{"delta":{"player.money":3},"items":[{"do":"buy","name":"红光头灯","total":14.5},{"do":"wear","name":"红光头灯"}],"promises":[{"what":"还三块钱","by":"player","to":"阿努克","owed":3,"due":"02-12"}],"steps":[{"at":"家","do":"other","with":[],"until":"19:00"},{"at":"企鹅滩","do":"club","what":"企鹅巡护队","with":["阿努克"],"until":"21:15"}],"new":[{"kind":"animal","name":"14号","about":"住在安可家地板下的小蓝企鹅，偷袜子","at":"家"}]}[/GAME_DATA]
      <minor_summary>安可加入巡护队，向阿努克借三元买头灯，约定下周三还，当晚数到二十三只企鹅。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-06T21:15
    /player/location: beach
    /player/money: 0.73
- say: 回家洗碗睡觉。周五上完课，我约弗格斯去码头，把雨衣还他，搭一枚鲍鱼壳赔罪，再跟他聊聊我治晕船的土办法。
  replies:
    narrator:
    - |-
      周五多云。全海湾不知怎么都知道了你只剩七毛三，午饭时玛拉玛、西奥内和胡娅老师都恰好多带了一个馅饼。你吃了一个，另外两个进了书包。西奥内小声说：“送到了。”

      放学后的码头上，海和天是同一种灰。弗格斯翻过袖子看了看补丁，直接穿上了，又把鲍鱼壳擦了擦收进兜里。“比原来还行。”

      说到晕船，他先回头看了一眼自家的“玛格丽特号”。“我不晕。就是偶尔……看看水。”可你讲的每个字他都听了，末了写在手背上。“明早六点我爸出海收龙虾笼，”他说，“我试试。有个朋友想知道管不管用。”
      [GAME_DATA]{"steps":[{"at":"家","do":"other","minutes":35,"with":["妈妈"]},{"at":"家","do":"sleep","until":"02-07 07:30"},{"at":"四号教室","do":"lessons","with":["全班"],"until":"15:00"},{"at":"码头","do":"hang_out","with":["弗格斯"],"until":"16:15"}],"items":[{"do":"take_off","name":"红光头灯"},{"do":"get","name":"牛肉馅饼","count":3},{"do":"consume","name":"牛肉馅饼","count":1},{"do":"hand","name":"黄雨衣","who":"弗格斯"},{"do":"wear","name":"黄雨衣","by":"弗格斯"},{"do":"gift","name":"鲍鱼壳","count":1,"who":"弗格斯"},{"do":"hand","name":"燃气罐","by":"西奥内","who":"芮恩"},{"do":"hand","name":"硼砂","by":"西奥内","who":"芮恩"}],"promises":[{"id":1,"status":"kept"},{"id":11,"status":"kept"}],"facts":[{"ends":9},{"about":"校钟","fact":"重四十公斤，修理材料已备齐"}]}[/GAME_DATA]
      <minor_summary>安可收到三个馅饼，得知材料已送到。放学后还了雨衣并送弗格斯鲍鱼壳，弗格斯打算明早试试治晕船的办法。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-07T16:15
    /player/location: wharf
    /npcs/玛拉玛/location: woolshed
- say: 周末两天我每天下午在炸鱼店削三小时土豆，馅饼当午饭，晚上洗碗。周日晚上把二十块还给妈妈。
  replies:
    narrator:
    - |-
      周六云压得低。你在后厨削土豆，窗外的码头上不断有人尖叫着落水。玛拉玛抱着两件救生衣来看了一眼，得知你今天不跳，高兴得买了份薯条。弗格斯送鱼时在后门站了站：“那个朋友说，撑到了第四个笼子。”

      周日放晴，教堂那边飘来一个男低音，独自唱了两句，又躲回了合唱里。两个馅饼一天一个，两天的工钱一共七十九块五，膝盖上的痂也结硬了。

      晚上你擦干最后一口锅，把二十块放在纸箱上。妈妈对着灯验了验，笑了。“提前一天。碗还有明天一顿。”窗外起风了。
      [GAME_DATA]{"steps":[{"at":"家","do":"other","until":"22:00"},{"at":"家","do":"sleep","until":"02-08 08:00"},{"at":"家","do":"other","until":"14:50"},{"at":"炸鱼店","do":"work","what":"削土豆","minutes":180,"wage":39.75},{"at":"家","do":"other","until":"22:00"},{"at":"家","do":"sleep","until":"02-09 08:00"},{"at":"家","do":"other","until":"14:50"},{"at":"炸鱼店","do":"work","what":"削土豆","minutes":180,"wage":39.75},{"at":"家","do":"hang_out","with":["妈妈"],"until":"20:30"}],"items":[{"do":"consume","name":"牛肉馅饼","count":2}],"delta":{"player.money":-20},"promises":[{"id":3,"paid":20,"status":"kept"}]}[/GAME_DATA]
      <minor_summary>安可周末打工挣了79.5，没参加跳水。弗格斯晕船有好转。周日晚安可还清妈妈的二十元。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-09T20:30
    /player/location: bach
    /player/money: 60.23
    /npcs/玛拉玛/location: own_home
- say: 周一上学先还阿努克三块。午休我去找普丽娅，跟她吵了一架，让她别再在广播里拿我当嫌疑人；还跟她赌五块钱，二十号之前钟会自己回来。
  replies:
    narrator:
    - |-
      周一的风把操场上的草全梳向了一边。阿努克接过三块钱，塞回雨靴筒里。

      午休时，普丽娅正在阅览室录第七集，《硼砂与头灯》。你的话把音量表顶进了红区。“我在做新闻！”她也站了起来，头一回忘了停顿，“以前只有三个人听，其中一个是我妈！现在有十四个！”窗框咣咣响了一阵。她按下停止键，耳朵通红。“行。不提你的名字。”

      听到赌约，她跟你击了掌，手却停在半空。“五块，成交。不过……一个不知道钟在哪儿的人，为什么会知道……日期？”
      [GAME_DATA]{"steps":[{"at":"家","do":"sleep","until":"02-10 07:30"},{"at":"四号教室","do":"lessons","with":["全班"],"until":"12:00"},{"at":"阅览室","do":"other","with":["普丽娅"],"until":"12:40"}],"delta":{"player.money":-3},"promises":[{"id":12,"paid":3,"status":"kept"},{"what":"赌五块：二十号前钟会回来","by":"player","to":"普丽娅","due":"02-20"},{"what":"广播里不再提安可的名字","by":"普丽娅","to":"player"}],"npc_mood":[{"name":"普丽娅","mood":"生气","reason":"和安可吵架","duration":4}],"npc_relationship":[{"source":"普丽娅","target":"player","delta":{"hostility":2}}]}[/GAME_DATA]
      <minor_summary>安可还了阿努克三元，与普丽娅争吵，她答应不再点名。两人赌五元，普丽娅对日期起疑。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-10T12:40
    /player/location: reading_room
    /player/money: 57.23
    /npcs/玛拉玛/location: tuck_shop
- say: 下午上完课，我去旧货店买顶毛线帽戴上，回家洗掉最后一顿碗。晚上去信号屋，把头灯借给芮恩用到周五，承认我跟普丽娅说漏了嘴，劝她去请教爷爷。
  replies:
    narrator:
    - |-
      内维尔先生这回一分不让，十六块三。毛线帽是芥末黄的，好处是风吹不走。家里最后一只碗上了架，妈妈宣布你刑满。

      信号屋的钢索在风里呜呜响。芮恩戴上头灯，把脑袋伸进钟里，听你交代完普丽娅的事。“她早晚会找来。”声音带着回音，“焊了两回，一凉就又裂开。硼砂用光了。”

      提到爷爷，钟里安静了很久。她退出来，红光照着地上那排焊条。“他每天下午都去钟架底下坐着。”她说，“明天放学。你陪我去。你先开口。”
      [GAME_DATA]{"steps":[{"at":"四号教室","do":"lessons","with":["全班"],"until":"15:00"},{"at":"旧货店","do":"other","minutes":30},{"at":"家","do":"other","with":["妈妈"],"until":"19:00"},{"at":"信号屋","do":"hang_out","with":["芮恩"],"until":"20:15"}],"items":[{"do":"buy","name":"毛线帽","total":16.3,"who":"旧货店","description":"芥末黄"},{"do":"wear","name":"毛线帽"},{"do":"lend","name":"红光头灯","who":"芮恩","due":"02-14"},{"do":"wear","name":"红光头灯","by":"芮恩"},{"do":"consume","name":"硼砂","by":"芮恩"}],"promises":[{"id":4,"status":"kept"}],"npcs":[{"name":"芮恩","learns":"安可向普丽娅说漏了日期"}]}[/GAME_DATA]
      <minor_summary>安可买了毛线帽，洗完一周的碗，借头灯给芮恩。芮恩两次焊接失败，请安可明天陪她见爷爷。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-10T20:15
    /player/location: headland
    /player/money: 40.93
    /npcs/玛拉玛/location: own_home
- say: 第二天放学，我买包饼干，陪芮恩去钟架见老艾文。我先开口：“爷爷，假如有口钟裂了，焊了老是崩开，该怎么办？”
  replies:
    narrator:
    - |-
      周二晴得发亮。海洋实验室的章鱼跑了，课上到一半，它在校长的左脚雨靴里被找到。

      放学后，老艾文坐在空钟架的影子里，从你那包饼干里拿了一块，又给你和芮恩各分一块，直到分完。“假如啊，”他慢慢嚼着，“那得先在裂纹头上钻个小眼，整口钟烘热了再焊，焊完埋进干沙，凉上两天。”

      “是我敲的。”芮恩对着鞋说。“六十三下，我数着呢。”老人说，“那道纹 1974 年就有了，是我磕的，拿鞋油抹了五十年。”他从兜里掏出一根油纸包着的钻头，放进她手心，“礼拜六，我去看着火。你们弄四袋沙来。”
      <add_calendar_event date="02-15" name="信号屋焊钟" />
      [GAME_DATA]{"steps":[{"at":"家","do":"sleep","until":"02-11 07:30"},{"at":"四号教室","do":"lessons","with":["全班"],"until":"15:00"},{"at":"钟架","do":"hang_out","with":["芮恩","老艾文"],"until":"16:00"}],"items":[{"do":"buy","name":"饼干","total":2.6,"who":"小卖部"},{"do":"consume","name":"饼干","by":["player","芮恩","老艾文"]},{"do":"gift","name":"旧钻头","by":"老艾文","who":"芮恩"}],"npcs":[{"name":"老艾文","learns":"芮恩敲裂了钟，藏在信号屋"},{"name":"芮恩","learns":"裂纹是爷爷1974年磕出来的"}],"promises":[{"what":"周六到信号屋指导焊钟","by":"老艾文","to":"芮恩","due":"02-15"}],"facts":[{"about":"校钟","fact":"裂纹最早是老艾文1974年磕的"}],"npc_mood":[{"name":"芮恩","mood":"平静","duration":12}]}[/GAME_DATA]
      <minor_summary>芮恩向爷爷坦白，老艾文说裂纹是他早年磕的，传授焊法，约定周六焊钟，需要四袋沙。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-11T16:00
    /player/location: bell_post
    /player/money: 38.33
    /npcs/玛拉玛/location: woolshed
- say: 接下来三天照常上课，周五放学我和西奥内去茶壶湾装四袋沙运到信号屋，自行车借给他驮。周六一整天帮着焊钟，顺便要回头灯。
  replies:
    narrator:
    - |-
      三天的课在一场大风前后过去了。周五放学，西奥内把两袋沙架上你的绿车，另两袋扛在肩上，从茶壶湾一路唱到海岬，这回有词。车他先推回家了，说周一擦干净还你。

      周六，信号屋热得像烤箱，海雾一到门口就散。老艾文坐在木箱上看火色，你管递焊条。下午三点，他说：“现在。”芮恩的手一下没抖，金色的细线沿着裂纹走到了头，气罐正好咳出最后一口。

      四袋沙全倒了上去。“周一傍晚之前，谁也不许碰。”芮恩摘下头灯还你，额头上勒着一道印。“晚了一天。换了新电池。”
      [GAME_DATA]{"steps":[{"at":"家","do":"sleep","until":"02-12 07:30"},{"at":"四号教室","do":"lessons","until":"02-14 15:00"},{"at":"茶壶湾","do":"hang_out","with":["西奥内"],"until":"17:00"},{"at":"信号屋","do":"other","with":["西奥内"],"until":"18:30"},{"at":"家","do":"sleep","until":"02-15 08:00"},{"at":"信号屋","do":"study","what":"修理","with":["芮恩","老艾文"],"until":"17:00"}],"items":[{"do":"lend","name":"绿色二手自行车","who":"西奥内","due":"02-17"},{"do":"get","name":"沙袋","count":4},{"do":"consume","name":"沙袋","count":4},{"do":"consume","name":"燃气罐","by":"芮恩"},{"do":"hand","name":"红光头灯","by":"芮恩","who":"player"}],"promises":[{"id":16,"status":"kept"},{"id":17,"status":"kept"}],"facts":[{"ends":13},{"about":"校钟","fact":"已焊好，埋在沙里冷却到2月17日傍晚"}]}[/GAME_DATA]
      <minor_summary>安可与西奥内运沙，把车借给他到周一。周六钟焊好，埋沙冷却。芮恩还了头灯。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-15T17:00
    /player/location: headland
    /npcs/玛拉玛/location: op_shop
- say: 我建个“蚂蚁防治小组”的群，拉上芮恩和西奥内，约周一傍晚六点挂钟。周日在家歇着。周一放学取回车，我们把钟挖出来挂回钟架，我提前叫上普丽娅来录独家。
  replies:
    narrator:
    - |-
      周日的风刮了一整天，你哪儿也没去。周一放学，绿车靠在校门口，连辐条都擦过了。沙子扒开，那道金线好好的。

      六点，斜阳照着钟架。西奥内把钟托上去，芮恩拧紧四颗螺栓，然后自己走到普丽娅的话筒前：“是我敲裂的。我修好了。焊枪明天还。”普丽娅张着嘴，这一次的停顿是真的。

      老艾文拉了绳。钟声越过操场，一直滚到海上，音很准。“六十四。”他说。普丽娅摸出五块钱塞给你，吸吸鼻子：“那我下周播什么？”坡下，奥卡福校长戴着司机帽，正往这边跑。
      <join_group name="蚂蚁防治小组" members="芮恩,西奥内" />
      <social_msg from="player" to="蚂蚁防治小组" time="17:20">周一傍晚六点挂钟。</social_msg>
      <social_msg from="芮恩" to="蚂蚁防治小组" time="17:22">好。叫普丽娅也行。我自己说。</social_msg>
      [GAME_DATA]{"steps":[{"at":"家","do":"other","with":["妈妈"],"until":"02-16 22:00"},{"at":"家","do":"sleep","until":"02-17 07:30"},{"at":"四号教室","do":"lessons","until":"15:00"},{"at":"信号屋","do":"other","with":["芮恩","西奥内"],"until":"17:40"},{"at":"钟架","do":"hang_out","with":["芮恩","西奥内","普丽娅","老艾文"],"until":"18:20"}],"items":[{"do":"hand","name":"绿色二手自行车","by":"西奥内","who":"player"}],"delta":{"player.money":5},"promises":[{"id":20,"status":"kept"},{"id":14,"status":"kept"},{"id":8,"status":"cancelled"},{"id":7,"status":"kept"}],"facts":[{"ends":19},{"ends":6},{"about":"校钟","fact":"2月17日修好挂回钟架"}],"npcs":[{"name":"普丽娅","learns":"钟是芮恩敲裂又修好的"}],"set":{"player.currentGoal":"帮学校通过3月3日的督学检查"}}[/GAME_DATA]
      <remove_calendar_event date="02-20" name="修钟期限" />
      <minor_summary>周一校钟挂回，芮恩向普丽娅坦白，安可赢了五元。校长闻声赶来。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-17T18:20
    /player/location: bell_post
    /player/money: 43.33
    /npcs/玛拉玛/location: dairy
    /phone/chats/#group_95271439/messages/0/time: 2025-02-15T17:20
- say: 我陪芮恩跟校长把事情讲清楚，把最后一枚鲍鱼壳送给她，饼干盒里那十块也拿回来。然后请大家去炸鱼店吃两份炸鱼薯条，发条朋友圈：“当！”
  replies:
    narrator:
    - |-
      雨落下来的时候，奥卡福校长听完了。他摘下司机帽，发现没带校长那顶，只好光着头宣布：“擅拿焊枪，罚你给工坊的工具编目。下回有东西坏了，要说。”他望了一眼教室的屋顶，声音低下去，“……这话对谁都适用。”

      芮恩从书包里取出饼干盒，那十块钱还是原来的折法。她接过鲍鱼壳，翻来覆去看了一遍。“能放小螺丝。”她说，却把它收进了胸前的口袋。

      炸鱼店的窗上全是水汽。两份十九块，五个人围着一张报纸分得渣也不剩。多特阿姨已经在跟下一位客人讲，那道裂缝足有一米长。你的手机亮了。
      <moment_post user="player" time="19:30">当！</moment_post>
      <moment_comment id="new" user="林托比">本人即日起失业。遣散费可以谈。</moment_comment>
      [GAME_DATA]{"steps":[{"at":"钟架","do":"other","with":["芮恩","奥卡福校长"],"minutes":20},{"at":"炸鱼店","do":"hang_out","with":["芮恩","西奥内","普丽娅","老艾文"],"until":"19:40"}],"items":[{"do":"gift","name":"鲍鱼壳","who":"芮恩"},{"do":"get","name":"钱","total":10,"who":"芮恩"},{"do":"buy","name":"炸鱼薯条","count":2,"total":19},{"do":"consume","name":"炸鱼薯条","count":2,"by":["player","芮恩","西奥内","普丽娅","老艾文"]}],"npcs":[{"name":"奥卡福校长","here":false,"learns":"钟是芮恩敲裂又修好的"}]}[/GAME_DATA]
      <minor_summary>校长罚芮恩给工具编目。安可取回十元，送她鲍鱼壳，请众人吃炸鱼薯条并发了朋友圈。</minor_summary>
  refused: 0
  expect:
    /time: 2025-02-17T19:40
    /player/location: chip_shop
    /player/money: 34.33
    /npcs/玛拉玛/location: own_home
