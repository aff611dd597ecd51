import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../game/useGame";
import { api, reason } from "../server/api";
import type { Text } from "../server/types";

export type SideCall = "aside" | "line";

/** The calls that are no turn. Each gives words for the message box, or null if it failed or was stopped. */
export function useSideCalls(game: Game, head: number) {
  const [running, setRunning] = useState<SideCall | null>(null);
  const [error, setError] = useState<Text | null>(null);
  const hangUp = useRef<AbortController | null>(null);
  const stop = () => hangUp.current?.abort();
  const params = { path: game.path };
  useEffect(() => stop, []);
  useEffect(() => setError(null), [head]);

  async function run(kind: SideCall, call: (signal: AbortSignal) => Promise<{ words: string }>) {
    hangUp.current = new AbortController();
    const { signal } = hangUp.current;
    setRunning(kind);
    setError(null);
    try {
      const answer = call(signal);
      await game.send(answer);
      return (await answer).words;
    } catch (failure) {
      if (!signal.aborted) setError(reason(failure));
      return null;
    } finally {
      setRunning(null);
    }
  }

  return {
    running,
    error,
    stop,
    clearError: () => setError(null),
    aside: (words: string, in_message: boolean) =>
      run("aside", (signal) =>
        api("post", "/api/saves/{save_id}/asides", { params, signal, body: { head, words, in_message } }),
      ),
    line: (hint: string) =>
      run("line", (signal) => api("post", "/api/saves/{save_id}/line", { params, signal, body: { head, hint } })),
  };
}
