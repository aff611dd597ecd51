import type { Closable } from "../game/useGame";
import type { Api } from "../server/types";

/** What each page of the journal is given. `change` stores some of the notes. */
export type Page = Closable & {
  view: Api["GameView"];
  memory: Api["MemoryPage"];
  change: (notes: Api["Notes-Input"]) => Promise<void>;
  reload: () => Promise<void>;
};
