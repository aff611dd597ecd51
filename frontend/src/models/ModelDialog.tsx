import { useState } from "preact/hooks";
import { named, say, t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Choice, Problem, Select } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { Endpoint } from "./Endpoint";
import { LocalModels } from "./LocalModels";
import { Offer } from "./Offer";

const ROLES = ["narrator", "bookkeeper", "summarizer"];
const MODES = ["auto", "inline", "separate", "checked"] as const;

export function NoNarrator({ onChoose }: { onChoose?: () => void }) {
  if (!onChoose) return <p class="notice">{t("noHostModel")}</p>;
  return (
    <p class="notice">
      <span>{t("noNarrator")}</span>
      <button type="button" onClick={onChoose}>
        {t("chooseModelAction")}
      </button>
    </p>
  );
}

/** With `speaker`, it opens on that character's own model. */
export function ModelDialog({ speaker, onClose }: { speaker?: string; onClose: () => void }) {
  const { data: screen, error, reload } = useLoaded("/api/model");
  const offers = useLoaded("/api/model/offers").data ?? [];
  const [role, setRole] = useState(speaker ?? "narrator");
  const task = useTask();
  const chosen = screen?.chosen[role];
  const choose = (model: Api["ModelChoice"] | null) =>
    api("put", "/api/model", { body: { role, model } }).then(onClose);
  const goOnWithout = () => (chosen ? choose(null) : api("put", "/api/model/asked").then(onClose));
  const setMode = (bookkeeping: Api["Mode"]["bookkeeping"]) =>
    api("put", "/api/model/bookkeeping", { body: { bookkeeping } }).then(reload);
  const roles = [
    ...new Set([
      ...ROLES,
      ...Object.keys(screen?.roles ?? {}),
      ...(speaker ? ["manager", speaker] : []),
      ...Object.keys(screen?.chosen ?? {}),
    ]),
  ];

  return (
    <Dialog title={t(screen?.chosen.narrator ? "model" : "chooseModel")} onClose={onClose} size="wide">
      <Problem text={error ?? task.error} />
      {screen && (screen.chosen.narrator || speaker) && (
        <div class="stack">
          <Choice
            label={t("forRole")}
            value={role}
            options={roles.map((each) => [each, say(screen.roles[each]) || named("role", each)])}
            onChange={setRole}
          />
          <p class="notice">
            {chosen ? t("inUse", { name: chosen.model.name }) : t("followsNarrator")}{" "}
            {screen.from_environment && t("fromEnvironment")}
          </p>
        </div>
      )}
      {offers.length > 0 && (
        <section class="stack">
          <h3>{t("found")}</h3>
          {offers.map((offer) => (
            <Offer key={offer.provider} offer={offer} onChoose={(model) => task.run(() => choose(model))} />
          ))}
        </section>
      )}
      {screen && (
        <>
          <div class="columns" key={role}>
            <LocalModels screen={screen} role={role} onReady={onClose} />
            <Endpoint
              screen={screen}
              chosen={chosen ?? screen.chosen.narrator ?? screen.earlier ?? undefined}
              onChoose={choose}
            />
          </div>
          <footer>
            {screen.chosen.narrator && (
              <Select
                label={t("bookkeeping")}
                value={screen.bookkeeping}
                options={MODES.map((mode) => [mode, t(`mode_${mode}`)])}
                onChange={(mode) => task.run(() => setMode(mode))}
              />
            )}
            <button type="button" class="quiet" onClick={() => task.run(goOnWithout)}>
              {t(role === "narrator" ? "noModel" : "sameAsNarrator")}
            </button>
          </footer>
        </>
      )}
    </Dialog>
  );
}
