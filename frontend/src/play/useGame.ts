import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, reason } from "../api";
import type { Api, NewTurn, StreamEvent, Text } from "../types";
import { clearToast } from "../ui/Toasts";
import { advance, type Live } from "./live";

const RECONNECT_MS = 2000;

export type Game = ReturnType<typeof useGame>;

/** A save as the server has it, kept current by its event stream, and the moves that can be made on it. */
export function useGame(saveId: string) {
  const base = `/saves/${saveId}`;
  const [view, setView] = useState<Api["GameView"] | null>(null);
  const [live, setLive] = useState<Live | null>(null);
  const [error, setError] = useState<Text | null>(null);
  const [connected, setConnected] = useState(true);
  const [sending, setSending] = useState(false);
  const newest = useRef(0);
  const unanswered = useRef({ what: "", request: "" });

  const refresh = useCallback(async () => {
    const mine = ++newest.current;
    try {
      const fresh = await api<Api["GameView"]>("GET", base);
      if (mine === newest.current) {
        setView((old) => keepingEarlier(old, fresh));
        setLive((old) => (old?.ended ? null : old));
        setError(null);
      }
      return fresh;
    } catch (failure) {
      setError(reason(failure));
      return null;
    }
  }, [base]);

  useEffect(() => {
    let source: EventSource | undefined;
    let timer: number | undefined;
    let left = false;
    async function connect() {
      const fresh = await refresh();
      if (left) return;
      if (!fresh) return retry();
      setLive(null);
      source = new EventSource(`/api${base}/events?after=${fresh.cursor}`);
      source.onopen = () => setConnected(true);
      source.onmessage = (message) => {
        const event: StreamEvent = JSON.parse(message.data);
        setLive((old) => advance(old, event));
        if (event.type === "changed") refresh().then((loaded) => loaded || retry());
      };
      // The browser resumes a dropped stream by itself, from the last number, but gives up on a refused one.
      source.onerror = () => (source?.readyState === EventSource.CLOSED ? retry() : setConnected(false));
    }
    function retry() {
      source?.close();
      setConnected(false);
      clearTimeout(timer);
      if (!left) timer = window.setTimeout(connect, RECONNECT_MS);
    }
    connect();
    return () => {
      left = true;
      source?.close();
      clearTimeout(timer);
    };
  }, [base, refresh]);

  /** Rejects with the reason. A dialog shows that itself, and `Toasts` shows any that nobody catches. */
  async function send(method: string, path: string, body?: object) {
    setSending(true);
    clearToast();
    try {
      await api(method, base + path, body);
    } catch (failure) {
      if (failure instanceof ApiError && failure.status === 409) refresh();
      throw failure;
    } finally {
      setSending(false);
    }
  }

  /** A move that got no answer goes again under the same name, so it makes one turn. */
  async function play(turn: NewTurn) {
    const what = JSON.stringify(turn);
    if (unanswered.current.what !== what) unanswered.current = { what, request: randomName() };
    await send("POST", "/turns", { request: unanswered.current.request, head: view?.head, ...turn });
    unanswered.current.what = "";
  }

  async function loadEarlier() {
    const upto = view?.turns[0]?.parent;
    if (!upto) return;
    const page = await api<Api["TurnView"][]>("GET", `${base}/turns?upto=${upto}`);
    setView((old) => (old?.turns[0]?.parent === upto ? { ...old, turns: [...page, ...old.turns] } : old));
  }

  const current = live && live.head === view?.head ? live : null;
  return {
    saveId,
    base,
    view,
    live: current,
    error,
    connected,
    busy: sending || current !== null,
    refresh,
    play,
    loadEarlier,
    stop: () => send("POST", "/stop"),
    goTo: (turn: number, onward = false) => send("PUT", "/head", { head: view?.head, turn, onward }),
    editText: (turn: number, passage: number | null, text: string) =>
      send("PUT", `/turns/${turn}/text`, { head: view?.head, passage, text }),
    dropAttempt: () => send("DELETE", "/attempt"),
  };
}

/** The server sends the newest page. Pages that the reader has scrolled up to stay, if they lead to it. */
function keepingEarlier(old: Api["GameView"] | null, fresh: Api["GameView"]): Api["GameView"] {
  const joint = old?.turns.findIndex((turn) => turn.id === fresh.turns[0]?.parent) ?? -1;
  return { ...fresh, turns: [...(old?.turns.slice(0, joint + 1) ?? []), ...fresh.turns] };
}

function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
