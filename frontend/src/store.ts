import { useEffect, useState } from "preact/hooks";

/** A value that lives outside any one component. */
export class Value<T> {
  readonly listeners = new Set<(value: T) => void>();

  constructor(public current: T) {}

  set(value: T) {
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }
}

export function useValue<T>(value: Value<T>): T {
  const [, show] = useState(value.current);
  useEffect(() => {
    value.listeners.add(show);
    show(value.current);
    return () => void value.listeners.delete(show);
  }, [value]);
  return value.current;
}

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

export function remember(key: string, text: string, shared = false) {
  try {
    if (text) localStorage.setItem(slot(key, shared), text);
    else localStorage.removeItem(slot(key, shared));
  } catch {}
}
