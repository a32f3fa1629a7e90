/** Starts the wasm on first use, carries calls to it, and turns its replies into values and errors. */

import { GenerateError, ParseError, PlayError } from "./errors.js";
import { call as callWasm, initSync, longest, palette as paletteWasm } from "./generated/bindings.js";
import base64 from "./generated/wasm.js";

type Failure = { message: string } & (
  | { name: "ParseError"; line: number; column: number }
  | { name: "PlayError" | "TypeError" | "RangeError" }
  | { name: "GenerateError"; puzzles: unknown[] }
);

let started = false;

function start(): void {
  if (started) return;
  const text = atob(base64);
  const module = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) module[index] = text.charCodeAt(index);
  initSync({ module });
  started = true;
}

function toError(failure: Failure): Error {
  switch (failure.name) {
    case "ParseError":
      return new ParseError(failure.message, failure.line, failure.column);
    case "GenerateError":
      return new GenerateError(failure.message, failure.puzzles);
    default:
      return new { PlayError, TypeError, RangeError }[failure.name](failure.message);
  }
}

/** What a value stands for. A board ends after its first row or cell past the limit, which the engine then refuses. */
type Role = "levels" | "level" | "row" | "other";

/** A value as JSON, with bigints, and with a move or a level as any object that has its fields. */
function json(value: unknown, role: Role, state = { cut: false, most: longest() }, depth = 0): string {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") {
    if (!(value > -Infinity)) return '"NaN"';
    // The exponent tells the engine that digits may have been lost.
    return Number.isSafeInteger(value) || value === Infinity ? JSON.stringify(value) : value.toExponential();
  }
  if (typeof value === "string" && role === "row") state.cut ||= value.length > 2 * state.most;
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null) ?? "{}";
  if (depth > 8) return "{}";
  const items: string[] = [];
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const inner = role === "levels" ? "level" : role === "other" ? role : "row";
    for (const item of value as unknown[]) {
      items.push(json(item, inner, state, depth + 1));
      state.cut ||= inner === "row" && items.length > state.most;
      if (state.cut) break;
    }
    return `[${items}]`;
  }
  const isMove = role === "other" && depth > 0 && "index" in value;
  const names = isMove ? ["color", "axis", "index", "shift", "cell"] : [];
  if (!isMove) for (const name in value) names.push(name);
  if (role === "level") names.push(...["board", "hand", "rules"].filter((it) => it in value && !names.includes(it)));
  for (const name of names) {
    const field: unknown = Reflect.get(value, name);
    const inner = role === "level" && name === "board" ? role : "other";
    if (field !== undefined) items.push(`${JSON.stringify(name)}:${json(field, inner, state, depth + 1)}`);
  }
  return `{${items}}`;
}

/** A string as UTF-8, or any view as its bytes. Not `instanceof`, which fails on an array from another frame. */
function bytesOf(input: unknown): Uint8Array | undefined {
  const view = typeof input === "string" ? new TextEncoder().encode(input) : input;
  return ArrayBuffer.isView(view) ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength) : undefined;
}

/** Each color's fill and ink as JSON, which the playground takes when it is built. */
export function palette(): string {
  start();
  return paletteWasm();
}

/** `required` has the arguments that stand before the options. An option that is `undefined` is left out. */
export function call<Result>(verb: string, subject: unknown, options: unknown = {}, required: object = {}): Result {
  start();
  const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
  const given = json(isObject ? Object.setPrototypeOf({ ...required }, options) : options, "other");
  const bytes = bytesOf(subject);
  const role = /batch|sheet/.test(verb) ? "levels" : "level";
  try {
    return JSON.parse(callWasm(verb, bytes, bytes ? "" : json(subject, role), given));
  } catch (thrown) {
    throw typeof thrown === "string" ? toError(JSON.parse(thrown)) : thrown;
  }
}
