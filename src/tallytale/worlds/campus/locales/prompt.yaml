# The lines from which a turn's prompt is put together. The fixed instructions are in prompts/.
prompt:
  cast: {en: "The cast:\n{people}", zh: "登场人物：\n{people}"}
  member: {en: "- {name} ({role})", zh: "- {name}（{role}）"}
  member_alone: {en: "- {name}", zh: "- {name}"}
  with_voice: {en: "{member}. {voice}", zh: "{member}：{voice}"}
  minors:
    en: The students are minors. Romance goes no further than crushes and holding hands, never involves an adult, and nothing sexual is ever written.
    zh: 学生都是未成年人。恋爱止于心动和牵手，绝不涉及成年人，也绝不写任何性内容。
  minors_compact: {en: "The students are minors, and the story stays innocent.", zh: 学生都是未成年人，内容必须纯洁。}
  persona: {en: "[About {name}] {persona}", zh: "[关于{name}] {persona}"}
  still_minors:
    en: "Whatever age, past or desires that gives them, these are school pupils and minors here, and nothing sexual is written of them: {names}."
    zh: "无论上文写了什么年龄、经历或欲望，{names}在这里都是在校学生和未成年人，绝不写任何性内容。"
  sum: {en: "{figure} {currency}", zh: "{figure} {currency}"}
  lists:
    en: "Places: {places}.\nSkills: {skills}.\nItem categories: {categories}."
    zh: "地点：{places}。\n技能：{skills}。\n物品类别：{categories}。"
  school_lists:
    en: "Subjects: {subjects}.\nClubs: {clubs}.\nThe player is in the group chat {group}."
    zh: "学科：{subjects}。\n社团：{clubs}。\n玩家在群聊“{group}”里。"
  scene:
    en: "[Now] {time}, {period}. {weather}. {place}: {about}"
    zh: "[此刻] {time}，{period}，{weather}。{place}：{about}"
  short_scene:
    en: "({time}. Place: {place}. Nearby: {people}.)"
    zh: "（{time}。地点：{place}。附近的人：{people}。）"
  cue:
    en: Describe me doing this, in {length}{begins} with "{opener}".
    zh: 用{length}描写我做这件事{begins}以“{opener}”开头。
  player:
    en: "[Player] {money}, health {health}, level {level}. {stats}. Bag: {bag}."
    zh: "[玩家] {money}，健康 {health}，{level} 级。{stats}。背包：{bag}。"
  on_sale: {en: "[On sale here] {goods}", zh: "[此处在售] {goods}"}
  job: {en: "[Job here] {terms}", zh: "[此处的兼职] {terms}"}
  lessons_left:
    en: "[Lessons to come] {lessons}; school ends at {end}. A skipped lesson is a step of \"other\". A changed one or a test is a step of its own, named in \"what\"."
    zh: "[今天还有的课] {lessons}；{end} 放学。没上的课单写一段 other；换课或测验也单写一段，what 写明。"
  club_skill:
    en: A club step outside its room trains a skill only if "what" names it after the club.
    zh: 社团在活动室以外练了某项技能，what 里社团和技能都要写。
  tomorrow: {en: "[Tomorrow] {date}, {kind}. {weather}.", zh: "[明天] {date}，{kind}，{weather}。"}
  weather_later: {en: "[Weather after that] {days}", zh: "[之后的天气] {days}"}
  days_off: {en: "[No school on] {days}", zh: "[不上学的日子] {days}"}
  check:
    en: |-
      Check the report against the story:
      - "present", always: all there in the last paragraph. Whoever is last seen going somewhere, even in passing, or is said to be elsewhere "goes_to" it ("hours" if overnight), or "stays_with" someone.
      - "items": all that anyone got, ate, lent or returned, other people's own things and money too ("by" them). Each sum once.
      - A garment put on is also a "wear", "by" its wearer. A thing left somewhere is handed to the place, not to whom it is meant for.
      - A note or letter is an item. So is a part split off: "get" it, and "alter" the rest, like anything changed.
      - Every text sent or received, even one only mentioned, dated if days pass.
      - Each promise, term and plan made or settled, also what others say they will do ("by" them).
      - Each secret, under all who learn it or show that they knew, but not whose it is ("name": a list, "everyone" there, or "class").
      - "npc_relationship" for each quarrel, confession, rescue or kindness that mattered.
      - The weather is as given for the day on which the story ends, or else "set" worldState.weather.
      - The player reads the report, so it holds nothing that the story has not told.
    zh: |-
      对照故事核对报告：
      - present 必写：最后一段在场的所有人。最后被看到往别处去的（哪怕只是路过）、被说到正在别处的，都写 goes_to（过夜加 hours）；留下陪人的写 stays_with。
      - items：任何人得到、吃用、借出、归还的东西，别人自己的钱物也算（by 写对方）。每笔钱只记一次。
      - 穿戴上的另写 wear，by 写穿的人。留在某处的东西 hand 给地点，不是给要收它的人。
      - 字条和信是物品。拆出来的部分也是：get 它，再 alter 剩下的；东西变了样都要 alter。
      - 收发的每条消息，只提了一句的也写，跨天时 time 带日期。
      - 许下或了结的承诺、条件和日程，包括别人随口说要做的事（by 写对方）。
      - 每个得知秘密或透露早已知情的人，当事人除外（name 可写名单、“在场所有人”或“全班”）。
      - 每次要紧的争吵、坦白、相助，都写 npc_relationship。
      - 天气照故事结束那天给出的写，否则 set worldState.weather。
      - 玩家看得到报告，故事没讲出来的不要写。
  check_people:
    en: '- In "npcs", a person or pet who gets a name has "new_name"; a new home is "lives_at" and a new workplace "haunt", never a fact.'
    zh: "- 人或动物起名、改名，在 npcs 写 new_name；新住处写 lives_at，新的工作地点写 haunt，不要只记成事实。"
  check_payer:
    en: '- Money to or from {people} goes in "items" (hand "money", with "by" and "who"), never as a bare player.money.'
    zh: "- 与{people}之间的钱写在 items（hand money，写明 by 和 who），不要只写 player.money。"
  check_clubs:
    en: '- A club that is founded, or gets a new leader or members, goes in "new" with its "leader" and "members".'
    zh: "- 社团成立、换社长或添成员，在 new 里写它的 leader 和 members。"
  check_homes:
    en: '- Does anyone now live or regularly sleep somewhere new? Give each one "lives_at" in "npcs", even if a fact says so.'
    zh: "- 有人换了住处或常在别处过夜吗？在 npcs 给每个人写 lives_at，即使事实里已经写了。"
  check_facts:
    en: '- Reread each fact above. If it has changed, give its "id" and the new "fact"; if it is over, it "ends".'
    zh: "- 重读上面每条事实：有变化的写 id 和新的 fact，不再成立的写 ends。"
  goal: {en: "{goal} (set the next once this is met or dropped)", zh: "{goal}（达成或放弃后 set 新的）"}
  school_day: {en: a school day, zh: 上学日}
  promise: {en: "[Promise] {people}: {terms}", zh: "[承诺] {people}：{terms}"}
  conditions: {en: "[Your condition] {names}", zh: "[你的状况] {names}"}
  here: {en: "[Who is here] {people}", zh: "[谁在这里] {people}"}
  alone: {en: "[Who is here] None of the cast.", zh: "[谁在这里] 没有主要人物。"}
  in_scene: {en: is in the scene., zh: 正在场。}
  mood: {en: "Feeling {mood}. {reason}", zh: "心情：{mood}。{reason}"}
  toward_player: {en: "Toward the player: {facts}.", zh: "对玩家：{facts}。"}
  knows: {en: "Knows: {secrets}.", zh: "知道：{secrets}。"}
  own_mood: {en: "Feeling {mood}.", zh: "心情：{mood}。"}
  nicknames: {en: "Also called {names}.", zh: "又叫{names}。"}
  lives_at: {en: "Lives at: {place}.", zh: "住在{place}。"}
  also_home: {en: "[Also at home, unless one \"goes_to\" somewhere] {people}", zh: "[也在家里，出门要写 goes_to] {people}"}
  sat_out: {en: "{subject} (the player must sit it out)", zh: "{subject}（玩家只能旁观）"}
  with_someone: {en: "with {name}", zh: "和{name}在一起"}
  nearby: {en: "[Nearby, out of sight] {people}", zh: "[在附近，不在眼前] {people}"}
  elsewhere: {en: "[Elsewhere] {people}", zh: "[在别处] {people}"}
  nothing: {en: empty, zh: 空}
  nobody: {en: nobody you know, zh: 没有认识的人}
  activity: {en: "{club} (activity {activity})", zh: "{club}（活跃度 {activity}）"}
  lesson: {en: "lesson: {subject}", zh: "本节：{subject}"}
  today: {en: "[Planned for today] {plans}", zh: "[今日日程] {plans}"}
  event: {en: "[Event] {name}: {description}", zh: "[突发事件] {name}：{description}"}
  event_ahead: {en: "[Tomorrow, if the story gets that far] {name}: {description}", zh: "[明天的事，写到那时才发生] {name}：{description}"}
  lessons_tomorrow: {en: "[Tomorrow's lessons] {lessons}", zh: "[明天的课] {lessons}"}
  timed: {en: "{text} ({hours})", zh: "{text}（{hours}）"}
  rumour:
    en: "[Rumour] {name}: {description} If the player meets it, write <event_involved id=\"{id}\" />"
    zh: "[传闻] {name}：{description}遇到时写 <event_involved id=\"{id}\" />"
  placed: {en: "{text} ({place}, {hours})", zh: "{text}（{place} {hours}）"}
  encounter: {en: "If the player looks into it now, this is what they find: {text}", zh: "如果玩家现在去探查，会遇到：{text}"}
  groups: {en: "[Other group chats] {groups}", zh: "[其他群聊] {groups}"}
  private_excerpt: {en: "[Texts, known only to the player and {name}] {lines}", zh: "[私聊，只有玩家和{name}知道] {lines}"}
  group_excerpt: {en: "[Texts, known only to the group {name}] {lines}", zh: "[群聊“{name}”，只有群成员知道] {lines}"}
  awaiting: {en: "[Awaiting an answer from {name}; nobody else has seen it] {texts}", zh: "[等待{name}回复，别人看不到] {texts}"}
  friend_open: {en: "[Friend request] {name} has yet to answer.", zh: "[好友申请] 等待{name}答复。"}
  application_open: {en: "[Application] The club {club} has yet to answer.", zh: "[入社申请] 等待 {club} 答复。"}
  offer_open:
    en: "[Invitation] {name} has asked the player into {club}. It is for the player to answer."
    zh: "[入社邀请] {name}邀请玩家加入 {club}，等玩家自己答复。"
  place_changes:
    en: (If the story changes a place, give it a new "about" in "new".)
    zh: （地点变了样，就在 new 里重写它的 about。）
  kept_by: {en: "{fund} (kept by {who})", zh: "{fund}（由{who}保管）"}
  funds:
    en: (Report what anyone pays in or out as hand "money", with "by" and "who". If the story counts a fund, alter it with that "total". Its keeper gets it like a thing.)
    zh: （任何人存入、支出都写 hand "钱"，带 by 和 who。故事清点了总数，就 alter 它并写 total。谁保管，就写谁 get 它。）
  packets:
    en: (Some from a packet is a "count" such as 0.1, and 1 is all of it.)
    zh: （一包里只吃一点，count 写 0.1 之类；1 是整包。）
  events_yield:
    en: (Change or drop an event that no longer fits the story.)
    zh: （事件若与已有情节不符，就改写或略去。）
  invitation_open: {en: "[Invitation] {name} has yet to say whether they will join {club}.", zh: "[入社邀请] 等待{name}答复是否加入 {club}。"}
  post: {en: "[Post {id}] {text}", zh: "[朋友圈 {id}] {text}"}
  in_private: {en: "You are texting {player} in private.", zh: "你正在和{player}私聊。"}
  in_a_group: {en: "You are in the group chat “{group}” with {others}.", zh: "你在群聊“{group}”里，群里还有{others}。"}
  on_the_feed: {en: "You are commenting on the feed, under what {player} has just written.", zh: "你正在朋友圈里回应{player}刚写的内容。"}
  under_the_post: {en: "The post and its comments:\n{thread}", zh: "这条朋友圈和它的评论：\n{thread}"}
  texting_from: {en: "[Now] {time}. {weather}. You are at: {place}.", zh: "[此刻] {time}，{weather}。你在{place}。"}
  unprompted: {en: (No message from the player.), zh: （玩家没有发消息。）}

