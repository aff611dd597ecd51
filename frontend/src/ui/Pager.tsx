import { count, t } from "../browser/i18n";
import { IconButton } from "./Icon";

type Props = { start: number; size: number; total: number; onTurn: (start: number) => void };

/** ‹ 31–60 of 4,000 ›, for a list that has more than one page. */
export function Pager({ start, size, total, onTurn }: Props) {
  if (total <= size) return null;
  const end = Math.min(start + size, total);
  return (
    <div class="pager">
      <IconButton icon="back" label={t("previousPage")} disabled={start === 0} onClick={() => onTurn(start - size)} />
      <span>{t("pageRange", { first: count(start + 1), last: count(end), total: count(total) })}</span>
      <IconButton icon="next" label={t("nextPage")} disabled={end === total} onClick={() => onTurn(end)} />
    </div>
  );
}
