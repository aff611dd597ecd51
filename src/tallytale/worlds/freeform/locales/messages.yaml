title: {en: Open Story, zh: 自由故事}
blurb:
  en: Bring any character and any variables. The model tells the tale, and the engine keeps every number honest.
  zh: 任意角色，任意变量。模型负责讲故事，引擎保证每个数字都对得上。
read_only: {en: "{path} is read-only.", zh: "{path} 是只读的。"}

setup:
  card:
    label: {en: Open a character card, zh: 打开角色卡}
    hint: {en: "A SillyTavern card, as PNG, JSON or CHARX. Or write your own below.", zh: 酒馆（SillyTavern）的 PNG、JSON 或 CHARX 角色卡。也可以在下面自己写。}
  you:
    label: {en: Your name, zh: 你的名字}
  name:
    label: {en: Character, zh: 角色}
    hint: {en: Leave everything empty to meet the keeper of Gannet Light., zh: 全部留空，就去见见鲣鸟灯塔的守塔人。}
  description:
    label: {en: Who they are and where the story is set, zh: 角色设定与故事背景}
  greeting:
    label: {en: Opening scene, zh: 开场白}
  variables:
    label: {en: Variables, zh: 变量}
    hint:
      en: "YAML or JSON, such as “hp: 50”. A key that starts with _ is read-only, and one that starts with $ is hidden from the model."
      zh: "YAML 或 JSON，例如“体力: 50”。以 _ 开头的键是只读的，以 $ 开头的键对模型隐藏。"
  trackers:
    label: {en: Trackers and dice, zh: 追踪与骰子}
    hint: {en: "Keeps who is where, belongings, wounds and debts, and rolls for risky acts.", zh: 记下谁在哪里、物品、伤病和欠债，并为冒险的行动掷骰。}

commands:
  track:
    label: {en: Trackers, zh: 追踪}

trackers:
  title: {en: Trackers and dice, zh: 追踪与骰子}
  about: {en: "Let the engine keep who is where, belongings, wounds and debts, and roll for risky acts.", zh: 让引擎记下谁在哪里、物品、伤病和欠债，并为冒险的行动掷骰。}
  turn_on: {en: Turn trackers on, zh: 开启追踪}
  turn_off: {en: Turn trackers off, zh: 关闭追踪}
  no_room: {en: "Trackers need the variables to be an object with no “{key}” of its own.", zh: "追踪要求变量是一个对象，并且没有自己的“{key}”。"}

panel:
  state: {en: State, zh: 状态}
  variables: {en: Variables, zh: 变量}
  no_state: {en: Nothing is tracked yet. Variables appear here as the story makes them., zh: 还没有记录任何东西。故事里出现的变量会显示在这里。}
  nothing: {en: Empty, zh: 空}
  more: {en: "and {count} more", zh: "另有 {count} 项"}
  member: {en: "{name}: ", zh: "{name}："}
  opens: {en: "(", zh: "（"}
  closes: {en: ")", zh: "）"}
  is_true: {en: "yes", zh: 是}
  is_false: {en: "no", zh: 否}

prompt:
  state: {en: "Current state:\n{state}", zh: "当前状态：\n{state}"}
  you: {en: "The player's character is called {name}.", zh: "玩家的角色名叫{name}。"}
  limits:
    en: Write nothing sexual.
    zh: 不写任何性内容。
  description:
    en: "{name}\n{text}"
    zh: "{name}\n{text}"
  personality:
    en: "The personality of {name}: {text}"
    zh: "{name}的性格：{text}"
  scenario:
    en: "The situation: {text}"
    zh: 情境：{text}
  example:
    en: "An example of how {name} speaks, which is no part of this story:\n{text}"
    zh: "{name}说话方式的示例，不属于本故事：\n{text}"

sample:
  description:
    en: >-
      Maren Oake has kept Gannet Light for thirty-one years. She is dry, exact and kinder than she lets on, and she
      writes everything down. The player has been washed up on her island in a storm. For three nights a second light
      has answered hers from a stretch of sea where no rock or ship should be.
    zh: 欧梅伦守了三十一年鲣鸟灯塔。她说话不冷不热，做事一丝不苟，其实嘴硬心软，什么事都要记下来。玩家在风暴中被冲上了她的小岛。一连三个晚上，在本不该有礁石或船只的海面上，都有另一盏灯在回应她的灯。
  greeting:
    en: |-
      You wake under three blankets, with salt in your hair. Somewhere above, a great lamp turns.

      A grey-haired woman sets a mug beside you and opens a ledger. “One survivor, one oar, no boat,” she says, writing. “I am Maren, and this is Gannet Light. Drink that. Then tell me whether you saw a light out there last night, and think before you answer, because it was not mine.”
    zh: |-
      你在三层毯子底下醒来，头发里全是盐粒。头顶某处，一盏巨大的灯正缓缓转动。

      一位头发灰白的妇人把杯子放在你手边，翻开一本账簿。“生还者一名，船桨一支，船没有。”她边写边说，“我叫欧梅伦，这里是鲣鸟灯塔。把它喝了。然后告诉我，昨晚你在海上有没有看见一盏灯。想清楚再答，因为那盏灯不是我的。”
labels:
  section_limits:
    en: "Limits"
    zh: "内容限制"
  section_note:
    en: "Card note"
    zh: "角色卡注释"
  section_post_history:
    en: "Closing instructions"
    zh: "末尾指令"
  section_examples:
    en: "Example dialogue"
    zh: "对话示例"
  section_scenario:
    en: "Scenario"
    zh: "情境"
