# A temperate year. A setting changes a row by its id, and leaves some out with `without`.
seasons:
  - {id: spring, name: {en: "Spring", zh: "春"}, temperature: 16, breeding: true, aliases: [springtime, 春天, 春季, 初春]}
  - {id: summer, name: {en: "Summer", zh: "夏"}, temperature: 25, breeding: true, aliases: [summertime, 夏天, 夏季, 初夏]}
  - {id: autumn, name: {en: "Autumn", zh: "秋"}, temperature: 14, aliases: [fall, 秋天, 秋季, 初秋, 深秋]}
  - {id: winter, name: {en: "Winter", zh: "冬"}, temperature: 3, freezing: true, harsh: true, aliases: [wintertime, 冬天, 冬季, 初冬, 深冬]}
skies:
  - {id: sunny, name: {en: "Sunny", zh: "晴朗"}, degrees: 1, often: 4, aliases: [clear, fair, 晴, 晴天]}
  - {id: cloudy, name: {en: "Cloudy", zh: "多云"}, follows: [sunny], often: 3, usual: true, aliases: [partly cloudy, 少云]}
  - {id: overcast, name: {en: "Overcast", zh: "阴天"}, follows: [cloudy], often: 2, aliases: [grey, 阴]}
  - {id: drizzle, name: {en: "Drizzle", zh: "小雨"}, follows: [overcast], degrees: -2, wet: true, soaks: 0.3, aliases: [light rain, rain, 细雨, 毛毛雨]}
  - {id: downpour, name: {en: "Downpour", zh: "大雨"}, follows: [drizzle], degrees: -3, wet: true, dim: true, aliases: [heavy rain, 暴雨]}
  - {id: storm, name: {en: "Storm", zh: "雷雨"}, follows: [downpour], degrees: -4, wet: true, dim: true, aliases: [thunderstorm, 雷暴, 雷阵雨]}
  - {id: fog, name: {en: "Fog", zh: "雾"}, follows: [overcast], degrees: -1, dim: true, aliases: [mist, foggy, 大雾, 浓雾, 薄雾]}
  - {id: snow, name: {en: "Snow", zh: "小雪"}, follows: [overcast], degrees: -3, wet: true, soaks: 0.3, frozen: true, aliases: [light snow, 雪]}
  - {id: blizzard, name: {en: "Blizzard", zh: "大雪"}, follows: [snow], degrees: -7, wet: true, frozen: true, dim: true, aliases: [heavy snow, 暴雪, 暴风雪]}
