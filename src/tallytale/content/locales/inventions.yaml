commands:
  edit_invention:
    label: {en: Edit, zh: 编辑}
    said: {en: "Edit {key}", zh: "编辑“{key}”"}
  forget_invention:
    label: {en: Forget, zh: 忘掉}
    said: {en: "Forget {key}", zh: "忘掉“{key}”"}
panel:
  tab: {en: Added, zh: 新添}
  title: {en: Made by the story, zh: 故事里新添的}
receipt:
  new: {en: "New {noun}: {name}", zh: "新{noun}：{name}"}
  changed: {en: "Changed: {name}", zh: "已修改：{name}"}
  forgotten: {en: "Forgotten: {name}", zh: "已忘掉：{name}"}
note:
  clamped:
    en: "{name}: the story gave {field} {wanted}, and the rules limit it to {kept}."
    zh: "{name}：{field}记为 {kept}，{wanted} 超出了这类东西的范围。"
refused:
  slip: {en: "There is no {noun} called “{name}”. Did you mean “{near}”?", zh: "没有叫“{name}”的{noun}。是不是“{near}”？"}
  exists: {en: "{name} already exists.", zh: "{name}已经存在。"}
  not_invented: {en: "The story has not invented “{name}”.", zh: "故事里没有新添过“{name}”。"}
  in_use: {en: "{name} is still in use.", zh: "{name}还用得着，不能忘掉。"}
  full:
    en: "A game keeps {cap} invented things of the kind “{noun}”, and all are in use."
    zh: "一局游戏最多记下 {cap} 个新添的{noun}，而现有的都还用得着。"
prompt:
  heading: {en: "The story has added:\n{lines}", zh: "故事里新添的：\n{lines}"}
  name: {en: "{name} ({noun})", zh: "{name}（{noun}）"}
  line: {en: "- {name}: {line}", zh: "- {name}：{line}"}
  others: {en: "- Elsewhere: {names}", zh: "- 别处：{names}"}
