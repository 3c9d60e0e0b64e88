import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { CLI, isRunning, scratchFolder } from "../support/cli.js";
import { altered, judge, PATIENT, saved } from "./support.js";

const WAIT = { timeout: 60_000 };

/** A command that starts a second process, notes both ids, and never answers. */
function silentFamily() {
  const file = saved("pids", "");
  const pids = () => readFileSync(file, "utf8").match(/\d+/g) ?? [];
  return { pids, command: ["--", "sh", "-c", `sleep 200 & echo $$ $! > "${file}"; wait`] };
}

test("an endless loop is a time-out", () => {
  const file = altered(
    "editor.py",
    "self.snake.pop()",
    "while self.width == 4: pass\n            self.snake.pop()",
  );
  const { status, verdict, failure } = judge("--time-limit", "1", file);
  expect([status, verdict]).toEqual([1, "time-out"]);
  expect(failure.hint).toContain("endless loop");
});

test("endless output is stopped, with or without newlines", () => {
  for (const print of ["console.log", "process.stdout.write", "console.error"]) {
    const file = altered(
      "deque.js",
      "if (this.over)",
      `for (;;) ${print}("x".repeat(9999)); if (this.over)`,
    );
    expect(judge(file)).toMatchObject({ status: 1, verdict: "runaway-output" });
  }
});

test("a program that ends early is an exception, and its last words are shown", () => {
  const { verdict, failure } = judge("--", "sh", "-c", "echo oops >&2; exit 3");
  expect(verdict).toBe("exception");
  expect(failure).toMatchObject({
    message: expect.stringContaining("exit code 3"),
    printed: ["oops"],
  });
});

test("too few scores are a wrong answer", () => {
  const { failure } = judge("--", "sh", "-c", "while read game; do echo @scores; done");
  expect(failure).toMatchObject({ kind: "wrong-answer", message: "it gave 0 scores for 1 move" });
});

test("no process is left after a time-out", async () => {
  const { pids, command } = silentFamily();
  expect(judge("--time-limit", "0.1", ...command).verdict).toBe("time-out");
  expect(pids()).toHaveLength(2);
  await vi.waitFor(() => expect(pids().filter(isRunning)).toEqual([]), WAIT);
});

test.each(["SIGINT", "SIGQUIT", "SIGKILL"])("no process is left after %s", async (signal) => {
  const { pids, command } = silentFamily();
  const running = spawn(process.execPath, [CLI, "judge", ...PATIENT, ...command], {
    cwd: scratchFolder(),
  });
  await vi.waitFor(() => expect(pids().filter(isRunning)).toHaveLength(2), WAIT);
  running.kill(signal);
  expect(await once(running, "exit")).toEqual([null, signal]);
  await vi.waitFor(() => expect(pids().filter(isRunning)).toEqual([]), WAIT);
});
