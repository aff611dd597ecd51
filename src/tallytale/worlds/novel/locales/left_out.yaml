left_out:
  known: {en: "Older ones that are not listed: {count}.", zh: "还有 {count} 条较早的没有列出。"}
  people: {en: "People who are not drawn: {count}.", zh: "还有 {count} 人没有画出。"}
