# A row with only an id, or a few fields, is the stock's. It is listed to keep its place in the order.
- {id: plants, name: {en: Island Plants, zh: 岛上植物}, field: foraging, uses: fibre}
- {id: tides, name: {en: Fish Habits, zh: 鱼的习性}, field: fishing, uses: berries}
- {id: tracks, name: {en: Tracks, zh: 兽踪}, field: hunting, uses: fibre}
- {id: joints}
- {id: knots}
- {id: remedies}
- {id: soil}
- {id: fire}
