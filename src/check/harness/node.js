// Runs solution.js in Node, on boards.txt. It takes LANGUAGE FOLDER SECONDS PACE.
// The command puts it after solve.js in one script, which starts faster than two modules.

const { openSync, readFileSync, writeSync } = require("node:fs");
const { register } = require("node:module");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { compileFunction, createContext, Script } = require("node:vm");
const { isEsModule, lacking, locate, withoutTypes } = require("./node-modules.cjs");

const [language, folder, seconds, pace] = process.argv.splice(2);
const PLACE = /solution\.js:(\d+)/;
const { exit } = process;
const out = openSync("answers.txt", "a");
const send = (text) => writeSync(out, text);
const requireBeside = (specifier) => require(locate(specifier, folder));

/** A package is loaded only if the solution uses it. */
function offerJudgeGlobals() {
  for (const [name, specifier] of Object.entries(JUDGE_GLOBALS)) {
    const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true })[name];
    const get = () => set(name === "_" ? requireBeside(specifier) : requireBeside(specifier)[name]);
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
  }
}

function loadScript(source, scope) {
  const compile = (text) => compileFunction(text, Object.keys(scope), { filename: "solution.js" });
  // Alone first, so that an error is not told at a line that follows the code.
  compile(source);
  return compile(`${source}\n;return ${finder(source)}`)(...Object.values(scope));
}

/** import() does not tell the line of a syntax error, and `node --check` does. */
function syntaxErrorLine(source) {
  const { spawnSync } = require("node:child_process");
  const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], { input: source });
  return /\[stdin\]:(\d+)/.exec(stderr)?.[1];
}

async function loadModule(source, scope) {
  if (!register) throw lacking("newer Node 20");
  // Some files mix imports with require() and module.exports.
  Object.assign(globalThis, scope);
  // The query sets it apart from a helper of the same name.
  const url = `${pathToFileURL(join(folder, "solution.js"))}?solution.js`;
  const data = { url, source: `${source}\n;export const $listed = ${finder(source)};` };
  register(pathToFileURL("node-hooks.mjs"), { data });
  try {
    const exported = await import(url);
    return [...exported.$listed, { isExports: true, value: exported }];
  } catch (error) {
    if (error instanceof SyntaxError) error.line = syntaxErrorLine(source);
    throw error;
  }
}

async function loadSolution() {
  const text = readFileSync("solution.js", "utf8").replace(/^#!.*/, "");
  const source = language === "typescript" ? withoutTypes(text, folder) : text;
  const module = { exports: {} };
  const scope = { require: requireBeside, module, exports: module.exports, __dirname: folder };
  try {
    return await (isEsModule(source) ? loadModule(source, scope) : loadScript(source, scope));
  } catch (error) {
    // Its input is empty here, so whatever reads that fails.
    const readsInput = /\bstdin\b|readFileSync\(0/.test(source) && !(error instanceof SyntaxError);
    throw readsInput ? lacking("input") : error;
  }
}

/** Gives a way to call the solution that stops it when its time is up, and tells its busiest line. */
function timedCall() {
  const session = new (require("node:inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.start");
  const finish = (_, { profile }) => {
    const own = profile.nodes.filter(({ callFrame }) => callFrame.url.endsWith("solution.js"));
    const lines = own.flatMap(({ positionTicks = [] }) => positionTicks).sort((a, b) => b.ticks - a.ticks);
    send(`?${lines[0]?.line ?? 0} #end`);
    process.exit();
  };
  const [context, script] = [createContext(), new Script("work()")];
  return (solve, grid) => {
    context.work = () => solve(grid);
    try {
      return script.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
    } catch (error) {
      if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") session.post("Profiler.stop", finish);
      throw error;
    }
  };
}

function run(load) {
  process.exit = exit;
  const boards = readFileSync("boards.txt", "utf8");
  if (pace === "careful") answer(load, boards, send, PLACE, timedCall());
  else answer(load, boards, inBulk(send), PLACE);
  process.exit();
}

for (const name of ["log", "info", "debug", "warn", "error", "table", "dir"]) console[name] = () => {};
offerJudgeGlobals();
// A file's own tests may end with process.exit(), and its function must still be checked.
process.exit = () => {};
loadSolution().then(
  (listed) => run(() => listed),
  (error) =>
    run(() => {
      throw error;
    }),
);
