# A game that a model wrote and played, with model-labelled expectations.
# The books are reworded in today's wire in turns 1, 9 and 11 (shared food), 6, 10 and 11 (damage and mending), 6 (a face
# wash), 9 (two plants) and 10 (the fight). Turn 3 gains the transfers that the model left out, and 7 a fact's new number.
name: 灰水岛
world: survival
lang: zh-CN
seed: 830262240
setup:
  name: ''
  background: ranger
  company: companion
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: 我爬起来，看麦芮冻得发抖，就把外套脱下来借给她穿，又掰了一块饼干两人一人一半，问她身上还带着什么。
  replies:
    narrator:
    - |-
      外套拧过两把，还是沉甸甸的，好歹挡风。麦芮看了看你身上的单衣，到底把胳膊伸了进去，拉链一直拉到下巴。“算我借的。”她说，“生起火就还你。”

      一块压缩饼干在你手里断成两半。她接过小的那半，用手掌兜着渣，一点一点抿完。你那半又干又咸，嚼了很久才咽下去。

      她蹲下来，把围裙口袋翻在一块平石头上：一把铁汤勺，一小罐盐，一只进了水的打火机。她用指头挨个点过去，又倒着点了一遍。“三样。打火机晒一晒，兴许还能用。”她把东西收回口袋，望着那条船，鼻子里轻轻哼起一支小调。

      <ActionResult>
      时间推进: 06:00→06:30
      群体动态: 士气=63
      </ActionResult>
      <minor_summary>阿岚把外套借给发抖的麦芮，她答应生起火就还。两人分吃一块压缩饼干。麦芮身上有一把铁汤勺、一小罐盐和一只进水的打火机。她望着沉船哼起了歌。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "idle", "until": "06:30"}], "transfer": [{"item": "外套", "count": 1, "from": "阿岚", "to": "麦芮"}], "did":
      [{"what": "took_off", "thing": "外套", "who": "阿岚"}, {"what": "wore", "thing": "外套", "who": "麦芮"}], "ate": [{"item": "压缩饼干",
      "count": 1, "who": ["阿岚", "麦芮"]}], "gain": [{"item": "铁汤勺", "count": 1, "source": "围裙口袋", "who": "麦芮"}, {"item": "盐罐",
      "count": 1, "source": "围裙口袋", "who": "麦芮"}, {"item": "进水的打火机", "count": 1, "source": "围裙口袋", "who": "麦芮"}], "companion":
      [{"name": "麦芮", "talked": "closer", "thought": "自己也湿透了，还把外套给我。得赶紧生火，把衣服还回去。"}], "promises": [{"what": "生起火就归还外套", "by":
      "麦芮", "to": "阿岚"}]}'
  refused: 0
  expect:
    /body/fullness: 80
    /companions/麦芮/body/fullness: 80
    /bag/压缩饼干/count: 2
    /companions/麦芮/gear/外套/count: 1
- say: 我们分头行动：让麦芮带一瓶水先去溪谷找块干地方、捡柴火，我自己去潮池撬些贝类，说好中午在溪谷碰头。
  replies:
    narrator:
    - |-
      麦芮接过一瓶水，塞进外套口袋。“中午。太阳到头顶你还不来，我就回来找。”她踩着卵石往林子里去了。

      你沿海岸走了一个钟头，潮水正退。小刀插进石缝里一别，蛤蜊就带着泥翻出来。三个多小时下来，你撬到八只蛤蜊，按住两只螃蟹，又扯了两条海带把它们捆成一包。最后一只螃蟹往礁石底下钻时，藤壶在你左手背上划开一道口子，血混着海水往下滴。

      赶到溪谷时正是中午。麦芮已经在一处岩檐下扫出块干地，码着六根木材、三把植物纤维，打火机拆开了晾在石头上。她那瓶水还没动。“六根，数过两遍。”她抬起头，“手怎么了？”

      <ActionResult>
      时间推进: 06:30→12:00
      地点变化: 溪谷
      受伤情形: 新建 阿岚 左手 轻度 流血
      </ActionResult>
      <minor_summary>两人分头行动。阿岚在潮池得到八只蛤蜊、两只螃蟹、两条海带，左手被藤壶划伤。麦芮带一瓶水到溪谷，找到岩檐，捡了六根木材和三把植物纤维。中午两人如约会合。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"07:30","at":"潮池","who":["阿岚"]},{"do":"work","until":"11:00","at":"潮池","who":["阿岚"]},{"do":"travel","until":"12:00","at":"溪谷","who":["阿岚"]},{"do":"travel","until":"07:30","at":"溪谷","who":["麦芮"]},{"do":"work","until":"12:00","at":"溪谷","who":["麦芮"]}],"transfer":[{"item":"淡水","count":1,"from":"阿岚","to":"麦芮"}],"gain":[{"item":"蛤蜊","count":8,"source":"潮池","who":"阿岚"},{"item":"螃蟹","count":2,"source":"潮池","who":"阿岚"},{"item":"海带","count":2,"source":"潮池","who":"阿岚"},{"item":"木材","count":6,"source":"溪谷","who":"麦芮"},{"item":"植物纤维","count":3,"source":"溪谷","who":"麦芮"}]}'
  refused: 0
  expect:
    /environment/place: 溪谷
    /status/bleeding: 5
    /status/pain: 10
    /companions/麦芮/bag/木材/count: 6
