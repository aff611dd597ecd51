import { useEffect, useRef } from "preact/hooks";
import { say } from "../browser/i18n";
import type { Game } from "../game/useGame";
import type { Api } from "../server/types";
import { toast } from "../ui/Toasts";

let pressed: Api["Action"] | null = null;

/** Notes the button that was just pressed, so that `useUndo` knows its turn when that comes. */
export function offerUndo(action: Api["Action"]) {
  pressed = action.undo ? action : null;
}

/** After a button that destroys something, says so and offers to rewind its turn. */
export function useUndo(game: Game, view: Api["GameView"]) {
  const latest = useRef(game);
  latest.current = game;
  useEffect(() => {
    const [action, turn] = [pressed, view.turns.at(-1)];
    pressed = null;
    const before = turn?.parent;
    if (!action || !before || !view.world.rewindable || turn.move.action?.action !== action.data.action) return;
    const undo = () => latest.current.view?.head === turn.id && latest.current.goTo(before);
    toast({ message: say(action.undo), undo });
  }, [view.head]);
}
