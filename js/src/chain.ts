/**
 * The chain: clear a row of balls with the fewest from a hand.
 *
 * A board and a hand are strings of letters or digits, and the hand `"*"` is unlimited.
 * @module
 */

import * as check from "./check.js";
import type { Limits, Seed, Status } from "./common.js";
import { call } from "./engine.js";
import * as wasm from "./generated/bindings.js";

export interface Puzzle {
  board: string;
  /** In sorted order, or `"*"`. */
  hand: string;
}

/** The insertion of one ball. As text, `"R@2"` inserts R with two balls to its left. */
export interface Move {
  color: string;
  /** How many balls lie to its left, on the board as it stands after all earlier pops. */
  index: number;
}

export interface Solution extends Puzzle {
  status: Status;
  /** The fewest moves that clear the board, if the status is `solved`. */
  par: number | null;
  /** If the status is `unknown`, a number of moves that every solution is proved to need. */
  lower_bound?: number;
  /** Moves that clear the board: as many as the par, or the fewest found before a limit. */
  moves?: Move[];
}

export interface RatedMove extends Move {
  /** Whether the board can still be cleared after this move. */
  status: Status;
  /** The fewest further moves that clear it. */
  par_left: number | null;
}

export interface Moves extends Puzzle {
  status: Status;
  par: number | null;
  /** The best first. */
  moves: RatedMove[];
}

export interface Inserted extends Move {
  event: "inserted";
}

export interface Popped {
  event: "popped";
  color: string;
  /** How many balls lay to the left of the run. */
  index: number;
  count: number;
}

/** Each index counts on the board as the events before left it. */
export type Event = Inserted | Popped;

export interface Step extends Move {
  events: Event[];
  /** The board that the move leaves. */
  board: string;
}

/** The puzzle as it was given, and what came of each move. */
export interface Playback extends Puzzle {
  status: Status;
  cleared: boolean;
  /** The hand after the last move. */
  hand_left: string;
  /** The pops before the first move. */
  opening: Event[];
  steps: Step[];
}

export interface SolveOptions extends Limits {
  /** Moves already made on this puzzle: the answer is for the position that they leave. */
  after?: readonly (Move | string)[] | undefined;
}

export interface MovesOptions extends SolveOptions {
  /** Keep only this many; 1 is a hint. */
  top?: number | undefined;
}

export interface GenerateOptions extends Limits {
  /** Default 1. */
  count?: number | undefined;
  /** The same seed and options give the same puzzles in every language. Default 0. */
  seed?: Seed | undefined;
  /** The number of balls on the board. Default 16. */
  length?: number | undefined;
  /** The number of colors to draw from. Default 4. */
  colors?: number | undefined;
  /** The exact par. Default 4. */
  par?: number | undefined;
  /** How many more balls the hand holds than the par needs. Default 0. */
  spare?: number | undefined;
  /** Keep only puzzles where only completing runs fails or costs more. */
  tricky?: boolean | undefined;
}

function puzzle(board: unknown, hand: unknown): [string, string] {
  return [check.text("board", board), check.text("hand", hand)];
}

function written(name: string, moves: unknown): string[] {
  return check.moves(
    name,
    moves,
    (name, { color, index }) => `${check.text(`${name}.color`, color)}@${check.whole(`${name}.index`, index)}`,
  );
}

/**
 * Reads every puzzle of a text or a file's bytes, in any form that the command line takes.
 * @throws {ParseError} at the first bad puzzle, or if there is none
 */
export function read(input: string | Uint8Array): Puzzle[] {
  return call(wasm.chain_read, check.bytes("input", input));
}

/**
 * Finds the par, and one sequence of moves that achieves it.
 * @throws {ParseError}
 * @throws {PlayError} if a move of `after` is illegal
 */
export function solve(board: string, hand: string, options: SolveOptions = {}): Solution {
  const given = new check.Options(options, ["after", "time_limit"]);
  return call(wasm.chain_solve, ...puzzle(board, hand), given.get("after", written) ?? [], given.seconds);
}

/**
 * Rates every distinct move by the par left after it.
 * @throws {ParseError}
 * @throws {PlayError} if a move of `after` is illegal
 */
export function moves(board: string, hand: string, options: MovesOptions = {}): Moves {
  const given = new check.Options(options, ["top", "after", "time_limit"]);
  return call(
    wasm.chain_moves,
    ...puzzle(board, hand),
    given.get("top", check.whole),
    given.get("after", written) ?? [],
    given.seconds,
  );
}

/**
 * Makes the moves in order, and tells what each did.
 * @throws {ParseError}
 * @throws {PlayError} if a move is illegal
 */
export function play(board: string, hand: string, moves: readonly (Move | string)[]): Playback {
  return call(wasm.chain_play, ...puzzle(board, hand), written("moves", moves));
}

/**
 * Makes `count` different puzzles of an exact par, with no starting run.
 * @throws {GenerateError} if the request cannot be met
 */
export function generate(options: GenerateOptions = {}): Puzzle[] {
  const given = new check.Options(options, [
    "count",
    "seed",
    "length",
    "colors",
    "par",
    "spare",
    "tricky",
    "time_limit",
  ]);
  return call(
    wasm.chain_generate,
    given.get("count", check.whole) ?? 1,
    given.get("seed", check.seed),
    given.get("length", check.whole),
    given.get("colors", check.whole),
    given.get("par", check.whole),
    given.get("spare", check.whole),
    given.get("tricky", check.flag),
    given.seconds,
  );
}
