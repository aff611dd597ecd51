# A model-written game, with model-labelled expectations. The player's line in turn 8 repeats turn 7's.
# Reworded: turns 5, 6 and 10 move the key and the telescope with `by`, turn 5 ends the fact of the locked room, and
# turn 11's open bet has no `owed`.
name: a played week (zh)
world: campus
lang: zh-CN
seed: 932405340
setup:
  name: ''
  strength: bookish
  about: ''
bookkeeping: auto
steps:
- say: 我跟两人打了招呼，撕下一张草稿纸折了几折，塞进窗缝把窗户卡住，然后问许知夏：“班长，课本去哪儿领？还有，学校有没有天文社？”
  replies:
    narrator:
    - |-
      纸楔子一塞进去，窗户居然不响了。靠窗趴着的男生抬起半张脸：“撑到周五的概率，百分之三十。”说完又趴了回去。

      “第一，那是陆屿，他在夸你。”许知夏翻过一页记事板，“第二，课本午休去办公室找方老师领，上午先用我这本数学书，我都背下来了。第三，没有天文社，不过科学社以前有架望远镜，听说收在旧校舍。”她把一本贴满彩色标签的课本放到你桌上，“放学前还我就行。”

      “书先不用翻。”方老师把一摞扣着的卷子搁上讲台，拧开保温杯，“突击测验，四十分钟。新同学也有份，本校不搞区别对待。”

      贺一鸣发出一声被盖帽似的哀嚎。卷子从前排传了过来，而你桌上连一支笔也没有。

      [GAME_DATA]{"steps":[{"at":"教室","do":"other","with":["许知夏","贺一鸣","陆屿","方老师"],"minutes":5}],"items":[{"do":"get","name":"许知夏的数学课本","who":"许知夏","category":"学习用具","description":"借来的，贴满彩色标签。"}],"promises":[{"what":"放学前把数学课本还给许知夏","by":"player","to":"许知夏","days":0}],"npc_relationship":[{"source":"陆屿","target":"player","delta":{"intimacy":1}},{"source":"许知夏","target":"player","delta":{"trust":1}}],"facts":[{"about":"教室","fact":"关不严的窗户被叶舟用纸楔子卡住了。"},{"about":"旧校舍","fact":"听说科学社的旧望远镜收在这里。"}]}[/GAME_DATA]
      <minor_summary>叶舟用纸卡住了窗户。许知夏说课本午休去办公室领，先借出自己的数学书，放学前还；学校没有天文社，但旧校舍可能有架望远镜。方老师宣布突击测验，叶舟没有笔。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T08:05
    player.location: classroom
    player.money: 5000
    npcs.许知夏.isAlive: true
    npcs.陆屿.isAlive: true
    player.inventory.许知夏的数学课本.count: 1
- say: 我向后排那个瞪着我的男生借支铅笔，硬着头皮考完，上完上午的课。午休先去办公室领课本，顺便问方老师能不能借旧校舍的钥匙。
  replies:
    narrator:
    - |-
      后排的男生又瞪了你三秒，才从笔袋里摸出一支粉色兔子铅笔。“我妹的。”霍然压着嗓子，“送你了，不许问。”靠着这只兔子，你答完了大半张卷子，又记了三节课的笔记。

      午休的办公室里一股茉莉花茶味。方老师把一捆用塑料绳扎好的课本推过来，最上面是你的卷子：七十八分。“最后一题思路对了，算数另有想法。”

      听到旧校舍，她吹了吹杯口：“白天大门不锁，锁的是三楼器材室。钥匙不借个人，只借社团。科学社周二放学后活动，你让陆屿来签字。”她顿了顿，“还有，周三前把订正交给我。”

      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"办公室","do":"other","with":["方老师"],"minutes":15}],"items":[{"do":"get","name":"兔子铅笔","who":"霍然","category":"学习用具","description":"霍然送的，原是他妹妹的。"},{"do":"get","name":"二年级课本","category":"学习用具","description":"一整套，用塑料绳扎着。"},{"do":"get","name":"数学测验卷","category":"学习用具","description":"78分，待订正。"}],"promises":[{"what":"交数学测验订正","by":"player","to":"方老师","days":2}],"npc_relationship":[{"source":"霍然","target":"player","delta":{"intimacy":2},"memory":"送了叶舟一支兔子铅笔。"}],"facts":[{"about":"旧校舍","fact":"三楼器材室上锁，钥匙在方老师处，只借给社团。"}]}[/GAME_DATA]
      <minor_summary>霍然送给叶舟一支兔子铅笔。叶舟测验得78分，午休领到课本。方老师说旧校舍器材室钥匙只借社团，要陆屿签字，并要求周三前交订正。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T12:15
    player.location: staff_room
    player.money: 5000
    npcs.方老师.isAlive: true
    player.inventory.兔子铅笔.count: 1
    player.inventory.二年级课本.count: 1
