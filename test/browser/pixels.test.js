import { expect, test } from "vitest";
import { encodeReplay, Game } from "../../src/index.ts";
import { chase } from "../support/boards.js";
import { advance, eat, runMoves, steer } from "../support/browser.js";
import { useBrowser } from "./harness.js";

const web = useBrowser();

/** The colours of the body, the walls and each kind of food. */
const THEMES = {
  light: ["12856a", "35504a", "e0402f", "2f6fdd", "7c3aad", "d48a00"],
  dark: ["3ddc97", "6b7fa3", "ff6b5e", "5cb2ff", "c58bff", "ffcf4a"],
  lcd: ["24331b", "24331b", "24331b", "24331b", "24331b", "24331b"],
  contrast: ["ffe600", "00e5ff", "ffffff", "00e5ff", "ff7bf2", "7dff6b"],
};
const PARTS = ["snake", "wall", "plain", "portal", "poison", "bonus"];
const BOARD = { width: 17, height: 13, seed: 3, startLength: 6, walls: [{ x: 8, y: 6 }] };
const GAMES = [
  [{ ...BOARD, foodCount: 2, twists: ["walls"] }, ["snake", "wall", "plain"]],
  [{ ...BOARD, twists: ["portal", "poison", "bonus"] }, ["snake", "wall", ...PARTS.slice(3)]],
  [{ ...BOARD, edges: "wrap", foodSize: 2 }, ["snake", "wall", "plain"]],
];

/** For each cell, the share of its pixels that have its colour, as the two canvases show it. */
function sharesOf(page, cells) {
  return page.evaluate((cells) => {
    const element = document.querySelector("snake-game");
    const layers = [...element.shadowRoot.querySelectorAll("canvas")];
    const { width, height } = layers[0];
    const context = new OffscreenCanvas(width, height).getContext("2d");
    for (const layer of layers) if (layer.checkVisibility()) context.drawImage(layer, 0, 0);
    const side = (width - height) / (element.game.width - element.game.height);
    const rim = (width - side * element.game.width) / 2;
    return cells.map(({ x, y, colour }) => {
      const { data } = context.getImageData(rim + x * side, rim + y * side, side, side);
      const pixels = new DataView(data.buffer);
      const wanted = Number.parseInt(`${colour}ff`, 16);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += Number(pixels.getUint32(at) === wanted);
      return count / side ** 2;
    });
  }, cells);
}

test.each(Object.keys(THEMES))("%s shows the snake, the walls and each food", async (theme) => {
  for (const [rules, parts] of GAMES) {
    const game = new Game(rules);
    const hasBonus = () => game.foods.some(({ kind }) => kind === "bonus");
    const isReady = () => game.score >= 4 && hasBonus() === parts.includes("bonus");
    const moves = chase(game, isReady, ({ kind }) => kind !== "poison");
    const code = encodeReplay({ rules, moves, speed: 20 });
    const page = await web.play(`<snake-game theme="${theme}" replay="${code}"></snake-game>`, {
      reducedMotion: "reduce",
    });
    await page.keyboard.press("Space");
    await advance(page, moves.length * 50 + 500, 25);

    const colourOf = (part) => THEMES[theme][PARTS.indexOf(part)];
    const filled = [
      ...game.cells().map((cell) => ({ ...cell, part: "snake" })),
      ...game.walls.map((cell) => ({ ...cell, part: "wall" })),
      ...game.foods.map(({ x, y, kind }) => ({ x, y, part: kind })),
    ].map((cell) => ({ ...cell, colour: colourOf(cell.part) }));
    expect(new Set(filled.map(({ part }) => part))).toEqual(new Set(parts));
    const shares = await sharesOf(page, filled);
    expect(filled.filter((_, index) => shares[index] < 0.1)).toEqual([]);

    const isClear = ({ x, y }) =>
      filled.every((cell) => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) > 1);
    const empty = Array.from({ length: 17 * 13 }, (_, n) => ({ x: n % 17, y: Math.floor(n / 17) }))
      .filter(isClear)
      .flatMap((cell) => parts.map((part) => ({ ...cell, colour: colourOf(part) })));
    expect(empty.length).toBeGreaterThan(200);
    expect(Math.max(...(await sharesOf(page, empty)))).toBe(0);
  }
});

/** How many pixels of the moving layer have a colour. */
const countOf = (page, colour) =>
  page
    .locator("canvas")
    .last()
    .evaluate((canvas, colour) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const wanted = Number.parseInt(`ff${colour.match(/../g).reverse().join("")}`, 16);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
    }, colour);

test("the mouth opens near food, and not far from it", async () => {
  const MOUTH = "4a1220";
  // The food is at the bottom right.
  const page = await web.play('<snake-game speed="step" size="5x3" seed="1"></snake-game>');
  const counts = [];
  for (const moves of ["LL", "DRRR"]) {
    await steer(page, moves);
    await advance(page, 300);
    counts.push(await countOf(page, MOUTH));
  }
  expect(counts.map((count) => count > 0)).toEqual([false, true]);
});

test("a meal bulges and the eyes blink, except under reduced motion", async () => {
  const seen = [];
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const page = await web.play('<snake-game mode="borderless" seed="3"></snake-game>', {
      reducedMotion,
    });
    await eat(page);
    await runMoves(page, 1);
    await advance(page, 110);
    const body = await countOf(page, THEMES.light[0]);
    let hasBlinked = false;
    for (let looks = 0; looks < 35; looks++) {
      await advance(page, 100, 10);
      hasBlinked ||= (await countOf(page, "10181f")) === 0;
    }
    seen.push({ body, hasBlinked });
  }
  expect(seen.map(({ hasBlinked }) => hasBlinked)).toEqual([false, true]);
  expect(seen[1].body).toBeGreaterThan(seen[0].body * 1.02);
});
