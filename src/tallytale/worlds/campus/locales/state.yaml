# The state editor's words. A key under `state` is a pattern, as in the guide's marks.
state:
  ".player": {en: "You", zh: "你"}
  ".time": {en: "Date and time", zh: "日期和时间"}
  "player.relationships": {en: "Romance", zh: "感情状况"}
  "player.away": {en: "Your things that are elsewhere", zh: "你放在别处的东西"}
  wounds: {en: "Health lost to conditions", zh: "因伤病损失的健康"}
  used: {en: "Part used", zh: "已用的比例"}
  grades: {en: "Exam results", zh: "考试成绩"}
  "grades.*.marks": {en: "Marks", zh: "分数"}
  "day date": {en: "Date", zh: "日期"}
  test: {en: "Test", zh: "测验"}
  mark: {en: "Mark", zh: "成绩"}
  "errand.name": {en: "What the story calls the place", zh: "故事里对那个地方的称呼"}
  avatar: {en: "Avatar", zh: "头像"}
  lastVisit: {en: "Last time together", zh: "上次相处"}
  lastGift: {en: "Last gift", zh: "上次送礼"}
  home: {en: "Home", zh: "住处"}
  haunt: {en: "Spends their days at", zh: "常待的地方"}
  nicknames: {en: "Nicknames", zh: "昵称"}
  knows: {en: "Secrets that they know", zh: "知道的秘密"}
  ".relationships": {en: "Feelings", zh: "好感"}
  groups: {en: "Ties", zh: "关系分组"}
  tags: {en: "Impressions", zh: "印象"}
  "relationships.*.*.events": {en: "Memories", zh: "回忆"}
  type: {en: "Kind", zh: "类型"}
  ".worldState": {en: "Weather and town", zh: "天气与街区"}
  ".places": {en: "Places that have changed", zh: "变了样的地点"}
  things: {en: "Other people's things", zh: "别人的东西"}
  ".post": {en: "In the post", zh: "邮寄中的东西"}
  amount: {en: "Amount", zh: "数量"}
  to: {en: "To", zh: "寄给"}
  due: {en: "Arrives", zh: "送达时间"}
  practised: {en: "Last meeting", zh: "上次活动"}
  ledByPlayer: {en: "Led by you", zh: "由你担任社长"}
  group: {en: "Name of the group", zh: "群名"}
  left: {en: "You have left it", zh: "已退群"}
  sender: {en: "From", zh: "发送者"}
  text: {en: "Text", zh: "内容"}
  read: {en: "Read", zh: "已读"}
  author: {en: "Author", zh: "作者"}
  likes: {en: "Liked by", zh: "点赞的人"}
  likeCount: {en: "Likes in all", zh: "点赞总数"}
  comments: {en: "Comments", zh: "评论"}
  club: {en: "Club", zh: "社团"}
  invitesPlayer: {en: "It is an invitation to you", zh: "是对你的邀请"}
  "calendar.*.name": {en: "Plan", zh: "安排"}
  ".events": {en: "Events and rumours", zh: "事件与传闻"}
  active: {en: "Going on now", zh: "正在发生"}
  met: {en: "Rumours heard", zh: "听过的传闻"}

editor:
  world: {en: "The world", zh: "世界"}
  other_slot: {en: "Other", zh: "其他"}
