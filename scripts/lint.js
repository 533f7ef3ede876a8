// Runs rustfmt, clippy and Biome on all the code, and the type checker on the source.

import { run, setUp, TSC } from "./tools.js";
import { BUILDS, buildWasm, cargoFlags } from "./wasm.js";

setUp();
await buildWasm({ quick: false });
const advice = "If a tool is missing: rustup component add rustfmt clippy";
run(["cargo", "fmt", "--all", "--check"], advice);
run(["cargo", "clippy", "--workspace", "--all-targets", "--", "-Dwarnings"], advice);
for (const build of BUILDS) run(["cargo", "clippy", ...cargoFlags(build), "--", "-Dwarnings"]);
run(["npx", "biome", "ci", "--error-on-warnings"]);
run(TSC);
run([...TSC, "--project", "tsconfig.embed.json"]);
