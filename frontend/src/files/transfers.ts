import { signal } from "@preact/signals";
import { lang } from "../browser/prefs";
import { recall } from "../browser/storage";
import { api, download, uploading } from "../server/api";

const QUIET_MS = 600;

/** The import or export that is taking a while, if one is. */
export const slow = signal<{ what: "importing" | "exporting"; stop: () => void } | null>(null);

/** Gives null if the player stops it. The server ends its work when the request goes away. */
async function stoppable<T>(what: "importing" | "exporting", work: (signal: AbortSignal) => Promise<T>) {
  const control = new AbortController();
  const timer = setTimeout(() => {
    slow.value = { what, stop: () => control.abort() };
  }, QUIET_MS);
  try {
    return await work(control.signal);
  } catch (failure) {
    if (control.signal.aborted) return null;
    throw failure;
  } finally {
    clearTimeout(timer);
    slow.value = null;
  }
}

/**
 * `into` is the id of a save that takes the file's lore, and `setup` holds a new game's options.
 * `persona` and `style` name the library's.
 */
export type Importing = {
  into?: string;
  encoding?: string;
  setup?: object;
  persona?: string;
  style?: string;
  sameId?: "keep" | "replace" | "ask";
};

export function importFile(
  file: File,
  { into = "", encoding = "", setup = {}, sameId = "ask", ...telling }: Importing,
) {
  return stoppable("importing", (signal) => {
    const [name, sent] = [file.name, { ...uploading(file), signal }];
    if (into)
      return api("post", "/api/saves/{save_id}/import", {
        ...sent,
        params: { path: { save_id: into }, query: { name } },
      });
    const you = telling.persona || (recall("you") ?? "");
    return api("post", "/api/import", {
      ...sent,
      params: {
        query: { name, lang: lang.value, you, encoding, setup: JSON.stringify(setup), same_id: sameId, ...telling },
      },
    });
  });
}

export const STORY_ENDINGS = { save: "tallytale", scenario: "yaml", markdown: "md", epub: "epub" };
export const CARD_ENDINGS = { png: "png", json: "json", charx: "charx" };
export const ENDINGS = { ...STORY_ENDINGS, ...CARD_ENDINGS, lorebook: "json" };

export async function exportSave(saveId: string, name: string, kind: keyof typeof ENDINGS = "save") {
  const file = await stoppable("exporting", (signal) =>
    download("/api/saves/{save_id}/export", { params: { path: { save_id: saveId }, query: { kind } }, signal }),
  );
  if (file) offerFile(file, `${name}.${ENDINGS[kind]}`);
}

/** Has the browser save a file. */
export function offerFile(file: Blob, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