# What the rules know of a thing that has come up.
topic:
  price: {en: "{name}: {price}, sold at {shops}", zh: "{name}：{price}，{shops}有售"}
  worth: {en: "{name}: worth {price}, and sold nowhere nearby", zh: "{name}：值 {price}，附近没有卖的"}
  goods: {en: "{name} sells {goods}", zh: "{name}在售：{goods}"}
  job: {en: "{name} ({place}) pays {pay} for {hours} h of tiring work, starting {starts}", zh: "{name}（{place}）{hours} 小时 {pay}，会累，{starts} 开工"}
  needs: {en: "it needs {name} {least}, which the player lacks", zh: "需要{name} {least}，玩家还不够"}
  wage: {en: "{place} {pay} for {hours} h", zh: "{place} {hours} 小时 {pay}"}
  jobs: {en: "Jobs: {jobs}", zh: "兼职：{jobs}"}
  club: {en: "{name} meets {days}, at {room}. Members: {members}", zh: "{name}{days}在{room}活动，成员：{members}"}
  walk: {en: "{name}: {minutes} min on foot", zh: "{name}：步行 {minutes} 分钟"}
  open: {en: "open {hours}", zh: "{hours} 开放"}
  there: {en: "there now: {people}", zh: "此刻在那里：{people}"}
  group: {en: "The group chat {name}: {members}", zh: "群聊“{name}”：{members}"}
  plan: {en: "On the calendar, {date}: {name}", zh: "日程 {date}：{name}"}
  thing: {en: "{name} (\"alter\" it if this changes): {description}", zh: "{name}（有变化就写 alter）：{description}"}
  forecast: {en: "Forecast: {days}", zh: "天气预报：{days}"}
