/** The types that both puzzles share. */

/** `solved` and `impossible` are proved; `unknown` means that a time or memory limit came first. */
export type Status = "solved" | "impossible" | "unknown";

/** A whole number from 0 to 2⁶⁴ − 1. Above `Number.MAX_SAFE_INTEGER` it must be a bigint. */
export type Seed = number | bigint;

export interface Limits {
  /** The seconds that each puzzle may take: 60 by default, and `Infinity` for no limit. */
  time_limit?: number | undefined;
}
