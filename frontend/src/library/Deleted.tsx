import { useState } from "preact/hooks";
import { shortDate, t } from "../browser/i18n";
import { forgetAbout } from "../browser/storage";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { clearToast } from "../ui/Toasts";

type Save = Api["Listing"];

/** Deleted saves, which can be brought back until they are erased. */
export function Deleted({ saves, onChange }: { saves: Save[]; onChange: () => Promise<void> }) {
  const [erasing, setErasing] = useState<Save[] | null>(null);
  const task = useTask();
  async function restore(save: Save) {
    await api("post", "/api/saves/{save_id}/restore", { params: { path: { save_id: save.id } } });
    await onChange();
  }
  async function erase(chosen: Save[]) {
    clearToast();
    try {
      for (const save of chosen) {
        await api("post", "/api/saves/{save_id}/erase", { params: { path: { save_id: save.id } } });
        forgetAbout(save.id);
      }
      setErasing(null);
    } finally {
      await onChange();
    }
  }
  return (
    <details class="fold deleted">
      <summary>{t("deletedSaves", { count: saves.length })}</summary>
      <ul>
        {saves.map((save) => (
          <li key={save.id}>
            <span>
              {save.name} <small>{shortDate(save.updated)}</small>
            </span>
            <button type="button" class="small" onClick={() => restore(save)}>
              {t("bringBack")}
            </button>
            <button type="button" class="small" onClick={() => setErasing([save])}>
              {t("erase")}
            </button>
          </li>
        ))}
      </ul>
      {saves.length > 1 && (
        <button type="button" class="small" onClick={() => setErasing(saves)}>
          {t("eraseAll")}
        </button>
      )}
      {erasing && (
        <Dialog title={t("eraseForGood")} onClose={() => setErasing(null)}>
          <section class="report">
            <p>{t("eraseAbout")}</p>
            <ul>
              {erasing.map((save) => (
                <li key={save.id}>{save.name}</li>
              ))}
            </ul>
          </section>
          <Problem text={task.error} />
          <button type="button" class="primary" disabled={task.busy} onClick={() => task.run(() => erase(erasing))}>
            {t("eraseForGood")}
          </button>
          <button type="button" onClick={() => setErasing(null)}>
            {t("cancel")}
          </button>
        </Dialog>
      )}
    </details>
  );
}
