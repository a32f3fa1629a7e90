/**
 * A puzzle as the fragment of a URL. Links must open for good, so they hold the puzzle itself
 * rather than a seed, and version 1 never changes:
 *
 *     #chain=WWRRBBWW&hand=BRRWW&v=1
 *     #grid=DBAD-AADA-DBCA&depth=2&v=1
 *
 * The version comes last so that a link that was cut short is noticed, and so that none ends in
 * `*` or `.`, which chat programs take for punctuation.
 */

import type { Puzzle } from "./puzzle.ts";

const MOST_MOVES = 5;

/** Browsers refuse URLs of a few megabytes. */
const MOST_CELLS = 500_000;

/** Returns nothing for a grid too large for a URL. */
export function toLink(puzzle: Puzzle): string | undefined {
  if (puzzle.kind === "chain") return `#chain=${puzzle.board}&hand=${puzzle.hand}&v=1`;
  const cells = puzzle.board.reduce((sum, row) => sum + row.length, 0);
  return cells > MOST_CELLS ? undefined : `#grid=${puzzle.board.join("-")}&depth=${puzzle.depth}&v=1`;
}

/** Takes a link apart. Whether its board and hand are valid is for the engine to say. */
export function fromLink(fragment: string): Puzzle {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const field = (name: string): string => {
    const value = fields.get(name);
    if (value === null) throw new Error(`it has no "${name}", so it may have been cut short`);
    return value;
  };
  if (field("v") !== "1") throw new Error("it is in a format that this playground does not know");
  if (fields.has("chain")) return { kind: "chain", board: field("chain"), hand: field("hand") };
  const board = field("grid").split("-");
  const depth = Number(field("depth"));
  if (!Number.isInteger(depth) || depth < 1 || depth > MOST_MOVES) {
    throw new Error(`its depth is not a number from 1 to ${MOST_MOVES}`);
  }
  return { kind: "grid", board, depth };
}
