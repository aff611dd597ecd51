title: {en: "Maths for Minutes", zh: "做题换时间"}
blurb: {en: "A child earns game time with maths, by rules that a parent sets. It needs no model.", zh: "孩子做数学题赢得游戏时间，规则由家长来定。不需要模型。"}

setup:
  password:
    label: {en: "Parent's password", zh: "家长密码"}
    hint: {en: "At least four characters that your child will not guess. Needed only the first time.", zh: "至少四个字符，别让孩子猜到。只在第一次需要。"}
    settled: {en: "There is a parent's password already, and a new save does not change it. A parent can, under Parents.", zh: "家长密码已经设置过了，新存档不会改变它。家长可以在“家长模式”里修改。"}
  plan:
    label: {en: "Minutes each week (you can change this later)", zh: "每周的分钟数（以后可以修改）"}
    settled: {en: "Every quiz save shows the same minutes and rules, so a new one has no plan of its own. A parent can change the rules under Parents.", zh: "所有答题存档共用同一份时间和规则，新存档没有单独的方案。家长可以在“家长模式”里修改规则。"}
    options:
      generous: {en: "120 free, earn up to 60 more: at most 3 hours", zh: "免费 120，最多再赚 60：至多 3 小时"}
      strict: {en: "60 free, earn up to 120 in all: at most 2 hours", zh: "免费 60，最多再赚 60：至多 2 小时"}

panel:
  global: {en: "Your minutes", zh: "你的时间"}
  assist: {en: "Now", zh: "此刻"}
  tutor_global: {en: "From the tutor", zh: "来自小老师"}
  tutor_assist: {en: "The tutor's card", zh: "小老师的卡片"}

receipt:
  minutes: {en: "{count} min", zh: "{count} 分钟"}

status:
  writing: {en: "Writing the next question…", zh: "正在出下一题…"}

topic:
  arithmetic: {en: "Arithmetic", zh: "算术"}
  ratio: {en: "Ratio", zh: "比和比例"}
  number_theory: {en: "Number theory", zh: "数论"}
  counting: {en: "Counting", zh: "计数"}
  probability: {en: "Probability", zh: "概率"}
  algebra: {en: "Algebra", zh: "代数"}
  geometry: {en: "Geometry", zh: "几何"}
  data: {en: "Data", zh: "统计"}

