import type { Case } from "../case.js";
import { gameAfter } from "../play.js";

/**
 * Whether the problem could set this game: there is some food, each appears on a free cell, and no
 * move follows a -1.
 */
export function isPromised(played: Case): boolean {
  const game = gameAfter(played, 0);
  const isFoodFree = (): boolean => game.foods.every(({ x, y }) => game.isFree(x, y));
  return (
    played.food.length > 0 &&
    isFoodFree() &&
    played.moves.every(
      (move) => game.status === "playing" && (game.move(move) !== "ate" || isFoodFree()),
    )
  );
}
