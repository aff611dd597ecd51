import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { recall, remember } from "../browser/storage";
import type { Game } from "../game/useGame";
import type { Api, NewTurn } from "../server/types";

type Props = { turn: Api["TurnView"]; game: Game };

/** The head that the player left, with its depth, and the turn that was played again. */
type Left = { head: number; reached: number; turn: number };

const changes = signal(0);

function keep(game: Game, left: Left | null) {
  remember(`left.${game.saveId}`, left ? JSON.stringify(left) : "");
  changes.value++;
}

export const turnsAfter = ({ turn, game }: Props) => (game.view?.turns.at(-1)?.depth ?? 0) - turn.depth;

/** Plays a turn again. If later turns stay behind, `WayBack` then offers them. */
export async function playAgain({ turn, game }: Props, request: NewTurn = {}) {
  const [later, head] = [turnsAfter({ turn, game }), game.view?.head];
  await game.play({ ...request, instead_of: turn.id });
  if (later > 0 && head) keep(game, { head, reached: game.view?.turns.at(-1)?.number ?? 0, turn: turn.id });
}

export function leavingWarning(props: Props): string {
  const count = turnsAfter(props);
  return count > 0 ? `${t(count === 1 ? "leavesOne" : "leavesLater", { count })} ${t("canGoBack")}` : "";
}

/** A link that plays a turn again, and asks first if that leaves later turns behind. */
export function PlayAgain({ label, request, ...props }: Props & { label: string; request: NewTurn }) {
  const [asking, setAsking] = useState(false);
  const warning = leavingWarning(props);
  const go = () => playAgain(props, request);
  return (
    <>
      <button
        type="button"
        class="link"
        disabled={props.game.busy}
        aria-expanded={warning ? asking : undefined}
        onClick={warning ? () => setAsking(!asking) : go}
      >
        {label}
      </button>
      {asking && warning && (
        <Warning text={warning} busy={props.game.busy} onGo={go} onCancel={() => setAsking(false)} />
      )}
    </>
  );
}

export function Warning({
  text,
  busy,
  onGo,
  onCancel,
}: {
  text: string;
  busy: boolean;
  onGo: () => void;
  onCancel: () => void;
}) {
  return (
    <div class="notice leaving">
      <p role="alert">{text}</p>
      <div class="buttons">
        <button type="button" class="primary" disabled={busy} onClick={onGo}>
          {t("goAhead")}
        </button>
        <button type="button" onClick={onCancel}>
          {t("leaveIt")}
        </button>
      </div>
    </div>
  );
}

/** Under a turn that was played again: the way to the turns that had followed it. */
export function WayBack({ turn, game }: Props) {
  void changes.value;
  if (turn.alternatives.length < 2) return null;
  const left: Left | null = JSON.parse(recall(`left.${game.saveId}`) ?? "null");
  if (!left || turn.id <= left.head || !turn.alternatives.includes(left.turn)) return null;
  return (
    <p class="notice way-back">
      {t("leftBehind", { count: left.reached })}
      <button
        type="button"
        class="link"
        disabled={game.busy}
        onClick={() => game.goTo(left.head).then(() => keep(game, null))}
      >
        {t("wayBack")}
      </button>
      <button type="button" class="link" onClick={() => keep(game, null)}>
        {t("leaveIt")}
      </button>
    </p>
  );
}
