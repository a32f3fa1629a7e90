/** A grid too large to play: a picture of its corner, its number of legal moves and its best one. */

import type { grid } from "tripop";
import { element } from "../dom.ts";
import { solver } from "../engine.ts";
import type { Game, Report, Search, View } from "../game.ts";
import { inkOn, shadeOf } from "../pieces.ts";
import { BLANK, LONGEST_PLAYABLE_SIDE, sizeOf } from "../puzzle.ts";
import { counted, numeral } from "../words.ts";
import { describeSlide, notation } from "./lines.ts";

/** The picture shows at most this many cells a side, from the top left corner. */
const SHOWN_SIDE = 40;
const CELL_PIXELS = 32;

export class Survey implements Game<string[], grid.Move> {
  readonly instruction =
    `Only grids of up to ${LONGEST_PLAYABLE_SIDE} a side can be played. This is its top left corner.`;
  readonly #board: string[];
  #legalMoves = 0;

  constructor(board: string[]) {
    this.#board = board;
  }

  createView(host: HTMLElement): View<string[], grid.Move> {
    host.replaceChildren(drawCorner(this.#board));
    const nothing = async (): Promise<void> => {};
    return { show: nothing, animate: nothing, refuse: nothing, point: nothing, focus: nothing, dispose: nothing };
  }

  async open(): Promise<string[]> {
    return this.#board;
  }

  async play(): Promise<never> {
    throw new Error("this grid is too large to play");
  }

  async search(board: string[]): Promise<Search<grid.Move>> {
    const { status, legal_moves, max_pieces, best } = await solver.call("solveGrid", board);
    this.#legalMoves = legal_moves;
    return { status, value: max_pieces, moves: best ? [best] : [] };
  }

  report(board: string[], best: Search<grid.Move> | undefined): Report {
    const { rows, columns } = sizeOf(board);
    const solved = best?.status === "solved";
    const figures: Report["figures"] = [
      ["Size", `${rows}×${columns}`],
      ["Legal moves", solved ? numeral(this.#legalMoves) : "?"],
    ];
    if (!solved) return { figures };
    const [move] = best.moves;
    if (!move) return { figures, outlook: { tone: "bad", text: "No move makes a group" } };
    const text = `Best: ${this.describe(board, move)}, for ${counted(best.value, "piece")}`;
    return { figures, outlook: { tone: "good", text } };
  }

  narrate(): string {
    return this.instruction;
  }

  notation = notation;

  describe(_: string[], { axis, index, shift }: grid.Move): string {
    return describeSlide({ axis, index, offset: shift });
  }
}

function drawCorner(board: string[]): HTMLElement {
  const corner = board.slice(0, SHOWN_SIDE).map((row) => row.slice(0, SHOWN_SIDE));
  const { rows, columns } = sizeOf(corner);
  const canvas = element("canvas", { class: "survey", role: "img", "aria-label": "The grid's top left corner" });
  canvas.width = columns * CELL_PIXELS;
  canvas.height = rows * CELL_PIXELS;
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.scale(CELL_PIXELS, CELL_PIXELS);
  pen.font = "bold 0.6px sans-serif";
  pen.textAlign = "center";
  for (const [row, colors] of corner.entries()) {
    for (const [column, color] of [...colors].entries()) {
      if (color === BLANK) continue;
      pen.fillStyle = shadeOf(color);
      pen.fillRect(column + 0.04, row + 0.04, 0.92, 0.92);
      pen.fillStyle = inkOn(color);
      pen.fillText(color, column + 0.5, row + 0.72);
    }
  }
  return canvas;
}
