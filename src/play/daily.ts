import { drawBelow, openStream } from "../engine/stream.js";
import type { TwistName } from "../engine/vocabulary.js";
import { checkDay, DAY_MS, dayNumber } from "../formats/day.js";
import type { GameSetup, Replay } from "../formats/replay.js";
import { DEFAULT_OPTIONS, kindOf, setupOf } from "./setup.js";

/** The challenge of a UTC date. It is the same for everyone, so these draws never change. */
export function dailySetup(day: string): GameSetup {
  const stream = openStream(dayNumber(checkDay(day)), "daily");
  const seed = drawBelow(stream, 2 ** 32);
  const mode = drawBelow(stream, 3) === 0 ? "borderless" : "classic";
  // Not Zen: with it, patience alone would fill the board.
  const pool: TwistName[] = ["walls", "portal", "reverse", "poison", "bonus"];
  const twists = Array.from({ length: 2 + drawBelow(stream, 2) }, () =>
    pool.splice(drawBelow(stream, pool.length), 1),
  ).flat();
  const board = { width: 17, height: 15 };
  return { ...setupOf({ ...DEFAULT_OPTIONS, mode, board, speed: 8, twists }, seed), day };
}

/** A code can put a date on any rules. */
export const isTrueDaily = (setup: GameSetup): boolean =>
  setup.day !== undefined && kindOf(setup) === kindOf(dailySetup(setup.day));

/** Whether a game is shared as a daily's result, with the streak. */
export const isDailyResult = (replay: Replay): boolean => isTrueDaily(replay) && !replay.assisted;

export const MEDALS = ["Bronze", "Silver", "Gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** The score for each medal. Bonuses about double a score, so they double these. */
export const medalScores = ({ rules }: GameSetup): number[] =>
  [10, 20, 40].map((score) => (rules.twists.includes("bonus") ? 2 * score : score));

export const medalFor = (setup: GameSetup, score: number): Medal | undefined =>
  MEDALS[medalScores(setup).findLastIndex((least) => score >= least)];

/** Until the next UTC midnight, rounded up: "5h 02m". */
export function timeToNextDaily(now: number): string {
  const minutes = Math.ceil((DAY_MS - (now % DAY_MS)) / 60_000);
  return `${Math.floor(minutes / 60)}h ${`${minutes % 60}`.padStart(2, "0")}m`;
}
