title: {en: Tianhua Academy, zh: 天华学园}
blurb:
  en: A new school, a pocketful of change, and one year to make it yours. Lessons, lunches and people worth knowing.
  zh: 新的学校，一口袋零花钱，和属于你的一整年。上课、吃饭，认识值得认识的人。
default_name: {en: Robin, zh: 叶舟}
first_goal: {en: Find your way around and learn a few names, zh: 熟悉校园，记住几个名字}

setup:
  name:
    label: {en: Your name, zh: 你的名字}
    hint: {en: Leave it empty to be Robin., zh: 留空就叫叶舟。}
  strength:
    label: {en: At your last school you were, zh: 在原来的学校，你是}
    options:
      bookish: {en: The bookworm, zh: 书虫}
      sporty: {en: The athlete, zh: 运动健将}
      sociable: {en: Everyone's friend, zh: 人缘王}
      artistic: {en: The artist, zh: 文艺骨干}
  about:
    label: {en: Anything else the narrator should know, zh: 还有什么想让旁白知道的}
    hint: {en: Optional. You are a second-year transfer student., zh: 可以不填。你是一名二年级的转学生。}

tab:
  me: {en: Me, zh: 我}
  bag: {en: Bag, zh: 背包}
  map: {en: Map, zh: 地图}
  people: {en: People, zh: 人物}

panel:
  now: {en: Now, zh: 此刻}
  level: {en: "Level {level}", zh: "{level} 级"}
  no_skills: {en: None yet. Practise something in the story., zh: 还没有。在故事里练点什么吧。}
  no_ties: {en: None yet. Talk to someone., zh: 还没有。去和别人聊聊吧。}
  empty_bag: {en: Your bag is empty., zh: 背包是空的。}
  shop: {en: "On sale: {place}", zh: "{place}在售"}
  no_shop: {en: "Nothing is sold here. Try: {places}.", zh: "这里不卖东西。可以去：{places}。"}
  where: {en: You are here, zh: 你在这里}
  walk: {en: "{minutes} min", zh: "{minutes} 分钟"}
  here: {en: here, zh: 在这里}

receipt:
  is: {en: "{name}: {value}", zh: "{name}：{value}"}
  exp_in: {en: "{name} exp", zh: "{name}经验"}
  bond: {en: "{source} → {target} {what}", zh: "{source}→{target} {what}"}
  met: {en: "Met {name}", zh: "认识了{name}"}
  joins: {en: "With {name}", zh: "{name}在场"}
  leaves: {en: "Parted from {name}", zh: "与{name}分开"}
  friends: {en: "{name} is friends with {other}", zh: "{name}和{other}成了朋友"}
  dating: {en: Dating, zh: 开始交往}
  single: {en: No longer dating, zh: 结束交往}

dice:
  focus: {en: Focus, zh: 专注}

kinds:
  place: {en: place, zh: 地点}
  person: {en: person, zh: 人物}
  owned: {en: item in the bag, zh: 背包物品}
  goods: {en: shop item, zh: 商品}
  mood: {en: mood, zh: 心情}
  group: {en: group, zh: 关系分组}
  subject: {en: subject, zh: 学科}
  skill: {en: skill, zh: 技能}
  attribute: {en: attribute, zh: 属性}

refused:
  too_long: {en: "Time can jump by at most {days} days.", zh: "时间一次最多只能跳过 {days} 天。"}
  backwards: {en: "Time cannot go back; it is already {now}.", zh: "时间不能倒退，现在已经是 {now}。"}
  not_a_time: {en: "That is not a time; write it like 2024-04-01T09:30.", zh: 这不是有效的时间，请写成 2024-04-01T09:30 的样子。}
  sleep_at_home: {en: You can sleep only at home., zh: 只能在家里睡觉。}
  already_here: {en: "You are already here: {place}.", zh: "你已经在{place}了。"}
  no_desk: {en: "There is nowhere to study here; try the classroom, the library or home.", zh: 这里没法学习，去教室、图书馆或者回家吧。}
  at_best: {en: "{name} is already at 100.", zh: "{name}已经是 100 了。"}
  set_kind: {en: "“set” takes only text, true and false; numbers change by “delta”.", zh: set 只能写文字或 true、false，数字要用 delta 增减。}
  set_length: {en: "The text is longer than {limit} characters.", zh: "文字超过了 {limit} 个字符。"}
  not_sold_here: {en: "{name} is not sold here; try: {places}.", zh: "这里不卖{name}，可以去：{places}。"}
  not_usable: {en: "{name} is not something to use up.", zh: "{name}不是消耗品。"}
  is_the_player: {en: "{name} is the player, not an NPC.", zh: "{name}是玩家，不是 NPC。"}
  id_taken: {en: "The id “{id}” belongs to {name}.", zh: "编号“{id}”已经属于{name}。"}
  same_person: {en: A relationship needs two different people., zh: 关系需要两个不同的人。}
  adult: {en: The school's adults have no part in any romance., zh: 学校里的成年人不参与任何恋爱情节。}

notes:
  unknown_category: {en: "“{category}” is not a category, so the item went under {used}.", zh: "没有“{category}”这个类别，已归入{used}。"}
  read_as: {en: "Read “{wrote}” as “{meant}”.", zh: "把“{wrote}”理解为“{meant}”。"}
