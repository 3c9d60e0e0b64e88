import { refuse } from "./error.js";
import type { Cell, Direction } from "./vocabulary.js";

/** A cell packed into one small integer, so that a step is one addition. */
export type Spot = number;

/** A direction as what it adds to a spot. `-stride` is the opposite one. */
export type Stride = number;

/** A direction in two bits: its place in `DIRECTIONS`. `heading ^ 2` is the opposite one. */
export type Heading = number;

/** A rectangle of cells. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const X_BITS = 15;
/** The difference between a spot and the one above it. */
export const ROW = 1 << X_BITS;
const X_MASK = ROW - 1;
/** The top bit of each coordinate, which no cell on a board has set. */
export const SIGNS = (ROW >> 1) * (ROW + 1);

/** Equal to no cell on a board, nor to any cell one step off it. */
export const NOWHERE: Spot = -2;

export const spotAt = (x: number, y: number): Spot => (y << X_BITS) | x;
export const xOf = (spot: Spot): number => spot & X_MASK;
export const yOf = (spot: Spot): number => spot >>> X_BITS;
export const cellOf = (spot: Spot): Cell => ({ x: xOf(spot), y: yOf(spot) });

/** By heading. */
export const STRIDES: Readonly<Int32Array> = new Int32Array([-ROW, 1, ROW, -1]);

/** The inverse of `STRIDES`, without a branch. */
export const headingAlong = (stride: Stride): Heading => (stride | ((stride >> 15) + 1)) & 3;

/** Adds the comparisons up, since branching on them mispredicts on a twisty path. */
export function strideOf(direction: Direction): Stride {
  const down = +(direction === "D") - +(direction === "U");
  return (down << 15) + +(direction === "R") - +(direction === "L") || refuseDirection(direction);
}

function refuseDirection(direction: unknown): never {
  return refuse("direction", '"U", "D", "L" or "R"', direction);
}
