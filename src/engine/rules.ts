import { checkChoice, checkInteger, quote, refuse, SnakelineError } from "./error.js";
import {
  MAX_FOOD_COUNT,
  MAX_FOOD_SIZE,
  MAX_GROWTH,
  MAX_SIDE,
  MAX_START_LENGTH,
  MAX_WALLS,
} from "./limits.js";
import { TWIST_NAMES } from "./twists/index.js";
import type { Cell, GameOptions, Rules, TwistName } from "./vocabulary.js";

/** Checks every option but `food`, and fills in the defaults. The result shares nothing. */
export function checkRules(options: GameOptions): Rules {
  if (typeof options !== "object" || options === null) {
    refuse("options", "an object with a width and a height", options);
  }
  const { edges = "walls", start = { x: 0, y: 0 }, startLength = 1, seed = 0 } = options;
  const { foodCount = 1, foodSize = 1, growth = 1, walls = [], twists = [] } = options;
  const width = checkInteger("width", options.width, 1, MAX_SIDE);
  const height = checkInteger("height", options.height, 1, MAX_SIDE);
  const rules: Rules = {
    width,
    height,
    edges: checkChoice("edges", edges, ["walls", "wrap"]),
    start: checkCell("start", start, width, height),
    startLength: checkInteger("startLength", startLength, 1, MAX_START_LENGTH),
    seed: checkInteger("seed", seed, 0, Number.MAX_SAFE_INTEGER),
    foodCount: checkInteger("foodCount", foodCount, 1, MAX_FOOD_COUNT),
    foodSize: checkInteger("foodSize", foodSize, 1, Math.min(MAX_FOOD_SIZE, width, height)),
    growth: checkInteger("growth", growth, 0, MAX_GROWTH),
    walls: checkCells("walls", walls, MAX_WALLS, width, height),
    twists: checkTwists(twists),
  };
  if (rules.walls.some(({ x, y }) => x === start.x && y === start.y)) {
    refuse("start", "a cell without a wall", start);
  }
  return rules;
}

export function checkCell(name: string, cell: Cell, width: number, height: number): Cell {
  return isOnBoard(cell, width, height)
    ? { x: cell.x, y: cell.y }
    : refuseCell(name, cell, width, height, isOnBoard(cell, height, width));
}

export function checkCells(
  name: string,
  cells: readonly Cell[],
  most: number,
  width: number,
  height: number,
): Cell[] {
  if (!Array.isArray(cells) || cells.length > most) {
    refuse(name, `a list of at most ${most} { x, y } cells`, cells);
  }
  const stray = cells.findIndex((cell) => !isOnBoard(cell, width, height));
  if (stray >= 0) {
    const fitsSwapped = cells.every((cell) => isOnBoard(cell, height, width));
    refuseCell(`${name}[${stray}]`, cells[stray], width, height, fitsSwapped);
  }
  return cells.map(({ x, y }) => ({ x, y }));
}

/** Each twist once, in the order in which they act. */
function checkTwists(twists: readonly TwistName[]): TwistName[] {
  if (!Array.isArray(twists)) refuse("twists", "a list of names", twists);
  for (const name of twists) checkChoice("a twist", name, TWIST_NAMES);
  return TWIST_NAMES.filter((name) => twists.includes(name));
}

function isOnBoard(cell: Cell | undefined, width: number, height: number): boolean {
  const { x = -1, y = -1 } = cell ?? {};
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height;
}

function refuseCell(
  name: string,
  cell: unknown,
  width: number,
  height: number,
  fitsSwapped: boolean,
): never {
  throw new SnakelineError(
    `${name} must be a cell { x, y } with x from 0 to ${width - 1} and y from 0 to ${height - 1}, ` +
      `not ${quote(cell)}${fitsSwapped ? ". It would fit with width and height swapped" : ""}`,
  );
}
