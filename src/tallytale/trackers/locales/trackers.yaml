tab: {en: Trackers, zh: 追踪}
you: {en: You, zh: 你}
none: {en: nothing, zh: 无}
person: {en: person, zh: 人}
thing: {en: thing, zh: 东西}
day: {en: "day {day}", zh: "第 {day} 天"}
prompt: {en: "On the books:\n{lines}", zh: "账上记着：\n{lines}"}

also:
  player: {en: "player|the player|you|me|I|user|self", zh: 玩家|你|我|自己|主角|用户}
  kept: {en: paid|repaid|done|fulfilled|settled, zh: 兑现|已兑现|还清|完成}
  broken: {en: failed, zh: 违背|已违背|食言}
  cancelled: {en: canceled|waived|forgiven|released|void, zh: 取消|作罢|免除|勾销}
  today: {en: today|tonight, zh: 今天|今晚|今日|当天}
  tomorrow: {en: tomorrow|next day, zh: 明天|明早|明晚|明日|次日}
  day_after: {en: the day after tomorrow, zh: 后天}
  daily: {en: day|daily|night|nightly, zh: 天|每天|每日|每晚}
  weekly: {en: week|weekly|monday|tuesday|wednesday|thursday|friday|saturday|sunday, zh: 周|每周|每星期}
  monthly: {en: month|monthly, zh: 月|每月}
  easy: {en: simple, zh: 简单|容易}
  normal: {en: medium|moderate, zh: 普通|中等|一般}
  hard: {en: difficult, zh: 困难|难}

commands:
  elapsed:
    label: {en: Time, zh: 时间}
    help: {en: Time that passed. Give it in every reply., zh: 经过的时间，每次都要写。}
  whereabouts:
    label: {en: Whereabouts, zh: 去向}
    help:
      en: 'Name → place, for all who arrived, moved or left, "player" too. The rest stay where they were.'
      zh: 人名→地点，写出所有到场、移动或离开的人，玩家写 "player"。没写的人留在原处。
  belongings:
    label: {en: Belongings, zh: 物品}
    help:
      en: >-
        Things and money that change hands. Each end is "player", a name, or a place where it is left.
        No "from": found, made, or owned all along (report that before it is spent). No "to": used up or lost.
      zh: 易手的物品和钱。两端写 "player"、人名或存放的地点。不写 from 表示捡到、做成或本来就有（先记上才能花），不写 to 表示用掉或丢失。
  worn:
    label: {en: Worn, zh: 穿戴}
    help: {en: "A held thing is put on, or taken off.", zh: 穿戴上或脱下（off）持有的东西。}
  conditions:
    label: {en: Condition, zh: 状况}
    help:
      en: A lasting wound, illness or state, what it prevents, and for how many days if known. "who" defaults to the player.
      zh: 持续的伤病或状态、它妨碍什么、持续几天（如果知道）。who 默认是玩家。
  promises:
    label: {en: Promise, zh: 承诺}
    help:
      en: >-
        A promise or debt ("owed": the sum), "due" as "day 9". Give its "id" to change, repay or end it.
        Money that moves is reported as well.
      zh: 承诺或欠债（owed 是数额），due 如“第9天”。修改、偿还（paid）或了结时写它的 id。钱的进出要另外报告。
  facts:
    label: {en: Fact, zh: 事实}
    help:
      en: >-
        Last resort: something lasting about a person, place or thing that no other key holds, in one sentence.
        "ends": the number of one that is no longer true.
      zh: 最后的办法：关于某人、某地或某物的一句话，须是长久有效、别的键又记不下的事。ends 是不再成立的那条事实的编号。
    hint: {en: "Subject: what is true of it", zh: 对象：关于它的事实}
  check:
    label: {en: Check, zh: 检定}
    help:
      en: When a risky act could go either way, write this in place of the outcome, and stop. You will be told the result.
      zh: 冒险的行动成败难料时，不要写结果，写这个标签后立刻停下，你会被告知结果。

check:
  cue: {en: "{who} tried: {what}. The result is {result}.", zh: "{who}尝试了：{what}。结果是{result}。"}
  line: {en: "{what}: {result} ({rolled}, needing {needed})", zh: "{what}：{result}（掷出 {rolled}，需要 {needed}）"}
  triumph: {en: a great success, zh: 大成功}
  success: {en: success, zh: 成功}
  failure: {en: failure, zh: 失败}
  disaster: {en: a bad failure, zh: 大失败}

line:
  time: {en: "Time: {time}", zh: "时间：{time}"}
  player: {en: "Player {name}", zh: "玩家{name}"}
  sheet: {en: "{who}: {parts}", zh: "{who}：{parts}"}
  at: {en: "at {place}", zh: "在{place}"}
  holds: {en: "holds {things}", zh: "持有：{things}"}
  worn: {en: "{item} (worn)", zh: "{item}（穿戴着）"}
  aside: {en: " ({text})", zh: "（{text}）"}
  until: {en: "until {date}", zh: "到{date}为止"}
  owed: {en: "{amount} owed", zh: "尚欠 {amount}"}
  due: {en: "due {date}", zh: "{date}到期"}
  daily: {en: every day, zh: 每天}
  every: {en: "every {days} days", zh: "每 {days} 天一次"}
  school_days: {en: on school days, zh: 每个上学日}
  weekdays: {en: "every {days}", zh: "每{days}"}
  end_standing:
    en: '(A promise that repeats stays open when "kept". Give its last day as "until", or after its last time "every": 0.)'
    zh: '（重复的承诺写 kept 后仍然有效；截止日写 "until"，或最后一次做完加 "every": 0。）'
  promise: {en: "Promise #{number}, {promise}", zh: "承诺 #{number}，{promise}"}
  end_facts: {en: "(If the story makes one of these facts untrue, end it by its number.)", zh: （如果故事让其中某条事实不再成立，请按编号结束它。）}
  fact: {en: "Fact #{number}, {about}: {fact}", zh: "事实 #{number}，{about}：{fact}"}

