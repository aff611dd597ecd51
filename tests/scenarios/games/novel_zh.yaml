# A whole game, model-written and model-labelled. Each step expects the right result.
# Reworded: turn 7's restatement answers the question about the ledger's second half; turn 8 reports the copy, the mended
# roof, the rice ball and the captive's bonds; turn 9 the flogging; and turn 11 cancels the debt. The rewriter's replies are no
# longer asked for.
name: 青石渡的账册
world: novel
lang: zh-CN
seed: 477442877
bookkeeping: auto
steps:
- say: 我数出八文钱要了柴房，又脱下外衫把木匣裹严实，然后拔刀架在柳生脖子上：“衣裳湿透，靴子却是干的。说，谁派你来的？”
  replies:
    narrator:
    - |-
      【世界回应】
      八文钱在柜上还没停稳，就叫孟掌柜一把抹进了抽屉。她说：“要杀出去杀。洗地另算。”

      柳生低头看了看刀，笑还在脸上，只是不动了。刀口往里进了一分，渗出一线红。他叹口气，伸两根指头，慢慢从怀里夹出一面铜牌，搁在裹着外衫的木匣旁边。牌上三个字：按察司。

      “柳承安，吃官饭的。跟了姑娘五天，靴子是方才在后院换的。”他说，“姑娘要问，不如问问掌柜，好好一盏灯，吹它做什么。”

      孟掌柜拨错了一颗珠子。葛三爷在门槛上磕了磕烟锅，说：“两支橹。吃水深。”

      【你的处境】
      刀还在柳生颈上，他的右手垂着，两指并得很直。腰牌在桌上。孟掌柜不看人，只看门。橹声离岸不过一箭地了。
    bookkeeper:
    - '{"elapsed":5,"people":[{"name":"柳承安","was":"柳生","role":"按察司的密探"}],"present":["孟掌柜","葛三爷","柳承安"],"moods":[{"name":"孟掌柜","change":-1,"cause":"吹灯的事被点破"},{"name":"柳承安","change":-2,"cause":"被刀逼出身份"}],"stances":[{"name":"柳承安","toward":"沈砚秋","stance":"wary","strength":4}],"learned":[{"who":["沈砚秋","孟掌柜","葛三爷"],"secret":5},{"who":["沈砚秋","孟掌柜","葛三爷"],"secret":6}],"threads":[{"name":"书生的干靴子","closed":true},{"name":"孟掌柜为何吹灯"}],"prospects":["木匣须在初九之前送到对岸","一条吃水深的船即将靠岸"],"outcome":{"result":"柳生被逼亮出按察司腰牌","conflict":"minor","shock":0},"belongings":[{"item":"文钱","count":8,"from":"沈砚秋","to":"孟掌柜"},{"item":"按察司腰牌","from":"柳承安","to":"青石渡客店"}],"worn":[{"item":"外衫","who":"沈砚秋","off":true}],"conditions":[{"name":"颈上浅伤","who":"柳承安","days":2}],"facts":[{"about":"木匣","fact":"木匣用沈砚秋的外衫裹着"},{"about":"柴房","fact":"沈砚秋订下了今夜的柴房"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 葛三爷
    - 柳承安
    minutes: 1145
    /trackers/people/孟掌柜/holds/文钱: 8
    /trackers/people/青石渡客店/holds/按察司腰牌: 1
    /people/柳承安/conceals: []
