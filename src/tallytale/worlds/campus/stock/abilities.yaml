attributes:
  - {id: iq, name: {en: IQ, zh: 智商}, learning: true, strengths: {bookish: 12}}
  - {id: eq, name: {en: EQ, zh: 情商}, strengths: {sociable: 10}}
  - {id: physique, name: {en: Physique, zh: 体能}, aliases: [fitness, 体质, 体魄], strengths: {sporty: 12}}
  - {id: flexibility, name: {en: Agility, zh: 灵活}, aliases: [灵活性, 柔韧, 柔韧性], strengths: {sporty: 8}}
  - {id: charm, name: {en: Charm, zh: 魅力}, strengths: {sociable: 10, artistic: 6}}
  - {id: mood, name: {en: Mood, zh: 心情}, aliases: [morale, 心境]}
subjects:
  - {id: literature, name: {en: Literature, zh: 语文}, short: {en: Lit, zh: 语文}, aliases: [文学], strengths: {bookish: 10}}
  - {id: math, name: {en: Maths, zh: 数学}, aliases: [mathematics, 算术], strengths: {bookish: 10}}
  - {id: english, name: {en: English, zh: 英语}, short: {en: Eng, zh: 英语}}
  - {id: physics, name: {en: Physics, zh: 物理}, short: {en: Phys, zh: 物理}}
  - {id: chemistry, name: {en: Chemistry, zh: 化学}, short: {en: Chem, zh: 化学}}
  - {id: biology, name: {en: Biology, zh: 生物}, short: {en: Bio, zh: 生物}}
  - {id: history, name: {en: History, zh: 历史}, short: {en: Hist, zh: 历史}}
  - {id: geography, name: {en: Geography, zh: 地理}, short: {en: Geog, zh: 地理}}
  - {id: art, name: {en: Art, zh: 美术}, examined: false, strengths: {artistic: 12}}
  - {id: music, name: {en: Music, zh: 音乐}, examined: false, strengths: {artistic: 12}}
  - id: sports
    name: {en: PE, zh: 体育}
    aliases: [sport, 运动]
    examined: false
    strengths: {sporty: 15}
    involves: [run, running, jumping, exercise, swimming, 跑, 跳, 锻炼, 游泳]
skills:
  - {id: programming, name: {en: Programming, zh: 编程}, aliases: [coding, 程序设计]}
  - {id: writing, name: {en: Writing, zh: 写作}}
  - {id: painting, name: {en: Painting, zh: 绘画}, aliases: [drawing, 画画]}
  - {id: photography, name: {en: Photography, zh: 摄影}}
  - {id: cooking, name: {en: Cooking, zh: 烹饪}}
  - {id: singing, name: {en: Singing, zh: 唱歌}}
  - {id: guitar, name: {en: Guitar, zh: 吉他}}
  - {id: piano, name: {en: Piano, zh: 钢琴}}
  - {id: basketball, name: {en: Basketball, zh: 篮球}, involves: [run, running, jumping, exercise, sport, 跑, 跳, 运动, 打球]}
