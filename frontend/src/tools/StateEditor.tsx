import { useMemo, useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { FormScope } from "../forms/scope";
import { withValue } from "../forms/values";
import type { Api } from "../server/types";
import { type Editing, StateScope } from "../state/Branch";
import { changesBetween, faultsIn } from "../state/changes";
import { type Edit, edited, editsBetween, fixesFor, restored, valueAt, without } from "../state/edits";
import { rootOf, same } from "../state/nodes";
import { Matches, Pages } from "../state/Pages";
import { Review } from "../state/Review";
import { Problem, TextField } from "../ui/Form";
import { useLoaded } from "../ui/hooks";
import { useKept } from "../ui/useKept";
import type { Page } from "./page";

/** `source` is the text of the JSON while that is being edited. The edits are those of the last that could be read. */
type Draft = { edits: Edit[]; source: string | null };

const NO_DRAFT: Draft = { edits: [], source: null };

export function StateEditor(page: Page) {
  // It is read again when the head moves, as it may in another tab.
  return <Loaded key={page.view.head} {...page} />;
}

function Loaded(page: Page) {
  const { data, error } = useLoaded("/api/saves/{save_id}/state", { params: { path: page.game.path } });
  return data ? <Editor form={data} {...page} /> : <Problem text={error} />;
}

function Editor({ form, game, onClose }: Page & { form: Api["StateForm"] }) {
  const { control, tables, state: saved } = form;
  const [draft, setDraft, forget] = useKept(`state.${game.saveId}`, NO_DRAFT);
  const [showing, setShowing] = useState<"fields" | "source" | "review">(draft.source === null ? "fields" : "source");
  const [query, setQuery] = useState("");
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  const [discarded, setDiscarded] = useState<Draft | null>(null);
  const [source, setSource] = useState(draft.source);
  const state = useMemo(() => edited(saved, draft.edits), [saved, draft.edits]);
  const edits = useMemo(() => editsBetween(saved, state), [saved, state]);
  const root = rootOf(control, state, saved);
  const changes = changesBetween(rootOf(control, saved, saved), root, tables);
  const faults = faultsIn(root, tables);

  function become(next: unknown) {
    setDraft({ edits: editsBetween(saved, next), source: null });
    setSource(null);
  }
  function typeSource(text: string) {
    setSource(text);
    const parsed = parse(text);
    setDraft(
      "value" in parsed ? { edits: editsBetween(saved, parsed.value), source: null } : { ...draft, source: text },
    );
  }
  const editing: Editing = {
    set({ control, path }, value) {
      // What the state leaves out because it is the default stays out.
      const isUnset = valueAt(saved, path) === undefined && control.name && !control.required;
      become(isUnset && same(value, control.default) ? without(state, path) : withValue(state, path, value));
    },
    remove: (path) => become(without(state, path)),
    isOpen: (key) => opened[JSON.stringify(key)] === true,
    setOpen: (key, open) => setOpened((old) => ({ ...old, [JSON.stringify(key)]: open })),
  };
  function discard() {
    setDiscarded(draft);
    become(saved);
  }
  function undoDiscard() {
    setDraft(discarded ?? NO_DRAFT);
    setSource(discarded?.source ?? null);
    if (discarded?.source) setShowing("source");
    setDiscarded(null);
  }
  const unreadable = draft.source === null ? null : parse(draft.source);
  const problem = unreadable && "detail" in unreadable ? t("badJson", unreadable) : faults[0]?.text;

  if (showing === "review" && edits.length > 0)
    return (
      <Review
        game={game}
        fixes={fixesFor(edits)}
        changes={changes}
        onUndo={(path) => become(restored(state, saved, path))}
        onBack={() => setShowing("fields")}
        onSaved={() => {
          forget();
          onClose();
        }}
      />
    );
  if (showing === "review") setShowing("fields");
  const asSource = showing === "source";
  const problems = faults.map(({ path, text }) => ({ path, text: { en: text, zh: text } }));
  return (
    <section class="stack state-editor">
      <div class="inline">
        <p class="muted">{t("stateAbout")}</p>
        <button
          type="button"
          class="link"
          disabled={asSource && unreadable !== null}
          onClick={() => setShowing(asSource ? "fields" : "source")}
        >
          {t(asSource ? "asFields" : "asJson")}
        </button>
      </div>
      {asSource ? (
        <TextField label="JSON" rows={18} code value={source ?? JSON.stringify(state, null, 2)} onChange={typeSource} />
      ) : (
        <FormScope.Provider value={{ tables, problems }}>
          <StateScope.Provider value={editing}>
            <input
              type="search"
              aria-label={t("findInState")}
              placeholder={t("findInState")}
              value={query}
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
            <div class="section">
              {query.trim() ? <Matches root={root} query={query} /> : <Pages root={root} pages={form.pages} />}
            </div>
          </StateScope.Provider>
        </FormScope.Provider>
      )}
      {discarded && edits.length === 0 && !problem && (
        <div class="docked">
          <p class="notice way-back" role="status">
            {t("changesDiscarded")}
            <button type="button" class="link" onClick={undoDiscard}>
              {t("undo")}
            </button>
          </p>
        </div>
      )}
      {(edits.length > 0 || problem) && (
        <div class="stack docked">
          <Problem text={problem ? { en: problem, zh: problem } : null} />
          <div class="buttons">
            <button type="button" class="primary" disabled={Boolean(problem)} onClick={() => setShowing("review")}>
              {t("reviewChanges", { count: changes.length || edits.length })}
            </button>
            <button type="button" onClick={discard}>
              {t("discard")}
            </button>
          </div>
        </div>
      )}
    </section>
  );
}

function parse(text: string): { value: unknown } | { detail: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (failure) {
    return { detail: (failure as Error).message };
  }
}
