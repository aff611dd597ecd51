import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { dollars, named, say, t } from "../browser/i18n";
import { type Mark, marksOn } from "../game/marks";
import { ReceiptLine } from "../game/ReceiptLine";
import type { Game } from "../game/useGame";
import type { Api } from "../server/types";
import { narrated } from "./EditTurn";
import { PlayAgain } from "./Leaving";
import { Marked } from "./Marked";
import type { Open } from "./Overlay";

type Props = { turn: Api["TurnView"]; game: Game; open: Open | null };

/** The refusals that stand, with their numbers. One that the bookkeeper met again, for the same reason, is one. */
function standing({ refusals }: Api["TurnView"]["receipt"]) {
  const all = refusals.flatMap((refusal, number) => (refusal.restated ? [] : [{ refusal, number }]));
  const firstBy = new Map(all.toReversed().map(({ refusal }) => [refusal.reason.en, refusal.by]));
  return all.filter(({ refusal }) => firstBy.get(refusal.reason.en) === refusal.by);
}

export function Receipt({ turn, game, open, chat }: Props & { chat: boolean }) {
  // The details are drawn only while open, which keeps a long story light.
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isOpen) box.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const { receipt } = turn;
  const quiet = chat ? t("callCount", { count: receipt.costs.length }) : t("noChange");
  const marks = marksOn(turn.depth, game.view?.turns);
  const refused = standing(receipt).filter(({ number }) => !marks.of("refusal", number)).length;
  const hints = [
    receipt.summary.length > 0 && <ReceiptLine key="line" summary={receipt.summary} />,
    refused > 0 && (
      <span key="refused" class="bad">
        {t("refusedCount", { count: refused })}
      </span>
    ),
    receipt.failures.length > 0 && (
      <span key="failed" class="bad">
        {t("callFailed", { role: named("role", receipt.failures[0]?.role ?? "") })}
      </span>
    ),
    marks.any && (
      <span key="marked" class="marked">
        <em>{t("correctedSince")}</em>
      </span>
    ),
  ].filter(Boolean);
  const notes = receipt.notes.length;
  return (
    <details class="receipt" ref={box} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {turn.move.correction && `${t("corrected")} · `}
        {hints.length ? hints.flatMap((hint) => [" · ", hint]).slice(1) : quiet}
        {notes > 0 && ` · ${t(notes === 1 ? "oneNote" : "noteCount", { count: notes })}`}
      </summary>
      {isOpen && <Details turn={turn} game={game} open={open} />}
    </details>
  );
}

/** Why a call that the turn went on without failed, and a way to make it again. */
export function Failures({ turn, game, mayRetry }: Omit<Props, "open"> & { mayRetry: boolean }) {
  const [first] = turn.receipt.failures;
  if (!first) return null;
  const reply = narrated(turn);
  return (
    <p class="problem">
      {t("failedBecause", { role: named("role", first.role), reason: say(first.reason) })}{" "}
      {mayRetry && (
        <button
          type="button"
          class="link"
          disabled={game.busy}
          onClick={() => game.play({ instead_of: turn.id, ...(reply ? { reply } : {}) })}
        >
          {t("tryCallAgain")}
        </button>
      )}
    </p>
  );
}

function Details({ turn, game, open }: Props) {
  const { receipt } = turn;
  const lines = receipt.entries.flatMap((entry) => entry.changes.map((line) => ({ entry, line })));
  const priced = receipt.costs.flatMap((cost) => cost.money ?? []);
  const reply = narrated(turn);
  const madeGood = receipt.refusals.filter((refusal) => refusal.restated);
  const refusals = standing(receipt);
  const marks = marksOn(turn.depth, game.view?.turns);
  const [showsSource, setShowsSource] = useState(false);
  const correct = (of: Mark["of"], number: number, text: Api["Text"]) =>
    open && (
      <button
        type="button"
        class="link"
        aria-label={t("fixLine", { line: say(text) })}
        disabled={game.busy}
        onClick={() => open({ what: "fix", subject: { turn, of, number } })}
      >
        {t("correct")}
      </button>
    );
  // A correction is put right where it was made.
  const mayFix = !turn.move.correction?.amendment;
  return (
    <dl>
      <Part title={t("changes")} items={lines}>
        {({ entry, line }, number) => (
          <>
            <Marked text={line.text} mark={marks.of("line", number)} />
            <small>
              {say(entry.label)} · {named("role", entry.by)}
            </small>
            {mayFix && (line.path || entry.deed !== null) && correct("line", number, line.text)}
          </>
        )}
      </Part>
      <Part title={t("dice")} items={receipt.rolls}>
        {(roll) => `${say(roll.purpose)} · d${roll.sides} → ${roll.result}`}
      </Part>
      <Part title={t("refusals")} items={refusals}>
        {({ refusal, number }) => (
          <>
            <Marked text={refusal.reason} mark={marks.of("refusal", number)} bad />
            {refusal.reconciled && <small>{t("reconciled")}</small>}
            {correct("refusal", number, refusal.reason)}
            {showsSource && refusal.source && <code>{refusal.source}</code>}
            {number === refusals.at(-1)?.number && refusals.some((each) => each.refusal.source) && (
              <div class="source-switch">
                <button type="button" class="link" onClick={() => setShowsSource(!showsSource)}>
                  {t(showsSource ? "hideSources" : "showSources")}
                </button>
              </div>
            )}
          </>
        )}
      </Part>
      <Part title={t("failures")} items={receipt.failures}>
        {(failure) => (
          <>
            <span class="bad">{say(failure.reason)}</span>
            <small>{named("role", failure.role)}</small>
          </>
        )}
      </Part>
      <Part
        title={t("repairs")}
        items={[...receipt.repairs.map(say), ...madeGood.map((each) => t("restated", { reason: say(each.reason) }))]}
      >
        {(line) => line}
      </Part>
      <Part title={t("notes")} items={receipt.notes}>
        {(note) => say(note)}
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
      {open && reply && (
        <div>
          <dd>
            <PlayAgain turn={turn} game={game} label={t("rebook")} request={{ reply }} />
          </dd>
        </div>
      )}
    </dl>
  );
}

function Part<T>({
  title,
  items,
  children,
}: {
  title: string;
  items: T[];
  children: (item: T, place: number) => ComponentChildren;
}) {
  if (items.length === 0) return null;
  return (
    <div>
      <dt>{title}</dt>
      {items.map((item, place) => (
        <dd key={place}>{children(item, place)}</dd>
      ))}
    </div>
  );
}
