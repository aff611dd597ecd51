import { count, dollars, t } from "../browser/i18n";
import type { Api } from "../server/types";

export function billed({ calls, tokens_in, tokens_out, money }: Api["Bill"]): string {
  const tokens = t("draftBill", { calls, asked: count(tokens_in), answered: count(tokens_out) });
  return money === null ? tokens : `${tokens} · ${dollars(money)}`;
}

/** What a draft, or the rest of one, will cost. */
export function Cost({ estimate }: { estimate: Api["Estimate"] }) {
  return (
    <section class="draft-cost" aria-live="polite">
      <strong>{t("draftCost", { model: estimate.model })}</strong>
      <dl>
        <dt>{t("draftUsual")}</dt>
        <dd>{billed(estimate.usual)}</dd>
        <dt>{t("draftMost")}</dt>
        <dd>{billed(estimate.most)}</dd>
      </dl>
      {estimate.usual.money === null && <small>{t("draftUnpriced")}</small>}
      {estimate.from_template && <small>{t("draftTemplate")}</small>}
    </section>
  );
}
