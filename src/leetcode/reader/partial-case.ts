import { SnakelineError } from "../../engine/error.js";
import { SnakeGame } from "../../engine/snake-game.js";
import type { Direction } from "../../engine/vocabulary.js";
import { formatCount } from "../../formats/phrases.js";
import type { PastedCase } from "../case.js";
import type { Answer, MoveCall, Setup } from "./fact.js";
import { fail, numberOf, spell } from "./tokens.js";

/** What has been read of one case. */
export interface PartialCase {
  readonly line: number;
  setup: Partial<Setup>;
  /** How the board was given: in LeetCode's list of arguments, by a constructor, or by name. */
  form: "arguments" | "construction" | "values";
  listed: Direction[] | undefined;
  readonly calls: MoveCall[];
  answers: Answer[];
}

const missingFrom = ({ setup }: PartialCase): string[] =>
  (["width", "height", "food"] as const).filter((key) => setup[key] === undefined);

export const isWhole = (partial: PartialCase): boolean => missingFrom(partial).length === 0;

export const hasMoves = ({ listed, calls }: PartialCase): boolean =>
  listed !== undefined || calls.some(({ direction }) => direction !== undefined);

/** The whole and consistent case that a partial case describes, or an error. */
export function finish(partial: PartialCase, needsMoves: boolean): PastedCase {
  const missing = missingFrom(partial);
  if (missing.length > 0) {
    fail(
      partial,
      `this case has no ${missing.join(" and no ")}: state it as in "width = 3, height = 2, food = [[1,2]]"`,
    );
  }
  const setup = partial.setup as Setup;
  const calls = liveCalls(partial);
  const called = calls.flatMap(({ direction }) => direction ?? []);
  const variable = calls.find(({ direction }) => direction === undefined);
  if (variable !== undefined && (called.length > 0 || partial.listed === undefined)) {
    fail(
      variable,
      "this move's direction is a variable, and code is never run: write each move out",
    );
  }
  if (needsMoves && !hasMoves(partial))
    fail(
      partial,
      'this case has no moves: the paste looks cut off, or needs them as in moves = "RDR"',
    );
  const moves = partial.listed ?? called;
  if (called.length > 0 && called.join("") !== moves.join("")) {
    fail(calls[0] as MoveCall, "these calls are not the moves that the case lists");
  }
  checkSetup(partial, setup);
  const stated = statedScores(partial.answers, moves.length);
  const claims = called.length > 0 ? calls.map(({ claim }) => claim) : [];
  const expected = agree(partial, stated, claims);
  return { line: partial.line, ...setup, moves, expected, ...outputIn(partial.answers) };
}

function outputIn(answers: readonly Answer[]): Pick<PastedCase, "output"> {
  const own = answers.find(({ isExpected }) => !isExpected);
  if (own === undefined || !answers.some(({ isExpected }) => isExpected)) return {};
  return {
    output: own.scores.map((score) => (score.kind === "number" ? numberOf(score) : score.text)),
  };
}

/** Among calls that run, one in a comment does not count. All must be to one game. */
function liveCalls({ calls }: PartialCase): MoveCall[] {
  const meant = calls.filter(
    ({ direction, receiver, isRemark }) => direction || (receiver && !isRemark),
  );
  // Code that lost its line ends has calls after a comment sign, and they do count.
  const lines = new Set(meant.filter(({ isRemark }) => !isRemark).map(({ line }) => line));
  const running = meant.filter(
    ({ isRemark, receiver, line }) => !isRemark || (receiver !== undefined && lines.has(line)),
  );
  const live = running.length > 0 ? running : meant;
  const owner = live.find(({ receiver }) => receiver)?.receiver;
  const stray = live.find(({ receiver }) => receiver && receiver !== owner);
  if (stray !== undefined) {
    fail(
      stray,
      "this move is made on another game than those before it: keep each game's moves together",
    );
  }
  return live;
}

function checkSetup(partial: PartialCase, { width, height, food }: Setup): void {
  try {
    new SnakeGame(width, height, food);
  } catch (error) {
    if (error instanceof SnakelineError) fail(partial, error.message);
    throw error;
  }
}

function statedScores(answers: readonly Answer[], moveCount: number): number[] {
  const expected = answers.filter(({ isExpected }) => isExpected);
  const [answer, ...others] = expected.length > 0 ? expected : answers;
  if (answer === undefined) return [];
  const scores = answer.scores.map((score) => {
    if (score.kind === "number") return numberOf(score);
    return fail(score, `a score must be a number, not ${spell(score)}`);
  });
  if (scores.length !== moveCount) {
    fail(
      answer,
      `the answer has ${formatCount(scores.length, "score")} for ${formatCount(moveCount, "move")}`,
    );
  }
  const written = scores.join();
  const rival = others.find((other) => other.scores.map(numberOf).join() !== written);
  if (rival !== undefined) {
    fail(
      rival,
      `this answer differs from the one on line ${answer.line}: head only the right one "Expected"`,
    );
  }
  return scores;
}

type Stated = PastedCase["expected"];

/** Two statements of a case's scores as one. */
export function agree(place: { line: number }, first: Stated, second: Stated): Stated {
  if (second.length === 0) return first;
  return second.map((score, index) => {
    const other = first[index];
    if (score !== undefined && other !== undefined && score !== other) {
      fail(
        place,
        `the paste says both that move ${index + 1} returns ${other} and that it returns ${score}`,
      );
    }
    return score ?? other;
  });
}
