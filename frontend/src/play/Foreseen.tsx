import { useEffect, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Game } from "../game/useGame";
import { api, reason } from "../server/api";
import type { Api, Text } from "../server/types";
import { Problem } from "../ui/Form";

const TYPING_PAUSE_MS = 300;

type Answer = { result?: Api["Foreseen"]; problem?: Text };

/** What the server makes of an amendment, or of `fixes`. It is `stale` while that is still the answer for an earlier one. */
export function useForeseen(
  game: Game,
  amendment: Api["Amendment-Input"] | null,
  fixes?: Api["Fix-Input"][],
): Answer & { stale: boolean } {
  const head = game.view?.head;
  const question = JSON.stringify([head, amendment, fixes]);
  const [last, setLast] = useState<Answer & { question?: string }>({});
  useEffect(() => {
    if (!(amendment || fixes) || !head) return;
    const leaving = new AbortController();
    const answer = (found: Answer) => leaving.signal.aborted || setLast({ ...found, question });
    const ask = () =>
      api("post", "/api/saves/{save_id}/amendment", {
        params: { path: game.path },
        body: { head, amendment, fixes },
        signal: leaving.signal,
      }).then(
        (result) => answer({ result }),
        (failure) => answer({ problem: reason(failure) }),
      );
    const timer = setTimeout(ask, amendment?.do === "replace" ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [question]);
  return amendment || fixes ? { ...last, stale: last.question !== question } : { stale: false };
}

export function Foreseen({ result, problem, stale }: ReturnType<typeof useForeseen>) {
  return (
    <section class="foreseen" aria-label={t("fixResult")} aria-live="polite" aria-busy={stale}>
      <Problem text={problem} />
      {!result && !problem && <small>{t(stale ? "fixWorking" : "fixWaiting")}</small>}
      {result && (
        <dl>
          <Lines title={t("fixDepends")} lines={result.depends.map(say)} warns />
          <Lines title={t("fixThen")} lines={result.in_its_turn.map(say)} />
          <Lines title={t("fixNow")} lines={result.at_head.length ? result.at_head.map(say) : [t("fixSameNow")]} />
        </dl>
      )}
    </section>
  );
}

function Lines({ title, lines, warns }: { title: string; lines: string[]; warns?: boolean }) {
  if (lines.length === 0) return null;
  return (
    <div class={warns ? "warns" : undefined}>
      <dt>{title}</dt>
      {lines.map((line, place) => (
        <dd key={place}>{line}</dd>
      ))}
    </div>
  );
}
