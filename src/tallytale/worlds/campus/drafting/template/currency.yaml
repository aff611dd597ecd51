name: {en: coins, zh: 元}
symbol: ¤
meal: 10
