import type { Board } from "../board.js";
import type { Body } from "../body.js";
import { NOWHERE, type Spot } from "../spot.js";
import type { Chance } from "../stream.js";
import type { FoodKind } from "../vocabulary.js";

/** One food on the board. It never changes, so clones share it. */
export interface FoodItem {
  /** Its top left cell. */
  readonly spot: Spot;
  readonly kind: FoodKind;
  /** Negative for a bad food, which adds no growth and is not needed for a win. */
  readonly points: number;
  /** Where the head lands instead, on another food that goes with this one; or `NOWHERE`. */
  readonly exit: Spot;
  /** The last move on which it can be eaten, or 0 if it keeps. */
  readonly lastMove: number;
  /** Whether it is one of the `foodCount` foods that are kept on the board. */
  readonly isCounted: boolean;
}

export function plainItem(spot: Spot): FoodItem {
  return { spot, kind: "plain", points: 1, exit: NOWHERE, lastMove: 0, isCounted: true };
}

/** What food must keep off. */
export interface Ground {
  readonly board: Board;
  readonly body: Body;
}

export interface FoodSupply {
  /** Cells looked at so far, in finding places for food. */
  readonly cellsTried: number;
  covers(spot: Spot): boolean;
  /** The food that covers a cell. */
  at(spot: Spot): FoodItem | undefined;
  items(): readonly FoodItem[];
  remove(item: FoodItem): void;
  /** Replaces what was eaten. False means that the game is won. */
  restock(ground: Ground): boolean;
  clone(chance: Chance): FoodSupply;
}
