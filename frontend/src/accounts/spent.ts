import { count, t } from "../browser/i18n";
import type { Api } from "../server/types";

/** A user's tokens and disk space, against their quotas. */
export function spent({ used, quota, taken, space }: Api["User"]): string {
  const tokens =
    quota === null ? t("usedFreely", { used: count(used) }) : t("usedOf", { used: count(used), quota: count(quota) });
  const megabytes = count(Math.round(taken / 1024 ** 2));
  const disk = space === null ? `${megabytes} MB` : t("takenOf", { taken: megabytes, space: count(space) });
  return `${tokens} · ${disk}`;
}
