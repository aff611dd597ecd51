import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ApiError, address, api, reason } from "../server/api";
import type { Api, NewTurn, StreamEvent, Text } from "../server/types";
import { clearToast } from "../ui/Toasts";
import { advance, type Live } from "./live";
import { settlePins } from "./PinsAtStake";

const RECONNECT_MS = 2000;

export type Game = ReturnType<typeof useGame>;

/** What every dialog over a game is given. */
export type Closable = { game: Game; onClose: () => void };

/** A save as the server has it, kept current by its event stream, and the moves that can be made on it. */
export function useGame(saveId: string) {
  const path = { save_id: saveId };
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
      const fresh = await api("get", "/api/saves/{save_id}", { params: { path } });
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
  }, [saveId]);

  useEffect(() => {
    let source: EventSource | undefined;
    let timer: number | undefined;
    let left = false;
    async function connect() {
      const fresh = await refresh();
      if (left) return;
      if (!fresh) return retry();
      setLive(null);
      source = new EventSource(address("/api/saves/{save_id}/events", { path, query: { after: fresh.cursor } }));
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
  }, [saveId, refresh]);

  /** Waits for a move. If it fails, a dialog shows why, or else `Toasts` does. */
  async function send(move: Promise<unknown>) {
    setSending(true);
    clearToast();
    try {
      await move;
    } catch (failure) {
      if (failure instanceof ApiError && failure.status === 409) refresh();
      throw failure;
    } finally {
      setSending(false);
    }
  }

  /** The turn that a move is made from. Nothing that makes a move is drawn before the save has loaded. */
  function head(): number {
    if (!view) throw new Error("The save has not loaded.");
    return view.head;
  }

  /** A move that got no answer goes again under the same name, so it makes one turn. */
  async function play(turn: NewTurn) {
    if (view && turn.instead_of && !turn.finishes) await settlePins(saveId, view, turn.instead_of);
    const what = JSON.stringify(turn);
    if (unanswered.current.what !== what) unanswered.current = { what, request: randomName() };
    await send(
      api("post", "/api/saves/{save_id}/turns", {
        params: { path },
        body: { request: unanswered.current.request, head: head(), ...turn },
      }),
    );
    unanswered.current.what = "";
  }

  async function loadEarlier() {
    const upto = view?.turns[0]?.parent;
    if (!upto) return;
    const page = await api("get", "/api/saves/{save_id}/turns", { params: { path, query: { upto } } });
    setView((old) => (old?.turns[0]?.parent === upto ? { ...old, turns: [...page, ...old.turns] } : old));
  }

  const current = live && live.head === view?.head ? live : null;
  return {
    saveId,
    path,
    view,
    live: current,
    error,
    connected,
    busy: sending || current !== null,
    refresh,
    send,
    play,
    loadEarlier,
    stop: () => send(api("post", "/api/saves/{save_id}/stop", { params: { path } })),
    goTo: (turn: number, onward = false) =>
      send(api("put", "/api/saves/{save_id}/head", { params: { path }, body: { head: head(), turn, onward } })),
    editTurn: (turn: number, edit: Omit<Api["Edit"], "head">) =>
      send(
        api("put", "/api/saves/{save_id}/turns/{turn_id}/text", {
          params: { path: { ...path, turn_id: turn } },
          body: { head: head(), ...edit },
        }),
      ),
    dropAttempt: () => send(api("delete", "/api/saves/{save_id}/attempt", { params: { path } })),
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
