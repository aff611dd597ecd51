import type { Text } from "../server/types";
import { strings } from "../strings";
import { lang } from "./prefs";

/** Text from the server, in the reader's language. A component that calls it is drawn again when that changes. */
export function say(text: Text | null | undefined): string {
  return (lang.value === "en" ? text?.en : text?.zh) ?? "";
}

export function t(key: keyof typeof strings, values: Record<string, string | number> = {}): string {
  return say(strings[key]).replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

export function shortDate(iso: string): string {
  const date = new Date(iso);
  if (Number.isNaN(date.getTime())) return "";
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(lang.value, today ? { timeStyle: "short" } : { month: "short", day: "numeric" });
}

/** What the world being played calls its own roles and prompt sections. */
export const labels: { current: Record<string, Text> } = { current: {} };

/** A name that neither the world nor the app knows, such as a character's role, stands as it is. */
export function named(kind: "role" | "section" | "tier", name: string): string {
  const key = `${kind}_${name}`;
  return say(labels.current[key]) || (key in strings ? t(key as keyof typeof strings) : name);
}

export function count(value: number): string {
  return value.toLocaleString(lang.value);
}

export function dollars(value: number): string {
  return `$${value.toFixed(value < 0.1 ? 4 : 2)}`;
}

export function turnRange(first: number, last: number): string {
  if (last === 0) return t("opening");
  return first === last ? t("turnNumber", { count: first }) : t("turnRange", { first, last });
}
