import { t } from "../i18n";
import { lang, theme } from "../prefs";
import { IconButton } from "./Icon";

export function Preferences({ onModel, oneLanguage }: { onModel?: () => void; oneLanguage?: boolean }) {
  const dark = theme.current === "dark";
  const other = lang.current === "en" ? "zh-CN" : "en";
  return (
    <div class="preferences">
      {!oneLanguage && (
        <button type="button" class="quiet language" lang={other} onClick={() => lang.set(other)}>
          {t("otherLanguage")}
        </button>
      )}
      <IconButton
        icon={dark ? "sun" : "moon"}
        label={t(dark ? "lightTheme" : "darkTheme")}
        onClick={() => theme.set(dark ? "light" : "dark")}
      />
      {onModel && <IconButton icon="model" label={t("model")} onClick={onModel} />}
    </div>
  );
}
