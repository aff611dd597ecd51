import { useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { Exchange, Said } from "../game/Exchange";
import type { Game } from "../game/useGame";
import type { Api } from "../server/types";
import { Icon, IconButton, type IconName } from "../ui/Icon";
import { WayBack } from "./Leaving";
import type { Open } from "./Overlay";
import { Failures, Receipt } from "./Receipt";
import { RerollNote } from "./RerollNote";
import { useSwipe } from "./useSwipe";

type Props = { turn: Api["TurnView"]; game: Game; view: Api["GameView"]; open: Open };

export function Turn({ turn, game, view, open }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const [noting, setNoting] = useState(false);
  const isHead = turn.id === view.head;
  const told = turn.passages.length > 0;
  const chat = view.world.layout === "chat";
  const played = turn.parent !== null;
  const reroll = () => game.play({ instead_of: turn.id });
  const step = (by: number) => {
    const target = turn.alternatives[turn.alternatives.indexOf(turn.id) + by];
    if (target) game.goTo(target, true);
    else if (by > 0 && played && told) reroll();
  };
  const swipe = useSwipe(isHead && view.world.rewindable && !game.busy ? step : null);
  const tool = (icon: IconName, label: string, onClick: () => void) => (
    <IconButton icon={icon} label={label} disabled={game.busy} onClick={onClick} />
  );
  const goOn = () => game.play({ move: { go_on: true } });
  const steers = isHead && view.can_be_steered && view.has_model;
  // Continue then belongs to the reply that broke off, below.
  const isBroken = view.attempt?.can_be_finished;
  const replied = played && turn.passages.some((passage) => !passage.by_rules);
  const mayRetry = isHead && view.world.rewindable;
  const again = (only: string) => game.play({ instead_of: turn.id, only });
  const alone = (passage: Pick<Api["Shown"], "speaker">) =>
    mayRetry &&
    turn.passages.length > 1 &&
    turn.passages.findLast((each) => each.speaker === passage.speaker) === passage &&
    tool("reroll", t("askAgain", { name: passage.speaker }), () => again(passage.speaker));

  return (
    <article
      class={`turn${isHead ? " head" : ""}${turn.move.correction ? " correction" : ""}${turn.off_story && !turn.move.action && played ? " unsent" : ""}`}
      {...swipe}
    >
      {!turn.move.correction && <Exchange move={turn.move} passages={turn.passages} view={view} tools={alone} />}
      {turn.unanswered.map(({ speaker, error }) => (
        <Said key={speaker} name={speaker} view={view}>
          <p class="problem">
            {say(error)}{" "}
            {mayRetry && (
              <button type="button" class="link" disabled={game.busy} onClick={() => again(speaker)}>
                {t("askAgain", { name: speaker })}
              </button>
            )}
          </p>
        </Said>
      ))}
      {chat &&
        isHead &&
        turn.receipt.notes.map((note) => (
          <p key={note.en} class="aside">
            {say(note)}
          </p>
        ))}
      {steers && turn.is_cut && !isBroken && (
        <p class="unfinished">
          <span class={chat ? "hidden" : ""}>{t("replyCut")}</span>
          <button type="button" disabled={game.busy} onClick={goOn}>
            <Icon name="onward" />
            {t("continue")}
          </button>
        </p>
      )}
      {isHead && turn.note && !noting && <p class="note-used">{t("noteWas", { note: turn.note })}</p>}
      {isHead && <Failures turn={turn} game={game} mayRetry={mayRetry} />}
      <WayBack turn={turn} game={game} />
      <footer>
        {played && <Receipt turn={turn} chat={chat} game={game} open={view.world.rewindable ? open : null} />}
        {view.world.rewindable && (
          <div class={unfolded ? "turn-tools unfolded" : "turn-tools"}>
            <span class="extra">
              {!turn.move.correction && tool("edit", t("edit"), () => open({ what: "edit", turn }))}
              {told && tool("pin", t("pin"), () => open({ what: "pin", turn, selected: String(getSelection()) }))}
              {played && told && tool("inspect", t("inspect"), () => open({ what: "journal", inspect: turn }))}
              {isHead &&
                told &&
                view.has_model &&
                !(steers && turn.is_cut) &&
                !isBroken &&
                !view.panels.some((panel) => panel.kind === "ending") &&
                tool("onward", t("continue"), goOn)}
              {steers && replied && tool("noted", t("rerollWithNote"), () => setNoting(!noting))}
              {!isHead && tool("rewind", t("rewind"), () => game.goTo(turn.id))}
            </span>
            <Alternatives turn={turn} game={game} />
            {isHead && played && !turn.move.correction && tool("reroll", t("reroll"), reroll)}
            <span class="unfold">
              <IconButton icon="more" label={t("more")} onClick={() => setUnfolded(!unfolded)} />
            </span>
          </div>
        )}
      </footer>
      {noting && steers && <RerollNote turn={turn} game={game} onClose={() => setNoting(false)} />}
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
