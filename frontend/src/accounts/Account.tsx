import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { toast } from "../ui/Toasts";
import { People } from "./People";
import { spent } from "./spent";

export function Account({ user, onChange }: { user: Api["User"]; onChange: () => void }) {
  const [opened, open] = useState<"password" | "people" | null>(null);
  const close = () => {
    open(null);
    onChange();
  };
  return (
    <div class="account">
      <span>
        <strong>{user.name}</strong> <small>{spent(user)}</small>
      </span>
      {user.admin && (
        <button type="button" class="quiet" onClick={() => open("people")}>
          {t("people")}
        </button>
      )}
      <button type="button" class="quiet" onClick={() => open("password")}>
        {t("password")}
      </button>
      <button type="button" class="quiet" onClick={() => api("delete", "/api/login").then(onChange)}>
        {t("signOut")}
      </button>
      {opened === "people" && <People onClose={close} />}
      {opened === "password" && <Password onClose={close} />}
    </div>
  );
}

function Password({ onClose }: { onClose: () => void }) {
  const [old, setOld] = useState("");
  const [wanted, setWanted] = useState("");
  const task = useTask();
  async function change() {
    await api("put", "/api/password", { body: { old, new: wanted } });
    toast({ message: t("passwordChanged") });
    onClose();
  }
  return (
    <Dialog title={t("changePassword")} onClose={onClose}>
      <Form onSubmit={() => task.run(change)}>
        <TextField label={t("oldPassword")} secret value={old} onChange={setOld} />
        <TextField label={t("newPassword")} secret value={wanted} onChange={setWanted} />
        <Problem text={task.error} />
        <button type="submit" class="primary" disabled={task.busy}>
          {t("save")}
        </button>
      </Form>
    </Dialog>
  );
}
