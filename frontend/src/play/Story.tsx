import { Fragment } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { Exchange } from "../game/Exchange";
import type { Live } from "../game/live";
import type { Game } from "../game/useGame";
import type { Api } from "../server/types";
import { strings } from "../strings";
import { Problem } from "../ui/Form";
import { cover, pictureAt } from "../ui/look";
import { Typing } from "../ui/Typing";
import { Asides } from "./Asides";
import { StoryCards } from "./Board";
import type { Open } from "./Overlay";
import { Turn } from "./Turn";
import { unanswered } from "./useDesk";
import { useScroll } from "./useScroll";

type Props = { game: Game; view: Api["GameView"]; open: Open; onEdit: (words: string) => void };

export function Story({ game, view, open, onEdit }: Props) {
  const { live } = game;
  const newest = view.turns.at(-1);
  const aside = newest?.asides.at(-1);
  const { box, onScroll } = useScroll(view.turns[0]?.id, live?.move ?? aside?.id);
  const replaced = live?.instead_of ?? Number.POSITIVE_INFINITY;
  // However many pages have been scrolled in, a streamed word draws none of them again.
  const turns = useMemo(
    () =>
      view.turns
        .filter((turn) => turn.id < replaced)
        .map((turn) => (
          <Fragment key={turn.id}>
            <Turn turn={turn} game={game} view={view} open={open} />
            {turn.asides.length > 0 && <Asides turn={turn} game={game} view={view} />}
          </Fragment>
        )),
    [view, replaced, game.busy, !live],
  );
  const [openedAt] = useState(view.head);
  return (
    <div class="story" ref={box} onScroll={onScroll}>
      <section class="column" aria-label={t("story")}>
        {view.turns[0]?.parent ? (
          <Earlier key={view.turns[0].id} game={game} />
        ) : (
          <img
            class={view.picture ? "portrait" : "frontispiece"}
            src={view.picture ? pictureAt(view.picture) : cover(view.world.id)}
            alt=""
          />
        )}
        {turns}
        {live && <Streaming live={live} view={view} />}
        {!live && view.attempt && <Failed attempt={view.attempt} game={game} view={view} onEdit={onEdit} />}
        {!live && view.recap && view.head === openedAt && <p class="recap">{say(view.recap)}</p>}
        {!live && <StoryCards game={game} view={view} />}
        {!game.busy && !view.attempt && view.suggestions.length > 0 && (
          <div class="buttons suggestions" lang={view.lang}>
            {view.suggestions.map((words) => (
              <button type="button" key={words} onClick={() => game.play({ move: { words } })}>
                {words}
              </button>
            ))}
          </div>
        )}
        {!live && view.ahead && (
          <button type="button" class="quiet centred" onClick={() => game.goTo(view.head, true)}>
            {t("forward")}
          </button>
        )}
      </section>
      {/* A screen reader hears each finished turn once, and not every word as it streams. */}
      <div class="hidden" aria-live="polite" lang={view.lang}>
        {aside?.answer || newest?.passages.map((passage) => `${passage.speaker} ${passage.prose}`).join(" ")}
      </div>
    </div>
  );
}

function Earlier({ game }: { game: Game }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && button.current?.click());
    if (button.current) watcher.observe(button.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <button ref={button} type="button" class="quiet centred" onClick={() => game.loadEarlier()}>
      {t("earlier")}
    </button>
  );
}

function Streaming({ live, view }: { live: Live; view: Api["GameView"] }) {
  const last = live.passages.at(-1);
  return (
    <article class="turn live" aria-busy="true">
      <Exchange move={live.move} passages={live.passages} view={view} />
      {last?.speaker && !live.status ? (
        !live.ended && <Typing name={last.speaker} />
      ) : (
        <p class="status">{live.status ? say(live.status.text) : last && !last.prose.trim() && t("waiting")}</p>
      )}
      {live.status?.total ? (
        <progress value={live.status.done} max={live.status.total} aria-label={say(live.status.text)} />
      ) : null}
    </article>
  );
}

type FailedProps = { attempt: Api["AttemptView"]; game: Game; view: Api["GameView"]; onEdit: (words: string) => void };

function Failed({ attempt, game, view, onEdit }: FailedProps) {
  const typed = unanswered(attempt, view);
  const { error, prose, can_be_finished, ...again } = attempt;
  function edit() {
    onEdit(attempt.move.words);
    game.dropAttempt();
  }
  return (
    <article class="turn failed">
      {/* A reply that was to be finished stands just above. */}
      {!attempt.finishes && (
        <Exchange move={attempt.move} passages={[{ speaker: "", prose: attempt.reply ?? prose }]} view={view} />
      )}
      {attempt.note && !attempt.finishes && <p class="note-used">{t("noteWas", { note: attempt.note })}</p>}
      <Problem text={error ?? strings.unfinished} />
      <div class="buttons">
        <button type="button" class="primary" onClick={() => game.play(again)}>
          {t("retry")}
        </button>
        {can_be_finished && (
          <button type="button" onClick={() => game.play({ move: { go_on: true } })}>
            {t("continue")}
          </button>
        )}
        <button type="button" onClick={typed ? edit : game.dropAttempt}>
          {t(typed ? "editWords" : "dismiss")}
        </button>
      </div>
    </article>
  );
}
