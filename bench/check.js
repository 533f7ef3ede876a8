// What checking a right solution costs, against just running it on the same boards. Compiling counts
// on both sides.

import { execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { check as checkSolver, countRegions, listing, methods } from "../dist/modules/package/index.js";
import { fail } from "../scripts/tools.js";
import { solution } from "../tests/solutions/index.js";
import { ourListing } from "../tests/solutions/shapes.js";
import { buildCommand, scratchFolder } from "./command.js";
import { PLAIN_PROGRAMS } from "./plain-programs.js";
import { printAgainst, timed } from "./report.js";

const CLASS_SIZE = 30;

/** The two take turns, and the best time of each is kept. */
function race(title, ours, other, rounds = 3) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of [ours, other].entries()) best[index] = Math.min(best[index], timed(work));
  }
  printAgainst(title, ...best);
}

/** Each language's listing. A check that does not pass ends the benchmark, by its exit code. */
function raceLanguages(boards, { program, write, shell }) {
  const sum = boards.reduce((sum, grid) => sum + countRegions(grid), 0);
  write("boards.txt", boards.join(";"));
  for (const [extension, { source, command }] of Object.entries(PLAIN_PROGRAMS)) {
    // Each round has new code, as each learner has, or Go would take its last build from a cache.
    let round = 0;
    const fresh = () =>
      `${ourListing(extension === "ts" ? "js" : extension)}\n${extension === "py" ? "#" : "//"} ${Date.now()} ${round++}\n`;
    const checking = () => {
      write(`a.${extension}`, fresh());
      shell(`${program} check a.${extension}`);
    };
    const running = () => {
      write(`plain.${extension}`, source(fresh()));
      if (Number(shell(command)) !== sum) fail(`plain.${extension} gave other counts.`);
    };
    race(`\`check a.${extension}\`, against building and running it`, checking, running);
  }
}

function raceProgram({ program, write, shell }) {
  write("classic.cpp", solution("classic.cpp"));
  shell("g++ -O1 -w classic.cpp -o classic && mkdir given");
  // A first check keeps each board that the program is given.
  shell(`${program} check -- sh -c 'tee "$(mktemp given/XXXXXX)" | ./classic'`);
  race(
    "`check -- ./program`, against running it",
    () => shell(`${program} check -- ./classic`),
    () => shell("for board in given/*; do ./classic < $board; done"),
  );
}

/** A class of the lessons' listings, right and wrong, in their four languages by turns. */
function raceClass({ program, write, shell }) {
  const languages = Object.entries({ py: "python", cpp: "cpp", java: "java", js: "javascript" });
  for (let index = 0; index < CLASS_SIZE; index++) {
    const [extension, language] = languages[index % languages.length];
    const { name } = methods()[index % methods().length];
    write(`class/${index}-${name}.${extension}`, listing(name, language));
  }
  // Wrong code exits with 1, and code that could not be checked with 2.
  const checking = (path) => `${program} check ${path}; [ $? -le 1 ] || exit 2`;
  race(
    `\`check\` on a folder of ${CLASS_SIZE}, against checking them in turn`,
    () => shell(checking("class")),
    () => shell(`for file in class/*; do ${checking("$file")}; done`),
    1,
  );
}

export function check() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "class"));
  // The checker does not look for leaks either.
  const env = { ...process.env, ASAN_OPTIONS: "detect_leaks=0" };
  const bench = {
    program: `"${buildCommand()}"`,
    write: (name, text) => writeFileSync(join(cwd, name), text),
    shell: (command) => execSync(command, { cwd, env }),
  };

  const boards = [];
  checkSolver((grid) => {
    boards.push([...grid]);
    return countRegions(grid);
  });
  const solver = new Function(`${ourListing("js")}\nreturn regionsBySlashes`)();
  race(
    "`check(solver)`, against calling it",
    () => checkSolver(solver).passed || fail("The JavaScript listing did not pass."),
    () => boards.map((grid) => solver(grid)),
  );
  raceLanguages(boards, bench);
  raceProgram(bench);
  raceClass(bench);
}
