import { fieldsOf, isFields, listOf, type Path, withoutKey, withValue } from "../forms/values";
import type { Api } from "../server/types";
import { memberOf, same } from "./nodes";

/** One value that the player changed, or with no `value` removed. A list is one value, and says what it `was`. */
export type Edit = { path: string[]; value?: unknown; was?: unknown[] };

export const valueAt = (data: unknown, path: Path): unknown => path.reduce(memberOf, data);

export function editsBetween(before: unknown, after: unknown, path: string[] = []): Edit[] {
  if (before === after) return [];
  if (isFields(before) && isFields(after))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      editsBetween(memberOf(before, key), memberOf(after, key), [...path, key]),
    );
  return same(before, after) ? [] : [{ path, value: after, was: Array.isArray(before) ? before : undefined }];
}

/** A copy without the entry at a path. */
export function without(data: unknown, path: Path): unknown {
  const [above, key] = [path.slice(0, -1), path.at(-1)];
  const holder = valueAt(data, above);
  return withValue(
    data,
    above,
    typeof key === "number" ? listOf(holder).toSpliced(key, 1) : withoutKey(holder, key ?? ""),
  );
}

/** The state with a draft's edits. The game may have gone on since: an edit to what is gone is left out. */
export function edited(state: unknown, edits: Edit[]): unknown {
  return edits.reduce((data, { path, value, was }) => {
    if (path.length && !isFields(valueAt(data, path.slice(0, -1)))) return data;
    if (value === undefined) return without(data, path);
    const now = valueAt(data, path);
    const hasMoved = was && Array.isArray(value) && Array.isArray(now) && !same(now, was);
    return withValue(data, path, hasMoved ? merged(was, value, now) : value);
  }, state);
}

/** The items of one list that another lacks, counting repeats. */
export function lacking(from: unknown[], other: unknown[]): number[] {
  const left = new Map<string, number>();
  for (const text of other.map((each) => JSON.stringify(each))) left.set(text, (left.get(text) ?? 0) + 1);
  return [...from.keys()].filter((place) => {
    const text = JSON.stringify(from[place]);
    const spare = left.get(text) ?? 0;
    left.set(text, spare - 1);
    return spare <= 0;
  });
}

/** A list that has moved on, with what the draft took from it and gave to it. */
function merged(was: unknown[], wanted: unknown[], now: unknown[]): unknown[] {
  const gained = lacking(wanted, was).map((place) => wanted[place]);
  const items = [...now];
  for (const lost of lacking(was, wanted)) {
    const place = items.findIndex((each) => same(each, was[lost]));
    if (place >= 0) items.splice(place, 1, ...gained.splice(0, 1));
  }
  return [...items, ...gained];
}

export function fixesFor(edits: Edit[]): Api["Fix-Input"][] {
  return edits.map(({ path: keys, value }) => {
    const path = keys.map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
    return value === undefined ? { op: "remove", path } : { op: "set", path, value };
  });
}

/** A copy with a value put back as it is saved. */
export function restored(data: unknown, saved: unknown, path: Path): unknown {
  const value = valueAt(saved, path);
  return value === undefined && typeof path.at(-1) === "string" ? without(data, path) : withValue(data, path, value);
}

/** The first number from `first` on that is no key of a map. */
export function freeNumber(map: unknown, first: unknown): string {
  let number = Number(first) || 1;
  while (Object.hasOwn(fieldsOf(map), number)) number++;
  return String(number);
}