card:
  welcome: {en: "Every right answer earns game time: 1 minute for questions 1 to 8, 2 for 9 to 20, and 3 for the last five. Take your time!", zh: "每答对一题都能赢得游戏时间：第 1 到 8 题 1 分钟，第 9 到 20 题 2 分钟，最后五题 3 分钟。慢慢想，不着急！"}
  left: {en: "Minutes left", zh: "剩余分钟"}
  right_answers: {en: "Right answers", zh: "答对题数"}
  right_this_week: {en: "Right this week", zh: "本周答对"}
  earned: {en: "Earned this week", zh: "本周已赚"}
  playing: {en: "Playing: {name}", zh: "正在玩：{name}"}
  countdown: {en: "Time left: {clock}", zh: "剩余时间：{clock}"}
  awaited: {en: "Waiting for {name} to open…", zh: "正在等待{name}打开…"}
  not_counting: {en: "Your time is not counted until it does.", zh: "打开之前不计时。"}
  missing: {en: "Not found on this computer: {names}. Ask a parent to check.", zh: "这台电脑上没有找到：{names}。请家长检查一下。"}
  parents_in_game: {en: "🔒 Parents (closes the game)", zh: "🔒 家长模式（会关闭游戏）"}
  left_today: {en: "Today: {minutes} min left", zh: "今天还能玩 {minutes} 分钟"}
  open_hours: {en: "Play from {opens} to {closes}", zh: "{opens} 到 {closes} 可以玩"}
  which_game: {en: "What will you play?", zh: "想玩什么？"}
  question: {en: "Question {index}: {text}", zh: "第{index}题：{text}"}
  worth: {en: "Earns {minutes} min", zh: "答对得 {minutes} 分钟"}
  paused: {en: "So many answers were wrong that they look like guesses, so rewards are paused. Take your time, and try the hints. Right answers still needed: {count} (wrong ones add to that).", zh: "错得有点多，像是在猜，奖励先暂停。慢慢想，可以看看提示。再答对 {count} 题就恢复（答错会增加题数）。"}
  set_aside: {en: "{minutes} min set aside for you, until it is clear that it wasn't luck. Right answers still needed: {count} (wrong ones add to that).", zh: "先替你存着 {minutes} 分钟，确定不是蒙对的就发给你。还需答对 {count} 题（答错会增加题数）。"}
  released: {en: "That wasn't luck! The {minutes} min that were set aside are yours.", zh: "这可不是靠运气！存着的 {minutes} 分钟都发给你了。"}
  right: {en: "✓ Right! +{minutes} min", zh: "✓ 答对了！+{minutes} 分钟"}
  right_waiting: {en: "✓ Right! +{minutes} min. This week's rewards are full, so the rest is saved for you.", zh: "✓ 答对了！+{minutes} 分钟。本周的奖励已满，多出的先替你存着。"}
  right_set_aside: {en: "✓ Right! {minutes} min set aside.", zh: "✓ 答对了！{minutes} 分钟先存着。"}
  wrong: {en: "Not quite. The answer to question {index} was {letter}: {option}", zh: "差一点。第 {index} 题的答案是 {letter}：{option}"}
  chose: {en: "You chose {letter}: {option}", zh: "你选的是 {letter}：{option}"}
  solution: {en: "See the working", zh: "看看解法"}
  password: {en: "Parent's password", zh: "家长密码"}
  parent_elsewhere: {en: "A parent is signed in on another screen.", zh: "家长正在另一个屏幕上操作。"}
  answered: {en: "Answered", zh: "已答题数"}
  total_earned: {en: "Earned in all", zh: "累计赚得"}
  used: {en: "Played this week", zh: "本周已玩"}
  waiting: {en: "Rewards waiting", zh: "待领奖励"}
  minutes: {en: "{count} min", zh: "{count} 分钟"}
  last_quiz: {en: "Last quiz", zh: "上次答题"}
  accuracy: {en: "Right answers by topic", zh: "各类题的正确率"}
  by_day: {en: "Minutes played each day", zh: "每天玩的分钟数"}
  weekdays: {en: "Mon Tue Wed Thu Fri Sat Sun", zh: "周一 周二 周三 周四 周五 周六 周日"}
  audit: {en: "Log", zh: "操作记录"}
  guessing_now: {en: "Your child's answers look like guessing (last on {day}), so rewards are paused. The questions may also be too hard: see Reports.", zh: "孩子的答案像是在乱猜（最近一次：{day}），奖励已暂停。也可能是题目太难，请查看报告。"}
  guessed: {en: "Your child's answers looked like guessing on {day}. They have improved since, and rewards are back.", zh: "孩子在 {day} 的答案像是在乱猜。之后有了好转，奖励已恢复。"}
  each_week: {en: "Each week", zh: "每周"}
  plan: {en: "{limit} free, earn up to {cap} more: at most {most} minutes", zh: "免费 {limit}，最多再赚 {cap}：至多 {most} 分钟"}
  daily_limit: {en: "Daily limit", zh: "每日上限"}
  hours: {en: "Allowed hours", zh: "允许时段"}
  reset: {en: "Password last reset from the command line", zh: "上次从命令行重置密码"}
  rules: {en: "Rules", zh: "规则"}
  weekly_limit: {en: "Free minutes a week", zh: "每周免费分钟数"}
  bonus_cap: {en: "Most minutes to earn in a week", zh: "每周最多可赚的分钟数"}
  daily_limit_hint: {en: "Most minutes a day (empty for no limit)", zh: "每天最多玩多少分钟（留空表示不限）"}
  opens: {en: "Play from (empty for any time)", zh: "几点开始可以玩（留空表示不限）"}
  closes: {en: "Play until", zh: "玩到几点"}
  child_lock: {en: "Child lock: the other worlds and the settings need the password", zh: "儿童锁：其他世界和设置都需要密码"}
  watch_outside: {en: "Count listed games that are started outside this app", zh: "列表里的游戏在本应用之外启动时也计时"}
  model_questions: {en: "Let a model write every fifth question, if one is set up", zh: "每五题里由模型出一题（需要先设置模型）"}
  give: {en: "Give or take minutes", zh: "增减时间"}
  give_hint: {en: "Minutes (a minus sign takes them)", zh: "分钟数（负数表示扣除）"}
  change_password: {en: "Change the password", zh: "修改密码"}
  new_password: {en: "New password", zh: "新密码"}
  again: {en: "Again", zh: "再输一遍"}
  restart_hint: {en: "Gives a fresh week from today. Use it if the computer's clock was once set far ahead.", zh: "从今天起重新发放一周的时间。电脑的时钟曾被调到很久以后时，可以用它来恢复。"}
  confirm: {en: "Do it", zh: "确定"}
  games: {en: "Games", zh: "游戏"}
  add_game: {en: "Add a game", zh: "添加游戏"}
  game_name: {en: "Name", zh: "名称"}
  command: {en: "Its program (empty to look in the usual places)", zh: "程序路径（留空则在常见位置查找）"}
  new_command: {en: "The path of its program", zh: "程序路径"}
  url: {en: "Or, for a game in a browser, its address", zh: "网页游戏则填网址"}
  recognise: {en: "Its executables' names, separated by commas. Needed if a store or launcher starts it, or to know it when it is started elsewhere.", zh: "它的可执行文件名，用逗号分隔。游戏由商店或启动器启动，或要认出从别处启动的游戏时，需要填写。"}
  preview: {en: "See what it matches now", zh: "看看现在会匹配什么"}
  matches: {en: "These running programs would be counted as {name}, and closed when time is up: {programs}. Save only if all of them belong to the game.", zh: "这些正在运行的程序会被当作{name}计时，时间到了会被关闭：{programs}。确认它们都属于这个游戏再保存。"}
  no_matches: {en: "These names match nothing that is running now. To check them, open {name} and look again.", zh: "这些名称没有匹配到正在运行的程序。要检查是否填对，请先打开{name}再看一次。"}
  no_names: {en: "With no names, {name} is known only when this app starts it directly.", zh: "没有填写名称，只有由本应用直接启动时才能认出{name}。"}
  not_found: {en: "{name}: its program was not found on this computer. Give its path below.", zh: "{name}：这台电脑上没有找到它的程序，请在下面填写路径。"}
  bad_minutes: {en: "Give a whole number of minutes.", zh: "请填写整数分钟。"}
  bad_name: {en: "Give the game a name.", zh: "请填写游戏的名称。"}
  bad_url: {en: "An address begins with https://", zh: "网址要以 https:// 开头。"}
  remove: {en: "Remove it", zh: "删除这个游戏"}

