receipt:
  is: {en: "{name}: {value}", zh: "{name}：{value}"}
  exp_in: {en: "{name} exp", zh: "{name}经验"}
  bond: {en: "{source} → {target} {what}", zh: "{source}→{target} {what}"}
  toward_player: {en: "{source}'s {what}", zh: "{source} {what}"}
  tie: {en: "{target} is {source}'s {ties}", zh: "{target}是{source}的{ties}"}
  tired: {en: "Tired by work: {points} health", zh: "打工劳累，耗去 {points} 点健康"}
  met: {en: "Met {name}", zh: "认识了{name}"}
  new_home: {en: "{name} now lives at: {place}", zh: "{name}现在住在：{place}"}
  new_haunt: {en: "{name} is now found at: {place}", zh: "{name}现在常在：{place}"}
  knows: {en: "{name} knows: {secret}", zh: "{name}知道了：{secret}"}
  in_and_out: {en: "{received} in, {spent} out", zh: "收入 {received}，支出 {spent}"}
  paid_in: {en: "{holder}: {sum} in, now {left}", zh: "{holder}：收到 {sum}，现有 {left}"}
  paid_out: {en: "{holder}: {sum} out, {left} left", zh: "{holder}：付出 {sum}，还剩 {left}"}
  paid_in_and_out: {en: "{holder}: {received} in, {spent} out, now {left}", zh: "{holder}：收到 {received}，付出 {spent}，现有 {left}"}
  they_used: {en: "{who} used: {name}", zh: "{who}用了{name}"}
  they_took_off: {en: "{who} took off: {name}", zh: "{who}脱下：{name}"}
  they_had: {en: "{who} had: {name}", zh: "{who}享用了{name}"}
  part_left: {en: "{percent}% left", zh: "还剩 {percent}%"}
  one_opened: {en: "×{count}, one with {percent}% left", zh: "×{count}，其中一份还剩 {percent}%"}
  dressed: {en: "Dressed: {name}", zh: "已包扎：{name}"}
  joins: {en: "With {name}", zh: "{name}在场"}
  leaves: {en: "Parted from {name}", zh: "与{name}分开"}
  friends: {en: "{name} is friends with {other}", zh: "{name}和{other}成了朋友"}
  dating: {en: Dating, zh: 开始交往}
  single: {en: No longer dating, zh: 结束交往}
  friend_gained: {en: "New friend: {name}", zh: "新好友：{name}"}
  friend_lost: {en: "No longer a friend: {name}", zh: "不再是好友：{name}"}
  club_gained: {en: "Joined: {name}", zh: "加入了{name}"}
  club_lost: {en: "Left: {name}", zh: "退出了{name}"}
  member: {en: "{name} ({club})", zh: "{name}（{club}）"}
  member_gained: {en: "New member: {name}", zh: "新社员：{name}"}
  member_lost: {en: "Former member: {name}", zh: "退社：{name}"}
  plan_gained: {en: "Calendar: {name}", zh: "日程：{name}"}
  plan_lost: {en: "Off the calendar: {name}", zh: "取消日程：{name}"}
  put_on: {en: "Wearing: {name}", zh: "穿戴了{name}"}
  took_off: {en: "Took off: {name}", zh: "换下了{name}"}
  results: {en: "Exam results: {average} on average", zh: "考试出分：平均 {average}"}
  event: {en: "Happening: {name}", zh: "事件：{name}"}
  rumour: {en: "Rumour: {name}", zh: "传闻：{name}"}
  encounter: {en: "Seen for yourself: {name}", zh: "亲历传闻：{name}"}
  message: {en: "Message: {name}", zh: "新消息：{name}"}
  on_read: {en: "Read by {name}", zh: "{name}已读"}
  sent: {en: "Sent: {name}", zh: "已发送：{name}"}
  group: {en: "Joined the group {name}", zh: "加入群聊“{name}”"}
  post: {en: "{name} posted", zh: "{name}发了朋友圈"}
  like: {en: "A like for {name}", zh: "{name}的朋友圈被点赞"}
  comment: {en: "{name} commented", zh: "{name}评论了"}
  likes: {en: "likes: {count}", zh: "{count} 个赞"}
  asked: {en: "Request sent: {names}", zh: "已发出申请：{names}"}
  invited: {en: "Invitation from {names}", zh: "收到邀请：{names}"}
  had: {en: "Had: {name}", zh: "享用了{name}"}

dice:
  focus: {en: Focus, zh: 专注}

