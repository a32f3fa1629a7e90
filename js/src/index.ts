/**
 * An exact solver and analysis engine for two match-three puzzles.
 *
 * ```js
 * import { chain, grid } from "tripop";
 * chain.solve("WWRRBBWW", "WRBRW").par; // 2
 * grid.solve(["DBAD", "AADA", "DBCA"]).max_pieces; // 6
 * ```
 * @module
 */

export * as chain from "./chain.js";
export { GenerateError, ParseError, PlayError, TripopError } from "./errors.js";
export type { Limits, Status } from "./generated/grid.js";
export * as grid from "./grid.js";
