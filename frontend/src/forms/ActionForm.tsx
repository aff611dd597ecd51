import { useEffect, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { useKept } from "../ui/useKept";
import { FormScope } from "./scope";
import { Value } from "./Value";

type Props = {
  saveId: string;
  action: Api["Action"];
  onAct: (data: Api["Action"]["data"]) => Promise<void>;
  onClose: () => void;
};

/** The form that a button opens. What was typed is kept until it is sent. */
export function ActionForm({ saveId, action, onAct, onClose }: Props) {
  const slot = `form.${saveId}.${JSON.stringify(action.data)}`;
  const [form, setForm] = useState<Api["Form"] | null>(null);
  const [value, change, forget] = useKept<unknown>(form && slot, form?.value);
  const task = useTask();
  async function load() {
    const params = { path: { save_id: saveId } };
    setForm(await api("post", "/api/saves/{save_id}/form", { params, body: action.data }));
  }
  useEffect(() => void task.run(load), [slot]);

  async function send() {
    await onAct({ ...action.data, [String(action.form)]: value });
    forget();
    onClose();
  }
  const title = say(form?.title ?? action.label);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => task.run(send)}>
        {form && (
          <FormScope.Provider value={{ tables: form.tables, problems: [] }}>
            <Value control={form.control} label={title} bare path={[]} value={value} onChange={change} />
          </FormScope.Provider>
        )}
        <div class="stack form-foot">
          <Problem text={task.error} />
          <button type="submit" class="primary" disabled={task.busy || !form}>
            {t("save")}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
