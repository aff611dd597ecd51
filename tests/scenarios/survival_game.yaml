# One game of off-menu play. A model wrote its checks, signals and books, and its prose is cut short.
name: three days on the isle
world: survival
lang: en
seed: 20211317937597
steps:
- say: Go on.
  replies:
    narrator:
    - |-
      You comb the tideline, and lash the knife to a pole.
      <check who="Sam" attribute="Agility" skill="Crafting" difficulty="50" />
    - |-
      So it goes.
      <ActionResult>
      time: 06:00→07:30
      find: Nylon rope (4 m), steel flask, tin of peaches, +10 survival points
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "work", "until": "07:30"}], "gain": [{"item": "Nylon Rope", "count": 1, "source": "found"}, {"item": "Steel Flask", "count": 1, "source": "found"}, {"item": "Tin of Peaches",
      "count": 1, "source": "found", "food": "meal"}], "crafted": [{"item": "Spear", "uses": {"Knife": 1, "Wood": 1}}]}'
  refused: 0
  expect:
    /bag/Spear/count: 1
    /gear/Knife: null
    /bag/Nylon Rope/count: 1
- say: Go on.
  replies:
    narrator:
    - |-
      You drink at the stream, lose your finds to the water, and fall from a pine.
      <check who="Sam" attribute="Agility" skill="Climbing" difficulty="70" />
    - |-
      So it goes.
      <ActionResult>
      time: 07:30→10:00
      place: Pine Forest
      injury: new Sam left forearm moderate
      injury: new Sam right ankle light
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "travel", "until": "08:30", "at": "Stream"}, {"do": "travel", "until": "09:30", "at": "Pine Forest"}, {"do": "work", "until": "10:00"}], "did": [{"what": "drank"}], "lose":
      [{"item": "Flask"}, {"item": "Rope"}, {"item": "Spear"}]}'
  refused: 0
  expect:
    /bag/Nylon Rope: null
    /bag/Steel Flask: null
    /bag/Stone: null
    /environment/place: Pine Forest
    /status/wounds/left forearm/severity: Moderate
- say: Go on.
  replies:
    narrator:
    - |-
      You bandage the arm, and light a campfire with a bow drill.
      <check who="Sam" attribute="Endurance" skill="Firemaking" difficulty="50" />
    - |-
      So it goes.
      <ActionResult>
      time: 10:00→12:00
      project: new:Campfire; advance:Campfire 0%→100%
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "work", "until": "12:00"}], "treated": [{"how": "bandage", "part": "arm", "item": "Bandage"}], "gain": [{"item": "Wood", "count": 8, "source": "found"}, {"item": "Stone",
      "count": 6, "source": "found"}], "built": [{"name": "Campfire", "uses": {"Wood": 2, "Stone": 5}}], "crafted": [{"item": "Bow Drill", "uses": {"Shoelace": 1}}]}'
  refused: 0
  expect:
    /bag/Wood/count: 6
    /bag/Stone/count: 1
    /bag/Bandage: null
    /projects: {}
    /devices/Campfire/place: Pine Forest
    /status/wounds/right ankle/treated: false
    /status/wounds/left forearm/treated: true
- say: Go on.
  replies:
    narrator:
    - |-
      You kill a boar, which cuts your thigh, and butcher it.
      <check who="Sam" attribute="Strength" skill="Hunting" difficulty="70" />
    - |-
      So it goes.
      <ActionResult>
      time: 12:00→15:30
      injury: new Sam right thigh light
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "work", "until": "15:30"}], "fight": [{"severity": "Moderate", "part": "thigh"}], "gain": [{"item": "Boar Meat", "count": 6, "source": "found", "food": "meal"}, {"item":
      "Boar Hide", "count": 1, "source": "found"}, {"item": "Boar Tusk", "count": 1, "source": "found"}], "crafted": [{"item": "Stone Flake", "uses": {"Stone": 1}}], "lose": [{"item": "Wood"}]}'
  refused: 0
  expect:
    /bag/Boar Meat/count: 6
    /status/wounds/thigh: null
    /bag/Wood/count: 5
