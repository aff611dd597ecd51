import { useState } from "preact/hooks";
import { t, turnRange } from "../browser/i18n";
import type { Closable } from "../game/useGame";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Choice, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";

const WORDS = "words";

/** The one passage that a bookkeeper could read again. What the rules wrote is no part of it. */
function narration(turn: Api["TurnView"]) {
  const [only, ...others] = turn.passages.filter((passage) => !passage.by_rules);
  return turn.parent !== null && only && !only.speaker && others.length === 0 ? only : undefined;
}

/** All that the narrator wrote, also where a check paused it. Empty if a bookkeeper could not read it again. */
export function narrated(turn: Api["TurnView"]) {
  const told = turn.passages.filter((passage) => !passage.by_rules && passage.prose);
  if (turn.parent === null || told.some((passage) => passage.speaker)) return "";
  return told.map((passage) => passage.prose).join("\n\n");
}

export function EditTurn({ turn, game, onClose }: Closable & { turn: Api["TurnView"] }) {
  const texts = new Map(turn.passages.map((passage, place) => [String(place), passage.prose]));
  const sides = turn.passages.map((passage, place): [string, string] => [String(place), passage.speaker || t("reply")]);
  if (turn.move.words) {
    texts.set(WORDS, turn.move.words);
    sides.unshift([WORDS, t("yourWords")]);
  }
  const told = narration(turn);
  const [side, setSide] = useState(told ? String(turn.passages.indexOf(told)) : (sides.at(-1)?.[0] ?? WORDS));
  const [edits, setEdits] = useState<Record<string, string>>({});
  const text = edits[side] ?? texts.get(side) ?? "";
  const task = useTask();
  const done = (send: () => Promise<unknown>) => () => task.run(() => send().then(onClose));
  const keep = done(() => game.editText(turn.id, side === WORDS ? null : Number(side), text));
  const replay = done(() => game.play({ instead_of: turn.id, move: { words: text } }));
  const rebook = done(() => game.play({ instead_of: turn.id, reply: text }));

  return (
    <Dialog title={`${t("edit")} · ${turnRange(turn.depth, turn.depth)}`} onClose={onClose} size="wide">
      {sides.length > 1 && <Choice label={t("whichSide")} value={side} options={sides} onChange={setSide} />}
      <TextField
        label={sides.find(([each]) => each === side)?.[1] ?? ""}
        rows={side === WORDS ? 4 : 9}
        value={text}
        onChange={(value) => setEdits({ ...edits, [side]: value })}
      />
      <Problem text={task.error} />
      <div class="stack">
        <h3>{t("editAsk")}</h3>
        <div class="columns options">
          <Option name="keepBooks" onClick={keep} />
          {side === WORDS && <Option name="replay" onClick={replay} />}
          {told && turn.passages[Number(side)] === told && <Option name="redoBooks" onClick={rebook} />}
        </div>
      </div>
    </Dialog>
  );
}

function Option({ name, onClick }: { name: "keepBooks" | "redoBooks" | "replay"; onClick: () => void }) {
  return (
    <button type="button" class="option" onClick={onClick}>
      <strong>{t(name)}</strong>
      <small>{t(`${name}About`)}</small>
    </button>
  );
}
