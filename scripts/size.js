// Holds the embed to its size. It is no part of the build, which another compiler must not stop.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail } from "./tools.js";

const MAX_EMBED_BYTES = 160_000;

const { length } = gzipSync(readFileSync("dist/stroke-board.js"));
console.log(`dist/stroke-board.js is ${length} bytes gzipped.`);
if (length > MAX_EMBED_BYTES) fail(`It may be ${MAX_EMBED_BYTES} at most.`);
