# The lines from which a turn's prompt is put together. The fixed instructions are in prompts/.
prompt:
  cast: {en: "The cast:\n{people}", zh: "登场人物：\n{people}"}
  member: {en: "- {name} ({role}). {voice}", zh: "- {name}（{role}）：{voice}"}
  lists:
    en: "Places: {places}.\nSubjects: {subjects}.\nSkills: {skills}.\nItem categories: {categories}."
    zh: "地点：{places}。\n学科：{subjects}。\n技能：{skills}。\n物品类别：{categories}。"
  scene:
    en: "[Now] {time}, {period}. {weather}. {place}: {about}"
    zh: "[此刻] {time}，{period}，{weather}。{place}：{about}"
  short_scene:
    en: "({time}. Place: {place}. Nearby: {people}.)"
    zh: "（{time}。地点：{place}。附近的人：{people}。）"
  cue:
    en: Describe me doing this, in one short paragraph that begins with "You".
    zh: 用一小段话描写我做这件事，以“你”开头。
  player:
    en: "[Player] ¥{money}, health {health}, level {level}. {stats}. Bag: {bag}."
    zh: "[玩家] ¥{money}，健康 {health}，{level} 级。{stats}。背包：{bag}。"
  on_sale: {en: "[On sale here] {goods}", zh: "[此处在售] {goods}"}
  here: {en: "[Who is here]", zh: "[谁在这里]"}
  alone: {en: "[Who is here] None of the cast.", zh: "[谁在这里] 没有主要人物。"}
  in_scene: {en: is in the scene., zh: 正在场。}
  mood: {en: "Feeling {mood}. {reason}", zh: "心情：{mood}。{reason}"}
  toward_player: {en: "Toward the player: {facts}.", zh: "对玩家：{facts}。"}
  elsewhere: {en: "[Elsewhere] {people}", zh: "[在别处] {people}"}
  nothing: {en: empty, zh: 空}
  nobody: {en: nobody you know, zh: 没有认识的人}
