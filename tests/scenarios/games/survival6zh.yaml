# A model-written game, with model-labelled expectations.
# The books are as they came, but for these turns. 1 gains the spoon, which had slipped. 6 explores the market, for the
# stash that later turns eat from. 8 has the stove `found`, and 10 a `ride`. 17 makes the smoked meat of what was hung up.
# 7 and 18 no longer need their second answers.
name: survival6zh
world: survival
lang: zh-CN
seed: 231632606
setup:
  setting: varnholm
  name: ''
  background: ranger
  company: alone
  party: []
  about: ''
  losses: true
bookkeeping: auto
steps:
- say: 我把围巾裹紧，在车厢里翻一遍，看看照顾我的人有没有留下字条，顺便找找能烧的东西。
  replies:
    narrator:
    - |-
      车厢里冷得很整齐，连吊环都冻在同一个角度。你从后排翻到驾驶台，在票箱底下找到一只搪瓷勺，勺柄缠着红毛线，下面压着一张过期的时刻表。

      背面有几行铅笔字：“烧退了就别躺着。我去市场换药，要是没回来，就是腿又犯了。勺子是借你的。——葛”。你把字条和勺子收进口袋。

      最后两排座椅早就松了，一扳就下来，得了四根干木条。驾驶座底下还塞着两块擦车的旧绒布。你把它们抱到车门口，门外的雪地上，一行一深一浅的脚印已经快被填平了。

      <ActionResult>
      时间推进: 08:00→08:50
      新事物: 工具 搪瓷勺 / 勺柄缠着红毛线，是姓葛的人借给阿岚的
      新事物: 材料 葛的字条 / 写在时刻表背面，说去市场换药
      彩蛋/探索: 票箱底下的字条 +10求生点数
      encounter: lost_property
      </ActionResult>
      <minor_summary>阿岚在电车里找到搪瓷勺和署名“葛”的字条，得知对方去市场换药，腿不好，勺子是借的。阿岚另拆得四根木条、找到两块绒布。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"08:50"}],"gain":[{"item":"巧克力","count":1,"source":"found"},{"item":"木材","count":4,"source":"拆座椅","who":"阿岚"},{"item":"布料","count":2,"source":"驾驶座下","who":"阿岚"},{"item":"葛的字条","count":1,"source":"票箱底下","who":"阿岚"},{"item":"搪瓷勺","count":1,"source":"票箱底下","who":"阿岚"}],"did":[{"what":"explored"}],"facts":[{"about":"葛","fact":"照顾阿岚的人姓葛，腿不好，留字条说去市场换药；搪瓷勺是借给阿岚的。"}]}'
  refused: 0
  expect:
    /攜帶物品/木材/數量: 4
    /攜帶物品/木材/已用: 0.0
    /攜帶物品/布料/數量: 2
    /攜帶物品/布料/已用: 0.0
    /攜帶物品/葛的字条/數量: 1
    /攜帶物品/葛的字条/已用: 0.0
    /攜帶物品/搪瓷勺/數量: 1
    /攜帶物品/搪瓷勺/已用: 0.0
    /攜帶物品/巧克力/數量: 1
    /攜帶物品/巧克力/已用: 0.0
    /系統/當前時間: 08:50
- say: 先顾命。我去检修沟找个铁桶之类的做火盆，用三根木条生火，然后开一个罐头热了吃，空罐头盒留着化雪，把喝掉的水补上。
  replies:
    narrator:
    - |-
      检修沟里躺着半截铁桶和一块踏板格栅。你把这两件废铁拖上来，凿出风眼，架好三根木条，拿小刀在道砟上刮了许久火星。火终于着了，带着一股三十年的座椅清漆味。

      罐头开出来是白芸豆。你用搪瓷勺吃得干干净净，又喝掉一瓶水。

      空罐头盒一次只装得下一捧雪，化开只剩个底。你来回跑了十几趟，总算灌满一瓶，连同空罐头盒一起收好。车窗上的霜开始往下淌。

      <ActionResult>
      时间推进: 08:50→11:00
      新事物: 工具 空罐头盒 / 能架在火上化雪
      </ActionResult>
      <minor_summary>阿岚用检修沟的废铁和三根木条做了火盆，吃了一罐芸豆、喝了一瓶水，又用空罐头盒化出一瓶水。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"11:00"}],"gain":[{"item":"废铁","count":2,"source":"检修沟","who":"阿岚"},{"item":"空罐头盒","count":1,"source":"吃完的罐头","who":"阿岚"}],"built":[{"name":"火盆","uses":{"废铁":2,"木材":3}}],"ate":[{"item":"没标签的罐头","count":1},{"item":"饮用水","count":1}],"crafted":[{"item":"饮用水","count":1,"to":"阿岚"}]}'
  refused: 0
  expect:
    /攜帶物品/没标签的罐头/數量: 2
    /攜帶物品/木材/數量: 1
    /攜帶物品/空罐头盒/數量: 1
    /攜帶物品/空罐头盒/已用: 0.0
    /系統/當前時間: '11:00'
    /捷徑或大型裝置/火盆/位置: 电车车库
- say: 我再拆一个钟头座椅，柴都堆在火盆边，留一个罐头藏在九路车票箱里，写个条说我去找他了。然后顺着脚印去室内市场找老葛。
  replies:
    narrator:
    - |-
      一个钟头，你拆下六根木条，全码在火盆边。一个罐头塞进九路车的票箱，留言用炭写在票箱盖上。

      脚印沿着轨道走，到室内市场门口断了。玻璃穹顶下，只有调料摊还冒着烟。一个戴两顶毛线帽的女人守着小炉和一杆秤，身后码着六袋燕麦、三包盐，还挂着一副皮手套。

      “九路车上那个？居然活了。”她自称裘婶，“老葛昨天来过，赊了我两袋燕麦，都是给你熬汤欠下的。我这儿没药，他就奔绳厂街找白护士去了。那条腿，我看够呛。”

      她把秤砣拨了拨，没提还账，只是拨得很响。

      <ActionResult>
      时间推进: 11:00→13:15
      地点变化: 室内市场
      新事物: 人物 裘婶 / 守着室内市场调料摊的女人 / 身份=摊主 / 外貌=戴两顶毛线帽 / 举止=爱拨秤砣 / 年龄=56
      新事物: 衣物 皮手套 / 裘婶摊上的旧手套 / 提供=保暖+2
      </ActionResult>
      <minor_summary>阿岚在车库留下六根木条和一个罐头，去市场遇到裘婶，得知老葛为自己赊了两袋燕麦，已去绳厂街找白护士。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"12:00","at":"电车车库"},{"do":"travel","until":"13:00","at":"室内市场"},{"do":"idle","until":"13:15"}],"met":[{"name":"裘婶","at":"室内市场","has":{"燕麦":6,"盐":3,"皮手套":1}}],"gain":[{"item":"木材","count":6,"source":"拆座椅","who":"电车车库"}],"transfer":[{"item":"没标签的罐头","count":1,"from":"阿岚","to":"电车车库"}],"promises":[{"what":"燕麦","by":"老葛","to":"裘婶","owed":2}],"facts":[{"about":"葛","fact":"老葛昨天离开市场，去绳厂街找白护士。"}]}'
  refused: 0
  expect:
    /inventions/people/裘婶/row/stays: market
    /攜帶物品/没标签的罐头/數量: 1
    /系統/當前時間: '13:15'
    /環境/當前位置: 室内市场
    /遺留物/木材/數量: 6
    /遺留物/木材/已用: 0.0
    /遺留物/没标签的罐头/數量: 1
    /遺留物/没标签的罐头/已用: 0.0
    /trackers/people/裘婶/place: 室内市场
    /trackers/people/裘婶/holds/燕麦: 6
    /trackers/people/裘婶/holds/盐: 3
    /trackers/people/裘婶/holds/皮手套: 1
    /trackers/people/裘婶/worn: []
    /trackers/promises/2/owed: 2.0
    /trackers/promises/2/status: open
