import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { count, t } from "../browser/i18n";
import { Remove } from "../forms/Leaves";
import { Adder } from "../forms/Pickers";
import { FormScope } from "../forms/scope";
import { Value } from "../forms/Value";
import { fieldsOf, isFields, listOf, optionsOf, type Path } from "../forms/values";
import { Toggle } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { freeNumber } from "./edits";
import { childrenOf, fresh, isBranch, type Node, plain, same, trailOf } from "./nodes";

export type Editing = {
  set: (node: Node, value: unknown) => void;
  remove: (path: Path) => void;
  isOpen: (key: unknown) => boolean;
  setOpen: (key: unknown, open: boolean) => void;
};

export const StateScope = createContext<Editing>({ set() {}, remove() {}, isOpen: () => false, setOpen() {} });

const AT_A_TIME = 60;
const SHORT_LABEL = 16;
const FREE_KINDS = { freeText: "", freeNumber: 0, freeFlag: false, freeGroup: {}, freeList: [] };

/** Some values: first those that fit in a box, then the parts, folded. With `trails`, each says where it is. */
export function Nodes({ nodes, trails }: { nodes: Node[]; trails?: boolean }) {
  const [shown, setShown] = useState(AT_A_TIME);
  // What the player has just added stands last, and must not wait behind "more".
  const listed = nodes.filter((node, place) => place < shown || (node.entry && node.was === undefined));
  const [leaves, parts] = [listed.filter((node) => !isBranch(node)), listed.filter(isBranch)];
  // A list's entries keep their order.
  if (!leaves.some((node) => node.entry))
    leaves.sort((one, other) => Number(comesLast(one)) - Number(comesLast(other)));
  const labelled = (node: Node) => (trails ? trailOf(node) : node.label);
  return (
    <>
      {leaves.length > 0 && (
        <div class="state-fields">
          {leaves.map((node) => (
            <Leaf key={JSON.stringify(node.path)} node={node} label={labelled(node)} />
          ))}
        </div>
      )}
      {parts.length > 0 && (
        <ul class="state-parts">
          {parts.map((node) => (
            <Part key={JSON.stringify(node.path)} node={node} label={labelled(node)} />
          ))}
        </ul>
      )}
      {listed.length < nodes.length && (
        <button type="button" class="link" onClick={() => setShown(shown + AT_A_TIME)}>
          {t("showMoreOf", { count: count(nodes.length - listed.length) })}
        </button>
      )}
    </>
  );
}

const isWide = ({ control }: Node) => control.kind === "text" || control.kind === "several";

const comesLast = (node: Node) => isWide(node) && !node.control.required;

function Leaf({ node, label }: { node: Node; label: string }) {
  const { set, remove } = useContext(StateScope);
  const { value, entry } = node;
  // A new variable has no saved value to say that it is a number, and half of one, such as "-", is text.
  const wasNumber = useRef(false);
  if (typeof value !== "string" || node.was !== undefined) wasNumber.current = typeof value === "number";
  const control = wasNumber.current && node.control.kind === "line" ? plain("number") : node.control;
  const isShort = control.kind === "number" && label.length <= SHORT_LABEL;
  const isListed = typeof entry?.at(-1) === "number" && label === node.label;
  return (
    <div
      class={`state-field of-${control.kind}${isWide(node) ? " wide" : ""}${isShort ? " short" : ""}${same(value, node.was) ? "" : " changed"}`}
    >
      <Value
        control={{ ...control, required: true, default: control.default === "" ? "" : null }}
        label={label}
        bare={isListed}
        path={node.path}
        value={value === "" && control.kind === "minutes" ? null : value}
        onChange={(typed) => set(node, typed === undefined ? "" : typed)}
      />
      {entry && <Remove name={label} onRemove={() => remove(entry)} />}
    </div>
  );
}

type FoldProps = { id: unknown; label: string; size?: number; changed: boolean; entry?: Path };

