import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import type { Api, Panel } from "../server/types";
import { IconButton } from "../ui/Icon";
import { PanelSection, type Showing } from "./PanelBody";
import { keyOf } from "./Rows";
import { threadsOf, Unread } from "./Threads";
import { useUnread } from "./unread";

type Props = { phone: Api["Phone"]; panels: Panel[] } & Showing;

/** A home screen of apps, each of which opens into its panels. */
export function PhoneView({ phone, panels, ...showing }: Props) {
  const [opened, open] = useState("");
  const unread = useUnread(showing.saveId);
  const frame = useRef<HTMLDivElement>(null);
  const previous = useRef("");
  const apps = [...new Map(panels.flatMap(({ app }) => (app ? [[app.name.en, app] as const] : []))).values()];
  const inside = (name: string) => panels.filter((panel) => panel.app?.name.en === name);
  const current = apps.find((app) => app.name.en === opened);

  // The button that was pressed has gone, so the keyboard's place moves to the new screen.
  useLayoutEffect(() => {
    const target = opened ? ".app-bar button" : `[data-app="${CSS.escape(previous.current)}"]`;
    frame.current?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
    previous.current = opened;
  }, [opened]);

  function icons(docked: boolean) {
    return apps
      .filter((app) => app.docked === docked)
      .map((app) => {
        const own = inside(app.name.en);
        const news = own.some(
          (panel) => panel.kind !== "chats" && panel.kind !== "facts" && panel.rows.some((row) => row.changed),
        );
        return (
          <button type="button" class="app" key={app.name.en} data-app={app.name.en} onClick={() => open(app.name.en)}>
            <span class={news ? "tile news" : "tile"} style={{ "--tile": app.colour }}>
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={app.icon} />
              </svg>
            </span>
            <span>{say(app.name)}</span>
            <Unread count={unread(threadsOf(own))} />
          </button>
        );
      });
  }

  return (
    <div class={current ? "phone" : "phone at-home"} ref={frame}>
      <div class="status-bar" aria-hidden="true">
        <span>{phone.clock}</span>
        <svg viewBox="0 0 48 12" aria-hidden="true">
          <path d="M1 11V8M5 11V6M9 11V3.500M13 11V1M46 4.500v3" />
          <rect x="22" y="1" width="21" height="10" rx="3" />
          <rect x="24.500" y="3.500" width="12" height="5" rx="1" class="charge" />
        </svg>
      </div>
      {current ? (
        <div class="screen" key={opened}>
          <header class="app-bar">
            <IconButton icon="back" label={t("homeScreen")} onClick={() => open("")} />
            <strong>{say(current.name)}</strong>
          </header>
          <div class="app-body">
            {inside(opened).map((panel) => (
              <PanelSection key={panel.title.en} panel={panel} untitled={panel.title.en === opened} {...showing} />
            ))}
          </div>
        </div>
      ) : (
        <div class="screen launcher">
          <div class="widget">
            <time>{phone.clock}</time>
            {phone.rows.map((row) => (
              <p key={keyOf(row)}>
                {say(row.label)} · {say(row.value)}
              </p>
            ))}
          </div>
          <div class="apps">{icons(false)}</div>
          <div class="apps dock">{icons(true)}</div>
        </div>
      )}
      <button type="button" class="home-bar" tabIndex={-1} aria-hidden="true" onClick={() => open("")} />
    </div>
  );
}
