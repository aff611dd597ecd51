import { t } from "../browser/i18n";

export function Typing({ name }: { name: string }) {
  return (
    <p class="typing" role="status">
      <span aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      {t("typing", { name })}
    </p>
  );
}
