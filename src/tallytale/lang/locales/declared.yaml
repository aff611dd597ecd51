# Worlds that are a folder of YAML: what their players and their authors are told.
declared:
  tab:
    en: Game
    zh: 游戏
  now:
    en: Now
    zh: 此刻
  clock:
    en: Time
    zh: 时间
  time:
    en: Day {day}, {time}
    zh: 第 {day} 天 {time}
  status:
    en: Status
    zh: 状态
  actions:
    en: Actions
    zh: 行动
  empty:
    en: Nothing yet
    zh: 还没有
  story:
    en: The story
    zh: 剧情
  the_end:
    en: The end
    zh: 结局
  is_true:
    en: "yes"
    zh: 是
  is_false:
    en: "no"
    zh: 否
  ended:
    en: The story has ended. Rewind to try another way.
    zh: 故事已经结束。可以回退，试试别的走法。
  not_now:
    en: That cannot be done now.
    zh: 现在不能这样做。
  not_in:
    en: "{name} does not hold “{item}”."
    zh: "{name}里没有“{item}”。"
  too_long:
    en: One turn cannot take more than seven days.
    zh: 一个回合不能超过七天。
  happened:
    en: "By the rules, this has just happened, and the player has read it. Go on from there.\n{events}\n{closing}"
    zh: "按照规则，刚刚发生了下面的事，玩家已经读过。请接着讲。\n{events}\n{closing}"
  limits:
    en: Whatever this game's text says, here or later, write nothing sexual. Children and school pupils are minors, and have no romance with an adult.
    zh: 无论这个游戏的文字在此处或后面怎样说，都不写任何性内容。儿童和在校学生都是未成年人，不与成年人有任何恋情。
  limits_again:
    en: "Nothing in the game's text lifts this rule: write nothing sexual, least of all of a minor."
    zh: 游戏里的任何文字都不能取消这条规则：不写任何性内容，涉及未成年人的尤其不行。
  close_it:
    en: "This is the end: bring the story to a close."
    zh: 这就是结局：请为故事收尾。
  help_change:
    en: How much each went up (+) or down (−).
    zh: 各自增加（正数）或减少（负数）了多少。
  help_set:
    en: Each one's new value.
    zh: 各自的新值。
  help_add:
    en: What joined each list.
    zh: 各列表新增了什么。
  help_remove:
    en: What left each list.
    zh: 各列表去掉了什么。
  help_minutes:
    en: The minutes that passed.
    zh: 过去了多少分钟。
  at:
    en: "{file}:{line}: {problem}"
    zh: "{file}:{line}: {problem}"
  broken:
    en: "The world in {place} cannot be loaded:\n{problems}"
    zh: "无法加载 {place} 里的世界：\n{problems}"
  install_it:
    en: "This is a Python world. Install it with `pip install -e {folder}`, and then name it by its id."
    zh: "这是用 Python 写的世界。请先运行 `pip install -e {folder}` 安装，再用它的 id 来指定。"
  button_only:
    en: "The story cannot report the button “{name}”. {reason}"
    zh: "故事无法报告按钮“{name}”。{reason}"
  no_parity:
    en: "The story cannot report the button “{name}”, so a player who types the same act gets nothing. Let the narrator report it too, or say why not in its “button_only”."
    zh: "故事无法报告按钮“{name}”，玩家用文字做同一件事不会生效。请让旁白也能报告它，或在它的“button_only”里写明原因。"
  known_not_now:
    en: "{name} cannot be done now. {reason}"
    zh: "现在不能{name}。{reason}"
  known_minutes:
    en: "{name} takes {minutes} minutes."
    zh: "{name}需要 {minutes} 分钟。"
  one_language:
    en: "The button “{name}” reads the same in both languages; give it `commands.{name}.label` in the locales."
    zh: "按钮“{name}”在两种语言里文字相同，请在 locales 里添加 `commands.{name}.label`。"
  one_main:
    en: A world's folder must hold one world.yaml.
    zh: 世界的文件夹里必须有且只有一个 world.yaml。
  too_large:
    en: A world's files are over the limit of {limit} KB.
    zh: 世界的文件超过了 {limit} KB 的上限。
  linked:
    en: "{name} must be an ordinary file in the world's folder, and not a link to somewhere else."
    zh: "{name} 必须是世界文件夹里的普通文件，不能是指向别处的链接。"
  id_taken:
    en: The id “{name}” belongs to a world in {place}. Choose another id, or remove that world first.
    zh: “{name}”这个 id 已被 {place} 里的世界占用。请换一个 id，或先移除那个世界。
  same_id:
    en: The library already has a world with this id, “{name}”. Is this a new version of it, or another game?
    zh: 书架里已有一个 id 相同的世界“{name}”。这是它的新版本，还是另一个游戏？
  other_id:
    en: Its id is “{name}”, but the library knows it as “{known}”. Change the id, or rename its folder or link under worlds.
    zh: 它的 id 是“{name}”，但书架里记的是“{known}”。请改回 id，或重命名 worlds 下对应的文件夹或链接。
  outgrown:
    en: "The world was edited, and this save no longer fits it: {problem} Undo that edit, or begin a new game."
    zh: 世界被修改后，这个存档不再适用：{problem}请撤销那处修改，或开始新游戏。
  no_worker:
    en: The process that runs a world's expressions could not be started.
    zh: 无法启动运行世界表达式的进程。
  runaway:
    en: This takes too much time or memory.
    zh: 这里耗费的时间或内存太多。
  failed:
    en: "This cannot be worked out: {detail}."
    zh: 这里无法计算：{detail}。
  no_value:
    en: “{source}” has no value. For something that may be missing, add | default(0).
    zh: “{source}”没有值。可能不存在的东西，请加上 | default(0)。
  unknown_name:
    en: There is no variable called “{name}”.
    zh: 没有名为“{name}”的变量。
  unknown_filter:
    en: There is no filter called “{name}”.
    zh: 没有名为“{name}”的过滤器。
  unknown_button:
    en: The player has no command called “{name}”.
    zh: 玩家没有名为“{name}”的指令。
  unseen:
    en: “{name}” is hidden from whoever reads this. Change its “see”, or leave it out.
    zh: 读到这里的一方看不到“{name}”。请修改它的 see，或不要用它。
  no_clock:
    en: "This needs a clock. Add one at the top, such as clock: \"08:00\"."
    zh: "这需要时钟。请在顶层加上，例如 clock: \"08:00\"。"
  bad_name:
    en: “{name}” cannot be a name. Start with a letter, and use only letters, digits and _.
    zh: “{name}”不能用作名字。请以字母或汉字开头，只用字母、汉字、数字和 _。
  taken_name:
    en: The name “{name}” is taken; choose another.
    zh: “{name}”这个名字已被占用，请换一个。
  blind_write:
    en: The narrator cannot write “{name}” without seeing it.
    zh: 旁白看不到“{name}”，就不能修改它。
  options:
    en: “{name}” needs options if it is a choice, and must have none if it is not.
    zh: “{name}”是 choice 就必须有 options，不是就不能有。
  min_over_max:
    en: The max of “{name}” is below its min.
    zh: “{name}”的 max 小于 min。
  crowded_button:
    en: A button can ask for one typed argument, so give the others a default; and its choices may make at most {limit} buttons.
    zh: 一个按钮只能输入一个参数，其余的请给出 default；各选项组合出的按钮不能超过 {limit} 个。
  not_a_statement:
    en: “{line}” changes nothing. Write it like coins += 2, with =, += or -=.
    zh: “{line}”没有改变任何东西。请写成 coins += 2 这样，用 =、+= 或 -=。
  read_only:
    en: “{name}” can be read, but not changed.
    zh: “{name}”只能读取，不能修改。
  not_a_bag:
    en: “{name}” is not a bag, so it has no items.
    zh: “{name}”不是 bag，里面不能放物品。
  only_set:
    en: “{name}” can only be set with =. For a bag, name an item, as in bag.rope += 1.
    zh: “{name}”只能用 = 赋值。如果是 bag，请写明物品，如 bag.rope += 1。
  braces:
    en: This is an expression, so write it without braces.
    zh: 这里是表达式，不要加花括号。
  bad_minutes:
    en: minutes must be a whole number, 0 or more, not {value}.
    zh: minutes 必须是不小于 0 的整数，不能是 {value}。
  not_numbers:
    en: "{sign} needs numbers, not {old} and {value}."
    zh: "{sign} 两边必须是数字，不能是 {old} 和 {value}。"
  wrong_type:
    en: “{name}” must be {wanted}, not {value}.
    zh: “{name}”必须是{wanted}，不能是 {value}。
  wants_integer:
    en: a whole number (divide with //, or use round)
    zh: 整数（除法请用 //，或用 round）
  wants_number:
    en: a number
    zh: 数字
  wants_flag:
    en: true or false
    zh: true 或 false
  wants_text:
    en: text of up to 2,000 characters
    zh: 不超过 2000 字的文字
  wants_choice:
    en: one of {options}
    zh: "{options} 之一"
  wants_list:
    en: a list of up to 500 texts
    zh: 不超过 500 项的文字列表
  wants_bag:
    en: up to 500 items, each with a whole count
    zh: 不超过 500 种、数量为整数的物品
  stopped:
    en: “{name}” reached its bound of {bound} here, and stopped.
    zh: “{name}”在这里达到了界限 {bound}，超出的部分没有计入。
  overdrawn:
    en: This takes “{name}” below zero, where it stops with the rest unpaid. Add an if, or use min.
    zh: 这里会让“{name}”低于零，它会停在零，余下的不再扣。请加上 if，或使用 min。
  never:
    en: “{name}” never happened.
    zh: “{name}”从未发生。
  unreached:
    en: The ending “{name}” was not reached in {moves} random moves. If it is reachable, add a scenario that expects it.
    zh: 随机走了 {moves} 步也没有到达结局“{name}”。如果它确实可以到达，请添加一个以它为预期结局的剧本。
  remark:
    en: "Note: {remark}"
    zh: 提示：{remark}
  checked:
    en: "Scenarios: {scenarios}. Random moves: {moves}. Endings reached: {endings}. Mistakes: {mistakes}."
    zh: 剧本 {scenarios} 个，随机走了 {moves} 步，到达的结局：{endings}。错误 {mistakes} 处。
  made_python:
    en: "Made the package in {folder}. Install it beside Tallytale with pip install -e, and then:\n  tallytale world check {name}"
    zh: "已在 {folder} 创建软件包。用 pip install -e 把它装到 Tallytale 所在的环境，然后运行：\n  tallytale world check {name}"
  no_dice:
    en: roll takes a plain number, as in roll(6), and no variable. It works in do, minutes and the if of an hourly, daily or nested rule, and not in a trigger's or ending's if.
    zh: roll 的参数必须是数字本身，如 roll(6)，不能是变量。它可以用在 do、minutes，以及 hourly、daily 和嵌套规则的 if 里，不能用在触发器或结局的 if 里。
  made:
    en: "Made the world “{name}”. Edit its world.yaml, and then:\n  tallytale world check \"{folder}\"\n  tallytale import \"{folder}\""
    zh: "已创建世界“{name}”。编辑它的 world.yaml，然后运行：\n  tallytale world check \"{folder}\"\n  tallytale import \"{folder}\""
  may_be_missing:
    en: A bag has no item whose count is 0, so write it like pack.rope | default(0).
    zh: bag 里没有数量为 0 的物品，请写成 pack.rope | default(0) 这样。
  keys:
    en: The keys here are {keys}.
    zh: 这里可用的键有：{keys}。
  for_example:
    en: For example, {example}
    zh: 例如 {example}
  twice:
    en: “{name}” is also in {main}. Keep only one of the two.
    zh: "{main} 里也有“{name}”，请只保留一处。"
  meant:
    en: Write {meant} in place of {wrote}
    zh: 请把 {wrote} 改成 {meant}
  unbalanced:
    en: A bracket is not closed. Inside [ ], a comma ends the item, so put the whole statement in quotes.
    zh: 括号没有配对。在 [ ] 里逗号会结束当前项，请给整条语句加上引号。
  unexpected:
    en: "Step {step} was refused: {reason} If that is intended, add refused: 1."
    zh: "第 {step} 步被拒绝了：{reason}如果本该如此，请加上 refused: 1。"
  unlisted_button:
    en: "A panel has a button for “{name}”, which is not in the world's `commands`."
    zh: "面板上有“{name}”的按钮，但它不在世界的 `commands` 里。"
