# The world's title is that of its default setting.
blurb:
  en: Start with next to nothing, somewhere that does not care. Stay alive, then build a home, and find out who else is here.
  zh: 两手空空，身在绝境。先活下去，再安一个家，看看这里还有谁。
default_name: {en: Sam, zh: 阿岚}

setup:
  setting:
    label: {en: Setting, zh: 设定}
  name:
    label: {en: Your name, zh: 你的名字}
    hint: {en: "Left empty, it is Sam.", zh: 不填就叫阿岚。}
  background:
    label: {en: Before all this you were, zh: 在这之前，你是}
    options:
      ranger: {en: A ranger, zh: 护林员}
      carpenter: {en: A carpenter, zh: 木匠}
      medic: {en: A medic, zh: 医生}
      deckhand: {en: A deckhand, zh: 水手}
  company:
    label: {en: You begin, zh: 开局时}
    options:
      alone: {en: Alone, zh: 独自一人}
      companion: {en: With a companion, zh: 有一位同伴}
      pet: {en: With a pet, zh: 有一只宠物}
  party:
    label: {en: Characters to bring, zh: 带上的角色}
    hint: {en: "Optional. They join as companions, and take no part in romance or family.", zh: 可以不选。他们会作为同伴入队，不参与恋爱和生育。}
  about:
    label: {en: Anything else about your start, zh: 关于开局，还想补充什么}
    hint: {en: "Optional. The narrator can give you skills, talents, gear, companions or pets to match.", zh: 可以不填。旁白会据此给你技能、天赋、装备、同伴或宠物。}
  losses:
    label: {en: A pregnancy or a child can be lost, zh: 可能流产或失去孩子}
    hint: {en: It matters only if you choose to have a family., zh: 只有选择生儿育女时才有影响。}

tab:
  here: {en: "Here", zh: "此地"}
  me: {en: "Me", zh: "我"}
  bag: {en: "Bag", zh: "物品"}
  camp: {en: "Camp", zh: "营地"}
  quests: {en: "Quests", zh: "任务"}
  shop: {en: "Shop", zh: "商店"}
  people: {en: "Party", zh: "队伍"}

