# Faults that a fresh reading of the rules turned up, one of each kind.
- name: the same block counts once, whichever wrapper it comes in
  world: freeform
  given: {hp: 50}
  steps:
    - say: Go on.
      replies:
        - >-
          Fog.<JSONPatch>[{"op": "delta", "path": "/hp", "value": -5}]</JSONPatch>
          <UpdateVariable><Analysis>again</Analysis><JSONPatch>[{"op": "delta", "path": "/hp", "value": -5}]</JSONPatch></UpdateVariable>
      refused: 0
      expect: {hp: 45}

- name: what a wrapper holds applies in order
  world: freeform
  given: {hp: 50}
  steps:
    - say: Go on.
      replies: ['Fog.<UpdateVariable>_.set("hp", 10) <JSONPatch>[{"op": "delta", "path": "/hp", "value": -5}]</JSONPatch> Done</UpdateVariable>']
      prose: Fog.
      expect: {hp: 5}

- name: an expression is never taken for a string
  world: freeform
  given: {name: Ann}
  steps:
    - {say: Go on., replies: ["Fog.\n_.set('name', 'Day ' + n + '.');"], refused: 1, expect: {name: Ann}}
    - {say: Go on., replies: ["Fog.\n_.set('name', 'it's');\nRain."], prose: "Fog.\n\nRain.", expect: {name: it's}}
    - {say: Go on., replies: ["Fog.\n// _.set('name', 'x')\nmy_.set(x)"], refused: 0, expect: {name: it's}}
    - {say: Go on., replies: ["雾。_.set（'name'，'安'）"], prose: 雾。, expect: {name: 安}}

- name: a tag inside a string is text, and insert never wipes a list
  world: freeform
  given: {log: [a]}
  steps:
    - say: Go on.
      replies: ["Fog.<JSONPatch>[{'op': 'insert', 'path': '/log/-', 'value': 'a </think> b'}, {'op': 'insert', 'path': '/log', 'value': 'c'}]</JSONPatch>"]
      prose: Fog.
      refused: 1
      expect: {log: [a, a </think> b]}

- name: reasoning in any spelling is never run
  world: campus
  steps:
    - &draft
      say: Go on.
      replies: ['<thinking>a<think>b</think>[GAME_DATA]{"location": "gym"}[/GAME_DATA]</thinking>Fog.']
      prose: Fog.
      expect: {player.location: classroom}
    - {<<: *draft, replies: ['<Analysis lang="en">[GAME_DATA]{"location": "gym"}[/GAME_DATA]</Analysis>Fog.']}
    - {<<: *draft, replies: ["<think\n>[GAME_DATA]{\"location\": \"gym\"}[/GAME_DATA]</thinking\n>Fog."]}

- name: prose after an unclosed or malformed block is kept, and so is the next block
  world: campus
  steps:
    - say: Go on.
      replies: ["雾。[GAME_DATA]{\"location\": \"gym\"}\n【放学后】“走吧”：她说。\n# 第二章"]
      prose: "雾。\n【放学后】“走吧”：她说。\n# 第二章"
      refused: 0
      expect: {player.location: gym}
    - {say: Go on., replies: ["Fog.[GAME_DATA]{\"location\": \"ho\n\nRain."], prose: "Fog.\nRain.", refused: 1}
    - say: Go on.
      replies: ['Fog.<add_item name="cake/>[GAME_DATA]{"location": "park"}[/GAME_DATA]']
      refused: 1
      expect: {player.location: park}

- name: no fence or fragment reaches the prose
  world: campus
  steps:
    - &fenced {say: Go on., replies: ["Fog.\n``` xml\n<add_item name=a>a pen</add_item>\n```"], prose: Fog., refused: 0}
    - {<<: *fenced, replies: ["Fog.\n~~~json\n［GAME_DATA］{}［/GAME_DATA］\n~~~"]}
    - {<<: *fenced, replies: ["Fog. `<add_item name=b />`"]}
    - {<<: *fenced, replies: ["Fog.[GAME_DATA]{}[/GAME_DA"]}
    - {<<: *fenced, replies: [{text: "Fog~~~ _a_", finish: length}], prose: Fog~~~ _a_}

- name: the old time beside a time_delta changes nothing more
  world: campus
  steps:
    - say: Go on.
      replies: ['Fog.[GAME_DATA]{"time": "2024-04-01T08:00", "time_delta": {"hour": 1}}[/GAME_DATA]']
      refused: 0
      expect: {time: "2024-04-01T09:00"}

- name: only a real cost decides whether the lunch was free
  world: campus
  given: {player.money: 100}
  steps:
    - say: Buy.
      replies:
        narrator: 'Yum.[GAME_DATA]{"delta": {"player.money": -500}}[/GAME_DATA]<add_item name="cake" />'
        bookkeeper: '{"add_item": [{"name": "cake", "description": "worth the money"}]}'
      expect: {player.inventory: {}}
    - say: Buy.
      replies: ['Yum.[GAME_DATA]{"delta": {"player.gold": -5}}[/GAME_DATA]<add_item name="cake" />']
      expect: {player.inventory: {}}
    - say: Take.
      replies: ['A gift.[GAME_DATA]{"npc_mood": {"name": "Nobody", "mood": "sad", "reason": "lost her money"}}[/GAME_DATA]<add_item name="cake" />']
      refused: 1
      expect: {player.inventory.cake.count: 1}

- name: an adult whom the story invents has no part in romance
  world: campus
  steps:
    - say: Go on.
      replies: ['So.[GAME_DATA]{"npcs": {"name": "王老师"}, "npc_relationship": {"source": "王老师", "target": "player", "add_groups": ["lover"]}}[/GAME_DATA]']
      refused: 1
      expect: {relationships: {}}
