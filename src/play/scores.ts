import { dayAt, dayNumber } from "../formats/day.js";
import { encodeReplay, type Replay } from "../formats/replay.js";
import { dailySetup } from "./daily.js";
import { playOut } from "./play-out.js";
import type { Shelf } from "./shelf.js";
import { parseStoredGame, type StoredGame } from "./stored-game.js";

const PREFIX = "score-";

export interface BestScore extends StoredGame {
  readonly key: string;
  readonly score: number;
  readonly category: string;
}

/** Games compete when all but the seed is the same; a daily's seed is part of its rules. */
function categoryOf({ rules, speed, accelerates, day }: Replay): string {
  return encodeReplay({ rules: { ...rules, seed: day ? rules.seed : 0 }, speed, accelerates, day });
}

/** More points, then fewer moves. The key breaks ties, so that every game agrees on the order. */
const byRank = (a: BestScore, b: BestScore): number =>
  b.score - a.score || a.replay.moves.length - b.replay.moves.length || (a.key < b.key ? -1 : 1);

/**
 * The best game of each category. Each has a key of its own that is written once, and is removed
 * only after a better one is safely stored, so games running at once cannot lose a record.
 */
export class Scores {
  private readonly known = new Map<string, BestScore | undefined>();

  constructor(private readonly shelf: Shelf) {}

  /** Newest first. */
  all(): BestScore[] {
    const bests = new Map<string, BestScore>();
    for (const entry of this.entries().reverse()) bests.set(entry.category, entry);
    return [...bests.values()].sort((a, b) => b.time - a.time);
  }

  best(setup: Replay): BestScore | undefined {
    return this.rivals(categoryOf(setup))[0];
  }

  /** Keeps a game if it is the best of its kind, and says whether it beat the score before. */
  offer(replay: Replay, time: number = this.shelf.now()): boolean {
    if (replay.assisted) return false;
    const code = encodeReplay(replay);
    const entry = scored(`${PREFIX}${code.length}-${code.slice(-6)}`, { code, replay, time });
    const rivals = this.rivals(entry.category);
    const [best] = rivals;
    if (entry.score === 0 || (best && byRank(best, entry) < 0) || best?.key === entry.key)
      return false;
    // A daily keeps the time of its first score, which is what the streak goes by.
    const stamp = replay.day && best ? Math.min(time, best.time) : time;
    if (this.shelf.write(entry.key, { replay: code, time: stamp })) {
      for (const { key } of rivals) this.shelf.remove(key);
    }
    return entry.score > (best?.score ?? 0);
  }

  /** Days in a row with a score in the daily challenge, up to today or yesterday. */
  streak(): number {
    const days = new Set<number>();
    for (const { replay, category, time } of this.entries()) {
      if (replay.day === undefined || category !== categoryOf(dailySetup(replay.day))) continue;
      // A game begun before midnight counts; an old challenge played later does not.
      if (dayNumber(dayAt(time)) - dayNumber(replay.day) <= 1) days.add(dayNumber(replay.day));
    }
    const today = dayNumber(dayAt(this.shelf.now()));
    const last = days.has(today) ? today : today - 1;
    let streak = 0;
    while (days.has(last - streak)) streak++;
    return streak;
  }

  private rivals(category: string): BestScore[] {
    return this.entries().filter((entry) => entry.category === category);
  }

  /** Best first. The keys are listed afresh each time, to see what other games have stored. */
  private entries(): BestScore[] {
    const entries = this.shelf.keys(PREFIX).flatMap((key) => {
      const entry =
        this.known.get(key) ?? this.shelf.read(key, (data) => scored(key, parseStoredGame(data)));
      this.known.set(key, entry);
      return entry ?? [];
    });
    return entries.sort(byRank);
  }
}

function scored(key: string, game: StoredGame): BestScore {
  const score = game.replay.assisted ? 0 : playOut(game.replay).score;
  return { ...game, key, score, category: categoryOf(game.replay) };
}
