- name: the clock follows the real calendar and never goes back
  world: campus
  given: {time: "2024-12-31T23:30"}
  steps:
    - say: Wait.
      replies: ['Later.[GAME_DATA]{"time_delta": {"hours": 1.5}}[/GAME_DATA]']
      expect: {time: "2025-01-01T01:00"}
    - say: Wait.
      replies: ['Later.[GAME_DATA]{"time_delta": {"hour": 1, "minute": -5}, "time": "2024-12-31T09:00"}[/GAME_DATA]']
      refused: 2
      expect: {time: "2025-01-01T01:00"}
    - say: Wait.
      replies: ['Later.[GAME_DATA]{"time_delta": {"day": 1e6}}[/GAME_DATA][GAME_DATA]{"time_delta": {"week": 1}}[/GAME_DATA]']
      refused: 2
    - say: Wait.
      replies: ['Later.[GAME_DATA]{"time": "2025-01-01 01:00"}[/GAME_DATA]']
      refused: 0
      expect: {time: "2025-01-01T01:00"}
    - say: Wait.
      replies: ['Later.[GAME_DATA]{"time": {"year": 2025, "month": 2, "day": 28, "hour": 9, "minute": 5}}[/GAME_DATA]']
      expect: {time: "2025-02-28T09:05"}

- name: experience carries over, and a level gives a point to spend
  world: campus
  given: {player.exp: 90, player.subjects.math: 99}
  steps:
    - say: Study.
      replies: ['Done.[GAME_DATA]{"exp": {"base": 230, "subjects": {"数学": 250}, "skills": {"programming": 60}}}[/GAME_DATA]']
      expect: {player.level: 3, player.exp: 20, player.freePoints: 2, player.subjects.math: 100, player.skills.programming: 0}
    - say: Again.
      replies: ['Done.[GAME_DATA]{"exp": {"skills": {"coding": 60}}}[/GAME_DATA]']
      expect: {player.skills.programming: 1, player.skillExp.programming: 20}
    - say: Again.
      replies: ['Done.[GAME_DATA]{"exp": {"base": 10, "skills": {"Photografy": 60, "Charm": 60}}}[/GAME_DATA]']
      refused: 0
      expect: {player.exp: 30, player.skills.Photografy: null, player.skills.Charm: null}
    - say: Again.
      replies: ['Done.[GAME_DATA]{"exp": {"base": -5, "skills": {"piano": 6}}}[/GAME_DATA]']
      refused: 1
      expect: {player.exp: 30, player.skillExp.piano: 6}
    - say: Again.
      replies: ['Done.[GAME_DATA]{"exp": {"subjects": {"basketball": 5}, "skills": {"music": 7}}}[/GAME_DATA]']
      refused: 0
      expect: {player.skillExp.basketball: 5, player.subjectExp.music: 7}
    - {do: {action: improve, attribute: charm}, expect: {player.attributes.charm: 51, player.freePoints: 1}}
    - {do: {action: improve, attribute: 魅力}, expect: {player.attributes.charm: 52}}
    - {do: {action: improve, attribute: charm}, refused: 1, expect: {player.attributes.charm: 52}}

- name: delta and set keep to their paths and types
  world: campus
  steps:
    - say: Go on.
      replies:
        - >-
          So.[GAME_DATA]{"delta": {"玩家.金錢": "-100", "/player/attributes/mood": 70, "worldState": {"economy": -5}},
          "set": {"player.currentGoal": "Rest", "player.relationships.hasLover": true, "worldState.weather": "fog"}}[/GAME_DATA]
      refused: 0
      expect:
        player.money: 4900
        player.attributes.mood: 100
        worldState: {economy: 45, weather: fog}
        player.currentGoal: Rest
        player.relationships.hasLover: true
    - say: Go on.
      replies:
        - >-
          So.[GAME_DATA]{"delta": {"player.level": 1, "player.exp": 5, "time": 5, "player.health": true, "player.money": 0.5},
          "set": {"player.health": "5", "player.currentGoal": true, "player.relationships.hasLover": "no", "time": "2025"}}[/GAME_DATA]
      refused: 9
      expect: {player.level: 1, player.exp: 0, player.health: 100, player.money: 4900, player.currentGoal: Rest}

