# Worked examples for a small bookkeeper. Fields that an answer leaves out are shown to it as empty.
- en:
    asked: "Player: I walk to the meadow.\nStory: You push through the trees and come out on the meadow. You notice some herbs."
    answer: {"went_to": ["Meadow"], "minutes": 60}
  zh:
    asked: "玩家：我走到草甸。\n故事：你穿过树林来到草甸，看见一些草药。"
    answer: {"went_to": ["草甸"], "minutes": 60}
- en:
    asked: "Player: I collect clay.\nStory: You dig clay out of the bank and carry it off. You think about going to the lake."
    answer: {"picked_up": ["Clay"], "minutes": 45}
  zh:
    asked: "玩家：我挖些黏土。\n故事：你从岸边挖出黏土带走，想着要不要去静湖。"
    answer: {"picked_up": ["黏土"], "minutes": 45}
- en:
    asked: "Player: I eat an apple.\nStory: You bite into the apple and finish it, core and all."
    answer: {"eaten": ["Apple"], "minutes": 5}
  zh:
    asked: "玩家：我吃个苹果。\n故事：你把苹果连核都吃了。"
    answer: {"eaten": ["苹果"], "minutes": 5}
- en:
    asked: "Player: I take a drink.\nStory: You cup your hands and drink. A fish darts past."
    answer: {"drank": true, "minutes": 5}
  zh:
    asked: "玩家：我喝点水。\n故事：你捧起水来喝，一条鱼游了过去。"
    answer: {"drank": true, "minutes": 5}
- en:
    asked: "Player: I go to sleep.\nStory: You curl up by a rock and sleep until dawn."
    answer: {"slept": true, "minutes": 480}
  zh:
    asked: "玩家：我睡觉。\n故事：你蜷在石头边，一觉睡到天亮。"
    answer: {"slept": true, "minutes": 480}
