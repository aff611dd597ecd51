counter: {en: notebook that writes by itself, zh: 会自己写字的笔记本}
companion:
  name: {en: Rowan, zh: 若文}
  portrayal: {en: "Thirty-five and practical. Asks one question too many.", zh: 三十五岁，很务实，总爱多问一句。}
  greeting: {en: "{name} is here too, and already taking stock.", zh: "{name}也在，已经开始清点东西了。"}
pet:
  name: {en: Button, zh: 扣子}
  kind: {en: dog, zh: 狗}
  greeting: {en: "{name} has stayed close by, and looks to you for what comes next.", zh: "{name}一直守在旁边，等着看你下一步怎么办。"}
backgrounds:
  ranger: {attributes: {perception: 6, endurance: 4}, skills: {foraging: 8, hunting: 5}, gear: knife}
  carpenter: {attributes: {strength: 6, agility: 4}, skills: {building: 8, crafting: 5}, gear: hatchet}
  medic: {attributes: {intellect: 6, will: 4}, skills: {medicine: 10, cooking: 3}, gear: first_aid}
  deckhand: {attributes: {endurance: 6, strength: 4}, skills: {fishing: 10, crafting: 3}, gear: rod}
children: [{en: Wren, zh: 小满}, {en: Ash, zh: 谷雨}, {en: Sorrel, zh: 白露}, {en: Robin, zh: 立夏}]
