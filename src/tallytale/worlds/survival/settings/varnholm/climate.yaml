seasons:
  - {id: winter, temperature: -7, first_light: 7, light_hours: 10}
skies:
  - {id: overcast, often: 4}
  - {id: sunny, name: {en: Hard Frost, zh: 晴冷}, aliases: [sunny, clear, fair, 晴, 晴天, 晴朗], degrees: -2, often: 2}
  - {id: snow, degrees: -1, soaks: 0.1, often: 3}
  - {id: blizzard, degrees: -6, soaks: 0.4}
