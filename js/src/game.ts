/** What the games of both puzzles share. A game is its save, which the engine reads for each call. */

import { call } from "./engine.js";
import type { Limits } from "./generated/grid.js";

/** What `load` and `copy` give a game's constructor in place of a puzzle. */
export class Saves {
  /** The game before each move that `undo` can take back, and last the game now. */
  constructor(readonly texts: string[]) {}

  static of(puzzle: string, save: string | Uint8Array): Saves {
    return new Saves([call(`${puzzle}.Game.load`, save, {})]);
  }
}

export abstract class BaseGame<Move, Legal, Hint, Event> {
  readonly #puzzle: string;
  readonly #saves: string[];

  protected constructor(puzzle: string, subject: unknown, options: unknown) {
    this.#puzzle = puzzle;
    this.#saves = subject instanceof Saves ? subject.texts : [call(`${puzzle}.Game.new`, subject, options)];
  }

  protected ask<Result>(method: string, options: object, required: object = {}): Result {
    return call(`${this.#puzzle}.Game.${method}`, this.save(), options, required);
  }

  protected field<Value>(name: string): Value {
    return JSON.parse(this.save())[name];
  }

  /** Changes the game in a way that is no move. */
  protected amend(save: string): void {
    this.#saves.splice(-1, 1, save);
  }

  /** The game as one line of JSON, which `load` resumes in any language. */
  save(): string {
    return this.#saves.at(-1) ?? "";
  }

  /** A game that goes its own way from here, and can undo the same moves. */
  copy(): this {
    return Reflect.construct(this.constructor, [new Saves([...this.#saves])]);
  }

  get moves_made(): number {
    return this.field("moves_made");
  }

  /** Whether no move is legal, or none is left. */
  get is_over(): boolean {
    return this.ask("is_over", {});
  }

  /** Every move that may be made now. */
  legal_moves(options: Limits = {}): Legal[] {
    return this.ask("legal_moves", options);
  }

  /**
   * The best move for the aim, or `null` if the grid is dead or the chain can no longer be cleared.
   * @throws {PlayError} if a limit ends the search
   */
  hint(options: Limits = {}): Hint | null {
    return this.ask("hint", options);
  }

  /** The events that a move would have, or `null` if it is illegal. Nothing changes. */
  preview(move: Move | string, options: Limits = {}): Event[] | null {
    return this.ask("preview", options, { move: move ?? null });
  }

  /**
   * Makes a move, and tells what happened.
   * @throws {PlayError} if it is illegal, or does not end within the limits; nothing changes then
   */
  play(move: Move | string, options: Limits = {}): Event[] {
    const [events, save] = this.ask<[Event[], string]>("play", options, { move: move ?? null });
    this.#saves.push(save);
    return events;
  }

  /** Goes back to before the last move, and says whether there was one. */
  undo(): boolean {
    return this.#saves.length > 1 && Boolean(this.#saves.pop());
  }
}
