// Runs a JavaScript solution on boards, for the page, the package and the command.
// src/check/run.rs describes what it reads and writes.

const NAME = "regionsBySlashes";
const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const DECLARATION =
  /\b(?:class|function)\s+([\w$]+)|\b(?:const|let|var)\s+(regionsBySlashes\b|[\w$]+(?=\s*=\s*(?:class\b|function\b|\{)))/g;
/** A test runner gives these to a file that holds its own tests. */
const TEST_RUNNER_NAME = /\b(describe|it|test|expect|Deno)\b/;

/** What a solution on LeetCode has without asking, and the npm package of each. `_` is all of lodash. */
export const JUDGE_GLOBALS = {
  _: "lodash",
  Queue: "@datastructures-js/queue",
  Deque: "@datastructures-js/deque",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};

/** An expression to put after `code`. It lists the things in the file that may hold the solution. */
export function finder(code) {
  const bare = code.replace(COMMENT, (comment) => comment.replace(/./g, " "));
  const declared = [...bare.matchAll(DECLARATION)].map((match) => ({
    name: match[1] ?? match[2],
    line: bare.slice(0, match.index).split("\n").length,
  }));
  if (!declared.some(({ name }) => name === NAME)) declared.push({ name: NAME, line: 0 });
  // A name may belong to an inner scope, or be no name at all, so each is looked up with care.
  return `${JSON.stringify(declared)}
    .map(($it) => { try { return { ...$it, value: eval($it.name) }; } catch { return $it; } })
    .concat(typeof module === "object" ? { isExports: true, value: module.exports } : [])`;
}

/** The function that a class or a plain object holds. A class gets a new instance for each board. */
function methodOf(owner) {
  const isClass = typeof owner === "function";
  const hasField = isClass && /^class[\s\S]*[^.]\bregionsBySlashes\s*=[^=]/.test(String(owner));
  if (hasField || (isClass && owner.prototype?.[NAME])) return (grid) => new owner()[NAME](grid);
  if (typeof owner?.[NAME] === "function") return (grid) => owner[NAME](grid);
}

function solverOf(name, value) {
  return name === NAME && typeof value === "function" ? value : methodOf(value);
}

/** Of what `finder` lists, takes the function that the judge calls, or else `Solution`, or else the last. */
export function choose(listed, say) {
  const solutions = listed.filter(({ name, value }) => name && solverOf(name, value));
  const named = (wanted) => solutions.filter(({ name }) => name === wanted).at(-1);
  const chosen = named(NAME) ?? named("Solution") ?? solutions.at(-1);
  if (solutions.length > 1) say(`=${chosen.line} ${chosen.name}`);
  if (chosen) return solverOf(chosen.name, chosen.value);

  const modules = listed.filter(({ isExports }) => isExports).map(({ value }) => value);
  const exported = modules.flatMap((module) => [module, module?.default]);
  const isFunction = (value) => typeof value === "function" && !String(value).startsWith("class");
  return exported.map(methodOf).find(Boolean) ?? exported.find(isFunction);
}

/** Each engine has its own words for it. */
export function isOutOfStack(error) {
  return /call stack size|too much recursion/.test(error?.message);
}

/** Whether `work` can be done in an eighth of the stack. */
function fitsInLittleStack(work) {
  let [deepest, fits] = [0, false];
  const descend = (depth) => {
    deepest = depth;
    try {
      descend(depth + 1);
    } catch {
      // This is the end of the stack, or else `work` reached it.
    }
    if (depth === Math.floor((deepest * 7) / 8)) {
      work();
      fits = true;
    }
  };
  descend(0);
  return fits;
}

/**
 * Whether the size of a board can explain that `solve` ran out of stack on it. A right fill goes
 * almost as deep on a board with one row and column less. If those boards need hardly any stack,
 * then the recursion on this one has no end.
 */
function isExplainedBySize(solve, board) {
  const rows = board.split(",");
  const cropped = rows.slice(1).map((row) => row.slice(1));
  const blank = cropped.map((row) => " ".repeat(row.length));
  const solveSmaller = () => [cropped, blank].map((grid) => solve(grid));
  if (!fitsInLittleStack(solveSmaller)) return true;
  try {
    // The engine may have made the calls smaller in the meantime.
    solve(rows);
    return true;
  } catch (error) {
    return !isOutOfStack(error);
  }
}

/** `place` finds the solution's line in a stack. */
function lineOf(error, place) {
  return place.exec(error?.stack)?.[1] ?? error?.line ?? 0;
}

/** Why the code could not be run here, if that is what `error` shows. */
function lack(error) {
  if (/MODULE_NOT_FOUND$/.test(error?.code)) {
    return `module ${error.specifier ?? /'(.*?)'/.exec(error.message)?.[1]}`;
  }
  if (error?.code === "ENOENT") return `module ${error.path}`;
  return error?.lack;
}

function fault(error, place) {
  // The page's own limits on memory and depth throw errors that have their mark.
  if (error?.mark) return `${error.mark}${lineOf(error, place)} ${error.message}`;
  const lacking = lack(error);
  return lacking ? `~${lineOf(error, place)} ${lacking}` : `!${lineOf(error, place)} ${String(error)}`;
}

function answerEach(solve, boards, say, place, call) {
  const started = performance.now();
  for (const board of boards.split(";")) {
    let count;
    try {
      count = call(solve, board.split(","));
    } catch (error) {
      const mayBeRight = isOutOfStack(error) && isExplainedBySize(solve, board);
      return mayBeRight ? `^${lineOf(error, place)} ${error}` : fault(error, place);
    }
    if (!Number.isSafeInteger(count)) {
      const found = typeof count === "string" ? JSON.stringify(count) : String(count);
      return `&0 returned ${found.slice(0, 60)}`;
    }
    say(`${count},`);
  }
  return `@${Math.round((performance.now() - started) * 1000)}`;
}

/** `load` runs the solution's file, and gives its function or what `finder` lists. */
export function answer(load, boards, say, place, call = (solve, grid) => solve(grid)) {
  let solve;
  try {
    const loaded = load();
    solve = Array.isArray(loaded) ? choose(loaded, say) : loaded;
  } catch (error) {
    const name = error instanceof ReferenceError && TEST_RUNNER_NAME.exec(error.message)?.[1];
    return say(`${name ? `~${lineOf(error, place)} module ${name}` : fault(error, place)}#end`);
  }
  if (!solve) return say("~0 function#end");
  say(">");
  say(`${answerEach(solve, boards, say, place, call)}#end`);
}

/** A `say` that sends counts on several at a time, which is faster. Those before a hang may be lost. */
export function inBulk(send) {
  let [unsent, sentAt] = ["", 0];
  return (text) => {
    unsent += text;
    if (!text.endsWith(",") || Date.now() - sentAt > 100) {
      send(unsent);
      [unsent, sentAt] = ["", Date.now()];
    }
  };
}
