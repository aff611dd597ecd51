import type { Api, StreamEvent } from "../server/types";

export type Said = Pick<Api["Shown"], "speaker" | "prose">;

/** The turn in progress, built up from its events. It stays on screen until the finished turn has loaded. */
export type Live = Api["Started"] & { passages: Said[]; status: Api["Status"] | null; ended: boolean };

export function advance(live: Live | null, event: StreamEvent): Live | null {
  if (event.type === "started") return { ...event, passages: [], status: null, ended: false };
  if (live === null) return null;
  switch (event.type) {
    case "speaking":
      return { ...live, status: null, passages: [...live.passages, { speaker: event.speaker, prose: "" }] };
    case "prose":
      return withLast({ ...live, status: null }, (prose) => prose + event.text);
    case "retract":
      return withLast(live, () => "");
    case "status":
      return { ...live, status: event };
    case "changed":
      return { ...live, ended: true };
  }
}

function withLast(live: Live, rewrite: (prose: string) => string): Live {
  const last = live.passages.at(-1);
  return last ? { ...live, passages: live.passages.with(-1, { ...last, prose: rewrite(last.prose) }) } : live;
}
