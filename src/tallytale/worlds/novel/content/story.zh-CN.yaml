title: 渡口
text: |
  雨下到第三天，青石渡的船就不开了。

  沈砚秋是黄昏到的。她替城里的恒通镖局送一只木匣，匣子不重，锁却有三道。东家只交代了一句：初九之前，交到对岸白先生手里，路上不要让它沾水。今天初七。

  渡口只有一家客店。掌柜姓孟，是个圆脸妇人，算盘从不离手。

  孟掌柜头也不抬，说：“上房没有，柴房八文，热水另算。”

  “船几时开？”

  孟掌柜说：“问河去。”

  堂屋里还有两个人。一个是摆渡的老艄公，人叫葛三爷，坐在门槛上看雨，烟锅早就灭了。另一个是个年轻书生，自称姓柳，说是去对岸赶考，衣裳湿透了，一双靴子倒是干的。

  柳生笑着问：“姑娘这匣子好生精致，装的可是书？”

  沈砚秋把匣子往里挪了挪，没有答话。

  葛三爷忽然说：“今夜有人过河。”

  “不是说不开船么？”

  葛三爷说：“我的船不开。”

  雨声里，果然有橹声。一下，一下，从河心慢慢地过来。孟掌柜的算盘停了。她起身把门口那盏灯笼摘下来，吹灭，又坐回去，像是什么也没有做过。

  就在这时，桌上的木匣里，轻轻地响了一声。像是有人用指甲，在里面叩了一下。
snapshot:
  role: 沈砚秋
  place: 青石渡客店
  hour: evening
  present: [沈砚秋, 孟掌柜, 葛三爷, 柳生]
  prospects: [木匣须在初九之前送到对岸]
  people:
    沈砚秋:
      aliases: [砚秋, 沈姑娘]
      role: 恒通镖局的镖师
      looks: 瘦削，腰背笔直
      traits: 话少，守信
      layers: {desire: 走完这趟镖, feeling: 沉得住气, intellect: 善看人的手脚, reason: 镖在人在}
      bonds: {柳生: {stance: wary, strength: 4}}
      goal: 把木匣送到白先生手里
      knows: [木匣不能沾水, 柳生进店时衣裳湿透而靴子是干的]
      can: [使刀, 夜里赶路]
      cannot: [游泳, 开锁]
    孟掌柜:
      role: 客店掌柜
      looks: 圆脸妇人
      traits: 精明，嘴硬
      hidden_traits: 心软，怕得要命
      layers: {desire: 保住这家店, feeling: 提心吊胆, intellect: 过目不忘, reason: 多一事不如少一事}
      high_status: true
      bonds: {沈砚秋: {stance: neutral, strength: 3}, 葛三爷: {stance: close, strength: 7}, 柳生: {stance: wary, strength: 6}}
      mood: -3
      baseline: -1
      goal: 平安熬过今夜
      hides: [吹灭灯笼是孟掌柜给水匪的暗号, 孟掌柜的儿子被扣在水寨]
      samples: [上房没有，柴房八文，热水另算。, 问河去。]
    葛三爷:
      role: 摆渡的老艄公
      looks: 干瘦，背微驼
      traits: 寡言，说话只说半句
      hidden_traits: 恩怨记得极清
      layers: {desire: 还一笔旧债, feeling: 平淡, intellect: 闭着眼也认得水路, reason: 河有河的规矩}
      bonds: {孟掌柜: {stance: close, strength: 7}, 柳生: {stance: cold, strength: 4}}
      goal: 看清来的是谁的船
      hides: [葛三爷在芦苇荡深处藏着一条快船, 二十年前白先生救过葛三爷的命]
      can: [洪水里行船]
      cannot: [跑]
      samples: [今夜有人过河。, 我的船不开。]
    柳生:
      aliases: [柳公子]
      role: 自称赶考的书生
      looks: 年轻，白净
      traits: 和气，爱打听
      hidden_traits: 极有耐心
      layers: {desire: 立功, feeling: 轻快, intellect: 会套话, reason: 先看清再动手}
      dominant: intellect
      bonds: {沈砚秋: {stance: friendly, strength: 2}, 孟掌柜: {stance: wary, strength: 4}}
      mood: 2
      baseline: 2
      goal: 弄清匣子里是什么
      hides: [柳生是按察司的密探, 柳生已经跟踪这趟镖五天]
      conceals: [按察司腰牌]
      can: [点穴]
      samples: [姑娘这匣子好生精致，装的可是书？]
  trackers:
    people:
      沈砚秋: {holds: {木匣: 1, 旧刀: 1}}
      孟掌柜: {holds: {算盘: 1}}
      葛三爷: {holds: {葛三爷的蓑衣: 1, 烟锅: 1}, worn: [葛三爷的蓑衣]}
      青石渡客店: {holds: {客店的灯笼: 1}}
  setting:
    date: 初七
    era: 明代，江南水乡
    genre: adventure
    culture: 江湖规矩重，镖师不得私看镖物
    rules: [武功不过是拳脚刀剑，没有人会飞, 涨水时渡船不开]
    places:
      青石渡客店: {about: 一间堂屋，三张桌子，门外就是河, atmosphere: -1}
      河埠头: {about: 石阶没在浑水里, atmosphere: -3}
      柴房: {about: 干草，漏雨, atmosphere: 0, secluded: true}
  plot:
    scene: 河上有船过来，孟掌柜吹灭了灯笼，木匣里响了一声。
    events: [沈砚秋被大雨困在青石渡, 柳生打听木匣, 河心传来橹声, 木匣里响了一声]
    threads:
      木匣里装的是什么: {kind: mystery}
      夜里过河的是谁: {kind: mystery}
      怎样按期渡河: {kind: thread}
      书生的干靴子: {kind: foreshadowing}
    coming: [河心的船就要靠岸, 白先生初九在对岸等沈砚秋交镖]
  style:
    viewpoint: 贴着沈砚秋的第三人称
    density: 白描，惜字
    dialogue: 短，话里有话
    pace: 缓中带紧
    devices: 用一个小动作写人
    tone: 冷静，略带诙谐
