world: survival
title: {en: Varnholm in Winter, zh: 寒城瓦恩}
blurb:
  en: The city was emptied in autumn, and the thaw never came. Melt snow, burn the furniture, and find out who keeps lighting the lamps.
  zh: 全城在秋天撤空，春天再也没来。化雪取水，拆家具生火，再查一查每晚是谁点亮了路灯。
without:
  seasons: [spring, summer, autumn]
  skies: [drizzle, downpour, storm]
  quests: [short_of_water, first_fire]
