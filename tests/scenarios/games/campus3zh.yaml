# A model-written game, with model-labelled expectations.
# Reworded: turn 12 also ends fact 8, since the telescope was moved.
name: campus3zh
world: campus
lang: zh-CN
seed: 273454652
setup:
  name: ''
  strength: bookish
  about: ''
bookkeeping: auto
steps:
- say: 我跟两人打招呼，把手机调成静音，然后小声跟许知夏说我搬家把文具全弄丢了，能不能借支笔，明天一定还。顺便问问学校有没有天文社。
  replies:
    narrator:
    - |-
      手机总算安静了。许知夏拉开笔袋，里面的笔按颜色排得像阅兵。她抽出一支贴着“许·03”标签的蓝色中性笔，又从记事板底下撕了三张活页纸。“第一，笔明天还。第二，纸不用还。第三，别咬笔帽。”

      “天文社没有。”她翻了翻社团名单，“最接近的是科学社，天台归他们管。你可以问陆屿，如果他醒着的话。”

      靠窗那团趴着的校服动了一下。“储物间有台望远镜。”陆屿没抬头，“还能用的概率，百分之三十。午休我在天台。”

      方老师拧上保温杯：“星星晚上才上班，我现在就上班。叶舟，没课本先跟贺一鸣合看，他那本很新。”

      [GAME_DATA]{"steps":[{"at":"教室","do":"other","with":["许知夏","贺一鸣","沈听澜","陆屿","白露","秦墨","宋栀","霍然","娜佳","方老师"],"minutes":5}],"items":[{"do":"hand","name":"蓝色中性笔","by":"许知夏","who":"player","category":"学习用具","description":"贴着“许·03”标签"},{"do":"get","name":"活页纸","count":3,"who":"许知夏","category":"学习用具"}],"promises":[{"what":"归还蓝色中性笔","by":"player","to":"许知夏","due":"04-02"}],"npc_relationship":[{"source":"许知夏","target":"player","delta":{"intimacy":1},"add_groups":["classmate"]}],"facts":[{"about":"天台","fact":"储物间里有一台旧望远镜，归科学社管。"}]}[/GAME_DATA]
      <minor_summary>叶舟向许知夏借了蓝色中性笔，答应明天还，另得三张活页纸。学校没有天文社，陆屿说天台储物间有台旧望远镜，午休他在天台。方老师让叶舟与贺一鸣合看课本。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T08:05
    /player/inventory/蓝色中性笔/count: 1
    /player/inventory/活页纸/count: 3
    /trackers/promises/1/owed: null
    /trackers/promises/1/due: 1064129759
    /trackers/promises/1/status: open
    /trackers/facts/2/about: rooftop
- say: 认真上完上午的课。下课铃一响就跟贺一鸣冲去食堂，买三个蜜瓜包和一盒牛奶，一个给他当合看课本的谢礼，自己吃一个，剩下那个带上天台给陆屿，请他带我看望远镜。
  replies:
    narrator:
    - |-
      四节课记满了一张活页纸的正反面。铃声一响，贺一鸣已经在走廊上解说：“转学生过掉一个！过掉教导主任！”你们抢到最后三个蜜瓜包，加一盒牛奶，共五百五十日元。他三口吞掉谢礼，留下排拉面；邱阿姨盯着你吃完自己那个，仍判定你太瘦。

      天台上，风速计转得懒洋洋的。陆屿接过蜜瓜包，看了两秒：“上调到百分之四十五。”他从储物间拖出一只木箱，里面躺着白色镜筒，箱盖上刻着“天华天文部”。

      “镜片没事，目镜没了，三脚架少颗螺丝。”他嚼着面包说，“十二年前废部的。东西是以前的校工收的，姓葛，现在开书店。”

      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"食堂","do":"hang_out","with":["贺一鸣","邱阿姨"],"minutes":15},{"at":"天台","do":"hang_out","with":["陆屿"],"minutes":15}],"items":[{"do":"consume","name":"活页纸","count":1},{"do":"buy","name":"蜜瓜包","count":3,"total":450},{"do":"buy","name":"牛奶","count":1,"total":100},{"do":"gift","name":"蜜瓜包","count":1,"who":"贺一鸣"},{"do":"consume","name":"蜜瓜包","count":1,"by":"贺一鸣"},{"do":"consume","name":"蜜瓜包","count":1},{"do":"gift","name":"蜜瓜包","count":1,"who":"陆屿"},{"do":"consume","name":"蜜瓜包","count":1,"by":"陆屿"}],"npc_relationship":[{"source":"贺一鸣","target":"player","delta":{"intimacy":2}},{"source":"陆屿","target":"player","delta":{"intimacy":2,"trust":1}}],"facts":[{"about":"旧望远镜","fact":"是十二年前废部的天文部留下的，缺目镜，三脚架少一颗螺丝。"}]}[/GAME_DATA]
      <minor_summary>叶舟上完上午的课，买了三个蜜瓜包和牛奶，送贺一鸣、陆屿各一个。陆屿拖出旧天文部的望远镜：缺目镜和一颗螺丝，当年是开书店的葛爷爷收的。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T12:30
    /player/location: rooftop
    /player/money: 4450
    /player/inventory/活页纸/count: 2
    /player/inventory/牛奶/count: 1
    /player/attended: 4
    /trackers/facts/3/about: 旧望远镜
