// Writes dist/: the site, the embed, the one-file page and the package.
// With --quick it takes seconds: the wasm is barely optimised, nothing is minified, and there are no types.

import { rmSync } from "node:fs";
import { setUp } from "./tools.js";
import { buildWasm } from "./wasm.js";

const mode = { quick: process.argv.includes("--quick") };

setUp();
await buildWasm(mode);
rmSync("dist", { recursive: true, force: true });

// Not imported above, since on a bare machine `setUp` has yet to install Vite.
const { buildSite } = await import("./build/site.js");
const { buildModules, buildTypes } = await import("./build/package.js");
const { buildManifest } = await import("./build/manifest.js");
await buildSite(mode);
await buildModules();
buildManifest();
if (!mode.quick) buildTypes();
