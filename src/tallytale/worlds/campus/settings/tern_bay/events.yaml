- id: wharf_jump
  name: {en: Wharf Jump, zh: 码头跳水日}
  type: festival
  date: "02-08"
  place: wharf
  hours: [13, 16]
  description: {en: "Every new pupil jumps off the wharf. Marama has brought two life jackets, both for the player.", zh: 每个新生都要从码头跳一次。玛拉玛带了两件救生衣，都是给玩家的。}
- id: roll_day
  name: {en: Roll Day, zh: 点名日}
  type: festival
  date: "03-03"
  place: bell_post
  hours: [9, 12]
  description:
    en: "The inspector counts the school, which by custom is rung in. With the bell or without it, sixty must be standing here."
    zh: 督学来清点人数，按老规矩要敲钟集合。不管有没有钟，这里都得站满六十个人。
- id: matariki
  name: {en: Matariki Dawn, zh: 新年观星}
  type: festival
  date: "06-20"
  place: headland
  hours: [6, 9]
  description: {en: "The village climbs up in the dark to see the stars rise, and to say the names of those whom the year took.", zh: 全村摸黑上山等昴星升起，念出这一年里离去的人的名字。}
- id: roof_gala
  name: {en: Roof Gala, zh: 屋顶义卖会}
  type: festival
  date: "09-13"
  place: woolshed
  hours: [10, 16]
  description: {en: "Gumboot throwing and a cake auction, in aid of the roof. Toby is bringing his jar.", zh: 为修屋顶筹款，有扔雨靴比赛和蛋糕拍卖。托比会把他的罐子带来。}
- id: prizegiving
  name: {en: Prizegiving, zh: 结业颁奖礼}
  type: festival
  date: "12-12"
  place: woolshed
  hours: [18, 21]
  description: {en: "There are sixty prizes. Mr Okafor has next year's roll in his pocket, and Marama has opened her letter.", zh: 一共六十个奖。奥卡福校长口袋里装着明年的名册，玛拉玛也拆开了她的信。}

- id: drowned_bell
  name: {en: The Bell at Dusk, zh: 黄昏的钟声}
  type: ghost
  when: "variable|player.level >= 1"
  weight: 1000
  place: headland
  hours: [19, 22]
  description: {en: "Since the bell went, people have heard it at dusk, out toward the headland, and slightly flat.", zh: 校钟丢了以后，黄昏时总有人听见海岬那边传来钟声，音有点不准。}
  encounter:
    en: "One dull note comes from inside the Signal Hut, and then a word that no ghost would use. Blue light flickers under the door. When you knock, it goes out. On the step, four spent welding rods lie neatly in a row. You are halfway down the hill when the note comes again, clear and true this time, from the sea."
    zh: 信号屋里传出一声闷响，接着是一句鬼绝不会说的抱怨。门缝下闪着蓝光，你一敲门，光就灭了。台阶上，四根用完的焊条整整齐齐摆成一排。下到半山腰，钟声又响了，这一次又清又准，是从海上传来的。
- id: sixty_first
  name: {en: The Sixty-First, zh: 第六十一个}
  type: ghost
  when: "composite|[random,0.3,day]&&[variable,worldState.weather = foggy]"
  place: beach
  hours: [17, 22]
  description: {en: "After a fog, Marama's head count comes to sixty-one, and wet footprints lead to the beach.", zh: 起过雾之后，玛拉玛总会数出六十一个人，还有一串湿脚印通向海滩。}
  encounter:
    en: "A boy in a ship's jersey is sitting on the wreck, doing sums on a slate. “I heard that you were short,” he says. “I can only do mornings.” You tell him that there are sixty now. He looks pleased, and a little sorry, and asks if he might still come for Geography."
    zh: 一个穿水手毛衣的男孩坐在沉船上，正在石板上做算术。“听说你们缺人。”他说，“我只有上午有空。”你告诉他现在够六十个了。他显得很高兴，又有点失落，问以后还能不能来听地理课。

- id: octopus_out
  name: {en: The Octopus Is Out, zh: 章鱼出逃}
  when: "composite|[random,0.05,day]&&[school_day,true]"
  hours: [9, 15]
  description: {en: "The tank is empty and its lid has been put back. Everyone is asked to check their gumboots.", zh: 水缸空了，盖子还被盖了回去。请大家检查自己的雨靴。}
- id: sea_lion
  name: {en: Sea Lion on the Road, zh: 海狮拦路}
  when: "composite|[random,0.04,day]&&[school_day,true]"
  hours: [7, 12]
  description: {en: "She is asleep in front of the school bus, and Anouk will not have her woken.", zh: 她睡在校车前面，阿努克不许任何人叫醒她。}
- id: moving_away
  name: {en: A For Sale Sign, zh: 出售的牌子}
  days: 5
  when: "composite|[random,0.02,day]&&[variable,player.level >= 2]"
  description: {en: "It has gone up outside the Moffats'. Fergus says that it could be worse. That would make fifty-nine.", zh: 牌子插在弗格斯家门口。他说还行。那样就只剩五十九个了。}
- id: buckets
  name: {en: Bucket Drill, zh: 接水演习}
  when: "composite|[random,0.5,day]&&[school_day,true]&&[variable,worldState.weather = stormy]"
  hours: [9, 15]
  description: {en: "The roof has eleven leaks and the school has nine buckets. Sione has noticed that they are in tune.", zh: 屋顶有十一处漏，学校有九只桶。西奥内发现滴水声居然成调。}
- id: feijoa_glut
  name: {en: Feijoa Season, zh: 斐济果泛滥}
  days: 4
  when: "composite|[random,0.08,day]&&[date_in_season,autumn]"
  description: {en: "Nobody's bag, bicycle or letterbox is safe. Toby is charging to take them away.", zh: 谁的书包、车筐和信箱都不能幸免。托比开始收费回收。}
- id: on_the_slate
  name: {en: On the Slate, zh: 先记账上}
  days: 2
  when: "variable|player.money < 4.50"
  description: {en: "Mrs Baird is not one to talk, but the whole bay knows that the player is short. Three people have a spare pie.", zh: 贝尔德太太不爱多嘴，但全海湾都知道玩家没钱了。有三个人恰好多带了一个馅饼。}