- say: “他那两袋燕麦算我头上，第五天之前还你。”我再掏出巧克力，问能不能换那副手套，换成了就戴上。另外厚着脸皮再赊一袋。
  replies:
    narrator:
    - |-
      裘婶盯着巧克力看了很久，像在认一个多年不见的亲戚。她把它揣进怀里，皮手套递了过来。你戴上，里头还是温的。

      “账可以转。”她在柜台上划掉“葛”，写了个“岚”，又扔给你一袋燕麦，“连这袋，一共三袋，第五天。没有燕麦就拿柴顶，三根抵一袋。”

      她想了想，补上一句：“别死。死人的账最难要。”

      <ActionResult>
      时间推进: 13:15→13:35
      </ActionResult>
      <minor_summary>阿岚用巧克力换来皮手套戴上，接下老葛的债并再赊一袋，共欠裘婶三袋燕麦，第五天前还，可用三根柴抵一袋。</minor_summary>
    bookkeeper:
    - '{"transfer":[{"item":"巧克力","count":1,"from":"阿岚","to":"裘婶"},{"item":"皮手套","count":1,"from":"裘婶","to":"阿岚"},{"item":"燕麦","count":1,"from":"裘婶","to":"阿岚"}],"did":[{"what":"wore","thing":"皮手套","who":["阿岚"]}],"promises":[{"id":2,"status":"cancelled"},{"what":"还燕麦（可用三根木材抵一袋）","by":"阿岚","to":"裘婶","owed":3,"due":"第5天"}]}'
  refused: 0
  expect:
    /裝備/皮手套/數量: 1
    /裝備/皮手套/已用: 0.0
    /攜帶物品/燕麦/數量: 1
    /攜帶物品/燕麦/已用: 0.0
    /攜帶物品/巧克力/數量: null
    /攜帶物品/巧克力/已用: null
    /系統/當前時間: '13:35'
    /trackers/people/裘婶/holds/燕麦: 5
    /trackers/people/裘婶/holds/巧克力: 1
    /trackers/people/裘婶/holds/皮手套: null
    /trackers/promises/2/owed: 0.0
    /trackers/promises/2/status: cancelled
    /trackers/promises/4/owed: 3.0
    /trackers/promises/4/status: open
- say: 走之前我趴到那些空摊位底下挨个摸一遍，找吃的，也找点纸塞进外套里挡风。
  replies:
    narrator:
    - |-
      你趴下去，脸贴着冻硬的菜叶，把胳膊伸进第一排摊位底下。

      <check who="阿岚" attribute="感知" skill="搜刮" difficulty="50" />
    - |-
      第三个摊位的底板是活的。里头有人藏了三个没标签的罐头、两袋燕麦，还有一口小铝锅，你全收了。

      肉铺剩下四大张包肉纸。你把两张垫进外套前胸后背，另两张叠好带走。走起路来哗哗响，风倒是进不来了。

      裘婶远远看着：“我在这儿坐了两个月。”她说，然后很长时间没再说话。

      <ActionResult>
      时间推进: 13:35→14:10
      </ActionResult>
      <minor_summary>阿岚在摊位暗格里找到三个罐头、两袋燕麦和一口锅，又得四张纸，两张垫进外套。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"14:10"}],"gain":[{"item":"没标签的罐头","count":3,"source":"摊位暗格","who":"阿岚"},{"item":"燕麦","count":2,"source":"摊位暗格","who":"阿岚"},{"item":"锅","count":1,"source":"摊位暗格","who":"阿岚"},{"item":"纸","count":4,"source":"肉铺","who":"阿岚"}],"changed":[{"thing":"外套","condition":100,"about":"前胸后背垫了包肉纸挡风","uses":{"纸":2}}],"did":[{"what":"explored"}]}'
  refused: 0
  expect:
    /攜帶物品/没标签的罐头/數量: 4
    /攜帶物品/燕麦/數量: 3
    /攜帶物品/锅/數量: 1
    /攜帶物品/锅/已用: 0.0
    /攜帶物品/纸/數量: 2
    /攜帶物品/纸/已用: 0.0
    /系統/當前時間: '14:10'
- say: 我先还裘婶两袋燕麦，剩下一袋照旧欠着。然后赶去绳厂街公寓，路上喝一瓶水，挨个单元喊老葛和白护士。
  replies:
    narrator:
    - |-
      裘婶把两袋燕麦过了秤，在柜台上擦去两道杠。

      去绳厂街走了一个钟头，你在半路喝完一瓶水。喊到四单元，一楼的窗户开了条缝：“别喊了，房檐上的雪要下来。”

      白护士三十来岁，袖子用胶布扎着，兜里露出两卷绷带。老葛躺在她的厨房里，花白胡子，左小腿肿得发亮，一道旧口子化了脓。他看看你：“勺子带了吗？”

      “要消毒水，我这儿一滴也没了。”白护士低声说，“炉子也只够烧到今晚。”

      <ActionResult>
      时间推进: 14:10→15:40
      地点变化: 绳厂街公寓
      新事物: 人物 老葛 / 照顾过阿岚的老人，左小腿化脓 / 身份=退休钳工 / 外貌=花白胡子 / 举止=嘴硬 / 年龄=66
      新事物: 人物 白护士 / 留在绳厂街的护士 / 身份=护士 / 外貌=袖子用胶布扎着 / 举止=说话简短 / 年龄=34
      encounter: cold_cellar
      </ActionResult>
      <minor_summary>阿岚还了两袋燕麦，到绳厂街找到老葛和白护士。老葛左小腿化脓，急需消毒水，柴也快没了。</minor_summary>
    bookkeeper:
    - '{"gain":[{"item":"没标签的罐头","count":3,"source":"found"},{"item":"燕麦","count":2,"source":"found"}],"steps":[{"do":"travel","until":"15:15","at":"绳厂街公寓"},{"do":"idle","until":"15:40"}],"met":[{"name":"老葛","at":"绳厂街公寓"},{"name":"白护士","at":"绳厂街公寓","has":{"绷带":2}}],"transfer":[{"item":"燕麦","count":2,"from":"阿岚","to":"裘婶"}],"ate":[{"item":"饮用水","count":1,"who":["阿岚"]}],"hurt":[{"who":"老葛","part":"左小腿","severity":"中度"}],"promises":[{"id":4,"paid":2}],"facts":[{"ends":3}],"did":[{"what":"explored","at":"室内市场"}]}'
  refused: 0
  expect:
    /inventions/people/老葛/row/stays: flats
    /inventions/people/白护士/row/stays: flats
    /攜帶物品/没标签的罐头/數量: 7
    /攜帶物品/饮用水/數量: 1
    /系統/當前時間: '15:40'
    /環境/當前位置: 绳厂街公寓
    /trackers/people/裘婶/holds/燕麦: 7
    /trackers/people/老葛/place: 绳厂街公寓
    /trackers/people/老葛/worn: []
    /trackers/people/白护士/place: 绳厂街公寓
    /trackers/people/白护士/holds/绷带: 2
    /trackers/people/白护士/worn: []
    /trackers/promises/4/owed: 1.0
