/**
 * The grid: rotate a row or a column to line up the most pieces.
 *
 * Rows and columns count from 0, except in the text of a move, where they count from 1.
 * @module
 */

import * as check from "./check.js";
import type { Limits, Seed, Status } from "./common.js";
import { call } from "./engine.js";
import * as wasm from "./generated/bindings.js";

/** A letter, a digit, or `"."` or `null` for a blank. */
export type Cell = string | number | null;

/** Rows, each a string or an array of cells; or a text in any form that the command line takes. */
export type BoardLike = string | readonly (string | readonly Cell[])[];

export type Axis = "row" | "column";

/** Where two groups cross, `pieces` counts the cell twice, as the contest does, and `cells` once. */
export type Score = "pieces" | "cells";

/** A rotation of a row to the right or of a column down. As text, `"r2+1"` or `"c3+2"`. */
export interface Move {
  axis: Axis;
  index: number;
  shift: number;
}

export interface Solution {
  /** `solved`, on a dead board too, or `unknown`: the rest then covers the moves scored in time. */
  status: Status;
  legal_moves: number;
  max_pieces: number;
  /** `null` on a dead board. */
  best: Move | null;
}

export interface RatedMove extends Move {
  /** Its score, with no cascade. */
  pieces: number;
}

export interface Moves {
  status: Status;
  /** How many moves are legal, listed or not. */
  legal_moves: number;
  /** The best first. */
  moves: RatedMove[];
}

export interface Plan {
  /** If it is `unknown`, this is the best plan found in time. */
  status: Status;
  /** The cells that these moves remove, cascades included. */
  removed: number;
  moves: Move[];
}

/** A straight run of three or more of one color, from its top or left end. */
export interface Group {
  color: string;
  axis: Axis;
  row: number;
  column: number;
  length: number;
}

/** A piece that dropped from one row to another. */
export interface Fall {
  column: number;
  from: number;
  to: number;
}

/** A new piece, where it landed. A blank has no color. */
export interface Piece {
  row: number;
  column: number;
  color: string | null;
}

export interface Rotated extends Move {
  event: "rotated";
}

export interface Popped {
  event: "popped";
  groups: Group[];
  /** How many cells they cover. */
  cells: number;
}

export interface Fell {
  event: "fell";
  falls: Fall[];
}

export interface Refilled {
  event: "refilled";
  pieces: Piece[];
}

/** A move is a rotation, then rounds of a pop, a fall and a refill. */
export type Event = Rotated | Popped | Fell | Refilled;

export interface Step extends Move {
  events: Event[];
  /** The board that the move leaves. */
  board: string[];
}

export interface Playback {
  /** The board as it was given. */
  board: string[];
  status: Status;
  /** The cells that all the moves removed. */
  removed: number;
  steps: Step[];
}

export interface SolveOptions extends Limits {
  /** Default `pieces`. */
  score?: Score | undefined;
}

export interface MovesOptions extends SolveOptions {
  /** Keep only this many; 1 is a hint. */
  top?: number | undefined;
}

export interface PlayOptions {
  /** Refill with the starting board's colors, in an order that this fixes, rather than with blanks. */
  seed?: Seed | undefined;
}

export interface PlanOptions extends PlayOptions, Limits {
  /** Moves already made on this board: the plan goes on from them, and so does a seeded refill. */
  after?: readonly (Move | string)[] | undefined;
}

export interface GenerateOptions extends Limits {
  /** Default 1. */
  count?: number | undefined;
  /** The same seed and options give the same boards in every language. Default 0. */
  seed?: Seed | undefined;
  /** Default 8. */
  rows?: number | undefined;
  /** Default 8. */
  columns?: number | undefined;
  /** The number of colors to draw from. Default 6. */
  colors?: number | undefined;
  /** An exact number, or the fewest and the most, both included. Default `[1, Infinity]`. */
  legal_moves?: number | readonly [fewest: number, most: number] | undefined;
}

function cell(name: string, value: unknown): string {
  if (value === null) return ".";
  if (typeof value !== "string" && typeof value !== "number") throw check.wrongType(name, "a cell", value);
  const text = String(value);
  if (text.length === 1) return text;
  throw new RangeError(
    `${name} must be one letter, one digit, or "." or null for a blank, not ${JSON.stringify(text)}`,
  );
}

