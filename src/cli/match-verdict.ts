import type { Replay } from "../formats/replay.js";
import { describeRules } from "../play/describe.js";
import { resultOf } from "../play/versus/versus-session.js";
import { runJob } from "./run-job.js";
import { formatRows, surplusFaults } from "./verdict.js";

/** What a match's replay comes to when its moves are played. Seats count from 0. */
export interface MatchVerdict extends Omit<Replay, "moves" | "script"> {
  readonly description: string;
  /** Of each seat, with one between each two rounds. */
  readonly moves: number;
  readonly names: readonly string[];
  /** The winner of each round that ended, or `null` for a draw. */
  readonly rounds: readonly (number | null)[];
  readonly wins: readonly number[];
  readonly winner: number | null;
  /** What ended each snake that was out of the last round. */
  readonly deaths: readonly (string | null)[];
  readonly ending: string;
  readonly faults: readonly string[];
}

/** `fault` is one that was found in reading a log. */
export function verifyMatch(replay: Replay, fault?: string): MatchVerdict {
  const { script, ...setup } = replay;
  const { series, standing, outcome } = runJob("Playing", resultOf(replay));
  const { position: moves, results, wins, winner } = series;
  return {
    description: describeRules(replay).join(", "),
    ...setup,
    moves,
    names: standing.players.map(({ name }) => name),
    rounds: results.map((seat) => seat ?? null),
    wins,
    winner: winner ?? null,
    deaths: standing.players.map(({ death }) => death ?? null),
    ending: `${outcome.title} (${outcome.text})`,
    faults: fault ? [fault] : surplusFaults(replay.moves.length / wins.length, moves),
  };
}

/** A log has no seed. */
export function formatMatchVerdict(verdict: MatchVerdict, hasSeed: boolean): string {
  const { names, deaths, reason } = verdict;
  const rounds = verdict.rounds.map((seat) => names[seat ?? -1] ?? "a draw");
  const course = verdict.settings
    ? [
        ["Seats", names.join(", ")],
        ...deaths.flatMap((death) => (death ? [["Out", death]] : [])),
        ...(reason ? [["Reason", reason]] : []),
      ]
    : [
        ["Moves", verdict.moves],
        ["Rounds", rounds.join(", ") || "none"],
      ];
  const rows = [
    ["Rules", verdict.description],
    ...(hasSeed ? [["Seed", verdict.rules.seed]] : []),
    ...course,
    ["Ending", verdict.ending],
  ];
  return formatRows(rows, verdict.faults);
}
