# The state editor's words. A key under `state` is a pattern, as in the guide's marks.
state:
  ".系統": {en: "Time and points", zh: "时间与点数"}
  "攜帶物品.*.狀態 裝備.*.狀態 營地.*.*.*.狀態 遺留物.*.狀態 捷徑或大型裝置.*.狀態": {en: "Condition", zh: "完好程度"}
  ".營地": {en: "Camp stores", zh: "营地库存"}
  ".營地概況": {en: "Camp sites", zh: "营地概况"}
  "任務.*.同伴": {en: "Companion", zh: "同伴"}
  "任務.*.劇情演出": {en: "Reward scene", zh: "奖励剧情"}
  "畜牧.*.名字": {en: "Names", zh: "名字"}
  "寵物.*.種類": {en: "Kind", zh: "种类"}
  保質期: {en: "Keeps for (days)", zh: "保质期（天）"}
  部位: {en: "Worn or held on", zh: "穿戴或持握的部位"}
  襯裡: {en: "Warmth of its lining", zh: "衬里的保暖度"}
  載物: {en: "Cargo", zh: "载物"}

editor:
  you: {en: "You", zh: "你"}
  world: {en: "Time and surroundings", zh: "时间与环境"}
  things: {en: "Belongings", zh: "随身物品"}
  camp: {en: "Camps and farm", zh: "营地与农场"}
  party: {en: "Party", zh: "队伍"}
  aims: {en: "Quests and shop", zh: "任务与商店"}
  with_you: {en: "With you", zh: "跟着你"}
  anything: {en: "Anything", zh: "不限"}
  common: {en: "Common (N)", zh: "普通（N）"}
  remove: {en: "It is cleared", zh: "随即清除"}
  regrow: {en: "It grows again", zh: "重新生长"}
  easy: {en: "Easy", zh: "容易"}
  normal: {en: "Normal", zh: "普通"}
  hard: {en: "Hard", zh: "困难"}
