import { offline, request } from "./api";
import { lang } from "./prefs";
import { recall, Value } from "./store";
import type { Api } from "./types";

const QUIET_MS = 600;

/** The import or export that is taking a while, if one is. */
export const slow = new Value<{ what: "importing" | "exporting"; stop: () => void } | null>(null);

/** Gives null if the player stops it. The server ends its work when the request goes away. */
async function stoppable<T>(what: "importing" | "exporting", work: (signal: AbortSignal) => Promise<T>) {
  const control = new AbortController();
  const timer = setTimeout(() => slow.set({ what, stop: () => control.abort() }), QUIET_MS);
  try {
    return await work(control.signal);
  } catch (failure) {
    if (control.signal.aborted) return null;
    throw failure;
  } finally {
    clearTimeout(timer);
    slow.set(null);
  }
}

/** `into` is the path of a save that takes the file's lore, and `setup` holds a new game's options. */
export type Importing = { into?: string; encoding?: string; setup?: object; sameId?: "keep" | "replace" | "ask" };

export function importFile(file: File, { into = "", encoding = "", setup = {}, sameId = "ask" }: Importing) {
  const query = new URLSearchParams({
    name: file.name,
    lang: lang.current,
    you: recall("you") ?? "",
    encoding,
    setup: JSON.stringify(setup),
    same_id: sameId,
  });
  return stoppable<Api["Imported"]>("importing", async (signal) =>
    (await request("POST", `${into}/import?${query}`, file, signal)).json(),
  );
}

export const STORY_ENDINGS = { save: "tallytale", scenario: "yaml", markdown: "md", epub: "epub" };
export const CARD_ENDINGS = { png: "png", json: "json", charx: "charx" };
export const ENDINGS = { ...STORY_ENDINGS, ...CARD_ENDINGS, lorebook: "json" };

export async function exportSave(saveId: string, name: string, kind: keyof typeof ENDINGS = "save") {
  const file = await stoppable("exporting", async (signal) =>
    (await request("GET", `/saves/${saveId}/export?kind=${kind}`, undefined, signal)).blob().catch(offline),
  );
  if (!file) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${name}.${ENDINGS[kind]}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
