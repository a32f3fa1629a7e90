/** Starts the wasm on first use, and turns its replies into values and errors. */

import { GenerateError, ParseError, PlayError } from "./errors.js";
import { initSync } from "./generated/bindings.js";
import base64 from "./generated/wasm.js";

type Failure = { message: string } & (
  | { name: "ParseError"; line: number; column: number }
  | { name: "PlayError" }
  | { name: "GenerateError"; puzzles: unknown[] }
);

let started = false;

function start(): void {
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
    case "PlayError":
      return new PlayError(failure.message);
    case "GenerateError":
      return new GenerateError(failure.message, failure.puzzles);
  }
}

export function call<Result, Args extends unknown[]>(binding: (...args: Args) => string, ...args: Args): Result {
  if (!started) start();
  try {
    return JSON.parse(binding(...args));
  } catch (thrown) {
    throw typeof thrown === "string" ? toError(JSON.parse(thrown)) : thrown;
  }
}
