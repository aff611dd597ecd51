# A game that a model wrote and played, with model-labelled expectations.
# The books are reworded in today's wire in turns 3 (a bottle topped up), 7 (a pill), 8 (a pinch), 9 (a stranger's place
# and wound; the spear is now its maker's) and 11 (where the scrap is left). Turns 2, 7 and 8 need no restatement now.
# The 29 points that are given stand for an advanced reward, which now waits for the purchase's own turn.
name: 灰水岛
world: survival
lang: zh-CN
seed: 476049073
setup:
  name: ''
  background: ranger
  company: alone
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: 我把铜牌揣进兜里，脱下湿透的外套拧干，吃半块饼干，然后沿着海滩翻找从渡船上冲下来的东西，一边喊有没有人活着。
  replies:
    narrator:
    - |-
      铜牌沉甸甸地落进裤兜。你脱下外套，拧出一大摊海水，把它搭在肩上，又掰了半块压缩饼干吃下，剩下的半块裹回锡纸里。

      你沿着海草线往东走，喊声一次次被浪盖住。碎木板底下压着一捆尼龙绳，再过去是一口磕瘪的铝锅和一张蓝色防水布，你把这三样都收了起来。

      快到礁石时，有人用石头敲了三下作答。一个四十来岁的女人靠坐在救生筏的残骸旁，左小腿被划开一道口子，血还在往卵石缝里渗。“别喊了，省点力气。”她哑着嗓子说，“我叫周秀兰，船上做饭的。你身上有没有干净的布？”

      <ActionResult>
      时间推进: 06:00→07:30
      彩蛋/探索: 在礁石旁找到幸存者 +10求生点数
      受伤情形: 新建 周秀兰 左小腿 中度 流血
      </ActionResult>
      <minor_summary>阿岚收好铜牌，拧干外套，吃了半块饼干，沿海滩搜寻，捡到尼龙绳一捆、铝锅一口和防水布一张。在礁石旁发现渡船厨工周秀兰，她左小腿受伤流血，向阿岚要干净的布。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"07:30","at":"砾石滩"}],"gain":[{"item":"铜牌","count":1,"source":"海滩"},{"item":"尼龙绳","count":1,"source":"渡船漂来物"},{"item":"铝锅","count":1,"source":"渡船漂来物"},{"item":"防水布","count":1,"source":"渡船漂来物"}],"did":[{"what":"took_off","thing":"外套"},{"what":"explored","at":"砾石滩"}],"ate":[{"item":"压缩饼干","count":0.5}],"facts":[{"about":"周秀兰","fact":"四十来岁，渡船上的厨工，海难幸存者。"}]}'
  refused: 0
  expect:
    /trackers/people/周秀兰/place: 砾石滩
    /trackers/people/周秀兰/conditions/左小腿/effect: 中度、流血
    /status/wounds: {}
- say: 我用半瓶水给她冲伤口，拿绷带包好，再给她一块饼干。“周姐，跟我搭伙吧，天黑前我一定给你弄根拐杖。”顺便问她身上有什么，把外套借给她披着。
  replies:
    narrator:
    - |-
      半瓶淡水浇下去，冲出几粒黑沙。周秀兰咬着袖口一声没吭，等你把那卷绷带全缠完、血不再往外洇，才长长吐了口气。你递过去的一块压缩饼干，她就着唾沫小口小口吃完了。

      “搭伙行，可我不吃白饭。”她把你的外套披在肩上，拉紧领口，“衣裳算我借的，明早还你。拐杖的事我可记着了，天黑前。”

      她把围裙兜翻过来给你看：一只打火机，一小袋扎紧了口的盐，还有两颗水果糖。数完，她又一样样塞了回去。“就这些家当。翻船那会儿，轮机上的小马也跳下来了，我瞧见他往北边漂。”

      <ActionResult>
      时间推进: 07:30→08:10
      受伤情形: 新建 周秀兰 左小腿 中度
      </ActionResult>
      <minor_summary>阿岚用半瓶水和绷带为周秀兰处理伤口，给她吃了一块饼干，借她外套，并答应天黑前做根拐杖。周秀兰同意搭伙，说明早还外套。她有打火机、一袋盐和两颗水果糖，还提到轮机工小马往北漂走了。</minor_summary>
    bookkeeper:
    - '{"joined": [{"name": "周秀兰", "age": 42, "about": "渡船厨工，硬气，不肯吃白饭", "has": {"打火机": 1, "盐": 1, "水果糖": 2}}], "steps": [{"do":
      "idle", "until": "08:10"}], "lose": [{"item": "绷带", "count": 1}], "transfer": [{"item": "外套", "count": 1, "from": "阿岚",
      "to": "周秀兰"}], "did": [{"what": "wore", "thing": "外套", "who": ["周秀兰"]}], "ate": [{"item": "压缩饼干", "count": 1, "who":
      ["周秀兰"]}], "hurt": [{"part": "左小腿", "severity": "中度", "who": "周秀兰", "state": "dressed"}], "patch": [{"op": "delta",
      "path": "/携带物品/淡水", "value": -0.5}], "promises": [{"what": "天黑前给周秀兰做一根拐杖", "by": "阿岚", "to": "周秀兰", "days": 0.45}, {"what":
      "明早归还外套", "by": "周秀兰", "to": "阿岚", "days": 1}], "facts": [{"about": "小马", "fact": "渡船轮机工，翻船时跳海，周秀兰看见他往北漂。"}]}'
  refused: 0
  expect:
    /trackers/people/周秀兰: null
    /companions/周秀兰/生理狀態/傷口/左小腿/treated: true
    /bag/淡水/已用: 0.5
    /companions/周秀兰/gear/外套/count: 1
