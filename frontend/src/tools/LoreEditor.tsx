import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { ApiError, api } from "../server/api";
import type { Api } from "../server/types";
import { Form, NumberField, Problem, Select, TextField, Toggle } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { toast } from "../ui/Toasts";
import { useKept } from "../ui/useKept";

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

/** Where an entry's draft is kept. It goes by the saved title, so that it outlasts a change to the content. */
export function draftKey(saveId: string, entry?: Pick<Entry, "title" | "origin">): string {
  return `lore.${saveId}.${entry?.origin ?? ""}.${entry?.title ?? ""}`;
}

/** A new entry has no `handle`. `onDone` hears where one was added. */
export type Editing = { handle?: string; first: Entry };
type Props = Editing & { saveId: string; onDone: (added?: number) => Promise<unknown>; onReopen: () => void };

export function LoreEditor({ handle, first, saveId, onDone, onReopen }: Props) {
  const saved = { entry: first, keys: first.keys?.join(", ") ?? "", secondary: first.secondary_keys?.join(", ") ?? "" };
  const [draft, setDraft, forget] = useKept(draftKey(saveId, first), saved);
  const { entry, keys, secondary } = draft;
  const [gone, setGone] = useState(false);
  const task = useTask();
  const set = (part: Partial<Entry>) => setDraft((old) => ({ ...old, entry: { ...old.entry, ...part } }));
  const setKeys = (keys: string) => setDraft((old) => ({ ...old, keys }));
  const setSecondary = (secondary: string) => setDraft((old) => ({ ...old, secondary }));

  async function save() {
    const path = { save_id: saveId };
    // Keys that were left alone stay as they are: an imported one may hold a comma.
    const body = {
      ...entry,
      keys: keys === saved.keys ? first.keys : splitKeys(keys),
      secondary_keys: secondary === saved.secondary ? first.secondary_keys : splitKeys(secondary),
    };
    let added: number | undefined;
    try {
      if (handle && !gone)
        await api("put", "/api/saves/{save_id}/lore/entry", { params: { path, query: { handle } }, body });
      else added = await api("post", "/api/saves/{save_id}/lore", { params: { path }, body: { entry: body } });
    } catch (failure) {
      if (failure instanceof ApiError && failure.status === 409) setGone(true);
      throw failure;
    }
    await onDone(added);
    forget();
  }

  function onCancel() {
    function undo() {
      setDraft(draft);
      onReopen();
    }
    if (draft !== saved) toast({ message: t("keptDiscarded"), undo });
    forget();
    onDone();
  }

  const toggle = (name: (typeof SWITCHES)[number] | "enabled" | "constant") => (
    <Toggle key={name} label={t(`lore_${name}`)} on={entry[name] ?? false} onChange={(on) => set({ [name]: on })} />
  );
  return (
    <Form onSubmit={() => task.run(save)}>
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
      <Problem text={task.error} />
      <div class="buttons">
        <button type="submit" class="primary">
          {t(gone ? "loreAsNew" : "save")}
        </button>
        <button type="button" onClick={onCancel}>
          {t("cancel")}
        </button>
      </div>
    </Form>
  );
}
