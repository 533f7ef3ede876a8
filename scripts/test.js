// Builds everything, then runs the Rust, Node and browser tests; or those in one folder of tests/.

import { run, runTests } from "./tools.js";

await import("./build.js");
const folder = process.argv.slice(2).find((word) => word !== "--quick");
if (folder) {
  runTests(`tests/${folder}`, "--test-concurrency=1");
} else {
  run(["npx", "vitest", "run"]);
  run(["cargo", "test"]);
  runTests("tests");
  run(["npx", "playwright", "test", "--config=tests/browser"]);
}
