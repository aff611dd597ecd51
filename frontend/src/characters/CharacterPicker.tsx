import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api, Character, Lang } from "../server/types";
import { Avatar } from "../ui/Avatar";
import { Problem } from "../ui/Form";
import { useLoaded } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { toast } from "../ui/Toasts";
import { CharacterDialog } from "./CharacterDialog";

/** The characters that come with a world: those of its presets. */
export function readyMade(world: Api["WorldCard"], lang: Lang): Character[] {
  const fields = world.form.filter((field) => field.kind === "characters");
  const presets = Object.values(world.presets[lang] ?? {});
  return presets.flatMap((preset) => fields.flatMap((field) => (preset[field.name] ?? []) as Character[]));
}

const same = (a: Character, b: Character) => a.name === b.name && a.persona === b.persona;

type Props = { ready: Character[]; chosen: Character[]; onChange: (chosen: Character[]) => void };

/** The player's own characters and the ready-made ones, to pick from, add to and rewrite. */
export function CharacterPicker({ ready, chosen, onChange }: Props) {
  const own = useLoaded("/api/characters");
  const [writing, write] = useState<{ id?: string; start?: Character } | null>(null);
  const listed = [...Object.entries(own.data ?? {}), ...ready.map((each) => [undefined, each] as const)];
  const without = (gone?: Character) => chosen.filter((each) => !gone || !same(each, gone));

  async function save(character: Character) {
    await (writing?.id
      ? api("put", "/api/characters/{character_id}", {
          params: { path: { character_id: writing.id } },
          body: character,
        })
      : api("post", "/api/characters", { body: character }));
    await own.reload();
    onChange([...without(writing?.start), { ...character, name: character.name.trim() }]);
  }

  async function remove(id: string, character: Character) {
    await api("delete", "/api/characters/{character_id}", { params: { path: { character_id: id } } });
    write(null);
    onChange(without(character));
    const undo = () => api("post", "/api/characters", { body: character }).then(own.reload);
    toast({ message: t("deleted", { name: character.name }), undo });
    await own.reload();
  }

  return (
    <>
      <ul class="cast">
        {listed.map(([id, character]) => {
          const picked = chosen.some((each) => same(each, character));
          return (
            <li key={id ?? character.name}>
              <button
                type="button"
                aria-pressed={picked}
                title={character.persona}
                onClick={() => onChange(picked ? without(character) : [...chosen, character])}
              >
                <Avatar name={character.name} picture={character.avatar} />
                {character.name}
              </button>
              <IconButton
                icon="edit"
                label={`${t("edit")}: ${character.name}`}
                onClick={() => write({ id, start: character })}
              />
            </li>
          );
        })}
        <li>
          <button type="button" class="new" onClick={() => write({})}>
            {t("newCharacter")}
          </button>
        </li>
      </ul>
      <Problem text={own.error} />
      {writing && (
        <CharacterDialog
          title={writing.start?.name ?? t("newCharacter")}
          subject={writing.id ?? writing.start?.name ?? ""}
          start={writing.start}
          onSave={save}
          onClose={() => write(null)}
        >
          {writing.id && (
            <button type="button" onClick={() => writing.id && writing.start && remove(writing.id, writing.start)}>
              {t("delete")}
            </button>
          )}
        </CharacterDialog>
      )}
    </>
  );
}
