/** Whose page this is, on a server with accounts. It is known before anything of theirs is drawn. */
let account = "";

export function belongTo(id: string) {
  account = id;
}

/** What a person typed or read belongs to their account. The language and the colours belong to the browser. */
function slot(key: string, shared: boolean): string {
  return shared || !account ? `tallytale.${key}` : `tallytale@${account}.${key}`;
}

/** The browser's storage may be full or switched off, and the app must work without it. */
export function recall(key: string, shared = false): string | null {
  try {
    return localStorage.getItem(slot(key, shared));
  } catch {
    return null;
  }
}

/** Removes all that is kept about something, such as the drafts of a save that has been erased. */
export function forgetAbout(id: string) {
  try {
    for (const key of Object.keys(localStorage)) if (key.includes(id)) localStorage.removeItem(key);
  } catch {}
}

export function remember(key: string, text: string, shared = false) {
  try {
    if (text) localStorage.setItem(slot(key, shared), text);
    else localStorage.removeItem(slot(key, shared));
  } catch {}
}
