type Props = { label: string; multiple?: boolean; disabled?: boolean; onPick: (files: File[]) => void };

export function FileButton({ label, onPick, ...input }: Props) {
  return (
    <label class="button import">
      {label}
      <input
        type="file"
        class="hidden"
        {...input}
        onChange={({ currentTarget: picker }) => {
          const files = [...(picker.files ?? [])];
          picker.value = "";
          if (files.length) onPick(files);
        }}
      />
    </label>
  );
}
