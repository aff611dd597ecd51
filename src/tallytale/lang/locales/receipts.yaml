# What a receipt says. Refusals also go back to the model, so they name the cause exactly.
receipt:
  rules: {en: The world, zh: 世界规则}
  correction: {en: Correction, zh: 更正}
  removed: {en: "{name} removed", zh: "{name} 已移除"}
  totals: {en: "{line} ({before} → {after})", zh: "{line}（{before} → {after}）"}
  more: {en: "and {count} more", zh: "另有 {count} 项"}

refused:
  suggestion: {en: "{message} Did you mean “{near}”?", zh: "{message}是指“{near}”吗？"}
  unknown_name: {en: "There is no {kind} called “{name}”.", zh: "没有叫“{name}”的{kind}。"}
  ambiguous: {en: "“{name}” could mean any of these: {options}.", zh: "“{name}”可能指以下几个，无法确定：{options}。"}
  unknown_field: {en: "There is no field “{field}” here.", zh: "这里没有“{field}”这个字段。"}
  unknown_command: {en: "This world has no command “{name}”.", zh: "这个世界没有“{name}”这条指令。"}
  password_length: {en: "A password has from {least} to {most} characters.", zh: "密码须为 {least} 到 {most} 个字符。"}
  wrong_password: {en: That is not the password., zh: 密码不对。}
  password_wait: {en: "Too many wrong tries. Wait {seconds} seconds.", zh: "输错次数太多，请等 {seconds} 秒再试。"}
  unknown_action: {en: "This world has no action “{name}”.", zh: "这个世界没有“{name}”这个操作。"}
  unknown_call: {en: "There is no _.{name} with {count} arguments.", zh: "没有带 {count} 个参数的 _.{name}。"}
  two_values: {en: "“{key}” is given twice, with different values.", zh: "“{key}”出现了两次，而且值不同。"}
  overdraft: {en: "Not enough: {name} is {have}, and this takes {need}.", zh: "{name}不足：需要 {need}，只有 {have}。"}
  no_free_lunch: {en: "Its cost was refused, so it was not gained.", zh: "所需的花费没能扣除，所以没有得到它。"}
  not_made: {en: "What it was to go into could not be made, so it was kept.", zh: "要做的东西没有做成，所以它没有被用掉。"}
  read_only: {en: "{path} is read-only.", zh: "{path} 是只读的。"}
  no_such_path: {en: "{path} does not exist.", zh: "{path} 不存在。"}
  path_too_long: {en: "The path {path} is too long.", zh: "路径 {path} 太长。"}
  root: {en: The whole state cannot be replaced at once., zh: 不能一次替换整个状态。}
  cannot_remove: {en: "{path} cannot be removed.", zh: "{path} 不能删除。"}
  insert_where: {en: "{path} does not say where to insert: end it with a new key, or with /- for a list.", zh: "{path} 没有说明插到哪里：请在末尾加上新的键，列表则加 /-。"}
  into_itself: {en: "{path} cannot be moved into itself.", zh: "{path} 不能移到它自己里面。"}
  not_in_list: {en: "{path} does not hold {value}.", zh: "{path} 里没有 {value}。"}
  not_a_number: {en: "{path} is not a number, so nothing can be added to it.", zh: "{path} 不是数字，不能加减。"}
  needs_number: {en: "{path} needs a number, not {value}.", zh: "{path} 需要数字，不能是 {value}。"}
  unusable_number: {en: "{value} is not a number that can be kept.", zh: "{value} 不是可以保存的数字。"}
  test_failed: {en: "{path} is not {value}, so the test failed.", zh: "{path} 不等于 {value}，检查未通过。"}
  guard: {en: "{reason} The rest of its list ({count}) was not applied.", zh: "{reason}同一列表中其后的 {count} 项操作也未执行。"}
  incomplete: {en: "The block's data is incomplete, so none of it was applied.", zh: 数据块不完整，整块都没有执行。}
  unreadable: {en: "The block cannot be read at “{text}”, so none of it was applied.", zh: "数据块在“{text}”处无法读取，整块都没有执行。"}
  not_literal: {en: "Only plain values are allowed here: code is never run.", zh: 这里只能写普通的值，代码不会被执行。}
  grouped_digits: {en: "“{digits}” is ambiguous: it may be one number or two. Write one number without commas, or put a space between two.", zh: "“{digits}”有歧义：可能是一个数，也可能是两个。一个数请不要加逗号，两个数请用空格隔开。"}
  too_much_copied: {en: "A turn may copy at most {limit} KB.", zh: "每回合最多只能复制 {limit} KB。"}
  no_json: {en: There is no JSON or block in it., zh: 其中没有 JSON 或数据块。}
  typed_by_player: {en: "This block was copied from the player's message, so it is not a command.", zh: 这个数据块是从玩家的消息里照抄的，不算指令。}
  block_cut_off: {en: "The reply was cut off inside this block, so none of it was applied.", zh: 回复在这个数据块中间被截断，整块都没有执行。}
  block_malformed: {en: "This tag is malformed or unfinished, so none of it was applied.", zh: 这个标签格式有误或没有写完，整块都没有执行。}
  block_commented: {en: "This block is inside a <!-- comment -->, so none of it was applied.", zh: "这个数据块写在 <!-- 注释 --> 里，整块都没有执行。"}
  block_too_large: {en: "This block is over the limit of {limit} KB, so none of it was applied.", zh: "这个数据块超过了 {limit} KB 的上限，整块都没有执行。"}
  reply_too_large: {en: "The reply passed the limit of {limit} MB, so it was cut there and changed nothing.", zh: "回复超过了 {limit} MB 的上限，已在此截断，没有改变任何状态。"}
  too_many_commands: {en: "The reply has more than {limit} commands, the limit for a turn, so none was applied.", zh: "回复中的指令超过了每回合 {limit} 条的上限，全部没有执行。"}
  too_many_pins: {en: "That would make {count} pinned facts, and the limit is {limit}; remove some in the journal first.", zh: "这样会有 {count} 条固定的事实，而上限是 {limit} 条，请先在手账里删掉一些。"}
  too_deep: {en: "The data is nested deeper than the limit of {limit} levels.", zh: "数据嵌套超过了 {limit} 层的上限。"}
  too_much_rewritten: {en: "This turn has already moved, copied or replaced its limit of {limit} MB, so only small values can still change.", zh: "本回合移动、复制或替换的数据已达 {limit} MB 的上限，只能再改动较小的值。"}
  state_growth: {en: "The state may grow by at most {limit} MB in one turn.", zh: "状态每回合最多只能增加 {limit} MB。"}
  message_too_large: {en: "Your message is over the limit of {limit} KB; shorten it and send it again.", zh: "消息超过了 {limit} KB 的上限，请缩短后再发送。"}
  empty_message: {en: Write something first., zh: 请先写点什么。}
  no_such_speaker: {en: "{name} was not asked to speak in that turn.", zh: "那一回合没有请{name}发言。"}
  nothing_to_reroll: {en: There is no turn to reroll yet., zh: 还没有可以重来的回合。}
  too_far_back: {en: "This branch goes back only {count} turn(s).", zh: "这条分支最多只能回退 {count} 回合。"}
  no_rewind: {en: "This world cannot be rewound, edited, inspected or exported.", zh: 这个世界不能回退、编辑、检查或导出。}
  no_change: {en: That would change nothing., zh: 这样不会改变任何东西。}
  summary_not_ready: {en: The finer summaries that this one is made from are not ready yet., zh: 这条摘要所依据的更细的摘要还没有准备好。}
  unknown_lang: {en: "“{lang}” is not a language here; use en or zh-CN.", zh: "不支持“{lang}”这种语言，请使用 en 或 zh-CN。"}
  save_name: {en: "A save's name needs 1 to {limit} characters.", zh: "存档名需要 1 到 {limit} 个字符。"}
  no_card:
    en: This save was not made from a character card.
    zh: 这个存档不是由角色卡创建的。

