import { chmodSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { isPromised } from "../../src/leetcode/judge/promise.ts";
import { scoresOf } from "../../src/leetcode/play.ts";
import { parseCases } from "../../src/leetcode/reader/parse.ts";
import { snakeline } from "../support/cli.js";
import { replay, transcriptsIn } from "../support/transcripts.js";
import { altered, judge, PATIENT, SOLUTIONS, saved } from "./support.js";

describe("accepts", () => {
  test.each(["prototype.js", "typed.ts", "editor.py"])(
    "%s, with a note on coming back to life",
    (name) => {
      const notes = [{ name: "a lost game stays lost" }];
      expect(judge(`${SOLUTIONS}/${name}`)).toMatchObject({
        status: 0,
        verdict: "accepted",
        notes,
      });
    },
  );

  test.each([
    ["no export", "class SnakeGame"],
    ["a named export", "export class SnakeGame"],
    [
      "a check for being run",
      "if (import.meta.url === process.argv[1]) throw 1;\nexport class SnakeGame",
    ],
    ["its folder's name", "__dirname.length;\nclass SnakeGame"],
    ["a folder name of its own", 'const __dirname = ".";\nclass SnakeGame'],
    ["CommonJS and a byte-order mark", "\ufeffmodule.exports = class"],
  ])("a class with %s, under --strict", (_, opening) => {
    const file = altered("deque.js", "class SnakeGame", opening);
    expect(judge("--strict", file)).toMatchObject({ status: 0, failure: null, notes: [] });
  });
});

test("Python has LeetCode's modules, and their names, imported already", () => {
  const uses =
    "assert bisect.bisect([1], 1) + bisect([], 1) + bisect_left([1], 1) + floor(0.5) == pow(3, 2, 8)\n" +
    "copy.deepcopy(copy([])), operator.add, itemgetter, random.random(), random(), re.sub, string.digits, json.dumps, datetime.date";
  const file = altered("editor.py", "class SnakeGame", `${uses}\nclass SnakeGame`);
  expect(judge(file).verdict).toBe("accepted");
});

test("Python that is copied from a page, with no-break spaces, is accepted", () => {
  const file = altered("editor.py", "    def move", "\u00a0 \u00a0 def move");
  expect(judge(file).verdict).toBe("accepted");
});

test("a solution that needs a food gets a note, and is never shrunk into an empty list", () => {
  const needsFood = ["this.score = 0;", "this.score = 0; food[0].length;"];
  const file = altered("deque.js", ...needsFood);
  expect(judge(file)).toMatchObject({ status: 0, notes: [{ name: "an empty food list" }] });
  expect(judge("--strict", file).status).toBe(1);
  const { failure } = judge(altered("deque.js", ...needsFood, "row < 0 || ", ""));
  expect(failure.kind).toBe("wrong-answer");
  expect(parseCases(failure.case)).toMatchObject([{ food: [expect.anything()], moves: ["U"] }]);
});

test("--strict fails on a note", () => {
  const failure = { name: "a lost game stays lost" };
  expect(judge("--strict", `${SOLUTIONS}/editor.py`)).toMatchObject({
    status: 1,
    verdict: "wrong-answer",
    failure,
  });
});

const POP = "if (!eats) this.taken.delete(this.key(...this.body.shift()));";
const BITE = "if (this.taken.has(this.key(row, column))) return this.lose();";
const KEY = "row * this.width + column";
const NEXT = "const next = this.food[this.score];";
const FAULTS = {
  "the tail checked before it leaves": [POP, BITE + POP],
  "width and height swapped": ["(width, height, food)", "(height, width, food)"],
  "row and column swapped": [
    "next[0] === row && next[1] === column",
    "next[1] === row && next[0] === column",
  ],
  "no growth": ["if (!eats) this.taken", "this.taken"],
  "late growth, once the tail reaches the meal": [
    POP,
    "if (this.body[0][2]) this.body[0][2] = false; else this.taken.delete(this.key(...this.body.shift()));",
    "push([row, column])",
    "push([row, column, eats])",
  ],
  "all foods present at once": [
    NEXT,
    "const at = this.food.findIndex(([r, c]) => r === row && c === column); const [next] = at < 0 ? [] : this.food.splice(at, 1);",
  ],
  "reading past the food list": ["next !== undefined && ", ""],
  "an off-by-one right edge": ["column >= this.width", "column > this.width"],
  "an off-by-one bottom edge": ["row >= this.height", "row > this.height"],
  "no top edge": ["row < 0 || ", ""],
  "no self-collision": [BITE, ""],
  "keys that use the height": [KEY, "row * this.height + column"],
  "keys that add row and column": [KEY, "row + column"],
  "the tail never unmarked": [
    "this.taken.delete(this.key(...this.body.shift()))",
    "this.body.shift()",
  ],
  "the last food served for ever": [
    NEXT,
    "const next = this.food[this.score] ?? this.food.at(-1);",
  ],
};

describe("catches", () => {
  test.each(Object.entries(FAULTS))("%s, in 12 moves or fewer", (name, edits) => {
    const { status, verdict, failure } = judge(altered("deque.js", ...edits));
    expect([status, verdict]).toEqual([
      1,
      name.startsWith("reading") ? "exception" : "wrong-answer",
    ]);
    const [game] = parseCases(failure.case);
    expect(game.moves.length).toBeLessThanOrEqual(12);
    expect(isPromised(game)).toBe(true);
    expect(failure.expected).toEqual(scoresOf(game));
    expect(failure.actual).not.toEqual(failure.expected);
    expect(parseCases(decodeURIComponent(failure.lab.split("#lab=")[1]))).toEqual([
      { ...game, line: 1 },
    ]);
  });

  test("keys that run together as text, which takes a long snake", () => {
    const { verdict, failure } = judge(altered("deque.js", KEY, '"" + row + column'));
    expect(verdict).toBe("wrong-answer");
    expect(failure.expected.length).toBeLessThan(40);
  });

  test.each(["row * 31 + column", "column * 47 + row"])(
    "the key %s, by a long straight snake",
    (key) => {
      expect(judge(altered("deque.js", KEY, key)).verdict).toBe("wrong-answer");
    },
  );

  test.each([12, 30, 45])("a check of only the newest %i cells", (count) => {
    const bite = `if (this.body.slice(-${count}).some(([r, c]) => r === row && c === column)) return this.lose();`;
    expect(judge(altered("deque.js", BITE, bite)).verdict).toBe("wrong-answer");
  });

  test("growth one move late only under --strict: no promised game can show it", () => {
    const file = altered(
      "deque.js",
      "if (!eats) this",
      "const { ate } = this; this.ate = eats; if (!ate) this",
    );
    const failure = { name: "food on the tail's cell" };
    expect(judge("--strict", file)).toMatchObject({ status: 1, failure });
  });

  test("coordinates compared with `is`, just past 256", () => {
    const bite = "any(r is row and c is column for r, c in self.snake)";
    const { failure } = judge(altered("editor.py", "[row, column] in self.snake", bite));
    expect(failure.hint).toContain('"is" in Python');
    expect(failure.expected.length).toBeLessThan(270);
  });

  test.runIf(process.platform === "linux")("Python that fills the memory", () => {
    const file = altered(
      "editor.py",
      "self.snake.pop()",
      "self.all = [[0] * 10**7 for _ in range(99)]",
    );
    expect(judge(file).failure.message).toBe("it ran out of memory");
  });

  test("a move that returns nothing", () => {
    const { failure } = judge(altered("editor.py", "return len(self.snake) - 1", "pass"));
    expect(failure).toMatchObject({ kind: "wrong-answer", expected: [1], actual: ["None"] });
  });

  test("an exception, with its line and the prints before it, made safe", () => {
    const file = altered("editor.py", "if self.food and", 'print("\\x1b[2Jhere")\n        if');
    const { status, stdout } = snakeline(["judge", ...PATIENT, file]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Exception: IndexError: .* \(editor.py, line 14\)\n/);
    expect(stdout).toContain("It printed, last:\n  \ufffd[2Jhere\n");
  });

  test("state that games share", () => {
    const file = altered(
      "deque.js",
      "this.score = 0;",
      "",
      "class SnakeGame {",
      "let score = 0; class SnakeGame { get score() { return score; } set score(to) { score = to; }",
    );
    expect(judge(file).failure.hint).toContain("passes on its own");
  });

  test.each([
    "Array.from({ length: height }, () => Array(width).fill(0))",
    "new Uint8Array(width * height)",
  ])("a solution that builds the whole board as %s", (cells) => {
    const board = `this.board = ${cells};`;
    const { status, failure, passed } = judge(
      "--time-limit",
      "10",
      altered("deque.js", "this.score = 0;", `this.score = 0; ${board}`),
    );
    expect([status, passed.length]).toEqual([1, 3]);
    expect(failure.hint).toContain("Keep only the snake's cells");
  });
});

test.each([
  ["a.py", "class Snake: pass", "a.py defines no class SnakeGame"],
  ["a.js", "class Snake {}", "a.js defines no class or function SnakeGame"],
  ["a.py", "\nclass SnakeGame", "(a.py, line 2)"],
  ["a.js", "\nclass SnakeGame { ) }", "(a.js, line 2)"],
  ["a.ts", "\nclass SnakeGame { move( {", "(2:"],
  ["a.py", Buffer.from("class SnakeGame: pass", "utf16le"), "UTF-16"],
  [
    "a.ts",
    "namespace Keys { export const start = 0 }\nKeys.start;",
    "a namespace cannot be compiled",
  ],
  ["a.go", "", "snakeline judge --command"],
])("an unusable %s exits with 2 (%#)", (name, text, message) => {
  expect(judge(saved(name, text))).toEqual({ status: 2, stderr: expect.stringContaining(message) });
});

test("a missing file, command or interpreter exits with 2", () => {
  expect(judge("absent.py")).toEqual({
    status: 2,
    stderr: expect.stringContaining("cannot read absent.py"),
  });
  expect(judge("--", "./absent")).toEqual({
    status: 2,
    stderr: 'snakeline: cannot start "./absent": not found\n',
  });
  const env = { ...process.env, PYTHON: "./absent" };
  expect(snakeline(["judge", `${SOLUTIONS}/editor.py`], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Install Python 3"),
  });
});

test("a stub in Python's place exits with 2, and says what to install", () => {
  const stub = saved("python3", "#!/bin/sh\necho 'Python was not found' >&2\nexit 49\n");
  chmodSync(stub, 0o755);
  expect(snakeline(["judge", `${SOLUTIONS}/editor.py`], { env: { PATH: dirname(stub) } })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Install Python 3"),
  });
});

test.each(["py", "java", "cpp", "js", "ts"])(
  "the %s starter loads, and says what is left to write",
  (language) => {
    const { stdout } = snakeline(["judge", "--starter", language]);
    expect(judge(saved(`start.${language}`, stdout)).failure.message).toContain(
      "is not written yet",
    );
  },
);

test("--command takes a command with flags and quotes, without --", () => {
  const file = saved("my program.sh", "while read game; do echo @scores 7; done");
  expect(judge("--command", `sh -e "${file}"`).failure.actual).toEqual([7]);
  expect(judge("sh", file)).toEqual({ status: 2, stderr: expect.stringContaining("--command") });
});

for (const steps of transcriptsIn("docs/judge.md")) {
  test(`the manual is right about ${steps.at(-1)[0]}`, () => {
    const patient = (line) => line.replace("snakeline judge", `$& ${PATIENT.join(" ")}`);
    replay(steps.map(([line, output]) => [patient(line), output]));
  });
}
