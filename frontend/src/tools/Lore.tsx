import { useEffect, useRef, useState } from "preact/hooks";
import { count, t } from "../browser/i18n";
import { importAll } from "../files/ImportReport";
import { exportSave } from "../files/transfers";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { brief } from "../ui/look";
import { Pager } from "../ui/Pager";
import { plain } from "../ui/plain";
import { toast } from "../ui/Toasts";
import { hasKept } from "../ui/useKept";
import { draftKey, type Editing, LoreEditor } from "./LoreEditor";
import type { Page } from "./page";

const PAUSE_IN_TYPING = 300;
const FEW = 5;
const BLANK = { title: "", content: "", enabled: true, whole_words: true };

export function Lore({ reload: reloadNotes, game, view }: Page) {
  const { path, saveId } = game;
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState({ q: "", start: 0 });
  const { data, error, reload } = useLoaded("/api/saves/{save_id}/lore", { params: { path, query } });
  // An undo may come after the page has been turned.
  const refresh = useRef(reload);
  refresh.current = reload;
  const [editing, setEditing] = useState<Editing | null>(null);
  const top = useRef<HTMLElement>(null);
  const task = useTask();
  useEffect(() => {
    const timer = setTimeout(
      () => setQuery((old) => (old.q === typed ? old : { q: typed, start: 0 })),
      PAUSE_IN_TYPING,
    );
    return () => clearTimeout(timer);
  }, [typed]);

  const at = ({ handle }: Api["LoreLine"]) => ({ params: { path, query: { handle } } });
  async function edit(line: Api["LoreLine"]) {
    try {
      setEditing({ handle: line.handle, first: await api("get", "/api/saves/{save_id}/lore/entry", at(line)) });
    } catch (failure) {
      await reload();
      throw failure;
    }
  }
  async function remove(line: Api["LoreLine"]) {
    const body = await api("delete", "/api/saves/{save_id}/lore/entry", at(line)).finally(reload);
    const undo = () =>
      api("post", "/api/saves/{save_id}/lore", { params: { path }, body }).then(() => refresh.current());
    toast({ message: t("deleted", { name: brief(line.title) }), undo });
  }
  async function done(added?: number) {
    await reload();
    if (added !== undefined) {
      setTyped("");
      setQuery({ q: "", start: added });
    }
    setEditing(null);
  }

  if (editing) return <LoreEditor {...editing} saveId={saveId} onDone={done} onReopen={() => setEditing(editing)} />;
  const unsaved = (line?: Api["LoreLine"]) =>
    hasKept(draftKey(saveId, line)) && <span class="badge">{t("keptBadge")}</span>;
  const pager = (onTurn: (start: number) => void) =>
    data && <Pager start={data.start} size={data.page_size} total={data.found} onTurn={onTurn} />;
  const turnTo = (start: number) => setQuery({ ...query, start });
  return (
    <section class="stack" ref={top}>
      <p class="muted">{t("loreAbout")}</p>
      <div class="buttons">
        <button type="button" onClick={() => setEditing({ first: BLANK })}>
          {t("newEntry")}
          {unsaved() && <span aria-hidden="true">{unsaved()}</span>}
        </button>
        <FileButton
          label={t("importLore")}
          multiple
          onPick={(files) =>
            task.run(() => importAll(files, { into: saveId }).then(() => Promise.all([reload(), reloadNotes()])))
          }
        />
        {data && data.total > 0 && (
          <button type="button" onClick={() => task.run(() => exportSave(saveId, view.name, "lorebook"))}>
            {t("export_lorebook")}
          </button>
        )}
      </div>
      {data && (data.total > FEW || typed) && (
        <input
          type="search"
          aria-label={t("loreSearch")}
          placeholder={t("loreSearch")}
          maxLength={200}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      <Problem text={task.error ?? error} />
      {data && data.found < data.total && (
        <small role="status">{t("loreFound", { found: count(data.found), total: count(data.total) })}</small>
      )}
      {pager(turnTo)}
      {data?.entries.map((line) => (
        <article class={line.enabled ? "card" : "card muted"} key={line.handle}>
          <div class="inline">
            <strong>
              {line.title} <small>{line.constant ? t("lore_constant") : line.keys}</small> {unsaved(line)}
            </strong>
            <IconButton icon="edit" label={t("edit")} onClick={() => task.run(() => edit(line))} />
            <IconButton icon="delete" label={t("remove")} onClick={() => task.run(() => remove(line))} />
          </div>
          <p class="told">{plain(line.excerpt)}</p>
        </article>
      ))}
      {pager((start) => {
        turnTo(start);
        top.current?.scrollIntoView();
      })}
    </section>
  );
}
