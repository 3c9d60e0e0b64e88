import { refuse } from "./error.js";
import type { Cell, Direction } from "./vocabulary.js";

/** A cell packed into one small integer, so that a step is one addition. */
export type Spot = number;

/** A direction as a number: its place in `DIRECTIONS`. `heading ^ 2` is the opposite one. */
export type Heading = number;

export const X_BITS = 15;
/** The difference between a spot and the one above it. */
export const ROW = 1 << X_BITS;
const X_MASK = ROW - 1;
/** The top bit of each coordinate, which no cell on a board has set. */
export const SIGNS = (ROW >> 1) * (ROW + 1);

/** Equal to no cell on a board, nor to any cell one step off it. */
export const NOWHERE: Spot = -2;

export const DIRECTIONS: readonly Direction[] = ["U", "R", "D", "L"];
const STEPS = new Int32Array([-ROW, 1, ROW, -1]);

export const spotAt = (x: number, y: number): Spot => (y << X_BITS) | x;
export const xOf = (spot: Spot): number => spot & X_MASK;
export const yOf = (spot: Spot): number => spot >>> X_BITS;
export const cellOf = (spot: Spot): Cell => ({ x: xOf(spot), y: yOf(spot) });
export const stepOf = (heading: Heading): number => STEPS[heading] as number;
export const directionOf = (heading: Heading): Direction => DIRECTIONS[heading] as Direction;
export const headingBetween = (from: Spot, to: Spot): Heading => STEPS.indexOf(to - from);

/** Adds the comparisons up, since branching on them mispredicts on a twisty path. */
export function headingOf(direction: Direction): Heading {
  const place =
    +(direction === "U") |
    (+(direction === "R") << 1) |
    (+(direction === "D") * 3) |
    (+(direction === "L") << 2);
  return place === 0 ? refuseDirection(direction) : place - 1;
}

function refuseDirection(direction: unknown): never {
  return refuse("direction", '"U", "D", "L" or "R"', direction);
}
