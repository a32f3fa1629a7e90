/**
 * The grid as a game: pop the most pieces in a few moves. The top refills with blanks, so nothing
 * is hidden from the player, and the goal is the best plan that there is.
 */

import type { grid } from "tripop";
import { EngineError, referee, solver } from "../engine.ts";
import type { Ending, Game, Outlook, Player, Report, Search } from "../game.ts";
import type { GridPuzzle } from "../puzzle.ts";
import { counted } from "../words.ts";
import { describeSlide, notation, shortestSlide } from "./lines.ts";
import { GridView } from "./view.ts";

export interface Position {
  board: string[];
  movesLeft: number;
  removed: number;
  legalMoves: number;
  /** What the last move did. */
  events: grid.Event[];
}

type Found = Search<grid.Move> | undefined;

export class GridGame implements Game<Position, grid.Move> {
  readonly instruction = "Drag a row or a column to line up three.";
  readonly #puzzle: GridPuzzle;

  constructor(puzzle: GridPuzzle) {
    this.#puzzle = puzzle;
  }

  createView(host: HTMLElement, player: Player<grid.Move>): GridView {
    return new GridView(host, this.#puzzle.board, player);
  }

  open(): Promise<Position> {
    return withLegalMoves({ board: this.#puzzle.board, movesLeft: this.#puzzle.depth, removed: 0, events: [] });
  }

  async play(from: Position, move: grid.Move): Promise<Position> {
    if (from.movesLeft === 0) throw new Error("you have no moves left");
    const { removed, steps } = await referee.call("playGrid", from.board, [move]).catch((error) => {
      // A drag always names a real line and shift, so this is the one way for it to be illegal.
      throw error instanceof EngineError ? new Error("that lines up no three. Try another move") : error;
    });
    const [{ board, events }] = steps as [grid.Step];
    return withLegalMoves({ board, events, movesLeft: from.movesLeft - 1, removed: from.removed + removed });
  }

  async search({ board, movesLeft }: Position): Promise<Search<grid.Move>> {
    if (movesLeft === 0) return { status: "solved", moves: [], value: 0 };
    const { status, moves, removed } = await solver.call("planGrid", board, movesLeft);
    return { status, moves, value: removed };
  }

  report(position: Position, best: Found, ahead: Found): Report {
    const goal = best?.status === "solved" ? best.value : undefined;
    return {
      figures: [
        ["Moves left", String(position.movesLeft)],
        ["Popped", String(position.removed)],
        ["Goal", String(goal ?? "?")],
      ],
      outlook: outlook(position, goal, ahead),
      ending: ending(position, goal),
    };
  }

  narrate({ events, legalMoves }: Position): string {
    const rounds = events.flatMap((event) => (event.event === "popped" ? [event.cells] : []));
    const popped = rounds.length > 4 ? `in ${rounds.length} rounds` : rounds.join(", then ");
    return `Popped ${popped}. The board has ${counted(legalMoves, "legal move")}.`;
  }

  notation = notation;

  describe({ board }: Position, move: grid.Move): string {
    return `slide ${describeSlide(shortestSlide(board, move))}`;
  }
}

async function withLegalMoves(position: Omit<Position, "legalMoves">): Promise<Position> {
  return { ...position, legalMoves: (await referee.call("solveGrid", position.board)).legal_moves };
}

function outlook({ removed }: Position, goal: number | undefined, ahead: Found): Outlook | undefined {
  if (goal === 0) return { tone: "bad", text: "This board has no legal move" };
  if (goal === undefined || ahead?.status !== "solved") return undefined;
  if (removed === goal) return { tone: "good", text: "Goal reached" };
  if (removed + ahead.value === goal) return { tone: "good", text: "The goal is within reach" };
  return { tone: "fair", text: `Goal out of reach: ${removed + ahead.value} at best` };
}

function ending({ movesLeft, legalMoves, removed }: Position, goal: number | undefined): Ending | undefined {
  if (removed === 0 || (movesLeft > 0 && legalMoves > 0)) return undefined;
  const verdict = movesLeft > 0 ? "No legal move left" : "Out of moves";
  const popped = `You popped ${removed}`;
  if (goal === undefined) return { stars: undefined, verdict, detail: `${popped}.` };
  if (removed === goal) return { stars: 3, verdict: "Perfect!", detail: `${popped}. Nobody can do better.` };
  return { stars: removed >= 0.7 * goal ? 2 : 1, verdict, detail: `${popped}. The best possible is ${goal}.` };
}
