import { useEffect, useState } from "preact/hooks";
import { count, dollars, named, t } from "../browser/i18n";
import { CARD_ENDINGS, type ENDINGS, exportSave, STORY_ENDINGS } from "../files/transfers";
import type { Api } from "../server/types";
import { same } from "../telling/kinds";
import { SavePersona, StyleLine } from "../telling/SaveTelling";
import { Form, NumberField, Problem, TextField, Toggle } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { useKept } from "../ui/useKept";
import type { Page } from "./page";

type Numbers = Exclude<keyof Api["Memory-Input"], "summaries" | "minors">;

export function Settings(page: Page) {
  const { game, view } = page;
  const task = useTask();
  return (
    <>
      <StyleLine {...page} />
      <Notes key={JSON.stringify(page.memory.notes.memory === null)} {...page} />
      <Spending {...page} />
      <section class="stack">
        <h3>{t("files")}</h3>
        <div class="buttons">
          {(Object.keys({ ...STORY_ENDINGS, ...(view.has_card ? CARD_ENDINGS : {}) }) as (keyof typeof ENDINGS)[]).map(
            (kind) => (
              <button type="button" key={kind} onClick={() => task.run(() => exportSave(game.saveId, view.name, kind))}>
                {t(`export_${kind}`)}
              </button>
            ),
          )}
        </div>
        <Problem text={task.error} />
      </section>
    </>
  );
}

function Notes({ game, memory, change }: Page) {
  const { persona, persona_name, authors_note, suggestions, reconcile } = memory.notes;
  const saved = { persona, persona_name, authors_note, suggestions, reconcile, memory: memory.notes.memory };
  const [notes, setNotes, forget] = useKept<Api["Notes-Input"]>(`notes.${game.saveId}`, saved);
  const task = useTask();
  const settings = notes.memory ?? memory.settings;
  const edit = (part: Api["Notes-Input"]) => setNotes((old) => ({ ...old, ...part }));
  const edits = Object.fromEntries(
    Object.entries(notes).filter(([name, value]) => !same(value, saved[name as keyof typeof saved])),
  );
  const store = (part: Api["Notes-Input"]) => task.run(() => change(part).then(forget));
  const numbers = Object.keys(memory.settings).filter((name) => name !== "summaries" && name !== "minors") as Numbers[];
  const unsaved = Object.keys(edits).length > 0;
  // A number's box keeps its own text, so it is made anew when a draft is discarded.
  const [drafts, setDrafts] = useState(0);
  useEffect(() => (unsaved ? () => setDrafts((count) => count + 1) : undefined), [unsaved]);
  return (
    <Form onSubmit={() => store(edits)}>
      <SavePersona
        value={{ name: notes.persona_name ?? "", about: notes.persona ?? "" }}
        onChange={({ name, about }) => edit({ persona_name: name, persona: about })}
      />
      <TextField
        label={t("authorsNote")}
        hint={t("authorsNoteHint")}
        rows={2}
        value={notes.authors_note ?? ""}
        onChange={(authors_note) => edit({ authors_note })}
      />
      <Toggle
        label={t("suggestions")}
        on={notes.suggestions ?? false}
        onChange={(suggestions) => edit({ suggestions })}
      />
      <Toggle label={t("reconcile")} on={notes.reconcile ?? true} onChange={(reconcile) => edit({ reconcile })} />
      <details class="fold">
        <summary>{t("memorySettings")}</summary>
        <div class="stack">
          <div class="inline">
            <Toggle
              label={t("makeSummaries")}
              on={settings.summaries ?? true}
              onChange={(summaries) => edit({ memory: { ...settings, summaries } })}
            />
            <Toggle
              label={t("makeMinors")}
              on={settings.minors ?? true}
              onChange={(minors) => edit({ memory: { ...settings, minors } })}
            />
            {memory.notes.memory && (
              <button type="button" class="link" onClick={() => store({ ...edits, memory: null })}>
                {t("reset")}
              </button>
            )}
          </div>
          <div class="grid">
            {numbers.map((name) => (
              <NumberField
                key={`${name} ${drafts}`}
                label={t(`memory_${name}`)}
                value={settings[name]}
                onChange={(value) => edit({ memory: { ...settings, [name]: value ?? undefined } })}
              />
            ))}
          </div>
        </div>
      </details>
      <Problem text={task.error} />
      <button type="submit" class={unsaved ? "primary pinned-below" : "primary"} disabled={!unsaved}>
        {t("save")}
      </button>
    </Form>
  );
}

function Spending({ game }: Page) {
  const spent = useLoaded("/api/saves/{save_id}/spending", { params: { path: game.path } }).data ?? [];
  const priced = spent.flatMap((row) => row.money ?? []);
  return (
    <section class="stack">
      <header>
        <h3>
          {t("spending")}
          {priced.length > 0 && ` · ${dollars(priced.reduce((sum, each) => sum + each))}`}
        </h3>
        <small>{t(spent.length ? "spendingAbout" : "nothingSpent")}</small>
      </header>
      {spent.length > 0 && (
        <table class="spending">
          <thead>
            <tr>
              {(["model", "calls", "tokensIn", "tokensCached", "tokensOut", "money"] as const).map((name) => (
                <th key={name}>{t(name)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {spent.map((row) => (
              <tr key={row.role + row.model}>
                <td>
                  {named("role", row.role)} <small>{row.model}</small>
                  {row.estimated > 0 && <small> · {t("estimatedCalls", { count: row.estimated })}</small>}
                </td>
                {[row.calls, row.usage.input, row.usage.cached, row.usage.output].map((value, place) => (
                  <td key={place}>{count(value)}</td>
                ))}
                <td>{row.money === null ? "—" : dollars(row.money)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