- say: 我在溪里把伤口洗干净，让麦芮用绷带给我包上。然后就在岩檐下扎营，试着用她的打火机生火，把螃蟹和一半蛤蜊烤了吃。
  replies:
    narrator:
    - |-
      溪水冲掉了伤口里的碎壳。麦芮托着你的手，把那卷绷带缠紧，打了个捆肉用的结。

      她从溪边搬来三块石头，在岩檐下围成一圈，架上三根木材，又把一把植物纤维搓成绒。打火机装了回去，她递到你没受伤的那只手里。“气不多了，你来，我挡风。”

      <check who="阿岚" attribute="敏捷" skill="生火" difficulty="50" helpers="麦芮" />
    - |-
      砂轮擦了几十下，只冒出一粒火星。那把纤维绒在你们手里捂得发潮，再也点不着，只好扔掉。再一用力，火石崩了出去，落进溪里。打火机彻底废了。

      麦芮盯着水面看了一会儿，把空壳丢开。木材和石头还好好地摆在原处。她用汤勺柄撬开四只蛤蜊，一人两只，生着咽了下去。“螃蟹不能生吃，先拴在水里养着。”

      岩檐下总算收拾成了能住人的样子。她拢了拢外套：“火没生起来，这个我再穿一会儿。”

      <ActionResult>
      时间推进: 12:00→13:30
      群体动态: 士气=56
      </ActionResult>
      <minor_summary>阿岚洗净伤口，麦芮用绷带包扎。两人在溪谷岩檐下扎营，生火失败，打火机报废，浪费一把纤维。两人各生吃两只蛤蜊，外套仍由麦芮穿着。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "work", "until": "13:30", "at": "溪谷"}], "treated": [{"how": "clean", "who": "阿岚", "part": "左手"},
      {"how": "bandage", "who": "阿岚", "by": "麦芮", "part": "左手", "item": "绷带"}], "gain": [{"item": "石头", "count": 3, "source":
      "溪边"}], "lose": [{"item": "植物纤维", "count": 1, "who": "麦芮"}, {"item": "进水的打火机", "count": 1, "who": "麦芮"}], "did": [{"what":
      "camped", "at": "溪谷"}], "ate": [{"item": "蛤蜊", "count": 2, "who": "阿岚"}, {"item": "蛤蜊", "count": 2, "who": "麦芮"}], "transfer":
      [{"item": "木材", "count": 3, "from": "麦芮", "to": "营地"}, {"item": "螃蟹", "count": 2, "from": "阿岚", "to": "营地"}]}'
  refused: 0
  expect:
    /camps/溪谷营地/材料/石头/count: 3
    /camps/溪谷营地/材料/木材/count: 3
    /bag/石头: null
    /bag/螃蟹: null
    /status/bleeding: 0
