import type { Twist } from "./twist.js";

/** Head and tail swap after each meal. */
export function reverse(): Twist {
  return {
    afterEating({ board, body }, item, report) {
      if (item.points <= 0) return;
      body.reverse(board);
      report.isReversed = true;
    },
    clone: reverse,
  };
}
