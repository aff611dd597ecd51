import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { api } from "../server/api";
import { Dialog } from "../ui/Dialog";
import { Form, Problem } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { toast } from "../ui/Toasts";
import { useKept } from "../ui/useKept";
import { type Editing, LineField, PersonaFields, StyleFields } from "./Fields";
import { type Kept, type Kind, PERSONAS, STYLES, type Style } from "./kinds";

/** The library's personas and styles. */
export function Shelves() {
  const { data, error, reload } = useLoaded("/api/telling");
  return (
    <section class="shelves">
      <h2>{t("personasAndStyles")}</h2>
      <small>{t("tellingAbout")}</small>
      <Problem text={error} />
      {data && (
        <div class="columns">
          <Shelf kind={PERSONAS} kept={data.personas} adding={t("newPersona")} Fields={PersonaFields} reload={reload} />
          <Shelf kind={STYLES} kept={data.styles} adding={t("newStyle")} Fields={NamedStyle} reload={reload} />
        </div>
      )}
    </section>
  );
}

function NamedStyle({ value, onChange }: Editing<Style>) {
  return (
    <>
      <LineField
        label={t("styleName")}
        longest={80}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      <StyleFields value={value} onChange={onChange} />
    </>
  );
}

type Shared<T> = { kind: Kind<T>; adding: string; Fields: ComponentType<Editing<T>>; reload: () => Promise<void> };

function Shelf<T extends { name: string }>({ kept, ...shared }: Shared<T> & { kept: Kept<T>[] }) {
  const { kind, reload } = shared;
  const [writing, write] = useState<{ old?: Kept<T> } | null>(null);

  async function toggleDefault({ id, is_default }: Kept<T>) {
    const body = { id: is_default ? null : id };
    await api("put", "/api/telling/{kind}/default", { params: { path: { kind: kind.path } }, body });
    await reload();
  }

  async function remove({ id, value }: Kept<T>) {
    const which = { params: { path: { kind: kind.path, kept_id: id } } };
    await api("delete", "/api/telling/{kind}/{kept_id}", which);
    const undo = () => api("post", "/api/telling/{kind}/{kept_id}/restore", which).then(reload);
    toast({ message: t("deleted", { name: value.name }), undo });
    await reload();
  }

  return (
    <div>
      <ul class="shelf">
        {kept.map((each) => (
          <li key={each.id}>
            <button
              type="button"
              class="open"
              aria-label={`${t("edit")}: ${each.value.name}`}
              onClick={() => write({ old: each })}
            >
              <strong>{each.value.name}</strong>
              <small>{kind.summary(each.value)}</small>
            </button>
            <button
              type="button"
              class="small"
              title={t("defaultTip")}
              aria-label={`${t(each.is_default ? "isDefault" : "makeDefault")}: ${each.value.name}`}
              aria-pressed={each.is_default}
              onClick={() => toggleDefault(each)}
            >
              {t(each.is_default ? "isDefault" : "makeDefault")}
            </button>
            <IconButton icon="delete" label={`${t("delete")}: ${each.value.name}`} onClick={() => remove(each)} />
          </li>
        ))}
        <li>
          <button type="button" class="new" onClick={() => write({})}>
            {shared.adding}
          </button>
        </li>
      </ul>
      {writing && <Editor {...shared} old={writing.old} onClose={() => write(null)} />}
    </div>
  );
}

type EditorProps<T> = Shared<T> & { old?: Kept<T>; onClose: () => void };

function Editor<T extends { name: string }>({ kind, adding, Fields, reload, old, onClose }: EditorProps<T>) {
  const [value, setValue, forget] = useKept(`${kind.path}.${old?.id ?? "new"}`, old?.value ?? kind.empty);
  const task = useTask();

  async function save() {
    await kind.store(value, old?.id);
    await reload();
    forget();
    onClose();
  }

  return (
    <Dialog title={old?.value.name ?? adding} onClose={onClose}>
      <Form onSubmit={() => task.run(save)}>
        <Fields value={value} onChange={setValue} />
        <Problem text={task.error} />
        <button type="submit" class="primary pinned-below" disabled={task.busy}>
          {t("save")}
        </button>
      </Form>
    </Dialog>
  );
}
