# A model-written game, with model-labelled expectations.
# Reworded: turns 5 and 10 put ¥1,000 by and take it back with `items`, where they had only `delta`, and turn 10
# alters the envelope where it had a fact.
name: a pair of glasses (zh)
world: campus
lang: zh-CN
seed: 163501504
setup:
  name: ''
  strength: bookish
  about: ''
bookkeeping: auto
steps:
- say: 我小声说了句谢谢，低着头坐下，把手机调成静音。犹豫了半天，才问班长能不能借我几张纸和一支铅笔，还有学校有没有可以安静画画的地方。
  replies:
    narrator:
    - |-
      许知夏弯下腰才听清。她也跟着压低了声音，从记事板底下数出五张白纸，又抽出一支贴着“备用三号”的铅笔。

      “第一，纸不用还。第二，铅笔周三之前给我就行。第三，美术教室最安静，平时只有三年级的顾南乔学长在，他和石膏像的区别不太大。”她停了一下，像是在等你笑，随即飞快地低头看记事板。

      “天台也行。”邻桌趴着的男生没抬头，“今天中午没人的概率，百分之八十。剩下百分之二十是我。”

      贺一鸣刚吸了一口气准备解说，讲台上的保温杯轻轻一磕。方老师看了看你低着的头，翻开点名册：“新同学叶舟。自我介绍就免了，反正他们迟早会打听出来。翻到第三页。”

      [GAME_DATA]{"steps":[{"at":"教室","do":"other","with":["许知夏","陆屿","贺一鸣","方老师"],"minutes":5}],"items":[{"do":"gift","name":"白纸","count":5,"by":"许知夏","who":"player","category":"学习用具"},{"do":"hand","name":"备用三号铅笔","by":"许知夏","who":"player","category":"学习用具"}],"promises":[{"what":"周三之前归还备用三号铅笔","by":"player","to":"许知夏","days":2}],"npc_relationship":[{"source":"许知夏","target":"player","delta":{"intimacy":2},"add_groups":["classmate"]}]}[/GAME_DATA]
      <minor_summary>叶舟把手机静音，向许知夏要到五张白纸，借了一支铅笔，周三前归还。许知夏推荐美术教室，陆屿推荐天台。方老师免了叶舟的自我介绍，开始上课。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T08:05
    player.location: classroom
    player.money: 5000
    npcs.许知夏.isAlive: true
    player.inventory.白纸.count: 5
    player.inventory.备用三号铅笔.count: 1
    trackers.promises.1.due: 1064131199
- say: 上午的课我都认真听了。中午去食堂买两个饭团和一盒牛奶，不在那儿吃，一个人绕到温室后面，边吃一个饭团边用一张纸画看到的东西。
  replies:
    narrator:
    - |-
      四节课过去，你记住了两个公式和半篇古文。食堂里，邱阿姨收下三百四十日元，特意挑了两个最鼓的饭团：“新来的？瘦得像根没发好的豆芽。”

      温室后面有一只倒扣的花盆，高度正好。你吃掉一个饭团，在纸上画下生锈的水管、半堵墙，还有墙根那只缺了一角耳朵的橘猫。画到尾巴时，画面里多出一双鞋。

      是班上最后一排那个总瞪人的男生。他蹲下来，从校服口袋里摸出一包小鱼干，捏着嗓子说：“年糕，开饭啦，今天有没有想哥哥？”

      你的铅笔在纸上沙地一响。霍然猛地回头，眯着眼朝这边瞪了足足三秒。“……谁？我路过。鱼干是它自己带的。”

      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"食堂","do":"other","with":["邱阿姨"],"minutes":5},{"at":"温室","do":"study","what":"绘画","with":[],"minutes":25},{"at":"温室","do":"other","with":["霍然"],"minutes":3}],"items":[{"do":"buy","name":"饭团","count":2,"total":240},{"do":"buy","name":"牛奶","count":1,"total":100},{"do":"consume","name":"饭团","count":1},{"do":"consume","name":"白纸","count":1},{"do":"get","name":"橘猫速写","category":"杂项","description":"温室后墙根下缺耳橘猫的铅笔画。"}],"npcs":[{"name":"player","learns":"霍然偷偷在温室后喂一只叫年糕的橘猫"}],"npc_mood":[{"name":"霍然","mood":"stressed","reason":"喂猫被撞见","duration":1}],"facts":[{"about":"温室","fact":"温室后面住着一只缺了一角耳朵的橘猫，霍然叫它年糕。"}]}[/GAME_DATA]
      <minor_summary>叶舟上完上午的课，买了两个饭团和牛奶，在温室后吃掉一个饭团，画了一只橘猫，撞见霍然喂猫并叫它年糕。霍然矢口否认。</minor_summary>
    bookkeeper:
    - '{"facts":[{"about":"霍然","fact":"霍然偷偷在温室后喂橘猫年糕，被叶舟撞见了。"}]}'
  refused: 0
  expect:
    time: 2024-04-01T12:33
    player.location: greenhouse
    player.money: 4660
    npcs.霍然.isAlive: true
    player.inventory.饭团.count: 1
    player.inventory.橘猫速写.count: 1
    trackers.facts.2.about: 霍然
