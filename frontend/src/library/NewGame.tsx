import { useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { lang } from "../browser/prefs";
import { CharacterPicker, readyMade } from "../characters/CharacterPicker";
import { importAll } from "../files/ImportReport";
import type { Importing } from "../files/transfers";
import { api } from "../server/api";
import type { Api, Character, Lang } from "../server/types";
import { type May, SettingPicker } from "../settings/SettingPicker";
import { useNewTelling } from "../telling/useNewTelling";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Choice, Form, NumberField, Problem, TextField, Toggle } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { colours } from "../ui/look";
import { useKept } from "../ui/useKept";

const LANGUAGES: [Lang, string][] = [
  ["en", "English"],
  ["zh-CN", "简体中文"],
];

type Draft = { preset: number; edits: Record<string, unknown>; typedName: string | null };
const UNTOUCHED: Draft = { preset: 0, edits: {}, typedName: null };

export function NewGame({ world, may, onClose }: { world: Api["WorldCard"]; may: May; onClose: () => void }) {
  const [language, setLanguage] = useState(lang.value);
  // Until the player changes them, the options are a preset's, and so follow the language.
  // A form that asks for a password is not kept.
  const key = world.form.some((field) => field.kind === "secret") ? null : `new.${world.id}`;
  const [{ preset, edits, typedName }, setDraft, forget] = useKept(key, UNTOUCHED);
  const setEdits = (change: (old: Draft["edits"]) => Draft["edits"]) =>
    setDraft((old) => ({ ...old, edits: change(old.edits) }));
  const setName = (typedName: string) => setDraft((old) => ({ ...old, typedName }));
  const telling = useNewTelling(world, () => setEdits(({ [world.name_option]: _, ...others }) => others));
  const { persona, style } = telling.chosen;
  const presets = Object.entries(world.presets[language] ?? {});
  const [presetName = "", presetSetup = {}] = presets[preset] ?? [];
  const open = world.form.filter((field) => field.kind !== "settled");
  const defaults = Object.fromEntries(open.map((field) => [field.name, field.default]));
  const called = world.name_option && persona?.name ? { [world.name_option]: persona.name } : {};
  const setup = { ...defaults, ...presetSetup, ...called, ...edits };
  const name = typedName ?? presetName;
  const task = useTask();
  const edit = (field: string) => (value: unknown) => setEdits((old) => ({ ...old, [field]: value }));
  const casts = world.form.filter((field) => field.kind === "characters");
  const setting = world.form.find((field) => field.kind === "setting");

  async function begin() {
    const created = await api("post", "/api/saves", {
      body: { world: world.id, lang: language, name, setup, persona, style },
    });
    forget();
    location.hash = `#/play/${created.id}`;
  }

  return (
    <div style={colours(world)}>
      <Dialog title={say(world.title)} onClose={onClose}>
        {setting && (
          <SettingPicker
            worldId={world.id}
            label={say(setting.label)}
            value={String(setup[setting.name])}
            may={may}
            onChange={edit(setting.name)}
          />
        )}
        {presets.length > 0 && (
          <Choice
            label={t("startFrom")}
            value={String(preset)}
            options={[...presets.map(([title]) => title), t("ownSetup")].map((title, place) => [String(place), title])}
            onChange={(place) => setDraft({ ...UNTOUCHED, preset: Number(place) })}
          />
        )}
        {/* Outside the form, since writing a character opens a form of its own. */}
        {casts.map((field) => (
          <section class="field" key={field.name} aria-label={say(field.label)}>
            <span>{say(field.label)}</span>
            <CharacterPicker
              ready={readyMade(world, language)}
              chosen={setup[field.name] as Character[]}
              onChange={edit(field.name)}
            />
          </section>
        ))}
        <Form onSubmit={() => task.run(begin)}>
          {world.layout === "chat" && <TextField label={t("groupName")} value={name} onChange={setName} />}
          {telling.pickers}
          {world.form.map((field) => (
            <SetupField
              key={`${preset} ${field.name}`}
              field={field}
              value={setup[field.name]}
              importing={{ setup: edits, persona: persona?.name, style: style?.name }}
              onChange={edit(field.name)}
            />
          ))}
          <Choice label={t("storyLanguage")} value={language} options={LANGUAGES} onChange={setLanguage} />
          <Problem text={task.error} />
          <button type="submit" class="primary pinned-below" disabled={task.busy}>
            {t("begin")}
          </button>
        </Form>
      </Dialog>
    </div>
  );
}

type FieldProps = { field: Api["FormField"]; value: unknown; importing: Importing; onChange: (value: unknown) => void };

function SetupField({ field, value, importing, onChange }: FieldProps) {
  const words = { label: say(field.label), hint: say(field.hint) };
  switch (field.kind) {
    case "characters":
    case "setting":
      return null;
    case "settled":
      return <p>{words.hint}</p>;
    case "file":
      return <FileField {...words} importing={importing} />;
    case "secret":
      return <TextField {...words} secret value={String(value)} onChange={onChange} />;
    case "flag":
      return <Toggle {...words} on={value === true} onChange={onChange} />;
    case "number":
      return <NumberField {...words} value={Number(value)} onChange={(typed) => onChange(typed ?? field.default)} />;
    case "choice": {
      const options = field.options.map((option): [string, string] => [String(option.value), say(option.label)]);
      return <Choice label={words.label} value={String(value)} options={options} onChange={onChange} />;
    }
    default: {
      const rows = field.kind === "line" ? undefined : 3;
      return (
        <TextField {...words} rows={rows} code={field.kind === "data"} value={String(value)} onChange={onChange} />
      );
    }
  }
}

/** The file makes a save of its own, with the options that the player has changed. */
function FileField({ label, hint, importing }: { label: string; hint: string; importing: Importing }) {
  const task = useTask();
  return (
    <div class="field">
      <FileButton
        label={task.busy ? t("importing") : label}
        disabled={task.busy}
        onPick={(files) => task.run(() => importAll(files, importing))}
      />
      <small>{hint}</small>
    </div>
  );
}
