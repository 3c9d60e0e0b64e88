import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { encodeReplay } from "../../src/formats/replay.ts";
import { scratchFolder, snakeline } from "../support/cli.js";
import { replay, transcriptsIn } from "../support/transcripts.js";
import { gameScoring } from "../terminal/games.js";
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
  ["scores --import -", /backup's text cannot be read/],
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

test("the manual's commands print what it shows", () => {
  const transcripts = transcriptsIn("docs/terminal.md");
  expect(transcripts).not.toEqual([]);
  for (const steps of transcripts) replay(steps);
});
