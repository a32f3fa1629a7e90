/** What the playground can load. */

import type { grid } from "tripop";

export interface ChainRules {
  order: "any" | "fixed" | "swap";
  misses: boolean;
  /** A puzzle has this only if a run stands on its board. */
  runs?: "stay";
}

/** From a free hand a miss never helps, so there the page has none. */
export function chainRules(order: ChainRules["order"], misses: boolean, runs?: string | null): ChainRules {
  return { order, misses: misses && order !== "any", ...(runs === "stay" && { runs }) };
}

export interface GridRules {
  move: "rotate" | "swap";
  match: "lines" | "connected";
}

export interface ChainPuzzle {
  kind: "chain";
  rules: ChainRules;
  board: string;
  hand: string;
}

export interface GridPuzzle {
  kind: "grid";
  rules: GridRules;
  board: string[];
  /** How many moves the player has. */
  depth: number;
  /** Without one, blanks fall in, and the goal is the best plan that there is. */
  refill?: Refill;
  /** All of a real level, of which the fields above only repeat some. Its `depth` is 0 if it has no limit. */
  level?: grid.Level;
}

/** JSON of a level or a part of one. A seed past 2⁵³ becomes text, as the engine takes it. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? String(inner) : inner));
}

export function puzzleOf(level: grid.Level): GridPuzzle {
  const rules = { move: level.rules?.move ?? "rotate", match: level.rules?.match ?? "lines" };
  return { kind: "grid", rules, board: level.board, depth: level.move_limit ?? 0, level };
}

/** A grid as the engine takes it. */
export function levelOf({ board, rules, depth, refill, level }: GridPuzzle): grid.Level {
  return level ?? { board, rules, move_limit: depth, ...refill };
}

export interface Refill {
  /** As digits, since a seed has 64 bits. */
  seed: string;
  /** The scores that earn one, two and three stars. */
  stars: [number, number, number];
}

export type Puzzle = ChainPuzzle | GridPuzzle;
export type Kind = Puzzle["kind"];

/** A kind of puzzle with its rules. Every puzzle is one. All real levels are of one variant, whatever their rules. */
export type Variant = Pick<ChainPuzzle, "kind" | "rules"> | (Pick<GridPuzzle, "kind" | "rules"> & { level?: unknown });

export function isReal(variant: Variant): boolean {
  return "level" in variant && variant.level !== undefined;
}

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A level of a campaign, from 1, with the chance that the engine's model of a player wins it; or a random level. */
export type Origin = { level: number; chance: number } | { difficulty: Difficulty };

export interface Entry {
  puzzle: Puzzle;
  /** None for a puzzle that was typed or linked to. */
  origin?: Origin | undefined;
}

export const BLANK = ".";

export function sizeOf(board: string[]): { rows: number; columns: number } {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

/** Past this, a grid has too many pieces to animate, or to find one's way in. */
export const LONGEST_PLAYABLE_SIDE = 40;

export function isPlayable(puzzle: Puzzle): boolean {
  if (puzzle.kind === "chain" || puzzle.level) return true;
  const { rows, columns } = sizeOf(puzzle.board);
  return Math.max(rows, columns) <= LONGEST_PLAYABLE_SIDE;
}

/** The most moves on a grid with no refill, whose goal is an exact plan. */
export const DEEPEST_PLAN = 5;

/** The most moves that the link of a bare board with a refill can hold. */
export const MOST_MOVES_WITH_REFILL = 99;
