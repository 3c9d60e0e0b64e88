import { at, type Grid, type Roads } from "./grid.js";

/**
 * The safe pattern: one-way streets that meet in junctions with as many ways out as in, so a snake
 * that keeps to them always has a move. The argument is in docs/autopilot.md.
 *
 *     ↓ ← ← ←      Even rows run left and odd rows right; even columns run down and odd ones up.
 *     ↓ → → ↑      A last odd row or column is cut into pairs, each a detour from the lane
 *     → → → ↑      beside it.
 */
export interface Lanes extends Roads {
  /**
   * With both sides odd, no lane passes the last corner. It stands in for the cell diagonally next
   * to it, its twin, which lies between the same two cells. Otherwise both are `outside`.
   */
  readonly corner: number;
  readonly twin: number;
}

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

/** The lanes of an open board with both sides at least 2, and the same lanes run backwards. */
export function layLanes(grid: Grid): [Lanes, Lanes] {
  const { width, height, outside } = grid;
  const hasCorner = outside % 2 === 1;
  const corner = hasCorner ? outside - 1 : outside;
  const twin = hasCorner ? corner - width - 1 : outside;
  const exits = new Int32Array(2 * outside).fill(outside);
  const entries = exits.slice();
  for (let cell = 0; cell < corner; cell++) {
    const { x, y } = grid.cellOf(cell);
    for (const heading of headingsFrom(x, y, width, height)) {
      const next = at(grid.exits, 4 * cell + heading);
      if (next === outside || (hasCorner && skipsTwinsDetour(cell, next, twin, width))) continue;
      exits[2 * cell + +(exits[2 * cell] !== outside)] = next;
      entries[2 * next + +(entries[2 * next] !== outside)] = cell;
    }
  }
  return [
    { ways: 2, exits, entries, corner, twin },
    { ways: 2, exits: entries, entries: exits, corner, twin },
  ];
}

function headingsFrom(x: number, y: number, width: number, height: number): number[] {
  if (y === (height & ~1)) return x % 2 === 0 ? [RIGHT] : [UP, LEFT];
  if (x === (width & ~1)) return y % 2 === 1 ? [UP] : [LEFT, DOWN];
  // Lanes cross a wrapping edge only where they meet their own kind: along an even side.
  const across = y % 2 === 1 ? [RIGHT] : x > 0 || width % 2 === 0 ? [LEFT] : [];
  const along = x % 2 === 0 ? [DOWN] : y > 0 || height % 2 === 0 ? [UP] : [];
  return [...across, ...along];
}

/** The twin must be entered from below and left to the right, as the corner could be. */
function skipsTwinsDetour(from: number, to: number, twin: number, width: number): boolean {
  const leadsLeftPair = to === from + 1 && to === twin;
  const turnsBackBelow = from === twin + width && to === from - 1;
  const leadsUp = from === twin && to === twin - width;
  const turnsBackBeside = to === twin + 1 && from === to - width;
  return leadsLeftPair || turnsBackBelow || leadsUp || turnsBackBeside;
}
