import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import type { Game } from "./useGame";

// Safari ends a composition before it reports the Enter that ended it, and marks that key with this code.
const COMPOSING = 229;

type Props = { game: Game; draft: string; onWrite: (text: string) => void };

export function Composer({ game, draft, onWrite }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "auto";
    if (draft) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [draft]);

  async function send(event: Event) {
    event.preventDefault();
    if (!draft.trim() || game.busy) return;
    // The words leave the box only once the server has them.
    await game.play({ move: { words: draft } });
    const now = box.current?.value ?? draft;
    onWrite(now.startsWith(draft) ? now.slice(draft.length) : now);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== COMPOSING) send(event);
  }

  return (
    <form class="composer" onSubmit={send}>
      <textarea
        ref={box}
        rows={1}
        value={draft}
        placeholder={t("yourMove")}
        aria-label={t("yourMove")}
        enterkeyhint="send"
        onInput={(event) => onWrite(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {game.live ? (
        <button key="stop" type="button" class="stop" onClick={game.stop}>
          <Icon name="stop" />
          {t("stop")}
        </button>
      ) : (
        <button
          key="send"
          type="submit"
          class="primary square"
          aria-label={t("send")}
          disabled={game.busy || !draft.trim()}
        >
          <Icon name="send" />
        </button>
      )}
    </form>
  );
}