- say: 我掏出乘车卡，在商店里买那瓶三钥牌消毒水，交给白护士给老葛清创，我帮忙按着腿。完了把勺子还给他。
  replies:
    narrator:
    - |-
      乘车卡“嘀”了一声，窗台上多出一瓶消毒水。白护士先看保质期，再看你，决定只关心前一样。

      你按住老葛的膝盖。她倒掉半瓶，把伤口洗到见红，用一卷绷带缠紧。老葛从头到尾在背九路车的站名，背到钟楼广场时破了音。剩下半瓶，白护士收进了自己兜里，留着换药。

      你把搪瓷勺放到他手上。他对着窗户照了照：“没洗。”说完插进胸前的口袋，按了两下。

      <ActionResult>
      时间推进: 15:40→16:30
      商品出售: 三钥牌消毒水 25
      </ActionResult>
      <minor_summary>阿岚买来消毒水，白护士用半瓶和一卷绷带给老葛清创包扎，留下半瓶。阿岚归还了搪瓷勺。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"16:30"}],"transfer":[{"item":"消毒水","count":1,"from":"阿岚","to":"白护士"},{"item":"搪瓷勺","count":1,"from":"阿岚","to":"老葛"}],"treated":[{"how":"clean","who":"老葛","by":"白护士","part":"左小腿","item":"消毒水","count":0.5},{"how":"bandage","who":"老葛","by":"白护士","part":"左小腿","item":"绷带","count":1}],"facts":[{"ends":1},{"about":"老葛","fact":"阿岚高烧的几个星期里，是老葛在照顾。"}]}'
  refused: 0
  expect:
    /攜帶物品/搪瓷勺/數量: null
    /攜帶物品/搪瓷勺/已用: null
    /系統/當前時間: '16:30'
    /trackers/people/老葛/holds/搪瓷勺: 1
    /trackers/people/白护士/holds/绷带: 1
    /trackers/people/白护士/holds/消毒水: 1
    /trackers/people/白护士/used/消毒水: 0.5
- say: 我上楼拆些没人要的家具给炉子续柴，然后用锅化雪，灌满四瓶水，再拿两袋燕麦加一个罐头煮一锅粥，三个人分着吃。吃完在厨房地上睡到天亮。
  replies:
    narrator:
    - |-
      三楼一只衣柜变成了八根木柴。五根陆续喂进白护士的铁皮炉，三根你捆起来自己带着。锅比罐头盒争气，一个多钟头就化满四瓶水。

      两袋燕麦下了锅，罐头开出来是黄桃。三个人对着它沉默片刻，还是倒了进去。一人一碗，居然不难吃。你又喝了一瓶水。

      九点整，窗外的路灯一盏接一盏亮了。“老谭。”老葛闭着眼说，“他说末班车还没回库，灯不能关。”

      你挨着炉子躺下。再睁眼时，窗户已经发灰。

      <ActionResult>
      时间推进: 16:30→第2天 07:30
      新事物: 建筑 铁皮炉 / 白护士厨房里的小炉子 / 提供=火
      </ActionResult>
      <minor_summary>阿岚拆衣柜续火，化了四瓶水，三人分吃黄桃燕麦粥。老葛说路灯是老谭点的。阿岚在厨房睡到天亮。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"19:30"},{"do":"rest","until":"21:30"},{"do":"sleep","until":"07:30"}],"gain":[{"item":"木材","count":8,"source":"拆衣柜","who":"阿岚"}],"built":[{"name":"铁皮炉","uses":{"木材":5},"about":"白护士的炉子，续了柴","found":true}],"crafted":[{"item":"饮用水","count":4,"to":"阿岚"},{"item":"黄桃燕麦粥","count":3,"uses":{"燕麦":2,"没标签的罐头":1},"to":"阿岚","food":"meal"}],"ate":[{"item":"黄桃燕麦粥","count":3,"who":["阿岚","老葛","白护士"]},{"item":"饮用水","count":1,"who":["阿岚"]}],"facts":[{"about":"老谭","fact":"老葛说路灯是老谭点的，因为末班车还没回库。"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"手别闲着","description":"手一停，就觉出冷来了。","requirements":[{"text":"制作一件东西","target":1,"deed":"craft","thing":""}],"advanced":[]}],"goods":[{"slot":"材料","name":"琴弦铁丝","description":"从剧院钢琴里抽出来的。","gives":[]},{"slot":"工具","name":"道岔冰镐","description":"扳道工用它敲了二十个冬天。","gives":["采集+6","捕鱼+4"]},{"slot":"奇物","name":"末班车票根","description":"摸上去总有点温。","gives":["保暖+3","意志+6"]},{"slot":"技术型","name":"布朗博士","description":"坚持认为电车只是速度不够。","age":65,"skills":["手工","建造"]},{"slot":"求生型","name":"霍长川","description":"囤了一辈子货，醒来仓库没跟着。","age":32,"skills":["搜刮","狩猎"]},{"slot":"管家型","name":"灶王爷","description":"全城就剩这么几口灶。","age":70,"skills":["烹饪","农牧"]},{"slot":"陪伴型","name":"姆明妈妈","description":"手提包里总有点用得上的。","age":45,"skills":["烹饪","医疗"]},{"slot":"药物","name":"獾油膏","description":"气味很冲，抹裂口管用。","gives":["药物","疼痛-12"]}]}'
  refused: 0
  expect:
    /攜帶物品/没标签的罐头/數量: 6
    /攜帶物品/饮用水/數量: 4
    /攜帶物品/木材/數量: 4
    /攜帶物品/燕麦/數量: 1
    /系統/當前時間: 07:30
    /捷徑或大型裝置/铁皮炉/位置: 绳厂街公寓
    /捷徑或大型裝置/铁皮炉/原有: true
- say: 早饭吃个罐头喝瓶水。我劝他们俩跟我搬去车库一起过，那儿柴多。卸一扇门板，把两块绒布搓成绳，做个拖老葛的雪橇。
  replies:
    narrator:
    - |-
      今天的罐头是沙丁鱼。你就着一瓶水吃完，说了搬家的事。

      “我本来就住那儿。”老葛说。白护士看了一圈自己的厨房，把窗台上的死天竺葵摆正：“行。病人去哪儿我去哪儿。我不刷锅。”她从床底拖出一条毛毯和一把医用剪刀，这就是全部家当。两个人算是入了伙。

      你卸下隔壁的门，劈成两块木板，两块绒布搓成一根绳。老葛躺着指挥，骂了三回，雪橇就成了，翘起的那头还留着门牌：102。

      <ActionResult>
      时间推进: 07:30→09:30
      </ActionResult>
      <minor_summary>老葛和白护士答应入伙搬去车库，白护士带上毛毯和剪刀。阿岚用门板和布绳做成雪橇。</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"老葛","age":66,"about":"退休钳工，嘴硬"},{"name":"白护士","age":34,"about":"护士，不刷锅","has":{"毛毯":1,"医用剪刀":1}}],"steps":[{"do":"idle","until":"08:00"},{"do":"work","until":"09:30","who":["阿岚"]}],"ate":[{"item":"没标签的罐头","count":1,"who":["阿岚"]},{"item":"饮用水","count":1,"who":["阿岚"]}],"gain":[{"item":"木板","count":2,"source":"门板","who":"阿岚"}],"crafted":[{"item":"绳索","count":1,"uses":{"布料":2},"to":"阿岚"},{"item":"雪橇","count":1,"uses":{"木板":2,"绳索":1},"to":"阿岚"}]}'
  refused: 0
  expect:
    /攜帶物品/没标签的罐头/數量: 5
    /攜帶物品/饮用水/數量: 3
    /攜帶物品/雪橇/數量: 1
    /攜帶物品/雪橇/已用: 0.0
    /攜帶物品/布料/數量: null
    /攜帶物品/布料/已用: null
    /系統/當前時間: 09:30
    /同伴/老葛/攜帶物品/搪瓷勺/數量: 1
    /同伴/老葛/攜帶物品/搪瓷勺/已用: 0.0
    /同伴/老葛/位置: ''
    /同伴/白护士/攜帶物品/绷带/數量: 1
    /同伴/白护士/攜帶物品/绷带/已用: 0.0
    /同伴/白护士/攜帶物品/消毒水/數量: 1
    /同伴/白护士/攜帶物品/消毒水/已用: 0.5
    /同伴/白护士/攜帶物品/毛毯/數量: 1
    /同伴/白护士/攜帶物品/毛毯/已用: 0.0
    /同伴/白护士/攜帶物品/医用剪刀/數量: 1
    /同伴/白护士/攜帶物品/医用剪刀/已用: 0.0
    /同伴/白护士/位置: ''
    /trackers/people/老葛/place: null
    /trackers/people/老葛/holds/搪瓷勺: null
    /trackers/people/老葛/worn: null
    /trackers/people/白护士/place: null
    /trackers/people/白护士/holds/绷带: null
    /trackers/people/白护士/holds/消毒水: null
    /trackers/people/白护士/used/消毒水: null
    /trackers/people/白护士/worn: null
