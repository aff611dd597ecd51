import { useContext, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { Toggle } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Flag, Line, NumberBox, Problems, Remove, Section, Words } from "./Leaves";
import { Adder, Picker, Several } from "./Pickers";
import { FormScope, type ValueProps } from "./scope";
import { Minutes, When } from "./Times";
import {
  blank,
  type Control,
  fieldsOf,
  fits,
  identified,
  labelOf,
  listOf,
  nameOf,
  namingField,
  optionsOf,
  withoutKey,
} from "./values";

/** The controls for any value, as the server described them. */
export function Value(given: ValueProps) {
  const { control } = given;
  const props = { ...given, value: given.value === undefined ? control.default : given.value };
  if (control.kind === "id") return null;
  if (control.kind === "number" && typeof props.value === "string") return <NumberBox {...props} />;
  if (control.kind === "other" || !fits(control, props.value)) return <Unfit {...props} />;
  const { item, key } = control;
  switch (control.kind) {
    case "words":
      return <Words {...props} />;
    case "number":
      return <NumberBox {...props} />;
    case "date":
    case "time":
    case "moment":
      return <When {...props} />;
    case "minutes":
      return <Minutes {...props} />;
    case "flag":
      return <Flag {...props} />;
    case "choice":
      return <Picker {...props} />;
    case "several":
      return <Several {...props} />;
    case "group":
      return <Group {...props} />;
    case "parts":
      return <Parts {...props} />;
    case "list":
      return item && (item.kind === "group" ? <Rows {...props} item={item} /> : <Items {...props} item={item} />);
    case "map":
      return item && key && <Pairs {...props} item={item} keys={key} />;
    case "either": {
      const way = control.fields.find((each) => fits(each, props.value)) ?? control;
      return <Value {...props} control={{ ...way, hint: control.hint, nullable: control.nullable }} />;
    }
    default:
      return <Line {...props} />;
  }
}

function Unfit(props: ValueProps) {
  if (props.control.kind === "other" && (props.value ?? null) === null) return <Problems path={props.path} />;
  return (
    <Section of={props}>
      <small>{t("onlyInSource")}</small>
    </Section>
  );
}

/** For a value that may be left out whole. */
function Optional({ control, label, value, onChange }: ValueProps) {
  return control.nullable ? (
    <Toggle label={label} on={value !== null} onChange={(on) => onChange(on ? blank(control) : null)} />
  ) : null;
}

function Group(props: ValueProps) {
  const { control, path, value, onChange } = props;
  const shown = control.nullable && value === null ? [] : control.fields.filter((field) => field.kind !== "id");
  return (
    <Section of={{ ...props, bare: props.bare || control.nullable }} drawn={shown.map((field) => field.name)}>
      <Optional {...props} />
      <div class="fields">
        {shown.map((field) => (
          <Value
            key={field.name}
            control={field}
            label={say(field.label)}
            path={[...path, field.name]}
            value={fieldsOf(value)[field.name]}
            onChange={(inner) => onChange({ ...fieldsOf(value), [field.name]: inner })}
          />
        ))}
      </div>
    </Section>
  );
}

function Parts(props: ValueProps) {
  const { control, label, path, value, onChange } = props;
  const shown = control.nullable && value === null ? [] : control.fields;
  const parts = control.fields.map((_, place) => listOf(value)[place] ?? null);
  return (
    <Section of={{ ...props, bare: props.bare || control.nullable }} drawn={[...shown.keys()]}>
      <Optional {...props} />
      <div class="side-by-side">
        {shown.map((part, place) => (
          <Value
            key={place}
            control={part}
            label={say(part.label) || `${label} ${place + 1}`}
            bare={!say(part.label)}
            path={[...path, place]}
            value={parts[place]}
            onChange={(inner) => onChange(parts.with(place, inner ?? null))}
          />
        ))}
      </div>
    </Section>
  );
}

/** A control that appears at the player's press takes the keyboard. */
function focusLast(within: Element | null | undefined, selector: string) {
  setTimeout(() =>
    [...(within?.querySelectorAll(selector) ?? [])]
      .at(-1)
      ?.querySelector<HTMLElement>("input, textarea, select")
      ?.focus(),
  );
}

