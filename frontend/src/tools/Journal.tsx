import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import type { Closable } from "../game/useGame";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Form";
import { useLoaded } from "../ui/hooks";
import { Branches } from "./Branches";
import { Inspector } from "./Inspector";
import { Lore } from "./Lore";
import { Memory } from "./Memory";
import { Search } from "./Search";
import { Settings } from "./Settings";
import { StateEditor } from "./StateEditor";

const TABS = ["memory", "search", "tree", "lore", "state", "inspector", "settings"] as const;

type Props = Closable & { view: Api["GameView"]; draft: string; inspect?: Api["TurnView"] };

export function Journal({ inspect, draft, ...rest }: Props) {
  const { game, onClose } = rest;
  const [tab, setTab] = useState<(typeof TABS)[number]>(inspect ? "inspector" : "memory");
  const { data: memory, error, reload } = useLoaded("/api/saves/{save_id}/memory", { params: { path: game.path } });

  async function change(notes: Api["Notes-Input"]) {
    await api("patch", "/api/saves/{save_id}/notes", { params: { path: game.path }, body: notes });
    await Promise.all([reload(), game.refresh()]);
  }

  const tabs = (
    <nav class="tabs">
      {TABS.map((each) => (
        <button type="button" key={each} aria-pressed={each === tab} onClick={() => setTab(each)}>
          {t(`tab_${each}`)}
        </button>
      ))}
    </nav>
  );
  const page = memory && { ...rest, memory, change, reload };
  return (
    <Dialog title={t("tools")} onClose={onClose} size="full" tabs={tabs}>
      <Problem text={error} />
      {page && tab === "memory" && <Memory {...page} />}
      {page && tab === "search" && <Search {...page} />}
      {page && tab === "tree" && <Branches {...page} />}
      {page && tab === "lore" && <Lore {...page} />}
      {page && tab === "state" && <StateEditor {...page} />}
      {page && tab === "inspector" && <Inspector {...page} first={inspect?.id} draft={draft} />}
      {page && tab === "settings" && <Settings {...page} />}
    </Dialog>
  );
}
