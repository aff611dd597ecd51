weather:
  spring: {sunny: 5, cloudy: 3, rainy: 2, windy: 1}
  summer: {sunny: 6, cloudy: 2, rainy: 2, stormy: 1}
  autumn: {sunny: 5, cloudy: 3, rainy: 1, windy: 2}
  winter: {sunny: 3, cloudy: 4, snowy: 2, windy: 2}
temperatures: [4, 6, 11, 17, 22, 25, 30, 30, 25, 19, 12, 6]
