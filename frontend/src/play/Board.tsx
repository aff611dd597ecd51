import { useEffect, useRef } from "preact/hooks";
import { say } from "../browser/i18n";
import { lang } from "../browser/prefs";
import type { Game } from "../game/useGame";
import { CardView } from "../panels/CardView";
import { inStory } from "../panels/Sidebar";
import type { Api } from "../server/types";
import { Problem } from "../ui/Form";
import { Markdown } from "../ui/Markdown";

type Props = { game: Game; view: Api["GameView"] };

export function StoryCards({ game, view }: Props) {
  const onAct = (action: Api["Action"]["data"]) => game.play({ move: { action } });
  return (
    <>
      {view.panels.filter(inStory).map((panel) => {
        const translated = panel.translations[lang.value];
        return (
          <section
            key={panel.title.en}
            class="story-card"
            aria-label={say(panel.title)}
            lang={translated ? lang.value : view.lang}
          >
            {panel.rows.map((row) => (
              <CardProgress key={row.label.en} row={row} />
            ))}
            <CardView card={translated ?? panel.card} busy={game.busy} live={game.live} onAct={onAct} />
          </section>
        );
      })}
    </>
  );
}

function CardProgress({ row }: { row: Api["Row"] }) {
  return (
    <div class="card-progress">
      <span>{say(row.label)}</span>
      <span>{say(row.value)}</span>
      {row.meter && <progress value={row.meter.value} max={row.meter.high} aria-label={say(row.label)} />}
    </div>
  );
}

/** A world that is played on cards. Of the story, it shows only what a model last said. */
export function Board({ game, view }: Props) {
  const { live } = game;
  const last = view.turns.at(-1);
  const passages = live ? live.passages : (last?.passages.filter((passage) => !passage.by_rules) ?? []);
  const said = passages.map((passage) => passage.prose).join("\n\n");
  const refusals = live ? [] : (last?.receipt.refusals ?? []);
  const scroller = useRef<HTMLDivElement>(null);
  // A new screen is read from its top, where the last answer's mark is.
  const screen = JSON.stringify(view.panels.at(-1));
  useEffect(() => {
    if (!said) scroller.current?.scrollTo({ top: 0 });
  }, [screen]);
  // Cards are drawn late, and push a reply down.
  const reply = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const board = reply.current?.parentElement;
    const watcher = new ResizeObserver(() => reply.current?.scrollIntoView({ block: "nearest" }));
    if (board) watcher.observe(board);
    return () => watcher.disconnect();
  }, [said]);
  return (
    <div class="story" ref={scroller}>
      <section class="column board">
        <StoryCards game={game} view={view} />
        {(said.trim() || refusals.length > 0) && (
          <div class="reply" lang={view.lang} ref={reply}>
            <Markdown text={said} />
            {refusals.map(({ reason }) => (
              <Problem key={reason.en} text={reason} />
            ))}
          </div>
        )}
        {live?.status && <p class="status">{say(live.status.text)}</p>}
        <Problem text={live ? null : view.attempt?.error} />
        <div class="hidden" aria-live="polite" lang={view.lang}>
          {last?.passages.map((passage) => passage.prose).join(" ")}
        </div>
      </section>
    </div>
  );
}
