import type { Closable } from "../game/useGame";
import type { Api } from "../server/types";
import { StyleDialog } from "../telling/StyleDialog";
import { Journal } from "../tools/Journal";
import { Correct, type Subject } from "./Correct";
import { EditTurn } from "./EditTurn";
import { PinFact } from "./PinFact";

/** Whatever is open over the story. */
export type Opened =
  | { what: "journal"; inspect?: Api["TurnView"] }
  | { what: "style" }
  | { what: "edit"; turn: Api["TurnView"] }
  | { what: "pin"; turn: Api["TurnView"]; selected: string }
  | { what: "fix"; subject: Subject };

export type Open = (opened: Opened) => void;

type Props = Closable & { opened: Opened; view: Api["GameView"]; draft: string };

export function Overlay({ opened, view, draft, ...closable }: Props) {
  switch (opened.what) {
    case "journal":
      return <Journal inspect={opened.inspect} view={view} draft={draft} {...closable} />;
    case "style":
      return <StyleDialog view={view} {...closable} />;
    case "edit":
      return <EditTurn turn={opened.turn} {...closable} />;
    case "pin":
      return (
        <PinFact
          turn={opened.turn.id}
          words={opened.selected || (opened.turn.passages[0]?.prose ?? "")}
          {...closable}
        />
      );
    case "fix":
      return <Correct subject={opened.subject} {...closable} />;
  }
}
