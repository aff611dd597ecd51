import { useEffect, useId, useState } from "preact/hooks";
import { count, say, t } from "../browser/i18n";
import { api, reason } from "../server/api";
import type { Api, Lang, Text } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Field, Form, Problem, Select } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { useKept } from "../ui/useKept";
import { billed, Cost } from "./Cost";

const PAUSE_IN_TYPING = 400;

type Props = { offer: Api["Drafts"]; first: string; onBegun: (id: string) => void; onClose: () => void };

/** The form for a new draft. It cannot be sent until its cost is on the screen. */
export function Describe({ offer, first, onBegun, onClose }: Props) {
  const [chosen, setChosen] = useState(first);
  const [description, setDescription, forget] = useKept("description", "");
  const [language, setLanguage] = useState<Lang | "">("");
  const [cost, setCost] = useState<{ of: string; estimate?: Api["Estimate"]; error?: Text } | null>(null);
  const task = useTask();
  const group = useId();
  const kind = offer.kinds.find((each) => each.id === chosen) ?? offer.kinds[0];
  const body = { kind: kind?.id ?? "", description, lang: language || null };
  const wish = JSON.stringify(body);

  useEffect(() => {
    if (!description.trim()) return setCost(null);
    let wanted = true;
    const timer = setTimeout(async () => {
      const found = await api("post", "/api/drafts/estimate", { body }).then(
        (estimate) => ({ estimate }),
        (failure) => ({ error: reason(failure) }),
      );
      if (wanted) setCost({ of: wish, ...found });
    }, PAUSE_IN_TYPING);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [wish]);

  async function begin() {
    onBegun((await api("post", "/api/drafts", { body })).id);
    forget();
  }

  const length = { length: count([...description].length), most: count(offer.longest_description) };
  return (
    <Dialog title={t("describeOwn")} onClose={onClose}>
      <Form onSubmit={() => task.run(begin)}>
        <div class="setting-picker">
          <fieldset class="choice">
            <legend>{t("draftKind")}</legend>
            {offer.kinds.map((each) => (
              <label key={each.id}>
                <input type="radio" name={group} checked={each === kind} onChange={() => setChosen(each.id)} />
                <strong>{say(each.label)}</strong>
                {each === kind && <small>{say(each.about)}</small>}
              </label>
            ))}
          </fieldset>
        </div>
        <Field label={t("draftDescription")} hint={t("draftLength", length)}>
          <textarea
            rows={4}
            placeholder={say(kind?.example)}
            value={description}
            onInput={(event) => setDescription(event.currentTarget.value)}
          />
        </Field>
        <Select<Lang | "">
          label={t("draftLanguage")}
          value={language}
          options={[
            ["", t("asDescribed")],
            ["en", "English"],
            ["zh-CN", "简体中文"],
          ]}
          onChange={setLanguage}
        />
        {cost?.estimate && <Cost estimate={cost.estimate} />}
        <Problem text={task.error ?? cost?.error} />
        <button type="submit" class="primary" disabled={task.busy || cost?.of !== wish || !cost.estimate}>
          {t("draftWrite")}
        </button>
        {offer.spent.length > 0 && <small>{t("draftsSpent", { bill: billed(together(offer.spent)) })}</small>}
      </Form>
    </Dialog>
  );
}

function together(rows: Api["Spent"][]): Api["Bill"] {
  const sum = (of: (row: Api["Spent"]) => number) => rows.reduce((total, row) => total + of(row), 0);
  return {
    calls: sum((row) => row.calls),
    tokens_in: sum((row) => row.usage.input),
    tokens_out: sum((row) => row.usage.output),
    money: rows.some((row) => row.money !== null) ? sum((row) => row.money ?? 0) : null,
  };
}
