import { Tinypool } from "tinypool";
import type { Rules } from "../engine/vocabulary.js";
import type { Outcome, Task } from "./arena-worker.entry.js";
import { MoveLog } from "./move-log.js";
import { describeThrown } from "./play-game.js";

/** Starting a worker and importing a bot may take this much longer than a move. */
const LOADING_MS = 10_000;
const WATCH_MS = 100;
const HEAP_MB = 2_048;

export function openPool(workers: number): Tinypool {
  return new Tinypool({
    filename: new URL("./arena-worker.js", import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
}

/** Has a pool play one game at a time, and ends the worker of a bot that stops answering. */
export class Watchdog {
  log = new MoveLog();
  private readonly pool: Tinypool;
  private readonly timeoutMs: number;
  private hasHung = false;

  constructor(pool: Tinypool, timeoutMs: number) {
    this.pool = pool;
    this.timeoutMs = timeoutMs;
  }

  /** Without rules, it only loads the bot. Afterwards `log` holds the game. */
  async play(bot: string, rules?: Rules): Promise<Outcome> {
    // A worker that is being ended may still write to the old one.
    if (this.hasHung) this.log = new MoveLog();
    this.log.clear();
    const start = performance.now();
    const hang = new AbortController();
    const watch = this.watch(hang);
    const task: Task = { bot, rules, memory: this.log.memory };
    try {
      return await this.pool.run(task, { signal: hang.signal });
    } catch (error) {
      const fault = hang.signal.aborted ? hang.signal.reason : `crashed: ${describeThrown(error)}`;
      return { fault, ms: performance.now() - start };
    } finally {
      this.hasHung = hang.signal.aborted;
      clearInterval(watch);
    }
  }

  /** Counts its own ticks, not the clock, so that a suspended run does not look like a hang. */
  private watch(hang: AbortController): NodeJS.Timeout {
    const { log, timeoutMs } = this;
    let seen = -1;
    let waited = 0;
    return setInterval(() => {
      const progress = log.hasBegun ? log.moves : -1;
      waited = progress === seen ? waited + WATCH_MS : 0;
      seen = progress;
      const limit = log.hasBegun ? timeoutMs : timeoutMs + LOADING_MS;
      if (waited >= limit) hang.abort(`hung: no answer in ${limit / 1000} s`);
    }, WATCH_MS);
  }
}
