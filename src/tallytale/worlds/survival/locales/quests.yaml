# How a quest ended, and where a goal can be done.
quest_end:
  completed: {en: "Completed", zh: "已完成"}
  partial: {en: "Completed", zh: "已完成"}
  failed: {en: "Failed", zh: "已失败"}
  expired: {en: "Expired", zh: "已过期"}
  completed_line: {en: "Quest completed: {name} ({result})", zh: "任务完成：{name}（{result}）"}
  partial_line:
    en: "Quest completed, without its advanced goal: {name} (paid earlier: {result})"
    zh: "任务完成，进阶目标过期：{name}（此前已发放：{result}）"
  failed_line: {en: "Quest failed: “{name}” ran out of time ({result})", zh: "任务失败：“{name}”超时（{result}）"}
  expired_line: {en: "Quest expired: {name}", zh: "任务过期：{name}"}
  no_advanced: {en: "advanced goal missed", zh: "未达成进阶目标"}
  nothing: {en: "Nothing paid", zh: "没有奖励"}

goal_hint:
  water: {en: "Water at: {places}", zh: "水源：{places}"}
  seed: {en: "Seed at: {places}", zh: "种子：{places}"}
  grows: {en: "Yours at: {places}", zh: "收获地：{places}"}
  begun: {en: "Begun at: {places}", zh: "工地：{places}"}
  takes: {en: "Takes: {things}", zh: "需要：{things}"}
  walk: {en: "{hours} h from here", zh: "距此 {hours} 小时"}
  story: {en: "No button does this. Type it as your move.", zh: "没有对应的按钮，请直接输入行动。"}
