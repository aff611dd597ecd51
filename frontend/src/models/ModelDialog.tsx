import { api } from "../api";
import { say, t } from "../i18n";
import type { Api } from "../types";
import { Dialog } from "../ui/Dialog";
import { Field, Problem } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { Endpoint } from "./Endpoint";
import { LocalModels } from "./LocalModels";

const MODES = ["auto", "inline", "separate"] as const;

export function NoNarrator({ onChoose }: { onChoose: () => void }) {
  return (
    <p class="notice">
      <span>{t("noNarrator")}</span>
      <button type="button" onClick={onChoose}>
        {t("chooseModelAction")}
      </button>
    </p>
  );
}

export function ModelDialog({ onClose }: { onClose: () => void }) {
  const { data: screen, error, reload } = useLoaded<Api["ModelScreen"]>("/model");
  const offers = useLoaded<Api["Offer"][]>("/model/offers").data ?? [];
  const task = useTask();
  const choose = (model: Api["ModelChoice"] | null) => api("PUT", "/model", { model }).then(onClose);
  const setMode = (bookkeeping: string) => api("PUT", "/model/bookkeeping", { bookkeeping }).then(reload);

  return (
    <Dialog title={t("chooseModel")} onClose={onClose} wide>
      <Problem text={error ?? task.error} />
      {screen?.chosen && (
        <p class="notice">
          {t("inUse", { name: screen.chosen.name })} {screen.from_environment && t("fromEnvironment")}
        </p>
      )}
      {offers.length > 0 && (
        <section class="stack">
          <h3>{t("found")}</h3>
          {offers.flatMap((offer) =>
            offer.models.map((name) => (
              <div class="offer" key={`${offer.provider}:${name}`}>
                <strong>{name}</strong>
                <small>
                  {say(offer.title)} ·{" "}
                  {offer.key_variable ? t("keyFrom", { variable: offer.key_variable }) : t("running")}
                </small>
                <button type="button" onClick={() => task.run(() => choose({ provider: offer.provider, name }))}>
                  {t("use")}
                </button>
              </div>
            )),
          )}
        </section>
      )}
      {screen && (
        <>
          <div class="columns">
            <LocalModels screen={screen} onReady={onClose} />
            <Endpoint screen={screen} onChoose={choose} />
          </div>
          <footer>
            {screen.chosen && (
              <Field label={t("bookkeeping")}>
                <select
                  value={screen.bookkeeping}
                  onChange={(event) => task.run(() => setMode(event.currentTarget.value))}
                >
                  {MODES.map((mode) => (
                    <option key={mode} value={mode}>
                      {t(`mode_${mode}`)}
                    </option>
                  ))}
                </select>
              </Field>
            )}
            <button type="button" class="quiet" onClick={() => task.run(() => choose(null))}>
              {t("noModel")}
            </button>
          </footer>
        </>
      )}
    </Dialog>
  );
}
