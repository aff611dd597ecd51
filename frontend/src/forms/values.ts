import { say, t } from "../browser/i18n";
import type { Api } from "../server/types";

export type Control = Api["Control"];
export type Option = Api["Option"];
export type Fields = Record<string, unknown>;
export type Path = (string | number)[];
/** The rows that can be picked, by their table. */
export type Tables = Record<string, Option[]>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const startsWith = (path: Path, start: Path) => start.every((step, place) => step === path[place]);

/** Words in the reader's language, or else in the other. */
export function read(words: unknown): string {
  if (!isFields(words)) return String(words ?? "");
  return say({ en: String(words.en ?? words.zh ?? ""), zh: String(words.zh ?? words.en ?? "") });
}

export function optionsOf(control: Control, tables: Tables): Option[] {
  const all = [...control.options, ...control.tables.flatMap((table) => tables[table] ?? [])];
  return [...new Map(all.map((option) => [option.value, option])).values()];
}

/** In an `open` choice, what is no option is the player's own words. */
export function labelOf(value: unknown, options: Option[], open = false): string {
  const known = say(options.find((option) => String(option.value) === String(value))?.label);
  return known || (open ? String(value) : t("gone"));
}

/** Whether a value has the shape that a control draws. A file may spell one in a way that only its source shows. */
export function fits(control: Control, value: unknown): boolean {
  if (value === undefined || value === null) return true;
  switch (control.kind) {
    case "group":
    case "map":
      return isFields(value);
    case "list":
    case "several":
    case "parts":
      return Array.isArray(value);
    case "words":
      return isFields(value) ? "en" in value || "zh" in value : !Array.isArray(value);
    case "number":
      return typeof value === "number" || (typeof value === "string" && Number.isFinite(Number(value)));
    case "flag":
      return typeof value === "boolean";
    case "either":
      return control.fields.some((way) => fits(way, value));
    default:
      return control.kind !== "other" && typeof value !== "object";
  }
}

/** What a new item starts as. */
export function blank(control: Control): unknown {
  switch (control.kind) {
    case "group":
    case "map":
      return {};
    case "list":
    case "several":
      return [];
    case "parts":
      return control.fields.map(blank);
    case "either":
      return control.fields[0] && blank(control.fields[0]);
    case "number":
      return Math.min(Math.max(1, control.low ?? 1), control.high ?? Number.POSITIVE_INFINITY);
    case "flag":
      return false;
    default:
      return "";
  }
}

/** The field that a row is known by: its name, or the thing that it is about. */
export function namingField(row: Control): Control | undefined {
  const named = (...names: string[]) => row.fields.find((field) => names.includes(field.name) && field.kind !== "id");
  return named("name", "title") ?? named("id") ?? row.fields.find((field) => field.required && field.kind === "words");
}

export function nameOf(control: Control, row: unknown, tables: Tables): string {
  const field = namingField(control) ?? control.fields.find((each) => each.kind === "choice");
  const value = field && fieldsOf(row)[field.name];
  const name = field?.kind === "choice" && value ? labelOf(value, optionsOf(field, tables)) : read(value);
  return name.trim().slice(0, 80) || t("unnamed");
}

/** A row with an id that is made from its name, if it needs one. */
export function identified(control: Control, row: Fields, others: unknown[]): Fields {
  if (!control.fields.some((field) => field.kind === "id")) return row;
  const words = read(row[namingField(control)?.name ?? ""]).toLowerCase();
  const stem = [...(words.match(/[\p{L}\p{N}]+/gu) ?? ["row"]).join("_")].slice(0, 24).join("");
  const taken = new Set(others.map((other) => fieldsOf(other).id));
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}_${number}`;
  return { id, ...row };
}

/** A copy with another value at a path. */
export function withValue(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === "number") return listOf(data).with(step, withValue(listOf(data)[step], rest, value));
  return { ...fieldsOf(data), [step]: withValue(fieldsOf(data)[step], rest, value) };
}

export function withoutKey(data: unknown, key: string): Fields {
  return Object.fromEntries(Object.entries(fieldsOf(data)).filter(([each]) => each !== key));
}
