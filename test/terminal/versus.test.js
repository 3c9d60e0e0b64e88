import { expect, test } from "vitest";
import { decodeReplay } from "../../src/formats/replay.ts";
import { snakeline } from "../support/cli.js";
import { Pane } from "./pane.js";

test("two people and a rival play first to three, and the match is watched and verified", async () => {
  const pane = await new Pane().start(
    "--versus you,you,hard --speed 30 --size 21x21 --seed 1",
    /Press your key/,
  );
  pane.press("w");
  await pane.sees("Player 2: WASD, ready");
  pane.press("Up");
  await pane.sees(/Player 1.*Player 1/s);
  pane.press("q", "m", "Left", "d");
  await pane.sees(/Hard wins round 1.*Player [12] (hit the edge|ran into|lost a head-on)/s);
  await pane.sees("Hard wins the match");
  pane.press("v");
  await pane.sees(/\d+\/\d+/);
  pane.press("End");
  await pane.sees("Hard wins the match");
  const code = /snk2-\S+/.exec(await pane.quit())[0];
  const { moves } = decodeReplay(code);
  expect([moves[0], moves[moves.length / 3]]).toEqual(["L", "R"]);
  const { status, stdout } = snakeline(["replay", code, "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { winner: 2, wins: [0, 0, 3], rounds: [2, 2, 2] },
  ]);
  expect(snakeline(["replay", code, "--verify"]).stdout).toMatch(/Ending: Hard wins the match/);
});

test("a match from the menu is saved on quitting, and resumed", async () => {
  const pane = await new Pane().start("", "Arrows/WASD start");
  pane.press(
    "m",
    "Down",
    "Down",
    "Down",
    "Enter",
    "Down",
    "Down",
    "Left",
    "Down",
    "Right",
    "Enter",
  );
  await pane.sees(/Light cycles match, 1 player \+ 1 easy rival/);
  pane.press("Space");
  await pane.sees(/You +[4-9] /);
  expect(await pane.quit()).toMatch(/Game saved/);
  await pane.start("", /Light cycles match.*Saved game/s);
});

test("eight snakes fit 80 columns in ASCII, each with a pattern of its own", async () => {
  const pane = await new Pane().start(`--ascii --versus ${Array(8).fill("easy")}`, "Easy H");
  const screen = pane.screen();
  expect(screen).toMatch(/^[ -~\n]*$/);
  expect(new Set(screen.match(/\S\S(?= *3 +(0|\.\.\.))/g)).size).toBe(8);
});

test.each([
  ["--versus you,easy --twists zen", /versus cannot be combined with twists/],
  ["--versus you,easy --autopilot", /a match takes no autopilot/],
  ["--versus me,you", /each of versus must be one of/],
])("%s is refused", async (flags, message) => {
  const pane = await new Pane().start(flags, message);
  expect(await pane.expectRestored()).toBe(2);
});
