import { t } from "../browser/i18n";
import { chooseLang, chooseTheme, lang, theme } from "../browser/prefs";
import { IconButton } from "./Icon";

export function Preferences({ onModel, oneLanguage }: { onModel?: () => void; oneLanguage?: boolean }) {
  const dark = theme.value === "dark";
  const other = lang.value === "en" ? "zh-CN" : "en";
  return (
    <div class="preferences">
      {!oneLanguage && (
        <button type="button" class="quiet language" lang={other} onClick={() => chooseLang(other)}>
          {t("otherLanguage")}
        </button>
      )}
      <IconButton
        icon={dark ? "sun" : "moon"}
        label={t(dark ? "lightTheme" : "darkTheme")}
        onClick={() => chooseTheme(dark ? "light" : "dark")}
      />
      {onModel && <IconButton icon="model" label={t("model")} onClick={onModel} />}
    </div>
  );
}
