import { useEffect, useRef } from "preact/hooks";
import { theme } from "../prefs";
import type { Acting } from "./Rows";

/** Drawn by the official renderer, which is large, and so is fetched only when a world shows a card. */
export function CardView({ card, busy, onAct }: { card: Record<string, unknown> } & Acting) {
  const holder = useRef<HTMLFieldSetElement>(null);
  const act = useRef(onAct);
  act.current = onAct;
  const json = JSON.stringify(card);

  useEffect(() => {
    let wanted = true;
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
        containerStyles: {
          default: { backgroundColor: colour("--card"), foregroundColors },
          emphasis: { backgroundColor: colour("--well"), foregroundColors },
        },
      });
      // A card's words stay text, as a model's do, and it can open no address.
      AdaptiveCard.onProcessMarkdown = () => {};
      drawn.onExecuteAction = (action) =>
        void (action instanceof SubmitAction && act.current({ ...action.data }, true));
      drawn.parse(JSON.parse(json));
      element.replaceChildren(drawn.render() ?? "");
    });
    return () => {
      wanted = false;
    };
  }, [json, theme.current]);

  return <fieldset ref={holder} disabled={busy} />;
}