- say: “我不会说出去的。”我把那张猫的速写送给他，剩下的饭团掰一半给他，另一半自己吃了。看他把画凑得那么近，我小声问：“你是不是看不清黑板？我的笔记可以拍给你。”顺便加个好友。
  replies:
    narrator:
    - |-
      霍然把画举到离鼻尖一拳的地方，看了很久。“耳朵画对了。别人都把它认成校门口的主任，其实它俩差远了。”他把画夹进课本，压平，才接过那半个饭团，一口就没了。

      听见“黑板”两个字，他噎了一下。“看得清。就是方老师的字……会起毛。”他揪了根草，“上学期就这样了。配一副要八千，我妹下个月要交舞蹈班的钱。你别跟人说。”

      扫码扫了三次才对准。他的头像是一根扎得很漂亮的麻花辫。“数学的，今晚发我就行。”他站起来拍拍裤子，往你手里塞了一根带草莓的皮筋，“捆画纸用。我不白拿人东西。”

      温室里传来麦穗给番茄唱歌的声音。霍然立刻恢复了凶相，贴着墙根回教室去了。

      [GAME_DATA]{"steps":[{"at":"温室","do":"hang_out","with":["霍然"],"minutes":15}],"items":[{"do":"gift","name":"橘猫速写","who":"霍然"},{"do":"consume","name":"饭团","count":1},{"do":"get","name":"草莓皮筋","who":"霍然","category":"服饰-饰品"}],"npcs":[{"name":"霍然","here":false,"goes_to":"教室"}],"promises":[{"what":"不把霍然喂猫和近视的事说出去","by":"player","to":"霍然"},{"what":"今晚把数学笔记拍给霍然","by":"player","to":"霍然","days":0}],"npc_relationship":[{"source":"霍然","target":"player","delta":{"intimacy":4,"trust":4},"add_groups":["friend"],"memory":"送了他年糕的画，答应保密。"}],"facts":[{"about":"霍然","fact":"霍然看不清黑板，眼镜要八千日元，他想把钱留给妹妹上舞蹈班。"}]}[/GAME_DATA]
      <add_friend name="霍然">没喂。</add_friend>
      <minor_summary>叶舟送霍然速写，与他分吃饭团，答应保密并在今晚发数学笔记。霍然承认近视却舍不得配眼镜，加了好友，回赠草莓皮筋后回教室。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T12:48
    player.location: greenhouse
    player.money: 4660
    trackers.people.霍然.holds.橘猫速写: 1
    npcs.霍然.location: classroom
    player.inventory.草莓皮筋.count: 1
