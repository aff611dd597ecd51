# The rulebook's names for keys of the state, for values and for the parts of a signal. Each works in either script,
# wherever our own name does. No prompt teaches them.
rulebook:
  進度: {en: "current progress", zh: "當前進度|目前進度"}
  材料: {en: "required materials", zh: "所需材料|需求材料"}
  所需: {en: "required", zh: "所需數量|需求數量"}
  已投入: {en: "put in", zh: "已投入數量|已投入量"}
  產物: {en: "output", zh: "項目產出|產出物|產出"}
  週期: {en: "growth cycle", zh: "成長週期|生長週期|產出週期"}
  成熟日: {en: "harvest day", zh: "收成日期|收成日|成熟日期"}
  收成後: {en: "harvestAction|harvest_action|harvest action", zh: "收成動作"}
  株數: {en: "sown", zh: "播種數量|種植數量"}
  作物加成: {en: "bonus", zh: "加值|加成"}
  數量: {en: "head", zh: "飼養數量"}
  下次產出日: {en: "next yield day", zh: "下次產出日期"}
  程度: {en: "degree", zh: "嚴重程度|受傷程度|傷勢"}
  癒合: {en: "recovery", zh: "恢復進度|恢復程度"}
  友誼: {en: "affection|affection (for {{user}})", zh: "好感(對<user>)|好感(對{{user}})|好感|好感度"}
  人設指導: {en: "companion portrayal", zh: "同伴人設指導"}
  領袖: {en: "leadership", zh: "領導結構"}
  分歧: {en: "main disagreement", zh: "主要分歧"}
  士氣: {en: "group morale", zh: "群體士氣"}
  部位: {en: "gear slot", zh: "裝備部位|欄位"}
  價格: {en: "cost", zh: "需求點數|所需點數"}
  技術型: {en: "companion-technician", zh: "夥伴-技術型|同伴-技術型"}
  求生型: {en: "companion-survivalist", zh: "夥伴-求生型|同伴-求生型"}
  管家型: {en: "companion-steward", zh: "夥伴-管家型|同伴-管家型"}
  陪伴型: {en: "companion-friend", zh: "夥伴-陪伴型|同伴-陪伴型"}
  消耗: {en: "uses|consumed|consumes", zh: "消耗材料|消耗|投入"}
  結果: {en: "result|outcome", zh: "結果|檢查結果"}
  總進度: {en: "total progress", zh: "總進度"}
  food: {en: "produce", zh: "食材"}
  light: {en: "light wound", zh: "輕度傷"}
  moderate: {en: "moderate wound", zh: "中度傷"}
  severe: {en: "severe wound", zh: "重度傷"}
  player: {en: "<user>", zh: "<user>"}
  nothing: {en: "none|no|false|null|n/a|empty|-", zh: "無|否|沒有|空|暫無"}
  slots:
    en: "head|face|neck|body|torso|back|waist|hands|left hand|right hand|main hand|off hand|legs|feet|weapon|accessory"
    zh: "頭部|面部|頸部|身體|軀幹|上身|下身|背部|腰部|手部|左手|右手|主手|副手|手持|腿部|腳部|足部|武器|飾品"

words:
  部位: {en: "Slot", zh: "部位"}

notes:
  told_twice: {en: "{name}: this turn has already settled that.", zh: "{name}：本回合已经处理过了。"}
  regrows: {en: "{name} regrows after its harvest, and so stays.", zh: "{name}收成后会再长，所以保留。"}
  engine_rolls: {en: "{name}: the dice decide the final check.", zh: "{name}：最终检查的结果由骰子决定。"}
  fewer_left: {en: "The books have only {have} of {name}.", zh: "账上的{name}只有 {have}。"}
  none_to_move: {en: "No {name} was left to hand over.", zh: "{name}已经没有剩余，无法转交。"}
  share_stands: {en: "{name}: the progress used {count} of {material}.", zh: "{name}：按进度计算，用去{material} {count}。"}
  bonus_held: {en: "{name}: a thing of quality {quality} adds at most {most}.", zh: "{name}：品质 {quality} 的物品，加值最多 {most}。"}