export function Fold({ id, label, size, changed, entry, children }: FoldProps & { children: () => ComponentChildren }) {
  const { isOpen, setOpen, remove } = useContext(StateScope);
  const open = isOpen(id);
  return (
    <li>
      <div class="inline">
        <button type="button" aria-expanded={open} onClick={() => setOpen(id, !open)}>
          <Icon name="next" />
          <span>{label}</span>
          {size !== undefined && <small>{count(size)}</small>}
          {changed && <span class="badge">{t("partChanged")}</span>}
        </button>
        {entry && <Remove name={label} onRemove={() => remove(entry)} />}
      </div>
      {open && (
        <fieldset class="section" aria-label={label}>
          {children()}
        </fieldset>
      )}
    </li>
  );
}

function Part({ node, label }: { node: Node; label: string }) {
  const { control, value } = node;
  const size = control.kind === "group" ? undefined : Object.keys(value ?? {}).length;
  return (
    <Fold id={node.path} label={label} size={size} changed={!same(value, node.was)} entry={node.entry}>
      {() => <Branch node={node} />}
    </Fold>
  );
}

export function Branch({ node }: { node: Node }) {
  const { set } = useContext(StateScope);
  const { control, value } = node;
  const nodes = childrenOf(node, useContext(FormScope).tables);
  const isOptional = control.kind === "group" && control.nullable;
  return (
    <>
      {isOptional && (
        <Toggle label={node.label} on={value !== null} onChange={(on) => set(node, on ? fresh(control) : null)} />
      )}
      <Nodes nodes={nodes} />
      {nodes.length === 0 && !isOptional && !control.adds && <small>{t("nothingHere")}</small>}
      <NewEntry node={node} />
    </>
  );
}

export function NewEntry({ node }: { node: Node }) {
  const { set, setOpen } = useContext(StateScope);
  const { tables } = useContext(FormScope);
  const [kind, setKind] = useState<keyof typeof FREE_KINDS>("freeText");
  const { control, label, value } = node;
  const { item, key } = control;
  if (!item || !control.adds || Object.keys(value ?? {}).length === control.most) return null;
  const isFree = item.kind === "other";

  function add(place: string | number) {
    const last = listOf(value).at(-1);
    const free = last === undefined ? FREE_KINDS[kind] : emptiedLike(last);
    const entry = item && !isFree ? fresh(item) : free;
    if (typeof place === "number") set(node, [...listOf(value), entry]);
    else if (!Object.hasOwn(fieldsOf(value), place)) set(node, { ...fieldsOf(value), [place]: entry });
    setOpen([...node.path, place], true);
  }
  const kinds = isFree && listOf(value).length === 0 && (
    <select
      aria-label={`${t("freeKind")}: ${label}`}
      value={kind}
      onChange={(event) => setKind(event.currentTarget.value as typeof kind)}
    >
      {Object.keys(FREE_KINDS).map((each) => (
        <option key={each} value={each}>
          {t(each as typeof kind)}
        </option>
      ))}
    </select>
  );
  const unused = (option: { value: unknown }) => !Object.hasOwn(fieldsOf(value), String(option.value));
  return (
    <div class="state-adder">
      {kinds}
      {key && key.kind !== "id" ? (
        <Adder
          label={t("newIn", { part: label })}
          options={key.kind === "choice" ? optionsOf(key, tables).filter(unused) : undefined}
          open={key.open}
          onAdd={(name) => add(String(name))}
        />
      ) : (
        <button
          type="button"
          aria-label={`${t("add")}: ${label}`}
          onClick={() => add(key ? freeNumber(value, key.default) : listOf(value).length)}
        >
          {t("add")}
        </button>
      )}
    </div>
  );
}

/** A value of the same shape, with nothing in it. */
function emptiedLike(value: unknown): unknown {
  if (Array.isArray(value)) return [];
  if (isFields(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, emptiedLike(each)]));
  if (typeof value === "number") return 0;
  return typeof value === "boolean" ? false : "";
}
