import { Board } from "../board.js";
import { Body } from "../body.js";
import { refuse, SnakelineError } from "../error.js";
import { Region } from "../region.js";
import { NOWHERE, type Spot, spotAt } from "../spot.js";
import { openStream } from "../stream.js";
import { Hazards } from "./hazards.js";
import { MatchWorld } from "./match-world.js";
import { readPosition } from "./position.js";
import { checkMatchRules, type MatchRules } from "./rules.js";
import { Snake } from "./snake.js";
import { dealStarts, nearest } from "./starts.js";
import type { MatchOptions } from "./vocabulary.js";

const START_LENGTH = 3;

/** Checks the options, and makes a match's first position. */
export function createMatch(options: MatchOptions): MatchWorld {
  const rules = checkMatchRules(options);
  const { width, height, traits } = rules;
  const board = new Board(width, height, rules.edges === "wrap");
  for (const { x, y } of rules.walls) board.addWall(spotAt(x, y));
  const stream = openStream(rules.seed, "match");
  const whole = { left: 0, top: 0, width, height };

  if (options.position !== undefined) {
    const { snakes, foods, hazards: listed, turn } = readPosition(options.position, board);
    const region = regionOf(rules, board, (snakes[0] as Snake).body.head);
    const hazards = listed.length > 0 ? Hazards.from(whole, listed) : new Hazards(whole);
    return new MatchWorld(rules, board, stream, { region, snakes, foods, hazards, turn });
  }
  const region = regionOf(rules, board, spotAt(width >> 1, height >> 1));
  const { heads, foods } = dealStarts(rules, board, region, stream);
  if (traits.alwaysGrows) foods.clear();
  const snakes = heads.map((head, seat) => new Snake(seat, new Body(head), START_LENGTH - 1));
  const hazards = new Hazards(whole);
  return new MatchWorld(rules, board, stream, { region, snakes, foods, hazards, turn: 0 });
}

/** The part of the board that holds the `start`, or else the open cell nearest to `otherwise`. */
function regionOf({ start }: MatchRules, board: Board, otherwise: Spot): Region {
  const wish = start ? spotAt(start.x, start.y) : otherwise;
  if (!board.isWall(wish)) return new Region(board, wish);
  if (start) refuse("start", "a cell without a wall", start);
  const open = nearest(board, wish, () => true);
  if (open === NOWHERE) throw new SnakelineError("the board is all walls");
  return new Region(board, open);
}
