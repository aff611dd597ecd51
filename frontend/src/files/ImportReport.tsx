import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { ApiError, reason } from "../server/api";
import type { Api, Text } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { plain } from "../ui/plain";
import { type Importing, importFile } from "./transfers";

/** `retry` is offered for a text that could not be read, and `answer` for a world whose id the library has. */
type Result = {
  file: string;
  done?: Api["Imported"];
  error?: Text;
  retry?: (encoding: string) => void;
  answer?: (sameId: "keep" | "replace") => Promise<void>;
};

const ENCODINGS = ["utf-8", "gb18030", "big5", "utf-16"];

const shown = signal<Result[]>([]);
/** A setting that was just imported, until New game has opened on it. */
export const arrivedSetting = signal<Api["AddedSetting"] | null>(null);
const isChat = (file: File) => Number(file.name.toLowerCase().endsWith(".jsonl"));

/** Says what came of each file. Chats go last, so that they find their cards, and a single file is opened. */
export async function importAll(files: File[], how: Importing = {}) {
  const results: Result[] = [];
  for (const file of files.toSorted((a, b) => isChat(a) - isChat(b))) {
    try {
      const done = await importFile(file, how);
      if (!done) break;
      results.push({ file: file.name, done });
    } catch (error) {
      const asks = error instanceof ApiError && error.status === 409 && !how.sameId;
      results.push({
        answer: asks ? (sameId) => importAll([file], { ...how, sameId }) : undefined,
        file: file.name,
        error: reason(error),
        retry:
          !how.into && /\.(txt|md)$/i.test(file.name)
            ? (encoding) => importAll([file], { ...how, encoding })
            : undefined,
      });
    }
  }
  const only = results.length === 1 ? results[0]?.done : undefined;
  if (only?.id && !how.into) location.hash = `#/play/${only.id}`;
  if (only?.setting) {
    arrivedSetting.value = only.setting;
    // New game opens first, so that the report stands over it.
    await new Promise((opened) => setTimeout(opened));
  }
  shown.value = only && !only.converted.length ? [] : results;
}

export function closeReport() {
  shown.value = [];
}

export function ImportReport() {
  const results = shown.value;
  if (!results.length) return null;
  const list = (title: string, lines: Text[] = []) =>
    lines.length > 0 && (
      <>
        <h4>{title}</h4>
        <ul>
          {lines.map((line) => (
            <li key={line.en}>{say(line)}</li>
          ))}
        </ul>
      </>
    );
  const onlyAsks = results.every((each) => each.answer);
  const outcome = results.some((each) => each.done) ? "importReport" : "notImported";
  return (
    <Dialog title={t(onlyAsks ? "whichWorld" : outcome)} onClose={closeReport}>
      {results.map(({ file, done, error, retry, answer }, place) => (
        <section class="report" key={place}>
          <h3>{file}</h3>
          {answer ? <SameId question={error} answer={answer} /> : <Problem text={error ?? null} />}
          {retry && <Retry read={retry} />}
          {done && !done.converted.length && <p>{t("imported", { name: done.name })}</p>}
          {list(t("converted"), done?.converted)}
          {list(t("leftOut"), done?.ignored)}
          {done?.about && (
            <details class="fold">
              <summary>{t("creatorNotes")}</summary>
              <p class="told">{plain(done.about)}</p>
            </details>
          )}
        </section>
      ))}
      <button type="button" class={onlyAsks ? "" : "primary"} onClick={closeReport}>
        {t(onlyAsks ? "cancel" : "done")}
      </button>
    </Dialog>
  );
}

function Retry({ read }: { read: (encoding: string) => void }) {
  const [typed, setTyped] = useState("");
  return (
    <>
      <div class="buttons">
        {ENCODINGS.map((encoding) => (
          <button type="button" class="small" key={encoding} onClick={() => read(encoding)}>
            {t("readAs", { encoding })}
          </button>
        ))}
      </div>
      <Form onSubmit={() => read(typed.trim())}>
        <div class="inline">
          <input
            aria-label={t("otherEncoding")}
            placeholder={t("otherEncoding")}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" disabled={!typed.trim()}>
            {t("read")}
          </button>
        </div>
      </Form>
    </>
  );
}

function SameId({ question, answer }: { question?: Text; answer: NonNullable<Result["answer"]> }) {
  const task = useTask();
  return (
    <>
      <p>{say(question)}</p>
      <div class="buttons">
        {(["keep", "replace"] as const).map((each) => (
          <button type="button" key={each} disabled={task.busy} onClick={() => task.run(() => answer(each))}>
            {t(each === "keep" ? "keepBoth" : "newVersion")}
          </button>
        ))}
      </div>
    </>
  );
}