- say: 去食堂吃碗面，回教室把数学书还给班长，上完下午的课。放学后把那捆课本塞进课桌，拉着陆屿上天台看他的气象站，跟他说望远镜的事，顺便加个好友。
  replies:
    narrator:
    - |-
      四百日元的牛肉面，邱阿姨看了看你的手腕，又多压了两片肉。回到教室，许知夏接过数学书，在记事板上打了个勾，神情像收回了一笔国债。下午三节课过去，你那捆课本正好把桌肚塞满。

      天台上风很大。陆屿的气象站由一个白漆百叶箱和三把汤勺组成，汤勺转得飞快。“食堂的。邱阿姨知情的概率，百分之百。”

      听你说完望远镜，他的眼睛难得睁开了一半。“签字可以。但科学社只有两个人，温叙说再不满三个就收实验室。”他掏出手机让你扫码，“明天放学来填表，我就去要钥匙。另外，镜片没发霉的概率，百分之四十。”

      [GAME_DATA]{"steps":[{"at":"食堂","do":"other","with":["邱阿姨"],"minutes":20},{"at":"教室","do":"lessons","with":["许知夏"],"until":"16:00"},{"at":"天台","do":"hang_out","with":["陆屿"],"minutes":40}],"items":[{"do":"buy","name":"牛肉面","total":400},{"do":"consume","name":"牛肉面"},{"do":"hand","name":"许知夏的数学课本","who":"许知夏"},{"do":"hand","name":"二年级课本","who":"教室课桌"}],"promises":[{"id":1,"status":"kept"},{"what":"叶舟加入科学社的话，就去签字借器材室钥匙","by":"陆屿","to":"player","days":1}],"npc_relationship":[{"source":"陆屿","target":"player","delta":{"intimacy":2},"memory":"带叶舟看了气象站。"}]}[/GAME_DATA]
      <add_friend name="陆屿">今日清醒概率 20%</add_friend>
      <minor_summary>叶舟吃了牛肉面，还了班长的书，把课本留在课桌。放学后参观陆屿的气象站并加了好友。陆屿说科学社缺人，叶舟明天来入社他就去借钥匙。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T16:40
    player.location: rooftop
    player.money: 4600
    npcs.陆屿.isAlive: true
    trackers.people.classroom.holds.二年级课本: 1
    trackers.promises.1.status: kept
    player.friends:
    - 陆屿
- say: 我说明天一定去。下楼去便利店买两个饭团和一个手电筒，回家吃掉一个，把卷子订正完。晚上九点给陆屿发消息问这周哪天晚上最晴，再发条朋友圈：“转学第一天，收获兔子一只。”然后睡到明早七点。
  replies:
    narrator:
    - |-
      陆屿点点头，把你的话记进了观测日志。便利店里，两个饭团二百四，手电筒五百五，店员打着哈欠帮你装好了电池。

      家里的纸箱还没拆完，你趴在标着“锅”的那一只上，就着一个饭团订正卷子。最后一题错在七乘八，兔子铅笔的耳朵晃了整整一个钟头。

      九点，陆屿回得出奇地快：“周四，七成把握。山寺后面没路灯。”朋友圈发出去不久，他点了个赞，又评论道：“兔子原主人看到的概率，百分之九十。”

      再睁眼是七点，窗外云层很低，楼下有人在拍被子。

      [GAME_DATA]{"steps":[{"at":"便利店","do":"other","with":[],"minutes":10},{"at":"家","do":"study","what":"数学","with":[],"minutes":60},{"at":"家","do":"other","with":[],"until":"22:00"},{"at":"家","do":"sleep","with":[],"until":"04-02 07:00"}],"items":[{"do":"buy","name":"饭团","count":2,"total":240},{"do":"buy","name":"手电筒","total":550},{"do":"consume","name":"饭团","count":1}],"promises":[{"what":"放学后去科学社填入社表","by":"player","to":"陆屿","days":0}],"facts":[{"about":"数学测验卷","fact":"已经订正完，还没交。"}]}[/GAME_DATA]
      <social_msg from="player" to="陆屿" time="21:00">这周哪天晚上最晴？</social_msg>
      <social_msg from="陆屿" to="player" time="21:01">周四，七成把握。山寺后面没路灯。</social_msg>
      <moment_post user="player">转学第一天，收获兔子一只。</moment_post>
      <moment_like id="new" user="陆屿" />
      <moment_comment id="new" user="陆屿">兔子原主人看到的概率，百分之九十。</moment_comment>
      <minor_summary>叶舟答应周二去科学社，买了饭团和手电筒，回家订正完卷子。陆屿说周四晚最晴，推荐山寺。叶舟发了朋友圈，睡到周二七点。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T07:00
    player.location: home
    player.money: 3810
    player.inventory.手电筒.count: 1
    player.inventory.饭团.count: 1
    /phone/feed/3/author: player
    /phone/feed/3/time: 2024-04-01T22:00
    /phone/chats/陆屿/messages/1/read: true
