import { useState } from "preact/hooks";
import { shortDate, t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";
import { Dialog } from "../ui/Dialog";
import { Field, Form, NumberField, Problem, Toggle } from "../ui/Form";
import { useLoaded, useTask } from "../ui/hooks";
import { spent } from "./spent";

export function People({ onClose }: { onClose: () => void }) {
  const { data, error, reload } = useLoaded("/api/users");
  const [quota, setQuota] = useState<number | null>(1_000_000);
  const [space, setSpace] = useState<number | null>(1000);
  const [link, setLink] = useState("");
  const task = useTask();
  async function invite() {
    setLink((await api("post", "/api/invitations", { body: { quota, space } })).link);
    await reload();
  }
  async function withdraw(id: string) {
    await api("delete", "/api/invitations/{invitation_id}", { params: { path: { invitation_id: id } } });
    await reload();
  }
  return (
    <Dialog title={t("people")} size="wide" onClose={onClose}>
      <h3>{t("invitations")}</h3>
      <Form onSubmit={() => task.run(invite)}>
        <NumberField label={t("quota")} empty={t("noLimit")} value={quota} onChange={setQuota} />
        <NumberField label={t("space")} empty={t("noLimit")} value={space} onChange={setSpace} />
        <button type="submit" class="primary" disabled={task.busy}>
          {t("makeInvitation")}
        </button>
      </Form>
      {link && (
        <Field label={t("invitationLink")}>
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </Field>
      )}
      <Problem text={error ?? task.error} />
      {data?.invitations.map(({ id, expires }) => (
        <div class="inline" key={id}>
          <span>{t("invitationUntil", { date: shortDate(expires) })}</span>
          <button type="button" onClick={() => task.run(() => withdraw(id))}>
            {t("withdraw")}
          </button>
        </div>
      ))}
      <h3>{t("people")}</h3>
      {data?.users.map((user) => (
        <Person key={user.id} user={user} onSaved={reload} />
      ))}
    </Dialog>
  );
}

function Person({ user, onSaved }: { user: Api["User"]; onSaved: () => Promise<void> }) {
  const stored = { admin: user.admin, disabled: user.disabled, quota: user.quota, space: user.space };
  const [standing, setStanding] = useState(stored);
  const set = (part: Partial<typeof stored>) => setStanding((old) => ({ ...old, ...part }));
  const task = useTask();
  async function save() {
    await api("put", "/api/users/{user_id}", { params: { path: { user_id: user.id } }, body: standing });
    await onSaved();
  }
  return (
    <details class="fold person">
      <summary>
        {user.name} <small>{user.disabled ? t("isDisabled") : spent(user)}</small>
      </summary>
      <Form onSubmit={() => task.run(save)}>
        <NumberField
          label={t("quota")}
          empty={t("noLimit")}
          value={standing.quota}
          onChange={(quota) => set({ quota })}
        />
        <NumberField
          label={t("space")}
          empty={t("noLimit")}
          value={standing.space}
          onChange={(space) => set({ space })}
        />
        <div class="switches">
          <Toggle label={t("isAdmin")} on={standing.admin} onChange={(admin) => set({ admin })} />
          <Toggle label={t("isDisabled")} on={standing.disabled} onChange={(disabled) => set({ disabled })} />
        </div>
        <Problem text={task.error} />
        <button type="submit" disabled={task.busy || JSON.stringify(standing) === JSON.stringify(stored)}>
          {t("save")}
        </button>
      </Form>
    </details>
  );
}
