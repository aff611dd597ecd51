import { t } from "../browser/i18n";
import type { Closable } from "../game/useGame";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { toast } from "../ui/Toasts";
import { useKept } from "../ui/useKept";
import { LineField, StyleFields } from "./Fields";
import { STYLES, type Style } from "./kinds";
import { KeepButton, Picker } from "./Picker";

type Props = Closable & { view: Api["GameView"]; onSaved?: () => Promise<void> };

/** How this save's story is told. */
export function StyleDialog(props: Props) {
  const saved = useLoaded("/api/saves/{save_id}/style", { params: { path: props.game.path } });
  return (
    <Dialog title={t("style")} onClose={props.onClose}>
      <Problem text={saved.error} />
      {saved.data && <StyleForm {...props} saved={saved.data} />}
    </Dialog>
  );
}

function StyleForm({ game, view, saved, onSaved, onClose }: Props & { saved: Style }) {
  const [style, setStyle, forget] = useKept(`style.${game.saveId}`, saved);
  const library = useLoaded("/api/telling");
  const kept = library.data?.styles ?? [];
  const task = useTask();

  async function store(chosen: Style) {
    await api("patch", "/api/saves/{save_id}/notes", { params: { path: game.path }, body: { style: chosen } });
    await onSaved?.();
  }

  async function save() {
    await store(style);
    forget();
    onClose();
    toast({ message: t("styleSaved"), undo: () => store(saved) });
  }

  return (
    <Form onSubmit={() => task.run(save)}>
      <Picker label={t("styleFrom")} kind={STYLES} kept={kept} value={style} onChange={setStyle} />
      <StyleFields value={style} onChange={setStyle} chat={view.world.layout === "chat"} />
      <details class="fold">
        <summary>{t("forOtherSaves")}</summary>
        <div class="stack">
          <LineField
            label={t("styleName")}
            longest={80}
            value={style.name}
            onChange={(name) => setStyle({ ...style, name })}
          />
          <KeepButton kind={STYLES} kept={kept} value={style} onKept={library.reload} />
        </div>
      </details>
      <Problem text={task.error} />
      <button type="submit" class="primary pinned-below" disabled={task.busy}>
        {t("save")}
      </button>
    </Form>
  );
}
