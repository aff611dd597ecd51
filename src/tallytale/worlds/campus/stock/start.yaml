role: {en: a new student, zh: 新来的学生}
goal: {en: Get through the first day, zh: 过好第一天}
default_name: {en: Robin, zh: 叶舟}
attribute: 50
subject: 40
group:
  id: our_class
  name: {en: Our Class, zh: 我们班}
  avatar: 🏫
