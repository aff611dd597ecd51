import { say } from "../browser/i18n";
import type { Api } from "../server/types";
import type { Acting } from "./Rows";

const HEIGHT_A_SPOT = 23;

export function MapView({ map, busy, onAct }: { map: Api["Map"] } & Acting) {
  const point = (index: number) => `${map.rows[index]?.x} ${map.rows[index]?.y}`;
  return (
    <div class="ground" style={{ minHeight: `${map.rows.length * HEIGHT_A_SPOT}px` }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={map.links.map(([from, to]) => `M${point(from)}L${point(to)}`).join("")} />
      </svg>
      {map.rows.map((spot) => (
        <button
          type="button"
          key={spot.label.en}
          class="spot"
          style={{ left: `${spot.x}%`, top: `${spot.y}%` }}
          aria-current={spot.here ? "location" : undefined}
          disabled={busy || !spot.actions[0]}
          onClick={() => spot.actions[0] && onAct(spot.actions[0].data)}
        >
          {say(spot.label)}
          {spot.detail && <small>{say(spot.detail)}</small>}
        </button>
      ))}
    </div>
  );
}
