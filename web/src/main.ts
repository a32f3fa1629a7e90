/** Starts the page, and connects its buttons. */

import type { grid } from "tripop";
import { all, byId, ignoreRepeats, onPress } from "./dom.ts";
import { Form } from "./page/form.ts";
import { showTab } from "./page/menus.ts";
import { notify } from "./page/notice.ts";
import * as sources from "./page/sources.ts";
import { type Arrival, revealGame, Table } from "./page/table.ts";
import type { Difficulty, Entry, Kind } from "./puzzle.ts";
import { keyOf, VARIANTS } from "./variants.ts";
import { Workshop } from "./workshop/workshop.ts";

const EDITOR = "#editor";

const table = new Table((arrival) => {
  workshop.close();
  sources.remember(arrival);
  form.show(arrival);
});
const form = new Form((arrival) => void table.load(arrival));
const workshop = new Workshop((arrival) => void table.load(arrival));

/** Takes the player to the table at once, and loads a puzzle. */
function goTo(coming: Promise<Arrival>): void {
  revealGame();
  void table.load(coming.then((arrival) => ({ ...arrival, focus: true })));
}

/** Opens the level editor, on this level or else on its draft. */
function edit(level?: grid.Level): void {
  table.clear();
  notify("");
  showTab("workshop");
  if (location.hash !== EDITOR) history.pushState(null, "", EDITOR);
  workshop.open(level);
  scrollTo(0, 0);
}

function followAddress(): void {
  if (location.hash === EDITOR) edit();
  else void table.load(sources.atAddress());
}

const actions: Record<string, () => void> = {
  undo: () => table.session?.undo(),
  restart: () => table.session?.restart(),
  "edit-level": () => {
    const puzzle = sources.current()?.puzzle;
    edit(puzzle?.kind === "grid" ? puzzle.level : undefined);
  },
  hint: () => table.session?.hint(),
  solution: () => table.session?.toggleSolution(),
  "step-back": () => table.session?.undo(),
  "step-on": () => table.session?.stepOn(),
  cancel: () => table.session?.toggleSearch(),
  again: () => {
    table.session?.restart();
    void table.session?.focus();
  },
  "my-game": () => {
    table.session?.toggleSolution();
    void table.session?.focus();
  },
  "next-level": () => goTo(sources.after(sources.current() as Entry)),
};
for (const [id, action] of Object.entries(actions)) onPress(byId(id), action);
for (const id of ["ending", "cancel", "solution", "restart", "random"]) ignoreRepeats(byId(id));

/** Listens to the buttons that have a `data-` attribute, now or later. */
function onChoice(name: string, choose: (value: string, entry: Entry) => void): void {
  document.addEventListener("click", ({ target }) => {
    const [value, entry] = [(target as Element).closest("button")?.dataset[name], sources.current()];
    if (value && entry) choose(value, entry);
  });
}

for (const tab of all("[data-kind]")) {
  const kind = tab.dataset.kind as Kind | "workshop";
  onPress(tab, () => {
    if (kind === "workshop") edit();
    else if (table.loading || tab.getAttribute("aria-pressed") !== "true") void table.load(sources.onTab(kind));
  });
}
onChoice("variant", (key, entry) => {
  const variant = VARIANTS.find((variant) => keyOf(variant) === key);
  if (variant && key !== keyOf(entry.puzzle)) goTo(sources.underRules(entry, variant));
});
onChoice("level", (level, { puzzle }) => goTo(sources.inCampaign(puzzle, Number(level))));
onChoice("difficulty", (name, { puzzle }) => goTo(sources.atRandom(puzzle, name as Difficulty)));

addEventListener("hashchange", followAddress);
followAddress();
