// Runs rustfmt, clippy and Biome on all the code, and the type checker on the source.

import { run, setUp, WASM_FLAGS } from "./tools.js";
import { buildWasm } from "./wasm.js";

setUp();
buildWasm();
const advice = "If a tool is missing: rustup component add rustfmt clippy";
run(["cargo", "fmt", "--all", "--check"], advice);
run(["cargo", "clippy", "--workspace", "--all-targets", "--", "-Dwarnings"], advice);
run(["cargo", "clippy", ...WASM_FLAGS, "--", "-Dwarnings"]);
run(["npx", "biome", "ci", "--error-on-warnings"]);
run(["npx", "tsc", "--noEmit"]);
