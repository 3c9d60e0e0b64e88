import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS, rival } from "../../src/bots/rival/index.ts";
import { FIRST_RING_TURN } from "../../src/engine/match/rules.ts";
import { Match, SnakelineError } from "../../src/index.ts";
import { playOut } from "./duels.js";
import { positionOf, situations } from "./situations.js";

const SEARCHERS = ["normal", "hard"];
const NO_NEW_FOOD = { minimumFood: 0, foodSpawnChance: 0 };
const quick = (level) => rival(level, { effort: 0.05 });
const range = (count) => [...Array(count).keys()];

/** Each snake is a letter from "A", for its head, and arrows that lead to it. "*" is food. */
function matchOf(rows, { health = 100, turn = 0, hazards = [], ...options } = {}) {
  const find = (mark) =>
    rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? [{ x, y }] : [])));
  const bodyTo = ({ x, y }) => {
    const behind = [
      [x - 1, y, ">"],
      [x + 1, y, "<"],
      [x, y - 1, "v"],
      [x, y + 1, "^"],
    ];
    const found = behind.find(([column, row, arrow]) => rows[row]?.[column] === arrow);
    return [...(found ? bodyTo({ x: found[0], y: found[1] }) : []), { x, y }];
  };
  const snakes = [..."ABC"].flatMap(find).map((head) => ({ cells: bodyTo(head) }));
  snakes[0].health = health;
  const size = { width: rows[0].length, height: rows.length };
  const position = { snakes, foods: find("*"), hazards, turn };
  return new Match({ ...size, ...NO_NEW_FOOD, walls: find("#"), position, ...options });
}

const moveIn = (match, level, seat = 0) => rival(level)(match.view(), seat)();

test.each([
  ["a level", () => rival("expert"), "level must be one of easy, normal, hard"],
  ["options", () => rival("hard", null), "options must be"],
  ...[0, -1, Number.NaN, Infinity, "2"].map((effort) => [
    `an effort of ${effort}`,
    () => rival("hard", { effort }),
    "effort must be",
  ]),
  ["a match", () => rival("hard")(undefined, 0), "match must be"],
  [
    "a seat",
    () => rival("easy")(matchOf(["A.B"]).view(), 2),
    "seat must be an integer from 0 to 1",
  ],
])("it refuses %s that is wrong", (_, attempt, message) => {
  expect(attempt).toThrow(SnakelineError);
  expect(attempt).toThrow(message);
});

describe.each(LEVELS)("%s", (level) => {
  test("still answers once it has lost", () => {
    const match = matchOf([">A....", ".....B", "C....."]);
    match.step(["U", "L", "R"]);
    expect([match.snakes[0].status, moveIn(match, level)]).toEqual(["lost", "R"]);
  });

  test("plays on from a copy of the position as it would have in the match", () => {
    const options = { rules: "party", width: 13, height: 9 };
    const match = new Match({ ...options, snakes: 2, seed: 3 });
    const players = range(2).map((seat) => quick(level)(match.view(), seat));
    match.step(players.map((next) => next()));
    while (match.status === "playing" && match.turn < 60) {
      const moves = players.map((next) => next());
      playOut(new Match({ width: 7, height: 7, snakes: 3 }), Array(3).fill(quick("hard")), 1);
      const copy = new Match({ ...options, position: positionOf(match) });
      expect(range(2).map((seat) => quick(level)(copy.view(), seat)())).toEqual(moves);
      match.step(moves);
    }
    expect(match.turn).toBeGreaterThan(20);
  });

  test("makes no move that is sure to be fatal while it has another, on any board", () => {
    const holds = (match) => {
      // Later, `easy` crashes on purpose.
      fc.pre(level !== "easy" || match.turn === 0);
      const isSafe = (seat, move) => {
        const ahead = match.clone();
        ahead.step(match.snakes.map(() => move));
        const cause = ahead.snakes[seat].loss?.cause;
        return match.canMove(seat, move) && cause !== "hunger" && cause !== "hazard";
      };
      for (const seat of match.snakes.keys()) {
        const safe = [..."URDL"].filter((move) => isSafe(seat, move));
        if (safe.length > 0) expect(safe).toContain(quick(level)(match.view(), seat)());
      }
    };
    fc.assert(fc.property(situations(100), holds), { seed: 3, numRuns: 400 });
  });

  test.each(["walls", "wrap"])("finds a food beyond its window, with edges = %s", (edges) => {
    const position = {
      snakes: [{ cells: [{ x: 5, y: 90 }], length: 3 }],
      foods: [{ x: 70, y: 75 }],
    };
    const match = new Match({
      rules: "party",
      width: 100,
      height: 100,
      edges,
      position,
      ...NO_NEW_FOOD,
    });
    playOut(match, [quick(level)], edges === "wrap" ? 75 : 115);
    expect(match.snakes[0].score).toBe(1);
  });

  test("leaves the ring as it closes", () => {
    const rows = [">>A..........", ...Array(10).fill(".............")];
    const match = matchOf(rows, { rules: "party", turn: FIRST_RING_TURN - 6 });
    playOut(match, [quick(level)], FIRST_RING_TURN + 2);
    expect([match.status, match.snakes[0].health]).toEqual(["playing", 100]);
  });
});

describe.each(SEARCHERS)("%s", (level) => {
  test("keeps out of a dead end, even for food", () => {
    const rows = ["...#*#...", "...#.#...", ">>>>A....", ".........", ".........", "......B<<"];
    expect(moveIn(matchOf(rows), level)).not.toBe("U");
  });

  test("leaves a food to a longer snake that could meet it there", () => {
    const rows = [".........", ".>>A*B<<<", ".........", "........."];
    expect(moveIn(matchOf(rows), level)).not.toBe("R");
  });

  test("meets the head of a shorter snake that has one way to go", () => {
    const cornered = matchOf([">>B....", "###A..*", "...^...", "...^<<."]);
    expect(moveIn(cornered, level)).toBe("U");
  });

  test("turns back for food when it is starving", () => {
    const match = matchOf(["*......", ".......", ">>A....", ".......", "......."], { health: 5 });
    expect(playOut(match, [rival(level)], 5).snakes[0].score).toBe(1);
  });

  test("eats steadily in a party, though no hunger drives it", () => {
    const match = new Match({ rules: "party", width: 17, height: 15, snakes: 2, seed: 1 });
    playOut(match, [quick(level), quick(level)], 120);
    const meals = match.snakes[0].score + match.snakes[1].score;
    expect(meals).toBeGreaterThanOrEqual(match.turn / 12);
  });
});

test("hard counts a hazard once for each time that it is listed", () => {
  const rows = ["###.###", "*..A..*", "###^###", "###^###"];
  const hazards = (twice, once) => [twice, twice, once].map((x) => ({ x, y: 1 }));
  const moveWith = (...columns) =>
    moveIn(matchOf(rows, { health: 25, hazards: hazards(...columns) }), "hard");
  expect([moveWith(1, 5), moveWith(5, 1)]).toEqual(["R", "L"]);
});

test("hard risks a head-on rather than enter a certain trap", () => {
  const rows = ["##.####", ">>A.B<<", "###..#^", "......^"];
  expect(moveIn(matchOf(rows), "hard")).toBe("R");
});
