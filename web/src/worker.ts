/** Runs the engine away from the page. Every rule that the playground applies is asked for here. */

import { chain, grid, ParseError } from "tripop";
import { makeLevel, suitableDepth } from "./levels.ts";
import type { Kind, Puzzle } from "./puzzle.ts";

/** The first puzzle of a text, and how many it holds. The rest never cross over to the page. */
function read(kind: Kind, text: string, depth: number | undefined): { puzzle: Puzzle; count: number } {
  if (kind === "chain") {
    const puzzles = chain.read(text) as [chain.Puzzle];
    return { puzzle: { kind, ...puzzles[0] }, count: puzzles.length };
  }
  const boards = grid.read(text) as [string[]];
  const [board] = boards;
  return { puzzle: { kind, board, depth: depth ?? suitableDepth(board) }, count: boards.length };
}

/** The puzzle as the engine spells it, or the engine's reason to refuse it. */
function check(puzzle: Puzzle): Puzzle {
  if (puzzle.kind === "grid") return { ...puzzle, board: grid.play(puzzle.board, []).board };
  const { board, hand } = chain.play(puzzle.board, puzzle.hand, []);
  return { ...puzzle, board, hand };
}

const tasks = {
  read,
  check,
  makeLevel,
  playChain: chain.play,
  solveChain: chain.solve,
  playGrid: grid.play,
  solveGrid: grid.solve,
  planGrid: grid.plan,
};

export type Tasks = typeof tasks;

export interface Request {
  id: number;
  task: keyof Tasks;
  args: unknown[];
}

export interface Failure {
  message: string;
  place?: { line: number; column: number };
}

export type Reply = { id: number; value: unknown } | { id: number; failure: Failure };

function answer({ id, task, args }: Request): Reply {
  try {
    return { id, value: (tasks[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    const failure: Failure = { message: error instanceof Error ? error.message : String(error) };
    if (error instanceof ParseError) failure.place = { line: error.line, column: error.column };
    return { id, failure };
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(answer(data)));
