/** The levels of each variant's campaign, and the stars won on them. */

import type { grid } from "tripop";
import { type Entry, type Origin, type Puzzle, puzzleOf, type Variant } from "../puzzle.ts";
import { keyOf, variantOf } from "../variants.ts";
import { toLink } from "./link.ts";
import { gameOf } from "./saved.ts";
import { retrieve, store } from "./storage.ts";

/** Put in by the build: for each variant, what each level has of its own, and its chance. */
declare const CAMPAIGNS: Record<string, [own: { level?: grid.Level }, chance: number][]>;

const KEY = "tripop.stars.v1";

export function campaignOf(variant: Variant): Entry[] {
  const { kind, rules } = variantOf(variant);
  return (CAMPAIGNS[keyOf(variant)] ?? []).map(([own, chance], index) => ({
    puzzle: own.level ? puzzleOf(own.level) : ({ kind, rules, ...own } as Puzzle),
    origin: { level: index + 1, chance },
  }));
}

/** Which level of its campaign a puzzle is, however it came. */
export function originOf(puzzle: Puzzle): Origin | undefined {
  const wanted = gameOf(toLink(puzzle));
  return campaignOf(puzzle).find((entry) => gameOf(toLink(entry.puzzle)) === wanted)?.origin;
}

function stored(): Record<string, unknown> {
  const value = retrieve(KEY);
  return typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
}

/** The most stars won on each level, in order. */
export function starsOf(variant: Variant): number[] {
  const won = stored()[keyOf(variant)];
  return campaignOf(variant).map((_, at) => (Array.isArray(won) && [1, 2, 3].includes(won[at]) ? won[at] : 0));
}

export function award(variant: Variant, level: number, stars: number): void {
  const won = starsOf(variant);
  if (stars > (won[level - 1] ?? 3)) store(KEY, { ...stored(), [keyOf(variant)]: won.with(level - 1, stars) });
}

/** The first level with no star, or else with the fewest. */
export function levelDue(variant: Variant): number {
  const won = starsOf(variant);
  return won.indexOf(Math.min(...won)) + 1;
}