- say: 我捡一堆浮木，挑根带杈的用小刀削成拐杖，割一截绳子缠把手，送给周姐。再捡几个椰子，扶着她慢慢走到溪谷去，到了先喝个饱，把瓶子灌满。
  replies:
    narrator:
    - |-
      高潮线上的浮木晒得发白。你拖回六根，挑出带杈的那根削去毛刺，又从尼龙绳上割下一小截，密密缠在杈口。周秀兰夹在腋下试了两步：“说天黑前，这还没到晌午呢。你这人说话算数。”

      剩下的五根木头用绳捆上，滩头捡的三个椰子兜进防水布，都由你背着。进林子的路全是树根，她走一阵歇一阵，一个钟头的路走了快两个钟头。

      溪水从青石间淌下来，凉得扎牙。你们俩趴在水边喝了个饱，你把两只瓶子都灌到瓶口。周秀兰拿拐杖指指北岸一块背风的高地：“那儿干爽，涨水也淹不着。”

      <ActionResult>
      时间推进: 08:10→11:30
      地点变化: 溪谷
      </ActionResult>
      <minor_summary>阿岚捡了六根浮木和三个椰子，用一根做成拐杖送给周秀兰，提前兑现承诺。两人慢慢走到溪谷，喝饱溪水并灌满两只瓶子。周秀兰看中北岸一块背风高地。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "work", "until": "09:30", "at": "砾石滩"}, {"do": "travel", "until": "11:20", "at": "溪谷"}, {"do": "rest",
      "until": "11:30"}], "gain": [{"item": "木材", "count": 6, "source": "砾石滩浮木"}, {"item": "椰子", "count": 3, "source": "砾石滩"},
      {"item": "淡水", "count": 0.5, "source": "溪谷"}], "crafted": [{"item": "拐杖", "count": 1, "uses": {"木材": 1}, "who": "阿岚"}],
      "transfer": [{"item": "拐杖", "count": 1, "from": "阿岚", "to": "周秀兰"}], "did": [{"what": "drank", "who": ["阿岚", "周秀兰"],
      "at": "溪谷"}], "companion": [{"name": "周秀兰", "talked": "closer", "thought": "阿岚说话算数。等腿好些，我得多出点力。"}], "promises": [{"id":
      2, "status": "kept"}]}'
  refused: 0
  expect:
    /environment/place: 溪谷
    /bag/淡水/count: 2
    /bag/淡水/已用: 0
    /companions/周秀兰/bag/拐杖/count: 1
