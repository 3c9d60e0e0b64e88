import { autopilot } from "../../src/autopilot/index.ts";
import { Game } from "../../src/engine/game.ts";
import { setupFrom } from "../../src/play/choices.ts";

/** A replay in which the autopilot's moves, passed off as a person's, reach a score. */
export function gameScoring(score, choices = {}, setup = setupFrom(choices, 1)) {
  const game = new Game(setup.rules);
  const next = autopilot(game);
  let moves = "";
  while (game.score < score && game.status === "playing") {
    moves += next();
    game.move(moves.at(-1));
  }
  return { ...setup, moves };
}
