import { t } from "../browser/i18n";
import { lang } from "../browser/prefs";
import { withoutKey } from "../forms/values";
import type { Game } from "../game/useGame";
import type { Api } from "../server/types";
import { Choice, Problem } from "../ui/Form";
import { useLoaded } from "../ui/hooks";
import { Way } from "./Correct";
import { Foreseen, useForeseen } from "./Foreseen";

type Edit = Api["DeedEdit"];
type Props = {
  turn: Api["TurnView"];
  game: Game;
  number: number;
  edit: Edit | null;
  onChange: (edit: Edit | null) => void;
};

const VERBS = { keep: "deedStays", replace: "fixReplace", undo: "takeBack", restore: "fixRestore" } as const;

/** An edit that asks for something. Choosing to change a deed does not, until one of its fields is changed. */
export function meant(edit: Edit | null): Edit | null {
  return edit?.do === "replace" && Object.keys(edit.value ?? {}).length === 0 ? null : edit;
}

/** The deed of a turn's button, to change or take back while the turn is edited. */
export function DeedEdit({ turn, game, number, edit, onChange }: Props) {
  const about = { depth: turn.depth, of: "deed", number } as const;
  const { data: sheet, error } = useLoaded("/api/saves/{save_id}/amendment", {
    params: { path: game.path, query: { ...about, lang: lang.value } },
  });
  const wanted = meant(edit);
  const foreseen = useForeseen(game, wanted && { ...about, ...wanted });
  if (!sheet) return <Problem text={error} />;
  const way = sheet.ways.find((each) => each.number === number);
  const offered = { keep: true, replace: way, undo: way || !sheet.may_restore, restore: sheet.may_restore };
  const verbs = (["keep", "replace", "undo", "restore"] as const).filter((each) => offered[each]);
  const values = edit?.value ?? {};
  function type(name: string, value: unknown) {
    const isAsBefore = JSON.stringify(value ?? "") === JSON.stringify(way?.value[name] ?? "");
    onChange({ do: "replace", value: isAsBefore ? withoutKey(values, name) : { ...values, [name]: value ?? "" } });
  }
  return (
    <div class="stack correcting">
      <Choice
        label={t("yourDeed")}
        value={edit?.do ?? "keep"}
        options={verbs.map((each) => [each, t(VERBS[each])])}
        onChange={(verb) => onChange(verb === "keep" ? null : { do: verb })}
      />
      {edit?.do === "replace" && way && <Way way={way} values={values} onType={type} />}
      {edit && <Foreseen {...foreseen} />}
    </div>
  );
}
