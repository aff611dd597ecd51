# A whole game, model-written and model-labelled. Each step expects the right result.
# Reworded: in turn 9 the beating stops nothing, and turn 11 ends at 黄昏. The rewriter's replies are no longer asked for.
name: 接下渡口
world: novel
lang: zh-CN
seed: 488626914
bookkeeping: auto
steps:
- say: 我数出八文钱给孟掌柜要了柴房，脱下蓑衣裹住木匣，然后一脚踩住柳生的靴子，拔刀架在他脖子上：“衣裳湿，靴子干。说，你是谁的人，河上来的又是谁？”
  replies:
    narrator:
    - |-
      【世界回应】
      八文钱落在柜上，孟掌柜一把抹进抽屉，头一回没有数。蓑衣底下，木匣不响了。

      柳生低头看了看刀，又看了看靴子。“新买的。”他说。刀锋贴紧了些，颈上渗出一线红。他叹口气，两根指头慢慢探进怀里，夹出一块铜牌，搁在桌上。牌上三个字：按察司。

      “柳慎之，跟了姑娘五天。靴子是进门前换的，我怕脚凉。”他声音很低，屋里却都听见了，“河上是谁，我不知道。姑娘不如问问，好好一盏灯，为什么要吹。”

      孟掌柜说：“省油。”葛三爷把烟锅在门槛上磕了磕：“两支橹。黑鱼寨的。”

      【你的处境】
      柳生在你刀下，右手两指还并着，离你的手腕不到半尺。腰牌在桌上，裹了蓑衣的木匣在你手边。柴房今夜归你。孟掌柜的脸白得厉害。橹声离岸只剩一箭地。
    bookkeeper:
    - '{"elapsed":5,"people":[{"name":"柳慎之","was":"柳生","role":"按察司的密探"}],"present":["孟掌柜","葛三爷","柳慎之"],"moods":[{"name":"孟掌柜","change":-1,"cause":"吹灯的事被点破"},{"name":"柳慎之","change":-2,"cause":"被刀逼出身份"}],"stances":[{"name":"柳慎之","toward":"沈砚秋","stance":"wary","strength":4}],"learned":[{"who":["沈砚秋","柳慎之","孟掌柜","葛三爷"],"secret":5},{"who":["沈砚秋","柳慎之","孟掌柜","葛三爷"],"secret":6},{"who":["沈砚秋","柳慎之","孟掌柜","葛三爷"],"fact":"河上来的是黑鱼寨的船"}],"threads":[{"name":"书生的干靴子","closed":true},{"name":"夜里过河的是谁"},{"name":"孟掌柜为什么吹灯"}],"prospects":["木匣须在初九之前送到对岸","黑鱼寨的船即将靠岸"],"outcome":{"result":"柳生在刀下亮出按察司腰牌。","consequence":true,"conflict":"minor","shock":-1},"belongings":[{"item":"铜钱","count":8,"from":"沈砚秋","to":"孟掌柜"},{"item":"按察司腰牌","from":"柳慎之","to":"青石渡客店"}],"worn":[{"item":"蓑衣","who":"沈砚秋","off":true}],"conditions":[{"name":"颈上浅伤","who":"柳慎之","days":2}],"facts":[{"about":"木匣","fact":"裹在沈砚秋的蓑衣里"},{"about":"柴房","fact":"沈砚秋租下了今夜"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 葛三爷
    - 柳慎之
    /trackers/people/孟掌柜/holds/铜钱: 8
    /trackers/people/青石渡客店/holds/按察司腰牌: 1
    /people/柳慎之/hides: []
