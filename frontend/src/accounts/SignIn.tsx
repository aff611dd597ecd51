import { useState } from "preact/hooks";
import { api } from "../api";
import { t } from "../i18n";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { Masthead } from "../ui/Masthead";
import { Preferences } from "../ui/Preferences";

/** With an invitation's `code`, it makes the account. */
export function SignIn({ code }: { code: string }) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const task = useTask();
  async function enter() {
    await (code ? api("POST", "/join", { code, name, password }) : api("POST", "/login", { name, password }));
    location.replace("#/");
  }
  return (
    <main class="library pairing">
      <Masthead title="Tallytale" about={t(code ? "joinAbout" : "signInAbout")}>
        <Preferences />
      </Masthead>
      <Form onSubmit={() => task.run(enter)}>
        <TextField label={t("accountName")} value={name} onChange={setName} />
        <TextField label={t("password")} secret value={password} onChange={setPassword} />
        <Problem text={task.error} />
        <button type="submit" class="primary" disabled={task.busy}>
          {t(code ? "join" : "logIn")}
        </button>
      </Form>
    </main>
  );
}