- say: 我不服气，削一根木棍、搓纤维做个弓钻，整个下午跟它耗上了，非把火钻出来不可。让麦芮去采点浆果。火要是起来了就烤螃蟹。
  replies:
    narrator:
    - |-
      一根木材劈成三份：弓背、钻杆、底板。一把植物纤维搓成弦，断了两回，第三回才绷住，一副弓钻算是成了。麦芮看了一眼，兜起围裙往上游去了。

      你用膝盖压住底板，来回拉弓。日头一点点偏过去，凹槽里积起黑色的细末，飘出一丝焦味。

      <check who="阿岚" attribute="体质" skill="生火" difficulty="50" />
    - |-
      烟起了三回，三回都散了。底板芯子是潮的，黑末怎么也结不成炭。到太阳落下林梢，你右掌心磨出的水泡已经破了，钻杆上染着一圈淡红。

      麦芮兜着五把浆果回来，倒在岩檐下的石板上，看看冷着的石圈，又看看你的手。“一下午，够搭个棚子了。”她声音不高，“两只手都弄坏，明天谁干活？”

      溪里那两只螃蟹还在吐泡。风凉下来了，她开始哼歌。

      <ActionResult>
      时间推进: 13:30→18:00
      受伤情形: 新建 阿岚 右手 轻度
      群体动态: 士气=48 / 分歧=先生火还是先搭棚
      </ActionResult>
      <minor_summary>阿岚做了弓钻，钻了一下午仍没生起火，右掌磨破。麦芮采回五把浆果，埋怨阿岚没先搭棚。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"18:00","at":"溪谷"}],"crafted":[{"item":"弓钻","count":1,"uses":{"木材":1,"植物纤维":1},"who":"阿岚"}],"gain":[{"item":"浆果","count":5,"source":"溪谷上游"}],"companion":[{"name":"麦芮","talked":"quarrel","thought":"倔得像头驴。天要黑了，没火也没棚。"}]}'
  refused: 0
  expect:
    /bag/弓钻/count: 1
    /status/wounds/右手/severity: 轻度