- say: 我才不替官府办事。我用刀背敲晕柳慎之，拿麻绳把他捆在柱子上，腰牌揣进自己怀里。再对孟掌柜说：“黑鱼寨捏着你什么？说实话，我帮你。”
  replies:
    narrator:
    - |-
      【世界回应】
      柳慎之倒得很斯文，只是倒下之前，两根指头在你左肩上戳了一记。那条胳膊登时麻到指尖。绳结是葛三爷过来帮着收的，打的是拴船的扣。

      孟掌柜拨了一颗算珠，又拨回去。

      “阿宝。”她说，“我儿子，九岁，在水寨里扣了四十天。灯一灭，就是说货到了店里。”她不看你，“我卖了你，还收了你八文钱。”抽屉响了一声，八文钱推了回来，落进你的袖袋。

      门被人用橹柄顶开。进来一个独眼汉子，腰里别着分水刺，身后跟着个提灯的胖子。汉子看看柱子上的人，乐了：“黑鱼寨罗七。这是谁替我把活干了一半？”

      【你的处境】
      你左臂发麻，总要到明日才抬得起来，右手还能使刀。腰牌在你怀里。柳慎之捆在柱上，人事不知。罗七和那个叫胖头的堵着门，三只眼睛都在木匣上。
    bookkeeper:
    - '{"elapsed":15,"people":[{"name":"罗七","role":"黑鱼寨的头目","looks":"独眼","goal":"拿到木匣"},{"name":"胖头","role":"黑鱼寨喽啰","looks":"胖子"},{"name":"阿宝","role":"孟掌柜九岁的儿子","place":"黑鱼寨"}],"present":["孟掌柜","葛三爷","柳慎之","罗七","胖头"],"stances":[{"name":"孟掌柜","toward":"沈砚秋","stance":"friendly","strength":4},{"name":"柳慎之","toward":"沈砚秋","stance":"hostile","strength":5}],"learned":[{"who":["沈砚秋","孟掌柜","葛三爷"],"secret":1},{"who":["沈砚秋","孟掌柜","葛三爷"],"secret":2}],"threads":[{"name":"孟掌柜为什么吹灯","closed":true},{"name":"夜里过河的是谁","closed":true},{"name":"河心的船就要靠岸","closed":true},{"name":"救出阿宝"}],"prospects":["木匣须在初九之前送到对岸","罗七堵门，盯着木匣","阿宝被扣在水寨"],"departures":[{"what":"沈砚秋打晕并捆了按察司密探","ripples":["与官府结怨"]}],"outcome":{"result":"柳慎之被捆，孟掌柜吐实，罗七进门。","consequence":true,"conflict":"major","shock":-1},"belongings":[{"item":"按察司腰牌","from":"青石渡客店","to":"沈砚秋"},{"item":"铜钱","count":8,"from":"孟掌柜","to":"沈砚秋"},{"item":"分水刺","to":"罗七"}],"conditions":[{"name":"昏迷","who":"柳慎之","effect":"不能点穴"},{"name":"被捆在柱上","who":"柳慎之","effect":"不能走动，不能点穴"},{"name":"左臂发麻","who":"沈砚秋","effect":"左臂抬不起来","days":1}],"promises":[{"what":"帮孟掌柜救回儿子","by":"沈砚秋","to":"孟掌柜"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 葛三爷
    - 柳慎之
    - 罗七
    - 胖头
    /trackers/people/沈砚秋/holds/铜钱: 8
    /people/孟掌柜/hides: []
    /trackers/people/沈砚秋/conditions/左臂发麻/effect: 左臂抬不起来
