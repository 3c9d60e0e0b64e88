// What a learner waits for, through the built command line, start-up included, and in the lab.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { startBrowser } from "../../test/support/browser.js";
import { median, report, time } from "../measure.js";

function milliseconds(args, input, rounds) {
  const run = () => execFileSync(process.execPath, args, { input, maxBuffer: 1e9, stdio: "pipe" });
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

for (const file of ["deque.js", "typed.ts", "editor.py", "SnakeGame.java", "snake.cpp"]) {
  const taken = snakeline(["judge", `test/fixtures/solutions/${file}`], "", 5);
  report(`judge: a correct solution, ${file}`, taken, "ms", { atMost: 2000 });
}

// From the press of Run to the verdict, with the runtime loaded.
const web = await startBrowser();
const page = await web.newPage();
await page.goto(`${web.site}#lab`);
const source = (file) => readFileSync(`test/fixtures/solutions/${file}`, "utf8");
const RUNS = [
  ["Python", "a correct solution", source("editor.py")],
  [
    "Python",
    "a fault far from the origin",
    source("editor.py").replace(
      "[row, column] in self.snake",
      "any(r is row and c is column for r, c in self.snake)",
    ),
  ],
  ["JavaScript", "a correct solution", source("deque.js")],
  [
    "JavaScript",
    "an endless loop",
    source("deque.js").replace("if (this.over)", "for (;;); if (this.over)"),
  ],
  ["TypeScript", "a correct solution", source("typed.ts")],
];

function timeVerdict() {
  const start = performance.now();
  document.querySelector(".run").click();
  return new Promise((resolve) => {
    const check = () =>
      document.querySelector(".verdict h2")
        ? resolve(performance.now() - start)
        : setTimeout(check);
    check();
  });
}

for (const [language, name, code] of RUNS) {
  await page.getByLabel(language, { exact: true }).click();
  await page.locator(".cm-content").fill(code);
  const times = [];
  for (let round = 0; round < 4; round++) {
    times.push(await page.evaluate(timeVerdict));
    await page.locator(".verdict progress").waitFor({ state: "detached" });
  }
  const [first, ...later] = times;
  report(`lab: ${language}, ${name}`, median(later), "ms", {
    atMost: 3000,
    note: `the first run takes ${Math.round(first)} ms`,
  });
}
await web.stop();
