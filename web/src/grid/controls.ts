/** Turns drags and keys on a grid into slides. */

import type { grid } from "tripop";
import type { Slide } from "./lines.ts";

export interface Cell {
  row: number;
  column: number;
}

export interface Handlers {
  /** Whether the board is at rest. */
  ready(): boolean;
  /** The line is held at `slide`. `byKey` is for telling a screen reader. */
  hold(slide: Slide, byKey: boolean): void;
  release(): void;
  abandon(): void;
  /** The keyboard's cursor is at `cell`, and has `grabbed` it or not. */
  cursor(cell: Cell, grabbed: boolean): void;
}

const ARROWS: Record<string, [grid.Axis, number]> = {
  ArrowLeft: ["row", -1],
  ArrowRight: ["row", 1],
  ArrowUp: ["column", -1],
  ArrowDown: ["column", 1],
};

function slideThrough(cell: Cell, axis: grid.Axis, offset: number): Slide {
  return { axis, index: cell[axis], offset };
}

function clamp(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, value));
}

export function listenToPointer(board: HTMLElement, rows: number, columns: number, handlers: Handlers): void {
  /** Within this many cells of where it began, a drag may still change its axis. */
  const UNDECIDED = 0.3;
  let drag: { pointer: number; x: number; y: number; cell: Cell; size: number; axis: grid.Axis } | undefined;

  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || !handlers.ready()) return;
    const box = board.getBoundingClientRect();
    const size = box.width / columns;
    const row = clamp(Math.floor((event.clientY - box.top) / size), rows);
    const column = clamp(Math.floor((event.clientX - box.left) / size), columns);
    drag = { pointer: event.pointerId, x: event.clientX, y: event.clientY, cell: { row, column }, size, axis: "row" };
    board.setPointerCapture(event.pointerId);
  });

  let last = { row: 0, column: 0 };
  board.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const moved = { row: (event.clientX - drag.x) / drag.size, column: (event.clientY - drag.y) / drag.size };
    if (Math.hypot(last.row, last.column) < UNDECIDED) {
      drag.axis = Math.abs(moved.row) >= Math.abs(moved.column) ? "row" : "column";
    }
    last = moved;
    handlers.hold(slideThrough(drag.cell, drag.axis, moved[drag.axis]), false);
  });

  const end = (finish: () => void) => (event: PointerEvent) => {
    if (drag?.pointer !== event.pointerId) return;
    drag = undefined;
    last = { row: 0, column: 0 };
    finish();
  };
  board.addEventListener("pointerup", end(handlers.release));
  board.addEventListener("pointercancel", end(handlers.abandon));
}

export function listenToKeys(board: HTMLElement, rows: number, columns: number, handlers: Handlers): void {
  const cell = { row: 0, column: 0 };
  let grabbed = false;
  let slide: Slide | undefined;

  const letGo = (finish: () => void): void => {
    if (grabbed) finish();
    grabbed = false;
    slide = undefined;
  };

  const steer = (axis: grid.Axis, step: number): void => {
    if (grabbed) {
      slide = slideThrough(cell, axis, (slide?.axis === axis ? slide.offset : 0) + step);
      handlers.hold(slide, true);
    } else if (axis === "row") {
      cell.column = clamp(cell.column + step, columns);
    } else {
      cell.row = clamp(cell.row + step, rows);
    }
  };

  board.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.metaKey || !(arrow || ["Enter", " ", "Escape"].includes(event.key))) return;
    event.preventDefault();
    if (arrow) steer(...arrow);
    else if (event.key === "Escape") letGo(handlers.abandon);
    else if (grabbed) letGo(handlers.release);
    else grabbed = handlers.ready();
    handlers.cursor(cell, grabbed);
  });
  for (const type of ["blur", "pointerdown"]) {
    board.addEventListener(type, () => {
      letGo(handlers.abandon);
      handlers.cursor(cell, false);
    });
  }
  handlers.cursor(cell, false);
}
