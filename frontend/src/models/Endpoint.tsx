import { useState } from "preact/hooks";
import { api } from "../api";
import { say, t } from "../i18n";
import type { Api } from "../types";
import { Field, Form, Problem } from "../ui/Form";
import { useTask } from "../ui/hooks";

type Props = { screen: Api["ModelScreen"]; onChoose: (model: Api["ModelChoice"]) => Promise<void> };

function startingPoint(screen: Api["ModelScreen"], id: string | undefined) {
  const preset = screen.providers.find((each) => each.id === id) ?? screen.providers[0];
  const chosen = screen.chosen?.provider === preset?.id ? screen.chosen : null;
  return {
    provider: preset?.id ?? "",
    base_url: chosen?.base_url || preset?.base_url || "",
    name: chosen?.name ?? "",
    context: chosen?.context ?? preset?.context ?? null,
    api_key: "",
  };
}

export function Endpoint({ screen, onChoose }: Props) {
  const [model, setModel] = useState(() => startingPoint(screen, screen.chosen?.provider));
  const [said, setSaid] = useState<string | null>(null);
  const task = useTask();
  const suggestions = screen.providers.find((each) => each.id === model.provider)?.models ?? [];
  const keyKept = screen.chosen?.has_key && model.base_url === startingPoint(screen, screen.chosen.provider).base_url;

  function change(part: Partial<typeof model>) {
    setSaid(null);
    setModel((old) => ({ ...old, ...part }));
  }

  async function test() {
    setSaid(null);
    setSaid((await api<Api["Reply"]>("POST", "/model/test", model)).said);
  }

  return (
    <Form onSubmit={() => task.run(() => onChoose(model))}>
      <h3>{t("service")}</h3>
      <Field label={t("provider")}>
        <select value={model.provider} onChange={(event) => change(startingPoint(screen, event.currentTarget.value))}>
          {screen.providers.map((provider) => (
            <option key={provider.id} value={provider.id}>
              {say(provider.title)}
            </option>
          ))}
        </select>
      </Field>
      <Field label={t("baseUrl")}>
        <input
          type="url"
          required
          value={model.base_url}
          onInput={(event) => change({ base_url: event.currentTarget.value })}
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
      <div class="pair">
        <Field label={t("modelName")}>
          <input
            required
            list="model-names"
            placeholder={suggestions[0]}
            value={model.name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </Field>
        <Field label={t("context")}>
          <input
            type="number"
            min={2048}
            value={model.context ?? ""}
            onInput={(event) => change({ context: event.currentTarget.valueAsNumber || null })}
          />
        </Field>
      </div>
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
