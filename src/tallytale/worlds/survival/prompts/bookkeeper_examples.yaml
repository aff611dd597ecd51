# Worked examples for a small bookkeeper. Its form has only the fields that a story could fill, and so have these.
- en:
    asked: "Player: I go and collect clay.\nStory: You push through the trees and come out at the marsh. You dig up three lumps of clay and pull one reed."
    answer: {went_to: [Marsh], picked_up: [{item: Clay, count: 3}, {item: Reeds, count: 1}], minutes: 90}
  zh:
    asked: "玩家：我去挖黏土。\n故事：你穿过树林来到沼泽，挖了三块黏土，又拔了一根芦苇。"
    answer: {went_to: [沼泽], picked_up: [{item: 黏土, count: 3}, {item: 芦苇, count: 1}], minutes: 90}
- en:
    asked: "Player: I catch a crab.\nStory: You pick up a crab, but it twists free and is gone. Far off, the sun is setting on the summit."
    answer: {went_to: [], picked_up: [], minutes: 10}
  zh:
    asked: "玩家：我抓螃蟹。\n故事：你抓起一只螃蟹，它却挣脱逃走了。远处，夕阳正落在山顶。"
    answer: {went_to: [], picked_up: [], minutes: 10}
- en:
    asked: "Player: I eat an apple.\nStory: You take out one of your four apples and eat it, core and all. Then you cup your hands and drink."
    answer: {picked_up: [], eaten: [{item: Apple, count: 1}], lost: [], drank: true, minutes: 5}
  zh:
    asked: "玩家：我吃个苹果。\n故事：你从四个苹果里拿出一个，连核都吃了，然后捧起水来喝。"
    answer: {picked_up: [], eaten: [{item: 苹果, count: 1}], lost: [], drank: true, minutes: 5}
- en:
    asked: "Player: I swap with Ines.\nStory: You pass Ines two strips of jerky, and she puts them away. She hands you a rope in return."
    answer: {got_from_companion: [{item: Rope, count: 1}], gave_to_companion: [{item: Jerky, count: 2}], lost: [], companion_picked_up: [], minutes: 3}
  zh:
    asked: "玩家：我和苏禾交换。\n故事：你递给苏禾两条肉干，她收了起来，又给了你一根绳索。"
    answer: {got_from_companion: [{item: 绳索, count: 1}], gave_to_companion: [{item: 肉干, count: 2}], lost: [], companion_picked_up: [], minutes: 3}
- en:
    asked: "Player: I keep watch.\nStory: Ines gathers five mushrooms into her bag, eats a yam and takes a long drink. You keep your eyes on the trees."
    answer: {picked_up: [], companion_picked_up: [{item: Mushrooms, count: 5}], companion_ate: [{item: Yam, count: 1}], drank: false, minutes: 30}
  zh:
    asked: "玩家：我放哨。\n故事：苏禾采了五朵蘑菇装进自己的包，吃了一根山药，又喝了一大口水。你一直盯着树林。"
    answer: {picked_up: [], companion_picked_up: [{item: 蘑菇, count: 5}], companion_ate: [{item: 山药, count: 1}], drank: false, minutes: 30}
- en:
    asked: "Player: I go to sleep.\nStory: You curl up by a rock and sleep until dawn. In the night two shells slip out of your bag, and the tide takes them."
    answer: {gave_to_companion: [], lost: [{item: Shell, count: 2}], slept: true, minutes: 480}
  zh:
    asked: "玩家：我睡觉。\n故事：你蜷在石头边，一觉睡到天亮。夜里有两个贝壳从包里滑出来，被潮水冲走了。"
    answer: {gave_to_companion: [], lost: [{item: 贝壳, count: 2}], slept: true, minutes: 480}
