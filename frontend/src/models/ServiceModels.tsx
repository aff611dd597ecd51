import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Problem, Select } from "../ui/Form";
import { useTask } from "../ui/hooks";

type Props = { model: Api["ModelChoice"]; unasked: boolean; onPick: (model: Api["Listed"]) => void };

/** The service's own list. With `unasked` it looks a saved model up at once; a typed address or key waits for the button. */
export function ServiceModels({ model, unasked, onPick }: Props) {
  const [answer, setAnswer] = useState<{ name: string; listing: Api["ModelList"] } | null>(null);
  const task = useTask();
  const { provider, base_url, api_key, name } = model;
  async function ask() {
    const listing = await api("post", "/api/model/list", { body: { provider, base_url, api_key, name } });
    setAnswer({ name, listing });
  }
  useEffect(() => void (unasked && name && task.run(ask)), []);
  const models = answer?.listing.models ?? [];

  function pick(picked: string) {
    const found = models.find((each) => each.name === picked);
    if (found) onPick(found);
  }

  return (
    <>
      <Problem
        text={task.error ?? answer?.listing.problem ?? (answer?.name === name ? answer.listing.warning : null)}
      />
      {answer && !models.length && !answer.listing.problem && <p class="notice">{t("noneListed")}</p>}
      {models.length > 0 && (
        <Select
          label={t(answer?.listing.problem ? "suggestedModels" : "listedModels")}
          value={models.some((each) => each.name === name) ? name : ""}
          options={[["", t("pickModel")], ...models.map((each): [string, string] => [each.name, described(each)])]}
          onChange={pick}
        />
      )}
      <div>
        <button type="button" disabled={task.busy} onClick={() => task.run(ask)}>
          {t("listModels")}
        </button>
      </div>
    </>
  );
}

function described({ name, context, ends }: Api["Listed"]) {
  const size = context && t("readsTokens", { tokens: context.toLocaleString("en") });
  return [name, size, ends && t("endsOn", { day: ends })].filter(Boolean).join(" · ");
}
