import { useEffect, useState } from "preact/hooks";
import { named, t, turnRange } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Form, Problem, TextField, Toggle } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import type { Page } from "./page";

const POLL_MS = 1500;

export function Summaries({ game }: Page) {
  const [upto, setUpto] = useState<number | null>(null);
  const [all, setAll] = useState<boolean | null>(null);
  const { data, error, reload } = useLoaded("/api/saves/{save_id}/memory", {
    params: { path: game.path, query: { upto } },
  });
  const working = data?.working;
  useEffect(() => {
    const timer = working ? setInterval(reload, POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [working, reload]);
  if (!data) return <Problem text={error} />;
  const about = data.summaries.length ? "summariesAbout" : "noSummaries";
  const showAll = all ?? !data.summaries.some((summary) => summary.in_use);

  return (
    <section class="stack">
      <header>
        <h3>{t("summaries")}</h3>
        <small>{t(working ? "summarising" : about)}</small>
      </header>
      <Problem text={data.error} lead={t("summaryFailed")} />
      {data.summaries.length > 0 && <Toggle label={t("showAll")} on={showAll} onChange={setAll} />}
      {data.summaries
        .filter((summary) => showAll || summary.in_use)
        .map((summary) => (
          <Summary key={`${summary.turn} ${summary.level}`} summary={summary} game={game} onChange={reload} />
        ))}
      <div class="buttons">
        {upto !== null && (
          <button type="button" onClick={() => setUpto(null)}>
            {t("newest")}
          </button>
        )}
        {showAll && data.older !== null && (
          <button type="button" onClick={() => setUpto(data.older)}>
            {t("older")}
          </button>
        )}
      </div>
    </section>
  );
}

function Summary({
  summary,
  game,
  onChange,
}: {
  summary: Api["SummaryView"];
  game: Page["game"];
  onChange: () => Promise<void>;
}) {
  const [editing, setEditing] = useState<string | null>(null);
  const task = useTask();
  const store = (text: string | null) =>
    task.run(async () => {
      await api("put", "/api/saves/{save_id}/summary", {
        params: { path: game.path },
        body: { turn: summary.turn, level: summary.level, text },
      });
      await onChange();
      setEditing(null);
    });
  return (
    <article class="card" aria-busy={task.busy}>
      <div class="inline">
        <strong>
          {turnRange(summary.first, summary.last)} <small>{named("tier", summary.tier)}</small>
        </strong>
        {summary.in_use && <span class="badge">{t("inPrompt")}</span>}
        <IconButton
          icon="edit"
          label={t("edit")}
          disabled={task.busy}
          onClick={() => setEditing(editing === null ? summary.text : null)}
        />
        <IconButton icon="reroll" label={t("redo")} disabled={task.busy} onClick={() => store(null)} />
      </div>
      {editing === null ? (
        <p class="told">{summary.text}</p>
      ) : (
        <Form onSubmit={() => store(editing)}>
          <TextField label={named("tier", summary.tier)} rows={5} value={editing} onChange={setEditing} />
          <button type="submit" class="primary">
            {t("save")}
          </button>
        </Form>
      )}
      <Problem text={task.error} />
    </article>
  );
}
