import { describe, expect, test } from "vitest";
import { autopilot } from "../../src/bots/autopilot/index.ts";
import { TWIST_NAMES } from "../../src/engine/twists/index.ts";
import { decodeReplay, encodeReplay, Game } from "../../src/index.ts";
import { chase, draw, play, towardsFood } from "../support/boards.js";
import { DIRECTIONS, same } from "../support/model.js";

const start = (twist, seed = 1) => new Game({ width: 17, height: 15, seed, twists: [twist] });
const ofKind = (game, kind) => game.foods.filter((food) => food.kind === kind);
const isPlain = (food) => food.kind === "plain";
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

test("Walls: a block rises after every second food, clear of the head, the edge and the rest", () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = start("walls", seed);
    const next = autopilot(game);
    for (let score = 1; score <= 16; score++) {
      while (game.score < score && game.status === "playing") game.move(next());
      expect(game.score).toBe(score);
      expect(game.walls).toHaveLength(score >> 1);
      if (score % 2 === 1) continue;
      const block = game.walls.at(-1);
      expect(distance(block, game.head)).toBeGreaterThan(3);
      expect(Math.min(block.x, block.y, 16 - block.x, 14 - block.y)).toBeGreaterThan(0);
      const touches = ({ x, y }) => Math.abs(x - block.x) < 2 && Math.abs(y - block.y) < 2;
      expect(game.walls.filter(touches)).toEqual([block]);
    }
  }
});

test("Portal: the head lands on the other food, as a line of its own", () => {
  const game = new Game({ width: 6, height: 1, seed: 1, startLength: 2, twists: ["portal"] });
  const [near, far] = game.foods.toSorted((a, b) => a.x - b.x);
  expect(near).toEqual({ x: near.x, y: 0, kind: "portal", twin: { x: far.x, y: 0 } });
  expect(play(game, "R".repeat(near.x)).at(-1)).toBe("ate");
  expect(game.lines().at(-1)).toEqual({
    x0: far.x,
    y0: 0,
    x1: far.x,
    y1: 0,
    length: 0,
    direction: "R",
  });
  expect([game.score, game.isFree(near.x, 0)]).toEqual([1, true]);
});

test("Portal: the last free cell holds a plain food", () => {
  const game = new Game({ width: 2, height: 1, twists: ["portal"] });
  expect([draw(game), game.move("R")]).toEqual([["@*"], "won"]);
});

test("Reverse: head and tail swap, and the new head faces away from the body", () => {
  const game = new Game({
    width: 4,
    height: 2,
    startLength: 3,
    food: [{ x: 3, y: 1 }],
    twists: ["reverse"],
  });
  play(game, "RRRD");
  expect([...draw(game), game.direction]).toEqual([".@oo", "...o", "L"]);
  play(game, "LD");
  expect(draw(game)).toEqual(["ooo.", "@..."]);
});

test("Poison: costs two points and two cells, and never goes below nothing", () => {
  const game = start("poison");
  const isPoison = (food) => food.kind === "poison";
  const eatPoison = () => {
    const [target] = ofKind(game, "poison");
    chase(game, () => same(game.head, target), isPoison);
  };
  eatPoison();
  expect([game.score, game.length]).toEqual([0, 1]);
  chase(game, () => game.score === 5, isPlain);
  eatPoison();
  expect([game.score, game.length, ofKind(game, "poison").length]).toEqual([3, 4, 1]);
});

test("Bonus: is worth five, counts down, and is gone after its last move", () => {
  const game = start("bonus");
  chase(game, () => ofKind(game, "bonus").length > 0);
  const [{ movesLeft }] = ofKind(game, "bonus");
  const idler = game.clone();
  for (let left = movesLeft; left > 0; left--) {
    expect(ofKind(idler, "bonus")[0].movesLeft).toBe(left);
    idler.move(towardsFood(idler, () => false));
  }
  expect(ofKind(idler, "bonus")).toEqual([]);
  const { score } = game;
  chase(
    game,
    () => game.score > score,
    (food) => food.kind === "bonus",
  );
  expect(game.score).toBe(score + 5);
});

test("Zen: a blocked snake waits, and ends only with no way out", () => {
  const game = new Game({ width: 3, height: 1, startLength: 3, food: [], twists: ["zen"] });
  expect(play(game, "ULRLRR")).toEqual(["blocked", "blocked", "moved", "blocked", "moved", "lost"]);
  expect(game.moves).toBe(5);
});

const combinations = Array.from({ length: 2 ** TWIST_NAMES.length }, (_, bits) => ({
  twists: TWIST_NAMES.filter((_, place) => bits & (1 << place)),
}));

function expectSound(game) {
  const size = game.foodSize;
  const foodCells = game.foods.flatMap(({ x, y }) =>
    Array.from({ length: size * size }, (_, n) => ({
      x: x + (n % size),
      y: y + Math.floor(n / size),
    })),
  );
  const all = [...game.cells(), ...game.walls, ...foodCells];
  const isSound =
    new Set(all.map(({ x, y }) => y * 100 + x)).size === all.length &&
    game.cells().every(({ x, y }) => !game.isFree(x, y)) &&
    foodCells.every(({ x, y }) => game.isFree(x, y)) &&
    game.foods.some(({ kind }) => kind !== "poison") === (game.status !== "won");
  if (!isSound) throw new Error(`Unsound:\n${draw(game).join("\n")}`);
}

describe("every combination", () => {
  test.each(combinations)("$twists keeps the board sound, and replays exactly", ({ twists }) => {
    const endings = new Set();
    for (let seed = 0; seed < 48; seed++) {
      const [width, height] = [
        [2, 2],
        [3, 3],
        [5, 4],
        [9, 7],
        [1, 6],
        [4, 3],
      ][seed % 6];
      const rules = {
        width,
        height,
        seed,
        twists,
        edges: seed % 12 < 6 ? "walls" : "wrap",
        foodCount: seed % 5 === 0 ? 3 : 1,
        foodSize: width > 3 && seed % 7 === 0 ? 2 : 1,
        walls:
          width > 3 && seed >= 24
            ? [
                { x: 3, y: 1 },
                { x: 2, y: 2 },
              ]
            : [],
      };
      let game = new Game(rules);
      let moves = "";
      while (game.status === "playing" && moves.length < 400) {
        const isStray = moves.length % 13 === 12 && twists.includes("zen");
        moves += isStray ? DIRECTIONS[moves.length % 4] : towardsFood(game);
        game.move(moves.at(-1));
        expectSound(game);
        if (moves.length % 7 === 0) game = game.clone();
      }
      endings.add(game.status);
      const replay = decodeReplay(encodeReplay({ rules, moves }));
      const again = new Game(replay.rules);
      play(again, replay.moves);
      const stateOf = (each) => [draw(each), each.lines(), each.score, each.status, each.moves];
      expect(stateOf(again)).toEqual(stateOf(game));
    }
    expect([...endings]).toEqual(expect.arrayContaining(["won", "lost"]));
  });
});
