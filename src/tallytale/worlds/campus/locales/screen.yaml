# The world's title is that of its default setting.
blurb:
  en: A new school, a pocketful of change, and one year to make it yours. Lessons, lunches and people worth knowing.
  zh: 新的学校，一口袋零花钱，和属于你的一整年。上课、吃饭，认识值得认识的人。

setup:
  setting:
    label: {en: School, zh: 学校}
  name:
    label: {en: Your name, zh: 你的名字}
    hint: {en: Leave it empty to be given one., zh: 留空就用现成的名字。}
  strength:
    label: {en: At your last school you were, zh: 在原来的学校，你是}
    options:
      bookish: {en: The bookworm, zh: 书虫}
      sporty: {en: The athlete, zh: 运动健将}
      sociable: {en: Everyone's friend, zh: 人缘王}
      artistic: {en: The artist, zh: 文艺骨干}
  about:
    label: {en: Anything else the narrator should know, zh: 还有什么想让旁白知道的}
    hint: {en: Optional. You are new at the school., zh: 可以不填。你刚来这所学校。}
  classmates:
    label: {en: Characters who join your class, zh: 加入你们班的角色}
    hint: {en: "Optional. Whatever their cards say, they are pupils and minors here.", zh: 可以不选。无论角色卡怎么写，他们在这里都是学生和未成年人。}

tab:
  here: {en: Here, zh: 此地}
  me: {en: Me, zh: 我}
  phone: {en: Phone, zh: 手机}

group_endings: {en: " group| chat| group chat", zh: 群|群聊|的群}
phone:
  default_signature: {en: Nothing to say yet., zh: 这个人很懒，什么都没写。}

panel:
  now: {en: Now, zh: 此刻}
  where: {en: You are here, zh: 你在这里}
  who: {en: Who is about, zh: 身边的人}
  nobody: {en: Nobody you know., zh: 没有认识的人。}
  attend: {en: "Attend {subject}", zh: "上课：{subject}"}
  attend_all: {en: Attend until the break, zh: 连上到休息时间}
  practise: {en: "{club} meeting", zh: "参加{club}活动"}
  investigate: {en: "Look into: {name}", zh: "调查：{name}"}
  wait_briefly: {en: Wait a little, zh: 等一会儿}
  wait_for_bell: {en: Wait for the bell, zh: 等上课铃}
  to_school: {en: Go to school, zh: 去上学}
  go_home: {en: Go home, zh: 回家}
  level: {en: "Level {level}", zh: "{level} 级"}
  no_skills: {en: None yet. Join a club or take a job., zh: 还没有。去参加社团或打工吧。}
  today: {en: Today, zh: 今天}
  no_chats: {en: No chats yet., zh: 还没有聊天。}
  read: {en: Read, zh: 已读}
  sent: {en: Sent, zh: 已发送}
  members: {en: "{count} members", zh: "{count} 人"}
  quoted: {en: "“{text}”", zh: "“{text}”"}
  likes: {en: "Likes: {items}", zh: "喜欢：{items}"}
  asked: {en: Asked, zh: 等待回复}
  no_friends: {en: No friends yet. Send someone a request., zh: 还没有好友。给别人发个申请吧。}
  others: {en: People you may know, zh: 可能认识的人}
  no_ties: {en: None yet. Spend some time with someone., zh: 还没有。去和别人相处一会儿吧。}
  walk: {en: "{minutes} min", zh: "{minutes} 分钟"}
  friends_now: {en: Where friends are, zh: 好友在哪里}
  at_home: {en: At home, zh: 在家}
  promise_due: {en: A promise falls due, zh: 承诺到期}
  own_plan: {en: Your plan, zh: 你的日程}
  until: {en: "Until {day}", zh: "到 {day}"}
  timetable: {en: Timetable, zh: 课程表}
  happening: {en: Happening, zh: 正在发生}
  rumours: {en: Rumours, zh: 传闻}
  met: {en: Seen for yourself, zh: 亲身经历}
  quiet: {en: Nothing just now., zh: 暂时没有。}
  none_met: {en: "None yet. Be at a story's place at its hour.", zh: 还没有。在传闻说的时间去那个地方看看。}
  shop: {en: "On sale: {place}", zh: "{place}在售"}
  no_shop: {en: Nothing is sold here., zh: 这里不卖东西。}
  all_shops: {en: All shops, zh: 所有店铺}
  empty_bag: {en: Your bag is empty., zh: 背包是空的。}
  give: {en: Give to someone here, zh: 送给身边的人}
  style: {en: "style {style}", zh: "时髦度 {style}"}
  item_style: {en: "Style {style}", zh: "时髦度 {style}"}
  spare_clothes: {en: Not wearing, zh: 没穿的}
  no_clothes: {en: Nothing else to wear., zh: 没有别的衣服了。}
  no_clubs: {en: The school has no clubs., zh: 学校没有社团。}
  no_jobs: {en: Nobody is hiring., zh: 没有人招工。}
  and_more: {en: "{names} and {count} more", zh: "{names}和另外 {count} 人"}
  nap: {en: Nap for an hour, zh: 小睡一小时}
  sleep: {en: "Sleep until {hour}", zh: "睡到早上{hour}点"}
  club: {en: "{days} · {room}\n{members} · activity {activity}", zh: "{days} · {room}\n{members} · 活跃度 {activity}"}
  invited: {en: Invited, zh: 已受邀}
  joined: {en: Member, zh: 已加入}
  invite: {en: "Invite {name}", zh: "邀请{name}"}
  shift: {en: "{place} · {hours} h, starting {starts}", zh: "{place} · {hours} 小时，{starts} 可开工"}
  no_shift: {en: No shift just now., zh: 现在不能开工。}
  results: {en: Results, zh: 考试成绩}
  next_exams: {en: Next exams, zh: 下次考试}
  no_grades: {en: No exams yet. Lessons and study both count., zh: 还没考过试。上课和自习都有用。}
  average: {en: Average, zh: 平均分}

sky:
  sunny: {en: ☀️, zh: ☀️}
  cloudy: {en: ☁️, zh: ☁️}
  rainy: {en: 🌧️, zh: 🌧️}
  stormy: {en: ⛈️, zh: ⛈️}
  snowy: {en: ❄️, zh: ❄️}
  windy: {en: 🍃, zh: 🍃}
  foggy: {en: 🌫️, zh: 🌫️}

labels:
  section_cast:
    en: "Cast"
    zh: "登场人物"
  section_minors:
    en: "Limits"
    zh: "底线"
  section_personas:
    en: "Characters at hand"
    zh: "身边的角色"
  section_lists:
    en: "Lists"
    zh: "清单"
  section_events:
    en: "Events"
    zh: "事件"
  section_phone:
    en: "Phone"
    zh: "手机"
  section_feed:
    en: "The post"
    zh: "朋友圈"
