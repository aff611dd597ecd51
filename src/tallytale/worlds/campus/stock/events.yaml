- id: fire_drill
  name: {en: Fire Drill, zh: 消防演习}
  when: "composite|[random,0.02,day]&&[school_day,true]"
  hours: [9, 15]
  description: {en: "The alarm goes in the middle of a lesson, and the count outside comes out one too many.", zh: 课上到一半警铃响了，在外面点名，多出来一个人。}
- id: supply_teacher
  name: {en: A Stand-In Teacher, zh: 代课老师}
  when: "composite|[random,0.03,day]&&[school_day,true]"
  hours: [8, 16]
  description: {en: "A stranger takes the class today, and two pupils have swapped names.", zh: 今天来了位代课老师，有两个同学互换了名字。}
- id: lost_property
  name: {en: Lost Property, zh: 失物招领}
  days: 2
  when: "composite|[random,0.03,day]&&[school_day,true]"
  description: {en: "Something odd has been handed in, and nobody will admit to owning it.", zh: 有人交来一件古怪的失物，谁都不肯认领。}
- id: group_project
  name: {en: Group Project, zh: 小组作业}
  days: 4
  when: "composite|[random,0.03,day]&&[school_day,true]"
  description: {en: "Groups are drawn by lot, and the player's has two people who are not speaking.", zh: 抽签分组，玩家这一组里有两个人正在冷战。}
