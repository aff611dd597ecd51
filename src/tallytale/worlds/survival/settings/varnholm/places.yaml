- id: depot
  name: {en: Tram Depot, zh: 电车车库}
  aliases: [车库]
  about: {en: "Six trams asleep under an iron roof, with wooden seats and felt in the doors.", zh: 六辆电车睡在铁皮顶下，座椅是木头的，门缝里塞着毛毡。}
  at: [50, 90]
  site: 20
  degrees: 4
  roof: true
  yields: [snow, wood, scrap, cloth]
  paths: {square: 1, market: 1, canal: 1, park: 1}
- id: market
  name: {en: Covered Market, zh: 室内市场}
  aliases: [市场]
  about: {en: "Looted twice, in a hurry both times. The hurried never look under the stalls.", zh: 被抢过两回，两回都很匆忙。匆忙的人不会往摊位底下看。}
  at: [17, 88]
  site: 10
  degrees: 2
  roof: true
  danger: 8
  yields: [oats, tin, salt, paper]
  paths: {flats: 1}
- id: canal
  name: {en: Frozen Canal, zh: 冰封的运河}
  aliases: [运河, 河边]
  about: {en: "A barge stands in the ice with its washing still out. Perch move under the black patches.", zh: 一条驳船冻在冰里，衣服还晾在外面。发黑的冰面下有鲈鱼在游。}
  at: [83, 88]
  site: 0
  degrees: -2
  danger: 10
  yields: [fish, snow]
  paths: {pumphouse: 1}
- id: square
  name: {en: Clock Square, zh: 钟楼广场}
  aliases: [广场]
  about: {en: "All four faces of the clock have stopped, each at a different time.", zh: 钟楼的四个钟面都停了，各停在各的时刻。}
  at: [38, 70]
  site: 2
  yields: [snow, brick, stone]
  paths: {library: 1, metro: 1, flats: 1}
- id: park
  name: {en: Widows' Park, zh: 望归公园}
  aliases: [公园]
  about: {en: "Hare tracks cross the bandstand. The roses were never pruned, and are red with hips.", zh: 野兔的脚印穿过音乐亭。蔷薇没人修剪，结满了红果。}
  at: [72, 70]
  site: 6
  yields: [wood, rosehips, meat, snow]
  paths: {glasshouse: 1}
- id: flats
  name: {en: Ropewalk Flats, zh: 绳厂街公寓}
  aliases: [apartments, tenement, 公寓]
  about: {en: "Nine floors of doors, most locked by people who meant to come back. Pigeons have the attic.", zh: 九层楼的房门，多半是打算回来的人锁上的。阁楼归了鸽子。}
  at: [14, 62]
  site: 24
  degrees: 4
  roof: true
  danger: 12
  yields: [cloth, wood, tin, stovepipe]
  paths: {clinic: 1}
- id: clinic
  name: {en: Night Clinic, zh: 夜间诊所}
  aliases: [hospital, pharmacy, 诊所, 药房]
  about: {en: "The beds are made. Somebody took the time.", zh: 病床都铺得整整齐齐。有人特意花了这个工夫。}
  at: [16, 36]
  site: 18
  degrees: 3
  roof: true
  yields: [bandage, herbs, soap]
- id: library
  name: {en: City Library, zh: 市立图书馆}
  aliases: [图书馆]
  about: {en: "Someone has been burning it in order of merit, and has got as far as the memoirs.", zh: 有人在按好坏次序烧书，眼下烧到了回忆录。}
  at: [34, 48]
  site: 22
  degrees: 3
  roof: true
  yields: [paper, wood]
- id: metro
  name: {en: Metro Tunnel, zh: 地铁隧道}
  aliases: [subway, tunnel, 地铁, 隧道]
  about: {en: "Black, dripping, and almost warm. The dogs know that too.", zh: 漆黑，滴着水，几乎算得上暖和。野狗也知道这一点。}
  at: [52, 34]
  site: 4
  degrees: 9
  roof: true
  filthy: true
  danger: 25
  yields: [mushroom, wire, scrap]
  paths: {power: 2}
- id: glasshouse
  name: {en: Palm House, zh: 棕榈温室}
  aliases: [botanical garden, 植物园]
  about: {en: "The palms are dead on their feet. The gardeners' seed drawers are dry, and labelled.", zh: 棕榈都站着冻死了。园丁的种子抽屉还是干的，标签俱全。}
  at: [66, 51]
  site: 12
  degrees: 2
  yields: [glass, compost, kale_seed, bean_seed]
- id: pumphouse
  name: {en: Pump House, zh: 泵房}
  about: {en: "One pipe still runs, from somewhere too deep to freeze.", zh: 还有一根管子在淌水，水源深得冻不住。}
  at: [86, 40]
  site: 10
  degrees: 2
  roof: true
  water: true
  yields: [water, stovepipe]
  paths: {power: 2}
- id: power
  name: {en: Power Station, zh: 发电厂}
  aliases: [电厂]
  about: {en: "Three chimneys. Snow lies on two of them.", zh: 三根烟囱，只有两根积着雪。}
  at: [70, 18]
  site: 14
  degrees: 6
  roof: true
  yields: [coal, wire, tram_battery]
  paths: {mast: 1}
- id: mast
  name: {en: Radio Hill, zh: 广播山}
  about: {en: "Four hundred steps, a leaning mast, and the whole white city below.", zh: 四百级台阶，一座歪斜的铁塔，整座白色的城摊在脚下。}
  at: [35, 8]
  site: 0
  mountain: true
  yields: [snow, wire]
