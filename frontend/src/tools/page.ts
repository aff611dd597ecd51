import type { Closable } from "../game/useGame";
import type { Api } from "../server/types";

/** What each page of the journal is given. `change` stores some of the notes. Pins and lore have their own routes. */
export type Page = Closable & {
  view: Api["GameView"];
  memory: Api["MemoryPage"];
  change: (notes: Omit<Api["Notes-Input"], "pins" | "lore">) => Promise<void>;
  reload: () => Promise<void>;
};
