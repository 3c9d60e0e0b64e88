import { Game } from "../engine/game.js";
import { SnakeGame } from "../engine/snake-game.js";
import type { Case, PastedCase } from "./case.js";

/** What each move returns. */
export function scoresOf({ width, height, food, moves }: Case): number[] {
  const game = new SnakeGame(width, height, food);
  return moves.map((move) => game.move(move));
}

/** The case as a `Game`, which can be looked at, after its first `count` moves. */
export function gameAfter({ width, height, food, moves }: Case, count: number): Game {
  const game = new Game({ width, height, food: food.map(([y = 0, x = 0]) => ({ x, y })) });
  for (const move of moves.slice(0, count)) game.move(move);
  return game;
}

/** The index of the first move for which `stated` has another score, if there is one. */
export function firstDifference(
  scores: readonly number[],
  stated: readonly unknown[],
): number | undefined {
  const index = scores.findIndex((score, at) => stated[at] !== undefined && stated[at] !== score);
  return index < 0 ? undefined : index;
}

/** The index of the first move for which a learner's output is wrong, or at which it stops. */
export function outputMistake(
  scores: readonly number[],
  output: readonly unknown[] | undefined,
): number | undefined {
  const index = output === undefined ? -1 : scores.findIndex((score, at) => output[at] !== score);
  return index < 0 ? undefined : index;
}

/** The first move at which a case states something wrong: in its output, or else as expected. */
export function firstMistake(
  { expected, output }: PastedCase,
  scores: readonly number[],
): number | undefined {
  const isLong = output !== undefined && output.length > scores.length;
  return (
    outputMistake(scores, output) ??
    firstDifference(scores, expected) ??
    (isLong ? scores.length - 1 : undefined)
  );
}
