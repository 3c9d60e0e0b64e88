import fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { expect, test } from "vitest";
import { drawBelow, openStream } from "../../src/engine/stream.ts";
import { Game } from "../../src/index.ts";
import { chase, draw, play } from "../support/boards.js";
import { DIRECTIONS, Model } from "../support/model.js";

const key = ({ x, y }) => `${x},${y}`;

function chiSquared(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = samples.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

const firstFood = (seed) => key(new Game({ width: 4, height: 3, seed }).foods[0]);

test.each([1, 2, 3, 255, 2 ** 31 + 1, 2 ** 32])("a draw below %i is pure-rand's", (count) => {
  const [ours, theirs] = [openStream(5, "food"), openStream(5, "food")];
  for (let draw = 0; draw < 1000; draw++) {
    expect(drawBelow(ours, count)).toBe(uniformInt(theirs, 0, count - 1));
  }
});

// The bounds are the 99.9th percentiles for 10 and for 120 degrees of freedom.
test("is uniform over the free cells", () => {
  expect(
    chiSquared(
      Array.from({ length: 22_000 }, (_, seed) => firstFood(seed)),
      11,
    ),
  ).toBeLessThan(29.6);
});

test("neighbouring seeds are unrelated", () => {
  const pairs = Array.from({ length: 12_000 }, (_, n) =>
    [firstFood(2 * n), firstFood(2 * n + 1)].join(),
  );
  expect(chiSquared(pairs, 121)).toBeLessThan(173.6);
});

test("seeds are pinned to known games", () => {
  const foods = (seed) =>
    new Game({ width: 17, height: 15, foodCount: 4, seed }).foods.map(key).join(" ");
  expect([0, 7, 2 ** 32, 2 ** 53 - 1].map(foods)).toMatchInlineSnapshot(`
    [
      "6,0 14,1 16,2 11,4",
      "7,7 10,5 6,14 1,0",
      "0,12 10,13 8,6 10,10",
      "7,2 9,1 6,1 10,13",
    ]
  `);
  const game = new Game({ width: 8, height: 5, seed: 7 });
  chase(game, () => game.score === 12);
  expect([game.moves, ...draw(game)]).toMatchInlineSnapshot(`
    [
      55,
      "........",
      "...*oo..",
      "ooo@oo..",
      "ooooo...",
      "........",
    ]
  `);
});

test("two players on one seed meet the same foods, except where a cell is covered", () => {
  const foodsMet = (start) => {
    const game = new Game({ width: 200, height: 200, seed: 11, start });
    return Array.from({ length: 10 }, (_, score) => {
      chase(game, () => game.score === score);
      return key(game.foods[0]);
    });
  };
  const first = foodsMet({ x: 0, y: 0 });
  const [x, y] = first[0].split(",").map(Number);
  const second = foodsMet({ x, y });
  expect(second[0]).not.toBe(first[0]);
  expect(second.slice(1)).toEqual(first.slice(1));
});

test("with fewer free cells than foods, fewer appear", () => {
  const game = new Game({ width: 4, height: 1, foodCount: 9 });
  expect(draw(game)).toEqual(["@***"]);
  expect(play(game, "RRR")).toEqual(["ate", "ate", "won"]);
});

test("the game is won once no block of food fits", () => {
  const game = new Game({ width: 3, height: 2, foodSize: 2 });
  expect(game.foods).toEqual([{ x: 1, y: 0, kind: "plain" }]);
  expect(game.move("R")).toBe("won");
});

test("appears on exactly the cells that the snake can reach", () => {
  const cell = fc.record({ x: fc.nat(6), y: fc.nat(5) }).filter(({ x, y }) => x !== 3 || y !== 2);
  const walls = fc.array(cell, { maxLength: 35, size: "max" });
  const property = fc.property(walls, fc.constantFrom("walls", "wrap"), (walls, edges) => {
    const options = { width: 7, height: 6, edges, walls, start: { x: 3, y: 2 } };
    const reached = new Map([["3,2", options.start]]);
    for (const start of reached.values()) {
      for (const direction of DIRECTIONS) {
        const { cell } = new Model({ ...options, start }).look(direction);
        if (cell) reached.set(key(cell), cell);
      }
    }
    const foods = new Game({ ...options, foodCount: 42 }).foods.map(key);
    expect(["3,2", ...foods].sort()).toEqual([...reached.keys()].sort());
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