kinds:
  place: {en: place, zh: 地点}
  person: {en: person, zh: 人物}
  owned: {en: item in the bag, zh: 背包物品}
  goods: {en: shop item, zh: 商品}
  mood: {en: mood, zh: 心情}
  group: {en: group, zh: 关系分组}
  subject: {en: subject, zh: 学科}
  skill: {en: skill, zh: 技能}
  attribute: {en: attribute, zh: 属性}
  club: {en: club, zh: 社团}
  job: {en: job, zh: 兼职}
  group_chat: {en: group chat, zh: 群聊}
  contact: {en: contact, zh: 联系人}
  sender: {en: person or group, zh: 人物或群聊}
  rumour: {en: rumour, zh: 传闻}

refused:
  nobody_named: {en: The tag does not say who., zh: 标签里没有写是谁。}
  not_in_group: {en: "{name} is not in the group {group}.", zh: "{name}不在群聊“{group}”里。"}
  members: {en: "A group needs from 1 to {limit} members' names besides the player's.", zh: "群聊需要列出玩家以外的 1 到 {limit} 名成员。"}
  not_here: {en: "{name} is not here.", zh: "{name}不在这里。"}
  already_asked: {en: "You have asked already, and are waiting for the answer.", zh: 已经申请过了，正在等回复。}
  already_friends: {en: "{name} is already a friend.", zh: "{name}已经是好友了。"}
  one_gift: {en: "{name} has had a present from you today.", zh: "今天已经给{name}送过礼物了。"}
  no_post: {en: "There is no post “{id}”.", zh: "没有编号为“{id}”的朋友圈。"}
  date_past: {en: "{date} is past; today is {today}.", zh: "{date} 已经过去了，今天是 {today}。"}
  not_a_date: {en: "“{text}” is not a date; write it like 2024-04-12.", zh: "“{text}”不是有效的日期，请写成 2024-04-12 的样子。"}
  not_a_plan: {en: "Write the date, and then the plan: 12 Apr Picnic.", zh: 请先写月日，再写内容，例如：4月12日 野餐。}
  which_plan: {en: "No one plan fits that date and name. The calendar: {plans}", zh: "按这个日期和名称找不到唯一的日程。日历上有：{plans}"}
  no_price: {en: "No shop lists {name}, so its “total” is needed.", zh: "商店里没有{name}的标价，需要写出 total。"}
  bought_by: {en: "Did {who} buy {name} from the player or for them? Write the player's “sell” or “get”.", zh: "{who}是向玩家买{name}，还是买给玩家？请写玩家的 sell 或 get。"}
  no_description: {en: "To alter {name}, give its new “description”.", zh: "改动{name}需要写出新的 description。"}
  no_sum: {en: "Money needs its sum, in “total”.", zh: 钱需要在 total 里写出数额。}
  held_by: {en: "The player does not have {name}: it is with {holder}.", zh: "{name}不在玩家手里，而在{holder}那里。"}
  not_a_span: {en: "A step's minutes, hours and days must be numbers.", zh: 步骤的分钟、小时和天数必须是数字。}
  no_plan: {en: That is not on the calendar., zh: 日历上没有这项日程。}
  not_a_member: {en: "The player is not in the {club}.", zh: "玩家不是{club}的成员。"}
  a_member: {en: "{name} is already in the {club}.", zh: "{name}已经是{club}的成员了。"}
  students_only: {en: "Clubs are for students, and {name} is not one.", zh: "社团只收学生，{name}不是学生。"}
  no_meeting: {en: "The {club} meets at school after lessons, once on each of its days.", zh: "{club}只在活动日放学后在校内活动，每天一次。"}
  no_rumour: {en: "No ghost story “{id}” is going round.", zh: "现在没有“{id}”这条怪谈传闻。"}
  in_the_story: {en: This one can be met only in the story., zh: 这条怪谈只能在故事里遇到。}
  not_now: {en: "Nothing happens. The story says: {place}, {hours}.", zh: "什么也没发生。传闻说的是：{place}，{hours}。"}
  no_lesson: {en: "There is no lesson now, or you are not at school.", zh: 现在没有课，或者你不在学校。}
  job_needs: {en: "Needs {name} {least}.", zh: "需要{name}达到 {least}。"}
  no_shift: {en: "There is no shift now; they start {hours}, outside school hours.", zh: "现在不能开工。开工时间是 {hours}，上学时间除外。"}
  too_tired: {en: You are too worn out to work. Eat or sleep first., zh: 你太累了，先吃点东西或睡一觉吧。}
  job_elsewhere: {en: "That job is at: {place}.", zh: "这份兼职在{place}。"}
  not_wearable: {en: "{name} is not something to wear.", zh: "{name}不能穿戴。"}
  not_worn: {en: "You are not wearing: {name}.", zh: "你没有穿戴{name}。"}
  too_long: {en: "Time can jump by at most {days} days.", zh: "时间一次最多只能跳过 {days} 天。"}
  backwards: {en: "Time cannot go back; it is already {now}.", zh: "时间不能倒退，现在已经是 {now}。"}
  not_a_time: {en: "That is not a time; write it like 2024-04-01T09:30.", zh: 这不是有效的时间，请写成 2024-04-01T09:30 的样子。}
  sleep_at_home: {en: You can sleep only at home., zh: 只能在家里睡觉。}
  already_here: {en: "You are already here: {place}.", zh: "你已经在{place}了。"}
  no_desk: {en: "There is nowhere to study here; try: {places}.", zh: "这里没法学习，可以去：{places}。"}
  at_best: {en: "{name} is already at 100.", zh: "{name}已经是 100 了。"}
  set_kind: {en: "“set” takes only text, true and false; numbers change by “delta”.", zh: set 只能写文字或 true、false，数字要用 delta 增减。}
  set_length: {en: "The text is longer than {limit} characters.", zh: "文字超过了 {limit} 个字符。"}
  not_sold_here: {en: "{name} is not sold here; try: {places}.", zh: "这里不卖{name}，可以去：{places}。"}
  not_sold: {en: "No shop sells {name}.", zh: "没有哪家店卖{name}。"}
  closed: {en: "Closed just now; the hours are {hours}.", zh: "现在没开门，营业时间是 {hours}。"}
  not_usable: {en: "{name} is not something to use up.", zh: "{name}不是消耗品。"}
  is_the_player: {en: "{name} is the player, not an NPC.", zh: "{name}是玩家，不是 NPC。"}
  id_taken: {en: "The id “{id}” belongs to {name}.", zh: "编号“{id}”已经属于{name}。"}
  animal: {en: An animal has no part in any romance., zh: 动物不参与恋爱情节。}
  same_person: {en: A relationship needs two different people., zh: 关系需要两个不同的人。}
  adult: {en: The school's adults have no part in any romance., zh: 学校里的成年人不参与任何恋爱情节。}

notes:
  unknown_category: {en: "“{category}” is not a category, so the item went under {used}.", zh: "没有“{category}”这个类别，已归入{used}。"}
  read_as: {en: "Read “{wrote}” as “{meant}”.", zh: "把“{wrote}”理解为“{meant}”。"}
  friend_refused: {en: "{name} turned down the friend request. {reason}", zh: "{name}拒绝了好友申请。{reason}"}
  club_refused: {en: "{name} turned down the application. {reason}", zh: "{name}拒绝了入社申请。{reason}"}
  invite_refused: {en: "{name} will not join the {club}. {reason}", zh: "{name}不打算加入{club}。{reason}"}
  favourite: {en: "Loved the present: {item}", zh: "很喜欢收到的{item}"}
  also_planned: {en: "“{name}” is still on the calendar for {day} too.", zh: "{day}的“{name}”也还在日历上。"}
  asleep: {en: Everyone is asleep., zh: 大家都睡了。}
  own_category: {en: "{name} keeps the shop's category, {used}.", zh: "{name}沿用商店的类别：{used}。"}
  total_left_out: {en: "The {total} beside {name} was left out, since that was no purchase or sale.", zh: "{name}这一项不是买卖，所写的 {total} 没有计入。"}
  their_own: {en: "{name} was taken to be {who}'s own, so the player's is still in the bag.", zh: "{name}算作{who}自己的，玩家的那份仍在背包里。"}
  no_change: {en: "What the reply says of {name} changes nothing in the books.", zh: "回复里关于{name}的这一条没有改变任何记录。"}
  left_for: {en: "{who} is not here, so {name} is left at: {place}.", zh: "{who}不在场，{name}留在了{place}。"}
  to_nobody: {en: "{name} left the bag, and the reply did not say where it went.", zh: "{name}离开了背包，回复没有说它去了哪里。"}
  sold_for_nothing: {en: "No price was given for {name}, so no money came in.", zh: "{name}没有写售价，所以没有进账。"}
  no_chat: {en: "There is no chat with {name} to mark.", zh: "没有和{name}的聊天，无从标记。"}
  no_avatar: {en: "{name}'s avatar was left out, since only an emoji will do.", zh: "头像只能是表情符号，{name}的没有记下。"}
  sat_test: {en: "Sat the {subject} test on {day}.", zh: "{day}参加了{subject}测验。"}
  to_return: {en: "Return: {name}", zh: "归还{name}"}
  in_the_post: {en: "In the post to {name}", zh: "寄给{name}的途中"}
  to_repay: {en: Repay the loan, zh: 还钱}
  player_knows: {en: "{secret} ({name} knows)", zh: "{secret}（{name}已知）"}
  no_wage: {en: "The story told of no pay for this work, so none was added.", zh: 故事没有提到这次的工钱，所以没有入账。}
  no_such_study: {en: "“{what}” is no subject or skill, so the study counted only toward the level.", zh: "“{what}”不是学科或技能，这段学习只计入等级经验。"}
  no_lessons: {en: "The timetable has no lesson then, so only the time counted.", zh: 课表上这段时间没有课，只计了时间。}
  no_club: {en: "That is none of the school's clubs, so only the time counted.", zh: 这不是学校现有的社团，只计了时间。}
  role_cut: {en: "{name}'s role was cut to {limit} characters.", zh: "{name}的身份被截短到 {limit} 个字符。"}
  secret_forgotten: {en: "Only {limit} secrets are kept for {name}, so the oldest went: {secret}", zh: "{name}最多记 {limit} 个秘密，最早的一个已去掉：{secret}"}
  age_stands: {en: "Whether {name} is an adult is settled, and did not change.", zh: "{name}是否成年已有定论，没有更改。"}
  sent_already: {en: "The player's text had been sent already.", zh: 玩家的这条消息先前已经发出了。}
  not_the_players: {en: "A text from {name} to {other} is not on the player's phone.", zh: "{name}发给{other}的消息不在玩家的手机上。"}
  exp_left_out: {en: "Part of the experience was left out. {reason}", zh: "有一项经验没有计入。{reason}"}
  counted_as: {en: "Counted “{name}” as a {kind}.", zh: "把“{name}”算作{kind}。"}
  time_counted:
    en: "This turn's time had been counted already."
    zh: "本回合的时间已经算过了。"

# What is wrong with a row of a lorebook's events.
rows:
  where: {en: "{title}, line {line}", zh: "{title} 第 {line} 行"}
  problem: {en: "{where}: {what}", zh: "{where}：{what}"}
  event_shape: {en: "an event is id|name|type|days|description, and then an optional condition.", zh: 事件应写成 编号|名称|类型|天数|描述，其后可以再加条件。}
  trigger_shape: {en: "a trigger is kind|condition|event id|weight.", zh: 触发器应写成 类型|条件|事件编号|权重。}
  days: {en: "“{text}” is not a number of days, or -1.", zh: "“{text}”不是天数，也不是 -1。"}
  weight: {en: "“{text}” is not a weight.", zh: "“{text}”不是有效的权重。"}
  twice: {en: "the id “{id}” is used twice.", zh: "编号“{id}”重复了。"}
  no_event: {en: "there is no event “{id}”.", zh: "没有“{id}”这个事件。"}
  too_many: {en: "only the first {limit} rows are read.", zh: "只读取前 {limit} 行。"}
  kind: {en: "“{kind}” is not one of {kinds}.", zh: "“{kind}”不是 {kinds} 之一。"}
  comparison: {en: "“{text}” is not a comparison such as player.money < 100.", zh: "“{text}”不是比较式，应写成 玩家.金钱 < 100 的样子。"}
  not_a_number: {en: "a number cannot be compared with “{text}”.", zh: "数字不能和“{text}”比较。"}
  chance: {en: "“{text}” is not a chance such as 0.3,day or 30%,week.", zh: "“{text}”不是概率，应写成 0.3,day 或 30%,week 的样子。"}
  day: {en: "“{text}” is not a day of the month.", zh: "“{text}”不是 1 到 31 的日期。"}
  season: {en: "“{text}” is not one of {seasons}.", zh: "“{text}”不是 {seasons} 之一。"}
  date: {en: "“{text}” is not a date such as 04-12.", zh: "“{text}”不是 04-12 这样的日期。"}
  flag: {en: "“{text}” is neither true nor false.", zh: "“{text}”既不是 true 也不是 false。"}