- say: 我收了刀，顺手把腰牌揣进自己怀里，一把夺过孟掌柜的算盘举到灶火上：“灯是吹给谁看的？不说我就烧了它，再烧你的店。”
  replies:
    narrator:
    - |-
      【世界回应】
      算盘的一角燎黑了。孟掌柜扑过来，扑到一半，腿先软了。

      “给水寨的。灯灭，就是货在店里。”她说，“阿宝在他们手上，四十三天了。才九岁。你烧，你连我一道烧。”

      柳承安看着自己的腰牌进了别人怀里，说：“那个丢了，要打四十板的。”没人理他。

      门板叫人一脚踢开。进来个披油布的黑汉，提一柄鱼叉，后头跟着个瘦子。葛三爷往旁边让了让，说：“过江龙，你爹当年是敲门的。”黑汉只看桌上：“匣子留下，人可以睡觉。”

      【你的处境】
      算盘在你手里，还冒着烟。过江龙和那瘦子堵着前门，雨从他们身后扫进来。柳承安已挪到瘦子侧后。灶旁有扇小门，通着柴房。
    bookkeeper:
    - '{"elapsed":6,"people":[{"name":"过江龙","role":"水寨头目","looks":"披油布的黑汉","goal":"夺走木匣"},{"name":"瘦子","role":"水匪"},{"name":"阿宝","role":"孟掌柜九岁的儿子","place":"水寨"}],"present":["孟掌柜","葛三爷","柳承安","过江龙","瘦子"],"moods":[{"name":"孟掌柜","change":-2,"cause":"被逼说出儿子被扣"}],"stances":[{"name":"过江龙","toward":"沈砚秋","stance":"hostile","strength":5}],"learned":[{"who":["沈砚秋","葛三爷","柳承安"],"secret":1},{"who":["沈砚秋","葛三爷","柳承安"],"secret":2}],"threads":[{"name":"孟掌柜为何吹灯","closed":true},{"name":"夜里过河的是谁","closed":true},{"name":"阿宝被扣在水寨"}],"prospects":["木匣须在初九之前送到对岸","过江龙堵门索要木匣","灶旁小门通柴房"],"outcome":{"result":"孟掌柜招认，水匪破门而入","consequence":true,"conflict":"major","shock":-1},"belongings":[{"item":"按察司腰牌","from":"青石渡客店","to":"沈砚秋"},{"item":"算盘","from":"孟掌柜","to":"沈砚秋"},{"item":"鱼叉","to":"过江龙"}],"facts":[{"about":"算盘","fact":"算盘一角被燎黑"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 葛三爷
    - 柳承安
    - 过江龙
    - 瘦子
    minutes: 1151
    /trackers/people/沈砚秋/holds/算盘: 1
    /trackers/people/沈砚秋/holds/按察司腰牌: 1
- say: 我把算盘扔还给孟掌柜，喊柳承安动手，自己迎着鱼叉冲上去，拼着挨一下也要砍死过江龙。
  replies:
    narrator:
    - |-
      【世界回应】
      鱼叉先到。三根齿，两根扎进你的右肩。过江龙要往回拔，倒钩挂住了，就慢了这一慢，旧刀已从他颈侧过去。他坐在门槛上，像是累了，再没有起来。鱼叉当啷落地。

      瘦子的短刀才抽出一半，柳承安两指在他肋下一戳，人便直挺挺倒了，只剩眼珠能转。

      孟掌柜抱着算盘，声音都劈了：“他天亮不回去，阿宝怎么办？”

      门外有人咳嗽。是个背药箱的游方郎中，姓胡，本想来投宿，一只脚抬着，不知往哪里放。他看看死人，又看看你的肩：“伤了筋，半个月别想使刀。缝一缝，二两银子。”

      【你的处境】
      血顺着右臂往下滴，手指握不拢。过江龙死了，瘦子躺在地上。胡郎中在门口等回话。木匣还干着。河埠头泊着水匪那条船，船上没有人。
    bookkeeper:
    - '{"elapsed":8,"people":[{"name":"过江龙","alive":false},{"name":"胡郎中","role":"游方郎中","looks":"背药箱","goal":"投宿"}],"present":["孟掌柜","葛三爷","柳承安","瘦子","胡郎中"],"moods":[{"name":"孟掌柜","change":-2,"cause":"怕水寨害阿宝"}],"stances":[{"name":"瘦子","toward":"沈砚秋","stance":"hostile","strength":6}],"prospects":["木匣须在初九之前送到对岸","过江龙天亮不归，阿宝有险","胡郎中肯缝伤，要二两银子","水匪的空船泊在河埠头"],"departures":[{"what":"沈砚秋杀了过江龙","ripples":["水寨会报复"]}],"outcome":{"result":"沈砚秋杀死过江龙，右肩重伤","consequence":true,"conflict":"major","shock":-2,"event":"woven"},"belongings":[{"item":"算盘","from":"沈砚秋","to":"孟掌柜"},{"item":"鱼叉","from":"过江龙","to":"青石渡客店"}],"conditions":[{"name":"右肩叉伤","who":"沈砚秋","effect":"不能使刀","days":15},{"name":"被点穴","who":"瘦子","effect":"动弹不得"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 葛三爷
    - 柳承安
    - 瘦子
    - 胡郎中
    minutes: 1159
    /people/过江龙/alive: false
    /trackers/people/沈砚秋/conditions/右肩叉伤/effect: 不能使刀
    /trackers/people/孟掌柜/holds/算盘: 1
