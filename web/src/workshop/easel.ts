/** The board in the editor, and the brushes that paint on it by mouse, touch or keyboard. */

import type { grid } from "tripop";
import { byId, element } from "../dom.ts";
import { Layers } from "../grid/layers.ts";
import { contentOf, MECHANICS, makeSign, makeTile } from "../grid/looks.ts";
import { type Cell, place } from "../grid/pulls.ts";
import { sizeOf } from "../puzzle.ts";
import { capitalized } from "../words.ts";
import { type Brush, ERASER, MECHANIC_BRUSHES } from "./brushes.ts";

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** All cells that one drag passes have the same `stroke`. */
type Paint = (cell: Cell, brush: Brush, stroke?: unknown) => void;

export class Easel {
  readonly #board = byId("easel");
  readonly #tiles = element("div", { class: "tiles", "aria-hidden": "true" });
  readonly #cursor = element("span", { class: "box cursor", "aria-hidden": "true" });
  readonly #fault = element("span", { class: "box fault", "aria-hidden": "true", hidden: "" }, "!");
  readonly #paint: Paint;
  #layers = new Layers([], "spot");
  #size = { rows: 0, columns: 0 };
  #at: Cell = { row: 0, column: 0 };
  #colors: string | undefined;
  #brush: Brush = "ice";

  constructor(paint: Paint) {
    this.#paint = paint;
    this.#listenToPointer();
    this.#board.addEventListener("keydown", (event) => this.#onKey(event));
    byId("brushes").addEventListener("change", ({ target }) => {
      this.#brush = (target as HTMLInputElement).value;
    });
  }

  show(level: grid.Level, colors: string): void {
    const { rows, columns } = sizeOf(level.board);
    if (rows !== this.#size.rows || columns !== this.#size.columns) {
      [this.#size, this.#layers] = [{ rows, columns }, new Layers(level.board, "spot")];
      for (const [name, count] of Object.entries(this.#size))
        this.#board.parentElement?.style.setProperty(`--${name}`, String(count));
      this.#board.replaceChildren(...this.#layers.rows, this.#tiles, this.#layers.covers, this.#fault, this.#cursor);
      this.#moveTo(this.#at);
    }
    this.#layers.show(level);
    const boxes = level.board.flatMap((symbols, row) =>
      [...symbols].map((symbol, column) => {
        const box = element("span", { class: "box" }, makeTile(symbol, contentOf(level, row, column).special) ?? "");
        place(box, { row, column });
        return box;
      }),
    );
    this.#tiles.replaceChildren(...boxes);
    if (colors !== this.#colors) this.#showBrushes(colors);
  }

  /** Marks the cell that the engine objects to. */
  mark(cell: Cell | undefined): void {
    this.#fault.hidden = !cell;
    this.#board.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    if (!cell) return;
    place(this.#fault, cell);
    document.getElementById(`spot-${cell.row}-${cell.column}`)?.setAttribute("aria-invalid", "true");
  }

  #showBrushes(colors: string): void {
    this.#colors = colors;
    const brushes: [Brush, string][] = [
      ...[...colors].map((color): [Brush, string] => [color, color]),
      ...MECHANIC_BRUSHES.map((mechanic): [Brush, string] => [mechanic, capitalized(MECHANICS[mechanic])]),
      [ERASER, "Eraser"],
    ];
    if (!brushes.some(([brush]) => brush === this.#brush)) this.#brush = "dealt";
    const labels = brushes.map(([brush, name]) => {
      const radio = element("input", { type: "radio", name: "brush", value: brush, "aria-label": name });
      radio.checked = brush === this.#brush;
      const sign = brush === ERASER ? element("span", { class: "sign", "aria-hidden": "true" }, "⌫") : makeSign(brush);
      return element("label", { title: name }, radio, sign, element("small", {}, name.split(" ")[0] ?? ""));
    });
    byId("brushes").replaceChildren(...labels);
  }

  #moveTo({ row, column }: Cell): void {
    const within = (at: number, count: number): number => Math.max(0, Math.min(count - 1, at));
    this.#at = { row: within(row, this.#size.rows), column: within(column, this.#size.columns) };
    place(this.#cursor, this.#at);
    this.#board.setAttribute("aria-activedescendant", `spot-${this.#at.row}-${this.#at.column}`);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, letter] = [ARROWS[event.key], event.key.toUpperCase()];
    if (arrow) this.#moveTo({ row: this.#at.row + arrow[0], column: this.#at.column + arrow[1] });
    else if (["Enter", " "].includes(event.key)) this.#paint(this.#at, this.#brush);
    else if (["Delete", "Backspace"].includes(event.key)) this.#paint(this.#at, ERASER);
    else if (letter.length === 1 && this.#colors?.includes(letter)) this.#paint(this.#at, letter);
    else return;
    event.preventDefault();
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #listenToPointer(): void {
    let stroke: { id: number; last: [number, number]; done: Set<string> } | undefined;
    const placeOf = ({ clientX, clientY }: PointerEvent): [number, number] => {
      const { top, left, width } = this.#board.getBoundingClientRect();
      return [clientY - top, clientX - left].map((pixels) => (pixels * this.#size.columns) / width) as [number, number];
    };
    const reach = (event: PointerEvent): void => {
      if (stroke?.id !== event.pointerId) return;
      // A quick drag skips cells between two events.
      const [[top, left], [down, right]] = [stroke.last, placeOf(event)];
      const steps = Math.ceil(3 * Math.hypot(down - top, right - left)) || 1;
      for (let step = 1; step <= steps; step++) {
        const [row, column] = [top + ((down - top) * step) / steps, left + ((right - left) * step) / steps].map(
          Math.floor,
        ) as [number, number];
        const isInside = row >= 0 && row < this.#size.rows && column >= 0 && column < this.#size.columns;
        if (!isInside || stroke.done.has(`${row} ${column}`)) continue;
        stroke.done.add(`${row} ${column}`);
        this.#moveTo({ row, column });
        this.#paint(this.#at, this.#brush, stroke);
      }
      stroke.last = [down, right];
    };
    this.#board.addEventListener("pointerdown", (event) => {
      const isFirst = event.button === 0 && event.isPrimary;
      stroke = isFirst ? { id: event.pointerId, last: placeOf(event), done: new Set() } : undefined;
      if (isFirst) this.#board.setPointerCapture(event.pointerId);
      reach(event);
    });
    this.#board.addEventListener("pointermove", reach);
    for (const type of ["pointerup", "pointercancel"]) {
      this.#board.addEventListener(type, () => {
        stroke = undefined;
      });
    }
  }
}
