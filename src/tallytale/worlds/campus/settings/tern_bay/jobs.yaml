- id: scooping
  name: {en: Scooping ice cream, zh: 挖冰淇淋}
  about: {en: "You will learn a great deal about everybody.", zh: 你会知道每个人的很多事。}
  place: dairy
  starts: [8, 18]
  pay: 27.50
- id: potatoes
  name: {en: Peeling potatoes, zh: 削土豆}
  about: {en: "The sack is never any emptier.", zh: 那只麻袋从来不见少。}
  place: chip_shop
  starts: [15, 19]
  hours: 1
  pay: 13.25
  skill: cooking
- id: deckhand
  name: {en: Helping on the boats, zh: 渔船帮工}
  about: {en: "Fergus will gladly give you his turn.", zh: 弗格斯很乐意把机会让给你。}
  place: wharf
  starts: [6, 17]
  hours: 3
  pay: 52
  skill: sailing
  needs: {physique: 56}
