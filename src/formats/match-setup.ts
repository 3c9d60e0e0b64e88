import { refuse, SnakelineError } from "../engine/error.js";
import { Series } from "../engine/match/series.js";
import type { MatchOptions } from "../engine/match/vocabulary.js";
import { MAX_VERSUS_SIDE } from "./limits.js";
import type { GameSetup } from "./replay.js";
import type { Versus } from "./versus.js";

export type MatchSetup = GameSetup & { readonly versus: Versus };

/** Of the first round. */
export function matchOptionsOf(setup: MatchSetup): MatchOptions & { readonly seed: number } {
  const { width, height, edges, walls, start, seed } = setup.rules;
  const { rules, seats } = setup.versus;
  if (Math.max(width, height) > MAX_VERSUS_SIDE)
    refuse("size", `at most ${MAX_VERSUS_SIDE} cells each way in a match`, `${width}x${height}`);
  const board = { width, height, edges, walls, start };
  return { rules, ...board, seed, snakes: seats.length, ...setup.settings };
}

/** The first position of the match that a setup stands for. */
export function seriesOf(setup: MatchSetup): Series {
  const { versus, settings, script } = setup;
  if (script && !settings) throw new SnakelineError("a match with a script needs its settings");
  return new Series({
    options: matchOptionsOf(setup),
    wins: versus.wins,
    viewer: Math.max(0, versus.seats.indexOf("you")),
    isSingle: settings !== undefined,
    script,
  });
}
