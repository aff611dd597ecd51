receipt:
  left_at: {en: "Left at {place}: {name}", zh: "留在{place}：{name}"}
  eaten: {en: "Consumed: {name} ×{count}", zh: "吃喝：{name} ×{count}"}
  bought: {en: "Bought: {name} for {price}", zh: "购入：{name}，{price}"}
  lying: {en: "{line} (at {place})", zh: "{line}（{place}）"}
  taken_from: {en: "No longer at {place}: {name}", zh: "已不在{place}：{name}"}
  day: {en: "Day {day}", zh: "第 {day} 天"}
  is: {en: "{name}: {value}", zh: "{name}：{value}"}
  is_on: {en: "on", zh: "开"}
  is_off: {en: "off", zh: "关"}
  gone: {en: "Gone: {name}", zh: "失去：{name}"}
  quest: {en: "{kind} quest: {name}", zh: "{kind}任务：{name}"}
  out: {en: "out", zh: "已熄灭"}
  in_use: {en: "Put to use: {name}", zh: "用上了：{name}"}
  quest_done: {en: "Quest completed: {name} ({paid})", zh: "任务完成：{name}（{paid}）"}
  quest_part: {en: "Quest goal met: {name} ({paid})", zh: "任务目标达成：{name}（{paid}）"}
  gift: {en: "A gift from {name}: {gift}", zh: "{name}的礼物：{gift}"}
  exp: {en: "{name} experience +{amount}", zh: "{name}经验 +{amount}"}
  holds: {en: "{name} holds {item}×{count}", zh: "{name}里有{item}×{count}"}
  part_left: {en: "{name}: one is {percent}% left", zh: "{name}：有一份还剩 {percent}%"}
  apart: {en: "{name} is elsewhere: {place}", zh: "{name}不在身边，在{place}"}
  together: {en: "{name} goes with you again", zh: "{name}又与你同行"}
  progress: {en: "{kind} quest {amount}", zh: "{kind}任务 {amount}"}
  learnt: {en: "Learnt: {name}", zh: "掌握：{name}"}
  level: {en: "{name} level {level}", zh: "{name} {level} 级"}
  failed_check: {en: "{name} failed its check", zh: "{name}没通过检查"}
  ripe_on: {en: "{name} ready on day {day}", zh: "{name}第 {day} 天成熟"}
  minded: {en: "The other parent feeds {name}", zh: "{name}由另一位家长来喂"}
  unminded: {en: "You feed {name}", zh: "{name}由你来喂"}
  wound: {en: "Hurt: {part} ({severity})", zh: "受伤：{part}（{severity}）"}
  ill: {en: "Ill: {part} ({severity})", zh: "生病：{part}（{severity}）"}
  healed: {en: "Healed: {part}", zh: "痊愈：{part}"}
  stored: {en: "{line} (stores)", zh: "{line}（库存）"}
  left: {en: "{name} leaves the party", zh: "{name}离队"}
  check: {en: "{what}: {outcome} ({die}{bonus}, needing {difficulty})", zh: "{what}：{outcome}（{die}{bonus}，需要 {difficulty}）"}
  worn: {en: "{line} (gear)", zh: "{line}（装备）"}

came:
  野生動物: {en: "Wild animal: {name}", zh: "野生动物：{name}"}
  捷徑或大型裝置: {en: "Built: {name}", zh: "建成：{name}"}
  作物: {en: "Planted: {name}", zh: "种下：{name}"}
  畜牧: {en: "New livestock: {name}", zh: "新的牲畜：{name}"}
  項目: {en: "Begun: {name}", zh: "开工：{name}"}
  寵物: {en: "New pet: {name}", zh: "新的宠物：{name}"}
  子嗣: {en: "Born: {name}", zh: "{name}出生"}
  營地概況: {en: "New camp: {name}", zh: "新的营地：{name}"}
  天賦特性: {en: "New talent: {name}", zh: "新的天赋：{name}"}
  同伴: {en: "{name} joins", zh: "{name}入队"}
  遺留物: {en: "Left here: {name}", zh: "留下：{name}"}

went:
  作物: {en: "Plot cleared: {name}", zh: "{name}的地空了"}
  項目: {en: "Project over: {name}", zh: "项目结束：{name}"}
  天賦特性: {en: "Talent lost: {name}", zh: "失去天赋：{name}"}

