import { useState } from "preact/hooks";
import { readyMade } from "../characters/CharacterPicker";
import { say, t } from "../i18n";
import type { Api, Panel } from "../types";
import { IconButton } from "../ui/Icon";
import { PanelBody } from "./PanelBody";
import { type Acting, Changed } from "./Rows";

const isPinned = (panel: Panel) => panel.kind === "facts" && panel.pinned;

export function Pinned({ panels }: { panels: Panel[] }) {
  return (
    <dl class="pinned">
      {panels
        .filter(isPinned)
        .flatMap((panel) => panel.rows)
        .map((row) => (
          <div key={row.label.en} class={row.changed ? "changed" : ""}>
            <dt class="hidden">{say(row.label)}</dt>
            <dd>{say(row.value)}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A column beside the story. On a phone its tabs sit at the bottom, and each opens a sheet. */
export function Sidebar({ view, busy, onAct }: { view: Api["GameView"] } & Acting) {
  const [chosen, setChosen] = useState("");
  const [open, setOpen] = useState(false);
  const loose = view.panels.filter((panel) => !isPinned(panel));
  const tabs = [...new Map(loose.map((panel) => [panel.tab.en, panel.tab])).values()];
  const current = tabs.find((tab) => tab.en === chosen) ?? tabs[0];
  if (!current) return null;
  const under = (tab: string) => loose.filter((panel) => panel.tab.en === tab);
  const acting: Acting = {
    busy,
    onAct(action, typed) {
      // A typed message is answered inside its own panel, so the sheet stays.
      if (!typed) setOpen(false);
      return onAct(action);
    },
  };

  return (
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
            <Changed when={under(tab.en).some((panel) => panel.rows.some((row) => row.changed))} />
          </button>
        ))}
      </nav>
      <div class="sheet" key={current.en}>
        <div class="sheet-close">
          <IconButton icon="close" label={t("close")} onClick={() => setOpen(false)} />
        </div>
        {under(current.en).map((panel) => (
          <section key={panel.title.en} class={`panel ${panel.kind}`}>
            <h2>{say(panel.title)}</h2>
            <PanelBody panel={panel} ready={readyMade(view.world, view.lang)} {...acting} />
            {panel.rows.length === 0 && panel.empty && <p class="muted">{say(panel.empty)}</p>}
          </section>
        ))}
      </div>
    </aside>
  );
}
