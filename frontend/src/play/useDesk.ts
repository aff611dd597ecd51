import { useRef, useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { recall, remember } from "../browser/storage";
import type { Game } from "../game/useGame";
import type { Api, NewTurn } from "../server/types";
import { toast } from "../ui/Toasts";
import { useKept } from "../ui/useKept";

/** The message box's text. `read` gives it as it is now, to code that has been waiting for the server. */
export type Desk = {
  text: string;
  read: () => string;
  write: (text: string) => void;
  /** Puts words back, before whatever has been typed since. */
  restore: (words: string) => void;
  /** The words of a failed turn that another message took the place of. */
  passedOver: string;
  forgetPassedOver: () => void;
};

/** The message box of a save, and its game with moves that cannot lose the words of a failed turn. */
export function useDesk(game: Game): [Desk, Game] {
  const { view, saveId } = game;
  // What is typed over cards may be a password.
  const isKept = view !== null && view.world.layout !== "cards";
  const held = useRef({ account: undefined as string | undefined, text: "" });
  const [, redraw] = useState({});
  const [passedOver, passOver, forgetPassedOver] = useKept(isKept ? `passedOver.${saveId}` : null, "");
  if (view && held.current.account !== view.account)
    held.current = { account: view.account, text: recall(`draft.${saveId}`) ?? "" };

  const read = () => held.current.text;
  function write(text: string) {
    held.current.text = text;
    if (isKept) remember(`draft.${saveId}`, text);
    redraw({});
  }

  function restore(words: string) {
    if (!read().includes(words)) write(read() ? `${words}\n${read()}` : words);
  }

  /** The server keeps one failed move, and any other move but a correction takes its place. */
  async function play(turn: NewTurn) {
    const finishesIt = turn.move?.go_on && view?.attempt?.can_be_finished;
    const words = isKept && !finishesIt ? unanswered(view.attempt, view) : "";
    await game.play(turn);
    if (!words || turn.move?.correction || (turn.move?.words?.trim() === words && !turn.move.action)) return;
    if (turn.move?.words && !turn.move.action && !turn.instead_of) return passOver(words);
    restore(words);
    toast({ message: t("wordsBack") });
  }

  return [
    { text: read(), read, write, restore, passedOver, forgetPassedOver },
    { ...game, play },
  ];
}

/** The words of a failed move, if the player typed them and the story does not hold them. */
export function unanswered(attempt: Api["AttemptView"] | null, view: Api["GameView"]): string {
  if (!attempt || attempt.move.action) return "";
  const replaced = view.turns.find((turn) => turn.id === attempt.instead_of);
  return attempt.instead_of && (!replaced || replaced.move.words === attempt.move.words) ? "" : attempt.move.words;
}