kinds:
  member: {en: "member", zh: "成员"}
  camp: {en: "camp", zh: "营地"}
  stock: {en: "stock", zh: "存放处"}
  ground: {en: "ground", zh: "地上"}
  companion: {en: "companion", zh: "同伴"}
  item: {en: "item", zh: "物品"}
  severity: {en: "light|moderate|severe", zh: "轻度|中度|重度"}
  wound: {en: "wound", zh: "伤口"}
  place: {en: "place", zh: "地点"}
  yield: {en: "thing to gather here", zh: "此处可采集的东西"}
  recipe: {en: "recipe", zh: "配方"}
  project: {en: "project", zh: "项目"}
  work: {en: "thing to build", zh: "建筑"}
  attribute: {en: "attribute", zh: "属性"}
  study: {en: "study", zh: "研究"}
  crop: {en: "crop", zh: "作物"}
  herd: {en: "livestock", zh: "牲畜"}
  device: {en: "device", zh: "装置"}
  pet: {en: "pet", zh: "宠物"}
  child: {en: "child", zh: "孩子"}
  quest: {en: "kind of quest", zh: "任务种类"}
  goal: {en: "goal", zh: "任务目标"}
  goods: {en: "thing in the shop", zh: "商品"}

refused:
  signal: {en: "The signal “{name}” could not be read. Its form: {form}", zh: "无法读取信号“{name}”。格式：{form}"}
  not_a_time: {en: "“{text}” is not a time of day.", zh: "“{text}”不是有效的时刻。"}
  time_is_signalled: {en: "The time that passed comes only from the narrator's signal.", zh: "经过的时间只以旁白的信号为准。"}
  elsewhere: {en: "{name} is at: {place}.", zh: "{name}在{place}。"}
  short: {en: "Not enough: {name} ({need} needed, {have} held).", zh: "{name}不够：需要 {need}，只有 {have}。"}
  no_camp: {en: "There is no camp here.", zh: "这里没有营地。"}
  no_camp_told: {en: "There is no camp here. A new one is “camped”, and what is just put down goes to the name of its place.", zh: "这里没有营地。新扎的营地写 camped，只是放下的东西写所在的地名。"}
  no_end: {en: "“{name}” is no known person, camp or place. Someone new goes under “met”.", zh: "“{name}”不是已知的人、营地或地点。新遇到的人写进 met。"}
  which_place: {en: "Where was {name} left? Name the place: {places}.", zh: "{name}留在了哪里？请写出地名：{places}。"}
  nobody: {en: "The story has nobody called “{name}”.", zh: "故事里没有叫“{name}”的人。"}
  of_the_party: {en: "{name} is of the party. Use “steps” for where they are, and “gain” for their things.", zh: "{name}是队伍成员，去向写进 steps，物品写进 gain。"}
  the_player: {en: "{name} is the player, and no companion.", zh: "{name}是玩家，不是同伴。"}
  too_many_met: {en: "A save keeps at most {limit} people outside the party.", zh: "一个存档最多记录 {limit} 个队伍以外的人。"}
  not_called: {en: "“named” needs the name, as “called”.", zh: "named 需要在 called 里写出名字。"}
  not_held: {en: "Nobody here holds “{name}”. Something new to the books is a “gain”, or if it stands here, “built”.", zh: "这里没有人持有“{name}”。账上原本没有的东西写 gain，建筑写 built。"}
  not_made: {en: "Nobody here holds “{name}”. A dish that the story made is “crafted” first.", zh: "这里没有人持有“{name}”。故事里做出来的食物要先写进 crafted。"}
  not_left: {en: "Only {have} of {name} was left here. Something new is a “gain”.", zh: "这里只留有 {have} 个{name}。新得到的东西写 gain。"}
  not_sold: {en: "The shop has no “{name}” on sale, and the engine pays out rewards itself.", zh: "商店没有在卖“{name}”，奖励则由引擎发放。"}
  no_thing: {en: "“{what}” needs a “thing”.", zh: "“{what}”需要写明 thing。"}
  nothing_to_remove: {en: "There is no structure, crop or animal called “{name}”.", zh: "没有叫“{name}”的建筑、作物或动物。"}
  too_long: {en: "One turn lasts at most {days} days.", zh: "一个回合最多 {days} 天。"}
  equipped: {en: "{name} is already in use.", zh: "已经装备了{name}。"}
  camp_exists: {en: "There is a camp here already.", zh: "这里已经有营地了。"}
  no_weather: {en: "“{name}” is not one of {known}.", zh: "“{name}”不是 {known} 之一。"}
  not_wild: {en: "{name} lives nowhere that it could be caught.", zh: "哪里都捉不到{name}。"}
  guest: {en: "{name} came from a character card, and is nobody's partner.", zh: "{name}来自角色卡，不会成为任何人的伴侣。"}
  out_of_season: {en: "{name} does not come in this season.", zh: "这个季节不会有{name}。"}
  weather_jump: {en: "{start} cannot turn to {end} so soon; that takes about {hours} hours.", zh: "天气不能这么快从{start}变成{end}，大约需要 {hours} 小时。"}
  no_season: {en: "“{name}” is not a season.", zh: "“{name}”不是季节。"}
  not_a_number: {en: "{name} needs a number, not “{text}”.", zh: "{name}需要数字，而不是“{text}”。"}
  not_medicine: {en: "{name} treats nothing.", zh: "{name}不能用来治疗。"}
  no_wound: {en: "There is no wound on “{part}”.", zh: "“{part}”上没有伤。"}
  not_food: {en: "{name} is not food.", zh: "{name}不能吃。"}
  no_water: {en: "There is no water here to wash in.", zh: "这里没有可以清洗的水。"}
  already_here: {en: "You are already here.", zh: "你已经在这里了。"}
  no_fire: {en: "That needs a fire.", zh: "这需要火。"}
  own_materials: {en: "The usual {name} takes more {lacks}. Say under “uses” what this one was made of.", zh: "通常的{name}需要更多{lacks}。请在 uses 里写出这一件实际用掉的东西。"}
  backwards: {en: "{name} is already at {progress}%, and cannot go back.", zh: "{name}的进度已经是 {progress}%，不能倒退。"}
  no_materials: {en: "{name} cannot go on without: {materials}.", zh: "{name}缺少材料：{materials}。"}
  not_ready: {en: "{name} is at {progress}%; its final check comes at 100%.", zh: "{name}的进度是 {progress}%，到 100% 才能最终检查。"}
  begun: {en: "{name} is already under way.", zh: "{name}已经开工了。"}
  awaits_check: {en: "{name} awaits its final check.", zh: "{name}在等待最终检查。"}
  check: {en: "A check needs an attribute, and a difficulty of 50, 70 or 90.", zh: "检定需要一项属性，难度只能是 50、70 或 90。"}
  growing: {en: "{name} is already growing.", zh: "{name}已经种下了。"}
  no_seed: {en: "There is no seed for {name}.", zh: "没有{name}的种子。"}
  never_harvested: {en: "{name} is never harvested.", zh: "{name}不用收获。"}
  not_due: {en: "{name} is not ready until day {day}.", zh: "{name}要到第 {day} 天才能收获。"}
  tended: {en: "{name} needs nothing today.", zh: "{name}今天不需要照料。"}
  no_scene: {en: "No scene “{theme}” is waiting.", zh: "没有待触发的剧情“{theme}”。"}
  unearned: {en: "The scene “{theme}” has not been earned yet.", zh: "剧情“{theme}”还没有解锁。"}
  scenes_full: {en: "A companion has at most {limit} scenes waiting.", zh: "每位同伴最多排 {limit} 段剧情。"}
  name_taken: {en: "There is already someone called {name}.", zh: "已经有叫{name}的人了。"}
  party_full: {en: "The party holds at most {limit} companions.", zh: "队伍最多有 {limit} 名同伴。"}
  kin: {en: "A child of the party stays kin for good, and is nobody's partner.", zh: "队伍里的孩子永远是家人，不会成为任何人的伴侣。"}
  no_companion: {en: "“{text}” does not say which companion or what changed. Companions: {known}.", zh: "“{text}”没有写明是哪位同伴、有什么变化。现有同伴：{known}。"}
  no_food: {en: "There is no food at hand.", zh: "手边没有食物。"}
  not_close: {en: "That needs a close friendship, and nobody else as a partner.", zh: "这需要足够深的友谊，而且没有别的伴侣。"}
  no_child: {en: "That needs a partner, and no pregnancy under way.", zh: "这需要有伴侣，而且目前没有人怀孕。"}
  shop_name: {en: "The shop's “{name}” has brackets, is too long, or was sold before.", zh: "商品名“{name}”含括号、太长，或者以前出现过。"}
  started: {en: "The start can be set only on the first turn.", zh: "只有第一回合可以设定开局。"}
  no_path: {en: "There is no {path}.", zh: "没有 {path} 这个路径。"}
  which_camp: {en: "The path must name a camp, unless there is exactly one.", zh: "除非恰好只有一个营地，否则路径里必须写营地名。"}
  companions_lack: {en: "Companions have no “{name}”.", zh: "同伴没有“{name}”这项数值。"}
  shape: {en: "The value has the wrong form; see “{where}”.", zh: "这个值的格式不对，请检查“{where}”。"}
  whole_root: {en: "{path} cannot be written whole.", zh: "不能整体写入 {path}。"}
  quest_is_ours: {en: "In a quest, only the progress of an existing goal can be written.", zh: "任务里只有已有目标的进度可以写。"}
  friendship: {en: "Friendship is only ever toward the player.", zh: "友谊技能只针对玩家，同伴之间没有。"}
  adults_only: {en: "Companions are adults.", zh: "同伴必须是成年人。"}
  levels: {en: "Levels come only from experience.", zh: "等级只能靠经验提升。"}
  unstudied: {en: "The skill {name} has to be earned: by finishing research in that field, or by five varied works.", zh: "技能“{name}”要靠自己学会：完成这个类别的研究，或者做出五件不同的作品。"}
  materials_are_ours: {en: "Of a project's materials, only how many are needed can be written.", zh: "项目的材料里只有“所需”可以写。"}
  no_cause: {en: "The talent {name} comes or goes only with a cause in the story.", zh: "得到或失去天赋“{name}”，在故事里都要有缘由。"}
  two_ends: {en: "A transfer needs both ends: an item that is held, and where it goes.", zh: "转交必须写明两头：现有的物品和它的去处。"}
  item_twice: {en: "{name} was changed twice; only the first counts.", zh: "{name}被改动了两次，只算第一次。"}
  two_values: {en: "{path} was given two different values, so neither was used.", zh: "{path} 被写了两个不同的值，都没有采用。"}
  too_much: {en: "The quest “{name}” asks for more than can be done in its time.", zh: "任务“{name}”的要求在期限内做不完。"}
  no_advanced: {en: "The quest “{name}” has no advanced goal.", zh: "任务“{name}”缺少进阶目标。"}

