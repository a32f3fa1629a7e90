// Finds or installs what the builds need. It uses nothing but Node, since it runs before `npm ci`.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const WASM_TARGET = "wasm32-unknown-unknown";

const CONDA_RUST = "1.96.0";
const CONDA_PREFIX = join(ROOT, "target", "conda-rust");

/**
 * Runs a command, and ends the build if it fails. Its output goes to standard error, since scripts
 * read the tarball's name from the standard output of `npm pack`.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = process.env) {
  if (!attempt(command, args, env)) fail(`this failed: ${command} ${args.join(" ")}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} whether the command exists and succeeded
 */
function attempt(command, args, env = process.env) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  return spawnSync(command, args, { cwd: ROOT, env, shell, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** Installs the locked development tools, unless they are there and up to date. */
export function installTools() {
  const installed = join(ROOT, "node_modules", ".package-lock.json");
  const locked = join(ROOT, "package-lock.json");
  const complete = existsSync(join(ROOT, "node_modules", "typescript")) && existsSync(installed);
  if (complete && statSync(installed).mtimeMs >= statSync(locked).mtimeMs) return;
  // npm hands its own flags down to this script, and those of `npm pack --dry-run` or
  // `npm install --global` must not apply here.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global", "--no-audit", "--no-fund"]);
}

/** @param {string[]} args */
export function tsc(args) {
  const folder = join(ROOT, "node_modules", "typescript");
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin.tsc), ...args]);
}

/** @returns {NodeJS.ProcessEnv} an environment whose `cargo` can build for wasm */
export function wasmEnvironment() {
  const folders = [join(CONDA_PREFIX, "bin"), join(CONDA_PREFIX, "Library", "bin"), process.env.PATH];
  const conda = { ...process.env, PATH: folders.join(delimiter) };
  if (buildsWasm(process.env)) return process.env;
  if (buildsWasm(conda)) return conda;
  if (attempt("rustup", ["target", "add", WASM_TARGET]) && buildsWasm(process.env)) return process.env;

  console.error(`rustup could not add ${WASM_TARGET}: trying conda-forge's Rust, in ${CONDA_PREFIX}`);
  const create = ["create", "--yes", "--prefix", CONDA_PREFIX, "--override-channels", "--channel", "conda-forge"];
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  for (const manager of ["micromamba", "mamba", "conda"]) {
    if (attempt(manager, [...create, ...packages]) && buildsWasm(conda)) return conda;
  }
  return fail(`found no Rust for ${WASM_TARGET}: install rustup, or else micromamba or conda, and try again`);
}

/** @param {NodeJS.ProcessEnv} env */
function buildsWasm(env) {
  try {
    const args = ["--print", "target-libdir", "--target", WASM_TARGET];
    return existsSync(execFileSync("rustc", args, { cwd: ROOT, env, encoding: "utf8", stdio: "pipe" }).trim());
  } catch {
    return false;
  }
}
