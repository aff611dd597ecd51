# A compact model replaces each text of this template that is given in both languages.
world: campus
title: {en: Hill School, zh: 山坡中学}
blurb: {en: "You are new at a school where something has gone missing.", zh: 你刚转来这所学校，这里有样东西不见了。}
