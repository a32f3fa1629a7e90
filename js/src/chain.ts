/**
 * The chain: clear a row of balls with the fewest from a hand.
 *
 * Each function takes a board and a hand, or in their place one level. It throws a `ParseError` for one that it cannot
 * read, and a `PlayError` for an illegal move.
 * @module
 */

import { call } from "./engine.js";
import { BaseGame, Saves } from "./game.js";
import type * as T from "./generated/chain.js";

export type * from "./generated/chain.js";
export type Puzzle = T.Level;
export type Stage = T.Stage & { par: number; win_chance: number };

/** A level, a board and its hand, or a text or a save in any form that the command line takes. */
export type LevelLike = T.Level | readonly [board: string, hand: string] | string;

type Options<Own = unknown> = Own & T.Limits & T.Rules;
type Asked<Rest extends unknown[]> = [board: string, hand: string, ...Rest] | [level: LevelLike, ...Rest];

/** The level, and then the other arguments. */
function split([first, ...rest]: unknown[]): unknown[] {
  return typeof rest[0] === "string" ? [[first, rest.shift()], ...rest] : [first, ...rest];
}

function ask<Result>(verb: string, args: unknown[]): Result {
  const [level, options = {}] = split(args);
  return call(`chain.${verb}`, level, options);
}

/** Reads every level of a text or a file's bytes, in any form that the command line takes. */
export function read(input: string | Uint8Array, rules: T.Rules = {}): T.Level[] {
  return call("chain.read", input, rules);
}

/** Finds the par, and one sequence of moves that achieves it. */
export function solve(...args: Asked<[options?: Options<T.SolveOptions>]>): T.Solution {
  return ask("solve", args);
}

/** Solves levels in order, unless one of them cannot be read. */
export function solve_batch(levels: readonly LevelLike[], options: Options<T.SolveOptions> = {}): T.Solution[] {
  return call("chain.solve_batch", levels, options);
}

/** Does what `solve` does, and tells how the solution goes or why there is none. */
export function explain(...args: Asked<[options?: Options<T.ExplainOptions>]>): T.Explanation {
  return ask("explain", args);
}

/** Rates every distinct move by the par left after it. */
export function moves(...args: Asked<[options?: Options<T.MovesOptions>]>): T.Moves {
  return ask("moves", args);
}

/** Makes the moves in order, and tells what each did. */
export function play(...args: Asked<[moves: readonly T.GivenMove[], options?: Options]>): T.Playback {
  const [level, moves = null, options = {}] = split(args);
  return call("chain.play", level, options, { moves });
}

/** Tells how hard a level is for the casual player. */
export function rate(...args: Asked<[options?: Options<T.RateOptions>]>): T.Rating {
  return ask("rate", args);
}

/** Makes different levels of an exact par, with no starting run, or throws a `GenerateError`. */
export function generate(options: Options<T.GenerateOptions> = {}): T.Level[] {
  return call("chain.generate", null, options);
}

/** Makes `count` distinct levels that grow steadily harder for the casual player. */
export function campaign(options: Options<T.CampaignOptions> = {}): Stage[] {
  return call("chain.campaign", null, options);
}

/** Makes a worksheet with an answer key, as one HTML file. It takes what `solve_batch` or `read` does. */
export function sheet(
  levels: string | Uint8Array | readonly LevelLike[],
  options: Options<T.SheetOptions> = {},
): string {
  return call("chain.sheet", levels, options);
}

/** A chain in play. Runs on the starting board pop at once. */
export class Game extends BaseGame<T.Move, T.Move, T.RatedMove, T.Event> {
  constructor(...args: Asked<[rules?: T.Rules]>) {
    const [level, rules = {}] = split(args);
    super("chain", level, rules);
  }

  /**
   * Resumes what `save` gave. Moves made before it cannot be undone.
   * @throws {ParseError} if it is damaged, is a grid's, or comes from a later version
   */
  static load(save: string | Uint8Array): Game {
    return Reflect.construct(Game, [Saves.of("chain", save)]);
  }

  /** Empty once the game is won. */
  get board(): string {
    return this.field("board");
  }

  /** The balls that are left, in their order. */
  get hand(): string {
    return this.field("hand");
  }

  get rules(): T.Rules {
    return this.field("rules");
  }
}
