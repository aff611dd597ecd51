import { useEffect, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Source } from "../settings/Source";
import { Dialog } from "../ui/Dialog";
import { Problem, Select } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { brief } from "../ui/look";
import { toast } from "../ui/Toasts";
import { useKept } from "../ui/useKept";
import { billed, Cost } from "./Cost";

const POLL = 700;

type Props = {
  id: string;
  kinds: Api["KindCard"][];
  onAccepted: (accepted: Api["Accepted"]) => void;
  onRestored: () => void;
  onClose: () => void;
};

/** One draft: its progress while it is written, and then its files and whatever is wrong with them. */
export function DraftDialog({ id, kinds, onAccepted, onRestored, onClose }: Props) {
  const at = { params: { path: { draft_id: id } } };
  const { data: draft, error, reload } = useLoaded("/api/drafts/{draft_id}", at);
  const [edits, setEdits, forget] = useKept<Record<string, string>>(`world.${id}`, {});
  const task = useTask();
  const state = draft?.state;
  useEffect(() => {
    if (state !== "working") return;
    const timer = setInterval(reload, POLL);
    return () => clearInterval(timer);
  }, [state]);

  const kind = kinds.find((each) => each.id === draft?.kind);
  const edited = Object.entries(edits).some(([name, text]) => text !== draft?.texts[name]);
  // A setting that passes has a better editor than this, in the library.
  const showsFiles = Object.keys(draft?.texts ?? {}).length > 0 && (state === "failed" || !kind?.is_setting);
  const check = () => api("put", "/api/drafts/{draft_id}", { ...at, body: { texts: edits } });

  async function accept() {
    if (edited) await check();
    if ((await api("get", "/api/drafts/{draft_id}", at)).state !== "ready") return reload();
    onAccepted(await api("post", "/api/drafts/{draft_id}/accept", at));
    forget();
  }
  async function discard() {
    await api("delete", "/api/drafts/{draft_id}", at);
    const undo = () => api("post", "/api/drafts/{draft_id}/restore", at).then(onRestored);
    toast({ message: t("deleted", { name: brief(draft?.description ?? "") }), undo });
    onClose();
  }
  function close() {
    if (edited) check().then(forget).finally(onClose);
    else onClose();
  }
  const button = (label: string, look: string, act: () => Promise<unknown>) => (
    <button type="button" class={look} disabled={task.busy} onClick={() => task.run(act)}>
      {label}
    </button>
  );
  const goOn = () => api("post", "/api/drafts/{draft_id}/run", at).then(reload);

  return (
    <div class="draft">
      <Dialog title={say(kind?.label) || t("draftTitle")} size={showsFiles ? "wide" : undefined} onClose={close}>
        {draft && <blockquote>{draft.description}</blockquote>}
        {draft && <Standing draft={draft} />}
        {draft?.rest && !edited && <Cost estimate={draft.rest} />}
        {draft && showsFiles && (
          <Files
            texts={{ ...draft.texts, ...edits }}
            problems={draft.problems}
            onType={(name, text) => setEdits({ ...edits, [name]: text })}
          />
        )}
        {draft && draft.spent.calls > 0 && <small>{t("draftSpent", { bill: billed(draft.spent) })}</small>}
        <footer>
          <Problem text={task.error ?? error} />
          {task.busy && edited && <small role="status">{t("draftChecking")}</small>}
          {state === "working" && button(t("stop"), "", () => api("post", "/api/drafts/{draft_id}/stop", at))}
          {state && state !== "working" && button(t("draftDiscard"), "quiet", discard)}
          {showsFiles &&
            edited &&
            button(t("draftCheck"), state === "failed" ? "primary" : "", () => check().then(reload).then(forget))}
          {state === "stopped" && button(t("draftResume"), "primary", goOn)}
          {state === "failed" && draft?.rest && !edited && button(t("draftRetry"), "primary", goOn)}
          {state === "ready" && button(t(kind?.is_setting ? "draftReview" : "draftPlay"), "primary", accept)}
        </footer>
      </Dialog>
    </div>
  );
}

function Standing({ draft }: { draft: Api["DraftView"] }) {
  const { progress } = draft;
  switch (draft.state) {
    case "working":
      return (
        <div class="stack">
          <p role="status">{say(progress?.text) || t("draftStarting")}</p>
          {progress?.total ? <progress value={progress.done + 0.3} max={progress.total} /> : <progress />}
          <small>{t("draftGoesOn")}</small>
        </div>
      );
    case "stopped":
      return (
        <div class="stack">
          <Problem text={draft.error} />
          <p role="status">{t("draftStopped")}</p>
        </div>
      );
    case "failed":
      return (
        <div class="problem" role="alert">
          {t("draftFailed")}
          <ul>
            {draft.problems.map((problem) => (
              <li key={problem.en}>{say(problem)}</li>
            ))}
          </ul>
        </div>
      );
    case "ready":
      return (
        <p class="success" role="status">
          {t("draftReady")}
        </p>
      );
  }
}

type FilesProps = {
  texts: Record<string, string>;
  problems: Api["DraftView"]["problems"];
  onType: (name: string, text: string) => void;
};

function Files({ texts, problems, onType }: FilesProps) {
  const names = Object.keys(texts);
  const isFaulty = (name: string) => problems.some((problem) => problem.en.startsWith(name));
  const [name, setName] = useState(names.find(isFaulty) ?? names[0] ?? "");
  const options = names.map((each): [string, string] => [each, isFaulty(each) ? `${each} ⚠` : each]);
  return (
    <>
      {names.length > 1 && <Select label={t("draftFile")} value={name} options={options} onChange={setName} />}
      <Source label={name} text={texts[name] ?? ""} onType={(text) => onType(name, text)} />
    </>
  );
}
