import type { ComponentChildren } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { Toggle } from "../ui/Form";
import { IconButton } from "../ui/Icon";
import { FormScope, type ValueProps } from "./scope";
import { fieldsOf, isFields, labelOf, listOf, type Option, optionsOf, type Path, read, startsWith } from "./values";

const LANGUAGES = { en: "English", zh: "中文" };
const LONGEST_LINE = 200;
const MOST_BOXES = 12;

/** The problems at a path, but for those under the steps in `drawn`, which show their own. */
export function Problems({ path, drawn = [], id }: { path: Path; drawn?: Path; id?: string }) {
  const here = useContext(FormScope).problems.filter(
    (each) => startsWith(each.path, path) && !drawn.some((step) => step === each.path[path.length]),
  );
  const lines = new Set(here.map((each) => say(each.text)));
  return lines.size ? (
    <p class="problem" id={id}>
      {[...lines].join("\n")}
    </p>
  ) : null;
}

type Wiring = { id: string; "aria-describedby": string; "aria-invalid": boolean };

function Labelled({
  of,
  wide,
  children,
}: {
  of: ValueProps;
  wide?: boolean;
  children: (box: Wiring) => ComponentChildren;
}) {
  const id = useId();
  const invalid = useContext(FormScope).problems.some((each) => startsWith(each.path, of.path));
  return (
    <div class={wide ? "field whole" : "field"}>
      <label for={id} class={of.bare ? "hidden" : ""}>
        {of.label}
      </label>
      {children({ id, "aria-describedby": `${id}h ${id}p`, "aria-invalid": invalid })}
      {of.control.hint && <small id={`${id}h`}>{say(of.control.hint)}</small>}
      <Problems path={of.path} id={`${id}p`} />
    </div>
  );
}

/** Several controls under one label. */
export function Section({ of, drawn, children }: { of: ValueProps; drawn?: Path; children: ComponentChildren }) {
  return (
    <fieldset class={`section is-${of.control.kind}`}>
      <legend class={of.bare ? "hidden" : ""}>{of.label}</legend>
      {of.control.hint && <small>{say(of.control.hint)}</small>}
      <Problems path={of.path} drawn={drawn} />
      {children}
    </fieldset>
  );
}

/** What an emptied box means. */
function emptied({ control }: ValueProps, otherwise: unknown) {
  if (control.nullable) return null;
  return control.required ? undefined : otherwise;
}

type BoxProps = Partial<Wiring> & { most: number | null; text: string; onType: (text: string) => void };

function Box({ most, text, onType, ...wiring }: BoxProps) {
  const typing = {
    ...wiring,
    value: text,
    onInput: (event: { currentTarget: { value: string } }) => onType(event.currentTarget.value),
  };
  return (most ?? 0) > LONGEST_LINE ? <textarea rows={2} {...typing} /> : <input {...typing} />;
}

export function Line(props: ValueProps) {
  const { control, value, onChange } = props;
  return (
    <Labelled of={props} wide={control.kind === "text"}>
      {(box) => (
        <Box {...box} most={control.most} text={read(value)} onType={(text) => onChange(text || emptied(props, ""))} />
      )}
    </Labelled>
  );
}

/** One box that serves both languages, until the player asks for one each. */
export function Words(props: ValueProps) {
  const { control, label, value, onChange } = props;
  const differs = isFields(value) && value.en !== value.zh;
  const [both, setBoth] = useState(differs);
  const pair = isFields(value) ? value : { en: value, zh: value };
  function type(language: string, text: string) {
    const given = Object.entries({ ...pair, [language]: text }).filter(([, each]) => each);
    onChange(given.length ? Object.fromEntries(given) : emptied(props, ""));
  }
  if (both || differs)
    return (
      <Section of={props}>
        <div class="languages">
          {Object.entries(LANGUAGES).map(([language, name]) => (
            <div key={language}>
              <small aria-hidden="true">{name}</small>
              <Box
                {...{ "aria-label": `${label} (${name})` }}
                most={control.most}
                text={String(fieldsOf(pair)[language] ?? "")}
                onType={(text) => {
                  setBoth(true);
                  type(language, text);
                }}
              />
            </div>
          ))}
        </div>
      </Section>
    );
  return (
    <Labelled of={props} wide>
      {(box) => (
        <div class="inline">
          <Box
            {...box}
            most={control.most}
            text={read(value)}
            onType={(text) => onChange(text || emptied(props, ""))}
          />
          <button
            type="button"
            class="small"
            title={t("inTwoLanguages")}
            aria-label={`${t("inTwoLanguages")}: ${label}`}
            onClick={({ currentTarget }) => {
              const around = currentTarget.closest(".field")?.parentElement;
              setBoth(true);
              const second = `[aria-label="${CSS.escape(`${label} (${LANGUAGES.zh})`)}"]`;
              setTimeout(() => around?.querySelector<HTMLElement>(second)?.focus());
            }}
          >
            EN/中
          </button>
        </div>
      )}
    </Labelled>
  );
}

