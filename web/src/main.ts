/** Starts the page, and swaps one puzzle for another. */

import { ChainGame } from "./chain/game.ts";
import { all, byId, onPress, setText } from "./dom.ts";
import { Editor } from "./editor.ts";
import { referee } from "./engine.ts";
import type { Game } from "./game.ts";
import { GridGame } from "./grid/game.ts";
import { Survey } from "./grid/survey.ts";
import type { Difficulty } from "./levels.ts";
import { fromLink, toLink } from "./link.ts";
import { setBusy } from "./panel.ts";
import { isPlayable, type Kind, type Puzzle } from "./puzzle.ts";
import { Session } from "./session.ts";
import { sentence } from "./words.ts";

/** The puzzle last seen of each kind; at first, one that teaches the game. */
const latest: Record<Kind, Puzzle> = {
  chain: { kind: "chain", board: "YYGGBBGYBBRGGRRB", hand: "BBBGR" },
  grid: { kind: "grid", board: ["RYBGY", "BGRYB", "YRGBR", "GBYRG", "RGBYB"], depth: 2 },
};

let kind: Kind = "chain";
let difficulty: Difficulty = "medium";
let session: Session<unknown, unknown> | undefined;
/** Counts requests for a puzzle, so that a slow one cannot replace a later one. */
let requests = 0;

const editor = new Editor((puzzle, notice) => void load({ puzzle, notice, focus: true }));

interface Arrival {
  puzzle: Puzzle;
  notice?: string;
  /** Whether the player asked for this puzzle from elsewhere on the page, and wants to be at it. */
  focus?: boolean;
  /** Whether it takes the place of the current entry in the browser's history. */
  replace?: boolean;
}

function gameOf(puzzle: Puzzle): Game<unknown, unknown> {
  if (puzzle.kind === "chain") return new ChainGame(puzzle);
  return isPlayable(puzzle.board) ? new GridGame(puzzle) : new Survey(puzzle.board);
}

async function load(arrival: Arrival | Promise<Arrival>): Promise<void> {
  const request = ++requests;
  setBusy("loading", true);
  try {
    const { puzzle, notice = "", focus, replace } = await arrival;
    const game = gameOf(puzzle);
    const position = await game.open();
    if (request !== requests) return;
    session?.close();
    session = new Session(game, position);
    byId("tools").hidden = game instanceof Survey;
    present(puzzle, replace);
    setText(byId("notice"), notice);
    if (focus) {
      byId("game").scrollIntoView({ block: "nearest" });
      session.focus();
    }
  } catch (error) {
    if (request === requests) setText(byId("notice"), sentence(error));
  }
  if (request === requests) setBusy("loading", false);
}

/** Brings the rest of the page, and the URL, in line with the puzzle. */
function present(puzzle: Puzzle, replace = false): void {
  kind = puzzle.kind;
  latest[kind] = puzzle;
  for (const tab of all("[data-kind]")) tab.setAttribute("aria-pressed", String(tab.dataset.kind === kind));
  for (const part of all("[data-for]")) part.hidden = part.dataset.for !== kind;
  editor.show(puzzle);
  const link = toLink(puzzle);
  history[replace || link === location.hash ? "replaceState" : "pushState"](null, "", link ?? "#");
  byId("share").hidden = !link;
  setText(byId("shared"), link ? "The link holds the whole puzzle." : "This grid is too large for a link.");
}

async function readLink(): Promise<Arrival> {
  try {
    return {
      puzzle: location.hash ? await referee.call("check", fromLink(location.hash)) : latest[kind],
      replace: true,
    };
  } catch (error) {
    return { puzzle: latest[kind], notice: `That link could not be opened. ${sentence(error)}`, replace: true };
  }
}

function newLevel(): void {
  const seed = Math.floor(Math.random() * 2 ** 32);
  void load(referee.call("makeLevel", kind, difficulty, seed).then((puzzle) => ({ puzzle, focus: true })));
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    setText(byId("shared"), "Copied. Send it to a friend!");
  } catch {
    setText(byId("shared"), "Copy it from the address bar.");
  }
}

const actions: Record<string, () => void> = {
  undo: () => session?.undo(),
  restart: () => session?.restart(),
  hint: () => session?.hint(),
  solution: () => session?.toggleSolution(),
  "step-back": () => session?.undo(),
  "step-on": () => session?.stepOn(),
  cancel: () => session?.cancel(),
  again: () => {
    session?.playAgain();
    session?.focus();
  },
  "next-level": newLevel,
  share: () => void copyLink(),
};
for (const [id, action] of Object.entries(actions)) onPress(byId(id), action);

for (const tab of all("[data-kind]")) {
  onPress(tab, () => {
    if (tab.dataset.kind !== kind) void load({ puzzle: latest[tab.dataset.kind as Kind] });
  });
}
for (const button of all("[data-difficulty]")) {
  onPress(button, () => {
    difficulty = button.dataset.difficulty as Difficulty;
    newLevel();
  });
}
addEventListener("hashchange", () => void load(readLink()));
void load(readLink());
