import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { encodeReplay } from "../../src/formats/replay.ts";
import { scratchFolder, snakeline } from "../support/cli.js";
import { TODAY } from "../support/fixed-world.cjs";
import { gameScoring } from "../support/games.js";
import { homeEnv, Pane, TO_OPTIONS } from "./pane.js";

const listing = (home) =>
  JSON.parse(snakeline(["scores", "--json"], { env: homeEnv(home) }).stdout);

function homeWithFolder() {
  const home = scratchFolder();
  const { folder } = listing(home);
  mkdirSync(folder, { recursive: true });
  return { home, folder };
}

function plantSave(folder, replay) {
  const save = { version: 1, replay: encodeReplay(replay), time: Date.parse(TODAY) };
  writeFileSync(join(folder, "saved-1.json"), JSON.stringify(save));
}

/** Kills the process at its Nth change to a file once a key has come, halfway if that is a write. */
const ASSASSIN = `
const fs = require("node:fs");
let left = Infinity;
process.stdin.once("keypress", () => { left = Number(process.env.KILL_AT); });
for (const name of ["writeSync", "fsyncSync", "renameSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (--left > 0) return real(...args);
    if (name === "writeSync") real(args[0], args[1].slice(0, 20));
    process.kill(process.pid, "SIGKILL");
  };
}`;

test("loses no record when killed at each step of saving one", async () => {
  const { home, folder } = homeWithFolder();
  writeFileSync(join(home, "assassin.cjs"), ASSASSIN);
  const pane = new Pane({ home });
  const giveUp = async (killAt) => {
    pane.press(`export KILL_AT=${killAt}`, "Enter");
    await pane.start("", "Saved game", `--require ${home}/assassin.cjs`);
    pane.press("n", "q");
    await pane.sees("ready$");
    return pane.screen().includes("Killed");
  };
  let score = 0;
  for (let wasKilled = true; wasKilled; ) {
    plantSave(folder, gameScoring(++score + 1));
    const before = listing(home).scores[0]?.score ?? 0;
    wasKilled = await giveUp(score);
    expect(listing(home).scores[0]?.score ?? 0).toBeGreaterThanOrEqual(before);
    // The new record is stored, or else its game still is.
    if (listing(home).scores[0]?.score !== score + 1) await giveUp(Number.POSITIVE_INFINITY);
    expect(listing(home).scores.map((best) => best.score)).toEqual([score + 1]);
  }
  expect(score).toBeGreaterThan(5);
  expect(readdirSync(folder).filter((name) => name.includes("aside"))).toEqual([]);
});

test("keeps the records of two games at once", async () => {
  const { home, folder } = homeWithFolder();
  const panes = [];
  for (const score of [4, 2]) {
    plantSave(folder, gameScoring(score));
    panes.push(await new Pane({ home }).start("", new RegExp(`Score ${score}.*Saved game`, "s")));
  }
  for (const pane of panes) pane.press("n");
  for (const pane of panes) await pane.sees(/Score 0 +Best [24]/);
  expect(listing(home).scores.map(({ score }) => score)).toEqual([4]);
});

test("plays on when nothing can be written", async () => {
  const home = join(scratchFolder(), "a-file");
  writeFileSync(home, "");
  const pane = await new Pane({ home }).start("--speed 50", "Storage is blocked");
  pane.press("Up");
  await pane.sees("Game over");
  expect(await pane.quit()).toContain("snk1-");
});

test("sets a damaged file aside, and says so", async () => {
  const { home, folder } = homeWithFolder();
  writeFileSync(join(folder, "settings.json"), "{ half");
  await new Pane({ home }).start("", "is damaged");
  const kept = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(kept).toEqual(["{ half"]);
});

test("offers the save that the flags ask for, and plays that kind again", async () => {
  const pane = new Pane();
  for (const flags of ["--mode borderless --twists zen", "--mode applet"]) {
    await pane.start(flags, "Arrows/WASD start");
    pane.press("Up");
    await pane.sees("Space pause");
    await pane.quit();
  }
  await pane.start("--mode borderless --twists zen", "Saved game");
  await pane.quit();
  await pane.start("", /Zen.*Saved game/s);
  pane.press("n");
  await pane.sees(/Borderless 17x15, Zen.*Arrows\/WASD start/s);
});

test("leaves alone a game that another terminal is playing, or that the window cannot show", async () => {
  const home = scratchFolder();
  const first = await new Pane({ home }).start("--mode borderless", "Arrows/WASD start");
  first.press("Up");
  await first.sees("Space pause");
  first.press("Space");
  await first.sees("Paused");
  await new Pane({ home }).start("", "Arrows/WASD start");
  await first.quit();
  await (await new Pane({ home, columns: 30, rows: 12 }).start("", "Score 0")).quit();
  await first.start("", "Saved game");
});

test("does not offer a game on one maze's walls for another maze", async () => {
  const pane = new Pane();
  const [first, second] = ["#....", "....#"].map((row, index) => {
    const file = join(pane.folder, `${index}.txt`);
    writeFileSync(file, `${row}\n..@..\n`);
    return `--mode borderless --maze ${file}`;
  });
  await pane.start(first, "Arrows/WASD start");
  pane.press("Right");
  await pane.sees("Space pause");
  await pane.quit();
  await (await pane.start(second, "Arrows/WASD start")).quit();
  await pane.start(first, "Saved game");
});

test("the menu tells a framed maze's mode truly, and a game that it ends can be brought back", async () => {
  const { home, folder } = homeWithFolder();
  plantSave(folder, gameScoring(2, { maze: "#######\n#.....#\n#.@...#\n#.....#\n#######" }));
  const pane = await new Pane({ home }).start("", "Saved game");
  pane.press(...TO_OPTIONS);
  await pane.sees(/Mode +< Classic/);
  pane.press("Right", "Enter");
  await pane.sees(/Borderless 5x3.*That ended your game.*U undo/s);
  pane.press("u");
  await pane.sees(/Classic 5x3.*Score 2/s);
});

test("stores the options as the site reads them, however a flag spelt them", async () => {
  const { home, folder } = homeWithFolder();
  const pane = await new Pane({ home }).start(
    "--mode Borderless --twists ZEN",
    "Arrows/WASD start",
  );
  pane.press(...TO_OPTIONS, "Enter");
  await pane.quit();
  const settings = JSON.parse(readFileSync(join(folder, "settings.json"), "utf8"));
  expect(settings).toMatchObject({ mode: "borderless", twists: "zen" });
});
