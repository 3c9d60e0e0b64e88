import { expect, test } from "vitest";
import { TWIST_NAMES } from "../../src/engine/twists/index.ts";
import { Game } from "../../src/index.ts";
import { chase, draw, play } from "../support/boards.js";

/** The pictures after each of the next six meals. */
const futureOf = (game) =>
  Array.from({ length: 6 }, () => {
    const { score } = game;
    chase(game, () => game.score !== score, undefined, 200);
    return draw(game);
  });

test.each([[], ...TWIST_NAMES.map((name) => [name])].map((twists) => [twists]))(
  "with twists %j, a fork starts as the game is, has its seed's future, and leaves the game alone",
  (twists) => {
    const [game, twin] = [0, 1].map(() => new Game({ width: 17, height: 15, seed: 3, twists }));
    play(
      twin,
      chase(game, () => game.score >= 2),
    );
    const view = game.view();
    expect(draw(view.fork(3))).toEqual(draw(game));
    const [future, again, other] = [3, 3, 4].map((seed) => futureOf(view.fork(seed)));
    const real = futureOf(game);
    expect(again).toEqual(future);
    expect(other).not.toEqual(future);
    expect(real).not.toEqual(future);
    expect(real).toEqual(futureOf(twin));
  },
);

test("a fork tells nothing of the foods that are still to come from a list", () => {
  const forkWith = (later) =>
    new Game({ width: 9, height: 9, food: [{ x: 0, y: 2 }, later] }).fork(1);
  expect(futureOf(forkWith({ x: 5, y: 5 }))).toEqual(futureOf(forkWith({ x: 8, y: 1 })));
});

test("a fork needs a seed", () => {
  expect(() => new Game({ width: 9, height: 9 }).fork()).toThrow(/seed must be an integer/);
});
