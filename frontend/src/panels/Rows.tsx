import { useState } from "preact/hooks";
import { say, t } from "../i18n";
import type { Api } from "../types";
import { Meter } from "../ui/Meter";

export type Acting = { busy: boolean; onAct: (action: Api["Action"]["data"], typed?: boolean) => Promise<void> };

export const keyOf = (row: Api["Row"]) => row.key || row.label.en;

export function Changed({ when }: { when: boolean }) {
  return when ? <span class="dot" role="img" aria-label={t("changed")} /> : null;
}

export function Rows({ rows, ...acting }: { rows: Api["Row"][] } & Acting) {
  return (
    <ul>
      {rows.map((row) => (
        <li key={keyOf(row)} class={row.changed ? "row changed" : "row"}>
          <span class="label">
            {say(row.label)}
            <Changed when={row.changed} />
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

export function Actions({ row, busy, onAct }: { row: Api["Row"] } & Acting) {
  return row.actions.length === 0 ? null : (
    <div class="actions">
      {row.actions.map((action) => {
        const name = `${say(action.label)}: ${say(row.label)}`;
        return action.asks ? (
          <Asking key={action.label.en} action={action} field={action.asks} name={name} busy={busy} onAct={onAct} />
        ) : (
          <button
            type="button"
            class="small"
            key={action.label.en}
            disabled={busy}
            aria-label={name}
            onClick={() => onAct(action.data)}
          >
            {say(action.label)}
          </button>
        );
      })}
    </div>
  );
}

function Asking({ action, field, name, busy, onAct }: { action: Api["Action"]; field: string; name: string } & Acting) {
  const [text, setText] = useState("");
  async function send(event: Event) {
    event.preventDefault();
    await onAct({ ...action.data, [field]: text }, true);
    setText("");
  }
  return (
    <form class="inline asking" onSubmit={send}>
      <input aria-label={name} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      <button type="submit" class="small" disabled={busy || !text.trim()}>
        {say(action.label)}
      </button>
    </form>
  );
}
