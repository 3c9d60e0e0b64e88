import { at, type Grid, wayBetween } from "./grid.js";
import { GOOD, NEVER, type Position } from "./position.js";

/** Up and down before right and left, so that the walk winds to and fro and takes long. */
const WINDING_ORDER = [0, 2, 1, 3];

/** Without a cycle, the test of safety: can the head get back behind its tail? */
export class Escape {
  /** The move on which the present walk entered each cell, or -1. */
  private readonly arrivals: Int32Array;
  /** The exit to try first from each cell, so that an escape once counted on is found again. */
  private readonly hints: Int32Array;
  private found: number[] = [];
  private readonly grid: Grid;

  constructor(grid: Grid) {
    this.grid = grid;
    this.arrivals = grid.table();
    this.hints = grid.table();
  }

  /** Counts on the escape that was found last. */
  commit(): void {
    const { found, hints, grid } = this;
    hints.fill(0);
    for (let index = 1; index < found.length; index++) {
      const from = found[index - 1] as number;
      hints[from] = wayBetween(grid, from, found[index] as number);
    }
  }

  /**
   * 0 if a walk that passes no food meets the body late enough to follow it for ever, with time to
   * spare for one meal that appears on the way. Otherwise, by how many moves the best walk misses.
   */
  shortfall({ body, head, freeAt, food, stay, growth, pending }: Position): number {
    const { arrivals, hints, grid } = this;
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
      const spare = Math.min(growth, move - 1);
      let onward = -1;
      for (const turn of WINDING_ORDER) {
        const cell = at(grid.exits, 4 * from + (turn ^ at(hints, from)));
        const arrival = at(arrivals, cell);
        const opens = arrival >= 0 && walk[arrival] === cell ? arrival + stay : at(freeAt, cell);
        if (opens >= unbrokenFrom) least = Math.min(least, opens + spare - move);
        if (onward < 0 && arrival < 0 && opens <= move && food[cell] !== GOOD) onward = cell;
      }
      if (least <= 0) {
        this.found = walk;
        return 0;
      }
      if (onward < 0) walk.pop();
      else arrivals[onward] = walk.push(onward) - 1;
    }
    return least;
  }
}