- say: 我身上没有二两银子，跟胡郎中说先欠着，十天内还他三两。缝完伤，我左手抄起鱼叉，把木匣的三道锁全撬了，当众打开看。
  replies:
    narrator:
    - |-
      【世界回应】
      胡郎中把“三两”念了一遍，便穿针。十一针，缝了小半个时辰，血止住了。

      锁是好锁，木头却不是。叉齿别进去，三副锁鼻连着木屑一齐下来。葛三爷别过脸去：“镖行的饭，你是不吃了。”

      匣里垫着生石灰，石灰上一本薄册子，一只竹筒。竹筒里是只叩头虫，笃，又叩了一下。筒上有小字：虫死则匣已受潮。册子记的是三年的修堤银，谁拿了，拿了多少。柳承安凑过来，看到头一个名字，就不笑了。

      “按察使周大人。”他说，“派我来的，就是他。”

      【你的处境】
      木匣敞着，再也锁不上。河工账册和竹筒在你手边，屋里的人都看见了，连地上的瘦子也在内。鱼叉还在你左手里。柳承安坐了下来，许久没有动。
    bookkeeper:
    - '{"elapsed":55,"present":["孟掌柜","葛三爷","柳承安","瘦子","胡郎中"],"moods":[{"name":"柳承安","change":-3,"cause":"上司名列账册"}],"learned":[{"who":["沈砚秋","孟掌柜","葛三爷","柳承安","瘦子","胡郎中"],"fact":"匣中是贪墨修堤银的账册，头一名是派柳承安来的按察使周大人"}],"threads":[{"name":"木匣里装的是什么","closed":true},{"name":"修堤银贪墨案"}],"prospects":["木匣须在初九之前送到对岸","过江龙天亮不归，阿宝有险","水匪的空船泊在河埠头"],"departures":[{"what":"沈砚秋当众撬开镖物","ripples":["坏了镖行规矩"]}],"outcome":{"result":"缝好伤，撬开木匣见到账册","consequence":true,"conflict":"none","shock":-1},"belongings":[{"item":"鱼叉","from":"青石渡客店","to":"沈砚秋"},{"item":"河工账册","to":"沈砚秋"},{"item":"装叩头虫的竹筒","to":"沈砚秋"}],"promises":[{"what":"还诊金三两银子","by":"沈砚秋","to":"胡郎中","owed":3,"days":10}],"facts":[{"ends":1},{"about":"木匣","fact":"三道锁被撬坏，再也锁不上"},{"about":"沈砚秋","fact":"右肩缝了十一针"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 葛三爷
    - 柳承安
    - 瘦子
    - 胡郎中
    minutes: 1214
    /trackers/promises/4/owed: 3
    /trackers/people/沈砚秋/holds/河工账册: 1
