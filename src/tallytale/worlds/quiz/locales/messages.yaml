refused:
  no_password: {en: "A parent must choose a password first: in the new-game form, or with `tallytale password`.", zh: "需要先由家长设置密码：在新游戏的表单里填写，或运行 `tallytale password`。"}
  not_now: {en: "That can't be done from this screen.", zh: "在这个页面不能这样做。"}
  answered: {en: "That question has been answered already.", zh: "那道题已经答过了。"}
  parents_only: {en: "Only a parent who has signed in here can do that.", zh: "只有在这里登录的家长才能这样做。"}
  too_long: {en: "Keep it to {limit} characters.", zh: "请不要超过 {limit} 个字。"}
  many_passwords:
    en: "That is a lot at once. Please say it in a shorter message, with fewer numbers."
    zh: "一次说得太多啦。请写短一点，少用一些数字。"
  no_game: {en: "“{name}” is not in the list of games.", zh: "游戏列表里没有“{name}”。"}
  not_started: {en: "{name} could not be started, so no time was used. Ask a parent to check it. {detail}", zh: "没能启动{name}，没有扣时间。请家长检查一下。{detail}"}
  not_closed: {en: "{name} would not close, so its time is still counting.", zh: "没能关闭{name}，仍在计时。"}
  no_server: {en: "The games server did not answer ({detail}).", zh: "游戏服务没有响应（{detail}）。"}
  hours: {en: "Allowed hours need both a start and a different end.", zh: "允许时段需要开始和结束两个不同的时间。"}
  no_program: {en: "A game needs a program or a web address.", zh: "游戏需要程序路径或网址。"}
  command: {en: "That command cannot be read ({detail}).", zh: "无法理解这条命令（{detail}）。"}
  passwords_differ: {en: "The two passwords differ.", zh: "两次输入的密码不一致。"}
  not_the_models: {en: "A model cannot set “{name}” like that.", zh: "模型不能这样设置“{name}”。"}
  no_such_action: {en: "The action “{name}” is unknown, or does not fit what is running.", zh: "操作“{name}”不存在，或与正在运行的游戏不符。"}
  card: {en: "The model's card is not one that it may show ({detail}).", zh: "模型给的卡片不合要求（{detail}）。"}
  card_action: {en: "The model's card has a button that this screen does not: {name}", zh: "模型的卡片上有当前页面没有的按钮：{name}"}
  small_model: {en: "The chosen model is too small to write or check one.", zh: "所选的模型太小，不能出题或验题。"}
  unchecked: {en: "What it wrote did not pass the check.", zh: "它出的题没有通过检验。"}
  hosted:
    en: A shared server cannot start games. To play, run Tallytale on your own computer.
    zh: 共享服务器不能启动游戏。要玩游戏，请在自己的电脑上运行 Tallytale。

commands:
  select_game:
    label: {en: "🎮 Play a game", zh: "🎮 我要玩游戏"}
    spoken: {en: "play|play a game|i want to play|i want to play a game", zh: "我要玩游戏|玩游戏|我想玩游戏"}
  start_quiz:
    label: {en: "✏️ Earn minutes", zh: "✏️ 我要答题"}
    spoken: {en: "quiz|start the quiz|start quiz|earn minutes", zh: "我要答题|答题|开始答题|我想答题"}
  view_stats:
    label: {en: "📊 My progress", zh: "📊 我的成绩"}
    spoken: {en: "stats|my progress", zh: "我的成绩|查看统计|统计"}
  parent_mode:
    label: {en: "🔒 Parents", zh: "🔒 家长模式"}
    spoken: {en: "parent mode|parents", zh: "家长模式"}
  end_game:
    label: {en: "Stop playing", zh: "结束游戏"}
    spoken: {en: "stop playing|end game", zh: "结束游戏|不玩了"}
  back:
    label: {en: "Back", zh: "返回"}
    spoken: {en: "back|exit|end the quiz|log out|logout|sign out", zh: "返回|退出|退出答题|结束答题|退出家长模式"}
  hint:
    label: {en: "💡 Hint", zh: "💡 提示"}
    spoken: {en: "hint", zh: "提示"}
  play:
    label: {en: "Play", zh: "开始玩"}
  answer:
    label: {en: "Answer", zh: "作答"}
  explain:
    label: {en: "Explain my mistake", zh: "讲讲我错在哪"}
  ask:
    label: {en: "💬", zh: "💬"}
  login:
    label: {en: "Sign in", zh: "登录"}
  exit_quiz:
    label: {en: "End the quiz", zh: "结束答题"}
  logout:
    label: {en: "Sign out", zh: "退出家长模式"}
  view_reports:
    label: {en: "Reports", zh: "报告"}
  set_rules:
    label: {en: "Save the rules", zh: "保存规则"}
  give_minutes:
    label: {en: "Apply", zh: "确定"}
  release_rewards:
    label: {en: "Give the waiting minutes", zh: "发放待领的时间"}
  restart_week:
    label: {en: "Restart the week", zh: "重新开始本周"}
  set_game:
    label: {en: "Save the game's settings", zh: "保存游戏设置"}
  change_password:
    label: {en: "Save the password", zh: "保存密码"}
  update_stats:
    label: {en: "Correct a total", zh: "更正统计"}
  save_state_data:
    label: {en: "Set the time", zh: "设置时间"}
  mcp_actions:
    label: {en: "The tutor's action", zh: "小老师的操作"}
  new_variables:
    label: {en: "The tutor's change", zh: "小老师的更改"}
  adaptive_card:
    label: {en: "The tutor's card", zh: "小老师的卡片"}

prompt:
  state: {en: "State: {state}. Minutes left: {minutes}. Games: {games}.", zh: "状态：{state}。剩余分钟：{minutes}。游戏：{games}。"}
  marked: {en: "The last question, already marked:\n{question}\nThe child chose {chosen}, and the answer is {right}. Solution: {solution}", zh: "上一题，已经批改：\n{question}\n孩子选了 {chosen}，正确答案是 {right}。解法：{solution}"}
  open: {en: "The open question, whose answer you must not give:\n{question}\nA good first step: {hint}", zh: "正在做的题，不得说出答案：\n{question}\n合适的第一步：{hint}"}
  explain: {en: "Please explain where I went wrong in the last question.", zh: "请讲讲我上一题错在哪里。"}
  wanted: {en: "Topic: {topic}. Level: {level} of 3.", zh: "类别：{topic}。难度：{level}（共 3 级）。"}
server:
  no_time:
    en: "There is no game time left."
    zh: "没有剩余的游戏时间了。"
  not_set_up:
    en: "The quiz has not been set up in this data folder."
    zh: "这个数据文件夹里还没有设置过答题。"
  no_program:
    en: "Its program was not found on this computer."
    zh: "这台电脑上没有找到它的程序。"
