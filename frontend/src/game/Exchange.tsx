import type { ComponentChildren } from "preact";
import { t } from "../browser/i18n";
import type { Api } from "../server/types";
import { Avatar } from "../ui/Avatar";
import { Markdown } from "../ui/Markdown";

type Props = {
  move: Api["Move-Output"];
  passages: Pick<Api["Shown"], "speaker" | "prose">[];
  view: Api["GameView"];
  tools?: (passage: Pick<Api["Shown"], "speaker">) => ComponentChildren;
};

/** The player's words and what answered them: prose, or a bubble for each named speaker. */
export function Exchange({ move, passages, view, tools }: Props) {
  const chat = view.world.layout === "chat";
  return (
    <div lang={view.lang}>
      {move.words && (
        <p class={chat && move.action ? "aside" : "words"}>
          <span class="hidden">{t("you")}: </span>
          {move.words}
        </p>
      )}
      {passages.map((passage, place) => {
        if (!passage.prose) return null;
        if (passage.speaker) {
          return (
            <Said key={place} name={passage.speaker} view={view}>
              <div class="bubble">
                <Markdown text={passage.prose} />
              </div>
              {tools?.(passage)}
            </Said>
          );
        }
        return chat ? (
          <p key={place} class="aside">
            {passage.prose}
          </p>
        ) : (
          <Markdown key={place} text={passage.prose} />
        );
      })}
    </div>
  );
}

export function Said({ name, view, children }: { name: string; view: Api["GameView"]; children: ComponentChildren }) {
  const rows = view.panels.flatMap((panel): Api["Row"][] => panel.rows);
  const known = rows.find((row) => row.avatar && (row.label.en === name || row.label.zh === name));
  return (
    <div class="said">
      <Avatar name={name} picture={known?.avatar} />
      <small class="speaker">{name}</small>
      <div>{children}</div>
    </div>
  );
}
