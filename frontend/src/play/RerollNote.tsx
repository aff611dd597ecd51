import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../browser/i18n";
import type { Game } from "../game/useGame";
import type { Api } from "../server/types";
import { IconButton } from "../ui/Icon";
import { useKept } from "../ui/useKept";

type Props = { turn: Api["TurnView"]; game: Game; onClose: () => void };

/** The note for a reroll. It stays in its box for every version of the turn, to be sharpened and tried again. */
export function RerollNote({ turn, game, onClose }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const [kept, keep] = useKept(`note.${game.saveId}`, { after: 0, note: "" });
  const note = kept.after === turn.parent ? kept.note : turn.note;
  useLayoutEffect(() => {
    const opener = document.activeElement;
    box.current?.focus();
    box.current?.select();
    return () => void (opener instanceof HTMLElement && opener.focus());
  }, []);

  async function reroll(event: Event) {
    event.preventDefault();
    if (game.busy) return;
    await game.play({ instead_of: turn.id, note });
    onClose();
  }

  return (
    <form class="reroll-note" onSubmit={reroll}>
      <input
        ref={box}
        value={note}
        maxLength={4000}
        placeholder={t("noteExample")}
        aria-label={t("noteLabel")}
        enterkeyhint="go"
        onInput={(event) => keep({ after: turn.parent ?? 0, note: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Escape" && !event.isComposing && onClose()}
      />
      <button type="submit" class="primary" disabled={game.busy || !note.trim()}>
        {t("noteGo")}
      </button>
      <IconButton icon="close" label={t("close")} onClick={onClose} />
    </form>
  );
}