- say: 跟陆屿加好友，打赌周五之前我能让望远镜看到月亮，输的人请一碗拉面。下午照常上课，体育课拼命跑。放学后一个人去蜗牛书店，找葛爷爷打听目镜。
  replies:
    narrator:
    - |-
      “食堂只有牛肉面，就赌那个。”陆屿扫了你的码，“我赢面七成。”水箱后面，霍然把一只猫罐头往身后藏了藏。

      下午的物理和地理平安无事。体育课跑八百米，你最后一个弯道超过了贺一鸣，随即在终点线上扑了出去，左膝蹭掉一块皮。放学后走到蜗牛书店时，它还在一跳一跳地疼。

      葛爷爷听见“天文部”，鸡毛掸子停了停。他从柜台底下摸出个饼干盒，绒布里裹着一枚黄铜目镜。“不卖。替人保管的。”他又盖上盖子，瞅瞅你的膝盖，再瞅瞅门口六箱没拆的书，“借嘛，得看是借给什么人。理货两个钟头，工钱一千五，照给。”

      <add_friend name="陆屿">今日清醒概率 20%</add_friend>
      [GAME_DATA]{"steps":[{"at":"天台","do":"hang_out","with":["陆屿","霍然"],"until":"12:55"},{"at":"教室","do":"lessons","until":"15:00"},{"at":"操场","do":"lessons","what":"体育","until":"16:00"},{"at":"书店","do":"other","with":["葛爷爷"],"minutes":25}],"conditions":[{"name":"左膝擦伤","effect":"跑步、下蹲会疼","days":3}],"delta":{"player.health":-4},"promises":[{"what":"打赌：周五之前让望远镜看到月亮，输的人请一碗牛肉面","by":"player","to":"陆屿","due":"04-05"}],"items":[{"do":"get","name":"黄铜目镜","by":"葛爷爷","category":"杂项","description":"旧天文部的目镜，裹着绒布"}]}[/GAME_DATA]
      <minor_summary>叶舟与陆屿加好友，打赌周五前看到月亮，赌一碗牛肉面。体育课擦伤左膝。葛爷爷替人保管着黄铜目镜，不卖，暗示帮忙理货就可能借。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T16:25
    /player/location: bookshop
    /player/friends:
    - 陆屿
    /player/attended: 7
    /trackers/people/葛爷爷/holds/黄铜目镜: 1
    /trackers/people/葛爷爷/worn: []
    /trackers/people/player/worn: []
    /trackers/people/player/conditions/左膝擦伤/effect: 跑步、下蹲会疼
    /trackers/promises/4/owed: null
    /trackers/promises/4/due: 1064134079
    /trackers/promises/4/status: open
