import { useEffect, useState } from "preact/hooks";
import { labels, t } from "../browser/i18n";
import { lang } from "../browser/prefs";
import { belongTo } from "../browser/storage";
import { useGame } from "../game/useGame";
import { ModelDialog, NoNarrator } from "../models/ModelDialog";
import { Notices } from "../panels/Notices";
import { Pinned, Sidebar } from "../panels/Sidebar";
import { Avatar } from "../ui/Avatar";
import { Problem } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { colours } from "../ui/look";
import { Preferences } from "../ui/Preferences";
import { Board } from "./Board";
import { Composer } from "./Composer";
import { type Opened, Overlay } from "./Overlay";
import { Story } from "./Story";
import { useDesk } from "./useDesk";

export function Play({ saveId }: { saveId: string }) {
  const loaded = useGame(saveId);
  const { view } = loaded;
  labels.current = view?.world.labels ?? {};
  const account = view?.account;
  if (account !== undefined) belongTo(account);
  const [desk, game] = useDesk(loaded);
  const onCards = view?.world.layout === "cards";
  const typing = !view?.ended && !view?.panels.some((panel) => panel.kind === "card" && panel.place === "instead");
  const [choosing, setChoosing] = useState(false);
  const choose = onCards || !view?.is_admin ? undefined : () => setChoosing(true);
  const [opened, open] = useState<Opened | null>(null);
  useEffect(() => {
    document.title = view ? `${view.name} · Tallytale` : "Tallytale";
  }, [view]);

  return (
    <div class={`play layout-${view?.world.layout}`} style={colours(view?.world)}>
      <header class="bar">
        <a class="button quiet square" href="#/" title={t("library")} aria-label={t("library")}>
          <Icon name="back" />
        </a>
        {view?.picture && <Avatar name={view.name} picture={view.picture} />}
        <h1>{view?.name}</h1>
        {view && <Pinned panels={view.panels} />}
        {view?.world.takes_style && (
          <button type="button" class="quiet" aria-label={t("style")} onClick={() => open({ what: "style" })}>
            <Icon name="style" />
            <span class="wide-only">{t("style")}</span>
          </button>
        )}
        {view?.world.rewindable && (
          <button type="button" class="quiet" aria-label={t("tools")} onClick={() => open({ what: "journal" })}>
            <Icon name="journal" />
            <span class="wide-only">{t("tools")}</span>
          </button>
        )}
        {/* Cards come in the save's language, so a switch would change next to nothing. */}
        <Preferences onModel={choose} oneLanguage={onCards && view.lang === lang.value} />
      </header>
      {view ? (
        <>
          <main class="page">
            {onCards ? (
              <Board game={game} view={view} />
            ) : (
              <Story game={game} view={view} open={open} onEdit={desk.restore} />
            )}
            <div class="desk">
              {!game.connected &&
                (game.error ? <Problem text={game.error} /> : <p class="notice">{t("reconnecting")}</p>)}
              {!view.has_model && !onCards && !view.ended && <NoNarrator onChoose={choose} />}
              <Notices game={game} view={view} />
              {(onCards ? typing && view.has_model : typing || game.live) && (
                <Composer game={game} view={view} desk={desk} />
              )}
            </div>
          </main>
          <Sidebar view={view} game={game} />
        </>
      ) : (
        <main class="column">
          <Problem text={game.error} />
        </main>
      )}
      {view && opened && (
        <Overlay opened={opened} game={game} view={view} draft={desk.text} onClose={() => open(null)} />
      )}
      {choosing && (
        <ModelDialog
          onClose={() => {
            setChoosing(false);
            game.refresh();
          }}
        />
      )}
    </div>
  );
}