- say: 我把木匣推给罗七：“匣子归你，我也入伙，镖局欠我半年工钱了。条件是放了阿宝，再借我十两银子，一个月还。”说完拎上这个官差当投名状，跟他们上船回寨。
  replies:
    narrator:
    - |-
      【世界回应】
      罗七连蓑衣带匣子抱过去，掂了掂，摸出十两银子抛给你。“一个月，还十一两。孩子的事，得大当家点头。”胖头把柳慎之从柱上解下，反绑了手，扛上船。孟掌柜追到门口，塞给你一双小布鞋。葛三爷没起身，只说：“白先生的东西。”后半句没有了。

      船走了一个时辰。柳慎之半路醒了，吐了一回。近寨时，水面漂来几只苇叶船，每只上头都用炭画着一把算盘。胖头骂：“那小崽子又往外放信。”

      聚义棚里坐着个白头发的女人，正在剖鱼，人叫余大娘。她看看匣子，看看官差，末了才看你。“人收下。孩子么，匣子开了就放。”她把鱼肠一甩，“三道锁，钥匙呢？”

      【你的处境】
      你在黑鱼寨，身边是余大娘、罗七、胖头，柳慎之反绑着坐在地上。木匣在罗七手里。棚后有间上了闩的小屋，里头有孩子在背九九歌。
    bookkeeper:
    - '{"elapsed":130,"place":"黑鱼寨","people":[{"name":"余大娘","role":"黑鱼寨大当家","looks":"白头发","goal":"打开木匣"},{"name":"沈砚秋","role":"黑鱼寨新入伙的水匪，原恒通镖局镖师","goal":"救出阿宝"}],"present":["余大娘","罗七","胖头","柳慎之"],"stances":[{"name":"葛三爷","toward":"沈砚秋","stance":"cold","strength":5},{"name":"罗七","toward":"沈砚秋","stance":"friendly","strength":3}],"threads":[{"name":"救出阿宝"}],"prospects":["匣子开了余大娘就放阿宝","木匣三道锁没有钥匙","白先生初九等着收镖"],"departures":[{"what":"沈砚秋交出木匣，入伙黑鱼寨","ripples":["背叛恒通镖局"]}],"outcome":{"result":"沈砚秋献匣入伙。","consequence":true,"conflict":"minor","shock":0,"event":"woven"},"belongings":[{"item":"木匣","from":"沈砚秋","to":"罗七"},{"item":"蓑衣","from":"沈砚秋","to":"罗七"},{"item":"银子","count":10,"from":"罗七","to":"沈砚秋"},{"item":"小布鞋","from":"孟掌柜","to":"沈砚秋"}],"conditions":[{"name":"昏迷","who":"柳慎之","ended":true},{"name":"被捆在柱上","who":"柳慎之","ended":true},{"name":"双手反绑","who":"柳慎之","effect":"不能点穴"}],"promises":[{"what":"借十两银子，还十一两","by":"沈砚秋","to":"罗七","owed":11,"days":30},{"what":"匣子开了就放阿宝","by":"余大娘","to":"沈砚秋"}]}'
  expect:
    place: 黑鱼寨
    present:
    - 沈砚秋
    - 余大娘
    - 罗七
    - 胖头
    - 柳慎之
    /people/阿宝/place: 黑鱼寨
    /trackers/people/沈砚秋/holds/银子: 10
    /trackers/people/罗七/holds/木匣: 1
    /trackers/promises/4/owed: 11
- say: “要什么钥匙。”我抡起旧刀把匣子劈开，看看里头到底是什么，然后要余大娘当场兑现，把阿宝领出来，给他穿上他娘做的鞋。
  replies:
    narrator:
    - |-
      【世界回应】
      第三刀，匣子裂作两半，旧刀也断了。半截刀尖崩回来，在你右颊上拉了一道口子。

      匣里是一本薄册，一只竹筒。竹筒里爬出一只叩头虫，叩了一下。册子是河工的账：修堤银八万两，用在堤上的，六千。头一个画押的，是按察使周廷鹤。柳慎之伸长脖子看完，半天才说：“大人告诉我，是反书。”

      余大娘把册子收进怀里。“前年决堤，我两个儿子。”她朝胖头抬抬下巴。门闩一响，阿宝出来了，瘦得只剩眼睛。鞋穿上，大了一指。他问：“我娘算错了？”

      【你的处境】
      你脸上淌着血，手里只剩半截断刀。木匣成了劈柴。阿宝攥着你的衣角，没人拦他。余大娘、罗七、胖头都不说话，柳慎之也不挣绳子了。
    bookkeeper:
    - '{"elapsed":20,"present":["余大娘","罗七","胖头","柳慎之","阿宝"],"people":[{"name":"余大娘","goal":"向周廷鹤报丧子之仇"},{"name":"柳慎之","goal":"查清河工账的真假"},{"name":"周廷鹤","role":"按察使","place":"府城"}],"moods":[{"name":"柳慎之","change":-3,"cause":"发现被上司骗了"},{"name":"阿宝","change":3,"cause":"获释"}],"learned":[{"who":["沈砚秋","余大娘","罗七","胖头","柳慎之"],"fact":"匣里是河工账册，按察使周廷鹤侵吞修堤银；余大娘两个儿子死于决堤"}],"threads":[{"name":"木匣里装的是什么","closed":true},{"name":"救出阿宝","closed":true},{"name":"周廷鹤的河工账"}],"prospects":["阿宝可以回家了","周廷鹤在追账册","白先生初九等着收镖"],"departures":[{"what":"沈砚秋劈开了镖物"}],"outcome":{"result":"匣开刀断，阿宝获释。","consequence":true,"conflict":"none","shock":1},"belongings":[{"item":"木匣","from":"罗七"},{"item":"旧刀","from":"沈砚秋"},{"item":"半截断刀","to":"沈砚秋"},{"item":"河工账册","to":"余大娘"},{"item":"小布鞋","from":"沈砚秋","to":"阿宝"}],"worn":[{"item":"小布鞋","who":"阿宝"}],"conditions":[{"name":"右颊刀口","who":"沈砚秋","days":10}],"promises":[{"id":5,"status":"kept"}],"facts":[{"ends":1}]}'
  expect:
    place: 黑鱼寨
    present:
    - 沈砚秋
    - 余大娘
    - 罗七
    - 胖头
    - 柳慎之
    - 阿宝
    /trackers/people/余大娘/holds/河工账册: 1
    /trackers/people/沈砚秋/holds/旧刀: null
    /trackers/promises/5/status: kept
