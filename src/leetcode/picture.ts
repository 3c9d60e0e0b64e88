import { sameCell } from "../engine/directions.js";
import type { GameView } from "../engine/game.js";
import type { Cell } from "../engine/vocabulary.js";

const MOST_ROWS = 16;
const MOST_COLUMNS = 16;

export const LEGEND = "@ head, o body, t tail, * food, + covered food";

export const fitsPicture = ({ width, height }: { width: number; height: number }): boolean =>
  width <= MOST_COLUMNS && height <= MOST_ROWS;

/** The board as lines of ASCII, with numbered rows and columns. A large one shows the head's part. */
export function drawBoard(game: GameView): string[] {
  const columns = around(game.head.x, game.width, MOST_COLUMNS);
  const rows = around(game.head.y, game.height, MOST_ROWS);
  const labelWidth = String(rows.at(-1)).length;
  const cellWidth = String(columns.at(-1)).length;
  const line = (label: string, cells: string[]): string =>
    [label.padStart(labelWidth), ...cells.map((cell) => cell.padStart(cellWidth))].join(" ");
  const marks = (y: number): string[] => columns.map((x) => markOf(game, { x, y }));
  return [line("", columns.map(String)), ...rows.map((y) => line(String(y), marks(y)))];
}

/** The first of `most` places in a row that has `centre` in its middle, kept within 0 to `side`. */
export const firstAround = (centre: number, side: number, most: number): number =>
  Math.max(0, Math.min(centre - (most >> 1), side - most));

function around(centre: number, side: number, most: number): number[] {
  const first = firstAround(centre, side, most);
  return Array.from({ length: Math.min(side, most) }, (_, index) => first + index);
}

function markOf(game: GameView, cell: Cell): string {
  const isFood = game.foods.some((food) => sameCell(food, cell));
  if (game.isFree(cell.x, cell.y)) return isFood ? "*" : ".";
  if (sameCell(cell, game.head)) return "@";
  if (isFood) return "+";
  return sameCell(cell, game.tail) ? "t" : "o";
}
