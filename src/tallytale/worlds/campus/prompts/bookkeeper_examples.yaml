# Worked examples for a small bookkeeper. Its form has only the fields that a story could fill, and so have these.
# What stands in braces comes from the save's setting, by `examples.py`.
- en:
    asked: "Player: I go to the {shop} and buy {goods}, two of them.\nStory: You walk to the {shop}, pay {bill_told} for two of the {goods} and put them in your bag."
    answer: {went_to: ["{shop}"], bought: [{item: "{goods}", count: 2}], got_free: [], money_paid: "{bill}", minutes: 5}
  zh:
    asked: "玩家：我去{shop}买两份{goods}。\n故事：你走到{shop}，付了 {bill_told}，把两份{goods}放进书包。"
    answer: {went_to: ["{shop}"], bought: [{item: "{goods}", count: 2}], got_free: [], money_paid: "{bill}", minutes: 5}
- en:
    asked: "Player: I sweep the floor for an hour.\nStory: You reach the {workplace} and get to work. The coach gives you {wage_told} and the last {bite}, which you pocket."
    answer: {went_to: ["{workplace}"], got_free: ["{bite}"], other_gift: [], money_paid: 0, money_received: "{wage}", minutes: 60}
  zh:
    asked: "玩家：我扫一小时地。\n故事：你来到{workplace}干起活来。教练给了你 {wage_told}和一份{bite}，你把{bite}揣好。"
    answer: {went_to: ["{workplace}"], got_free: ["{bite}"], other_gift: [], money_paid: 0, money_received: "{wage}", minutes: 60}
- en:
    asked: "Player: I look at the {ware}.\nStory: You take the {ware} off the shelf and read the tag: {tag_told}. It stays in the shop. {passer_by} waves from the {workplace}."
    answer: {went_to: [], got_free: [], talked_to: [], minutes: 3}
  zh:
    asked: "玩家：我看看{ware}。\n故事：你从架子上拿起{ware}，看了看价签：{tag_told}。{ware}还是留在了店里。{passer_by}在{workplace}那头朝你挥手。"
    answer: {went_to: [], got_free: [], talked_to: [], minutes: 3}
- en:
    asked: "Player: I eat the {treat}.\nStory: You take out the {treat} and finish it in six mouthfuls. {neighbour} is eating the {bite} at the next desk."
    answer: {got_free: [], eaten: ["{treat}"], parted_with: [], talked_to: [], minutes: 5}
  zh:
    asked: "玩家：我把{treat}吃了。\n故事：你拿出{treat}，六口就吃完了。{neighbour}在吃自己的{bite}。"
    answer: {got_free: [], eaten: ["{treat}"], parted_with: [], talked_to: [], minutes: 5}
- en:
    asked: "Player: I pay {lender} back.\nStory: You hand {lender} {debt_told}, and your {keepsake} by way of interest. {lender} puts a robot sticker into your hand."
    answer: {other_gift: [robot sticker], parted_with: ["{keepsake}"], money_paid: "{debt}", money_received: 0, talked_to: ["{lender}"], minutes: 3}
  zh:
    asked: "玩家：我把钱还给{lender}。\n故事：你递给{lender} {debt_told}，又把{keepsake}送出去当利息。{lender}往你手里放了一张机器人贴纸。"
    answer: {other_gift: [机器人贴纸], parted_with: ["{keepsake}"], money_paid: "{debt}", money_received: 0, talked_to: ["{lender}"], minutes: 3}
- en:
    asked: "Player: I get the {dish}.\nStory: The {dish} is {price_told}. You pay, carry it to a table and eat every bit."
    answer: {bought: [{item: "{dish}", count: 1}], got_free: [], eaten: ["{dish}"], money_paid: "{price}", minutes: 15}
  zh:
    asked: "玩家：我要一份{dish}。\n故事：{dish} {price_told}。你付了钱，端到桌边，吃得一点不剩。"
    answer: {bought: [{item: "{dish}", count: 1}], got_free: [], eaten: ["{dish}"], money_paid: "{price}", minutes: 15}
