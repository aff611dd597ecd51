import { useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Closable } from "../game/useGame";
import { parseLike, written } from "../game/values";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";

export function CorrectLine({ line, game, onClose }: Closable & { line: Api["Line"] }) {
  const { path, amount } = line;
  const was = amount ?? line.after[0] ?? line.before[0];
  const [text, setText] = useState(written(was));
  const task = useTask();
  const send = (fix: () => Api["Fix-Input"]) =>
    task.run(() => game.play({ move: { correction: { fixes: [fix()] } } }).then(onClose));

  // A number is put right by the difference, so that what later turns did to it still stands.
  function typed(): Api["Fix-Input"] {
    const value = parseLike(was, text);
    if (amount === null) return { op: "set", path, value };
    return { op: "add", path, value: typeof value === "number" ? Number((value - amount).toPrecision(12)) : value };
  }
  function undone(): Api["Fix-Input"] {
    if (amount !== null) return { op: "add", path, value: -amount };
    return line.before.length ? { op: "set", path, value: line.before[0] } : { op: "remove", path };
  }

  return (
    <Dialog title={t("correctTitle")} onClose={onClose}>
      <Form onSubmit={() => send(typed)}>
        <p class="notice">{say(line.text)}</p>
        <TextField
          label={t(amount === null ? "shouldBeValue" : "shouldBeAmount")}
          hint={t("correctAbout")}
          value={text}
          onChange={setText}
        />
        <Problem text={task.error} />
        <div class="buttons">
          <button type="submit" class="primary">
            {t("apply")}
          </button>
          <button type="button" onClick={() => send(undone)}>
            {t("undoLine")}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

export function CorrectRefusal({ refusal, game, onClose }: Closable & { refusal: Api["Refusal"] }) {
  const [command, setCommand] = useState(refusal.source);
  const task = useTask();
  return (
    <Dialog title={t("correctTitle")} onClose={onClose}>
      <Form onSubmit={() => task.run(() => game.play({ move: { correction: { command } } }).then(onClose))}>
        <p class="notice">{say(refusal.reason)}</p>
        <TextField
          label={t("shouldBeCommand")}
          hint={t("correctAbout")}
          rows={4}
          code
          value={command}
          onChange={setCommand}
        />
        <Problem text={task.error} />
        <button type="submit" class="primary">
          {t("apply")}
        </button>
      </Form>
    </Dialog>
  );
}
