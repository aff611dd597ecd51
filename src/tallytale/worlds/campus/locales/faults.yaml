# What is wrong with a setting, or with the cards that a player brings.
faults:
  one_home: {en: "Exactly one place must have “home: true”.", zh: "必须恰好有一个地点写着“home: true”。"}
  one_classroom: {en: "Exactly one place must have “classroom: true”.", zh: "必须恰好有一个地点写着“classroom: true”。"}
  both_roles: {en: The home and the classroom must be two places., zh: 家和教室必须是两个地点。}
  all_worn: {en: One category at least must be for things that are not worn., zh: 至少要有一个类别不是穿戴用的。}
  no_name: {en: A name or an id needs at least one letter., zh: 名称和编号至少要有一个字。}
  no_text: {en: This text cannot be empty., zh: 这段文字不能为空。}
  reserved: {en: "“{name}” already means the player, the class chat or something in the rules. Choose another.", zh: "“{name}”已经用来指玩家、班级群或规则里的东西，请换一个。"}
  same_name:
    en: "“{name}” also means the row “{other}”. Rename one, or if that row is the stock's, use its id or list it under “without”."
    zh: "“{name}”也指“{other}”这一行。请给其中一个改名；如果那一行是自带的，可以沿用它的编号，或把它写进“without”。"
  persons_name:
    en: "A person's name has at most {limit} characters, holds no @ or colon, and is not a word such as “narrator” or “all”."
    zh: "人名最多 {limit} 个字符，不能含 @ 或冒号，也不能是“narrator”“所有人”这样的词。"
  adults_only: {en: "Only someone with “adult: true” teaches or has a workplace.", zh: "只有写着“adult: true”的人才能教课或有工作地点。"}
  backward_hours: {en: "The first hour must come before the second, as in [9, 21].", zh: "前一个钟点必须早于后一个，例如 [9, 21]。"}
  too_fine: {en: "{amount} cannot be paid in a currency with {decimals} decimals.", zh: "这种货币有 {decimals} 位小数，付不出 {amount}。"}
  bells:
    en: The hours must rise from lessons to lunch, after_school, evening and night, and day_off must come before evening.
    zh: 钟点必须按 lessons、lunch、after_school、evening、night 的顺序递增，day_off 也要早于 evening。
  day_twice: {en: A day is listed twice., zh: 有一天写了两次。}
  too_many_days: {en: "The week has only {most} days with lessons.", zh: "每周只有 {most} 天上课。"}
  too_many_lessons: {en: "The bells leave room for only {most} lessons a day.", zh: "按作息时间，每天最多只有 {most} 节课。"}
  no_such_day: {en: "The calendar has no {day}.", zh: "日历上没有 {day}。"}
  festival_date: {en: "A festival needs a “date”, such as 04-12.", zh: "节日需要写“date”，例如 04-12。"}
  two_festivals: {en: "{other} is on the same day, and a day has one festival.", zh: "{other}也在这一天，而一天只能有一个节日。"}
  date_and_when: {en: "Give “date” or “when”, and not both.", zh: "“date”和“when”只能写一个。"}
  name_taken:
    en: "The character “{name}” cannot join, since that name already means {other}. Rename the character, or leave them out."
    zh: "角色“{name}”无法加入：这个名字已经指{other}。请给角色改名，或者不带这个角色。"
  cards_name: {en: "The character “{name}” cannot join, since a name needs at least one letter.", zh: "角色“{name}”无法加入：名字至少要有一个字。"}
  the_player: {en: the player, zh: 玩家}
