import { useState } from "preact/hooks";
import { count, t, turnRange } from "../browser/i18n";
import { Exchange } from "../game/Exchange";
import { PinFact } from "../play/PinFact";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Form, Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { plain } from "../ui/plain";
import { useKept } from "../ui/useKept";
import type { Page } from "./page";

type Result = Api["Results"] & { query: string };

export function Search({ game, view, onClose }: Page) {
  const [query, setQuery] = useKept(`search.${game.saveId}`, "");
  const [result, setResult] = useState<Result | null>(null);
  const [pinning, pin] = useState<{ turn: number | null; words: string } | null>(null);
  const task = useTask();
  const find = (q: string, start: number) =>
    api("get", "/api/saves/{save_id}/search", { params: { path: game.path, query: { q, start } } });

  async function search() {
    setResult({ query, ...(await find(query, 0)) });
  }
  async function more(shown: Result) {
    const next = await find(shown.query, shown.turns.length);
    const longer = {
      count: next.count,
      turns: [...shown.turns, ...next.turns],
      marks: [...shown.marks, ...next.marks],
    };
    setResult((now) => (now === shown ? { ...shown, ...longer } : now));
  }
  const marks = patternOf(result?.marks ?? []);
  const left = result ? result.count - result.turns.length : 0;
  return (
    <section class="stack">
      <Form onSubmit={() => task.run(search)}>
        <div class="inline">
          <input
            type="search"
            aria-label={t("tab_search")}
            placeholder={t("searchPlaceholder")}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <button type="submit" class="primary">
            {t("tab_search")}
          </button>
        </div>
      </Form>
      <Problem text={task.error} />
      {!result?.turns.length && !result?.sources.length && <p class="muted">{t(result ? "noHits" : "searchAbout")}</p>}
      {result && result.count > 0 && <small role="status">{t("hitCount", { count: count(result.count) })}</small>}
      {result?.turns.map((hit) => (
        <div class="hit-row" key={hit.turn}>
          <details class="card hit">
            <summary>
              <small>{turnRange(hit.number, hit.number)}</small>
              <p class="told" lang={view.lang}>
                <Marked text={hit.passage} marks={marks} />
              </p>
            </summary>
            <Exchange move={hit.move} passages={hit.passages} view={view} />
            <button type="button" class="link" onClick={() => task.run(() => game.goTo(hit.turn).then(onClose))}>
              {t("rewind")}
            </button>
          </details>
          <IconButton icon="pin" label={t("pin")} onClick={() => pin({ turn: hit.turn, words: hit.passage })} />
        </div>
      ))}
      {result && left > 0 && (
        <button type="button" disabled={task.busy} onClick={() => task.run(() => more(result))}>
          {t("hitsMore", { count: count(left) })}
        </button>
      )}
      {result && result.sources.length > 0 && <small>{t("hitsInBook")}</small>}
      {result?.sources.map(({ heading, passage }) => (
        <div class="hit-row" key={passage}>
          <article class="card hit" lang={view.lang}>
            <small>{heading}</small>
            <p class="told">
              <Marked text={passage} marks={marks} />
            </p>
          </article>
          <IconButton icon="pin" label={t("pin")} onClick={() => pin({ turn: null, words: passage })} />
        </div>
      ))}
      {pinning && <PinFact {...pinning} game={game} onClose={() => pin(null)} />}
    </section>
  );
}

/** Marks hold only letters and digits, so they need no escaping. */
function patternOf(marks: string[]): RegExp | null {
  const longestFirst = [...new Set(marks)].sort((a, b) => b.length - a.length);
  return marks.length ? new RegExp(`(${longestFirst.join("|")})`) : null;
}

function Marked({ text, marks }: { text: string; marks: RegExp | null }) {
  const parts = marks ? plain(text).split(marks) : [plain(text)];
  return <>{parts.map((part, place) => (place % 2 ? <mark key={place}>{part}</mark> : part))}</>;
}