- name: places are on the map, under any of their names
  world: campus
  lang: zh-CN
  steps:
    - {say: 走, replies: ['到了。[GAME_DATA]{"location": "圖書館"}[/GAME_DATA]'], expect: {player.location: library}}
    - {say: 走, replies: ['到了。[GAME_DATA]{"location": "The Gym"}[/GAME_DATA]'], expect: {player.location: gym}}
    - {say: 走, replies: ['到了。[GAME_DATA]{"location": "河滨"}[/GAME_DATA]'], expect: {player.location: park}}
    - {say: 走, replies: ['到了。[GAME_DATA]{"location": "libary"}[/GAME_DATA]'], refused: 1, expect: {player.location: park}}
    - {do: {action: go, place: 食堂}, expect: {player.location: cafeteria, time: "2024-04-01T08:16"}}
    - {do: {action: go, place: cafeteria}, refused: 1}
    - {do: {action: sleep}, refused: 1}
    - {do: {action: study, subject: math}, refused: 1}
    - {do: {action: go, place: home}}
    - {do: {action: sleep}, expect: {time: "2024-04-01T09:34"}}
    - {do: {action: wait, minutes: 600}}
    - {do: {action: sleep}, expect: {time: "2024-04-02T07:00"}}
    - {do: {action: wait, minutes: 30}, expect: {time: "2024-04-02T07:30"}}

- name: items stack by name, and cannot be overdrawn
  world: campus
  lang: zh-CN
  steps:
    - say: 捡
      replies: ['好。<add_item name="纸飞机" count="2" category="玩具" /><add_item name=紙飛機 category=“娱乐”/>']
      expect: {player.inventory.纸飞机.count: 3, player.inventory.纸飞机.category: 杂项}
    - {say: 扔, replies: ['好。<remove_item id="纸飞机" count="4" />'], refused: 1, expect: {player.inventory.纸飞机.count: 3}}
    - {say: 捡, replies: ['好。<add_item name="石头" count="0" /><add_item count="1" /><add_item name="沙" count="1.5"/>'], refused: 3}
    - {say: 扔, replies: ['好。<remove_item id="飞机" count="3" />'], expect: {player.inventory: {}}}

- name: the shop sets the price
  world: campus
  given: {player.money: 500, player.health: 90}
  steps:
    - {do: {action: buy, item: milk}, refused: 1}
    - {do: {action: go, place: cafeteria}}
    - {do: {action: buy, item: milk, count: 2}, expect: {player.money: 300, player.inventory.Milk.count: 2}}
    - {do: {action: buy, item: curry}, refused: 1, expect: {player.money: 300, player.inventory.Curry Rice: null}}
    - {do: {action: use, item: milk}, expect: {player.health: 92, player.inventory.牛奶.count: 1}}
    - {do: {action: delta, path: player.money, amount: 9999}, refused: 1, expect: {player.money: 300}}

- name: time passes first, then people are recorded, then moods and errands begin
  world: campus
  lang: zh-CN
  given: {time: "2024-04-30T21:00"}
  steps:
    - say: 继续
      replies:
        - >-
          好。[GAME_DATA]{"npc_mood": {"name": "王小明", "mood": "难过", "duration": 2},
          "npc_move": [{"name": "小明", "location": "rooftop", "duration": 5}],
          "npcs": [{"name": "王小明", "relationship": 5}, {"name": "王小红", "isAlive": true}], "time_delta": {"hour": 1}}[/GAME_DATA]
      refused: 0
      expect: {npcs.王小明.mood: sad, npcs.王小明.location: rooftop, npcs.王小红.location: classroom}
    - say: 继续
      replies:
        - >-
          好。[GAME_DATA]{"time_delta": {"hour": 1, "minute": 59}, "location": "gym", "npc_mood": {"name": "王小", "mood": "happy"},
          "npc_move": {"name": "王小红", "location": "park", "duration": 9}}[/GAME_DATA]
      refused: 1
      expect: {npcs.王小明.mood: sad, npcs.王小红.location: park}
    - say: 继续
      replies: ['好。[GAME_DATA]{"time_delta": {"hour": 3}, "npcs": {"name": "小红", "isAlive": false}}[/GAME_DATA]']
      expect: {time: "2024-05-01T02:59", npcs.王小明.mood: neutral, npcs.王小明.location: rooftop, npcs.王小红.location: park}
    - say: 继续
      replies: ['好。[GAME_DATA]{"time_delta": {"minute": 1}}[/GAME_DATA]']
      expect: {npcs.王小明.location: away}

