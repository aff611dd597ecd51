import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { lang } from "../browser/prefs";
import type { Api } from "../server/types";
import { IconButton } from "../ui/Icon";
import { type Acting, Rows } from "./Rows";

// A story's dates belong to no time zone, so they are read and written in UTC. In English the day comes first,
// as in the dates that the server writes.
const written = (date: Date, options: Intl.DateTimeFormatOptions) =>
  date.toLocaleDateString(lang.value === "en" ? "en-GB" : lang.value, { ...options, timeZone: "UTC" });

export function CalendarView({ calendar, ...acting }: { calendar: Api["Calendar"] } & Acting) {
  const [ahead, setAhead] = useState(0);
  const today = new Date(calendar.today);
  const day = (number: number) => new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + ahead, number));
  const iso = (number: number) => day(number).toISOString().slice(0, 10);
  const monday = 1 - ((day(1).getUTCDay() + 6) % 7);
  const numbers = Array.from({ length: 31 }, (_, place) => place + 1).filter(
    (number) => day(number).getUTCDate() === number,
  );
  const events = calendar.rows
    .filter((row) => row.day.startsWith(iso(1).slice(0, 8)))
    .sort((a, b) => a.day.localeCompare(b.day));
  const dated = events.map((row) => {
    const when = written(new Date(row.day), { month: "short", day: "numeric" });
    return { ...row, key: `${row.day} ${row.key || row.label.en}`, value: row.value ?? { en: when, zh: when } };
  });
  function marking(date: string) {
    if (date === calendar.today) return "today";
    return events.some((row) => row.day === date) ? "busy" : "";
  }
  return (
    <>
      <div class="inline">
        <span>{written(day(1), { year: "numeric", month: "long" })}</span>
        <IconButton icon="back" label={t("previousMonth")} onClick={() => setAhead(ahead - 1)} />
        <IconButton icon="next" label={t("nextMonth")} onClick={() => setAhead(ahead + 1)} />
      </div>
      <div class="month" aria-hidden="true">
        {[0, 1, 2, 3, 4, 5, 6].map((offset) => (
          <small key={offset}>{written(day(monday + offset), { weekday: "narrow" })}</small>
        ))}
        {numbers.map((number) => (
          <span
            key={iso(number)}
            class={marking(iso(number))}
            style={number === 1 ? { gridColumnStart: String(2 - monday) } : {}}
          >
            {number}
          </span>
        ))}
      </div>
      <Rows rows={dated} {...acting} />
    </>
  );
}