- say: 我把围巾解下来给老葛围上，给他俩一人一个罐头一瓶水先吃了。再把铁皮炉拆了，烟囱管和铁皮都带走，拉着老葛回车库，把火盆重新烧旺。
  replies:
    narrator:
    - |-
      “这本来就是我的。”老葛说着，还是伸脖子让你把围巾围上了。他和白护士各吃一个罐头、喝一瓶水。炉子凉透以后，拆出两节烟囱管和四块废铁，都归你带着。

      回去走了两个半钟头。你拉，白护士推，老葛负责报站。过道岔时雪橇一歪，你右膝磕在铁轨上，青了一大块，没破皮。

      车库的火盆只剩白灰。你从地上那堆柴里抽两根，把火重新烧起来。老葛看见票箱盖上的炭字，看了好一会儿，说字真丑。

      <ActionResult>
      时间推进: 09:30→13:15
      地点变化: 电车车库
      受伤情形: 新建 阿岚 右膝 轻度
      </ActionResult>
      <minor_summary>阿岚把围巾给了老葛，拆了铁皮炉，三人回到车库重新生火。阿岚路上磕伤右膝。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"10:30","at":"绳厂街公寓"},{"do":"rest","until":"10:30","who":["老葛"]},{"do":"travel","until":"13:00","at":"电车车库"},{"do":"ride","until":"13:00","at":"电车车库","who":["老葛"]},{"do":"idle","until":"13:15"}],"transfer":[{"item":"围巾","count":1,"from":"阿岚","to":"老葛"},{"item":"木材","count":2,"from":"电车车库","to":"阿岚"}],"did":[{"what":"wore","thing":"围巾","who":["老葛"]},{"what":"removed","thing":"铁皮炉","at":"绳厂街公寓"}],"ate":[{"item":"没标签的罐头","count":2,"who":["老葛","白护士"]},{"item":"饮用水","count":2,"who":["老葛","白护士"]}],"gain":[{"item":"烟囱管","count":2,"source":"拆铁皮炉","who":"阿岚"},{"item":"废铁","count":4,"source":"拆铁皮炉","who":"阿岚"}],"changed":[{"thing":"火盆","condition":100,"uses":{"木材":2}}],"companion":[{"name":"老葛","thought":"这孩子字丑，心倒不坏。","experience":"被阿岚用雪橇拉回车库"},{"name":"白护士","thought":"炉子都拆了，只能在这儿过下去。"}]}'
  refused: 0
  expect:
    /裝備/围巾/數量: null
    /裝備/围巾/已用: null
    /攜帶物品/没标签的罐头/數量: 3
    /攜帶物品/饮用水/數量: 1
    /攜帶物品/烟囱管/數量: 2
    /攜帶物品/烟囱管/已用: 0.0
    /攜帶物品/废铁/數量: 4
    /攜帶物品/废铁/已用: 0.0
    /系統/當前時間: '13:15'
    /環境/當前位置: 电车车库
    /狀態/受傷/右膝/程度: 轻度
    /同伴/老葛/裝備/围巾/數量: 1
    /同伴/老葛/裝備/围巾/已用: 0.0
    /捷徑或大型裝置/铁皮炉/位置: null
    /捷徑或大型裝置/铁皮炉/原有: null
    /遺留物/木材/數量: 4
- say: 让老葛指点着，我用四块废铁和一节烟囱管做化雪桶。白护士去拆座椅和门缝的毛毡。做完先化六瓶水，三个人各喝一瓶。
  replies:
    narrator:
    - |-
      老葛的指点主要由“不对”两个字构成。三个钟头后，四块废铁咬成一只桶，一节烟囱管从正中穿过，居然不漏。他敲了敲，没说不对。

      白护士拆座椅像拆线，一颗螺丝也不伤。她在火盆边码下六根木柴，又用剪刀裁下四块毛毡，叠在旁边。

      桶和锅一齐上阵，天黑时化出六瓶水。三个人各喝一瓶，剩下的你收着。水有点铁锈味，白护士说就当补血。

      <ActionResult>
      时间推进: 13:15→17:45
      </ActionResult>
      <minor_summary>阿岚在老葛指点下做成化雪桶，化了六瓶水，三人各喝一瓶。白护士拆得六根柴、四块毛毡。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"17:45","who":["阿岚","白护士"]},{"do":"rest","until":"17:45","who":["老葛"]}],"built":[{"name":"化雪桶","uses":{"废铁":4,"烟囱管":1},"who":"阿岚"}],"gain":[{"item":"木材","count":6,"source":"白护士拆座椅","who":"电车车库"},{"item":"布料","count":4,"source":"门缝毛毡","who":"电车车库"}],"crafted":[{"item":"饮用水","count":6,"to":"阿岚"}],"ate":[{"item":"饮用水","count":3,"who":["阿岚","老葛","白护士"]}]}'
    author:
    - '{"quests":[{"kind":"主线","name":"还有谁在","description":"广播说所有人都已撤离。广播没有挨家敲过门。","requirements":[{"text":"前往钟楼广场","target":1,"deed":"visit","thing":"钟楼广场"},{"text":"找到点灯的人并交谈","target":1,"deed":"talk","thing":"老谭"}],"advanced":[{"text":"建成封好的小间","target":1,"deed":"build","thing":"封好的小间"}],"prize":{"name":"司机的羊皮帽","description":"帽徽上是个9字。","gives":["保暖+3"]},"scene":"夜里数一数亮着的窗户，比昨天多了一扇。"}],"goods":[]}'
  refused: 0
  expect:
    /攜帶物品/没标签的罐头/數量: 4
    /攜帶物品/饮用水/數量: 4
    /攜帶物品/烟囱管/數量: 1
    /攜帶物品/毛衣/數量: 1
    /攜帶物品/毛衣/已用: 0.0
    /攜帶物品/铁丝/數量: 5
    /攜帶物品/铁丝/已用: 0.0
    /攜帶物品/废铁/數量: null
    /攜帶物品/废铁/已用: null
    /系統/當前時間: '17:45'
    /捷徑或大型裝置/化雪桶/位置: 电车车库
    /遺留物/木材/數量: 10
    /遺留物/布料/數量: 4
    /遺留物/布料/已用: 0.0
