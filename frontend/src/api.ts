import { lang } from "./prefs";
import { recall } from "./store";
import { strings } from "./strings";
import type { Api, Text } from "./types";

export class ApiError extends Error {
  /** `status` is 0 when no answer came, so the request may or may not have arrived. */
  constructor(
    readonly text: Text,
    readonly status: number,
  ) {
    super(text.en);
  }
}

export function reason(error: unknown): Text {
  return error instanceof ApiError ? error.text : { en: String(error), zh: String(error) };
}

async function request(method: string, path: string, body?: unknown): Promise<Response> {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const content = body === undefined ? {} : body instanceof Blob ? { body } : json;
  const response = await fetch(`/api${path}`, { method, ...content }).catch(() => {
    throw new ApiError(strings.offline, 0);
  });
  if (response.ok) return response;
  if (response.status === 401)
    location.hash = response.headers.get("WWW-Authenticate") === "Pairing" ? "#/pair/" : "#/join/";
  throw new ApiError((await response.json().catch(() => null))?.error ?? strings.offline, response.status);
}

export async function api<T = void>(method: string, path: string, body?: unknown): Promise<T> {
  return (await request(method, path, body)).json().catch(() => null);
}

/** With `into`, a save's address, only the file's lore is taken. */
/** `into` is the path of a save that takes the file's lore, and `setup` holds a new game's options. */
export type Importing = { into?: string; encoding?: string; setup?: object };

export function importFile(file: File, { into = "", encoding = "", setup = {} }: Importing) {
  const query = new URLSearchParams({
    name: file.name,
    lang: lang.current,
    you: recall("you") ?? "",
    encoding,
    setup: JSON.stringify(setup),
  });
  return api<Api["Imported"]>("POST", `${into}/import?${query}`, file);
}

export const STORY_ENDINGS = { save: "tallytale", scenario: "yaml", markdown: "md", epub: "epub" };
export const CARD_ENDINGS = { png: "png", json: "json", charx: "charx" };
export const ENDINGS = { ...STORY_ENDINGS, ...CARD_ENDINGS, lorebook: "json" };

export async function exportSave(saveId: string, name: string, kind: keyof typeof ENDINGS = "save") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await request("GET", `/saves/${saveId}/export?kind=${kind}`)).blob());
  link.download = `${name}.${ENDINGS[kind]}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
