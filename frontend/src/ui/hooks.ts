import { useCallback, useEffect, useState } from "preact/hooks";
import { api, reason } from "../api";
import type { Text } from "../types";

/** What a GET gives, with a way to ask again. */
export function useLoaded<T>(path: string) {
  const [data, setData] = useState<T | null>(null);
  const [error, setError] = useState<Text | null>(null);
  const reload = useCallback(async () => {
    try {
      setData(await api<T>("GET", path));
      setError(null);
    } catch (failure) {
      setError(reason(failure));
    }
  }, [path]);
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
