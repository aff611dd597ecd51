import { t } from "../browser/i18n";
import { lang } from "../browser/prefs";
import type { ValueProps } from "../forms/scope";
import { type Control, identified, listOf } from "../forms/values";
import { api } from "../server/api";
import type { Character } from "../server/types";
import { Avatar } from "../ui/Avatar";
import { Problem } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";

/** The player's characters, among them every imported card's, each of which a press adds to the cast. */
export function CastAdder({ worldId, row, value, onChange }: ValueProps & { worldId: string; row: Control }) {
  const own = useLoaded("/api/characters");
  const task = useTask();
  async function add(body: Character) {
    const fields = await api("post", "/api/worlds/{world_id}/settings/cast", {
      params: { path: { world_id: worldId }, query: { lang: lang.value } },
      body,
    });
    onChange([...listOf(value), identified(row, fields, listOf(value))]);
  }
  return (
    <details class="fold">
      <summary>{t("addCharacter")}</summary>
      <ul class="cast">
        {Object.entries(own.data ?? {}).map(([id, character]) => (
          <li key={id}>
            <button
              type="button"
              aria-label={`${t("add")}: ${character.name}`}
              onClick={() => task.busy || task.run(() => add(character))}
            >
              <Avatar name={character.name} picture={character.avatar} />
              {character.name}
            </button>
          </li>
        ))}
      </ul>
      <small>{t("addCharacterAbout")}</small>
      <Problem text={own.error ?? task.error} />
    </details>
  );
}
