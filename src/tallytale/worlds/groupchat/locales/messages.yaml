title: {en: Group Chat, zh: AI 群聊}
blurb:
  en: Put a few characters in a room and talk. Each has a mind of their own, and speaks only when spoken to.
  zh: 把几个角色拉进一个群。每个人都有自己的想法，被你 @ 到才开口。

setup:
  members:
    label: {en: Members, zh: 成员}
  you:
    label: {en: Your name, zh: 你的名字}
    hint: {en: Optional. What the members call you., zh: 可以不填。成员们会这样称呼你。}
  manager:
    label: {en: Pick speakers for me, zh: 自动挑选发言人}
    hint:
      en: When you mention nobody, the model picks one to three members to answer. It costs one more call.
      zh: 你没有 @ 任何人时，由模型选出一到三名成员来回复，会多调用一次。
  replies:
    label: {en: Replies between members, zh: 成员互相回复}
    hint: {en: How many times in a round members may answer each other's mentions., zh: 每一轮里，成员之间最多可以互相回应几次 @。}
  window:
    label: {en: Messages seen, zh: 可见消息数}
    hint: {en: How many of a round's newest messages a speaker sees., zh: 发言人能看到每一轮里最新的多少条消息。}

opening:
  members: {en: "Here with you: {names}. Mention someone with @ to hear from them, or write @all.", zh: "群里有：{names}。用 @ 叫谁，谁就会回复；也可以 @所有人。"}
  empty: {en: Nobody else is here yet. Add a member to begin., zh: 群里还没有别人，先添加一名成员吧。}

commands:
  join:
    label: {en: Add a member, zh: 添加成员}
    said: {en: "({name} joined the group.)", zh: "（{name}加入了群聊。）"}
  leave:
    label: {en: Remove, zh: 移出}
    said: {en: "({name} left the group.)", zh: "（{name}离开了群聊。）"}
  edit:
    label: {en: Edit, zh: 编辑}
    said: {en: "({name}'s profile changed.)", zh: "（{name}的资料已更新。）"}
  options:
    label: {en: Options, zh: 设置}
    said: {en: (The group's options changed.), zh: （群设置已更改。）}
    changed: {en: "({changes})", zh: "（{changes}）"}

panel:
  members: {en: Members, zh: 成员}
  options: {en: Options, zh: 设置}
  nobody: {en: Nobody yet., zh: 还没有成员。}
  left: {en: Left, zh: 已退出}
  invite_back: {en: Invite back, zh: 重新邀请}
  is_on: {en: "On", zh: 开}
  is_off: {en: "Off", zh: 关}
  turn_on: {en: Turn on, zh: 开启}
  turn_off: {en: Turn off, zh: 关闭}
  fewer: {en: Fewer, zh: 减少}
  more: {en: More, zh: 增加}

words:
  members: {en: Members, zh: 成员}
  name: {en: Name, zh: 名字}
  persona: {en: Persona, zh: 人设}
  avatar: {en: Avatar, zh: 头像}
  present: {en: In the group, zh: 在群里}
  manager: {en: Pick speakers for me, zh: 自动挑选发言人}
  replies: {en: Replies between members, zh: 成员互相回复}
  window: {en: Messages seen, zh: 可见消息数}
  last_speaker: {en: Last speaker, zh: 上一位发言人}

receipt:
  members: {en: "Members: {count}", zh: "成员：{count}"}
  is: {en: "{name}: {value}", zh: "{name}：{value}"}

notes:
  nobody: {en: "Nobody was mentioned, so nobody answers. They will see it when they next speak.", zh: 没有 @ 任何人，所以没有人回复。他们下次发言时会看到这条消息。}
  no_such_member: {en: "That is not the name of any one member. You can mention {names}.", zh: "按这个名字找不到唯一的成员。可以 @ 的有：{names}。"}

kinds:
  member: {en: member, zh: 成员}

refused:
  name_taken: {en: "The group already has a member called {name}.", zh: "群里已经有叫{name}的成员了。"}
  full: {en: "A group holds at most {limit} members.", zh: "一个群最多有 {limit} 名成员。"}

prompt:
  the_user: {en: the user, zh: 用户}
  members: {en: "The members:\n{members}", zh: "群成员：\n{members}"}
  may_mention: {en: "To ask another member to answer, mention them with @ and their name.", zh: 想让另一位成员回应，就用 @ 加对方的名字。}