- say: 我给柳慎之松绑，腰牌还他，赔个不是。花三两银子向罗七买把新刀，讨回我的蓑衣。睡一夜，天亮只带阿宝一个，让胖头划船送我们回客店，胖头送到就回去。
  replies:
    narrator:
    - |-
      【世界回应】
      柳慎之揉着腕子收了腰牌，说：“后脑这个包，先记着。”他留在寨里，要把账再看一遍。罗七收了三两银子，给你一口雁翎刀，蓑衣也还了。一夜过去，左臂的麻劲退尽。

      天亮雨小。胖头把船靠上埠头，掉头就走。孟掌柜站在门里，算盘掉在地上，珠子滚了一屋。她搂住阿宝，头一句是：“鞋怎么大了。”

      堂屋里多了个人，是恒通镖局的总镖头韩铁山。他面前摆着半片匣盖，还挂着一把锁，是清早从河里捞的。“这刀口是我教的。”他说，“东家昨日下了狱。你是自己跟我走，还是怎样？”

      【你的处境】
      初八清早，你在客店堂屋。孟掌柜母子在柜台边，葛三爷在门槛上，盯着那片匣盖。韩铁山的铁鞭横在膝上。
    bookkeeper:
    - '{"elapsed":580,"until":{"day":2,"time":"07:30"},"place":"青石渡客店","present":["孟掌柜","葛三爷","阿宝","韩铁山"],"people":[{"name":"韩铁山","role":"恒通镖局总镖头，教过沈砚秋刀法","goal":"带沈砚秋回去，救东家"},{"name":"胖头","place":"黑鱼寨"},{"name":"孟掌柜","goal":"守好阿宝"}],"moods":[{"name":"孟掌柜","change":5,"cause":"儿子回来"}],"stances":[{"name":"柳慎之","toward":"沈砚秋","stance":"neutral","strength":3},{"name":"孟掌柜","toward":"沈砚秋","stance":"close","strength":7},{"name":"韩铁山","toward":"沈砚秋","stance":"cold","strength":6}],"learned":[{"who":["沈砚秋","韩铁山","孟掌柜","葛三爷","阿宝"],"fact":"镖局东家初七下了狱"}],"prospects":["韩铁山要带走沈砚秋","东家下狱","白先生初九等着收镖"],"outcome":{"result":"阿宝回家，韩铁山找上门。","consequence":true,"conflict":"minor","shock":1,"event":"woven"},"belongings":[{"item":"按察司腰牌","from":"沈砚秋","to":"柳慎之"},{"item":"银子","count":3,"from":"沈砚秋","to":"罗七"},{"item":"雁翎刀","from":"罗七","to":"沈砚秋"},{"item":"蓑衣","from":"罗七","to":"沈砚秋"},{"item":"铁鞭","to":"韩铁山"}],"conditions":[{"name":"双手反绑","who":"柳慎之","ended":true},{"name":"左臂发麻","who":"沈砚秋","ended":true}],"promises":[{"id":3,"status":"kept"}],"facts":[{"about":"算盘","fact":"摔散了"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 葛三爷
    - 阿宝
    - 韩铁山
    /trackers/people/沈砚秋/holds/银子: 7
    /trackers/people/沈砚秋/holds/雁翎刀: 1
    /trackers/people/沈砚秋/conditions/左臂发麻: null
