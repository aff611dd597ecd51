import { useEffect, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Field, Form, Problem } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";

const POLL_MS = 400;

export function LocalModels({
  screen,
  role,
  onReady,
}: {
  screen: Api["ModelScreen"];
  role: string;
  onReady: () => void;
}) {
  const { data: job, reload } = useLoaded("/api/model/job");
  const [other, setOther] = useState("");
  // A job that was ready before this dialog opened is old news, and must not close it.
  const [waiting, setWaiting] = useState(false);
  const task = useTask();
  const state = job?.state;

  useEffect(() => {
    if (state === "ready" && waiting) onReady();
    if (state !== "working") return;
    setWaiting(true);
    const timer = setInterval(reload, POLL_MS);
    return () => clearInterval(timer);
  }, [state, waiting, reload, onReady]);

  const start = (name: string) =>
    task.run(async () => {
      await api("put", "/api/model", { body: { role, model: { provider: "local", name } } });
      await reload();
      setWaiting(true);
    });

  return (
    <section class="stack">
      <h3>{t("runHere")}</h3>
      <p class="muted">{t(screen.can_run_locally ? "runHereAbout" : "noLocalExtra")}</p>
      {job?.state === "working" && (
        <div class="stack job">
          <strong>{job.name}</strong>
          {job.progress?.total ? <progress max={job.progress.total} value={job.progress.done} /> : <progress />}
          <small>{say(job.progress?.text) || t("preparing")}</small>
          <button type="button" onClick={() => task.run(() => api("delete", "/api/model/job"))}>
            {t("cancel")}
          </button>
        </div>
      )}
      {screen.can_run_locally && state !== "working" && (
        <>
          <Problem text={task.error ?? job?.error} />
          {job?.fallback && <p>{t("fallback")}</p>}
          {(job?.fallback ? [job.fallback, ...screen.local.slice(0, 1)] : screen.local).map((model, place) => (
            <div class="offer" key={model.name}>
              <strong>{model.title}</strong>
              <small>{say(model.about)}</small>
              <button type="button" class={place ? "" : "primary"} onClick={() => start(model.name)}>
                {t("download", { size: model.gigabytes })}
              </button>
            </div>
          ))}
          <Form onSubmit={() => start(other)}>
            <Field label={t("otherLocal")} hint={t("otherLocalHint")}>
              <input required value={other} onInput={(event) => setOther(event.currentTarget.value)} />
            </Field>
            {other && <button type="submit">{t("start")}</button>}
          </Form>
        </>
      )}
    </section>
  );
}
