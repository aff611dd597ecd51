# Dates are month and day, so that a game can run on into later years. Both ends count.
terms:
  - {name: {en: First term, zh: 第一学期}, first: "04-01", last: "07-19"}
  - {name: {en: Second term, zh: 第二学期}, first: "09-01", last: "12-20"}
  - {name: {en: Third term, zh: 第三学期}, first: "01-06", last: "03-21"}
holidays:
  - {name: {en: May holiday, zh: 五月假期}, first: "05-02", last: "05-05"}
  - {name: {en: Dragon Boat holiday, zh: 端午假期}, first: "06-10", last: "06-10"}
  - {name: {en: Summer holidays, zh: 暑假}, first: "07-20", last: "08-31"}
  - {name: {en: Mid-Autumn holiday, zh: 中秋假期}, first: "09-17", last: "09-17"}
  - {name: {en: Winter holidays, zh: 寒假}, first: "12-21", last: "01-05"}
  - {name: {en: Spring Festival holiday, zh: 春节假期}, first: "01-28", last: "02-02"}
  - {name: {en: Spring holidays, zh: 春假}, first: "03-22", last: "03-31"}
exams:
  - {name: {en: May exams, zh: 五月期中考试}, first: "05-20", last: "05-22"}
  - {name: {en: July exams, zh: 七月期末考试}, first: "07-10", last: "07-12"}
  - {name: {en: October exams, zh: 十月期中考试}, first: "10-21", last: "10-23"}
  - {name: {en: December exams, zh: 十二月期末考试}, first: "12-11", last: "12-13"}
  - {name: {en: Final exams, zh: 学年考试}, first: "03-10", last: "03-12"}

# Class 2-B's lessons in their order, from Monday to Friday.
timetable:
  - [math, literature, english, history, physics, geography, sports]
  - [literature, math, physics, english, chemistry, biology, art]
  - [english, math, history, geography, literature, music, sports]
  - [math, english, biology, literature, physics, chemistry, music]
  - [literature, history, math, english, geography, art, sports]
