title: {en: "Maths for Minutes", zh: "做题换时间"}
blurb: {en: "A child earns game time with maths, by rules that a parent sets. It needs no model.", zh: "孩子做数学题赢得游戏时间，规则由家长来定。不需要模型。"}

setup:
  password:
    label: {en: "Parent's password", zh: "家长密码"}
    hint: {en: "At least four characters that your child will not guess. Needed only the first time.", zh: "至少四个字符，别让孩子猜到。只在第一次需要。"}
  plan:
    label: {en: "Minutes each week (you can change this later)", zh: "每周的分钟数（以后可以修改）"}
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
  earned: {en: "Earned this week", zh: "本周已赚"}
  playing: {en: "Playing: {name}", zh: "正在玩：{name}"}
  parents_in_game: {en: "🔒 Parents (closes the game)", zh: "🔒 家长模式（会关闭游戏）"}
  left_today: {en: "Today: {minutes} min left", zh: "今天还能玩 {minutes} 分钟"}
  open_hours: {en: "Play from {opens} to {closes}", zh: "{opens} 到 {closes} 可以玩"}
  which_game: {en: "What will you play?", zh: "想玩什么？"}
  question: {en: "Question {index}: {text}", zh: "第{index}题：{text}"}
  worth: {en: "Earns {minutes} min", zh: "答对得 {minutes} 分钟"}
  paused: {en: "Too many quick guesses, so rewards are paused and lucky guesses do not count. Slow down, and rewards come back in ten minutes.", zh: "猜得太快啦，奖励暂停，蒙对的也不算。放慢速度，十分钟后恢复。"}
  right: {en: "✓ Right! +{minutes} min", zh: "✓ 答对了！+{minutes} 分钟"}
  right_waiting: {en: "✓ Right! +{minutes} min. This week's rewards are full, so the rest is saved for you.", zh: "✓ 答对了！+{minutes} 分钟。本周的奖励已满，多出的先替你存着。"}
  right_paused: {en: "✓ Right! Rewards are paused just now.", zh: "✓ 答对了！不过奖励暂停中。"}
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
  recognise: {en: "Optional: its executables' names, separated by commas, to know it when it is started elsewhere", zh: "选填：它的可执行文件名，用逗号分隔，用来认出从别处启动的游戏"}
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
  no_tutor: {en: "The tutor isn't here just now, but the buttons, hints and solutions all work.", zh: "小老师现在不在，不过按钮、提示和解法都可以用。"}
  your_turn: {en: "The last step is yours!", zh: "最后一步留给你！"}
  running: {en: "The game is running.", zh: "游戏正在运行。"}
  not_running: {en: "The game is not running.", zh: "游戏没有在运行。"}

limit:
  week: {en: "This week's game time is used up.", zh: "本周的游戏时间用完了。"}
  day: {en: "That's all the game time for today.", zh: "今天的游戏时间用完了。"}
  hours: {en: "You can play from {opens} to {closes}.", zh: "游戏时间是 {opens} 到 {closes}。"}
  clock: {en: "The computer's clock has been set back, so games must wait for it to catch up.", zh: "电脑的时钟被往回调过，要等它走回来才能玩。"}

audit:
  week: {en: "A new week: {minutes} minutes", zh: "新的一周：{minutes} 分钟"}
  paper: {en: "Finished a paper: {right} of {total}", zh: "做完一套题：{total} 题对 {right} 题"}
  guessing: {en: "Rewards paused for quick guessing", zh: "因快速乱猜而暂停奖励"}
  started: {en: "Started {name}", zh: "开始玩{name}"}
  found: {en: "{name} was found running", zh: "发现{name}正在运行"}
  ended: {en: "Stopped {name}", zh: "结束{name}"}
  closed: {en: "Closed {name}: time was up", zh: "时间到，已关闭{name}"}
  unwatched: {en: "The app was not running during a game; {minutes} minutes were counted", zh: "游戏期间本应用没有运行，已计入 {minutes} 分钟"}
  login: {en: "A parent signed in", zh: "家长登录"}
  rules: {en: "Rules saved: {limit} free, {cap} to earn", zh: "保存规则：免费 {limit}，可赚 {cap}"}
  gave: {en: "Gave {minutes} minutes", zh: "增加 {minutes} 分钟"}
  took: {en: "Took {minutes} minutes", zh: "扣除 {minutes} 分钟"}
  listed: {en: "Saved the settings for {name}", zh: "保存了{name}的设置"}
  removed: {en: "Removed the game {name}", zh: "删除游戏{name}"}
  corrected: {en: "Set {field} to {value}", zh: "把 {field} 设为 {value}"}
  written: {en: "A model's question: {text}", zh: "模型出的题：{text}"}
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
