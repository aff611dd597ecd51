import { useContext } from "preact/hooks";
import { count, say, t } from "../browser/i18n";
import { FormScope } from "../forms/scope";
import type { Api } from "../server/types";
import { Fold, NewEntry, Nodes } from "./Branch";
import { childrenOf, isBranch, type Node, same, search } from "./nodes";

/** The whole state: the world's pages, and then whatever is on none of them. */
export function Pages({ root, pages }: { root: Node; pages: Api["StatePage"][] }) {
  const { tables } = useContext(FormScope);
  if (!isBranch(root)) return <Nodes nodes={[root]} />;
  const nodes = childrenOf(root, tables);
  const keyOf = (node: Node) => String(node.path[0]);
  const paged = new Set(pages.flatMap((page) => page.keys));
  return (
    <>
      {pages.length > 0 && (
        <ul class="state-parts">
          {pages.map(({ title, keys }) => {
            const own = keys.flatMap((key) => nodes.filter((node) => keyOf(node) === key));
            const changed = own.some((node) => !same(node.value, node.was));
            return (
              <Fold key={title.en} id={title.en} label={say(title)} changed={changed}>
                {() => <Nodes nodes={own} />}
              </Fold>
            );
          })}
        </ul>
      )}
      <Nodes nodes={nodes.filter((node) => !paged.has(keyOf(node)))} />
      <NewEntry node={root} />
    </>
  );
}

export function Matches({ root, query }: { root: Node; query: string }) {
  const found = search(root, query, useContext(FormScope).tables);
  return (
    <>
      <small role="status">
        {found.length ? t("stateMatches", { count: count(found.length) }) : t("noStateMatches")}
      </small>
      <Nodes key={query} nodes={found} trails />
    </>
  );
}
