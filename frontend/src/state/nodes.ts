import { count, say, t } from "../browser/i18n";
import { timeInWords } from "../forms/Times";
import {
  type Control,
  fits,
  isFields,
  labelOf,
  listOf,
  optionsOf,
  type Path,
  read,
  type Tables,
} from "../forms/values";

/** One value of the state with its control. `was` is what is saved there, and `trail` the labels above it. */
export type Node = {
  control: Control;
  label: string;
  trail: string[];
  path: Path;
  value: unknown;
  was: unknown;
  /** What removing it takes away, if it can be removed. */
  entry?: Path;
};

const LONGEST_LINE = 80;
const NAMING = ["name", "title", "what", "text", "test", "description"];

export const same = (one: unknown, other: unknown) => one === other || JSON.stringify(one) === JSON.stringify(other);

export function memberOf(value: unknown, key: string | number): unknown {
  if (typeof key === "number") return listOf(value)[key];
  return isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function plain(kind: Control["kind"], more: Partial<Control> = {}): Control {
  const nothing = { hint: null, default: null, low: null, high: null, most: null, epoch: null, key: null, item: null };
  const flags = { required: false, nullable: false, whole: false, open: false, adds: true, removes: true };
  return {
    kind,
    name: "",
    label: { en: "", zh: "" },
    options: [],
    tables: [],
    fields: [],
    ...nothing,
    ...flags,
    ...more,
  };
}

/** The control for a value that nothing describes, as a card's variables are not. */
function inferred(value: unknown): Control {
  if (Array.isArray(value)) return plain("list", { item: plain("other") });
  if (isFields(value)) return plain("map", { key: plain("line"), item: plain("other") });
  if (typeof value === "number") return plain("number");
  return plain(typeof value === "boolean" ? "flag" : "line", { nullable: value === null });
}

/** A card writes a number and what it means as a pair. */
const isDescribed = (value: unknown): value is [number, string] =>
  Array.isArray(value) && value.length === 2 && typeof value[0] === "number" && typeof value[1] === "string";

/** Settles which control a value gets. The saved value decides while it can, so that typing never swaps the box. */
function settled(node: Node): Node {
  const { value, was } = node;
  const isTyped = typeof value === "string" && typeof was === "number";
  const sample = isTyped || (was === null && typeof value === "string") ? was : value;
  let { control } = node;
  if (control.kind === "other" && isDescribed(was ?? value) && listOf(value).length === 2) {
    const hint = String(listOf(value)[1]);
    const number = plain("number", { hint: { en: hint, zh: hint } });
    return { ...node, control: number, path: [...node.path, 0], value: listOf(value)[0], was: listOf(was)[0] };
  }
  if (control.kind === "either")
    control = control.fields.find((way) => fits(way, sample)) ?? control.fields[0] ?? control;
  const isTyping = typeof value === "string" && (control.kind === "number" || control.kind === "minutes");
  if (["other", "words", "parts"].includes(control.kind) || !(isTyping || fits(control, value)))
    control = inferred(sample);
  const isLong = typeof was === "string" && (was.length > LONGEST_LINE || was.includes("\n"));
  return { ...node, control: control.kind === "line" && isLong ? { ...control, kind: "text" } : control };
}

export function rootOf(control: Control, value: unknown, was: unknown): Node {
  return settled({ control, label: t("tab_state"), trail: [], path: [], value, was });
}

export const isBranch = ({ control }: Node) => ["group", "map", "list"].includes(control.kind);

export const trailOf = (node: Node) => [...node.trail, node.label].join(" › ");

export function childrenOf(node: Node, tables: Tables): Node[] {
  const { control, value, was } = node;
  const trail = node.path.length ? [...node.trail, node.label] : [];
  function child(inner: Control, label: string, key: string | number, isEntry: boolean, saved = memberOf(was, key)) {
    const path = [...node.path, key];
    const usual = inner.default ?? (inner.nullable ? null : undefined);
    const own = memberOf(value, key);
    const [now, before] = [
      own === undefined ? usual : own,
      saved === undefined && isFields(was) && !isEntry ? usual : saved,
    ];
    const entry = isEntry && control.removes ? path : undefined;
    return settled({ control: inner, label, trail, path, value: now, was: before, entry });
  }
  if (control.kind === "group") {
    const shown = value === null ? [] : control.fields.filter((field) => field.kind !== "id");
    return shown.map((field) => child(field, say(field.label), field.name, false));
  }
  const item = control.item ?? plain("other");
  if (control.kind === "list") {
    const [items, saved] = [listOf(value), listOf(was)];
    const kept = new Set(items.length === saved.length ? [] : saved.map((each) => JSON.stringify(each)));
    return items.map((each, place) => {
      const label = titleOf(each) || `${node.label} ${place + 1}`;
      if (items.length === saved.length) return child(item, label, place, true);
      return { ...child(item, label, place, true, each), was: kept.has(JSON.stringify(each)) ? each : undefined };
    });
  }
  if (control.kind !== "map" || !isFields(value)) return [];
  const keys = control.key ?? plain("line");
  const options = optionsOf(keys, tables);
  return Object.keys(value).flatMap((key, place) => {
    const own = control.fields.find((field) => field.name === key);
    if (own) return own.kind === "id" ? [] : [child(own, say(own.label), key, false)];
    const numbered = () => titleOf(value[key]) || `${node.label} ${place + 1}`;
    return [child(item, keys.kind === "id" ? numbered() : labelOf(key, options, true) || t("unnamed"), key, true)];
  });
}

/** What an entry with no name of its own is known by. */
function titleOf(entry: unknown): string {
  const texts = NAMING.map((name) => memberOf(entry, name));
  return clipped(read(texts.find((each) => typeof each === "string" && each.trim())));
}

function clipped(text: string): string {
  return text.length > LONGEST_LINE ? `${[...text].slice(0, LONGEST_LINE).join("")}…` : text;
}

/** A value as the player reads it. */
export function inWords(control: Control, value: unknown, tables: Tables, clip = clipped): string {
  const options = control.kind === "choice" || control.kind === "several" ? optionsOf(control, tables) : [];
  const isOption = options.some((option) => option.value === value);
  if (!isOption && (value === undefined || value === null || value === "")) return t("none");
  switch (control.kind) {
    case "choice":
      return labelOf(value, options, true);
    case "several":
      return (
        listOf(value)
          .map((each) => labelOf(each, options, true))
          .join(t("listComma")) || t("none")
      );
    case "flag":
      return t(value ? "flagOn" : "flagOff");
    case "date":
    case "moment":
    case "minutes":
      return timeInWords(control, value);
    default:
      return typeof value === "number" ? count(value) : clip(read(value));
  }
}

/** What a new entry starts as: whatever it must have, and the rest as the world has it by default. */
export function fresh(control: Control): unknown {
  if (control.default !== null && control.kind !== "group") return control.default;
  switch (control.kind) {
    case "group":
      return Object.fromEntries(
        control.fields
          .filter((field) => field.required)
          .map((field) => [field.name, field.nullable ? null : fresh(field)]),
      );
    case "map":
      return {};
    case "list":
    case "several":
      return [];
    case "either":
      return fresh(control.fields[0] ?? plain("line"));
    case "number":
    case "minutes":
      return Math.min(Math.max(1, control.low ?? 1), control.high ?? Number.POSITIVE_INFINITY);
    case "flag":
      return false;
    default:
      return "";
  }
}

/** The values and parts whose words hold every word of a query, with at least one of them their own. */
export function search(root: Node, query: string, tables: Tables): Node[] {
  const fold = (text: string) => text.normalize("NFKC").toLowerCase();
  const terms = fold(query).split(/\s+/).filter(Boolean);
  function within(node: Node): Node[] {
    return childrenOf(node, tables).flatMap((child) => {
      // The saved value counts too, so that a field does not vanish while it is being typed in.
      const values = isBranch(child) ? [] : [child.value, child.was].filter((each) => each || each === 0);
      const own = fold([child.label, ...values.map((each) => inWords(child.control, each, tables, String))].join(" "));
      const whole = `${fold(child.trail.join(" "))} ${own}`;
      if (terms.every((term) => whole.includes(term)) && terms.some((term) => own.includes(term))) return [child];
      return isBranch(child) ? within(child) : [];
    });
  }
  return within(root);
}
