import { say } from "../browser/i18n";
import type { Api } from "../server/types";

const MOST_IN_LINE = 6;
// A short part moves to the next line whole. A longer one would take lines of its own, so it wraps as text does.
const LONGEST_UNBROKEN = 32;

function Part({ words }: { words: string }) {
  return <span class={words.length > LONGEST_UNBROKEN ? "wraps" : undefined}>{words}</span>;
}

export function ReceiptLine({ summary }: { summary: Api["Text"][] }) {
  const parts = summary.slice(0, MOST_IN_LINE).flatMap((text) => [" · ", <Part key={text.en} words={say(text)} />]);
  return (
    <>
      {parts.slice(1)}
      {summary.length > MOST_IN_LINE && " …"}
    </>
  );
}
