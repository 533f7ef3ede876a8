// The npm package and the crate, installed outside the checkout. The git installs take the last commit.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertBoardsAlive, outside, ROOT, tarball } from "../support/outside.js";

const REPOSITORY = pathToFileURL(ROOT).href;
const APP = {
  "package.json": '{ "type": "module", "private": true }',
  "server.js": `import { countRegions } from "stroke-regions";
    import "stroke-regions/element";
    console.log(countRegions("12-21"), typeof document);`,
  "index.html": '<stroke-board></stroke-board><script type="module" src="main.ts"></script>',
  "main.ts": `import { type Solution, parseBoard, solve } from "stroke-regions";
    import "stroke-regions/element";
    const board = document.querySelector("stroke-board");
    const { labels }: Solution = solve(["/"]);
    if (board && labels.length === 4) board.board = parseBoard("21-12");
    board?.addEventListener("change", (event) => event.detail.count.toFixed());
    // @ts-expect-error: the types are real
    export const wrong: string = solve("1").count;`,
};

const INSTALLS = {
  "a tarball": (app) => `npm install ${tarball(app)}`,
  "git, with npm 12": () => `npx --yes npm@12 install --allow-git=all git+${REPOSITORY}`,
};

for (const [name, install] of Object.entries(INSTALLS)) {
  test(`from ${name}, the package works in Node, under tsc --strict and in a Vite build`, async (t) => {
    const app = outside(t, APP);
    app.run(`${install(app)} vite@7`);
    assert.equal(app.run("node server.js"), "5 undefined");
    for (const module of ["nodenext", "preserve"]) {
      app.run(
        `node ${ROOT}node_modules/typescript/lib/tsc.js --strict --noEmit --target es2022 --module ${module} main.ts`,
      );
    }
    app.run("npx vite build");
    await assertBoardsAlive(join(app.folder, "dist"), "", ["4 regions"]);
  });
}

for (const source of [`--path ${ROOT}`, `--git ${REPOSITORY}`]) {
  test(`cargo install ${source.split(" ")[0]} gives the command`, (t) => {
    const { run } = outside(t);
    run(`cargo install --root . ${source}`);
    assert.equal(run("bin/stroke-regions --board 12-21"), "5");
  });
}

test("the crate works as a library without the command's dependencies, and its documentation builds", (t) => {
  const { run } = outside(t, {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]
      stroke-regions = { path = ${JSON.stringify(ROOT)}, default-features = false }`,
    "src/main.rs": 'fn main() { print!("{}", stroke_regions::count_regions(&"12-21".parse().unwrap())) }',
  });
  assert.equal(run("cargo run"), "5");
  assert.doesNotMatch(run("cargo tree"), /clap|resvg|wasm-bindgen/);
  run("cargo doc --package stroke-regions", { env: { ...process.env, RUSTDOCFLAGS: "-Dwarnings" } });
});
