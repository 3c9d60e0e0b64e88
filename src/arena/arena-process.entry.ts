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
/** The first is being done. */
const tasks: Task[] = [];
let begunAt = 0;
let seen = -1;
let waited = 0;

const end = (): void => killFamily(process.pid);

function begin(): void {
  [begunAt, seen] = [performance.now(), -1];
  progress.clear();
  worker.postMessage(tasks[0]);
}

function report(outcome: { result: unknown } | { stop: string }): void {
  const task = tasks.shift();
  if (task === undefined) {
    end();
    return;
  }
  const hasLetters = task.name === "game" && task.keepsMoves;
  const ms = performance.now() - begunAt;
  process.send?.({ ...outcome, ms, progress: progress.snapshot(hasLetters) }, () => {});
  // After a stop, the rest are given to a new process.
  if ("stop" in outcome) tasks.length = 0;
  else if (tasks.length > 0) begin();
}

worker.on("message", (result) => tasks.length > 0 && report({ result }));
worker.on("error", (error) => report({ stop: `crashed: ${describeThrown(error)}` }));
process.on("disconnect", end);
process.on("message", (task: Task) => tasks.push(task) === 1 && begin());
if (!process.connected) end();

// It counts its own ticks, not the clock, so that a suspended run does not look like a hang.
setInterval(() => {
  const { count, limitMs } = progress;
  waited = count === seen ? waited + WATCH_MS : 0;
  seen = count;
  if (tasks.length > 0 && waited >= limitMs)
    report({ stop: `hung: no answer in ${limitMs / 1000} s` });
}, WATCH_MS);
