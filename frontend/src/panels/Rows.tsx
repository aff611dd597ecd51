import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { recall, remember } from "../browser/storage";
import type { Live } from "../game/live";
import type { Api } from "../server/types";
import { Avatar } from "../ui/Avatar";
import { Meter } from "../ui/Meter";
import { type Mentionable, useMentions } from "../ui/useMentions";
import { Readings } from "./Readings";
import { offerUndo } from "./undo";

/** With `stay`, the answer comes inside the panel, so a sheet that covers the story stays open. */
export type Acting = {
  busy: boolean;
  live: Live | null;
  /** The last button pressed, if a call that it led to failed. */
  failed?: { action: Api["Action"]["data"]; error: Api["Text"]; retry: () => void };
  onAct: (action: Api["Action"]["data"], stay?: boolean) => Promise<void>;
  /** Opens the form of a button that has one. */
  onForm?: (action: Api["Action"]) => void;
};

export const keyOf = (row: Api["Row"]) => row.key || row.label.en;

/** The classes that say whether a row has changed, and whether it is alarming. */
export const marks = (row: Api["Row"]) =>
  [row.changed && "changed", row.alarming && "alarming"].filter(Boolean).join(" ");

export function Changed({ when }: { when: boolean }) {
  return when ? <span class="dot" role="img" aria-label={t("changed")} /> : null;
}

export function Rows({ rows, ...acting }: { rows: Api["Row"][] } & Acting) {
  return (
    <ul>
      {rows.map((row) => (
        <li key={keyOf(row)} class={`row ${marks(row)}`.trim()}>
          {row.avatar !== null && <Avatar name={say(row.label)} picture={row.avatar} />}
          <span class="label">
            {say(row.label)}
            <Changed when={row.changed && say(row.label) !== ""} />
          </span>
          {row.meter && <Meter {...row.meter} />}
          <span class="value">{say(row.value)}</span>
          {say(row.detail) && <small class="detail">{say(row.detail)}</small>}
          <Actions row={row} {...acting} />
        </li>
      ))}
    </ul>
  );
}

type ActionsProps = { row: { label?: Api["Text"]; actions: Api["Action"][]; people?: Mentionable[] } } & Acting;

export function Actions({ row, ...acting }: ActionsProps) {
  const [unfolded, unfold] = useState("");
  const named = (label: Api["Text"]) => (row.label ? `${say(label)}: ${say(row.label)}` : say(label));
  const inGroup = (group: string) => row.actions.filter((action) => action.group?.en === group);

  function press(action: Api["Action"]) {
    unfold("");
    if (action.form) return acting.onForm?.(action);
    offerUndo(action);
    return acting.onAct(action.data, !action.narrated);
  }

  function draw(action: Api["Action"]) {
    const [key, name] = [action.label.en, named(action.label)];
    if (action.shows_readings) return <Readings key={key} action={action} name={name} {...acting} />;
    if (action.asks) return <Asking key={key} action={action} name={name} people={row.people ?? []} {...acting} />;
    return (
      <button
        type="button"
        class="small"
        key={key}
        disabled={acting.busy}
        aria-label={name}
        aria-haspopup={action.form ? "dialog" : undefined}
        data-repeats={action.repeats ? "" : undefined}
        onClick={() => press(action)}
      >
        {say(action.label)}
      </button>
    );
  }

  /** A group's own button stands where its first would. A group of one needs none. */
  function drawOrFold(action: Api["Action"]) {
    const { group } = action;
    if (!group || inGroup(group.en).length === 1) return draw(action);
    if (inGroup(group.en)[0] !== action) return null;
    return (
      <button
        type="button"
        class="small folds"
        key={group.en}
        aria-label={named(group)}
        aria-expanded={unfolded === group.en}
        onClick={() => unfold(unfolded === group.en ? "" : group.en)}
      >
        {say(group)}
      </button>
    );
  }

  if (row.actions.length === 0) return null;
  return (
    <div class="actions">
      {row.actions.map(drawOrFold)}
      {inGroup(unfolded).length > 1 && <div class="actions unfolded">{inGroup(unfolded).map(draw)}</div>}
    </div>
  );
}

type AskingProps = { action: Api["Action"]; name: string; people: Mentionable[] } & Acting;

function Asking({ action, name, people, busy, onAct }: AskingProps) {
  const draft = `draft.${location.hash}.${JSON.stringify(action.data)}`;
  const [text, show] = useState("");
  useLayoutEffect(() => show(recall(draft) ?? ""), [draft]);
  function setText(typed: string) {
    remember(draft, typed);
    show(typed);
  }
  const box = useRef<HTMLInputElement>(null);
  const mentions = useMentions(people, box, text, setText);
  async function send(event: Event) {
    event.preventDefault();
    await onAct({ ...action.data, [String(action.asks)]: text }, true);
    setText("");
  }
  return (
    <form class="inline asking" onSubmit={send}>
      {mentions.list}
      <input
        {...mentions.attributes}
        ref={box}
        aria-label={name}
        placeholder={say(action.hint)}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.isComposing || mentions.takes(event)}
      />
      <button type="submit" class="small" disabled={busy || !text.trim()}>
        {say(action.label)}
      </button>
    </form>
  );
}
