import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { encodeReplay } from "../../src/formats/replay.ts";
import { scratchFolder, snakeline } from "../support/cli.js";
import { ENDLESS_CODE, gameScoring } from "../support/games.js";
import { replay, transcriptsIn } from "../support/transcripts.js";
import { homeEnv } from "../terminal/pane.js";

const run = (args, input, home = scratchFolder()) =>
  snakeline(args, { input, env: homeEnv(home), cwd: home });

test.each([
  ["", /terminal.*snakeline web.*snakeline run/],
  ["scroes", /Did you mean scores/],
  ["--mdoe classic", /Did you mean --mode/],
  ["--mode clasic", /mode must be one of/],
  ["--daily --seed 1", /cannot be used with/],
  ["--daily 2027-02-30", /day must be a date/],
  ["--maze nowhere.txt", /cannot read nowhere/],
  ["--maze corner", /one of corners, pillars/],
  ["replay nowhere", /cannot read nowhere/],
  ["replay snk1-zz-abc --verify", /cut off/],
  ["scores --import -", /not a Snakeline backup/],
])("refuses `snakeline %s` clearly", (line, message) => {
  const { status, stderr } = run(line.split(" ").filter(Boolean), "");
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n +at /);
  expect(status).toBe(2);
});

test("every command's help has examples", () => {
  const { stdout } = run(["--help"]);
  const commands = [...stdout.matchAll(/^ {2}(\w+) \[options/gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(["play", "replay", "scores"]));
  for (const name of commands) expect(run([name, "--help"]).stdout).toContain("Examples:");
});

test("verifies a replay from a code, a link, a file and standard input", () => {
  const code = encodeReplay(gameScoring(7));
  const file = join(scratchFolder(), "game.txt");
  writeFileSync(file, `${code}\r\n`);
  for (const source of [code, `<https://snake.example/#${code}>`, file, "-"]) {
    const { status, stdout } = run(["replay", source, "--verify", "--json"], code);
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { score: 7, length: 10, faults: [] }]);
  }
});

test.each([
  [{ moves: "U".repeat(20) }, "the game ends after 8"],
  [{ day: "2027-01-31" }, "not those of the daily challenge"],
])("fails a replay that no game can have made: %o", (change, fault) => {
  const code = encodeReplay({ ...gameScoring(1), ...change });
  const { status, stdout } = run(["replay", code, "--verify"]);
  expect([status, stdout]).toEqual([1, expect.stringContaining(fault)]);
});

test("scores travel through a backup, which is never written over", () => {
  const [home, other] = [scratchFolder(), scratchFolder()];
  const scores = [{ replay: encodeReplay(gameScoring(7)), time: 0 }];
  const backup = JSON.stringify({ format: "snakeline", version: 1, settings: {}, scores });
  expect(run(["scores", "--import", "-"], backup, home).stdout).toContain("1 new best score");
  expect(run(["scores", "--export", "b.json"], "", home).status).toBe(0);
  expect(run(["scores", "--export", "b.json"], "", home).status).toBe(2);
  run(["scores", "--import", join(home, "b.json")], "", other);
  expect(run(["scores"], "", other).stdout).toMatch(/ 7 +\d+ +1970-01-01 +Classic 17x15/);
});

test("an import that cannot be stored is a failure", () => {
  const home = join(scratchFolder(), "a-file");
  writeFileSync(home, "");
  const backup = JSON.stringify({ format: "snakeline", version: 1, settings: {}, scores: [] });
  const result = snakeline(["scores", "--import", "-"], { input: backup, env: homeEnv(home) });
  expect([result.status, result.stdout]).toEqual([2, ""]);
  expect(result.stderr).toContain("the import is not complete");
});

test.each([["--export", "-"], [], ["--remove", "all"]])(
  "scores %s on an unreadable folder is a failure",
  (...args) => {
    const home = join(scratchFolder(), "a-file");
    writeFileSync(home, "");
    const { status, stdout, stderr } = snakeline(["scores", ...args], { env: homeEnv(home) });
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining("cannot read")]);
  },
);

test("scores are listed by the player's date, and removed by number or all at once", () => {
  const home = scratchFolder();
  const scores = ["4", "5", "6"].map((speed, index) => ({
    replay: encodeReplay(gameScoring(Number(speed), { speed })),
    time: Date.parse("2027-01-02T23:30Z") + index,
  }));
  run(
    ["scores", "--import", "-"],
    JSON.stringify({ format: "snakeline", version: 1, settings: {}, scores }),
    home,
  );
  expect(run(["scores", "--remove", "4"], "", home).stderr).toContain("from 1 to 3");
  expect(run(["scores", "--remove", "2"], "", home).stdout).toBe(
    "Removed the score of 5 in Classic 17x15, speed 5.\n",
  );
  const { stdout } = snakeline(["scores"], { env: { ...homeEnv(home), TZ: "Asia/Tokyo" } });
  expect(stdout).toMatch(/\n +1 +6 +\d+ +2027-01-03 .*\n +2 +4 +\d+ +2027-01-03 .*\n$/);
  expect(run(["scores", "--remove", "all"], "", home).stdout).toBe("Removed 2 scores.\n");
  expect(run(["scores"], "", home).stdout).toContain("No scores yet");
});

test.each(["run", "judge", "replay --verify", "scores --import", "--maze"])(
  "%s says what to do with UTF-16",
  (command) => {
    const file = join(scratchFolder(), "file.py");
    writeFileSync(file, "\ufeff@.#", "utf16le");
    const { status, stderr } = run([...command.split(" "), file]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/file.py is UTF-16.*save it as UTF-8/),
    ]);
  },
);

test("a replay that would take minutes to verify is refused", () => {
  const { status, stderr } = run(["replay", ENDLESS_CODE, "--verify"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("more work to play")]);
});

test("the manual's commands print what it shows", () => {
  const transcripts = transcriptsIn("docs/terminal.md");
  expect(transcripts).not.toEqual([]);
  for (const steps of transcripts) replay(steps);
});
