import { say, t } from "../i18n";
import type { Api } from "../types";
import { Meter } from "../ui/Meter";

export type Acting = { busy: boolean; onAct: (action: Api["Action"]["data"]) => void };

export function Changed({ when }: { when: boolean }) {
  return when ? <span class="dot" role="img" aria-label={t("changed")} /> : null;
}

export function Rows({ rows, busy, onAct }: { rows: Api["Row"][] } & Acting) {
  return (
    <ul>
      {rows.map((row) => (
        <li key={row.label.en} class={row.changed ? "row changed" : "row"}>
          <span class="label">
            {say(row.label)}
            <Changed when={row.changed} />
          </span>
          {row.meter && <Meter {...row.meter} />}
          <span class="value">{say(row.value)}</span>
          {say(row.detail) && <small class="detail">{say(row.detail)}</small>}
          {row.actions.length > 0 && (
            <span class="actions">
              {row.actions.map((action) => (
                <button
                  type="button"
                  class="small"
                  key={action.label.en}
                  disabled={busy}
                  aria-label={`${say(action.label)}: ${say(row.label)}`}
                  onClick={() => onAct(action.data)}
                >
                  {say(action.label)}
                </button>
              ))}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
