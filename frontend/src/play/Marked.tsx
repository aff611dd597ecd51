import { say, t } from "../browser/i18n";
import type { Mark } from "../game/marks";
import type { Text } from "../server/types";

/** A line or a refusal, struck out if a correction has overtaken it, with what it now comes to. */
export function Marked({ text, mark, bad }: { text: Text; mark: Mark | undefined; bad?: boolean }) {
  if (!mark?.state) return <span class={bad ? "bad" : undefined}>{say(text)}</span>;
  return (
    <span class="marked">
      <s>{say(text)}</s> <em>{t(`mark_${mark.state}`)}</em> {mark.text && <b>{say(mark.text)}</b>}
    </span>
  );
}
