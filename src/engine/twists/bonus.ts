import { type FoodItem, plainItem } from "../food/supply.js";
import { NOWHERE } from "../spot.js";
import { drawBelow, type Stream } from "../stream.js";
import type { PlacingTwist } from "./twist.js";

const POINTS = 5;
const ONE_MEAL_IN = 4;
/** It lasts twice the steps from the head to it, and this many moves more. */
const SPARE_MOVES = 8;

/** Now and then a meal brings a food worth more, which stays for a limited number of moves. */
export function bonus(stream: Stream, onBoard?: FoodItem): PlacingTwist {
  let isDue = false;
  return {
    afterEating(_, item) {
      if (item === onBoard) onBoard = undefined;
      else if (item.points > 0) isDue = drawBelow(stream, ONE_MEAL_IN) === 0 && !onBoard;
    },
    afterRestock(world) {
      const spot = isDue ? world.food.findPlace(world, stream) : NOWHERE;
      isDue = false;
      if (spot === NOWHERE) return;
      const distance = world.board.distance(spot, world.body.head);
      const lastMove = world.moves + 2 * distance + SPARE_MOVES;
      onBoard = { ...plainItem(spot), kind: "bonus", points: POINTS, lastMove, isCounted: false };
      world.food.add(onBoard);
    },
    afterMove(world) {
      if (world.moves !== onBoard?.lastMove) return;
      world.food.remove(onBoard);
      onBoard = undefined;
      world.restock();
    },
    clone: (chance) => bonus(chance(stream), onBoard),
  };
}
