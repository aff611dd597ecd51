import { t } from "../browser/i18n";
import { toast } from "./Toasts";
import { unsaved } from "./useKept";

/** Says that a form shows a draft and not what is saved, and offers what is saved. */
export function DraftNotice() {
  const outdated = unsaved.value.filter((each) => each.outdated);
  const meant = outdated.length ? outdated : unsaved.value;
  if (meant.length === 0) return null;
  function discard() {
    const undos = meant.map((each) => each.discard());
    toast({ message: t("keptDiscarded"), undo: () => undos.map((undo) => undo()) });
  }
  return (
    <div class={outdated.length ? "draft-notice outdated" : "draft-notice"} role="note">
      <span>{t(outdated.length ? "keptOutdated" : "keptReturned")}</span>
      <button type="button" class="link" onClick={discard}>
        {t("keptDiscard")}
      </button>
      {outdated.length > 0 && (
        <button type="button" class="link" onClick={() => meant.map((each) => each.keep())}>
          {t("keptKeep")}
        </button>
      )}
    </div>
  );
}
