import { useContext, useId, useRef, useState } from "preact/hooks";
import { say, t } from "../browser/i18n";
import { Remove } from "../forms/Leaves";
import { Adder } from "../forms/Pickers";
import { FormScope, type ValueProps } from "../forms/scope";
import { Value } from "../forms/Value";
import { blank, type Control, type Fields, fieldsOf, listOf, nameOf, withoutKey } from "../forms/values";

type Point = [number, number];

const STEP = 2;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HEIGHT_A_SPOT = 21;

/** A table is a map if its rows have `paths` to each other. They can be moved if they also have `at`. */
export function pathsOf(row: Control | null, table: string): Control | undefined {
  return row?.fields.find((field) => field.name === "paths" && field.key?.tables.includes(table));
}

const inside = (percent: number) => Math.min(96, Math.max(4, Math.round(percent)));
const leadsTo = (from: Fields, to: Fields) => Object.hasOwn(fieldsOf(from.paths), String(to.id));
const joined = (first: Fields, second: Fields) => leadsTo(first, second) || leadsTo(second, first);

/** Each place's own position, or else the free one that is nearest to its neighbours. */
function laidOut(places: Fields[]): Point[] {
  const lines = Math.max(5, Math.ceil(places.length / 2));
  const cells = Array.from(
    { length: lines * 3 },
    (_, cell): Point => [18 + (cell % 3) * 32, inside((100 * (Math.floor(cell / 3) + 0.5)) / lines)],
  );
  const own = (at: unknown[]) => (at.length === 2 && at.every(Number.isFinite) ? (at as Point) : undefined);
  const points = places.map((place) => own(listOf(place.at)));
  const crowd = ([x, y]: Point) =>
    points.filter((each) => each && Math.abs(each[0] - x) < 24 && Math.abs(each[1] - y) < 70 / lines).length;
  for (const [index, place] of places.entries()) {
    if (points[index]) continue;
    const [x, y] = points.find((each, other) => each && joined(place, places[other] ?? {})) ?? [50, 50];
    const costs = cells.map((cell) => 1000 * crowd(cell) + Math.hypot(cell[0] - x, cell[1] - y));
    points[index] = cells[costs.indexOf(Math.min(...costs))];
  }
  return points as Point[];
}

export function MapEditor({ row, paths, path, value, onChange }: ValueProps & { row: Control; paths: Control }) {
  const { tables } = useContext(FormScope);
  const places = listOf(value).map(fieldsOf);
  const [chosenId, choose] = useState<unknown>(null);
  const ground = useRef<HTMLDivElement>(null);
  const grip = useRef<Point | null>(null);
  const help = useId();
  const points = laidOut(places);
  const movable = row.fields.some((field) => field.name === "at");
  const name = (place: Fields) => nameOf(row, place, tables);
  const chosen = places.find((place) => place.id === chosenId);
  const links = places.flatMap((from, a) => places.flatMap((to, b) => (leadsTo(from, to) ? [{ from, to, a, b }] : [])));
  const touches = (link: { from: Fields; to: Fields }) => link.from === chosen || link.to === chosen;
  const drawn = (some: typeof links) =>
    some.map(({ a, b }) => `M${points[a]?.join(" ")}L${points[b]?.join(" ")}`).join("");

  /** The others are fixed where they are shown, so that none jumps. */
  function move(index: number, x: number, y: number) {
    if (!movable) return;
    onChange(places.map((place, each) => ({ ...place, at: each === index ? [inside(x), inside(y)] : points[each] })));
  }
  function percent(event: PointerEvent): Point {
    const box = ground.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return [(100 * (event.clientX - box.left)) / box.width, (100 * (event.clientY - box.top)) / box.height];
  }
  const withPaths = (from: Fields, ways: Fields) =>
    onChange(places.map((place) => (place === from ? { ...place, paths: ways } : place)));

  return (
    <div class="map-editor">
      <div class="ground" ref={ground} style={{ height: `${Math.max(300, places.length * HEIGHT_A_SPOT)}px` }}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={drawn(links)} />
          <path class="chosen" d={drawn(links.filter(touches))} />
        </svg>
        {places.map((place, index) => {
          const [x, y] = points[index] ?? [50, 50];
          return (
            <button
              type="button"
              key={place.id}
              class="spot"
              style={{ left: `${x}%`, top: `${y}%`, translate: `-${x}% -50%` }}
              aria-pressed={place === chosen}
              aria-describedby={help}
              onClick={({ currentTarget }) => {
                choose(place.id);
                // On a phone its paths rise over the map.
                setTimeout(() => currentTarget.scrollIntoView({ block: "nearest" }));
              }}
              onPointerDown={(event) => {
                // A finger that lands on a place which is not chosen is scrolling.
                if (event.pointerType === "touch" && place !== chosen) return;
                event.currentTarget.setPointerCapture(event.pointerId);
                const [left, top] = percent(event);
                grip.current = [x - left, y - top];
                choose(place.id);
              }}
              onPointerMove={(event) => {
                if (!grip.current) return;
                const [left, top] = percent(event);
                const [toX, toY] = [left + grip.current[0], top + grip.current[1]];
                if (Math.hypot(toX - x, toY - y) >= 1) move(index, toX, toY);
              }}
              onLostPointerCapture={() => {
                grip.current = null;
              }}
              onKeyDown={(event) => {
                const arrow = ARROWS[event.key];
                if (!arrow) return;
                event.preventDefault();
                choose(place.id);
                move(index, x + arrow[0] * STEP, y + arrow[1] * STEP);
              }}
            >
              {name(place)}
            </button>
          );
        })}
      </div>
      <fieldset class="section ways">
        <legend class={chosen ? "" : "hidden"}>{chosen ? t("pathsOf", { name: name(chosen) }) : t("map")}</legend>
        <small id={help}>{t(movable ? "mapHelp" : "mapHelpFixed")}</small>
        {chosen && (
          <Adder
            label={t("joinTo")}
            verb={t("joinPlaces")}
            options={places
              .filter((place) => place !== chosen && !joined(place, chosen))
              .map((place) => ({ value: String(place.id), label: { en: name(place), zh: name(place) } }))}
            onAdd={(id) => withPaths(chosen, { ...fieldsOf(chosen.paths), [id]: paths.item && blank(paths.item) })}
          />
        )}
        {chosen && <small>{say(paths.label)}</small>}
        <ul class="entries keyed">
          {links.filter(touches).map(({ from, to, a }) => (
            <li key={`${from.id} ${to.id}`}>
              {paths.item && (
                <Value
                  control={paths.item}
                  label={name(from === chosen ? to : from)}
                  path={[...path, a, "paths", String(to.id)]}
                  value={fieldsOf(from.paths)[String(to.id)]}
                  onChange={(length) => withPaths(from, { ...fieldsOf(from.paths), [String(to.id)]: length ?? null })}
                />
              )}
              <Remove
                name={t("pathTo", { name: name(from === chosen ? to : from) })}
                onRemove={() => withPaths(from, withoutKey(from.paths, String(to.id)))}
              />
            </li>
          ))}
        </ul>
      </fieldset>
    </div>
  );
}
