import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SnakelineError } from "../../src/engine/error.ts";
import { MAX_PASTE_SIZE } from "../../src/formats/limits.ts";
import { formatCase, formatScores } from "../../src/leetcode/case.ts";
import { firstDifference, scoresOf } from "../../src/leetcode/play.ts";
import { parseCases } from "../../src/leetcode/reader/parse.ts";

const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");
const sections = (name) =>
  fixture(`paste-forms/${name}`)
    .split(/^=== /m)
    .slice(1)
    .map((section) => /(.*?)\n(.*)/s.exec(section).slice(1));
const samples = readdirSync("test/fixtures/pastes").map((name) => [
  name,
  fixture(`pastes/${name}`),
]);
const statedIn = ({ expected, output = [] }) => (expected.length > 0 ? expected : output);
const gameOf = ({ width, height, food, moves }) => ({ width, height, food, moves });
const GAME = { width: 4, height: 2, food: JSON.parse("[[0,1],[1,2]]"), moves: [..."RRDD"] };
const SCORES = [1, 1, 2, -1];

describe("reads", () => {
  test.each(samples)("%s, however it is saved", (_, paste) => {
    const commented = paste.replace(/^/gm, "// ");
    const saved = [
      paste,
      `\ufeff${paste.replaceAll("\n", "\r\n")}`,
      commented,
      JSON.stringify(paste),
    ];
    for (const text of [...saved, paste.toUpperCase(), paste.toLowerCase()]) {
      const cases = parseCases(text);
      expect(cases.map(gameOf)).toEqual([GAME]);
      expect([[], SCORES]).toContainEqual(statedIn(cases[0]));
    }
  });

  test.each(sections("read.txt"))("%s", (_, paste) => {
    expect(parseCases(paste).map((found) => [gameOf(found), statedIn(found)])).toEqual([
      [GAME, SCORES],
    ]);
  });

  test.each(sections("checked.txt"))("%s stated", (title, paste) => {
    const cases = parseCases(paste);
    const stated = cases.flatMap(({ expected }) => expected).filter((score) => score !== undefined);
    const results = cases.map((found) => formatScores(scoresOf(found)));
    expect([...results, stated.length].join(" ")).toBe(title.split(": ")[1]);
    expect(cases.map((found) => firstDifference(scoresOf(found), found.expected))).toEqual(
      cases.map(() => undefined),
    );
  });

  test.each(sections("wrong.txt"))("a wrong score %s", (_, paste) => {
    const wrong = (found) =>
      found.expected[firstDifference(scoresOf(found), found.expected)] ?? found.output?.at(-1);
    expect(parseCases(paste).map(wrong)).toEqual([9]);
  });

  test.each([
    ["Output\n[null,0,0]", { expected: [], output: [0, 0] }],
    ["Expected: [null,1,1]\nActual: [0,0]", { expected: [1, 1], output: [0, 0] }],
    ["Output: [null,1]", { expected: [], output: [1] }],
  ])("%j as a learner's own, for the lab", (answers, wanted) => {
    const paste = `[[3,2,[[0,1]]],["R"],["D"]]\n${answers}`;
    expect(parseCases(paste, { isLenient: true })).toMatchObject([wanted]);
  });

  test("the rulings, which are JSON objects", () => {
    const text = fixture("rulings.json");
    const wanted = JSON.parse(text).map(({ name, ...rest }) => ({
      ...rest,
      moves: [...rest.moves],
    }));
    expect(parseCases(text)).toMatchObject(wanted);
  });

  test.each([
    [
      "class T(unittest.TestCase):\n def setUp(self):\n  self.g = SnakeGame(3,2,[[0,1]])",
      'def test_a(self):\n self.assertEqual(self.g.move("R"), 1)\ndef test_b(self):\n self.assertEqual(self.g.move("D"), 0)',
    ],
    [
      "beforeEach(() => { g = new SnakeGame(3,2,[[0,1]]); });",
      'it("eats", () => { expect(g.move("R")).toBe(1); });\nit("turns", () => { expect(g.move("D")).toBe(0); });',
    ],
    [
      "@BeforeEach\nvoid make() { g = new SnakeGame(3,2,new int[][]{{0,1}}); }",
      '@Test\nvoid eats() { assertEquals(1, g.move("R")); }\n@Test\nvoid turns() { assertEquals(0, g.move("D")); }',
    ],
    [
      '[[3,2,[[0,1]]],["R"]]\n[[3,2,[[0,1]]],["D"]]',
      "Output\n[null,7]\n[null,8]\nExpected\n[null,1]\n[null,0]",
    ],
    [
      "@BeforeEach void make() { g = new SnakeGame(3,2,new int[][]{{0,1}}); }",
      '@Test void a() { assertEquals(1, g.move("R")); }\n@Test void b() { assertEquals(0, g.move("D")); }',
    ],
    [
      "[SetUp]\nvoid Make() { g = new SnakeGame(3,2,new int[][]{{0,1}}); }",
      '[Test]\nvoid A() { Assert.AreEqual(1, g.Move("R")); }\n[Test]\nvoid B() { Assert.AreEqual(0, g.Move("D")); }',
    ],
    [
      "@pytest.fixture\ndef g(): return SnakeGame(3,2,[[0,1]])",
      'def test_a(g): assert g.move("R") == 1\ndef test_b(g): assert g.move("D") == 0',
    ],
    [
      "beforeEach(() => { g = new SnakeGame(3,2,[[0,1]]); });",
      'it("a", () => expect(g.move("R")).toBe(1));\nit.only("b", () => expect(g.move("D")).toBe(0));',
    ],
  ])("two cases that share their set-up or their headings (%#)", (first, second) => {
    expect(parseCases(`${first}\n${second}`)).toMatchObject([
      { moves: ["R"], expected: [1] },
      { moves: ["D"], expected: [0] },
    ]);
  });

  test.each([
    'beforeEach(() => log());\nbeforeAll(() => { g = new SnakeGame(3,2,[]); });\nit("a", () => g.move("R"));\nit("b", () => g.move("D"));',
    'My setup is\ng = SnakeGame(3,2,[])\nand this is how I call it\ng.move("R")\nNow test it\ng.move("D")',
  ])("moves that go on in one game as one case (%#)", (paste) => {
    expect(parseCases(paste)).toMatchObject([{ moves: ["R", "D"] }]);
  });

  test.each([
    'assert g.move("R") == 5, "should not die"',
    'self.assertEqual(g.move("R"), 5, "eats another food. Not less")',
    'assertEquals(5, g.move("R"), "nothing eaten");',
    '1. move("R") -> 5 2. move("D") -> 0',
    'g.move("R") # x1 y0, returns 5',
  ])("the score in %s", (line) => {
    expect(parseCases(`g = SnakeGame(3,2,[])\n${line}`)[0].expected[0]).toBe(5);
  });

  test.each([
    ['self.assertNotEqual(g.move("D"), N)', 1, 0, "not 0"],
    ['expect(g.move("D")).toBeGreaterThan(N)', -1, 0, "more than 0"],
    ['expect(g.move("D")).not.toBe(N)', -1, 0, "not 0"],
    ['expect(g.move("D")).to.be.at.least(N)', 0, 1, "at least 1"],
    ['assert g.move("D") > N', -1, 0, "more than 0"],
    ['assert N >= g.move("D")', 0, -1, "at most -1"],
    ['EXPECT_NE(g.move("D"), N);', -1, 0, "not 0"],
    ['assertFalse(g.move("D") == N);', -1, 0, "not 0"],
    ['self.assertLess(N, g.move("D"))', -1, 0, "more than 0"],
    ['if got := g.Move("D"); got != N {\n t.Errorf("got %d", got)\n}', 0, 4, 4],
    ['if (g.move("D") !== N) throw new Error("no");', 0, 4, 4],
    ['Assert.That(g.Move("D"), Is.EqualTo(N));', 0, 4, 4],
    ['expect(g.move("D")).to eq(N)', 0, 4, 4],
    ['want = N\nr = g.move("D")\nassert r == want, f"got {r}, not 7"', 0, 4, 4],
    ['assertEquals("step 1", N, g.move("D"));', 0, 4, 4],
    ['out = []\nout.append(g.move("D"))\nassert out == [N]', 0, 4, 4],
    ['for d, e in [("D", N)]:\n  assert g.move(d) == e', 0, 4, 4],
    ['m = "D"\ne = [N]\nfor d, x in zip(m, e):\n  assert g.move(d) == x', 0, 4, 4],
    [
      'int[] e = {N};\nString[] m = {"D"};\nfor (int i = 0; i < m.length; i++)\n  assertEquals(e[i], g.move(m[i]), "move " + i);',
      0,
      4,
      4,
    ],
  ])("both a true and a false %j", (code, right, wrong, stated) => {
    const read = (score) => parseCases(`g = SnakeGame(3,2,[])\n${code.replace(/\bN\b/, score)}`);
    expect([read(right), read(wrong)]).toMatchObject([
      [{ expected: [0] }],
      [{ expected: [stated] }],
    ]);
  });

  test.each(['g.move("D") // 0 0 1', 'if g.move("D") == -1: print("over")'])(
    "no score into %s",
    (line) => {
      expect(parseCases(`g = SnakeGame(3,2,[])\n${line}`)).toMatchObject([{ expected: [] }]);
    },
  );

  test.each(["(0,1); (0,2) (1,2)", "(0,1), (0,2) and (1,2)", "(0,1), (0,2),\n(1,2)"])(
    "every food of %j",
    (foods) => {
      const [{ food }] = parseCases(`width = 4, height = 2, food: ${foods}\nmoves: R R D`);
      expect(food.join(" ")).toBe("0,1 0,2 1,2");
    },
  );

  test("a learner's own output beside the expected scores", () => {
    const paste = '[[3,2,[[0,1]]],["R"],["D"]]\nOutput\n[null,0,null]\nExpected\n[null,1,1]';
    expect(parseCases(paste)).toMatchObject([{ expected: [1, 1], output: [0, "null"] }]);
  });

  test("each case's line, and no score into a remark that states none", () => {
    const paste = '\n[[3,2,[[]]],["R"]]\n\ng = SnakeGame(2,2,[])\ng.move("D") # (1,0), 1st of 2';
    expect(parseCases(paste)).toMatchObject([
      { line: 2, food: [] },
      { line: 4, expected: [] },
    ]);
  });
});

