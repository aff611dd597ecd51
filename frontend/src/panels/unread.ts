import { signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";
import type { Api } from "../server/types";
import { keyOf } from "./Rows";

// Reading is no move, so it is remembered here and not in the save. A message is known by its text as well as its
// place, since another branch may have another message there.
const readings = signal(0);
const slot = (saveId: string, thread: Api["Thread"]) => `read.${saveId}.${keyOf(thread)}`;
const mark = (message: Api["Bubble"]) => `${message.key} ${message.text.slice(0, 40)}`;

export function markRead(saveId: string, thread: Api["Thread"]) {
  const last = thread.messages.at(-1);
  if (!last || recall(slot(saveId, thread)) === mark(last)) return;
  remember(slot(saveId, thread), mark(last));
  readings.value++;
}

/** A function that counts the messages in threads that this browser has not shown. */
export function useUnread(saveId: string) {
  // Reading the signal has the component drawn again when a thread is read.
  void readings.value;
  function count(thread: Api["Thread"]): number {
    const read = recall(slot(saveId, thread));
    const place = thread.messages.findLastIndex((message) => mark(message) === read);
    return Math.min(thread.unread, thread.messages.length - 1 - place);
  }
  return (threads: Api["Thread"][]) => threads.reduce((sum, thread) => sum + count(thread), 0);
}
