import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { FormScope, type Scope } from "../forms/scope";
import { Value } from "../forms/Value";
import { type Fields, fieldsOf, listOf, type Path, withValue } from "../forms/values";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Problem, Select } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { clearToast, toast } from "../ui/Toasts";
import { CastAdder } from "./CastAdder";
import { MapEditor, pathsOf } from "./MapEditor";
import { tableAt, tablesOf, unmentioned } from "./references";
import { Source } from "./Source";
import { useDraft } from "./useDraft";

type Props = { worldId: string; setting: Api["SettingCard"]; onSaved: (id: string) => void; onClose: () => void };

export function SettingEditor({ worldId, setting, onSaved, onClose }: Props) {
  const path = { world_id: worldId, setting_id: setting.id };
  const { data, error } = useLoaded("/api/worlds/{world_id}/settings/{setting_id}", { params: { path } });
  return (
    <div class="setting-editor">
      <Dialog title={say(setting.title)} size="full" onClose={onClose}>
        <Problem text={error} />
        {!data && !error && <progress />}
        {data && <Files path={path} editing={data} own={setting.own} onSaved={onSaved} />}
      </Dialog>
    </div>
  );
}

type FilesProps = {
  path: { world_id: string; setting_id: string };
  editing: Api["Editing"];
  own: boolean;
  onSaved: (id: string) => void;
};

/** A removal that waits for the player's word, since the row is mentioned in `places`. */
type Removal = { name: string; places: string[]; changes: Fields };

function rowsAt(data: Fields, list: Path): unknown[] {
  return listOf(list.reduce<unknown>((inner, step) => (inner as Fields | undefined)?.[step], data));
}

