import type { Rules, Status } from "../engine/vocabulary.js";
import { describeEnding } from "../formats/phrases.js";
import type { Replay } from "../formats/replay.js";
import { isTrueDaily } from "../play/daily.js";
import { describeRules } from "../play/describe.js";
import { playOutSolo } from "../play/playback.js";
import { finishesSprint, formatTime } from "../play/sprint.js";
import { runJob } from "./run-job.js";

/** What a replay comes to when its moves are played. */
export interface Verdict extends Omit<Replay, "moves"> {
  readonly description: string;
  readonly rules: Rules;
  readonly score: number;
  readonly length: number;
  /** A fatal move is one of them. */
  readonly moves: number;
  readonly status: Status;
  /** Of a sprint that was finished. */
  readonly time: string | undefined;
  readonly ending: string;
  /** Why no real game can have made this replay. */
  readonly faults: readonly string[];
}

export const surplusFaults = (recorded: number, played: number): string[] =>
  played < recorded ? [`it has ${recorded} moves, but the game ends after ${played}`] : [];

export const formatRows = (rows: unknown[][], faults: readonly string[]): string =>
  [...rows, ...faults.map((fault) => ["Fault", fault])]
    .map(([label, value]) => `${label}:`.padEnd(8) + value)
    .join("\n");

export function verifyReplay(replay: Replay): Verdict {
  const { view: game, position: moves } = runJob("Playing", playOutSolo(replay));
  const faults = surplusFaults(replay.moves.length, moves);
  if (replay.day !== undefined && !isTrueDaily(replay)) {
    faults.push(`its rules are not those of the daily challenge of ${replay.day}`);
  }
  const { score, length, status } = game;
  const description = describeRules(replay).join(", ");
  return {
    description,
    ...replay,
    score,
    length,
    moves,
    status,
    time: finishesSprint(replay, score) ? formatTime(replay, moves) : undefined,
    ending: describeEnding(game, replay),
    faults,
  };
}

export function formatVerdict(verdict: Verdict): string {
  const rows = [
    ["Rules", verdict.description],
    ["Seed", verdict.rules.seed],
    ["Score", `${verdict.score}${verdict.assisted ? " (assisted)" : ""}`],
    ["Length", verdict.length],
    ["Moves", verdict.moves],
    ...(verdict.time ? [["Time", verdict.time]] : []),
    ["Ending", verdict.ending],
  ];
  return formatRows(rows, verdict.faults);
}
