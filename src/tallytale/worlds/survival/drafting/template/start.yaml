place: camp
premise: {en: Someone is stranded alone in wild country., zh: 有人独自被困在荒野里。}
opening: {en: "You wake on cold ground, with a little food and no fire. You will need shelter before dark.", zh: 你在冰凉的地上醒来，只有一点吃的，没有火。天黑以前得找个地方安身。}
bag: {biscuit: 3, water: 2}
gear: [jacket]
