# `help` follows the command's shape in the prompt. `said` is the player's line when they press the button.
commands:
  time_delta:
    label: {en: Time passes, zh: 时间流逝}
    help: {en: Time that passed. Give it in every reply., zh: 经过的时间，每条回复都要写。}
  time:
    label: {en: Time passes, zh: 时间流逝}
  location:
    label: {en: Place, zh: 地点}
    help: {en: Where the player has moved to., zh: 玩家到了哪里。}
  npcs:
    label: {en: People, zh: 人物}
    help:
      en: Record a new person, or say who is in the scene (isAlive true) or has left it (false).
      zh: 登记新人物，或标明谁在场（isAlive 为 true）、谁已离场（false）。
  npc_move:
    label: {en: Errand, zh: 去向}
    help: {en: Someone goes elsewhere for that many hours., zh: 某人去别处待几个小时。}
  npc_mood:
    label: {en: Mood, zh: 心情}
    help:
      en: "For that many hours: happy, sad, stressed, energetic, tired, angry, romantic or neutral."
      zh: 持续几个小时。心情可选 happy、sad、stressed、energetic、tired、angry、romantic、neutral。
  npc_relationship:
    label: {en: Relationship, zh: 关系}
    help:
      en: >-
        How source's feelings for target changed, usually by 1 to 5. The player is "player". Groups: classmate, friend,
        closeFriend, lover, family, clubMember, senior, junior, other.
      zh: source 对 target 的感情变化，一般为 1 到 5。玩家写作 "player"。分组可选 classmate、friend、closeFriend、lover、family、clubMember、senior、junior、other。
  exp:
    label: {en: Experience, zh: 经验}
    help: {en: "Experience earned, usually 5 to 30; 100 make a level or a point.", zh: 获得的经验，一般为 5 到 30；满 100 升一级或加一点。}
  delta:
    label: {en: Change, zh: 数值变化}
    help:
      en: >-
        Amounts to add, negative to take away, at player.money, player.health,
        player.attributes.iq|eq|physique|flexibility|charm|mood, clubs.ID.activity or worldState.economy.
      zh: 增减量，减少用负数。路径：player.money、player.health、player.attributes.iq|eq|physique|flexibility|charm|mood、clubs.编号.activity、worldState.economy。
  set:
    label: {en: Change, zh: 状态变化}
    help:
      en: Text at player.currentGoal or worldState.weather; true or false at player.relationships.hasLover.
      zh: player.currentGoal、worldState.weather 写文字；player.relationships.hasLover 写 true 或 false。
  add_item:
    label: {en: Item gained, zh: 获得物品}
    help: {en: The player gets an item. Report its price under "delta" too., zh: 玩家得到物品。花的钱另外写进 delta。}
  remove_item:
    label: {en: Item lost, zh: 失去物品}
    help: {en: "The player uses up, gives away or loses an item.", zh: 玩家用掉、送出或丢失物品。}
  go:
    label: {en: Go, zh: 前往}
    said: {en: "I head for the {place}.", zh: "我前往{place}。"}
    said_bare: {en: "I head for {place}.", zh: "我前往{place}。"}
    said_home: {en: I head home., zh: 我回家。}
  wait:
    label: {en: Wait an hour, zh: 等一小时}
    said: {en: "I let {minutes} minutes go by.", zh: "我等了 {minutes} 分钟。"}
  sleep:
    label: {en: Sleep until seven, zh: 睡到早上七点}
    said: {en: I sleep until morning., zh: 我一觉睡到早上。}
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
    help: {en: "Someone texts the player.", zh: "某人给玩家发手机消息。"}
  group_msg:
    label: {en: "Group message", zh: "群消息"}
    help: {en: "A message in one of the player's groups.", zh: "群成员在玩家的群里发言。"}
  join_group:
    label: {en: "Group", zh: "群聊"}
    help: {en: "The player joins a group chat. Separate members with commas.", zh: "玩家加入群聊，成员用逗号分隔。"}
  social_status:
    label: {en: "Read", zh: "已读"}
    help: {en: "Write pass to leave the player on read, or hold to answer later.", zh: "写 pass 表示已读不回，写 hold 表示稍后再回。"}
  add_friend:
    label: {en: "Friend", zh: "好友"}
    help: {en: "They become the player's friend on the phone. The text is their signature.", zh: "与玩家互加好友，内容是对方的签名。"}
  reject_friend:
    label: {en: "Friend request", zh: "好友申请"}
    help: {en: "They turn down the friend request.", zh: "拒绝玩家的好友申请。"}
  moment_post:
    label: {en: "Post", zh: "朋友圈"}
    help: {en: "Someone posts on the feed.", zh: "某人发朋友圈。"}
  moment_like:
    label: {en: "Like", zh: "点赞"}
    help: {en: "Someone likes a post.", zh: "点赞。"}
  moment_comment:
    label: {en: "Comment", zh: "评论"}
    help: {en: "Someone comments on a post.", zh: "评论。"}
  add_calendar_event:
    label: {en: "Calendar", zh: "日程"}
    help: {en: "Something is arranged for a date, such as 2024-04-12.", zh: "约好某天做某事，日期如 2024-04-12。"}
  join_club:
    label: {en: "Club", zh: "社团"}
    help: {en: "The player joins a club.", zh: "玩家加入社团。"}
  reject_club:
    label: {en: "Application", zh: "入社申请"}
    help: {en: "The club turns down the player's application.", zh: "社团拒绝玩家的申请。"}
  leave_club:
    label: {en: "Club", zh: "社团"}
    help: {en: "The player leaves a club.", zh: "玩家退社。"}
  club_invite_accept:
    label: {en: "Invitation", zh: "入社邀请"}
    help: {en: "They accept the player's invitation.", zh: "对方接受玩家的入社邀请。"}
  club_invite_reject:
    label: {en: "Invitation", zh: "入社邀请"}
    help: {en: "They turn it down.", zh: "对方拒绝邀请。"}
  event_involved:
    label: {en: "Ghost story", zh: "怪谈"}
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
