import fc from "fast-check";
import { expect, test } from "vitest";
import { WINDOW } from "../../src/bots/rival/cell-set.ts";
import { MOST_TURNS, Position } from "../../src/bots/rival/position.ts";
import { ours, shareOut, theirs } from "../../src/bots/rival/territory.ts";
import { besideOn, DIRECTIONS } from "../../src/engine/directions.ts";
import { randomMoves } from "./duels.js";
import { situations } from "./situations.js";

const position = new Position();
const keyOf = ({ x, y }) => `${x},${y}`;
const keysOf = (cells) => cells.map((cell) => keyOf(position.terrain.onBoard(cell)));

function describePosition() {
  const snakes = position.seats.map((seat, snake) => {
    if (position.health(snake) === 0) return { seat };
    const trail = position.trail.slice(position.tailPlace(snake), position.headPlace(snake) + 1);
    const [length, health] = [position.length(snake), position.health(snake)];
    return { seat, cells: keysOf([...trail]), length, health };
  });
  const where = (holds) => keysOf(position.terrain.cells.filter(holds)).sort();
  return {
    turn: position.turn,
    snakes: snakes.toSorted((a, b) => a.seat - b.seat),
    open: where((cell) => position.isOpen(cell)),
    foods: where((cell) => position.hasFood(cell)),
  };
}

function describeMatch(match) {
  const open = [];
  const snakes = match.snakes.map((snake, seat) => {
    if (snake.status === "lost") return { seat };
    const { length, health } = snake;
    const cells = snake.cells().map(keyOf);
    if (length === cells.length) open.push(cells[0]);
    return { seat, cells, length, health };
  });
  for (let y = 0; y < match.height; y++) {
    for (let x = 0; x < match.width; x++) if (match.isFree(x, y)) open.push(keyOf({ x, y }));
  }
  return { turn: match.turn, snakes, open: open.sort(), foods: match.foods.map(keyOf).sort() };
}

test("a position makes each turn as a match does, and undoes it", () => {
  const causes = new Set();
  const blunders = fc.array(fc.nat(120), { minLength: MOST_TURNS, maxLength: MOST_TURNS });
  const holds = (situation, seed, blunderOn) => {
    const match = situation.clone();
    position.read(match.view(), seed % match.snakes.length);
    const nextMoves = randomMoves(match, seed);
    const history = [];
    for (const blunder of blunderOn) {
      if (match.status === "over") break;
      history.push(describeMatch(match));
      expect(describePosition()).toEqual(history.at(-1));
      const moves = nextMoves().map((move, seat) =>
        blunder >> 2 === seat ? DIRECTIONS[blunder & 3] : move,
      );
      const headings = position.seats.map((seat) => DIRECTIONS.indexOf(moves[seat]));
      position.make(headings.reduce((all, heading, snake) => all | (heading << (2 * snake)), 0));
      match.step(moves);
    }
    // A match that is over leaves no food.
    expect(describePosition().snakes).toEqual(describeMatch(match).snakes);
    for (const { loss } of match.snakes) if (loss) causes.add(loss.cause);
    for (const earlier of history.toReversed()) {
      position.undo();
      expect(describePosition()).toEqual(earlier);
    }
  };
  fc.assert(fc.property(situations(WINDOW), fc.nat(), blunders, holds), { seed: 1, numRuns: 1000 });
  expect([...causes].sort()).toEqual(["body", "edge", "hazard", "head", "hunger", "wall"]);
});

/** Seat 0's cells and the others', found one cell at a time. */
function shareOutSlowly(match, lead, sight) {
  const opensOn = new Map();
  for (const snake of match.snakes) {
    const cells = snake.cells();
    for (const [index, cell] of cells.entries()) {
      const step = snake.length - cells.length + index + 1;
      opensOn.set(keyOf(cell), step > 1 && match.rules === "constrictor" ? Infinity : step);
    }
  }
  const [first, ...others] = match.snakes.map(({ head }) => [keyOf(head), head]);
  const sides = [new Map([first]), new Map(others)];
  const isStuck = [false, false];
  const claimed = new Set(match.snakes.map(({ head }) => keyOf(head)));
  for (let step = 1; step <= sight; step++) {
    const isOpen = (cell) =>
      !claimed.has(keyOf(cell)) &&
      (match.isFree(cell.x, cell.y) || opensOn.get(keyOf(cell)) <= step);
    const reached = sides.map((side, index) =>
      [...(isStuck[index] ? [] : side.values())]
        .flatMap((cell) => DIRECTIONS.map((direction) => besideOn(match, cell, direction)))
        .filter(isOpen),
    );
    for (const [index, side] of sides.entries()) {
      const yields = index === 0 ? lead < 0 : lead > 0;
      const lost = new Set(yields ? reached[1 - index].map(keyOf) : []);
      const gains = reached[index].filter((cell) => !lost.has(keyOf(cell)));
      for (const cell of gains) side.set(keyOf(cell), cell);
      for (const cell of gains) claimed.add(keyOf(cell));
      isStuck[index] ||= gains.length === 0 && (match.rules === "constrictor" || side.size <= step);
    }
  }
  return sides.map((side) => [...side.keys()].sort());
}

test("territory goes to whoever reaches it first as the tails retreat, and a tie to the longer", () => {
  const holds = (match, lead, sight) => {
    position.read(match.view(), 0);
    shareOut(position, lead, sight);
    const sides = [ours, theirs];
    const found = sides.map((side) =>
      keysOf(position.terrain.cells.filter((cell) => side.has(cell))).sort(),
    );
    expect(found).toEqual(shareOutSlowly(match, lead, sight));
    expect(sides.map(({ cells }) => cells)).toEqual(found.map(({ length }) => length));
  };
  const [leads, sights] = [fc.constantFrom(-1, 0, 1), fc.integer({ min: 1, max: 20 })];
  fc.assert(fc.property(situations(WINDOW), leads, sights, holds), { seed: 2, numRuns: 400 });
});
