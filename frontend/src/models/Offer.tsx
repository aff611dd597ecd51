import { useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Api } from "../server/types";

type Props = { offer: Api["Offer"]; onChoose: (model: Api["ModelChoice"]) => void };

/** A service that was found ready to use, with its best model picked. */
export function Offer({ offer, onChoose }: Props) {
  const [name, setName] = useState(offer.models[0] ?? "");
  const context = new Map(Object.entries(offer.contexts)).get(name);
  return (
    <div class="offer">
      {offer.models.length > 1 ? (
        <select aria-label={say(offer.title)} value={name} onChange={(event) => setName(event.currentTarget.value)}>
          {offer.models.map((each) => (
            <option key={each} value={each}>
              {each}
            </option>
          ))}
        </select>
      ) : (
        <strong>{name}</strong>
      )}
      <small>
        {say(offer.title)} · {offer.key_variable ? t("keyFrom", { variable: offer.key_variable }) : t("running")}
      </small>
      <button type="button" onClick={() => onChoose({ provider: offer.provider, name, context })}>
        {t("use")}
      </button>
    </div>
  );
}
