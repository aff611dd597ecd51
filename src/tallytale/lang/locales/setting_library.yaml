setting:
  label: {en: Setting, zh: 设定}
  not_held: {en: There is no such setting in your library., zh: 你的书架上没有这套设定。}
  unknown:
    en: "“{name}” is neither a setting's folder or zip, nor one of these: {known}."
    zh: "“{name}”既不是设定的文件夹或 zip，也不是这些设定之一：{known}。"
  two_named: {en: "Several settings are called “{name}”. Give one of their ids: {ids}.", zh: "有几套设定都叫“{name}”，请改用编号：{ids}。"}
  full: {en: "A library holds at most {most} settings. Delete one first.", zh: "书架上最多放 {most} 套设定，请先删掉一套。"}
  added: {en: "The setting “{name}”, which you can now choose in {world}.", zh: "设定“{name}”，现在可以在“{world}”里选用。"}
  known: {en: "You already have the setting “{name}”, in {world}.", zh: "“{world}”里已经有设定“{name}”了。"}
  imported: {en: "Imported the setting “{name}” ({id}).", zh: "已导入设定“{name}”（{id}）。"}
  copied_out:
    en: "Copied “{name}” to {folder}. Edit it, then run: tallytale world check {folder}"
    zh: "已把“{name}”复制到 {folder}。改好之后运行：tallytale world check {folder}"
  checked: {en: "Settings: {names}.", zh: "设定：{names}。"}
  not_this_save:
    en: "The save “{name}” keeps the setting as it was when the game began. To play this one, name a new save."
    zh: "存档“{name}”沿用开局时的设定。想玩现在这套，请换一个存档名。"
  not_for_a_file: {en: "--setting goes with a world, and not with a file to import.", zh: "--setting 只能配合世界使用，不能配合要导入的文件。"}
  inline: {en: "A setting that is written out gives each file's text, by the file's name.", zh: 直接写出的设定，应按文件名给出每个文件的文本。}
  no_form: {en: That button has no form., zh: 这个按钮没有表单。}
