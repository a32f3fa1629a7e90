/** What the playground asks of the generators and of the models of a player. */

import { chain, grid } from "tripop";
import type { Difficulty, Entry, Variant } from "../puzzle.ts";

const CHAINS: Record<Difficulty, chain.GenerateOptions> = {
  easy: { length: 10, colors: 3, par: 2, spare: 2 },
  medium: { length: 14, colors: 4, par: 3, spare: 2 },
  hard: { length: 18, colors: 4, par: 4, spare: 1 },
  expert: { length: 20, colors: 4, par: 5, spare: 1, tricky: true },
};

const GRIDS: Record<Difficulty, grid.GenerateOptions & { depth: number }> = {
  easy: { rows: 4, columns: 4, colors: 4, legal_moves: [8, Infinity], depth: 1 },
  medium: { rows: 5, columns: 5, colors: 5, legal_moves: [6, 16], depth: 2 },
  hard: { rows: 6, columns: 6, colors: 5, legal_moves: [10, 30], depth: 3 },
  expert: { rows: 7, columns: 7, colors: 6, legal_moves: [12, 36], depth: 4 },
};

export function makeLevel({ kind, rules }: Variant, difficulty: Difficulty, seed: number): Entry {
  const origin = { difficulty };
  if (kind === "chain") {
    const [{ board, hand }] = chain.generate({ ...CHAINS[difficulty], ...rules, seed }) as [chain.Puzzle];
    return { puzzle: { kind, rules, board, hand }, origin };
  }
  const { depth, ...options } = GRIDS[difficulty];
  const [made] = grid.generate({ ...options, ...rules, seed }) as [string[] | grid.Level];
  return { puzzle: { kind, rules, board: Array.isArray(made) ? made : made.board, depth }, origin };
}

/** With no number of `games`, it plays as many as the command does. */
export function rateLevel(level: grid.Level, player: grid.Player, games: number | undefined): grid.Rating {
  return grid.rate(level, { player, games });
}

export function tuneLevel(level: grid.Level, player: grid.Player, chance: number): grid.Tuning {
  return grid.tune(level, chance, { player });
}
