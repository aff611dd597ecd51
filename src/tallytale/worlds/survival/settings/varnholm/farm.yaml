crops:
  - {id: kale, name: {en: Kale, zh: 羽衣甘蓝}, seed: kale_seed, cycle: 6, count: 5, after: RESET, under: cold_frame}
  - {id: beans, cycle: 9, under: cold_frame}
animals:
  - {id: pigeon, name: {en: Pigeon, zh: 鸽子}, place: flats, product: egg, cycle: 2}
