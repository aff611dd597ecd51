import { t } from "../browser/i18n";
import { unsaved } from "./useKept";

/** Says that a form shows a draft and not what is saved, and offers what is saved. */
export function DraftNotice({ among = unsaved.value }: { among?: typeof unsaved.value }) {
  if (among.length === 0) return null;
  const outdated = among.filter((each) => each.outdated);
  const meant = outdated.length ? outdated : among;
  const all = (choice: "keep" | "discard") => () => {
    for (const each of meant) each[choice]();
  };
  return (
    <div class={outdated.length ? "draft-notice outdated" : "draft-notice"} role="status">
      <span>{t(outdated.length ? "draftOutdated" : "draftReturned")}</span>
      <button type="button" class="link" onClick={all("discard")}>
        {t("draftDiscard")}
      </button>
      {outdated.length > 0 && (
        <button type="button" class="link" onClick={all("keep")}>
          {t("draftKeep")}
        </button>
      )}
    </div>
  );
}
