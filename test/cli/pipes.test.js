import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLI } from "../support/cli.js";

test("piping into head prints no stack trace", () => {
  const input = '[[2,1,[]],["R"],["L"]]\n'.repeat(30_000);
  const script = `"${process.execPath}" "${CLI}" run | head -1`;
  const { stdout, stderr } = spawnSync("sh", ["-c", script], { input, encoding: "utf8" });
  expect([stdout, stderr]).toEqual(["[null,0,0]\n", ""]);
});
