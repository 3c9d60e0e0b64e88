import type { Cell } from "../../engine/vocabulary.js";
import { at, type Grid, type Roads } from "./grid.js";

/**
 * The ways round a board on which one cycle can pass every cell.
 *
 * With both sides odd, none can. One cell, the hole, is then left out. It can stand in for its
 * twin, the cell above it to the left, since the twin is only passed between two cells beside both.
 */
export interface Streets {
  /** Both are `Grid.outside` on a board with an even side. */
  readonly hole: number;
  readonly twin: number;
  readonly twoWay: Roads;
  /** The one-way pattern, and the same run backwards. */
  readonly lanes: readonly [Roads, Roads];
}

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

/** For a board with both sides at least 2. Streets run through `walls`, but the hole avoids them. */
export function layStreets(grid: Grid, walls: ReadonlySet<number> = new Set()): Streets {
  const { width, height, outside } = grid;
  const spare = { x: spareLine(width), y: spareLine(height) };
  const hasHole = outside % 2 === 1;
  const isWalled = (hole: number): boolean =>
    [0, 1, width, width + 1].some((back) => walls.has(hole - back));
  while (hasHole && spare.x > 2 && isWalled(grid.numberOf(spare))) spare.x -= 2;
  const hole = hasHole ? grid.numberOf(spare) : outside;
  const twin = hasHole ? hole - width - 1 : outside;
  const [beforeTwin, afterTwin] = [twin + width, twin + 1];
  const allows = (cell: number, neighbour: number): boolean =>
    cell !== hole && (cell !== twin || neighbour === beforeTwin || neighbour === afterTwin);
  const open = grid.exits.map((to, way) =>
    allows(way >> 2, to) && allows(to, way >> 2) ? to : outside,
  );

  const exits = new Int32Array(2 * outside).fill(outside);
  const entries = exits.slice();
  for (let cell = 0; cell < outside; cell++) {
    for (const heading of headingsFrom(grid.cellOf(cell), spare)) {
      const next = at(open, 4 * cell + heading);
      const missesTwin =
        (cell === beforeTwin && next !== twin) || (next === afterTwin && cell !== twin);
      if (next === outside || missesTwin) continue;
      exits[2 * cell + +(exits[2 * cell] !== outside)] = next;
      entries[2 * next + +(entries[2 * next] !== outside)] = cell;
    }
  }
  const lanes = [
    { ways: 2, exits, entries },
    { ways: 2, exits: entries, entries: exits },
  ] as const;
  return { hole, twin, twoWay: { ways: 4, exits: open, entries: open }, lanes };
}

/** The row or column that an odd side has over: near the rim, but leaving the rim's lane straight. */
const spareLine = (side: number): number => (side % 2 === 0 ? side : Math.max(2, side - 3));

/**
 * Rows run left and right by turns, and columns down and up, so each 2×2 block is a small loop. In
 * a spare line the blocks are squeezed to 2×1. The lanes meet in junctions that have as many ways
 * out as in, so a snake that keeps to them can never be trapped.
 */
function headingsFrom({ x, y }: Cell, spare: Cell): number[] {
  const runsDown = (x - +(x > spare.x)) % 2 === 0;
  const runsLeft = (y - +(y > spare.y)) % 2 === 0;
  if (y === spare.y) return runsDown ? [RIGHT, DOWN] : [LEFT, UP];
  if (x === spare.x) return runsLeft ? [LEFT, DOWN] : [RIGHT, UP];
  return [runsLeft ? LEFT : RIGHT, runsDown ? DOWN : UP];
}