- say: 我把校服外套脱了搭在椅子上，干满两个小时。完事后用工钱买一张星图和一本笔记本，再把学生证押给葛爷爷借目镜，保证下周一前还。问问他到底是替谁保管的。
  replies:
    narrator:
    - |-
      校服外套搭上椅背，六箱书一本本上了架。最底下那层你只能伸直左腿坐在地上摆，葛爷爷看了一会儿，扔来一片创可贴，盯着你贴好。

      天黑时他数给你一千五，又收回九百二，递过星图和笔记本。“难得，你要的正好是你该看的。”学生证进了饼干盒，黄铜目镜到了你手里，沉甸甸的，边上刻着一个很小的“方”字。

      “下周一。”他敲敲盒盖，“替谁？最后一任部长。说考完大学就来拿，如今天天端着个保温杯从我门口过，就是不进来。你可别说是我讲的。”

      [GAME_DATA]{"steps":[{"at":"书店","do":"work","what":"书店理货","with":["葛爷爷"],"minutes":120,"wage":1500},{"at":"书店","do":"hang_out","with":["葛爷爷"],"minutes":10}],"items":[{"do":"take_off","name":"校服外套","category":"服饰-外套"},{"do":"hand","name":"校服外套","who":"书店"},{"do":"buy","name":"星图","total":720},{"do":"buy","name":"笔记本","total":200},{"do":"get","name":"学生证","category":"杂项"},{"do":"hand","name":"学生证","who":"葛爷爷"},{"do":"hand","name":"黄铜目镜","by":"葛爷爷","who":"player"},{"do":"alter","name":"黄铜目镜","description":"旧天文部的目镜，边上刻着小小的“方”字"}],"promises":[{"what":"归还黄铜目镜，取回学生证","by":"player","to":"葛爷爷","due":"04-08"}],"npc_relationship":[{"source":"葛爷爷","target":"player","delta":{"trust":3}}],"facts":[{"about":"方老师","fact":"是天文部最后一任部长，黄铜目镜是葛爷爷替其保管的。"}]}[/GAME_DATA]
      <minor_summary>叶舟理货挣了一千五，买了星图和笔记本，押下学生证借到目镜，约定下周一前还。葛爷爷暗示目镜主人是方老师，天文部末任部长。外套还搭在椅背上。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-01T18:35
    /player/money: 5030
    /player/inventory/星图/count: 1
    /player/inventory/笔记本/count: 1
    /player/inventory/黄铜目镜/count: 1
    /trackers/people/葛爷爷/holds/学生证: 1
    /trackers/people/葛爷爷/holds/黄铜目镜: null
    /trackers/people/bookshop/holds/校服外套: 1
    /trackers/people/bookshop/worn: []
    /trackers/promises/5/owed: null
    /trackers/promises/5/due: 1064138399
    /trackers/promises/5/status: open
    /trackers/facts/6/about: 方老师
- say: 我兴冲冲抱着东西就回家了。喝掉牛奶，吃晚饭，把目镜拍照发给陆屿，再在班级群里问谁有多余的螺丝。把一千块塞进书桌抽屉当望远镜基金，十点半睡觉，睡到第二天七点。
  replies:
    narrator:
    - |-
      夜风比来时凉，直到进家门打了个喷嚏，原因才水落石出：外套还在书店。晚饭是锅里留的咖喱，你就着牛奶，坐在没拆完的纸箱上吃光了。

      照片发出去，陆屿很快回了个新数字。班级群则热闹得多，娜佳的热心尤其吓人，最后还是秦墨给了句有用的。

      一张千元钞进了书桌抽屉。十点半关灯，再睁眼已是七点，膝盖结了层薄痂，窗外晴得很干脆。

      <social_msg from="player" to="陆屿" time="19:30">[照片] 目镜到手！</social_msg>
      <social_msg from="陆屿" to="player" time="19:32">……我的赢面下调到四成。</social_msg>
      <social_msg from="player" to="二年B班" time="19:40">谁有多余的螺丝？修三脚架用。</social_msg>
      <social_msg from="娜佳" to="二年B班" time="19:42">我可以拆我的椅子！为朋友两面三刀！</social_msg>
      <social_msg from="秦墨" to="二年B班" time="19:50">我有一盒。明天放学带到实验室给你。</social_msg>
      [GAME_DATA]{"steps":[{"at":"家","do":"other","with":[],"until":"22:30"},{"at":"家","do":"sleep","with":[],"until":"04-02 07:00"}],"items":[{"do":"consume","name":"牛奶"},{"do":"get","name":"咖喱饭","category":"餐饮"},{"do":"consume","name":"咖喱饭"},{"do":"hand","name":"日元","count":1000,"who":"家"}],"promises":[{"what":"放学后带螺丝到实验室","by":"秦墨","to":"player","due":"04-02"}]}[/GAME_DATA]
      <minor_summary>叶舟回家才发现外套落在书店。给陆屿发了目镜照片，秦墨在群里答应明天放学带螺丝。叶舟在抽屉存了一千日元，睡到次日七点。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T07:00
    /player/location: home
    /player/money: 4030
    /player/inventory/牛奶/count: null
    /trackers/people/home/holds/日元: 1000
    /trackers/people/home/worn: []
    /trackers/promises/7/owed: null
    /trackers/promises/7/due: 1064129759
    /trackers/promises/7/status: open
