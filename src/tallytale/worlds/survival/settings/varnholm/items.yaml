- {id: snow, name: {en: Clean Snow, zh: 净雪}, weight: 0.5, common: true, plentiful: true, aliases: [snow, ice, 雪, 积雪, 冰]}
- {id: water, name: {en: Drinking Water, zh: 饮用水}, aliases: [fresh water, meltwater, 水, 雪水, 淡水, 清水]}
- {id: wood, aliases: [firewood, timber, floorboard, chair leg, 木头, 木柴, 地板, 椅子腿]}
- {id: brick, common: true, aliases: [rubble, 砖头, 碎砖]}
- {id: paper, name: {en: Paper, zh: 纸}, weight: 0.1, aliases: [newspaper, 报纸, 旧书]}
- {id: coal, name: {en: Coal, zh: 煤}, weight: 1, aliases: [煤块]}
- {id: stovepipe, name: {en: Stovepipe, zh: 烟囱管}, weight: 1.5, gathered_by: salvage}
- {id: compost, name: {en: Potting Soil, zh: 培养土}, weight: 1, aliases: [soil, 土]}
- {id: tram_battery, name: {en: Tram Battery, zh: 蓄电池}, weight: 3, gathered_by: salvage}
- id: tin
  name: {en: Unlabelled Tin, zh: 没标签的罐头}
  aliases: [tin, can, tinned food, 罐头]
  weight: 0.4
  gathered_by: salvage
  food: {fullness: 30, carbs: 380, nitrogen: 4, vitamins: 3, water: 4, keeps: 900}
- id: oats
  name: {en: Oats, zh: 燕麦}
  weight: 0.2
  food: {fullness: 12, carbs: 250, vitamins: 0, water: 0, keeps: 400, raw: true}
- id: rosehips
  name: {en: Rosehips, zh: 蔷薇果}
  weight: 0.1
  roles: [youth_finds]
  food: {fullness: 5, carbs: 60, nitrogen: 0, vitamins: 16, water: 1, keeps: 30}
- id: kale
  name: {en: Kale, zh: 羽衣甘蓝}
  weight: 0.2
  food: {fullness: 12, carbs: 80, vitamins: 20, water: 4, keeps: 14}
- id: porridge
  name: {en: Porridge, zh: 燕麦粥}
  weight: 0.4
  food: {fullness: 30, carbs: 420, nitrogen: 2, vitamins: 1, water: 12, keeps: 4}
- id: soup
  name: {en: Depot Soup, zh: 车库杂烩汤}
  weight: 0.6
  food: {fullness: 38, carbs: 450, nitrogen: 4, vitamins: 14, water: 20, keeps: 4, tasty: true}
- id: chocolate
  name: {en: Chocolate, zh: 巧克力}
  weight: 0.1
  food: {fullness: 18, carbs: 500, vitamins: 0, water: 0, keeps: 900, tasty: true}
- {id: fish, food: {fullness: 22, carbs: 240, nitrogen: 5, keeps: 10, raw: true}} # it freezes on the way home
- {id: meat, food: {fullness: 28, carbs: 340, nitrogen: 7, keeps: 14, raw: true}}
- {id: kale_seed, name: {en: Kale Seed, zh: 甘蓝种子}, kind: seed, weight: 0.05}
- {id: crowbar, name: {en: Crowbar, zh: 撬棍}, kind: tool, weight: 1.5, bonus: {salvage: 15, foraging: 5}}
- {id: sledge, name: {en: Sledge, zh: 雪橇}, kind: tool, weight: 1, bonus: {foraging: 10}, aliases: [sled, 爬犁]}
- {id: scarf, name: {en: Scarf, zh: 围巾}, kind: clothing, weight: 0.2, warmth: 2}
- {id: padded_coat, name: {en: Padded Coat, zh: 夹纸棉袄}, kind: clothing, weight: 2, warmth: 7}
- {id: greatcoat, name: {en: "Driver's Greatcoat", zh: 司机的大衣}, kind: clothing, weight: 2.5, warmth: 6}
- {id: punch, name: {en: Ticket Punch, zh: 检票钳}, kind: curio, weight: 0.1, bonus: {salvage: 10, will: 5}}