- say: 我穿上毛衣。晚饭一人一个罐头。我说今晚我一个人去钟楼广场等点灯的老谭，白护士要是拦我，我就顶回去：“你管好他的腿就行，别管我。”然后摔门走。
  replies:
    narrator:
    - |-
      毛衣大了一号，你把它套在外套里面。三个罐头都是豌豆，一人一个，吃到一半，你说了打算。

      “高烧刚退两天，膝盖还肿着。”白护士放下罐头。你那句话顶回去，她脸上什么也没动：“好。冻掉的脚趾自己带回来。”电车的折叠门摔不响，只叹了口气。两个人留在了火边。

      你独自走到钟楼广场，在门洞里等。差五分九点，一个穿司机制服的瘦高个提着马灯过来，打开钟楼脚下的配电箱，对着怀表，合闸。满街的灯亮了。

      他这才看见你：“等车的？”

      <ActionResult>
      时间推进: 17:45→21:05
      地点变化: 钟楼广场
      新事物: 人物 老谭 / 每晚九点合闸点灯的九路司机 / 身份=电车司机 / 外貌=瘦高，穿制服 / 举止=总看怀表 / 年龄=58
      群体动态: 士气=52 / 近期冲突=阿岚顶撞白护士，独自夜出
      </ActionResult>
      <minor_summary>晚饭后阿岚与白护士争吵，独自去钟楼广场，见到九点合闸点灯的老谭。老葛和白护士留在车库。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"18:45","at":"电车车库","who":["阿岚","老葛","白护士"]},{"do":"travel","until":"19:45","at":"钟楼广场","who":["阿岚"]},{"do":"idle","until":"21:05","who":["阿岚"]},{"do":"rest","until":"21:05","at":"电车车库","who":["老葛","白护士"]}],"met":[{"name":"老谭","at":"钟楼广场","has":{"马灯":1,"怀表":1}}],"did":[{"what":"wore","thing":"毛衣","who":["阿岚"]}],"ate":[{"item":"没标签的罐头","count":3,"who":["阿岚","老葛","白护士"]}],"companion":[{"name":"白护士","talked":"quarrel","thought":"不让管就不管。可我不想再多一个病人。"}]}'
  refused: 0
  expect:
    /inventions/people/老谭/row/stays: square
    /裝備/毛衣/數量: 1
    /裝備/毛衣/已用: 0.0
    /攜帶物品/没标签的罐头/數量: 1
    /攜帶物品/毛衣/數量: null
    /攜帶物品/毛衣/已用: null
    /系統/當前時間: '21:05'
    /環境/當前位置: 钟楼广场
    /同伴/老葛/位置: 电车车库
    /同伴/白护士/位置: 电车车库
    /trackers/people/老谭/place: 钟楼广场
    /trackers/people/老谭/holds/马灯: 1
    /trackers/people/老谭/holds/怀表: 1
    /trackers/people/老谭/worn: []
- say: 我递给老谭一瓶水，问他电是哪来的、末班车到底怎么回事。我累得不行了，问他能不能借个地方睡一宿，再借他的马灯用两天。
  replies:
    narrator:
    - |-
      老谭把那瓶水一口气喝了。“电厂还有一台小机组，有人守着，一天给我一个钟头。”他合上怀表，“末班车是我闺女谭小满开的，往火车站送人。出了库，没回来。灯亮着，她好认路。”

      他领你下到钟楼底下的值班室，里面有张行军床，墙里的电缆管是温的。马灯他擦了一遍才递给你：“第四天晚上九点以前还我。”

      你一觉睡到七点。老谭已经坐在台阶上擦皮鞋了。

      <ActionResult>
      时间推进: 21:05→第3天 07:00
      新事物: 地点 钟楼值班室 / 钟楼底下的小屋，电缆管是温的 / 邻近=钟楼广场 / 小时=0 / 遮蔽=有
      地点变化: 钟楼值班室
      </ActionResult>
      <minor_summary>老谭说电来自电厂的小机组，点灯是等开末班车的女儿谭小满。他留阿岚在值班室过夜，借出马灯，约定第四天晚九点前归还。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"22:00","at":"钟楼值班室","who":["阿岚"]},{"do":"sleep","until":"07:00","who":["阿岚"]}],"transfer":[{"item":"马灯","count":1,"from":"老谭","to":"阿岚"}],"ate":[{"item":"饮用水","count":1,"who":["老谭"]}],"progress":[{"quest":"主线","goal":"基础要求2","amount":1}],"promises":[{"what":"晚上九点前归还马灯","by":"阿岚","to":"老谭","due":"第4天"}],"facts":[{"about":"老谭","fact":"女儿谭小满开末班车去火车站后没回来，他点灯给她认路；电来自发电厂有人守着的小机组。"}]}'
    author:
    - '{"quests":[{"kind":"日常","name":"明天的水","description":"雪有的是，趁早化。","requirements":[{"text":"制作饮用水","target":2,"deed":"craft","thing":"饮用水"}],"advanced":[]}],"goods":[{"slot":"材料","name":"站台油毡","description":"一卷，防风防潮。","gives":[]},{"slot":"工具","name":"运河冰钻","description":"摇二十圈就见水。","gives":["捕鱼+14"]},{"slot":"奇物","name":"第五个钟面","description":"只有它还在走。","gives":["感知+10","意志+8"]},{"slot":"技术型","name":"陆知衡","description":"炼器宗师，正在参悟螺丝。","age":40,"skills":["手工","建造"]},{"slot":"求生型","name":"后羿","description":"有点后悔当年射多了。","age":38,"skills":["狩猎","采集"]},{"slot":"管家型","name":"野原美冴","description":"一个罐头能安排三顿。","age":29,"skills":["烹饪","搜刮"]},{"slot":"陪伴型","name":"张岱","description":"看雪是专业的。","age":50,"skills":["烹饪","捕鱼"]},{"slot":"药物","name":"姜糖片","description":"辣得人清醒。","gives":["药物","疲劳-15"]}]}'
  refused: 0
  expect:
    /inventions/places/钟楼值班室/row/paths/square: 0
    /inventions/places/钟楼值班室/row/heated: true
    /攜帶物品/饮用水/數量: 3
    /攜帶物品/马灯/數量: 1
    /攜帶物品/马灯/已用: 0.0
    /攜帶物品/司机的羊皮帽/數量: 1
    /攜帶物品/司机的羊皮帽/已用: 0.0
    /系統/當前時間: 07:00
    /環境/當前位置: 钟楼值班室
    /trackers/people/老谭/holds/马灯: null
    /trackers/promises/7/owed: null
    /trackers/promises/7/status: open
    /生理/當前生命值: 100
- say: 冷得直哆嗦。我戴上羊皮帽，用两根柴在门口生堆小火，把最后那袋燕麦煮了和老谭分着吃，喝瓶水，烤暖和了再说。顺便在商店里把后羿和运河冰钻都买下来，钱不够就先买冰钻。
  replies:
    narrator:
    - |-
      羊皮帽一直盖到眉毛。两根柴在门洞里烧起来，你用雪煮了那袋燕麦，和老谭一人一半，又喝了一瓶水。烤了一个多钟头，牙齿总算不再自己说话。

      乘车卡响了两声。先是一把冰钻靠在了墙上，你收了起来。接着大雪里走出一个披兽皮的高大男人，背一张红弓，箭囊里只剩一支箭。

      他抬头找了半天太阳。“我明明留了一个。”后羿说，然后在你身边蹲下烤火，表示听你安排。老谭问他有没有票。

      <ActionResult>
      时间推进: 07:00→08:30
      商品出售: 运河冰钻 100
      商品出售: 后羿 246
      </ActionResult>
      <minor_summary>阿岚戴上羊皮帽，生火煮粥与老谭分食，买下冰钻，后羿入队。</minor_summary>
    bookkeeper:
    - '{"joined":[{"name":"后羿","age":38,"about":"披兽皮的射手","has":{"红弓":1,"箭":1}}],"steps":[{"do":"rest","until":"08:30","who":["阿岚"]}],"met":[{"name":"老谭","at":"钟楼值班室"}],"built":[{"name":"小火堆","uses":{"木材":2}}],"crafted":[{"item":"燕麦粥","count":1,"uses":{"燕麦":1},"to":"阿岚"}],"ate":[{"item":"燕麦粥","count":1,"who":["阿岚","老谭"]},{"item":"饮用水","count":1,"who":["阿岚"]}],"did":[{"what":"wore","thing":"司机的羊皮帽","who":["阿岚"]}]}'
  refused: 0
  expect:
    /inventions/people/后羿/row/stays: null
    /裝備/司机的羊皮帽/數量: 1
    /裝備/司机的羊皮帽/已用: 0.0
    /攜帶物品/饮用水/數量: 2
    /攜帶物品/木材/數量: 2
    /攜帶物品/运河冰钻/數量: 1
    /攜帶物品/运河冰钻/已用: 0.0
    /攜帶物品/燕麦/數量: null
    /攜帶物品/燕麦/已用: null
    /攜帶物品/司机的羊皮帽/數量: null
    /攜帶物品/司机的羊皮帽/已用: null
    /系統/當前時間: 08:30
    /同伴/后羿/攜帶物品/红弓/數量: 1
    /同伴/后羿/攜帶物品/红弓/已用: 0.0
    /同伴/后羿/攜帶物品/箭/數量: 1
    /同伴/后羿/攜帶物品/箭/已用: 0.0
    /同伴/后羿/位置: ''
    /捷徑或大型裝置/小火堆/位置: 钟楼值班室
    /trackers/people/老谭/place: 钟楼值班室
    /同伴/后羿/裝備/弓: null
