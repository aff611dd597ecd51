import { useState } from "preact/hooks";
import { api } from "../api";
import { say, t } from "../i18n";
import { lang } from "../prefs";
import type { Api, Lang } from "../types";
import { Dialog } from "../ui/Dialog";
import { Choice, Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { colours } from "../ui/look";

const LANGUAGES: [Lang, string][] = [
  ["en", "English"],
  ["zh-CN", "简体中文"],
];

export function NewGame({ world, onClose }: { world: Api["WorldCard"]; onClose: () => void }) {
  const [language, setLanguage] = useState(lang.current);
  const [setup, setSetup] = useState(Object.fromEntries(world.form.map((field) => [field.name, field.default])));
  const task = useTask();

  async function begin() {
    const created = await api<Api["Created"]>("POST", "/saves", { world: world.id, lang: language, setup });
    location.hash = `#/play/${created.id}`;
  }

  return (
    <div style={colours(world)}>
      <Dialog title={say(world.title)} onClose={onClose}>
        <Form onSubmit={() => task.run(begin)}>
          {world.form.map((field) => (
            <SetupField
              key={field.name}
              field={field}
              value={setup[field.name] ?? ""}
              onChange={(value) => setSetup((old) => ({ ...old, [field.name]: value }))}
            />
          ))}
          <Choice label={t("storyLanguage")} value={language} options={LANGUAGES} onChange={setLanguage} />
          <Problem text={task.error} />
          <button type="submit" class="primary" disabled={task.busy}>
            {t("begin")}
          </button>
        </Form>
      </Dialog>
    </div>
  );
}

type FieldProps = { field: Api["FormField"]; value: string; onChange: (value: string) => void };

function SetupField({ field, value, onChange }: FieldProps) {
  if (field.kind === "choice") {
    const options = field.options.map((option): [string, string] => [option.value, say(option.label)]);
    return <Choice label={say(field.label)} value={value} options={options} onChange={onChange} />;
  }
  const rows = field.kind === "line" ? undefined : 3;
  return (
    <TextField
      label={say(field.label)}
      hint={say(field.hint)}
      rows={rows}
      code={field.kind === "data"}
      value={value}
      onChange={onChange}
    />
  );
}
