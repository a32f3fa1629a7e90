/** Puzzles from text, through the engine's readers. */

import { chain, grid, ParseError } from "tripop";
import { type Puzzle, sizeOf, type Variant } from "../puzzle.ts";
import { contestOf, variantsOf } from "../variants.ts";
import { rowsOf } from "./grid.ts";

/** The first puzzle of a text, and how many it holds. The rest never cross over to the page. */
interface Reading {
  puzzle: Puzzle;
  count: number;
}

/** The puzzle as the engine spells it, or the engine's reason to refuse it. */
export function check(puzzle: Puzzle): Puzzle {
  if (puzzle.kind === "grid") return { ...puzzle, board: grid.play(puzzle.board, []).board };
  const { board, hand } = chain.play(puzzle.board, puzzle.hand, [], puzzle.rules);
  return { ...puzzle, board, hand };
}

/** Reads a text as the `open` tab's kind of puzzle, or failing that as the `other`'s. */
export function read(text: string, open: Variant, other: Variant, depth: number | undefined): Reading {
  const first = attempt(() => readAs(open, text, depth));
  if (!(first instanceof ParseError)) return first;
  const second = attempt(() => readAs(other, text, depth));
  if (second instanceof ParseError) {
    // Any grid is at once a chain with no hand, so the grid's reader has the better reason if it got further.
    if (other.kind !== "grid" || second.line <= first.line) throw first;
    throw new ParseError(`as a grid, ${second.message}. As a chain, ${first.message}`, second.line, second.column);
  }
  // A single row is more likely a chain whose hand was forgotten.
  if (second.puzzle.kind === "grid" && second.puzzle.board.length === 1) throw first;
  return second;
}

/** The engine refuses rules that contradict a text's own, or its unlimited hand. Then those that it takes apply. */
function readAs(chosen: Variant, text: string, depth: number | undefined): Reading {
  const reader = chosen.kind === "chain" ? chain : grid;
  const { length: count } = reader.read(text);
  const { rules } =
    [chosen, ...variantsOf(chosen.kind)].find(
      ({ rules }) => !(attempt(() => reader.read(text, rules as object)) instanceof ParseError),
    ) ?? contestOf(chosen.kind);
  if ("order" in rules) {
    const [{ board, hand }] = chain.read(text) as [chain.Level];
    return { puzzle: check({ kind: "chain", rules, board, hand }), count };
  }
  const [level = []] = grid.read(text);
  // The table shows bare boards alone, and only a real level's playback says whether it is won.
  if ("won" in grid.play(level, []))
    throw new ParseError("the playground plays bare boards, and this level has more", 1, 1);
  const board = rowsOf(level);
  return { puzzle: { kind: "grid", rules, board, depth: depth ?? suitableDepth(board) }, count };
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
