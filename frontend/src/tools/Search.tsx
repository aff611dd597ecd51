import { useState } from "preact/hooks";
import { t, turnRange } from "../browser/i18n";
import { Exchange } from "../game/Exchange";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Form, Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import type { Page } from "./page";

export function Search({ game, view, onClose }: Page) {
  const [query, setQuery] = useState("");
  const [result, setResult] = useState<(Api["Results"] & { query: string }) | null>(null);
  const task = useTask();
  async function search() {
    const found = await api("get", "/api/saves/{save_id}/search", { params: { path: game.path, query: { q: query } } });
    setResult({ query, ...found });
  }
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
      {result?.turns.map((hit) => (
        <details class="card hit" key={hit.turn}>
          <summary>
            <small>{turnRange(hit.depth, hit.depth)}</small>
            <p class="told" lang={view.lang}>
              <Marked text={hit.passage} query={result.query} />
            </p>
          </summary>
          <Exchange move={hit.move} passages={hit.passages} view={view} />
          <button type="button" class="link" onClick={() => task.run(() => game.goTo(hit.turn).then(onClose))}>
            {t("rewind")}
          </button>
        </details>
      ))}
      {result?.sources.map(({ heading, passage }) => (
        <article class="card hit" key={passage} lang={view.lang}>
          <small>{heading}</small>
          <p class="told">
            <Marked text={passage} query={result.query} />
          </p>
        </article>
      ))}
    </section>
  );
}

function Marked({ text, query }: { text: string; query: string }) {
  const words = query.match(/[\p{L}\p{N}]+/gu) ?? [];
  const parts = words.length ? text.split(new RegExp(`(${words.join("|")})`, "i")) : [text];
  return <>{parts.map((part, place) => (place % 2 ? <mark key={place}>{part}</mark> : part))}</>;
}
