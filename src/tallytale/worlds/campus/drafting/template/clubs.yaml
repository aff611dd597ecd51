- id: writers
  name: {en: Writing Club, zh: 文学社}
  room: library
  skill: writing
  members: [loner, friend]
