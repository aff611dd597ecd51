- id: campfire
  name: {en: Brazier, zh: 火盆}
  aliases: [篝火]
  about: {en: "Warmth, hot food, and snow turned to water.", zh: 取暖，做饭，把雪化成水。}
  needs: {scrap: 2, wood: 3}
  warmth: 9
- id: shelter
  name: {en: Sealed Room, zh: 封好的小间}
  about: {en: "One small space, with every crack stuffed.", zh: 一小块地方，每道缝都塞严了。}
  needs: {wood: 6, cloth: 4}
- {id: bed, needs: {wood: 3, cloth: 4}}
- {id: latrine, needs: {wood: 3, scrap: 1}}
- id: cold_frame
  name: {en: Glass Frame, zh: 玻璃暖棚}
  about: {en: "Old windows over a box of soil. Nothing grows here without one.", zh: 一箱土，盖上旧窗户。没有它，这里什么都种不活。}
  needs: {glass: 5, wood: 4, compost: 3}
  hours: 5
  difficulty: 70
  cues: [cold frame, greenhouse, cloche, 暖棚, 温室, 苗床]
- id: melter
  name: {en: Snow Melter, zh: 化雪桶}
  about: {en: "A drum with a flue through it. Three measures of water a day.", zh: 铁桶里穿一根烟管，每天化出三份水。}
  needs: {scrap: 4, stovepipe: 1}
  hours: 3
  difficulty: 70
  gives: {water: 3}
- id: tip_up
  name: {en: Ice Line, zh: 冰钓线}
  about: {en: "A fish a day, while you are somewhere warmer.", zh: 你待在暖和的地方，它每天钓一条鱼。}
  needs: {wood: 2, wire: 3}
  hours: 2
  difficulty: 70
  gives: {fish: 1}
- id: stove
  name: {en: Coal Stove, zh: 煤炉}
  about: {en: "For the first time, you take off your gloves.", zh: 你头一回摘下了手套。}
  needs: {brick: 10, stovepipe: 2, coal: 6}
  hours: 8
  difficulty: 70
  comfort: 20
  warmth: 12
  fire: true
- id: trolley
  name: {en: Rail Trolley, zh: 轨道手摇车}
  about: {en: "An hour off the way to the power station.", zh: 去发电厂能少走一个小时。}
  needs: {scrap: 8, plank: 4, rope: 2}
  hours: 8
  difficulty: 70
  shortens: power
- id: transmitter
  name: {en: Transmitter, zh: 发报机}
  about: {en: "Tells the south that Varnholm is not empty.", zh: 告诉南方，瓦恩城里还有人。}
  needs: {tram_battery: 3, wire: 12, scrap: 6, glass: 2}
  hours: 14
  difficulty: 90
  comfort: 5
