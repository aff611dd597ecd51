import { say } from "../browser/i18n";
import {
  type Control,
  type Fields,
  fieldsOf,
  fits,
  listOf,
  nameOf,
  namingField,
  type Path,
  read,
  type Tables,
} from "../forms/values";
import type { Api } from "../server/types";

type Files = Api["FileForm"][];

/** The table that a path names: a file that is a list of rows, or such a list at the top of a file. */
export const tableAt = (path: Path) => (path.length <= 2 ? String(path.at(-1)) : "");

export function tablesOf(files: Files, data: Fields): Tables {
  const lists = files.flatMap(({ name, control }) => [
    { name, row: control.item, rows: data[name] },
    ...control.fields.map((field) => ({ name: field.name, row: field.item, rows: fieldsOf(data[name])[field.name] })),
  ]);
  const tables: Tables = {};
  // Twice, since a row may be called by the name of a row in a later table.
  for (const { name, row, rows } of [...lists, ...lists]) {
    if (!row?.fields.some((field) => field.name === "id")) continue;
    tables[name] = listOf(rows).map((each) => {
      const id = read(fieldsOf(each).id);
      const label = namingField(row) ? nameOf(row, each, tables) : id.replaceAll("_", " ");
      return { value: id, label: { en: label, zh: label } };
    });
  }
  return tables;
}

const GONE = Symbol("gone");

/** The files that change if every mention of a row is taken out, and where each mention stood, in words. */
export function unmentioned(files: Files, data: Fields, table: string, id: unknown) {
  const tables = tablesOf(files, data);
  const places = new Set<string>();
  const elsewhere = (other: string) => other !== table && tables[other]?.some((row) => row.value === id);
  const means = (control: Control | null, value: unknown) =>
    value === id && control?.tables.includes(table) && !control.tables.some(elsewhere);

  function clear(control: Control, value: unknown, trail: string[]): unknown {
    const found = () => places.add(trail.join(" › ")) && GONE;
    if (value === undefined || value === null || !fits(control, value)) return value;
    const { item, key } = control;
    if (control.kind === "choice") return means(control, value) ? found() : value;
    if (control.kind === "several") return listOf(value).filter((each) => !(means(control, each) && found()));
    if (control.kind === "either")
      return clear(control.fields.find((way) => fits(way, value)) as Control, value, trail);
    if (control.kind === "parts")
      return listOf(value)
        .map((each, place) => (control.fields[place] ? clear(control.fields[place], each, trail) : each))
        .map((each) => (each === GONE ? null : each));
    if (control.kind === "list" && item)
      return listOf(value)
        .map((each) => clear(item, each, item.kind === "group" ? [...trail, nameOf(item, each, tables)] : trail))
        .filter((each) => each !== GONE);
    if (control.kind === "map" && item) {
      const pairs = Object.entries(fieldsOf(value)).map(([name, each]) => [
        name,
        means(key, name) ? found() : clear(item, each, trail),
      ]);
      return Object.fromEntries(pairs.filter(([, each]) => each !== GONE));
    }
    if (control.kind !== "group") return value;
    const row = { ...fieldsOf(value) };
    for (const field of control.fields.filter((each) => each.name in row)) {
      row[field.name] = clear(field, row[field.name], field.name === "id" ? trail : [...trail, say(field.label)]);
      // A row that is about the thing goes with it.
      if (row[field.name] === GONE && field.name === "id") return GONE;
      if (row[field.name] === GONE) row[field.name] = field.nullable ? null : undefined;
    }
    return row;
  }

  const cleared = files.map(({ name, label, control }) => [name, clear(control, data[name], [say(label)])] as const);
  const changed = cleared.filter(([name, each]) => JSON.stringify(each) !== JSON.stringify(data[name]));
  return { changes: Object.fromEntries(changed), places: [...places] };
}
