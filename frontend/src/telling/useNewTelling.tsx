import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import type { Api } from "../server/types";
import { useLoaded } from "../ui/hooks";
import { PERSONAS, type Persona, STYLES, type Style } from "./kinds";
import { Picker } from "./Picker";

/** A new game's persona and style, and their pickers. Until the library has answered, the server's defaults stand. */
export function useNewTelling(world: Api["WorldCard"], onPersona: () => void) {
  const { data } = useLoaded("/api/telling");
  const [picked, pick] = useState<{ persona?: Persona; style?: Style }>({});
  if (!data || !world.takes_style) return { chosen: {} as typeof picked, pickers: null };
  const persona = picked.persona ?? data.personas.find((each) => each.is_default)?.value ?? PERSONAS.empty;
  const style = picked.style ?? data.styles.find((each) => each.is_default)?.value ?? STYLES.empty;
  const pickers = data.personas.length + data.styles.length > 0 && (
    <div class="points">
      {data.personas.length > 0 && (
        <Picker
          label={t("playAs")}
          kind={PERSONAS}
          kept={data.personas}
          value={persona}
          onChange={(chosen) => {
            pick({ ...picked, persona: chosen });
            onPersona();
          }}
        />
      )}
      {data.styles.length > 0 && (
        <Picker
          label={t("style")}
          kind={STYLES}
          kept={data.styles}
          value={style}
          onChange={(chosen) => pick({ ...picked, style: chosen })}
        />
      )}
    </div>
  );
  return { chosen: { persona, style }, pickers };
}
