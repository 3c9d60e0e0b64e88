import * as v from "valibot";
import { SnakelineError } from "../engine/error.js";
import { dayAt, dayFromNumber, dayNumber } from "../formats/day.js";
import { fingerprint } from "../formats/envelope.js";
import { decodeReplay, encodeReplay, type GameSetup, type Replay } from "../formats/replay.js";
import { dailySetup } from "./daily.js";
import { type Job, part } from "./jobs.js";
import { playOutSolo } from "./playback.js";
import { kindOf } from "./setup.js";
import { isBetter, rankedScore } from "./sprint.js";
import { storedGameSchema, type VersionedStore } from "./store.js";

const PREFIX = "score-";
/** A key holds the kind, the score and the moves, so that ranking reads and plays nothing. */
const RANKED_KEY = /^score-(\w+)-(\d+)-(\d+)-\w+$/;

export interface StoredGame {
  readonly code: string;
  readonly replay: Replay;
  readonly time: number;
}

interface Rank {
  readonly key: string;
  readonly kind: string;
  readonly score: number;
  readonly moves: number;
}

export type ScoredGame = Omit<StoredGame, "code"> & { readonly score: number };

export interface BestScore extends StoredGame, Rank {}

export function parseStoredGame(data: unknown): StoredGame {
  const { replay: code, time } = v.parse(storedGameSchema, data);
  const replay = decodeReplay(code);
  if (replay.versus) throw new SnakelineError("a match is no score");
  return { code, replay, time };
}

/** More points, then fewer moves. The key breaks ties, so that every game agrees on the order. */
const byRank = (a: Rank, b: Rank): number =>
  b.score - a.score || a.moves - b.moves || (a.key < b.key ? -1 : 1);

/**
 * The best game of each kind. Each has a key of its own that is written once, and is removed
 * only after a better one is safely stored, so games running at once cannot lose a record.
 */
export class Records {
  constructor(private readonly store: VersionedStore) {}

  get isEmpty(): boolean {
    return this.store.keys(PREFIX).length === 0;
  }

  /** Newest first. */
  all(): BestScore[] {
    const bests = new Map<string, BestScore | undefined>();
    for (const rank of this.ranks()) bests.set(rank.kind, bests.get(rank.kind) ?? this.read(rank));
    return [...bests.values()].filter((best) => best !== undefined).sort((a, b) => b.time - a.time);
  }

  bestScore(setup: GameSetup): number {
    return this.ranks(kindOf(setup))[0]?.score ?? 0;
  }

  best(setup: GameSetup): BestScore | undefined {
    return this.firstOf(this.ranks(kindOf(setup)));
  }

  /** Days in a row with a score in the daily challenge, up to today or yesterday. */
  streak(): number {
    const ranks = this.ranks();
    const isScored = (day: number): boolean => {
      const kind = kindOf(dailySetup(dayFromNumber(day)));
      const best = this.firstOf(ranks.filter((rank) => rank.kind === kind));
      // A game begun before midnight counts; an old challenge played later does not.
      return best !== undefined && dayNumber(dayAt(best.time)) - day <= 1;
    };
    const today = dayNumber(dayAt(this.store.now()));
    const last = isScored(today) ? today : today - 1;
    let streak = 0;
    while (streak <= last && isScored(last - streak)) streak++;
    return streak;
  }

  /**
   * Keeps a game if it is the best of its kind, and says whether it beats every other game. It may
   * have been offered before, unfinished, with up to `offeredMoves` moves.
   */
  offer(replay: Replay, score: number, offeredMoves = 0): boolean {
    return this.keep(
      { replay, score, time: this.store.now() },
      this.ranks(kindOf(replay)),
      offeredMoves,
    );
  }

