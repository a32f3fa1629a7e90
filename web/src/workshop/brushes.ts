/** What each brush does to a cell, and how a board is resized. Whether the result is a level is for the engine to say. */

import type { grid } from "tripop";
import { contentOf, LAYERS, type Mechanic, ON_BOARD, SPECIALS } from "../grid/looks.ts";
import type { Cell } from "../grid/pulls.ts";
import { BLANK } from "../puzzle.ts";

const PLANES = ["board", "specials", ...LAYERS, "exits"] as const;

type Plane = (typeof PLANES)[number];

/** A color's letter, a mechanic, or the eraser. */
export type Brush = string;

export const ERASER = "eraser";

export const MECHANIC_BRUSHES: Mechanic[] = [
  "dealt",
  "wall",
  "gap",
  "empty",
  "rocks",
  "cargo",
  "exits",
  "ice",
  "crates",
  "locks",
  "row",
  "column",
  "bomb",
  "rainbow",
];

const BARE = Object.fromEntries(PLANES.map((plane) => [plane, BLANK]));

function symbolOf(names: Record<string, Mechanic>, brush: Brush): string | undefined {
  return Object.keys(names).find((symbol) => names[symbol] === brush);
}

/** The characters that a brush writes, so that what it puts there has what it needs. */
function marksOf(
  level: grid.Level,
  { row, column }: Cell,
  brush: Brush,
  layers: number,
): Partial<Record<Plane, string>> {
  const [special, symbol] = [symbolOf(SPECIALS, brush), symbolOf(ON_BOARD, brush) ?? brush];
  if (brush === ERASER) return { ...BARE, board: "?" };
  if (brush === "wall" || brush === "gap") return { ...BARE, board: symbol };
  if (brush === "crates") return { board: "_", specials: BLANK, locks: BLANK, crates: String(layers) };
  if (brush === "ice" || brush === "locks") return { [brush]: String(layers) };
  if (brush === "exits") return { exits: contentOf(level, row, column).isExit ? BLANK : "v" };
  if (special) return { specials: special };
  return { board: symbol, specials: BLANK, crates: BLANK, ...(brush === "empty" && { locks: BLANK }) };
}

/** Changes each row of each plane. A layer with nothing in it is left out. */
function mapPlanes(level: grid.Level, change: (rows: string[], plane: Plane) => string[]): grid.Level {
  const changed: grid.Level = { ...level };
  for (const plane of PLANES) {
    const rows = change(level[plane] ?? level.board.map((row) => BLANK.repeat(row.length)), plane);
    if (plane === "board" || /[^.]/.test(rows.join(""))) changed[plane] = rows;
    else delete changed[plane];
  }
  return changed;
}

export function painted(level: grid.Level, cell: Cell, brush: Brush, layers: number): grid.Level {
  const marks = marksOf(level, cell, brush, layers);
  return mapPlanes(level, (rows, plane) =>
    rows.map((text, row) => {
      const mark = row === cell.row ? marks[plane] : undefined;
      return mark ? text.slice(0, cell.column) + mark + text.slice(cell.column + 1) : text;
    }),
  );
}

/** The top left corner stays. */
export function resized(level: grid.Level, rows: number, columns: number): grid.Level {
  return mapPlanes(level, (old, plane) =>
    Array.from({ length: rows }, (_, row) =>
      (old[row] ?? "").slice(0, columns).padEnd(columns, plane === "board" ? "?" : BLANK),
    ),
  );
}
