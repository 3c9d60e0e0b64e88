import fc from "fast-check";
import { expect, test } from "vitest";
import { Match } from "../../src/index.ts";
import { seeded } from "../support/chance.js";
import { modelTurn, safeMoves, segmentsOf } from "../support/match-model.js";
import { DIRECTIONS, same } from "../support/model.js";

const RULE_SETS = ["standard", "wrapped", "royale", "constrictor", "party"];
const side = fc.integer({ min: 5, max: 12 });
const someOptions = fc
  .record({
    rules: fc.constantFrom(...RULE_SETS),
    width: side,
    height: side,
    snakes: fc.integer({ min: 1, max: 8 }),
    seed: fc.nat(),
    edges: fc.constantFrom("walls", "wrap"),
    walls: fc.uniqueArray(fc.nat(4), { maxLength: 2 }),
    foodSpawnChance: fc.constantFrom(0, 15, 100),
    minimumFood: fc.constantFrom(0, 1, 6),
    hazardDamagePerTurn: fc.constantFrom(0, 14, 60),
    shrinkEveryNTurns: fc.constantFrom(3, 25),
  })
  .map(({ walls, edges, ...options }) => ({
    ...options,
    edges: options.rules === "wrapped" ? "wrap" : edges,
    walls: walls.map((x) => ({ x, y: 2 })),
  }));

const positionOf = (match) => ({
  turn: match.turn,
  foods: match.foods,
  hazards: match.hazards,
  snakes: match.snakes
    .filter(({ status }) => status !== "lost")
    .map((snake) => ({ cells: snake.cells(), length: snake.length, health: snake.health })),
});

function expectNewFoodToSuit(match, food) {
  const { width, height, edges } = match;
  const gap = (a, b, span) =>
    Math.min(Math.abs(a - b), edges === "wrap" ? span - Math.abs(a - b) : span);
  const isDropped = match.snakes.some(
    (snake) => snake.loss?.turn === match.turn && snake.cells().some((cell) => same(cell, food)),
  );
  expect(match.isFree(food.x, food.y)).toBe(true);
  if (match.rules === "party" && isDropped) return;
  for (const { head, status } of match.snakes)
    if (status !== "lost")
      expect(gap(head.x, food.x, width) + gap(head.y, food.y, height)).not.toBe(1);
}

test("every turn of every rule set is the naive model's", () => {
  const causes = new Set();
  const check = (options) => {
    const random = seeded(options.seed);
    let match = new Match(options);
    // Late enough for the ring to close, and hungry enough to starve.
    if (options.seed % 3 === 0) {
      const position = { ...positionOf(match), turn: 235 };
      for (const snake of position.snakes) snake.health = 1 + Math.floor(random() * 30);
      match = new Match({ ...options, position });
    }
    for (let turns = 0; match.status === "playing" && turns < 150; turns++) {
      const moves = safeMoves(match, random, 40);
      const wasSafe = moves.map((move, seat) => match.canMove(seat, move));
      const expected = modelTurn(match, moves);
      match.step(moves);
      for (const { seat, body, health, cause, by } of expected.snakes) {
        const snake = match.snakes[seat];
        causes.add(cause);
        if (cause) expect(snake.loss).toEqual({ cause, by, cell: body[0], turn: match.turn });
        else
          expect([snake.loss, segmentsOf(snake), snake.health]).toEqual([undefined, body, health]);
        if (["edge", "wall", "body"].includes(cause)) expect(wasSafe[seat]).toBe(false);
      }
      const living = expected.snakes.filter(({ cause }) => !cause);
      const isOver = living.length < Math.min(2, options.snakes);
      expect([match.status, match.winner]).toEqual(
        isOver ? ["over", living[0]?.seat] : ["playing", undefined],
      );
      expect(match.foods.slice(0, expected.foods.length)).toEqual(expected.foods);
      for (const food of match.foods.slice(expected.foods.length)) expectNewFoodToSuit(match, food);
      const [x, y] = [turns % options.width, turns % options.height];
      const taken = [...options.walls, ...living.flatMap(({ body }) => body)];
      expect(match.isFree(x, y)).toBe(!taken.some((cell) => same(cell, { x, y })));
    }
  };
  fc.assert(fc.property(someOptions, check), {
    seed: 14,
    numRuns: Number(process.env.MODEL_RUNS ?? 600),
  });
  expect(causes).toEqual(new Set([undefined, "edge", "wall", "body", "head", "hunger", "hazard"]));
});

