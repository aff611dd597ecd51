import { useContext, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { Labelled, Remove, Section } from "./Leaves";
import { FormScope, type ValueProps } from "./scope";
import { labelOf, listOf, type Option, optionsOf, read } from "./values";

const MOST_BOXES = 12;
// Places in a list that are no option's.
const [UNLISTED, NONE, OTHER] = [-1, -2, -3];

export function Picker(props: ValueProps) {
  const { control, label, value, onChange } = props;
  const options = optionsOf(control, useContext(FormScope).tables);
  const [typing, setTyping] = useState(false);
  const isEmpty = value === undefined || value === null || value === "";
  const mayBeEmpty = control.nullable || (control.default === "" && options.every((option) => option.value !== ""));
  let place = options.findIndex((option) => option.value === value);
  if (place === UNLISTED && isEmpty && mayBeEmpty) place = NONE;
  if (typing) place = OTHER;
  function pick(picked: number) {
    setTyping(picked === OTHER);
    if (picked === NONE) onChange(control.nullable ? null : "");
    else if (picked >= 0) onChange(options[picked]?.value);
  }
  return (
    <Labelled of={props}>
      {(box) => (
        <>
          <select {...box} value={place} onChange={(event) => pick(+event.currentTarget.value)}>
            {mayBeEmpty && <option value={NONE}>{t("none")}</option>}
            {place === UNLISTED && (
              <option value={UNLISTED}>{isEmpty ? t("pickOne") : labelOf(value, options, control.open)}</option>
            )}
            {options.map((option, each) => (
              <option key={option.value} value={each}>
                {say(option.label)}
              </option>
            ))}
            {control.open && <option value={OTHER}>{t("somethingElse")}</option>}
          </select>
          {typing && (
            <input
              aria-label={`${label}: ${t("ownWords")}`}
              placeholder={t("ownWords")}
              onInput={({ currentTarget: { value: text } }) => onChange(meant(text, options) ?? text.trim())}
              defaultValue={options.some((option) => option.value === value) ? "" : read(value)}
            />
          )}
        </>
      )}
    </Labelled>
  );
}

/** The option that typed words name, in either language. */
function meant(text: string, options: Option[]): Option["value"] | undefined {
  const typed = text.trim().toLowerCase();
  return options.find(({ label }) => [label.en, label.zh].some((name) => name.toLowerCase() === typed))?.value;
}

type AdderProps = {
  label: string;
  verb?: string;
  options?: Option[];
  /** Whether words may be typed although there are options. */
  open?: boolean;
  onAdd: (chosen: Option["value"]) => void;
};

/** Takes one of `options`, or else typed words, and adds it at a press. Moving through a list by keys adds nothing. */
export function Adder({ label, verb = t("add"), options, open, onAdd }: AdderProps) {
  const [picked, setPicked] = useState("");
  const [text, setText] = useState("");
  const listed = Boolean(options?.length);
  // An option's value is marked, so that none can be taken for "something else".
  const typing = !listed || picked === "other";
  const typed = meant(text, options ?? []) ?? (text.trim() || undefined);
  const chosen = typing ? typed : options?.find((option) => `=${option.value}` === picked)?.value;
  function add() {
    if (chosen !== undefined) onAdd(chosen);
    setPicked("");
    setText("");
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    add();
  }
  if (options && !listed && !open) return null;
  return (
    <div class="inline adder">
      {listed && (
        <select
          aria-label={label}
          value={picked}
          onKeyDown={onKeyDown}
          onChange={(event) => setPicked(event.currentTarget.value)}
        >
          <option value="">{t("pickOne")}</option>
          {open && <option value="other">{t("somethingElse")}</option>}
          {options?.map((option) => (
            <option key={option.value} value={`=${option.value}`}>
              {say(option.label)}
            </option>
          ))}
        </select>
      )}
      {typing && (
        <input
          aria-label={listed ? `${label}: ${t("ownWords")}` : label}
          placeholder={listed ? t("ownWords") : label}
          value={text}
          onKeyDown={onKeyDown}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      )}
      <button type="button" aria-label={`${verb}: ${label}`} aria-disabled={chosen === undefined} onClick={add}>
        {verb}
      </button>
    </div>
  );
}

export function Several(props: ValueProps) {
  const { control, label, onChange } = props;
  const options = optionsOf(control, useContext(FormScope).tables);
  const chosen = listOf(props.value);
  const known = chosen.every((each) => options.some((option) => option.value === each));
  if (!control.tables.length && !control.open && options.length <= MOST_BOXES && known)
    return (
      <Section of={props}>
        <div class="choice">
          {options.map(({ value, label }) => (
            <label key={value}>
              <input
                type="checkbox"
                checked={chosen.includes(value)}
                onChange={() =>
                  onChange(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value])
                }
              />
              {say(label)}
            </label>
          ))}
        </div>
      </Section>
    );
  return (
    <Section of={props}>
      <ul class="chips">
        {chosen.map((each, place) => (
          <li key={place}>
            {labelOf(each, options, control.open)}
            <Remove name={labelOf(each, options, control.open)} onRemove={() => onChange(chosen.toSpliced(place, 1))} />
          </li>
        ))}
      </ul>
      {control.adds && chosen.length !== control.most && (
        <Adder
          label={label}
          open={control.open}
          options={options.filter((option) => !chosen.includes(option.value))}
          onAdd={(value) => chosen.includes(value) || onChange([...chosen, value])}
        />
      )}
    </Section>
  );
}
