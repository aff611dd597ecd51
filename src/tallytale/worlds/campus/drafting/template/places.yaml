- id: classroom
  name: {en: Classroom, zh: 教室}
  about: {en: The room where your class has its lessons., zh: 你们班上课的地方。}
  classroom: true
- id: canteen
  name: {en: Canteen, zh: 食堂}
  about: {en: Where the pupils eat., zh: 学生们吃饭的地方。}
  kinds: [social]
  sells: [meal, snack]
- id: library
  name: {en: Library, zh: 图书馆}
  about: {en: A quiet place to study., zh: 安静读书的地方。}
  kinds: [work, solitude]
- id: field
  name: {en: Playing Field, zh: 操场}
  about: {en: Open ground for games., zh: 露天运动的场地。}
  kinds: [outdoors, sport, walk]
- id: shop
  name: {en: Corner Shop, zh: 街角小店}
  about: {en: A shop near the school that sells a little of everything., zh: 学校附近什么都卖一点的小店。}
  town: true
  hours: [7, 21]
  sells: [meal, snack, stationery, gift, fun, exercise, daily, hat, coat, top, shoes, accessory]
- id: home
  name: {en: Home, zh: 家}
  about: {en: Where you sleep., zh: 你睡觉的地方。}
  home: true
  article: false
