import { beside } from "../../engine/directions.js";
import type { Direction } from "../../engine/vocabulary.js";
import type { Case } from "../case.js";
import { scoresOf } from "../play.js";
import { isPromised } from "./promise.js";
import { formatRequest } from "./protocol.js";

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
    ...shorterWalks(steps),
    ...steps.flatMap((step, at) => (step.eats ? [steps.with(at, { ...step, eats: false })] : [])),
  ];
  const rerouted = paths.map((path) => ({ ...game, ...along(path, uneaten) }));
  const candidates = [
    ...rerouted,
    ...(steps.length <= SHORT_GAME ? rerouted.flatMap(croppings) : []),
    ...[game, ...rerouted].map(fitted),
    ...shortenings(game.moves).map((moves) => ({ ...game, moves })),
    ...shortenings(game.food).map((food) => ({ ...game, food })),
    ...croppings(game),
  ];
  const distinct = new Map(candidates.map(withSomeFood).map((each) => [formatRequest(each), each]));
  distinct.delete(formatRequest(game));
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

/** A path with a long straight walk cut by all of it, a half, a quarter and so on. */
function shorterWalks(steps: readonly Step[]): Step[][] {
  const letters = steps.map(({ move, eats }) => (eats ? "*" : move)).join("");
  return [...letters.matchAll(/(\w)\1{20,}/g)]
    .slice(0, 4)
    .flatMap(({ 0: { length }, index }) =>
      Array.from({ length: Math.log2(length) + 1 }, (_, halvings) =>
        steps.toSpliced(index, length >> halvings),
      ),
    );
}

/** The problem promises a food, so a game that has lost its last gets one out of the way. */
const withSomeFood = (game: Case): Case =>
  game.food.length > 0 ? game : { ...game, food: [[game.height - 1, game.width - 1]] };

/** The least board that holds the food, and the path up to its last move. */
function fitted(game: Case): Case {
  const { food, moves } = game;
  const path = along(
    moves.slice(0, -1).map((move) => ({ move, eats: true })),
    food,
  ).food;
  const [height = 1, width = 1] = [0, 1].map((axis) =>
    path.reduce((most, cell) => Math.max(most, (cell[axis] ?? 0) + 1), 1),
  );
  return { ...game, width: Math.min(width, game.width), height: Math.min(height, game.height) };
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
