/** A chain's moves and searches. */

import { chain } from "tripop";
import type { Position, Search } from "../game.ts";
import type { ChainPuzzle } from "../puzzle.ts";

export type ChainMove = chain.Move;

export interface ChainPosition extends Position<ChainMove> {
  board: string;
  hand: string;
  /** What the last move did, or the pops before the first. */
  events: chain.Event[];
}

function positionOf(game: chain.Game, moves: ChainMove[], events: chain.Event[]): ChainPosition {
  return { save: game.save(), over: game.is_over, board: game.board, hand: game.hand, moves, events };
}

export function openChain({ board, hand, rules }: ChainPuzzle): ChainPosition {
  return positionOf(new chain.Game(board, hand, rules), [], chain.play(board, hand, [], rules).opening);
}

export function playChain({ save, moves }: ChainPosition, move: ChainMove): ChainPosition {
  const game = chain.Game.load(save);
  return positionOf(game, [...moves, move], game.play(move));
}

/** Goes by way of the start, since an unlimited hand keeps the colors that have left the board. */
export function searchChain({ board, hand, rules }: ChainPuzzle, after: ChainMove[]): Search<ChainMove> {
  const { status, moves = [] } = chain.solve(board, hand, { ...rules, after });
  return { status, moves, value: moves.length };
}
