// Finds the files and packages that a solution asks Node for, and makes TypeScript into JavaScript.

const { createRequire, stripTypeScriptTypes } = require("node:module");
const { dirname, join } = require("node:path");
const { compileFunction } = require("node:vm");

const INSTALLABLE = /^(lodash|sucrase|@datastructures-js\/[\w-]+)$/;

/** An error that makes the verdict `unchecked`. src/check/fault.rs lists the reasons. */
function lacking(reason) {
  return Object.assign(new Error(reason), { lack: reason });
}

function globalFolder() {
  const { stdout } = require("node:child_process").spawnSync("npm root --global", { shell: true });
  return dirname(String(stdout).trim());
}

function resolveIn(folder, specifier) {
  try {
    return createRequire(join(folder, "solution.js")).resolve(specifier);
  } catch {
    return undefined;
  }
}

/** The path of what a file in `folder` asks for. A package may also be the command's, or a global one. */
function locate(specifier, folder) {
  const stem = specifier.replace(/\.js$/, "");
  const path = specifier.startsWith(".")
    ? [specifier, `${stem}.ts`, `${stem}.mjs`].map((name) => resolveIn(folder, name)).find(Boolean)
    : (resolveIn(folder, specifier) ??
      resolveIn(process.env.STROKE_REGIONS_PACKAGES, specifier) ??
      resolveIn(globalFolder(), specifier));
  if (!path) throw lacking(`${INSTALLABLE.test(specifier) ? "package" : "module"} ${specifier}`);
  return path;
}

/** Lines keep their numbers. Types are removed, and not checked. */
function withoutTypes(source, folder) {
  // Sucrase would drop a namespace with all the code in it.
  if (/^\s*(export\s+)?namespace\s+[\w.]+\s*\{/m.test(source)) throw lacking("feature namespace");
  let sucrase;
  try {
    sucrase = require(locate("sucrase", folder));
  } catch (noSucrase) {
    try {
      // Node has this from 22.13 on, for all but enums and a few other forms.
      return stripTypeScriptTypes(source);
    } catch {
      throw noSucrase;
    }
  }
  try {
    return sucrase.transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    throw Object.assign(error, { line: error.loc?.line });
  }
}

/** A file's name and package.json are often wrong about this, so the text decides. */
function isEsModule(source) {
  if (!/\b(import|export|await)\b/.test(source)) return false;
  try {
    compileFunction(source);
    return false;
  } catch {
    return true;
  }
}

module.exports = { INSTALLABLE, isEsModule, lacking, locate, withoutTypes };
