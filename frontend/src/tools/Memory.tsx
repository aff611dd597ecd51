import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { Form, Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import type { Page } from "./page";
import { Summaries } from "./Summaries";

export function Memory(page: Page) {
  return (
    <>
      <Pins {...page} />
      <Summaries {...page} />
    </>
  );
}

function Pins({ memory, change }: Page) {
  const [text, setText] = useState("");
  const task = useTask();
  const pins = memory.notes.pins ?? [];
  const add = () => task.run(() => change({ pins: [...pins, { text: text.trim() }] }).then(() => setText("")));
  return (
    <section class="stack">
      <header>
        <h3>{t("pins")}</h3>
        <small>{t("pinsAbout")}</small>
      </header>
      {pins
        .filter((pin) => !pin.turn || memory.branch.includes(pin.turn))
        .map((pin, place) => (
          <div class="card inline" key={place}>
            <p class="told">{pin.text}</p>
            {pin.turn && <small>{t("thisBranch")}</small>}
            <IconButton
              icon="delete"
              label={t("remove")}
              onClick={() => task.run(() => change({ pins: pins.filter((each) => each !== pin) }))}
            />
          </div>
        ))}
      <Form onSubmit={add}>
        <div class="inline">
          <input
            aria-label={t("pin")}
            placeholder={t("pinPlaceholder")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" disabled={!text.trim()}>
            {t("add")}
          </button>
        </div>
      </Form>
      <Problem text={task.error} />
    </section>
  );
}
