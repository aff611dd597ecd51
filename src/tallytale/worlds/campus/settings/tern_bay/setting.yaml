world: campus
title: {en: Tern Bay College, zh: 燕鸥湾中学}
blurb:
  en: A tiny school on a windy New Zealand coast will close unless it keeps sixty pupils. You are the sixtieth, and someone has taken the bell.
  zh: 新西兰海边的一所袖珍中学，学生不满六十人就要关门。你是第六十个，而校钟刚刚被人偷走了。
without:
  subjects: [literature, physics, chemistry, biology]
  skills: [basketball, piano]
  items: [hot_meal, football]
