import { render } from "preact";
import { App } from "./App";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/dialogs.css";
import "./styles/library.css";
import "./styles/receipt.css";
import "./styles/play.css";
import "./styles/panels.css";
import "./styles/kinds.css";
import "./styles/cards.css";
import "./styles/chat.css";
import "./styles/threads.css";
import "./styles/phone.css";
import "./styles/journal.css";

const root = document.getElementById("app");
if (root) render(<App />, root);
