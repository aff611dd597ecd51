export const keeping = {
  draftReturned: { en: "This is your unsaved draft.", zh: "这是你尚未保存的草稿。" },
  draftOutdated: {
    en: "This is your draft. What is saved has changed since you began it.",
    zh: "这是你的草稿。在你动笔之后，已保存的内容有了变动。",
  },
  draftDiscard: { en: "Discard the draft", zh: "丢弃草稿" },
  draftKeep: { en: "Keep the draft", zh: "保留草稿" },
};