function Items({ item, ...props }: ValueProps & { item: Control }) {
  const { control, label, path, onChange } = props;
  const items = listOf(props.value);
  return (
    <Section of={props} drawn={[...items.keys()]}>
      <ul class={`entries of-${item.kind}`}>
        {items.map((each, place) => (
          <li key={place}>
            <Value
              control={item}
              label={`${label} ${place + 1}`}
              bare
              path={[...path, place]}
              value={each}
              onChange={(inner) => onChange(items.with(place, inner ?? null))}
            />
            <Remove name={`${label} ${place + 1}`} onRemove={() => onChange(items.toSpliced(place, 1))} />
          </li>
        ))}
      </ul>
      {items.length !== control.most && (
        <button
          type="button"
          class="small"
          aria-label={`${t("add")}: ${label}`}
          onClick={({ currentTarget }) => {
            focusLast(currentTarget.parentElement, ":scope > ul > li");
            onChange([...items, blank(item)]);
          }}
        >
          {t("add")}
        </button>
      )}
    </Section>
  );
}

function Pairs({ item, keys, ...props }: ValueProps & { item: Control; keys: Control }) {
  const { control, label, path, onChange } = props;
  const pairs = fieldsOf(props.value);
  const { tables } = useContext(FormScope);
  const options = keys.kind === "choice" ? optionsOf(keys, tables) : undefined;
  const named = (key: string) => (options ? labelOf(key, options, keys.open) : key);
  return (
    <Section of={props} drawn={Object.keys(pairs)}>
      <ul class={`entries keyed of-${item.kind}`}>
        {Object.entries(pairs).map(([key, each]) => (
          <li key={key}>
            <Value
              control={item}
              label={named(key)}
              path={[...path, key]}
              value={each}
              onChange={(inner) => onChange({ ...pairs, [key]: inner ?? null })}
            />
            <Remove name={named(key)} onRemove={() => onChange(withoutKey(pairs, key))} />
          </li>
        ))}
      </ul>
      {Object.keys(pairs).length !== control.most && (
        <Adder
          label={label}
          options={options?.filter((option) => !Object.hasOwn(pairs, option.value))}
          onAdd={(key) => Object.hasOwn(pairs, key) || onChange({ ...pairs, [key]: blank(item) })}
        />
      )}
    </Section>
  );
}

/** A list of objects, of which one at a time is open. */
function Rows({ item, ...props }: ValueProps & { item: Control }) {
  const { control, label, path, onChange } = props;
  const { tables, removeRow, above } = useContext(FormScope);
  const rows = listOf(props.value);
  const [open, setOpen] = useState(-1);
  const [count, setCount] = useState(rows.length);
  if (count !== rows.length) {
    // A row that was added stands last. When one goes, the others' places change.
    setOpen(rows.length > count ? rows.length - 1 : -1);
    setCount(rows.length);
  }
  const naming = namingField(item);
  const add = (row: object) => onChange([...rows, identified(item, { ...row }, rows)]);
  const free = (field: Control) =>
    optionsOf(field, tables).filter((option) => rows.every((row) => fieldsOf(row)[field.name] !== option.value));
  return (
    <Section of={props} drawn={[...rows.keys()]}>
      {above?.(props)}
      <ul class="table-rows">
        {rows.map((row, place) => {
          const [name, at] = [nameOf(item, row, tables), [...path, place]];
          return (
            <li key={place}>
              <div class="inline">
                <button
                  type="button"
                  aria-expanded={open === place}
                  onClick={() => setOpen(open === place ? -1 : place)}
                >
                  <Icon name="next" />
                  {name}
                </button>
                <Remove
                  name={name}
                  onRemove={() => (removeRow ? removeRow(at, name) : onChange(rows.toSpliced(place, 1)))}
                />
              </div>
              {open === place ? (
                <Value
                  control={item}
                  label={name}
                  bare
                  path={at}
                  value={row}
                  onChange={(inner) => onChange(rows.with(place, inner))}
                />
              ) : (
                <Problems path={at} />
              )}
            </li>
          );
        })}
      </ul>
      {rows.length !== control.most && naming && (
        <Adder
          label={t("newRow", { field: say(naming.label) })}
          options={naming.kind === "choice" ? free(naming) : undefined}
          onAdd={(name) => add({ [naming.name]: name })}
        />
      )}
      {rows.length !== control.most && !naming && (
        <button type="button" class="small" aria-label={`${t("add")}: ${label}`} onClick={() => add({})}>
          {t("add")}
        </button>
      )}
    </Section>
  );
}
