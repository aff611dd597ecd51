southern: true
weather:
  summer: {sunny: 4, windy: 3, cloudy: 2, rainy: 1}
  autumn: {cloudy: 3, sunny: 3, foggy: 2, rainy: 2, windy: 2}
  winter: {rainy: 4, cloudy: 3, windy: 3, stormy: 2, sunny: 2, snowy: 0.5}
  spring: {windy: 5, sunny: 3, rainy: 2, stormy: 1}
temperatures: [18, 18, 17, 15, 12, 10, 9, 11, 13, 14, 16, 17]
