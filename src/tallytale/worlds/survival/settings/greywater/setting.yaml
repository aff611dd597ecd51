world: survival
title: {en: Greywater Isle, zh: 灰水岛}
blurb:
  en: Washed up with three biscuits and a jacket. Stay alive, then build a home, and find out who else is here.
  zh: 三块饼干，一件外套，被海浪冲上荒岛。先活下去，再安一个家，看看岛上还有谁。
without: {quests: [lie_of_the_land, put_by]}
