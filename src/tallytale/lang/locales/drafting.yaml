draft:
  # What the author is told.
  described:
    en: "The player's description:\n<description>\n{description}\n</description>"
    zh: "玩家的描述：\n<description>\n{description}\n</description>"
  notes_wanted:
    en: Your plan for all the parts, in at most 300 words. The player does not see it, and you will be shown it again.
    zh: 你对所有部分的构思，不超过 600 字。玩家看不到，写后面的部分时会再给你看。
  notes: {en: "Your notes:\n{notes}", zh: "你的构思：\n{notes}"}
  stock:
    en: "The stock, which every setting has already. Use its ids freely. A row of yours with a stock id changes only the fields that you give, each of which replaces the old value whole, be it a list or an object. The other stock rows stay, after yours. A new row needs a name that the stock lacks.\n{lines}"
    zh: "每套设定都自带的现成内容，其中的 id 可以直接引用。你写的行如果用了现成的 id，就只改动你给出的字段，每个字段整个替换旧值，列表和对象也一样。没提到的现成行仍然保留，排在你的后面。新的行不能与现成内容重名。\n{lines}"
  written: {en: "Already written:\n{lines}", zh: "已经写好的：\n{lines}"}
  without: {en: The stock's rows to leave out., zh: 要去掉的现成行。}
  closed:
    en: "This part cannot add to: {tables}. Of those, use only the ids above."
    zh: "这一部分不能给这些表添加新行：{tables}。只能用上面已有的 id。"
  owed:
    en: "The other parts use these ids, so this part must have a row for each:\n{lines}"
    zh: "其他部分用到了下面这些 id，所以这一部分必须各有一行：\n{lines}"
  part: {en: "Part {number} of {parts}: {label}\n{advice}", zh: "第 {number} 部分（共 {parts} 个）：{label}\n{advice}"}
  shape:
    en: "The answer's keys, and then their types. * is required, + is required of a new row but not of a stock one, [X] is a list, {K: V} an object, and = a default. The checker enforces each range, ≤ (characters of a text), × (entries of a list or object) and /pattern/. Within those, write the sizes that are asked for above. Keep it within about {tokens} tokens.\n{shape}"
    zh: "下面先列回答的各个键，再列它们用到的类型。* 表示必填，+ 表示新的行必填、现成的行可省，[X] 是列表，{K: V} 是对象，= 后面是默认值。数值范围、≤（文字的字数）、×（列表或对象的条数）和 /格式/ 都是检查器的硬性限制；在此之内，篇幅按上面的要求写。全文控制在 {tokens} 个 token 左右。\n{shape}"
  mend:
    en: "You wrote this part as:\n{written}\n\nIt was saved as YAML, and the checker found:\n{faults}\n\nMend these and change nothing else. Answer in JSON with only the top-level keys that must change, each one whole. The others stay as they are. Keep the ids that other parts use. You cannot add to another part, so replace an id that it lacks, or drop it."
    zh: "这一部分你写的是：\n{written}\n\n存成 YAML 后，检查器发现：\n{faults}\n\n请改正这些问题，别的不要动。用 JSON 回答，只给出需要改的顶层键，每个键的内容要写全；没给出的键保持原样。其他部分用到的 id 要保留。你不能给其他部分添东西，那里没有的 id 只能换掉或删去。"
  slip:
    en: "Your last answer could not be used. {reason} Answer again with one whole JSON object, and make it shorter if it was cut off."
    zh: "你上一次的回答无法使用。{reason}请重新回答一个完整的 JSON 对象；如果上次被截断了，就写短一些。"
  blanks: {en: "The fields, each with its stand-in:\n{lines}", zh: "各字段及其占位文字：\n{lines}"}

  # Why a reply was of no use.
  cut_off: {en: The reply was cut off before its end., zh: 回答没写完就被截断了。}
  no_data: {en: The reply held no JSON object with the keys that were asked for., zh: 回答里没有带所需键的 JSON 对象。}
  lacks: {en: "The reply lacked: {keys}.", zh: "回答里缺少：{keys}。"}
  no_object: {en: "“{key}” must be an object.", zh: "“{key}”必须是对象。"}
  unwritten:
    en: "“{label}” was not written in {tries} tries. {reason}"
    zh: "试了 {tries} 次，“{label}”仍没有写成。{reason}"
  ended_by_quota: {en: This month's quota ran out in the middle of a reply., zh: 回答到一半，本月的额度用完了。}
  ended_by_content_filter: {en: The model's service declined to write this., zh: 模型服务拒绝撰写这些内容。}

  # Progress.
  writing: {en: "Writing: {label}…", zh: "正在写：{label}……"}
  mending: {en: "Mending: {label} (faults: {count}; try {number} of {tries})…", zh: "正在修改：{label}（{count} 处问题，第 {number}/{tries} 次）……"}
  asking_again: {en: "Asking again: {label} (try {number} of {tries})…", zh: "正在重写：{label}（第 {number}/{tries} 次）……"}
  filling: {en: "Naming things: {number} of {pages}…", zh: "正在起名字：{number}/{pages}……"}
  checking: {en: Checking…, zh: 正在检查……}
  playing: {en: "Checking, and playing at random…", zh: 正在检查并随机试玩……}

  no_description: {en: Describe what you want to play., zh: 请描述一下你想玩什么。}
  too_long:
    en: "A description holds at most {limit} characters, and this one has {length}."
    zh: "描述最多 {limit} 个字符，这一段有 {length} 个。"
  no_such_kind: {en: "“{name}” cannot be drafted. The kinds are: {known}.", zh: "无法起草“{name}”。可选的种类有：{known}。"}

  # The app.
  gone: {en: There is no such draft., zh: 没有这份草稿。}
  too_many: {en: "You have {most} drafts already. Finish or discard one.", zh: "你已经有 {most} 份草稿了，请先完成或丢弃一份。"}
  busy: {en: "One of your drafts is being written. Wait for it, or stop it.", zh: 你有一份草稿正在写，请等它写完或先停止它。}
  unfinished: {en: The draft is not finished yet., zh: 草稿还没有写完。}
  is_yours: {en: "You have edited this draft, so the model will not write over it.", zh: 你改过这份草稿，模型不会再覆盖它。}
  too_large: {en: "A draft's files hold at most {limit} KB together.", zh: "一份草稿的文件合计不能超过 {limit} KB。"}

  # The terminal.
  bill:
    en: "calls: {calls}; tokens: {tokens_in} in, {tokens_out} out; cost: {money}"
    zh: "调用 {calls} 次，输入 {tokens_in}、输出 {tokens_out} 个 token，费用：{money}"
  no_price: {en: "unknown, as the model has no price", zh: 未知（没有模型的价格）}
  estimate:
    en: "Estimated cost with {model}\n  If all goes well, {usual}\n  If every try is used, {most}"
    zh: "用 {model} 起草的预计花费\n  一切顺利时：{usual}\n  用完所有重试时：{most}"
  from_template:
    en: This model is small, so it will write only the names and descriptions of a ready-made template.
    zh: 这个模型比较小，所以只让它给现成的模板写名字和说明。
  resuming: {en: "Going on with the draft in this folder. Parts already written: {count}.", zh: "接着写这个文件夹里的草稿，已写好 {count} 个部分。"}
  go_on: {en: "Go on?", zh: 继续吗？}
  spent: {en: "Spent on this draft: {bill}", zh: "这份草稿已花费：{bill}"}
  run_again:
    en: Run the same command again to go on. Finished parts are not paid for twice.
    zh: 再运行一次同样的命令就能继续，写好的部分不会重复花费。
  made:
    en: "The draft passes the checker, and is in {folder}. Edit it as you like, and then: tallytale play {folder}"
    zh: "草稿已通过检查，保存在 {folder}。可以随意修改，然后运行：tallytale play {folder}"
  failed: {en: "The draft does not pass the checker:", zh: 草稿没有通过检查：}
  kept:
    en: "Its files are in {folder}. Run the same command again for more tries, or mend them yourself and run: tallytale world check {folder}"
    zh: "文件保存在 {folder}。可以再运行一次同样的命令让模型继续改，也可以自己改好后运行：tallytale world check {folder}"
  another:
    en: "It holds another draft, or one in another language ({kind}: “{description}”). Choose another folder."
    zh: "里面是另一份草稿，或者语言不同（{kind}：“{description}”）。请换一个文件夹。"
  edited:
    en: "It has been changed by hand, so the draft will not write over it. Choose another folder, or finish it yourself with: tallytale world check {folder}"
    zh: "它被手动改过，草稿不会覆盖它。请换一个文件夹，或者自己改完后运行：tallytale world check {folder}"
  damaged: {en: It is damaged. Choose another folder., zh: 它已损坏，请换一个文件夹。}