notice:
  result: {en: "That's the whole paper: {right} right out of {total}. Well done for finishing!", zh: "整套题做完了：{total} 题答对 {right} 题。能坚持到底，真棒！"}
  earn_more: {en: "{reason} Answer some questions to earn more!", zh: "{reason}去答几道题，再赚一些吧！"}
  earn_ahead: {en: "{reason} This week's rewards are full too. Answer some questions, and what you earn is saved for later!", zh: "{reason}本周的奖励也已领满。去答几道题吧，赚到的时间会替你存着！"}
  soon: {en: "{minutes} minutes left. Find a good place to stop.", zh: "还剩 {minutes} 分钟，找个合适的地方停下来吧。"}
  last_minute: {en: "One minute left. Save your game now!", zh: "只剩 1 分钟了，快保存游戏！"}
  closed: {en: "{name} has been closed. {reason}", zh: "{name}已关闭。{reason}"}
  saved: {en: "Saved.", zh: "已保存。"}
  not_saved: {en: "Not saved yet. Check what it matches.", zh: "还没有保存，请先看看匹配到了什么。"}
  will_count: {en: "Saved. Once you sign out, these running programs will be counted as games, and closed when time is up: {programs}.", zh: "已保存。退出家长模式后，这些正在运行的程序会被当作游戏计时，时间到了会被关闭：{programs}。"}
  at_once: {en: "{name} closed as soon as it started. If you did not close it, ask a parent to check its settings.", zh: "{name}刚启动就退出了。如果不是你关的，请家长检查一下它的设置。"}
  not_appeared: {en: "{name} has not opened, and the wait cost you no time. If it opens later, its time starts then. If it never does, ask a parent to check its settings.", zh: "{name}还没有打开，等待的时间没有扣。如果稍后打开，会从那时开始计时；如果一直打不开，请家长检查一下它的设置。"}
  no_tutor: {en: "The tutor could not answer. {reason} Hints and solutions work without it.", zh: "小老师没能回答。{reason}提示和解法照常可用。"}
  tutor_is_the_childs: {en: "The tutor answers only on the child's screens.", zh: "小老师只在孩子的页面上回答问题。"}
  your_turn: {en: "The last step is yours!", zh: "最后一步留给你！"}
  running: {en: "The game is running.", zh: "游戏正在运行。"}
  not_running: {en: "The game is not running.", zh: "游戏没有在运行。"}

