import type { Bot } from "../engine/bot.js";
import { beside, DIRECTIONS } from "../engine/directions.js";
import type { Direction } from "../engine/vocabulary.js";

/** Takes the move that gets nearest to food without dying at once, and looks no further. */
export const greedy: Bot = (game) => {
  const gap = (from: number, to: number, side: number): number => {
    const direct = Math.abs(from - to);
    return game.edges === "wrap" ? Math.min(direct, side - direct) : direct;
  };
  return () => {
    const foods = game.foods.filter(({ kind }) => kind !== "poison");
    const distanceAfter = (direction: Direction): number => {
      const { x, y } = beside(game.head, direction);
      return Math.min(
        ...foods.map((food) => gap(x, food.x, game.width) + gap(y, food.y, game.height)),
      );
    };
    const safe = DIRECTIONS.filter((direction) => game.canMove(direction));
    return (
      safe.sort((one, other) => distanceAfter(one) - distanceAfter(other))[0] ?? game.direction
    );
  };
};
