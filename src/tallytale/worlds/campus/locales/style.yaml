# The world's own instruction on each point that the player's style can replace.
style:
  length: {en: two to four short paragraphs, zh: 二至四小段}
  compact_length: {en: three or four sentences, zh: 两到四句话}
  cue_length: {en: one short paragraph, zh: 一小段话}
  begins: {en: " that begins", zh: "，"}
  beginning: {en: ", beginning", zh: "，"}
  gentle: {en: "a gentle, innocent", zh: 温暖的}
  innocent: {en: an innocent, zh: 的}
