import { at, type Grid, wayBetween } from "./grid.js";
import { GOOD, NEVER, type Position } from "./position.js";

/** Up and down before right and left, so that the walk winds to and fro and takes long. */
const WINDING_ORDER = [0, 2, 1, 3];

/** Off the lanes, the test of safety: can the head get back behind its tail? */
export class Escape {
  private readonly arrivals: Int32Array;

  constructor(grid: Grid) {
    this.arrivals = grid.table();
  }

  /**
   * 0 if a walk that passes no food meets the body late enough to follow it for ever, with time to
   * spare for one meal that appears on the way. Otherwise, by how many moves the best walk misses.
   */
  shortfall({ grid, body, head, freeAt, food, stay, growth, pending }: Position): number {
    const { arrivals } = this;
    // The body cannot be followed through a portal that has closed.
    const lastLeap = body.findLastIndex(
      (cell, index) => index > 0 && wayBetween(grid, body[index - 1] as number, cell) < 0,
    );
    const unbrokenFrom = Math.max(0, lastLeap) + 1 + pending;
    arrivals.fill(-1)[head] = 0;
    let least = NEVER;
    for (const walk = [head]; walk.length > 0; ) {
      const from = walk.at(-1) as number;
      const move = walk.length;
      let onward = -1;
      for (const way of WINDING_ORDER) {
        const cell = at(grid.exits, 4 * from + way);
        const opens = at(freeAt, cell);
        if (opens >= unbrokenFrom)
          least = Math.min(least, opens + Math.min(growth, move - 1) - move);
        if (onward < 0 && opens <= move && at(arrivals, cell) < 0 && food[cell] !== GOOD)
          onward = cell;
      }
      least = Math.min(least, stay + growth - move + 1);
      if (least <= 0) return 0;
      if (onward < 0) walk.pop();
      else arrivals[onward] = walk.push(onward);
    }
    return least;
  }
}
