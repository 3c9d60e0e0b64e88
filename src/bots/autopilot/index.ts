import { refuse } from "../../engine/error.js";
import type { GameView } from "../../engine/game.js";
import { createPilot, type RoutedPilot } from "./pilot.js";
import { FITTED } from "./weights.js";

/** The largest board that the autopilot takes, such as 200×200: each meal costs a pass over it. */
export const MAX_AUTOPILOT_CELLS = 40_000;

/** Throws a `SnakelineError` if a board is too large for the autopilot. */
export function checkAutopilotSize({ width, height }: Pick<GameView, "width" | "height">): void {
  if (width * height > MAX_AUTOPILOT_CELLS) {
    refuse("the autopilot's board", `at most ${MAX_AUTOPILOT_CELLS} cells`, `${width}x${height}`);
  }
}

/** A `Bot` that fills every open board, in few moves. See docs/autopilot.md. */
export function autopilot(game: GameView): RoutedPilot {
  if (typeof game?.cells !== "function") refuse("the autopilot's game", "a Game or its view", game);
  checkAutopilotSize(game);
  return createPilot(game, FITTED);
}
