import type { ComponentChildren } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { Toggle } from "../ui/Form";
import { IconButton } from "../ui/Icon";
import { boundsOf, faultOf } from "./faults";
import { readNumber } from "./numbers";
import { FormScope, type ValueProps } from "./scope";
import { fieldsOf, isFields, type Path, read, startsWith } from "./values";

const LANGUAGES = { en: "English", zh: "中文" };
const LONGEST_LINE = 200;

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

export function Labelled({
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
export function emptied({ control }: ValueProps, otherwise: unknown) {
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
        <Box
          {...box}
          most={control.kind === "text" ? Number.POSITIVE_INFINITY : control.most}
          text={read(value)}
          onType={(text) => onChange(text || emptied(props, ""))}
        />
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

/** A text box, since the browser's own for numbers drops what it cannot read, such as `1,200`. Such text is kept. */
export function NumberBox(props: ValueProps) {
  const { control, label, value, onChange } = props;
  // As it was typed, or `1.0` could never become `1.05`.
  const [typed, setTyped] = useState<{ text: string; means: unknown } | null>(null);
  const shown = typed && (typed.means ?? control.default) === (value ?? control.default) ? typed.text : read(value);
  const bounds = boundsOf(control);
  function type(text: string) {
    const means = text.trim() ? (readNumber(text) ?? text) : emptied(props, control.default ?? undefined);
    setTyped({ text, means });
    onChange(means);
  }
  function step(event: KeyboardEvent) {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || event.isComposing) return;
    event.preventDefault();
    const next = Number(((readNumber(shown) ?? 0) + by).toPrecision(15));
    type(String(Math.min(Math.max(next, control.low ?? next), control.high ?? Number.POSITIVE_INFINITY)));
  }
  return (
    <Labelled of={props}>
      {(box) => (
        <input
          {...box}
          ref={(input) => input?.setCustomValidity(shown ? faultOf(control, label, value) : "")}
          role="spinbutton"
          aria-valuemin={control.low ?? undefined}
          aria-valuemax={control.high ?? undefined}
          aria-valuenow={typeof value === "number" ? value : undefined}
          // A phone's keypad for numbers may have no minus sign.
          inputMode={control.low !== null && control.low >= 0 ? "decimal" : undefined}
          autocomplete="off"
          title={bounds}
          placeholder={read(control.default) || bounds}
          value={shown}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={step}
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