panel:
  now: {en: "Now", zh: "此刻"}
  where: {en: "You are here", zh: "你在这里"}
  needs: {en: "Needs", zh: "需求"}
  gather: {en: "Gather", zh: "采集"}
  map: {en: "Map", zh: "地图"}
  hours: {en: "{hours} h", zh: "{hours} 小时"}
  eat: {en: "Eat: {name}", zh: "吃{name}"}
  none: {en: "None.", zh: "无。"}
  range: {en: "Comfortable from {low}° to {high}°", zh: "舒适范围 {low}°–{high}°"}
  food_days: {en: "Food for {days} days", zh: "存粮可吃 {days} 天"}
  store_all: {en: "Store everything", zh: "全部存入"}
  fire: {en: "needs a fire", zh: "需要火"}
  craft: {en: "Make", zh: "制作"}
  raw: {en: "raw", zh: "生的"}
  plant: {en: "Plant {name}", zh: "种{name}"}
  tame: {en: "Catch: {name}", zh: "捕捉{name}"}
  no_crops: {en: "None. Seed is found at: {places}.", zh: "还没有。{places}有种子。"}
  under: {en: "{name} grows only under: {work}.", zh: "{name}只能种在{work}里。"}
  no_herds: {en: "None. Animals can be caught at: {places}.", zh: "还没有。{places}可以捉到牲畜。"}
  tether: {en: "Bring: {item}.", zh: "要带上{item}。"}
  no_research: {en: "Nothing under way.", zh: "没有进行中的研究。"}
  plans: {en: "Could be built here", zh: "可以在此建造"}
  ready: {en: "Ready", zh: "可收获"}
  until: {en: "Until the end of day {day}", zh: "第 {day} 天结束时截止"}
  until_midnight: {en: "Until midnight", zh: "今晚午夜截止"}
  optional: {en: "Advanced: {goal}", zh: "进阶：{goal}"}
  found_at: {en: "Found at: {places}", zh: "产地：{places}"}
  to_checks: {en: "{amount} to checks", zh: "检定 {amount}"}
  healed: {en: "{percent}% healed", zh: "已愈合 {percent}%"}
  have_drink: {en: "Drink: {name}", zh: "喝{name}"}
  sip: {en: "Drink", zh: "喝"}
  worth_a_look: {en: "Explore (worth a look)", zh: "探索（值得一看）"}
  till_dawn: {en: "Sleep till dawn", zh: "睡到天亮"}
  go_back: {en: "{place} ({hours} h)", zh: "{place}（{hours} 小时）"}
  off_the_map: {en: "Off the map", zh: "地图之外"}
  take_all: {en: "Take all", zh: "全部取出"}
  give_up: {en: "Give up: {name}", zh: "放弃{name}"}
  short_of: {en: "Short of: {materials}", zh: "缺少：{materials}"}
  study: {en: "Study {name}", zh: "研究{name}"}
  uses: {en: "uses {material}", zh: "消耗{material}"}
  fills: {en: "Fullness +{amount}", zh: "饱腹感 +{amount}"}
  quenches: {en: "Water +{amount}", zh: "水分 +{amount}"}
  warms: {en: "{degrees}° warmer when worn", zh: "穿戴时保暖 {degrees}°"}
  treats_bandage: {en: "Stops bleeding", zh: "止血"}
  treats_clean: {en: "Curbs infection", zh: "抑制感染"}
  treats_medicine: {en: "Curbs infection, ends illness", zh: "抑制感染、治病"}
  box: {en: "A tool, a garment, medicine or seed, and now and then a companion.", zh: "可能是工具、衣物、药物或种子，偶尔是一位同伴。"}
  for_hire: {en: "Companion: {kind}", zh: "同伴：{kind}"}
  purse: {en: "To spend", zh: "余额"}
  on_sale: {en: "On sale until midnight", zh: "今日在售"}
  earning: {en: "Quests and exploring earn points.", zh: "做任务、探索可以赚点数。"}
  no_family: {en: "None. A companion can become your partner at friendship {level}.", zh: "还没有。友谊到 {level} 级的同伴可以结为伴侣。"}
  set_at: {en: "Set at: {place}", zh: "地点：{place}"}
  exp: {en: "{name} exp +{exp}", zh: "{name}经验 +{exp}"}
  points: {en: "{points} pts", zh: "{points} 点"}
  miracles: {en: "{points} ✦", zh: "{points} ✦"}
  sold: {en: "Sold. Back at midnight.", zh: "已售出，午夜补货。"}
  no_companions: {en: "Nobody yet. The shop knows of others out there.", zh: "还没有。商店里有其他人的消息。"}
  scene: {en: "{name} has something to say.", zh: "{name}有话想说。"}
  family: {en: "Family", zh: "家庭"}
  expecting: {en: "{name} is expecting", zh: "{name}怀孕中"}
  losses_off: {en: "Turn off pregnancy and child loss", zh: "关闭生育风险"}
  losses_on: {en: "Turn on pregnancy and child loss", zh: "开启生育风险"}
  feed_myself: {en: "I'll do the feeding", zh: "我自己来喂"}
  feed_by: {en: "Let {name} do the feeding", zh: "交给{name}来喂"}
  age: {en: "{stage}, {days} days", zh: "{stage}，{days} 天"}
  pair: {en: "Become partners with {name}", zh: "与{name}结为伴侣"}
  have_child: {en: "Have a child, carried by {name}", zh: "要一个孩子（由{name}怀孕）"}

deed:
  gather: {en: "Gather {thing}", zh: "采集{thing}"}
  craft: {en: "Make {thing}", zh: "制作{thing}"}
  build: {en: "Build {thing}", zh: "建成{thing}"}
  visit: {en: "Reach {thing}", zh: "到达{thing}"}
  explore: {en: "Explore", zh: "探索"}
  eat: {en: "Eat", zh: "进食"}
  plant: {en: "Plant {thing}", zh: "种下{thing}"}
  harvest: {en: "Harvest {thing}", zh: "收获{thing}"}
  research: {en: "Experiment", zh: "做实验"}
  talk: {en: "Talk it over", zh: "好好谈谈"}
  treat: {en: "Treat a wound", zh: "处理伤口"}
  wash: {en: "Wash", zh: "清洗"}
  drink: {en: "Drink", zh: "喝水"}
  sleep: {en: "Sleep", zh: "睡觉"}
  rest: {en: "Rest", zh: "休息"}

