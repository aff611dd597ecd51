# A shift lasts `hours` and starts within `starts`, outside lessons. `pay` is for an economy of 50.
- id: dishes
  name: {en: Washing up, zh: 食堂帮厨}
  about: {en: "Four hundred trays, and Auntie Qiu's views on life.", zh: 四百个餐盘，外加邱阿姨的人生道理。}
  place: cafeteria
  starts: [16, 18]
  hours: 1
  pay: 700
  skill: cooking
  school_days: true
- id: shelves
  name: {en: Shelving books, zh: 书店理货}
  about: {en: Grandpa Ge sorts his books by mood., zh: 葛爷爷的书是按心情分类的。}
  place: bookshop
  starts: [9, 19]
  hours: 2
  pay: 1500
- id: till
  name: {en: Minding the till, zh: 便利店收银}
  about: {en: You will hear the door chime in your sleep., zh: 做梦都会听见那个跑调的门铃。}
  place: store
  starts: [7, 19]
  hours: 3
  pay: 2400
- id: tables
  name: {en: Waiting tables, zh: 茶点铺跑堂}
  about: {en: Half the customers are your classmates., zh: 一半客人是你的同学。}
  place: cafe
  starts: [9, 19]
  hours: 2
  pay: 2000
  needs: {charm: 55}
- id: steps
  name: {en: Sweeping the steps, zh: 山寺扫台阶}
  about: {en: "A hundred and eight, and the leaves follow you down.", zh: 一百零八级，落叶跟在你后面一路往下掉。}
  place: temple
  starts: [6, 16]
  hours: 2
  pay: 2200
  needs: {physique: 58}
- id: machines
  name: {en: Mending machines, zh: 游戏厅修机器}
  about: {en: "Mostly, you remove things that are not tokens.", zh: 主要工作是把不是游戏币的东西掏出来。}
  place: arcade
  starts: [9, 19]
  hours: 2
  pay: 2600
  skill: programming
  needs: {iq: 65}
