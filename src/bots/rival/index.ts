import { directionOf } from "../../engine/directions.js";
import { checkChoice, checkInteger, refuse } from "../../engine/error.js";
import type { MatchBot, MatchView } from "../../engine/match/match.js";
import type { MatchSnake } from "../../engine/match/match-snake.js";
import { easyHeading } from "./easy.js";
import { LEVELS, type Level } from "./levels.js";
import { Position } from "./position.js";
import { Scorer } from "./score.js";
import { Search } from "./search.js";
import { addCell, OUTSIDE } from "./terrain.js";
import { WEIGHTS } from "./weights.js";

export { LEVELS, type Level };

export interface RivalOptions {
  /** Multiplies the work that a move may take. */
  readonly effort?: number;
}

const MAX_EFFORT = 10_000;
const WORK = 1_000_000;
const LIMITS = { normal: { turns: 1, sight: 100 }, hard: { turns: 50, sight: 100 } };

// Nothing is kept from one move to the next, so all rivals share these.
const position = new Position();
const scorer = new Scorer(position);
const search = new Search(position, scorer);

function findHeading(match: MatchView, seat: number, level: Level, effort: number): number {
  position.read(match, seat);
  const { terrain } = position;
  const [food] = match.foods.sort((a, b) => terrain.stepsTo(a) - terrain.stepsTo(b));
  const goal = food ? terrain.nearestTo(food) : OUTSIDE;
  if (level === "easy") return easyHeading(position, match, goal);
  addCell(position.frames, goal, position.foodAt);
  const { turns, sight } = LIMITS[level];
  scorer.prepare(WEIGHTS[match.rules], sight);
  return search.run(WORK * effort, turns);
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
    const snake = match.snakes[seat] as MatchSnake;
    return () =>
      snake.status === "playing"
        ? directionOf(findHeading(match, seat, level, effort))
        : snake.direction;
  };
}