- say: 就在北岸扎营。我用防水布、绳子和木头搭个棚子，借周姐的打火机生火，下午削根鱼叉去溪里叉鱼，让她在附近摘点浆果。
  replies:
    narrator:
    - |-
      你把五根浮木架成人字，用整捆尼龙绳绷紧防水布，搭出一个刚够两人躺下的棚子。又从林边拖来六根枯枝，三根折进三块溪石围的火塘。周秀兰的打火机打到第七下才着，她马上要了回去，贴身收好。

      你把一根枯枝劈出四个尖，做成鱼叉，余下两根堆在棚边。她拄着拐在灌木丛里挪，围裙里渐渐攒了四把浆果。日头偏西时，你踩进没膝的溪水，石头后面正悬着几条青背的影子。

      <check who="阿岚" attribute="敏捷" skill="狩猎" difficulty="50" />
    - |-
      一连十几叉，全扎在影子上。最后一下你扑得太猛，脚底青苔一滑，右手掌撑在石棱上，蹭掉一层皮。鱼叉磕断了一个尖，裤子湿到腰，鱼一条也没捞着。

      “水里的东西看着浅，得往下扎。”周秀兰往火边挪了挪，给你让出位置，把那四把浆果摊在棚口的石板上，“先烤烤吧，天要黑了。”

      <ActionResult>
      时间推进: 11:30→18:00
      受伤情形: 新建 阿岚 右手掌 轻度
      环境变化: 天气=多云
      </ActionResult>
      <minor_summary>两人在溪谷北岸扎营。阿岚搭起防水布棚，生火并做了鱼叉，周秀兰摘了四把浆果。阿岚叉鱼失败，滑倒擦伤右手掌，鱼叉断了一个尖。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"18:00","at":"溪谷"}],"gain":[{"item":"木材","count":6,"source":"林边枯枝"},{"item":"石头","count":3,"source":"溪边"},{"item":"浆果","count":4,"source":"周秀兰采摘","who":"营地","food":"morsel"}],"built":[{"name":"防水布棚","uses":{"木材":5,"尼龙绳":1,"防水布":1},"at":"溪谷","about":"人字形棚子，刚够两人躺下"},{"name":"篝火","uses":{"木材":3,"石头":3},"at":"溪谷"}],"crafted":[{"item":"鱼叉","count":1,"uses":{"木材":1}}],"transfer":[{"item":"木材","count":2,"from":"阿岚","to":"营地"}],"did":[{"what":"camped","at":"溪谷"}],"changed":[{"thing":"鱼叉","condition":70,"about":"断了一个尖"}],"patch":[{"op":"delta","path":"/状态/表皮湿度","value":40}]}'
  refused: 0
  expect:
    /bag/鱼叉/condition: 70
    /camps/溪谷营地/材料/木材/count: 2
    /camps/溪谷营地/食物/浆果/count: 4
- say: 我在溪里洗净手上的伤，撕下衬衣下摆缠上。开两个椰子，和周姐把浆果分着吃了，椰壳留着当碗。跟她聊聊家里的事，添上柴，一觉睡到天亮。
  replies:
    narrator:
    - |-
      溪水冲净了掌心的泥沙，你撕下一条衬衣下摆缠好。两个椰子在石头上砸开，一人一个，连汁带肉吃得干干净净，四把浆果也见了底。两只完整些的椰壳刮净了，扣在棚边当碗。

      周秀兰说她女儿叫苗苗，六月高考，那两颗糖是上船前苗苗塞给她的。“我答应了送她进考场。”她盯着火看了很久，“小马才二十三，救生衣是他让给我的。”

      你把最后两根柴添进火里。夜里溪声很响，再睁眼时天已泛白，火塘只剩一层冷灰。外套盖在你身上，周秀兰抱着胳膊坐在棚口：“说好今早还的，穿上。”你把胳膊伸进袖子，里面还是暖的。

      <ActionResult>
      时间推进: 18:00→第2天 06:00
      </ActionResult>
      <minor_summary>阿岚洗净并包扎手伤，两人吃掉两个椰子和全部浆果，留下两只椰壳碗。周秀兰谈起将高考的女儿苗苗，以及小马让出救生衣的事。次晨火已熄，她如约归还外套。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"rest","until":"21:00"},{"do":"sleep","until":"06:00"}],"treated":[{"how":"clean","who":"阿岚","part":"右手掌"},{"how":"bandage","who":"阿岚","part":"右手掌"}],"ate":[{"item":"椰子","count":2,"who":["阿岚","周秀兰"]},{"item":"浆果","count":4,"who":["阿岚","周秀兰"]}],"gain":[{"item":"椰壳碗","count":2,"source":"吃剩的椰壳","who":"营地"}],"lose":[{"item":"木材","count":2}],"changed":[{"thing":"篝火","condition":0}],"transfer":[{"item":"外套","count":1,"from":"周秀兰","to":"阿岚"}],"did":[{"what":"wore","thing":"外套","who":["阿岚"]}],"companion":[{"name":"周秀兰","talked":"closer","thought":"我得回去送苗苗进考场，也得找到小马。"}],"promises":[{"id":3,"status":"kept"}],"facts":[{"about":"周秀兰","fact":"女儿苗苗六月高考，两颗水果糖是苗苗给的。"},{"about":"小马","fact":"二十三岁，把救生衣让给了周秀兰。"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"搓一根绳","description":"尼龙绳全绑在棚子上了，溪边的草茎也能搓成绳。","requirements":[{"text":"制作一根绳索","target":1,"deed":"craft","thing":"绳索"}],"advanced":[]}],"goods":[{"slot":"材料","name":"青窑牌黏土","description":"淘洗过的细泥，烧了不易裂。"},{"slot":"工具","name":"夜枭牌火把","description":"浸透松脂，小雨浇不灭。"},{"slot":"奇物","name":"鲁班牌诚实的铅垂线","description":"东西搭歪了，它会轻轻叹气。"},{"slot":"药物","name":"白帆牌抗生素","description":"铝箔封好的一板药片。"},{"slot":"技术型","name":"罗守机","description":"三十八岁的片场道具师，什么都能修。"},{"slot":"求生型","name":"燕北辞","description":"二十九岁的边关斥候，善于辨认足迹。"},{"slot":"管家型","name":"田螺姑娘","description":"成年的螺中仙，总把灶台收拾妥当。"},{"slot":"陪伴型","name":"夏小满","description":"二十六岁的飞艇邮差，故事讲不完。"}]}'
  refused: 0
  expect:
    /gear/外套/count: 1
    /devices/篝火/condition: 0
    /mind/stress: 10
