import { say } from "../browser/i18n";
import type { Api, Character, Panel } from "../server/types";
import { CalendarView } from "./CalendarView";
import { CardView } from "./CardView";
import { ChartView, GraphView } from "./Figures";
import { MapView } from "./MapView";
import { MembersView } from "./MembersView";
import { type Acting, Actions, keyOf, Rows } from "./Rows";
import { Chats, Feed } from "./Threads";

/** What any panel needs to be drawn. `ready` are the world's own characters. */
export type Showing = { saveId: string; ready: Character[]; isAdmin: boolean } & Acting;

export function PanelSection({ panel, untitled, ...showing }: { panel: Panel; untitled?: boolean } & Showing) {
  const { saveId, ready, isAdmin, ...acting } = showing;
  return (
    <section class={`panel ${panel.kind}`}>
      <h2 class={untitled ? "hidden" : ""}>{say(panel.title)}</h2>
      <PanelBody panel={panel} {...showing} />
      {panel.rows.length === 0 && panel.empty && <p class="muted">{say(panel.empty)}</p>}
      {panel.left_out && <p class="left-out">{say(panel.left_out)}</p>}
      {panel.kind !== "feed" && <Actions row={panel} {...acting} />}
    </section>
  );
}

function PanelBody({ panel, ready, isAdmin, saveId, ...acting }: { panel: Panel } & Showing) {
  switch (panel.kind) {
    case "table":
      return <TableView table={panel} {...acting} />;
    case "map":
      return <MapView map={panel} {...acting} />;
    case "graph":
      return <GraphView graph={panel} />;
    case "chart":
      return <ChartView chart={panel} />;
    case "calendar":
      return <CalendarView key={panel.today} calendar={panel} {...acting} />;
    case "chats":
      return <Chats threads={panel.rows} saveId={saveId} {...acting} />;
    case "members":
      return <MembersView panel={panel} ready={ready} isAdmin={isAdmin} saveId={saveId} {...acting} />;
    case "feed":
      return <Feed panel={panel} {...acting} />;
    case "card":
      return <CardView card={panel.card} {...acting} />;
    default:
      return <Rows rows={panel.rows} {...acting} />;
  }
}

function TableView({ table, ...acting }: { table: Api["Table"] } & Acting) {
  return (
    <table>
      <thead>
        <tr>
          {table.columns.map((column) => (
            <th key={column.en}>{say(column)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row) => (
          <tr key={keyOf(row)} class={row.changed ? "changed" : ""}>
            <td>
              {say(row.label)}
              <Actions row={row} {...acting} />
            </td>
            {row.cells.map((cell, place) => (
              <td key={place}>{say(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
