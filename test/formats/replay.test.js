import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TWIST_NAMES } from "../../src/engine/twists/index.ts";
import { ALPHABET, BitWriter } from "../../src/formats/bits.ts";
import { seal } from "../../src/formats/envelope.ts";
import { decodeReplay, encodeReplay, Game, SnakelineError } from "../../src/index.ts";
import samples from "../fixtures/released/replays-1.json";
import samples2 from "../fixtures/released/replays-2.json";
import { chase, draw } from "../support/boards.js";
import { endOf } from "../support/games.js";

const rules = { width: 17, height: 15, seed: 2 ** 32 - 1 };
const code = encodeReplay({ rules, moves: "RRDDLURRRRDDDLLU" });

test.each([...samples, ...samples2])(
  "the released sample $title opens unchanged",
  ({ code, score, moves, status, board }) => {
    const replay = decodeReplay(code);
    const game = endOf(replay).view;
    expect([game.score, game.moves, game.status, draw(game)]).toEqual([
      score,
      moves,
      status,
      board,
    ]);
    expect(encodeReplay(replay)).toBe(code);
  },
);

test("every field survives", () => {
  const replay = {
    rules: {
      width: 1000,
      height: 3,
      edges: "wrap",
      start: { x: 999, y: 2 },
      startLength: 7,
      seed: Number.MAX_SAFE_INTEGER,
      foodCount: 100,
      foodSize: 2,
      growth: 0,
      walls: [
        { x: 0, y: 0 },
        { x: 998, y: 2 },
      ],
      twists: ["reverse", "walls", "portal", "poison", "bonus", "zen"],
    },
    moves: "LRRUDDDDL",
    speed: 11.25,
    accelerates: true,
    assisted: true,
    day: "2027-01-02",
    name: "蛇 <b>🐍",
  };
  expect(decodeReplay(encodeReplay(replay))).toEqual(replay);
});

test.each(TWIST_NAMES)("the twist %s survives", (name) => {
  const twists = [name];
  expect(decodeReplay(encodeReplay({ rules: { ...rules, twists } })).rules.twists).toEqual(twists);
});

test("any moves survive", () => {
  const run = fc
    .tuple(fc.constantFrom(..."UDLR"), fc.nat(70))
    .map(([move, count]) => move.repeat(count));
  const property = fc.property(fc.array(run), (runs) => {
    const moves = runs.join("");
    return decodeReplay(encodeReplay({ rules, moves })).moves === moves;
  });
  fc.assert(property, { seed: 1 });
  const long = "RDRU".repeat(250_000);
  expect(decodeReplay(encodeReplay({ rules, moves: long })).moves === long).toBe(true);
});

test("a thousand moves take under 500 URL-safe characters, even turning on every one", () => {
  const game = new Game({ ...rules, width: 40, height: 40 });
  const ordinary = chase(game, () => game.moves === 1000);
  expect(ordinary).toHaveLength(1000);
  for (const moves of [ordinary, "RULD".repeat(250).replaceAll("RULDRULD", "RULDRDRU")]) {
    expect(encodeReplay({ rules, moves })).toMatch(/^[\w-]{1,499}$/);
  }
});

test.each([
  ["a link", `https://example.org/snake/#${code}`],
  ["brackets", `<https://example.org/#${code}>`],
  ["Markdown", `[my game](https://example.org/#${code}).`],
  ["a sentence", `Beat this ${code} if you can`],
  [
    "a quoted, wrapped mail",
    `> see https://example.org/#${code.replace(/.{9}/g, "$&\r\n> ")}\r\n> Bye`,
  ],
  ["soft line breaks", code.replace(/.{20}/g, "$&=\n")],
  ["an escaped space", `#${code.slice(0, 15)}%20${code.slice(15)}`],
  ["a phone that capitalised it", `S${code.slice(1)}`],
  ["invisible breaks", code.replace(/.{10}/g, "$&\u200b")],
])("opens from %s", (_, text) => {
  expect(decodeReplay(text)).toEqual(decodeReplay(code));
});

test("every wrong, missing or extra character is detected, and every cut", () => {
  const faulty = [...code].flatMap((letter, at) => [
    code.slice(0, at),
    code.slice(0, at) + code.slice(at + 1),
    `${code.slice(0, at + 1)}x${code.slice(at + 1)}`,
    ...[...ALPHABET]
      .filter((other) => other !== letter && (at > 2 || other !== letter.toUpperCase()))
      .map((other) => code.slice(0, at) + other + code.slice(at + 1)),
  ]);
  for (const text of faulty) expect(() => decodeReplay(text), text).toThrow(SnakelineError);
  expect(() => decodeReplay(code.slice(0, -3))).toThrow(
    `it has ${code.length - 3} of its ${code.length} characters`,
  );
});

describe("limits", () => {
  /** A well-sealed code for a plain game, with some of its numbers replaced. */
  function forged({ width = 9, foods = 1, walls = 0, moves = 0 }) {
    const writer = new BitWriter();
    for (const value of [width, 9, 0, 0, 1, 0, foods, 1, 1]) writer.number(value);
    writer.bits(0, 7);
    for (const value of [walls, 800]) writer.number(value);
    writer.bits(0, 2);
    for (const value of [0, 0, moves]) writer.number(value);
    return seal(1, writer.finish());
  }

  test.each([
    [forged({ width: 1001 }), "width is over the limit of 1000"],
    [forged({ foods: 101 }), "foodCount must be an integer from 1 to 100"],
    [forged({ walls: 1e9 }), "number of walls is over the limit"],
    [forged({ moves: 2e7 + 1 }), "number of moves is over the limit of 20000000"],
    [forged({ moves: 2e7 }), "ends too early"],
    [seal(3, "AAAA"), "needs a newer Snakeline"],
    // A field whose tag is 100.
    [seal(2, "AyoA"), "needs a newer Snakeline"],
    ["x".repeat(12_000_001), "at most 12000000 characters"],
  ])("decoding refuses (%#)", (text, message) => {
    expect(() => decodeReplay(text)).toThrow(message);
  });

  test.each([
    [{ rules: { ...rules, food: [] } }, "a replay's food must be random"],
    [{ rules, moves: "RX" }, 'not "X"'],
    [{ rules, day: "2027-02-30" }, "day must be a date"],
    [{ rules, speed: 0 }, "speed must be from 0.1"],
    [undefined, "a replay must be an object with rules"],
  ])("encoding refuses %j", (replay, message) => {
    expect(() => encodeReplay(replay)).toThrow(message);
  });
});

test("a sealed code with any payload is a playable replay or a clear error", () => {
  const payload = code.slice(code.indexOf("-", 5) + 1, -6);
  const edits = fc.array(fc.tuple(fc.nat(payload.length), fc.constantFrom(...ALPHABET)), {
    minLength: 1,
    maxLength: 3,
  });
  let opened = 0;
  const property = fc.property(edits, (edits) => {
    const letters = [...payload];
    for (const [at, letter] of edits) letters[at] = letter;
    try {
      endOf(decodeReplay(seal(1, letters.join(""))));
      return ++opened > 0;
    } catch (error) {
      return error instanceof SnakelineError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(opened).toBeGreaterThan(300);
});