- say: 没外套，我从纸箱里翻出一件灰色连帽衫穿上。路过便利店买两个饭团，吃一个，另一个掰一点喂校门口的猫。到教室把笔还给许知夏，然后才想起自己还是没笔，厚着脸皮问能不能出一百块把它买下来。
  replies:
    narrator:
    - |-
      灰色连帽衫带着一股纸箱味。两个饭团二百四，一个在路上下了肚；另一个被“主任”审查了半天，只批准了里面的金枪鱼，剩下的大半个你包好收了起来。

      教室里还只有许知夏。她接过笔，验过笔帽，在清单上打了个勾，听完你的下一句，勾的尾巴就翘歪了。

      “第一，卖了它，02 后面就是 04，我会睡不着。第二……”她翻出一支没编号的黑色圆珠笔，笔顶蹲着只摇头青蛙，“这个一百块可以。扭蛋扭的，不是我特意买的。第三，你外套呢？明天查仪容。”硬币换了青蛙，她还多看了它一眼。

      [GAME_DATA]{"steps":[{"at":"家","do":"other","with":[],"minutes":10},{"at":"便利店","do":"other","with":[],"minutes":5},{"at":"校门","do":"other","with":[],"minutes":5},{"at":"教室","do":"hang_out","with":["许知夏"],"until":"07:50"}],"items":[{"do":"get","name":"灰色连帽衫","category":"服饰-外套"},{"do":"wear","name":"灰色连帽衫"},{"do":"buy","name":"饭团","count":2,"total":240},{"do":"consume","name":"饭团","count":1},{"do":"alter","name":"饭团","description":"掰过一角，金枪鱼馅喂了猫"},{"do":"hand","name":"蓝色中性笔","who":"许知夏"},{"do":"buy","name":"青蛙圆珠笔","total":100,"who":"许知夏","category":"学习用具","description":"黑色，笔顶有只摇头青蛙"}],"promises":[{"id":1,"status":"kept"}]}[/GAME_DATA]
      <minor_summary>叶舟穿连帽衫上学，买了两个饭团，喂了猫。按约还笔，又花一百日元向许知夏买了青蛙圆珠笔。她提醒明天查仪容。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T07:50
    /player/location: classroom
    /player/money: 3690
    /player/inventory/灰色连帽衫/count: 1
    /player/inventory/饭团/count: 1
    /player/inventory/青蛙圆珠笔/count: 1
    /player/inventory/蓝色中性笔/count: null
    /player/equipment/coat: 灰色连帽衫
    /trackers/people/许知夏/holds/蓝色中性笔: 1
    /trackers/people/许知夏/worn: []
    /trackers/promises/1/status: kept
