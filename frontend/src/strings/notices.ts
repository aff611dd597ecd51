export const notices = {
  rewindEnding: { en: "Rewind", zh: "回退" },
  rewindAlarm: { en: "Rewind to before the danger", zh: "回退到危险之前" },
};
