import { refuse, SnakelineError } from "../../engine/error.js";
import { Series } from "../../engine/match/series.js";
import type { GameSetup, Replay } from "../../formats/replay.js";
import type { Versus } from "../../formats/versus.js";
import { formatSize } from "../options.js";
import { MODES } from "../setup.js";

export type VersusSetup = GameSetup & { readonly versus: Versus };

/** As far as the rivals see. */
const MAX_VERSUS_SIDE = 100;

/** A match's first position. What a match would ignore is refused, from options or from a code. */
export function firstRound(setup: VersusSetup & Partial<Replay>): Series {
  const { rules, versus, moves = "" } = setup;
  const { width, height, edges, walls, start, seed } = rules;
  const usual = MODES.classic.rules;
  const strangers = {
    "Applet mode": (["foodSize", "growth", "startLength"] as const).some(
      (name) => rules[name] !== usual[name],
    ),
    twists: rules.twists.length > 0,
    foods: rules.foodCount > 1,
    accelerate: setup.accelerates,
    "speed step": setup.stepwise,
    sprint: setup.sprint,
    "the daily": setup.day,
  };
  const [stranger] = Object.entries(strangers).find(([, isUsed]) => isUsed) ?? [];
  if (stranger) throw new SnakelineError(`versus cannot be combined with ${stranger}`);
  if (Math.max(width, height) > MAX_VERSUS_SIDE)
    refuse("size", `at most ${MAX_VERSUS_SIDE} cells each way in versus`, formatSize(rules));
  const snakes = versus.seats.length;
  if (moves.length % snakes !== 0)
    throw new SnakelineError("the seats have unequal numbers of moves");
  const options = { rules: versus.rules, width, height, edges, walls, start, seed, snakes };
  return new Series({
    options,
    wins: versus.wins,
    viewer: Math.max(0, versus.seats.indexOf("you")),
  });
}
