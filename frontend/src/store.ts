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

/** The browser's storage may be full or switched off, and the app must work without it. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`tallytale.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, text: string) {
  try {
    if (text) localStorage.setItem(`tallytale.${key}`, text);
    else localStorage.removeItem(`tallytale.${key}`);
  } catch {}
}
