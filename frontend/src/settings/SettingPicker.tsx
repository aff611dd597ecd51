import { useEffect, useId, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { describing } from "../drafts/describing";
import { arrivedSetting, importAll } from "../files/ImportReport";
import { offerFile } from "../files/transfers";
import { api, download } from "../server/api";
import type { Api } from "../server/types";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { SettingEditor } from "./SettingEditor";

type Card = Api["SettingCard"];

/** `may` says which tools there are: none under the child lock, and no import where the app takes no files. */
export type May = { edit: boolean; import: boolean };
type Props = { worldId: string; label: string; value: string; may: May; onChange: (id: string) => void };

/** A world's settings as cards, with tools for the one that is chosen. */
export function SettingPicker({ worldId, label, value, may, onChange }: Props) {
  const listed = useLoaded("/api/worlds/{world_id}/settings", { params: { path: { world_id: worldId } } });
  const [editing, setEditing] = useState<Card | null>(null);
  const [deleted, setDeleted] = useState<Card | null>(null);
  const task = useTask();
  const group = useId();
  const cards = listed.data ?? [];
  const chosen = value ? cards.find((card) => card.id === value) : cards[0];
  const at = (card: Card) => ({ params: { path: { world_id: worldId, setting_id: card.id } } });

  async function show(id: string) {
    onChange(id);
    await listed.reload();
  }
  const arrived = arrivedSetting.value;
  useEffect(() => {
    if (arrived?.world !== worldId) return;
    arrivedSetting.value = null;
    show(arrived.id);
  }, [arrived]);

  async function copy(card: Card) {
    await show((await api("post", "/api/worlds/{world_id}/settings/{setting_id}/copy", at(card))).id);
  }
  async function share(card: Card) {
    offerFile(
      await download("/api/worlds/{world_id}/settings/{setting_id}/export", at(card)),
      `${say(card.title)}.zip`,
    );
  }
  async function remove(card: Card) {
    await api("delete", "/api/worlds/{world_id}/settings/{setting_id}", at(card));
    setDeleted(card);
    await show("");
  }
  async function restore(card: Card) {
    await api("post", "/api/worlds/{world_id}/settings/{setting_id}/restore", at(card));
    setDeleted(null);
    await show(card.id);
  }
  const tool = (name: string, use: (card: Card) => unknown) =>
    chosen && (
      <button
        type="button"
        class="quiet"
        aria-label={`${name}: ${say(chosen.title)}`}
        onClick={() => task.busy || task.run(async () => use(chosen))}
      >
        {name}
      </button>
    );

  return (
    <div class="setting-picker">
      <fieldset class="choice">
        <legend>{label}</legend>
        {cards.map((card) => (
          <label key={card.id}>
            <input type="radio" name={group} checked={card === chosen} onChange={() => onChange(card.id)} />
            <strong>
              {say(card.title)} {card.own && <small>{t("yours")}</small>}
            </strong>
            <small>{say(card.blurb)}</small>
          </label>
        ))}
      </fieldset>
      {may.edit && (
        <div class="setting-tools">
          <div>
            {tool(t("edit"), setEditing)}
            {tool(t("copy"), copy)}
            {tool(t("share"), share)}
            {chosen?.own && tool(t("delete"), remove)}
          </div>
          {/* The ways to get a new one. */}
          <div>
            <button type="button" class="quiet" onClick={() => (describing.value = worldId)}>
              {t("fromDescription")}
            </button>
            {may.import && <FileButton label={t("importSetting")} onPick={importAll} />}
          </div>
        </div>
      )}
      {deleted && (
        <p class="notice" role="status">
          {t("deleted", { name: say(deleted.title) })}
          <button type="button" class="small" onClick={() => task.run(() => restore(deleted))}>
            {t("undo")}
          </button>
        </p>
      )}
      <Problem text={listed.error ?? task.error} />
      {editing && (
        <SettingEditor
          worldId={worldId}
          setting={editing}
          onSaved={(id) => show(id).then(() => setEditing(null))}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}
