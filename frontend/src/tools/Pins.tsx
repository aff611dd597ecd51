import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import type { Game } from "../game/useGame";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Form, Problem, TextField } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { brief } from "../ui/look";
import { plain } from "../ui/plain";
import { toast } from "../ui/Toasts";
import { useKept } from "../ui/useKept";

type Pin = Api["PlacedPin"]["pin"];

/** Makes a change, and then shows the pins as the server has them, whether or not it took the change. */
type Changing = (request: Promise<unknown>) => Promise<unknown>;

export function Pins({ game }: { game: Game }) {
  const params = { path: game.path };
  const { data, error, reload } = useLoaded("/api/saves/{save_id}/pins", { params });
  const [text, setText] = useKept(`pin.${game.saveId}`, "");
  const task = useTask();
  const changing: Changing = (request) => request.finally(() => Promise.all([reload(), game.refresh()]));

  async function add() {
    await changing(api("post", "/api/saves/{save_id}/pins", { params, body: { pin: { text: text.trim() } } }));
    setText((now) => (now === text ? "" : now));
  }
  const row = (elsewhere: boolean) => (placed: Api["PlacedPin"]) => (
    <Row key={`${placed.pin.turn} ${placed.pin.text}`} {...{ placed, elsewhere, game, changing }} run={task.run} />
  );
  return (
    <section class="stack">
      <header>
        <h3>{t("pins")}</h3>
        <small>{t("pinsAbout")}</small>
      </header>
      {data?.here.map(row(false))}
      <Form onSubmit={() => task.run(add)}>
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
      <Problem text={task.error ?? error} />
      {data && data.elsewhere.length > 0 && (
        <details class="fold">
          <summary>{t("pinsElsewhere", { count: data.elsewhere.length })}</summary>
          <div class="stack">
            <small>{t("pinsElsewhereAbout")}</small>
            {data.elsewhere.map(row(true))}
          </div>
        </details>
      )}
    </section>
  );
}

type RowProps = {
  placed: Api["PlacedPin"];
  elsewhere: boolean;
  game: Game;
  changing: Changing;
  run: ReturnType<typeof useTask>["run"];
};

function Row({ placed, elsewhere, game, changing, run }: RowProps) {
  const { pin } = placed;
  const params = { path: game.path };
  const [text, setText, forget] = useKept(`pin.${game.saveId}.${pin.turn}.${pin.text}`, pin.text);
  const [opened, setOpened] = useState(false);
  const editing = opened || text !== pin.text;
  const replace = (next: Pin) => api("put", "/api/saves/{save_id}/pins", { params, body: { old: pin, new: next } });

  function stopEditing() {
    forget();
    setOpened(false);
  }
  async function remove() {
    const undo = () => changing(api("post", "/api/saves/{save_id}/pins", { params, body: placed }));
    // Its Undo is offered before the row goes, so that the Undo on screen is never an earlier deletion's.
    const offerUndo = () => toast({ message: t("deleted", { name: brief(pin.text) }), undo });
    await changing(api("delete", "/api/saves/{save_id}/pins", { params, body: pin }).then(offerUndo));
  }
  async function save() {
    // A failure leaves the list as it is, so that the new words stay on screen.
    await replace({ ...pin, text: text.trim() });
    await changing(Promise.resolve());
    stopEditing();
  }

  if (editing)
    return (
      <Form onSubmit={() => run(save)}>
        <TextField label={t("pins")} rows={3} value={text} onChange={setText} />
        <div class="buttons">
          <button type="submit" class="primary" disabled={!text.trim()}>
            {t("save")}
          </button>
          <button type="button" onClick={stopEditing}>
            {t("cancel")}
          </button>
        </div>
      </Form>
    );
  return (
    <div class="card inline pin">
      <div>
        <p class="told">{plain(pin.text)}</p>
        {pin.turn && (
          <small>
            {!elsewhere && `${t("thisBranch")} · `}
            <button type="button" class="link" onClick={() => run(() => changing(replace({ ...pin, turn: null })))}>
              {t("pinEverywhere")}
            </button>
          </small>
        )}
      </div>
      {!elsewhere && <IconButton icon="edit" label={t("edit")} onClick={() => setOpened(true)} />}
      <IconButton icon="delete" label={t("remove")} onClick={() => run(remove)} />
    </div>
  );
}