export function NumberBox(props: ValueProps) {
  const { control, value, onChange } = props;
  // As it was typed, or `1.0` could never become `1.05`.
  const [typed, setTyped] = useState<{ text: string; means: unknown } | null>(null);
  const shown = typed && (typed.means ?? control.default) === (value ?? control.default) ? typed.text : read(value);
  const bounds =
    control.low !== null && control.high !== null ? t("fromTo", { low: control.low, high: control.high }) : "";
  return (
    <Labelled of={props}>
      {(box) => (
        <input
          {...box}
          type="number"
          min={control.low ?? undefined}
          max={control.high ?? undefined}
          step={control.whole ? 1 : "any"}
          title={bounds}
          placeholder={read(control.default) || bounds}
          value={shown}
          onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
            const means = Number.isNaN(valueAsNumber) ? emptied(props, control.default ?? undefined) : valueAsNumber;
            setTyped({ text, means });
            onChange(means);
          }}
        />
      )}
    </Labelled>
  );
}

export function Flag({ control, label, path, value, onChange }: ValueProps) {
  return (
    <div>
      <Toggle label={label} hint={say(control.hint)} on={value === true} onChange={onChange} />
      <Problems path={path} />
    </div>
  );
}

export function Picker(props: ValueProps) {
  const { control, value, onChange } = props;
  const options = optionsOf(control, useContext(FormScope).tables);
  const place = options.findIndex((option) => option.value === value);
  const unknown = value === undefined || value === null || value === "" ? t("pickOne") : t("gone");
  return (
    <Labelled of={props}>
      {(box) => (
        <select
          {...box}
          value={place}
          onChange={(event) => onChange(options[+event.currentTarget.value]?.value ?? null)}
        >
          {control.nullable && <option value={value === null || value === undefined ? -1 : -2}>{t("none")}</option>}
          {place < 0 && !(control.nullable && (value === null || value === undefined)) && (
            <option value={-1}>{unknown}</option>
          )}
          {options.map((option, each) => (
            <option key={option.value} value={each}>
              {say(option.label)}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

type AdderProps = { label: string; verb?: string; options?: Option[]; onAdd: (chosen: Option["value"]) => void };

/** Takes one of `options`, or else typed words, and adds it at a press. Moving through a list by keys adds nothing. */
export function Adder({ label, verb = t("add"), options, onAdd }: AdderProps) {
  const [given, setGiven] = useState("");
  const chosen = options ? options.find((option) => String(option.value) === given)?.value : given.trim() || undefined;
  function add() {
    if (chosen !== undefined) onAdd(chosen);
    setGiven("");
  }
  const shared = {
    "aria-label": label,
    value: given,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      add();
    },
  };
  if (options?.length === 0) return null;
  return (
    <div class="inline adder">
      {options ? (
        <select {...shared} onChange={(event) => setGiven(event.currentTarget.value)}>
          <option value="">{t("pickOne")}</option>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {say(option.label)}
            </option>
          ))}
        </select>
      ) : (
        <input {...shared} placeholder={label} onInput={(event) => setGiven(event.currentTarget.value)} />
      )}
      <button type="button" aria-label={`${verb}: ${label}`} aria-disabled={chosen === undefined} onClick={add}>
        {verb}
      </button>
    </div>
  );
}

/** Its item is about to go, so the keyboard's place moves to what stood around it. */
export function Remove({ name, onRemove }: { name: string; onRemove: () => void }) {
  function remove() {
    const around = document.activeElement?.closest("fieldset");
    around?.setAttribute("tabindex", "-1");
    around?.focus({ preventScroll: true });
    onRemove();
  }
  return <IconButton icon="close" label={`${t("remove")}: ${name}`} onClick={remove} />;
}

export function Several(props: ValueProps) {
  const { control, label, onChange } = props;
  const options = optionsOf(control, useContext(FormScope).tables);
  const chosen = listOf(props.value);
  const known = chosen.every((each) => options.some((option) => option.value === each));
  if (!control.tables.length && options.length <= MOST_BOXES && known)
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
            {labelOf(each, options)}
            <Remove name={labelOf(each, options)} onRemove={() => onChange(chosen.toSpliced(place, 1))} />
          </li>
        ))}
      </ul>
      {chosen.length !== control.most && (
        <Adder
          label={label}
          options={options.filter((option) => !chosen.includes(option.value))}
          onAdd={(value) => onChange([...chosen, value])}
        />
      )}
    </Section>
  );
}
