import { formatCount } from "../formats/phrases.js";
import type { GameSetup, Replay } from "../formats/replay.js";
import type { LiveClock } from "./live-clock.js";
import type { Recording } from "./playback.js";

/** The goals that menus offer. */
export const SPRINTS = [25, 50, 100] as const;

/** How a sprint stands against another run. Times are in moves. */
export interface Pace {
  /** That run's time, if it reached the goal. */
  readonly toBeat: number | undefined;
  /** Behind it at the latest food, or at the next if that is overdue. Negative is ahead. */
  readonly behind: number | undefined;
}

export function paceOf(
  { game: { splits, view }, setup }: LiveClock,
  rival: Recording | undefined,
): Pace {
  const theirs = rival?.splits ?? [];
  const eaten = splits.length;
  const atLatest = (splits.at(-1) ?? Number.NaN) - (theirs[eaten - 1] ?? Number.NaN);
  const atNext = view.moves - (theirs[eaten] ?? Number.NaN);
  const behind = atNext > Math.max(0, atLatest || 0) ? atNext : atLatest;
  return {
    toBeat: theirs[(setup.sprint as number) - 1],
    behind: Number.isNaN(behind) ? undefined : behind,
  };
}

/** Moves as seconds, unless they took no fixed time. */
export const formatTime = ({ speed, accelerates, stepwise }: GameSetup, moves: number): string =>
  accelerates || stepwise ? formatCount(moves, "move") : `${(moves / speed).toFixed(2)} s`;

export const formatSplit = (setup: GameSetup, behind: number): string =>
  `${behind < 0 ? "-" : behind > 0 ? "+" : ""}${formatTime(setup, Math.abs(behind))}`;

export const finishesSprint = ({ sprint }: GameSetup, score: number): boolean =>
  sprint !== undefined && score >= sprint;

/** What a game ranks by. A sprint counts only if it was finished, and no more for a last bonus. */
export const rankedScore = (setup: GameSetup, score: number): number =>
  setup.sprint ? (finishesSprint(setup, score) ? setup.sprint : 0) : score;

/** Whether a game with this `rankedScore` is a new best. */
export const isBetter = (
  { sprint, moves }: Replay,
  score: number,
  best: { readonly score: number; readonly moves: number } | undefined,
): boolean =>
  score > (best?.score ?? 0) ||
  (sprint !== undefined && score === best?.score && moves.length < best.moves);

/** What people compare of a game: the time of a finished sprint, or else the score. */
export const formatScore = (replay: Replay, score: number): string =>
  finishesSprint(replay, score) ? formatTime(replay, replay.moves.length) : `${score}`;
