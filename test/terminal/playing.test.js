import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeReplay, encodeReplay } from "../../src/formats/replay.ts";
import { dailySetup } from "../../src/play/daily.ts";
import { ENDLESS_CODE, gameScoring, SLOW_CODE } from "../support/games.js";
import { Pane, TO_OPTIONS } from "./pane.js";

const READY = "Arrows/WASD start";

test.each([
  ["arrows", ["Up", "Left"]],
  ["arrows in application mode", ["-H", "1b", "4f", "41", "1b", "4f", "44"]],
  ["WASD", ["wA"]],
  ["hjkl", ["Kh"]],
])("honours two %s that arrive together", async (_, keys) => {
  const pane = await new Pane().start("--speed 3 --size 5x5", READY);
  pane.press(...keys);
  await pane.sees("Hit the edge");
  expect(decodeReplay(await pane.quit()).moves).toBe("ULLL");
});

test("celebrates a full board, and prints a link to the configured site", async () => {
  const pane = new Pane({ env: { SNAKELINE_SITE: "https://snake.example/" } });
  await pane.start("--autopilot --size 6x6 --speed 1000", "The autopilot wins");
  expect(await pane.quit()).toMatch(/Filled the board.*\nhttps:\/\/snake.example\/#snk1-/);
});

test("shares the daily challenge", async () => {
  const pane = await new Pane().start("--daily 2027-01-31", "Daily 2027-01-31");
  pane.press("Up");
  await pane.sees("Game over");
  const text = await pane.quit();
  expect(text).toMatch(/Snakeline daily 2027-01-31 \(.+\): \d+/);
  expect(decodeReplay(text).rules).toEqual(dailySetup("2027-01-31").rules);
});

test("starts the game that the menu chose, and remembers it", async () => {
  const pane = await new Pane().start("", READY);
  pane.press(...TO_OPTIONS, "Right", ...Array(7).fill("Down"), "Right", "Enter");
  await pane.sees("Borderless 17x15, Zen");
  await pane.quit();
  await pane.start("", "Borderless 17x15, Zen");
});

test("cuts a free game down to a small window, but asks for room for a maze", async () => {
  const pane = await new Pane({ columns: 30, rows: 14 }).start("", "Score 0");
  pane.press("Up");
  await pane.sees("Game over");
  pane.resize(80, 24);
  await pane.sees("Classic 14x11");
  await pane.quit();
  pane.resize(30, 14);
  await pane.start("--maze rooms", "Enlarge it to 44x18");
});

test("pauses when the window shrinks, and redraws when it grows", async () => {
  const pane = await new Pane().start("--mode borderless", READY);
  pane.press("Right");
  await pane.sees("Space pause");
  pane.resize(30, 10);
  await pane.sees("Window too small");
  pane.resize(90, 30);
  await pane.sees(/Borderless.*┌╌+┐.*Paused.*└╌+┘/s);
});

test("shows a maze's name as text", async () => {
  const pane = new Pane();
  const file = join(pane.folder, "maze.txt");
  writeFileSync(file, "name = 迷路\x1b[2J\n#####\n#@..#\n#...#\n#####\n");
  await pane.start(`--maze ${file}`, "迷路�[2J maze, speed 8");
});

test("steps through a replay, jumps in it and hands it over", async () => {
  const replay = gameScoring(5, { speed: "0.1" });
  const { length } = replay.moves;
  const pane = await new Pane().start(`replay ${encodeReplay(replay)}`, ` 1/${length}`);
  pane.press("Right", "Right", "Right", "Left");
  await pane.sees(new RegExp(`Paused +3/${length}`));
  pane.press("End");
  await pane.sees(/Score 5.*End of replay/s);
  pane.press("0", "+", "+", "Space");
  await pane.sees("x4");
  pane.press("5", "t");
  await pane.sees("Practice");
  pane.press("Escape");
  await pane.sees("Left/Right step");
});

test("shows progress on a slow replay, and can be left meanwhile", async () => {
  const pane = await new Pane().start(`replay ${SLOW_CODE}`, /Opening: \d+%/);
  pane.press("C-c");
  expect(await pane.expectRestored()).toBe(130);
  await pane.start(`replay ${ENDLESS_CODE}`, "more work to play");
  expect(await pane.expectRestored()).toBe(2);
});

test("views the last game's replay, and goes back to that game", async () => {
  const pane = await new Pane().start("--speed 50 --size 5x5 --seed 1", READY);
  pane.press("Up");
  await pane.sees("V view replay");
  pane.press("v");
  await pane.sees(/End of replay.*V back/s);
  pane.press("v");
  await pane.sees("V view replay");
});
