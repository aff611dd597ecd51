prompt:
  now: {en: "[Now] Day {day}, {time}. {place}. {season}, {weather}, {light}, {felt}°C. Points {points}, miracle points {miracles}; food for {food} days.", zh: "[此刻] 第{day}天 {time}，{place}。{season}，{weather}，{light}，{felt}°C。求生点数 {points}，奇迹点数 {miracles}，存粮 {food} 天。"}
  list: {en: "[{heading}] {things}", zh: "[{heading}] {things}"}
  more: {en: "{count} more", zh: "另有 {count} 项"}
  ripe: {en: "{name} ready", zh: "{name} 可收获"}
  ripe_on: {en: "{name} day {day}", zh: "{name} 第{day}天"}
  at_risk: {en: "at risk", zh: "有风险"}
  timed: {en: "The story began on day {day} at {time}, at {place}, and ends [Now].", zh: "故事始于第{day}天 {time} 的{place}，止于[此刻]。"}
  untimed: {en: "The story began at {time}, at {place}. The narrator gave no time, so your steps set the clock.", zh: "故事始于 {time} 的{place}。旁白没有给出时间，时钟以你的 steps 为准。"}
  at: {en: "{name} (at {place})", zh: "{name}（在{place}）"}
  apart: {en: "{name} (at {place}, {doing})", zh: "{name}（在{place}，{doing}）"}
  guest: {en: "age unknown, and has no part in any romance", zh: "年龄不明，不参与任何恋爱情节"}
  worn: {en: "worn", zh: "装备着"}
  remark: {en: "{name} ({remark})", zh: "{name}（{remark}）"}
  unusable: {en: "broken or out", zh: "已坏或已熄灭"}
  holds: {en: "holds {item}×{count}", zh: "里面有{item}×{count}"}
  spoiled: {en: " (spoiled)", zh: "（已变质）"}
  price: {en: "{price} {currency}", zh: "{price} {currency}"}
  dying: {en: "With nothing to drink, the player dies in about {hours} hours.", zh: "再不喝水，玩家大约 {hours} 小时后就会死去。"}
  range: {en: "[Here] {day}°C by day, {night}°C at night", zh: "[此地] 白天 {day}°C，夜里 {night}°C"}
  frost:
    en: "Tonight and the next nights freeze outside, at about {low}°C. The sky stays as it is until you signal another."
    zh: "今夜和往后几夜，户外约 {low}°C，有霜冻。你不发信号，天气就不变。"
  no_frost:
    en: "Tonight and the next nights are about {low}°C outside: no frost or ice. The sky stays as it is until you signal another."
    zh: "今夜和往后几夜，户外约 {low}°C，不结霜、不结冰。你不发信号，天气就不变。"
  season_due: {en: "{season} begins on day {day} ({change}°C).", zh: "第{day}天起是{season}（{change}°C）。"}
  elsewhere:
    en: "(Booked elsewhere: {names}. If one has come or gone, “met” says where they end up.)"
    zh: "（账上在别处：{names}。有谁来了或走了，用 met 写最后在哪里。）"
  long_span:
    en: "({hours} hours pass, and only what you report is used up: “ate” needs every meal and drink told, in all. If someone went without, say so in “feels”.)"
    zh: "（过去了 {hours} 小时，只有你报的才会消耗：故事里的每顿吃喝都按总量写进 ate。有人挨饿受渴就写 feels。）"
  ailing:
    en: "(A wound or illness begins, turns bad or ends only by “hurt”. Write “healed” once the story has it over, and not while it only eases.)"
    zh: "（伤病的发作、恶化和痊愈只认 hurt。故事里确实好了就写 healed，只是好转则不写。）"
  their_skills:
    en: '(A skill that a companion worked at goes in “practised” as "Skill@Name".)'
    zh: "（同伴练到的技能，在 practised 里写成“技能@名字”。）"
  turning_bad:
    en: "[Coming on] The player's untreated wound is getting infected: {parts}. Bring it in, unless it is cleaned first."
    zh: "[将要发生] 玩家没处理的伤口正在感染：{parts}。除非先清理了，否则写进故事。"
  fever_due: {en: "[Coming on] The player is starting a fever. Bring it in.", zh: "[将要发生] 玩家开始发烧了，写进故事。"}
  old_promises: {en: "(A listed promise goes by its id.)", zh: "（已有的承诺写它的 id。）"}
  old_facts:
    en: '(A fact that is no longer true: {"ends": its number}. One partly so, or a secret now told, is reworded instead: {"id": its number, "fact": what still holds}.)'
    zh: '（事实不再成立写 {"ends": 编号}；只变了一部分、或秘密已说开，就不结束而改写：{"id": 编号, "fact": 仍成立的内容}。）'
  too_cold:
    en: "The player is dressed for {low}°C. Hours in worse cold chill them, so show it, or give `felt` if they are somewhere warm."
    zh: "玩家的衣着只够 {low}°C。在更冷处待久了会失温，要写出来；若身在暖处，就给出体感温度。"
  unheld:
    en: "(The books have nobody holding: {things}. Each that someone takes or is given needs a “gain”.)"
    zh: "（账上还没有人持有：{things}。有人收下或拿走的，每样都要写 gain。）"
  worked_on:
    en: '(If anyone worked on {things}, write “built” with the "percent" now reached.)'
    zh: '（如果有人接着做了{things}，写 built，percent 填现在的进度。）'
  animal:
    en: 'If the {kind} matters: an outsider''s goes in their met.has, as "Kind (Name)"; a wild one is met, with its kind as role; one that now lives with the party is tamed.'
    zh: '{kind}若要紧：别人的写进主人的 met.has，如 "种类 (名字)"；野生的写 met，role 是种类；从此跟着队伍的写 tamed。'
  unbuilt:
    en: '(Not yet standing in the books: {things}. Each needs a “built”, with "found": true if it was there already.)'
    zh: '（账上还没有：{things}。每样都要写 built，原本就在那里的加 "found": true。）'
  strangers:
    en: "({names}: “met” says where they end up, with “has” for every thing that they are seen with and “wears” for their clothes, each with its count, and “hurt” any wound or illness that they have.)"
    zh: "（{names}：最后在哪里写 met，手里、身边的每样东西写 has，穿戴写 wears，都带数量，带伤或生病写 hurt。）"
  vehicles:
    en: "(Did {things} come along? If so, put it in the “who” of each journey's step, beside everyone who went. One in use comes unless the story leaves it. If you do not name it, it stays, with its load.)"
    zh: "（{things}跟着走了吗？走了就写进每段路程的 who，和所有同行的人并列。正在用的，故事没说留下就是带着。不写，它和上面的东西就留在原地。）"
  altered:
    en: '(If {things} was enlarged or altered, write “changed”, with a "function" that says what it now is and does.)'
    zh: '（{things}若有扩建或改动，写 changed，用 "function" 写它现在的样子和用途。）'
  led:
    en: "({names}: if taken along or left behind, name them in the “who” of a step that has an “at”. An animal given away or back is a “transfer”.)"
    zh: "（{names}：带走或留下时，写进带 at 的那一步的 who。动物送人或归还写 transfer。）"
  nearly_healed: {en: "all but healed", zh: "即将痊愈"}
  died: {en: "{name} dies at {time}, of the state given above. Tell it up to that death, and end there.", zh: "{name}在 {time} 因上述状况死去。写到死亡为止。"}
  short_scene: {en: "({time}. Place: {place}. {about} {feeling})", zh: "（{time}。地点：{place}。{about}{feeling}）"}
  cue: {en: "Describe me doing this, in {length}{begins} with \"{opener}\".", zh: "用{length}描写我做这件事{begins}以“{opener}”开头。"}
  only_describe: {en: "(Only describe it. Write no signals and ask for no check.)", zh: "（只需描写，不要写信号，也不要请求检定。）"}
  quest_wanted: {en: "Quest \"{kind}\": {days} days; region {region}; an idea: {idea}", zh: "任务“{kind}”：{days} 天；区域 {region}；参考：{idea}"}
  so_far_scene: {en: "[Just now] {text}", zh: "[刚才] {text}"}
  so_far_open: {en: "[Promised and known] {text}", zh: "[承诺与已知] {text}"}
  so_far_others: {en: "[Other quests] {text}", zh: "[其他任务] {text}"}
  prizes: {en: "[Prize] The {counter} has just paid the player: {things}. Mention it in passing, if it fits.", zh: "[奖品] {counter}刚发给玩家：{things}。合适的话顺带提一句。"}
  prizes_booked: {en: "(A quest's prize needs no “gain”: {things}.)", zh: "（任务的奖品已入账，不写 gain：{things}。）"}
  scene_gift: {en: "in that scene, show them giving the player: {gift}", zh: "这段剧情里要写出把{gift}送给玩家"}
  was_it_played: {en: "(If the story showed this, list {name} in “played”: {scene})", zh: "（故事若演了这一段，把{name}写进 played：{scene}）"}
  encounter:
    en: "[Only if the player looks around {place}] Work this in, fitted to the story, and signal `encounter: {id}`: {text}"
    zh: "[仅当玩家在{place}搜寻时] 把这段贴合故事写进去，并写信号 `遭遇: {id}`：{text}"
  goods_wanted: {en: "Slot \"{slot}\": {idea}; not {past}", zh: "商品栏“{slot}”：{idea}；不要用 {past}"}
  promises: {en: 'Or a debt, of "owed". due: "day 9".', zh: '承诺或欠债（数额 owed），due 如“第9天”。'}
  facts: {en: 'Last resort, for what lasts.', zh: '最后的办法：长久有效、别的键记不下的事。'}
  whose:
    en: 'In several stocks: {things}. Always say which was used: "from" in ate, "who" in lose, "{example}" in uses. If the story says how many someone or a pile ends with, add "left".'
    zh: '不止一处有：{things}。务必写明用的是哪一处的：ate 写 from，lose 写 who，uses 里写成“{example}”。故事说了某人或某处最后剩几个的，再写 left。'
  check:
    en: "(Last, check against the story's end: who holds and wears each thing, even if only pocketed, wrapped round someone, handed out or put down; a set trap is “built”, food hung to dry “crafted” to its place; a letter, key or like find is a “gain”, to its place if left, a boat or cart “built” as found, never a fact; the story's own name for each thing, not a listed lookalike's; who ate and drank; a loan, message to carry or any undertaking is a promise; one still on the way has a step “until” they arrive, or is “at” \"lost\"; wounds.)"
    zh: "（最后核对：结尾谁拿着、穿着什么，随手揣起、给人裹上、分给众人、放下的也算；留在原地的东西，下好的陷阱、笼篓写 built，挂着熏晾的食物 crafted 到该地；信、钥匙等要紧的发现写 gain（没带走的记给该地），车船写 built 加 found，都不写成 facts；东西用故事里的名字，不要换成相近的已有物品；谁吃喝了；借了要还的东西、托带的口信、答应的事写 promises；还在路上的人，那一步的 until 写预计到达的时间，走失的 at 写“下落不明”；伤势。）"
  hungry:
    en: "{name} is hungry or thirsty"
    zh: "{name}又饿又渴"

topic:
  takes: {en: "usually made of {materials}", zh: "通常要用{materials}"}
  lacking: {en: " (not held: {materials})", zh: "（还缺{materials}）"}
  hours: {en: "{hours} h of work", zh: "要干 {hours} 小时"}
  none_here: {en: "none here", zh: "此地还没有"}
  sold: {en: "{what}, in the shop for {price}", zh: "{what}，商店售价 {price}"}
  too_dear: {en: "the player has {held}, and cannot buy it", zh: "玩家只有 {held}，买不起"}
  walk: {en: "{hours} h on foot", zh: "步行 {hours} 小时"}
  yields: {en: "has {things}", zh: "出产{things}"}
  stands: {en: "{things} there", zh: "那里有{things}"}
  grows: {en: "ripe {days} days after {seed} is planted", zh: "种下{seed}后 {days} 天成熟"}
  under: {en: "grows only under: {work}", zh: "只能种在{work}里"}
  lives: {en: "lives at {place}", zh: "生活在{place}"}
  with: {en: "held by {owners}", zh: "持有者：{owners}"}
  found: {en: "found at {places}", zh: "产于{places}"}
