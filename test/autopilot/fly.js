import { Game } from "snakeline";
import { autopilot } from "snakeline/autopilot";

/** Lets a new autopilot play a game to its end, or for far longer than a win takes. */
export function finish(game) {
  const next = autopilot(game.view());
  const limit = game.moves + 4 * (game.width * game.height) ** 2;
  while (game.status === "playing" && game.moves < limit) game.move(next());
  return game;
}

export const fly = (options) => finish(new Game(options));

export const range = (count, first = 0) =>
  Array.from({ length: count }, (_, index) => first + index);

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
