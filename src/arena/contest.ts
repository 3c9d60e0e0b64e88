import { once } from "node:events";
import { checkAutopilotSize } from "../bots/autopilot/index.js";
import { plainText, SnakelineError } from "../engine/error.js";
import type { Rules } from "../engine/vocabulary.js";
import { openPool, Watchdog } from "./watchdog.js";

/** Every bot plays `games` games, on the seeds from `rules.seed` upwards. */
export interface Contest {
  readonly bots: readonly string[];
  readonly rules: Rules;
  readonly games: number;
  readonly workers: number;
  /** How long one move may take. */
  readonly timeoutMs: number;
}

export interface GameResult {
  readonly bot: string;
  readonly seed: number;
  readonly won: boolean;
  /** Why it was lost. */
  readonly reason?: string;
  /** A fatal move included. */
  readonly moves: number;
  readonly score: number;
  readonly length: number;
  readonly ms: number;
}

export interface Observer {
  /** Stops the contest. Games in progress are dropped. */
  readonly signal: AbortSignal;
  /** `letters` gives the game's moves during the call, unless a replay cannot hold them. */
  onResult(result: GameResult, letters: () => string | undefined): void;
}

/** Results come in order of seed, however many workers play. */
export async function runContest(contest: Contest, observer: Observer): Promise<GameResult[]> {
  const { bots, rules, games, timeoutMs } = contest;
  const { signal } = observer;
  if (bots.includes("autopilot")) checkAutopilotSize(rules);
  const total = games * bots.length;
  const workers = Math.min(contest.workers, total);
  const pool = openPool(workers);
  const watchdogs = Array.from({ length: workers }, () => new Watchdog(pool, timeoutMs));
  const results: GameResult[] = [];
  let begun = 0;

  async function keepPlaying(watchdog: Watchdog): Promise<void> {
    while (begun < total && !signal.aborted) {
      const index = begun++;
      const bot = bots[index % bots.length] as string;
      const seed = rules.seed + Math.floor(index / bots.length);
      const { fault, ms } = await watchdog.play(bot, { ...rules, seed });
      if (signal.aborted) return;
      const { moves, score, length } = watchdog.log;
      const result = {
        bot,
        seed,
        won: !fault,
        ...(fault && { reason: fault }),
        moves,
        score,
        length,
        ms,
      };
      results[index] = result;
      observer.onResult(result, () => watchdog.log.letters());
    }
  }

  async function playAll(): Promise<void> {
    for (const bot of bots) {
      const { fault } = await (watchdogs[0] as Watchdog).play(bot);
      if (signal.aborted) return;
      if (fault) throw new SnakelineError(`cannot load the bot ${plainText(bot)}: ${fault}`);
    }
    await Promise.all(watchdogs.map(keepPlaying));
  }

  try {
    await Promise.race([playAll(), once(signal, "abort")]);
  } finally {
    begun = total;
    await pool.destroy();
  }
  return results.filter(Boolean);
}