describe("refuses", () => {
  test.each(sections("refused.txt"))("%s", (message, paste) => {
    expect(() => parseCases(paste)).toThrow(message);
  });

  test("one long list of food used for game after game", () => {
    const games = 'SnakeGame(2, 2, f).move("R")\n'.repeat(1000);
    expect(() => parseCases(`f = [${"[0,1],".repeat(1e4)}]\n${games}`)).toThrow("are reused");
  });

  test("a paste over the limit, and endless brackets", () => {
    expect(() => parseCases(" ".repeat(MAX_PASTE_SIZE + 1))).toThrow("over the limit of 16 MB");
    expect(() => parseCases("[".repeat(1e5) + "]".repeat(1e5))).toThrow("brackets are open");
  });
});

describe("for any game", () => {
  const settings = { seed: 353, numRuns: 500 };
  const side = fc.integer({ min: 1, max: 10_000 });
  const games = fc.tuple(side, side).chain(([width, height]) =>
    fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      food: fc.array(fc.tuple(fc.nat(height - 1), fc.nat(width - 1))),
      moves: fc.array(fc.constantFrom(..."UDLR"), { minLength: 1 }),
    }),
  );
  const calls = (game) =>
    scoresOf(game).map((score, at) => `g.move("${game.moves[at]}"); // ${score}`);
  const food = (game) => JSON.stringify(game.food);
  const forms = fc.constantFrom(
    (game) => `${formatCase(game)}\n${formatScores(scoresOf(game))}`,
    (game) =>
      [`g = SnakeGame(${game.width}, ${game.height}, ${food(game)})`, ...calls(game)].join("\n"),
    (game) =>
      `Grid: ${game.height} rows × ${game.width} columns Food: ${food(game)} ${calls(game).join(" ")}`,
    (game) => JSON.stringify({ ...game, expected: scoresOf(game) }),
  );

  test("several cases in mixed forms come back as they were written", () => {
    const written = fc.uniqueArray(fc.tuple(games, forms), {
      minLength: 1,
      selector: ([game]) => game.width,
    });
    const comesBack = (pairs) => {
      const paste = pairs
        .map(([game, form], at) => `Example ${at + 1}:\n${form(game)}`)
        .join("\n\n");
      expect(parseCases(paste)).toMatchObject(
        pairs.map(([game]) => ({ ...game, expected: scoresOf(game) })),
      );
    };
    fc.assert(fc.property(written, comesBack), settings);
  });

  test("LeetCode's two lines, cut off anywhere, are refused", () => {
    const isRefused = (game, cut) => {
      const text = formatCase(game);
      expect(() => parseCases(text.slice(0, cut % text.length))).toThrow(/^line \d/);
    };
    fc.assert(fc.property(games, fc.nat(), isRefused), settings);
  });

  test("a damaged paste gives playable cases or a message with a line, and nothing else", () => {
    const pastes = fc.constantFrom(
      ...[...samples, ...sections("read.txt")].map(([, paste]) => paste),
    );
    const scraps = fc.oneof(
      fc.constantFrom(...'[](){},:="\n#-', "move(", "constructor"),
      fc.string({ unit: "binary" }),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), scraps), { minLength: 1, maxLength: 4 });
    const damage = (text, [place, length, scrap]) =>
      text.slice(0, place % text.length) + scrap + text.slice((place % text.length) + length);
    const survives = (paste, changes) => {
      let cases = [];
      try {
        cases = parseCases(changes.reduce(damage, paste));
      } catch (error) {
        if (!(error instanceof SnakelineError)) throw error;
        expect(error.message).toMatch(/^line \d+: \P{Cc}+$/u);
      }
      for (const found of cases) expect(scoresOf(found)).toHaveLength(found.moves.length);
    };
    fc.assert(fc.property(pastes, edits, survives), { ...settings, numRuns: 5000 });
  });
});
