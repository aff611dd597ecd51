export const editing = {
  somethingElse: { en: "Something else…", zh: "其他…" },
  ownWords: { en: "In your own words", zh: "自己填写" },
  dayNumber: { en: "Day", zh: "天数" },
  timeOfDay: { en: "Time", zh: "时刻" },
  dayAt: { en: "Day {day}, {time}", zh: "第 {day} 天 {time}" },
  needsValue: { en: "“{field}” must be filled in.", zh: "“{field}”必须填写。" },
  needsNumber: { en: "“{field}” must be a number.", zh: "“{field}”必须是数字。" },
  needsWhole: { en: "“{field}” must be a whole number.", zh: "“{field}”必须是整数。" },
  needsRange: { en: "“{field}” must be from {low} to {high}.", zh: "“{field}”必须在 {low} 到 {high} 之间。" },
  needsAtLeast: { en: "“{field}” must be at least {low}.", zh: "“{field}”不能小于 {low}。" },
  needsAtMost: { en: "“{field}” must be at most {high}.", zh: "“{field}”不能大于 {high}。" },
  needsFewer: { en: "“{field}” may have at most {most} characters.", zh: "“{field}”最多只能有 {most} 个字符。" },
};