- say: 上一整天课，中午就吃剩下的饭团，顺便去医务室给膝盖换药。放学去实验室找秦墨拿螺丝，申请加入科学社，然后拉上他和陆屿去天台把望远镜装好。
  replies:
    narrator:
    - |-
      青蛙摇了一上午的头。中午你吃掉没馅的饭团，杜校医给膝盖换上纱布：“真伤，没创意，六分。”

      放学后，秦墨在实验室递来两颗螺丝，“一颗是备份”，又在你的入社申请上盖了章：“社员数增长百分之五十。检测到高兴，正在排查。”

      天台上折腾了一个钟头，螺丝拧进三脚架，目镜旋上镜筒，山寺的钟楼倒挂着跳进视野。望远镜就这么立在了气象站旁边，备用螺丝还在你兜里。陆屿看完，慢吞吞地说：“有件事昨天没讲。这周是残月，凌晨四点才升起来。天台七点开门。”

      <join_club id="科学社" />
      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"医务室","do":"other","with":["杜校医"],"until":"12:50"},{"at":"教室","do":"lessons","until":"16:00"},{"at":"实验室","do":"club","what":"科学社","with":["秦墨","陆屿"],"minutes":20},{"at":"天台","do":"club","what":"科学社","with":["秦墨","陆屿"],"minutes":60}],"items":[{"do":"consume","name":"饭团"},{"do":"get","name":"螺丝","count":2,"who":"秦墨","category":"杂项"},{"do":"consume","name":"螺丝","count":1},{"do":"hand","name":"黄铜目镜","who":"天台"}],"promises":[{"id":7,"status":"kept"}],"facts":[{"ends":2},{"ends":3},{"about":"旧望远镜","fact":"旧天文部留下的，现归科学社，已修好，架在天台气象站旁。"}],"npc_relationship":[{"source":"秦墨","target":"player","delta":{"intimacy":2},"add_groups":["clubMember"]}]}[/GAME_DATA]
      <minor_summary>叶舟上课、换药，从秦墨处拿到两颗螺丝并加入科学社。三人装好望远镜，目镜装在镜上。陆屿透露本周残月凌晨四点才升起，而天台七点开门。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T17:20
    /player/location: rooftop
    /player/inventory/螺丝/count: 1
    /player/inventory/黄铜目镜/count: null
    /player/inventory/饭团/count: null
    /player/attended: 14
    /trackers/people/rooftop/holds/黄铜目镜: 1
    /trackers/people/rooftop/worn: []
    /trackers/promises/7/status: kept
    /trackers/facts/8/about: 旧望远镜
    /trackers/facts/2/about: null
    /trackers/facts/3/about: null
- say: “你早就知道还跟我赌？！”我气得跟陆屿吵了一架，把目镜拧下来揣走，星图都没拿就下了楼。去书店取回外套，看见有什么新的天文望远镜就赌气说要买一台，不管多少钱。
  replies:
    narrator:
    - |-
      “我报过赢面。”陆屿说，“而且月亮上午也——”后半句被铁门关在了天台上。秦墨小声报了个“严重错误”。目镜在你兜里，星图还摊在水箱旁，被风掀得哗哗响。

      葛爷爷早把你的外套叠好了。听说你要买望远镜，他抽出本邮购目录，指着最便宜的一台：“两万八。”你的全部现金在柜台上摊开，三千六百九。

      “够买一条腿。”他把钱连同外套一起推回来，“卖你的星图，背面看了没有？下弦月可不是天一亮就下班的。”这时，你的手机亮了一下。

      <social_msg from="陆屿" to="player" time="17:50">星图我收着了。明早七点十分，南边，能见概率 90%。刚才是我不好，100%。</social_msg>
      [GAME_DATA]{"steps":[{"at":"天台","do":"other","with":["陆屿","秦墨"],"minutes":5},{"at":"书店","do":"other","with":["葛爷爷"],"minutes":15}],"items":[{"do":"get","name":"黄铜目镜","who":"天台"},{"do":"hand","name":"星图","who":"天台"},{"do":"get","name":"星图","who":"天台","by":"陆屿"},{"do":"get","name":"校服外套","who":"书店"}],"npc_mood":[{"name":"陆屿","mood":"sad","reason":"和叶舟吵了架","duration":6}],"delta":{"player.attributes.mood":-4}}[/GAME_DATA]
      <minor_summary>叶舟与陆屿吵架，带走目镜，落下的星图被陆屿收起。在书店取回外套，买不起两万八的望远镜。陆屿发消息道歉，说明早七点十分能看到月亮。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-02T17:40
    /player/location: bookshop
    /player/inventory/黄铜目镜/count: 1
    /player/inventory/校服外套/count: 1
    /player/inventory/星图/count: null
    /trackers/people/陆屿/holds/星图: 1
    /trackers/people/陆屿/worn: []
    /trackers/people/bookshop/holds/校服外套: null
    /trackers/people/bookshop/worn: null
    /trackers/people/rooftop/holds/黄铜目镜: null
    /trackers/people/rooftop/worn: null
