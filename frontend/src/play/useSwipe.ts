import { useRef } from "preact/hooks";

const FAR_ENOUGH = 70;

/** Handlers for a finger moving sideways. `onSwipe` gets 1 for leftwards, which brings the next version in. */
export function useSwipe(onSwipe: ((by: number) => void) | null) {
  const start = useRef<PointerEvent | null>(null);
  return {
    onPointerDown(event: PointerEvent) {
      start.current = event.pointerType === "touch" ? event : null;
    },
    onPointerUp(event: PointerEvent) {
      if (!start.current) return;
      const [across, down] = [event.clientX - start.current.clientX, event.clientY - start.current.clientY];
      if (Math.abs(across) > Math.max(FAR_ENOUGH, 2 * Math.abs(down))) onSwipe?.(-Math.sign(across));
    },
  };
}
