/** The level that is being built, with its history. It need not be one that the engine takes. */

import type { grid } from "tripop";
import { retrieve, store } from "../page/storage.ts";

const KEY = "tripop.draft.v1";
const MOST_UNDONE = 200;

export const FRESH: grid.Level = {
  name: "My level",
  rules: { move: "swap", match: "lines", specials: true },
  move_limit: 12,
  palette: "RYBGP",
  goals: { R: 30 },
  board: Array(8).fill("????????"),
};

function kept(): grid.Level {
  const level = retrieve(KEY) as grid.Level | undefined;
  const board: unknown = level?.board;
  const isBoard = Array.isArray(board) && board.length > 0 && board.every((row) => typeof row === "string" && row);
  return level && isBoard ? level : FRESH;
}

export class Draft {
  #level = kept();
  readonly #past: grid.Level[] = [];
  readonly #future: grid.Level[] = [];
  /** What made the last change, if more of the same belongs to it. */
  #stroke: unknown;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get level(): grid.Level {
    return this.#level;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `stroke` are undone together. Fields that are undefined go. */
  change(changed: object, stroke?: unknown): void {
    const text = JSON.stringify(changed, (_, value) => (typeof value === "bigint" ? String(value) : value));
    if (text === JSON.stringify(this.#level)) return;
    if (stroke === undefined || stroke !== this.#stroke) this.#past.push(this.#level);
    this.#past.splice(0, this.#past.length - MOST_UNDONE);
    this.#future.length = 0;
    this.#take(JSON.parse(text), stroke);
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: grid.Level[], to: grid.Level[]): void {
    const level = from.pop();
    if (!level) return;
    to.push(this.#level);
    this.#take(level, undefined);
  }

  #take(level: grid.Level, stroke: unknown): void {
    [this.#level, this.#stroke] = [level, stroke];
    store(KEY, level);
    this.#onChange();
  }
}
