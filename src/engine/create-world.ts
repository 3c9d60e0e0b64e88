import { Board } from "./board.js";
import { Body } from "./body.js";
import { refuse } from "./error.js";
import { ListedBlocks, ListedFood } from "./food/listed-food.js";
import { RandomFood } from "./food/random-food.js";
import type { FoodSupply } from "./food/supply.js";
import { MAX_LISTED_FOODS } from "./limits.js";
import { Region } from "./region.js";
import { checkCells } from "./rules.js";
import { spotAt } from "./spot.js";
import { openStream } from "./stream.js";
import { TWIST_NAMES, TWISTS } from "./twists/index.js";
import { combine, type Twist } from "./twists/twist.js";
import type { Cell, Rules } from "./vocabulary.js";
import { World } from "./world.js";

/** The first position of a game with random food. */
export function createWorld(rules: Rules): World {
  const board = boardOf(rules);
  const food = randomFood(rules, board, new Region(board, spotAt(rules.start.x, rules.start.y)));
  return begin(
    rules,
    board,
    food,
    rules.twists.map((name) => TWISTS[name].create(rules.seed)),
  );
}

/** The same with a list of foods, which no screen has a use for. */
export function createListedWorld(rules: Rules, list: readonly Cell[]): World {
  const board = boardOf(rules);
  return begin(rules, board, listedFood(rules, board, list), plainTwists(rules));
}

export function boardOf({
  width,
  height,
  edges,
  walls,
}: Pick<Rules, "width" | "height" | "edges" | "walls">): Board {
  const board = new Board(width, height, edges === "wrap");
  for (const { x, y } of walls) board.addWall(spotAt(x, y));
  return board;
}

function begin<Supply extends FoodSupply>(
  { start, growth, startLength }: Rules,
  board: Board,
  food: Supply,
  twists: Twist<Supply>[],
): World<Supply> {
  const world = new World(board, new Body(spotAt(start.x, start.y)), food, growth);
  world.pendingGrowth = startLength - 1;
  if (twists.length > 0) world.twist = combine(twists);
  world.restock();
  return world;
}

function randomFood(
  { seed, foodCount, foodSize }: Rules,
  board: Board,
  region: Region,
): RandomFood {
  const cellsAndWalls = region.size + board.wallCount;
  const plan = { region, cellsAndWalls, count: foodCount, size: foodSize };
  return new RandomFood(plan, openStream(seed, "food"), openStream(seed, "redraw"));
}

function listedFood(rules: Rules, board: Board, list: readonly Cell[]): ListedFood {
  const { width, height, foodSize, foodCount } = rules;
  if (foodCount !== 1) refuse("foodCount", "1 when food is a list", foodCount);
  const cells = checkCells(
    "food",
    list,
    MAX_LISTED_FOODS,
    width - foodSize + 1,
    height - foodSize + 1,
  );
  const spots = cells.map(({ x, y }) => spotAt(x, y));
  const walled = spots.findIndex((spot) => board.isWall(spot));
  if (walled >= 0) refuse(`food[${walled}]`, "a cell without a wall", cells[walled]);
  return foodSize === 1 ? new ListedFood(spots, 0) : new ListedBlocks(spots, 0, foodSize);
}

function plainTwists({ twists }: Rules): Twist[] {
  const allowed = TWIST_NAMES.filter((name) => !TWISTS[name].places).join(" or ");
  return twists.map((name) => {
    const twist = TWISTS[name];
    return twist.places
      ? refuse("a twist", `${allowed} when food is a list`, name)
      : twist.create();
  });
}