- say: 分头行动：我把小刀、铝锅和最后一个椰子留给周姐，让她守营地、生火、搓绳子。我答应她三天内找到小马，然后一个人去沉船那边翻吃的和能用的东西，路上啃掉那半块饼干。
  replies:
    narrator:
    - |-
      周秀兰接过小刀、铝锅和椰子，一样样摆在手边。“三天，我记着。”她说完就拄拐去割溪边的草茎了，没回头看你。

      你一个人走了两个钟头，路上啃完那半块饼干。正赶上退潮，渡船的侧舷露出一排舷窗。你蹚水钻进倾斜的客舱，从应急柜里掏出四块封装完好的压缩饼干，又扯下一块帆布，绕了两卷铁丝，最后在座椅底下摸到半瓶白酒。

      轮机舱口挂工具的钉子空着，旁边的白漆上有人用黑机油写了一行字，抹一下还沾手：“我去气象站找电台。马。”

      <ActionResult>
      时间推进: 06:00→10:30
      地点变化: 沉船
      彩蛋/探索: 发现小马的留言 +10求生点数
      </ActionResult>
      <minor_summary>阿岚把小刀、铝锅和椰子留给守营的周秀兰，答应三天内找到小马，独自前往沉船，找到四块饼干、帆布、两卷铁丝和半瓶白酒，并发现小马去气象站的留言。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"10:30","at":"溪谷","who":["周秀兰"]},{"do":"travel","until":"08:00","at":"沉船","who":["阿岚"]},{"do":"work","until":"10:30","at":"沉船","who":["阿岚"]}],"transfer":[{"item":"小刀","count":1,"from":"阿岚","to":"周秀兰"},{"item":"铝锅","count":1,"from":"阿岚","to":"周秀兰"},{"item":"椰子","count":1,"from":"阿岚","to":"周秀兰"}],"ate":[{"item":"压缩饼干","count":0.5,"who":["阿岚"]}],"gain":[{"item":"压缩饼干","count":4,"source":"沉船"},{"item":"帆布","count":1,"source":"沉船"},{"item":"铁丝","count":2,"source":"沉船"},{"item":"半瓶白酒","count":1,"source":"沉船"}],"did":[{"what":"explored","at":"沉船","who":["阿岚"]}],"promises":[{"what":"三天内找到小马","by":"阿岚","to":"周秀兰","days":3}],"facts":[{"about":"小马","fact":"在沉船留言，说去气象站找电台。"}]}'
  refused: 0
  expect:
    /environment/place: 沉船
    /companions/周秀兰/place: 溪谷
    /quests/支線/進階獎勵/已發放: false