- say: 路上把剩下的饭团吃了，到校先交订正。上一整天课，中午吃咖喱饭。放学去实验室填表入社，然后跟陆屿、秦墨拿钥匙去旧校舍，打着手电找望远镜。
  replies:
    narrator:
    - |-
      饭团在过桥时吃完了。方老师收下订正，看了一眼：“七乘八终于想通了。”一天的课中间夹着一盘四百五的咖喱饭，放学铃一响，秦墨已经把入社表摆在实验室桌上。“成员不足的故障，已修复。”他盖了章，陆屿也真把钥匙签了回来。

      旧校舍三楼的地板每走一步都要发表意见。陆屿开了锁，把钥匙揣回兜里。手电光扫过缺胳膊的人体模型，停在柜顶一只长木箱上，箱侧写着“天文部 1994”。

      你们合力把它抬下来，箱角一根钉子在你左手掌心划了道口子，血珠立刻冒了出来。箱里躺着一架白色望远镜，物镜干干净净，装目镜的凹槽却是空的。

      “两个报错。”秦墨脸有点白，“缺目镜。还有你在漏。”

      [GAME_DATA]{"steps":[{"at":"办公室","do":"other","with":["方老师"],"minutes":5},{"at":"教室","do":"lessons","until":"12:00"},{"at":"食堂","do":"other","minutes":30},{"at":"教室","do":"lessons","until":"16:00"},{"at":"实验室","do":"club","what":"科学社","with":["陆屿","秦墨"],"minutes":30},{"at":"旧校舍","do":"other","with":["陆屿","秦墨"],"minutes":25}],"items":[{"do":"get","name":"器材室钥匙","by":"陆屿","who":"方老师"},{"do":"hand","name":"望远镜","by":"陆屿","who":"旧校舍"},{"do":"consume","name":"饭团"},{"do":"hand","name":"数学测验卷","who":"方老师"},{"do":"buy","name":"咖喱饭","total":450},{"do":"consume","name":"咖喱饭"}],"promises":[{"id":4,"status":"kept"},{"id":6,"status":"kept"},{"id":7,"status":"kept"}],"delta":{"player.health":-5},"conditions":[{"name":"左手掌划伤","effect":"左手不能提重物","days":4}],"facts":[{"ends":8},{"ends":3},{"ends":5},{"about":"望远镜","fact":"科学社的望远镜在旧校舍器材室找到了，物镜完好，缺目镜。"}],"npc_relationship":[{"source":"秦墨","target":"player","delta":{"intimacy":2},"add_groups":["clubMember"]}]}[/GAME_DATA]
      <join_club id="科学社" />
      <minor_summary>叶舟交了订正，加入科学社。陆屿借来钥匙，三人在旧校舍找到1994年的望远镜，但缺目镜。叶舟左手被钉子划伤。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T16:55
    player.location: old_wing
    player.money: 3360
    npcs.陆屿.isAlive: true
    npcs.秦墨.isAlive: true
    trackers.people.陆屿.holds.器材室钥匙: 1
    trackers.people.old_wing.holds.望远镜: 1
    trackers.facts.5: null
    player.clubs:
    - science
    trackers.people.player.conditions.左手掌划伤.effect: 左手不能提重物
