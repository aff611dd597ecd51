name: {en: yen, zh: 日元}
symbol: ¥
aliases: [円]
meal: 400
