import { accounts } from "./accounts";
import { app } from "./app";
import { chat } from "./chat";
import { corrections } from "./corrections";
import { drafts } from "./drafts";
import { editing } from "./editing";
import { journal } from "./journal";
import { keeping } from "./keeping";
import { notices } from "./notices";
import { settings } from "./settings";
import { steering } from "./steering";
import { telling } from "./telling";

/** The app's own words. A world's words, receipts and errors come from the server in both languages. */
export const strings = {
  ...accounts,
  ...app,
  ...chat,
  ...corrections,
  ...drafts,
  ...editing,
  ...journal,
  ...keeping,
  ...notices,
  ...settings,
  ...steering,
  ...telling,
};
