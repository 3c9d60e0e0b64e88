import { autopilot } from "../../src/bots/autopilot/index.ts";
import { Game } from "../../src/engine/game.ts";
import { finish } from "../../src/play/jobs.ts";
import { readOptions } from "../../src/play/options.ts";
import { Playback, playOutSolo, record } from "../../src/play/playback.ts";
import { setupOf } from "../../src/play/setup.ts";

/** A replay with no moves, from options as flags spell them. */
export const setupFrom = (texts, seed) => ({
  ...setupOf(readOptions(texts), seed),
  moves: "",
  assisted: false,
});

/** The position that a replay ends in. */
export const endOf = (replay) => finish(playOutSolo(replay));

export const playbackOf = (replay) => new Playback(finish(record(replay)));

/** A replay in which the autopilot's moves, passed off as a person's, reach a score. */
export function gameScoring(score, texts = {}, setup = setupFrom(texts, 1)) {
  const game = new Game(setup.rules);
  const next = autopilot(game);
  let moves = "";
  while (game.score < score && game.status === "playing") {
    moves += next();
    game.move(moves.at(-1));
  }
  return { ...setup, moves, assisted: false };
}

/** Short codes whose every meal searches a crowded board. The first is over the limit of work. */
export const ENDLESS_CODE = "snk1-v-AH0idQMonIgDITAAAAmJaAoAAAExLQA25bz1e";
export const SLOW_CODE = "snk1-o-AZS1AyrIgDITAABhqCgAAw1Aq11l7y";
