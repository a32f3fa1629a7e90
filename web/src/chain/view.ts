/** Draws a chain on its track, and animates the engine's events. */

import type { chain } from "tripop";
import { element } from "../dom.ts";
import type { Player, View } from "../game.ts";
import { between, easeOut, pop, tween } from "../motion.ts";
import { makePiece } from "../pieces.ts";
import type { ChainPuzzle } from "../puzzle.ts";
import type { Position } from "./game.ts";
import { Gaps } from "./gaps.ts";
import { Hand } from "./hand.ts";
import { place, type Spot, Track } from "./track.ts";

const SVG = "http://www.w3.org/2000/svg";

export class ChainView implements View<Position, chain.Move> {
  readonly #field = element("div", { class: "field" });
  readonly #scroller = element("div", { class: "chain" }, this.#field);
  readonly #scenery = document.createElementNS(SVG, "svg");
  readonly #hole = element("span", { class: "hole" });
  readonly #row = element("div", { class: "balls" });
  readonly #ghost = element("span", { class: "ghost" });
  readonly #resizes = new ResizeObserver(() => this.#resize());
  readonly #hand: Hand;
  readonly #gaps: Gaps;
  readonly #firstLength: number;
  #track: Track;
  #width = 0;
  /** The most balls so far. The track never shrinks, so that the page holds still. */
  #most: number;
  #balls: HTMLElement[] = [];
  /** None while events are played. */
  #shown: Position | undefined;
  #aimed: number | undefined;
  #hint: chain.Move | undefined;

