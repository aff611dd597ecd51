import { ApiError } from "../api";
import { say, t } from "../i18n";
import { useValue, Value } from "../store";
import { IconButton } from "./Icon";

type Toast = { message: string; undo?: () => void };

const SHOWN_MS = 12_000;
const current = new Value<Toast | null>(null);

export function toast(shown: Toast) {
  current.set(shown);
  setTimeout(() => current.current === shown && current.set(null), SHOWN_MS);
}

export function clearToast() {
  current.set(null);
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  toast({ message: say(event.reason.text) });
});

export function Toasts() {
  const shown = useValue(current);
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
