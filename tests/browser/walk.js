// Opens every screen of a game, and gathers all the text that a player could read there, in both languages.

let waiting = 0;
const plainFetch = window.fetch;
window.fetch = async (...request) => {
  waiting++;
  try {
    const response = await plainFetch(...request);
    await response.clone().arrayBuffer();
    return response;
  } finally {
    waiting--;
  }
};

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const topDialog = () => all("dialog[open]").at(-1);
const texts = new Map();
const screens = new Set();

async function settle() {
  // A component asks the server only after it has been drawn.
  do {
    await new Promise(requestAnimationFrame);
    await pause(10);
  } while (waiting || document.querySelector('[aria-busy="true"]'));
}

async function press(control) {
  control.click();
  await settle();
}

function gather(screen, root) {
  const found = [root.innerText, ...all("option", root).map((each) => each.text)];
  for (const each of all("input, textarea", root))
    if (each.checkVisibility() && !["radio", "checkbox", "file"].includes(each.type)) found.push(each.value);
  for (const name of ["title", "aria-label", "placeholder", "alt"])
    found.push(...all(`[${name}]`, root).map((each) => each.getAttribute(name)));
  for (const line of found.flatMap((text) => text.split("\n"))) if (!texts.has(line)) texts.set(line, screen);
}

async function read(screen, root = topDialog() ?? document.body) {
  screens.add(screen);
  await settle();
  gather(screen, root);
  const language = document.querySelector(".language");
  if (!language) return;
  await press(language);
  gather(screen, root);
}

async function readDialog(screen, opener, inside = async () => {}) {
  const below = topDialog();
  await press(opener);
  const dialog = topDialog();
  if (dialog === below) return;
  await inside(dialog);
  await read(screen);
  dialog.close();
  await settle();
}

async function unfold(within) {
  for (const fold of all("details:not([open])", within)) fold.open = true;
  await settle();
}

/** Of a part with very many like entries, the first few stand for the rest. */
async function unfoldState(dialog) {
  const isWanted = (fold) => {
    const row = fold.closest("li");
    return !row.querySelector(":scope > .inline > :not([aria-expanded])") || !row.previousElementSibling;
  };
  for (;;) {
    const folded = all('.state-editor [aria-expanded="false"]', dialog).filter(isWanted);
    if (folded.length === 0) return;
    for (const fold of folded) fold.click();
    await settle();
  }
}

async function walkJournal(dialog) {
  for (const [place, tab] of all(".tabs button", dialog).entries()) {
    await press(tab);
    // The inspector's folds are where a player asks for the source.
    if (!dialog.querySelector(".sections")) await unfold(dialog);
    await unfoldState(dialog);
    await read(`journal ${place}`);
  }
}

async function walkSidebar() {
  const sidebar = document.querySelector(".sidebar");
  for (const [place, tab] of all(".sidebar > .tabs button").entries()) {
    await press(tab);
    await unfold(sidebar);
    await read(`tab ${place}`, sidebar);
    for (const opener of all('[aria-haspopup="dialog"]', sidebar).slice(0, 3)) await readDialog("form", opener);
    for (const name of all("[data-app]").map((app) => app.dataset.app)) {
      await press(document.querySelector(`[data-app="${name}"]`));
      await read(`app ${name}`, sidebar);
      const thread = sidebar.querySelector("button.thread");
      if (thread) await press(thread).then(() => read("thread", sidebar));
      await press(document.querySelector(".home-bar"));
    }
  }
}

window.walk = async () => {
  await read("story");
  await unfold(document.querySelector("main"));
  await read("receipts");
  if (document.documentElement.lang !== "en") await press(document.querySelector(".language") ?? document.body);
  const fixes = all(".receipt dd button").filter((each) => each.textContent === "Fix");
  const edit = all('.turn-tools [aria-label="Edit"]').slice(-2);
  for (const fix of fixes.slice(-10)) await readDialog("fix", fix, unfold);
  for (const opener of edit) await readDialog("edit", opener, unfold);
  await walkSidebar();
  for (const opener of all("header.bar > button")) await readDialog("header", opener, walkJournal);
  return { screens: [...screens], texts: [...texts] };
};
