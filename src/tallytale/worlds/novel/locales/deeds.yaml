# What the form for a correction calls the fields of commands, and their choices. A field with no words is not shown.
deed_fields:
  was: {en: Was called, zh: 原先叫}
  traits: {en: Traits, zh: 性格}
  goal: {en: Goal, zh: 目标}
  alive: {en: Alive, zh: 在世}
  can: {en: Can, zh: 能做}
  cannot: {en: Cannot, zh: 不能做}
  lost: {en: Can no longer, zh: 不再能做}
  change: {en: Change, zh: 变化}
  cause: {en: Cause, zh: 起因}
  toward: {en: Towards, zh: 对谁}
  stance: {en: Stance, zh: 态度}
  strength: {en: Strength, zh: 程度}
  secret: {en: "", zh: ""}
  closed: {en: It is over, zh: 已了结}
  lines: {en: Threats and chances, zh: 危机与机会}
  ripples: {en: What follows, zh: 后续影响}
  result: {en: Result, zh: 结果}
  consequence: {en: It had a consequence, zh: 有后果}
  conflict: {en: Conflict, zh: 冲突}
  shock: {en: Shock, zh: 冲击}
  event: {en: The event, zh: 事件}
  check: {en: Kind, zh: 种类}
  level: {en: Level, zh: 级别}
  until:
    day: {en: Day, zh: 第几天}

deed_options:
  none: {en: None, zh: 无}
  minor: {en: Minor, zh: 轻微}
  major: {en: Major, zh: 重大}
  woven: {en: Woven in, zh: 已写入}
  left_out: {en: Left out, zh: 未写入}
  setting: {en: Setting, zh: 设定}
  voice: {en: Voice, zh: 口吻}
  timeline: {en: Timeline, zh: 时间线}
  moods: {en: Moods, zh: 情绪}
  event: {en: The event, zh: 事件}
