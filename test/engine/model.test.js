import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, SnakeGame } from "../../src/index.ts";
import { play } from "../support/boards.js";
import { DIRECTIONS, Model, same } from "../support/model.js";

const cellOn = (width, height) => fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });

const optionsUpTo = (most, twists = []) =>
  fc.tuple(fc.integer({ min: 1, max: most }), fc.integer({ min: 1, max: most })).chain(([w, h]) =>
    fc
      .record({
        edges: fc.constantFrom("walls", "wrap"),
        start: cellOn(w, h),
        startLength: fc.constantFrom(1, 1, 2, 9, 40),
        growth: fc.constantFrom(1, 1, 0, 3),
        food: fc.array(cellOn(w, h), { maxLength: 30, size: "max" }),
        walls: fc.array(cellOn(w, h), { maxLength: 3 }),
      })
      .map(({ walls, ...rest }) => ({
        ...rest,
        twists,
        width: w,
        height: h,
        walls: walls.filter((wall) => ![rest.start, ...rest.food].some((cell) => same(cell, wall))),
      })),
  );

const choices = fc.array(fc.nat(399), { minLength: 300, maxLength: 300 });

/** Mostly a safe move, often straight on, so that games last and lines have some length. */
function pick(model, choice, previous) {
  const safe = DIRECTIONS.filter((direction) => !model.look(direction).loss);
  if (choice < 4 || safe.length === 0) return DIRECTIONS[choice % 4];
  return choice >= 250 && safe.includes(previous) ? previous : safe[choice % safe.length];
}

function expectSameBoard(game, model) {
  expect(JSON.stringify([game.cells(), game.score, game.pendingGrowth, game.length])).toBe(
    JSON.stringify([model.cells, model.score, model.pending, model.cells.length]),
  );
  const taken = new Set([...model.cells, ...model.walls].map(({ x, y }) => `${x},${y}`));
  for (let y = 0; y < model.height; y++) {
    for (let x = 0; x < model.width; x++) {
      if (game.isFree(x, y) === taken.has(`${x},${y}`)) throw new Error(`isFree(${x}, ${y})`);
    }
  }
}

test.each([2, 4, 12])("matches the naive model, line for line, on sides up to %i", (most) => {
  const property = fc.property(optionsUpTo(most), choices, (options, choices) => {
    let game = new Game(options);
    const model = new Model(options);
    for (const choice of choices) {
      const move = pick(model, choice, game.direction);
      expect(game.canMove(move)).toBe(!model.look(move).loss);
      expect(game.move(move)).toBe(model.move(move));
      expectSameBoard(game, model);
      expect(JSON.stringify(game.lines())).toBe(JSON.stringify(model.describeLines()));
      if (model.loss) break;
      if (choice % 16 === 0) game = game.clone();
    }
    expect(game.loss).toEqual(model.loss);
  });
  fc.assert(property, { seed: most, numRuns: 300 });
});

test.each([2, 4, 8])("matches the naive model while reversing, on sides up to %i", (most) => {
  const property = fc.property(optionsUpTo(most, ["reverse"]), choices, (options, choices) => {
    const game = new Game(options);
    const model = new Model(options);
    model.dropSpentLines = () => {};
    for (const choice of choices) {
      const move = pick(model, choice, game.direction);
      expect(game.move(move)).toBe(model.move(move));
      expectSameBoard(game, model);
      if (model.loss) break;
    }
  });
  fc.assert(property, { seed: most, numRuns: 200 });
});

test("SnakeGame gives the model's scores", () => {
  const property = fc.property(optionsUpTo(5), choices, ({ width, height, food }, choices) => {
    const game = new SnakeGame(
      width,
      height,
      food.map(({ x, y }) => [y, x]),
    );
    const model = new Model({ width, height, food });
    for (const choice of choices) {
      const move = pick(model, choice);
      expect(game.move(move)).toBe(model.move(move) === "lost" ? -1 : model.score);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(["walls", "wrap"])("the index is exact far from a long snake (%s)", (edges) => {
  const runs = fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.nat(90)), { minLength: 30 });
  const property = fc.property(
    fc.oneof(fc.integer({ min: 5, max: 9 }), fc.integer({ min: 5, max: 300 })),
    runs,
    (startLength, runs) => {
      const options = {
        width: 700,
        height: 500,
        edges,
        start: { x: 650, y: 40 },
        startLength,
        food: [],
      };
      const game = new Game(options);
      const model = new Model(options);
      for (const [move, steps] of runs) {
        for (let step = 0; step < steps && !model.look(move).loss; step++) {
          expect(game.move(move)).toBe(model.move(move));
        }
        // These shifts share a bit with the body in a window of 16 to 512 cells.
        const shifts = [16, 64, 128, 256, 512].flatMap((by) => [
          [0, by],
          [by, -1],
          [-by, 1],
          [0, 0],
        ]);
        for (const { x, y } of [model.cells[0], model.cells.at(-1)]) {
          for (const cell of shifts.map(([dx, dy]) => ({ x: x + dx, y: y + dy }))) {
            const isOnBoard = cell.x >= 0 && cell.x < 700 && cell.y < 500 && cell.y >= 0;
            const isFree = isOnBoard && !model.cells.some((part) => same(part, cell));
            expect(game.isFree(cell.x, cell.y)).toBe(isFree);
          }
        }
      }
      expect(game.clone().lines()).toEqual(model.describeLines());
    },
  );
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test("a long snake crosses both seams at the far corner of the largest board", () => {
  const last = 16_383;
  const start = { x: last - 5, y: last - 5 };
  const options = {
    width: last + 1,
    height: last + 1,
    edges: "wrap",
    start,
    startLength: 30,
    food: [],
  };
  const [game, model] = [new Game(options), new Model(options)];
  for (const move of ["R", "D", "L", "U", "R"].map((each) => each.repeat(10)).join("")) {
    expect(game.move(move)).toBe(model.move(move));
    expect(game.lines()).toEqual(model.describeLines());
  }
  expect(play(game, "L")).toEqual(["lost"]);
});
