import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../browser/i18n";
import { ApiError, api } from "../server/api";
import type { Api } from "../server/types";
import { strings } from "../strings";
import { Dialog } from "../ui/Dialog";
import { colours } from "../ui/look";
import { plain } from "../ui/plain";

type Choice = "pinsTake" | "pinsLeave";

const asked = signal<{ world: Api["WorldCard"]; texts: string[]; answer: (choice: Choice | null) => void } | null>(
  null,
);

/**
 * Asks what should become of the pins on a turn that is about to be replaced, and on those after it.
 *
 * It throws if the player thinks better of it, so that whatever asked for the new turn keeps what was typed.
 */
export async function settlePins(saveId: string, view: Api["GameView"], replaced: number) {
  if (!view.pinned.some((turn) => turn >= replaced)) return;
  const params = { path: { save_id: saveId } };
  const pins = (await api("get", "/api/saves/{save_id}/pins", { params })).here.map((each) => each.pin);
  const safe = new Set(pins.filter((pin) => (pin.turn ?? 0) < replaced).map((pin) => pin.text));
  const atStake = pins.filter((pin) => !safe.has(pin.text));
  if (atStake.length === 0) return;
  const choice = await new Promise<Choice | null>((answer) => {
    asked.value = { world: view.world, texts: atStake.map((pin) => pin.text), answer };
  });
  asked.value = null;
  if (!choice) throw new ApiError(strings.pinsUndecided, 0);
  if (choice === "pinsLeave") return;
  for (const old of atStake)
    await api("put", "/api/saves/{save_id}/pins", { params, body: { old, new: { ...old, turn: null } } });
}

export function PinsAtStake() {
  useEffect(() => {
    const leave = () => asked.value?.answer(null);
    addEventListener("hashchange", leave);
    return () => removeEventListener("hashchange", leave);
  }, []);
  if (!asked.value) return null;
  const { world, texts, answer } = asked.value;
  return (
    <div style={colours(world)}>
      <Dialog title={t("pinsAtStake")} onClose={() => answer(null)}>
        <p>{t("pinsAtStakeAbout")}</p>
        <ul class="pins-at-stake">
          {texts.map((text) => (
            <li key={text} class="told">
              {plain(text)}
            </li>
          ))}
        </ul>
        <div class="columns options">
          {(["pinsTake", "pinsLeave"] as const).map((choice) => (
            <button type="button" class="option" key={choice} onClick={() => answer(choice)}>
              <strong>{t(choice)}</strong>
              <small>{t(`${choice}About`)}</small>
            </button>
          ))}
        </div>
      </Dialog>
    </div>
  );
}
