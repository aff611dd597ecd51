import { useEffect, useRef } from "preact/hooks";
import { t } from "../browser/i18n";
import type { Path } from "../forms/values";
import type { Game } from "../game/useGame";
import { Foreseen, useForeseen } from "../play/Foreseen";
import type { Api } from "../server/types";
import { Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import type { Change } from "./changes";

type Props = {
  game: Game;
  fixes: Api["Fix-Input"][];
  changes: Change[];
  onUndo: (path: Path) => void;
  onBack: () => void;
  onSaved: () => void;
};

/** What the player has changed and what the rules make of it, before it is saved. */
export function Review({ game, fixes, changes, onUndo, onBack, onSaved }: Props) {
  const task = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const correction = { fixes };
  const foreseen = useForeseen(game, null, fixes);
  // A receipt passes over small things, and the list above already says that they change.
  const isSilent = foreseen.result?.at_head.length === 0 && foreseen.result.depends.length === 0;
  return (
    <section class="stack state-review">
      <h3 ref={heading} tabIndex={-1}>
        {t("yourChanges")}
      </h3>
      {changes.length === 0 && <p class="muted">{t("onlySourceChanges")}</p>}
      <ul>
        {changes.map(({ path, where, what }, place) => (
          <li key={place} class="inline">
            <p>
              <small>{where}</small>
              {what}
            </p>
            <button type="button" class="link" aria-label={`${t("undo")}: ${where}`} onClick={() => onUndo(path)}>
              {t("undo")}
            </button>
          </li>
        ))}
      </ul>
      {!isSilent && <Foreseen {...foreseen} />}
      <div class="stack docked">
        <Problem text={task.error} />
        <div class="buttons">
          <button
            type="button"
            class="primary"
            disabled={task.busy || game.busy || (Boolean(foreseen.problem) && !foreseen.stale)}
            onClick={() => task.run(() => game.play({ move: { correction } }).then(onSaved))}
          >
            {t("save")}
          </button>
          <button type="button" onClick={onBack}>
            {t("keepEditing")}
          </button>
        </div>
      </div>
    </section>
  );
}
