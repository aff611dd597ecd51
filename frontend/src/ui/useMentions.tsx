import type { RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { Avatar } from "./Avatar";

export type Mentionable = { name: string; avatar?: string };

// An @ straight after a Latin letter is more likely an e-mail address being typed.
const BEGUN = /(?<![a-z0-9])[@＠]([^@＠\n]{0,40})$/i;
const ACCENT = /(?<=[a-z])\p{M}+/giu;
const fold = (text: string) => text.normalize("NFKD").replace(ACCENT, "").normalize("NFC").toLowerCase();
const EVERYONE = ["all", "everyone", "everybody", "所有人", "大家", "全体成员"];

type Box = HTMLTextAreaElement | HTMLInputElement;

/** Completion for `@`: the list to draw above a text box, that box's attributes, and a handler for its keys. */
export function useMentions(
  people: Mentionable[],
  box: RefObject<Box | null>,
  text: string,
  write: (text: string) => void,
) {
  const id = useId();
  const [caret, setCaret] = useState(0);
  const [active, setActive] = useState(0);
  const [dismissed, dismiss] = useState<string | null>(null);
  const moveTo = useRef<number | null>(null);
  const follow = () => setCaret(box.current?.selectionStart ?? 0);

  useLayoutEffect(() => {
    if (moveTo.current !== null) box.current?.setSelectionRange(moveTo.current, moveTo.current);
    moveTo.current = null;
    follow();
    setActive(0);
  }, [text]);

  const begun = dismissed === text ? null : BEGUN.exec(text.slice(0, caret));
  const typed = fold(begun?.[1] ?? "");
  const forAll = [t("everyone"), ...EVERYONE].find((name) => name.startsWith(typed));
  const everyone = people.length > 1 && forAll ? [{ name: forAll, avatar: "@" }] : [];
  const matching = [...people, ...everyone].filter((each) => begun && fold(each.name).includes(typed));
  // A whole name comes first, or Enter would turn @Al into @Alice.
  const fit = (each: Mentionable) => Number(fold(each.name).startsWith(typed)) + Number(fold(each.name) === typed);
  const options = matching.toSorted((a, b) => fit(b) - fit(a));

  function pick({ name }: Mentionable) {
    const before = `${text.slice(0, begun?.index)}@${name} `;
    moveTo.current = before.length;
    write(before + text.slice(caret).trimStart());
    box.current?.focus();
  }

  /** Whether the list took the key. */
  function takes(event: KeyboardEvent): boolean {
    const option = options[active];
    // A name that is already whole needs no completing, so Enter sends.
    if (!option || (event.key === "Enter" && fold(option.name) === typed)) return false;
    const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    if (step !== undefined) setActive((active + step) % options.length);
    else if (event.key === "Enter" || event.key === "Tab") pick(option);
    else if (event.key === "Escape") dismiss(text);
    else return false;
    event.preventDefault();
    return true;
  }

  const list = options.length > 0 && (
    <div class="mentions" id={id} role="listbox" aria-label={t("mention")}>
      {options.map((option, place) => (
        <button
          type="button"
          role="option"
          tabIndex={-1}
          key={option.name}
          id={`${id}-${place}`}
          aria-selected={place === active}
          ref={(element) => void (place === active && element?.scrollIntoView({ block: "nearest" }))}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => pick(option)}
        >
          <Avatar name={option.name} picture={option.avatar} />
          {option.name}
        </button>
      ))}
    </div>
  );
  const pointing = list ? { "aria-controls": id, "aria-activedescendant": `${id}-${active}` } : {};
  return { list, takes, attributes: { ...pointing, onClick: follow, onKeyUp: follow } };
}