# Keyed by pydantic's error types.
invalid:
  unknown_id: {en: "No row of {tables} has the id “{id}”.", zh: "{tables} 里没有编号为“{id}”的一行。"}
  misspelt_id: {en: "No row of {tables} has the id “{id}”. Did you mean “{near}”?", zh: "{tables} 里没有编号为“{id}”的一行。是不是“{near}”？"}
  changed_id: {en: An invention's id cannot change., zh: 新添事物的编号不能更改。}
  words_type: {en: "{field} must be text, or one text for en and one for zh.", zh: "{field}必须是文字，或者 en 和 zh 各一段文字。"}
  value: {en: The value, zh: 这个值}
  given: {en: what was given, zh: 所给的内容}
  missing: {en: "{field} is missing.", zh: "缺少{field}。"}
  extra_forbidden: {en: "{field} is not a known key.", zh: "{field}不是已知的键。"}
  dict_type: {en: "{field} must be an object, not {value}.", zh: "{field}必须是对象，不能是 {value}。"}
  list_type: {en: "{field} must be a list, not {value}.", zh: "{field}必须是列表，不能是 {value}。"}
  string_type: {en: "{field} must be text, not {value}.", zh: "{field}必须是文字，不能是 {value}。"}
  bool_type: {en: "{field} must be true or false, not {value}.", zh: "{field}必须是 true 或 false，不能是 {value}。"}
  float_type: {en: "{field} must be a number, not {value}.", zh: "{field}必须是数字，不能是 {value}。"}
  int_type: {en: "{field} must be a whole number, not {value}.", zh: "{field}必须是整数，不能是 {value}。"}
  decimal_max_places: {en: "{field} can have at most {decimal_places} decimals, and cannot be {value}.", zh: "{field}最多只能有 {decimal_places} 位小数，不能是 {value}。"}
  literal_error: {en: "{field} must be {expected}, not {value}.", zh: "{field}只能是 {expected}，不能是 {value}。"}
  greater_than: {en: "{field} must be more than {gt}.", zh: "{field}必须大于 {gt}。"}
  greater_than_equal: {en: "{field} must be at least {ge}.", zh: "{field}不能小于 {ge}。"}
  less_than_equal: {en: "{field} must be at most {le}.", zh: "{field}不能大于 {le}。"}
  bounds: {en: "{field} must be from {low} to {high}.", zh: "{field}必须在 {low} 到 {high} 之间。"}
  too_long: {en: "{field} is longer than the limit of {max_length} characters.", zh: "{field}最多只能有 {max_length} 个字符。"}
  too_many_entries: {en: "{field} has too many entries: it may have {max_length}.", zh: "{field}最多只能有 {max_length} 项。"}
  reserved_name: {en: "The name {value} is reserved; choose another.", zh: "名字 {value} 是保留字，请换一个。"}
  name_marks: {en: "A name cannot hold @, a colon or a line break.", zh: 名字里不能有 @、冒号或换行。}
  ascending: {en: "The distances must rise from minor to major to super, and the target must not exceed the maximum.", zh: 小、大、超级摘要的起点必须依次递增，目标字数不能超过上限。}
  json_invalid: {en: The request is not valid JSON., zh: 请求不是有效的 JSON。}
  other: {en: "{field} cannot be {value}.", zh: "{field}不能是 {value}。"}
  words:
    en: "{field} must be text, or have both en and zh, not {value}."
    zh: "{field}必须是文字，或同时有 en 和 zh，不能是 {value}。"

repair:
  read_as: {en: "Read “{wrote}” as “{meant}”.", zh: "把“{wrote}”理解为“{meant}”。"}
  quoted_value: {en: "Took “{value}” out of its quotes.", zh: "去掉了“{value}”的引号。"}
  tag_spelling: {en: "Read another spelling of the tag {tag}.", zh: "识别了 {tag} 标签的另一种写法。"}
  closing_tag: {en: "{tag} had no closing tag, but its content was whole.", zh: "{tag} 缺少结束标签，但内容完整。"}
  others_part: {en: "Cut {name}'s reply where it stopped being their own words.", zh: "{name}的回复里混入了不属于本人的话，已截去。"}
  bookkeepers_word: {en: "The narrator's own blocks were set aside for the bookkeeper's.", zh: 旁白自己写的数据块已让位于记账员的回答。}
  repeated_block: {en: A block was repeated word for word and counted once., zh: 有数据块一字不差地重复了，只算一次。}
  fenced: {en: "Read the JSON in a code fence as {tag}.", zh: "把代码块里的 JSON 当作 {tag} 读取。"}
  json:
    comments: {en: Skipped a comment., zh: 跳过了注释。}
    spaces: {en: Skipped an unusual space., zh: 跳过了特殊空格。}
    full_width: {en: Read full-width punctuation., zh: 识别了全角标点。}
    trailing_comma: {en: Dropped a trailing comma., zh: 去掉了多余的逗号。}
    missing_comma: {en: Supplied a missing comma., zh: 补上了漏掉的逗号。}
    missing_list: {en: Read operations that had no list around them., zh: 识别了没有放在列表里的操作。}
    unquoted_keys: {en: Read a key that had no quotes., zh: 识别了没有引号的键。}
    quotes: {en: Read another style of quotes., zh: 识别了其他样式的引号。}
    raw_newlines: {en: Kept a line break inside a string., zh: 保留了字符串里的换行。}
    backslash: {en: Kept a backslash as it was., zh: 按原样保留了反斜杠。}
    numbers: {en: Read an unusual sign or digits in a number., zh: 识别了数字中的特殊符号或写法。}
    words: {en: "Read another spelling of true, false or null.", zh: 识别了 true、false 或 null 的其他写法。}

note:
  clamped: {en: "{name} stopped at {bound} (it would have been {wanted}).", zh: "{name}止于 {bound}（原本会是 {wanted}）。"}
  dropped:
    signal: {en: "Ignored the unknown signal “{name}”.", zh: "已忽略未知的信号“{name}”。"}
    extra: {en: "Dropped {tag}, which was unfinished or unreadable.", zh: "{tag} 没有写完或无法读取，已丢弃。"}
    earlier_extra: {en: "{tag} came more than once, and only the last was kept.", zh: "{tag} 出现了不止一次，只保留了最后一个。"}
    suggestions: {en: "Dropped suggested replies: there is room for {most}, of up to {longest} characters each.", zh: "丢弃了部分建议回复：最多 {most} 条，每条不超过 {longest} 字。"}
    after_end: {en: "The model wrote on after ending its reply. Left out: “{text}”", zh: "模型在回复结束后还在继续写，已略去：“{text}”"}
    after_pause: {en: "The model wrote on without waiting for the result. Left out: “{text}”", zh: "模型没等结果就继续写了，已略去：“{text}”"}
    open_reasoning: {en: "Reasoning began and was never closed, so the rest is hidden: “{text}”", zh: "思考内容开始后没有结束，其后的文字已隐藏：“{text}”"}
    comment: {en: "Left out a comment: “{text}”", zh: "略去了一条注释：“{text}”"}
    open_comment: {en: "A comment was never closed, so it was left out to the end of its paragraph: “{text}”", zh: "一条注释没有结束标记，已略去到该段末尾：“{text}”"}
    beside_data: {en: "Ignored text inside a tag: “{text}”", zh: "忽略了标签里的文字：“{text}”"}
    more: {en: "{count} more parts of the reply were left out.", zh: "回复中另有 {count} 处被略去。"}
  ignored_field: {en: "Ignored the field “{field}”.", zh: "忽略了字段“{field}”。"}
  counted_once: {en: "“{label}” was reported twice, and counted once.", zh: "“{label}”被报告了两次，只算一次。"}
  not_asked: {en: "Left out “{label}”: it came with a correction, which is only for what had been refused.", zh: "没有采用“{label}”：更正只针对先前没记上的内容，这一项不在其中。"}
  check_failed: {en: "“{label}” hung on a check that failed.", zh: "“{label}”取决于一次检定，而检定失败了。"}
  no_reply: {en: "{name} had nothing to say.", zh: "{name}没有说话。"}
  unanswered: {en: "{name} could not answer: {reason}", zh: "{name}没能回复：{reason}"}
  check_repeated: {en: What the check of the books only repeated was left out., zh: 核对账目时只是重复的内容没有再记。}
  not_put_right: {en: "The check of the books proposed something that was refused. {reason}", zh: "核对账目时提出的一项更正被拒绝。{reason}"}
  not_written: {en: "The {role}'s answer was not used: {reason}", zh: "没有采用 {role} 的回答：{reason}"}
  stopped_before_books: {en: You stopped the turn before the bookkeeper had read it., zh: 你在记账员核对之前停止了这一回合。}

# Keyed by a service's finish reason.
finish:
  stopped: {en: You stopped the reply., zh: 你停止了回复。}
  length: {en: The reply reached the model's length limit and was cut off., zh: 回复达到了模型的长度上限，被截断了。}
  quota: {en: The reply was cut off where your tokens for this month ran out., zh: 你本月的 token 额度用到了头，回复被截断了。}
  content_filter: {en: The service's content filter cut the reply off., zh: 回复被服务方的内容过滤截断了。}
  recitation: {en: The service cut the reply off because it came too close to a published text., zh: 回复与已发表的文字过于接近，被服务方截断了。}
  insufficient_system_resource: {en: The service ran out of capacity and cut the reply off., zh: 服务方资源不足，回复被截断了。}
  other: {en: "The service ended the reply early, giving the reason “{reason}”.", zh: "服务方提前结束了回复，原因是“{reason}”。"}

commands:
  patch:
    label: {en: Variables, zh: 变量}
    help:
      en: >-
        Paths are JSON Pointers. "delta" adds its value to a number, "replace" sets a value, "insert" adds a new key
        (or appends to a list at /list/-), "remove" deletes, and "move" takes "from". Keys that start with _ are
        read-only.
      zh: 路径使用 JSON Pointer。delta 给数字加上 value，replace 设定值，insert 新增键（用 /列表/- 追加到列表末尾），remove 删除，move 需要 from。以 _ 开头的键是只读的。