weekday:
  day_0: {en: Mon, zh: 周一}
  day_1: {en: Tue, zh: 周二}
  day_2: {en: Wed, zh: 周三}
  day_3: {en: Thu, zh: 周四}
  day_4: {en: Fri, zh: 周五}
  day_5: {en: Sat, zh: 周六}
  day_6: {en: Sun, zh: 周日}

status:
  overdue: {en: overdue, zh: 已逾期}
  kept: {en: kept, zh: 已兑现}
  settled: {en: settled, zh: 已了结}
  broken: {en: broken, zh: 已违背}
  cancelled: {en: called off, zh: 已作罢}

receipt:
  "on": {en: Trackers on, zh: 追踪已开启}
  "off": {en: Trackers off, zh: 追踪已关闭}
  put_on: {en: "{item} put on", zh: "穿戴上{item}"}
  took_off: {en: "{item} taken off", zh: "脱下{item}"}
  condition_changed: {en: "Changed: {name}{effect}", zh: "{name}有变化{effect}"}
  condition_ended: {en: "Over: {name}", zh: "{name}已解除"}
  fact: {en: "Noted of {about}: {fact}", zh: "记下（{about}）：{fact}"}
  fact_ended: {en: "Note on {about} closed: {fact}", zh: "收起旧记录（{about}）：{fact}"}
  promise: {en: "Promise, {promise}", zh: "承诺，{promise}"}

said:
  dropped: {en: "(I leave {item} behind.)", zh: "（我丢下了{item}。）"}
  put_on: {en: "(I put on {item}.)", zh: "（我穿戴上{item}。）"}
  took_off: {en: "(I take off {item}.)", zh: "（我脱下了{item}。）"}
  ended: {en: "({what} is over.)", zh: "（{what}已经解除。）"}
  kept: {en: "(Promise #{number} was kept.)", zh: "（承诺 #{number} 已兑现。）"}
  broken: {en: "(Promise #{number} was broken.)", zh: "（承诺 #{number} 已违背。）"}
  cancelled: {en: "(Promise #{number} was called off.)", zh: "（承诺 #{number} 已作罢。）"}
  fact: {en: "(This is so: {fact})", zh: "（事实如此：{fact}）"}
  fact_ended: {en: "(Fact #{number} no longer holds.)", zh: "（事实 #{number} 不再成立。）"}

panel:
  now: {en: Now, zh: 此刻}
  time: {en: Time, zh: 时间}
  place: {en: Place, zh: 地点}
  belongings: {en: Belongings, zh: 随身物品}
  conditions: {en: Conditions, zh: 状况}
  people: {en: Other people and places, zh: 其他人与存放处}
  promises: {en: Promises and debts, zh: 承诺与欠债}
  facts: {en: Facts, zh: 事实}
  nothing: {en: None yet., zh: 还没有。}

button:
  put_on: {en: Wear, zh: 穿戴}
  take_off: {en: Take off, zh: 脱下}
  drop: {en: Drop one, zh: 丢下一个}
  end: {en: End, zh: 结束}
  kept: {en: Kept, zh: 已兑现}
  broken: {en: Broken, zh: 已违背}
  cancelled: {en: Called off, zh: 已作罢}
  add_fact: {en: Add a fact, zh: 添加事实}
  reword: {en: Reword, zh: 改写}

note:
  no_date: {en: "“{text}” is not a date such as “{example}”, so it was left out of the promise.", zh: "“{text}”不是“{example}”这样的日期，没有记进承诺。"}
  shortened: {en: "“{text}” was cut to {limit} characters.", zh: "“{text}”被截短到 {limit} 个字符。"}
  forgot: {en: "A save keeps {limit} facts, so the oldest was dropped: {fact}", zh: "一个存档最多保留 {limit} 条事实，最早的一条已被移除：{fact}"}

refused:
  full: {en: "“{what}” is full, at {limit}.", zh: "“{what}”已达到 {limit} 项的上限。"}
  too_few: {en: "Not enough: {who} held {have} of {item}, and this takes {need}.", zh: "{item}不足：{who}只有 {have}，需要 {need}。"}
  elsewhere: {en: "{who} did not hold {item}: it is with {holder}.", zh: "{item}不在{who}那里，而在{holder}那里。"}
  not_held: {en: "{who} did not hold “{item}”, as far as the books know.", zh: "账上没有记着{who}持有“{item}”。"}
  no_condition: {en: "“{name}” is not a condition of {who}. On the books: {has}.", zh: "{who}没有“{name}”这个状况。现有的是：{has}。"}
  no_promise: {en: "No open promise fits. A new one needs “what”, and an old one its “id”. Open: {open}.", zh: "找不到对应的承诺。新的承诺要写 what，已有的要写它的 id。未了结的有：{open}。"}
  empty_fact: {en: "Give a “fact”, or the number of one that “ends”.", zh: 请写出 fact，或在 ends 里写出不再成立的事实的编号。}
  no_fact: {en: "There is no fact #{number}.", zh: "没有 #{number} 这条事实。"}
