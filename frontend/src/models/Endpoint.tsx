import { useRef, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Field, Form, NumberField, Problem, Select, Toggle } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { ServiceModels } from "./ServiceModels";

type Choice = Api["ModelChoice"];
type Props = {
  screen: Api["ModelScreen"];
  chosen: Api["Chosen"] | undefined;
  onChoose: (model: Choice) => Promise<void>;
};

export function Endpoint({ screen, chosen, onChoose }: Props) {
  function startingPoint(id: string | undefined): Choice {
    const preset = screen.providers.find((each) => each.id === id) ?? screen.providers[0];
    const old = chosen?.model.provider === preset?.id ? chosen?.model : undefined;
    const filled = { base_url: old?.base_url || preset?.base_url, context: old?.context ?? preset?.context };
    return { provider: preset?.id ?? "", name: "", api_key: "", ...old, ...filled };
  }
  const [model, setModel] = useState(() => startingPoint(chosen?.model.provider));
  const [said, setSaid] = useState<string | null>(null);
  // These start the list, and the boxes under Advanced, afresh.
  const [addressEdits, setAddressEdits] = useState(0);
  const [picks, setPicks] = useState(0);
  const task = useTask();
  const unfitted = useRef<number | null>(null);
  const suggestions = screen.providers.find((each) => each.id === model.provider)?.models ?? [];
  const keyKept = chosen?.has_key && model.base_url === startingPoint(chosen.model.provider).base_url;

  function setPrice(part: keyof Api["Price"], value: number | null) {
    const price = Object.entries({ ...model.price, [part]: value }).filter(([, each]) => each !== null);
    change({ price: price.length ? (Object.fromEntries(price) as Api["Price"]) : null });
  }

  function change(part: Partial<typeof model>) {
    setSaid(null);
    setModel((old) => ({ ...old, ...part }));
  }

  /** The context shrinks to what the model can read. It is never raised unasked, since more would cost more. */
  function pick({ name, context }: Api["Listed"]) {
    const wanted = unfitted.current ?? model.context;
    const fits = !context || !wanted || wanted <= context;
    unfitted.current = fits ? null : wanted;
    change({ name, context: fits ? wanted : context });
    if ((fits ? wanted : context) !== model.context) setPicks(picks + 1);
  }

  async function test() {
    setSaid(null);
    setSaid((await api("post", "/api/model/test", { body: model })).said);
  }

  return (
    <Form onSubmit={() => task.run(() => onChoose(model))}>
      <h3>{t("service")}</h3>
      <Select
        label={t("provider")}
        value={model.provider}
        options={screen.providers.map((provider) => [provider.id, say(provider.title)])}
        onChange={(id) => {
          unfitted.current = null;
          setModel(startingPoint(id));
        }}
      />
      <Field label={t("baseUrl")}>
        <input
          type="url"
          required
          value={model.base_url}
          onInput={(event) => {
            change({ base_url: event.currentTarget.value });
            setAddressEdits(addressEdits + 1);
          }}
        />
      </Field>
      <Field label={t("apiKey")}>
        <input
          type="password"
          autocomplete="off"
          placeholder={keyKept ? t("keyKept") : ""}
          value={model.api_key}
          onInput={(event) => change({ api_key: event.currentTarget.value })}
        />
      </Field>
      <Field label={t("modelName")}>
        <input
          required
          list="model-names"
          placeholder={suggestions[0]}
          value={model.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </Field>
      <ServiceModels key={`${model.provider} ${addressEdits}`} model={model} unasked={!addressEdits} onPick={pick} />
      <details class="fold" key={`${model.provider} ${picks}`}>
        <summary>{t("advanced")}</summary>
        <div class="grid">
          <NumberField
            label={t("context")}
            value={model.context}
            onChange={(context) => {
              unfitted.current = null;
              change({ context });
            }}
          />
          <NumberField
            label={t("maxOutput")}
            value={model.max_output}
            onChange={(max_output) => change({ max_output })}
          />
          <NumberField
            label={t("temperature")}
            value={model.temperature}
            onChange={(temperature) => change({ temperature })}
          />
          <NumberField label={t("topP")} value={model.top_p} onChange={(top_p) => change({ top_p })} />
          <NumberField
            label={t("priceInput")}
            value={model.price?.input}
            onChange={(value) => setPrice("input", value)}
          />
          <NumberField
            label={t("priceOutput")}
            value={model.price?.output}
            onChange={(value) => setPrice("output", value)}
          />
          <NumberField
            label={t("priceCached")}
            value={model.price?.cached}
            onChange={(value) => setPrice("cached", value)}
          />
        </div>
        <Toggle
          label={t("taggedText")}
          on={model.tool_calls === false}
          onChange={(on) => change({ tool_calls: on ? false : null })}
        />
      </details>
      <datalist id="model-names">
        {suggestions.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Problem text={task.error} />
      {said !== null && (
        <p class="success" role="status">
          {t("testPassed", { said })}
        </p>
      )}
      <div class="buttons">
        <button type="button" disabled={task.busy || !model.name} onClick={() => task.run(test)}>
          {t(task.busy ? "testing" : "test")}
        </button>
        <button type="submit" class="primary" disabled={task.busy}>
          {t("use")}
        </button>
      </div>
    </Form>
  );
}
