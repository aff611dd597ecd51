# A compact model replaces each text that is given in both languages. Dice follow from labels, so it has none:
# the checker then plays the same game whatever the names are.
title: {en: Three Days, zh: 三天}
blurb: {en: "You have three days to finish one hard task.", zh: 你有三天时间，去完成一件难事。}
icon: ⏳
narrator: {en: "The player works alone in a lonely place. Tell it plainly, with one sharp detail in each scene.", zh: 玩家独自在一个偏僻的地方做事。讲得朴素些，每一幕写一个鲜明的细节。}
opening: {en: "You arrive in the morning. The task is waiting, your supplies are low, and trouble is on its way.", zh: 你在早晨抵达。任务等着你，物资不多，麻烦正在路上。}
clock: "08:00"
trackers: [facts]
variables:
  progress: {start: 0, min: 0, max: 12, label: {en: Progress on the task, zh: 任务进度}}
  supplies: {type: resource, start: 4, label: {en: Supplies, zh: 物资}}
  strength: {start: 8, min: 0, max: 10, label: {en: Strength, zh: 体力}}
  danger: {start: 2, min: 0, max: 10, label: {en: Danger, zh: 危险}}
commands:
  work:
    label: {en: Work at the task, zh: 埋头做事}
    by: both
    do: [supplies -= 1, strength -= 2, progress += 2]
    minutes: 180
  search:
    label: {en: Look for supplies, zh: 寻找物资}
    by: both
    do: [strength -= 1, supplies += 2]
    minutes: 120
  guard:
    label: {en: Hold off the danger, zh: 抵御危险}
    by: both
    do: [strength -= 1, danger -= 4]
    minutes: 120
  rest:
    label: {en: Rest, zh: 休息}
    by: both
    do: [strength += 6]
    minutes: 360
hourly:
  - {if: hour % 4 == 0, do: [danger += 1]}
triggers:
  setback:
    if: day == 2
    do: [danger += 2]
    say: {en: "In the night, something goes wrong.", zh: 夜里出了岔子。}
  help:
    if: progress >= 6
    do: [supplies += 2]
    say: {en: You find supplies that someone has left for you., zh: 你发现有人给你留了些物资。}
endings:
  won:
    if: progress >= 12
    title: {en: The task is done, zh: 大功告成}
    say: {en: "You have finished in time, and can rest at last.", zh: 你按时做完了，终于可以歇一歇。}
  lost:
    if: danger >= 10 or strength <= 0
    title: {en: Overcome, zh: 撑不住了}
    say: {en: "It is too much for you, and the task is left undone.", zh: 你再也撑不下去，事情没能做完。}
  late:
    if: day >= 4 and hour >= 8
    title: {en: Out of time, zh: 时间到了}
    say: {en: The time is up before the task is done., zh: 事情还没做完，期限就到了。}
