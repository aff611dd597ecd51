import type { ComponentChildren } from "preact";
import { roleName, say, t } from "../i18n";
import type { Api } from "../types";

const MOST_IN_LINE = 6;

export function Receipt({ receipt }: { receipt: Api["Receipt"] }) {
  const line = receipt.summary.slice(0, MOST_IN_LINE).map(say).join(" · ");
  const refused = receipt.refusals.filter((refusal) => !refusal.restated).length;
  return (
    <details class="receipt">
      <summary>
        {line || t("noChange")}
        {receipt.summary.length > MOST_IN_LINE && " …"}
        {refused > 0 && <span class="bad"> · {t("refusedCount", { count: refused })}</span>}
      </summary>
      <dl>
        <Part title={t("changes")} items={receipt.entries}>
          {(entry) => (
            <>
              {entry.changes.map(say).join(" · ")}
              <small>
                {say(entry.label)} · {roleName(entry.by)}
              </small>
            </>
          )}
        </Part>
        <Part title={t("dice")} items={receipt.rolls}>
          {(roll) => `${say(roll.purpose)} · d${roll.sides} → ${roll.result}`}
        </Part>
        <Part title={t("refusals")} items={receipt.refusals}>
          {(refusal) => (
            <>
              <span class={refusal.restated ? "" : "bad"}>{say(refusal.reason)}</span>
              {refusal.source && <code>{refusal.source}</code>}
              {refusal.restated && <small>{t("restated")}</small>}
            </>
          )}
        </Part>
        <Part title={t("repairs")} items={receipt.repairs}>
          {say}
        </Part>
        <Part title={t("notes")} items={receipt.notes}>
          {say}
        </Part>
        <Part title={t("cost")} items={receipt.costs}>
          {(cost) => (
            <>
              {t("tokens", { ...cost.usage, seconds: cost.seconds })}
              <small>
                {roleName(cost.role)} · {cost.model}
              </small>
            </>
          )}
        </Part>
      </dl>
    </details>
  );
}

function Part<T>({ title, items, children }: { title: string; items: T[]; children: (item: T) => ComponentChildren }) {
  if (items.length === 0) return null;
  return (
    <div>
      <dt>{title}</dt>
      {items.map((item, place) => (
        <dd key={place}>{children(item)}</dd>
      ))}
    </div>
  );
}
