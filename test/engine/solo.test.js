import { expect, test } from "vitest";
import { checkRules } from "../../src/engine/rules.ts";
import { Solo } from "../../src/engine/solo.ts";
import { Game } from "../../src/index.ts";
import { draw, towardsFood } from "../support/boards.js";
import { offsetOf, same } from "../support/model.js";

const solo = (options) => new Solo(checkRules(options));

test("a step reports what a comparison of the positions around it shows", () => {
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const twists = ["walls", "poison", "bonus", ...(seed % 2 ? ["reverse"] : ["portal", "zen"])];
    const options = { width: 9, height: 8, edges: "wrap", seed, twists };
    const [simulation, game] = [solo(options), new Game(options)];
    while (!simulation.isOver && game.moves < 300) {
      const { head, tail, foods, walls, score } = game;
      const direction = game.moves % 9 > 6 ? "L" : towardsFood(game);
      const result = game.move(direction);
      const [dx, dy] = offsetOf(direction);
      const entered = { x: (head.x + dx + 9) % 9, y: (head.y + dy + 8) % 8 };
      const hasMoved = result !== "lost" && result !== "blocked";
      const eaten = hasMoved ? foods.find((food) => same(food, entered)) : undefined;
      const [step] = simulation.step([direction]);
      expect(step).toEqual({
        direction,
        result,
        fromHead: head,
        fromTail: tail,
        crossedEdge: hasMoved && !same(entered, { x: head.x + dx, y: head.y + dy }),
        eaten,
        points: game.score - score,
        isReversed: (seed % 2 === 1 && eaten && eaten.kind !== "poison") || undefined,
        risenWall: game.walls[walls.length],
      });
      for (const [key, value] of Object.entries(step)) if (value) seen.add(key);
    }
    expect(draw(simulation.view)).toEqual(draw(game));
  }
  expect(seen.size).toBe(9);
});

test("a block of food is found room without trying the cells that are sealed off", () => {
  const side = 16_384;
  // A corridor along the top and down the left, too narrow for a block.
  const walls = Array.from({ length: side - 1 }, (_, n) => [
    { x: n + 1, y: 1 },
    { x: 1, y: n + 1 },
  ]).flat();
  const { view, effort } = solo({ width: side, height: side, foodSize: 2, walls });
  expect(view.status).toBe("won");
  expect(effort).toBeLessThan(10 * side);
});
