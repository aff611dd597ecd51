# What the shop is stocked from when no author answers. A maker's name before an item, and a given name before a family
# name, keep each day's goods new.
makers:
  - {en: "Lantern", zh: "灯笼牌"}
  - {en: "North Wind", zh: "北风牌"}
  - {en: "Half Moon", zh: "半月牌"}
  - {en: "Red Kite", zh: "红鸢牌"}
  - {en: "Three Keys", zh: "三钥牌"}
  - {en: "Old Faithful", zh: "老伙计牌"}
  - {en: "Morning Star", zh: "启明牌"}
  - {en: "Juniper", zh: "杜松牌"}
given:
  - {en: "Ada", zh: "青禾"}
  - {en: "Bram", zh: "望舒"}
  - {en: "Cora", zh: "远山"}
  - {en: "Dov", zh: "知秋"}
  - {en: "Edda", zh: "明川"}
  - {en: "Finn", zh: "若谷"}
  - {en: "Greta", zh: "长风"}
  - {en: "Hugo", zh: "静宜"}
  - {en: "Ines", zh: "守拙"}
  - {en: "Joss", zh: "晚晴"}
  - {en: "Kit", zh: "景行"}
  - {en: "Lena", zh: "闻溪"}
  - {en: "Mattis", zh: "怀瑾"}
  - {en: "Nell", zh: "映雪"}
  - {en: "Otto", zh: "砚之"}
  - {en: "Petra", zh: "初霁"}
  - {en: "Quill", zh: "牧云"}
  - {en: "Rhea", zh: "南星"}
  - {en: "Sven", zh: "立冬"}
  - {en: "Tove", zh: "采薇"}
  - {en: "Ulric", zh: "伯言"}
  - {en: "Vera", zh: "素心"}
  - {en: "Wim", zh: "子墨"}
family:
  - {en: "Alder", zh: "安"}
  - {en: "Brack", zh: "卞"}
  - {en: "Cole", zh: "岑"}
  - {en: "Dunn", zh: "邓"}
  - {en: "Ember", zh: "樊"}
  - {en: "Frost", zh: "耿"}
  - {en: "Gale", zh: "韩"}
  - {en: "Hale", zh: "纪"}
  - {en: "Ivory", zh: "柯"}
  - {en: "Jory", zh: "黎"}
  - {en: "Keel", zh: "孟"}
  - {en: "Lark", zh: "聂"}
  - {en: "Marsh", zh: "欧"}
  - {en: "Noon", zh: "裴"}
  - {en: "Orr", zh: "祁"}
  - {en: "Pike", zh: "阮"}
  - {en: "Rook", zh: "施"}
  - {en: "Sorrel", zh: "谭"}
  - {en: "Thorn", zh: "卫"}
  - {en: "Vane", zh: "席"}
genres:
  - {id: history, name: {en: "History", zh: "历史"}, about: {en: "Marched with an army that the chronicles forgot.", zh: "曾随一支被史书遗忘的军队远征。"}}
  - {id: comics, name: {en: "Comics", zh: "漫画"}, about: {en: "A retired masked hero, who still lands in a crouch.", zh: "退休的蒙面英雄，落地时还是习惯单膝着地。"}}
  - {id: film, name: {en: "Film", zh: "电影"}, about: {en: "Walked out of a black-and-white picture, and loves colours.", zh: "从黑白电影里走出来，对一切颜色着迷。"}}
  - {id: web_novels, name: {en: "Web novels", zh: "网文"}, about: {en: "Has been reborn three times, and would like a quiet one.", zh: "已经重生了三次，这一世只想清静。"}}
  - {id: myth, name: {en: "Myth", zh: "神话"}, about: {en: "Was the god of a river that dried up.", zh: "从前是一条河的神，后来河干了。"}}
  - {id: anime, name: {en: "Anime", zh: "动画"}, about: {en: "A veteran pilot who names every move out loud.", zh: "资深机师，每个动作都要大声喊出招式名。"}}
hirelings:
  technician: {skills: [building, crafting], gear: saw}
  survivalist: {skills: [foraging, hunting], gear: bow}
  steward: {skills: [cooking, farming], gear: pot}
  friend: {skills: [medicine, fishing], gear: first_aid}
