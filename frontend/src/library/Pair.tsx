import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/i18n";
import { api } from "../server/api";
import { Form, Problem, TextField } from "../ui/Form";
import { useTask } from "../ui/hooks";
import { Masthead } from "../ui/Masthead";

/** `code` comes from the QR code. With none, it is typed. */
export function Pair({ code }: { code: string }) {
  const [typed, setTyped] = useState(code);
  const task = useTask();
  const pair = () =>
    task.run(() => api("post", "/api/pair", { body: { code: typed } }).then(() => location.replace("#/")));
  useEffect(() => void (code && pair()), []);
  return (
    <main class="library pairing">
      <Masthead title={t("pairTitle")} about={t("pairAbout")} />
      <Form onSubmit={pair}>
        <TextField label={t("pairCode")} value={typed} onChange={setTyped} />
        <Problem text={task.error} />
        <button type="submit" class="primary">
          {t("pair")}
        </button>
      </Form>
    </main>
  );
}
