// Runs the tools that the build needs, and installs those that a bare machine lacks.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

export const WASM_TARGET = "wasm32-unknown-unknown";
export const TSC = ["npx", "tsc"];

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a command, or ends the script with `advice`.
 * @param {string[]} command @param {string} [advice] */
export function run([name, ...args], advice = "") {
  // On Windows npm and npx are batch files, which only a shell runs.
  const shell = process.platform === "win32" && name.startsWith("np");
  const { status } = spawnSync(name, args, { stdio: "inherit", shell });
  if (status !== 0) fail(`Failed: ${[name, ...args].join(" ")}\n${advice}`);
}

/** What a command prints, or nothing if it cannot be run. @param {string[]} command */
export function output([name, ...args]) {
  const { status, stdout } = spawnSync(name, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The folder that cargo builds in. */
export function cargoTarget() {
  return JSON.parse(output(["cargo", "metadata", "--no-deps", "--format-version=1"])).target_directory;
}

/** When a file last changed; 0 if there is none. @param {string} path */
export function changed(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Runs a folder's Node tests. Node 20 takes no pattern, and later ones take no folder.
 * @param {string} folder @param {string[]} flags */
export function runTests(folder, ...flags) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  run(["node", "--test", ...flags, ...files.map((name) => `${folder}/${name}`)]);
}

export function setUp() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) fail("Install Node 20.19 or later: https://nodejs.org");
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json") - 60_000) {
    // Without scripts, or `prepare` would start this build again.
    run(["npm", "ci", "--ignore-scripts", "--include=dev"], "The npm packages need a network connection.");
  }
  const libraries = output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  if (!libraries) fail("Rust is missing. Install it with rustup: https://rustup.rs");
  if (!existsSync(libraries)) {
    run(["rustup", "target", "add", WASM_TARGET], `Install Rust's standard library for ${WASM_TARGET}.`);
  }
}
