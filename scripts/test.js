// Builds everything, then runs the Rust, package and browser tests.

import { launchOptions } from "./browser.js";
import { run } from "./tools.js";

await import("./build.js");
process.env.CHROMIUM = (await launchOptions()).executablePath;
run(["cargo", "test"]);
run(["node", "--test", "tests/package.test.js", "tests/docs.test.js"]);
run(["npx", "playwright", "test", "--config=tests/browser"]);
