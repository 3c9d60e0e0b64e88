import { beside } from "../engine/directions.js";
import type { Direction } from "../engine/vocabulary.js";
import type { Case } from "../formats/cases/case.js";
import { scoresOf } from "../formats/cases/play.js";
import { isPromised } from "./promise.js";

/** Up to this many moves, every stretch and every pair of them is tried without. */
const SHORT_GAME = 40;

/** A move, and whether it eats. Food moves with the path, so a shorter path still grows. */
interface Step {
  readonly move: Direction;
  readonly eats: boolean;
}

/** Games that are a little simpler than `game`, and within the problem's promise. Simplest first. */
export function simplerGames(game: Case): Case[] {
  const scores = scoresOf(game);
  const steps = game.moves.map((move, at) => ({
    move,
    eats: (scores[at] ?? 0) > (scores[at - 1] ?? 0),
  }));
  const uneaten = game.food.slice(steps.filter(({ eats }) => eats).length);
  const paths = [
    ...shortenings(steps),
    ...steps.flatMap((step, at) => (step.eats ? [steps.with(at, { ...step, eats: false })] : [])),
  ];
  const rerouted = paths.map((path) => ({ ...game, ...along(path, uneaten) }));
  const candidates = [
    ...rerouted,
    ...(steps.length <= SHORT_GAME ? rerouted.flatMap(croppings) : []),
    ...shortenings(game.moves).map((moves) => ({ ...game, moves })),
    ...shortenings(game.food).map((food) => ({ ...game, food })),
    ...croppings(game),
  ];
  const distinct = new Map(candidates.map((each) => [JSON.stringify(each), each]));
  return [...distinct.values()].filter(isPlayable).sort(bySize);
}

const bySize = (a: Case, b: Case): number =>
  a.moves.length - b.moves.length ||
  a.food.length - b.food.length ||
  a.width * a.height - b.width * b.height;

/** A list without a stretch of it, or without two items, such as a step out and the step back. */
function shortenings<T>(items: readonly T[]): T[][] {
  const { length } = items;
  const stride = length <= SHORT_GAME ? 1 : Math.ceil(length / 12);
  const results: T[][] = [];
  for (let start = 0; start < length; start += stride) {
    for (let end = start + 1; end <= length; end += stride) {
      results.push(items.toSpliced(start, end - start));
      if (end < length) results.push(items.toSpliced(end, 1).toSpliced(start, 1));
    }
  }
  return results;
}

function along(path: readonly Step[], uneaten: Case["food"]): Pick<Case, "food" | "moves"> {
  const food: number[][] = [];
  let head = { x: 0, y: 0 };
  for (const { move, eats } of path) {
    head = beside(head, move);
    if (eats) food.push([head.y, head.x]);
  }
  return { food: [...food, ...uneaten], moves: path.map(({ move }) => move) };
}

function croppings(game: Case): Case[] {
  const smaller = (side: number): number[] => [side >> 1, side - 1];
  return [
    ...smaller(game.width).map((width) => ({ ...game, width })),
    ...smaller(game.height).map((height) => ({ ...game, height })),
  ];
}

function isPlayable(game: Case): boolean {
  const { width, height, food, moves } = game;
  const fits = food.every(
    ([row = 0, column = 0]) => row >= 0 && row < height && column >= 0 && column < width,
  );
  return fits && width * height * moves.length > 0 && isPromised(game);
}
