# The state editor's words. A key under `state` is a pattern, as in the guide's marks.
state:
  player: {en: "Your name", zh: "你的名字"}
  minutes: {en: "Time", zh: "时间"}
  people: {en: "What people hold and suffer", zh: "各人的物品与状况"}
  place: {en: "Where", zh: "所在"}
  holds: {en: "Holds", zh: "持有"}
  used: {en: "Partly used (the part that is gone)", zh: "用了一部分（已用的比例）"}
  worn: {en: "Wears", zh: "穿戴"}
  conditions: {en: "Conditions", zh: "状况"}
  effect: {en: "Effect", zh: "影响"}
  "conditions.*.until": {en: "Lasts until", zh: "持续到"}
  promises: {en: "Promises and debts", zh: "承诺与欠款"}
  what: {en: "What", zh: "内容"}
  by: {en: "Made by", zh: "谁答应的"}
  to: {en: "Made to", zh: "答应了谁"}
  owed: {en: "Still owed", zh: "尚欠"}
  due: {en: "Due", zh: "期限"}
  every: {en: "Repeats every (days)", zh: "每隔几天重复"}
  weekdays: {en: "Only on these days", zh: "只在这几天"}
  school_days: {en: "Only on school days", zh: "只在上学日"}
  at: {en: "Agreed time", zh: "约定的时刻"}
  until: {en: "Repeats until", zh: "重复到"}
  status: {en: "Status", zh: "状态"}
  facts: {en: "Facts", zh: "事实"}
  about: {en: "About", zh: "关于"}
  text: {en: "Fact", zh: "事实"}

editor:
  title: {en: "Facts, promises and belongings", zh: "事实、承诺与物品"}
  open: {en: "open", zh: "未兑现"}