test("a clone, and a match made from its position, are the same match", () => {
  const check = (options) => {
    const [match, random] = [new Match(options), seeded(options.seed)];
    for (let turn = 0; turn < 8; turn++) match.step(safeMoves(match, random));
    const [clone, before] = [match.clone(), positionOf(match)];
    if (match.status === "playing") {
      const copy = positionOf(new Match({ ...options, snakes: undefined, position: before }));
      expect(copy).toEqual(before);
    }
    const turns = [];
    for (let turn = 0; turn < 30; turn++)
      match.step(turns[turns.push(safeMoves(match, random)) - 1]);
    expect(positionOf(clone)).toEqual(before);
    for (const moves of turns) clone.step(moves);
    expect([positionOf(clone), clone.winner]).toEqual([positionOf(match), match.winner]);
  };
  fc.assert(fc.property(someOptions, check), { seed: 15, numRuns: 200 });
});

test("the order of the seats changes nothing", () => {
  const check = (options) => {
    const position = positionOf(new Match(options));
    const [match, mirror] = [position.snakes, position.snakes.toReversed()].map(
      (snakes) => new Match({ ...options, position: { ...position, snakes } }),
    );
    const random = seeded(options.seed);
    const summary = (snakes, foods) => [
      snakes.map((snake) => [snake.cells(), snake.health, snake.loss?.cause]),
      foods.map(({ x, y }) => `${x} ${y}`).sort(),
    ];
    while (match.status === "playing" && match.turn < 60) {
      const moves = safeMoves(match, random, 30);
      match.step(moves);
      mirror.step(moves.toReversed());
      expect(summary(mirror.snakes.toReversed(), mirror.foods)).toEqual(
        summary(match.snakes, match.foods),
      );
    }
  };
  fc.assert(fc.property(someOptions, check), { seed: 16, numRuns: 200 });
});

test.each([
  ["standard", 11, 11, 4],
  ["standard", 11, 11, 6],
  ["party", 17, 15, 3],
  ["constrictor", 12, 9, 5],
])(
  "%s on %i×%i gives each of %i seats every start equally often",
  (rules, width, height, snakes) => {
    const counts = new Map();
    const SEEDS = 4000;
    for (let seed = 0; seed < SEEDS; seed++) {
      for (const [seat, { head }] of new Match({
        rules,
        width,
        height,
        snakes,
        seed,
      }).snakes.entries()) {
        const bySeat = counts.get(`${head.x} ${head.y}`) ?? Array(snakes).fill(0);
        bySeat[seat]++;
        counts.set(`${head.x} ${head.y}`, bySeat);
      }
    }
    for (const bySeat of counts.values()) {
      const mean = bySeat.reduce((sum, count) => sum + count) / snakes;
      for (const count of bySeat) expect(Math.abs(count - mean)).toBeLessThan(4 * Math.sqrt(mean));
    }
  },
);

test("starts off a plain square are apart, on one colour, and each has a way out", () => {
  const check = (options) => {
    fc.pre(options.width !== options.height || options.rules === "party");
    const match = new Match(options);
    const heads = match.snakes.map(({ head }) => head);
    expect(new Set(heads.map(({ x, y }) => `${x} ${y}`)).size).toBe(options.snakes);
    expect(new Set(heads.map(({ x, y }) => (x + y) % 2)).size).toBe(1);
    for (const seat of heads.keys())
      expect(DIRECTIONS.some((way) => match.canMove(seat, way))).toBe(true);
    for (const { x, y } of match.foods) expect(match.isFree(x, y)).toBe(true);
  };
  fc.assert(fc.property(someOptions, check), { seed: 17, numRuns: 300 });
});
