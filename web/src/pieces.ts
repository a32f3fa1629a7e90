/** Balls and tiles. Each carries its letter, so that color is never the only sign. */

import { element } from "./dom.ts";

/** The library's own colors, put in by the build, so that the page agrees with its pictures. */
declare const PALETTE: Record<string, [fill: string, ink: string]>;

export function shadeOf(color: string): string {
  return PALETTE[color]?.[0] ?? "";
}

export function inkOn(color: string): string {
  return PALETTE[color]?.[1] ?? "";
}

export function makePiece(color: string, shape: "ball" | "tile"): HTMLElement {
  const piece = element("span", { class: `piece ${shape}`, "aria-hidden": "true" }, color);
  piece.style.setProperty("--color", shadeOf(color));
  piece.style.color = inkOn(color);
  return piece;
}
