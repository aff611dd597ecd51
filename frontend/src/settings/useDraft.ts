import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../browser/storage";
import type { Fields } from "../forms/values";
import { api } from "../server/api";
import type { Api } from "../server/types";

const CHECK_AFTER_MS = 900;

type Draft = { texts: Record<string, string>; data: Fields };

/** A setting while it is edited: its files' texts, and the data of those that a form has changed since.
 *
 * The browser keeps it until it is saved or discarded.
 */
export function useDraft(path: { world_id: string; setting_id: string }, opened: Api["Review"]) {
  const slot = `setting.${path.world_id}.${path.setting_id}`;
  const [draft, setDraft] = useState<Draft>(
    () => JSON.parse(recall(slot) ?? "null") ?? { texts: opened.texts, data: {} },
  );
  /** The data that the texts hold. It is null while they have changed and have not been read. */
  const [written, setWritten] = useState(same(draft.texts, opened.texts) ? opened.data : null);
  const [problems, setProblems] = useState(opened.problems);
  const newest = useRef(draft);
  const changed = Object.keys(draft.data).length > 0 || !same(draft.texts, opened.texts);
  const review = (body: Draft) => api("post", "/api/worlds/{world_id}/settings/review", { params: { path }, body });

  function keep(next: Draft) {
    newest.current = next;
    const isAsOpened = !Object.keys(next.data).length && same(next.texts, opened.texts);
    remember(slot, isAsOpened ? "" : JSON.stringify(next));
    setDraft(next);
  }

  useEffect(() => {
    if (!changed) return setProblems(opened.problems);
    // A check that fails says nothing, and saving will say why.
    const check = () =>
      review(draft).then(
        (found) => newest.current === draft && setProblems(found.problems),
        () => {},
      );
    const timer = setTimeout(check, CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return {
    texts: draft.texts,
    data: written && { ...written, ...draft.data },
    problems,
    changed,
    setData: (files: Fields) => keep({ ...newest.current, data: { ...newest.current.data, ...files } }),
    setText(name: string, text: string) {
      setWritten(null);
      keep({ texts: { ...newest.current.texts, [name]: text }, data: {} });
    },
    /** Makes the texts and the data agree, for a change between the forms and the source. */
    async settle(): Promise<void> {
      const sent = newest.current;
      const found = await review(sent);
      if (newest.current !== sent) return this.settle();
      setWritten(found.data);
      setProblems(found.problems);
      keep({ texts: found.texts, data: {} });
    },
    /** `id` is empty if something is wrong. */
    async save() {
      const saved = await api("put", "/api/worlds/{world_id}/settings/{setting_id}", { params: { path }, body: draft });
      setProblems(saved.problems);
      if (saved.id) remember(slot, "");
      return saved;
    },
    discard() {
      setWritten(opened.data);
      keep({ texts: opened.texts, data: {} });
    },
  };
}

function same(first: Record<string, string>, second: Record<string, string>) {
  return Object.keys({ ...first, ...second }).every((name) => first[name] === second[name]);
}
