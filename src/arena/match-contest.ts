import type { MatchLoss } from "../engine/match/vocabulary.js";
import type { MatchSetup } from "../formats/match-setup.js";
import type { Seat } from "../formats/versus.js";
import type { BotProcess } from "./bot-process.js";
import type { Contest } from "./contest.js";
import { type Entrant, isOwn } from "./entrant.js";
import { type AnswerFigures, figuresOf } from "./report/answer-times.js";
import type { Terms } from "./solo-contest.js";
import type { MatchOutcome, MatchTask, Silence } from "./tasks/play-match.js";

export interface SeatResult extends AnswerFigures {
  readonly bot: string;
  /** A draw is for those who last as long as any, where none is left. Alone, a bot always loses. */
  readonly result: "won" | "drew" | "lost";
  readonly cause: MatchLoss["cause"] | null;
  /** Whose body or head it met. */
  readonly by: string | null;
  /** What was wrong with its last answer. */
  readonly fault: string | null;
  /** That it played, a fatal one included. */
  readonly turns: number;
  readonly length: number;
}

export interface MatchResult {
  readonly seed: number;
  readonly turns: number;
  readonly winner: string | null;
  readonly seats: readonly SeatResult[];
}

/** The bot whose games are saved, and that they are named after. */
export const focusOf = (bots: readonly Entrant[]): Entrant =>
  bots.find(isOwn) ?? (bots[0] as Entrant);

const seatOf = ({ kind, source }: Entrant): Seat => (kind === "rival" ? (source as Seat) : "bot");

/** One game for each seed. The seats rotate with the seed, so that a seed alone brings a game back. */
export function matchContest(terms: Terms & { setup: MatchSetup }): Contest<MatchResult> {
  const { bots, setup, games, times, saver } = terms;
  const focus = focusOf(bots);
  const { timeoutMs } = bots.find(({ kind }) => kind === "server") ?? focus;
  const keeps = saver ? (saver.keepsLogs ? "log" : "moves") : "nothing";
  return {
    bots,
    isMatch: true,
    total: games,
    async play(index, process) {
      const seed = setup.rules.seed + index;
      const first = (seed + bots.length - 1) % bots.length;
      const seated = [...bots.slice(first), ...bots.slice(0, first)];
      const game: MatchSetup = {
        ...setup,
        rules: { ...setup.rules, seed },
        versus: { ...setup.versus, seats: seated.map(seatOf) },
        bots: { names: seated.map(({ label }) => label), timeoutMs },
      };
      const outcome = await playThrough(process, {
        setup: game,
        bots: seated,
        silences: [],
        keeps,
      });
      for (const [seat, { answers }] of outcome.seats.entries())
        times.add((seated[seat] as Entrant).name, answers);
      const result = resultOf(seed, seated, outcome);
      const own = result.seats[seated.indexOf(focus)] as SeatResult;
      const reason = own.cause && own.fault ? `${focus.label} ${own.fault}` : undefined;
      if (own.result !== "won" || saver?.keepsAll)
        saver?.save(focus, game, outcome.moves, reason, outcome.log);
      return result;
    },
  };
}

/** A module that hangs takes the game with it. That is then played again, with the module silent. */
async function playThrough(process: BotProcess, task: MatchTask): Promise<MatchOutcome> {
  const { stop, result, progress } = await process.run({ name: "match", ...task });
  if (stop === undefined) return result;
  const { bots, silences } = task;
  const fault = { reason: stop, isTimeout: stop.startsWith("hung") };
  const isLoud = (seat: number, turn: number): boolean =>
    bots[seat]?.kind === "module" && turn < (silences[seat]?.turn ?? Number.POSITIVE_INFINITY);
  // If it did not stop in a module's own move, any of them may be the cause.
  const isKnown = isLoud(progress.seat, progress.moves);
  const turn = isKnown ? progress.moves : 0;
  const isBlamed = (seat: number): boolean => (isKnown ? seat === progress.seat : isLoud(seat, 0));
  if (!bots.some((_, seat) => isBlamed(seat))) throw new Error(`the arena's worker ${stop}`);
  const more = bots.map((_, seat): Silence | undefined =>
    isBlamed(seat) ? { ...fault, turn } : silences[seat],
  );
  return playThrough(process, { ...task, silences: more });
}

function resultOf(seed: number, bots: readonly Entrant[], outcome: MatchOutcome): MatchResult {
  const { turns, winner } = outcome;
  const nameOf = (seat = -1): string | null => bots[seat]?.name ?? null;
  const seats = outcome.seats.map(({ loss, length, fault, answers }, seat): SeatResult => {
    const lasted = loss?.turn ?? turns;
    const isDraw = winner === undefined && lasted === turns && bots.length > 1;
    return {
      bot: nameOf(seat) as string,
      result: seat === winner ? "won" : isDraw ? "drew" : "lost",
      cause: loss?.cause ?? null,
      by: nameOf(loss?.by),
      fault: fault ?? null,
      turns: lasted,
      length,
      ...figuresOf(answers),
    };
  });
  return { seed, turns, winner: nameOf(winner), seats };
}
