import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { CLI, folderWith, isRunning, ROOT, snakeline } from "../support/cli.js";
import { snippets } from "../support/docs.js";

const arena = (line, cwd) => snakeline(["arena", "--rules", ...line.split(" ")], { cwd });
const results = (line, cwd) => JSON.parse(arena(`${line} --json`, cwd).stdout);
const botThat = (body) => `export default (match, seat) => () => { ${body} };`;
const WANDER = `return [..."UDLR"].filter((move) => match.canMove(seat, move))
  .sort(() => Math.random() - 0.5)[0] ?? "U";`;
const untimed = ({ seats, ...game }) => ({
  ...game,
  seats: seats.map(({ medianMs, slowestMs, ...seat }) => seat),
});

test("the seats rotate, and the table's figures are those of the games", () => {
  const line = "standard easy normal easy --games 9 --seed 4";
  const { rules, bots, games } = results(line);
  expect(rules).toMatchObject({ rules: "standard", width: 11, height: 11 });
  expect(games.map(({ seed }) => seed)).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12]);
  const printed = arena(line).stdout.replace(/ +/g, " ");
  for (const { bot, wins, draws, losses, deaths } of bots) {
    const places = games.map(({ seats }) => seats.findIndex((seat) => seat.bot === bot));
    expect(places.toSorted()).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2]);
    expect(wins).toBe(games.filter(({ winner }) => winner === bot).length);
    expect(wins + draws + losses).toBe(9);
    expect(Object.values(deaths).reduce((sum, count) => sum + count, 0)).toBe(9 - wins);
    expect(printed).toContain(`\n${bot} ${wins} ${draws} ${losses} `);
  }
});

test("it says whether a difference is real", () => {
  expect(arena("standard easy normal --games 3").stdout).toContain(
    "The difference between normal and easy is not real yet",
  );
  expect(arena("standard easy normal --games 12").stdout).toContain(
    "normal is better than easy, and the difference is real",
  );
});

test("any number of workers gives the same games, and a seed alone brings one back", () => {
  const cwd = folderWith({ "dice.mjs": botThat(WANDER) });
  const gamesOf = (flags) =>
    results(`royale dice.mjs easy dice.mjs ${flags}`, cwd).games.map(untimed);
  const games = gamesOf("--games 9 --workers 1");
  expect(gamesOf("--games 9 --workers 3")).toEqual(games);
  expect(gamesOf("--games 1 --seed 5")).toEqual([games[4]]);
});

test("a module that gives no move repeats its last, and the fault is counted", () => {
  const faults = {
    "throws.mjs": ["null.x;", /^threw TypeError: .* \(throws\.mjs:1\)$/],
    "nonsense.mjs": ['return "up";', /^returned "up", not "U"/],
    "hangs.mjs": ["for (;;);", /^hung: no answer in 1 s$/],
    "waits.mjs": ["return new Promise(() => {});", /^hung: no answer in 1 s$/],
    "dies.mjs": ['process.kill(process.pid, "SIGKILL");', /^crashed/],
  };
  for (const [name, [fault, reason]] of Object.entries(faults)) {
    const cwd = folderWith({ [name]: botThat(`if (match.turn === 0) return "L"; ${fault}`) });
    const { bots, games } = results(`standard ${name} normal --games 2 --timeout 1`, cwd);
    expect(bots[0]).toMatchObject({ wins: 0, deaths: { edge: 2 } });
    expect(bots[0].timeouts + bots[0].badAnswers).toBeGreaterThanOrEqual(2);
    expect(games[0].seats[0].fault).toMatch(reason);
  }
});

test("of two modules, only the one that hangs is silenced", () => {
  const cwd = folderWith({
    "sound.mjs": botThat(WANDER),
    "hangs.mjs": botThat(`while (match.turn === 2); ${WANDER}`),
  });
  const { bots } = results("standard sound.mjs hangs.mjs --games 2 --timeout 1", cwd);
  expect(bots.map(({ timeouts }) => timeouts)).toEqual([0, 2]);
});

test("--save keeps the games that the user's own bot did not win, with its fault", () => {
  const cwd = folderWith({ "mute.mjs": botThat("return 7;") });
  const { stderr } = arena("standard normal mine=mute.mjs --games 2 --save lost", cwd);
  expect(stderr).toContain("Saved 2 games that mine did not win");
  expect(readdirSync(join(cwd, "lost"))).toEqual(["mine-1.txt", "mine-2.txt"]);
  const { stdout } = snakeline(["replay", "lost/mine-1.txt", "--verify"], { cwd });
  expect(stdout).toMatch(/Seats: +normal, mine\n/);
  expect(stdout).toMatch(/Reason: +mine returned 7/);

  arena("standard normal easy --games 2 --save won", cwd);
  expect(readdirSync(join(cwd, "won"))).toEqual([]);
});

test("Ctrl-C prints the matches that have finished", async () => {
  const cwd = folderWith({
    "third.mjs": `let games = 0;
      export default (match, seat) => {
        if (++games === 3) for (console.log("stuck"); ; );
        return () => "U";
      };`,
  });
  const flags = "--rules standard third.mjs easy --workers 1 --timeout 100";
  const child = spawn(process.execPath, [CLI, "arena", ...flags.split(" ")], { cwd });
  child.stderr.once("data", () => child.kill("SIGINT"));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect(status).toBe(130);
  expect(stdout).toMatch(/^easy +2 +0 +0 /m);
});

test.each([
  ["standard", "a match takes 1 to 8 bots, not 0"],
  ["chess easy easy", "rules must be"],
  ["standard easy greedy", "it plays only alone"],
  ["standard easy easy --food-chance 101", "--food-chance must be an integer from 0 to 100"],
  ["standard easy easy --jsonl", "--jsonl needs --save"],
  ["standard easy ftp://localhost", "like http://localhost:8000"],
])("arena --rules %s is refused", (line, message) => {
  const { status, stdout, stderr } = arena(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

test("the example in docs/bots.md that looks ahead beats one that only wanders", () => {
  const [, example] = snippets(join(ROOT, "docs/bots.md"), "js");
  const cwd = folderWith({ "ahead.mjs": example, "dice.mjs": botThat(WANDER) });
  const { bots } = results("standard ahead.mjs dice.mjs --games 20", cwd);
  expect(bots[0].badAnswers).toBe(0);
  expect(bots[0].wins).toBeGreaterThanOrEqual(17);
});

test("a bot's programs end with the arena, even one that the bot waits on", async () => {
  const sleeper = '["-c", "echo $$ >> pids; exec sleep 1000"]';
  const cwd = folderWith({
    "waits.mjs": `import { spawnSync } from "node:child_process";
      ${botThat(`spawnSync("sh", ${sleeper});`)}`,
    "leaves.mjs": `import { spawn } from "node:child_process";
      export default (match, seat) => new Promise((resolve) => {
        spawn("sh", ["-c", "echo $$ >> pids; echo; exec sleep 1000"])
          .stdout.on("data", () => resolve(() => "U"));
      });`,
  });
  expect(arena("standard waits.mjs leaves.mjs --games 1 --timeout 1", cwd).status).toBe(0);
  const ids = readFileSync(join(cwd, "pids"), "utf8").trim().split("\n");
  expect(ids.length).toBeGreaterThanOrEqual(2);
  await expect.poll(() => ids.filter(isRunning)).toEqual([]);
});
