// Matches between bots, their logs, and looking ahead.
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Game, Match } from "snakeline";
import { median, race, report, time } from "../measure.js";

/** Duel turns a second of Battlesnake's own command line, with trivial bots, on two quiet cores. */
const OFFICIAL_RATE = 1_550;

const cwd = mkdtempSync(join(tmpdir(), "snakeline-"));
const run = (line) =>
  execFileSync(process.execPath, [resolve("dist/lib/cli.cjs"), ...line.split(" ")], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1e9,
    stdio: "pipe",
  });

/** With start-up, as the median of three runs. */
function turnsPerSecond(line) {
  const rates = [0, 1, 2].map(() => {
    let printed;
    const ms = time(() => {
      printed = run(`arena --rules standard --json ${line}`);
    });
    return (1000 * JSON.parse(printed).games.reduce((sum, { turns }) => sum + turns, 0)) / ms;
  });
  return median(rates);
}

const servers = [0, 1].map(() => fork("bench/trivial-bot.js"));
const urls = await Promise.all(
  servers.map((server) => once(server, "message").then(([url]) => url)),
);
report(
  "A duel of two trivial servers",
  turnsPerSecond(`${urls.join(" ")} --games 500`),
  "turns/s",
  {
    atLeast: 2 * OFFICIAL_RATE,
  },
);
for (const server of servers) server.kill();

writeFileSync(
  join(cwd, "first.mjs"),
  `export default (match, seat) => () => [..."URDL"].find((move) => match.canMove(seat, move)) ?? "U";`,
);
const modules = "first.mjs first.mjs --games 3000 --workers 1";
report("A duel of two trivial modules, one worker", turnsPerSecond(modules), "turns/s");

// With no hunger, food or damage, a snake can circle for as long as it likes.
writeFileSync(
  join(cwd, "lasts.mjs"),
  `export default (match, seat) => () => (match.turn < 10_000 ? "RDLU"[match.turn % 4] : "U");`,
);
run(
  "arena --rules party lasts.mjs --games 1 --minimum-food 0 --food-chance 0 --hazard-damage 0 --save . --jsonl",
);
const log = readdirSync(cwd).find((name) => name.endsWith(".jsonl"));
const verify = () => JSON.parse(run(`replay ${log} --json`));
const [ms] = race([verify], 3);
report(`replay --verify of a log of ${verify().moves} turns, with start-up`, ms, "ms", {
  note: `${(statSync(join(cwd, log)).size / 1e6).toFixed(1)} MB`,
});
rmSync(cwd, { recursive: true });

const FORKS = 10_000;
const views = {
  "a game on 17×15": new Game({ width: 17, height: 15 }).view(),
  "a duel on 11×11": new Match({ rules: "standard", snakes: 2, width: 11, height: 11 }).view(),
  "8 snakes on 100×100": new Match({
    rules: "standard",
    snakes: 8,
    width: 100,
    height: 100,
  }).view(),
};
for (const [what, view] of Object.entries(views)) {
  const forkAll = () => Array.from({ length: FORKS }, (_, seed) => view.fork(seed).status);
  report(`fork of ${what}`, (1000 * race([forkAll], 5)[0]) / FORKS, "µs");
}
