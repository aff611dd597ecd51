/**
 * What was typed into a card's forms. A card is drawn anew after every move, and would otherwise come back blank.
 *
 * A form that was sent is forgotten only once the card has changed. If it comes back the same, it was turned down.
 */
import { recall, remember } from "../browser/storage";
import { fingerprint } from "../ui/useKept";

/** The parts of a card's JSON that matter here. */
type Element = {
  type?: string;
  id?: string;
  value?: unknown;
  style?: string;
  data?: unknown;
  associatedInputs?: string;
  card?: Element;
} & Partial<Record<(typeof NESTS)[number], Element[]>>;

/** `fields` hold what was typed and what it was typed over. `sent` is the fingerprint of the card that sent them. */
type Draft = { fields: Record<string, { value: string; over: string }>; sent?: number };

/** `button` is the id of the action that unfolds the form, if one does. */
type Form = { key: string; button?: string; inputs: Element[]; draft: Draft };

const NESTS = ["body", "items", "columns", "actions"] as const;

const nameOf = (input: Element) => String(input.id).split("#")[0] ?? "";
const savedIn = (input: Element) => String(input.value ?? "");

export class CardDrafts {
  private readonly print: number;
  private readonly forms: Form[] = [];

  constructor(private readonly json: string) {
    this.print = fingerprint(json);
    this.gather(JSON.parse(json));
  }

  /** The card with the drafts in its inputs, and an id on each button that unfolds a form. */
  filled(): Element {
    const typed = new Map<unknown, string>();
    for (const { inputs, draft } of this.forms)
      for (const input of inputs) {
        const field = draft.fields[nameOf(input)];
        if (field) typed.set(input.id, field.value);
      }
    const card = JSON.parse(this.json);
    const fill = (form: Element) => {
      for (const element of within(form)) {
        if (typed.has(element.id)) element.value = typed.get(element.id);
        if (!element.card) continue;
        element.id = keyOf(element.card);
        fill(element.card);
      }
    };
    fill(card);
    return card;
  }

  /** The buttons whose forms hold a draft. */
  get begun(): string[] {
    return this.forms.flatMap(({ button, draft }) => (button && Object.keys(draft.fields).length ? [button] : []));
  }

  /** The button of a form that was sent, and left the card as it was. */
  get turnedDown(): string | undefined {
    return this.forms.find((form) => form.draft.sent !== undefined)?.button;
  }

  /** Whether a draft hides a value that has changed since it was begun. */
  get outdated(): boolean {
    return this.stale().length > 0;
  }

  type(id: string | undefined, value: string) {
    const form = this.forms.find((each) => each.inputs.some((input) => input.id === id));
    const input = form?.inputs.find((each) => each.id === id);
    if (!form || !input) return;
    const { [nameOf(input)]: before, ...fields } = form.draft.fields;
    if (value !== savedIn(input)) fields[nameOf(input)] = { value, over: before?.over ?? savedIn(input) };
    store(form, { fields });
  }

  /** Marks the form that has these inputs as sent, and no other. */
  send(ids: string[]) {
    for (const form of this.forms) {
      const isSent = form.inputs.some((input) => ids.includes(String(input.id)));
      store(form, { fields: form.draft.fields, sent: isSent ? this.print : undefined });
    }
  }

  /** Takes the drafts as typed over the values that are saved now. */
  keep() {
    for (const { form, input, field } of this.stale())
      store(form, { fields: { ...form.draft.fields, [nameOf(input)]: { ...field, over: savedIn(input) } } });
  }

  /** Drops the outdated fields, and returns what would bring them back. */
  discard(): () => void {
    const before = this.forms.map((form) => ({ form, draft: form.draft }));
    for (const { form, input } of this.stale()) {
      const { [nameOf(input)]: _, ...fields } = form.draft.fields;
      store(form, { fields });
    }
    return () => {
      for (const { form, draft } of before) store(form, draft);
    };
  }

  private stale() {
    return this.forms.flatMap((form) =>
      form.inputs.flatMap((input) => {
        const field = form.draft.fields[nameOf(input)];
        const isStale = field && field.over !== savedIn(input) && field.value !== savedIn(input);
        return isStale ? [{ form, input, field }] : [];
      }),
    );
  }

  private gather(card: Element, button?: string) {
    const elements = within(card);
    const inputs = elements.filter(isKept);
    // Inputs on the card's face belong to that very card: the next question has the same box.
    const key = `card.${location.hash}.${button ?? this.print}`;
    if (inputs.length) {
      const form: Form = { key, button, inputs, draft: JSON.parse(recall(key) ?? '{"fields": {}}') };
      if ((form.draft.sent ?? this.print) !== this.print) store(form, { fields: {} });
      this.forms.push(form);
    }
    for (const { card: inner } of elements) if (inner) this.gather(inner, keyOf(inner));
  }
}

function store(form: Form, draft: Draft) {
  const isEmpty = Object.keys(draft.fields).length === 0;
  form.draft = isEmpty ? { fields: {} } : draft;
  remember(form.key, isEmpty ? "" : JSON.stringify(draft));
}

/** A card's own elements, without those of the forms that it unfolds. */
function within(element: Element): Element[] {
  return NESTS.flatMap((nest) => element[nest] ?? []).flatMap((child) => [child, ...within(child)]);
}

function isKept(element: Element): boolean {
  return Boolean(element.type?.startsWith("Input.")) && element.style?.toLowerCase() !== "password";
}

/** A form is known by what it sends, and by its first input. Neither changes with the language or the values. */
function keyOf(card: Element): string {
  const elements = within(card);
  const sends = elements.find((each) => each.type === "Action.Submit" && each.associatedInputs !== "none");
  return `form${fingerprint(JSON.stringify([sends?.data, elements.filter(isKept).slice(0, 1).map(nameOf)]))}`;
}
