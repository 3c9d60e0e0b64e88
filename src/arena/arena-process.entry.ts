// The watchdog. It hands each task to a worker thread, and reports for a worker that hangs or crashes.
import { Worker } from "node:worker_threads";
import { builtPath } from "../system/built-path.js";
import { killFamily } from "../system/kill.js";
import { describeThrown } from "./players/thrown.js";
import { Progress } from "./progress.js";
import type { Task } from "./tasks/index.js";

const WATCH_MS = 50;
const HEAP_MB = 2_048;

const progress = new Progress();
const worker = new Worker(builtPath("arena-worker.js"), {
  workerData: progress.memory,
  resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
});
let task: Task | undefined;
let seen = -1;
let waited = 0;

const end = (): void => killFamily(process.pid);

function report(outcome: { result: unknown } | { stop: string }): void {
  if (task === undefined) {
    end();
    return;
  }
  const hasLetters = task.name === "game" && task.keepsMoves;
  task = undefined;
  process.send?.({ ...outcome, progress: progress.snapshot(hasLetters) }, () => {});
}

worker.on("message", (result) => task && report({ result }));
worker.on("error", (error) => report({ stop: `crashed: ${describeThrown(error)}` }));
process.on("disconnect", end);
process.on("message", (next: Task) => {
  [task, seen] = [next, -1];
  progress.clear();
  worker.postMessage(next);
});
if (!process.connected) end();

// It counts its own ticks, not the clock, so that a suspended run does not look like a hang.
setInterval(() => {
  const { count, limitMs } = progress;
  waited = count === seen ? waited + WATCH_MS : 0;
  seen = count;
  if (task && waited >= limitMs) report({ stop: `hung: no answer in ${limitMs / 1000} s` });
}, WATCH_MS);