- say: 我把腰牌还给柳承安，撕下账册后半本给他作保，让他押着瘦子、带上空匣子去水寨换阿宝。再问葛三爷：“您跟白先生到底什么交情？有船就今夜送我过去。”
  replies:
    narrator:
    - |-
      【世界回应】
      柳承安把腰牌掂了掂，和半本账册一道贴肉收了。“明日晌午，孩子送回店里。”他解了瘦子的穴，反绑双手，夹起空匣子，上了水匪的船。

      葛三爷等橹声远了，才当着孟掌柜和胡郎中说：“二十年前，我在法场上。他递了一张状子。”又说：“芦苇荡里有条快船。”

      他把蓑衣解下来，披在你身上。孟掌柜追出门，塞来两个冷饭团，没说另算。

      船在浪里走了一个多时辰，葛三爷一句话也没有。三更时分，船头擦上了对岸的泥滩。

      【你的处境】
      你在对岸泥滩，身边只有葛三爷。蓑衣底下，前半本账册还干着，竹筒里的虫偶尔叩一声。坡上一座小院，葛三爷说，那就是白家。院里亮着灯。
    bookkeeper:
    - '{"elapsed":190,"until":{"time":"23:30"},"place":"对岸泥滩","people":[{"name":"柳承安","place":"水寨","goal":"换回阿宝"},{"name":"瘦子","place":"水寨"}],"present":["葛三爷"],"stances":[{"name":"柳承安","toward":"沈砚秋","stance":"friendly","strength":4}],"learned":[{"who":["沈砚秋","孟掌柜","胡郎中"],"secret":3},{"who":["沈砚秋","孟掌柜","胡郎中"],"secret":4}],"threads":[{"name":"怎样按期渡河","closed":true}],"prospects":["白家小院就在坡上","柳承安去水寨换阿宝"],"outcome":{"result":"分头行事，沈砚秋连夜过河","consequence":true,"conflict":"none","shock":0},"belongings":[{"item":"按察司腰牌","from":"沈砚秋","to":"柳承安"},{"item":"木匣","from":"沈砚秋","to":"柳承安"},{"item":"账册后半本","from":"沈砚秋","to":"柳承安"},{"item":"葛三爷的蓑衣","from":"葛三爷","to":"沈砚秋"},{"item":"冷饭团","count":2,"from":"孟掌柜","to":"沈砚秋"}],"worn":[{"item":"葛三爷的蓑衣","who":"沈砚秋"}],"conditions":[{"name":"被点穴","who":"瘦子","ended":true},{"name":"双手反绑","who":"瘦子"}],"promises":[{"what":"明日晌午把阿宝送回客店","by":"柳承安","to":"沈砚秋","days":1}],"facts":[{"about":"河工账册","fact":"只剩前半本"}]}'
  expect:
    place: 对岸泥滩
    present:
    - 沈砚秋
    - 葛三爷
    minutes: 1410
    /trackers/people/柳承安/holds:
      按察司腰牌: 1
      木匣: 1
      账册后半本: 1
    /trackers/people/沈砚秋/holds/冷饭团: 2
    findings: []