- say: Go on.
  replies:
    narrator:
    - |-
      You roast three cuts and eat two, drink a bottle, and smoke the rest.
      <ActionResult>
      time: 15:30→17:30
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "work", "until": "17:30"}], "crafted": [{"item": "Roast Boar", "count": 3, "uses": {"Boar Meat": 3}, "food": "meal"}, {"item": "Smoked Boar", "count": 3, "uses": {"Boar
      Meat": 3, "Wood": 1}, "food": "meal"}], "ate": [{"item": "Roast Boar", "count": 2}, {"item": "Fresh Water"}]}'
  refused: 0
  expect:
    /bag/Boar Meat: null
    /bag/Roast Boar/count: 1
    /bag/Smoked Boar/count: 3
- say: Go on.
  replies:
    narrator:
    - |-
      You bind the thigh, build a lean-to of boughs, and sleep.
      <ActionResult>
      time: 17:30→06:00
      project: new:Lean-to; advance:Lean-to 0%→100%
      environment: weather=Cloudy
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "work", "until": "19:30"}, {"do": "sleep", "until": "06:00"}], "treated": [{"how": "bandage", "part": "right thigh"}], "built": [{"name": "Lean-to", "uses": {"Pine Boughs":
      12}}], "lose": [{"item": "Wood", "count": 2}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Wash the Night Off","description":"Clean wounds heal.","requirements":[{"text":"Wash","target":1,"deed":"wash","thing":""}],"advanced":[]}],"goods":[{"slot":"Materials","name":"Tern
      Down","description":"Soft feathers."},{"slot":"Tools","name":"Harbourmaster''s Spear","description":"Ash and iron."},{"slot":"Curio","name":"Lookout''s Eyeglass","description":"Sees far."},{"slot":"Medicine","name":"Purser''s
      Bandage","description":"Clean linen."},{"slot":"Technician","name":"Rotwang","description":"An inventor with one metal hand."},{"slot":"Survivalist","name":"Lin Shou","description":"Survived nine
      apocalypses."},{"slot":"Steward","name":"Hestia","description":"Keeps a hearth."},{"slot":"Friend","name":"Aki Mori","description":"A cheerful thirty-year-old courier."}]}'
  refused: 0
  expect:
    /devices/Lean-to/place: Pine Forest
    /bag/Wood/count: 2
    /physiology/slept: 11
- say: Go on.
  replies:
    narrator:
    - |-
      At the lake Marit Oyen trades you a knife for two cuts, and comes along.
      <ActionResult>
      time: 06:00→08:00
      place: Still Lake
      find: Marit Oyen, another survivor, +10 survival points
      </ActionResult>
    bookkeeper: '{"joined": [{"name": "Marit Oyen", "age": 50, "about": "The ferry''s engineer"}], "steps": [{"do": "travel", "until": "07:00", "at": "Still Lake"}, {"do": "idle", "until": "08:00"}], "did":
      [{"what": "toilet"}], "lose": [{"item": "Smoked Boar", "count": 2}], "gain": [{"item": "Rigging Knife", "source": "traded"}]}'
  refused: 0
  expect:
    /companions/Marit Oyen/place: ''
    /bag/Rigging Knife/count: 1
    /bag/Smoked Boar/count: 1
- say: Go on.
  replies:
    narrator:
    - |-
      You build the frame of a raft. She eats a biscuit, drinks your water and refills it.
      <ActionResult>
      time: 08:00→12:00
      project: new:Raft; advance:Raft 0%→35%
      relationship: Marit Oyen → trusted workmate
      portrayal: Marit Oyen: dry, practical ferry engineer of about fifty; afraid of heights
      dynamics: morale=68
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "work", "until": "12:00"}], "built": [{"name": "Raft", "percent": 35, "uses": {"Pine Log": 4}}], "ate": [{"item": "Ship''s Biscuit", "who": "Marit Oyen"}, {"item": "Fresh
      Water", "who": "Marit Oyen"}], "gain": [{"item": "Lake Water (unboiled)", "count": 1, "source": "found", "food": "drink"}]}'
  refused: 0
  expect:
    /projects/Raft/progress: 35
    /bag/Fresh Water: null
- say: Go on.
  replies:
    narrator:
    - |-
      You carve a hook and catch three perch while she sleeps.
      <check who="Sam" attribute="Perception" skill="Fishing" difficulty="50" />
    - |-
      So it goes.
      <ActionResult>
      time: 12:00→15:00
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "work", "until": "15:00", "who": ["Sam"]}, {"do": "sleep", "until": "15:00", "who": ["Marit Oyen"]}], "gain": [{"item": "Perch", "count": 3, "source": "found", "food":
      "meal"}], "crafted": [{"item": "Handline", "uses": {"Boar Tusk": 1}}]}'
  refused: 0
  expect:
    /companions/Marit Oyen/physiology/slept: 3
    /companions/Marit Oyen/place: ''
    /bag/Boar Tusk: null
