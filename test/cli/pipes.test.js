import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI } from "../support/cli.js";

test("piping into head prints no stack trace", () => {
  const input = '[[2,1,[]],["R"],["L"]]\n'.repeat(30_000);
  const script = `"${process.execPath}" "${CLI}" run | head -1`;
  const { stdout, stderr } = spawnSync("sh", ["-c", script], { input, encoding: "utf8" });
  expect([stdout, stderr]).toEqual(["[null,0,0]\n", expect.stringMatching(/^(Checked .*\n)?$/)]);
});

test.runIf(existsSync("/dev/full"))("a full standard output is reported in a line", () => {
  const script = `"${process.execPath}" "${CLI}" run --size 2x1 --moves R > /dev/full`;
  const { status, stderr } = spawnSync("sh", ["-c", script], { encoding: "utf8" });
  expect([status, stderr]).toEqual([
    2,
    "snakeline: cannot write to standard output: no space left on device\n",
  ]);
});