- say: 我分一个饭团给葛三爷，自己吃一个，让他守船。我独自上坡敲门，见了白先生先不交东西，要他拿五十两银子，还要他说清楚自己到底是什么人。
  replies:
    narrator:
    - |-
      【世界回应】
      葛三爷接了饭团，蹲回船头。

      开门的就是白先生，五十来岁，袖口打着补丁。他把你让进屋，听完价钱，点点头：“白守拙，做过巡按御史，革了职。前年决堤，淹死的人里有我女儿。”

      他从床下拖出个瓦罐，倒在桌上，数了两遍。“十二两。余下三十八两，写欠条，一个月。”银子和欠条都推到你手里，他却不伸手要东西。

      窗纸忽然红了。下游水寨那边起了火，火里蹿起一支绿色的响箭。白先生看了一眼：“按察司召人的号箭。姑娘还同谁说过这件事？”

      【你的处境】
      白家堂屋只有一盏油灯。十二两银子和欠条已经到手，账册还在蓑衣底下。白先生等着回话。下游的火越烧越高。
    bookkeeper:
    - '{"elapsed":40,"place":"白家堂屋","people":[{"name":"白守拙","role":"白先生，革职的巡按御史","looks":"五十来岁，袖口打补丁","goal":"查清修堤银案"},{"name":"葛三爷","place":"对岸泥滩"}],"present":["白守拙"],"learned":[{"who":["沈砚秋"],"fact":"白先生是革职御史，女儿死于决堤"},{"who":["沈砚秋","白守拙"],"fact":"水寨起火，有人放了按察司的号箭"}],"threads":[{"name":"水寨的号箭"}],"prospects":["按察司的人可能赶来","水寨起火，阿宝下落不明"],"outcome":{"result":"得银十二两和欠条，账册未交","conflict":"minor","shock":-1,"event":"woven"},"belongings":[{"item":"冷饭团","count":1,"from":"沈砚秋","to":"葛三爷"},{"item":"冷饭团","count":1,"from":"沈砚秋"},{"item":"银子（两）","count":12,"from":"白守拙","to":"沈砚秋"},{"item":"欠条","from":"白守拙","to":"沈砚秋"}],"promises":[{"what":"付清余下的三十八两","by":"白守拙","to":"沈砚秋","owed":38,"days":30}]}'
  expect:
    place: 白家堂屋
    present:
    - 沈砚秋
    - 白守拙
    minutes: 1450
    /trackers/people/沈砚秋/holds/银子（两）: 12
    /trackers/promises/9/owed: 38
    /trackers/people/沈砚秋/holds/冷饭团: null
- say: 我把半本账册和竹筒交给白先生，如实说了柳承安的事。在他家睡到天亮，再带他一起坐葛三爷的船回客店等到晌午，还蓑衣，还胡郎中三两。
  replies:
    narrator:
    - |-
      【世界回应】
      白先生收了账册和竹筒，在灯下看了一夜。天亮雨住，葛三爷把两人渡回青石渡，接过蓑衣，抖了抖，穿上。胡郎中把三两银子挨个咬过，说两清了。

      晌午差一刻，门外跑进来个光脚的孩子。孟掌柜的算盘掉在地上，她没有捡。

      阿宝哭够了，才从裤腰里掏出一卷油纸，交给你。是那后半本账册。“柳叔叔放的火，把我搁在木盆里推出来的。”他说，“后来来了官船。他不肯交东西，他们就把他锁了，说押回府城，秋后问斩。”

      【你的处境】
      初八晌午，客店里有孟掌柜母子、葛三爷、胡郎中和白先生。后半本账册在你手里，油纸上有个血指印。水退了些，往府城的路能走了。
    bookkeeper:
    - '{"elapsed":710,"until":{"day":2,"time":"12:00"},"place":"青石渡客店","people":[{"name":"柳承安","place":"府城"}],"present":["孟掌柜","阿宝","葛三爷","胡郎中","白守拙"],"moods":[{"name":"孟掌柜","change":5,"cause":"阿宝回来了"}],"stances":[{"name":"孟掌柜","toward":"沈砚秋","stance":"friendly","strength":7}],"learned":[{"who":["白守拙"],"secret":5},{"who":["沈砚秋","孟掌柜","葛三爷","胡郎中","白守拙"],"fact":"柳承安烧寨救出阿宝，被押往府城，秋后问斩"}],"threads":[{"name":"阿宝被扣在水寨","closed":true},{"name":"水寨的号箭","closed":true},{"name":"柳承安被捕"}],"prospects":["柳承安将被问斩","往府城的路能走了"],"outcome":{"result":"阿宝归来，柳承安被捕","consequence":true,"conflict":"none","shock":1},"belongings":[{"item":"河工账册","from":"沈砚秋","to":"白守拙"},{"item":"装叩头虫的竹筒","from":"沈砚秋","to":"白守拙"},{"item":"葛三爷的蓑衣","from":"沈砚秋","to":"葛三爷"},{"item":"银子（两）","count":3,"from":"沈砚秋","to":"胡郎中"},{"item":"账册后半本","from":"阿宝","to":"沈砚秋"}],"worn":[{"item":"葛三爷的蓑衣","who":"葛三爷"}],"conditions":[{"name":"被锁拿","who":"柳承安"}],"promises":[{"id":4,"paid":3,"status":"kept"},{"id":7,"status":"kept"}]}'
    - '{"belongings":[{"item":"账册后半本","from":"柳承安","to":"沈砚秋"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 阿宝
    - 葛三爷
    - 胡郎中
    - 白守拙
    minutes: 2160
    /trackers/people/沈砚秋/holds/账册后半本: 1
    /trackers/people/柳承安/holds/账册后半本: null
    /trackers/people/沈砚秋/holds/银子（两）: 9
    /trackers/promises/4/status: kept
    /trackers/promises/7/status: kept
