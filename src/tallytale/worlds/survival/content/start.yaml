place: beach
season: spring
sky: sunny
bag: {biscuit: 3, water: 2, bandage: 1}
gear: [jacket]
backgrounds:
  ranger: {attributes: {perception: 6, endurance: 4}, skills: {foraging: 8, hunting: 5}, gear: knife}
  carpenter: {attributes: {strength: 6, agility: 4}, skills: {building: 8, crafting: 5}, gear: hatchet}
  medic: {attributes: {intellect: 6, will: 4}, skills: {medicine: 10, cooking: 3}, gear: first_aid}
  deckhand: {attributes: {endurance: 6, strength: 4}, skills: {fishing: 10, crafting: 3}, gear: rod}
companion:
  name: {en: Marit, zh: 麦芮}
  portrayal:
    en: The ferry's cook, forty, unsinkable. Counts everything twice, and hums when she is frightened.
    zh: 渡船上的厨师，四十岁，天塌不惊。什么都要数两遍，害怕的时候会哼歌。
  skills: {cooking: 8}
pet:
  name: {en: Bosun, zh: 水手长}
  kind: {en: ship's dog, zh: 船上的狗}
children: [{en: Wren, zh: 小满}, {en: Ash, zh: 谷雨}, {en: Sorrel, zh: 白露}, {en: Robin, zh: 立夏}]
