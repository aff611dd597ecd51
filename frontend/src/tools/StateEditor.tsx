import { useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { differences, leaves, parseLike, pointer, written } from "../game/values";
import type { Api } from "../server/types";
import { Problem, TextField } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import type { Page } from "./page";

const MOST_FIELDS = 300;

export function StateEditor({ game, onClose }: Page) {
  const { data, error } = useLoaded("/api/saves/{save_id}/state", { params: { path: game.path } });
  const [filter, setFilter] = useState("");
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [json, setJson] = useState<string | null>(null);
  const task = useTask();
  if (!data) return <Problem text={error} />;

  const name = (key: string) => (Object.hasOwn(data.names, key) ? say(data.names[key]) : key);
  const fields = leaves(data.state).map(([keys, value]) => ({
    path: pointer(keys),
    label: keys.map(name).join(" › "),
    value,
  }));
  let fixes = fields
    .filter(({ path, value }) => (typed[path] ?? written(value)) !== written(value))
    .map(({ path, value }): Api["Fix-Input"] => ({ op: "set", path, value: parseLike(value, typed[path] ?? "") }));
  let unreadable = "";
  try {
    if (json !== null) fixes = differences(data.state, JSON.parse(json));
  } catch (failure) {
    [fixes, unreadable] = [[], t("badJson", { detail: (failure as Error).message })];
  }
  const matching = fields.filter(({ path, label }) => `${path} ${label}`.toLowerCase().includes(filter.toLowerCase()));

  return (
    <section class="stack">
      <div class="inline">
        <p class="muted">{t("stateAbout")}</p>
        <button
          type="button"
          class="link"
          onClick={() => setJson(json === null ? JSON.stringify(data.state, null, 2) : null)}
        >
          {t(json === null ? "asJson" : "asFields")}
        </button>
      </div>
      {json === null ? (
        <>
          <input
            type="search"
            aria-label={t("filter")}
            placeholder={t("filter")}
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
          <div class="values">
            {matching.slice(0, MOST_FIELDS).map(({ path, label, value }) => (
              <label key={path} class={fixes.some((fix) => fix.path === path) ? "changed" : ""} title={path}>
                <span>{label || t("tab_state")}</span>
                <input
                  value={typed[path] ?? written(value)}
                  onInput={(event) => setTyped({ ...typed, [path]: event.currentTarget.value })}
                />
              </label>
            ))}
          </div>
        </>
      ) : (
        <TextField label="JSON" rows={18} code value={json} onChange={setJson} />
      )}
      {(fixes.length > 0 || unreadable) && (
        <div class="stack docked">
          <Problem text={unreadable ? { en: unreadable, zh: unreadable } : task.error} />
          <button
            type="button"
            class="primary"
            disabled={!fixes.length}
            onClick={() => task.run(() => game.play({ move: { correction: { fixes } } }).then(onClose))}
          >
            {t("applyCount", { count: fixes.length })}
          </button>
        </div>
      )}
    </section>
  );
}