- say: 我把草莓皮筋套在手腕上，喝掉牛奶，回去上下午的课。放学后去书店，想买一本速写本和一盒水彩，再问问老板这里招不招人。
  replies:
    narrator:
    - |-
      牛奶在上课铃响前见了底。下午的物理和地理平安无事；体育课上，宋栀盯着你手腕上的草莓看了两眼，又看看霍然，若有所思。

      蜗牛书店窄得只能侧身走。葛爷爷从梯子上下来，把速写本递给你，收了六百五，却把水彩按在柜台上不放。“这个一千二。你手上全是铅笔灰，线还没画够呢。”他看了你一会儿，还是松了手，“算了，春天不等人。”

      “招人？理货，两个钟头一千五，晚上七点以前来都行。”他指指身后，书架上的标签写着“想家”“不服气”“下雨天”。“我这儿按心情分类。话少的孩子，一般分得准。”

      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"16:00"},{"at":"书店","do":"other","with":["葛爷爷"],"minutes":15}],"items":[{"do":"wear","name":"草莓皮筋"},{"do":"consume","name":"牛奶"},{"do":"buy","name":"速写本","total":650},{"do":"buy","name":"水彩","total":1200}]}[/GAME_DATA]
      <minor_summary>叶舟戴上草莓皮筋，上完下午的课，宋栀注意到了皮筋。放学后在书店买了速写本和水彩，葛爷爷说理货两小时一千五。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-01T16:15
    player.location: bookshop
    player.money: 2810
    npcs.葛爷爷.isAlive: true
    player.inventory.速写本.count: 1
    player.inventory.牛奶.count: null
    player.equipment.accessory: 草莓皮筋
- say: 我当场就留下来理了两个小时的书。回家吃过晚饭，把数学笔记拍给霍然，又用一张白纸做了个信封，写上“眼镜”，塞进去一千块藏在家里抽屉里。然后睡到第二天早上七点。
  replies:
    narrator:
    - |-
      你把一本列车时刻表放进了“想家”。葛爷爷看见了，没说话，两小时后数给你一千五百块，外加一句“明天还来也行”。

      家里的晚饭是番茄鸡蛋面。八点，三页数学笔记发了过去。过了十分钟，霍然回：“原来那个是根号。”又过了一分钟：“我妹说猫画得好，问你会不会画兔子。”

      白纸折了三折，成了一个不太方正的信封。“眼镜”两个字朝下，一千块躺在里面，被推进书桌抽屉最深处。

      早上七点，你被窗框的响声叫醒。外面起了大风，楼下不知谁家的袜子正往河那边飞。

      [GAME_DATA]{"steps":[{"at":"书店","do":"work","what":"书店理货","with":["葛爷爷"],"minutes":120,"wage":1500},{"at":"家","do":"other","with":[],"until":"22:30"},{"at":"家","do":"sleep","with":[],"until":"04-02 07:00"}],"items":[{"do":"consume","name":"白纸","count":1},{"do":"get","name":"“眼镜”信封","category":"杂项","description":"自己折的信封，里面存着 ¥1000。"},{"do":"hand","name":"日元","total":1000,"who":"“眼镜”信封"},{"do":"hand","name":"“眼镜”信封","who":"家"}],"promises":[{"id":5,"status":"kept"}],"npc_relationship":[{"source":"霍然","target":"player","delta":{"trust":2}}],"set":{"player.currentGoal":"攒八千块，帮霍然配眼镜"}}[/GAME_DATA]
      <social_msg from="player" to="霍然" time="20:00">[图片] 今天的数学笔记，三页。</social_msg>
      <social_msg from="霍然" to="player" time="20:10">原来那个是根号。</social_msg>
      <social_msg from="霍然" to="player" time="20:11">我妹说猫画得好，问你会不会画兔子。</social_msg>
      <minor_summary>叶舟理货挣了一千五，晚上把笔记发给霍然，霍然的妹妹想要兔子画。叶舟把一千块装进“眼镜”信封藏在家中抽屉，睡到周二七点。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T07:00
    player.location: home
    player.money: 3310
    trackers.people.“眼镜”信封.holds.日元: 1000
    trackers.people.home.holds.“眼镜”信封: 1
    trackers.promises.5.status: kept
