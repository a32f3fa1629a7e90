// Builds the JavaScript package into js/dist: Rust to wasm, its bindings and types, then the TypeScript.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installTools, ROOT, run, tsc, WASM_TARGET, wasmEnvironment } from "./toolchain.js";

const GENERATED = join(ROOT, "js", "src", "generated");
const SCHEMA = join(ROOT, "docs", "level.schema.json");
const DIST = join(ROOT, "js", "dist");

// The grid's scan uses vectors, and the chain's search needs as deep a stack as on other platforms.
const FLAGS = ["-Ctarget-feature=+simd128", `-Clink-arg=-zstack-size=${8 << 20}`];

function buildWasm() {
  const env = wasmEnvironment();
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { cwd: ROOT, env });
  const wasm = join(JSON.parse(String(metadata)).target_directory, WASM_TARGET, "release", "tripop_wasm.wasm");
  // Of all the ways to give flags, this variable wins, so a user's flags for their CPU stay out.
  const flagged = { ...env, CARGO_ENCODED_RUSTFLAGS: FLAGS.join("\x1f") };
  run("cargo", ["build", "--locked", "--release", "--package=tripop-wasm", `--target=${WASM_TARGET}`], flagged);
  // The tool runs for a moment, so optimizing it would only make the first build longer.
  const unoptimized = ["--config=profile.dev.opt-level=0", "--config=profile.dev.debug=false"];
  run("cargo", ["run", "--locked", ...unoptimized, "--package=tripop-bindgen", "--", wasm, GENERATED, SCHEMA], env);
}

// As a string in a module, the wasm loads alike in Node, in a bundle and in a plain script.
function embedWasm() {
  const base64 = readFileSync(join(GENERATED, "bindings_bg.wasm"), "base64");
  writeFileSync(join(GENERATED, "wasm.js"), `export default "${base64}";\n`);
  writeFileSync(join(GENERATED, "wasm.d.ts"), "declare const base64: string;\nexport default base64;\n");
}

function compile() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(join(DIST, "generated"), { recursive: true });
  for (const file of ["bindings.js", "wasm.js"]) copyFileSync(join(GENERATED, file), join(DIST, "generated", file));
  tsc(["--project", "js"]);
}

installTools();
buildWasm();
embedWasm();
compile();
