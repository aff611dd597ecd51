- id: camp
  name: {en: Clearing, zh: 空地}
  about: {en: The sheltered spot where you find yourself., zh: 你醒来时所在的避风处。}
  site: 18
  yields: [wood, stone, fibre]
  paths: {water_source: 1, food_source: 1}
- id: water_source
  name: {en: Stream, zh: 溪流}
  about: {en: A place with water to drink., zh: 有水可喝的地方。}
  water: true
  yields: [fish, clay, stone, greens]
  paths: {ruin: 2}
- id: food_source
  name: {en: Thicket, zh: 树丛}
  about: {en: A place where food can be gathered., zh: 能找到食物的地方。}
  danger: 5
  yields: [local_food, berries, herbs, wood, meat]
  paths: {lookout: 2}
- id: ruin
  name: {en: Ruin, zh: 废墟}
  about: {en: Something that people built and left., zh: 前人建起又抛下的地方。}
  roof: true
  danger: 15
  yields: [scrap, cloth, wire, glass]
- id: lookout
  name: {en: High Ridge, zh: 高岭}
  about: {en: A dangerous height with a long view., zh: 危险的高处，看得很远。}
  mountain: true
  danger: 25
  yields: [flint, egg, stone]
