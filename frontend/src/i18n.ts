import { lang } from "./prefs";
import { strings } from "./strings";
import type { Text } from "./types";

/** Text from the server, in the reader's language. `App` draws everything again when that changes. */
export function say(text: Text | null | undefined): string {
  return (lang.current === "en" ? text?.en : text?.zh) ?? "";
}

export function t(key: keyof typeof strings, values: Record<string, string | number> = {}): string {
  return say(strings[key]).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function shortDate(iso: string): string {
  const date = new Date(iso);
  if (Number.isNaN(date.getTime())) return "";
  return date.toLocaleString(lang.current, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

/** A role that the app does not know, such as a character, goes by its own name. */
export function roleName(role: string): string {
  const key = `role_${role}`;
  return key in strings ? t(key as keyof typeof strings) : role;
}
