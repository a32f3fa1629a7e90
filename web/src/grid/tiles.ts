/** The layer of a grid that moves: its tiles, and the engine's events played on them. */

import type { grid } from "tripop";
import { element } from "../dom.ts";
import { between, drop, easeOut, pop, tween } from "../motion.ts";
import { makePiece } from "../pieces.ts";
import { BLANK, sizeOf } from "../puzzle.ts";
import type { GridEvent, GridMove } from "../worker/grid.ts";
import { across, type Cell, type Motion, type Pull } from "./pulls.ts";

/** The rest of a longer cascade is skipped, so that it never keeps the player waiting. */
const MOST_EVENTS = 25;

interface Tile extends Cell {
  /** A box of one cell, with the piece inside it. */
  box: HTMLElement;
  piece: HTMLElement;
}

export function place(box: HTMLElement, { row, column }: Cell): void {
  box.style.translate = `${column * 100}% ${row * 100}%`;
}

export class Tiles {
  readonly element = element("div", { class: "tiles", "aria-hidden": "true" });
  readonly #motion: Motion;
  #last: Cell = { row: 0, column: 0 };
  /** Blanks have no tile. */
  #tiles: Tile[] = [];
  #held: Pull | undefined;
  /** The tile that is leaving at one edge, drawn again where it comes in at the other. */
  #twin: HTMLElement | undefined;

  constructor(motion: Motion) {
    this.#motion = motion;
  }

  show(board: string[]): void {
    const { rows, columns } = sizeOf(board);
    this.#last = { row: rows - 1, column: columns - 1 };
    this.#held = undefined;
    this.#tiles = [];
    this.element.replaceChildren();
    for (const [row, colors] of board.entries()) {
      for (const [column, color] of [...colors].entries()) if (color !== BLANK) this.#add(color, { row, column });
    }
  }

  /** Draws a pull part of the way, and puts back the one held before. */
  hold(pull: Pull | undefined): void {
    for (const { tile } of this.#carried(this.#held)) {
      place(tile.box, tile);
      tile.box.classList.remove("held");
    }
    this.#twin?.remove();
    this.#held = pull;
    for (const { tile, along, at } of this.#carried(pull)) {
      place(tile.box, { ...tile, [along]: at });
      tile.box.classList.add("held");
      if (at > this.#last[along]) {
        this.#twin = this.element.appendChild(tile.box.cloneNode(true) as HTMLElement);
        place(this.#twin, { ...tile, [along]: at - this.#last[along] - 1 });
      }
    }
  }

  async springBack(): Promise<void> {
    if (this.#held) await this.#glide({ ...this.#held, offset: this.#motion.home(this.#held) });
    this.hold(undefined);
  }

  async play(events: GridEvent[]): Promise<void> {
    // Pieces that fall and pieces that come in move together.
    let falls: grid.Fall[] = [];
    for (const event of events.slice(0, MOST_EVENTS)) {
      if (event.event === "popped") await this.#pop(event.groups);
      else if (event.event === "fell") falls = event.falls;
      else if (event.event === "refilled") await this.#fall([...falls.splice(0), ...this.#stack(event.pieces)]);
      else if (event.event === "rotated" || event.event === "swapped") await this.#move(event);
    }
  }

  #add(color: string, cell: Cell): void {
    const piece = makePiece(color, "tile");
    const box = this.element.appendChild(element("span", { class: "box" }, piece));
    place(box, cell);
    this.#tiles.push({ box, piece, ...cell });
  }

  /** The tiles that a pull takes with it, and where to. */
  #carried(pull: Pull | undefined): { tile: Tile; along: grid.Axis; at: number }[] {
    if (!pull) return [];
    const along = across(pull.axis);
    return this.#tiles.flatMap((tile) => {
      const at = tile[pull.axis] === pull.index ? this.#motion.carry(pull, tile[along]) : undefined;
      return at === undefined ? [] : [{ tile, along, at }];
    });
  }

  #heldOn({ axis, index }: Pull | GridMove): Pull | undefined {
    return this.#held?.axis === axis && this.#held.index === index ? this.#held : undefined;
  }

  async #glide(goal: Pull): Promise<void> {
    const from = this.#heldOn(goal)?.offset ?? 0;
    const milliseconds = Math.min(450, 300 * Math.sqrt(Math.abs(goal.offset - from)));
    await tween(milliseconds, (time) => {
      this.hold(time < 1 ? { ...goal, offset: between(from, goal.offset, easeOut(time)) } : goal);
    });
  }

  async #move(move: GridMove): Promise<void> {
    const pull = this.#motion.pullOf(move, this.#heldOn(move));
    await this.#glide(pull);
    for (const { tile, along, at } of this.#carried(pull)) tile[along] = at;
    this.hold(undefined);
  }

  async #pop(groups: grid.Group[]): Promise<void> {
    const cells = new Set(groups.flatMap(cellsOf).map(String));
    const popped = new Set(this.#tiles.filter(({ row, column }) => cells.has(String([row, column]))));
    this.#tiles = this.#tiles.filter((tile) => !popped.has(tile));
    await pop([...popped].map(({ piece }) => piece));
    for (const { box } of popped) box.remove();
  }

  /** Puts new pieces above the board, and gives their falls into it. */
  #stack(pieces: grid.Piece[]): grid.Fall[] {
    return pieces.flatMap(({ row, column, color }) => {
      if (!color) return [];
      const from = row - pieces.filter((piece) => piece.column === column).length;
      this.#add(color, { row: from, column });
      return [{ column, from, to: row }];
    });
  }

  async #fall(falls: grid.Fall[]): Promise<void> {
    const falling = falls.flatMap(({ column, from, to }) => {
      const tile = this.#tiles.find((tile) => tile.column === column && tile.row === from);
      return tile ? [{ tile, from, to }] : [];
    });
    if (falling.length === 0) return;
    await tween(380, (time) => {
      for (const { tile, from, to } of falling) place(tile.box, { ...tile, row: between(from, to, drop(time)) });
    });
    for (const { tile, to } of falling) tile.row = to;
  }
}

function cellsOf(group: grid.Group): number[][] {
  if ("cells" in group) return group.cells;
  const { axis, row, column, length } = group;
  return Array.from({ length }, (_, step) => (axis === "row" ? [row, column + step] : [row + step, column]));
}