- say: 家里快断粮了。我让后羿去望归公园打猎，下午直接回车库会合；我自己去运河钻冰，用一根柴和一截铁丝做个鱼竿，钓到下午一点就回车库。
  replies:
    narrator:
    - |-
      大雪把路抻长了。你和后羿在街口分手，蹚到运河已是十二点半。一根柴、一截铁丝绑成鱼竿，冰钻摇了二十圈，果然见水。

      鱼大概也很久没见过人了，半个钟头上来两条鲈鱼。收竿时冰洞里涌出一股水，灌湿了你的左靴。

      两点，你回到车库。白护士先看你的脚，再看鱼，没说话，往旁边挪了挪，让出火。她和老葛上午分吃了票箱里那个罐头，从化雪桶里各喝了一份水。三点，后羿也到了，提着收拾好的野兔，共四块肉。他那支箭断在了树上。

      <ActionResult>
      时间推进: 08:30→15:00
      地点变化: 电车车库
      </ActionResult>
      <minor_summary>阿岚在运河钓到两条鱼，湿了左靴；后羿猎得四块兔肉，折了箭。四人在车库会合。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"12:30","at":"冰封的运河","who":["阿岚"]},{"do":"work","until":"13:00","who":["阿岚"]},{"do":"travel","until":"14:00","at":"电车车库","who":["阿岚"]},{"do":"rest","until":"15:00","who":["阿岚"]},{"do":"travel","until":"12:30","at":"望归公园","who":["后羿"]},{"do":"work","until":"14:00","who":["后羿"]},{"do":"travel","until":"15:00","at":"电车车库","who":["后羿"]}],"crafted":[{"item":"鱼竿","count":1,"uses":{"木材":1,"铁丝":1},"to":"阿岚"}],"gain":[{"item":"鱼","count":2,"source":"冰钓","who":"阿岚"},{"item":"生肉","count":4,"source":"猎野兔","who":"后羿"}],"lose":[{"item":"箭","count":1,"who":"后羿"}],"transfer":[{"item":"没标签的罐头","count":1,"from":"电车车库","to":"白护士"},{"item":"饮用水","count":2,"from":"化雪桶","to":"白护士"}],"ate":[{"item":"没标签的罐头","count":1,"who":["老葛","白护士"]},{"item":"饮用水","count":2,"who":["老葛","白护士"]}],"did":[{"what":"got_wet","thing":"左靴","who":["阿岚"]}],"companion":[{"name":"白护士","thought":"人回来了，脚是湿的。我先不开口。"},{"name":"后羿","thought":"最后一支箭，折在一只兔子身上。"}]}'
  refused: 0
  expect:
    /攜帶物品/木材/數量: 1
    /攜帶物品/铁丝/數量: 4
    /攜帶物品/鱼/數量: 2
    /攜帶物品/鱼/已用: 0.0
    /攜帶物品/鱼竿/數量: 1
    /攜帶物品/鱼竿/已用: 0.0
    /系統/當前時間: '15:00'
    /環境/當前位置: 电车车库
    /同伴/老葛/位置: ''
    /同伴/白护士/位置: ''
    /同伴/后羿/攜帶物品/生肉/數量: 4
    /同伴/后羿/攜帶物品/生肉/已用: 0.0
    /同伴/后羿/攜帶物品/箭/數量: null
    /同伴/后羿/攜帶物品/箭/已用: null
    /遺留物/没标签的罐头/數量: null
    /遺留物/没标签的罐头/已用: null
    /狀態/表皮溼度: 15
- say: 我脱了靴子放火边烤，跟白护士认真道歉，把皮手套送给她。然后把两条鱼和两块兔肉炖一锅四个人吃，另两块肉挂在火盆上头熏着。再化四瓶水，一人一瓶喝了。
  replies:
    narrator:
    - |-
      靴子倒扣在火边冒白气。白护士听完你的道歉，先把你的脚趾挨个捏了一遍：“十个。”这才接过手套戴上，又把自己的毛毯披在你身上，“借你的。我叫白荻，下回吵架可以点名。”

      地上的柴添进去两根。两条鱼和两块兔肉炖成四碗，一人一碗，连汤都没剩。另两块肉用一截铁丝挂在火盆上方，要熏到明早。后羿刷了锅，因为没人告诉他可以不刷。

      你又化了四瓶水，大家各喝一瓶。衣裤烤干了，靴子还得在火边再待一阵。

      <ActionResult>
      时间推进: 15:00→18:00
      群体动态: 士气=68 / 近期冲突=无
      关系更新: 白护士 → 朋友
      </ActionResult>
      <minor_summary>阿岚道歉并送出手套，白护士说出本名白荻，借给阿岚毛毯。四人吃了炖肉，两块肉挂着熏。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"18:00"}],"transfer":[{"item":"皮手套","count":1,"from":"阿岚","to":"白护士"},{"item":"毛毯","count":1,"from":"白护士","to":"阿岚"}],"did":[{"what":"took_off","thing":"皮靴","who":["阿岚"]},{"what":"wore","thing":"皮手套","who":["白护士"]},{"what":"wore","thing":"毛毯","who":["阿岚"]},{"what":"dried","who":["阿岚"]}],"changed":[{"thing":"火盆","condition":100,"uses":{"木材":2}}],"crafted":[{"item":"鱼兔炖汤","count":4,"uses":{"鱼":2,"生肉":2},"to":"阿岚","food":"meal"},{"item":"饮用水","count":4,"to":"阿岚"}],"built":[{"name":"熏肉挂钩","uses":{"铁丝":1,"生肉":2},"about":"两块兔肉挂在火盆上方，熏到明早"}],"ate":[{"item":"鱼兔炖汤","count":4,"who":["阿岚","老葛","白护士","后羿"]},{"item":"饮用水","count":4,"who":["阿岚","老葛","白护士","后羿"]}],"companion":[{"name":"白护士","talked":"closer","experience":"阿岚道歉并送了手套"}],"promises":[{"what":"归还借来的毛毯","by":"阿岚","to":"白护士"}],"facts":[{"about":"白护士","fact":"本名白荻。"}]}'
  refused: 0
  expect:
    /技能/建造/等級: 1
    /裝備/毛毯/數量: 1
    /裝備/毛毯/已用: 0.0
    /裝備/皮靴/數量: null
    /裝備/皮靴/已用: null
    /裝備/皮手套/數量: null
    /裝備/皮手套/已用: null
    /攜帶物品/铁丝/數量: 3
    /攜帶物品/皮靴/數量: 1
    /攜帶物品/皮靴/已用: 0.0
    /攜帶物品/鱼/數量: null
    /攜帶物品/鱼/已用: null
    /系統/當前時間: '18:00'
    /同伴/白护士/裝備/皮手套/數量: 1
    /同伴/白护士/裝備/皮手套/已用: 0.0
    /同伴/白护士/攜帶物品/毛毯/數量: null
    /同伴/白护士/攜帶物品/毛毯/已用: null
    /同伴/后羿/攜帶物品/生肉/數量: null
    /同伴/后羿/攜帶物品/生肉/已用: null
    /捷徑或大型裝置/熏肉挂钩/位置: 电车车库
    /遺留物/木材/數量: 8
    /遺留物/生肉/數量: 2
    /遺留物/生肉/已用: 0.0
    /trackers/promises/9/owed: null
    /trackers/promises/9/status: open
