import { Board } from "./board.js";
import { Body } from "./body.js";
import { checkInteger, quote, refuse, SnakelineError } from "./error.js";
import { ListedFood } from "./food/listed-food.js";
import { MAX_LISTED_FOODS, MAX_SIDE } from "./limits.js";
import { type Spot, spotAt, strideOf } from "./spot.js";
import type { Direction } from "./vocabulary.js";
import { World } from "./world.js";

/** `[row, column]` pairs. */
export type FoodList = readonly (readonly number[])[];

/** The game of LeetCode 353, "Design Snake Game". */
export class SnakeGame {
  readonly #world: World;

  constructor(width: number, height: number, food: FoodList) {
    checkInteger("width", width, 1, MAX_SIDE);
    checkInteger("height", height, 1, MAX_SIDE);
    const supply = new ListedFood(foodSpots(width, height, food), 0);
    this.#world = new World(new Board(width, height, false), new Body(0), supply, 1);
  }

  /** Returns the score, or -1 from the fatal move on. */
  move(direction: Direction): number {
    const world = this.#world;
    world.move(strideOf(direction));
    return world.hasEnded ? -1 : world.score;
  }
}

function foodSpots(width: number, height: number, food: FoodList): Spot[] {
  if (!Array.isArray(food) || food.length > MAX_LISTED_FOODS) {
    refuse("food", `a list of at most ${MAX_LISTED_FOODS} [row, column] pairs`, food);
  }
  const spots = new Array<Spot>(food.length);
  for (let index = 0; index < food.length; index++) {
    const pair = food[index];
    if (!fits(pair, width, height)) refuseFood(width, height, food, index);
    spots[index] = spotAt(pair[1], pair[0]);
  }
  return spots;
}

function isPair(pair: unknown): pair is [number, number] {
  return (
    Array.isArray(pair) &&
    pair.length === 2 &&
    Number.isInteger(pair[0]) &&
    Number.isInteger(pair[1])
  );
}

function fits(pair: unknown, width: number, height: number): pair is [number, number] {
  return isPair(pair) && pair[0] >= 0 && pair[0] < height && pair[1] >= 0 && pair[1] < width;
}

function refuseFood(width: number, height: number, food: FoodList, index: number): never {
  const pair = food[index];
  if (!isPair(pair)) refuse(`food[${index}]`, "a [row, column] pair of integers", pair);
  const hint = food.every((each) => fits(each, height, width))
    ? `. It would fit with width and height swapped: ${height} wide and ${width} high`
    : "";
  throw new SnakelineError(
    `food[${index}] = ${quote(pair)} is off a board ${width} wide and ${height} high: ` +
      `its row must be from 0 to ${height - 1} and its column from 0 to ${width - 1}${hint}`,
  );
}
