import { useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";

/** The child lock's button: it opens with the parent's password, and closes again. */
export function Lock({ library: { lock, user }, onChange }: { library: Api["Library"]; onChange: () => void }) {
  const [password, setPassword] = useState<string | null>(null);
  const task = useTask();
  if (lock === "none") return null;

  async function unlock(password: string) {
    await api("delete", "/api/lock", { body: { password } });
    setPassword(null);
    onChange();
  }

  return (
    <>
      <button
        type="button"
        class="centred"
        onClick={() => (lock === "open" ? api("put", "/api/lock").then(onChange) : setPassword(""))}
      >
        {t(lock === "open" ? "lock" : "unlock")}
      </button>
      {password !== null && (
        <Dialog title={t("unlock")} onClose={() => setPassword(null)}>
          <Form onSubmit={() => task.run(() => unlock(password))}>
            <TextField
              label={t("parentPassword")}
              hint={user ? t("forgotLock") : undefined}
              secret
              value={password}
              onChange={setPassword}
            />
            <Problem text={task.error} />
            <button type="submit" class="primary" disabled={task.busy}>
              {t("signIn")}
            </button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
