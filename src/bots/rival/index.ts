import type { MatchBot } from "../../engine/bot.js";
import { directionOf, headingOf } from "../../engine/directions.js";
import { checkChoice, checkInteger, refuse } from "../../engine/error.js";
import type { MatchView } from "../../engine/match/match.js";
import type { MatchSnake } from "../../engine/match/match-snake.js";
import type { Direction } from "../../engine/vocabulary.js";
import { easyHeading } from "./easy.js";
import { checkEffort, LEVELS, type Level } from "./levels.js";
import { ME, Position } from "./position.js";
import { Scorer } from "./score.js";
import { Search } from "./search.js";
import { STYLES } from "./styles.js";
import { WEIGHTS } from "./weights.js";

export { LEVELS, type Level };

export interface RivalOptions {
  /** Multiplies the work that a move may take. */
  readonly effort?: number;
  /** Ends a search early once it gives false. Moves then depend on the clock behind it. */
  readonly hasTime?: () => boolean;
}

/** For a move at an effort of 1: under 3 ms. */
const WORK = 2_800_000;

// Nothing is kept from one move to the next, so all rivals share these.
const position = new Position();
const scorer = new Scorer(position);
const search = new Search(position, scorer);

function chooseMove(
  match: MatchView,
  seat: number,
  level: Level,
  effort: number,
  hasTime?: () => boolean,
): Direction {
  const { status, direction } = match.snakes[seat] as MatchSnake;
  if (status !== "playing") return direction;
  position.read(match, seat);
  if (position.exits(position.head(ME)) === 0) return direction;
  if (level === "easy") return directionOf(easyHeading(position, headingOf(direction)));
  scorer.prepare(WEIGHTS[match.rules], STYLES[level]);
  return directionOf(search.run(WORK * effort, STYLES[level].turns, hasTime));
}

/** A bot for matches. Its move follows from the position alone. */
export function rival(level: Level, options: RivalOptions = {}): MatchBot {
  checkChoice("level", level, LEVELS);
  if (typeof options !== "object" || options === null) refuse("options", "an object", options);
  const { effort = 1, hasTime } = options;
  checkEffort(effort);
  if (hasTime !== undefined && typeof hasTime !== "function")
    refuse("hasTime", "a function", hasTime);
  return (match, seat) => {
    if (!Array.isArray(match?.snakes)) refuse("match", "a view of a match", match);
    checkInteger("seat", seat, 0, match.snakes.length - 1);
    return () => chooseMove(match, seat, level, effort, hasTime);
  };
}
