import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { scratchFolder, snakeline } from "../support/cli.js";
import { altered, judge, PATIENT, SOLUTIONS, saved } from "./support.js";

const java = readFileSync(`${SOLUTIONS}/SnakeGame.java`, "utf8").replace("import java.util.*;", "");
const cpp = readFileSync(`${SOLUTIONS}/snake.cpp`, "utf8");
const withPairs = java
  .replaceAll("List<Integer>", "Pair<Integer, Integer>")
  .replace(/List\.of\((0, 0|row, column)\)/g, "new Pair<>($1)")
  .replace("get(0)", "getKey()")
  .replace("get(1)", "getValue()");

describe("accepts", () => {
  test.each([
    [
      "353. Design Snake Game.java",
      "no imports, and a public class",
      java.replace("class", "public class"),
    ],
    [
      "_353.java",
      "a package, an inner class and a main",
      `\ufeff// 贪吃蛇\r\npackage a.b;\r\nimport a.util.Helper;\r\npublic class _353 { private ${java} public static void main(String[] a) { System.exit(3); } }`,
    ],
    ["a.java", "LeetCode's Pair, copied from a page", withPairs.replaceAll("  ", "\u00a0 ")],
    [
      "b.java",
      "that Pair imported, and another name",
      `import javafx.util.Pair;${withPairs.replaceAll("SnakeGame", "Design")}`,
    ],
    ["c.java", "a Pair of its own", `class Pair { int x; }${java}`],
    ["snake.cpp", "no includes", cpp],
    [
      "353 (1).cc",
      "a namespace, an outer class, a header that is not there and a main",
      `#include "stdafx.h"\n#include <vector>\n// class SnakeGame {\nnamespace p353 { class Solution { ${cpp} }; }\nint main() { return 3; }`,
    ],
    [
      "old.cpp",
      "the food as pairs",
      cpp
        .replace(/vector<vector<int>>&?/g, "vector<pair<int, int>>")
        .replace("[0]", ".first")
        .replace("[1]", ".second"),
    ],
  ])("%s, with %s", (name, _, text) => {
    expect(judge(saved(name, text))).toMatchObject({ status: 0, verdict: "accepted" });
  });
});

test("boxed coordinates compared with == fail just past 127", () => {
  const file = altered(
    "SnakeGame.java",
    "snake.contains(List.of(row, column))",
    "bites(row, column)",
    "public int move",
    "boolean bites(Integer r, Integer c) { return snake.stream().anyMatch(p -> p.get(0) == r && p.get(1) == c); }\npublic int move",
  );
  const { verdict, failure } = judge(file);
  expect([verdict, failure.hint]).toEqual([
    "wrong-answer",
    expect.stringContaining("== on Integer"),
  ]);
  expect(failure.expected.length).toBeLessThan(140);
});

test("a Java exception has the learner's own file and line", () => {
  const { failure } = judge(saved("mine.java", java.replace("score < food.length && ", "")));
  expect(failure.message).toMatch(/ArrayIndexOutOfBounds.*\(mine\.java, line 22\)$/);
});

test.each([
  ["the food list", ["eaten < food.size() && ", ""], /out-of-bounds|out of bounds/],
  ["a plain array", ["eaten++;", "{ int seen[1]; seen[++eaten] = 1; }"], /out of bounds/],
])("C++ that reads past %s is caught, with its prints", (_, edits, message) => {
  const file = altered(
    "snake.cpp",
    ...edits,
    "auto [row",
    'cout << "go " << direction << "\\n"; auto [row',
  );
  const { verdict, failure } = judge(file);
  expect([verdict, failure.message]).toEqual(["exception", expect.stringMatching(message)]);
  expect(failure.expected.length).toBeLessThanOrEqual(2);
  expect(failure.printed).toEqual(failure.expected.map(() => expect.stringMatching(/^go [UDLR]$/)));
});

test("C++ that crashes on no food gets one note, and no other game is blamed", () => {
  const file = altered("snake.cpp", "food(food) {}", "food(food) { food[0]; }");
  const { verdict, notes } = judge(file);
  expect([
    verdict,
    notes.filter(({ kind }) => kind === "exception").map(({ name }) => name),
  ]).toEqual(["accepted", ["an empty food list"]]);
});

test.each([
  [
    "my game.java",
    "package p;\nclass SnakeGame {\n  int x = y;\n}",
    /my game\.java:3: error: cannot find symbol/,
  ],
  [
    "first.java",
    "class SnakeGame { int x = y; }",
    /:1: error.*\nclass SnakeGame \{ int x = y; \}\n {26}\^/,
  ],
  ["my game.cpp", "class SnakeGame {\n  int x = y;\n};", /my game\.cpp:2:\d+: error/],
  ["private.cpp", cpp.replace("public:", ""), /needs a public SnakeGame/],
  ["a.java", "class Snake {}", /defines no class with SnakeGame\(int/],
  ["a.cpp", "class Snake {};", /defines no class SnakeGame/],
])("%s is refused with the cause", (name, text, message) => {
  expect(judge(saved(name, text))).toEqual({ status: 2, stderr: expect.stringMatching(message) });
});

test.each([
  ["SnakeGame.java", "Install a Java Development Kit"],
  ["snake.cpp", "Install GCC or Clang"],
])("with no compiler, %s exits with 2", (name, advice) => {
  const result = snakeline(["judge", `${SOLUTIONS}/${name}`], { env: { PATH: scratchFolder() } });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

test("nothing is left in the temporary folder", async () => {
  const TMPDIR = scratchFolder();
  const args = ["judge", ...PATIENT, `${SOLUTIONS}/SnakeGame.java`];
  expect(snakeline(args, { env: { ...process.env, TMPDIR } }).status).toBe(0);
  await vi.waitFor(() => expect(readdirSync(TMPDIR)).toEqual([]), { timeout: 60_000 });
});
