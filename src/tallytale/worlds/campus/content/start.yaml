time: "2024-04-01T08:00"
place: classroom
weather: sunny
money: 5000
# Attributes and subjects start at these, and the player's strength adds to some.
attribute: 50
subject: 40
strengths:
  bookish: {attributes: {iq: 12}, subjects: {math: 10, literature: 10}}
  sporty: {attributes: {physique: 12, flexibility: 8}, subjects: {sports: 15}}
  sociable: {attributes: {eq: 10, charm: 10}}
  artistic: {attributes: {charm: 6}, subjects: {art: 12, music: 12}}
# The group chat that the player is already in.
group:
  id: class_2b
  name: {en: Class 2-B, zh: 二年B班}
  avatar: 🌸
  members: [xu_zhixia, he_yiming, shen_tinglan, lu_yu, bai_lu, qin_mo, song_zhi, huo_ran, nadia]
  messages:
    - [xu_zhixia, {en: "I have added our new classmate. Please be normal.", zh: 我把新同学拉进群了。请大家表现得正常一点。}]
    - [shen_tinglan, {en: "Welcome. You have the lucky desk. Nothing has happened there for years.", zh: 欢迎。你的座位很吉利，已经好几年没出过事了。}]
    - [lu_yu, {en: "Chance of normal: 5%.", zh: 正常的概率：5%。}]
