- en: {asked: "Player: I ask Tom about the mill.\nStory: Tom shrugs. \"Ann went there once,\" he says.", answer: {minutes: 5}}
  zh: {asked: "玩家：我向阿福打听磨坊。\n故事：阿福耸耸肩：“小翠去过一回。”", answer: {minutes: 5}}
- en: {asked: "Player: I walk to the orchard.\nStory: The orchard is loud with bees.", answer: {went_to: the orchard, minutes: 15}}
  zh: {asked: "玩家：我走去果园。\n故事：果园里蜂声嗡嗡。", answer: {went_to: 果园, minutes: 15}}
- en: {asked: "Player: I say nothing.\nStory: Tom takes his hat and leaves. Ann comes in with the tea.", answer: {came_in: [Ann], went_out: [Tom], minutes: 5}}
  zh: {asked: "玩家：我不作声。\n故事：阿福拿起帽子走了。小翠端着茶进来。", answer: {came_in: [小翠], went_out: [阿福], minutes: 5}}
- en: {asked: "Player: I tell Ann that she is right.\nStory: Ann laughs. \"I always am,\" she says.", answer: {minutes: 2}}
  zh: {asked: "玩家：我对小翠说她是对的。\n故事：小翠笑了：“我哪回错过？”", answer: {minutes: 2}}
