import { count, say } from "../browser/i18n";
import type { Api } from "../server/types";
import { Changed, keyOf } from "./Rows";

const RADIUS = 36;
const LINE_STYLES = 4;

/** The picture gives the shape, and the list under it says the same in words. */
export function GraphView({ graph }: { graph: Api["Graph"] }) {
  if (graph.rows.length === 0) return null;
  function at(index: number) {
    const angle = (2 * Math.PI * (index - 1)) / (graph.rows.length - 1);
    return index === 0 ? { x: 50, y: 50 } : { x: 50 + RADIUS * Math.sin(angle), y: 50 - RADIUS * Math.cos(angle) };
  }
  // Bent to one side, so that the two directions between a pair are two lines.
  function curve(tie: Api["Tie"]) {
    const [from, to] = [at(tie.source), at(tie.target)];
    const bend = `${(from.x + to.x) / 2 + (to.y - from.y) / 6} ${(from.y + to.y) / 2 - (to.x - from.x) / 6}`;
    return `M${from.x} ${from.y}Q${bend} ${to.x} ${to.y}`;
  }
  const name = (index: number) => say(graph.rows[index]?.label);
  return (
    <>
      <div class="ground web" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {graph.ties.map((tie) => (
            <path
              key={curve(tie)}
              d={curve(tie)}
              class={tie.strength < 0 ? "hostile" : ""}
              style={{ strokeWidth: 1 + 4 * Math.abs(tie.strength) }}
            />
          ))}
        </svg>
        {graph.rows.map((row, index) => (
          <span key={keyOf(row)} class="node" style={{ left: `${at(index).x}%`, top: `${at(index).y}%` }}>
            {say(row.label)}
          </span>
        ))}
      </div>
      <ul>
        {graph.ties.map((tie) => (
          <li key={curve(tie)} class="row">
            {name(tie.source)} → {name(tie.target)} <small class="value">{say(tie.label)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ChartView({ chart }: { chart: Api["Chart"] }) {
  const values = chart.rows.flatMap((row) => row.values);
  if (values.length === 0) return null;
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const y = (value: number) => 100 - (100 * (value - low)) / (high - low || 1);
  const line = (row: Api["Series"]) =>
    row.values.map((value, place) => `${(100 * place) / Math.max(chart.times.length - 1, 1)} ${y(value)}`);
  return (
    <figure>
      <small>{count(high)}</small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="axis" d={`M0 0H100M0 ${y(0)}H100M0 100H100`} />
        {chart.rows.map((row, place) => (
          <path key={keyOf(row)} class={`line-${place % LINE_STYLES}`} d={`M${line(row).join("L")}h0`} />
        ))}
      </svg>
      <small class="low">{count(low)}</small>
      <div class="inline times">
        <small>{say(chart.times[0])}</small>
        <small>{say(chart.times.at(-1))}</small>
      </div>
      <figcaption>
        {chart.rows.map((row, place) => (
          <span key={keyOf(row)} class={`line-${place % LINE_STYLES}`}>
            {say(row.label)} {count(row.values.at(-1) ?? 0)}
            <Changed when={row.changed} />
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