  /** Offers many games that were played before, listing the store only once. */
  batch(): (game: ScoredGame) => boolean {
    const byKind = new Map<string, Rank[]>();
    for (const rank of this.ranks())
      byKind.set(rank.kind, [...(byKind.get(rank.kind) ?? []), rank]);
    const changed = new Set<string>();
    return (game) => {
      const kind = kindOf(game.replay);
      const ranks = changed.has(kind) ? this.ranks(kind) : (byKind.get(kind) ?? []);
      changed.add(kind);
      return this.keep(game, ranks, 0);
    };
  }

  /** Those of one kind, or all. */
  remove(kind?: string): void {
    const keys = kind ? this.ranks(kind).map(({ key }) => key) : this.store.keys(PREFIX);
    for (const key of keys) this.store.remove(key);
  }

  /** Games that version 0.1 stored, under keys that say nothing of them. */
  unranked(): (StoredGame & { key: string })[] {
    return this.unrankedKeys().flatMap((key) => this.read({ key }) ?? []);
  }

  /** Plays each unranked game once, and moves it to a key that ranks it. */
  *rankAll(): Job {
    const keys = this.unrankedKeys();
    // An unranked game may have been set aside for its work, and must not be tried again.
    this.store.putBack(RANKED_KEY, parseStoredGame);
    const offer = this.batch();
    for (const [index, key] of keys.entries()) {
      yield index / keys.length;
      const game = this.read({ key });
      if (game === undefined) continue;
      try {
        const { view } = yield* part(playOutSolo(game.replay), index, keys.length);
        // It may have been removed meanwhile.
        if (this.read({ key })) offer({ ...game, score: view.score });
        if (this.store.isAllStored) this.store.remove(key);
      } catch (error) {
        if (!(error instanceof SnakelineError)) throw error;
        this.store.setAside(key, "takes too much work to play");
      }
    }
  }

  private keep(game: ScoredGame, ranks: Rank[], offeredMoves: number): boolean {
    const { replay, time } = game;
    const score = rankedScore(replay, game.score);
    if (replay.assisted || score === 0) return false;
    const [kind, code, moves] = [kindOf(replay), encodeReplay(replay), replay.moves.length];
    const key = `${PREFIX}${kind}-${score}-${moves}-${fingerprint(code)}`;
    const { failedReads } = this.store;
    const best = this.firstOf(ranks);
    // What could not be read, rather than being damaged, still ranks by its key.
    const top = this.store.failedReads > failedReads ? ranks[0] : best;
    const isItself =
      best !== undefined &&
      best.moves <= offeredMoves &&
      best.replay.rules.seed === replay.rules.seed &&
      replay.moves.startsWith(best.replay.moves);
    const beats = isBetter(replay, score, top) || (isItself && top?.score === score);
    if (top?.key === key || (top && !beats && byRank(top, { key, kind, score, moves }) < 0))
      return beats;
    // A daily keeps the time of its first score, which is what the streak goes by.
    const stamp = replay.day && best ? Math.min(time, best.time) : time;
    const isStored = this.store.write(key, { replay: code, time: stamp });
    for (const rank of isStored ? ranks : []) if (rank.key !== key) this.store.remove(rank.key);
    return beats;
  }

  private unrankedKeys(): string[] {
    return this.store.keys(PREFIX).filter((key) => !RANKED_KEY.test(key));
  }

  private read<Entry extends { key: string }>(entry: Entry): (Entry & StoredGame) | undefined {
    return this.store.read(entry.key, (data) => ({ ...entry, ...parseStoredGame(data) }));
  }

  private firstOf(ranks: readonly Rank[]): BestScore | undefined {
    let best: BestScore | undefined;
    for (const rank of ranks) best ??= this.read(rank);
    return best;
  }

  /** Best first. The keys are listed afresh each time, to see what other games have stored. */
  private ranks(ofKind = ""): Rank[] {
    const ranks = this.store.keys(PREFIX + ofKind).flatMap((key) => {
      const [, kind, score, moves] = RANKED_KEY.exec(key) ?? [];
      return kind ? { key, kind, score: Number(score), moves: Number(moves) } : [];
    });
    return ranks.sort(byRank);
  }
}
