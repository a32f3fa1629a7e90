/** Rows and columns in words. */

import type { grid } from "tripop";
import { sizeOf } from "../puzzle.ts";
import { numeral } from "../words.ts";

/** A line that is pushed `offset` cells right or down, or the other way if that is negative. */
export interface Slide {
  axis: grid.Axis;
  index: number;
  offset: number;
}

export function lengthOf(board: string[], axis: grid.Axis): number {
  const { rows, columns } = sizeOf(board);
  return axis === "row" ? columns : rows;
}

export function wrap(offset: number, length: number): number {
  return ((offset % length) + length) % length;
}

/** A move's shift only goes right or down; a player would drag the shorter way round. */
export function shortestSlide(board: string[], { axis, index, shift }: grid.Move): Slide {
  const length = lengthOf(board, axis);
  return { axis, index, offset: shift > length / 2 ? shift - length : shift };
}

export function describeSlide({ axis, index, offset }: Slide): string {
  const [forward, backward] = axis === "row" ? ["right", "left"] : ["down", "up"];
  return `${axis} ${numeral(index + 1)} ${offset < 0 ? backward : forward} by ${numeral(Math.abs(offset))}`;
}

export function notation({ axis, index, shift }: grid.Move): string {
  return `${axis.charAt(0)}${index + 1}+${shift}`;
}
