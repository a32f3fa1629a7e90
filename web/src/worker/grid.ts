/** A grid's moves and searches. */

import { grid, PlayError } from "tripop";
import type { Position, Search } from "../game.ts";
import type { GridPuzzle } from "../puzzle.ts";

export type GridMove = grid.Move;
export type GridEvent = grid.Event;
export type Answer = grid.Solution;

/** What the engine gives one search by default, and so what all the plans of a game share. */
const SECONDS = 60;

export interface GridPosition extends Position<GridMove> {
  board: string[];
  removed: number;
  answer: Answer;
  /** What the last move did. */
  events: GridEvent[];
  /** Whether those events left no legal move, so that the pieces were rearranged. */
  reshuffled: boolean;
}

export function rowsOf(level: string[] | grid.Level): string[] {
  return Array.isArray(level) ? level : level.board;
}

export function solveGrid({ board, rules }: Pick<GridPuzzle, "board" | "rules">): Answer {
  return grid.solve(board, rules);
}

/** Returns whether the board was dead, and now is not. */
function revive(game: grid.Game): boolean {
  if (!game.is_over) return false;
  try {
    game.reshuffle();
    return true;
  } catch (error) {
    if (error instanceof PlayError) return false;
    throw error;
  }
}

function positionOf(puzzle: GridPuzzle, game: grid.Game, moves: GridMove[], events: GridEvent[]): GridPosition {
  const spent = moves.length >= puzzle.depth;
  const reshuffled = !spent && puzzle.refill !== undefined && revive(game);
  const { board, removed } = game;
  const answer = solveGrid({ board, rules: puzzle.rules });
  return { save: game.save(), over: spent || game.is_over, board, removed, answer, moves, events, reshuffled };
}

export function openGrid(puzzle: GridPuzzle): GridPosition {
  const { board, rules, refill } = puzzle;
  return positionOf(puzzle, new grid.Game(board, { ...rules, seed: refill && BigInt(refill.seed) }), [], []);
}

/** Returns nothing for an illegal move. */
export function playGrid(puzzle: GridPuzzle, { save, moves }: GridPosition, move: GridMove): GridPosition | undefined {
  const game = grid.Game.load(save);
  return game.preview(move) ? positionOf(puzzle, game, [...moves, move], game.play(move)) : undefined;
}

export function searchGrid(puzzle: GridPuzzle, from: GridPosition): Search<GridMove> {
  if (from.over) return { status: "solved", moves: [], value: 0 };
  if (puzzle.refill) return playAhead(puzzle, from);
  const { status, moves, removed } = grid.plan(from.board, puzzle.depth - from.moves.length, puzzle.rules);
  return { status, moves, value: removed };
}

/** An exact plan is out of reach. This plans a few moves at a time, and knows what will fall in. */
function playAhead(puzzle: GridPuzzle, from: GridPosition): Search<GridMove> {
  const options = { time_limit: SECONDS / puzzle.depth };
  let now = from;
  while (!now.over) {
    // Few legal moves leave time to look further.
    const ahead = now.answer.legal_moves > 20 ? 2 : 4;
    const [move] = grid.plan(now.save, Math.min(ahead, puzzle.depth - now.moves.length), options).moves;
    const next = move && playGrid(puzzle, now, move);
    if (!next) break;
    now = next;
  }
  return { status: "estimate", moves: now.moves.slice(from.moves.length), value: now.removed - from.removed };
}
