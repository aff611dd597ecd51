import { useLayoutEffect, useRef } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Game } from "../game/useGame";
import { membersOf } from "../panels/MembersView";
import type { Api } from "../server/types";
import { Icon } from "../ui/Icon";
import { useMentions } from "../ui/useMentions";

// Safari ends a composition before it reports the Enter that ended it, and marks that key with this code.
const COMPOSING = 229;

type Props = { game: Game; view: Api["GameView"]; draft: string; onWrite: (text: string) => void };

export function Composer({ game, view, draft, onWrite }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const members = membersOf(view.panels).flatMap((member) => (member.present ? [member.character] : []));
  const mentions = useMentions(members, box, draft, onWrite);
  const label = say(view.world.labels.box) || t(view.world.layout === "chat" ? "yourMessage" : "yourMove");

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
    if (event.isComposing || event.keyCode === COMPOSING || mentions.takes(event)) return;
    if (event.key === "Enter" && !event.shiftKey) send(event);
  }

  return (
    <form class="composer" onSubmit={send}>
      {mentions.list}
      <textarea
        {...mentions.attributes}
        ref={box}
        rows={1}
        value={draft}
        placeholder={label}
        aria-label={label}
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
