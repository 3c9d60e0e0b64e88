import { describe, expect, test } from "vitest";
import { SnakeGame, SnakelineError } from "../../src/index.ts";
import rulings from "../fixtures/rulings.json";
import { play } from "../support/boards.js";

test.each(rulings)("$name", ({ width, height, food, moves, expected }) => {
  expect(play(new SnakeGame(width, height, food), moves)).toEqual(expected);
});

test("takes a million foods on the largest board", () => {
  const food = Array.from({ length: 1e6 }, (_, index) => [index >> 14, (index + 1) % 16_384]);
  const game = new SnakeGame(16_384, 16_384, food);
  expect(play(game, "R".repeat(16_384)).slice(-2)).toEqual([16_383, -1]);
});

test("keeps its own copy of the food", () => {
  const food = [[0, 1]];
  const game = new SnakeGame(3, 1, food);
  food[0][1] = 2;
  food.length = 0;
  expect(game.move("R")).toBe(1);
});

describe("bad input", () => {
  test.each([
    [[0, 2, []], "width must be an integer from 1 to 16384, not 0"],
    [[2, 1.5, []], "height must be an integer from 1 to 16384, not 1.5"],
    [["3", 2, []], 'not "3"'],
    [[16_385, 2, []], "not 16385"],
    [[3, 2], "food must be a list"],
    [[3, 2, [1, 2]], "food[0] must be a [row, column] pair of integers, not 1"],
    [[3, 2, [[0, 1], [1]]], "food[1] must be a [row, column] pair of integers, not [1]"],
    [[3, 2, [[-1, 0]]], "food[0] = [-1,0] is off a board 3 wide and 2 high"],
    [[2, 3, [[1, 2]]], "It would fit with width and height swapped"],
  ])("%j is refused", (args, message) => {
    expect(() => new SnakeGame(...args)).toThrow(SnakelineError);
    expect(() => new SnakeGame(...args)).toThrow(message);
  });

  test("the swap is suggested only if all the food would fit", () => {
    expect(
      () =>
        new SnakeGame(2, 3, [
          [1, 2],
          [2, 0],
        ]),
    ).toThrow(/column from 0 to 1$/);
  });

  test.each(["u", "UP", "", undefined, null, 1, ["R"]])("move(%j) changes nothing", (direction) => {
    const game = new SnakeGame(2, 1, [[0, 1]]);
    expect(() => game.move(direction)).toThrow(/^direction must be "U", "D", "L" or "R", not /);
    expect(game.move("R")).toBe(1);
  });
});
