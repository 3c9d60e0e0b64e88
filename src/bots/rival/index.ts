import { DIRECTIONS } from "../../engine/directions.js";
import type { MatchBot } from "../../engine/match/match.js";
import type { Level } from "./levels.js";

export function rival(_level: Level, _options: { effort?: number } = {}): MatchBot {
  return (match, seat) => () => DIRECTIONS.find((way) => match.canMove(seat, way)) ?? "U";
}