- say: 我回霍然：“会画，周四给她。”然后去上学，上一整天课，午饭吃牛肉面。课间宋栀要是来打听皮筋的事，我就说是自己买的。放学后鼓起勇气去美术教室，问能不能入社。
  replies:
    narrator:
    - |-
      霍然回了一个“哦”，紧跟着一个明显是妹妹按的爱心。你顶着风到了学校。第二节课间，宋栀果然来了：“《转学生腕上惊现不良同款》——自己买的？哦。那就是《本镇草莓皮筋热销》。”她合上本子，眼神一点也没信。

      中午一碗牛肉面，邱阿姨多压了两片肉。下午三节课上完，你在美术教室门口站到风替你把门吹开。

      屋里支着七八个画架，每张都空着一个角。顾南乔从其中一个后面探出头：“入社？你觉得一张画，什么时候算画完？”没等你答，他已经在颜料堆里翻出一张登记表，填上了你的名字，又摘下一把拴着红绳的钥匙。

      “周二、周四。备用钥匙你拿着，中午想一个人待着，不是正好用得上吗？”

      [GAME_DATA]{"steps":[{"at":"教室","do":"lessons","until":"12:00"},{"at":"食堂","do":"other","with":["邱阿姨"],"until":"12:50"},{"at":"教室","do":"lessons","until":"16:00"},{"at":"美术教室","do":"hang_out","with":["顾南乔"],"minutes":15}],"items":[{"do":"buy","name":"牛肉面","total":400},{"do":"consume","name":"牛肉面"},{"do":"hand","name":"美术教室备用钥匙","by":"顾南乔","who":"player","category":"杂项"}],"promises":[{"what":"周四给霍然的妹妹一张兔子画","by":"player","to":"霍然","days":2}],"npc_relationship":[{"source":"顾南乔","target":"player","delta":{"trust":3},"add_groups":["clubMember"]}]}[/GAME_DATA]
      <social_msg from="player" to="霍然" time="07:02">会画，周四给她。</social_msg>
      <social_msg from="霍然" to="player" time="07:05">哦 ❤</social_msg>
      <join_club id="美术社" />
      <minor_summary>叶舟答应周四给霍然妹妹兔子画，对宋栀谎称皮筋是自己买的。放学后加入美术社，顾南乔给了备用钥匙。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T16:15
    player.location: art_room
    player.money: 2910
    npcs.顾南乔.isAlive: true
    player.clubs:
    - art
    player.inventory.美术教室备用钥匙.count: 1
    trackers.promises.7.due: 1064132639
- say: 我留下来参加社团活动，用水彩画一只扎麻花辫的兔子。画完跟学长借一把美工刀，想把班长的铅笔削好再还，结果手一抖划破了手指。我说没事，拿一张白纸裹着。
  replies:
    narrator:
    - |-
      一个钟头后，兔子有了两条麻花辫，辫梢各一颗草莓。顾南乔在你背后站了半天：“四个角都画了？你是怎么舍得的？”

      铅笔削得很漂亮，代价是左手食指上一道口子。白纸很快洇出一块红。“这个颜色，像没事吗？”他收回美工刀，头一回走得很快，从石膏像的围巾底下摸出一盒创可贴，拉你到水池边冲干净，贴上一片，又塞给你一片。

      “三天别沾水，洗笔归我，行不行？”他把那张染红的纸扔进废纸篓，又把兔子从速写本上小心地裁下来，夹在两块硬纸板中间递给你。窗外的风小了些，楼下图书馆的灯还亮着。

      [GAME_DATA]{"steps":[{"at":"美术教室","do":"club","what":"美术社 绘画","with":["顾南乔"],"minutes":80}],"items":[{"do":"get","name":"麻花辫兔子水彩画","category":"礼物"},{"do":"consume","name":"白纸","count":1},{"do":"get","name":"创可贴","count":2,"who":"顾南乔"},{"do":"consume","name":"创可贴","count":1}],"delta":{"player.health":-3},"conditions":[{"name":"左手食指割伤","effect":"不能沾水","days":3}],"npc_relationship":[{"source":"顾南乔","target":"player","delta":{"intimacy":3}}]}[/GAME_DATA]
      <minor_summary>叶舟画完麻花辫兔子，削铅笔时割伤左手食指。顾南乔收回刀，替叶舟包扎，多给了一片创可贴，叮嘱三天别沾水。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T17:35
    player.location: art_room
    player.money: 2910
    npcs.顾南乔.isAlive: true
    player.health: 97
    player.inventory.创可贴.count: 1
    player.wounds.左手食指割伤: 2
