type Props = { value: number; low?: number; high: number; alarming?: boolean };

/** Drawn by hand, because browsers disagree on how a `<meter>` can be styled. Its number always stands beside it. */
export function Meter({ value, low = 0, high, alarming }: Props) {
  const share = Math.min(Math.max((value - low) / (high - low || 1), 0), 1);
  return (
    <span class={alarming ? "meter alarming" : "meter"} aria-hidden="true">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
