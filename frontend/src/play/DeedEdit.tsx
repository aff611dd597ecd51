import { t } from "../browser/i18n";
import type { Game } from "../game/useGame";
import type { Api } from "../server/types";
import { Toggle } from "../ui/Form";

type Props = {
  turn: Api["TurnView"];
  game: Game;
  number: number;
  edit: Api["DeedEdit"] | null;
  onChange: (edit: Api["DeedEdit"] | null) => void;
};

/** The deed of a turn's button, to change or take back while the turn is edited. */
export function DeedEdit({ edit, onChange }: Props) {
  return (
    <Toggle label={t("takeBack")} on={edit?.do === "undo"} onChange={(on) => onChange(on ? { do: "undo" } : null)} />
  );
}