- say: 我下楼去图书馆找班长还铅笔，告诉她昨天那个石膏像的笑话其实很好笑，想加她好友。然后我一个人往里走，数一数书架到底有几排。
  replies:
    narrator:
    - |-
      许知夏接过铅笔，先看见笔尖，再看见你的创可贴。听到后半句，她的耳朵慢慢红了。“第一，那个笑话我准备了一个寒假。第二……没有第二。”她扫了你的码，在记事板上郑重地画了一颗星，收拾书包赶补习班去了。

      你往里走。十，十一，十二。本该是墙的地方，还立着一排书架，木头比别的都旧，摸上去是温的。

      架上只有一本薄薄的画册，一抽就滑进了你手里。里面画的全是学校的角落，每一张都空着右下角。借书卡上的日期是一九九三年，经手人一栏写着一个“葛”字。

      “你也数到了呀。”沈听澜不知什么时候站在你身后，声音轻得像翻书，“带走吧。上一个借的人，三十一年才还。”

      [GAME_DATA]{"steps":[{"at":"图书馆","do":"hang_out","with":["许知夏"],"minutes":15},{"at":"图书馆","do":"other","with":["沈听澜"],"minutes":15}],"items":[{"do":"hand","name":"备用三号铅笔","who":"许知夏"},{"do":"get","name":"1993年的旧画册","category":"杂项","description":"来自第十三排书架，借书卡上有个“葛”字。"}],"npcs":[{"name":"许知夏","here":false,"goes_to":"补习班","hours":2}],"promises":[{"id":1,"status":"kept"}],"npc_mood":[{"name":"许知夏","mood":"happy","duration":4}],"npc_relationship":[{"source":"许知夏","target":"player","delta":{"intimacy":4,"trust":3},"memory":"说她的笑话很好笑。"}]}[/GAME_DATA]
      <add_friend name="许知夏">今日事，昨日毕。</add_friend>
      <event_involved id="thirteenth_shelf" />
      <minor_summary>叶舟还了铅笔，和许知夏加了好友，随后在第十三排书架找到一本1993年的画册，卡上有“葛”字。沈听澜让叶舟带走。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-02T18:05
    player.location: library
    player.money: 2910
    npcs.沈听澜.isAlive: true
    npcs.许知夏.location: away
    npcs.许知夏.errand:
      place: away
      until: 2024-04-02T20:05
      name: 补习班
    trackers.promises.1.status: kept
