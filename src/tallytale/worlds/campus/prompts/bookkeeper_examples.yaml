# Worked examples for a small bookkeeper. Fields that an answer leaves out are shown to it as empty.
- en:
    asked: "Player: I go to the corner store and buy two sodas.\nStory: You walk to the corner store, pay 280 yen and put the bottles in your bag."
    answer: {went_to: [Corner Store], bought: [{item: soda, count: 2}], yen_paid: 280, minutes: 5}
  zh:
    asked: "玩家：我去便利店买两瓶汽水。\n故事：你走到便利店，付了 280 日元，把汽水放进书包。"
    answer: {went_to: [便利店], bought: [{item: 汽水, count: 2}], yen_paid: 280, minutes: 5}
- en:
    asked: "Player: I ask Lu Yu where I can get an umbrella.\nStory: “The corner store sells them for 600 yen,” he says. “Let's go there later.”"
    answer: {talked_to: [Lu Yu], minutes: 3}
  zh:
    asked: "玩家：我问陆屿哪里能买到雨伞。\n故事：“便利店有，600 日元一把。”他说，“待会儿一起去吧。”"
    answer: {talked_to: [陆屿], minutes: 3}
- en:
    asked: "Player: I eat the pudding.\nStory: You try a spoonful, and it is delicious. You still have 900 yen in your wallet."
    answer: {eaten: [Pudding], minutes: 5}
  zh:
    asked: "玩家：我把布丁吃了。\n故事：你尝了一勺，味道好极了。钱包里还剩 900 日元。"
    answer: {eaten: [布丁], minutes: 5}
- en:
    asked: "Player: I head to the gym and sweep the floor for an hour.\nStory: You reach the gym and get to work. The coach gives you 500 yen. You think about buying a comic."
    answer: {went_to: [Gym], yen_received: 500, minutes: 60}
  zh:
    asked: "玩家：我去体育馆扫一小时地。\n故事：你来到体育馆干起活来。教练给了你 500 日元。你想着要不要买本漫画。"
    answer: {went_to: [体育馆], yen_received: 500, minutes: 60}
- en:
    asked: "Player: I buy a pen.\nStory: You choose a pen and hand over the coins. Tang Guo waves from the park."
    answer: {bought: [{item: pen, count: 1}], minutes: 3}
  zh:
    asked: "玩家：我买一支钢笔。\n故事：你挑了一支钢笔，递上零钱。唐果在公园那头朝你挥手。"
    answer: {bought: [{item: 钢笔, count: 1}], minutes: 3}
