# Putting an earlier turn right.
amend:
  not_on_receipt: {en: That is not on the receipt of any turn of this branch., zh: 这条故事线的任何一回合的账单上都没有这一项。}
  not_a_number: {en: That has to be a number., zh: 这里要填一个数字。}
  needs_number: {en: "“{label}” has to be a number, and “{typed}” is none.", zh: "“{label}”要填数字，“{typed}”不是数字。"}
  needs_time: {en: "“{typed}” is no time of day. Write one such as 08:30.", zh: "“{typed}”不是时刻，请写成 08:30 这样。"}
  needs_value: {en: "“{label}” cannot be left empty.", zh: "“{label}”不能留空。"}
  whole_or_pieces: {en: "Change either what was told or its parts, and not both at once.", zh: 整句内容和其中的各项，一次只能改一种。}
  yes_or_no: {en: "Write yes or no, not “{typed}”.", zh: "请填“是”或“否”，不能是“{typed}”。"}
  too_early: {en: "That is before it began, at {time}.", zh: "这比开始的时间（{time}）还早。"}
  nothing_to_undo: {en: There is nothing left to undo., zh: 已经没有可以撤销的了。}
  made_good_already: {en: That was booked in another way. Fix its line instead., zh: 这一项已经用别的方式记上了，请更正对应的那一行。}
  only_undo: {en: That cannot be given a value here., zh: 这一项不能在这里填值。}
  line_or_refusal: {en: Name either a line or a refusal., zh: 请指明一行变化或一条拒绝，二者取一。}
  is_an_amendment: {en: "That turn corrects another. Fix the line that it corrects, or rewind.", zh: 那一回合本身是对别处的更正，请去改被更正的那一行，或者回退。}
  which_field: {en: Name the field that should change., zh: 请指明要改哪一项。}
  cannot_rebook:
    en: This turn cannot be booked again. Fix one of its lines instead.
    zh: 这一回合无法重新记账，请改为更正其中的某一行。
  does_not_add_up: {en: "Turn {turn} would then no longer add up.", zh: "这样一来，第 {turn} 回合的账就对不上了。"}
  unfit:
    overdraft: {en: "{name} would fall below zero.", zh: "{name}会变成负数。"}
    bounds: {en: "{name} must stay from {low} to {high}.", zh: "{name}必须在 {low} 到 {high} 之间。"}
    int_type: {en: "{name} must be a whole number.", zh: "{name}必须是整数。"}
    other: {en: "{name} would be left with a value that it cannot have.", zh: "{name}会变成它不能取的值。"}
  did:
    replace: {en: "Turn {turn}: fixed “{what}”", zh: "第 {turn} 回合：改了“{what}”"}
    undo: {en: "Turn {turn}: undid “{what}”", zh: "第 {turn} 回合：撤销了“{what}”"}
    restore: {en: "Turn {turn}: restored “{what}”", zh: "第 {turn} 回合：恢复了“{what}”"}
  depends:
    en: "“{what}” in turn {turn} depends on it, and is undone too. {reason}"
    zh: 第 {turn} 回合的“{what}”依赖于它，因此一并撤销。{reason}
  beyond:
    en: That was more than {count} turns ago, too far back to work out what follows from it. Set the values in the state editor instead.
    zh: 那是 {count} 多回合之前的事，太久远了，无法推算它的后果。请改用状态编辑器直接修改数值。
  kept_as_it_was:
    en: Turn {turn} cannot be booked again. It and any others like it keep their changes, even those that depended on this.
    zh: 第 {turn} 回合无法重新记账。它和同类的回合保留原有的变化，即使那些变化依赖于这一项。
  set_by_hand:
    en: "You set “{name}” yourself in turn {turn}, and that stands."
    zh: 你在第 {turn} 回合亲自设定过“{name}”，以那次设定为准。
  refusal: {en: Refusal, zh: 被拒绝的一项}
  # Keys that a refusal may quote, and whose labels in a form would not do for them.
  keys:
    set: {en: A new value, zh: 新的值}
    delta: {en: An amount, zh: 数额}
    id: {en: Number, zh: 编号}
    secret: {en: Secret, zh: 秘密}
    ends: {en: Ends, zh: 不再成立}
  the_line: {en: Only this line, zh: 只改这一行}
  should_be: {en: It should be, zh: 应该是}
  goes: {en: "Undone: {line}", zh: "撤销：{line}"}
  back: {en: "As it was: {line}", zh: "恢复：{line}"}
  you: {en: You, zh: 你}
  what: {en: What changed, zh: 改变的是什么}
  empty: {en: nothing, zh: 空}
  one_a_line: {en: One on each line., zh: 每行一项。}
  went:
    up: {en: "{name} went up by", zh: "{name}增加了"}
    down: {en: "{name} went down by", zh: "{name}减少了"}
  unless:
    up: {en: Begin with − if it went down instead., zh: 如果其实是减少，请在前面加 −。}
    down: {en: Begin with + if it went up instead., zh: 如果其实是增加，请在前面加 +。}
  terminal:
    usage: {en: "/fix [TURN.]LINE [VALUE | FIELD_NUMBER=VALUE… | undo | restore]", zh: "/fix [回合.]行号 [值 | 字段序号=值… | undo | restore]"}
    nothing: {en: That turn's receipt has nothing to fix., zh: 那一回合的账单上没有可以更正的内容。}

# What a correction's form calls the fields of commands. A world's own catalog comes first, and `ACTION.FIELD` before
# `FIELD`. One with no words is not shown.
deed_fields:
  name: {en: Name, zh: 名称}
  about: {en: Description, zh: 描述}
  description: {en: Description, zh: 描述}
  text: {en: Text, zh: 内容}
  reason: {en: Reason, zh: 原因}
  kind: {en: Kind, zh: 种类}
  who: {en: Who, zh: 谁}
  by: {en: Done by, zh: 由谁}
  to: {en: To, zh: 给谁}
  from: {en: From, zh: 来自}
  names: {en: Who, zh: 哪些人}
  role: {en: Role, zh: 身份}
  looks: {en: Looks, zh: 外貌}
  manner: {en: Manner, zh: 言行}
  age: {en: Age, zh: 年龄}
  item: {en: Thing, zh: 物品}
  count: {en: How many, zh: 数量}
  amount: {en: Amount, zh: 数额}
  value: {en: What was told, zh: 内容}
  worn: {en: Worn, zh: 穿戴着}
  "off": {en: Taken off, zh: 脱下}
  at: {en: Where, zh: 在哪里}
  place: {en: Place, zh: 地点}
  time: {en: Time, zh: 时间}
  date: {en: Date, zh: 日期}
  until: {en: Until, zh: 直到}
  due: {en: Due, zh: 期限}
  day: {en: Days, zh: 天数}
  days: {en: Days, zh: 天数}
  hour: {en: Hours, zh: 小时}
  hours: {en: Hours, zh: 小时}
  minute: {en: Minutes, zh: 分钟}
  minutes: {en: Minutes, zh: 分钟}
  steps: {en: Step, zh: 步骤}
  do: {en: What was done, zh: 做了什么}
  what: {en: What, zh: 内容}
  status: {en: Status, zh: 状态}
  skill: {en: Skill, zh: 技能}
  skills: {en: Skills, zh: 技能}
  attribute: {en: Attribute, zh: 属性}
  difficulty: {en: Difficulty, zh: 难度}
  effect: {en: What it prevents, zh: 妨碍什么}
  ended: {en: It is over, zh: 已经结束}
  owed: {en: Sum owed, zh: 欠款}
  paid: {en: Sum paid, zh: 已还}
  every: {en: Days between repeats, zh: 每隔几天}
  fact: {en: Fact, zh: 事实}
  "on": {en: Switched on, zh: 开启}
  ends: {en: "", zh: ""}
  avatar: {en: "", zh: ""}
  table: {en: "", zh: ""}
  key: {en: "", zh: ""}
  row: {en: "", zh: ""}
  facts:
    about: {en: About, zh: 关于}

deed_options:
  kept: {en: Kept, zh: 已兑现}
  broken: {en: Broken, zh: 已违背}
  cancelled: {en: Cancelled, zh: 已取消}
  easy: {en: Easy, zh: 简单}
  normal: {en: Normal, zh: 普通}
  hard: {en: Hard, zh: 困难}
  place: {en: Place, zh: 地点}
  person: {en: Person, zh: 人物}
  animal: {en: Animal, zh: 动物}
  item: {en: Thing, zh: 物品}
  skill: {en: Skill, zh: 技能}
  work: {en: Work, zh: 工作}
  sleep: {en: Sleep, zh: 睡觉}
