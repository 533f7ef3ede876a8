// What `npm start`, Vitest and every bundle of scripts/build/ have in common.

import { defineConfig } from "vite";
import { scriptAsText } from "./scripts/build/script-as-text.js";

export default defineConfig({
  base: "./",
  // The page is always at the top of the site, so a file's name is its address.
  experimental: { renderBuiltUrl: (name) => name },
  publicDir: false,
  plugins: [scriptAsText()],
  // The oldest browsers that the README names.
  build: {
    target: ["chrome115", "firefox121", "safari16.4"],
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  test: { include: ["tests/model/**/*.test.{js,ts}"] },
});
