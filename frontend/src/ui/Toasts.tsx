import { signal } from "@preact/signals";
import { say, t } from "../browser/i18n";
import { ApiError } from "../server/api";
import { IconButton } from "./Icon";

type Toast = { message: string; undo?: () => unknown };

const SHOWN_MS = 12_000;
const MOST_UNDOS = 20;

/** Only the last shows. Those that can be undone wait beneath it, so that a run of deletions can be taken back. */
const waiting = signal<Toast[]>([]);
let timer: number | undefined;

function show(toasts: Toast[]) {
  waiting.value = toasts;
  clearTimeout(timer);
  if (toasts.length) timer = window.setTimeout(expire, SHOWN_MS);
}

function expire() {
  if (document.querySelector(".toast:is(:hover, :focus-within)")) show(waiting.value);
  else dismiss();
}

function dismiss() {
  show(waiting.value.at(-1)?.undo ? [] : waiting.value.slice(0, -1));
}

export function toast(shown: Toast) {
  show([...waiting.peek().filter((each) => each.undo), shown].slice(-MOST_UNDOS));
}

export function clearToast() {
  show([]);
}

/** Old news does not follow the player into a dialog. What can be undone does. */
export function clearNews() {
  if (waiting.peek().some((each) => !each.undo)) dismiss();
}

/** An undo that fails can be tried again. */
async function undo(shown: Toast) {
  show(waiting.value.slice(0, -1));
  try {
    await shown.undo?.();
  } catch (failure) {
    toast(shown);
    throw failure;
  }
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  toast({ message: say(event.reason.text) });
});

export function Toasts() {
  const shown = waiting.value.at(-1);
  return (
    <div class="toasts" aria-live="polite">
      {shown && (
        <div class="toast" role="status">
          <span>{shown.message}</span>
          {shown.undo && (
            <button type="button" class="quiet" onClick={() => undo(shown)}>
              {t("undo")}
            </button>
          )}
          <IconButton icon="close" label={t("close")} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