notes:
  clock_was: {en: "The clock was already at {time}, so the signal's length was counted from there.", zh: "时钟已经是 {time}，信号的时长从这里算起。"}
  ignored: {en: "{name}: “{text}” was ignored.", zh: "{name}：已忽略“{text}”。"}
  bounded: {en: "At the start, {name} is from {low} to {high}.", zh: "开局时，{name}只能在 {low} 到 {high} 之间。"}
  step_cut: {en: "A step lasted until {until}, and the turn ended at {time}.", zh: "有一步写到 {until}，而本回合在 {time} 就结束了。"}
  accident: {en: "You could not hold on any longer.", zh: "你实在憋不住了。"}
  no_points: {en: "The find named no points.", zh: "这次发现没有写明点数。"}
  find_capped: {en: "One find is worth at most {most}.", zh: "一次发现最多值 {most}。"}
  capped: {en: "{name} got only to {progress}%, for want of materials.", zh: "材料不足，{name}只推进到 {progress}%。"}
  set_back: {en: "{name} is back at {progress}%, for want of materials.", zh: "材料不足，{name}的进度退回 {progress}%。"}
  entry_left_out: {en: "One of the author's entries was left out: {reason}", zh: "作者写的一项没有采用：{reason}"}
  farm_capped: {en: "The numbers given for {name} were more than the rules allow, and were cut back.", zh: "{name}的数值超出了规则的上限，已经调回。"}
  exp_capped: {en: "The story gives at most {most} experience at a time.", zh: "剧情一次最多给 {most} 点经验。"}
  thought_length: {en: "A thought was cut to {most} characters.", zh: "想法被截短到 {most} 字。"}
  pet_left: {en: "{name} has gone to find food elsewhere.", zh: "{name}去别处找吃的了。"}
  child_died: {en: "{name} has died.", zh: "{name}夭折了。"}
  at_risk: {en: "{name}'s pregnancy is at risk, and needs rest, warmth and food.", zh: "{name}有流产的风险，需要休息、保暖和食物。"}
  born: {en: "{name} was born.", zh: "{name}出生了。"}
  stillbirth: {en: "The baby did not live.", zh: "孩子没能活下来。"}
  miscarriage: {en: "The pregnancy was lost.", zh: "孩子没能保住。"}
  no_loss: {en: "No pregnancy was lost.", zh: "没有发生流产。"}
  outsiders_mind: {en: "{name} is not of the party, so no thought or experience is kept.", zh: "{name}不是队伍成员，不记录想法和经历。"}
  no_quest: {en: "No quest was added: only an urgent one or a dilemma can be asked for, when its slot is free.", zh: "没有新增任务：只有紧急和抉择任务可以请求，而且栏位要空着。"}
  shop_price: {en: "The shop's price of {price} stands.", zh: "以商店标价 {price} 为准。"}
  shop_at_midnight: {en: "The shop refreshes at midnight.", zh: "商店在午夜刷新。"}
  moved: {en: "Read {wrote} as {meant}.", zh: "把 {wrote} 理解为 {meant}。"}
  still_missing:
    en: "{name} joins the party only once they are found."
    zh: "找到{name}之后，对方才会入队。"
  search_waits:
    en: "The search for {name} begins when the present urgent quest is over."
    zh: "眼下的紧急任务结束后，就开始寻找{name}。"
