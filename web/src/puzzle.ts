/** What the playground can load. */

export interface ChainRules {
  order: "any" | "fixed" | "swap";
  misses: boolean;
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
}

export interface Refill {
  /** As digits, since a seed has 64 bits. */
  seed: string;
  /** The scores that earn one, two and three stars. */
  stars: number[];
}

export type Puzzle = ChainPuzzle | GridPuzzle;
export type Kind = Puzzle["kind"];

/** A kind of puzzle with its rules. Every puzzle is one. */
export type Variant = Pick<ChainPuzzle, "kind" | "rules"> | Pick<GridPuzzle, "kind" | "rules">;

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
  if (puzzle.kind === "chain") return true;
  const { rows, columns } = sizeOf(puzzle.board);
  return Math.max(rows, columns) <= LONGEST_PLAYABLE_SIDE;
}

/** The most moves on a grid with no refill, whose goal is an exact plan. */
export const DEEPEST_PLAN = 5;
