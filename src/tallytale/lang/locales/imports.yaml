# What an import took, and what it left out.
took:
  character:
    en: The character {name}
    zh: 角色：{name}
  picture:
    en: The avatar
    zh: 头像
  greetings:
    en: "Greetings, as swipes of the opening: {count}"
    zh: 开场白 {count} 条，可在开场处左右切换
  lore:
    en: "Lore entries: {count}"
    zh: 世界书条目 {count} 条
  variables:
    en: Starting variables, with a live panel
    zh: 初始变量，附实时面板
  member:
    en: A member for group chats, without the lore
    zh: 可加入群聊的成员（不带世界书）
  messages:
    en: "Messages: {count}"
    zh: 消息 {count} 条
  swipes:
    en: "Other swipes, as branches: {count}"
    zh: 其他候选回复 {count} 条，已成为分支
  states:
    en: "Saved states: {count}"
    zh: 变量状态 {count} 份
  hidden:
    en: "Hidden messages, which no model is sent: {count}"
    zh: 隐藏消息 {count} 条，不会发给模型
  known_card:
    en: The card and lore of the save “{name}”
    zh: 存档“{name}”的角色卡和世界书
  state:
    en: Imported
    zh: 导入
  world:
    en: The world {name}, which is now in the library
    zh: 世界“{name}”，已加入书架
  known_world:
    en: The world {name}, which the library already had
    zh: 世界“{name}”，书架里已经有了
  twin:
    en: The world {name}, as “{id}”. Another with the same id stays in the library, with its saves.
    zh: 世界“{name}”，id 记为“{id}”。另一个 id 相同的世界和它的存档仍在书架里。
  newer_world:
    en: The world {name}, in place of the copy that was in the library
    zh: 世界“{name}”，已替换书架里原有的版本
left:
  scripts:
    en: "Scripts, which are never run: {names}"
    zh: 脚本不会运行：{names}
  remote:
    en: "Pictures on the internet, which are never fetched: {names}"
    zh: 网络图片不会被加载：{names}
  assets:
    en: "Assets other than the avatar: {names}"
    zh: 头像以外的素材：{names}
  fields:
    en: "Fields that have no effect here: {names}"
    zh: 在这里不起作用的字段：{names}
  settings:
    en: "Lore settings that have no effect here: {names}"
    zh: 在这里不起作用的世界书设置：{names}
  macros:
    en: "Macros that do nothing here: {names}"
    zh: 在这里不起作用的宏：{names}
  html:
    en: "HTML, which shows as text: {names}"
    zh: HTML 只会显示为文字：{names}
  code:
    en: "Template code, which is not run: {names}"
    zh: 模板代码不会运行：{names}
  templated:
    en: "Entries that need template code, and so are switched off: {names}"
    zh: 依赖模板代码的条目已停用：{names}
  patterns:
    en: "Keys whose pattern is invalid or too costly: {names}"
    zh: 正则无效或开销过大的关键词：{names}
  entries:
    en: "Lore entries that are not objects, by number: {names}"
    zh: 格式不对的世界书条目（序号）：{names}
  linked:
    en: The linked lorebook {names}, which is not in the card; import it on the journal's Lore page
    zh: 关联的世界书 {names} 不在卡里，请在手账的“世界书”页导入
  greetings:
    en: "Greetings beyond the first 200: {names}"
    zh: 第 200 条之后的开场白：{names} 条
  schema:
    en: "Rules on which variables may be added: {names}"
    zh: 限制变量增删的规则：{names}
  variables:
    en: "The variables in “{name}”: {problem}"
    zh: “{name}”里的变量：{problem}
  update:
    en: "A change in a greeting: {problem}"
    zh: 开场白里的一处变量更新：{problem}
  lines:
    en: "Lines that are damaged or hold no message: {names}"
    zh: 已损坏或不含消息的行：{names}
  attachments:
    en: "Attachments: {names}"
    zh: 附件：{names}
  no_card:
    en: The character's description, which no chat file holds; import the card first, and the chat will use it
    zh: 聊天记录里没有角色设定；先导入角色卡，再导入聊天记录就会用上它
  member_name:
    en: A member for group chats, since the name cannot be mentioned
    zh: 群聊成员身份（这个名字无法被 @）
  persona:
    en: In group chats, the description beyond {limit} characters
    zh: 群聊中超过 {limit} 字的角色设定
  files:
    en: "Files that a world has no use for: {names}"
    zh: 世界用不到的文件：{names}
  only_lore:
    en: The character and the starting variables, which only a new story takes
    zh: 角色和初始变量，只有新开的故事才会用到
  speakers:
    en: "The cards of the other speakers, since a group's chat goes on as one narrated story: {names}"
    zh: 其他发言者的角色卡（群聊记录会作为一个由旁白讲述的故事继续）：{names}
  outlets:
    en: "Entries that go to an outlet, and so are switched off: {names}"
    zh: 输出到 outlet 的条目已停用：{names}
