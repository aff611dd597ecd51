import { createContext } from "preact";
import { useContext, useEffect, useId, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { useKept } from "../ui/useKept";

type Data = Api["Action"]["data"];
type Props = {
  action: Api["Action"];
  name: string;
  busy: boolean;
  onAct: (data: Data, stay: boolean) => Promise<void>;
};

/** The save whose panels are being drawn. */
export const OpenSave = createContext("");

const PAUSE = 120;

const labels = (readings: Api["Action"][]) => readings.map((each) => each.label.en).join("\n");

/** A text box that shows how its words are read, as the day that `12/4` means, and lets the player pick another way. */
export function Readings({ action, name, busy, onAct }: Props) {
  const saveId = useContext(OpenSave);
  const [text, setText, forget] = useKept(`asking.${saveId}.${JSON.stringify(action.data)}`, "");
  const [shown, show] = useState<Api["Action"][]>([]);
  const [picked, pick] = useState("");
  const [group, task] = [useId(), useTask()];
  const typed = { ...action.data, [String(action.asks)]: text };
  const read = () =>
    api("post", "/api/saves/{save_id}/readings", { params: { path: { save_id: saveId } }, body: typed });
  const chosen = (readings: Api["Action"][]) => readings.find((each) => each.label.en === picked) ?? readings[0];

  useEffect(() => {
    if (!text.trim()) return show([]);
    let current = true;
    // If this fails, sending asks again and gives the reason.
    const ask = () => read().catch(() => []);
    const timer = setTimeout(() => ask().then((found) => current && show(found)), PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text]);

  async function send() {
    const found = await read();
    // Words that can mean two things are not sent before the player has seen both.
    if (found.length > 1 && labels(found) !== labels(shown)) return show(found);
    await onAct(chosen(found)?.data ?? typed, true);
    forget();
    pick("");
  }

  return (
    <form
      class="reading"
      onSubmit={(event) => {
        event.preventDefault();
        task.run(send);
      }}
    >
      <div class="inline asking">
        <input
          aria-label={name}
          aria-describedby={group}
          placeholder={say(action.hint)}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="small" disabled={busy || task.busy || !text.trim()}>
          {say(action.label)}
        </button>
      </div>
      <div class="readings" id={group} role="radiogroup" aria-label={t("takenAs")} aria-live="polite">
        {shown.map((each) => (
          <label key={each.label.en}>
            <input type="radio" name={group} checked={each === chosen(shown)} onChange={() => pick(each.label.en)} />
            {say(each.label)}
          </label>
        ))}
      </div>
      <Problem text={task.error} />
    </form>
  );
}
