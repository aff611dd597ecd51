# What can be built as a project. Each becomes a device at its place. `hours` is the work for all of it, `gives` comes
# each day, and `shortens` takes an hour off the way to that place. A thing that is named with one of the `cues` does what
# the work does, and is not held to its materials.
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
- id: rain_catcher
  name: {en: "Rain Catcher", zh: "集雨器"}
  about: {en: "Two measures of water a day.", zh: "每天两份淡水。"}
  needs: {bamboo: 4, leaves: 6}
  hours: 2
  difficulty: 50
  gives: {water: 2}
  cues: [rain collector, rainwater collector, rainwater catcher, water catcher, water collector, rain catchment,
    rain barrel, water butt, 集雨, 接雨, 雨水收集, 集水器, 接水器]
- id: fish_trap
  name: {en: "Fish Trap", zh: "鱼笼"}
  about: {en: "A fish a day.", zh: "每天一条鱼。"}
  needs: {wood: 3, fibre: 8}
  hours: 3
  difficulty: 70
  gives: {fish: 1}
  cues: [fishing trap, eel trap, basket trap, fish basket, weir, creel, 鱼篓, 渔篓, 渔笼, 地笼, 鱼筌, 鱼梁, 鱼陷阱, 捕鱼器]
- id: cabin
  name: {en: "Log Cabin", zh: "小木屋"}
  about: {en: "Four walls and a door that shuts.", zh: "四面墙，一扇关得上的门。"}
  needs: {wood: 30, plank: 8, rope: 4, clay: 6}
  hours: 20
  difficulty: 70
  comfort: 35
  warmth: 12
  roof: true
  aliases: [cabin]
- id: stove
  name: {en: "Brick Stove", zh: "砖炉"}
  about: {en: "Holds its heat all night.", zh: "整夜都是暖的。"}
  needs: {brick: 10, clay: 4}
  hours: 6
  difficulty: 70
  comfort: 15
  warmth: 10
  fire: true
- id: ladder
  name: {en: "Rope Ladder", zh: "绳梯"}
  about: {en: "A short cut to the ridge.", zh: "通往山脊的捷径。"}
  needs: {rope: 5, wood: 6}
  hours: 4
  difficulty: 70
  shortens: ridge
- id: beacon
  name: {en: "Beacon", zh: "烽火台"}
  about: {en: "A light for passing ships, if you still want them.", zh: "给过路的船看的火光，如果你还想走的话。"}
  needs: {stone: 20, wood: 12, resin: 4, glass: 3}
  hours: 16
  difficulty: 90
  comfort: 5
