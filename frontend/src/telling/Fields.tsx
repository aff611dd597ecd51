import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { Field, Select, TextField } from "../ui/Form";
import type { Persona, Style } from "./kinds";

export type Editing<T> = { value: T; onChange: (value: T) => void };

const LENGTHS = ["short", "medium", "long", "very_long"] as const;
const PERSONS = ["first", "second", "third"] as const;
const TENSES = ["present", "past"] as const;
/** Each sampler's least and most. */
const RANGES = {
  temperature: [0, 2],
  top_p: [0.001, 1],
  top_k: [1, 1000],
  min_p: [0, 1],
  frequency_penalty: [-2, 2],
  presence_penalty: [-2, 2],
  repetition_penalty: [0.001, 3],
} as const;

export function PersonaFields({ value, onChange, nameHint }: Editing<Persona> & { nameHint?: string }) {
  return (
    <>
      <LineField
        label={t("personaName")}
        hint={nameHint}
        longest={40}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      <TextField
        label={t("personaAbout")}
        hint={t("personaAboutHint")}
        rows={3}
        value={value.about}
        onChange={(about) => onChange({ ...value, about })}
      />
    </>
  );
}

/** A `chat` has no narration, and so no person or tense. */
export function StyleFields({ value, onChange, chat }: Editing<Style> & { chat?: boolean }) {
  const edit = (part: Partial<Style>) => onChange({ ...value, ...part });
  return (
    <>
      <div class="points">
        <Point
          label={t("styleLength")}
          options={LENGTHS.map((each) => [each, t(`length_${each}`)])}
          value={value.length}
          onChange={(length) => edit({ length })}
        />
        {!chat && (
          <>
            <Point
              label={t("stylePerson")}
              options={PERSONS.map((each) => [each, t(`person_${each}`)])}
              value={value.person}
              onChange={(person) => edit({ person })}
            />
            <Point
              label={t("styleTense")}
              options={TENSES.map((each) => [each, t(`tense_${each}`)])}
              value={value.tense}
              onChange={(tense) => edit({ tense })}
            />
          </>
        )}
      </div>
      <LineField
        label={t("styleTone")}
        hint={t("styleToneHint")}
        longest={300}
        value={value.tone}
        onChange={(tone) => edit({ tone })}
      />
      <TextField
        label={t("styleWords")}
        hint={t("styleWordsHint")}
        rows={value.words.length > 400 ? 10 : 3}
        value={value.words}
        onChange={(words) => edit({ words })}
      />
      <Sampling value={value.samplers} onChange={(samplers) => edit({ samplers })} />
    </>
  );
}

type LineProps = Editing<string> & { label: string; hint?: string; longest: number };

export function LineField({ label, hint, longest, value, onChange }: LineProps) {
  return (
    <Field label={label} hint={hint}>
      <input maxLength={longest} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </Field>
  );
}

type PointProps<T> = Editing<T | null> & { label: string; options: [T, string][] };

function Point<T extends string>({ label, options, value, onChange }: PointProps<T>) {
  return (
    <Select<T | "">
      label={label}
      options={[["", t("worldsOwn")], ...options]}
      value={value ?? ""}
      onChange={(chosen) => onChange(chosen || null)}
    />
  );
}

function Sampling({ value, onChange }: Editing<Style["samplers"]>) {
  const [opensOpen] = useState(Object.values(value).some((each) => each !== null));
  // What is being typed, such as "0.", is no number yet and must not be written over.
  const [typing, setTyping] = useState({ name: "", text: "" });
  return (
    <details class="fold" open={opensOpen}>
      <summary>{t("samplers")}</summary>
      <div class="stack">
        <small>{t("samplersAbout")}</small>
        <div class="points">
          {(Object.keys(RANGES) as (keyof typeof RANGES)[]).map((name) => (
            <Field key={name} label={t(`sampler_${name}`)}>
              <input
                type="number"
                min={RANGES[name][0]}
                max={RANGES[name][1]}
                step={name === "top_k" ? 1 : "any"}
                placeholder={t("unset")}
                value={typing.name === name ? typing.text : (value[name] ?? "")}
                onInput={({ currentTarget: box }) => {
                  setTyping({ name, text: box.value });
                  onChange({ ...value, [name]: Number.isNaN(box.valueAsNumber) ? null : box.valueAsNumber });
                }}
                onBlur={() => setTyping({ name: "", text: "" })}
                onInvalid={(event) => event.currentTarget.closest("details")?.setAttribute("open", "")}
              />
            </Field>
          ))}
        </div>
      </div>
    </details>
  );
}
