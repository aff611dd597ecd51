import { count, t } from "../browser/i18n";
import type { Control } from "./values";

const NEVER_EMPTY: Control["kind"][] = ["number", "date", "moment", "minutes"];

export function boundsOf({ low, high }: Control): string {
  return low !== null && high !== null ? t("fromTo", { low: count(low), high: count(high) }) : "";
}

/** What is wrong with a value, as far as its control knows, in a sentence that names the field. */
export function faultOf(control: Control, field: string, value: unknown): string {
  if (value === null || (value === undefined && !control.required)) return "";
  if (value === undefined || (value === "" && NEVER_EMPTY.includes(control.kind))) return t("needsValue", { field });
  if (typeof value === "string" && control.most !== null && [...value].length > control.most)
    return t("needsFewer", { field, most: count(control.most) });
  if (control.kind !== "number") return "";
  const [number, { low, high }] = [Number(value), control];
  if (!Number.isFinite(number)) return t("needsNumber", { field });
  if (control.whole && !Number.isInteger(number)) return t("needsWhole", { field });
  if (low !== null && high !== null && (number < low || number > high))
    return t("needsRange", { field, low: count(low), high: count(high) });
  if (low !== null && number < low) return t("needsAtLeast", { field, low: count(low) });
  return high !== null && number > high ? t("needsAtMost", { field, high: count(high) }) : "";
}
