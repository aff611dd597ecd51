import { useEffect, useState } from "preact/hooks";
import { Account } from "../accounts/Account";
import { say, t } from "../browser/i18n";
import { belongTo } from "../browser/storage";
import { Drafts } from "../drafts/Drafts";
import { arrivedSetting } from "../files/ImportReport";
import { ModelDialog, NoNarrator } from "../models/ModelDialog";
import type { Api } from "../server/types";
import { Shelves } from "../telling/Shelves";
import { Problem } from "../ui/Form";
import { useLoaded } from "../ui/hooks";
import { colours, cover } from "../ui/look";
import { Masthead } from "../ui/Masthead";
import { Preferences } from "../ui/Preferences";
import { Deleted } from "./Deleted";
import { Import } from "./Import";
import { Lock } from "./Lock";
import { NewGame } from "./NewGame";
import { Saves } from "./Saves";

let arrived = location.hash !== "";

export function Library() {
  const { data, error, reload } = useLoaded("/api/library");
  const [starting, setStarting] = useState<Api["WorldCard"] | null>(null);
  const [choosing, setChoosing] = useState(false);
  if (data) belongTo(data.user?.id ?? "");
  const locked = data?.lock === "closed";
  const choose = locked || data?.user?.admin === false ? undefined : () => setChoosing(true);
  const narrated = data?.worlds.some((world) => world.layout !== "cards");
  const firstRun = data?.needs_model_choice;
  useEffect(() => {
    document.title = "Tallytale";
    if (firstRun) setChoosing(true);
  }, [firstRun]);
  const brought = data?.worlds.find((world) => world.id === arrivedSetting.value?.world);
  if (brought && brought.id !== starting?.id) setStarting(brought);
  useEffect(() => {
    if (!data || arrived) return;
    arrived = true;
    // Where there is only one game to choose, the app opens on it.
    const [save, ...others] = data.saves;
    if (!data.takes_files && data.worlds.length === 1 && save && !others.length) location.hash = `#/play/${save.id}`;
  }, [data]);

  return (
    <main class="library">
      <Masthead title="Tallytale" about={t("tagline")}>
        <Preferences onModel={choose} />
      </Masthead>
      {data?.user && <Account user={data.user} onChange={reload} />}
      <Problem text={error} />
      {data?.problems.map((problem) => (
        <Problem key={problem.en} text={problem} />
      ))}
      {narrated && !data?.has_model && !locked && <NoNarrator onChoose={choose} />}
      {data && data.saves.length > 0 && <Saves library={data} onChange={reload} />}
      {data && (
        <section>
          <h2>{t("worlds")}</h2>
          <div class="worlds">
            {data.worlds.map((world) => (
              <button
                type="button"
                class="world"
                key={world.id}
                style={colours(world)}
                onClick={() => setStarting(world)}
              >
                <img src={cover(world.id)} alt="" />
                <strong>{say(world.title)}</strong>
                <span>{say(world.blurb)}</span>
              </button>
            ))}
          </div>
        </section>
      )}
      {data && !locked && (
        <Drafts
          onGame={(world) => {
            setStarting(world);
            reload();
          }}
        />
      )}
      {!locked && data?.worlds.some((world) => world.takes_style) && <Shelves />}
      {data?.takes_files && <Import onImported={reload} />}
      {data && data.deleted.length > 0 && <Deleted saves={data.deleted} onChange={reload} />}
      {data && <Lock library={data} onChange={reload} />}
      {starting && (
        <NewGame
          key={starting.id}
          world={starting}
          may={{ edit: !locked, import: Boolean(data?.takes_files) }}
          onClose={() => setStarting(null)}
        />
      )}
      {choosing && (
        <ModelDialog
          onClose={() => {
            setChoosing(false);
            reload();
          }}
        />
      )}
    </main>
  );
}