- say: 我再撬三块废铁、扯一块帆布，喝一瓶水。然后问铜牌买一板抗生素给周姐，再试着赊账把那个罗守机也雇下来。完了背着东西回营地，告诉她小马的消息。
  replies:
    narrator:
    - |-
      你撬下三块锈松的铁板，又扯了一块帆布，坐在船舷上喝光一瓶水。铜牌一热，一板白帆牌抗生素落进掌心。轮到罗守机，牌面只浮出四个字：“概不赊欠。”

      回到溪谷已过两点，老远就看见烟。周秀兰捡柴把火重新生了起来，棚边码着四根余柴，还有她用草茎搓成的两根绳索。那个椰子她中午吃了。

      听到机油写的那行字，她半天没出声，拿手背蹭了蹭眼睛：“这浑小子。”她接过抗生素，当场就着溪水吞了一片，剩下的收进围裙，又把小刀递还给你。“我这腿走不了远路。你去，带着刀。”

      <ActionResult>
      时间推进: 10:30→14:30
      地点变化: 溪谷
      商品出售: 白帆牌抗生素 49
      </ActionResult>
      <minor_summary>阿岚又取得三块废铁和一块帆布，买下抗生素，赊雇罗守机被拒。回营后告知小马的消息。周秀兰已重新生火并搓了两根绳，她服下一片药，还回小刀，让阿岚去找人。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "work", "until": "12:15", "at": "沉船", "who": ["阿岚"]}, {"do": "travel", "until": "14:15", "at": "溪谷",
      "who": ["阿岚"]}, {"do": "work", "until": "14:15", "at": "溪谷", "who": ["周秀兰"]}, {"do": "idle", "until": "14:30", "who":
      ["阿岚", "周秀兰"]}], "gain": [{"item": "废铁", "count": 3, "source": "沉船", "who": "阿岚"}, {"item": "帆布", "count": 1, "source":
      "沉船", "who": "阿岚"}, {"item": "木材", "count": 4, "source": "周秀兰在溪谷捡的", "who": "营地"}], "crafted": [{"item": "绳索", "count":
      2, "who": "周秀兰"}], "changed": [{"thing": "篝火", "condition": 100}], "ate": [{"item": "淡水", "count": 1, "who": ["阿岚"]},
      {"item": "椰子", "count": 1, "who": ["周秀兰"]}], "transfer": [{"item": "抗生素", "count": 1, "from": "营地", "to": "周秀兰"}, {"item":
      "小刀", "count": 1, "from": "周秀兰", "to": "阿岚"}, {"item": "绳索", "count": 2, "from": "周秀兰", "to": "营地"}], "treated": [{"how":
      "medicine", "who": "周秀兰", "part": "左小腿", "item": "抗生素", "count": 0.1}], "companion": [{"name": "周秀兰", "talked": "closer",
      "thought": "小马还活着。阿岚还给我弄来了药，这份情我记下了。"}]}'
    author:
    - '{"quests":[{"kind":"支线","name":"别让火再灭","description":"留守的人腿脚不便，柴得备足。","requirements":[{"text":"采集木材","target":8,"deed":"gather","thing":"木材"}],"advanced":[{"text":"烧制木炭","target":1,"deed":"craft","thing":"木炭"}]}],"goods":[]}'
  refused: 0
  expect:
    /camps/溪谷营地/材料/绳索/count: 2
    /companions/周秀兰/bag/抗生素/已用: 0.1
    /skills/医疗/exp: 50
    /companions/周秀兰/skills/医疗/exp: 25
