- id: friend
  name: {en: Mina Hale, zh: 何小满}
  voice: {en: A talkative classmate who wants to show you everything., zh: 爱说话的同学，什么都想带你去看。}
  avatar: 🌻
  likes: [biscuits]
- id: rival
  name: {en: Theo Marsh, zh: 沈一舟}
  voice: {en: A proud classmate who hates to come second., zh: 好胜的同学，最讨厌当第二名。}
  avatar: 🏅
  likes: [football]
- id: loner
  name: {en: Ida Wren, zh: 温知秋}
  voice: {en: A quiet classmate who knows a secret., zh: 寡言的同学，知道一个秘密。}
  avatar: 🌙
  likes: [paperback]
- id: teacher
  name: {en: Mr Okafor, zh: 顾老师}
  voice: {en: A strict teacher who is kinder than he looks., zh: 严厉的老师，其实心很软。}
  avatar: 📐
  adult: true
  teaches: math
