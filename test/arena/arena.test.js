import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { decodeReplay, Game } from "snakeline";
import { expect, test } from "vitest";
import { play } from "../support/boards.js";
import { CLI, folderWith, ROOT, snakeline } from "../support/cli.js";

const arena = (line, cwd) => snakeline(["arena", ...line.split(" ")], { cwd });
const results = (line, cwd) => JSON.parse(arena(`${line} --json`, cwd).stdout);
const botThat = (body) => `export default (game) => () => { ${body} };`;

test("the table's figures are those of the games", () => {
  const { games } = results("--size 6x6 --games 4 --seed 7");
  expect(games.map(({ bot, seed, won }) => [bot, seed, won])).toEqual(
    [7, 8, 9, 10].map((seed) => ["autopilot", seed, true]),
  );
  const moves = games.map((game) => game.moves).sort((a, b) => a - b);
  const mean = moves.reduce((sum, value) => sum + value) / 4;
  const error = Math.hypot(...moves.map((value) => value - mean)) / Math.sqrt(3 * 4);
  const median = Math.round((moves[1] + moves[2]) / 2);
  const { status, stdout } = arena("--size 6x6 --games 4 --seed 7");
  expect(status).toBe(0);
  expect(stdout.replace(/ +/g, " ")).toContain(
    `autopilot 4/4 (100%) ${mean.toFixed(1)} ± ${error.toFixed(1)} ${median} 33.0 `,
  );
});

test("any number of workers gives the same games, even for a bot that uses Math.random", () => {
  const cwd = folderWith({
    "dice.mjs": botThat(`return [..."UDLR"].filter((d) => game.canMove(d))
      .sort(() => Math.random() - 0.5)[0] ?? "U";`),
  });
  const gamesWith = (workers) =>
    results(`autopilot greedy dice.mjs --size 6x5 --games 8 --workers ${workers}`, cwd).games.map(
      ({ ms, ...game }) => game,
    );
  expect(gamesWith(3)).toEqual(gamesWith(1));
});

test.each(["2x2", "3x3", "8x5", "7x9", "7x9 --mode borderless --foods 4"])(
  "cycle wins on %s",
  (size) => {
    expect(results(`cycle --games 10 --size ${size}`).bots[0].wins).toBe(10);
  },
);

test("a faulty bot loses each game with the reason, and the run goes on", () => {
  const faults = {
    "throws.mjs": [botThat("null.x;"), /^threw TypeError: .* \(throws\.mjs:1\)$/],
    "nonsense.mjs": [botThat('return "up";'), /^returned "up", not "U", "D", "L" or "R"$/],
    "flat.mjs": ['export default () => "U";', /^returned "U", not a function$/],
    "async.mjs": ["export default () => async () => null.x;", /^threw TypeError/],
    "waits.mjs": ["export default () => () => new Promise(() => {});", /^hung: no answer/],
    "exits.mjs": [botThat("process.exit(0);"), /cannot call process\.exit/],
    "cheats.mjs": [botThat("game.clone();"), /game\.clone is not a function/],
    "hangs.mjs": [botThat("for (;;);"), /^hung: no answer in 1 s$/],
    "circles.mjs": [botThat('return "RDLU"[game.moves % 4];'), /^went in circles/],
    "crashes.mjs": [botThat('return "U";'), /^hit the edge$/],
  };
  const names = Object.keys(faults);
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, faults[name][0]])));
  const { games } = results(`${names.join(" ")} cycle --games 2 --timeout 1`, cwd);
  expect(games).toHaveLength(2 * names.length + 2);
  for (const { bot, won, reason } of games) {
    expect(won).toBe(bot === "cycle");
    if (!won) expect(reason).toMatch(faults[bot][1]);
  }
});

test("a bot that is async, in setting up and in moving, plays the games of its plain twin", () => {
  const choice =
    'return [..."URDL"].find((move) => game.canMove(move) && Math.random() < 0.7) ?? "U";';
  const cwd = folderWith({
    "plain.mjs": botThat(choice),
    "async.mjs": `export default async (game) => async () => {
      await new Promise(setImmediate);
      ${choice}
    };`,
  });
  const gamesOf = (name) =>
    results(`${name} --games 5`, cwd).games.map(({ ms, bot, ...game }) => game);
  expect(gamesOf("async.mjs")).toEqual(gamesOf("plain.mjs"));
});

test("--save keeps a replay of each lost game, a hung one included", () => {
  const cwd = folderWith({ "late.mjs": botThat('while (game.moves === 2); return "L";') });
  const { games } = results("cycle greedy late.mjs --games 1 --timeout 1 --save lost", cwd);
  expect(readdirSync(join(cwd, "lost")).sort()).toEqual(["greedy-1.txt", "late-mjs-1.txt"]);
  const read = (name) => decodeReplay(readFileSync(join(cwd, "lost", name), "utf8"));
  expect(read("late-mjs-1.txt")).toMatchObject({
    moves: "LL",
    assisted: true,
    reason: "Hung: no answer in 1 s",
  });
  const { rules, moves } = read("greedy-1.txt");
  const game = new Game(rules);
  play(game, moves);
  expect([game.status, game.score]).toEqual(["lost", games[1].score]);
});

test("a bot's own output goes to standard error, and its errors print as plain text", () => {
  const cwd = folderWith({
    "loud.mjs": botThat('console.log("thinking"); throw new Error("\\x1b[2J");'),
  });
  const { stdout, stderr } = arena("loud.mjs --games 1", cwd);
  expect(stderr).toBe("thinking\n");
  expect(stdout).toContain("loud.mjs lost 1 (first on seed 1): threw Error: \ufffd[2J");
  expect(stdout).not.toContain("thinking");
});

test("Ctrl-C prints the games that have finished", async () => {
  const cwd = folderWith({
    "third.mjs": `let games = 0;
      export default () => {
        if (++games === 3) for (console.log("stuck"); ; );
        return () => "U";
      };`,
  });
  const args = [CLI, "arena", "third.mjs", "--workers", "1", "--timeout", "100", "--json"];
  const child = spawn(process.execPath, args, { cwd });
  child.stderr.once("data", () => child.kill("SIGINT"));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({
    interrupted: true,
    games: [{ seed: 1 }, { seed: 2 }],
  });
});

test.each([
  ["missing.mjs", "neither a file nor one of autopilot, cycle, greedy"],
  ["broken.mjs", "cannot load the bot broken.mjs: SyntaxError"],
  ["named.mjs", "its default export must be a function, not undefined"],
  ["--size 300x300", "at most 40000 cells"],
  ["--games 0", "games must be an integer from 1"],
  ["--workers many", "workers must be an integer from 1"],
  ["--timeout soon", "timeout must be from 0.01 to 86400 seconds"],
  ["--save named.mjs/lost", "cannot save to named.mjs/lost"],
])("arena %s is refused", (line, message) => {
  const cwd = folderWith({
    "broken.mjs": "export default (",
    "named.mjs": "export const bot = 1;",
  });
  const { status, stdout, stderr } = arena(line, cwd);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^snakeline: .*\n$/);
  expect(stderr).toContain(message);
});

test("the example in docs/bots.md plays better than greedy", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/bots.md"), "utf8"));
  expect(example.trim().split("\n").length).toBeLessThanOrEqual(20);
  const cwd = folderWith({ "my-bot.mjs": example });
  const { bots, games } = results("my-bot.mjs greedy --games 10", cwd);
  for (const { reason } of games) expect(reason).toMatch(/^(?:hit the edge|ran into itself)$/);
  expect(bots[0].meanScore).toBeGreaterThan(bots[1].meanScore);
});
