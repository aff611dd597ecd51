warmth: {sunny: 2, rainy: -3, stormy: -4, windy: -2, snowy: -6, foggy: -2}
