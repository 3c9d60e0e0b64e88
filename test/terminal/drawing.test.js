import { PassThrough } from "node:stream";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { MAZES } from "../../src/play/mazes.ts";
import { MODE_NAMES } from "../../src/play/setup.ts";
import { GameScreen } from "../../src/terminal/draw/game-screen.ts";
import { layOut } from "../../src/terminal/draw/layout.ts";
import { Display } from "../../src/terminal/screen/display.ts";
import { listenToKeys } from "../../src/terminal/screen/keyboard.ts";
import { endOf, gameScoring, playbackOf, setupFrom } from "../support/games.js";

const WINDOW = { columns: 80, rows: 24 };
const COLOUR = { hasColour: true, isAscii: false };
const MONO = { hasColour: false, isAscii: false };
const ASCII = { hasColour: true, isAscii: true };
const TWISTED = { twists: "portal,poison,bonus,walls", foods: "2" };

const CAPTIONS = { status: [], hints: [], panel: [] };
const pictureOf = (board, steps) => ({ board, steps, turns: [], route: [] });

/** The output for each move of a replay, and that of a whole redraw at its end. */
function film(replay, look) {
  const playback = playbackOf(replay);
  const screen = new GameScreen("Title");
  const draw = (canvas) => screen.draw(canvas, pictureOf(playback.view, playback.steps), CAPTIONS);
  const display = new Display(WINDOW, look);
  const frames = [{ text: display.frame(draw) }];
  playback.play(0);
  while (playback.position < playback.recording.length) {
    playback.tick(playback.wakeAt());
    frames.push({ text: display.frame(draw), isOrdinary: playback.steps[0].result === "moved" });
  }
  return {
    frames,
    whole: frames.map(({ text }) => text).join(""),
    redraw: new Display(WINDOW, look).frame(draw),
  };
}

async function emulate(output) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(output, resolve));
  return Array.from({ length: 80 * 24 }, (_, index) => {
    const cell = terminal.buffer.active.getLine(Math.floor(index / 80)).getCell(index % 80);
    const glyph = cell.getChars().trim();
    return [glyph, glyph && cell.getFgColor(), cell.getBgColor(), cell.isInverse()].join();
  });
}

test.each([
  ["classic", 150, COLOUR],
  ["borderless", 60, MONO],
  ["applet", 25, COLOUR],
])("an ordinary move in %s takes at most 64 bytes, up to score %i", (mode, score, look) => {
  const moves = film(gameScoring(score, { mode }), look).frames.filter((each) => each.isOrdinary);
  expect(moves.length).toBeGreaterThan(300);
  expect(Math.max(...moves.map(({ text }) => Buffer.byteLength(text)))).toBeLessThanOrEqual(64);
});

test.each([COLOUR, MONO, ASCII])("the changes add up to a whole redraw: %o", async (look) => {
  for (const mode of ["classic", "applet"]) {
    const { whole, redraw } = film(gameScoring(15, { mode, ...TWISTED }), look);
    expect(await emulate(whole)).toEqual(await emulate(redraw));
    expect(Buffer.byteLength(whole) === whole.length).toBe(look.isAscii);
    expect(whole.includes(";5;")).toBe(look.hasColour);
  }
});

test("every twist can be told without colour", () => {
  const { whole } = film(gameScoring(25, TWISTED), MONO);
  for (const mark of ["@A", "@B", "><", "^^", "##"]) expect(whole).toContain(mark);
});

test("a board with two snakes shows both, and both scores", async () => {
  const [first, second] = [3, 6].map(
    (score) => endOf(gameScoring(score, { seed: `${score}` })).view,
  );
  const { width, height, edges, twists, walls, foods, foodSize, moves } = first;
  const board = {
    width,
    height,
    edges,
    twists,
    walls,
    foods,
    foodSize,
    moves,
    snakes: [first, second],
  };
  const draw = (canvas) => new GameScreen("").draw(canvas, pictureOf(board, []), CAPTIONS);
  const cells = await emulate(new Display(WINDOW, ASCII).frame(draw));
  const { left, top } = layOut(WINDOW, board);
  const glyphAt = ({ x, y }) => cells[(top + y) * 80 + left + 2 * x][0];
  expect([...first.cells(), ...second.cells()].map(glyphAt).join("")).toMatch(/^[[{/\\<:]{15}$/);
  expect(cells.map((cell) => cell.split(",")[0] || " ").join("")).toContain("Score 3 6");
});

test("every mode and maze fits 80x24", () => {
  for (const mode of MODE_NAMES) {
    for (const maze of [undefined, ...Object.keys(MAZES)]) {
      expect(layOut(WINDOW, setupFrom({ mode, maze }, 0).rules)).toBeDefined();
    }
  }
});

test("an escape sequence split over reads is one key", async () => {
  const input = new PassThrough();
  const keys = [];
  listenToKeys(input, { press: (key) => keys.push(key), escapeBegun() {} });
  for (const piece of ["\x1b", "[A\x1bO", "D\x1b[", "B"]) input.emit("data", Buffer.from(piece));
  expect(keys).toEqual(["up", "left", "down"]);
});
