/** Puzzles from text, through the engine's readers. */

import { chain, grid, ParseError } from "tripop";
import {
  chainRules,
  DEEPEST_PLAN,
  type GridPuzzle,
  MOST_MOVES_WITH_REFILL,
  type Puzzle,
  puzzleOf,
  sizeOf,
  type Variant,
} from "../puzzle.ts";

/** The first puzzle of a text, and how many it holds. The rest never cross over to the page. */
interface Reading {
  puzzle: Puzzle;
  count: number;
  /** Why the text could be read only up to some line. */
  fault?: string;
}

/** JSON is a whole level: what it leaves out is as in the contest, and not as on the page. */
const IS_JSON = /^\s*(\/\/.*\s*)*\[?\s*\{/;

/** Reads a text as the `open` tab's kind of puzzle, or failing that as the `other`'s. */
export function read(text: string, open: Variant, other: Variant, depth: number | undefined): Reading {
  const first = attempt(() => readAs(open, text, depth));
  if (!(first instanceof ParseError)) return first;
  const second = attempt(() => readAs(other, text, depth));
  if (second instanceof ParseError) {
    const start = before(first, open, text, depth) ?? before(second, other, text, depth);
    if (start) return start;
    // Any grid is at once a chain with no hand, so the grid's reader has the better reason if it got further.
    if (other.kind !== "grid" || second.line <= first.line) throw first;
    throw new ParseError(`as a grid, ${second.message}. As a chain, ${first.message}`, second.line, second.column);
  }
  // A single row is more likely a chain whose hand was forgotten.
  if (second.puzzle.kind === "grid" && second.puzzle.board.length === 1) throw first;
  return second;
}

/** What the lines before a fault hold, if that is surely whole: bare rows may be only the top of a grid. */
function before(
  { line, message }: ParseError,
  variant: Variant,
  text: string,
  depth: number | undefined,
): Reading | undefined {
  const start = text.split("\n", line - 1).join("\n");
  const isWhole = variant.kind === "chain" || IS_JSON.test(start) || /^\s*\d+\s+\d+\s|\n\s*$/.test(start);
  const reading = isWhole && start.trim() ? attempt(() => readAs(variant, start, depth)) : undefined;
  return reading && !(reading instanceof ParseError) ? { ...reading, fault: message } : undefined;
}

function readAs(chosen: Variant, text: string, depth: number | undefined): Reading {
  if (chosen.kind === "grid") {
    const levels = readGrids(text, IS_JSON.test(text) ? {} : chosen.rules);
    return { puzzle: gridOf(levels[0] ?? { board: [] }, depth), count: levels.length };
  }
  // The engine refuses rules that contradict a text's own, or its unlimited hand.
  const under = IS_JSON.test(text) ? undefined : attempt(() => chain.read(text, chosen.rules));
  const levels: chain.Level[] = Array.isArray(under) ? under : chain.read(text);
  const { board = "", hand = "", rules: own } = levels[0] ?? {};
  const rules = chainRules(own?.order ?? "any", own?.misses === true, own?.runs);
  return { puzzle: { kind: "chain", rules, board, hand }, count: levels.length };
}

export function readGrids(text: string, rules: grid.Rules = {}): grid.Level[] {
  return grid.read(text, rules).map((level) => (Array.isArray(level) ? { board: level } : level));
}

/** A bare board wherever that is the same game, since only it has a goal that is proved best. */
function gridOf(level: grid.Level, depth: number | undefined): GridPuzzle {
  const { board, rules, move_limit, seed, stars, name: _, legend: __, ...more } = level;
  const { level: ___, ...bare } = puzzleOf(level);
  const isBare =
    Object.keys(more).length === 0 && !("won" in grid.play(level, [])) && !Object.hasOwn(rules ?? {}, "specials");
  if (isBare && seed === undefined && !stars && (move_limit ?? 1) <= DEEPEST_PLAN && move_limit !== 0) {
    return { ...bare, depth: depth ?? move_limit ?? suitableDepth(board) };
  }
  const hasLink = move_limit && move_limit <= MOST_MOVES_WITH_REFILL && stars && stars[0] > 0;
  return isBare && seed !== undefined && hasLink ? { ...bare, refill: { seed: String(seed), stars } } : puzzleOf(level);
}

function attempt<Value>(read: () => Value): Value | ParseError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}

/** As many moves as the solver can plan for at once on a board of this size. */
function suitableDepth(board: string[]): number {
  const { rows, columns } = sizeOf(board);
  if (rows * columns <= 64) return 3;
  return rows * columns <= 225 ? 2 : 1;
}
