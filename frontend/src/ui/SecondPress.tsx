/**
 * The app's guard against a second press: the other half of a double click, a double tap, or a held or doubled Enter.
 *
 * By the time it comes the first has often done its work, and something else lies under the pointer. So the guard goes
 * by place and time, not by element: for a moment, a small unseen shield covers the spot where a control was pressed.
 * Text is no control, so a double click still selects a word. A control that is meant to be pressed in a run, such as
 * a stepper, is marked `data-repeats`.
 */
import { signal } from "@preact/signals";

const SECOND_PRESS_MS = 600;
const REACH_PX = { mouse: 8, finger: 24 };
const CONTROLS = "button, a[href], summary, [role=button], [role=option], [type=checkbox], [type=radio], [type=submit]";

type Press = { x: number; y: number; reach: number; at: number; repeats: boolean };

const shielded = signal<Press | null>(null);
let lastPress: Press | null = null;
let lastKey: { target: EventTarget | null; at: number } | null = null;
let held: { target: EventTarget | null; event: Event } | null = null;

export function Shield() {
  const press = shielded.value;
  if (!press) return null;
  const { x, y, reach } = press;
  return (
    <div
      class="shield"
      aria-hidden="true"
      style={{ left: `${x - reach}px`, top: `${y - reach}px`, width: `${2 * reach}px`, height: `${2 * reach}px` }}
      onMouseDown={(event) => event.preventDefault()}
      onWheel={lower}
    />
  );
}

export function guardAgainstSecondPresses() {
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("pointerdown", forgetKey, true);
  addEventListener("input", (event) => controlAt(event.target) || forgetKey(), true);
  addEventListener("focusin", onFocus);
}

/** A press may move the focus off its button, or into another dialog. Any other move is the player's own. */
function onFocus({ relatedTarget: left, target }: FocusEvent) {
  if (!(left instanceof Element && target instanceof Element)) return;
  const offItsButton = left === lastKey?.target && controlAt(left);
  if (!offItsButton && left.closest("dialog") === target.closest("dialog")) forgetKey();
}

function onClick(event: MouseEvent) {
  // A click that a key or a script made has no place.
  if (!event.isTrusted || event.detail === 0) return;
  const control = controlAt(event.target);
  const repeats = isRepeating(control);
  const byFinger = event instanceof PointerEvent && event.pointerType !== "mouse";
  if (control && lastPress && !(repeats && lastPress.repeats) && follows(lastPress, event, byFinger))
    return stop(event);
  if (!control) {
    if (!shielded.value) lastPress = null;
    return;
  }
  const reach = byFinger ? REACH_PX.finger : REACH_PX.mouse;
  const press = { x: event.clientX, y: event.clientY, reach, at: event.timeStamp, repeats };
  lastPress = press;
  shielded.value = repeats ? null : press;
  setTimeout(() => shielded.value === press && lower(), SECOND_PRESS_MS);
}

/** Whether a click that met no shield is a second one: the system allows a slow hand longer, and steppers have none. */
function follows(press: Press, event: MouseEvent, byFinger: boolean): boolean {
  if (Math.max(Math.abs(event.clientX - press.x), Math.abs(event.clientY - press.y)) >= press.reach) return false;
  if (event.detail === 2) return true;
  return (byFinger || event.detail > 2) && event.timeStamp - press.at < SECOND_PRESS_MS;
}

function onKeyDown(event: KeyboardEvent) {
  const { target, key } = event;
  const control = controlAt(target);
  // The Enter that ends a composition has the code 229.
  if (event.isComposing || event.keyCode === 229 || !(key === "Enter" || (key === " " && control))) return forgetKey();
  const takesRuns = target instanceof HTMLTextAreaElement || isRepeating(control);
  if (event.repeat) {
    // In a text box, a held Enter may go on making lines. If it did something else there, once is enough.
    if (!takesRuns || target !== held?.target || held.event.defaultPrevented) stop(event);
    return;
  }
  const again = lastKey && event.timeStamp - lastKey.at < SECOND_PRESS_MS;
  if (again && !(takesRuns && target === lastKey?.target)) return stop(event);
  lastKey = { target, at: event.timeStamp };
  held = { target, event };
}

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function isRepeating(control: Element | null): boolean {
  return Boolean(control?.closest("[data-repeats]"));
}

function stop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function lower() {
  shielded.value = null;
}

function forgetKey() {
  lastKey = null;
}
