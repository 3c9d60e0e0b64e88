import type { Board } from "../board.js";
import { Body } from "../body.js";
import { boardOf } from "../create-world.js";
import { refuse, SnakelineError } from "../error.js";
import { Region } from "../region.js";
import { NOWHERE, type Spot, spotAt } from "../spot.js";
import { openStream } from "../stream.js";
import { Contents } from "./contents.js";
import { Hazards } from "./hazards.js";
import { MatchWorld } from "./match-world.js";
import { type Position, readPosition } from "./position.js";
import { checkMatchRules, type MatchRules } from "./rules.js";
import { Snake } from "./snake.js";
import { dealStarts, nearest, type Starts } from "./starts.js";
import type { MatchOptions } from "./vocabulary.js";

const START_LENGTH = 3;

/** Checks the options, and makes a match's first position. */
export function createMatch(options: MatchOptions): MatchWorld {
  const rules = checkMatchRules(options);
  const { width, height } = rules;
  const board = boardOf(rules);
  const stream = openStream(rules.seed, "match");
  const given = options.position && readPosition(options.position, board);
  const region = regionOf(
    rules,
    board,
    given?.snakes[0]?.body.head ?? spotAt(width >> 1, height >> 1),
  );
  const {
    snakes,
    foods,
    hazards: listed,
    turn,
  } = given ?? firstPosition(rules, dealStarts(rules, board, region, stream));

  const contents = Contents.empty(width, height);
  for (const snake of snakes) snake.toggleCells(contents);
  for (const food of foods) contents.addFood(food);
  const whole = { left: 0, top: 0, width, height };
  const hazards = listed.length > 0 ? Hazards.from(whole, listed) : new Hazards(whole);
  return new MatchWorld(rules, stream, {
    board,
    region,
    snakes,
    living: snakes,
    contents,
    hazards,
    turn,
  });
}

function firstPosition({ traits }: MatchRules, { heads, foods }: Starts): Position {
  const snakes: Snake[] = [];
  for (const head of heads) snakes.push(new Snake(snakes.length, new Body(head), START_LENGTH - 1));
  return { snakes, foods: traits.alwaysGrows ? [] : foods, hazards: [], turn: 0 };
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