- say: “打火机还不是你的破玩意儿！”我顶了一句，又后悔了，跟她道歉。我问铜牌能不能买一盒火柴，没点数就赊账。不行的话，就一人一块饼干、把浆果分了，喝饱溪水，背靠背睡到天亮。
  replies:
    narrator:
    - |-
      歌声停了。麦芮听完你的道歉，半晌才说：“是破玩意儿。跟了我九年。”她在你旁边坐下，“我话也重了。”

      铜牌上浮出一列货名：兽皮、小刀、肥皂，一块标价两点奇迹点数的余烬，没有火柴。最底下慢慢添了四个字：“概不赊欠。”麦芮笑出了声。

      最后两块饼干一人一块，浆果她推给你三把，自己留两把。你们趴在溪边喝足了水，在岩檐最里头背靠背躺下。后半夜冷得石头都在冒寒气，她把外套解开，横过来搭住两个人。天亮时，那块底板已经被她挪到了最先见太阳的石头上。

      <ActionResult>
      时间推进: 18:00→第2天 06:30
      群体动态: 士气=57 / 分歧=无
      </ActionResult>
      <minor_summary>两人拌嘴后和好。铜牌不卖火柴也不赊账。两人吃完饼干和浆果，背靠背睡到天亮。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"20:00"},{"do":"sleep","until":"06:30"}],"ate":[{"item":"压缩饼干","count":1,"who":"阿岚"},{"item":"压缩饼干","count":1,"who":"麦芮"},{"item":"浆果","count":3,"who":"阿岚"},{"item":"浆果","count":2,"who":"麦芮"}],"did":[{"what":"drank","who":"阿岚"},{"what":"drank","who":"麦芮"}],"companion":[{"name":"麦芮","talked":"closer","thought":"肯道歉的人坏不到哪去。底板晒干了再试试。"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"洗把脸","description":"洗掉一身盐，会觉得自己又像个人了。","requirements":[{"text":"清洗一次","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"材料","name":"白鹿骨头","description":"晒得干透，能磨针。"},{"slot":"工具","name":"青岩石斧","description":"刃口磨得发亮。"},{"slot":"奇物","name":"铜边海鸥单片镜","description":"能看得和海鸥一样远。"},{"slot":"药物","name":"船医消毒水","description":"很疼，很管用。"},{"slot":"技术型","name":"陆小满","description":"三十岁的片场道具师。"},{"slot":"求生型","name":"霍青山","description":"自称重生过的猎户。"},{"slot":"管家型","name":"田螺娘子","description":"总在没人时把饭做好。"},{"slot":"陪伴型","name":"夏晴","description":"二十六岁的乐天邮差。"}]}'
  refused: 0
  expect:
    /bag/压缩饼干: null
    /status/wounds/左手/treated: true
- say: 我洗了把脸，把衬衫下摆撕下一条缠住右手。等底板晒干，这回请麦芮压着钻杆，两个人轮流拉弓。生起火就把螃蟹、蛤蜊全烤了，撒点盐。
  replies:
    narrator:
    - |-
      溪水洗掉了脸上的盐壳。衬衫下摆撕下一条，在右掌上绕了三圈，正好盖住破皮的地方。

      麦芮把螃蟹和蛤蜊拎起来闻了闻，全扔到了下游。“死了一夜，两只螃蟹四只蛤蜊，一个也不能吃。”等到九点多，底板摸着总算发干了。她用汤勺扣住钻杆顶，整个人压上去，嘴里替你数着数。

      <check who="阿岚" attribute="敏捷" skill="生火" difficulty="50" helpers="麦芮" />
    - |-
      数到第四百下，弦断了。钻杆弹出去，凹槽里那点黑末被风一口吹散。弓钻躺在地上，没了弦。

      麦芮甩着发麻的胳膊，没埋怨。她抬头看了一会儿，指向林子上方：远处坡顶露着半截白色的风向杆，旁边有一缕很细的烟。

      “有人会生火。”她说，“不是我们。”

      <ActionResult>
      时间推进: 06:30→10:30
      彩蛋/探索: 望见气象站的炊烟 +10求生点数
      </ActionResult>
      <minor_summary>阿岚洗脸，撕衬衫包手。变质的海鲜被扔掉。两人钻火再败，弓弦断了。麦芮望见气象站有烟。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "rest", "until": "09:00"}, {"do": "work", "until": "10:30"}], "did": [{"what": "washed", "who": "阿岚",
      "thing": "脸"}], "treated": [{"how": "bandage", "who": "阿岚", "part": "右手", "item": "衬衫布条"}], "lose": [{"item": "螃蟹",
      "count": 2}, {"item": "蛤蜊", "count": 4}], "facts": [{"about": "废弃气象站", "fact": "风向杆旁有烟，似乎有人。"}], "changed": [{"thing":
      "弓钻", "condition": 0, "about": "弦断了"}]}'
  refused: 0
  expect:
    /bag/弓钻/condition: 0
    /bag/弓钻/description: 弦断了
    /bag/蛤蜊: null
- say: 把石头和木材留在营地，我们俩朝那缕烟走，路上见到能吃的就摘了吃。到了先敲门，问能不能拿东西换点火种和吃的。
  replies:
    narrator:
    - |-
      三块石头、五根木材堆在岩檐下。你们顺着山坡爬了三个钟头，路上摘到四把浆果，一人两把，边走边吃了。

      气象站的铁门敲到第三遍才开一条缝。里头是个花白胡子的男人，自称老邝，观测员，补给船已经两年没来。他身后的炉子上吊着一排熏鱼。

      “不白给。”他的眼睛在麦芮的口袋上停住了，“那是盐？一罐盐，换一块打火石、三条熏鱼。要是还想要土豆，六个，算借，十天后还我十根木材。”麦芮捂住口袋，扭头看你。

      <ActionResult>
      时间推进: 10:30→13:45
      地点变化: 废弃气象站
      </ActionResult>
      <minor_summary>两人留下建材，来到气象站，遇见观测员老邝。他开价：盐换打火石和三条熏鱼；六个土豆可赊，十天后还十根木材。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "travel", "until": "13:30", "at": "废弃气象站"}, {"do": "idle", "until": "13:45"}], "transfer": [{"item":
      "石头", "count": 3, "from": "阿岚", "to": "营地"}, {"item": "木材", "count": 5, "from": "麦芮", "to": "营地"}], "gain": [{"item":
      "浆果", "count": 4, "source": "路上", "who": "阿岚"}], "ate": [{"item": "浆果", "count": 2, "who": "阿岚"}, {"item": "浆果", "count":
      2, "who": "麦芮"}], "companion": [{"name": "麦芮", "thought": "厨子没了盐还算什么厨子。可我们得有火。"}], "facts": [{"ends": 2}, {"about":
      "老邝", "fact": "住在废弃气象站的观测员，两年没等到补给船，肯以物易物。"}]}'
  refused: 0
  expect:
    /environment/place: 废弃气象站
    /camps/溪谷营地/材料/木材/count: 5
    /camps/溪谷营地/材料/石头/count: 3
