import { t } from "../browser/i18n";
import { faultOf } from "../forms/faults";
import { listOf, type Path, type Tables } from "../forms/values";
import { lacking } from "./edits";
import { childrenOf, inWords, isBranch, type Node, same, trailOf } from "./nodes";

/** One change in the player's words. Putting back what is saved at `path` takes it back. */
export type Change = { path: Path; where: string; what: string };
export type Fault = { path: Path; text: string };

export function changesBetween(before: Node, after: Node, tables: Tables): Change[] {
  if (same(before.value, after.value)) return [];
  const where = trailOf(after);
  if (!isBranch(after) && !isBranch(before)) {
    const [from, to] = [before, after].map((each) => inWords(each.control, each.value, tables));
    return [{ path: after.path, where, what: `${from} → ${to}` }];
  }
  if (before.control.kind !== after.control.kind || before.value === null || after.value === null)
    return [{ path: after.path, where, what: t(after.value === null ? "entryRemoved" : "entryAdded") }];
  const [old, now] = [childrenOf(before, tables), childrenOf(after, tables)];
  const came = (node: Node, key: "entryAdded" | "entryRemoved", path: Path): Change => ({
    path,
    where: trailOf(node),
    what: isBranch(node) ? t(key) : `${t(key)} (${inWords(node.control, node.value, tables)})`,
  });
  if (after.control.kind === "list" && old.length !== now.length) {
    const only = (nodes: Node[], own: Node, other: Node) =>
      lacking(listOf(own.value), listOf(other.value)).flatMap((place) => nodes[place] ?? []);
    return [
      ...only(old, before, after).map((each) => came(each, "entryRemoved", after.path)),
      ...only(now, after, before).map((each) => came(each, "entryAdded", after.path)),
    ];
  }
  const keyOf = (node: Node) => node.path[after.path.length] ?? "";
  const [oldByKey, nowByKey] = [old, now].map((nodes) => new Map(nodes.map((each) => [keyOf(each), each])));
  const gone = old.filter((each) => !nowByKey?.has(keyOf(each)));
  return [
    ...gone.map((each) => came(each, "entryRemoved", [...after.path, keyOf(each)])),
    ...now.flatMap((each) => {
      const earlier = oldByKey?.get(keyOf(each));
      return earlier ? changesBetween(earlier, each, tables) : [came(each, "entryAdded", [...after.path, keyOf(each)])];
    }),
  ];
}

/** What is wrong with the values that were changed or added. */
export function faultsIn(node: Node, tables: Tables): Fault[] {
  if (same(node.value, node.was)) return [];
  if (isBranch(node)) return childrenOf(node, tables).flatMap((child) => faultsIn(child, tables));
  const { control, value } = node;
  const isUnfilled = value === "" && control.required;
  const text = faultOf(control, [...node.trail.slice(-1), node.label].join(" › "), isUnfilled ? undefined : value);
  return text ? [{ path: node.path, text }] : [];
}
