- id: helper
  name: {en: Helping in the shop, zh: 店里帮工}
  place: shop