- say: 我让他俩把望远镜抬回实验室，手电借给秦墨，自己一个人去医务室包扎。之后去蜗牛书店买张星图，问问老板知不知道94年的天文部和那个目镜。
  replies:
    narrator:
    - |-
      秦墨把手电叼在嘴里，和陆屿一前一后抬着木箱走了，含糊地保证明天还你。医务室里，杜校医给伤口消了毒，缠上纱布：“‘被一九九四年划的’，八分。别沾水，周四来换药。”

      蜗牛书店的星图七百二。葛爷爷收了钱，听到“天文部”三个字，鸡毛掸子停在了半空。“那箱子还是我钉的。”他看看你的手，“……钉得不太好。”

      “目镜让最后一任部长带走了，叫罗小满，如今在集市广场摆摊修钟表，下午出摊，七点收。”他把星图卷好递给你，“脾气硬，东西不白给。你别说是我讲的。”

      [GAME_DATA]{"steps":[{"at":"医务室","do":"other","with":["杜校医"],"minutes":20},{"at":"书店","do":"other","with":["葛爷爷"],"minutes":20}],"npcs":[{"name":"陆屿","here":false,"goes_to":"实验室"},{"name":"秦墨","here":false,"goes_to":"实验室"},{"name":"罗小满","role":"集市广场的钟表匠，前天文部部长","adult":true,"here":false,"goes_to":"集市广场"}],"items":[{"do":"hand","name":"望远镜","by":"陆屿","who":"实验室"},{"do":"hand","name":"手电筒","who":"秦墨"},{"do":"buy","name":"星图","total":720}],"delta":{"player.health":3},"promises":[{"what":"归还手电筒","by":"秦墨","to":"player","days":1}],"facts":[{"ends":9},{"about":"望远镜","fact":"已搬到实验室，缺的目镜在罗小满手里。"}]}[/GAME_DATA]
      <add_calendar_event date="04-04" name="去医务室换药" />
      <minor_summary>叶舟把手电借给秦墨，望远镜被抬回实验室。杜校医包扎后叫叶舟周四换药。叶舟买了星图，葛爷爷透露目镜在集市钟表匠罗小满手里，叮嘱别说是他讲的。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T17:35
    player.location: bookshop
    player.money: 2640
    npcs.葛爷爷.isAlive: true
    trackers.people.秦墨.holds.手电筒: 1
    trackers.people.lab.holds.望远镜: 1
    trackers.people.old_wing.holds.望远镜: null
    player.inventory.星图.count: 1
    npcs.陆屿.isAlive: false
- say: 我赶去集市找罗小满，说愿意出五千买那个目镜。要是钱不够，就把手机押给她。
  replies:
    narrator:
    - |-
      钟表摊夹在豆腐摊和配钥匙的中间，几十只钟各走各的。罗小满四十多岁，额头上顶着放大镜，看你把钱数了两遍，都是两千六百四。

      “五千？口气比钱包大。手机收回去，我不押小孩的东西。”她瞥见星图上的蜗牛贴纸，哼了一声，“老葛那张嘴。”

      她从最底下的抽屉里摸出一个绒布包，里头是枚黄铜目镜，擦得锃亮。“不卖，借。押金一千，下周一还，还的时候退你。另外给我画一张你看到的月亮，不许照着书抄。”她把布包按在柜面上，没松手，“干不干？”

      [GAME_DATA]{"steps":[{"at":"集市广场","do":"other","with":["罗小满"],"minutes":20}],"npc_relationship":[{"source":"罗小满","target":"player","delta":{"intimacy":1},"memory":"叶舟钱不够，想押手机买目镜。"}]}[/GAME_DATA]
      <minor_summary>叶舟钱不够五千，罗小满拒收手机，提出借出目镜：押金一千，下周一归还，另要一张亲手画的月亮。叶舟尚未答复。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T17:55
    player.location: square
    player.money: 2640
    npcs.罗小满.isAlive: true
- say: 我赶去集市找罗小满，说愿意出五千买那个目镜。要是钱不够，就把手机押给她。
  replies:
    narrator:
    - |-
      “再说一遍也还是两千六百四。”罗小满用镊子把你的手机推了回来，“我这摊上只有布谷鸟才一句话说两回。”

      隔壁豆腐摊前，霍然正牵着个扎小辫的女孩排队。小女孩盯着你书包侧袋里的兔子铅笔，刚张开嘴，就被哥哥拉去看鸽子了。

      “条件不变。”罗小满敲敲绒布包，“押金一千，周一还，一张月亮。”

      [GAME_DATA]{"steps":[{"at":"集市广场","do":"other","with":["罗小满"],"minutes":3}]}[/GAME_DATA]
      <minor_summary>叶舟再提押手机，罗小满仍拒绝，重申借用条件。霍然带妹妹路过。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T17:58
    player.location: square
    player.money: 2640
    npcs.罗小满.isAlive: true
    npcs.霍然.isAlive: true
