import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { recall, remember } from "../browser/storage";
import { importAll } from "../files/ImportReport";
import { FileButton } from "../ui/FileButton";
import { TextField } from "../ui/Form";

/** A button, and the whole page as a place to drop files. */
export function Import({ onImported }: { onImported: () => void }) {
  const [dropping, setDropping] = useState(false);
  const [you, setYou] = useState(recall("you") ?? "");

  async function take(files: File[]) {
    await importAll(files);
    onImported();
  }

  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(event.type === "dragover");
      if (event.type === "drop") take([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  });

  return (
    <>
      <div class="importing">
        <FileButton label={t("import")} multiple onPick={take} />
        <TextField
          label={t("yourName")}
          value={you}
          onChange={(name) => {
            setYou(name);
            remember("you", name);
          }}
        />
      </div>
      {dropping && <div class="dropping">{t("dropHere")}</div>}
    </>
  );
}
