import type { Board } from "../board.js";
import { Body } from "../body.js";
import { checkInteger, refuse } from "../error.js";
import { MAX_START_LENGTH, MAX_WALLS } from "../limits.js";
import { checkCells } from "../rules.js";
import { type Spot, STRIDES, spotAt } from "../spot.js";
import type { Cell } from "../vocabulary.js";
import { checkTurns } from "./rules.js";
import { Snake } from "./snake.js";
import { FULL_HEALTH, type MatchPosition, type SnakePosition } from "./vocabulary.js";

const MOST_FOODS = 100_000;

export interface Position {
  readonly snakes: Snake[];
  readonly foods: readonly Spot[];
  readonly hazards: Spot[];
  readonly turn: number;
}

/** A position that a user gave, checked and in the engine's terms. */
export function readPosition(position: MatchPosition, board: Board): Position {
  const { foods = [], hazards = [], turn = 0 } = position;
  const snakes: Snake[] = [];
  for (const given of position.snakes) snakes.push(readSnake(given, board, snakes));
  return {
    snakes,
    foods: openSpots("position.foods", foods, MOST_FOODS, board),
    hazards: spotsOf("position.hazards", hazards, MAX_WALLS, board),
    turn: checkTurns("position.turn", turn, 0),
  };
}

function readSnake(given: SnakePosition, board: Board, others: readonly Snake[]): Snake {
  const name = `position.snakes[${others.length}]`;
  const cells = given?.cells;
  const spots = openSpots(`${name}.cells`, cells, MAX_START_LENGTH, board);
  const [tail] = spots;
  if (tail === undefined) refuse(`${name}.cells`, "a list of at least one cell", cells);
  const snake = new Snake(others.length, new Body(tail), 0);
  const { body } = snake;
  for (const [index, spot] of spots.entries()) {
    const complain = (expected: string): never =>
      refuse(`${name}.cells[${index}]`, expected, cells[index]);
    if (others.some((other) => other.body.covers(spot))) complain("a cell without another snake");
    if (spot === tail && body.length === 1) continue;
    const stride = STRIDES.find((each) => board.beside(body.head, each) === spot);
    if (stride === undefined) complain("beside the cell before it, from tail to head");
    if (body.covers(spot)) complain("a cell that the snake does not cover already");
    snake.stacked = 1;
    snake.advance(board, spot, stride as number);
  }
  const { length = spots.length, health = FULL_HEALTH } = given;
  snake.stacked =
    checkInteger(`${name}.length`, length, spots.length, MAX_START_LENGTH) - body.length;
  snake.health = checkInteger(`${name}.health`, health, 1, FULL_HEALTH);
  return snake;
}

const spotsOf = (name: string, cells: readonly Cell[], most: number, board: Board): Spot[] =>
  checkCells(name, cells, most, board.width, board.height).map(({ x, y }) => spotAt(x, y));

function openSpots(name: string, cells: readonly Cell[], most: number, board: Board): Spot[] {
  const spots = spotsOf(name, cells, most, board);
  const walled = spots.findIndex((spot) => board.isWall(spot));
  if (walled >= 0) refuse(`${name}[${walled}]`, "a cell without a wall", cells[walled]);
  return spots;
}
