import { useState } from "preact/hooks";
import { say, shortDate, t } from "../browser/i18n";
import { exportSave } from "../files/transfers";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Field, Form, Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { colours, cover, pictureAt } from "../ui/look";
import { toast } from "../ui/Toasts";
import { useKept } from "../ui/useKept";

type Save = Api["Listing"];

export function Saves({ library, onChange }: { library: Api["Library"]; onChange: () => void }) {
  const [renaming, setRenaming] = useState<Save | null>(null);

  async function remove(save: Save) {
    await api("delete", "/api/saves/{save_id}", { params: { path: { save_id: save.id } } });
    const undo = () =>
      api("post", "/api/saves/{save_id}/restore", { params: { path: { save_id: save.id } } }).then(onChange);
    toast({ message: t("deleted", { name: save.name }), undo });
    onChange();
  }

  return (
    <section>
      <h2>{t("saves")}</h2>
      <ul class="saves">
        {library.saves.map((save) => (
          <li key={save.id} style={colours(library.worlds.find((world) => world.id === save.world))}>
            <a href={`#/play/${save.id}`}>
              <img src={save.picture ? pictureAt(save.picture) : cover(save.world)} loading="lazy" alt="" />
              <strong>{save.name}</strong>
              <span class={save.problem ? "last-line bad" : "last-line"}>{say(save.problem) || save.last_line}</span>
              <small>
                {save.setting && say(save.setting) !== save.name && `${say(save.setting)} · `}
                {save.turns ? t("turnNumber", { count: save.turns }) : t("opening")} · {shortDate(save.updated)}
              </small>
            </a>
            <div class="save-tools">
              <IconButton icon="edit" label={t("rename")} onClick={() => setRenaming(save)} />
              {library.worlds.find((world) => world.id === save.world)?.rewindable && (
                <IconButton icon="download" label={t("export")} onClick={() => exportSave(save.id, save.name)} />
              )}
              <IconButton icon="delete" label={t("delete")} onClick={() => remove(save)} />
            </div>
          </li>
        ))}
      </ul>
      {renaming && (
        <Rename
          save={renaming}
          onClose={() => {
            setRenaming(null);
            onChange();
          }}
        />
      )}
    </section>
  );
}

function Rename({ save, onClose }: { save: Save; onClose: () => void }) {
  const [name, setName, forget] = useKept(`name.${save.id}`, save.name);
  const task = useTask();
  async function rename() {
    await api("patch", "/api/saves/{save_id}", { params: { path: { save_id: save.id } }, body: { name } });
    onClose();
    forget();
  }
  return (
    <Dialog title={t("rename")} onClose={onClose}>
      <Form onSubmit={() => task.run(rename)}>
        <Field label={t("saveName")}>
          <input value={name} required onInput={(event) => setName(event.currentTarget.value)} />
        </Field>
        <Problem text={task.error} />
        <button type="submit" class="primary">
          {t("save")}
        </button>
      </Form>
    </Dialog>
  );
}