- say: 穿回靴子。趁睡前大家一起用六根柴和四块毛毡把九路车后半截封成小间。我烧点雪水擦个身，然后都进去睡，睡到明早七点，起来把熏肉收了。
  replies:
    narrator:
    - |-
      靴子干了，硬得像两只木鞋，你蹬了进去。六根柴作框，四块毛毡作墙，老葛坐着找缝，后羿负责一切高处。十点，九路车的后半截成了一间屋。

      你烧一锅雪水，躲在车头擦了身。水的颜色不便描述。四个人挤进小间，头一回没人被风叫醒。

      早上七点，两块熏肉黑亮黑亮的，你取下来收好。挂钩旁蹲着一只缺了半边耳朵的灰猫，显然已经守了半夜，并且认为这算工龄。

      <ActionResult>
      时间推进: 18:00→第4天 07:00
      新事物: 动物 灰猫 / 缺了半边耳朵，守着熏肉
      </ActionResult>
      <minor_summary>四人封好小间，阿岚擦身后入睡。早上收了两块熏肉，来了一只灰猫。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"work","until":"22:00"},{"do":"idle","until":"22:30"},{"do":"sleep","until":"07:00"}],"built":[{"name":"封好的小间","uses":{"木材":6,"布料":4}}],"did":[{"what":"wore","thing":"皮靴","who":["阿岚"]},{"what":"washed","who":["阿岚"]}],"changed":[{"thing":"熏肉挂钩","condition":100,"about":"空着"}],"companion":[{"name":"后羿","thought":"这屋子矮，但是不漏风。"},{"name":"白护士","thought":"肯道歉的人，还有得治。"}],"crafted":[{"item":"熏肉","count":2,"uses":{"生肉":2},"to":"阿岚","food":"meal"}]}'
    author:
    - '{"quests":[{"kind":"主线","name":"线路图以外","description":"四张嘴，光靠一间车库养不活。","requirements":[{"text":"前往棕榈温室","target":1,"deed":"visit","thing":"棕榈温室"},{"text":"探索地铁隧道","target":1,"deed":"explore","thing":"地铁隧道"}],"advanced":[{"text":"前往发电厂","target":1,"deed":"visit","thing":"发电厂"}],"prize":{"name":"巡道锤","description":"敲一敲就知道哪里是空的。","gives":["搜刮+8"]},"scene":"线路图上添满铅笔字，城市显得小了一点。"},{"kind":"日常","name":"洗把脸","description":"泵房的水还没冻透。","requirements":[{"text":"洗漱一次","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"材料","name":"浴场松木","description":"蒸了多年，一点就着。","gives":[]},{"slot":"奇物","name":"八月的明信片","description":"看久了脸上发热。","gives":["意志+6","保暖+2"]},{"slot":"技术型","name":"代达罗斯","description":"这回不用担心蜡会化。","age":55,"skills":["手工","建造"]},{"slot":"管家型","name":"贾思勰","description":"见了雪先问墒情。","age":52,"skills":["农牧","烹饪"]},{"slot":"陪伴型","name":"阿道克船长","description":"骂起天气来不重样。","age":50,"skills":["捕鱼","搜刮"]},{"slot":"药物","name":"蛤蜊油","description":"一小壳，够抹一冬。","gives":["药物","疼痛-8"]},{"slot":"工具","name":"折叠手锯","description":"专治长椅。","gives":["采集+5","建造+5"]},{"slot":"求生型","name":"银古","description":"怀疑这冬天是种虫。","age":30,"skills":["采集","医疗"]}]}'
  refused: 0
  expect:
    /裝備/皮靴/數量: 1
    /裝備/皮靴/已用: 0.0
    /攜帶物品/熏肉/數量: 2
    /攜帶物品/熏肉/已用: 0.0
    /攜帶物品/木材/數量: 1
    /攜帶物品/木材/已用: 0.0
    /攜帶物品/皮靴/數量: null
    /攜帶物品/皮靴/已用: null
    /系統/當前時間: 07:00
    /捷徑或大型裝置/封好的小间/位置: 电车车库
    /遺留物/木材/數量: 2
    /遺留物/布料/數量: null
    /遺留物/布料/已用: null
    /遺留物/生肉/數量: null
    /遺留物/生肉/已用: null
- say: 我撕一小条熏肉喂猫，想收留它，就叫“查票的”。剩下的熏肉和最后一个罐头四个人分了，桶里的水一人一份。然后我带着后羿拉三根柴去市场还裘婶的账，再问她能不能拿两块金表换十袋燕麦。
  replies:
    narrator:
    - |-
      灰猫验过那一小条熏肉，准予通行，随即走进小间，睡在了老葛的好腿上。查票的就此上任。剩下的熏肉和最后一个罐头分成四份，桶里的水一人一份，很快都没了。

      你和后羿拉着三根柴到了市场。裘婶收下柴，擦掉柜台上最后一道杠：“清了。金表呢？”

      你的口袋里没有金表，一块也没有。她耐心地等你掏完。“有也不换，我又不赶火车。”她朝后羿的弓抬抬下巴，“拿肉来，一块换一袋。要不就去温室，看园子的缺人手，管饭。”

      <ActionResult>
      时间推进: 07:00→09:00
      地点变化: 室内市场
      </ActionResult>
      <minor_summary>阿岚收留灰猫“查票的”，四人吃光存粮。阿岚和后羿用三根柴还清裘婶的账，拿不出金表，裘婶提出以肉换燕麦，并说温室缺人。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"idle","until":"07:40","at":"电车车库","who":["阿岚","老葛","白护士","后羿"]},{"do":"travel","until":"08:40","at":"室内市场","who":["阿岚","后羿"]},{"do":"idle","until":"09:00","who":["阿岚","后羿"]},{"do":"rest","until":"09:00","at":"电车车库","who":["老葛","白护士"]}],"lose":[{"item":"熏肉","count":0.1,"who":"阿岚"}],"did":[{"what":"tamed","thing":"灰猫","called":"查票的","at":"电车车库"}],"ate":[{"item":"熏肉","count":1.9,"who":["阿岚","老葛","白护士","后羿"]},{"item":"没标签的罐头","count":1,"who":["阿岚","老葛","白护士","后羿"]},{"item":"饮用水","count":4,"who":["阿岚","老葛","白护士","后羿"]}],"transfer":[{"item":"饮用水","count":4,"from":"化雪桶","to":"阿岚"},{"item":"木材","count":3,"from":"电车车库","to":"裘婶"}],"promises":[{"id":4,"paid":1,"status":"kept"}],"facts":[{"about":"裘婶","fact":"愿以一袋燕麦换一块肉；说温室缺人手，管饭。"}]}'
  refused: 0
  expect:
    /攜帶物品/没标签的罐头/數量: null
    /攜帶物品/没标签的罐头/已用: null
    /攜帶物品/熏肉/數量: null
    /攜帶物品/熏肉/已用: null
    /系統/當前時間: 09:00
    /環境/當前位置: 室内市场
    /同伴/老葛/位置: 电车车库
    /同伴/白护士/位置: 电车车库
    /遺留物/木材/數量: null
    /遺留物/木材/已用: null
    /trackers/people/裘婶/holds/木材: 3
    /trackers/people/查票的/place: 电车车库
    /trackers/people/查票的/worn: []
    /trackers/promises/4/owed: 0.0
    /trackers/promises/4/status: kept
