import { useRef } from "preact/hooks";
import { t } from "../browser/i18n";
import { Problem, Select } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { toast } from "../ui/Toasts";
import type { Editing } from "./Fields";
import { type Kept, type Kind, same } from "./kinds";

type Props<T> = Editing<T> & { label: string; kind: Kind<T>; kept: Kept<T>[] };

/** Picks one of the library's, or none. What the player had written themselves stays among the choices. */
export function Picker<T extends { name: string }>({ label, kind, kept, value, onChange }: Props<T>) {
  const own = useRef<T | null>(null);
  const listed = [{ id: "none", value: kind.empty }, ...kept];
  const match = listed.find((each) => same(each.value, value));
  if (!match) own.current = value;
  const options = listed.map((each): [string, string] => [each.id, each.value.name || kind.none()]);
  if (own.current) options.push(["own", t("savesOwn")]);
  return (
    <Select
      label={label}
      value={match?.id ?? "own"}
      options={options}
      onChange={(id) => onChange(listed.find((each) => each.id === id)?.value ?? own.current ?? kind.empty)}
    />
  );
}

type KeepProps<T> = { kind: Kind<T>; kept: Kept<T>[]; value: T; onKept: () => Promise<void> };

/** Puts a save's persona or style in the library, in place of any that has its name. */
export function KeepButton<T extends { name: string }>({ kind, kept, value, onKept }: KeepProps<T>) {
  const task = useTask();
  const name = value.name.trim();
  const old = kept.find((each) => each.value.name.toLowerCase() === name.toLowerCase());
  const replaces = old && !same(old.value, value);

  async function keep() {
    await kind.store(value, old?.id);
    await onKept();
    const undo = old && (() => kind.store(old.value, old.id).then(onKept));
    toast({ message: t("keptInLibrary", { name }), undo });
  }

  return (
    <>
      <button
        type="button"
        class="keep"
        disabled={!name || task.busy || (old && !replaces)}
        onClick={() => task.run(keep)}
      >
        {replaces ? t("replaceInLibrary", { name: old.value.name }) : t("keepInLibrary")}
      </button>
      <Problem text={task.error} />
    </>
  );
}
