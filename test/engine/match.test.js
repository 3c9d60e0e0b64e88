import { expect, test } from "vitest";
import { Match, parseMaze, SnakelineError } from "../../src/index.ts";
import { seeded } from "../support/chance.js";
import { safeMoves } from "../support/match-model.js";

/** Cells written as "xy xy". */
const cells = (text) => text.split(" ").map(([x, y]) => ({ x: Number(x), y: Number(y) }));

/** A 7×7 match with no new food. Each snake is its cells from tail to head, or those and more. */
function given(snakes, { foods, hazards, turn, ...options } = {}) {
  const position = {
    snakes: snakes.map((snake) =>
      snake.cells ? { ...snake, cells: cells(snake.cells) } : { cells: cells(snake) },
    ),
    foods: foods && cells(foods),
    hazards: hazards && cells(hazards),
    turn,
  };
  return new Match({
    width: 7,
    height: 7,
    minimumFood: 0,
    foodSpawnChance: 0,
    ...options,
    position,
  });
}

const losses = ({ snakes }) =>
  snakes.map(({ loss }) => loss && `${loss.cause} ${loss.by ?? ""}`.trim());

test("a snake starts as three segments on one cell, and reversing kills it", () => {
  const match = new Match({ width: 11, height: 11, snakes: 1 });
  const [snake] = match.snakes;
  expect([snake.length, snake.cells().length, snake.health]).toEqual([3, 1, 100]);
  expect([match.step(["U"]), match.step(["D"])]).toEqual(["playing", "over"]);
  expect([losses(match), match.winner, snake.fatalMove]).toEqual([["body 0"], undefined, "D"]);
});

test("the tail moves on the turn of a meal, and stays on the next", () => {
  const match = given(["00 10 20"], { foods: "30" });
  const [snake] = match.snakes;
  match.step(["R"]);
  expect([snake.cells(), snake.length, snake.score]).toEqual([cells("10 20 30"), 4, 1]);
  match.step(["R"]);
  expect(snake.cells()).toEqual(cells("10 20 30 40"));
});

test("the longer snake wins a head-on, equals both lose, and the food is gone either way", () => {
  const unequal = given(["01 00 10 20", "60 50 40"], { foods: "30" });
  unequal.step(["R", "L"]);
  expect([losses(unequal), unequal.winner, unequal.snakes[0].status]).toEqual([
    [undefined, "head 0"],
    0,
    "won",
  ]);
  const equal = given(["00 10 20", "60 50 40"], { foods: "30" });
  equal.step(["R", "L"]);
  expect([losses(equal), equal.status, equal.winner, equal.foods]).toEqual([
    ["head 1", "head 0"],
    "over",
    undefined,
    [],
  ]);
});

test("a starved snake harms nobody, while one that crashes still kills", () => {
  const starving = given([{ cells: "01 11 21", health: 1 }, "40 30 20"]);
  starving.step(["R", "D"]);
  expect(losses(starving)).toEqual(["hunger", undefined]);
  const crashing = given(["01 11 21", "40 30 20"]);
  crashing.step(["U", "D"]);
  expect(losses(crashing)).toEqual(["body 1", "body 0"]);
});

test("a hazard hurts for each time that it is listed, unless food is there", () => {
  const match = given(["00 10 20", "06 16 26"], { hazards: "30 30 36", foods: "36" });
  match.step(["R", "R"]);
  expect(match.snakes.map(({ health }) => health)).toEqual([71, 100]);
});

test("royale loses a side at a time, and goes on from a position's hazards", () => {
  const options = {
    rules: "royale",
    shrinkEveryNTurns: 5,
    hazards: "00 01 02 03 04 05 06",
    turn: 8,
  };
  const sizes = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const match = given(["23 33"], { ...options, seed });
    const before = match.hazards;
    match.step(["R"]);
    expect(match.hazards).toBe(before);
    match.step(["R"]);
    sizes.add(new Set(match.hazards.map(({ x, y }) => `${x}${y}`)).size);
  }
  expect(sizes).toEqual(new Set([13, 14]));
});

test("party has no hunger, keeps a food for each snake, and a dead snake leaves more", () => {
  const match = given(["00 10 20 30 40 50 60", "06 16", "03 13"], {
    rules: "party",
    minimumFood: undefined,
  });
  match.step(["R", "R", "R"]);
  expect(match.snakes[1].health).toBe(100);
  expect(match.foods).toMatchObject(cells("00 30 60"));
  expect(new Match({ rules: "party", width: 17, height: 15, snakes: 5 }).foods).toHaveLength(5);
});

