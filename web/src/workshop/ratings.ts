/** Rates the draft in a worker: first roughly, to keep up with the edits, and then as the command does. */

import type { grid } from "tripop";
import { Cancelled, tester } from "../engine.ts";

export const PLAYERS: grid.Player[] = ["random", "greedy", "careful"];

/** The games of a first look, which also shows how long a game takes. */
const GLANCE = { random: 40, greedy: 20, careful: 3 };
/** What the second look of each player may take, and how long an edit waits for a look that is under way. */
const MILLISECONDS = 200;

export type Ratings = Partial<Record<grid.Player, grid.Rating>>;

export class Rater {
  readonly #show: (ratings: Ratings, isFinal: boolean) => void;
  readonly #fail: (error: unknown) => void;
  /** Counts the levels asked about, so that an earlier one's work stops. */
  #asked = 0;
  #pending: Promise<unknown> = Promise.resolve();
  /** A worker's first call also starts the engine, and another worker would only take as long again. */
  #isStarted = false;

  constructor(show: (ratings: Ratings, isFinal: boolean) => void, fail: (error: unknown) => void) {
    this.#show = show;
    this.#fail = fail;
  }

  async stop(): Promise<void> {
    const asked = ++this.#asked;
    const late = new Promise((resolve) => setTimeout(resolve, MILLISECONDS, "late"));
    const isLate = (await Promise.race([this.#pending.catch(() => {}), late])) === "late";
    if (!isLate || !this.#isStarted || asked !== this.#asked) return;
    tester.cancel();
    this.#isStarted = false;
  }

  async rate(level: grid.Level): Promise<void> {
    const [stopped, asked] = [this.stop(), this.#asked];
    await stopped;
    const ratings: Ratings = {};
    const look = async (player: grid.Player, games: number | undefined): Promise<number> => {
      if (asked !== this.#asked) throw new Cancelled();
      const [start, call] = [performance.now(), tester.call("rateLevel", level, player, games)];
      this.#pending = call;
      ratings[player] = await call;
      this.#isStarted = true;
      if (asked === this.#asked) this.#show(ratings, games === undefined && player === PLAYERS.at(-1));
      return performance.now() - start;
    };
    try {
      const paces = [];
      for (const player of PLAYERS) paces.push((await look(player, GLANCE[player])) / GLANCE[player]);
      for (const [at, player] of PLAYERS.entries()) {
        const games = Math.min(25 * GLANCE[player], Math.floor(MILLISECONDS / (paces[at] ?? 1)));
        if (games > GLANCE[player]) await look(player, games);
      }
      for (const player of PLAYERS) await look(player, undefined);
    } catch (error) {
      if (asked === this.#asked) this.#fail(error);
    }
  }
}