- say: 我把鱼竿和冰钻押给裘婶，换三袋燕麦，说好第七天拿肉来赎。让后羿带两袋回车库给大家煮，我自己去棕榈温室打半天工，跟人学学种菜，挣顿饭。
  replies:
    narrator:
    - |-
      裘婶把鱼竿和冰钻挂上墙，推出三袋燕麦：“第七天，三块肉。”她又瞟一眼柜台，“旧账我本子上还没销，柴既然收了，这就销。”后羿夹着两袋回了车库，跟出来的猫也随他回去了。那一顿，他们三个会把两袋都煮掉。

      你走了三个钟头。温室里棕榈全死了，棕榈底下的甘蓝活得很好。看园子的闻师傅耳背，教人全靠拍手背。你跟着他间苗、培土，到四点，已经分得清菜和草。

      工钱是一大碗甘蓝土豆汤，你当场喝完。临走他又塞给你两棵羽衣甘蓝和一包甘蓝种子。

      <ActionResult>
      时间推进: 09:00→16:15
      地点变化: 棕榈温室
      新事物: 人物 闻师傅 / 看守温室的园丁 / 身份=园丁 / 外貌=指甲缝里全是土 / 举止=耳背 / 年龄=70
      新事物: 技能 农牧 / 间苗培土
      </ActionResult>
      <minor_summary>阿岚押下鱼竿和冰钻换三袋燕麦，约定第七天用三块肉赎回。后羿带两袋和猫回车库。阿岚在温室帮闻师傅干活，得一顿饭、两棵甘蓝和种子。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"12:15","at":"棕榈温室","who":["阿岚"]},{"do":"work","until":"16:15","who":["阿岚"]},{"do":"travel","until":"10:15","at":"电车车库","who":["后羿","查票的"]},{"do":"rest","until":"16:15","who":["后羿","查票的"]}],"met":[{"name":"闻师傅","at":"棕榈温室"}],"transfer":[{"item":"鱼竿","count":1,"from":"阿岚","to":"裘婶"},{"item":"运河冰钻","count":1,"from":"阿岚","to":"裘婶"},{"item":"燕麦","count":1,"from":"裘婶","to":"阿岚"},{"item":"燕麦","count":2,"from":"裘婶","to":"后羿"}],"gain":[{"item":"甘蓝土豆汤","count":1,"source":"闻师傅","who":"阿岚","food":"meal"},{"item":"羽衣甘蓝","count":2,"source":"闻师傅","who":"阿岚"},{"item":"甘蓝种子","count":1,"source":"闻师傅","who":"阿岚"}],"ate":[{"item":"甘蓝土豆汤","count":1,"who":["阿岚"]},{"item":"燕麦","count":2,"who":["后羿","老葛","白护士"]}],"promises":[{"id":4,"status":"kept"},{"what":"用三块肉赎回鱼竿和冰钻","by":"阿岚","to":"裘婶","owed":3,"due":"第7天"}]}'
  refused: 0
  expect:
    /inventions/people/闻师傅/row/stays: glasshouse
    /技能/农牧/等級: 0
    /攜帶物品/羽衣甘蓝/數量: 2
    /攜帶物品/羽衣甘蓝/已用: 0.0
    /攜帶物品/甘蓝种子/數量: 1
    /攜帶物品/甘蓝种子/已用: 0.0
    /攜帶物品/燕麦/數量: 1
    /攜帶物品/燕麦/已用: 0.0
    /攜帶物品/运河冰钻/數量: null
    /攜帶物品/运河冰钻/已用: null
    /攜帶物品/鱼竿/數量: null
    /攜帶物品/鱼竿/已用: null
    /系統/當前時間: '16:15'
    /環境/當前位置: 棕榈温室
    /同伴/后羿/位置: 电车车库
    /trackers/people/裘婶/holds/燕麦: 4
    /trackers/people/裘婶/holds/鱼竿: 1
    /trackers/people/裘婶/holds/运河冰钻: 1
    /trackers/people/闻师傅/place: 棕榈温室
    /trackers/people/闻师傅/worn: []
    /trackers/promises/12/owed: 3.0
    /trackers/promises/12/status: open
    /inventions/items/运河冰钻/row/bonus/fishing: 14
- say: 我喝瓶水，赶在九点前到钟楼广场把马灯还给老谭，分他一棵甘蓝，答应他十天之内沿九路线去找小满。看他点完灯，我回车库，把毛毯还给白荻。
  replies:
    narrator:
    - |-
      你喝掉一瓶水，七点一刻走到广场。老谭接过马灯，看了看怀表：“早点了。”那棵甘蓝他不知道该怎么拿，最后像捧花一样捧着。

      听见小满的名字，他半天没出声，从制服里摸出一把三角钥匙给你。“开车门用的。她那辆是零九一七。十天，我记下了。”九点，他合上闸，灯一路亮到看不见的地方。

      你踩着灯光回到车库，正好十点。白荻接过毛毯披上，问：“脚趾？”查票的从小间里探出头，把你从上到下看了一遍，放行了。

      <ActionResult>
      时间推进: 16:15→22:10
      地点变化: 电车车库
      新事物: 工具 三角钥匙 / 老谭给的，能开电车车门
      </ActionResult>
      <minor_summary>阿岚按时还了马灯，送老谭一棵甘蓝，答应十天内寻找小满，得到三角钥匙。回车库后把毛毯还给白荻。</minor_summary>
    bookkeeper:
    - '{"steps":[{"do":"travel","until":"19:15","at":"钟楼广场","who":["阿岚"]},{"do":"idle","until":"21:00","who":["阿岚"]},{"do":"travel","until":"22:00","at":"电车车库","who":["阿岚"]},{"do":"idle","until":"22:10"}],"met":[{"name":"老谭","at":"钟楼广场"}],"ate":[{"item":"饮用水","count":1,"who":["阿岚"]}],"transfer":[{"item":"马灯","count":1,"from":"阿岚","to":"老谭"},{"item":"羽衣甘蓝","count":1,"from":"阿岚","to":"老谭"},{"item":"毛毯","count":1,"from":"阿岚","to":"白护士"}],"gain":[{"item":"三角钥匙","count":1,"source":"老谭","who":"阿岚"}],"did":[{"what":"wore","thing":"毛毯","who":["白护士"]}],"promises":[{"id":7,"status":"kept"},{"id":9,"status":"kept"},{"what":"沿九路线寻找谭小满（车号零九一七）","by":"阿岚","to":"老谭","due":"第14天"}]}'
  refused: 0
  expect:
    /裝備/毛毯/數量: null
    /裝備/毛毯/已用: null
    /攜帶物品/饮用水/數量: 1
    /攜帶物品/羽衣甘蓝/數量: 1
    /攜帶物品/三角钥匙/數量: 1
    /攜帶物品/三角钥匙/已用: 0.0
    /攜帶物品/马灯/數量: null
    /攜帶物品/马灯/已用: null
    /系統/當前時間: '22:10'
    /環境/當前位置: 电车车库
    /同伴/老葛/位置: ''
    /同伴/白护士/裝備/毛毯/數量: 1
    /同伴/白护士/裝備/毛毯/已用: 0.0
    /同伴/白护士/位置: ''
    /同伴/后羿/位置: ''
    /trackers/people/老谭/place: 钟楼广场
    /trackers/people/老谭/holds/马灯: 1
    /trackers/people/老谭/holds/羽衣甘蓝: 1
    /trackers/people/查票的/place: null
    /trackers/people/查票的/worn: null
    /trackers/promises/7/status: kept
    /trackers/promises/9/status: kept
    /trackers/promises/13/owed: null
    /trackers/promises/13/status: open