- say: 我把鱼叉送给葛三爷，给孟掌柜一两银子，在柴房养伤二十天，每天教阿宝扎马步，自己练左手刀。
  replies:
    narrator:
    - |-
      【世界回应】
      葛三爷拿鱼叉去叉鱼了。孟掌柜收下银子，第二天叫人补了柴房的顶。

      胡郎中第七日拆了线，往南去了。白先生抄下后半本，带着前半本先去府城，说巡抚月底到，他在城隍庙等。

      二十天，河水落了一丈。阿宝的马步从三息扎到一炷香。你的右肩收了口，又使得刀了；左手劈的柴，也从七歪八斜到根根一般粗。

      末一日，镖局的趟子手送来一封信，放下就走。信上一行字：私开镖物，除名。

      【你的处境】
      清早，柴房门口，阿宝还蹲着马步。除名信在你手里。离巡抚到府城还有两日，走旱路要一天。
    bookkeeper:
    - '{"elapsed":28500,"until":{"day":22,"time":"07:00"},"place":"柴房","people":[{"name":"沈砚秋","role":"被恒通镖局除名的镖师","can":["左手刀"]},{"name":"阿宝","can":["扎马步"]},{"name":"胡郎中","place":"南边"},{"name":"白守拙","place":"府城城隍庙"}],"present":["阿宝"],"stances":[{"name":"阿宝","toward":"沈砚秋","stance":"close","strength":7}],"learned":[{"who":["沈砚秋"],"fact":"巡抚月底到府城，白先生在城隍庙等"}],"prospects":["柳承安将被问斩","巡抚两日后到府城"],"outcome":{"result":"伤愈，被镖局除名","consequence":true,"conflict":"none","shock":-1},"belongings":[{"item":"鱼叉","from":"沈砚秋","to":"葛三爷"},{"item":"银子（两）","count":1,"from":"沈砚秋","to":"孟掌柜"},{"item":"除名信","to":"沈砚秋"},{"item":"后半本抄本","to":"白守拙"},{"item":"冷饭团","count":1,"from":"葛三爷"}],"conditions":[{"name":"右肩叉伤","ended":true},{"name":"双手反绑","who":"瘦子","ended":true}],"facts":[{"ends":6},{"ends":2}],"places":[{"name":"柴房","about":"干草，屋顶已补好"}]}'
  expect:
    place: 柴房
    present:
    - 沈砚秋
    - 阿宝
    minutes: 30660
    /trackers/people/白守拙/holds/后半本抄本: 1
    /setting/places/柴房/about: 干草，屋顶已补好
    /trackers/people/沈砚秋/holds/银子（两）: 8
    /trackers/people/沈砚秋/conditions/右肩叉伤: null
    /trackers/people/瘦子/conditions/双手反绑: null
    /trackers/people/葛三爷/holds/冷饭团: null
