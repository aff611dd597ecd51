# Worked examples for a small bookkeeper. Its form has only the fields that a story could fill, and so have these.
- en:
    asked: "Player: I go to the corner store and buy two sodas.\nStory: You walk to the corner store, pay 280 yen and put two sodas in your bag."
    answer: {went_to: [Corner Store], bought: [{item: Orange Soda, count: 2}], got_free: [], yen_paid: 280, minutes: 5}
  zh:
    asked: "玩家：我去便利店买两瓶汽水。\n故事：你走到便利店，付了 280 日元，把两瓶汽水放进书包。"
    answer: {went_to: [便利店], bought: [{item: 橘子汽水, count: 2}], got_free: [], yen_paid: 280, minutes: 5}
- en:
    asked: "Player: I sweep the floor for an hour.\nStory: You reach the gym and get to work. The coach gives you 500 yen and a rice ball, which you pocket."
    answer: {went_to: [Gym], got_free: [Rice Ball], other_gift: [], yen_paid: 0, yen_received: 500, minutes: 60}
  zh:
    asked: "玩家：我扫一小时地。\n故事：你来到体育馆干起活来。教练给了你 500 日元和一个饭团，你把饭团揣好。"
    answer: {went_to: [体育馆], got_free: [饭团], other_gift: [], yen_paid: 0, yen_received: 500, minutes: 60}
- en:
    asked: "Player: I look at the scarves.\nStory: You take a scarf off the rail and read the tag: 900 yen. It stays in the shop. Tang Guo waves from the park."
    answer: {went_to: [], got_free: [], talked_to: [], minutes: 3}
  zh:
    asked: "玩家：我看看围巾。\n故事：你从架子上拿起一条围巾，看了看价签：900 日元。围巾还是留在了店里。唐果在公园那头朝你挥手。"
    answer: {went_to: [], got_free: [], talked_to: [], minutes: 3}
- en:
    asked: "Player: I eat the pudding.\nStory: You take out the pudding and finish it in six spoonfuls. Lu Yu is eating a melon bread of his own."
    answer: {got_free: [], eaten: [Pudding], parted_with: [], talked_to: [], minutes: 5}
  zh:
    asked: "玩家：我把布丁吃了。\n故事：你拿出布丁，六勺就吃完了。陆屿在吃他自己的蜜瓜包。"
    answer: {got_free: [], eaten: [布丁], parted_with: [], talked_to: [], minutes: 5}
- en:
    asked: "Player: I pay Qin Mo back.\nStory: You hand Qin Mo 700 yen, and your postcard by way of interest. He puts a robot sticker into your hand."
    answer: {other_gift: [robot sticker], parted_with: [Postcard], yen_paid: 700, yen_received: 0, talked_to: [Qin Mo], minutes: 3}
  zh:
    asked: "玩家：我把钱还给秦墨。\n故事：你递给秦墨 700 日元，又把明信片送给他当利息。他往你手里放了一张机器人贴纸。"
    answer: {other_gift: [机器人贴纸], parted_with: [明信片], yen_paid: 700, yen_received: 0, talked_to: [秦墨], minutes: 3}
- en:
    asked: "Player: I get the curry.\nStory: The curry is 450 yen. You pay, carry it to a table and eat every grain."
    answer: {bought: [{item: Curry Rice, count: 1}], got_free: [], eaten: [Curry Rice], yen_paid: 450, minutes: 15}
  zh:
    asked: "玩家：我要一份咖喱饭。\n故事：咖喱饭 450 日元。你付了钱，端到桌边，吃得一粒不剩。"
    answer: {bought: [{item: 咖喱饭, count: 1}], got_free: [], eaten: [咖喱饭], yen_paid: 450, minutes: 15}
