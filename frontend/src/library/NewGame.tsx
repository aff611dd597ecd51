import { useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { lang } from "../browser/prefs";
import { CharacterPicker, readyMade } from "../characters/CharacterPicker";
import { importAll } from "../files/ImportReport";
import { api } from "../server/api";
import type { Api, Character, Lang } from "../server/types";
import { type May, SettingPicker } from "../settings/SettingPicker";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Choice, Form, NumberField, Problem, TextField, Toggle } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { colours } from "../ui/look";

const LANGUAGES: [Lang, string][] = [
  ["en", "English"],
  ["zh-CN", "简体中文"],
];

export function NewGame({ world, may, onClose }: { world: Api["WorldCard"]; may: May; onClose: () => void }) {
  const [language, setLanguage] = useState(lang.value);
  // Until the player changes them, the options are a preset's, and so follow the language.
  const [preset, setPreset] = useState(0);
  const [edits, setEdits] = useState<Record<string, unknown>>({});
  const [typedName, setName] = useState<string | null>(null);
  const presets = Object.entries(world.presets[language] ?? {});
  const [presetName = "", presetSetup = {}] = presets[preset] ?? [];
  const open = world.form.filter((field) => field.kind !== "settled");
  const defaults = Object.fromEntries(open.map((field) => [field.name, field.default]));
  const setup = { ...defaults, ...presetSetup, ...edits };
  const name = typedName ?? presetName;
  const task = useTask();
  const edit = (field: string) => (value: unknown) => setEdits((old) => ({ ...old, [field]: value }));
  const casts = world.form.filter((field) => field.kind === "characters");
  const setting = world.form.find((field) => field.kind === "setting");

  async function begin() {
    const created = await api("post", "/api/saves", { body: { world: world.id, lang: language, name, setup } });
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
            onChange={(place) => {
              setPreset(Number(place));
              setEdits({});
              setName(null);
            }}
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
          {world.form.map((field) => (
            <SetupField
              key={`${preset} ${field.name}`}
              field={field}
              value={setup[field.name]}
              edits={edits}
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

type FieldProps = { field: Api["FormField"]; value: unknown; edits: object; onChange: (value: unknown) => void };

function SetupField({ field, value, edits, onChange }: FieldProps) {
  const words = { label: say(field.label), hint: say(field.hint) };
  switch (field.kind) {
    case "characters":
    case "setting":
      return null;
    case "settled":
      return <p>{words.hint}</p>;
    case "file":
      return <FileField {...words} setup={edits} />;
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
function FileField({ label, hint, setup }: { label: string; hint: string; setup: object }) {
  const task = useTask();
  return (
    <div class="field">
      <FileButton
        label={task.busy ? t("importing") : label}
        disabled={task.busy}
        onPick={(files) => task.run(() => importAll(files, { setup }))}
      />
      <small>{hint}</small>
    </div>
  );
}