- say: 我烧了除名信，独自赶到府城，花二两买身衙役衣裳换上，当夜混进大牢劫柳承安。
  replies:
    narrator:
    - |-
      【世界回应】
      到府城已是掌灯。估衣铺收了二两，皂衣大了一号。

      二更，牢门口的老禁子看了你半天，低声问：“青石渡来的？孟家妹子托人送了十天牢饭，钱是当了算盘凑的。她说早晚有个姑娘要来。”他把一把钥匙塞进你手里，“快些。周大人吩咐了，今夜四更就要他死。”

      柳承安瘦得脱了形，右手两根指头都折了，穴是点不成了。镣一开，他还笑：“腰牌和匣子都叫抄了。四十板，倒是打足了。”

      出后门时，墙头一声梆子。一支弩箭穿进你的左小腿。柳承安架住你，拐进一条黑巷。

      【你的处境】
      三更，府城后巷，身边只有柳承安。箭还在腿上，跑不得，夜路也赶不得。火把从两头过来，城隍庙隔着一条街。
    bookkeeper:
    - '{"elapsed":990,"until":{"time":"23:30"},"place":"府城后巷","people":[{"name":"老禁子","role":"府城大牢的狱卒","place":"府城大牢"},{"name":"柳承安","looks":"瘦得脱了形","goal":"逃出府城"}],"present":["柳承安"],"stances":[{"name":"柳承安","toward":"沈砚秋","stance":"close","strength":7}],"learned":[{"who":["沈砚秋"],"fact":"孟掌柜当了算盘给柳承安送牢饭"}],"threads":[{"name":"柳承安被捕","closed":true}],"prospects":["追兵从两头过来","城隍庙隔着一条街","巡抚两日后到府城"],"departures":[{"what":"沈砚秋劫狱救出柳承安"}],"outcome":{"result":"救出柳承安，腿上中箭","consequence":true,"conflict":"major","shock":-1,"event":"woven"},"belongings":[{"item":"除名信","from":"沈砚秋"},{"item":"银子（两）","count":2,"from":"沈砚秋"},{"item":"衙役皂衣","to":"沈砚秋"},{"item":"钥匙","from":"老禁子","to":"沈砚秋"},{"item":"算盘","from":"孟掌柜","to":"当铺"},{"item":"木匣","from":"柳承安"},{"item":"按察司腰牌","from":"柳承安"}],"worn":[{"item":"衙役皂衣"}],"conditions":[{"name":"被锁拿","who":"柳承安","ended":true},{"name":"两指折断","who":"柳承安","effect":"不能点穴"},{"name":"左小腿箭伤","effect":"不能跑，不能夜里赶路","days":20},{"name":"杖伤","who":"柳承安","days":30}]}'
  expect:
    place: 府城后巷
    present:
    - 沈砚秋
    - 柳承安
    minutes: 31650
    /trackers/people/沈砚秋/holds/银子（两）: 6
    /people/柳承安/cannot:
    - 点穴
    /trackers/people/柳承安/conditions/杖伤/effect: ''
    /trackers/people/当铺/holds:
      算盘: 1
