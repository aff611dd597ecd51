prompt:
  now: {en: "[Now] Day {day}, {time}. {place}. {season}, {weather}, {light}, {felt}°C. Points {points}; food for {food} days.", zh: "[此刻] 第{day}天 {time}，{place}。{season}，{weather}，{light}，{felt}°C。求生点数 {points}，存粮 {food} 天。"}
  list: {en: "[{heading}] {things}", zh: "[{heading}] {things}"}
  more: {en: "{count} more", zh: "另有 {count} 项"}
  ripe: {en: "{name} ready", zh: "{name} 可收获"}
  ripe_on: {en: "{name} day {day}", zh: "{name} 第{day}天"}
  at_risk: {en: "at risk", zh: "有风险"}
  timed: {en: "The time is booked already.", zh: "时间已经记过了。"}
  untimed: {en: "The narrator gave no time: report \"elapsed\", and \"went\" if the party moved.", zh: "旁白没有给出时间：请报告 elapsed；如果换了地点，也报告 went。"}
  short_scene: {en: "({time}. Place: {place}. {about} {feeling})", zh: "（{time}。地点：{place}。{about}{feeling}）"}
  cue: {en: "Describe me doing this, in one short paragraph that begins with \"You\".", zh: "用一小段话描写我做这件事，以“你”开头。"}
  only_describe: {en: "(Only describe it. Write no signals and ask for no check.)", zh: "（只需描写，不要写信号，也不要请求检定。）"}
  quest_wanted: {en: "Quest \"{kind}\": {days} days; region {region}; an idea: {idea}", zh: "任务“{kind}”：{days} 天；区域 {region}；参考：{idea}"}
  goods_wanted: {en: "Slot \"{slot}\": {idea}; not {past}", zh: "商品栏“{slot}”：{idea}；不要用 {past}"}
  hungry:
    en: "{name} is hungry or thirsty"
    zh: "{name}又饿又渴"
