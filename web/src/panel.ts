/** Everything around the board: figures, outlook, messages, the solution's steps and the ending. */

import { byId, element, setEnabled, setText } from "./dom.ts";
import type { Ending, Outlook, Report } from "./game.ts";
import { burst } from "./motion.ts";
import { shadeOf } from "./pieces.ts";

interface State {
  report: Report;
  searching: boolean;
  cancelled: boolean;
  played: number;
  /** The solution's moves, while it is on show. */
  steps: string[] | undefined;
}

export function say(message: string): void {
  setText(byId("message"), message);
}

const busy = { loading: false, moving: false };

export function setBusy(cause: keyof typeof busy, applies: boolean): void {
  busy[cause] = applies;
  byId("game").setAttribute("aria-busy", String(busy.loading || busy.moving));
  byId("game").classList.toggle("loading", busy.loading);
}

export function show(state: State): void {
  const { report, played, steps } = state;
  const figures = report.figures.map(([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value)),
  );
  byId("figures").replaceChildren(...figures);
  showOutlook(state);
  showSteps(steps, played);
  showEnding(steps ? undefined : report.ending);
  setEnabled(byId("undo"), played > 0);
  setEnabled(byId("restart"), played > 0);
  setEnabled(byId("hint"), !report.ending);
}

function showOutlook({ report, searching, cancelled }: State): void {
  const unknown = cancelled ? "Cancelled. Hint searches again" : "The solver ran out of time or memory";
  const outlook: Outlook = report.outlook ?? { tone: "neutral", text: searching ? "Solving…" : unknown };
  byId("outlook").dataset.tone = searching && !report.outlook ? "searching" : outlook.tone;
  setText(byId("outlook"), outlook.text);
  if (!searching && document.activeElement === byId("cancel")) byId("hint").focus();
  byId("cancel").hidden = !searching;
}

function showSteps(steps: string[] | undefined, played: number): void {
  byId("walkthrough").hidden = !steps;
  byId("solution").setAttribute("aria-pressed", String(steps !== undefined));
  if (!steps) return;
  const items = steps.map((step, index) => {
    if (index === played) return element("li", { "aria-current": "step" }, step);
    return element("li", { class: index < played ? "done" : "" }, step);
  });
  const list = byId("steps");
  list.replaceChildren(...items);
  list.scrollLeft = (items[played] ?? items.at(-1) ?? list).offsetLeft - list.clientWidth / 2;
  setEnabled(byId("step-back"), played > 0);
  setEnabled(byId("step-on"), played < steps.length);
}

function showEnding(ending: Ending | undefined): void {
  const card = byId("ending");
  const appears = card.hidden && ending;
  card.hidden = !ending;
  byId("board").inert = ending !== undefined;
  if (!ending) return;
  const { stars, verdict, detail } = ending;
  const row = byId("stars");
  row.hidden = stars === undefined;
  row.setAttribute("aria-label", `${stars} of 3 stars`);
  const star = (earned: boolean): HTMLElement => element("span", { class: earned ? "earned" : "" }, earned ? "★" : "☆");
  if (appears || row.dataset.stars !== String(stars)) {
    row.dataset.stars = String(stars);
    row.replaceChildren(...[1, 2, 3].map((place) => star(place <= (stars ?? 0))));
    if (stars === 3) burst(row, [..."RYBGPO"].map(shadeOf), 60, 260);
  }
  setText(byId("verdict"), verdict);
  setText(byId("detail"), detail);
  // The board has just become inert; the focus must not be lost with it.
  if (appears && (document.activeElement === document.body || byId("board").contains(document.activeElement))) {
    byId(stars === 3 ? "next-level" : "again").focus({ preventScroll: true });
  }
}
