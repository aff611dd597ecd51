import type { Api } from "../server/types";

export type Mark = Api["ReceiptMark"];

/** The marks of each list of turns, by depth. A list always reaches to the head, so it holds every later correction. */
const folded = new WeakMap<Api["TurnView"][], Map<number, Map<string, Mark>>>();

function fold(turns: Api["TurnView"][]) {
  const byDepth = new Map<number, Map<string, Mark>>();
  for (const mark of turns.flatMap((turn) => turn.receipt.marks)) {
    const own = byDepth.get(mark.depth) ?? new Map<string, Mark>();
    if (mark.state) own.set(`${mark.of}${mark.number}`, mark);
    else own.delete(`${mark.of}${mark.number}`);
    byDepth.set(mark.depth, own);
  }
  folded.set(turns, byDepth);
  return byDepth;
}

/** What later corrections have made of a turn's lines and refusals. */
export function marksOn(depth: number, turns: Api["TurnView"][] = []) {
  const own = (folded.get(turns) ?? fold(turns)).get(depth);
  return { any: Boolean(own?.size), of: (of: Mark["of"], number: number) => own?.get(`${of}${number}`) };
}
