import type { PlayerView } from "../engine/simulation.js";
import { describeEnding } from "../formats/phrases.js";
import type { GameSetup } from "../formats/replay.js";
import { MEDALS, medalFor, medalScores } from "./daily.js";
import { finishesSprint, formatTime, type Pace, SPRINTS } from "./sprint.js";

export interface Result {
  readonly setup: GameSetup;
  readonly game: PlayerView;
  readonly player: "person" | "bot" | "replay";
  readonly isAssisted: boolean;
  readonly isNewBest: boolean;
  /** The best score of other games, or 0 if none is known. */
  readonly oldBest: number;
  /** The ghost's final score, in a race. */
  readonly toBeat: number | undefined;
  /** Of a sprint that is being played. */
  readonly pace: Pace | undefined;
}

/** How a game stands against others. */
interface Verdict {
  readonly title: string;
  readonly isGood: boolean;
  /** Against the best, or the ghost. */
  readonly standing?: string | undefined;
  /** The next thing to aim for. */
  readonly aim?: string | undefined;
}

export interface Outcome extends Verdict {
  /** The score, or the time of a finished sprint. */
  readonly figure: string;
  readonly ending: string;
  /** Both of those in one line. */
  readonly text: string;
}

/** How a game that is over is announced. */
export function outcomeOf(result: Result): Outcome {
  const { setup, game } = result;
  const isTimed = finishesSprint(setup, game.score);
  const figure = isTimed ? formatTime(setup, game.moves) : `${game.score}`;
  const ending = describeEnding(game, setup);
  const text = isTimed ? `${ending} in ${figure}` : `${ending}. Score ${figure}`;
  return { figure, ending, text, ...verdictOn(result) };
}

/** What a race is against: "23", or a time. */
export const raceTarget = ({ setup, pace, toBeat }: Result): string =>
  pace?.toBeat ? formatTime(setup, pace.toBeat) : `${toBeat}`;

function verdictOn(result: Result): Verdict {
  const { setup, game, player, isAssisted, isNewBest, toBeat } = result;
  const isWon = game.status === "won";
  if (player === "replay") return { title: "End of replay", isGood: true };
  if (isAssisted) {
    const win = player === "bot" ? "The autopilot wins" : "Won, with help";
    return {
      title: isWon ? win : "Game over",
      isGood: isWon,
      standing: "This game sets no record",
    };
  }
  if (toBeat !== undefined) return raceVerdict(result, toBeat);
  const title = isNewBest ? "New best!" : isWon ? "Finished!" : "Game over";
  const isGood = isNewBest || isWon;
  if (setup.sprint) return { title, isGood, ...sprintStanding(result, setup.sprint) };
  if (!isWon) return { title, isGood, ...scoreStanding(result) };
  return { title: "You win!", isGood, standing: isNewBest ? "Your best yet" : undefined };
}

function raceVerdict(result: Result, toBeat: number): Verdict {
  const { setup, game, pace, isNewBest } = result;
  const byTime = finishesSprint(setup, game.score) && pace?.toBeat;
  const lead = byTime ? byTime - game.moves : game.score - toBeat;
  const margin = byTime ? formatTime(setup, Math.abs(lead)) : Math.abs(lead);
  // Points are no margin against a ghost that reached the finish.
  const title = `${lead > 0 ? "You win" : "The ghost wins"}${pace?.toBeat && !byTime ? "" : ` by ${margin}`}`;
  return {
    title: lead === 0 ? "A tie with the ghost" : title,
    isGood: lead >= 0,
    standing: isNewBest ? "Your best yet" : undefined,
    aim: lead > 0 ? "Share it, and see who can answer" : `Next: beat ${raceTarget(result)}`,
  };
}

function sprintStanding(result: Result, goal: number): Partial<Verdict> {
  const { setup, game, pace, isNewBest } = result;
  const time = (moves: number): string => formatTime(setup, Math.abs(moves));
  const best = pace?.toBeat;
  if (!finishesSprint(setup, game.score)) {
    const aim = best ? `Next: beat ${time(best)}` : `Next: reach ${goal}`;
    return { standing: `${goal - game.score} short of the finish`, aim };
  }
  const gap = game.moves - (best ?? Number.NaN);
  const standing = gap < 0 ? `${time(gap)} faster than before` : `${time(gap)} behind your best`;
  const longer = isNewBest && SPRINTS.find((each) => each > goal);
  const fastest = time(Math.min(game.moves, best ?? game.moves));
  return {
    standing: gap === 0 ? "Level with your best" : best ? standing : undefined,
    aim: `Next: beat ${fastest}${longer ? `, or try ${longer}` : ""}`,
  };
}

function scoreStanding({ setup, game: { score }, oldBest, isNewBest }: Result): Partial<Verdict> {
  const gap = score - oldBest;
  const against =
    gap > 0
      ? `${gap} more than your old best`
      : gap < 0
        ? `${-gap} short of your best`
        : "Level with your best";
  const best = Math.max(score, oldBest);
  const medal = setup.day && medalFor(setup, score);
  const nextMedal = setup.day ? medalScores(setup).findIndex((least) => least > best) : -1;
  const step = best < 20 ? 5 : best < 100 ? 10 : 25;
  const target =
    isNewBest || best === 0 ? `reach ${(Math.floor(best / step) + 1) * step}` : `beat ${best}`;
  return {
    standing: [medal && `${medal} medal`, oldBest > 0 && against].filter(Boolean).join(". "),
    aim: `Next: ${nextMedal < 0 ? target : `${MEDALS[nextMedal]} at ${medalScores(setup)[nextMedal]}`}`,
  };
}