- say: 我不让麦芮出盐，拿自己的小刀跟老邝换打火石和熏鱼，土豆也借了，十天后还十根木材。当场和麦芮一人吃一条鱼，然后赶回营地。
  replies:
    narrator:
    - |-
      老邝用拇指试了试刀刃，比看盐还满意。小刀进了他的抽屉，一块打火石、三条熏鱼和六个发了芽的土豆摆上门槛。他在门框上用炭写下：阿岚，木材十根，十天。

      你们坐在台阶上一人吃了一条鱼，连刺都嚼了。麦芮把土豆数了两遍，兜进围裙自己背着。

      下山又是三个钟头。快到溪边时她才开口：“刀比盐要紧，你不会算账。”走了几步又说，“往后你碗里，盐管够。”

      <ActionResult>
      时间推进: 13:45→17:30
      地点变化: 溪谷
      群体动态: 士气=68
      </ActionResult>
      <minor_summary>阿岚用小刀换来打火石和三条熏鱼，借六个土豆，十天后还老邝十根木材。两人吃鱼后回营，麦芮很感动。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"14:30","at":"废弃气象站"},{"do":"travel","until":"17:30","at":"溪谷"}],"lose":[{"item":"小刀","count":1,"who":"阿岚"}],"gain":[{"item":"打火石","count":1,"source":"与老邝交换","who":"阿岚"},{"item":"熏鱼","count":3,"source":"与老邝交换","who":"阿岚"},{"item":"土豆","count":6,"source":"向老邝借","who":"麦芮","food":"snack"}],"ate":[{"item":"熏鱼","count":1,"who":"阿岚"},{"item":"熏鱼","count":1,"who":"麦芮"}],"promises":[{"what":"还十根木材，抵六个土豆","by":"阿岚","to":"老邝","owed":10,"days":10}],"companion":[{"name":"麦芮","talked":"closer","experience":"阿岚用自己的小刀保住了她的盐。"}]}'
  refused: 0
  expect:
    /gear/小刀: null
    /bag/熏鱼/count: 1
    /companions/麦芮/bag/土豆/count: 6
    /trackers/promises/4/owed: 10
- say: 用打火石生火，烤四个土豆，和剩下那条熏鱼一起两人分着吃，喝够水。另外两个土豆种在溪边。然后睡觉。
  replies:
    narrator:
    - |-
      打火石只擦了三下。最后那把植物纤维轰地着了，三根木材在三块石头中间噼啪作响。麦芮看了一会儿火，一声不响地脱下外套，抖了抖，披回你肩上。“说好的。”

      四个土豆埋进热灰，扒出来一人两个，撒了盐，熏鱼从中间撕开。你们就着溪水吃得干干净净。趁天还没黑透，你用石片在溪边软土里刨了两个坑，把剩下两个土豆芽朝上埋好。

      这一夜岩壁是暖的，麦芮没哼歌。天亮时，土豆坑旁边多了一串小小的蹄印。

      <ActionResult>
      时间推进: 17:30→第3天 06:30
      群体动态: 士气=76
      </ActionResult>
      <minor_summary>火终于生起，麦芮还了外套。两人吃了烤土豆和熏鱼，种下两个土豆。清晨地边出现蹄印。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "work", "until": "19:30"}, {"do": "rest", "until": "21:00"}, {"do": "sleep", "until": "06:30"}],
      "built": [{"name": "篝火", "uses": {"木材": 3, "石头": 3, "植物纤维": 1}}], "transfer": [{"item": "外套", "count": 1, "from": "麦芮",
      "to": "阿岚"}], "crafted": [{"item": "烤土豆", "count": 4, "uses": {"土豆": 4}, "food": "snack"}], "ate": [{"item": "烤土豆",
      "count": 2, "who": "阿岚"}, {"item": "烤土豆", "count": 2, "who": "麦芮"}, {"item": "熏鱼", "count": 1, "who": ["阿岚", "麦芮"]}],
      "did": [{"what": "wore", "thing": "外套", "who": "阿岚"}, {"what": "drank", "who": "阿岚"}, {"what": "drank", "who": "麦芮"},
      {"what": "planted", "thing": "土豆", "count": 2}], "promises": [{"id": 1, "status": "kept"}], "companion": [{"name": "麦芮",
      "thought": "有火，有盐，地里有两个土豆。能过。"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"攒柴","description":"每天攒一点。","requirements":[{"text":"采集木材","target":4,"deed":"gather","thing":"木材"}],"advanced":[]}],"goods":[{"slot":"材料","name":"船壳废铁","description":"锈得不深。"},{"slot":"工具","name":"樵夫手斧","description":"短柄，趁手。"},{"slot":"奇物","name":"外婆的翡翠顶针","description":"针脚从不走样。"},{"slot":"药物","name":"山阴草药","description":"捣烂外敷。"},{"slot":"技术型","name":"程砚","description":"爱画图纸的工匠。"},{"slot":"求生型","name":"后羿","description":"话少的射手。"},{"slot":"管家型","name":"白川","description":"一丝不苟的管家。"},{"slot":"陪伴型","name":"苏轼","description":"到哪个岛都能找到吃的。"}]}'
  refused: 0
  expect:
    /companions/麦芮/bag/土豆: null
    /crops/土豆/株數: 2
    /crops/土豆/count: 8
    /bag/熏鱼: null
    /gear/外套/count: 1
