/** One puzzle in play: its history, the searches beside it, hints and the solution. */

import { byId } from "./dom.ts";
import { Cancelled, solver } from "./engine.ts";
import type { Game, Search, View } from "./game.ts";
import { hurry } from "./motion.ts";
import * as panel from "./panel.ts";
import { sentence } from "./words.ts";

interface Turn<Position, Move> {
  position: Position;
  search?: Search<Move> | undefined;
}

/** The solution on show, and the player's own game to come back to. */
interface Walkthrough<Position, Move> {
  moves: Move[];
  own: Turn<Position, Move>[];
}

export class Session<Position, Move> {
  readonly #game: Game<Position, Move>;
  readonly #view: View<Position, Move>;
  readonly #start: Turn<Position, Move>;
  /** The turns after the start. */
  #turns: Turn<Position, Move>[] = [];
  #walkthrough: Walkthrough<Position, Move> | undefined;
  #searching: Turn<Position, Move> | undefined;
  /** What the player asked for, to be shown once its search is in. */
  #wish: "hint" | "solution" | undefined;
  #queue = Promise.resolve();
  #queued = 0;
  #closed = false;

  constructor(game: Game<Position, Move>, position: Position) {
    this.#game = game;
    this.#start = { position };
    this.#view = game.createView(byId("board"), { play: (move) => this.#playOwn(move), say: panel.say });
    this.#enqueue(async () => {
      panel.say(game.instruction);
      this.#render();
      await this.#view.animate(position);
    });
  }

  get #now(): Turn<Position, Move> {
    return this.#turns.at(-1) ?? this.#start;
  }

  undo(): void {
    this.#enqueue(() => this.#goTo(this.#turns.slice(0, -1)));
  }

  restart(): void {
    this.#enqueue(() => this.#goTo([]));
  }

  hint(): void {
    this.#enqueue(() => this.#wishFor("hint"));
  }

  toggleSolution(): void {
    this.#enqueue(() => {
      if (!this.#walkthrough) return this.#wishFor("solution");
      this.#goTo(this.#walkthrough.own);
      this.#walkthrough = undefined;
    });
  }

  /** Leaves the solution too, unlike `restart`. */
  playAgain(): void {
    this.#enqueue(() => {
      this.#walkthrough = undefined;
      this.#goTo([]);
    });
  }

  stepOn(): void {
    this.#enqueue(async () => {
      const move = this.#walkthrough?.moves[this.#turns.length];
      if (move) await this.#play(move);
    });
  }

  cancel(): void {
    this.#wish = undefined;
    for (const turn of [this.#start, this.#now]) turn.search ??= { status: "cancelled", moves: [], value: 0 };
    solver.cancel();
    this.#render();
  }

  focus(): void {
    void this.#queue.then(() => this.#view.focus());
  }

  close(): void {
    this.#closed = true;
    solver.cancel();
    this.#view.dispose();
  }

  /** Actions run one after another, so that none starts from a board that is still moving. */
  #enqueue(action: () => void | Promise<void>): void {
    hurry(this.#queued++ > 0);
    panel.setBusy("moving", true);
    this.#queue = this.#queue.then(async () => {
      if (this.#closed) return;
      try {
        await action();
      } catch (error) {
        if (!this.#closed) panel.say(sentence(error));
      }
      if (this.#closed) return;
      hurry(--this.#queued > 1);
      this.#view.show(this.#now.position);
      this.#refresh();
      panel.setBusy("moving", this.#queued > 0);
    });
  }

  #playOwn(move: Move): void {
    // It was aimed at a board that is about to change.
    if (this.#queued > 0) return;
    this.#enqueue(async () => {
      const shown = this.#walkthrough?.moves[this.#turns.length];
      const follows = shown && this.#game.notation(shown) === this.#game.notation(move);
      try {
        await this.#play(move);
        if (!follows) this.#walkthrough = undefined;
      } catch (error) {
        await this.#view.refuse();
        throw error;
      }
    });
  }

  async #play(move: Move): Promise<void> {
    const position = await this.#game.play(this.#now.position, move);
    if (this.#closed) return;
    this.#wish = undefined;
    this.#turns.push({ position });
    this.#view.point(undefined);
    panel.say(this.#game.narrate(position));
    this.#keepSearching();
    await this.#view.animate(position);
  }

  #goTo(turns: Turn<Position, Move>[]): void {
    this.#wish = undefined;
    this.#turns = turns;
    this.#view.point(undefined);
    panel.say(this.#game.instruction);
  }

  #wishFor(wish: "hint" | "solution"): void {
    this.#wish = wish;
    for (const turn of [this.#start, this.#now]) {
      if (turn.search?.status === "cancelled") turn.search = undefined;
    }
  }

  /** Searches the start, then the position on show, and drops a search that neither needs. */
  #keepSearching(): void {
    const turn = [this.#start, this.#now].find(({ search }) => !search);
    if (this.#searching) {
      if (this.#searching !== turn) solver.cancel();
    } else if (turn) {
      void this.#search(turn);
    }
  }

  async #search(turn: Turn<Position, Move>): Promise<void> {
    this.#searching = turn;
    try {
      turn.search = await this.#game.search(turn.position);
    } catch (error) {
      if (!(error instanceof Cancelled)) {
        this.cancel();
        panel.say(sentence(error));
      }
    }
    this.#searching = undefined;
    // An action that is under way refreshes when it ends.
    if (!this.#closed && this.#queued === 0) this.#refresh();
  }

  #refresh(): void {
    this.#grantWish();
    this.#keepSearching();
    const next = this.#walkthrough?.moves[this.#turns.length];
    if (next) this.#recommend("Next", next);
    this.#render();
  }

  #grantWish(): void {
    const wish = this.#wish;
    const { search } = wish === "hint" ? this.#now : this.#start;
    if (!wish || !search) return;
    this.#wish = undefined;
    const [first] = search.moves;
    if (!first) {
      if (search.status === "solved") panel.say("There is no move to make.");
      else if (search.status !== "impossible") panel.say("The solver found nothing in time.");
      else if (this.#start.search?.status === "impossible") panel.say("This puzzle has no solution.");
      else panel.say("There is no solution from here. Try Undo.");
    } else if (wish === "hint") {
      this.#recommend(search.status === "solved" ? "Hint" : "The best found in time", first);
    } else {
      this.#walkthrough = { moves: search.moves, own: this.#turns };
      this.#goTo([]);
      this.#view.show(this.#start.position);
    }
  }

  #recommend(label: string, move: Move): void {
    this.#view.point(move);
    panel.say(`${label}: ${this.#game.describe(this.#now.position, move)}.`);
  }

  #render(): void {
    const searches = [this.#start.search, this.#now.search];
    panel.show({
      report: this.#game.report(this.#now.position, this.#start.search, this.#now.search),
      searching: searches.includes(undefined),
      cancelled: searches.some((search) => search?.status === "cancelled"),
      played: this.#turns.length,
      steps: this.#walkthrough?.moves.map((move) => this.#game.notation(move)),
    });
  }
}
