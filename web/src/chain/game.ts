/** The chain as a game: clear it in as few moves as the par. */

import type { chain } from "tripop";
import { referee, solver } from "../engine.ts";
import type { Ending, Game, Outlook, Player, Report, Search } from "../game.ts";
import type { ChainPuzzle } from "../puzzle.ts";
import { counted } from "../words.ts";
import { describeGap } from "./gaps.ts";
import { ChainView } from "./view.ts";

export interface Position {
  board: string;
  hand: string;
  moves: chain.Move[];
  /** What the last move did, or the pops before the first. */
  events: chain.Event[];
}

type Found = Search<chain.Move> | undefined;

export class ChainGame implements Game<Position, chain.Move> {
  readonly instruction = "Pick a ball, then a gap in the chain.";
  readonly #puzzle: ChainPuzzle;

  constructor(puzzle: ChainPuzzle) {
    this.#puzzle = puzzle;
  }

  createView(host: HTMLElement, player: Player<chain.Move>): ChainView {
    return new ChainView(host, this.#puzzle, player);
  }

  open(): Promise<Position> {
    return this.#after([]);
  }

  play({ moves }: Position, move: chain.Move): Promise<Position> {
    return this.#after([...moves, move]);
  }

  async search(position: Position): Promise<Search<chain.Move>> {
    const { board, hand } = this.#puzzle;
    const { status, moves = [] } = await solver.call("solveChain", board, hand, { after: position.moves });
    return { status, moves, value: moves.length };
  }

  report(position: Position, best: Found, ahead: Found): Report {
    const par = best?.status === "solved" ? best.value : undefined;
    return {
      figures: [
        ["Moves", String(position.moves.length)],
        ["Par", best?.status === "impossible" ? "none" : String(par ?? "?")],
        ["Balls", String(position.board.length)],
      ],
      outlook: outlook(position, best, ahead),
      ending: ending(position, par),
    };
  }

  narrate({ events, board }: Position): string {
    const pops = events.flatMap((event) => (event.event === "popped" ? [`${event.count} ${event.color}`] : []));
    const popped = pops.length > 4 ? `${pops.length} runs` : pops.join(", then ");
    return `${popped ? `Popped ${popped}` : "Nothing popped"}. ${board ? `${counted(board.length, "ball")} left` : "All clear"}.`;
  }

  notation({ color, index }: chain.Move): string {
    return `${color}@${index}`;
  }

  describe({ board }: Position, { color, index }: chain.Move): string {
    return `put ${color} ${describeGap(board, index)}`;
  }

  /** Always from the start, since an unlimited hand keeps the colors that have left the board. */
  async #after(moves: chain.Move[]): Promise<Position> {
    const { board, hand_left, opening, steps } = await referee.call(
      "playChain",
      this.#puzzle.board,
      this.#puzzle.hand,
      moves,
    );
    const last = steps.at(-1) ?? { board: opening.reduce(withoutRun, board), events: opening };
    return { board: last.board, hand: hand_left, moves, events: last.events };
  }
}

function withoutRun(board: string, event: chain.Event): string {
  return event.event === "popped" ? board.slice(0, event.index) + board.slice(event.index + event.count) : board;
}

function outlook({ board, moves }: Position, best: Found, ahead: Found): Outlook | undefined {
  if (best?.status === "impossible") return { tone: "bad", text: "This chain cannot be cleared" };
  if (ahead?.status === "impossible") return { tone: "bad", text: "Par is out of reach: a dead end" };
  if (best?.status !== "solved" || ahead?.status !== "solved") return undefined;
  const over = moves.length + ahead.value - best.value;
  if (over === 0) return { tone: "good", text: board ? "Par is within reach" : "Cleared in par" };
  return { tone: "fair", text: board ? `Par is out of reach: ${over} over at best` : `Cleared, ${over} over par` };
}

function ending({ board, hand, moves }: Position, par: number | undefined): Ending | undefined {
  if (board) {
    if (hand || moves.length === 0) return undefined;
    return { stars: 0, verdict: "Out of balls", detail: `${counted(board.length, "ball")} still on the track.` };
  }
  const cleared = `Cleared in ${counted(moves.length, "move")}`;
  if (par === undefined) return { stars: undefined, verdict: "Cleared!", detail: `${cleared}.` };
  if (moves.length === par) return { stars: 3, verdict: "Perfect!", detail: `${cleared}. Nobody can do better.` };
  return { stars: moves.length === par + 1 ? 2 : 1, verdict: "Cleared!", detail: `${cleared}. The par is ${par}.` };
}