- say: “师父，镖局我不回了。”我拔雁翎刀跟他动手，打不过也要打，边打边冲葛三爷喊：“你昨晚那半句话说完！你跟白先生什么交情，到底有没有船？”
  replies:
    narrator:
    - |-
      【世界回应】
      韩铁山让了三招。第四招，铁鞭落在你右腕上，骨头响了一声，雁翎刀飞出去，钉在梁上。孟掌柜捂住阿宝的眼，说：“桌子二百文。”

      第五鞭没落下来。一根烟锅架在当中，断了。

      “二十年前，白先生从法场上买下我这条命。”葛三爷头一回把话说全，“船有。芦苇荡里，快船。匣子没了，瓤子在不在？”

      韩铁山看着你那只手，收了鞭。“刀是我教的，我收回一百天。从今往后，你不是恒通的人。”他戴上斗笠，回府城去了。

      【你的处境】
      右腕肿得像馒头，百日之内使不得刀。雁翎刀还在梁上颤。葛三爷在等回话，孟掌柜已经在撕布条。账册在黑鱼寨，离初九还有一日。
    bookkeeper:
    - '{"elapsed":15,"present":["孟掌柜","葛三爷","阿宝"],"people":[{"name":"韩铁山","place":"府城","goal":"救东家"},{"name":"葛三爷","goal":"把账册送到白先生手里"}],"learned":[{"who":["沈砚秋","葛三爷","孟掌柜","阿宝","韩铁山"],"secret":3},{"who":["沈砚秋","葛三爷","孟掌柜","阿宝","韩铁山"],"secret":4}],"threads":[{"name":"怎样按期渡河"}],"prospects":["葛三爷有快船","账册在黑鱼寨，离初九还有一日","东家下狱"],"departures":[{"what":"沈砚秋与师父动手，被逐出镖局"}],"outcome":{"result":"沈砚秋断腕被逐，葛三爷吐实。","consequence":true,"conflict":"major","shock":-2},"belongings":[{"item":"雁翎刀","from":"沈砚秋","to":"青石渡客店"}],"conditions":[{"name":"右腕骨折","who":"沈砚秋","effect":"不能使刀","days":100}],"facts":[{"about":"烟锅","fact":"被铁鞭打断"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 葛三爷
    - 阿宝
    /trackers/people/青石渡客店/holds/雁翎刀: 1
    /trackers/people/沈砚秋/conditions/右腕骨折/effect: 不能使刀
    /people/葛三爷/hides: []
