import { useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { lang } from "../browser/prefs";
import { Value } from "../forms/Value";
import type { Fields } from "../forms/values";
import { type Mark, marksOn } from "../game/marks";
import type { Closable } from "../game/useGame";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Choice, Form, Problem, Select, TextField } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { useKept } from "../ui/useKept";
import { Foreseen, useForeseen } from "./Foreseen";
import { Marked } from "./Marked";

/** A line or a refusal of a turn's receipt. Lines count through all the entries. */
export type Subject = { turn: Api["TurnView"]; of: Mark["of"]; number: number };

type Amendment = Api["Amendment-Input"];
/** The way that is chosen and what was typed into it, or else a refusal's source as it was rewritten. */
type Typed = { way: number; values: Fields; source: string | null };

const NOTHING_TYPED: Typed = { way: 0, values: {}, source: null };
const VERBS = { replace: "fixReplace", undo: "fixUndo", restore: "fixRestore" } as const;

export function Correct({ subject, game, onClose }: Closable & { subject: Subject }) {
  const { turn, of, number } = subject;
  const { data: sheet, error } = useLoaded("/api/saves/{save_id}/amendment", {
    params: { path: game.path, query: { depth: turn.depth, of, number, lang: lang.value } },
  });
  const mark = marksOn(turn.depth, game.view?.turns).of(of, number);
  const lines = turn.receipt.entries.flatMap((entry) => entry.changes);
  const text = of === "line" ? lines[number]?.text : turn.receipt.refusals[number]?.reason;
  return (
    <Dialog title={t("correctTitle")} onClose={onClose}>
      <div class="stack correcting">
        {text && (
          <p class="notice">
            <Marked text={text} mark={mark} />
          </p>
        )}
        {mark?.state === "undone" && <p>{t("fixNothingLeft")}</p>}
        {mark?.state === "fallen" && <p>{t("fixFallen")}</p>}
        <Problem text={error} />
        {sheet && <Sheet sheet={sheet} subject={subject} mark={mark} game={game} onClose={onClose} />}
      </div>
    </Dialog>
  );
}

type SheetProps = Closable & { sheet: Api["FixSheet"]; subject: Subject; mark: Mark | undefined };

function Sheet({ sheet, subject, mark, game, onClose }: SheetProps) {
  const { turn, of, number } = subject;
  const refusal = of === "refusal" ? turn.receipt.refusals[number] : undefined;
  const offered = { replace: sheet.ways.length > 0 || refusal, undo: sheet.may_undo, restore: sheet.may_restore };
  const verbs = (["replace", "undo", "restore"] as const).filter((each) => offered[each]);
  const [verb, setVerb] = useState(verbs[0]);
  const [typed, setTyped, forget] = useKept(`fix.${game.saveId}.${turn.id}.${of}.${number}`, NOTHING_TYPED);
  const way = sheet.ways[typed.way] ?? sheet.ways[0];
  const task = useTask();

  function wanted(): Amendment | null {
    const about = { depth: turn.depth, of, number };
    if (verb !== "replace") return verb ? { ...about, do: verb } : null;
    if (typed.source !== null) return typed.source.trim() ? { ...about, do: verb, source: typed.source } : null;
    // What was refused may go through as it stands, once something else has been put right.
    if (!way || (Object.keys(typed.values).length === 0 && (!refusal || mark))) return null;
    const value = way.of === "line" ? typed.values.value : typed.values;
    return { ...about, of: way.of, number: way.number, do: verb, value };
  }
  const amendment = wanted();
  const foreseen = useForeseen(game, amendment);
  async function send() {
    if (!amendment) return;
    await game.play({ move: { correction: { amendment } } });
    forget();
    onClose();
  }
  function type(name: string, value: unknown) {
    const { [name]: _, ...others } = typed.values;
    const isAsBefore = JSON.stringify(value ?? "") === JSON.stringify(way?.value[name] ?? "");
    setTyped({ ...typed, values: isAsBefore ? others : { ...others, [name]: value ?? "" } });
  }

  if (!verb) return mark ? null : <p>{t("fixOnlyInEditor")}</p>;
  return (
    <Form onSubmit={() => task.run(send)}>
      {verbs.length > 1 && (
        <Choice
          label={t("fixHow")}
          value={verb}
          options={verbs.map((each) => [each, t(VERBS[each])])}
          onChange={setVerb}
        />
      )}
      {verb === "replace" && typed.source === null && (
        <>
          {sheet.ways.length > 1 && (
            <Select
              label={t("fixPart")}
              value={String(typed.way)}
              options={sheet.ways.map((each, place) => [String(place), say(each.title)])}
              onChange={(place) => setTyped({ ...NOTHING_TYPED, way: Number(place) })}
            />
          )}
          {way ? <Way key={typed.way} way={way} values={typed.values} onType={type} /> : <p>{t("fixNoForm")}</p>}
        </>
      )}
      {verb === "replace" && typed.source !== null && (
        <TextField
          label={t("fixSource")}
          rows={4}
          code
          value={typed.source}
          onChange={(source) => setTyped({ ...typed, source })}
        />
      )}
      {verb === "replace" && refusal && (
        <button
          type="button"
          class="link"
          onClick={() => setTyped({ ...typed, source: typed.source === null ? refusal.source : null })}
        >
          {t(typed.source === null ? "fixEditSource" : "fixUseForm")}
        </button>
      )}
      {refusal?.reconciled && !mark && <small>{t("fixReconciled")}</small>}
      <div class="stack form-foot">
        <Foreseen {...foreseen} />
        {task.error?.en !== foreseen.problem?.en && <Problem text={task.error} />}
        <button type="submit" class="primary" disabled={task.busy || !amendment}>
          {t(verb === "replace" ? "apply" : VERBS[verb])}
        </button>
        <small>{t("correctAbout")}</small>
      </div>
    </Form>
  );
}

type WayProps = { way: Api["Way"]; values: Fields; onType: (name: string, value: unknown) => void };

export function Way({ way, values, onType }: WayProps) {
  const groups = (all: Api["Control"][]) =>
    all.map((group) => (
      <fieldset key={group.label.en} class="section">
        {group.label.en && <legend>{say(group.label)}</legend>}
        <div class="fields">
          {group.fields.map((control) => (
            <Value
              key={control.name}
              control={control}
              label={say(control.label)}
              path={[control.name]}
              value={Object.hasOwn(values, control.name) ? values[control.name] : way.value[control.name]}
              onChange={(value) => onType(control.name, value)}
            />
          ))}
        </div>
      </fieldset>
    ));
  return (
    <>
      {groups(way.fields)}
      {way.more.length > 0 && (
        <details>
          <summary>{t("fixMore")}</summary>
          <div class="stack">{groups(way.more)}</div>
        </details>
      )}
    </>
  );
}
