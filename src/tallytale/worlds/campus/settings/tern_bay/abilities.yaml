subjects:
  - {id: english, strengths: {bookish: 10}}
  - {id: math}
  - {id: science, name: {en: Science, zh: 科学}, short: {en: Sci, zh: 科学}, room: wet_lab}
  - {id: maori, name: {en: Te Reo Māori, zh: 毛利语}, short: {en: Reo, zh: 毛利语}, aliases: [te reo, Maori]}
  - {id: technology, name: {en: Technology, zh: 技术}, short: {en: Tech, zh: 技术}, aliases: [woodwork, 木工], room: workshop, examined: false}
  - {id: music, room: woolshed}
  - {id: sports, room: paddock}
skills:
  - {id: sailing, name: {en: Sailing, zh: 帆船}, involves: [swimming, rowing, lifting, 游泳, 划船, 下水]}
  - {id: repairs, name: {en: Repairs, zh: 修理}, aliases: [mending]}
  - {id: wildlife, name: {en: Wildlife, zh: 野生动物}, aliases: [birdwatching, 观鸟]}
  - {id: broadcasting, name: {en: Broadcasting, zh: 播音}}
