import type { Twist } from "./twist.js";

/** Head and tail swap after each meal. */
export function reverse(): Twist {
  return {
    afterEating({ board, body }, item) {
      if (item.points > 0) body.reverse(board);
    },
    clone: reverse,
  };
}
