# A companion's work and things.
job:
  gather: {en: "gathering {thing}", zh: "采集{thing}"}
  build: {en: "building {thing}", zh: "建造{thing}"}
  ask_gather: {en: "I ask {name} to gather {thing}.", zh: "我请{name}去采集{thing}。"}
  ask_build: {en: "I ask {name} to work on the {thing}.", zh: "我请{name}去建造{thing}。"}
  begun: {en: "{name} starts {job}", zh: "{name}开始{job}"}
  done: {en: "{name} has stopped {job}", zh: "{name}不再{job}"}
  none: {en: "{name} has been given no work.", zh: "{name}手上没有活。"}
  left: {en: "{job}, {hours} h to go", zh: "正在{job}，还要 {hours} 小时"}
  to_gather: {en: "Gather {thing}", zh: "采集{thing}"}
  to_build: {en: "Build {thing}", zh: "建造{thing}"}

things:
  title: {en: "{name}'s things", zh: "{name}的东西"}
  in_use: {en: "In use", zh: "正在用"}
  take_all: {en: "Take all", zh: "全部拿来"}
  thrown_away: {en: "Thrown away: {name}", zh: "已扔掉{name}"}
  given_up: {en: "Given up: {name}", zh: "已放弃{name}"}
  give_to: {en: "Give to {name}", zh: "交给{name}"}

commands:
  assign:
    label: {en: "Give work", zh: "派活"}
  call_off:
    label: {en: "Stop work", zh: "收工"}
    said: {en: "I tell {name} to leave the work and come along.", zh: "我叫{name}放下活，跟我走。"}
  give:
    label: {en: "Give", zh: "交给"}
    said: {en: "I hand {name} the {item}.", zh: "我把{item}交给{name}。"}
  take:
    label: {en: "Take", zh: "拿过来"}
    said: {en: "I take the {item} from {name}.", zh: "我从{name}那里拿过{item}。"}
  discard:
    label: {en: "Throw away", zh: "扔掉"}
    said: {en: "I throw away the {item} from the stores.", zh: "我把库存里的{item}扔了。"}
