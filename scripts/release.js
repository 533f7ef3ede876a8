// Writes all that a release holds into release/, and publishes nothing.
// With --command it writes this machine's command alone, which needs no npm packages.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cargoTarget, fail, output, run } from "./tools.js";

const OUT = "release";
const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));

function checkVersions() {
  const crate = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m)[1];
  if (crate !== version) fail(`package.json has version ${version}, but Cargo.toml has ${crate}.`);
  const { GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
  if (GITHUB_REF_TYPE === "tag" && GITHUB_REF_NAME !== `v${version}`) {
    fail(`The tag is ${GITHUB_REF_NAME}, but the version is ${version}.`);
  }
}

/** An archive, since a bare download would lose its permission to run. */
function packCommand() {
  run(["cargo", "build", "--release", "--locked"]);
  const machine = output(["rustc", "--print", "host-tuple"]);
  const program = process.platform === "win32" ? `${name}.exe` : name;
  const archive = `${OUT}/${name}-${version}-${machine}.tar.gz`;
  run(["tar", "-czf", archive, "LICENSE", "-C", join(cargoTarget(), "release"), program]);
}

async function zipSite() {
  const { zipSync } = await import("fflate");
  const files = {};
  for (const path of readdirSync("dist/site", { recursive: true })) {
    const source = join("dist/site", path);
    if (statSync(source).isFile()) files[`${name}/${path.replaceAll("\\", "/")}`] = readFileSync(source);
  }
  writeFileSync(`${OUT}/${name}-${version}-site.zip`, zipSync(files));
}

checkVersions();
rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
packCommand();
if (!process.argv.includes("--command")) {
  run(["node", "scripts/build.js"]);
  await zipSite();
  for (const file of ["stroke-board.js", "stroke-regions.html", "LICENSES.txt"]) {
    cpSync(`dist/${file}`, `${OUT}/${file}`);
  }
  run(["npm", "pack", "--silent", "--ignore-scripts", `--pack-destination=${OUT}`]);
}
for (const file of readdirSync(OUT)) console.log(`${OUT}/${file}: ${statSync(join(OUT, file)).size} bytes`);
