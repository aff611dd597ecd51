import { useEffect, useMemo, useRef } from "preact/hooks";
import { theme } from "../browser/prefs";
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

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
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
        const emptied = Object.keys(action.getReferencedInputs() ?? {}).map((id) => [id, ""]);
        const fields = [...emptied, ...Object.entries(action.data ?? {})];
        // The input `name#2` is the `name` of a second form.
        act.current(Object.fromEntries(fields.map(([id, value]) => [id.split("#")[0], value])), true);
      };
      drawn.parse(JSON.parse(json));
      drawn.onInlineCardExpanded = (action) =>
        void setTimeout(() => {
          typeset(element);
          action.card.renderedElement?.scrollIntoView({ block: "nearest" });
        });
      element.replaceChildren(drawn.render() ?? "");
      typeset(element);
      timer = countDown(element, received);
      element.closest(".layout-story .story-card")?.scrollIntoView({ block: "nearest" });
    });
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [json, theme.value]);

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
