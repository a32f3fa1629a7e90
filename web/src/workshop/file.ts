/** A level as the text of its file. */

import type { grid } from "tripop";
import { jsonOf } from "../puzzle.ts";

/** Each row has a line of its own, so that the file shows the board. */
export function fileOf(level: grid.Level): string {
  const isRows = (value: unknown): value is string[] => Array.isArray(value) && typeof value[0] === "string";
  const fields = Object.entries(level).map(([name, value]) => {
    const rows = isRows(value) && `[\n    ${value.map(jsonOf).join(",\n    ")}\n  ]`;
    return `  ${jsonOf(name)}: ${rows || jsonOf(value)}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}

export function saveFile(level: grid.Level): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([fileOf(level)], { type: "application/json" }));
  link.download = `${level.name?.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-") || "level"}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
