import { recall, remember, Value } from "./store";
import type { Lang } from "./types";

function preference<T extends string>(key: string, allowed: readonly T[], usual: T): Value<T> {
  const value = new Value(allowed.find((each) => each === recall(key, true)) ?? usual);
  value.listeners.add((chosen) => remember(key, chosen, true));
  return value;
}

export const lang = preference<Lang>("lang", ["en", "zh-CN"], navigator.language.startsWith("zh") ? "zh-CN" : "en");

export const theme = preference(
  "theme",
  ["light", "dark"],
  matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
);
