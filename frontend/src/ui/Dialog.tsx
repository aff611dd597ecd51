import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../browser/i18n";
import { DraftNotice } from "./DraftNotice";
import { IconButton } from "./Icon";
import { Shield } from "./SecondPress";

type Props = {
  title: string;
  onClose: () => void;
  size?: "wide" | "full";
  tabs?: ComponentChildren;
  children: ComponentChildren;
};

/** The browser's own modal dialog, which traps focus, closes on Escape and gives focus back. */
export function Dialog({ title, onClose, size, tabs, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={size} aria-labelledby={heading} onClose={onClose}>
      <header>
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label={t("close")} onClick={() => dialog.current?.close()} />
      </header>
      {tabs}
      <DraftNotice />
      <div class="dialog-body">{children}</div>
      <Shield />
    </dialog>
  );
}
