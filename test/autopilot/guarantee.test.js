import { describe, expect, test } from "vitest";
import { fly, mean, range } from "./fly.js";

const EDGES = ["walls", "wrap"];
const sizes = (largest) =>
  range(largest - 1, 2).flatMap((width) =>
    range(largest - 1, 2).map((height) => ({ width, height })),
  );
const unwon = (games) => games.filter((options) => fly(options).status !== "won");

/** A game whose start cell and number of foods vary with its seed. */
function varied({ width, height }, edges, seed) {
  const start = { x: (seed * 7) % width, y: (seed * 13 + (seed >> 2)) % height };
  return { width, height, edges, seed, start, foodCount: [1, 2, 1, 5, 1, 200][seed % 6] };
}

describe.each(EDGES)("on an open board with edges = %s", (edges) => {
  test("it wins at every size from 2×2 to 12×12", () => {
    const games = sizes(12).flatMap((size, index) => {
      const seeds = range(size.width * size.height > 50 ? 6 : 18, 100 * index);
      return seeds.map((seed) => varied(size, edges, seed));
    });
    expect(unwon(games)).toEqual([]);
  });

  test("it wins from every start cell up to 5×5", () => {
    const games = sizes(5).flatMap(({ width, height }) =>
      range(6 * width * height).map((seed) => ({
        ...varied({ width, height }, edges, Math.floor(seed / (width * height)) + 6 * seed),
        start: { x: seed % width, y: Math.floor(seed / width) % height },
      })),
    );
    expect(unwon(games)).toEqual([]);
  });

  test.each([
    { startLength: 9 },
    { growth: 3 },
    { growth: 12, startLength: 12, foodSize: 2 },
    { twists: ["reverse"] },
    { twists: ["reverse"], growth: 2 },
    { twists: ["bonus", "zen"] },
  ])("with an even side, it also wins with %o", (rules) => {
    const games = range(12).map((seed) => ({
      ...varied({ width: 8, height: 5 + (seed % 4) }, edges, seed),
      ...rules,
    }));
    expect(unwon(games)).toEqual([]);
  });
});

test("it fills 10×10 in fewer moves than the best published solver's 967", () => {
  const moves = range(40).map((seed) => fly({ width: 10, height: 10, seed }).moves);
  expect(mean(moves)).toBeLessThan(905);
});

test.each([
  [3, 17.546],
  [4, 41.567],
])(
  "on a side of %i it does not beat the best possible mean, as a bot that saw ahead would",
  (side, best) => {
    const moves = range(100 * side * side).map((seed) => {
      const start = { x: seed % side, y: Math.floor(seed / side) % side };
      return fly({ width: side, height: side, seed, start }).moves;
    });
    expect(mean(moves)).toBeGreaterThan(best);
  },
);
