/** What a session needs from either puzzle. */

/** The best play from a position, as far as the solver got. */
export interface Search<Move> {
  /** `cancelled` also stands for a search that failed. */
  status: "solved" | "impossible" | "unknown" | "cancelled";
  moves: Move[];
  /** What those moves achieve: the par of a chain, or the pieces popped on a grid. */
  value: number;
}

export interface Outlook {
  tone: "good" | "fair" | "bad" | "neutral";
  text: string;
}

export interface Ending {
  /** From 0 to 3, or none if the best result is not known. */
  stars: number | undefined;
  verdict: string;
  detail: string;
}

export interface Report {
  figures: [name: string, value: string][];
  /** None until the searches that it rests on are finished. */
  outlook?: Outlook | undefined;
  ending?: Ending | undefined;
}

/** How a board tells the session what the player does. */
export interface Player<Move> {
  play(move: Move): void;
  say(message: string): void;
}

export interface View<Position, Move> {
  show(position: Position): void;
  /** Plays the events that led to `position`. */
  animate(position: Position): Promise<void>;
  /** Takes back whatever the player did towards a move that was refused. */
  refuse(): Promise<void>;
  point(move: Move | undefined): void;
  focus(): void;
  dispose(): void;
}

export interface Game<Position, Move> {
  readonly instruction: string;
  createView(host: HTMLElement, player: Player<Move>): View<Position, Move>;
  open(): Promise<Position>;
  play(position: Position, move: Move): Promise<Position>;
  search(position: Position): Promise<Search<Move>>;
  /** `best` is the search from the start, and `ahead` the one from `position`. */
  report(position: Position, best: Search<Move> | undefined, ahead: Search<Move> | undefined): Report;
  /** What the last move did, in words. */
  narrate(position: Position): string;
  /** A move as the command line writes it. */
  notation(move: Move): string;
  /** A move as an instruction. */
  describe(position: Position, move: Move): string;
}