limit:
  week: {en: "This week's game time is used up.", zh: "本周的游戏时间用完了。"}
  day: {en: "That's all the game time for today.", zh: "今天的游戏时间用完了。"}
  hours: {en: "You can play from {opens} to {closes}.", zh: "游戏时间是 {opens} 到 {closes}。"}
  clock: {en: "The computer's clock has been set back, so games must wait for it to catch up.", zh: "电脑的时钟被往回调过，要等它走回来才能玩。"}

rule:
  weekly_limit: {en: "Free minutes a week", zh: "每周免费分钟数"}
  bonus_cap: {en: "Most minutes to earn in a week", zh: "每周最多可赚的分钟数"}
  daily_limit: {en: "Daily limit", zh: "每日上限"}
  hours: {en: "Allowed hours", zh: "允许时段"}
  child_lock: {en: "Child lock", zh: "儿童锁"}
  watch_outside: {en: "Counting games started outside the app", zh: "为应用之外启动的游戏计时"}
  model_questions: {en: "Questions written by a model", zh: "由模型出题"}
  none: {en: "none", zh: "不限"}
  is_on: {en: "on", zh: "开"}
  is_off: {en: "off", zh: "关"}

audit:
  week: {en: "A new week: {minutes} minutes", zh: "新的一周：{minutes} 分钟"}
  paper: {en: "Finished a paper: {right} of {total}, earning {minutes} min", zh: "做完一套题：{total} 题对 {right} 题，赚得 {minutes} 分钟"}
  unfinished: {en: "An unfinished paper: {right} of {total}, earning {minutes} min", zh: "没做完的一套题：{total} 题对 {right} 题，赚得 {minutes} 分钟"}
  guessing: {en: "Rewards paused for quick guessing; {minutes} min taken back", zh: "因快速乱猜而暂停奖励，收回 {minutes} 分钟"}
  chance: {en: "Rewards paused: the answers were no better than guessing; {minutes} min taken back", zh: "正确率和乱猜差不多，暂停奖励，收回 {minutes} 分钟"}
  resumed: {en: "Rewards resumed: the answers improved", zh: "正确率回升，恢复奖励"}
  started: {en: "Started {name}", zh: "开始玩{name}"}
  found: {en: "{name} was found running", zh: "发现{name}正在运行"}
  ended: {en: "Stopped {name}", zh: "结束{name}"}
  closed: {en: "Closed {name}: time was up", zh: "时间到，已关闭{name}"}
  at_once: {en: "{name} exited as soon as it started. If a store or launcher runs it, it cannot be counted until its executable's name is in its settings.", zh: "{name}刚启动就退出了。如果它由商店或启动器运行，要在设置里填写它的可执行文件名才能计时。"}
  not_appeared: {en: "{name}'s launcher closed, and no program with the game's names appeared within a minute. If the game did open, correct the names in its settings.", zh: "{name}的启动器已退出，一分钟内没有出现名称相符的程序。如果游戏其实打开了，请在设置里更正名称。"}
  not_awaited: {en: "Left before {name} had opened. It is still counted if it opens within half an hour.", zh: "{name}还没打开就退出了等待。如果半小时内打开，仍会计时。"}
  unwatched: {en: "The app was not running during a game; {minutes} minutes were counted", zh: "游戏期间本应用没有运行，已计入 {minutes} 分钟"}
  login: {en: "A parent signed in", zh: "家长登录"}
  rule: {en: "{name}: {old} → {new}", zh: "{name}：{old} → {new}"}
  gave: {en: "Gave {minutes} minutes", zh: "增加 {minutes} 分钟"}
  took: {en: "Took {minutes} minutes", zh: "扣除 {minutes} 分钟"}
  listed: {en: "Saved the settings for {name}", zh: "保存了{name}的设置"}
  removed: {en: "Removed the game {name}", zh: "删除游戏{name}"}
  corrected: {en: "Set {field} to {value}", zh: "把 {field} 设为 {value}"}
  written: {en: "A model's question: {text}", zh: "模型出的题：{text}"}
  not_written: {en: "The model wrote no question. {reason}", zh: "模型没能出题。{reason}"}
  password_set: {en: "The password was set", zh: "设置了密码"}
  password_reset: {en: "The password was reset from the command line", zh: "从命令行重置了密码"}
  password_missed: {en: "A wrong password was tried", zh: "有人输错了密码"}
labels:
  role_setter:
    en: "Question setter"
    zh: "出题员"
  role_solver:
    en: "Question checker"
    zh: "验题员"
  box:
    en: "Ask the tutor"
    zh: "问问小老师"
