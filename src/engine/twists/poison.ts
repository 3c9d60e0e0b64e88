import { type FoodItem, plainItem } from "../food/supply.js";
import { NOWHERE } from "../spot.js";
import type { Stream } from "../stream.js";
import { isFarFromHead, type PlacingTwist } from "./twist.js";

const POINTS = -2;
const CELLS_LOST = 2;

/** One bad food, which shortens the snake and costs points. It moves whenever anything is eaten. */
export function poison(stream: Stream, onBoard?: FoodItem): PlacingTwist {
  return {
    afterEating(world, item) {
      if (item === onBoard) world.body.shrink(world.board, CELLS_LOST);
      else if (onBoard !== undefined) world.food.remove(onBoard);
      onBoard = undefined;
    },
    afterRestock(world) {
      if (onBoard !== undefined) return;
      const spot = world.food.findSuitablePlace(world, stream, (at) => isFarFromHead(world, at));
      if (spot === NOWHERE) return;
      onBoard = { ...plainItem(spot), kind: "poison", points: POINTS, isCounted: false };
      world.food.add(onBoard);
    },
    clone: (chance) => poison(chance(stream), onBoard),
  };
}
