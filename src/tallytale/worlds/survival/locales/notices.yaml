# The alarm while something is killing the player, and the ending once it has.
danger:
  thirst: {en: "Dying of thirst.", zh: "严重脱水。"}
  hunger: {en: "Starving.", zh: "正在挨饿。"}
  wasting: {en: "Wasting away.", zh: "脂肪耗尽。"}
  scurvy: {en: "Scurvy.", zh: "坏血病。"}
  cold: {en: "Freezing.", zh: "严重失温。"}
  heat: {en: "Heatstroke.", zh: "严重中暑。"}
  illness: {en: "Ill.", zh: "病势沉重。"}
  despair: {en: "In despair.", zh: "精神崩溃。"}
  bleeding: {en: "Bleeding.", zh: "正在失血。"}

alarm:
  cost: {en: "Health −{health} an hour.", zh: "生命值每小时 −{health}。"}
  low: {en: "Close to death.", zh: "生命垂危。"}
  left: {en: "Health is down to {health}.", zh: "生命值只剩 {health}。"}

death:
  thirst: {en: "thirst", zh: "脱水"}
  hunger: {en: "hunger", zh: "饥饿"}
  wasting: {en: "wasting", zh: "衰竭"}
  scurvy: {en: "scurvy", zh: "坏血病"}
  cold: {en: "cold", zh: "失温"}
  heat: {en: "heatstroke", zh: "中暑"}
  illness: {en: "illness", zh: "疾病"}
  despair: {en: "despair", zh: "绝望"}
  bleeding: {en: "loss of blood", zh: "失血"}
  wounds: {en: "injuries", zh: "伤重"}
  childbed: {en: "the dangers of childbearing", zh: "孕产意外"}

ending:
  title: {en: "You have died", zh: "你死了"}
  cause: {en: "Cause: {causes}.\n{place}, day {day}, {time}.", zh: "死因：{causes}。\n第 {day} 天 {time}，{place}。"}
