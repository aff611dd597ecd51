import { useState } from "preact/hooks";
import { t, turnRange } from "../browser/i18n";
import type { Closable } from "../game/useGame";
import type { Api, NewTurn } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Problem, TextField } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { useKept } from "../ui/useKept";
import { DeedEdit, meant } from "./DeedEdit";
import { leavingWarning, playAgain, Warning } from "./Leaving";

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

type Props = Closable & { turn: Api["TurnView"] };

export function EditTurn(props: Props) {
  const { turn, game, onClose } = props;
  const { data, error } = useLoaded("/api/saves/{save_id}/turns/{turn_id}/text", {
    params: { path: { ...game.path, turn_id: turn.id } },
  });
  return (
    <Dialog title={`${t("edit")} · ${turnRange(turn.number, turn.number)}`} onClose={onClose} size="wide">
      {data ? <Sides {...props} editable={data} /> : <Problem text={error} />}
    </Dialog>
  );
}

function Sides({ turn, game, onClose, editable: { message, deed: number } }: Props & { editable: Api["Editable"] }) {
  const saved = {
    words: message?.text ?? turn.move.words,
    passages: turn.passages.map((passage) => passage.prose),
    deed: null as Api["DeedEdit"] | null,
  };
  const [draft, setDraft, forget] = useKept(`edit.${game.saveId}.${turn.id}`, saved);
  const [asking, setAsking] = useState<"redoBooks" | "replay" | null>(null);
  const task = useTask();
  const done = (send: () => Promise<unknown>) => task.run(() => send().then(forget).then(onClose));

  const deed = meant(draft.deed);
  const isReworded = draft.words !== saved.words;
  const passages = Object.fromEntries(
    [...draft.passages.entries()].filter(([place, text]) => text !== saved.passages[place]),
  );
  const isRetold = Object.keys(passages).length > 0;
  const words = `${message?.before ?? ""}${draft.words}${message?.after ?? ""}`;
  const keep = () => done(() => game.editTurn(turn.id, { words: isReworded ? words : null, passages, deed }));

  const told = narration(turn);
  const place = told ? turn.passages.indexOf(told) : -1;
  const { action } = turn.move;
  function move(): NewTurn["move"] {
    if (message) return { action: { ...action, [message.field]: draft.words } };
    return isReworded ? { words: draft.words } : undefined;
  }
  const again = (name: "redoBooks" | "replay") =>
    done(() =>
      playAgain({ turn, game }, { move: move(), reply: name === "replay" ? undefined : draft.passages[place] }),
    );
  const warning = leavingWarning({ turn, game });
  const choose = (name: "redoBooks" | "replay") => (warning ? setAsking(name) : again(name));
  // Playing the turn again starts from one move and at most the narrator's text, so it cannot keep any other edit.
  const redoLoses = deed || (action && isReworded) || Object.keys(passages).some((each) => Number(each) !== place);
  const replayLoses = deed || isRetold;
  const mayReplay = saved.words !== "";
  const busy = task.busy || game.busy;

  return (
    <>
      {saved.words && (
        <TextField
          label={t(message ? "yourMessage" : "yourWords")}
          hint={message ? t("messageFollows") : undefined}
          rows={action ? 2 : 3}
          value={draft.words}
          onChange={(text) => setDraft({ ...draft, words: text })}
        />
      )}
      {number !== null && (
        <DeedEdit
          turn={turn}
          game={game}
          number={number}
          edit={draft.deed}
          onChange={(edit) => setDraft({ ...draft, deed: edit })}
        />
      )}
      {turn.passages.map(
        (passage, at) =>
          (passage.prose || passage === told) && (
            <TextField
              key={at}
              label={passage.speaker || t(passage.by_rules ? "rulesText" : "reply")}
              rows={passage.speaker || passage.by_rules ? 2 : 7}
              value={draft.passages[at] ?? ""}
              onChange={(text) => setDraft({ ...draft, passages: draft.passages.with(at, text) })}
            />
          ),
      )}
      <Problem text={task.error} />
      {asking ? (
        <Warning text={warning} busy={busy} onGo={() => again(asking)} onCancel={() => setAsking(null)} />
      ) : (
        <div class="stack">
          <h3>{t("editAsk")}</h3>
          <div class="columns options of-edit">
            <Option name={message || deed ? "followEdit" : "keepBooks"} busy={busy} onClick={keep} />
            {told && (
              <Option name="redoBooks" busy={busy} loses={Boolean(redoLoses)} onClick={() => choose("redoBooks")} />
            )}
            {mayReplay && (
              <Option name="replay" busy={busy} loses={Boolean(replayLoses)} onClick={() => choose("replay")} />
            )}
          </div>
        </div>
      )}
    </>
  );
}

type OptionProps = {
  name: "keepBooks" | "followEdit" | "redoBooks" | "replay";
  busy: boolean;
  /** Whether it would throw away one of the edits. */
  loses?: boolean;
  onClick: () => void;
};

function Option({ name, busy, loses, onClick }: OptionProps) {
  return (
    <button type="button" class="option" disabled={busy || loses} onClick={onClick}>
      <strong>{t(name)}</strong>
      <small>{t(loses ? "wouldLoseEdit" : `${name}About`)}</small>
    </button>
  );
}
