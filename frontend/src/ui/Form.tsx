import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Text } from "../server/types";

/** If `onSubmit` returns a promise, the form cannot be sent again until that has settled. */
export function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }) {
  const sending = useRef(false);
  return (
    <form
      class="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        if (sending.current) return;
        sending.current = true;
        try {
          await onSubmit();
        } finally {
          sending.current = false;
        }
      }}
    >
      {children}
    </form>
  );
}

export function Field({ label, hint, children }: { label: string; hint?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

type ChoiceProps<T> = { label: string; value: T; options: [T, string][]; onChange: (value: T) => void };

export function Choice<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

export function Problem({ text, lead }: { text: Text | null | undefined; lead?: string }) {
  return text ? (
    <p class="problem" role="alert">
      {lead}
      {say(text)}
    </p>
  ) : null;
}

type NumberProps = {
  label: string;
  hint?: string;
  /** What no number means. */
  empty?: string;
  value: number | null | undefined;
  onChange: (value: number | null) => void;
};

export function NumberField({ label, hint, empty, value, onChange }: NumberProps) {
  return (
    <Field label={label} hint={hint}>
      <input
        type="number"
        step="any"
        placeholder={empty ?? t("unset")}
        defaultValue={value?.toString()}
        onInput={({ currentTarget: box }) => onChange(Number.isNaN(box.valueAsNumber) ? null : box.valueAsNumber)}
      />
    </Field>
  );
}

type TextProps = {
  label: string;
  hint?: string;
  value: string;
  rows?: number;
  code?: boolean;
  secret?: boolean;
  onChange: (value: string) => void;
};

/** One line, unless it is given `rows`. */
export function TextField({ label, hint, value, rows, code, secret, onChange }: TextProps) {
  const typing = {
    value,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  const line = secret ? <input type="password" autocomplete="new-password" {...typing} /> : <input {...typing} />;
  return (
    <Field label={label} hint={hint}>
      {rows ? <textarea class={code ? "data" : ""} rows={rows} {...typing} /> : line}
    </Field>
  );
}

export function Select<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

type ToggleProps = { label: string; hint?: string; on: boolean; onChange: (on: boolean) => void };

export function Toggle({ label, hint, on, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
