import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { importAll } from "../files/ImportReport";
import { exportSave } from "../files/transfers";
import type { Api } from "../server/types";
import { FileButton } from "../ui/FileButton";
import { Form, NumberField, Problem, Select, TextField, Toggle } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import type { Page } from "./page";

type Entry = Api["LoreEntry-Input"];

const NUMBERS = ["order", "depth", "probability", "scan_depth", "group_weight", "sticky", "cooldown", "delay"] as const;
const SWITCHES = [
  "whole_words",
  "case_sensitive",
  "exclude_recursion",
  "prevent_recursion",
  "delay_until_recursion",
  "group_override",
] as const;
const LOGICS = ["and_any", "and_all", "not_any", "not_all"] as const;
const POSITIONS = ["before", "after", "depth"] as const;

/** A comma inside a `/pattern/` belongs to it. */
const splitKeys = (text: string) =>
  (text.match(/\s*\/.+?\/[a-z]*\s*(?=[,，、]|$)|[^,，、]+/g) ?? []).map((key) => key.trim()).filter(Boolean);

export function Lore({ memory, change, reload, game, view }: Page) {
  const entries: Entry[] = memory.notes.lore;
  const [editing, setEditing] = useState<number | null>(null);
  const task = useTask();
  const store = (lore: Entry[]) => task.run(() => change({ lore }).then(() => setEditing(null)));

  if (editing !== null) {
    const entry = entries[editing] ?? { title: "", content: "", enabled: true, whole_words: true };
    return (
      <>
        <Editor
          first={entry}
          onSave={(saved) => store(entries.toSpliced(editing, 1, saved))}
          onCancel={() => setEditing(null)}
        />
        <Problem text={task.error} />
      </>
    );
  }
  return (
    <section class="stack">
      <div class="inline">
        <p class="muted">{t("loreAbout")}</p>
        <button type="button" onClick={() => setEditing(entries.length)}>
          {t("newEntry")}
        </button>
      </div>
      <div class="buttons">
        <FileButton
          label={t("importLore")}
          multiple
          onPick={(files) => task.run(() => importAll(files, { into: game.saveId }).then(reload))}
        />
        {entries.length > 0 && (
          <button type="button" onClick={() => task.run(() => exportSave(game.saveId, view.name, "lorebook"))}>
            {t("export_lorebook")}
          </button>
        )}
      </div>
      <Problem text={task.error} />
      {entries.map((entry, place) => (
        <article class={entry.enabled ? "card" : "card muted"} key={place}>
          <div class="inline">
            <strong>
              {entry.title} <small>{entry.constant ? t("lore_constant") : entry.keys?.join(", ")}</small>
            </strong>
            <IconButton icon="edit" label={t("edit")} onClick={() => setEditing(place)} />
            <IconButton icon="delete" label={t("remove")} onClick={() => store(entries.toSpliced(place, 1))} />
          </div>
          <p class="told">{entry.content}</p>
        </article>
      ))}
    </section>
  );
}

function Editor({ first, onSave, onCancel }: { first: Entry; onSave: (entry: Entry) => void; onCancel: () => void }) {
  const [entry, setEntry] = useState(first);
  const [keys, setKeys] = useState(first.keys?.join(", ") ?? "");
  const [secondary, setSecondary] = useState(first.secondary_keys?.join(", ") ?? "");
  const set = (part: Partial<Entry>) => setEntry((old) => ({ ...old, ...part }));
  const toggle = (name: (typeof SWITCHES)[number] | "enabled" | "constant") => (
    <Toggle key={name} label={t(`lore_${name}`)} on={entry[name] ?? false} onChange={(on) => set({ [name]: on })} />
  );
  return (
    <Form onSubmit={() => onSave({ ...entry, keys: splitKeys(keys), secondary_keys: splitKeys(secondary) })}>
      <TextField label={t("lore_title")} value={entry.title} onChange={(title) => set({ title })} />
      <TextField label={t("lore_keys")} value={keys} onChange={setKeys} />
      <TextField label={t("lore_content")} rows={4} value={entry.content} onChange={(content) => set({ content })} />
      <div class="switches">{(["enabled", "constant"] as const).map(toggle)}</div>
      <details class="fold">
        <summary>{t("loreMore")}</summary>
        <div class="stack">
          <div class="grid">
            <TextField label={t("lore_secondary_keys")} value={secondary} onChange={setSecondary} />
            <Select
              label={t("lore_logic")}
              value={entry.logic ?? "and_any"}
              options={LOGICS.map((each) => [each, t(`logic_${each}`)])}
              onChange={(logic) => set({ logic })}
            />
            <Select
              label={t("lore_position")}
              value={entry.position ?? "before"}
              options={POSITIONS.map((each) => [each, t(`position_${each}`)])}
              onChange={(position) => set({ position })}
            />
            <TextField label={t("lore_group")} value={entry.group ?? ""} onChange={(group) => set({ group })} />
            {NUMBERS.map((name) => (
              <NumberField
                key={name}
                label={t(`lore_${name}`)}
                value={entry[name]}
                onChange={(value) => set({ [name]: value ?? undefined })}
              />
            ))}
          </div>
          <div class="switches">{SWITCHES.map(toggle)}</div>
        </div>
      </details>
      <div class="buttons">
        <button type="submit" class="primary">
          {t("save")}
        </button>
        <button type="button" onClick={onCancel}>
          {t("cancel")}
        </button>
      </div>
    </Form>
  );
}
