# `worth` is the usual price, counted in the currency's `meal`.
- id: meal
  name: {en: Meals, zh: 餐饮}
  aliases: [meal, food, drink]
  effects: {health: 4}
  worth: 1
  endings: [noodle, ramen, udon, rice, soup, stew, curry, sandwich, burger, pie, dumpling, chips, lunch, 面, 饭, 汤, 粥, 饺, 饺子, 馄饨, 便当, 套餐]
- id: snack
  name: {en: Snacks, zh: 零食}
  aliases: [snack]
  effects: {mood: 3}
  worth: 0.5
  endings: [cake, bun, bread, cookie, candy, chocolate, ice cream, tea, coffee, juice, soda, milk, 糕, 饼, 糖, 茶, 奶, 面包, 咖啡, 果汁, 汽水]
- id: ingredient
  name: {en: Groceries, zh: 食材}
  aliases: [ingredient, ingredients]
  worth: 0.5
  endings: [flour, mince, dough, yeast, sugar, salt, cooking oil, cabbage, onions, 面粉, 肉馅, 生肉, 大米, 白菜, 卷心菜, 酵母, 白糖, 食用油]
- {id: stationery, name: {en: Stationery, zh: 学习用具}, aliases: [study, school supplies, 文具], worth: 1.2}
- {id: gift, name: {en: Gifts, zh: 礼物}, aliases: [gift], worth: 1.2}
- {id: fun, name: {en: Entertainment, zh: 娱乐}, worth: 1.6}
- {id: exercise, name: {en: Exercise, zh: 锻炼}, aliases: [sports], worth: 1.8}
- {id: daily, name: {en: Daily goods, zh: 日用品}, worth: 1.2}
- {id: misc, name: {en: Misc, zh: 杂项}, aliases: [miscellaneous, other], catch_all: true, worth: 0.5}
- {id: hat, name: {en: Hat, zh: 服饰-帽子}, aliases: [帽子], worn: true, worth: 2.5}
- {id: coat, name: {en: Coat, zh: 服饰-外套}, aliases: [外套], worn: true, worth: 6}
- {id: top, name: {en: Top, zh: 服饰-内搭}, aliases: [内搭], worn: true, worth: 3}
- {id: bottoms, name: {en: Bottoms, zh: 服饰-下装}, aliases: [下装], worn: true, worth: 4.5}
- {id: socks, name: {en: Socks, zh: 服饰-袜子}, aliases: [袜子], worn: true, worth: 1}
- {id: shoes, name: {en: Shoes, zh: 服饰-鞋子}, aliases: [鞋子], worn: true, worth: 6}
- {id: accessory, name: {en: Accessory, zh: 服饰-饰品}, aliases: [饰品, 配饰, accessories], worn: true, at_once: 3, catch_all: true, worth: 1.5}
