import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { closeReport } from "../files/ImportReport";
import { api } from "../server/api";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { Masthead } from "../ui/Masthead";
import { Preferences } from "../ui/Preferences";
import { clearToast } from "../ui/Toasts";

const WORDS = {
  none: ["signInAbout", "password", "logIn"],
  spent: ["spentAbout", "password", "logIn"],
  member: ["joinAbout", "password", "join"],
  owner: ["ownerAbout", "password", "join"],
  reset: ["resetAbout", "newPassword", "setPassword"],
} as const;

/** With a `code` that still works, it makes the account or sets its password. */
export function SignIn({ code }: { code: string }) {
  const [kind, setKind] = useState<keyof typeof WORDS | null>(code ? null : "none");
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const task = useTask();
  useEffect(() => {
    // They were the last person's.
    closeReport();
    clearToast();
    if (code) task.run(ask);
  }, [code]);
  async function ask() {
    const purpose = await api("post", "/api/invitation", { body: { code } });
    setKind(purpose.kind);
    setName(purpose.name);
  }
  const [about, secret, action] = WORDS[kind ?? "none"];
  async function enter() {
    await (action === "logIn"
      ? api("post", "/api/login", { body: { name, password } })
      : api("post", "/api/join", { body: { code, name, password } }));
    location.replace("#/");
  }
  return (
    <main class="library pairing">
      <Masthead title="Tallytale" about={kind ? t(about, { name }) : ""}>
        <Preferences />
      </Masthead>
      {kind ? (
        <Form onSubmit={() => task.run(enter)}>
          {kind !== "reset" && <TextField label={t("accountName")} value={name} onChange={setName} />}
          <TextField label={t(secret)} secret value={password} onChange={setPassword} />
          <Problem text={task.error} />
          <button type="submit" class="primary" disabled={task.busy}>
            {t(action)}
          </button>
          {action === "join" && <a href="#/join/">{t("haveAccount")}</a>}
        </Form>
      ) : (
        <Problem text={task.error} />
      )}
    </main>
  );
}
