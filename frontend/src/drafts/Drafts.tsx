import { useEffect, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { arrivedSetting } from "../files/ImportReport";
import type { Api } from "../server/types";
import { SettingEditor } from "../settings/SettingEditor";
import { useLoaded } from "../ui/hooks";
import { Describe } from "./Describe";
import { DraftDialog } from "./DraftDialog";
import { describing } from "./describing";

const POLL = 2000;

/** The library's way to a new draft, and those that are not yet in it. `onGame` hears of a game that has been added. */
export function Drafts({ onGame }: { onGame: (world: Api["WorldCard"]) => void }) {
  const { data, reload } = useLoaded("/api/drafts");
  const [open, setOpen] = useState("");
  const [added, setAdded] = useState<{ world: string; card: Api["SettingCard"] } | null>(null);
  const waiting = !open && data?.drafts.some((draft) => draft.state === "working");
  useEffect(() => {
    if (!waiting) return;
    const timer = setInterval(reload, POLL);
    return () => clearInterval(timer);
  }, [waiting]);
  if (!data?.kinds.length) return null;

  function show(id: string) {
    describing.value = null;
    setOpen(id);
    reload();
  }
  function accepted({ world, setting }: Api["Accepted"]) {
    show("");
    if (setting) setAdded({ world: world.id, card: setting });
    else onGame(world);
  }
  function play(world: string, id: string) {
    setAdded(null);
    arrivedSetting.value = { world, id };
  }

  return (
    <section class="drafts">
      <button type="button" class="describe" onClick={() => (describing.value = "")}>
        <strong>{t("describeOwn")}</strong>
        <span>{t("describeAbout")}</span>
      </button>
      {data.drafts.map((draft) => (
        <button type="button" key={draft.id} onClick={() => show(draft.id)}>
          <strong>{draft.description}</strong>
          <span>
            {say(data.kinds.find((kind) => kind.id === draft.kind)?.label)} · {t(`draft_${draft.state}`)}
          </span>
        </button>
      ))}
      {describing.value !== null && (
        <Describe offer={data} first={describing.value} onBegun={show} onClose={() => (describing.value = null)} />
      )}
      {open && (
        <DraftDialog
          key={open}
          id={open}
          kinds={data.kinds}
          onAccepted={accepted}
          onRestored={reload}
          onClose={() => show("")}
        />
      )}
      {added && (
        <SettingEditor
          worldId={added.world}
          setting={added.card}
          onSaved={(id) => play(added.world, id)}
          onClose={() => play(added.world, added.card.id)}
        />
      )}
    </section>
  );
}
