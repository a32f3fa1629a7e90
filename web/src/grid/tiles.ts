/** The layer of a grid that moves: its tiles, and the engine's events played on them. */

import type { grid } from "tripop";
import { element } from "../dom.ts";
import { between, drop, easeOut, pop, tween } from "../motion.ts";
import { makePiece } from "../pieces.ts";
import { BLANK } from "../puzzle.ts";
import { type Slide, wrap } from "./lines.ts";

interface Tile {
  /** A box of one cell, with the piece inside it. */
  box: HTMLElement;
  piece: HTMLElement;
  row: number;
  column: number;
}

function place(box: HTMLElement, row: number, column: number): void {
  box.style.translate = `${column * 100}% ${row * 100}%`;
}

export class Tiles {
  readonly element = element("div", { class: "tiles", "aria-hidden": "true" });
  readonly #lengths: Record<grid.Axis, number>;
  /** Blanks have no tile. */
  #tiles: Tile[] = [];
  #held: Slide | undefined;
  /** The tile that is leaving at one edge, drawn again where it comes in at the other. */
  #twin: HTMLElement | undefined;

  constructor(rows: number, columns: number) {
    this.#lengths = { row: columns, column: rows };
  }

  get held(): Slide | undefined {
    return this.#held;
  }

  show(board: string[]): void {
    this.#held = undefined;
    this.#tiles = [];
    this.element.replaceChildren();
    for (const [row, colors] of board.entries()) {
      for (const [column, color] of [...colors].entries()) if (color !== BLANK) this.#add(color, row, column);
    }
  }

  /** Draws a line part of the way round, and puts back the one held before. */
  hold(slide: Slide | undefined): void {
    if (this.#held) {
      for (const { box, row, column } of this.#line(this.#held)) {
        place(box, row, column);
        box.classList.remove("held");
      }
    }
    this.#twin?.remove();
    this.#held = slide;
    if (!slide) return;
    const { axis, index, offset } = slide;
    const length = this.#lengths[axis];
    const put = (box: HTMLElement, at: number): void =>
      axis === "row" ? place(box, index, at) : place(box, at, index);
    for (const { box, row, column } of this.#line(slide)) {
      const at = wrap((axis === "row" ? column : row) + offset, length);
      put(box, at);
      box.classList.add("held");
      if (at > length - 1) {
        this.#twin = this.element.appendChild(box.cloneNode(true) as HTMLElement);
        put(this.#twin, at - length);
      }
    }
  }

  /** Slides a line to `goal` from wherever it is held. */
  async glide(goal: Slide): Promise<void> {
    const from = this.#held?.axis === goal.axis && this.#held.index === goal.index ? this.#held.offset : 0;
    const milliseconds = Math.min(450, 300 * Math.sqrt(Math.abs(goal.offset - from)));
    await tween(milliseconds, (time) => this.hold({ ...goal, offset: between(from, goal.offset, easeOut(time)) }));
  }

  async play(event: grid.Event): Promise<void> {
    if (event.event === "rotated") await this.#rotate(event);
    else if (event.event === "popped") await this.#pop(event);
    else if (event.event === "fell") await this.#fall(event);
    // The playground refills with blanks, which have no tile.
  }

  #add(color: string, row: number, column: number): void {
    const piece = makePiece(color, "tile");
    const box = this.element.appendChild(element("span", { class: "box" }, piece));
    place(box, row, column);
    this.#tiles.push({ box, piece, row, column });
  }

  #line({ axis, index }: Slide): Tile[] {
    return this.#tiles.filter((tile) => tile[axis] === index);
  }

  async #rotate({ axis, index, shift }: grid.Rotated): Promise<void> {
    const length = this.#lengths[axis];
    // Of all offsets that make this shift, take the one nearest to where the line is.
    const offset = shift + length * Math.round(((this.#held?.offset ?? 0) - shift) / length);
    const slide = { axis, index, offset };
    await this.glide(slide);
    const along = axis === "row" ? "column" : "row";
    for (const tile of this.#line(slide)) tile[along] = wrap(tile[along] + shift, length);
    this.hold(undefined);
  }

  async #pop({ groups }: grid.Popped): Promise<void> {
    const covers = (group: grid.Group, tile: Tile): boolean => {
      const along = group.axis === "row" ? tile.column - group.column : tile.row - group.row;
      return tile[group.axis] === group[group.axis] && along >= 0 && along < group.length;
    };
    const popped = new Set(this.#tiles.filter((tile) => groups.some((group) => covers(group, tile))));
    this.#tiles = this.#tiles.filter((tile) => !popped.has(tile));
    await pop([...popped].map(({ piece }) => piece));
    for (const { box } of popped) box.remove();
  }

  async #fall({ falls }: grid.Fell): Promise<void> {
    const falling = falls.flatMap(({ column, from, to }) => {
      const tile = this.#tiles.find((tile) => tile.column === column && tile.row === from);
      return tile ? [{ tile, from, to }] : [];
    });
    if (falling.length === 0) return;
    await tween(380, (time) => {
      for (const { tile, from, to } of falling) place(tile.box, between(from, to, drop(time)), tile.column);
    });
    for (const { tile, to } of falling) tile.row = to;
  }
}
