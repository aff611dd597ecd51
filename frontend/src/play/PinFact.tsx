import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import type { Closable } from "../game/useGame";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { toast } from "../ui/Toasts";

export function PinFact({ turn, selected, game, onClose }: Closable & { turn: Api["TurnView"]; selected: string }) {
  const [text, setText] = useState(selected || (turn.passages[0]?.prose ?? "").slice(0, 2000));
  const task = useTask();
  async function pin() {
    const { pins = [] } = await api("get", "/api/saves/{save_id}/notes", { params: { path: game.path } });
    await api("patch", "/api/saves/{save_id}/notes", {
      params: { path: game.path },
      body: { pins: [...pins, { text: text.trim(), turn: turn.id }] },
    });
    toast({ message: t("pinned") });
    onClose();
  }
  return (
    <Dialog title={t("pin")} onClose={onClose}>
      <Form onSubmit={() => task.run(pin)}>
        <TextField label={t("pins")} hint={t("pinsAbout")} rows={5} value={text} onChange={setText} />
        <Problem text={task.error} />
        <button type="submit" class="primary">
          {t("save")}
        </button>
      </Form>
    </Dialog>
  );
}