- say: 我把打火石交给麦芮保管，让她留在营地看火、给土豆围个篱笆。我一个人顺着蹄印追去松林，捡根尖木棍当矛，想打点肉，顺便捡柴和松子，天黑前回来。
  replies:
    narrator:
    - |-
      麦芮把打火石和盐罐放进同一个口袋，拍了两下。“天黑前。”

      蹄印一路进了松林。你捡了根断口尖利的硬木枝，在石头上磨成一杆木矛。一上午，你攒下五根木材、三把松子。过了晌午，倒木后面传来拱土的声音：一头半大的野猪，背对着你，风正朝你这边吹。

      <check who="阿岚" attribute="敏捷" skill="狩猎" difficulty="70" />
    - |-
      脚下一颗松果碎了。矛尖只在猪背上蹭了一下，它掉头就撞过来，木矛断成两截，獠牙从你左小腿外侧豁过去。你摔进灌木，外套从肩到肘撕开一道大口子。等你爬起来，林子里只剩树枝在晃。

      五根木材只拖得动三根，三把松子还在兜里。一个钟头的路你走了三个钟头，鞋里黏糊糊的。

      营地里，土豆坑已经围上一圈篱笆，是麦芮用现捡的四根木材扎的。她正叉着腰看天色，一见你的裤腿，脸就沉了下来。

      <ActionResult>
      时间推进: 06:30→17:30
      受伤情形: 新建 阿岚 左小腿 中度 流血
      </ActionResult>
      <minor_summary>阿岚把打火石交给麦芮，独自去松林猎野猪失手，左小腿受伤，外套撕破，带回三根木材和三把松子。麦芮扎好了篱笆。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "travel", "until": "07:30", "at": "松林", "who": ["阿岚"]}, {"do": "work", "until": "14:30", "at": "松林",
      "who": ["阿岚"]}, {"do": "travel", "until": "17:30", "at": "溪谷", "who": ["阿岚"]}, {"do": "work", "until": "12:00", "at":
      "溪谷", "who": ["麦芮"]}, {"do": "idle", "until": "17:30", "who": ["麦芮"]}], "transfer": [{"item": "打火石", "count": 1, "from":
      "阿岚", "to": "麦芮"}], "gain": [{"item": "木材", "count": 3, "source": "松林", "who": "阿岚"}, {"item": "松子", "count": 3, "source":
      "松林", "who": "阿岚"}, {"item": "木材", "count": 4, "source": "溪谷", "who": "麦芮"}], "built": [{"name": "篱笆", "uses": {"木材":
      4}, "who": "麦芮", "at": "溪谷"}], "did": [{"what": "fought"}], "changed": [{"thing": "外套", "condition": 50, "about": "从肩到肘撕开"}]}'
  refused: 0
  expect:
    /gear/外套/condition: 50
    /status/bleeding: 20
    /devices/篱笆/place: 溪谷
