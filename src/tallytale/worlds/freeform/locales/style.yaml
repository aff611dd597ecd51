# The world's own instruction on each point that the player's style can replace.
style:
  length: {en: a few vivid paragraphs at most, zh: 最多几段}
