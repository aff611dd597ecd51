import type { Api } from "../server/types";

type Members = Record<string, unknown>;

const isObject = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const pointer = (keys: string[]) =>
  keys.map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

/** A value as it is typed: text as it stands, and anything else as JSON. */
export const written = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value ?? null));

/** What does not parse is sent as text, so that the world's own rules say what is wrong with it. */
export function parseLike(old: unknown, text: string): unknown {
  try {
    return typeof old === "string" ? text : JSON.parse(text.replace("−", "-").replace(/^\s*\+/, ""));
  } catch {
    return text;
  }
}

export function leaves(value: unknown, keys: string[] = []): [string[], unknown][] {
  const members = isObject(value) ? Object.entries(value) : [];
  return members.length ? members.flatMap(([key, item]) => leaves(item, [...keys, key])) : [[keys, value]];
}

export function differences(before: unknown, after: unknown, keys: string[] = []): Api["Fix-Input"][] {
  if (isObject(before) && isObject(after)) {
    const own = (from: Members, key: string) => (Object.hasOwn(from, key) ? from[key] : undefined);
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      differences(own(before, key), own(after, key), [...keys, key]),
    );
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  return [
    after === undefined ? { op: "remove", path: pointer(keys) } : { op: "set", path: pointer(keys), value: after },
  ];
}
