import { t } from "../browser/i18n";
import { lang } from "../browser/prefs";
import { emptied, Labelled } from "./Leaves";
import type { ValueProps } from "./scope";
import { type Control, read } from "./values";

const DAY = 24 * 60;
const MINUTE_MS = 60_000;
const INPUTS: Record<string, string> = { date: "date", time: "time", moment: "datetime-local" };

const clock = (minutes: number) => new Date(minutes * MINUTE_MS).toISOString().slice(11, 16);

/** Minutes since 1970 as a date and a time, or nothing if they are beyond any calendar. */
const moment = (minutes: number) => new Date(minutes * MINUTE_MS).toJSON()?.slice(0, 16) ?? "";

/** A date or a time as the player reads it. */
export function timeInWords({ kind, epoch }: Control, value: unknown): string {
  if (kind === "minutes" && epoch === null)
    return t("dayAt", { day: Math.floor(Number(value) / DAY) + 1, time: clock(Number(value) % DAY) });
  const written = kind === "minutes" ? moment(Number(value) - (epoch ?? 0)) : String(value);
  const date = new Date(kind === "date" ? written : `${written}Z`);
  if (kind === "time" || Number.isNaN(date.getTime())) return written;
  const timeStyle = kind === "date" ? undefined : "short";
  return date.toLocaleString(lang.value, { dateStyle: "medium", timeStyle, timeZone: "UTC", hourCycle: "h23" });
}

/** The browser's own picker. It reports a half-typed date as empty, so it is not told what it holds while in use. */
function Native({ type, value, onType, ...wiring }: { type?: string; value: string; onType: (text: string) => void }) {
  return (
    <input
      {...wiring}
      type={type as "date"}
      ref={(box) => {
        if (box && box !== document.activeElement) box.value = value;
      }}
      onInput={(event) => onType(event.currentTarget.value)}
    />
  );
}

export function When(props: ValueProps) {
  return (
    <Labelled of={props}>
      {(box) => (
        <Native
          {...box}
          type={INPUTS[props.control.kind]}
          value={read(props.value).slice(0, 16)}
          onType={(text) => props.onChange(text || emptied(props, props.control.default ?? undefined))}
        />
      )}
    </Labelled>
  );
}

/** A count of minutes, as a date and a time, or in a story with no calendar as a day and a time. */
export function Minutes(props: ValueProps) {
  const { control, label, value, onChange } = props;
  const { epoch } = control;
  const minutes = typeof value === "number" ? value : null;
  const clear = () => onChange(emptied(props, control.default ?? undefined));
  if (epoch !== null)
    return (
      <Labelled of={props}>
        {(box) => (
          <Native
            {...box}
            type="datetime-local"
            value={minutes === null ? "" : moment(minutes - epoch)}
            onType={(text) => (Date.parse(`${text}Z`) ? onChange(Date.parse(`${text}Z`) / MINUTE_MS + epoch) : clear())}
          />
        )}
      </Labelled>
    );
  const [day, time] = [Math.floor((minutes ?? 0) / DAY), (minutes ?? 0) % DAY];
  return (
    <Labelled of={props}>
      {(box) => (
        <div class="day-and-time">
          <small aria-hidden="true">{t("dayNumber")}</small>
          <Native
            {...{ ...box, min: 1, max: 1_000_000, "aria-label": `${label}: ${t("dayNumber")}` }}
            type="number"
            value={minutes === null ? "" : String(day + 1)}
            onType={(text) => (Number(text) >= 1 ? onChange((Math.floor(Number(text)) - 1) * DAY + time) : clear())}
          />
          <Native
            {...{ "aria-label": `${label}: ${t("timeOfDay")}` }}
            type="time"
            value={minutes === null ? "" : clock(time)}
            onType={(text) => text && onChange(day * DAY + Date.parse(`1970-01-01T${text}Z`) / MINUTE_MS)}
          />
        </div>
      )}
    </Labelled>
  );
}
