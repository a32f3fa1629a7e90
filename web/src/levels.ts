/** What each difficulty asks of the generators. */

import { chain, grid } from "tripop";
import { type Kind, type Puzzle, sizeOf } from "./puzzle.ts";

export type Difficulty = "easy" | "medium" | "hard" | "expert";

const CHAINS: Record<Difficulty, chain.GenerateOptions> = {
  easy: { length: 10, colors: 3, par: 2, spare: 2 },
  medium: { length: 14, colors: 4, par: 3, spare: 2 },
  hard: { length: 18, colors: 4, par: 4, spare: 1 },
  expert: { length: 20, colors: 4, par: 5, spare: 1, tricky: true },
};

const GRIDS: Record<Difficulty, grid.GenerateOptions & { depth: number }> = {
  easy: { rows: 4, columns: 4, colors: 4, legal_moves: [4, 10], depth: 1 },
  medium: { rows: 5, columns: 5, colors: 5, legal_moves: [6, 16], depth: 2 },
  hard: { rows: 6, columns: 6, colors: 5, legal_moves: [10, 30], depth: 3 },
  expert: { rows: 7, columns: 7, colors: 6, legal_moves: [12, 36], depth: 4 },
};

export function makeLevel(kind: Kind, difficulty: Difficulty, seed: number): Puzzle {
  if (kind === "chain") {
    const [puzzle] = chain.generate({ ...CHAINS[difficulty], seed }) as [chain.Puzzle];
    return { kind, ...puzzle };
  }
  const { depth, ...options } = GRIDS[difficulty];
  const [board] = grid.generate({ ...options, seed }) as [string[]];
  return { kind, board, depth };
}

/** As many moves as the solver can plan for at once on a board of this size. */
export function suitableDepth(board: string[]): number {
  const { rows, columns } = sizeOf(board);
  if (rows * columns <= 64) return 3;
  return rows * columns <= 225 ? 2 : 1;
}
