import { say } from "../browser/i18n";
import type { Api } from "../server/types";

const MOST_IN_LINE = 6;

export function ReceiptLine({ summary }: { summary: Api["Text"][] }) {
  const parts = summary.slice(0, MOST_IN_LINE).flatMap((text) => [" · ", <span key={text.en}>{say(text)}</span>]);
  return (
    <>
      {parts.slice(1)}
      {summary.length > MOST_IN_LINE && " …"}
    </>
  );
}
