fault:
  at: {en: "{file}, line {line}: {problem}", zh: "{file} 第 {line} 行：{problem}"}
  in: {en: "{file}: {problem}", zh: "{file}：{problem}"}
  more: {en: "…and {count} more.", zh: "……另有 {count} 处。"}
  stray: {en: A setting for this world has no such file., zh: 这个世界的设定里没有这种文件。}
  missing: {en: This file is missing or empty., zh: 缺少这个文件，或者文件是空的。}
  documents: {en: "A file holds one document. Remove the second “---”.", zh: 一个文件只能有一份文档，请删去第二个“---”。}
  crowded: {en: "A table holds at most {most} rows.", zh: "一张表最多 {most} 行。"}
  twice: {en: "The id “{id}” is used twice.", zh: "编号“{id}”用了两次。"}
  too_large: {en: "A setting's files hold at most {limit} MB together.", zh: "一套设定的文件合计不能超过 {limit} MB。"}
  other_world: {en: "This setting is for another world, “{world}”.", zh: "这套设定属于另一个世界：“{world}”。"}
  no_settings: {en: "The world “{world}” has no settings.", zh: "“{world}”这个世界没有可选的设定。"}
  no_such_setting: {en: "There is no setting “{id}”. These come with the world: {known}.", zh: "没有叫“{id}”的设定。这个世界自带的有：{known}。"}
  damaged: {en: The setting that is stored with this save is damaged., zh: 随存档保存的设定已损坏。}
  which_world: {en: "“world” must name the world that the setting is for: {known}.", zh: "“world”必须写明这套设定属于哪个世界：{known}。"}
  header_alone: {en: "This is one file of a setting. Zip its whole folder, and import the zip.", zh: 这只是一套设定里的一个文件。请把整个文件夹压缩成 zip 再导入。}
  several: {en: This zip holds more than one setting. Give each a zip of its own., zh: 这个 zip 里有不止一套设定，请分别压缩。}
  two_files: {en: "Another file is also called “{name}”. Keep one of them.", zh: "还有一个文件也叫“{name}”，请只留一个。"}
  from_stock: {en: "This comes with the world. It can be changed, but not left out.", zh: 这是世界自带的，可以修改，但不能去掉。}
the_player: {en: the player, zh: 玩家}
copy: {en: "{title} (copy)", zh: "{title}（副本）"}
files:
  setting:
    label: {en: Title, zh: 名称}
    about: {en: What New game shows of this setting., zh: 开始新游戏时看到的名称和简介。}
parts:
  at: {en: From the left|From the top, zh: 距左侧|距顶部}
fields:
  title: {en: Title, zh: 名称}
  blurb: {en: In a sentence, zh: 一句话简介}
  name: {en: Name, zh: 名字}
  aliases: {en: Other names, zh: 别名}
