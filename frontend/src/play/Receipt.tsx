import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { dollars, named, say, t } from "../browser/i18n";
import { ReceiptLine } from "../game/ReceiptLine";
import type { Game } from "../game/useGame";
import type { Api } from "../server/types";
import { narration } from "./EditTurn";
import type { Open, Opened } from "./Overlay";

type Props = { turn: Api["TurnView"]; game: Game; open: Open | null };

export function Receipt({ turn, game, open, chat }: Props & { chat: boolean }) {
  // The details are drawn only while open, which keeps a long story light.
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isOpen) box.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const { receipt } = turn;
  const quiet = chat ? t("callCount", { count: receipt.costs.length }) : t("noChange");
  const refused = receipt.refusals.filter((refusal) => !refusal.restated).length;
  return (
    <details class="receipt" ref={box} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {turn.move.correction && `${t("corrected")} · `}
        {receipt.summary.length ? <ReceiptLine summary={receipt.summary} /> : quiet}
        {refused > 0 && (
          <>
            {" "}
            · <span class="bad">{t("refusedCount", { count: refused })}</span>
          </>
        )}
      </summary>
      {isOpen && <Details turn={turn} game={game} open={open} />}
    </details>
  );
}

function Details({ turn, game, open }: Props) {
  const { receipt } = turn;
  const lines = receipt.entries.flatMap((entry) => entry.changes.map((line) => ({ entry, line })));
  const priced = receipt.costs.flatMap((cost) => cost.money ?? []);
  const only = narration(turn);
  const correct = (what: Opened) =>
    open && (
      <button type="button" class="link" disabled={game.busy} onClick={() => open(what)}>
        {t("correct")}
      </button>
    );
  return (
    <dl>
      <Part title={t("changes")} items={lines}>
        {({ entry, line }) => (
          <>
            <span>{say(line.text)}</span>
            <small>
              {say(entry.label)} · {named("role", entry.by)}
            </small>
            {line.path && correct({ what: "line", line })}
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
            {refusal.restated ? <small>{t("restated")}</small> : correct({ what: "refusal", refusal })}
            {refusal.source && <code>{refusal.source}</code>}
          </>
        )}
      </Part>
      <Part title={t("repairs")} items={receipt.repairs}>
        {say}
      </Part>
      <Part title={t("notes")} items={receipt.notes}>
        {say}
      </Part>
      <Part
        title={priced.length ? `${t("cost")} · ${dollars(priced.reduce((sum, each) => sum + each))}` : t("cost")}
        items={receipt.costs}
      >
        {(cost) => (
          <>
            <span>
              {t("tokens", { ...cost.usage, seconds: cost.seconds })}
              {cost.money !== null && ` · ${dollars(cost.money)}`}
              {cost.estimated && ` (${t("estimated")})`}
            </span>
            <small>
              {named("role", cost.role)} · {cost.model}
            </small>
          </>
        )}
      </Part>
      {open && only && (
        <div>
          <dd>
            <button
              type="button"
              class="link"
              disabled={game.busy}
              onClick={() => game.play({ instead_of: turn.id, reply: only.prose })}
            >
              {t("rebook")}
            </button>
          </dd>
        </div>
      )}
    </dl>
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
