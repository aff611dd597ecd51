import { useEffect, useState } from "preact/hooks";
import { named, t, turnRange } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Form, Problem, TextField, Toggle } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { plain } from "../ui/plain";
import { useKept } from "../ui/useKept";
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
        .filter((summary) => showAll || summary.in_use || summary.own)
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
  const slot = `summary.${game.saveId}.${summary.turn}.${summary.level}`;
  const [text, setText, forgetText] = useKept(slot, summary.text);
  const [replaced, setReplaced, forgetReplaced] = useKept(`${slot}.replaced`, "");
  const [doing, setDoing] = useState<"editing" | "asking" | null>(text === summary.text ? null : "editing");
  const task = useTask();
  const put = (body: Pick<Api["Rewrite"], "text" | "over_own">) =>
    api("put", "/api/saves/{save_id}/summary", {
      params: { path: game.path },
      body: { turn: summary.turn, level: summary.level, ...body },
    });
  // The list is read again even after a refusal, which may mean that another tab has written this one.
  const change = (request: () => Promise<unknown>) =>
    task.run(() =>
      request()
        .finally(onChange)
        .then(() => setDoing(null)),
    );
  const save = (own: string) => change(() => put({ text: own }).then(forgetReplaced));
  const redo = () =>
    change(() => {
      // It is kept first, since the page may be closed before the model has answered.
      if (summary.own) setReplaced(summary.text);
      return put({ text: null, over_own: summary.own });
    });
  return (
    <article class="card" aria-busy={task.busy}>
      <div class="inline">
        <strong>
          {turnRange(...summary.numbers)} <small>{named("tier", summary.tier)}</small>
        </strong>
        {summary.own && <span class="badge">{t("ownSummary")}</span>}
        {summary.in_use && <span class="badge">{t("inPrompt")}</span>}
        <IconButton
          icon="edit"
          label={t("edit")}
          disabled={task.busy}
          onClick={() => setDoing(doing === "editing" ? null : "editing")}
        />
        <IconButton
          icon="reroll"
          label={t("redo")}
          disabled={task.busy}
          onClick={summary.own ? () => setDoing("asking") : redo}
        />
      </div>
      {doing === "editing" ? (
        <Form onSubmit={() => change(() => put({ text }).then(forgetReplaced).then(onChange).then(forgetText))}>
          <TextField label={named("tier", summary.tier)} rows={5} value={text} onChange={setText} />
          <button type="submit" class="primary">
            {t("save")}
          </button>
        </Form>
      ) : (
        <p class="told">{plain(summary.text)}</p>
      )}
      {doing === "asking" && (
        <Offer
          text={t("replaceOwn")}
          busy={task.busy}
          choices={[
            [t("replaceIt"), redo],
            [t("leaveIt"), () => setDoing(null)],
          ]}
        />
      )}
      {doing === null && summary.outdated && (
        <Offer text={t("summaryOutdated")} busy={task.busy} choices={[[t("stillRight"), () => save(summary.text)]]} />
      )}
      {replaced && !summary.own && (
        <Offer
          text={t("ownReplaced")}
          busy={task.busy}
          choices={[
            [t("restoreOwn"), () => save(replaced)],
            [t("leaveIt"), forgetReplaced],
          ]}
        />
      )}
      <Problem text={task.error} />
    </article>
  );
}

function Offer({ text, busy, choices }: { text: string; busy: boolean; choices: [string, () => void][] }) {
  return (
    <p class="notice way-back" role="status">
      {text}
      {choices.map(([label, choose]) => (
        <button key={label} type="button" class="link" disabled={busy} onClick={choose}>
          {label}
        </button>
      ))}
    </p>
  );
}
