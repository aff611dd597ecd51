# `help` follows the command's shape in the prompt. `said` is the player's line when they press the button.
commands:
  steps:
    label: {en: Time passes, zh: 时间流逝}
    help:
      en: >-
        Always, unless already booked: the player's time in order, to the reply's end. "what": subject,
        skill, job or club. "with": names or "class". "minutes", or "until" as 16:00
        or 04-12 16:00. "wage": money received. hang_out is friendly time.
      zh: >-
        未记账则必写：玩家到结尾的各时段。what 是学科、技能、兼职或社团；with
        是在场者，可写全班。写 minutes 或 until（16:00 或 04-12 16:00）。wage 是到手的工钱。hang_out 指友好相处。
  present:
    label: {en: People, zh: 人物}
    help: {en: 'Always: all there at the end.', zh: "必写：结尾在场者。"}
  time_delta:
    label: {en: Time passes, zh: 时间流逝}
  time:
    label: {en: Time passes, zh: 时间流逝}
  location:
    label: {en: Place, zh: 地点}
  npcs:
    label: {en: People, zh: 人物}
    help:
      en: Someone new, a role, who left, or a secret.
      zh: 新人物、新身份、去向、得知的秘密。
  npc_move:
    label: {en: Errand, zh: 去向}
  npc_mood:
    label: {en: Mood, zh: 心情}
    help:
      en: "Hours of: happy, sad, stressed, energetic, tired, angry, romantic, neutral."
      zh: 持续几小时：开心、难过、焦虑、精力充沛、疲惫、生气、怦然心动、平静。
  npc_relationship:
    label: {en: Relationship, zh: 关系}
    help:
      en: "Source's feelings, by 1 to 5. Groups (what target is to source): classmate, friend, closeFriend, lover, family, clubMember, senior, junior."
      zh: source 的变化，1 到 5。分组（target 是其何人）：同学、朋友、挚友、恋人、家人、社团伙伴、前辈、后辈。
  items:
    label: {en: Item, zh: 物品}
    help:
      en: >-
        In order, "by" the player unless given. "total": sum paid or got. consume: eat or use up, even 0.5, "by" all who share. hand: return or pay with. send: post ("due").
        alter: describe anew. "who": other party, or where left. First get what the bag lacks. Anyone hands "money" to a fund.
      zh: 按先后写，by 默认玩家。total 是总价；consume 吃用（可 0.5），分食 by 列各人；hand 还、放下或抵酬；send 寄；alter 改描述；who 是对方或地点。没有的先 get。谁存钱、交公款都 hand "钱"。
  exp:
    label: {en: Experience, zh: 经验}
    help: {en: "5 to 30, for what no step earns.", zh: 5-30，不含 steps 的。}
  delta:
    label: {en: Change, zh: 数值变化}
    help:
      en: >-
        Add to player.money (never a "total" or "wage" again), player.health,
        player.attributes.NAME, clubs.NAME.activity, worldState.economy.
      zh: 增减 player.money（不含 total、wage）、player.health、player.attributes.属性名、clubs.社团名.activity、worldState.economy。
  set:
    label: {en: Change, zh: 状态变化}
    help:
      en: player.currentGoal, worldState.weather, player.relationships.hasLover (true|false).
      zh: player.currentGoal、worldState.weather、player.relationships.hasLover。
  promises:
    help:
      en: >-
        A promise, bet or debt, "due" as 04-12 16:00. "owed": owed now; stakes go in "what".
        "every": days or weekdays, "until" a day. "id" changes or ends one. Payments go in delta too.
      zh: 承诺、打赌或欠债，due 如 04-12 16:00。owed 是欠款，赌注写进 what。every 天数或周几，until 止。改、结写 id。钱另写 delta。
  conditions:
    help:
      en: Any wound, illness or lasting state, and its effect.
      zh: 一切伤病、持续状态及其妨碍。
  facts:
    help:
      en: 'Last resort: a lasting fact "about" something, never who knows it. "id" rewords one.'
      zh: 别处记不下的长久事实，不写谁知情。改写用 id。
  add_item:
    label: {en: Item gained, zh: 获得物品}
  remove_item:
    label: {en: Item lost, zh: 失去物品}
  go:
    label: {en: Go, zh: 前往}
    said: {en: "I head for the {place}.", zh: "我前往{place}。"}
    said_bare: {en: "I head for {place}.", zh: "我前往{place}。"}
    said_home: {en: I head home., zh: 我回家。}
  wait:
    label: {en: Wait an hour, zh: 等一小时}
    said: {en: "I let {minutes} minutes go by.", zh: "我等了 {minutes} 分钟。"}
  sleep:
    label: {en: Sleep, zh: 睡觉}
    said: {en: I sleep until morning., zh: 我一觉睡到早上。}
    nap: {en: I sleep for an hour., zh: 我小睡一个小时。}
  study:
    label: {en: Study, zh: 学习}
    said: {en: "I study {subject} for an hour.", zh: "我学了一小时{subject}。"}
  improve:
    label: {en: "+1", zh: "+1"}
    said: {en: "I put a point into {attribute}.", zh: "我把一点加在{attribute}上。"}
  buy:
    label: {en: Buy, zh: 购买}
    said: {en: "I buy {item} ×{count}.", zh: "我买了{item}×{count}。"}
    one: {en: "I buy the {item}.", zh: "我买了{item}。"}
  use:
    label: {en: Use, zh: 使用}
    said: {en: "I use the {item}.", zh: "我用了{item}。"}
    ate: {en: "I have the {item}.", zh: "我享用了{item}。"}
  social_msg:
    label: {en: "Message", zh: "消息"}
    help:
      en: 'Every text in order, even the player''s. "to": player, a person or a group. "time": 04-12 21:30.'
      zh: 消息按先后写，含玩家的。to 是人或群名，time 如 04-12 21:30。
  group_msg:
    label: {en: "Group message", zh: "群消息"}
  join_group:
    label: {en: "Group", zh: "群聊"}
    help: {en: "A group chat is joined, or gains members.", zh: "建群、进群或加人。"}
  social_status:
    label: {en: "Read", zh: "已读"}
    help: {en: "Write pass to leave the player on read, or hold to answer later.", zh: "写 pass 表示已读不回，写 hold 表示稍后再回。"}
  add_friend:
    label: {en: "Friend", zh: "好友"}
    help: {en: "Now a phone friend, with their signature.", zh: "加好友，内容是对方签名。"}
  remove_friend:
    label: {en: "Friend", zh: "好友"}
    help: {en: "No longer a phone friend.", zh: "删除好友。"}
  request:
    label: {en: "Request", zh: "申请"}
    help: {en: "Unanswered: to be friends (name), to join (club), an invitation either way (both).", zh: "待答复：加好友写 name，入社写 club，邀人或受邀都写。"}
  reject_friend:
    label: {en: "Friend request", zh: "好友申请"}
    help: {en: "They turn down the friend request.", zh: "拒绝玩家的好友申请。"}
  moment_post:
    label: {en: "Post", zh: "朋友圈"}
    help: {en: "A post on the feed, and when.", zh: "发朋友圈。"}
  moment_like:
    label: {en: "Like", zh: "点赞"}
    help: {en: "A like, or total.", zh: "点赞或总数。"}
  moment_comment:
    label: {en: "Comment", zh: "评论"}
    help: {en: 'For a post made in this reply, id is "new".', zh: 刚发的，id 写 new。}
  add_calendar_event:
    label: {en: "Calendar", zh: "日程"}
    help: {en: "Any plan or invitation for a day, as 04-12.", zh: "约定或邀请，如 04-12。"}
  remove_calendar_event:
    label: {en: "Calendar", zh: "日程"}
    help: {en: "A plan is called off, or moved from that date.", zh: "取消日程，或改期时去掉原来的。"}
  join_club:
    label: {en: "Club", zh: "社团"}
    help: {en: "The player joins.", zh: "玩家入社。"}
  reject_club:
    label: {en: "Application", zh: "入社申请"}
    help: {en: "The player's application or invitation is turned down.", zh: "玩家的申请被拒，或玩家谢绝邀请。"}
  leave_club:
    label: {en: "Club", zh: "社团"}
    help: {en: "The player leaves a club.", zh: "玩家退社。"}
  club_invite_accept:
    label: {en: "Invitation", zh: "入社邀请"}
    help: {en: "They join the player's club.", zh: "某人加入玩家的社团。"}
  club_invite_reject:
    label: {en: "Invitation", zh: "入社邀请"}
    help: {en: "They turn it down.", zh: "对方拒绝邀请。"}
  event_involved:
    label: {en: "Rumour", zh: "传闻"}
    help: {en: "The player has met it.", zh: "玩家遇见了该怪谈。"}
  text:
    hint: {en: Message, zh: 发消息}
    label: {en: "Send", zh: "发送"}
    said: {en: "(Text to {to}) {text}", zh: "（发给{to}）{text}"}
  post:
    hint: {en: "What's new?", zh: 这一刻的想法…}
    label: {en: "Post", zh: "发布"}
    said: {en: "(Posted) {text}", zh: "（发朋友圈）{text}"}
  like:
    label: {en: "Like", zh: "赞"}
    said: {en: "(Liked a post.)", zh: "（点了个赞。）"}
  comment:
    label: {en: "Comment", zh: "评论"}
    said: {en: "(Commented) {text}", zh: "（评论）{text}"}
  plan:
    hint: {en: 12 Apr Picnic, zh: 4月12日 野餐}
    label: {en: "Add", zh: "添加"}
    said: {en: "(Calendar) {text}", zh: "（记入日历）{text}"}
  unplan:
    label: {en: "Cancel", zh: "取消"}
    said: {en: "(Off the calendar) {name}", zh: "（取消日程）{name}"}
  befriend:
    label: {en: "Add friend", zh: "加好友"}
    said: {en: "I send {name} a friend request.", zh: "我给{name}发了好友申请。"}
  hang_out:
    label: {en: "Spend time", zh: "相处"}
    said: {en: "I spend half an hour with {name}.", zh: "我和{name}待了半个小时。"}
  gift:
    label: {en: "Give", zh: "赠送"}
    said: {en: "I give {to} the {item}.", zh: "我把{item}送给了{to}。"}
  wear:
    label: {en: "Wear", zh: "穿上"}
    said: {en: "I put on the {item}.", zh: "我换上了{item}。"}
  take_off:
    label: {en: "Put away", zh: "收起"}
    said: {en: "I put away the {item}.", zh: "我收起了{item}。"}
  apply:
    label: {en: "Apply", zh: "申请加入"}
    said: {en: "I ask to join the {club}.", zh: "我申请加入{club}。"}
  invite:
    label: {en: "Invite", zh: "邀请"}
    said: {en: "I invite {name} to join the {club}.", zh: "我邀请{name}加入{club}。"}
  quit:
    label: {en: "Leave", zh: "退出"}
    said: {en: "I leave the {club}.", zh: "我退出了{club}。"}
  practise:
    label: {en: "Go to the meeting", zh: "参加活动"}
    said: {en: "I spend an hour with the {club}.", zh: "我参加了一小时{club}的活动。"}
  investigate:
    label: {en: "Look into it", zh: "调查"}
    said: {en: "I look into the story: {rumour}.", zh: "我去调查“{rumour}”的传闻。"}
  work:
    label: {en: "Work", zh: "开工"}
    said: {en: "I work a shift: {job}.", zh: "我去做兼职：{job}。"}
  attend:
    label: {en: "Lesson", zh: "上课"}
    said: {en: "I go to the lesson.", zh: "我去上课。"}
    said_until_break: {en: I go to every lesson until the break., zh: 我连着上课，直到休息时间。}
