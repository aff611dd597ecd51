# The rules themselves use foraging, building, crafting, medicine and farming.
- {id: foraging, name: {en: "Foraging", zh: "采集"}, aliases: [gathering, 觅食]}
- {id: fishing, name: {en: "Fishing", zh: "捕鱼"}}
- {id: hunting, name: {en: "Hunting", zh: "狩猎"}, attribute: agility, difficulty: 70}
- {id: building, name: {en: "Building", zh: "建造"}, aliases: [construction, 建筑, 木工]}
- {id: crafting, name: {en: "Crafting", zh: "手工"}, aliases: [craft, 制作, 工艺]}
- {id: cooking, name: {en: "Cooking", zh: "烹饪"}}
- {id: medicine, name: {en: "Medicine", zh: "医疗"}, aliases: [first aid, medical, 医术, 急救, 药物, 药品]}
- {id: farming, name: {en: "Farming", zh: "农牧"}}
