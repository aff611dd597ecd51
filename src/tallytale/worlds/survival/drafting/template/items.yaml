- id: local_food
  name: {en: Wild Roots, zh: 野薯}
  weight: 0.3
  food: {fullness: 20, carbs: 280, keeps: 10}
