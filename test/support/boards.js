import { DIRECTIONS, offsetOf } from "./model.js";

const FOOD_MARKS = { plain: "*", portal: "O", poison: "x", bonus: "$" };

/** A game as rows of text: @ head, o body, # wall, and * O x $ for the foods. */
export function draw(game) {
  const rows = Array.from({ length: game.height }, () => Array(game.width).fill("."));
  for (const { x, y, kind } of game.foods) rows[y][x] = FOOD_MARKS[kind];
  for (const { x, y } of game.walls) rows[y][x] = "#";
  for (const { x, y } of game.cells()) rows[y][x] = "o";
  rows[game.head.y][game.head.x] = "@";
  return rows.map((row) => row.join(""));
}

export const play = (game, moves) => Array.from(moves, (move) => game.move(move));

/** The safe move that gets nearest to a food that `wants` accepts, or "U" if none is safe. */
export function towardsFood(game, wants = () => true) {
  const foods = game.foods.filter(wants);
  const distanceAfter = (direction) => {
    const [dx, dy] = offsetOf(direction);
    const [x, y] = [game.head.x + dx, game.head.y + dy];
    return Math.min(1e9, ...foods.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
  };
  const safe = DIRECTIONS.filter((direction) => game.canMove(direction));
  return safe.sort((a, b) => distanceAfter(a) - distanceAfter(b))[0] ?? "U";
}

/** Chases food until `isDone`, the game's end or `limit` moves. Returns the moves. */
export function chase(game, isDone, wants = undefined, limit = 2000) {
  let moves = "";
  while (game.status === "playing" && !isDone() && moves.length < limit) {
    moves += towardsFood(game, wants);
    game.move(moves.at(-1));
  }
  return moves;
}