- say: 我回家睡觉。周三照常上课，中午用钥匙开了美术教室，把旧画册留在顾学长的画架上。放学后去书店理货两小时，问葛爷爷1993年那本画册是谁的，再问能不能预支五千块工钱。
  replies:
    narrator:
    - |-
      周三是个阴天。中午的美术教室没有人，你把旧画册搁在顾南乔的画架上，锁好门。下午最后一节课，社团群里冒出一条消息：“这是谁放的？为什么扉页上是我爸的名字？”

      放学后你翘着受伤的食指理了两小时书。听见“一九九三”，葛爷爷开始擦一块很干净的玻璃。“今年樱花开得早啊。”擦了半天才又说，“姓顾的小子。说是画完了就得毕业，所以不画完。”

      他数给你今天的一千五。“五千不行，小孩子不能背那么重的账。三千，拿两个班来抵，下周三以前。”他又添上三张票子，从柜台底下摸出一张发黄的名片，“你在保健书里翻了半天‘近视’。集市老周的眼镜摊，拿这个去，六千五。”

      [GAME_DATA]{"steps":[{"at":"家","do":"other","with":[],"until":"22:00"},{"at":"家","do":"sleep","until":"04-03 07:00"},{"at":"教室","do":"lessons","until":"12:00"},{"at":"美术教室","do":"other","with":[],"until":"12:50"},{"at":"教室","do":"lessons","until":"16:00"},{"at":"书店","do":"work","what":"书店理货","with":["葛爷爷"],"minutes":120,"wage":1500}],"items":[{"do":"hand","name":"1993年的旧画册","who":"美术教室"},{"do":"get","name":"1993年的旧画册","by":"顾南乔","who":"美术教室"},{"do":"get","name":"老周眼镜摊名片","who":"葛爷爷","category":"杂项","description":"凭它在集市配眼镜只要 ¥6500。"}],"delta":{"player.money":3000},"promises":[{"what":"预支的工钱，下周三前用两次理货抵还","by":"player","to":"葛爷爷","owed":3000,"days":7}],"facts":[{"about":"顾南乔","fact":"1993年的旧画册是顾南乔的父亲画的。"}]}[/GAME_DATA]
      <social_msg from="顾南乔" to="美术社" time="15:20">这是谁放的？为什么扉页上是我爸的名字？</social_msg>
      <minor_summary>叶舟把旧画册留给顾南乔，原来是他父亲画的。叶舟理货挣一千五，又预支三千，下周三前用两个班抵还。葛爷爷给了老周眼镜摊的名片，配镜六千五。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-03T18:00
    player.location: bookshop
    player.money: 7410
    npcs.葛爷爷.isAlive: true
    trackers.people.顾南乔.holds.1993年的旧画册: 1
    trackers.promises.8.owed: 3000
    trackers.promises.8.due: 1064141279
    events.active: {}
- say: 我回家把抽屉里信封的一千块取出来，早早睡了。周四上完课，我约霍然去集市，先把兔子画给他，再把他拉到老周的摊子前，说眼镜钱我先垫，他慢慢还。他要是生气我也不让步。
  replies:
    narrator:
    - |-
      信封空了，留在抽屉里，一千块回到了钱包。周四放晴，七节课后，霍然牵着妹妹霍小满等在集市口。小满接过兔子，立刻要求哥哥明天照这个编。

      到了眼镜摊前，他的脸沉下来。“谁要你可怜？”他转身就走，走出五步，对着一根电线杆说“小满，过来”。小满站在你旁边，小声说：“哥，我在这儿。”

      他在那儿站了很久，才回来坐上老周的板凳。老周收走名片和六千五，四十分钟磨好一副黑框。霍然戴上，抬头看了半天树。“……叶子是一片一片的。”

      他从兜里掏出五百块，硬按在你手里。“剩下六千，暑假前还清。不许说不用。”

      [GAME_DATA]{"steps":[{"at":"家","do":"sleep","with":[],"until":"04-04 07:00"},{"at":"教室","do":"lessons","until":"16:00"},{"at":"集市广场","do":"hang_out","with":["霍然","霍小满","老周"],"minutes":80}],"npcs":[{"name":"霍小满","role":"霍然的妹妹","adult":false},{"name":"老周","role":"眼镜摊摊主","adult":true}],"items":[{"do":"get","name":"日元","total":1000,"who":"家"},{"do":"alter","name":"“眼镜”信封","description":"自己折的信封，已经空了。"},{"do":"gift","name":"麻花辫兔子水彩画","who":"霍小满"},{"do":"hand","name":"老周眼镜摊名片","who":"老周"},{"do":"buy","name":"黑框眼镜","total":6500,"who":"老周","category":"服饰-饰品"},{"do":"gift","name":"黑框眼镜","who":"霍然"},{"do":"wear","name":"黑框眼镜","by":"霍然"}],"delta":{"player.money":500},"promises":[{"id":7,"status":"kept"},{"what":"暑假前还清垫付的眼镜钱","by":"霍然","to":"player","owed":6000,"days":106}],"facts":[{"ends":6}],"npc_relationship":[{"source":"霍然","target":"player","delta":{"intimacy":5,"trust":5},"memory":"垫钱给他配了眼镜。"}]}[/GAME_DATA]
      <social_msg from="player" to="霍然" time="16:00">去集市吧，兔子画好了。</social_msg>
      <minor_summary>叶舟取出一千块，周四把兔子画送给霍小满，垫六千五给霍然配了眼镜。霍然先发火后接受，当场还五百，余下六千暑假前还清。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-04T17:20
    player.location: square
    player.money: 2410
    npcs.霍然.isAlive: true
    npcs.霍小满.isAlive: true
    trackers.people.霍然.worn:
    - 黑框眼镜
    trackers.people.“眼镜”信封.holds.日元: null
    player.away.“眼镜”信封.description: 自己折的信封，已经空了。
    /phone/chats/霍然/messages/5/read: true
    trackers.promises.10.owed: 6000
