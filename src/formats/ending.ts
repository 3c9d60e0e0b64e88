import type { GameView } from "../engine/game-view.js";

const CRASHES = { edge: "Hit the edge", wall: "Hit a wall", body: "Ran into itself" };

export function describeEnding({ status, loss, twists }: GameView): string {
  if (status === "won") return "Filled the board";
  if (loss === undefined) return "Unfinished";
  return twists.includes("zen") ? "No way out" : CRASHES[loss.cause];
}
