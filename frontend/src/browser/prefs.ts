import { signal } from "@preact/signals";
import type { Lang } from "../server/types";
import { recall, remember } from "./storage";

type Theme = "light" | "dark";

function stored<T extends string>(key: string, allowed: readonly T[]): T | undefined {
  return allowed.find((each) => each === recall(key, true));
}

// These follow the browser until the player chooses, so only a choice is stored.
const usualLang = navigator.language.startsWith("zh") ? "zh-CN" : "en";
const usualTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

export const lang = signal<Lang>(stored("lang", ["en", "zh-CN"]) ?? usualLang);
export const theme = signal<Theme>(stored("theme", ["light", "dark"]) ?? usualTheme);

export function chooseLang(chosen: Lang) {
  lang.value = chosen;
  remember("lang", chosen, true);
}

export function chooseTheme(chosen: Theme) {
  theme.value = chosen;
  remember("theme", chosen, true);
}
