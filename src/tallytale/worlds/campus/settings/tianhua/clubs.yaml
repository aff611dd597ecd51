# The first member leads. A club meets in its `room` after school on its `days`, where Monday is 0.
- id: basketball
  name: {en: Basketball Club, zh: 篮球社}
  aliases: [basketball team, 篮球部, 篮球队]
  about: {en: "One title, in 1998. This could be the year, as could all the others.", zh: 只在 1998 年拿过冠军。今年很有希望，和往年一样。}
  avatar: 🏀
  room: gym
  days: [0, 2, 4]
  skill: basketball
  members: [jiang_wan, he_yiming]
  activity: 60
- id: music
  name: {en: Music Club, zh: 音乐社}
  aliases: [band, 轻音部, 音乐部, 乐队]
  about: {en: A drummer in search of a band. No experience or instrument needed., zh: 一名鼓手，诚招整支乐队。不要求经验，也不要求有乐器。}
  avatar: 🎸
  room: music_room
  days: [0, 1, 3]
  skill: guitar
  members: [tang_guo]
  activity: 25
- id: art
  name: {en: Art Club, zh: 美术社}
  aliases: [美术部]
  about: {en: "Begin as many pictures as you like. It closes in March unless someone joins.", zh: 画不完也没关系。再没人加入，三月就要解散了。}
  avatar: 🖌️
  room: art_room
  days: [1, 3]
  skill: painting
  members: [gu_nanqiao]
  activity: 20
- id: mystery
  name: {en: Mystery Society, zh: 怪谈研究会}
  aliases: [mystery club, 怪谈社]
  about: {en: One believer and one reporter check the school's ghosts against the records., zh: 一个信，一个查，逐条核实校园怪谈。}
  avatar: 🔦
  room: library
  days: [2, 4]
  skill: writing
  members: [shen_tinglan, song_zhi]
  activity: 45
- id: science
  name: {en: Science Club, zh: 科学社}
  aliases: [coding club, 编程社, 科学部]
  about: {en: "Software, weather, and long comfortable silences.", zh: 写程序，测天气，然后自在地沉默很久。}
  avatar: 🧪
  room: lab
  days: [1, 4]
  skill: programming
  members: [qin_mo, lu_yu]
  activity: 40
- id: drama
  name: {en: Drama Club, zh: 话剧社}
  aliases: [戏剧社, 演剧部]
  about: {en: Two actors are staging a musical with nineteen parts., zh: 两名演员，正在排一部有十九个角色的音乐剧。}
  avatar: 🎬
  room: hall
  days: [0, 3]
  skill: singing
  members: [bai_lu, nadia]
  activity: 50
- id: cooking
  name: {en: Kitchen Garden Club, zh: 菜园料理社}
  aliases: [cooking club, gardening club, 料理社, 园艺社]
  about: {en: "Grow it, cook it, and find someone brave.", zh: 自己种，自己做，再找个胆大的来尝。}
  avatar: 🍅
  room: greenhouse
  days: [2, 3]
  skill: cooking
  members: [mai_sui]
  activity: 35
