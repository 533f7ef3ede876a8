// Compiles the Rust core into www/generated/. Each build gives its bindings as NAME.js, and its wasm,
// in base64, as bytes-NAME.js. The embed's end in _embed, and stand in for the core's.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { cargoTarget, run, WASM_TARGET } from "./tools.js";

const OUT = "www/generated";
const STAMP = `${OUT}/sources.sha256`;
const ADVICE = "If Rust is older than 1.88, run rustup update. A C linker such as gcc is needed too.";

const FAST = { profile: "full", rustc: ["-Ctarget-feature=+simd128"], wasmOpt: ["-O3"] };
const SMALL = {
  profile: "embed",
  compress: true,
  rustc: [],
  wasmOpt: [
    ...["--low-memory-unused", "--zero-filled-memory"],
    // These passes save bytes, but leave code that compresses worse.
    ...["--skip-pass=local-cse", "--skip-pass=merge-similar-functions"],
    ...["--flatten", "--rereloop", "-Oz", "--gufa", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  ],
};

export const BUILDS = [
  { name: "core", features: "full", ...FAST },
  { name: "core_embed", features: "embed", ...SMALL },
  { name: "check", features: "check", ...FAST },
];
/** One build with every binding, which stands in for all three. */
const QUICK = { name: "core", features: "full,check", profile: "quick", rustc: FAST.rustc };

/** How cargo is told of a build. */
export function cargoFlags({ features }) {
  return ["--lib", "--target", WASM_TARGET, "--no-default-features", "--features", features];
}

/** Changes whenever the wasm would. */
export function sourcesHash({ quick }) {
  const library = readdirSync("src", { recursive: true })
    .filter((path) => !path.startsWith("bin"))
    .map((path) => join("src", path))
    .filter((path) => statSync(path).isFile());
  const hash = createHash("sha256").update(quick ? "quick" : "release");
  for (const path of ["Cargo.toml", "Cargo.lock", "scripts/wasm.js", ...library.sort()]) {
    hash.update(path).update(readFileSync(path));
  }
  return hash.digest("hex");
}

/** Does nothing if the sources are those of the last build. */
export async function buildWasm({ quick }) {
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sourcesHash({ quick })) return;
  rmSync(STAMP, { force: true });
  mkdirSync(OUT, { recursive: true });
  run(["cargo", "build", "--package=xtask", "--example=bindgen"], ADVICE);
  const hash = sourcesHash({ quick });
  for (const build of quick ? [QUICK] : BUILDS) {
    compile(build);
    if (build.wasmOpt) optimise(build);
    await pack(build);
  }
  // The embed's types import these. Under the name "core" they would find themselves.
  copyFileSync(`${OUT}/core.d.ts`, `${OUT}/full.d.ts`);
  if (quick) for (const name of ["core_embed", "check"]) pointAtCore(name);
  // So that a bundle that never calls some bindings leaves them out whole.
  writeFileSync(`${OUT}/package.json`, '{ "type": "module", "sideEffects": false }\n');
  writeFileSync(STAMP, hash);
}

function compile(build) {
  // Panic messages hold source paths, which must not tell where the build was made.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const flags = JSON.stringify([`--remap-path-prefix=${registry}=`, ...build.rustc]);
  const settings = [`--profile=${build.profile}`, `--config=target.${WASM_TARGET}.rustflags=${flags}`];
  run(["cargo", "rustc", "--crate-type=cdylib", ...cargoFlags(build), ...settings], ADVICE);

  const target = cargoTarget();
  const compiled = join(target, WASM_TARGET, build.profile, "stroke_regions.wasm");
  run([join(target, "debug", "examples", "bindgen"), compiled, OUT, build.name]);
  // The package ships these types, and must not ask its users for a newer `lib`.
  const types = `${OUT}/${build.name}.d.ts`;
  writeFileSync(types, readFileSync(types, "utf8").replace(/.*Symbol\.dispose.*\n/g, ""));
}

function optimise({ name, wasmOpt }) {
  const wasm = `${OUT}/${name}_bg.wasm`;
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  run(["node", "node_modules/binaryen/bin/wasm-opt", ...wasmOpt, ...strip, wasm, "-o", wasm]);
}

/** www/wasm/unpack.ts undoes this. */
async function pack({ name, compress }) {
  const wasm = readFileSync(`${OUT}/${name}_bg.wasm`);
  const packed = compress ? await deflate(wasm) : wasm;
  writeFileSync(`${OUT}/bytes-${name}.js`, `export const base64 = "${packed.toString("base64")}";\n`);
  writeFileSync(`${OUT}/bytes-${name}.d.ts`, "export const base64: string;\n");
}

/** Zopfli searches for longer than zlib does, and its result is a twentieth smaller. */
export async function deflate(bytes) {
  // Not imported above, since on a bare machine `setUp` has yet to install it.
  const { deflateAsync } = await import("@gfx/zopfli");
  return Buffer.from(await deflateAsync(bytes, {}));
}

function pointAtCore(name) {
  for (const ending of [".js", ".d.ts"]) {
    writeFileSync(`${OUT}/${name}${ending}`, 'export * from "./core.js";\n');
    writeFileSync(`${OUT}/bytes-${name}${ending}`, 'export * from "./bytes-core.js";\n');
  }
}
