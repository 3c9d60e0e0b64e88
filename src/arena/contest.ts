import { once } from "node:events";
import { BotProcess } from "./bot-process.js";
import type { Entrant } from "./entrant.js";

/** Numbered games, each of which gives a result. */
export interface Contest<Result> {
  readonly bots: readonly Entrant[];
  readonly isMatch: boolean;
  readonly total: number;
  play(index: number, process: BotProcess): Promise<Result>;
}

/** Results come in order, however many workers play. An abort drops the games in progress. */
export async function runContest<Result>(
  contest: Contest<Result>,
  workers: number,
  signal: AbortSignal,
  onResult: (result: Result) => void,
): Promise<Result[]> {
  const { bots, isMatch, total } = contest;
  const processes = Array.from({ length: Math.min(workers, total) }, () => new BotProcess());
  const results: Result[] = [];
  let begun = 0;

  async function keepPlaying(process: BotProcess): Promise<void> {
    while (begun < total) {
      const index = begun++;
      const result = await contest.play(index, process);
      results[index] = result;
      onResult(result);
    }
  }

  async function playAll(): Promise<void> {
    for (const bot of bots) await processes[0]?.check(bot, isMatch);
    // Each is given two games at a time, so that it has the next at hand.
    await Promise.all([...processes, ...processes].map(keepPlaying));
  }

  try {
    if (!signal.aborted) await Promise.race([playAll(), once(signal, "abort")]);
  } finally {
    for (const process of processes) process.close();
  }
  return results.filter(Boolean);
}
