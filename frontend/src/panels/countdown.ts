const CLOCK = /(\d+):(\d\d)/;

/** Runs down the `m:ss` in a card's text block `countdown`, which was true at `since`. Gives the timer, if any. */
export function countDown(card: HTMLElement, since: number) {
  const block = card.querySelector("#countdown");
  const words = block?.textContent ?? "";
  const found = CLOCK.exec(words);
  if (!block || !found) return undefined;
  const seconds = Number(found[1]) * 60 + Number(found[2]);
  block.setAttribute("role", "timer");
  return window.setInterval(() => {
    const left = Math.max(Math.ceil(seconds - (performance.now() - since) / 1000), 0);
    const now = words.replace(CLOCK, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    if (now !== block.textContent) block.textContent = now;
  }, 250);
}
