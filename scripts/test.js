// Builds everything, then runs the Rust, package and browser tests; or those in one folder of tests/.

import { run, runTests } from "./tools.js";

await import("./build.js");
const [folder] = process.argv.slice(2);
if (folder) {
  runTests(`tests/${folder}`, "--test-concurrency=1");
} else {
  run(["cargo", "test"]);
  run(["npx", "vitest", "run"]);
  runTests("tests");
  run(["npx", "playwright", "test", "--config=tests/browser"]);
}
