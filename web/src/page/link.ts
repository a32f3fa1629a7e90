/**
 * A puzzle as the fragment of a URL. Links must open for good, so they hold the board itself, and a
 * version never changes. The lowest version that will do is written, since older pages read it too.
 *
 *     #chain=WWRRBBWW&hand=BRRWW&v=1
 *     #grid=DBAD-AADA-DBCA&depth=2&v=1
 *     #chain=RR&hand=BBR&order=swap&misses=true&v=2
 *     #grid=DBAD-AADA-DBCA&depth=8&move=swap&match=lines&seed=7&stars=20-30-40&v=2
 *     #chain=RRRB&hand=BBR&order=swap&misses=true&runs=stay&v=3
 *     #level=eyJib2FyZCI6WyI_Pz8_Il19&v=3
 *
 * The version comes last so that a link that was cut short is noticed, and so that none ends in
 * `*` or `.`, which chat programs take for punctuation.
 */

import type { grid } from "tripop";
import {
  chainRules,
  DEEPEST_PLAN,
  type GridPuzzle,
  jsonOf,
  MOST_MOVES_WITH_REFILL,
  type Puzzle,
  puzzleOf,
  type Refill,
} from "../puzzle.ts";
import { contestOf, isContest } from "../variants.ts";

/** Browsers refuse URLs of a few megabytes. */
const MOST_CELLS = 500_000;

/** Returns nothing for a grid too large for a URL. */
export function toLink(puzzle: Puzzle): string | undefined {
  if (puzzle.kind === "chain") {
    const { board, hand, rules } = puzzle;
    const order = `order=${rules.order}&misses=${rules.misses}`;
    const rest = rules.runs ? `${order}&runs=stay&v=3` : isContest(puzzle) ? "v=1" : `${order}&v=2`;
    return `#chain=${board}&hand=${hand}&${rest}`;
  }
  const { board, depth, rules, refill, level } = puzzle;
  if (board.reduce((sum, row) => sum + row.length, 0) > MOST_CELLS) return undefined;
  if (level) return `#level=${packed(level)}&v=3`;
  const seeded = refill ? `&seed=${refill.seed}&stars=${refill.stars.join("-")}` : "";
  const rest = isContest(puzzle) && !refill ? "v=1" : `move=${rules.move}&match=${rules.match}${seeded}&v=2`;
  return `#grid=${board.join("-")}&depth=${depth}&${rest}`;
}

/** The fragment of a link, if a text is one line with a link in it. */
export function findLink(text: string): string | undefined {
  const line = text.trim();
  if (line.includes("\n")) return undefined;
  return line.match(/#\S*/g)?.find((found) => /[#&](chain|grid|level)=/.test(found));
}

/** Takes a link apart. Whether its board and hand are valid is for the engine to say. */
export function fromLink(fragment: string): Puzzle {
  const fields = new Fields(fragment);
  // A link that ended a sentence or a bracket often brings that along.
  const version = fields.text("v").match(/^([123])[\p{P}\s>`]*$/u)?.[1];
  if (!version) throw new Error("it is in a format that this playground does not know");
  if (version === "3" && !fields.has("chain")) return puzzleOf(unpacked(fields.text("level")));
  if (!fields.has("chain")) return gridOf(fields, version);
  const puzzle = { ...contestOf("chain"), board: fields.text("chain"), hand: fields.text("hand") };
  if (version === "1") return puzzle;
  const order = fields.choice("order", ["any", "fixed", "swap"]);
  const misses = fields.choice("misses", ["true", "false"]) === "true";
  const runs = version === "3" ? fields.choice("runs", ["stay"]) : undefined;
  return { ...puzzle, rules: chainRules(order, misses, runs) };
}

/** A level's JSON in the base 64 of URLs, which chat programs leave alone. */
function packed(level: grid.Level): string {
  const bytes = Array.from(new TextEncoder().encode(jsonOf(level)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpacked(text: string): grid.Level {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const level = JSON.parse(new TextDecoder().decode(bytes));
    if (level.board.every((row: unknown) => typeof row === "string")) return level;
  } catch {
    // All faults of its form have one cause for the player.
  }
  throw new Error("its level is damaged");
}

function gridOf(fields: Fields, version: string): GridPuzzle {
  const board = fields.text("grid").split("-");
  const refill = version === "2" && fields.has("seed") ? refillOf(fields) : undefined;
  const [depth, most] = [Number(fields.text("depth")), refill ? MOST_MOVES_WITH_REFILL : DEEPEST_PLAN];
  if (!Number.isInteger(depth) || depth < 1 || depth > most) {
    throw new Error(`its depth is not a number from 1 to ${most}`);
  }
  const puzzle = { ...contestOf("grid"), board, depth, ...(refill && { refill }) };
  if (version === "1") return puzzle;
  const move = fields.choice("move", ["rotate", "swap"]);
  return { ...puzzle, rules: { move, match: fields.choice("match", ["lines", "connected"]) } };
}

function refillOf(fields: Fields): Refill {
  const [seed, scores] = [fields.text("seed"), fields.text("stars")];
  if (!/^\d{1,20}$/.test(seed) || BigInt(seed) >= 2n ** 64n)
    throw new Error("its seed is not a whole number below 2⁶⁴");
  const stars = scores.split("-").map(Number) as Refill["stars"];
  if (!/^\d{1,9}(-\d{1,9}){2}$/.test(scores) || stars.some((score, at) => score < (stars[at - 1] ?? 1))) {
    throw new Error("its stars are not three scores, the lowest first");
  }
  return { seed, stars };
}

class Fields extends URLSearchParams {
  constructor(fragment: string) {
    super(fragment.replace(/^#/, ""));
  }

  text(name: string): string {
    const value = this.get(name);
    if (value === null) throw new Error(`it has no "${name}", so it may have been cut short`);
    return value;
  }

  choice<const Choice extends string>(name: string, choices: Choice[]): Choice {
    const chosen = choices.find((choice) => choice === this.text(name));
    if (!chosen) throw new Error(`its "${name}" is none of ${choices.join(", ")}`);
    return chosen;
  }
}
