import { useEffect, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { readyMade } from "../characters/CharacterPicker";
import { ActionForm } from "../forms/ActionForm";
import { ReceiptLine } from "../game/ReceiptLine";
import type { Game } from "../game/useGame";
import type { Api, Panel } from "../server/types";
import { IconButton } from "../ui/Icon";
import { useBack } from "../ui/useBack";
import { isNotice } from "./Notices";
import { PanelSection, type Showing } from "./PanelBody";
import { PhoneView } from "./PhoneView";
import { OpenSave } from "./Readings";
import { Changed, marks } from "./Rows";
import { threadsOf, Unread } from "./Threads";
import { useUnread } from "./unread";

const isPinned = (panel: Panel) => panel.kind === "facts" && panel.pinned;

export const inStory = (panel: Panel): panel is Api["Card"] => panel.kind === "card" && panel.place !== "tab";

export function Pinned({ panels }: { panels: Panel[] }) {
  return (
    <dl class="pinned">
      {panels
        .filter(isPinned)
        .flatMap((panel) => panel.rows)
        .map((row) => (
          <div key={row.label.en} class={marks(row)}>
            <dt class="hidden">{say(row.label)}</dt>
            <dd title={say(row.value)}>{say(row.value)}</dd>
          </div>
        ))}
    </dl>
  );
}

function failure(view: Api["GameView"], game: Game): Showing["failed"] {
  const last = view.turns.at(-1);
  const [action, call] = [last?.move.action, last?.unanswered[0]];
  if (!last || !action || !call) return undefined;
  return { action, error: call.error, retry: () => game.play({ instead_of: last.id, only: call.speaker }) };
}

/** A column beside the story. On a phone its tabs sit at the bottom, and each opens a sheet. */
export function Sidebar({ view, game }: { view: Api["GameView"]; game: Game }) {
  const [chosen, setChosen] = useState("");
  const [open, setOpen] = useState(false);
  const [filling, fill] = useState<Api["Action"] | null>(null);
  const unread = useUnread(game.saveId);
  // Only where the sheet covers the story.
  useBack(open && matchMedia("(max-width: 860px)").matches, () => setOpen(false));
  // On a phone, an open sheet would cover the ending.
  useEffect(() => setOpen(false), [view.ended !== null]);
  const loose = view.panels.filter((panel) => !isPinned(panel) && !inStory(panel) && !isNotice(panel));
  const tabs = [...new Map(loose.map((panel) => [panel.tab.en, panel.tab])).values()];
  const current = tabs.find((tab) => tab.en === chosen) ?? tabs[0];
  if (!current) return null;
  const under = (tab: string) => loose.filter((panel) => panel.tab.en === tab);
  const phoneIn = (tab: string) => under(tab).find((panel) => panel.kind === "phone");
  const phone = phoneIn(current.en);
  const last = view.turns.at(-1);
  const showing: Showing = {
    saveId: game.saveId,
    isAdmin: view.is_admin,
    ready: readyMade(view.world, view.lang),
    busy: game.busy,
    live: game.live,
    failed: game.live ? undefined : failure(view, game),
    onForm: fill,
    onAct(action, stay) {
      if (!stay) setOpen(false);
      return game.play({ move: { action } });
    },
  };

  return (
    <OpenSave.Provider value={game.saveId}>
      <aside class={open ? "sidebar open" : "sidebar"} aria-label={t("panels")}>
        <nav class="tabs">
          {tabs.map((tab) => (
            <button
              type="button"
              key={tab.en}
              aria-pressed={tab === current}
              onClick={() => {
                setOpen(!(open && tab === current));
                setChosen(tab.en);
              }}
            >
              {say(tab)}
              <Unread count={unread(threadsOf(under(tab.en)))} />
              <Changed
                when={!phoneIn(tab.en) && under(tab.en).some((panel) => panel.rows.some((row) => row.changed))}
              />
            </button>
          ))}
        </nav>
        <div class={phone ? "sheet handset" : "sheet"} key={current.en}>
          {phone ? (
            <PhoneView phone={phone} panels={under(current.en)} {...showing} />
          ) : (
            <>
              <div class="sheet-close">
                <IconButton icon="close" label={t("close")} onClick={() => setOpen(false)} />
              </div>
              {under(current.en).map((panel) => (
                <PanelSection key={panel.title.en} panel={panel} {...showing} />
              ))}
              {last?.move.action && last.receipt.summary.length > 0 && (
                <p class="sheet-receipt" aria-hidden="true">
                  <ReceiptLine summary={last.receipt.summary} />
                </p>
              )}
            </>
          )}
        </div>
      </aside>
      {filling && (
        <ActionForm
          saveId={game.saveId}
          action={filling}
          onAct={(data) => showing.onAct(data, !filling.narrated)}
          onClose={() => fill(null)}
        />
      )}
    </OpenSave.Provider>
  );
}
