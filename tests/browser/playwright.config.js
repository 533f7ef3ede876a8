import { launchOptions } from "../../scripts/browser.js";

export default {
  testMatch: "*.spec.js",
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "list",
  use: { launchOptions: await launchOptions(), viewport: { width: 1280, height: 800 } },
};
