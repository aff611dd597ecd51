import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const NEAR = 80;

/**
 * Follows the end of the story while the reader is there, and holds their place when earlier turns load above.
 * A new `jump` value always goes to the end.
 */
export function useScroll(firstTurn: number | undefined, jump: unknown) {
  const box = useRef<HTMLDivElement>(null);
  const seen = useRef({ firstTurn, jump, fromEnd: 0, following: true });

  function onScroll() {
    if (!box.current) return;
    seen.current.fromEnd = box.current.scrollHeight - box.current.scrollTop;
    seen.current.following = seen.current.fromEnd - box.current.clientHeight < NEAR;
  }

  useLayoutEffect(() => {
    const [element, last] = [box.current, seen.current];
    if (!element) return;
    if (last.following || (jump && jump !== last.jump)) element.scrollTop = element.scrollHeight;
    else if (firstTurn !== last.firstTurn) element.scrollTop = element.scrollHeight - last.fromEnd;
    Object.assign(last, { firstTurn, jump });
    onScroll();
  });

  // A phone's keyboard, a turned screen or a taller message box must not hide the end.
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      if (seen.current.following) element.scrollTop = element.scrollHeight;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return { box, onScroll };
}
