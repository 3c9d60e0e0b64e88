import { type Heading, headingAlong, type Stride, strideOf } from "./spot.js";
import type { Cell, Direction, Rules } from "./vocabulary.js";

export const DIRECTIONS: readonly Direction[] = ["U", "R", "D", "L"];

export const directionOf = (heading: Heading): Direction => DIRECTIONS[heading] as Direction;
export const directionAlong = (stride: Stride): Direction => directionOf(headingAlong(stride));

/** Refuses anything that is not a direction. */
export const headingOf = (direction: Direction): Heading => headingAlong(strideOf(direction));

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: "D", D: "U", L: "R", R: "L" };

export const OFFSETS: Readonly<Record<Direction, Cell>> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

/** The next cell in a direction, which may be off the board. */
export function beside(cell: Cell, direction: Direction): Cell {
  const offset = OFFSETS[direction];
  return { x: cell.x + offset.x, y: cell.y + offset.y };
}

/** As `beside`, but across an edge that wraps. */
export function besideOn(
  { width, height, edges }: Pick<Rules, "width" | "height" | "edges">,
  cell: Cell,
  direction: Direction,
): Cell {
  const { x, y } = beside(cell, direction);
  return edges === "wrap" ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
}

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;
