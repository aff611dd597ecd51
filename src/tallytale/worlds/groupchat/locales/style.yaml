# The world's own instruction on each point that the player's style can replace.
style:
  length: {en: usually a few sentences, zh: 通常几句话就好}
  compact_length: {en: one or two short sentences, zh: 一两句就好}
  friendly: {en: "friendly ", zh: ""}
  limits: {en: Write nothing sexual., zh: 不写任何性内容。}
