import { t } from "../browser/i18n";
import type { Closable } from "../game/useGame";
import { api } from "../server/api";
import { Dialog } from "../ui/Dialog";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { toast } from "../ui/Toasts";
import { fingerprint, useKept } from "../ui/useKept";

const LONGEST = 2000;

/** `words` are what the form begins with. With no `turn`, the fact is pinned on every branch. */
export function PinFact({ turn, words, game, onClose }: Closable & { turn: number | null; words: string }) {
  const first = [...words.trim()].slice(0, LONGEST).join("");
  const [text, setText, forget] = useKept(`pin.${game.saveId}.${turn ?? fingerprint(words)}`, first);
  const task = useTask();
  async function pin() {
    const body = { pin: { text: text.trim(), turn } };
    await api("post", "/api/saves/{save_id}/pins", { params: { path: game.path }, body });
    await game.refresh();
    toast({ message: t(turn ? "pinned" : "pinnedEverywhere") });
    onClose();
    forget();
  }
  return (
    <Dialog title={t("pin")} onClose={onClose}>
      <Form onSubmit={() => task.run(pin)}>
        <TextField label={t("pins")} hint={t("pinsAbout")} rows={5} value={text} onChange={setText} />
        <Problem text={task.error} />
        <button type="submit" class="primary" disabled={!text.trim()}>
          {t("save")}
        </button>
      </Form>
    </Dialog>
  );
}
