/** The places where a ball can go, as buttons with one tab stop among them. */

import { element } from "../dom.ts";
import { place, type Spot } from "./track.ts";

export function describeGap(board: string, index: number): string {
  if (index === 0) return "at the start";
  if (index === board.length) return "at the end";
  return `between ${board[index - 1]} and ${board[index]}, after ball ${index}`;
}

export class Gaps {
  readonly element = element("div", { class: "gaps", role: "toolbar" });
  #buttons: HTMLElement[] = [];
  #spots: Spot[] = [];
  #current = 0;

  /** `onAim` hears which gap the pointer or the keyboard is at, if any. */
  constructor(onAim: (index: number | undefined) => void, onChoose: (index: number) => void) {
    const aim = (index: number | undefined): void => {
      this.element.querySelector(".aimed")?.classList.remove("aimed");
      this.#buttons[index ?? -1]?.classList.add("aimed");
      onAim(index);
    };
    const targetOf = ({ target }: Event): number => this.#buttons.indexOf(target as HTMLElement);
    // Buttons overlap in a bend, so a pointer means the nearest gap rather than the topmost.
    const nearestTo = ({ clientX, clientY }: MouseEvent): number => {
      const origin = this.element.getBoundingClientRect();
      return this.#nearest(clientX - origin.x, clientY - origin.y);
    };
    this.element.addEventListener("click", (event) => onChoose(event.detail > 0 ? nearestTo(event) : targetOf(event)));
    this.element.addEventListener("focusin", (event) => {
      this.#makeCurrent(targetOf(event));
      if ((event.target as HTMLElement).matches(":focus-visible")) aim(this.#current);
    });
    this.element.addEventListener("pointermove", (event) => aim(nearestTo(event)));
    for (const type of ["pointerleave", "focusout"]) this.element.addEventListener(type, () => aim(undefined));
    this.element.addEventListener("keydown", (event) => {
      const index = this.#destination(event.key);
      if (index === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#buttons[index]?.focus();
    });
  }

  show(board: string, spots: Spot[]): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.setAttribute("aria-label", `Gaps in the chain ${[...board].join(" ")}`);
    this.#spots = spots;
    this.#buttons = spots.map((spot, index) => {
      const label = `Insert ${describeGap(board, index)}`;
      const button = element("button", { type: "button", class: "gap", tabindex: "-1", "aria-label": label });
      place(button, spot);
      button.style.rotate = `${spot.side}rad`;
      return button;
    });
    this.element.replaceChildren(...this.#buttons);
    this.#makeCurrent(Math.max(0, Math.min(this.#current, spots.length - 1)));
    if (hadFocus) this.focus();
  }

  /** Marks a gap as the hint, and makes it the one that Tab leads to. */
  mark(index: number | undefined): void {
    for (const [at, button] of this.#buttons.entries()) button.classList.toggle("hinted", at === index);
    if (index !== undefined && !this.element.contains(document.activeElement)) this.#makeCurrent(index);
  }

  focus(): void {
    this.#buttons[this.#current]?.focus({ preventScroll: true });
  }

  #makeCurrent(index: number): void {
    this.#buttons[this.#current]?.setAttribute("tabindex", "-1");
    this.#current = index;
    this.#buttons[index]?.setAttribute("tabindex", "0");
  }

  #destination(key: string): number | undefined {
    const destinations: Record<string, () => number> = {
      ArrowLeft: () => this.#current - 1,
      ArrowRight: () => this.#current + 1,
      ArrowUp: () => this.#inNextLane(-1),
      ArrowDown: () => this.#inNextLane(1),
      Home: () => 0,
      End: () => this.#buttons.length - 1,
    };
    return destinations[key]?.();
  }

  /** The gap nearest to one lane above or below the current one. */
  #inNextLane(direction: number): number {
    const [from, button] = [this.#spots[this.#current], this.#buttons[this.#current]];
    if (!from || !button) return this.#current;
    return this.#nearest(from.x, from.y + direction * 2 * button.offsetWidth);
  }

  #nearest(x: number, y: number): number {
    const distances = this.#spots.map((spot) => Math.hypot(spot.x - x, spot.y - y));
    return distances.indexOf(Math.min(...distances));
  }
}
