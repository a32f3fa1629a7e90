/** Checks of arguments. Wasm would wrap -1 around and cut 2.5 down without a word. */

import type { Limits } from "./common.js";

const LARGEST_COUNT = 2 ** 32 - 1;
export const LARGEST_U64 = 2n ** 64n - 1n;
const DEFAULT_SECONDS = 60;

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const type = Array.isArray(value) ? "an array" : `of type ${typeof value}`;
  return new TypeError(`${name} must be ${wanted}, but it is ${value === undefined || value === null ? value : type}`);
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

export function bytes(name: string, value: unknown): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  // Not `instanceof`, which fails on an array from another frame or from a test runner's sandbox.
  if (!ArrayBuffer.isView(value)) throw wrongType(name, "a string or a Uint8Array", value);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

export function whole(name: string, value: unknown): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (!Number.isInteger(value) || value < 0 || value > LARGEST_COUNT) {
    throw new RangeError(`${name} must be a whole number from 0 to ${LARGEST_COUNT}, not ${value}`);
  }
  return value;
}

export function seed(name: string, value: unknown): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") throw wrongType(name, "a number or a bigint", value);
  if ((typeof value === "number" && !Number.isSafeInteger(value)) || value < 0 || value > LARGEST_U64) {
    const range = "a whole number from 0 to 2^64 - 1, and a bigint from 2^53 on";
    throw new RangeError(`${name} must be ${range}, not ${value}`);
  }
  return BigInt(value);
}

export function choice(name: string, value: unknown, choices: string[]): string {
  if (choices.includes(text(name, value))) return value as string;
  throw new RangeError(`${name} must be "${choices.join('" or "')}", not ${JSON.stringify(value)}`);
}

export function list<T>(name: string, value: unknown, check: (name: string, item: unknown) => T): T[] {
  if (!Array.isArray(value)) throw wrongType(name, "an array", value);
  return Array.from(value, (item, index) => check(`${name}[${index}]`, item));
}

/** Moves as text; `write` is given each one that came as an object. */
export function moves(
  name: string,
  value: unknown,
  write: (name: string, move: Record<string, unknown>) => string,
): string[] {
  return list(name, value, (name, move) => {
    if (typeof move === "string") return move;
    if (typeof move !== "object" || move === null) throw wrongType(name, "a move or its text", move);
    return write(name, move as Record<string, unknown>);
  });
}

/** An object of options. A misspelled one is an error, not a silent default. */
export class Options<Given extends object> {
  readonly #given: Given & Limits;

  constructor(given: Given, known: (keyof Given & string)[]) {
    if (typeof given !== "object" || given === null || Array.isArray(given)) {
      throw wrongType("options", "an object", given);
    }
    const stranger = Object.keys(given).find((name) => !(known as string[]).includes(name));
    if (stranger !== undefined) throw new TypeError(`unknown option "${stranger}": use ${known.join(", ")}`);
    this.#given = given;
  }

  get<T>(name: keyof Given & string, check: (name: string, value: unknown) => T): T | undefined {
    const value = this.#given[name];
    return value === undefined ? undefined : check(name, value);
  }

  get seconds(): number {
    const { time_limit = DEFAULT_SECONDS } = this.#given;
    if (typeof time_limit !== "number") throw wrongType("time_limit", "a number of seconds", time_limit);
    if (!(time_limit >= 0)) throw new RangeError(`time_limit must be 0 seconds or more, not ${time_limit}`);
    return time_limit;
  }
}
