# Each is offered only where its materials can be had. A setting with other materials gives its own `needs`.
- id: campfire
  name: {en: "Campfire", zh: "篝火"}
  about: {en: "Warmth, and cooked food.", zh: "取暖，也能做熟食。"}
  needs: {wood: 3, stone: 3}
  hours: 1
  difficulty: 50
  comfort: 10
  warmth: 7
  fire: true
  cues: [fire, firepit, bonfire, hearth, 火堆, 火塘, 火坑, 营火, 小火, 灶, 生火, 点火, 炉火, 火炉]
- id: shelter
  name: {en: "Shelter", zh: "窝棚"}
  about: {en: "A roof against rain and cold.", zh: "挡雨御寒的屋顶。"}
  needs: {wood: 8, fibre: 6}
  hours: 4
  difficulty: 50
  comfort: 20
  warmth: 7
  roof: true
  cues: [lean-to, hut, tent, shack, bivouac, 庇护所, 棚, 帐篷, 草屋, 茅屋, a-frame, wickiup, 避难所, 遮蔽所]
- id: bed
  name: {en: "Bed", zh: "床铺"}
  about: {en: "Sleep off the ground.", zh: "不用再睡在地上。"}
  needs: {wood: 4, fibre: 8}
  hours: 2
  difficulty: 50
  comfort: 15
  warmth: 2
  cues: [hammock, mattress, 床, 地铺, 草铺, bunk, cot, bedding, 铺位]
- id: latrine
  name: {en: "Latrine", zh: "厕所"}
  about: {en: "Keeps the camp, and you, clean.", zh: "让营地和你都保持干净。"}
  needs: {wood: 4, stone: 2}
  hours: 2
  difficulty: 50
  comfort: 5
  latrine: true
  cues: [privy, outhouse, 茅坑, 茅厕, pit toilet, toilet pit, 茅房, 旱厕]
