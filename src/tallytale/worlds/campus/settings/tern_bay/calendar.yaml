terms:
  - {name: {en: Term 1, zh: 第一学期}, first: "02-03", last: "04-11"}
  - {name: {en: Term 2, zh: 第二学期}, first: "04-28", last: "06-27"}
  - {name: {en: Term 3, zh: 第三学期}, first: "07-14", last: "09-19"}
  - {name: {en: Term 4, zh: 第四学期}, first: "10-06", last: "12-12"}
holidays:
  - {name: {en: Waitangi Day, zh: 怀唐伊日}, first: "02-06", last: "02-06"}
  - {name: {en: Autumn holidays, zh: 秋假}, first: "04-12", last: "04-27"}
  - {name: {en: Matariki, zh: 毛利新年}, first: "06-20", last: "06-20"}
  - {name: {en: Winter holidays, zh: 寒假}, first: "06-28", last: "07-13"}
  - {name: {en: Spring holidays, zh: 春假}, first: "09-20", last: "10-05"}
  - {name: {en: Summer holidays, zh: 暑假}, first: "12-13", last: "02-02"}
exams:
  - {name: {en: Mid-year exams, zh: 年中考试}, first: "06-10", last: "06-12"}
  - {name: {en: Practice exams, zh: 模拟考试}, first: "09-02", last: "09-04"}
  - {name: {en: End-of-year exams, zh: 年终考试}, first: "11-17", last: "11-20"}
bells: {lessons: 9, lunch: 12, after_school: 15, evening: 18, night: 22, day_off: 8}
timetable:
  - [maori, math, english, science, technology]
  - [english, science, history, math, sports]
  - [math, maori, geography, art, music]
  - [science, english, math, history, technology]
  - [geography, maori, english, science, sports]
