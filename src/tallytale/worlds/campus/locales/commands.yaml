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
        player.attributes.iq|eq|physique|flexibility|charm|mood or worldState.economy.
      zh: 增减量，减少用负数。路径：player.money、player.health、player.attributes.iq|eq|physique|flexibility|charm|mood、worldState.economy。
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
    said: {en: "I head for: {place}.", zh: "我前往{place}。"}
  wait:
    label: {en: Wait an hour, zh: 等一小时}
    said: {en: "I let {minutes} minutes go by.", zh: "我等了 {minutes} 分钟。"}
  sleep:
    label: {en: Sleep, zh: 睡觉}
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
  use:
    label: {en: Use, zh: 使用}
    said: {en: "I have the {item}.", zh: "我享用了{item}。"}