- say: Go on.
  replies:
    narrator:
    - |-
      You light a small fire, grill and eat two perch, and drink the lake water.
      <ActionResult>
      time: 15:00→16:00
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "rest", "until": "16:00"}], "built": [{"name": "Small Fire", "uses": {"Wood": 2}}], "crafted": [{"item": "Grilled Perch", "count": 2, "uses": {"Perch": 2}}], "ate": [{"item":
      "Grilled Perch"}, {"item": "Grilled Perch", "who": "Marit Oyen"}, {"item": "Lake Water"}]}'
  refused: 0
  expect:
    /bag/Perch/count: 1
    /bag/Grilled Perch: null
    /bag/Wood: null
    /devices/Small Fire/place: Still Lake
- say: Go on.
  replies:
    narrator:
    - |-
      You buy an eyeglass and wash. Marit confesses.
      <ActionResult>
      time: 16:00→17:30
      bought: Lookout's Eyeglass, 1
      quest: dilemma: Marit disconnected the ferry's bilge alarm
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "idle", "until": "17:30"}], "did": [{"what": "washed"}], "companion": [{"name": "Marit Oyen", "talked": "neutral", "experience": "Confessed to Sam"}], "facts": [{"about":
      "Marit", "fact": "She disconnected the ferry''s bilge alarm."}]}'
    author:
    - '{"quests":[{"kind":"Dilemma","name":"The Silent Alarm","description":"Marit has told you what she did. Decide what it means.","requirements":[{"text":"Talk it through with Marit","target":1,"deed":"talk","thing":""}],"advanced":[{"text":"Visit
      the wreck together","target":1,"deed":"visit","thing":"Wreck"}]}],"goods":[]}'
  refused: 1
  expect:
    /bag/Gull's Eyeglass: null
    /trackers/facts/1/about: Marit Oyen
- say: Go on.
  replies:
    narrator:
    - |-
      You forgive her, and finish the raft.
      <check who="Sam" attribute="Intellect" skill="Building" difficulty="50" helpers="Marit Oyen" project="Raft" />
    - |-
      So it goes.
      <ActionResult>
      time: 17:30→20:00
      project: advance:Raft 35%→100%
      relationship: Marit Oyen → friend
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "work", "until": "20:00"}], "built": [{"name": "Raft", "uses": {"Boar Hide": 1}}], "companion": [{"name": "Marit Oyen", "talked": "closer"}], "progress": [{"quest": "Dilemma",
      "goal": "1"}]}'
  refused: 0
  expect:
    /bag/Boar Hide: null
    /devices/Raft/place: Still Lake
    /projects: {}
    /quests/Dilemma/reward/paid: true
- say: Go on.
  replies:
    narrator:
    - |-
      You sleep, paddle to an islet, and make camp there.
      <ActionResult>
      time: 20:00→07:30
      place: Perch Rock
      environment: weather=Sunny
      find: An islet in Still Lake, +10 survival points
      </ActionResult>
    bookkeeper: '{"steps": [{"do": "sleep", "until": "06:30", "at": "Still Lake"}, {"do": "travel", "until": "07:00", "at": "Perch Rock"}, {"do": "work", "until": "07:30"}], "ate": [{"item": "Ship''s Biscuit"},
      {"item": "Ship''s Biscuit", "who": "Marit Oyen"}], "did": [{"what": "camped", "thing": "Perch Rock"}], "transfer": [{"item": "Smoked Boar", "from": "Sam", "to": "camp"}]}'
    author:
    - '{"quests":[{"kind":"Daily","name":"Know Your Rock","description":"Look the islet over.","requirements":[{"text":"Explore","target":1,"deed":"explore","thing":""}],"advanced":[]}],"goods":[]}'
  refused: 0
  expect:
    /sites/Perch Rock/place: Perch Rock
    /camps/Perch Rock/Food/Smoked Boar/count: 1
    /companions/Marit Oyen/place: ''