function Files({ path, editing, own, onSaved }: FilesProps) {
  const { forms, cast } = editing;
  const draft = useDraft(path, editing.review);
  const [name, setName] = useState(forms[0]?.name ?? "");
  const [asSource, setAsSource] = useState(false);
  const [removal, setRemoval] = useState<Removal | null>(null);
  const [discarding, setDiscarding] = useState(false);
  const task = useTask();
  useEffect(() => void (draft.data || task.run(() => draft.settle())), []);
  const file = forms.find((each) => each.name === name);
  const data = draft.data ?? {};
  const newest = useRef(data);
  newest.current = data;
  // A row can be put back only while its form is on screen.
  useEffect(() => clearToast, [asSource]);
  const problemsIn = (each: string) => draft.problems.filter((problem) => problem.path[0] === each);
  const unreadable = !(name in data) && Boolean(draft.texts[name]) && problemsIn(name).length > 0;

  async function view(source: boolean) {
    await draft.settle();
    setAsSource(source);
  }
  async function save() {
    const { id, problems } = await draft.save();
    if (id) return onSaved(id);
    const wrong = forms.map((each) => each.name).filter((each) => problems.some((problem) => problem.path[0] === each));
    if (!wrong.includes(name)) setName(wrong[0] ?? name);
    setTimeout(() => document.querySelector(".setting-file .problem")?.scrollIntoView({ block: "center" }));
  }
  function putBack(list: Path, place: number, row: unknown) {
    const file = String(list[0]);
    const whole = withValue(newest.current, list, rowsAt(newest.current, list).toSpliced(place, 0, row));
    draft.setData({ [file]: fieldsOf(whole)[file] });
  }
  function removeRow(at: Path, rowName: string) {
    const [list, place] = [at.slice(0, -1), Number(at.at(-1))];
    const rows = rowsAt(data, list);
    const rest = fieldsOf(withValue(data, list, rows.toSpliced(place, 1)));
    const { changes, places } = unmentioned(forms, rest, tableAt(list), fieldsOf(rows[place]).id);
    const all = { [name]: rest[name], ...changes };
    if (places.length) setRemoval({ name: rowName, places, changes: all });
    else {
      draft.setData(all);
      toast({ message: t("deleted", { name: rowName }), undo: () => putBack(list, place, rows[place]) });
    }
  }
  const scope: Scope = {
    tables: tablesOf(forms, data),
    problems: draft.problems,
    removeRow,
    above(list) {
      const [row, table] = [list.control.item, tableAt(list.path)];
      const paths = pathsOf(row, table);
      if (row && paths) return <MapEditor {...list} row={row} paths={paths} />;
      return row && cast && table === cast && <CastAdder {...list} row={row} worldId={path.world_id} />;
    },
  };
  const marked = (each: Api["FileForm"]) => say(each.label) + (problemsIn(each.name).length ? " ⚠" : "");

  return (
    <>
      <nav class="setting-files" aria-label={t("settingPart")}>
        {forms.map((each) => (
          <button
            type="button"
            class="quiet"
            key={each.name}
            aria-pressed={each === file}
            onClick={() => setName(each.name)}
          >
            {say(each.label)}
            {problemsIn(each.name).length > 0 && <b class="bad">{problemsIn(each.name).length}</b>}
          </button>
        ))}
        <Select
          label={t("settingPart")}
          value={name}
          options={forms.map((each) => [each.name, marked(each)])}
          onChange={setName}
        />
      </nav>
      {file && (
        <section class="setting-file" key={name} aria-label={say(file.label)}>
          <header>
            <h3>{say(file.label)}</h3>
            <button type="button" class="small" onClick={() => task.busy || task.run(() => view(!asSource))}>
              {t(asSource ? "asForm" : "asSource")}
            </button>
            <small>{say(file.about)}</small>
          </header>
          {(asSource || unreadable) &&
            problemsIn(name).map((problem) => <Problem key={problem.located.en} text={problem.located} />)}
          {asSource && <small>{t("sourceAbout", { file: `${name}.yaml` })}</small>}
          {asSource && (
            <Source
              label={`${name}.yaml`}
              text={draft.texts[name] ?? ""}
              onType={(text) => draft.setText(name, text)}
            />
          )}
          {!asSource && unreadable && <p>{t("mendSource")}</p>}
          {!asSource && !unreadable && draft.data && (
            <FormScope.Provider value={scope}>
              <Value
                control={file.control}
                label={say(file.label)}
                bare
                path={[name]}
                value={data[name]}
                onChange={(value) => draft.setData({ [name]: value })}
              />
            </FormScope.Provider>
          )}
        </section>
      )}
      <footer>
        <Problem text={task.error} />
        <small role="status" class={draft.problems.length ? "bad" : ""}>
          {draft.problems.length
            ? t("problemCount", { count: draft.problems.length })
            : t(own ? "savesUnchanged" : "savedAsCopy")}
        </small>
        {draft.changed && (
          <button type="button" class="quiet" onClick={() => setDiscarding(true)}>
            {t("discard")}
          </button>
        )}
        <button type="button" class="primary" onClick={() => task.busy || task.run(save)}>
          {t("save")}
        </button>
      </footer>
      {removal && (
        <Confirm
          title={t("removeNamed", { name: removal.name })}
          verb={t("removeEverywhere")}
          onYes={() => draft.setData(removal.changes)}
          onClose={() => setRemoval(null)}
        >
          <p>{t("mentionedIn")}</p>
          <ul>
            {removal.places.map((place) => (
              <li key={place}>{place}</li>
            ))}
          </ul>
        </Confirm>
      )}
      {discarding && (
        <Confirm title={t("discard")} verb={t("discard")} onYes={draft.discard} onClose={() => setDiscarding(false)}>
          <p>{t("discardAbout")}</p>
        </Confirm>
      )}
    </>
  );
}

type ConfirmProps = {
  title: string;
  verb: string;
  onYes: () => void;
  onClose: () => void;
  children: ComponentChildren;
};

function Confirm({ title, verb, onYes, onClose, children }: ConfirmProps) {
  const close = (event: { currentTarget: Element }) => event.currentTarget.closest("dialog")?.close();
  return (
    <Dialog title={title} onClose={onClose}>
      <section class="report">{children}</section>
      <div class="buttons">
        <button
          type="button"
          class="primary"
          onClick={(event) => {
            onYes();
            close(event);
          }}
        >
          {verb}
        </button>
        <button type="button" onClick={close}>
          {t("cancel")}
        </button>
      </div>
    </Dialog>
  );
}
