import fc from "fast-check";
import { unlessRefused } from "../../src/engine/error.ts";
import { FIRST_RING_TURN } from "../../src/engine/match/rules.ts";
import { RULE_SETS } from "../../src/engine/match/vocabulary.ts";
import { Match } from "../../src/index.ts";
import { randomMoves } from "./duels.js";

const cells = (most) =>
  fc.array(fc.record({ x: fc.nat(999), y: fc.nat(999) }), { maxLength: most, size: "max" });

/** A position as a user would give it, of the snakes that are left. */
export const positionOf = ({ snakes, foods, hazards, turn }) => ({
  snakes: snakes
    .filter(({ status }) => status !== "lost")
    .map((snake) => ({ cells: snake.cells(), length: snake.length, health: snake.health })),
  foods,
  hazards,
  turn,
});

function matchFrom({ rules, wraps, healths, seed, turn, damage, age, ...board }) {
  const { width, height } = board;
  const onBoard = (list) => list.map(({ x, y }) => ({ x: x % width, y: y % height }));
  const edges = wraps || rules === "wrapped" ? "wrap" : "walls";
  const options = { rules, width, height, edges, seed, walls: onBoard(board.walls) };
  const before = new Match({ ...options, snakes: healths.length, minimumFood: 12 });
  const moves = randomMoves(before, seed);
  while (before.turn < age && before.status === "playing") before.step(moves());
  const { snakes, foods } = positionOf(before);
  const hazards = onBoard([...board.hazards, ...board.hazards.slice(0, 8)]);
  for (const [index, snake] of snakes.entries()) snake.health = healths[index];
  return new Match({
    ...options,
    position: { snakes, foods, hazards, turn },
    hazardDamagePerTurn: damage,
    minimumFood: 0,
    foodSpawnChance: 0,
    shrinkEveryNTurns: rules === "party" ? 3 : 1000,
  });
}

/** Matches in progress, of every kind, whose future holds no chance: no new food, no closing side. */
export function situations(longestSide) {
  const side = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: longestSide }));
  const health = fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 100 }));
  return fc
    .record({
      rules: fc.constantFrom(...RULE_SETS),
      width: side,
      height: side,
      wraps: fc.boolean(),
      walls: cells(10),
      hazards: cells(20),
      healths: fc.array(health, { minLength: 1, maxLength: 8 }),
      seed: fc.nat(),
      turn: fc.constantFrom(0, FIRST_RING_TURN - 4),
      damage: fc.constantFrom(0, 14, 60),
      age: fc.nat(25),
    })
    .map((plan) => unlessRefused(() => matchFrom(plan)))
    .filter((match) => match?.status === "playing");
}