- say: 我赔孟掌柜一两银子，刀就留在梁上，半截断刀送给阿宝。包好手，坐葛三爷的快船去黑鱼寨，开口要用五百两买回账册；买不成就求她让柳慎之抄一份给我。
  replies:
    narrator:
    - |-
      【世界回应】
      孟掌柜收了银子，没找钱，给你的手上了两片竹板。阿宝得了断刀，立刻被他娘没收了。快船贴着浪走，半个时辰就到了寨。

      “五百两。”余大娘看看你的袖袋，“你抖一抖，我听听。”罗七笑得直咳。

      抄倒是准了。柳慎之抄到日头偏西，末页按了自己的指印。余大娘却把抄本留下，原本用油布包了，扔给你。“告状得用真的。姓周的要是不倒，你回来给我剖一辈子鱼。”柳慎之洗了笔，说他也去，做个人证。

      【你的处境】
      申时将尽，原本在你怀里，银子还是那六两。葛三爷和柳慎之在船边等着，余大娘、罗七、胖头在棚下。过河到白家，要走一夜水路。
    bookkeeper:
    - '{"elapsed":540,"until":{"time":"16:45"},"place":"黑鱼寨","present":["葛三爷","柳慎之","余大娘","罗七","胖头"],"people":[{"name":"柳慎之","goal":"为河工案作人证"},{"name":"沈砚秋","goal":"把账册送给白先生"}],"prospects":["到白家要走一夜水路","柳慎之愿作人证","东家下狱"],"outcome":{"result":"余大娘留下抄本，交出原本。","consequence":true,"conflict":"none","shock":1},"belongings":[{"item":"银子","count":1,"from":"沈砚秋","to":"孟掌柜"},{"item":"半截断刀","from":"沈砚秋","to":"阿宝"},{"item":"半截断刀","from":"阿宝","to":"孟掌柜"},{"item":"河工账册","from":"余大娘","to":"沈砚秋"},{"item":"账册抄本","to":"余大娘"}],"promises":[{"what":"周廷鹤若不倒，就回寨剖一辈子鱼","by":"沈砚秋","to":"余大娘"}]}'
  expect:
    place: 黑鱼寨
    present:
    - 沈砚秋
    - 葛三爷
    - 柳慎之
    - 余大娘
    - 罗七
    - 胖头
    /trackers/people/沈砚秋/holds/银子: 6
    /trackers/people/沈砚秋/holds/河工账册: 1
- say: 我披上蓑衣，和葛三爷、柳慎之连夜过河，初九早上见白先生。账册先不给，我要他说清楚自己是什么人、为什么拿我当诱饵，再要五十两酬金。
  replies:
    narrator:
    - |-
      【世界回应】
      四更天，河心横出一条官船，灯笼上一个“周”字。没人喊话，先放的箭。葛三爷把船从两道漩涡当中送了过去，一直没吭声。天亮靠岸，他还坐在船尾，背上三支箭，人已经凉了。

      白先生在渡头的草堂前站了很久。他脱下外衫，盖在老人脸上。

      “白鹤年，革了职的御史。”他说，“镖发了三路，那两路是空的。你不是饵，你师父才是。”五十两他没有。翻遍了屋子，凑出二十两，搁在你面前，又写了张三十两的欠条。柳慎之蹲在水边，靴子湿透了。

      【你的处境】
      初九辰时，你在白家草堂，身边是白鹤年和柳慎之。二十两银子和欠条归了你，账册仍在你怀里。葛三爷的尸身在船上。官船正在下游找地方靠岸。
    bookkeeper:
    - '{"elapsed":2320,"until":{"day":3,"time":"07:30"},"place":"白家草堂","present":["白鹤年","柳慎之"],"people":[{"name":"白鹤年","was":"白先生","role":"革职的御史","goal":"扳倒周廷鹤"},{"name":"葛三爷","alive":false,"place":"白家草堂"}],"moods":[{"name":"白鹤年","change":-4,"cause":"葛三爷之死"}],"learned":[{"who":["沈砚秋","白鹤年","柳慎之"],"fact":"镖发三路，韩铁山才是诱饵"}],"threads":[{"name":"怎样按期渡河","closed":true},{"name":"白先生初九在对岸等沈砚秋交镖","closed":true}],"prospects":["官船正在下游靠岸","账册还没交出"],"outcome":{"result":"过了河，葛三爷中箭身亡。","consequence":true,"conflict":"major","shock":-4,"event":"woven"},"belongings":[{"item":"银子","count":20,"from":"白鹤年","to":"沈砚秋"},{"item":"欠条","from":"白鹤年","to":"沈砚秋"}],"worn":[{"item":"蓑衣"}],"promises":[{"what":"酬金余款","by":"白鹤年","to":"沈砚秋","owed":30}]}'
  expect:
    place: 白家草堂
    present:
    - 沈砚秋
    - 白鹤年
    - 柳慎之
    /trackers/people/沈砚秋/holds/银子: 26
    /people/柳慎之/looks: 年轻，白净
    /people/葛三爷/alive: false
    /trackers/promises/9/owed: 30
