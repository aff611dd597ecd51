import { t } from "../browser/i18n";
import type { Game } from "../game/useGame";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Icon, IconButton } from "../ui/Icon";
import { Markdown } from "../ui/Markdown";
import { toast } from "../ui/Toasts";

type Aside = Api["TurnView"]["asides"][number];
type Props = { game: Game; view: Api["GameView"] };

function hold(game: Game, aside: Aside, holds: boolean) {
  const params = { path: { ...game.path, aside_id: aside.id } };
  return game.send(api("patch", "/api/saves/{save_id}/asides/{aside_id}", { params, body: { holds } }));
}

async function drop(game: Game, aside: Aside) {
  await hold(game, aside, false);
  toast({ message: t("directionDropped"), undo: () => hold(game, aside, true) });
}

/** What was said out of character after a turn. Once the story has moved on, each is folded to a line. */
export function Asides({ turn, game, view }: Props & { turn: Api["TurnView"] }) {
  const isHead = turn.id === view.head;
  const shapesRerolls = (aside: Aside) =>
    aside.holds && turn.id === view.turns.at(-1)?.parent && !view.directions.some((each) => each.id === aside.id);
  return (
    <>
      {turn.asides.map((aside) => (
        <details key={aside.id} class="out-of-character" open={isHead && !game.live}>
          <summary>
            <Icon name="aside" />
            <span class="hidden">{t("aside")}: </span>
            <span>{aside.words}</span>
          </summary>
          {aside.answer && <Markdown text={aside.answer} />}
          {isHead && !aside.holds && (
            <button type="button" class="link" disabled={game.busy} onClick={() => hold(game, aside, true)}>
              {t("directionHold")}
            </button>
          )}
          {shapesRerolls(aside) && (
            <small>
              {t("directionInUse")}{" "}
              <button type="button" class="link" disabled={game.busy} onClick={() => drop(game, aside)}>
                {t("directionDrop")}
              </button>
            </small>
          )}
        </details>
      ))}
    </>
  );
}

/** The directions that wait for the next reply. */
export function Directions({ game, view }: Props) {
  if (view.directions.length === 0) return null;
  return (
    <ul class="directions">
      {view.directions.map((aside) => (
        <li key={aside.id} class="desk-line">
          <strong>{t("directionWaits")}</strong>
          <span title={aside.words}>{aside.words}</span>
          <IconButton icon="close" label={t("directionDrop")} disabled={game.busy} onClick={() => drop(game, aside)} />
        </li>
      ))}
    </ul>
  );
}
