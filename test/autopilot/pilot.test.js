import { Game, parseMaze, SnakelineError } from "snakeline";
import { autopilot, MAX_AUTOPILOT_CELLS } from "snakeline/autopilot";
import { expect, test } from "vitest";
import { chase } from "../support/boards.js";
import { finish, fly, mean, range } from "./fly.js";

const fillOf = (game) => game.length / (game.width * game.height - game.walls.length);

test("the same game gets the same moves, whether or not the route is asked for", () => {
  const movesOf = (looks) => {
    const game = new Game({ width: 9, height: 7, seed: 5 });
    const next = autopilot(game.view());
    const moves = [];
    while (game.status === "playing") {
      if (looks) next.route();
      moves.push(next());
      game.move(moves.at(-1));
    }
    return moves;
  };
  expect(movesOf(true)).toEqual(movesOf(false));
});

test("the route lists the cells that it then enters, ends in a meal, and is empty after the game", () => {
  const game = new Game({ width: 7, height: 7, edges: "wrap", seed: 2, foodCount: 2 });
  const next = autopilot(game.view());
  while (game.status === "playing") {
    const { score } = game;
    for (const cell of next.route()) {
      expect(game.score).toBe(score);
      game.move(next());
      expect(game.head).toEqual(cell);
    }
    expect(game.score).toBe(score + 1);
  }
  expect(next.route()).toEqual([]);
});

test("it plans again when someone else steers", () => {
  const game = new Game({ width: 8, height: 8, seed: 3 });
  const next = autopilot(game.view());
  while (game.status === "playing") {
    const planned = next();
    const meddles = game.length < 8 && game.moves % 5 === 0;
    const other = [..."UDLR"].find((direction) => direction !== planned && game.canMove(direction));
    game.move((meddles && other) || planned);
  }
  expect(game.status).toBe("won");
});

test("it takes over a tangled snake and wins", () => {
  const tangled = range(30).map((seed) => {
    const game = new Game({ width: 10, height: 10, seed });
    chase(game, () => game.length >= 15);
    return game;
  });
  const alive = tangled.filter(({ status }) => status === "playing");
  const won = alive.filter((game) => finish(game).status === "won");
  expect(alive.length).toBeGreaterThan(20);
  expect(won.length).toBeGreaterThan(0.85 * alive.length);
});

test("it leaves food in a dead end until nothing else is left to try", () => {
  const maze = parseMaze(`
    ########
    #....###
    #.@....#
    #....###
    ########`);
  const game = new Game({
    ...maze,
    startLength: 4,
    food: [
      { x: 0, y: 0 },
      { x: 3, y: 2 },
      { x: 5, y: 1 },
    ],
  });
  const next = autopilot(game.view());
  while (game.moves < 60 && game.status === "playing") game.move(next());
  expect([game.status, game.score]).toEqual(["playing", 2]);
  expect(finish(game).score).toBe(3);
});

test("it fills most of a maze that no cycle covers", () => {
  const walls = [2, 3, 4].map((x) => ({ x, y: 3 }));
  expect(
    mean(range(8).map((seed) => fillOf(fly({ width: 8, height: 8, walls, seed })))),
  ).toBeGreaterThan(0.9);
});

test.each([
  ["walls", 0.7],
  ["portal", 0.5],
  ["poison", 0.9],
])("with the %s twist it fills over %f of the board", (twist, least) => {
  const fills = range(8).map((seed) =>
    fillOf(fly({ width: 10, height: 10, twists: [twist], seed })),
  );
  expect(mean(fills)).toBeGreaterThan(least);
});

test("it answers with a direction in a single row, and when there is no food", () => {
  expect(fly({ width: 6, height: 1, food: [{ x: 4, y: 0 }] }).score).toBe(1);
  expect(fly({ width: 4, height: 4, startLength: 5, food: [] }).status).toBe("playing");
});

test("it takes the largest stated board, and refuses a larger one", () => {
  const width = 200;
  const height = MAX_AUTOPILOT_CELLS / width;
  const game = new Game({ width, height });
  const next = autopilot(game.view());
  while (game.score < 3) expect(game.move(next())).not.toBe("lost");
  const tooLarge = () => autopilot(new Game({ width, height: height + 1 }));
  expect(tooLarge).toThrow(SnakelineError);
  expect(tooLarge).toThrow(`at most ${MAX_AUTOPILOT_CELLS} cells, not "200x201"`);
});

test("refuses what is no game", () => {
  expect(() => autopilot()).toThrow(
    "the autopilot's game must be a Game or its view, not undefined",
  );
});