- say: 我在美术社群里承认画册是我放的，为今天没去社团道歉。买三个烤红薯跟他们兄妹一人一个，然后去书店上一个班抵账。回家换掉创可贴，发了转学以来第一条朋友圈：“叶子是一片一片的。”
  replies:
    narrator:
    - |-
      三个烤红薯六百块。小满吃得鼻尖发黑，霍然的新镜片被热气糊成两片白，他舍不得摘。顾南乔的回复这时才到：“道什么歉？我今天画完了一张，你下周二来看看？”

      书店里，葛爷爷听说眼镜配成了，只“嗯”了一声。两小时后他没开钱匣，翻开账本，把“三千”划掉，改成“一千五”。

      回到家，旧创可贴揭下来，伤口已经收成一条细线，你贴上最后一片新的。朋友圈发出去不到一分钟，许知夏就点了赞：“第一，确实。第二，明天一起吃午饭吗？”

      霍然的评论隔了很久才来，只有五个字：“星星也是的。”

      [GAME_DATA]{"steps":[{"at":"集市广场","do":"hang_out","with":["霍然","霍小满"],"minutes":20},{"at":"书店","do":"work","what":"书店理货","with":["葛爷爷"],"minutes":120,"wage":0},{"at":"家","do":"other","with":[],"until":"21:00"}],"items":[{"do":"buy","name":"烤红薯","count":3,"total":600},{"do":"gift","name":"烤红薯","who":"霍然"},{"do":"gift","name":"烤红薯","who":"霍小满"},{"do":"consume","name":"烤红薯"},{"do":"consume","name":"烤红薯","by":"霍然"},{"do":"consume","name":"烤红薯","by":"霍小满"},{"do":"consume","name":"创可贴"}],"promises":[{"id":8,"paid":1500}],"set":{"player.currentGoal":"再上一个班，还清葛爷爷的账"}}[/GAME_DATA]
      <social_msg from="player" to="美术社" time="17:22">画册是我放的。今天没去社团，对不起。</social_msg>
      <social_msg from="顾南乔" to="美术社" time="17:35">道什么歉？我今天画完了一张，你下周二来看看？</social_msg>
      <social_status name="霍然">pass</social_status>
      <moment_post user="player" time="20:30">叶子是一片一片的。</moment_post>
      <moment_like id="new" user="许知夏" />
      <moment_comment id="new" user="许知夏">第一，确实。第二，明天一起吃午饭吗？</moment_comment>
      <moment_comment id="new" user="霍然">星星也是的。</moment_comment>
      <minor_summary>叶舟承认放了画册，顾南乔说画完了一张。叶舟请兄妹吃红薯，理货抵掉一千五，回家换创可贴并发了朋友圈，许知夏约明天吃午饭。</minor_summary>
  refused: 0
  expect:
    time: 2024-04-04T21:00
    player.location: home
    player.money: 1810
    trackers.people.霍然.worn:
    - 黑框眼镜
    player.inventory.烤红薯.count: null
    trackers.promises.8.owed: 1500
