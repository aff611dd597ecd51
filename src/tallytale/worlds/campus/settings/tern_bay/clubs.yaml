- id: radio
  name: {en: Radio Club, zh: 电台社}
  aliases: [school radio, 校园电台]
  about: {en: "Reaches the whole bay, if the wind is westerly.", zh: 只要刮西风，全海湾都收得到。}
  avatar: 📻
  room: reading_room
  days: [0, 3]
  skill: broadcasting
  members: [priya, toby]
  activity: 55
- id: patrol
  name: {en: Penguin Patrol, zh: 企鹅巡护队}
  about: {en: "Count them, weigh them, and get bitten.", zh: 数企鹅，称企鹅，被企鹅咬。}
  avatar: 🐧
  room: beach
  days: [1, 4]
  skill: wildlife
  members: [anouk, marama]
  activity: 45
- id: boat
  name: {en: Boat Club, zh: 造船社}
  about: {en: "Finish the dinghy, and then think about the door.", zh: 先把小艇造完，再考虑门的问题。}
  avatar: ⛵
  room: workshop
  days: [0, 2]
  skill: repairs
  members: [wren, fergus]
  activity: 30
- id: choir
  name: {en: Shed Choir, zh: 羊毛棚合唱团}
  aliases: [choir, 合唱团]
  about: {en: "One bass, seeking any other note.", zh: 现有男低音一名，诚征其他任何声部。}
  avatar: 🎶
  room: woolshed
  days: [2, 3]
  skill: singing
  members: [sione]
  activity: 20
