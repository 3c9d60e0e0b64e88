import { directionOf, headingOf } from "../../engine/directions.js";
import { checkChoice, checkInteger, refuse } from "../../engine/error.js";
import type { MatchBot, MatchView } from "../../engine/match/match.js";
import type { MatchSnake } from "../../engine/match/match-snake.js";
import type { Direction } from "../../engine/vocabulary.js";
import { easyHeading } from "./easy.js";
import { LEVELS, type Level } from "./levels.js";
import { ME, Position } from "./position.js";
import { Scorer } from "./score.js";
import { Search } from "./search.js";
import { STYLES } from "./styles.js";
import { WEIGHTS } from "./weights.js";

export { LEVELS, type Level };

export interface RivalOptions {
  /** Multiplies the work that a move may take. */
  readonly effort?: number;
}

const MAX_EFFORT = 10_000;
/** For a move at an effort of 1: under 3 ms. */
const WORK = 2_800_000;

// Nothing is kept from one move to the next, so all rivals share these.
const position = new Position();
const scorer = new Scorer(position);
const search = new Search(position, scorer);

function chooseMove(match: MatchView, seat: number, level: Level, effort: number): Direction {
  const { status, direction } = match.snakes[seat] as MatchSnake;
  if (status !== "playing") return direction;
  position.read(match, seat);
  if (position.exits(position.head(ME)) === 0) return direction;
  if (level === "easy") return directionOf(easyHeading(position, headingOf(direction)));
  scorer.prepare(WEIGHTS[match.rules], STYLES[level]);
  return directionOf(search.run(WORK * effort, STYLES[level].turns));
}

/** A bot for matches. Its move follows from the position alone. */
export function rival(level: Level, options: RivalOptions = {}): MatchBot {
  checkChoice("level", level, LEVELS);
  if (typeof options !== "object" || options === null) refuse("options", "an object", options);
  const { effort = 1 } = options;
  if (typeof effort !== "number" || !(effort > 0 && effort <= MAX_EFFORT)) {
    refuse("effort", `a number above 0, up to ${MAX_EFFORT}`, effort);
  }
  return (match, seat) => {
    if (!Array.isArray(match?.snakes)) refuse("match", "a view of a match", match);
    checkInteger("seat", seat, 0, match.snakes.length - 1);
    return () => chooseMove(match, seat, level, effort);
  };
}
