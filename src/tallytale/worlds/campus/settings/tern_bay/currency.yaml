name: {en: dollars, zh: 纽币}
symbol: $
decimals: 2
aliases: [NZ$, NZD, bucks, 新西兰元, 纽元]
meal: 6.50
