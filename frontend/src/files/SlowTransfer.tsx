import { t } from "../browser/i18n";
import { Dialog } from "../ui/Dialog";
import { slow } from "./transfers";

export function SlowTransfer() {
  const transfer = slow.value;
  if (!transfer) return null;
  return (
    <Dialog title={t(transfer.what)} onClose={transfer.stop}>
      <progress />
      <button type="button" onClick={transfer.stop}>
        {t("stop")}
      </button>
    </Dialog>
  );
}