- name: a relationship runs one way, and only NPCs become friends by themselves
  world: campus
  setup: {name: Kit}
  steps:
    - say: Go on.
      replies:
        - >-
          So.[GAME_DATA]{"npc_relationship": [
          {"source": "Zhixia", "target": "Kit", "delta": {"intimacy": 150, "trust": 40, "hostility": -5},
           "add_tags": ["kind", "kind"], "add_groups": ["closeFriend"], "event": {"type": "help", "description": "Lent a pen"}},
          {"source": "Lu Yu", "target": "He Yiming", "delta": {"intimacy": 31, "trust": 30}}]}[/GAME_DATA]
      refused: 0
      expect:
        relationships.Xu Zhixia.player:
          {intimacy: 100, trust: 40, passion: 0, hostility: 0, tags: [kind], groups: [closeFriend],
           events: [{time: "2024-04-01T08:00", type: help, description: Lent a pen}]}
        relationships.player: null
        npcs.Xu Zhixia.friends: []
        npcs.Lu Yu.friends: []
    - say: Go on.
      replies: ['So.[GAME_DATA]{"npc_relationship": {"source": "陆屿", "target": "he_yiming", "delta": {"trust": 1}}}[/GAME_DATA]']
      expect: {npcs.Lu Yu.friends: [He Yiming], npcs.He Yiming.friends: [Lu Yu]}
    - say: Go on.
      replies:
        - >-
          So.[GAME_DATA]{"npc_relationship": [{"source": "player", "target": "Ms Fang", "delta": {"passion": 1}},
          {"source": "Nobody", "target": "player"}, {"source": "Lu Yu", "target": "Lu Yu"},
          {"source": "Lu Yu", "target": "player", "add_groups": ["nemesis"]}]}[/GAME_DATA]
      refused: 3

- name: a block whose closing tag is missing does not swallow the next tag
  world: campus
  steps:
    - say: Buy.
      replies: ['Done. [GAME_DATA]{"delta": {"player.money": -5}} <add_item name="Gum" /> Bye.']
      refused: 0
      expect: {player.money: 4995, player.inventory.Gum.count: 1}

- name: a button's time is not counted again
  world: campus
  steps:
    - do: {action: wait, minutes: 90}
      replies: ['Later.[GAME_DATA]{"time_delta": {"minute": 90}}[/GAME_DATA]']
      refused: 0
      expect: {time: "2024-04-01T09:30"}

- name: a stranger is not in class, and food from the story can be eaten
  world: campus
  given: {player.health: 50}
  steps:
    - say: Hello.
      replies: ['Hi.[GAME_DATA]{"npcs": [{"name": "Postman", "isAlive": false}]}[/GAME_DATA]<add_item name="Stew" category="餐饮" />']
      expect: {npcs.Postman.location: away}
    - do: {action: use, item: Stew}
      expect: {player.health: 54, player.inventory.Stew: null}

- name: a button's experience is not counted again
  world: campus
  steps:
    - do: {action: attend}
      replies: ['Sums.[GAME_DATA]{"exp": {"base": 15}}[/GAME_DATA]']
      refused: 0
      expect: {player.exp: 4}
    - do: {action: wait}
      replies: ['You think.[GAME_DATA]{"exp": {"base": 15}}[/GAME_DATA]']
      expect: {player.exp: 19}

- name: a scene outlasts midnight, and not the night
  world: campus
  given: {time: "2024-04-01T23:00", player.location: park, npcs.Tang Guo.isAlive: true, npcs.Lu Yu.isAlive: true}
  steps:
    - say: Talk.
      replies: ['Stars.[GAME_DATA]{"time_delta": {"hour": 2}}[/GAME_DATA]']
      expect: {npcs.Tang Guo.location: park}
    - say: Go to bed, and then to school.
      replies:
        - 'Morning.[GAME_DATA]{"npcs": {"name": "Lu Yu", "isAlive": true}, "location": "gate", "time_delta": {"hour": 6}}[/GAME_DATA]'
      expect: {npcs.Tang Guo.isAlive: false, npcs.Tang Guo.location: own_home, npcs.Lu Yu.location: gate}

- name: a closed shop sells nothing
  world: campus
  given: {time: "2024-04-01T08:45", player.location: bookshop}
  steps:
    - {do: {action: buy, item: notebook}, refused: 1, expect: {player.money: 5000}}
    - {do: {action: wait, minutes: 15}}
    - {do: {action: buy, item: notebook}, refused: 0, expect: {player.money: 4800}}
