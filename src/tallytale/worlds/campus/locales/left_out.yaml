left_out:
  messages: {en: "These are the latest {count} messages. Search the journal for earlier ones.", zh: "这里是最近的 {count} 条消息，更早的可以在手账里搜索。"}
  posts: {en: "These are the latest {count} posts.", zh: "这里是最近的 {count} 条动态。"}
  ties: {en: "People with weaker ties who are not drawn: {count}.", zh: "还有 {count} 位关系较浅的人没有画出。"}
