// Needs Linux: util-linux's `script` supplies the pseudo-terminal, and /proc the CPU time.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { encodeReplay } from "../../dist/lib/index.js";
import { median, race, report } from "../measure.js";
import { tour } from "../paths.js";

const CLI = "dist/lib/cli.cjs";
const home = mkdtempSync(join(tmpdir(), "snakeline-"));
// Nothing is inherited: a setting such as NODE_EXTRA_CA_CERTS would slow the bare node down.
const env = { PATH: process.env.PATH, HOME: home, TERM: "xterm-256color" };

/** Starts node in an 80×24 terminal, and waits until it has written "Score". */
async function launch(args, HOME = home) {
  const command = `stty cols 80 rows 24; echo $$; exec ${process.execPath} ${args}`;
  const child = spawn("script", ["-qfc", command, "/dev/null"], { env: { ...env, HOME } });
  const closed = once(child, "close");
  let text = String((await once(child.stdout, "data"))[0]);
  const start = performance.now();
  while (!text.includes("Score")) text += (await once(child.stdout, "data"))[0];
  const startUp = performance.now() - start;
  child.stdout.resume();
  const pid = Number.parseInt(text, 10);
  const end = () => {
    process.kill(pid);
    return closed;
  };
  return { child, pid, startUp, end };
}

async function percentOfCore(pid, milliseconds) {
  const used = () =>
    readdirSync(`/proc/${pid}/task`)
      .map((task) => Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`), 10))
      .reduce((sum, nanoseconds) => sum + nanoseconds / 1e6, 0);
  const before = used();
  await sleep(milliseconds);
  return (100 * (used() - before)) / milliseconds;
}

const bare = join(home, "bare.cjs");
writeFileSync(bare, 'require("fs").writeSync(1, "Score"); setTimeout(() => {}, 9000);');
const startUps = [[], []];
for (let round = 0; round < 15; round++) {
  for (const [index, file] of [bare, CLI].entries()) {
    const { startUp, end } = await launch(file);
    startUps[index].push(startUp);
    await end();
  }
}
const [node, game] = startUps.map(median);
const note = `${game.toFixed(0)} ms against ${node.toFixed(0)} ms`;
report("First frame, against a bare node", game / node, "×", { atMost: 2.5, note });

// The same with a thousand best scores stored, of which one takes seconds to play.
const full = mkdtempSync(join(tmpdir(), "snakeline-"));
const row = { width: 2, height: 1 };
const scores = [
  ...Array.from({ length: 999 }, (_, n) => encodeReplay({ rules: row, moves: "R", speed: n + 1 })),
  "snk1-o-AZS1AyrIgDITAABhqCgAAw1Aq11l7y",
].map((replay) => ({ replay, time: 0 }));
const input = JSON.stringify({ format: "snakeline", version: 1, settings: {}, scores });
const importing = spawnSync(process.execPath, [CLI, "scores", "--import", "-"], {
  env: { ...env, HOME: full },
  input,
});
if (!String(importing.stdout).includes("1,000 new")) throw new Error("The scores were not stored");
const fullStarts = [];
for (let round = 0; round < 15; round++) {
  const { startUp, end } = await launch(CLI, full);
  fullStarts.push(startUp);
  await end();
}
report("  with 1,000 scores stored, against none", median(fullStarts) / game, "×", {
  atMost: 1.25,
});
rmSync(full, { recursive: true });

for (const mode of ["borderless", "applet"]) {
  const { child, pid, end } = await launch(`${CLI} --mode ${mode} --seed 1`);
  child.stdin.write("w");
  await sleep(3000);
  const sizes = [];
  child.stdout.on("data", ({ length }) => sizes.push(length));
  report(`CPU playing, ${mode}`, await percentOfCore(pid, 30_000), "% of a core", { atMost: 2 });
  report(`Median move, ${mode}`, median(sizes), "bytes", { atMost: 64 });
  child.stdin.write(" ");
  await sleep(1000);
  report(`CPU paused, ${mode}`, await percentOfCore(pid, 2000), "% of a core", { atMost: 0.1 });
  await end();
}

const moves = tour(1000, 1000).join("").repeat(20);
const file = join(home, "long.txt");
writeFileSync(file, encodeReplay({ rules: { width: 1000, height: 1000 }, moves }));
const verify = () => {
  const { stdout } = spawnSync(process.execPath, [CLI, "replay", file, "--json"], { env });
  if (JSON.parse(stdout).moves !== moves.length) throw new Error("The replay ended early");
};
const rate = moves.length / race([verify], 3)[0] / 1000;
report("replay --verify, 20 million moves, with start-up", rate, "M moves/s", { atLeast: 10 });
rmSync(home, { recursive: true });
