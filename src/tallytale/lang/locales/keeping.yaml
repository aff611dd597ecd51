keeping:
  pin_changed: {en: "That pinned fact has been changed or removed meanwhile, perhaps in another tab.", zh: "这条固定的事实已被修改或删除，可能是在另一个标签页里。"}
  lore_changed: {en: "That entry has been changed or removed meanwhile, perhaps in another tab.", zh: "这个条目已被修改或删除，可能是在另一个标签页里。"}
