import type { ComponentChildren } from "preact";
import { t } from "../browser/i18n";
import type { Character } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { isPicture } from "../ui/look";
import { useKept } from "../ui/useKept";

type Props = {
  title: string;
  /** Names the character among all that may be written, for its draft. */
  subject: string;
  start?: Character;
  fixedName?: boolean;
  onSave: (character: Character) => Promise<unknown>;
  onClose: () => void;
  children?: ComponentChildren;
};

export function CharacterDialog({ title, subject, start, fixedName, onSave, onClose, children }: Props) {
  const [character, setCharacter, forget] = useKept(
    `character.${subject}`,
    start ?? { name: "", persona: "", avatar: "" },
  );
  const task = useTask();
  const field = (name: keyof Character) => ({
    value: character[name],
    onChange: (value: string) => setCharacter((old) => ({ ...old, [name]: value })),
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => task.run(() => onSave(character).then(onClose).then(forget))}>
        <div class="grid">
          {!fixedName && <TextField label={t("characterName")} {...field("name")} />}
          {!isPicture(character.avatar) && <TextField label={t("avatar")} {...field("avatar")} />}
        </div>
        <TextField label={t("character")} hint={t("characterHint")} rows={7} {...field("persona")} />
        <Problem text={task.error} />
        <div class="buttons">
          <button type="submit" class="primary" disabled={task.busy}>
            {t("save")}
          </button>
          {children}
        </div>
      </Form>
    </Dialog>
  );
}
