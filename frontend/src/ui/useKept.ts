import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { recall, remember } from "../browser/storage";

/** What was typed, and a fingerprint of the saved value that it was typed over. */
type Draft<T> = { value: T; over: number };

/**
 * A draft on screen that could be taken for the saved value. It is `outdated` if that has changed since.
 *
 * `discard` returns what would undo it.
 */
export type Unsaved = { outdated: boolean; keep: () => void; discard: () => () => void };

export const unsaved = signal<Unsaved[]>([]);

/**
 * Like `useState`, for what a player types: it survives closing, tabs and reloads, and belongs to the account.
 *
 * `saved` is the value that the server has, or the empty form, and shows while there is no draft. Call `forget` once
 * the server has the draft. The key names the form and its subject, as `pin.${saveId}.${turn.id}` does. A null key
 * stores nothing: never keep a password or an API key. `DraftNotice` tells the player of a draft that came back, and
 * of a saved value that changed beneath one.
 */
export function useKept<T>(key: string | null, saved: T) {
  const savedText = JSON.stringify(saved) ?? "";
  const over = useMemo(() => fingerprint(savedText), [savedText]);
  const held = useMemo(() => {
    const draft = key === null ? null : read<T>(key);
    return { draft, returned: draft !== null, saved, savedText, over };
  }, [key]);
  Object.assign(held, { saved, savedText, over });
  const [, redraw] = useState({});

  function hold(draft: Draft<T> | null) {
    held.draft = draft;
    if (!draft) held.returned = false;
    if (key !== null) remember(`kept.${key}`, draft ? JSON.stringify(draft) : "");
    redraw({});
  }

  function set(next: T | ((old: T) => T)) {
    const value = next instanceof Function ? next(held.draft ? held.draft.value : held.saved) : next;
    hold(JSON.stringify(value) === held.savedText ? null : { value, over: held.draft?.over ?? held.over });
  }

  const forget = () => hold(null);
  const caughtUp = held.draft !== null && JSON.stringify(held.draft.value) === savedText;
  const outdated = held.draft !== null && held.draft.over !== over;
  // Words in a box that is otherwise empty are plainly a draft.
  const unclear = !caughtUp && (outdated || (held.returned && !isBlank(saved)));

  useLayoutEffect(() => {
    if (caughtUp) forget();
  }, [caughtUp, held]);

  useLayoutEffect(() => {
    if (!unclear) return;
    function keep() {
      held.returned = false;
      hold(held.draft && { value: held.draft.value, over: held.over });
    }
    function discard() {
      const { draft } = held;
      forget();
      return () => hold(draft);
    }
    return announce({ outdated, keep, discard });
  }, [unclear, outdated, held]);

  return [held.draft ? held.draft.value : saved, set, forget] as const;
}

/** Has `DraftNotice` tell of a draft, until the function that this returns is called. */
export function announce(draft: Unsaved): () => void {
  unsaved.value = [...unsaved.peek(), draft];
  return () => {
    unsaved.value = unsaved.peek().filter((each) => each !== draft);
  };
}

/** Whether a form that is not on screen has a draft. */
export function hasKept(key: string): boolean {
  return read(key) !== null;
}

function read<T>(key: string): Draft<T> | null {
  try {
    const draft = JSON.parse(recall(`kept.${key}`) ?? "null");
    return typeof draft?.over === "number" ? draft : null;
  } catch {
    return null;
  }
}

function isBlank(value: unknown): boolean {
  return value && typeof value === "object" ? Object.values(value).every(isBlank) : !value;
}

export function fingerprint(text: string): number {
  let sum = 0;
  for (let place = 0; place < text.length; place++) sum = (Math.imul(sum, 31) + text.charCodeAt(place)) | 0;
  return sum;
}
