import { useEffect, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { recall, remember } from "../browser/storage";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { FormScope } from "./scope";
import { Value } from "./Value";

type Props = {
  saveId: string;
  action: Api["Action"];
  onAct: (data: Api["Action"]["data"]) => Promise<void>;
  onClose: () => void;
};

/** The form that a button opens. What was typed is kept until it is sent, or the thing itself changes. */
export function ActionForm({ saveId, action, onAct, onClose }: Props) {
  const slot = `form.${saveId}.${JSON.stringify(action.data)}`;
  const [form, setForm] = useState<Api["Form"] | null>(null);
  const [value, setValue] = useState<unknown>(null);
  const task = useTask();
  async function load() {
    const found = await api("post", "/api/saves/{save_id}/form", {
      params: { path: { save_id: saveId } },
      body: action.data,
    });
    const kept = JSON.parse(recall(slot) ?? "{}");
    setValue(JSON.stringify(kept.from) === JSON.stringify(found.value) ? kept.value : found.value);
    setForm(found);
  }
  useEffect(() => void task.run(load), [slot]);

  function change(changed: unknown) {
    remember(slot, JSON.stringify({ from: form?.value, value: changed }));
    setValue(changed);
  }
  async function send() {
    await onAct({ ...action.data, [String(action.form)]: value });
    remember(slot, "");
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
