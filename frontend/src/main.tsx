import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { lang, theme } from "./browser/prefs";
import { guardAgainstSecondPresses } from "./ui/SecondPress";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/dialogs.css";
import "./styles/library.css";
import "./styles/receipt.css";
import "./styles/play.css";
import "./styles/steering.css";
import "./styles/panels.css";
import "./styles/kinds.css";
import "./styles/notices.css";
import "./styles/cards.css";
import "./styles/chat.css";
import "./styles/threads.css";
import "./styles/phone.css";
import "./styles/readings.css";
import "./styles/journal.css";
import "./styles/forms.css";
import "./styles/corrections.css";
import "./styles/keeping.css";
import "./styles/settings.css";
import "./styles/drafts.css";
import "./styles/telling.css";
import "./styles/editing.css";

effect(() => {
  document.documentElement.lang = lang.value;
  document.documentElement.dataset.theme = theme.value;
});

guardAgainstSecondPresses();

const root = document.getElementById("app");
if (root) render(<App />, root);
