/**
 * Makes the browser's Back close what is open over a page, and not leave the page.
 *
 * Each layer adds a step to the history. One that is closed by hand leaves its step, since taking it out is slow and
 * would race with a change of page. Back passes over such steps.
 */
import { useLayoutEffect, useRef } from "preact/hooks";

const layers: { current: () => void }[] = [];
let last = whereWeAre();

function whereWeAre() {
  return { page: location.href, layers: Number(history.state?.layers ?? 0) };
}

addEventListener("popstate", () => {
  const before = last;
  last = whereWeAre();
  if (last.page !== before.page || last.layers >= before.layers) return;
  const above = layers.slice(last.layers).reverse();
  if (above.length === 0) history.back();
  for (const close of above) close.current();
});

export function useBack(open: boolean, close: () => void) {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    layers.push(latest);
    if (whereWeAre().layers < layers.length) history.pushState({ layers: layers.length }, "");
    last = whereWeAre();
    return () => void layers.splice(layers.indexOf(latest), 1);
  }, [open]);
}
