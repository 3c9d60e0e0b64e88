// What a learner waits for, through the built command line, start-up included.
import { execFileSync } from "node:child_process";
import { median, report, time } from "../measure.js";

function milliseconds(args, input, rounds) {
  const run = () => execFileSync(process.execPath, args, { input, maxBuffer: 1e9 });
  return median(Array.from({ length: rounds }, () => time(run)));
}

const snakeline = (args, input, rounds) =>
  milliseconds(["dist/lib/cli.cjs", ...args], input, rounds);

const EXAMPLE = '[[3,2,[[1,2],[0,1]]],["R"],["D"],["R"],["U"],["L"],["U"]]\n[null,0,0,1,1,2,-1]\n';
const fill = (bytes, text) => text.repeat(Math.ceil(bytes / text.length));
const PASTES = {
  "one game in LeetCode's lists": (bytes) =>
    `["SnakeGame"${fill((bytes * 7) / 13, ',"move","move"')}]\n` +
    `[[2,1,[]]${fill((bytes * 6) / 13, ',["R"],["L"]')}]`,
  "one game as code": (bytes) =>
    `g = SnakeGame(2, 1, [])\n${fill(bytes, 'g.move("R") # 0\ng.move("L") # 0\n')}`,
  "many small cases": (bytes) => fill(bytes, EXAMPLE),
};

const bareNode = milliseconds(["-e", ""], "", 11);
report("run: one small case", snakeline(["run"], EXAMPLE, 11), "ms", {
  note: `Node alone takes ${Math.round(bareNode)} ms`,
});

for (const [name, paste] of Object.entries(PASTES)) {
  const [small, large] = [1e6, 1e7].map((bytes) => snakeline(["run"], paste(bytes), 3));
  report(`run: 10 MB, ${name}`, large, "ms", { note: `1 MB takes ${Math.round(small)} ms` });
}

for (const file of ["deque.js", "typed.ts", "editor.py"]) {
  const taken = snakeline(["judge", `test/fixtures/solutions/${file}`], "", 5);
  report(`judge: a correct solution, ${file}`, taken, "ms", { atMost: 2000 });
}