test("party's ring is announced, closes on its turn, and ends a match of snakes that only circle", () => {
  const match = given(["22 32", "24 34"], { rules: "party" });
  const circle = () => match.step(Array(2).fill("DLUR"[match.turn % 4]));
  const { turn, cells: ring } = match.nextRing;
  while (match.turn < turn - 1) circle();
  expect([turn, ring.length, match.hazards]).toEqual([240, 24, []]);
  circle();
  expect(match.hazards).toEqual(ring);
  while (match.status === "playing" && match.turn < 1000) circle();
  expect(losses(match)).toEqual([undefined, "hazard"]);
});

test("in a maze, snakes and food keep to the part that holds the start", () => {
  const maze = parseMaze("@...#.....\n....#.....\n....#.....\n....#.....");
  const columns = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const match = new Match({ ...maze, rules: "party", snakes: 2, seed, foodSpawnChance: 100 });
    const random = seeded(seed);
    while (match.status === "playing") match.step(safeMoves(match, random));
    for (const { x } of [...match.foods, ...match.snakes.map(({ head }) => head)]) columns.add(x);
  }
  expect(columns).toEqual(new Set([0, 1, 2, 3]));
});

test("food comes as often as its chance says, and finds the last free cells", () => {
  const match = given(["00 10"], {
    width: 200,
    height: 200,
    rules: "party",
    foodSpawnChance: 15,
    hazardDamagePerTurn: 0,
    shrinkEveryNTurns: 1e6,
  });
  for (let turn = 0; turn < 4000; turn++) match.step(["DLUR"[turn % 4]]);
  expect(Math.abs(match.foods.length - 600)).toBeLessThan(70);
  const crowded = given(["00 10"], { minimumFood: 1000 });
  crowded.step(["D"]);
  expect(crowded.foods).toHaveLength(49 - 2 - 3);
});

test("a view cannot move the match, and its fork does not know the real food", () => {
  const match = new Match({ width: 11, height: 11, snakes: 2, seed: 1, minimumFood: 9 });
  const view = match.view();
  const forks = [view.fork(5), view.fork(5)];
  for (const each of [match, ...forks]) each.step(["U", "U"]);
  expect([view.turn, view.step, view.clone]).toEqual([1, undefined, undefined]);
  expect(forks[0].foods).toEqual(forks[1].foods);
  expect(forks[0].foods).not.toEqual(match.foods);
});

test("a bad move changes nothing, a dead seat's is ignored, and an ended match stays", () => {
  const match = given(["00 10", "03 13", "06 16"]);
  for (const moves of [["R", "R", "up"], ["R", "R"], "RRR", undefined])
    expect(() => match.step(moves)).toThrow(SnakelineError);
  expect([match.turn, match.snakes[0].head, match.snakes[0].health]).toEqual([
    0,
    { x: 1, y: 0 },
    100,
  ]);
  match.step(["U", "R", "R"]);
  expect(match.snakes[0].loss).toEqual({
    cause: "edge",
    cell: { x: 1, y: -1 },
    by: undefined,
    turn: 1,
  });
  expect([match.step([undefined, "R", "D"]), match.step(["R", "R", "R"]), match.turn]).toEqual([
    "over",
    "over",
    2,
  ]);
});

const snake = (text, more) => ({
  position: { snakes: [{ cells: cells(text), ...more }] },
  snakes: undefined,
});

test.each([
  [{ rules: "squad" }, /rules must be one of/],
  [{ snakes: 9 }, /snakes must be an integer from 1 to 8, not 9/],
  [{ snakes: undefined }, /snakes must be/],
  [{ width: 0 }, /width must be/],
  [{ height: 5000 }, /height must be an integer from 1 to 4096/],
  [{ seed: -1 }, /seed must be/],
  [{ rules: "wrapped", edges: "walls" }, /edges must be wrap/],
  [{ foodSpawnChance: 0.15 }, /foodSpawnChance must be/],
  [{ shrinkEveryNTurns: 0 }, /shrinkEveryNTurns must be/],
  [{ width: 2, height: 2, snakes: 3 }, /no room for 3 snakes/],
  [{ walls: cells("00"), start: { x: 0, y: 0 } }, /start must be a cell without a wall/],
  [{ position: null }, /position.snakes must be a list/],
  [{ ...snake("00"), snakes: 2 }, /snakes must be 1, as in the position/],
  [snake("00 20"), /snakes\[0\].cells\[1\] must be beside the cell before it/],
  [snake("00 10 10"), /cells\[2\] must be beside/],
  [snake("00 10 11 01 00"), /cells\[4\] must be a cell that the snake does not cover/],
  [snake("00 10", { length: 1 }), /length must be an integer from 2/],
  [snake("00", { health: 0 }), /health must be/],
  [snake("09"), /cells\[0\] must be a cell/],
  [
    { position: { snakes: [{ cells: cells("00") }, { cells: cells("00") }] } },
    /without another snake/,
  ],
])("%j is refused", (options, message) => {
  const create = () => new Match({ width: 7, height: 7, snakes: 2, ...options });
  expect(create).toThrow(SnakelineError);
  expect(create).toThrow(message);
});
