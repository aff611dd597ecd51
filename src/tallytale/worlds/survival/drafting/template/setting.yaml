# A compact model replaces each text of this template that is given in both languages.
world: survival
title: {en: The Far Country, zh: 远方荒野}
blurb: {en: "You are stranded far from help, and someone has been here before you.", zh: 你被困在无人救援的地方，而在你之前有人来过。}
