import { count, t, turnRange } from "../browser/i18n";
import type { Api } from "../server/types";
import { Problem } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import type { Page } from "./page";

const ROW = 64;
const LANE = 26;

type Placed = { stretch: Api["Stretch"]; lane: number; parentRow: number | null };

/** Side branches are listed first and step one lane to the right, so no line ever crosses another. */
function layOut(stretches: Api["Stretch"][]): Placed[] {
  const children = (parent: number | null) =>
    stretches
      .filter((each) => each.parent === parent)
      .sort((a, b) => Number(a.current) - Number(b.current) || a.id - b.id);
  const rows: Placed[] = [];
  const waiting = children(null).map((stretch): Placed => ({ stretch, lane: 0, parentRow: null }));
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const [lane, parentRow] = [next.lane, rows.push(next) - 1];
    const below = children(next.stretch.id);
    waiting.unshift(
      ...below.map((stretch) => ({ stretch, lane: stretch === below.at(-1) ? lane : lane + 1, parentRow })),
    );
  }
  return rows;
}

export function Branches({ game, view, onClose }: Page) {
  const { data, error } = useLoaded("/api/saves/{save_id}/tree", { params: { path: game.path } });
  const task = useTask();
  const rows = layOut(data ?? []);
  const leftOut = rows.reduce((sum, row) => sum + row.stretch.left_out, 0);
  const x = (lane: number) => (lane + 0.5) * LANE;
  const y = (row: number) => (row + 0.5) * ROW;
  const width = LANE * (1 + Math.max(0, ...rows.map((row) => row.lane)));
  function line({ lane, parentRow }: Placed, row: number) {
    const from = parentRow === null ? undefined : rows[parentRow];
    if (!from || parentRow === null) return "";
    return `M${x(from.lane)} ${y(parentRow)}V${y(row) - LANE}Q${x(from.lane)} ${y(row)} ${x(lane)} ${y(row)}`;
  }
  const lines = (current: boolean) =>
    rows.map((each, row) => (each.stretch.current === current ? line(each, row) : "")).join("");

  return (
    <section class="stack">
      <p class="muted">{t("treeAbout")}</p>
      <Problem text={error ?? task.error} />
      <div class="tree">
        <svg width={width} height={rows.length * ROW} aria-hidden="true">
          <path d={lines(false)} />
          <path class="current" d={lines(true)} />
          {rows.map(({ stretch, lane }, row) => (
            <circle
              key={stretch.id}
              class={stretch.current ? "current" : ""}
              cx={x(lane)}
              cy={y(row)}
              r={stretch.id === view.head ? 7 : 5}
            />
          ))}
        </svg>
        <ul>
          {rows.map(({ stretch }) => (
            <li key={stretch.id} style={{ height: `${ROW}px` }}>
              <button
                type="button"
                class="quiet"
                aria-current={stretch.id === view.head}
                onClick={() => task.run(() => game.goTo(stretch.id).then(onClose))}
              >
                <span>
                  <strong>{turnRange(stretch.first, stretch.last)}</strong>{" "}
                  {stretch.id === view.head && <span class="badge">{t("youAreHere")}</span>} {stretch.words}
                </span>
                <span class="told">{stretch.prose}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
      {leftOut > 0 && <small>{t("branchesLeftOut", { count: count(leftOut) })}</small>}
    </section>
  );
}
