import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { type Answer, api, type Options, type Path, reason } from "../server/api";
import type { Text } from "../server/types";

/** What a GET gives, with a way to ask again. */
export function useLoaded<P extends Path<"get">>(path: P, ...options: Options<"get", P>) {
  const [data, setData] = useState<Answer<"get", P> | null>(null);
  const [error, setError] = useState<Text | null>(null);
  const asked = useRef(0);
  const newest = useRef(0);
  const reload = useCallback(async () => {
    // An answer that comes after a later one is dropped.
    const mine = ++asked.current;
    try {
      // The caller's arguments were checked above. Checking them again for every path at once is beyond TypeScript.
      const answer = await (api as (...request: unknown[]) => Promise<Answer<"get", P>>)("get", path, ...options);
      if (mine < newest.current) return;
      newest.current = mine;
      setData(answer);
      setError(null);
    } catch (failure) {
      setError(reason(failure));
    }
  }, [path, JSON.stringify(options)]);
  useEffect(() => void reload(), [reload]);
  return { data, error, reload };
}

/** Runs a form's request, and holds whether it is under way and why it failed. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Text | null>(null);
  async function run(task: () => Promise<unknown>) {
    setBusy(true);
    setError(null);
    try {
      await task();
    } catch (failure) {
      setError(reason(failure));
    }
    setBusy(false);
  }
  return { busy, error, run };
}
