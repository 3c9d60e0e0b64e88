import { describe, expect, test } from "vitest";
import { Game, SnakelineError } from "../../src/index.ts";
import { draw, play } from "../support/boards.js";

test("grows to its start length over the first moves", () => {
  const game = new Game({ width: 5, height: 2, startLength: 3, food: [] });
  play(game, "RRRD");
  expect(draw(game)).toEqual(["..oo.", "...@."]);
});

test("a turn shares a corner, and a seam shares nothing", () => {
  const game = new Game({ width: 3, height: 3, edges: "wrap", startLength: 5, food: [] });
  play(game, "RDRR");
  expect(draw(game)).toEqual(["oo.", "@oo", "..."]);
  expect(game.lines()).toEqual([
    { x0: 0, y0: 0, x1: 1, y1: 0, length: 1, direction: "R" },
    { x0: 1, y0: 0, x1: 1, y1: 1, length: 1, direction: "D" },
    { x0: 1, y0: 1, x1: 2, y1: 1, length: 1, direction: "R" },
    { x0: 0, y0: 1, x1: 0, y1: 1, length: 0, direction: "R" },
  ]);
  expect(game.move("R")).toBe("lost");
  expect(game.loss).toEqual({ cause: "body", cell: { x: 1, y: 1 }, line: 1 });
});

test("the fatal move changes nothing but the status", () => {
  const game = new Game({ width: 3, height: 1, walls: [{ x: 2, y: 0 }], food: [] });
  expect(play(game, "RRL")).toEqual(["moved", "lost", "lost"]);
  expect([game.moves, game.direction, draw(game)]).toEqual([1, "R", [".@#"]]);
  expect(game.loss).toEqual({ cause: "wall", cell: { x: 2, y: 0 } });
});

test("a full board wins, and stays won", () => {
  const game = new Game({ width: 2, height: 1 });
  expect(play(game, "RL")).toEqual(["won", "won"]);
  expect([game.score, game.moves]).toEqual([1, 1]);
  expect(new Game({ width: 1, height: 1 }).status).toBe("won");
});

test("a block of food is eaten on any of its cells", () => {
  const start = { x: 3, y: 2 };
  const game = new Game({ width: 4, height: 3, start, foodSize: 2, food: [{ x: 1, y: 1 }] });
  expect(play(game, "LL")).toEqual(["ate", "moved"]);
});

test("a clone goes its own way and meets the same food", () => {
  const game = new Game({ width: 4, height: 2, seed: 3 });
  play(game, "RRRD");
  const before = draw(game);
  const copy = game.clone();
  play(copy, "LLLURRRD");
  expect(draw(game)).toEqual(before);
  play(game, "LLLURRRD");
  expect(draw(game)).toEqual(draw(copy));
});

test("nothing passed in or handed out can change a game", () => {
  const options = { width: 4, height: 1, walls: [{ x: 3, y: 0 }], food: [{ x: 2, y: 0 }] };
  const game = new Game(options);
  options.walls[0].x = 1;
  options.food[0].x = 1;
  for (const part of [game.head, game.tail, game.foods[0], game.cells()[0]]) part.x = 9;
  game.lines()[0].x0 = 9;
  expect(() => game.walls.pop()).toThrow(TypeError);
  expect(() => Object.assign(game.walls[0], { x: 1 })).toThrow(TypeError);
  expect(() => game.twists.push("zen")).toThrow(TypeError);
  expect(() => Object.assign(game, { score: 5 })).toThrow(TypeError);
  expect(draw(game)).toEqual(["@.*#"]);
});

test("a view is live, and holds no way to move, clone or read the seed", () => {
  const game = new Game({ width: 3, height: 3, seed: 5 });
  const view = game.view();
  game.move("D");
  expect(view.head).toEqual({ x: 0, y: 1 });
  expect([view.move, view.clone, view.seed, Reflect.ownKeys(view)]).toEqual([
    undefined,
    undefined,
    undefined,
    [],
  ]);
});

test("nothing off the board is free", () => {
  const game = new Game({ width: 3, height: 3 });
  const cells = [
    [-1, 1],
    [3, 0],
    [0, 3],
    [0.5, 1],
    [32_768, 0],
    [Number.NaN, 1],
  ];
  expect(cells.filter(([x, y]) => game.isFree(x, y))).toEqual([]);
});

describe("bad options", () => {
  test.each([
    [{ edges: "torus" }, 'edges must be one of walls, wrap, not "torus"'],
    [{ start: { x: 1, y: 3 } }, "not {x: 1, y: 3}. It would fit with width and height swapped"],
    [{ start: [0, 0] }, "start must be a cell { x, y }"],
    [{ start: null }, "start must be a cell { x, y }"],
    [{ seed: -1 }, "seed must be an integer from 0"],
    [{ growth: 0.5 }, "growth must be an integer"],
    [{ foodCount: 0 }, "foodCount must be an integer from 1 to 1000, not 0"],
    [{ foodSize: 4 }, "foodSize must be an integer from 1 to 3"],
    [{ walls: [{ x: 0, y: 0 }] }, "start must be a cell without a wall"],
    [{ walls: [{ x: 1, y: 1 }, null] }, "walls[1] must be a cell"],
    [{ food: [[1, 1]] }, "food[0] must be a cell { x, y }"],
    [{ food: [{ x: 1, y: 1 }], walls: [{ x: 1, y: 1 }] }, "food[0] must be a cell without a wall"],
    [{ food: [], foodCount: 2 }, "foodCount must be 1 when food is a list"],
    [{ food: [], twists: ["portal"] }, "reverse or zen when food is a list"],
    [{ twists: ["\u001b[2J"] }, 'not "\\u001b[2J"'],
  ])("%j", (options, message) => {
    const create = () => new Game({ width: 4, height: 3, ...options });
    expect(create).toThrow(SnakelineError);
    expect(create).toThrow(message);
  });
});
