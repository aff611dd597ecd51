import { useEffect, useRef } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Game } from "../game/useGame";
import type { Api, Panel } from "../server/types";
import { Icon } from "../ui/Icon";
import { type Acting, Actions, keyOf, Rows } from "./Rows";
import { useUndo } from "./undo";

type Props = { game: Game; view: Api["GameView"] };

export const isNotice = (panel: Panel) => panel.kind === "alarm" || panel.kind === "ending";

/** What stands between the story and the box for typing: a world's alarms, or its ending. */
export function Notices({ game, view }: Props) {
  useUndo(game, view);
  const acting: Acting = { busy: game.busy, live: game.live, onAct: (action) => game.play({ move: { action } }) };
  const ending = view.panels.find((panel) => panel.kind === "ending");
  if (ending) return game.live ? null : <Ending ending={ending} game={game} view={view} acting={acting} />;
  return (
    <>
      {view.panels
        .filter((panel) => panel.kind === "alarm")
        .map((alarm) => (
          <Alarm key={alarm.title.en} alarm={alarm} acting={acting} />
        ))}
    </>
  );
}

function Alarm({ alarm, acting }: { alarm: Api["Alarm"]; acting: Acting }) {
  return (
    <section class="alarm" role="alert" aria-label={say(alarm.title)}>
      {alarm.rows.length === 0 && <strong>{say(alarm.title)}</strong>}
      {alarm.rows.map((row) => (
        <div key={keyOf(row)} class="danger-row">
          <p>
            <strong>{say(row.label)}</strong> {say(row.value)} {say(row.detail)}
          </p>
          <Actions row={row} {...acting} />
        </div>
      ))}
      <Actions row={alarm} {...acting} />
    </section>
  );
}

function Ending({ ending, game, view, acting }: { ending: Api["Ending"]; acting: Acting } & Props) {
  const box = useRef<HTMLElement>(null);
  // The box for typing had the focus, and is gone. A stray Enter must not land on Rewind.
  useEffect(() => {
    if (document.activeElement === document.body) box.current?.focus();
  }, []);
  const [beforeEnd, beforeAlarm] = [view.ended?.before_end, view.ended?.before_alarm];
  return (
    <section class="ending" ref={box} tabIndex={-1} role="alert" aria-label={say(ending.title)}>
      <h2>{say(ending.title)}</h2>
      {ending.cause && <p>{say(ending.cause)}</p>}
      {ending.rows.length > 0 && <Rows rows={ending.rows} {...acting} />}
      <Actions row={ending} {...acting} />
      {beforeEnd && (
        <div class="buttons">
          <button type="button" class="primary" disabled={game.busy} onClick={() => game.goTo(beforeEnd)}>
            <Icon name="rewind" />
            {t("rewindEnding")}
          </button>
          {beforeAlarm && (
            <button type="button" disabled={game.busy} onClick={() => game.goTo(beforeAlarm)}>
              {t("rewindAlarm")}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
