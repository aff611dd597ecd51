import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import type { Page } from "../tools/page";
import { useLoaded } from "../ui/hooks";
import { type Editing, PersonaFields } from "./Fields";
import { PERSONAS, type Persona, STYLES } from "./kinds";
import { KeepButton, Picker } from "./Picker";
import { StyleDialog } from "./StyleDialog";

/** The save's style in a line, and the way to change it. */
export function StyleLine({ game, view, memory, reload }: Page) {
  const [changing, setChanging] = useState(false);
  const { style } = memory.notes;
  return (
    <section class="style-line">
      <h3>{style.name ? `${t("style")} · ${style.name}` : t("style")}</h3>
      <small>{STYLES.summary(style)}</small>
      <button type="button" onClick={() => setChanging(true)}>
        {t("changeStyle")}
      </button>
      {changing && <StyleDialog game={game} view={view} onSaved={reload} onClose={() => setChanging(false)} />}
    </section>
  );
}

/** The save's persona, as part of a form. */
export function SavePersona({ value, onChange }: Editing<Persona>) {
  const library = useLoaded("/api/telling");
  const kept = library.data?.personas ?? [];
  return (
    <>
      {kept.length > 0 && <Picker label={t("playAs")} kind={PERSONAS} kept={kept} value={value} onChange={onChange} />}
      <PersonaFields value={value} onChange={onChange} nameHint={t("nameIsSet")} />
      <KeepButton kind={PERSONAS} kept={kept} value={value} onKept={library.reload} />
    </>
  );
}
