import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Game } from "../game/useGame";
import { membersOf } from "../panels/MembersView";
import type { Api } from "../server/types";
import { Problem } from "../ui/Form";
import { Icon, IconButton } from "../ui/Icon";
import { useKept } from "../ui/useKept";
import { useMentions } from "../ui/useMentions";
import { Directions } from "./Asides";
import type { Desk } from "./useDesk";
import { useSideCalls } from "./useSideCalls";

// Safari ends a composition before it reports the Enter that ended it, and marks that key with this code.
const COMPOSING = 229;
// On a phone, a message of this many characters gets the whole width, with the buttons under it.
const LONG = 36;
// Only a first sieve: the server says what in a message is out of character.
const MAY_HOLD_ASIDE = /[(（]{2}|\booc\b|[场場戏戲]外/i;

type Props = { game: Game; view: Api["GameView"]; desk: Desk };

export function Composer({ game, view, desk }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const isWorking = useRef(false);
  const members = membersOf(view.panels).flatMap((member) => (member.present ? [member.character] : []));
  const mentions = useMentions(members, box, desk.text, desk.write);
  const side = useSideCalls(game, view.head);
  const [isAside, setAside] = useKept(`isAside.${game.saveId}`, false);
  const [drafted, setDrafted, forgetDrafted] = useKept(`drafted.${game.saveId}`, { hint: "", before: "", after: "" });
  const showsDrafted = drafted.after !== "" && drafted.after === desk.text;
  const steers = view.can_be_steered && view.has_model;
  const usual = say(view.world.labels.box) || t(view.world.layout === "chat" ? "groupMessage" : "yourMove");
  const label = isAside && steers ? t("asideBox") : usual;

  function fit() {
    if (!box.current) return;
    box.current.style.height = "auto";
    if (box.current.value) box.current.style.height = `${box.current.scrollHeight}px`;
  }
  useLayoutEffect(fit, [desk.text, game.busy]);
  useEffect(() => {
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);

  /** A second Enter may come before the page has been drawn as busy. */
  async function once(work: () => Promise<void>) {
    if (game.busy || isWorking.current) return;
    isWorking.current = true;
    side.clearError();
    await work().finally(() => {
      isWorking.current = false;
    });
  }

  /** Words leave the box only once the server has them, and whatever has been typed after them stays. */
  function replace(sent: string, left: string) {
    if (desk.read().startsWith(sent)) desk.write(left + desk.read().slice(sent.length));
  }

  async function send() {
    let words = desk.read();
    if (!words.trim()) return;
    if (steers && (isAside || MAY_HOLD_ASIDE.test(words))) {
      const rest = await side.aside(words, !isAside);
      if (rest === null) return;
      replace(words, rest);
      setAside(false);
      words = rest;
    }
    if (!words.trim()) return;
    await game.play({ move: { words } });
    replace(words, "");
    forgetDrafted();
  }

  async function writeForMe() {
    const typed = desk.read();
    const hint = showsDrafted ? drafted.hint : typed;
    const line = await side.line(hint);
    if (line === null) return;
    const now = desk.read();
    // What was typed during the wait is no hint, so the line goes after it.
    const after = now === typed || !now.trim() ? line : `${now}\n${line}`;
    setDrafted({ hint, before: showsDrafted && now === typed ? drafted.before : now, after });
    desk.write(after);
    setAside(false);
    box.current?.focus();
  }

  function undo() {
    desk.write(drafted.before);
    forgetDrafted();
    box.current?.focus();
  }

  function toggleAside() {
    setAside(!isAside);
    box.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing || event.keyCode === COMPOSING || mentions.takes(event)) return;
    const shortcut = steers && event.altKey && !event.ctrlKey && !event.metaKey && event.key.toLowerCase();
    if (event.key === "Enter" && !event.shiftKey) once(send);
    else if (event.key === "Escape" && side.running) side.stop();
    else if (shortcut === "o" || (event.key === "Escape" && isAside)) toggleAside();
    else if (shortcut === "w") once(writeForMe);
    else return;
    event.preventDefault();
  }

  return (
    <>
      {!game.live && <Directions game={game} view={view} />}
      {desk.passedOver && <PassedOver desk={desk} />}
      <Problem text={side.error} />
      {side.running && (
        <p class="status desk-line" role="status">
          {t(side.running === "aside" ? "asideAnswering" : "writingForMe")}
        </p>
      )}
      {showsDrafted && !game.busy && (
        <p class="desk-line" role="status">
          <span>{t("lineDrafted")}</span>
          <button type="button" class="link" onClick={() => once(writeForMe)}>
            {t("lineAgain")}
          </button>
          <button type="button" class="link" onClick={undo}>
            {t("undo")}
          </button>
        </p>
      )}
      <form
        class={`composer${isAside && steers ? " out-of-character" : ""}${steers && desk.text.length > LONG ? " long" : ""}`}
        onSubmit={(event) => {
          event.preventDefault();
          once(send);
        }}
      >
        {mentions.list}
        <textarea
          {...mentions.attributes}
          ref={box}
          rows={1}
          value={desk.text}
          placeholder={isAside && steers ? t("asideHint") : usual}
          aria-label={label}
          enterkeyhint="send"
          onInput={(event) => desk.write(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        {game.live || side.running ? (
          <button key="stop" type="button" class="stop" onClick={side.running ? side.stop : game.stop}>
            <Icon name="stop" />
            {t("stop")}
          </button>
        ) : (
          <>
            {steers && (
              <span class="steering-tools">
                <button
                  type="button"
                  class="quiet square"
                  title={t("asideTip")}
                  aria-label={t("aside")}
                  aria-pressed={isAside}
                  onClick={toggleAside}
                >
                  <Icon name="aside" />
                </button>
                <button
                  type="button"
                  class="quiet square"
                  title={t("writeForMeTip")}
                  aria-label={t("writeForMe")}
                  disabled={game.busy || isAside}
                  onClick={() => once(writeForMe)}
                >
                  <Icon name="quill" />
                </button>
              </span>
            )}
            <button
              type="submit"
              class="primary square"
              aria-label={t("send")}
              disabled={game.busy || !desk.text.trim()}
            >
              <Icon name="send" />
            </button>
          </>
        )}
      </form>
    </>
  );
}

function PassedOver({ desk }: { desk: Desk }) {
  function restore() {
    desk.restore(desk.passedOver);
    desk.forgetPassedOver();
  }
  return (
    <p class="desk-line">
      <span>
        {t("wordsPassed")} <q>{desk.passedOver}</q>
      </span>
      <button type="button" class="link" onClick={restore}>
        {t("wordsRestore")}
      </button>
      <IconButton icon="close" label={t("close")} onClick={desk.forgetPassedOver} />
    </p>
  );
}
