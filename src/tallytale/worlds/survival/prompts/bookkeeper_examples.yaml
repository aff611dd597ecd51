# Worked examples for a small bookkeeper. Its form has only the fields that a story could fill, and so have these.
# `TurnReport.example_values` fills each name in braces from the setting.
- en:
    asked: "Player: I go and collect {find}.\nStory: You walk a good while and come out at the {place}. You gather three pieces of {find} and one piece of {other_find}."
    answer: {went_to: ["{place}"], picked_up: [{item: "{find}", count: 3}, {item: "{other_find}", count: 1}], minutes: 90}
  zh:
    asked: "玩家：我去找{find}。\n故事：你走了好一阵，来到{place}，弄到三份{find}，又捡了一份{other_find}。"
    answer: {went_to: ["{place}"], picked_up: [{item: "{find}", count: 3}, {item: "{other_find}", count: 1}], minutes: 90}
- en:
    asked: "Player: I grab some {food}.\nStory: You pick up some {food}, but fumble, and are left with nothing. Far off, the sun is setting on the {far_place}."
    answer: {went_to: [], picked_up: [], minutes: 10}
  zh:
    asked: "玩家：我去拿{food}。\n故事：你抓起一份{food}，它却从手里滑掉，再也找不着了。远处，夕阳正落在{far_place}。"
    answer: {went_to: [], picked_up: [], minutes: 10}
- en:
    asked: "Player: I eat some {meal}.\nStory: You take out one of your four portions of {meal} and eat it all. Then you cup your hands and drink."
    answer: {picked_up: [], eaten: [{item: "{meal}", count: 1}], lost: [], drank: true, minutes: 5}
  zh:
    asked: "玩家：我吃点{meal}。\n故事：你从四份{meal}里拿出一份，吃得干干净净，然后捧起水来喝。"
    answer: {picked_up: [], eaten: [{item: "{meal}", count: 1}], lost: [], drank: true, minutes: 5}
- en:
    asked: "Player: I swap with Ines.\nStory: You pass Ines two portions of {ration}, and she puts them away. She hands you one {tool} in return."
    answer: {got_from_companion: [{item: "{tool}", count: 1}], gave_to_companion: [{item: "{ration}", count: 2}], lost: [], companion_picked_up: [], minutes: 3}
  zh:
    asked: "玩家：我和苏禾交换。\n故事：你递给苏禾两份{ration}，她收了起来，又给了你一件{tool}。"
    answer: {got_from_companion: [{item: "{tool}", count: 1}], gave_to_companion: [{item: "{ration}", count: 2}], lost: [], companion_picked_up: [], minutes: 3}
- en:
    asked: "Player: I keep watch.\nStory: Ines gathers five portions of {food} into her bag, eats some {meal} and takes a long drink. You keep your eyes on the path."
    answer: {picked_up: [], companion_picked_up: [{item: "{food}", count: 5}], companion_ate: [{item: "{meal}", count: 1}], drank: false, minutes: 30}
  zh:
    asked: "玩家：我放哨。\n故事：苏禾采了五份{food}装进自己的包，吃了一份{meal}，又喝了一大口水。你一直盯着来路。"
    answer: {picked_up: [], companion_picked_up: [{item: "{food}", count: 5}], companion_ate: [{item: "{meal}", count: 1}], drank: false, minutes: 30}
- en:
    asked: "Player: I go to sleep.\nStory: You curl up and sleep until dawn. In the night two pieces of {material} slip out of your bag, and are gone for good."
    answer: {gave_to_companion: [], lost: [{item: "{material}", count: 2}], slept: true, minutes: 480}
  zh:
    asked: "玩家：我睡觉。\n故事：你蜷起身子，一觉睡到天亮。夜里有两份{material}从包里滑出来，再也找不着了。"
    answer: {gave_to_companion: [], lost: [{item: "{material}", count: 2}], slept: true, minutes: 480}