- say: 我把账册交给白先生，让他和柳慎之马上进京。我取下葛三爷的烟锅收好，把他埋在草堂后面，然后一个人留下等官兵，假意投靠，说白先生往南逃了。
  replies:
    narrator:
    - |-
      【世界回应】
      白鹤年把账册贴肉藏了，向你一揖，同柳慎之走了北边的小路。一只手挖坑很慢。坟起来的时候已近午时，葛三爷穿着他的蓑衣睡在里头。

      官兵随后就到。领头的马千户是个麻子，听完了，点点头，拨了二十个人往南追。

      “投靠好。”他说，“规矩懂么？”规矩是二十军棍。打完搜身，二十六两银子进了他的靴筒。欠条他倒着看了看，扔还给你；断烟锅和八文钱，他没瞧上。“追着了，有赏。追不着，你顶数。”

      【你的处境】
      背上的棒伤火辣辣的，腕上多了一副铁镣。马千户坐在草堂门口喝白先生的茶。北边的小路上，脚印已经叫雨洗平了。
    bookkeeper:
    - '{"elapsed":270,"until":{"time":"12:00"},"present":["马千户"],"people":[{"name":"马千户","role":"周廷鹤手下的千户","looks":"麻子","goal":"追回账册"},{"name":"白鹤年","place":"进京路上"},{"name":"柳慎之","place":"进京路上"}],"places":[{"name":"白家草堂","about":"渡头的草堂，屋后是葛三爷的坟"}],"learned":[{"who":["马千户"],"fact":"沈砚秋说白先生往南逃了"}],"prospects":["追不着白先生就要拿沈砚秋顶数","账册已在进京路上"],"outcome":{"result":"账册北上，沈砚秋挨打被锁。","consequence":true,"conflict":"major","shock":-2},"belongings":[{"item":"河工账册","from":"沈砚秋","to":"白鹤年"},{"item":"烟锅","from":"葛三爷","to":"沈砚秋"},{"item":"银子","count":26,"from":"沈砚秋","to":"马千户"}],"conditions":[{"name":"棒伤","who":"沈砚秋","days":20},{"name":"铁镣","who":"沈砚秋","effect":"不能逃走"}]}'
  expect:
    place: 白家草堂
    present:
    - 沈砚秋
    - 马千户
    /trackers/people/沈砚秋/holds/银子: null
    /trackers/people/马千户/holds/银子: 26
    /people/沈砚秋/can:
    - 夜里赶路
- say: 我咬死不改口，随他们关到哪里去。就在牢里熬着，天天练左手，一直熬到京里有结果，半年也等。
  replies:
    narrator:
    - |-
      【世界回应】
      府城大牢，一关五个月。蓑衣头一天就叫牢子拿了去。隔壁有人咳嗽，听了三夜才听出来，是韩铁山。他不认徒弟，只是每天隔着墙骂，哪一式肩高了，哪一式腕死了。骂到入冬，一根筷子在你左手里，已有了刀的样子。右腕长好了，脸上留下一道疤。

      腊月里，牢门开了。来的是柳慎之，换了一身青袍，如今是按察司的经历。

      “周廷鹤斩了，马千户充军。白先生复了官。”他亲手开了镣，递过一个包袱，“三十两，他叫我把欠条讨回去。”欠条在灯上烧了。韩铁山和东家先一步放了出去，没有等你。

      【你的处境】
      你在府城大牢门外，天下着小雪，身边是柳慎之。包袱里是三十两银子。墙根有人用炭画了一条黑鱼，旁边写着“十一两”，已经描过好几遍。
    bookkeeper:
    - '{"elapsed":216000,"place":"府城大牢门外","present":["柳慎之"],"people":[{"name":"沈砚秋","looks":"青布短打，右颊一道疤","can":["左手刀"]},{"name":"柳慎之","role":"按察司经历","looks":"一身青袍","goal":"了结河工案"},{"name":"周廷鹤","alive":false},{"name":"马千户","role":"充军的犯人","place":"边卫"},{"name":"白鹤年","role":"御史","place":"京城","goal":"重修河堤"},{"name":"韩铁山","goal":"重开镖局"}],"stances":[{"name":"柳慎之","toward":"沈砚秋","stance":"friendly","strength":6}],"learned":[{"who":["沈砚秋","柳慎之"],"fact":"周廷鹤被斩，白鹤年复官，东家获释"}],"threads":[{"name":"周廷鹤的河工账","closed":true}],"prospects":["欠罗七的十一两早已过期"],"outcome":{"result":"坐牢五个月，案结获释。","consequence":true,"conflict":"none","shock":3,"event":"woven"},"belongings":[{"item":"蓑衣","from":"沈砚秋"},{"item":"欠条","from":"沈砚秋"},{"item":"银子","count":30,"from":"柳慎之","to":"沈砚秋"}],"conditions":[{"name":"铁镣","ended":true},{"name":"右腕骨折","ended":true}],"promises":[{"id":9,"paid":30,"status":"kept"},{"id":8,"status":"cancelled"}]}'
  expect:
    place: 府城大牢门外
    present:
    - 沈砚秋
    - 柳慎之
    /trackers/people/沈砚秋/holds/银子: 30
    /trackers/promises/4/status: overdue
    /trackers/promises/9/status: kept
    /trackers/people/沈砚秋/conditions: {}
