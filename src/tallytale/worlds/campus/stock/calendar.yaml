terms:
  - {name: {en: First term, zh: 第一学期}, first: "09-02", last: "12-20"}
  - {name: {en: Second term, zh: 第二学期}, first: "01-06", last: "04-04"}
  - {name: {en: Third term, zh: 第三学期}, first: "04-22", last: "07-11"}
bells: {lessons: 8, lunch: 12, after_school: 16, evening: 19, night: 22, day_off: 9}
