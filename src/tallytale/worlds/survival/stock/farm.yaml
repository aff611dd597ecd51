crops:
  - {id: beans, name: {en: Beans, zh: 豆子}, seed: bean_seed, cycle: 5, count: 4, after: RESET}
