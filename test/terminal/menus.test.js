import { expect, test } from "vitest";
import { decodeReplay, encodeReplay } from "../../src/formats/replay.ts";
import { gameScoring } from "../support/games.js";
import { PATIENCE, Pane } from "./pane.js";

const READY = "Arrows/WASD start";
const ARROWS = { U: "Up", D: "Down", L: "Left", R: "Right" };
const keysOf = ({ moves }) => [...moves].map((move) => ARROWS[move]);

test("the menu has the site's entries, and leads to a sprint and to a past daily", async () => {
  const pane = await new Pane().start("", READY);
  pane.press("m");
  await pane.sees(/Classic.*Sprint.*Daily.*Options.*Scores.*Keys/s);
  pane.press("Down", "Right", "Enter");
  await pane.sees(/Sprint to 50, Classic.*0\.00 s/s);
  pane.press("m", "Down", "Left", "Left", "Enter");
  await pane.sees("Daily 2027-01-03");
});

test("a sprint is timed, kept, listed, and run again beside its ghost", async () => {
  const best = gameScoring(2, { sprint: "2", speed: "step" });
  const time = `${best.moves.length} moves`;
  const pane = await new Pane().start("--sprint 2 --speed step --seed 1", READY);
  pane.press(...keysOf(best));
  await pane.sees(new RegExp(`New best!.*Reached 2 in ${time}`, "s"));
  pane.press("m", "Down", "Down", "Down", "Down", "Enter");
  await pane.sees(new RegExp(`${time} +Sprint to 2`));
  expect(decodeReplay(await pane.quit())).toMatchObject({ sprint: 2, stepwise: true });
  await pane.start("--sprint 2 --speed step", READY);
  const away = best.moves.startsWith("U") ? "Down" : "Up";
  pane.press(away, away, away);
  await pane.sees(/Food \d.*oo/s);
});

test("a friend's code is raced, left, and resumed only against that ghost", async () => {
  const [first, second] = [3, 4].map((score) => gameScoring(score, { speed: "step" }));
  const pane = await new Pane().start(`replay ${encodeReplay(first)} --race`, "Beat 3");
  pane.press(...keysOf(first));
  await pane.sees(/Score 3 +Ghost 3 of 3/);
  await pane.quit();
  await (await pane.start(`replay ${encodeReplay(second)} --race`, "Beat 4")).quit();
  await pane.start("", /Ghost 3 of 3.*Saved game/s);
});

test("the best game is raced from its end, and a crash is rewound", async () => {
  const game = gameScoring(1, { speed: "step" });
  const pane = await new Pane().start("--speed step --seed 1", READY);
  pane.press(...keysOf(game), ...Array(17).fill(keysOf(game).at(-1)));
  await pane.sees(/New best!.*Next: reach 5/s);
  pane.press("g");
  await pane.sees("Beat 1");
  pane.press(...Array(9).fill("Left"));
  await pane.sees("The ghost wins by 1");
  pane.press("b");
  await pane.sees("Practice");
});

test.each([
  ["dzq", "RULLLL"],
  ["sq", "DLLL"],
])("AZERTY's Q steers after %s, and quits once the game is over", async (keys, moves) => {
  const pane = await new Pane().start("--speed step --size 5x5", READY);
  pane.press(keys);
  await pane.sees("Ctrl-C quit");
  pane.press("qqq");
  await pane.sees(/Hit the edge/);
  await expect.poll(() => pane.press("C-l") || pane.screen(), PATIENCE).toMatch("Q quit");
  expect(decodeReplay(await pane.quit()).moves).toBe(moves);
});

test("Esc counts when another key follows it closely", async () => {
  const pane = await new Pane().start("", READY);
  pane.press("m", "Up", "Enter");
  await pane.sees("Reset");
  pane.press("Escape");
  await new Promise((resolve) => setTimeout(resolve, 100));
  pane.press("Up");
  await pane.sees("Race or watch your best games");
});

test("own keys last, may take Q and M, and the numeric pad steers", async () => {
  const pane = await new Pane().start("", READY);
  pane.press("m", "Up", "Enter", "Enter", "m", "Enter", "q");
  await pane.sees(/Up +M.*Left +Q.*Ctrl-C quit/s);
  pane.press("C-c");
  await pane.sees("ready$");
  await pane.start("--speed step --size 5x5", "Tab menu  Ctrl-C quit");
  pane.press("m", "q", "2", "4", "4");
  await pane.sees("Hit the edge");
  pane.press("C-c");
  await pane.sees("snk2-");
  expect(decodeReplay(pane.screen()).moves).toBe("ULDLL");
});
