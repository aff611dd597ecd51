import { count, t } from "../i18n";
import type { Api } from "../types";

export const spent = ({ used, quota }: Api["User"]) =>
  quota === null ? t("usedFreely", { used: count(used) }) : t("usedOf", { used: count(used), quota: count(quota) });
