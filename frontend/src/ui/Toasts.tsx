import { signal } from "@preact/signals";
import { say, t } from "../browser/i18n";
import { ApiError } from "../server/api";
import { IconButton } from "./Icon";

type Toast = { message: string; undo?: () => void };

const SHOWN_MS = 12_000;
const current = signal<Toast | null>(null);

export function toast(shown: Toast) {
  current.value = shown;
  setTimeout(() => current.value === shown && clearToast(), SHOWN_MS);
}

export function clearToast() {
  current.value = null;
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  toast({ message: say(event.reason.text) });
});

export function Toasts() {
  const shown = current.value;
  return (
    <div class="toasts" role="status">
      {shown && (
        <div class="toast">
          <span>{shown.message}</span>
          {shown.undo && (
            <button
              type="button"
              class="quiet"
              onClick={() => {
                clearToast();
                shown.undo?.();
              }}
            >
              {t("undo")}
            </button>
          )}
          <IconButton icon="close" label={t("close")} onClick={clearToast} />
        </div>
      )}
    </div>
  );
}
