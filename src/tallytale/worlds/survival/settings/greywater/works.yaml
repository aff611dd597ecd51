# A row with only an id, or a few fields, is the stock's. It is listed to keep its place in the order.
- id: campfire
- id: shelter
- id: bed
- id: latrine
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
