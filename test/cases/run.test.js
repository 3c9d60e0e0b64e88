import { expect, test } from "vitest";
import { snakeline } from "../support/cli.js";
import { replay, transcriptsIn } from "../support/transcripts.js";

const run = (input, ...flags) => snakeline(["run", ...flags], { input });

test.each(transcriptsIn("docs/run.md").map((steps) => [steps.at(-1)[0], steps]))(
  "the manual is right about %s",
  (_, steps) => replay(steps),
);

test("it says how many stated scores it checked, and where a learner's output goes wrong", () => {
  expect(snakeline(["run", "test/fixtures/pastes/wrong-answer.txt"])).toEqual({
    status: 0,
    stdout: "[null,1,1,2,-1]\n",
    stderr:
      "The Output of the case on line 1 goes wrong at move 3.\n" +
      "Checked 4 stated scores in 4 moves: no difference.\n",
  });
  expect(run('[[3,2,[]],["R"]]')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Checked nothing/),
  });
});

test("an Output that nothing outranks is checked", () => {
  expect(run('[[3,2,[]],["R"]]\nOutput\n[null,5]').status).toBe(1);
});

test("a stated answer that differs exits with 1, and says where and why", () => {
  const paste = '[[3,1,[[0,1]]],["R"],["L"]]\n[null,1,-1]';
  expect(run(paste)).toEqual({
    status: 1,
    stdout: "[null,1,1]\n",
    stderr: expect.stringMatching(/move 2 \(L\).*says -1.*returns 1.*as the tail leaves it/),
  });
  expect(JSON.parse(run(paste, "--json").stdout).difference).toMatchObject({
    move: 2,
    stated: -1,
    score: 1,
  });
});

test("half a case gives no answer, not even for the whole case before it", () => {
  expect(run('[[3,2,[]],["R"]]\n[[3,2,[]],["R"],')).toEqual({
    status: 2,
    stdout: "",
    stderr: 'snakeline: line 2: a "[" is never closed: the paste looks cut off\n',
  });
});

test.each([
  ["--size 3 --moves R", "--size must be WIDTHxHEIGHT"],
  ["--size 3x2", "needs both --size and --moves"],
  ["--size 3x2 --moves RX", '"X"'],
  ["--size 3x2 --moves R --food [1,2", "--food must be"],
  ["--size 3x2 --moves R --food [1,2]", "food[0] must be"],
  ["--size 3x2 --moves R case.txt", "not both"],
  ["no-such-file.txt", "cannot read no-such-file.txt"],
])("run %s is bad usage", (flags, message) => {
  expect(run("", ...flags.split(" "))).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a long game on a huge board is explained by its end", () => {
  const { stdout } = run("", "--size", "10000x10000", "--moves", "R".repeat(10_001), "--explain");
  expect(stdout).toContain(
    "Move 10000 (R) returns -1: the head leaves the board by the right edge",
  );
  expect(stdout).toMatch(/9998 9999\n.*\. +@\n/);
  expect(stdout.split("\n").length).toBeLessThan(250);
});