- say: 我把后半本账册塞给柳承安，叫他去城隍庙找白先生，自己扔了刀走出巷子投案，在牢里熬到巡抚来审。
  replies:
    narrator:
    - |-
      【世界回应】
      旧刀落在石板上，火把便都朝这边来了。没有人留意墙根下一个瘸着走的影子。

      刀、银子和钥匙都入了库，皂衣也给剥了。欠条没人要。老禁子替你拔了箭。周大人的师爷来问过两回，第二回带了拶子。

      第三日上午，巡抚升堂。白先生捧着两个半本，当堂一对，撕口严丝合缝。柳承安跪在旁边作证。周大人起先坐着，后来站着，后来乌纱便搁在了地上。

      巡抚姓陆，看了你一眼：“劫狱是劫狱。监三个月。”

      【你的处境】
      府衙大堂，你腕上有镣，十指肿得握不得刀。白先生和柳承安都在堂下，陆巡抚正在用印。周大人已被押了下去。
    bookkeeper:
    - '{"elapsed":2070,"until":{"day":24,"time":"10:00"},"place":"府衙大堂","people":[{"name":"陆巡抚","role":"巡抚"},{"name":"周大人","role":"被革职的按察使","place":"府城大牢"}],"present":["白守拙","柳承安","陆巡抚"],"threads":[{"name":"修堤银贪墨案","closed":true}],"prospects":["沈砚秋须坐监三个月"],"outcome":{"result":"周大人倒台，沈砚秋判监三月","consequence":true,"conflict":"major","shock":1},"belongings":[{"item":"账册后半本","from":"沈砚秋","to":"柳承安"},{"item":"账册后半本","from":"柳承安","to":"白守拙"},{"item":"旧刀","from":"沈砚秋","to":"府库"},{"item":"银子（两）","count":6,"from":"沈砚秋","to":"府库"},{"item":"钥匙","from":"沈砚秋","to":"府库"},{"item":"衙役皂衣","from":"沈砚秋","to":"府库"}],"conditions":[{"name":"十指拶伤","effect":"不能使刀、左手刀","days":30},{"name":"戴镣收监","effect":"不得离开","days":90}]}'
  expect:
    place: 府衙大堂
    present:
    - 沈砚秋
    - 白守拙
    - 柳承安
    - 陆巡抚
    minutes: 33720
    /trackers/people/白守拙/holds/账册后半本: 1
    /trackers/people/柳承安/holds/账册后半本: null
    /trackers/people/沈砚秋/holds/银子（两）: null
    findings: []
- say: 我坐满三个月的牢，出来领回刀和银子，当着白先生的面撕了欠条，赎回算盘，回青石渡还给孟掌柜。
  replies:
    narrator:
    - |-
      【世界回应】
      三个月，腿好了，手也好了。库吏发还旧刀，六两银子只剩五两，说一两是耗。

      白先生复了官，在衙门口看着欠条成了碎片，作了个长揖。当铺要了一两，算盘上那块焦还在。

      到青石渡是次日黄昏。孟掌柜接过算盘，从头拨到尾，说：“上房有了。”顿一顿，“热水不另算。”

      柜台后头有人用左手记账，抬起头来，是柳承安。指头长好了，只是弯的。他说辞了差，这里管饭。

      【你的处境】
      客店门口的灯笼亮着。阿宝在院里扎马步，葛三爷坐在门槛上。河上没有橹声。
    bookkeeper:
    - '{"elapsed":131520,"until":{"day":115,"time":"18:00"},"place":"青石渡客店","people":[{"name":"白守拙","role":"复职的御史"},{"name":"柳承安","role":"客店账房","goal":"安稳度日"}],"present":["孟掌柜","柳承安","阿宝","葛三爷"],"stances":[{"name":"孟掌柜","toward":"沈砚秋","stance":"close","strength":8}],"prospects":[],"outcome":{"result":"出狱，免了欠债，赎回算盘归还","conflict":"none","shock":2},"belongings":[{"item":"旧刀","from":"府库","to":"沈砚秋"},{"item":"银子（两）","count":5,"from":"府库","to":"沈砚秋"},{"item":"欠条","from":"沈砚秋"},{"item":"银子（两）","count":1,"from":"沈砚秋","to":"当铺"},{"item":"算盘","from":"当铺","to":"沈砚秋"},{"item":"算盘","from":"沈砚秋","to":"孟掌柜"}],"conditions":[{"name":"左小腿箭伤","ended":true},{"name":"十指拶伤","ended":true},{"name":"戴镣收监","ended":true},{"name":"两指折断","who":"柳承安","ended":true}],"promises":[{"id":9,"status":"cancelled"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 柳承安
    - 阿宝
    - 葛三爷
    minutes: 165240
    /trackers/promises/9/status: cancelled
    /trackers/promises/9/owed: 0
    /trackers/people/沈砚秋/holds/银子（两）: 4
    /trackers/people/孟掌柜/holds/算盘: 1
    /trackers/people/沈砚秋/conditions/戴镣收监: null
