/** A grid on the page: cells that stay put for the keyboard and screen readers, and tiles above them. */

import type { grid } from "tripop";
import { element } from "../dom.ts";
import type { Player, View } from "../game.ts";
import { BLANK, sizeOf } from "../puzzle.ts";
import { type Cell, type Handlers, listenToKeys, listenToPointer } from "./controls.ts";
import type { Position } from "./game.ts";
import { describeSlide, lengthOf, shortestSlide, wrap } from "./lines.ts";
import { Tiles } from "./tiles.ts";

const ARROWS = { row: ["←", "→"], column: ["↑", "↓"] };

export class GridView implements View<Position, grid.Move> {
  readonly #board = element("div", { class: "grid", role: "grid", tabindex: "0", "aria-label": "The grid" });
  readonly #pan = element("div", { class: "pan" });
  readonly #cursor = element("span", { class: "box cursor", "aria-hidden": "true" });
  readonly #band = element("span", { class: "band", "aria-hidden": "true", hidden: "" });
  readonly #cells: HTMLElement[][];
  readonly #tiles: Tiles;
  readonly #player: Player<grid.Move>;
  #rows: string[];
  /** None while the tiles move by themselves. */
  #shown: Position | undefined;
  #returning = Promise.resolve();
  #resting = true;

  constructor(host: HTMLElement, board: string[], player: Player<grid.Move>) {
    const { rows, columns } = sizeOf(board);
    this.#player = player;
    this.#rows = board;
    this.#tiles = new Tiles(rows, columns);
    this.#cells = board.map((colors, row) =>
      [...colors].map((_, column) => element("span", { role: "gridcell", id: `cell-${row}-${column}` })),
    );
    const lines = this.#cells.map((cells) => element("div", { role: "row" }, ...cells));
    this.#board.append(...lines, this.#tiles.element, this.#band, this.#cursor);
    const frame = element("div", { class: "frame" }, this.#board);
    frame.style.setProperty("--rows", String(rows));
    frame.style.setProperty("--columns", String(columns));
    this.#pan.append(frame);
    host.replaceChildren(this.#pan);
    this.#tiles.show(board);

    const handlers: Handlers = {
      ready: () => this.#shown !== undefined && this.#resting,
      hold: (slide, byKey) => {
        if (!handlers.ready()) return;
        this.#tiles.hold(slide);
        if (byKey) player.say(`Sliding ${describeSlide(slide)}. Enter lets go.`);
      },
      release: () => this.#release(),
      abandon: () => void this.refuse(),
      cursor: (cell, grabbed) => this.#moveCursor(cell, grabbed),
    };
    listenToKeys(this.#board, rows, columns, handlers);
    listenToPointer(this.#board, rows, columns, handlers);
  }

  show(position: Position): void {
    if (position === this.#shown) return;
    this.#shown = position;
    this.#rows = position.board;
    this.#tiles.show(position.board);
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const color = position.board[row]?.[column];
        cell.setAttribute("aria-label", `${color === BLANK ? "Blank" : color}, row ${row + 1}, column ${column + 1}`);
      }
    }
  }

  async animate({ events }: Position): Promise<void> {
    this.#shown = undefined;
    await this.#returning;
    for (const event of events) await this.#tiles.play(event);
  }

  async refuse(): Promise<void> {
    const { held } = this.#tiles;
    if (!held || !this.#resting) return;
    this.#resting = false;
    const length = lengthOf(this.#rows, held.axis);
    this.#returning = this.#tiles.glide({ ...held, offset: length * Math.round(held.offset / length) });
    await this.#returning;
    this.#tiles.hold(undefined);
    this.#resting = true;
  }

  point(move: grid.Move | undefined): void {
    this.#band.hidden = !move;
    if (!move) return;
    const { axis, index, offset } = shortestSlide(this.#rows, move);
    this.#band.dataset.axis = axis;
    this.#band.dataset.end = offset < 0 ? "start" : "end";
    this.#band.style.setProperty("--index", String(index));
    const arrow = element("b", {}, `${ARROWS[axis][offset < 0 ? 0 : 1]}${Math.abs(offset)}`);
    this.#band.replaceChildren(arrow);
    this.#reveal(arrow);
  }

  focus(): void {
    this.#board.focus({ preventScroll: true });
  }

  dispose(): void {
    // Its listeners are all on its own elements, and go with them.
  }

  #release(): void {
    const { held } = this.#tiles;
    if (!held || !this.#shown) return;
    const { axis, index, offset } = held;
    const shift = wrap(Math.round(offset), lengthOf(this.#rows, axis));
    if (shift === 0) void this.refuse();
    else this.#player.play({ axis, index, shift });
  }

  #moveCursor({ row, column }: Cell, grabbed: boolean): void {
    if (grabbed && !this.#tiles.held) this.#player.say("Grabbed. The arrows slide its row or its column.");
    this.#cursor.style.translate = `${column * 100}% ${row * 100}%`;
    this.#cursor.classList.toggle("grabbed", grabbed);
    this.#board.setAttribute("aria-activedescendant", `cell-${row}-${column}`);
    if (this.#board.matches(":focus-visible")) this.#reveal(this.#cursor);
  }

  /** Scrolls a grid that is larger than its place, and leaves the page where it is. */
  #reveal(part: HTMLElement): void {
    const [inner, outer] = [part.getBoundingClientRect(), this.#pan.getBoundingClientRect()];
    this.#pan.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }
}
