/** What the playground can load. */

export interface ChainPuzzle {
  kind: "chain";
  board: string;
  hand: string;
}

export interface GridPuzzle {
  kind: "grid";
  board: string[];
  /** How many moves the player has. */
  depth: number;
}

export type Puzzle = ChainPuzzle | GridPuzzle;
export type Kind = Puzzle["kind"];

export const BLANK = ".";

export function sizeOf(board: string[]): { rows: number; columns: number } {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

/** Past this, a grid has too many pieces to animate, or to find one's way in. */
export const LONGEST_PLAYABLE_SIDE = 40;

export function isPlayable(board: string[]): boolean {
  const { rows, columns } = sizeOf(board);
  return Math.max(rows, columns) <= LONGEST_PLAYABLE_SIDE;
}
