import { t } from "../i18n";
import { useValue } from "../store";
import { slow } from "../transfers";
import { Dialog } from "./Dialog";

export function SlowTransfer() {
  const transfer = useValue(slow);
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
