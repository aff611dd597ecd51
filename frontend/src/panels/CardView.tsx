import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { theme } from "../browser/prefs";
import { announce } from "../ui/useKept";
import { CardDrafts } from "./cardDrafts";
import { countDown } from "./countdown";
import type { Acting } from "./Rows";
import { typeset } from "./typeset";

/** Drawn by the official renderer, which is large, and so is fetched only when a world shows a card. */
export function CardView({ card, busy, onAct }: { card: Record<string, unknown> } & Acting) {
  const holder = useRef<HTMLFieldSetElement>(null);
  const act = useRef(onAct);
  act.current = onAct;
  const json = JSON.stringify(card);
  const received = useMemo(() => performance.now(), [json]);
  const [drawing, redraw] = useState({});
  /** The button of the form that is unfolded. It is unfolded again in a card that changes before it is sent. */
  const unfolded = useRef<string | undefined>(undefined);

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const drafts = new CardDrafts(json);
    const unannounce = drafts.outdated ? announceOutdated(drafts, () => redraw({})) : undefined;
    import("adaptivecards").then(({ AdaptiveCard, HostConfig, SubmitAction }) => {
      const element = holder.current;
      if (!wanted || !element) return;
      const colour = (name: string) => getComputedStyle(element).getPropertyValue(name);
      const tones = (name: string) => ({ default: colour(name), subtle: colour("--muted") });
      const foregroundColors = {
        default: tones("--ink"),
        accent: tones("--accent"),
        good: tones("--good"),
        attention: tones("--bad"),
      };
      const drawn = new AdaptiveCard();
      drawn.hostConfig = new HostConfig({
        fontFamily: "inherit",
        fontSizes: { small: 13, default: 15, medium: 17, large: 20, extraLarge: 30 },
        separator: { lineThickness: 1, lineColor: colour("--line") },
        actions: { maxActions: 40, buttonSpacing: 0, actionAlignment: "left", showCard: { style: "emphasis" } },
        factSet: { title: { weight: "default", isSubtle: true, wrap: true, maxWidth: 130 }, value: { wrap: true } },
        containerStyles: {
          default: { backgroundColor: "transparent", foregroundColors },
          emphasis: { backgroundColor: colour("--well"), foregroundColors },
        },
      });
      // A card's words stay text, as a model's do, and it can open no address.
      AdaptiveCard.onProcessMarkdown = () => {};
      drawn.onExecuteAction = (action) => {
        if (!(action instanceof SubmitAction)) return;
        // The renderer leaves out an input that was emptied, which the server could not tell from one left alone.
        const inputs = Object.keys(action.getReferencedInputs() ?? {});
        const emptied = inputs.map((id) => [id, ""]);
        const fields = [...emptied, ...Object.entries(action.data ?? {})];
        // The input `name#2` is the `name` of a second form.
        const data = Object.fromEntries(fields.map(([id, value]) => [id.split("#")[0], value]));
        drafts.send(inputs);
        unfolded.current = undefined;
        act.current(data, true).catch((failure) => {
          drafts.send([]);
          throw failure;
        });
      };
      drawn.parse(drafts.filled());
      const markBegun = () => {
        for (const action of drawn.getAllActions())
          action.renderedElement?.classList.toggle("has-draft", drafts.begun.includes(action.id ?? ""));
      };
      drawn.onInputValueChanged = (input) => drafts.type(input.id, String(input.value ?? ""));
      drawn.onInlineCardExpanded = (action, isExpanded) => {
        if (isExpanded || unfolded.current === action.id) unfolded.current = isExpanded ? action.id : undefined;
        setTimeout(() => {
          markBegun();
          typeset(element);
          action.card.renderedElement?.scrollIntoView({ block: "nearest" });
        });
      };
      element.replaceChildren(drawn.render() ?? "");
      markBegun();
      const resumed = drafts.turnedDown ?? unfolded.current;
      unfolded.current = undefined;
      if (resumed) drawn.getActionById(resumed)?.execute();
      typeset(element);
      timer = countDown(element, received);
      element.closest(".layout-story .story-card")?.scrollIntoView({ block: "nearest" });
    });
    return () => {
      wanted = false;
      clearInterval(timer);
      unannounce?.();
    };
  }, [json, theme.value, drawing]);

  function onKeyDown(event: KeyboardEvent) {
    if (
      event.key !== "Enter" ||
      event.isComposing ||
      event.keyCode === 229 ||
      !(event.target instanceof HTMLInputElement)
    )
      return;
    event.target.closest(".ac-adaptiveCard")?.querySelector<HTMLElement>(".style-positive")?.click();
  }

  return <fieldset class="adaptive" ref={holder} disabled={busy} onKeyDown={onKeyDown} />;
}

function announceOutdated(drafts: CardDrafts, redraw: () => void) {
  return announce({
    outdated: true,
    keep() {
      drafts.keep();
      redraw();
    },
    discard() {
      const undo = drafts.discard();
      redraw();
      return () => {
        undo();
        redraw();
      };
    },
  });
}
