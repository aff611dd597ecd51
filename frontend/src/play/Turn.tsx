import { t } from "../i18n";
import type { Api } from "../types";
import { IconButton } from "../ui/Icon";
import { Markdown } from "../ui/Markdown";
import { Receipt } from "./Receipt";
import type { Game } from "./useGame";

export function Exchange({ words, passages, lang }: { words: string; passages: Api["Shown"][]; lang: string }) {
  return (
    <div lang={lang}>
      {words && (
        <p class="words">
          <span class="hidden">{t("you")}: </span>
          {words}
        </p>
      )}
      {passages.map((passage, place) => (
        <div key={place}>
          {passage.speaker && <strong class="speaker">{passage.speaker}</strong>}
          <Markdown text={passage.prose} />
        </div>
      ))}
    </div>
  );
}

type Props = { turn: Api["TurnView"]; game: Game; view: Api["GameView"] };

export function Turn({ turn, game, view }: Props) {
  const isHead = turn.id === view.head;
  return (
    <article class={isHead ? "turn head" : "turn"}>
      <Exchange words={turn.words} passages={turn.passages} lang={view.lang} />
      <footer>
        {turn.parent !== null && <Receipt receipt={turn.receipt} />}
        {view.world.rewindable && (
          <div class="turn-tools">
            <Alternatives turn={turn} game={game} />
            {!isHead && (
              <IconButton icon="rewind" label={t("rewind")} disabled={game.busy} onClick={() => game.goTo(turn.id)} />
            )}
            {isHead && turn.parent !== null && (
              <IconButton icon="reroll" label={t("reroll")} disabled={game.busy} onClick={() => game.play(null)} />
            )}
          </div>
        )}
      </footer>
    </article>
  );
}

function Alternatives({ turn, game }: { turn: Api["TurnView"]; game: Game }) {
  const all = turn.alternatives;
  const place = all.indexOf(turn.id);
  if (all.length < 2) return null;
  const step = (icon: "back" | "next", label: string, target: number | undefined) => (
    <IconButton
      icon={icon}
      label={label}
      disabled={game.busy || !target}
      onClick={() => target && game.goTo(target, true)}
    />
  );
  return (
    <span class="alternatives">
      {step("back", t("previous"), all[place - 1])}
      {place + 1}/{all.length}
      {step("next", t("next"), all[place + 1])}
    </span>
  );
}
