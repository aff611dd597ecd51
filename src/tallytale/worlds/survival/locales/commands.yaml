# A signal's `label` is its name in the prompt, and `help` follows it. `said` is the player's line for a button.
commands:
  time:
    label: {en: "time", zh: "时间推进"}
    help: {en: '06:00→08:30, or over days 06:00→Day 3 08:30. Always give it.', zh: '06:00→08:30，跨多日写 06:00→第3天 08:30，每次都要写'}
  start:
    label: {en: "start", zh: "开局"}
    help: {en: "Only to fit the player's own start: attributes=Strength+5 / skills=Hunting 5 / talents=Keen Eye (Perception) / gear=… / companions=… / pets=…", zh: "仅当玩家自定了开局：属性=力量+5 / 技能=狩猎5 / 天赋=眼尖(感知) / 装备=… / 同伴=… / 宠物=…"}
  place:
    label: {en: "place", zh: "地点变化"}
    help: {en: 'Where the player ends up, if elsewhere. For a spot within a known place, that place.', zh: '玩家最后的地点，换了才写。已知地点里的某处，写该地点'}
  find:
    label: {en: "find", zh: "彩蛋/探索"}
    help: {en: 'A notable discovery, +10 survival points (or, rarely, +1 miracle points)', zh: '值得一提的发现 +10求生点数（极少数为 +1奇迹点数）'}
  season:
    label: {en: "season", zh: "季节变化"}
    help: {en: "The new season. Rarely needed.", zh: "很少用到"}
  environment:
    label: {en: "environment", zh: "环境变化"}
    help: {en: "weather=… / light=… / felt=18 / comfort=40", zh: "天气=… / 亮度=… / 体感温度=18 / 舒适度=40"}
  food:
    label: {en: "food", zh: "存粮变化"}
    help: {en: "Days of food. The engine counts them itself.", zh: "存粮天数，一般由引擎计算"}
  injury:
    label: {en: "injury", zh: "受伤情形"}
    help: {en: 'new who part light|moderate|severe, and "bleeding" if it is; or update who part 20%→50%', zh: '新建 谁 部位 轻度|中度|重度，流血就加“流血”；或 更新 谁 部位 20%→50%'}
  project:
    label: {en: "project", zh: "项目"}
    help: {en: 'Only for building that takes more than one reply. new:name; advance:name 20%→50%', zh: '只用于一次回复建不完的工程。新建:名称；推进:名称 进度20%→50%'}
  research:
    label: {en: "research", zh: "研究"}
    help: {en: "new:field/name; advance:name 20%→50%; finish:name", zh: "新建:类别/名称；推进:名称 进度20%→50%；完成:名称"}
  harvested:
    label: {en: "harvest", zh: "作物(畜牧)收成"}
    help: {en: "crop:name×3→REMOVE or RESET; livestock:name(product)×2→day 9", zh: "作物:名称×3→REMOVE 或 RESET；畜牧:名称(产物)×2→第9天"}
  bought:
    label: {en: "bought", zh: "商品出售"}
    help: {en: "The shop's name for it, and its price. For a box add →opened: what, or →opened: companion Name", zh: "商品名 价格；盲盒再加 →开出:物品，或 →开出:同伴 名字"}
  restock:
    label: {en: "restock", zh: "商店刷新"}
    help: {en: "Any text.", zh: "任意文字"}
  quest:
    label: {en: "quest", zh: "新增任务"}
    help: {en: "urgent: a threat or fleeting chance; dilemma: a secret, a broken promise or a betrayal", zh: "紧急:威胁、危机或稍纵即逝的机会；抉择:有人隐瞒、食言或背弃原则"}
  relationship:
    label: {en: "relationship", zh: "关系更新"}
    help: {en: "name → relationship", zh: "名字 → 关系"}
  portrayal:
    label: {en: "portrayal", zh: "人设指导"}
    help: {en: "name: how to play them from now on", zh: "名字:今后如何扮演"}
  dynamics:
    label: {en: "dynamics", zh: "群体动态"}
    help: {en: "leader=… / disagreement=… / morale=60 / conflict=…", zh: "领袖=… / 分歧=… / 士气=60 / 近期冲突=…"}
  scene:
    label: {en: "scene", zh: "剧情演出"}
    help: {en: "name add|update|close theme:text", zh: "名字 新增|更新|结束 主题:内容"}
  miscarriage:
    label: {en: "miscarriage", zh: "流产结果"}
    help: {en: "Who is in danger. The engine decides.", zh: "谁有危险，由引擎判定"}
  check:
    label: {en: "Check", zh: "检定"}
    help: {en: 'Before the outcome of an uncertain action: write this and stop. The engine rolls, and you go on. Difficulty is 50, 70 or 90. Give project only when its work is done and it is put to the test.', zh: '结果不确定的行动，在写出结果之前写下它并立即停笔，引擎掷骰后你再接着写。difficulty 为 50、70 或 90；project 只在工程完工、接受检验时写。'}
  elapsed:
    label: {en: "Time passes", zh: "时间流逝"}
    help: {en: "Minutes, only if the narrator gave no time.", zh: "分钟数，仅当旁白没给时间。"}
  activity:
    label: {en: "Activity", zh: "活动"}
    help: {en: "What the time mostly went on. who: the companions who took part, if not all.", zh: "这段时间主要在做什么。并非所有同伴都参加时才写 who。"}
  went:
    label: {en: "Place", zh: "地点"}
    help: {en: "Where the party now is, if that differs from [Now].", zh: "队伍所在地，仅当与[此刻]不同。"}
  gain:
    label: {en: "Item gained", zh: "获得物品"}
    help: {en: 'who: where it ends up: person, camp, place or user. food, kg, keeps (days): of one.', zh: 'who：最后在哪（人、“营地”、地名）或谁用了。kg、keeps（天）按个。'}
  lose:
    label: {en: "Item lost", zh: "失去物品"}
    help: {en: 'Or used up outside "uses".', zh: '含 uses 外的消耗。'}
  transfer:
    label: {en: "Transfer", zh: "转交"}
    help: {en: 'Person, group, camp or place.', zh: '两端：人、人群、营地、地名。'}
  left:
    label: {en: "What is left", zh: "剩余"}
    help: {en: 'What remains.', zh: '只剩几个。'}
  ate:
    label: {en: "Eating", zh: "进食"}
    help: {en: 'Or drank. count: in all, shared by who.', zh: '吃喝。count：who 分的总量。'}
  cared:
    label: {en: "Needs", zh: "日常"}
    help: {en: "Drank from a source, went to the toilet, or washed.", zh: "喝了水源的水、方便或清洗。"}
  fight:
    label: {en: "Fight", zh: "战斗"}
    help: {en: 'part: where they were hurt.', zh: '战斗。part 是受伤部位。'}
  hurt:
    label: {en: "Wound", zh: "伤势"}
    help: {en: 'Anyone''s new or changed wound or illness.', zh: '任何人新的或有变化的伤病。'}
  changed:
    label: {en: "Condition", zh: "损坏与修补"}
    help: {en: 'Item or structure, damaged or mended: 0 (broken, fire out) to 100.', zh: '物品或建筑损坏、修好：0（坏了、火灭）到 100。'}
  treated:
    label: {en: "Treatment", zh: "治疗"}
    help: {en: 'count: of the item used.', zh: '治疗。count：item 用掉多少。'}
  crafted:
    label: {en: "Making", zh: "制作"}
    help: {en: 'Or cooked, by who.', zh: '含烹饪。uses：总用量。'}
  planted:
    label: {en: "Planting", zh: "播种"}
    help: {en: "Sowed it. The engine takes the seed.", zh: "播种，种子由引擎扣除。"}
  progress:
    label: {en: "Quest", zh: "任务"}
    help: {en: 'Each listed goal that was advanced, by its label.', zh: '所列目标有进展就写，用其标号。'}
  played:
    label: {en: "Scene", zh: "剧情"}
    help: {en: 'Whose scene.', zh: '谁的剧情。'}
  practised:
    label: {en: "Practice", zh: "练习"}
    help: {en: 'Skills.', zh: '技能。'}
  encounter:
    label: {en: "encounter", zh: "遭遇"}
    help: {en: "Its id", zh: "它的 id"}
  companion:
    label: {en: "Companion", zh: "同伴"}
    help: {en: 'talked: how a talk that mattered went. thought: first person, under 180 characters, if due. experience: one never to be forgotten. gone: quit the party, or died.', zh: 'talked：重要谈话的走向；thought：第一人称，60 字内，需要更新时写；experience：难忘的经历；gone：退出队伍或死亡。'}
  nurtured:
    label: {en: "Child", zh: "孩子"}
    help: {en: 'Fed, comforted, or a new one-line status. minded: whether the other parent now feeds it.', zh: '喂食、安抚，或一句话近况。minded：今后是否由另一位家长来喂。'}
  patch:
    label: {en: "Change", zh: "变化"}
    help: {en: 'The rest: /mind/stress, /talents/NAME {cause, field}.', zh: '其余，如 /精神/压力、/天赋特性/名称 {来源,领域}。'}
  feels:
    label: {en: "Condition", zh: "状态"}
    help: {en: 'At the end.', zh: '结尾时。'}
  joined:
    label: {en: "Newcomer", zh: "入队"}
    help: {en: 'An adult joins.', zh: '成年人入队。'}
  met:
    label: {en: "Meeting", zh: "相遇"}
    help: {en: 'An outsider. All keys take them.', zh: '队外的人，别的键也可写。'}
  steps:
    label: {en: "Steps", zh: "行程"}
    help: {en: 'The whole time, in order. until: "22:00". at: where it ends. If people act apart, each has who.', zh: '按顺序写全部时间。until 如 "22:00"；at 是终点。分头行动时每步都写 who。'}
  built:
    label: {en: "Building", zh: "建造"}
    help: {en: 'A fire, set trap, new or enlarged structure. count: now there.', zh: '生火、搭建、扩建。count：现有数。'}
  did:
    label: {en: "Act", zh: "行动"}
    help: {en: 'drank: at a source. washed: thing, if a part. called: an animal''s name. removed: structure, camp, crop, animal.', zh: 'drank：在水源喝；washed：只洗局部写 thing；called：动物的名字；removed：建筑营地作物动物没了。'}
  write:
    label: {en: "Author", zh: "作者"}
    help: {en: "Write them now, as JSON.", zh: "现在请用 JSON 写出来。"}
  store:
    label: {en: "Store", zh: "存入"}
    said: {en: "I put things away in the stores.", zh: "我把东西存进营地。"}
  fetch:
    label: {en: "Take", zh: "取出"}
    said: {en: "I take the {item} from the stores.", zh: "我从库存里取出{item}。"}
  equip:
    label: {en: "Equip", zh: "装备"}
    said: {en: "I equip the {item}.", zh: "我装备上{item}。"}
  unequip:
    label: {en: "Unequip", zh: "卸下"}
    said: {en: "I put away the {item}.", zh: "我卸下{item}。"}
  drop:
    label: {en: "Drop", zh: "放下"}
    said: {en: "I leave the {item} here.", zh: "我把{item}留在这里。"}
  pick_up:
    label: {en: "Pick up", zh: "拾起"}
    said: {en: "I pick up the {item}.", zh: "我拾起{item}。"}
  make_camp:
    label: {en: "Make camp", zh: "扎营"}
    said: {en: "I make camp here.", zh: "我在这里扎营。"}
  clean_camp:
    label: {en: "Clean the camp", zh: "打扫营地"}
    said: {en: "I clean the camp.", zh: "我打扫营地。"}
  treat:
    label: {en: "Treat", zh: "治疗"}
    said: {en: "I treat the wound with the {item}.", zh: "我用{item}处理伤势。"}
  eat:
    label: {en: "Eat", zh: "吃"}
    said: {en: "I have some {item}.", zh: "我来点{item}。"}
  drink:
    label: {en: "Drink", zh: "喝水"}
    said: {en: "I drink.", zh: "我喝水。"}
  toilet:
    label: {en: "Toilet", zh: "方便"}
    said: {en: "I step away for a moment.", zh: "我去方便一下。"}
  wash:
    label: {en: "Wash", zh: "清洗"}
    said: {en: "I wash.", zh: "我洗了洗。"}
  rest:
    label: {en: "Rest", zh: "休息"}
    said: {en: "I rest for {hours} h.", zh: "我休息 {hours} 小时。"}
  sleep:
    label: {en: "Sleep", zh: "睡觉"}
    said: {en: "I sleep for {hours} hours.", zh: "我睡了 {hours} 小时。"}
  travel:
    label: {en: "Go", zh: "前往"}
    said: {en: "I walk to the {place}.", zh: "我走到{place}。"}
  gather:
    label: {en: "Gather", zh: "采集"}
    said: {en: "I go looking for {item}.", zh: "我去找{item}。"}
  explore:
    label: {en: "Explore", zh: "探索"}
    said: {en: "I explore.", zh: "我四处探索。"}
  craft:
    label: {en: "Make", zh: "制作"}
    said: {en: "I set about making the {item}.", zh: "我制作{item}。"}
  begin:
    label: {en: "Begin", zh: "开工"}
    said: {en: "I start building the {work}.", zh: "我动手建{work}。"}
  build:
    label: {en: "Work", zh: "施工"}
    said: {en: "I work on the {project}.", zh: "我接着建{project}。"}
  inspect:
    label: {en: "Final check", zh: "最终检查"}
    said: {en: "I check over the {project}.", zh: "我检查{project}。"}
  abandon:
    label: {en: "Give up", zh: "放弃"}
    said: {en: "I give up on the {project}.", zh: "我放弃了{project}。"}
  experiment:
    label: {en: "Experiment", zh: "实验"}
    said: {en: "I study {topic}.", zh: "我研究{topic}。"}
  plant:
    label: {en: "Plant", zh: "种植"}
    said: {en: "I plant the {crop}.", zh: "我种下{crop}。"}
  tend:
    label: {en: "Tend", zh: "照料"}
    said: {en: "I tend the {crop}.", zh: "我照料{crop}。"}
  harvest:
    label: {en: "Harvest", zh: "收获"}
    said: {en: "I harvest the {crop}.", zh: "我收获{crop}。"}
  tame:
    label: {en: "Catch", zh: "捕捉"}
    said: {en: "I try to catch a {animal}.", zh: "我试着捉一只{animal}。"}
  keep:
    label: {en: "Tend", zh: "照料"}
    said: {en: "I see to the {herd}.", zh: "我照料{herd}。"}
  repair:
    label: {en: "Repair", zh: "修理"}
    said: {en: "I repair the {device}.", zh: "我修理{device}。"}
  buy:
    label: {en: "Buy", zh: "购买"}
    said: {en: "I spend my points on {slot}.", zh: "我买下{slot}。"}
  talk:
    label: {en: "Talk", zh: "交谈"}
    said: {en: "I sit and talk with {name}.", zh: "我和{name}聊了一会儿。"}
  feed_pet:
    label: {en: "Feed", zh: "喂食"}
    said: {en: "I feed {name}.", zh: "我给{name}喂食。"}
  nurture:
    label: {en: "Feed and comfort", zh: "喂食安抚"}
    said: {en: "I look after {name}.", zh: "我照顾{name}。"}
  mind:
    label: {en: "Feeding", zh: "喂养"}
    said: {en: "We settle who feeds {name}.", zh: "我们商量好由谁来喂{name}。"}
  pair:
    label: {en: "Partners", zh: "结为伴侣"}
    said: {en: "{name} and I become partners.", zh: "我和{name}结为伴侣。"}
  have_child:
    label: {en: "Have a child", zh: "要一个孩子"}
    said: {en: "{name} and I decide to have a child.", zh: "我和{name}决定要一个孩子。"}
  losses:
    label: {en: "Losses", zh: "生育风险"}
    said: {en: "(I change the setting for pregnancy and child loss.)", zh: "（更改了生育风险设置。）"}
