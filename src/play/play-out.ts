import { Game } from "../engine/game.js";
import type { Direction } from "../engine/vocabulary.js";
import type { Replay } from "../formats/replay.js";

/** Plays `moves` from one index up to another, or to the game's end. */
export function playMoves(game: Game, moves: string, from: number, to: number): Game {
  for (let index = from; index < to; index++) {
    const result = game.move(moves[index] as Direction);
    if (result === "lost" || result === "won") break;
  }
  return game;
}

/** The position that a replay ends in. Scores always come from here, never from a claim. */
export function playOut({ rules, moves }: Replay): Game {
  return playMoves(new Game(rules), moves, 0, moves.length);
}

/** How many of a replay's moves a game has used, a fatal one included. */
export const movesUsed = (game: Pick<Game, "moves" | "status">): number =>
  game.moves + (game.status === "lost" ? 1 : 0);