  constructor(host: HTMLElement, puzzle: ChainPuzzle, player: Player<chain.Move>) {
    const colors = [...new Set(puzzle.hand === "*" ? puzzle.board : puzzle.hand)].sort();
    this.#hand = new Hand(colors, () => this.#drawGhost());
    this.#hand.show(puzzle.hand);
    this.#gaps = new Gaps(
      (index) => {
        if (index === this.#aimed) return;
        this.#aimed = index;
        this.#drawGhost();
      },
      (index) => {
        const color = this.#hand.picked;
        if (color) player.play({ color, index });
      },
    );
    this.#field.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (ctrlKey || metaKey || altKey || !this.#hand.pick(key.toUpperCase())) return;
      player.say(`Holding ${key.toUpperCase()}.`);
      this.#drawGhost();
    });
    this.#scenery.setAttribute("aria-hidden", "true");
    this.#field.append(this.#scenery, this.#hole, this.#row, this.#gaps.element, this.#ghost);
    host.replaceChildren(this.#scroller, this.#hand.element);
    this.#firstLength = this.#most = puzzle.board.length;
    this.#track = this.#layTrack();
    this.#drawBalls(puzzle.board);
    this.#resizes.observe(this.#field);
  }

  show(position: Position): void {
    if (position === this.#shown) return;
    this.#shown = position;
    const { board, hand } = position;
    this.#most = Math.max(this.#most, board.length);
    this.#track = this.#layTrack();
    this.#field.classList.remove("moving");
    this.#drawBalls(board);
    this.#hand.show(hand);
    const gaps = Array.from({ length: board ? board.length + 1 : 0 }, (_, index) => this.#spot(index - 0.5));
    this.#aimed = undefined;
    this.#gaps.show(board, gaps);
    this.#gaps.mark(this.#hint?.index);
    this.#drawGhost();
  }

  async animate({ events }: Position): Promise<void> {
    // The rest of a longer cascade is skipped, so that it never keeps the player waiting.
    const LONGEST_CASCADE = 12;
    this.#shown = undefined;
    this.#field.classList.add("moving");
    for (const event of events.slice(0, LONGEST_CASCADE)) {
      if (event.event === "inserted") await this.#insert(event);
      else await this.#pop(event);
    }
  }

  async refuse(): Promise<void> {
    // A ball leaves the hand only once its move is accepted, so there is nothing to take back.
  }

  point(move: chain.Move | undefined): void {
    const changed = move !== this.#hint;
    this.#hint = move;
    this.#gaps.mark(move?.index);
    if (move) this.#hand.pick(move.color);
    if (move && changed) this.#scroller.scrollTop = this.#spot(move.index).y - this.#scroller.clientHeight / 2;
    this.#drawGhost();
  }

  focus(): void {
    this.#gaps.focus();
  }

  dispose(): void {
    this.#resizes.disconnect();
  }

  #resize(): void {
    const position = this.#shown;
    if (!position || this.#field.clientWidth === this.#width) return;
    this.#shown = undefined;
    // Not at once: laying the track resizes the element that is being observed.
    requestAnimationFrame(() => this.#field.classList.contains("moving") || this.show(this.#shown ?? position));
  }

  #layTrack(): Track {
    this.#width = this.#field.clientWidth;
    const track = new Track(this.#width, this.#firstLength, this.#most);
    this.#field.style.setProperty("--pitch", `${track.pitch}px`);
    this.#field.style.height = `${track.height}px`;
    const strokes = ["rim", "groove", "dots"].map((name) => {
      const stroke = document.createElementNS(SVG, "path");
      stroke.setAttribute("class", name);
      stroke.setAttribute("d", track.path);
      return stroke;
    });
    this.#scenery.replaceChildren(...strokes);
    place(this.#hole, track.end);
    return track;
  }

  #spot(index: number): Spot {
    return this.#track.spot(this.#track.distance(index, this.#balls.length));
  }

  #drawBalls(board: string): void {
    this.#balls = [...board].map((color) => makePiece(color, "ball"));
    for (const [index, ball] of this.#balls.entries()) place(ball, this.#spot(index));
    this.#row.replaceChildren(...this.#balls);
  }

  /** Shows the picked ball beside the gap that is aimed at, or else the hint. */
  #drawGhost(): void {
    const [color, index] =
      this.#aimed === undefined ? [this.#hint?.color, this.#hint?.index] : [this.#hand.picked, this.#aimed];
    this.#ghost.replaceChildren();
    if (!color || index === undefined) return;
    const { x, y, side } = this.#spot(index - 0.5);
    const lift = 1.02 * this.#track.pitch;
    place(this.#ghost, { x: x + Math.sin(side) * lift, y: y - Math.cos(side) * lift });
    this.#ghost.append(makePiece(color, "ball"));
  }

  async #insert({ color, index }: chain.Inserted): Promise<void> {
    const ball = makePiece(color, "ball");
    const field = this.#field.getBoundingClientRect();
    const source = (this.#hand.ball(color) ?? this.#field).getBoundingClientRect();
    const from = { x: source.x + source.width / 2 - field.x, y: source.y + source.height / 2 - field.y };
    const before = [...this.#balls];
    this.#balls.splice(index, 0, ball);
    const to = this.#spot(index);
    this.#row.append(ball);
    await this.#roll(before, 300, (progress) => {
      place(ball, { x: between(from.x, to.x, progress), y: between(from.y, to.y, progress) });
    });
  }

  async #pop({ index, count }: chain.Popped): Promise<void> {
    const before = [...this.#balls];
    await pop(this.#balls.splice(index, count));
    await this.#roll(before, 260);
  }

  /** Rolls the balls that stay from where they lay in `before` to where they belong now. */
  async #roll(before: HTMLElement[], milliseconds: number, alongside?: (progress: number) => void): Promise<void> {
    const starts = new Map(before.map((ball, index) => [ball, this.#track.distance(index, before.length)]));
    const balls = this.#balls;
    await tween(milliseconds, (time) => {
      const progress = easeOut(time);
      for (const [index, ball] of balls.entries()) {
        const [from, to] = [starts.get(ball), this.#track.distance(index, balls.length)];
        if (from !== undefined && from !== to) place(ball, this.#track.spot(between(from, to, progress)));
      }
      alongside?.(progress);
    });
  }
}
