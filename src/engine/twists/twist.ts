import type { RandomFood } from "../food/random-food.js";
import type { FoodItem, FoodSupply } from "../food/supply.js";
import type { TwistReport } from "../simulation.js";
import type { Chance } from "../stream.js";
import type { World } from "../world.js";

/**
 * A change to the rules, made through whichever of these hooks it needs. What a twist does is
 * part of the replay format: once released, it never changes.
 */
export interface Twist<Supply extends FoodSupply = FoodSupply> {
  /** After the snake has moved and scored, and before new food is placed. */
  afterEating?(world: World<Supply>, item: FoodItem, report: TwistReport): void;
  /** After new food is placed, the first food included. */
  afterRestock?(world: World<Supply>): void;
  /** After every move that counts, while the game goes on. */
  afterMove?(world: World<Supply>): void;
  /** True turns a fatal move into a blocked one. */
  forgivesCrash?(world: World<Supply>): boolean;
  /** A copy that shares no changing state. */
  clone(chance: Chance): Twist<Supply>;
}

/** A twist that puts things on the board, and so needs random food. */
export type PlacingTwist = Twist<RandomFood>;

/** Several twists as one, which has every hook. */
export interface AllTwists<Supply extends FoodSupply> extends Required<Twist<Supply>> {
  afterEating(world: World<Supply>, item: FoodItem): void;
  /** What the twists have done since this was last called. */
  takeReport(): TwistReport;
  clone(chance: Chance): AllTwists<Supply>;
}

/** The hooks run in the list's order. */
export function combine<Supply extends FoodSupply>(twists: Twist<Supply>[]): AllTwists<Supply> {
  const moveWatchers = twists.filter((twist) => twist.afterMove);
  let report: TwistReport = {};
  return {
    afterEating(world, item) {
      for (const twist of twists) twist.afterEating?.(world, item, report);
    },
    afterRestock(world) {
      for (const twist of twists) twist.afterRestock?.(world);
    },
    afterMove(world) {
      for (const twist of moveWatchers) twist.afterMove?.(world);
    },
    forgivesCrash: (world) => twists.some((twist) => twist.forgivesCrash?.(world)),
    takeReport() {
      const taken = report;
      report = {};
      return taken;
    },
    clone: (chance) => combine(twists.map((twist) => twist.clone(chance))),
  };
}

/** Nothing harmful appears within this many steps of the head. */
const FAIR_DISTANCE = 3;

export function isFarFromHead({ board, body }: World, spot: number): boolean {
  return board.distance(spot, body.head) > FAIR_DISTANCE;
}