function row(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  if (!Array.isArray(value)) throw check.wrongType(name, "a string or an array of cells", value);
  return check.list(name, value, cell).join("");
}

function textOrRows(board: unknown): [string | undefined, string[]] {
  if (typeof board === "string") return [board, []];
  if (!Array.isArray(board)) throw check.wrongType("board", "a string or an array of rows", board);
  return [undefined, check.list("board", board, row)];
}

function written(name: string, moves: unknown): string[] {
  return check.moves(name, moves, (name, { axis, index, shift }) => {
    const letter = check.choice(`${name}.axis`, axis, ["row", "column"]).charAt(0);
    return `${letter}${check.whole(`${name}.index`, index) + 1}+${check.whole(`${name}.shift`, shift)}`;
  });
}

function countsCells(given: check.Options<SolveOptions>): boolean {
  return given.get("score", (name, score) => check.choice(name, score, ["pieces", "cells"])) === "cells";
}

function range(name: string, value: unknown): bigint[] {
  if (!Array.isArray(value)) return range(name, [check.whole(name, value), value]);
  if (value.length !== 2) throw new RangeError(`${name} must be a number or [fewest, most]`);
  const [fewest, most] = value;
  return [
    BigInt(check.whole(`${name}[0]`, fewest)),
    most === Infinity ? check.LARGEST_U64 : BigInt(check.whole(`${name}[1]`, most)),
  ];
}

/**
 * Reads every board of a text or a file's bytes, in any form that the command line takes.
 * @throws {ParseError} at the first bad board, or if there is none
 */
export function read(input: string | Uint8Array): string[][] {
  return call(wasm.grid_read, check.bytes("input", input));
}

/**
 * Counts the legal moves and finds the best.
 * @throws {ParseError}
 */
export function solve(board: BoardLike, options: SolveOptions = {}): Solution {
  const given = new check.Options(options, ["score", "time_limit"]);
  return call(wasm.grid_solve, ...textOrRows(board), countsCells(given), given.seconds);
}

/**
 * Lists the legal moves with their scores.
 * @throws {ParseError}
 */
export function moves(board: BoardLike, options: MovesOptions = {}): Moves {
  const given = new check.Options(options, ["top", "score", "time_limit"]);
  return call(wasm.grid_moves, ...textOrRows(board), countsCells(given), given.get("top", check.whole), given.seconds);
}

/**
 * Makes the moves in order, with their cascades, and tells what each did.
 * @throws {ParseError}
 * @throws {PlayError} if a move is illegal or a cascade does not end
 */
export function play(board: BoardLike, moves: readonly (Move | string)[], options: PlayOptions = {}): Playback {
  const given = new check.Options(options, ["seed"]);
  return call(wasm.grid_play, ...textOrRows(board), written("moves", moves), given.get("seed", check.seed));
}

/**
 * Finds the sequence of up to `depth` moves that removes the most cells, cascades included.
 * @throws {ParseError}
 * @throws {PlayError} if a move of `after` is illegal or a cascade does not end
 */
export function plan(board: BoardLike, depth: number, options: PlanOptions = {}): Plan {
  const given = new check.Options(options, ["seed", "after", "time_limit"]);
  return call(
    wasm.grid_plan,
    ...textOrRows(board),
    check.whole("depth", depth),
    given.get("seed", check.seed),
    given.get("after", written) ?? [],
    given.seconds,
  );
}

/**
 * Makes `count` different boards with no group.
 * @throws {GenerateError} if the request cannot be met
 */
export function generate(options: GenerateOptions = {}): string[][] {
  const given = new check.Options(options, ["count", "seed", "rows", "columns", "colors", "legal_moves", "time_limit"]);
  const [fewest, most] = given.get("legal_moves", range) ?? [];
  return call(
    wasm.grid_generate,
    given.get("count", check.whole) ?? 1,
    given.get("seed", check.seed),
    given.get("rows", check.whole),
    given.get("columns", check.whole),
    given.get("colors", check.whole),
    fewest,
    most,
    given.seconds,
  );
}