- say: 下午我用一块帆布给周姐做件斗篷，用一卷铁丝把鱼叉修好，再捡八根柴。晚上一人一块饼干煮成糊，放点盐。我想要她一颗糖带给小马当信物，她不给我就说“糖比人命还要紧？”。然后睡到天亮。
  replies:
    narrator:
    - |-
      你在一块帆布当中剜出领口，周秀兰套上就没再脱。一卷铁丝绞成新尖，鱼叉修好了；八根柴也码到了棚边。天黑后，两块饼干在铝锅里化成糊，撒一小撮盐，你们各捧一只椰壳碗喝完。

      提到糖，她按住了围裙兜。你那句话一出口，她把碗重重一搁：“你没当过妈，少拿人命压我！”棚子里一夜没人说话，只有她起来添了三根柴。

      天亮时云压得很低，火还燃着。你的鞋边放着一颗橘子味的水果糖。周秀兰背对着你刷锅：“是借的。见着人，原样给我带回来。”你把糖收进了口袋。

      <ActionResult>
      时间推进: 14:30→第3天 06:00
      环境变化: 天气=阴天
      群体动态: 士气=52 / 近期冲突=为苗苗的糖吵了一架
      </ActionResult>
      <minor_summary>阿岚给周秀兰做了帆布斗篷，修好鱼叉，捡了八根柴。两人吃过饼干糊后为糖争吵。次晨周秀兰还是借出一颗糖，要求原样带回。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "work", "until": "18:00"}, {"do": "rest", "until": "21:00"}, {"do": "sleep", "until": "06:00"}],
      "gain": [{"item": "木材", "count": 8, "source": "溪谷", "who": "营地"}], "crafted": [{"item": "帆布斗篷", "count": 1, "uses":
      {"帆布": 1}, "who": "阿岚"}, {"item": "饼干糊", "count": 2, "uses": {"压缩饼干": 2, "盐": 0.1}, "food": "meal"}], "transfer": [{"item":
      "帆布斗篷", "count": 1, "from": "阿岚", "to": "周秀兰"}, {"item": "水果糖", "count": 1, "from": "周秀兰", "to": "阿岚"}], "did": [{"what":
      "wore", "thing": "帆布斗篷", "who": ["周秀兰"]}], "ate": [{"item": "饼干糊", "count": 2, "who": ["阿岚", "周秀兰"]}], "changed": [{"thing":
      "鱼叉", "condition": 100, "about": "铁丝绞的新尖", "uses": {"铁丝": 1}}, {"thing": "篝火", "condition": 100, "uses": {"木材": 3}}],
      "companion": [{"name": "周秀兰", "talked": "quarrel", "thought": "那话真扎心。可小马要紧，糖先借出去。"}], "promises": [{"what": "见到小马后把水果糖原样带回",
      "by": "阿岚", "to": "周秀兰"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"洗掉盐霜","description":"头发里还结着海盐，找水洗一洗。","requirements":[{"text":"洗一次澡","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"材料","name":"白汀牌芦苇","description":"晒干扎齐，编席正好。"},{"slot":"工具","name":"北辰牌指南针","description":"黄铜外壳，指针很稳。"},{"slot":"奇物","name":"灶君牌不熄的余烬","description":"一粒永远发红的炭。"},{"slot":"技术型","name":"陆百炼","description":"三十五岁的炼器师。"},{"slot":"求生型","name":"后羿","description":"射过太阳的猎手，如今只射晚饭。"},{"slot":"管家型","name":"白朵朵","description":"三十岁的云上旅馆领班。"},{"slot":"陪伴型","name":"苏轼","description":"在海岛住过的中年诗人，爱吃爱聊。"},{"slot":"药物","name":"皂角牌肥皂","description":"带草木气味的一块黄皂。"}]}'
  refused: 0
  expect:
    /companions/周秀兰/gear/帆布斗篷/count: 1
    /companions/周秀兰/bag/盐/已用: 0.1
    /bag/水果糖/count: 1
    /bag/鱼叉/condition: 100
- say: 我跟周姐道歉，给她留一块饼干和鱼叉。在溪里洗个澡、喝饱、把空瓶灌满，吃一块饼干，带上一根绳索，独自赶去废弃气象站找小马，沿路摘点能吃的。
  replies:
    narrator:
    - |-
      “行了，我嘴也不好。”周秀兰收下一块饼干，把鱼叉靠在自己肩头。你在下游洗了个冷水澡，喝饱水，灌满那只空瓶，吃掉一块饼干，挎上一根绳索独自出发。

      山路走了三个多钟头。你在路边摘了五把野莓，边走边吃了两把，其余揣进外套。雨点落下来时，一根歪斜的风向杆从树梢后露了出来。

      气象站的地板塌了个大洞。三米深的地窖里，一个穿油污工装的年轻人仰起脸，嘴唇干得起皮：“别踩边上！我叫马小川，掉下来一宿了，右脚崴了，爬不上去。”洞口旁有根铁柱，看上去还吃得住力。

      <ActionResult>
      时间推进: 06:00→10:40
      地点变化: 废弃气象站
      环境变化: 天气=小雨
      群体动态: 士气=60
      </ActionResult>
      <minor_summary>阿岚与周秀兰和好，留下饼干和鱼叉，洗澡进食后独自前往气象站，途中摘了野莓。阿岚发现小马（马小川）崴了右脚，困在地窖里。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "idle", "until": "07:00", "at": "溪谷", "who": ["阿岚", "周秀兰"]}, {"do": "travel", "until": "10:40", "at":
      "废弃气象站", "who": ["阿岚"]}, {"do": "idle", "until": "10:40", "at": "溪谷", "who": ["周秀兰"]}], "transfer": [{"item": "压缩饼干",
      "count": 1, "from": "阿岚", "to": "周秀兰"}, {"item": "鱼叉", "count": 1, "from": "阿岚", "to": "周秀兰"}, {"item": "绳索", "count":
      1, "from": "营地", "to": "阿岚"}], "gain": [{"item": "淡水", "count": 1, "source": "溪谷", "who": "阿岚"}, {"item": "野莓", "count":
      5, "source": "山路边", "who": "阿岚", "food": "morsel"}], "did": [{"what": "washed", "who": ["阿岚"], "at": "溪谷"}, {"what":
      "drank", "who": ["阿岚"], "at": "溪谷"}], "ate": [{"item": "压缩饼干", "count": 1, "who": ["阿岚"]}, {"item": "野莓", "count": 2,
      "who": ["阿岚"]}], "companion": [{"name": "周秀兰", "talked": "closer"}], "promises": [{"id": 7, "status": "kept"}], "facts":
      [{"about": "小马", "fact": "本名马小川。"}, {"about": "废弃气象站", "fact": "地板塌了个大洞，下面是三米深的地窖。"}, {"ends": 8}], "met": [{"name":
      "马小川", "at": "废弃气象站"}], "hurt": [{"part": "右脚踝", "severity": "中度", "who": "马小川"}]}'
  refused: 0
  expect:
    /trackers/people/马小川/place: 废弃气象站
    /trackers/people/马小川/conditions/右脚踝/effect: 中度
    /bag/浆果/count: 3
    /status/wetness: 22.5
- say: 我把绳子拴在铁柱上把他拉上来，给他一瓶水和剩下的野莓，拆块木板给他固定脚踝，拿糖给他看证明是周姐让我来的。邀他入伙，想用那半瓶白酒换他手里的工具。
  replies:
    narrator:
    - |-
      绳子在铁柱上绕了两圈，你蹬着墙根一把一把往上收，马小川终于翻出洞口。他一口气灌完一瓶水，三把野莓也全塞进了嘴里。你解下绳子收好，从墙上拆下一块木板劈成两片，用他的鞋带把肿起的右脚踝夹紧。

      看见那颗糖，他愣住了：“苗苗给的那个？周姐还活着？”他抹了把脸，看着你把糖收回去，“我跟你们干。电台是坏的，不过我兴许修得好。”

      他腰上别着一把扳手、一把钳子和一只手电筒。掂量了半天，他把钳子递给你，接过半瓶白酒塞进怀里：“扳手是师傅留的，不换。另外我欠你一瓶水，回去还你两条鱼。”

      <ActionResult>
      时间推进: 10:40→12:00
      彩蛋/探索: 救出马小川 +10求生点数
      </ActionResult>
      <minor_summary>阿岚救出马小川，给他水和野莓，固定了脚踝。他见糖后同意入伙，用钳子换了白酒，答应回去还两条鱼，并说也许能修好电台。</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"马小川","age":23,"about":"渡船轮机工，人称小马，会修机器","has":{"扳手":1,"钳子":1,"手电筒":1}}],"steps":[{"do":"work","until":"12:00","who":["阿岚"]}],"transfer":[{"item":"钳子","count":1,"from":"马小川","to":"阿岚"},{"item":"半瓶白酒","count":1,"from":"阿岚","to":"马小川"}],"ate":[{"item":"淡水","count":1,"who":["马小川"]},{"item":"野莓","count":3,"who":["马小川"]}],"hurt":[{"part":"右脚踝","severity":"中度","who":"马小川","state":"dressed"}],"promises":[{"what":"回营地后还两条鱼","by":"马小川","to":"阿岚","owed":2}],"facts":[{"about":"废弃气象站","fact":"有一部坏电台，马小川也许能修好。"},{"about":"马小川","fact":"扳手是师傅留下的，不肯换。"}]}'
  refused: 0
  expect:
    /trackers/people/马小川: null
    /companions/马小川/生理狀態/傷口/右脚踝/treated: true
    /bag/钳子/count: 1
    /bag/浆果: null