- say: “干！”我交押金拿目镜，在旁边摊上买个烤红薯边走边吃。回家在科学社群里报喜，约周四晚上七点半山寺见。翻纸箱找出爸爸的旧军大衣备用，然后睡觉。
  replies:
    narrator:
    - |-
      罗小满把一千日元压在一座座钟底下，这才松开手。“别拿袖子擦。”两百日元的烤红薯烫得你单手来回颠，到家门口刚好吃完。

      群里很快有了动静。秦墨说依赖已安装，周四准时上线；陆屿报了个百分之七十五，又说望远镜他俩来抬，伤员只许带星图。

      军大衣压在第四个纸箱的最底下，一股樟脑味，兜里还有半张二十年前的电影票。你把它卷好塞在书包旁边。一觉醒来，周三的太阳已经照到了桌上那个绒布包。

      [GAME_DATA]{"steps":[{"at":"集市广场","do":"other","with":["罗小满"],"minutes":5},{"at":"家","do":"other","with":[],"until":"22:00"},{"at":"家","do":"sleep","with":[],"until":"04-03 07:00"}],"items":[{"do":"get","name":"黄铜目镜","who":"罗小满","category":"杂项","description":"借来的，包在绒布里。"},{"do":"buy","name":"烤红薯","total":200},{"do":"consume","name":"烤红薯"},{"do":"get","name":"旧军大衣","category":"服饰-外套","description":"爸爸的，一股樟脑味。"}],"delta":{"player.money":-1000},"promises":[{"what":"归还目镜，并交一张亲手画的月亮","by":"player","to":"罗小满","days":5},{"what":"还目镜时退押金","by":"罗小满","to":"player","owed":1000,"days":5}],"set":{"player.currentGoal":"周四晚在山寺观星"}}[/GAME_DATA]
      <social_msg from="player" to="科学社" time="19:00">目镜借到了！周四晚上七点半山寺见！</social_msg>
      <social_msg from="秦墨" to="科学社" time="19:02">依赖已安装。周四准时上线。</social_msg>
      <social_msg from="陆屿" to="科学社" time="19:10">晴，75%。望远镜我们抬，伤员只许带星图。</social_msg>
      <add_calendar_event date="04-04" name="19:30 山寺观星" />
      <minor_summary>叶舟交一千押金借到目镜，下周一归还并交月亮画。科学社约好周四19:30山寺观星。叶舟找出军大衣，睡到周三早上。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-03T07:00
    player.location: home
    player.money: 1440
    player.inventory.黄铜目镜.count: 1
    player.inventory.旧军大衣.count: 1
    trackers.promises.13.owed: 1000
    trackers.promises.13.by: 罗小满
- say: 周三照常上课，找秦墨要回手电，午饭吃两个饭团。放学去书店理货两小时挣点钱，只用右手。周四也照常上课，午休去换药，晚上穿上军大衣，买三个肉包带去山寺，一人一个，装上目镜看星星。
  replies:
    narrator:
    - |-
      周三一早秦墨就还了手电，附赠一张电量报告。两个饭团撑过下午，你又在蜗牛书店单手把书从“惆怅”搬到“想开了”，挣到一千五。

      周四从早上就下雨。杜校医换纱布时说伤口长得不错，陆屿则一整天没抬头，桌角贴着张纸条：“我是那百分之二十五。”

      七点半，你裹着军大衣爬上山寺，下摆湿了一圈。他俩居然都在，望远镜套着垃圾袋立在廊檐下。三个肉包三百九，一人一个，吃得谁也没说话。目镜拧上去严丝合缝，可天上只有云。秦墨把镜筒压低，对准山下，视野里跳出集市那座大钟，倒着的，连秒针都看得清。

      “功能正常，宇宙未响应。”他说。陆屿吸吸鼻子：“周日凌晨五点，有残月。这回……我不报数了。来吗？”

      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"食堂","do":"other","minutes":30},{"at":"教室","do":"lessons","until":"16:00"},{"at":"书店","do":"work","what":"书店理货","with":["葛爷爷"],"minutes":120,"wage":1500},{"at":"家","do":"other","with":[],"until":"22:00"},{"at":"家","do":"sleep","until":"04-04 07:00"},{"at":"教室","do":"lessons","until":"04-04 12:00"},{"at":"医务室","do":"other","with":["杜校医"],"minutes":15},{"at":"教室","do":"lessons","until":"04-04 16:00"},{"at":"家","do":"other","with":[],"until":"04-04 19:00"},{"at":"集市广场","do":"other","with":[],"minutes":10},{"at":"山寺","do":"club","what":"科学社","with":["陆屿","秦墨"],"until":"04-04 20:30"}],"items":[{"do":"hand","name":"望远镜","by":"陆屿","who":"山寺"},{"do":"get","name":"手电筒","who":"秦墨"},{"do":"buy","name":"饭团","count":2,"total":240},{"do":"consume","name":"饭团","count":2},{"do":"wear","name":"旧军大衣"},{"do":"buy","name":"肉包","count":3,"total":390},{"do":"gift","name":"肉包","count":1,"who":"陆屿"},{"do":"gift","name":"肉包","count":1,"who":"秦墨"},{"do":"consume","name":"肉包","count":1}],"promises":[{"id":10,"status":"kept"}],"npc_mood":[{"name":"陆屿","mood":"sad","reason":"预报错了","duration":6}],"facts":[{"ends":11},{"about":"望远镜","fact":"装上借来的黄铜目镜就能正常使用。"}]}[/GAME_DATA]
      <minor_summary>周三叶舟拿回手电，理货挣了一千五。周四换了药，冒雨到山寺请两人吃肉包。望远镜能用，但阴雨看不到星星。陆屿提议周日凌晨五点看残月。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-04T20:30
    player.location: temple
    player.money: 2310
    npcs.陆屿.isAlive: true
    npcs.秦墨.isAlive: true
    player.inventory.手电筒.count: 1
    player.inventory.肉包: null
    trackers.people.temple.holds.望远镜: 1
    trackers.people.lab.holds.望远镜: null