- say: 我让麦芮用盐水给我洗伤口，撕她的围裙包上，答应她以后不再一个人打猎。接下来两天我躺在营地养伤，搓纤维把弓钻的弦换了、把外套补好，吃喝都靠她抓鱼。
  replies:
    narrator:
    - |-
      麦芮把剩下的盐全倒进她那瓶水里，摇匀，一点点浇在伤口上，直到瓶子见底。围裙撕成三条，缠得结结实实。听完你的保证，她说：“再说一遍。”你说了两遍，她才点头。

      接下来两天，她用石头在浅滩垒了道坝，一共堵到六条鱼，烤了一人三条，三把松子也陆续嗑完了。水是她一趟趟端到你手边的。火堆烧掉四根木材。她顺便在下游把自己从头到脚洗了一遍。

      她割回三把植物纤维。你靠着岩壁，一把搓成弓钻的新弦，两把劈成细线，用鱼刺把外套的口子缝上。第五天傍晚，伤口结了痂。麦芮数了数柴堆：“一根。还欠老邝十根。”

      <ActionResult>
      时间推进: 17:30→第5天 18:00
      </ActionResult>
      <minor_summary>麦芮用尽盐替阿岚洗伤，撕围裙包扎。阿岚答应不再独自打猎，养伤两天，修好弓钻和外套。两人吃了六条鱼和松子。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "rest", "until": "21:00"}, {"do": "sleep", "until": "第4天 07:00"}, {"do": "rest", "until": "第4天 21:00",
      "who": ["阿岚"]}, {"do": "work", "until": "第4天 14:00", "who": ["麦芮"]}, {"do": "rest", "until": "第4天 21:00", "who": ["麦芮"]},
      {"do": "sleep", "until": "第5天 07:00", "who": ["阿岚", "麦芮"]}, {"do": "rest", "until": "第5天 18:00", "who": ["阿岚"]}, {"do":
      "work", "until": "第5天 13:00", "who": ["麦芮"]}, {"do": "idle", "until": "第5天 18:00", "who": ["麦芮"]}], "treated": [{"how":
      "clean", "who": "阿岚", "by": "麦芮", "part": "左小腿", "item": "盐罐"}, {"how": "bandage", "who": "阿岚", "by": "麦芮", "part":
      "左小腿", "item": "围裙"}], "gain": [{"item": "鱼", "count": 6, "source": "溪谷浅滩"}, {"item": "植物纤维", "count": 3, "source":
      "溪谷"}], "lose": [{"item": "淡水", "count": 1, "who": "麦芮"}, {"item": "木材", "count": 4}], "built": [{"name": "拦鱼石坝", "who":
      "麦芮"}], "crafted": [{"item": "烤鱼", "count": 6, "uses": {"鱼": 6}, "who": "麦芮"}], "ate": [{"item": "烤鱼", "count": 3, "who":
      "阿岚"}, {"item": "烤鱼", "count": 3, "who": "麦芮"}, {"item": "松子", "count": 3, "who": ["阿岚", "麦芮"]}], "did": [{"what": "drank",
      "who": "阿岚"}, {"what": "drank", "who": "麦芮"}, {"what": "washed", "who": "麦芮"}], "promises": [{"what": "不再一个人打猎", "by":
      "阿岚", "to": "麦芮"}], "companion": [{"name": "麦芮", "talked": "closer"}], "changed": [{"thing": "弓钻", "condition": 100,
      "uses": {"植物纤维": 1}}, {"thing": "外套", "condition": 90, "uses": {"植物纤维": 2}}]}'
    author:
    - '{"quests":[{"kind":"支线","name":"手里得有家伙","description":"指甲终究不是万能的。","requirements":[{"text":"制作石斧","target":1,"deed":"craft","thing":"石斧"}],"advanced":[{"text":"制作鱼竿","target":1,"deed":"craft","thing":"鱼竿"}]},{"kind":"日常","name":"动动手","description":"做点东西，再小也行。","requirements":[{"text":"制作任意东西","target":1,"deed":"craft","thing":""}],"advanced":[]}],"goods":[{"slot":"材料","name":"镀锌铁丝","description":"一小卷，不生锈。"},{"slot":"工具","name":"船匠锯子","description":"齿细，省力。"},{"slot":"奇物","name":"老瓦匠的铅垂线","description":"多大的风也不偏。"},{"slot":"药物","name":"紫草药膏","description":"生肌止痒。"},{"slot":"技术型","name":"罗小铆","description":"二十九岁的飞艇修理工。"},{"slot":"求生型","name":"徐霞客","description":"没有他不肯爬的山。"},{"slot":"管家型","name":"唐阿满","description":"精打细算的公寓管理员。"},{"slot":"陪伴型","name":"金曼","description":"会讲整部电影的放映员。"}]}'
  refused: 0
  expect:
    /gear/外套/condition: 90
    /gear/外套/description: ''
    /bag/弓钻/condition: 100
    /status/wounds/左小腿/treated: true
    /companions/麦芮/status/cleanliness: 85
