// What `npm run release` makes, used on a machine that has no Rust.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { assertBoardsAlive, outside, ROOT } from "../support/outside.js";
import { post } from "../support/server.js";

const RELEASE = join(ROOT, "release");
const PROGRAMS = ["node", "npm", "sh", "tar", "gzip", "unzip"];

before(() => execSync("npm run release", { cwd: ROOT, stdio: "pipe" }));

/** A folder that holds the one file of the release with this ending, and whose PATH has only `PROGRAMS`. */
function download(t, ending, files) {
  const { folder, run } = outside(t, files);
  const [name, ...others] = readdirSync(RELEASE).filter((name) => name.endsWith(ending));
  assert.deepEqual(others, []);
  cpSync(join(RELEASE, name), join(folder, name));

  const PATH = join(folder, "programs");
  mkdirSync(PATH);
  for (const program of PROGRAMS) symlinkSync(run(`command -v ${program}`), join(PATH, program));
  const runBare = (command) => run(command, { env: { ...process.env, PATH } });
  assert.throws(() => runBare("cargo --version"));
  return { folder, name, run: runBare };
}

test("the tarball installs with no network, counts, and holds the script for posts", (t) => {
  const { folder, name, run } = download(t, ".tgz", {
    "package.json": '{ "type": "module" }',
    "count.js": 'import { countRegions } from "stroke-regions"; console.log(countRegions([" /", "/ "]));',
  });
  run(`npm install --offline ./${name}`);
  assert.equal(run("node count.js"), "2");
  const installed = join(folder, "node_modules/stroke-regions");
  const { customElements } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  assert.match(readFileSync(join(installed, customElements), "utf8"), /"tagName": "stroke-board"/);
  const script = readFileSync(join(installed, "dist/stroke-board.js"));
  assert.ok(script.equals(readFileSync(join(RELEASE, "stroke-board.js"))));
});

test("the zip is the whole site, with its manual and its Python", async (t) => {
  const { folder, name, run } = download(t, ".zip");
  run(`unzip -q ${name}`);
  const site = join(folder, "stroke-regions");
  const filesOf = (folder) => readdirSync(folder, { recursive: true }).sort();
  assert.deepEqual(filesOf(site), filesOf(join(ROOT, "dist/site")));
  assert.ok(filesOf(site).includes("check/python/pyodide.asm.wasm"));
  await assertBoardsAlive(site, "#board=21-12", ["4 regions"]);
  await assertBoardsAlive(site, "manual/", ["5 regions"]);
});

test("the one-file page and the script each work alone", async (t) => {
  const page = download(t, ".html");
  await assertBoardsAlive(page.folder, `${page.name}#board=21-12`, ["4 regions"]);
  const script = download(t, ".js", { "index.html": post('<stroke-board board="12-21"></stroke-board>') });
  await assertBoardsAlive(script.folder, "", ["5 regions"]);
});

test("the command runs straight from its archive", (t) => {
  const { name, run } = download(t, ".tar.gz");
  run(`tar -xzf ${name}`);
  assert.equal(run("./stroke-regions --board 12-21"), "5");
});
