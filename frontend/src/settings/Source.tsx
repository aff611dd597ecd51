/** A file's text, beside the line numbers that its problems give. */
export function Source({ label, text, onType }: { label: string; text: string; onType: (text: string) => void }) {
  const lines = Math.max(12, text.split("\n").length + 1);
  return (
    <div class="source">
      <div aria-hidden="true">{Array.from({ length: lines }, (_, line) => line + 1).join("\n")}</div>
      <textarea
        class="data"
        aria-label={label}
        rows={lines}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </div>
  );
}
