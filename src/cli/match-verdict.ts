import type { Replay } from "../formats/replay.js";
import { describeRules } from "../play/describe.js";
import { resultOf } from "../play/versus/versus-session.js";
import { runJob } from "./run-job.js";
import { formatRows, surplusFaults } from "./verdict.js";

/** What a match's replay comes to when its moves are played. Seats count from 0. */
export interface MatchVerdict extends Omit<Replay, "moves"> {
  readonly description: string;
  /** Of each seat, with one between each two rounds. */
  readonly moves: number;
  readonly names: readonly string[];
  /** The winner of each round that ended, or `null` for a draw. */
  readonly rounds: readonly (number | null)[];
  readonly wins: readonly number[];
  readonly winner: number | null;
  readonly ending: string;
  readonly faults: readonly string[];
}

export function verifyMatch(replay: Replay): MatchVerdict {
  const { series, standing, outcome } = runJob("Playing", resultOf(replay));
  const { position: moves, results, wins, winner } = series;
  return {
    description: describeRules(replay).join(", "),
    ...replay,
    moves,
    names: standing.players.map(({ name }) => name),
    rounds: results.map((seat) => seat ?? null),
    wins,
    winner: winner ?? null,
    ending: `${outcome.title} (${outcome.text})`,
    faults: surplusFaults(replay.moves.length / wins.length, moves),
  };
}

export function formatMatchVerdict(verdict: MatchVerdict): string {
  const rounds = verdict.rounds.map((seat) => verdict.names[seat ?? -1] ?? "a draw");
  const rows = [
    ["Rules", verdict.description],
    ["Seed", verdict.rules.seed],
    ["Moves", verdict.moves],
    ["Rounds", rounds.join(", ") || "none"],
    ["Ending", verdict.ending],
  ];
  return formatRows(rows, verdict.faults);
}