- say: 我把帆布给小马挡雨，三块废铁先扔在气象站，最后一块饼干两人分了，架着他回溪谷。把糖还给周姐，晚上三个人有什么吃什么，烤干衣服，睡到第二天早上。
  replies:
    narrator:
    - |-
      三块废铁留在了门廊下。你们分吃了最后一块饼干，马小川披上帆布，搭着你的肩一跳一跳地下山，挨到溪谷时已是五点，雨也停了。

      周秀兰照他后脑勺就是一巴掌，接着一把搂住。你递还那颗糖，她把它和另一颗并在一起，包了两层。白天她坐在石头上叉到三条鱼，这时全下了铝锅，剩下的盐也倒了进去。三个人轮着用两只碗，连汤都喝光了。

      “这鱼算我还的不？”马小川问。“想得美，我叉的。”周秀兰说。他讪讪地掏出白酒，和她一人一口喝见了底。四根柴烧过一夜，衣服烤干了；天亮时，三双脚都伸在棚子外头。

      <ActionResult>
      时间推进: 12:00→第4天 06:30
      地点变化: 溪谷
      环境变化: 天气=阴天
      群体动态: 士气=75 / 近期冲突=无
      </ActionResult>
      <minor_summary>阿岚留下废铁，架着马小川回到溪谷，把糖还给周秀兰。三人吃了她叉的三条鱼，白酒喝完，烤干衣服睡到天亮。马小川仍欠两条鱼。</minor_summary>
    bookkeeper:
    - '{"steps": [{"do": "travel", "until": "17:00", "at": "溪谷", "who": ["阿岚", "马小川"]}, {"do": "work", "until": "17:00", "at":
      "溪谷", "who": ["周秀兰"]}, {"do": "rest", "until": "21:00", "who": ["阿岚", "马小川", "周秀兰"]}, {"do": "sleep", "until": "06:30",
      "who": ["阿岚", "马小川", "周秀兰"]}], "transfer": [{"item": "废铁", "count": 3, "from": "阿岚", "to": "废弃气象站"}, {"item": "帆布",
      "count": 1, "from": "阿岚", "to": "马小川"}, {"item": "水果糖", "count": 1, "from": "阿岚", "to": "周秀兰"}], "gain": [{"item": "鱼",
      "count": 3, "source": "周秀兰在溪谷叉的", "who": "周秀兰"}], "crafted": [{"item": "鱼汤", "count": 3, "uses": {"鱼": 3, "盐": 1}, "who":
      "周秀兰", "food": "meal"}], "ate": [{"item": "压缩饼干", "count": 1, "who": ["阿岚", "马小川"]}, {"item": "鱼汤", "count": 3, "who":
      ["阿岚", "周秀兰", "马小川"]}, {"item": "半瓶白酒", "count": 1, "who": ["周秀兰", "马小川"]}], "changed": [{"thing": "篝火", "condition":
      100, "uses": {"木材": 4}}], "companion": [{"name": "周秀兰", "talked": "closer", "thought": "人回来了，糖也回来了。", "experience":
      "与小马重逢"}, {"name": "马小川", "thought": "命是阿岚拉上来的，两条鱼得自己去叉。"}], "patch": [{"op": "replace", "path": "/状态/表皮湿度", "value":
      0}], "promises": [{"id": 9, "status": "kept"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"洗去山泥","description":"走了一天雨路，到溪里洗洗。","requirements":[{"text":"在溪谷洗一次澡","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"材料","name":"琥珀牌松脂","description":"一点就着，也能补缝。"},{"slot":"工具","name":"杏林牌医疗包","description":"剪刀、镊子和纱布一应俱全。"},{"slot":"奇物","name":"望潮牌海鸥的单片镜","description":"戴上能看清浪尖上的鱼。"},{"slot":"技术型","name":"偃师","description":"会造木人的中年巧匠。"},{"slot":"求生型","name":"岩小虎","description":"二十八岁的巨兽森林巡护员。"},{"slot":"管家型","name":"宋五嫂","description":"以鱼羹闻名的临安厨娘。"},{"slot":"陪伴型","name":"唐豆豆","description":"二十七岁的四格漫画家。"},{"slot":"药物","name":"清泉牌消毒水","description":"擦上去很疼，但管用。"}]}'
  refused: 0
  expect:
    /left_behind/废铁/place: 废弃气象站
    /environment/place: 溪谷
    /companions/周秀兰/bag/水果糖/count: 2
    /companions/周秀兰/bag/盐: null
given:
  /system/points: 29