- say: 我脸一红，回消息说我也不该摔门，明早给他带早饭。买张明信片，写上“天文部的望远镜修好了，明早七点十分天台见”，不署名，跑回学校塞进方老师办公室门缝。回家睡觉，第二天六点起，换上校服外套，连帽衫留在家里，买两个蜜瓜包和两盒牛奶上天台。
  replies:
    narrator:
    - |-
      明信片一百日元。它滑进办公室门缝时，里面拧保温杯的声音停了很久。

      第二天六点，连帽衫留在床上，校服外套带着旧书味。便利店的店员说今天面包车没来，架上只剩昨晚的两个蜜瓜包，连两盒牛奶，五百。

      七点十分，陆屿已经把镜筒转向南边，那里浮着小半片淡白的月亮。他把抚平的星图还给你，眼睛盯着你手里的袋子。身后铁门一响，方老师站在门口，明信片夹在指间。

      “匿名信，”方老师说，“不该用和昨天作业同一支漏墨的笔。目镜呢？”

      <social_msg from="player" to="陆屿" time="17:52">我也不该摔门。明早给你带早饭。</social_msg>
      <social_msg from="陆屿" to="player" time="17:55">收到。转晴。</social_msg>
      [GAME_DATA]{"steps":[{"at":"书店","do":"other","with":["葛爷爷"],"minutes":15},{"at":"办公室","do":"other","with":[],"minutes":3},{"at":"家","do":"other","with":[],"until":"22:00"},{"at":"家","do":"sleep","with":[],"until":"04-03 06:00"},{"at":"便利店","do":"other","with":[],"until":"06:50"},{"at":"天台","do":"other","with":["陆屿","方老师"],"until":"07:10"}],"items":[{"do":"buy","name":"明信片","total":100},{"do":"gift","name":"明信片","who":"方老师"},{"do":"take_off","name":"灰色连帽衫"},{"do":"hand","name":"灰色连帽衫","who":"家"},{"do":"wear","name":"校服外套"},{"do":"buy","name":"蜜瓜包","count":2,"total":300},{"do":"buy","name":"牛奶","count":2,"total":200},{"do":"hand","name":"星图","by":"陆屿","who":"player"}],"promises":[{"what":"给陆屿带早饭","by":"player","to":"陆屿","due":"04-03"}],"npc_relationship":[{"source":"陆屿","target":"player","delta":{"trust":2}}]}[/GAME_DATA]
      <minor_summary>叶舟与陆屿和好，匿名给方老师塞明信片。次日带早饭上天台，陆屿还了星图，方老师也来了，认出写信人，问起目镜。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-03T07:10
    /player/location: rooftop
    /player/money: 3090
    /player/inventory/蜜瓜包/count: 2
    /player/inventory/牛奶/count: 2
    /player/inventory/星图/count: 1
    /player/inventory/灰色连帽衫/count: null
    /player/equipment/coat: 校服外套
    /trackers/people/home/holds/灰色连帽衫: 1
    /trackers/people/方老师/holds/明信片: 1
    /trackers/people/方老师/worn: []
    /trackers/people/陆屿/holds/星图: null
    /trackers/people/陆屿/worn: null
    /trackers/promises/9/owed: null
    /trackers/promises/9/due: 1064131199
    /trackers/promises/9/status: open
