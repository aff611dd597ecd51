import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../browser/i18n";
import { DraftNotice } from "./DraftNotice";
import { IconButton } from "./Icon";
import { Shield } from "./SecondPress";
import { clearNews, Toasts } from "./Toasts";
import { useBack } from "./useBack";

type Props = {
  title: string;
  onClose: () => void;
  size?: "wide" | "full";
  tabs?: ComponentChildren;
  children: ComponentChildren;
};

/** The dialogs that are open, lowest first. Nothing outside the last can be pressed. */
const open = signal<string[]>([]);

/** The browser's own modal dialog, which traps focus, closes on Escape and gives focus back. Back closes it too. */
export function Dialog({ title, onClose, size, tabs, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = () => dialog.current?.close();
  useBack(true, close);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    clearNews();
    open.value = [...open.peek(), heading];
    return () => {
      open.value = open.peek().filter((each) => each !== heading);
    };
  }, []);
  return (
    <dialog ref={dialog} class={size} aria-labelledby={heading} onClose={onClose}>
      <header>
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label={t("close")} onClick={close} />
      </header>
      {tabs}
      <Overhead dialog={heading} />
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

/** What must be within reach whatever is open. It is drawn in the top dialog, or else by the page. */
export function Overhead({ dialog }: { dialog?: string }) {
  if (open.value.at(-1) !== dialog) return null;
  return (
    <>
      <DraftNotice />
      <Toasts />
      <Shield />
    </>
  );
}
