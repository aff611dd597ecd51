# Given to the narrator when one of the keys comes up, and for two turns after.
- title: The gate cat
  keys: [cat, 橘猫, 猫]
  content:
    en: The ginger cat at the gate is called Dean. He sits on the left pillar until the bell, and latecomers say sorry to him.
    zh: 校门口的橘猫叫“主任”。它每天蹲在左边的门柱上直到打铃，迟到的人都会向它道歉。
- title: The cherry tree
  keys: [cherry tree, 樱花树]
  content:
    en: The courtyard's cherry tree was there first, and the school was built around it. Students say that a petal caught in mid-air is good for one exam question.
    zh: 中庭的樱花树比学校还早，校舍是绕着它盖的。学生们都说，在半空接住一片花瓣，考试就能多蒙对一道题。
- title: The 1998 banner
  keys: [banner, championship, 锦旗, 冠军]
  content:
    en: Tianhua won its only basketball title in 1998, when the other team's bus got lost. Ms Fang was the scorekeeper, and will not discuss it.
    zh: 天华唯一的篮球冠军是 1998 年得的，因为对手的大巴迷了路。方老师是当年的记分员，对此绝口不提。
- title: The index cards
  keys: [ghost, ghosts, haunted, 怪谈, 鬼故事, 闹鬼]
  content:
    en: Shen Tinglan keeps an index card for each of the town's ghost stories, and one is not in her handwriting. The ghosts here are odd and kind, and never hurt anyone.
    zh: 镇上的每条怪谈，沈听澜都记了一张索引卡，其中一张不是她的笔迹。这里的鬼古怪而善良，从不伤人。