- say: 我把目镜交给方老师，请老师亲手装上、第一个看。分给陆屿一个蜜瓜包一盒牛奶，自己只喝牛奶。等大家都看过月亮，我宣布赌赢了，拍张月亮发朋友圈，再问老师愿不愿意指导我们观星。
  replies:
    narrator:
    - |-
      方老师把保温杯搁在了地上，陆屿说这是有观测记录以来头一回。目镜旋进去，老师弯腰看了很久：“它倒是没怎么变。”

      轮到你时，环形山淡得像蓝纸上的水印。你喝完牛奶宣布胜利，陆屿咽下最后一口蜜瓜包，吸空奶盒：“认输。牛肉面，今天中午。”照片刚发出去，贺一鸣就到了评论区。

      “指导可以。周五晚上，我来开天台的门，条件是家长签字的同意书。”方老师拧下目镜，放进自己口袋，“这个我今天自己拿去见葛叔。欠了十二年的招呼，不好让学生代打。你的学生证，放学自己去领。”

      <moment_post user="player" time="07:30">[照片] 早上七点的月亮。赢了一碗牛肉面。</moment_post>
      <moment_comment id="new" user="贺一鸣">绝杀！面能分我一口吗！</moment_comment>
      <add_calendar_event date="04-05" name="天台观星" />
      [GAME_DATA]{"steps":[{"at":"天台","do":"hang_out","with":["陆屿","方老师"],"minutes":25}],"items":[{"do":"hand","name":"黄铜目镜","who":"方老师"},{"do":"gift","name":"蜜瓜包","count":1,"who":"陆屿"},{"do":"gift","name":"牛奶","count":1,"who":"陆屿"},{"do":"consume","name":"蜜瓜包","by":"陆屿"},{"do":"consume","name":"牛奶","by":"陆屿"},{"do":"consume","name":"牛奶","count":1}],"promises":[{"id":9,"status":"kept"},{"id":4,"status":"kept"},{"what":"赌输了，请一碗牛肉面","by":"陆屿","to":"player","due":"04-03"},{"what":"周五晚开天台指导观星，须有家长同意书","by":"方老师","to":"player","due":"04-05"}],"npc_relationship":[{"source":"方老师","target":"player","delta":{"trust":3},"memory":"叶舟修好了天文部的望远镜"}],"delta":{"player.attributes.mood":5}}[/GAME_DATA]
      <minor_summary>三人看到月亮，陆屿认输，中午请面。方老师答应周五晚指导观星，需家长同意书，并收下目镜要亲自去见葛爷爷，让叶舟放学去领学生证。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-03T07:35
    /player/inventory/蜜瓜包/count: 1
    /player/inventory/黄铜目镜/count: null
    /player/inventory/牛奶/count: null
    /trackers/people/方老师/holds/黄铜目镜: 1
    /trackers/promises/4/status: kept
    /trackers/promises/9/status: kept
    /trackers/promises/10/owed: null
    /trackers/promises/10/due: 1064131199
    /trackers/promises/10/status: open
    /trackers/promises/11/owed: null
    /trackers/promises/11/due: 1064134079
    /trackers/promises/11/status: open
- say: 去上课。课间趁蜜瓜包涨价，把剩下那个跟人换布丁。中午让陆屿请面，送一个布丁给许知夏，邀请她周五来看星星。体育课在旁边坐着，用活页纸画两张招新海报，放学贴到中庭科学社的摊位上帮着拉人。
  replies:
    narrator:
    - |-
      全班唯一的蜜瓜包在第二节课间成交，贺一鸣含泪付出三个布丁。中午陆屿如约端来牛肉面，你连汤喝光。许知夏收下一个布丁，把“周五，看星星”写进清单，想了想，没给它编号。

      体育课上，最后两张活页纸变成了海报，月亮画得有点像蜜瓜包，放学贴上摊位后反而格外招人。隔壁唐果的鼓震得胶带直颤，你和秦墨只能扯着嗓子喊。

      一个钟头下来，娜佳郑重签了入社表：“我最喜欢坐井观天！”还有个叫林小满的一年级女生，在海报前转了三圈才开口：“不入社的话，周五也能来吗？”

      <club_invite_accept id="科学社" name="娜佳" />
      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"食堂","do":"hang_out","with":["陆屿","许知夏"],"until":"12:50"},{"at":"教室","do":"lessons","until":"15:00"},{"at":"操场","do":"study","what":"绘画","until":"16:00"},{"at":"中庭","do":"club","what":"科学社","with":["秦墨","陆屿","唐果","娜佳","林小满"],"minutes":60}],"npcs":[{"name":"林小满","role":"一年级学妹","adult":false,"here":true}],"items":[{"do":"hand","name":"蜜瓜包","who":"贺一鸣"},{"do":"get","name":"布丁","count":3,"who":"贺一鸣"},{"do":"get","name":"牛肉面","who":"陆屿"},{"do":"consume","name":"牛肉面"},{"do":"gift","name":"布丁","count":1,"who":"许知夏"},{"do":"consume","name":"活页纸","count":2},{"do":"get","name":"招新海报","count":2,"category":"杂项","description":"手绘，月亮像蜜瓜包"},{"do":"hand","name":"招新海报","count":2,"who":"中庭"}],"promises":[{"id":10,"status":"kept"},{"what":"周五来天台看星星","by":"许知夏","to":"player","due":"04-05"}]}[/GAME_DATA]
      <minor_summary>叶舟用蜜瓜包换了三个布丁，送许知夏一个，她答应周五来。陆屿请了面。叶舟画海报招新，娜佳入社，一年级的林小满问不入社能否来观星。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-03T17:00
    /player/location: courtyard
    /player/inventory/布丁/count: 2
    /player/inventory/活页纸/count: null
    /player/inventory/蜜瓜包/count: null
    /player/attended: 20
    /trackers/people/贺一鸣/holds/蜜瓜包: 1
    /trackers/people/贺一鸣/worn: []
    /trackers/people/courtyard/holds/招新海报: 2
    /trackers/people/courtyard/worn: []
    /trackers/promises/10/status: kept
    /trackers/promises/12/owed: null
    /trackers/promises/12/due: 1064134079
    /trackers/promises/12/status: open