stage_line:
  newborn: {en: "Sleeps, feeds, and holds on to one finger.", zh: "吃了睡，睡了吃，攥着一根手指不放。"}
  infant: {en: "Has discovered the fire, and smiles at it.", zh: "发现了火光，对着它笑。"}
  toddler: {en: "Walks, mostly towards trouble.", zh: "会走路了，哪儿危险往哪儿走。"}
  child: {en: "Fetches things, and asks why.", zh: "会帮忙捡东西，整天问为什么。"}
  youth: {en: "Knows these parts better than you do.", zh: "比你还熟悉这一带。"}
  adult: {en: "Looks into the distance, thinking.", zh: "常望着远处想事情。"}

story:
  dead: {en: "You have died. Rewind to an earlier turn to go on.", zh: "你已经死了。回退到之前的回合才能继续。"}
  died: {en: "On day {day} the world goes quiet, and you with it.", zh: "第 {day} 天，四周静了下来，你也再没有了声息。"}
  camp: {en: "{place} Camp", zh: "{place}营地"}
  overloaded: {en: "Overloaded", zh: "超重"}
  emptied: {en: "empty", zh: "空了"}
  on_the_way: {en: "on the way to {place}", zh: "去{place}的路上"}
  overloaded_hint: {en: "bent under the load", zh: "被压得直不起腰"}
  check: {en: "{who}, {what}: {die}{bonus} against {difficulty}, {outcome}.", zh: "{who}的{what}检定：{die}{bonus}，难度 {difficulty}，{outcome}。"}
  half_the_time: {en: "It takes half the time.", zh: "耗时减半。"}
  botched: {en: "It will not come right this time. The materials can be used again.", zh: "这回没做成，好在材料还能再用。"}
  no_insight: {en: "The experiment fails, and teaches you only a little.", zh: "实验没成功，只摸到一点门道。"}
  fever: {en: "Fever", zh: "发烧"}
  danger: {en: "Danger", zh: "危险"}
  leg: {en: "Leg", zh: "腿"}
  general: {en: "General", zh: "综合"}
  friendship: {en: "Friendship", zh: "友谊"}
  companion: {en: "companion", zh: "同伴"}
  nobody: {en: "nobody", zh: "没有人"}
  partner: {en: "partner", zh: "伴侣"}
  paired: {en: "Became {name}'s partner.", zh: "与{name}结为伴侣。"}
  kin: {en: "your child", zh: "你的孩子"}
  family_bond: {en: "Family bond", zh: "亲情羁绊"}
  childbed: {en: "Recovery", zh: "产后"}
  grief_theme: {en: "grief", zh: "哀伤"}
  grief: {en: "{name} has hardly spoken since, and does not want to be alone tonight.", zh: "那之后{name}几乎不说话，今晚不想一个人待着。"}
  talent: {en: "Steadfast", zh: "坚定"}
  reward_theme: {en: "thanks{number}", zh: "心意{number}"}
  reward_scene: {en: "{name} has been turning it over, and wants to say what it meant, and what should happen next.", zh: "{name}想了很久，想说说自己的感受，还有往后的打算。"}
  gift_scene: {en: "{name} has been saving something for you ({gift}), and is shy about it.", zh: "{name}给你留了一样东西（{gift}），有点不好意思拿出来。"}
  search: {en: "Find {name}", zh: "寻找{name}"}
  search_about: {en: "{name} is somewhere out there, and will not last long alone.", zh: "{name}就在附近某处，一个人撑不了太久。"}
  anything: {en: "anything", zh: "任意东西"}
  full_name: {en: "{given} {family}", zh: "{family}{given}"}
  branded: {en: "{maker} {item}", zh: "{maker}{item}"}
  from_the_start: {en: "From the start", zh: "开局"}
  with_guests: {en: "With you: {names}.", zh: "和你在一起的还有{names}。"}
  plain_quest: {en: "Keep Looking", zh: "继续找"}
  plain_quest_about: {en: "There is more here than you have found.", zh: "这里还有你没发现的东西。"}
labels:
  role_author:
    en: "Author"
    zh: "作者"
  section_wanted:
    en: "To be written"
    zh: "待写内容"