- say: “来！报错一次又不会死。”看陆屿冻得发抖，我把军大衣脱给他穿，周日再还。跟秦墨赌三百块周日是晴天。收好目镜，自己打着手电淋雨跑回家，喝碗姜汤睡觉。
  replies:
    narrator:
    - |-
      军大衣把陆屿整个装了进去，只剩一撮头发在外面。过了好一会儿，领子里传出一句：“周日还你。百分之百。”秦墨把赌约敲进备忘录：“三百，我押阴天。这是我头一回盼着自己出错。”望远镜被他俩寄放在寺里的杂物间。

      你把目镜裹进绒布，贴身揣好。一百零八级台阶在手电光里亮晶晶的，跑到家时，连袜子都能拧出水来，纱布也湿了一角。

      姜汤辣得冲鼻子，可惜来晚了一步。周五早上七点，大风把窗户吹得哐哐响，你被自己的一个喷嚏叫醒，嗓子像吞了砂纸。

      [GAME_DATA]{"steps":[{"at":"山寺","do":"hang_out","with":["陆屿","秦墨"],"minutes":10},{"at":"家","do":"other","with":[],"minutes":40},{"at":"家","do":"sleep","with":[],"until":"04-05 07:00"}],"items":[{"do":"take_off","name":"旧军大衣"},{"do":"hand","name":"旧军大衣","who":"陆屿"},{"do":"get","name":"姜汤","category":"餐饮"},{"do":"consume","name":"姜汤"}],"delta":{"player.health":-6},"conditions":[{"name":"轻微感冒","effect":"打喷嚏，嗓子疼","days":2}],"promises":[{"what":"归还军大衣","by":"陆屿","to":"player","days":2},{"what":"赌三百：周日晴则秦墨付，否则叶舟付","by":"player","to":"秦墨","days":2}],"npc_relationship":[{"source":"陆屿","target":"player","delta":{"intimacy":3,"trust":3},"add_groups":["friend"]}],"facts":[{"about":"望远镜","fact":"寄放在山寺杂物间。"}],"set":{"player.currentGoal":"周日凌晨看残月并画下来"}}[/GAME_DATA]
      <add_calendar_event date="04-07" name="05:00 山寺看残月" />
      <minor_summary>叶舟答应周日看残月，把军大衣借给陆屿，与秦墨赌三百是晴天。望远镜寄放山寺。叶舟淋雨回家，周五醒来有些感冒。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-05T07:00
    player.location: home
    player.money: 2310
    trackers.people.陆屿.holds.旧军大衣: 1
    player.inventory.黄铜目镜.count: 1
    trackers.promises.16.to: 秦墨
    trackers.promises.16.owed: null
    trackers.promises.16.status: open
    trackers.people.player.conditions.轻微感冒.effect: 打喷嚏，嗓子疼
