import { useEffect, useState } from "preact/hooks";
import { count, named, say, t, turnRange } from "../browser/i18n";
import { api, reason } from "../server/api";
import type { Api, Text } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem, Select, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { Meter } from "../ui/Meter";
import { toast } from "../ui/Toasts";
import { useKept } from "../ui/useKept";
import type { Page } from "./page";

const NEXT = "next";
// These are the story itself, and have their own ways of being changed.
const NOT_OVERRIDABLE = [
  "history",
  "minor",
  "major",
  "super",
  "recall",
  "words",
  "others",
  "mentioned",
  "steering",
  "replaced",
  "firm_rules",
];

export function Inspector({ first, draft, ...page }: Page & { first?: number; draft: string }) {
  const { game, view, memory } = page;
  const [which, setWhich] = useState(String(first ?? NEXT));
  const [calls, setCalls] = useState<Api["CallView"][] | null>(null);
  const [error, setError] = useState<Text | null>(null);
  const [overriding, setOverriding] = useState<string | null>(null);

  useEffect(() => {
    let wanted = true;
    const asked =
      which === NEXT
        ? api("post", "/api/saves/{save_id}/preview", { params: { path: game.path }, body: { words: draft } })
        : api("get", "/api/saves/{save_id}/turns/{turn_id}/calls", {
            params: { path: { ...game.path, turn_id: Number(which) } },
          });
    setError(null);
    asked.then(
      (found) => wanted && setCalls(found),
      (failure) => wanted && setError(reason(failure)),
    );
    return () => {
      wanted = false;
    };
  }, [which, game.saveId, draft, memory]);

  const turns = view.turns.filter((turn) => turn.parent !== null).toReversed();
  const options = turns.map((turn): [string, string] => [
    String(turn.id),
    `${turnRange(turn.number, turn.number)} · ${turn.move.words.slice(0, 30)}`,
  ]);
  return (
    <>
      <Select label={t("which")} value={which} options={[[NEXT, t("nextTurn")], ...options]} onChange={setWhich} />
      <Problem text={error} />
      {calls?.length === 0 && <p class="muted">{t("noCalls")}</p>}
      {!error && calls?.map((call, place) => <Call key={`${which} ${place}`} call={call} onOverride={setOverriding} />)}
      <Overrides {...page} onOverride={setOverriding} />
      {overriding && <Override {...page} name={overriding} onClose={() => setOverriding(null)} />}
    </>
  );
}

function Call({ call, onOverride }: { call: Api["CallView"]; onOverride: (name: string) => void }) {
  const sections = [...new Set(call.parts.map((part) => part.section))];
  const totals = {
    tokens: count(call.tokens),
    reused: count(call.reused),
    share: Math.round((100 * call.reused) / call.tokens),
  };
  const request = { messages: call.messages, ...(call.json_schema ? { schema: call.json_schema } : {}) };
  return (
    <section class="stack">
      <header>
        <h3>{named("role", call.role)}</h3>
        <small>{t("callTotals", totals)}</small>
      </header>
      <div class="sections">
        {sections.map((name) => {
          const parts = call.parts.filter((part) => part.section === name);
          const tokens = parts.reduce((sum, part) => sum + part.tokens, 0);
          return (
            <details key={name}>
              <summary>
                <span>{named("section", name)}</span>
                <Meter high={call.tokens} value={tokens} />
                <small>{count(tokens)}</small>
              </summary>
              {parts.map((part, place) => (
                <div key={place}>
                  {part.why && <span class="badge">{say(part.why)}</span>}
                  <pre>{part.text}</pre>
                </div>
              ))}
              {!NOT_OVERRIDABLE.includes(name) && (
                <button type="button" class="link" onClick={() => onOverride(`${call.role}.${name}`)}>
                  {t("override")}
                </button>
              )}
            </details>
          );
        })}
      </div>
      {call.cut.map((text) => (
        <p class="notice" key={text.en}>
          {say(text)}
        </p>
      ))}
      <Verbatim title={t("exactRequest")} text={JSON.stringify(request, null, 2)} />
      <Verbatim title={t("rawReply")} text={call.reply?.raw || call.reply?.prose} />
      <Verbatim title={t("reasoning")} text={call.reply?.reasoning} />
    </section>
  );
}

function Verbatim({ title, text }: { title: string; text: string | undefined }) {
  return text ? (
    <details class="fold">
      <summary>{title}</summary>
      <pre>{text}</pre>
    </details>
  ) : null;
}

function sectionName(name: string): string {
  const dot = name.lastIndexOf(".");
  return `${named("role", name.slice(0, dot))} · ${named("section", name.slice(dot + 1))}`;
}

function Overrides({ memory, onOverride }: Page & { onOverride: (name: string) => void }) {
  const names = Object.keys(memory.notes.overrides ?? {});
  return names.length === 0 ? null : (
    <section class="stack">
      <h3>{t("overrides")}</h3>
      <div class="buttons">
        {names.map((name) => (
          <button type="button" key={name} onClick={() => onOverride(name)}>
            {sectionName(name)}
          </button>
        ))}
      </div>
    </section>
  );
}

function Override({ name, game, memory, reload, onClose }: Page & { name: string }) {
  const stored = memory.notes.overrides?.[name];
  const [text, setText, forget] = useKept(`override.${game.saveId}.${name}`, stored ?? "{{original}}");
  const task = useTask();
  const put = (text?: string) =>
    api("put", "/api/saves/{save_id}/override", { params: { path: game.path }, body: { name, text } }).then(reload);
  async function store(text?: string) {
    await put(text);
    forget();
    onClose();
    if (text === undefined && stored !== undefined) toast({ message: t("overrideRemoved"), undo: () => put(stored) });
  }
  return (
    <Dialog title={t("override")} onClose={onClose}>
      <Form onSubmit={() => task.run(() => store(text))}>
        <TextField label={sectionName(name)} hint={t("overrideAbout")} rows={8} value={text} onChange={setText} />
        <Problem text={task.error} />
        <div class="buttons">
          <button type="submit" class="primary">
            {t("save")}
          </button>
          <button type="button" onClick={() => task.run(() => store())}>
            {t("restore")}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
