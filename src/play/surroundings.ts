import { besideOn, OPPOSITE, sameCell } from "../engine/directions.js";
import type { PlayerView } from "../engine/simulation.js";
import type { Cell, Direction, Food, FoodKind } from "../engine/vocabulary.js";

const DIRECTION_WORDS: Readonly<Record<Direction, string>> = {
  R: "right",
  U: "up",
  D: "down",
  L: "left",
};

const WAYS = Object.keys(DIRECTION_WORDS) as Direction[];
const FOOD_WORDS: Readonly<Record<FoodKind, string>> = {
  plain: "Food",
  portal: "Portal",
  bonus: "Bonus",
  poison: "Poison",
};

/** The free cells in a straight line from the head. On a board that wraps, it is at most one lap. */
export function roomAhead(game: PlayerView, way: Direction): number {
  let room = 0;
  for (let cell = game.head; ; room++) {
    cell = besideOn(game, cell, way);
    if (!game.isFree(cell.x, cell.y) || sameCell(cell, game.head)) return room;
  }
}

export const roomiestWay = (game: PlayerView): Direction =>
  WAYS.toSorted((a, b) => roomAhead(game, b) - roomAhead(game, a))[0] as Direction;

/**
 * Where the nearest food of each kind is, and what is in the way, for a player who cannot see it.
 * `words` names each direction as the screen shows it.
 */
export function describeSurroundings(game: PlayerView, words = DIRECTION_WORDS): string {
  const { head, width, height, foodSize } = game;
  /** To the nearest cell of a food, the short way round a board that wraps. */
  const gap = (from: number, to: number, side: number): number => {
    const plain = Math.max(to, Math.min(from, to + foodSize - 1)) - from;
    return game.edges === "wrap" ? plain - side * Math.round(plain / side) : plain;
  };
  const offsetOf = ({ x, y }: Food): Cell => ({
    x: gap(head.x, x, width),
    y: gap(head.y, y, height),
  });
  const distance = ({ x, y }: Cell): number => Math.abs(x) + Math.abs(y);
  const foods = Object.entries(FOOD_WORDS).map(([kind, name]) => {
    const offsets = game.foods.filter((food) => food.kind === kind).map(offsetOf);
    const [to] = offsets.sort((a, b) => distance(a) - distance(b));
    const leg = (cells: number, on: Direction): string | 0 =>
      cells && `${Math.abs(cells)} ${words[cells > 0 ? on : OPPOSITE[on]]}`;
    return to && `${name} ${[leg(to.x, "R"), leg(to.y, "D")].filter(Boolean).join(", ")}.`;
  });
  const ways = WAYS.filter((way) => game.moves === 0 || way !== OPPOSITE[game.direction]);
  const deadly = ways.filter((way) => !game.canMove(way)).map((way) => words[way]);
  const clear = ways
    .filter((way) => game.canMove(way))
    .map((way) => `${Math.max(1, roomAhead(game, way))} ${words[way]}`);
  return [
    deadly.length > 0 && `Danger ${deadly.join(", ")}.`,
    ...foods,
    clear.length > 0 && `Clear ${clear.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