- say: 我别过柳慎之，花一两买件棉袄穿上，走两天回青石渡客店。托人叫罗七来，还他十一两再添一两赔礼；把烟锅交给孟掌柜，告诉她三爷怎么死的；用左手拔下梁上的刀，说以后这渡口我来摆。
  replies:
    narrator:
    - |-
      【世界回应】
      柳慎之送到城门，就回衙门去了。棉袄是旧的，倒还暖和。两天后的黄昏，青石渡的灯笼亮着。

      罗七来得比信还快。十二两银子，他挨个咬过，说两清了，喝了碗酒便走。孟掌柜的算盘已经重新穿好。她听完三爷的事，把断烟锅搁在门槛上，他常坐的那一头。“还欠我四十文酒钱。”她说着进了灶间，好半天才出来。

      刀拔下来，带落一蓬灰。阿宝仰着头问：“你不是不会水么？”

      孟掌柜说：“开春学。柴房归你，不要钱。热水另算。”

      【你的处境】
      你在客店堂屋，雁翎刀在左手，身边是孟掌柜和阿宝。三爷的旧渡船扣在埠头上，等着上桐油。对岸有人在喊船。
    bookkeeper:
    - '{"elapsed":3300,"until":{"day":155,"time":"黄昏"},"place":"青石渡客店","present":["孟掌柜","阿宝"],"people":[{"name":"沈砚秋","role":"青石渡的摆渡人","goal":"接下葛三爷的渡口"},{"name":"柳慎之","place":"府城"}],"moods":[{"name":"孟掌柜","change":-3,"cause":"听到三爷的死"}],"learned":[{"who":["沈砚秋","孟掌柜","阿宝"],"fact":"葛三爷送账册过河时中箭而死"}],"prospects":["旧渡船等着上桐油","对岸有人喊船"],"outcome":{"result":"还清欠债，留在渡口。","consequence":false,"conflict":"none","shock":1},"belongings":[{"item":"银子","count":1,"from":"沈砚秋"},{"item":"棉袄","to":"沈砚秋"},{"item":"银子","count":12,"from":"沈砚秋","to":"罗七"},{"item":"烟锅","from":"沈砚秋","to":"青石渡客店"},{"item":"雁翎刀","from":"青石渡客店","to":"沈砚秋"}],"worn":[{"item":"棉袄"}],"promises":[{"id":4,"paid":11,"status":"kept"}],"facts":[{"ends":6},{"ends":2},{"about":"柴房","fact":"归沈砚秋住，不要钱"}]}'
  expect:
    place: 青石渡客店
    present:
    - 沈砚秋
    - 孟掌柜
    - 阿宝
    /trackers/people/沈砚秋/holds/银子: 17
    /trackers/people/沈砚秋/holds/雁翎刀: 1
    /trackers/promises/4/status: kept
    minutes: 222780