- say: 告诉林小满当然能来，把星图借给她预习，周五还我。建个“周五看星星”的群，把她、陆屿、秦墨、娜佳和许知夏拉进来。然后去书店领学生证，送葛爷爷一个布丁。回家请妈妈签同意书，从抽屉拿回五百块留着买零食，睡到明早。
  replies:
    narrator:
    - |-
      林小满双手接过星图，保证周五还，一个角都不折。群刚建好，许知夏就发来了注意事项。

      书店柜台上摆着两只用过的茶杯。葛爷爷从饼干盒里取出学生证：“目镜物归原主，咱们两清。那孩子坐了一个中午，还是嫌我的茶浓。”他说自己不吃甜的，说完就揭开布丁吃了个干净。

      妈妈下班回来，把你从笔记本上撕下来写的同意书读了两遍，签了字：“才三天就有人约了？穿厚点。”抽屉里的一千换成零钱，你拿走五百。一觉到七点，窗框被大风吹得咯咯响。

      <join_group name="周五看星星" members="林小满、陆屿、秦墨、娜佳、许知夏" />
      <social_msg from="许知夏" to="周五看星星" time="17:08">第一，带同意书。第二，带外套。第三，我很期待。</social_msg>
      <social_msg from="陆屿" to="周五看星星" time="21:10">明天大风。望远镜我已经搬回储物间了。</social_msg>
      [GAME_DATA]{"steps":[{"at":"中庭","do":"hang_out","with":["林小满","陆屿","秦墨","娜佳"],"minutes":10},{"at":"书店","do":"hang_out","with":["葛爷爷"],"minutes":20},{"at":"家","do":"other","with":["妈妈"],"until":"22:30"},{"at":"家","do":"sleep","with":[],"until":"04-04 07:00"}],"npcs":[{"name":"妈妈","role":"叶舟的母亲","adult":true}],"items":[{"do":"hand","name":"星图","who":"林小满"},{"do":"hand","name":"学生证","by":"葛爷爷","who":"player"},{"do":"gift","name":"布丁","count":1,"who":"葛爷爷"},{"do":"consume","name":"布丁","by":"葛爷爷"},{"do":"get","name":"观星同意书","category":"杂项","description":"妈妈已签字"},{"do":"get","name":"日元","count":500,"who":"家"}],"promises":[{"id":5,"status":"kept"},{"what":"归还星图","by":"林小满","to":"player","due":"04-05"}],"facts":[{"ends":6},{"ends":8},{"about":"方老师","fact":"是天文部最后一任部长，已取回黄铜目镜。"}]}[/GAME_DATA]
      <minor_summary>叶舟把星图借给林小满，建了观星群，领回学生证并送葛爷爷布丁。妈妈签了同意书，叶舟取回五百日元，睡到周四早上。</minor_summary>
  refused: 0
  expect:
    /time: 2024-04-04T07:00
    /player/location: home
    /player/money: 3590
    /player/inventory/布丁/count: 1
    /player/inventory/学生证/count: 1
    /player/inventory/观星同意书/count: 1
    /player/inventory/星图/count: null
    /trackers/people/home/holds/日元: 500
    /trackers/people/林小满/holds/星图: 1
    /trackers/people/林小满/worn: []
    /trackers/people/葛爷爷/holds/学生证: null
    /trackers/people/葛爷爷/worn: null
    /trackers/promises/5/status: kept
    /trackers/promises/13/owed: null
    /trackers/promises/13/due: 1064134079
    /trackers/promises/13/status: open
    /trackers/facts/14/about: 方老师
    /trackers/facts/6/about: null
    /trackers/facts/8/about: null
