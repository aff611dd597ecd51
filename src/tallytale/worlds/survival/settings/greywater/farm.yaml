# A crop with a negative cycle is never harvested, and speeds the others by its `boost`.
crops:
  - {id: tuber, name: {en: Yam, zh: 山药}, seed: yam_seed, cycle: 6, count: 6, after: REMOVE}
  - {id: corn, name: {en: Maize, zh: 玉米}, seed: corn_seed, cycle: 8, count: 8, after: REMOVE}
  - {id: beans}
  - {id: pumpkin, name: {en: Pumpkin, zh: 南瓜}, seed: pumpkin_seed, cycle: 10, count: 4, after: REMOVE}
  - {id: berries, name: {en: Berries, zh: 浆果}, seed: berry_seed, cycle: 4, count: 5, after: RESET}
  - {id: clover, name: {en: Clover, zh: 三叶草}, seed: clover_seed, cycle: -1, count: 0, after: RESET, boost: 25}
animals:
  - {id: goat, name: {en: Goat, zh: 山羊}, place: meadow, product: milk, cycle: 2}
  - {id: duck, name: {en: Duck, zh: 野鸭}, place: marsh, product: egg, cycle: 1}
  - {id: sheep, name: {en: Sheep, zh: 岩羊}, place: ridge, product: wool, cycle: 6}
