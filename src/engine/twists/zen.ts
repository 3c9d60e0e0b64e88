import { STRIDES } from "../spot.js";
import type { Twist } from "./twist.js";

/** Nothing kills: a blocked snake waits, and the game ends only when every direction is blocked. */
export function zen(): Twist {
  return {
    forgivesCrash: (world) => STRIDES.some((stride) => world.canMove(stride)),
    clone: zen,
  };
}
