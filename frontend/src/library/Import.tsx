import { useEffect, useState } from "preact/hooks";
import { importFile, reason } from "../api";
import { say, t } from "../i18n";
import { toast } from "../ui/Toasts";

/** A button, and the whole page as a place to drop files. */
export function Import({ onImported }: { onImported: () => void }) {
  const [dropping, setDropping] = useState(false);
  const [reading, setReading] = useState(false);

  async function take(files: File[]) {
    const results: string[] = [];
    setReading(true);
    for (const file of files) {
      try {
        const created = await importFile(file);
        results.push(t("imported", { name: file.name }));
        if (files.length === 1) location.hash = `#/play/${created.id}`;
      } catch (error) {
        results.push(`${file.name}: ${say(reason(error))}`);
      }
    }
    setReading(false);
    if (files.length) toast({ message: results.join(" ") });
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
      <label class="button import">
        {t("import")}
        <input
          type="file"
          class="hidden"
          multiple
          onChange={({ currentTarget: picker }) => {
            take([...(picker.files ?? [])]);
            picker.value = "";
          }}
        />
      </label>
      {(dropping || reading) && <div class="dropping">{t(reading ? "importing" : "dropHere")}</div>}
    </>
  );
}
