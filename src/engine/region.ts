import type { Board } from "./board.js";
import { type Spot, spotAt, xOf, yOf } from "./spot.js";

/**
 * The cells that can be reached from a start, walls permitting, and the rectangle around them.
 * It is found and kept as horizontal runs, so its cost follows the walls and not the area.
 */
export class Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly size: number;
  /** Left out when every cell without a wall can be reached. */
  private readonly runs: Runs | undefined;

  constructor(board: Board, start: Spot) {
    const open = board.width * board.height - board.wallCount;
    let [left, top, right, bottom, size] = [0, 0, board.width - 1, board.height - 1, open];
    let reached: Runs | undefined;
    if (board.wallCount > 0) {
      reached = flood(board, openRuns(board), start);
      [left, right, size] = [right, left, 0];
      for (const [index, first] of reached.firsts.entries()) {
        const last = reached.lasts[index] as Spot;
        left = Math.min(left, xOf(first));
        right = Math.max(right, xOf(last));
        size += last - first + 1;
      }
      top = yOf(reached.firsts[0] as Spot);
      bottom = yOf(reached.lasts.at(-1) as Spot);
    }
    this.left = left;
    this.top = top;
    this.width = right - left + 1;
    this.height = bottom - top + 1;
    this.size = size;
    this.runs = size === open ? undefined : reached;
  }

  /** Whether a cell without a wall is walled off from the start. */
  isSealed(spot: Spot): boolean {
    const { runs } = this;
    if (runs === undefined) return false;
    return !((runs.firsts[firstEndingFrom(runs, spot)] as Spot) <= spot);
  }

  /** Whether `holds` for the top left of some square. Sealed cells cost nothing to pass over. */
  someSquare(side: number, holds: (topLeft: Spot) => boolean): boolean {
    const { left, top, width, height, runs } = this;
    const lastRow = top + height - side;
    const someIn = (first: Spot, last: Spot): boolean => {
      for (let spot = first; spot <= last + 1 - side; spot++) if (holds(spot)) return true;
      return false;
    };
    if (runs !== undefined) {
      return runs.firsts.some(
        (first, run) => yOf(first) <= lastRow && someIn(first, runs.lasts[run] as Spot),
      );
    }
    for (let y = top; y <= lastRow; y++) {
      if (someIn(spotAt(left, y), spotAt(left + width - 1, y))) return true;
    }
    return false;
  }
}

/** Stretches of cells within a row, sorted; each has its first and its last cell. */
interface Runs {
  readonly firsts: Spot[];
  readonly lasts: Spot[];
}

function openRuns({ width, height, wallSpots }: Board): Runs {
  const walls = Int32Array.from(wallSpots).sort();
  const runs: Runs = { firsts: [], lasts: [] };
  let nextWall = 0;
  for (let y = 0; y < height; y++) {
    const rowEnd = spotAt(width, y);
    for (let first = spotAt(0, y); first < rowEnd; ) {
      const wall = walls[nextWall] ?? rowEnd;
      const end = Math.min(wall, rowEnd);
      if (wall < rowEnd) nextWall++;
      if (first < end) {
        runs.firsts.push(first);
        runs.lasts.push(end - 1);
      }
      first = end + 1;
    }
  }
  return runs;
}

function flood({ width, height, wraps }: Board, runs: Runs, start: Spot): Runs {
  const { firsts, lasts } = runs;
  const isReached = new Uint8Array(firsts.length);
  const waiting: number[] = [];
  const reach = (left: number, right: number, y: number): void => {
    let run = firstEndingFrom(runs, spotAt(left, y));
    for (; (firsts[run] as Spot) <= spotAt(right, y); run++) {
      if (isReached[run] === 0) waiting.push(run);
      isReached[run] = 1;
    }
  };
  reach(xOf(start), xOf(start), yOf(start));
  for (let run = waiting.pop(); run !== undefined; run = waiting.pop()) {
    const first = firsts[run] as Spot;
    const [left, right, y] = [xOf(first), xOf(lasts[run] as Spot), yOf(first)];
    if (wraps || y > 0) reach(left, right, (y + height - 1) % height);
    if (wraps || y < height - 1) reach(left, right, (y + 1) % height);
    if (wraps && left === 0) reach(width - 1, width - 1, y);
    if (wraps && right === width - 1) reach(0, 0, y);
  }
  const wasReached = (_: Spot, run: number): boolean => isReached[run] === 1;
  return { firsts: firsts.filter(wasReached), lasts: lasts.filter(wasReached) };
}

function firstEndingFrom({ lasts }: Runs, spot: Spot): number {
  let [low, high] = [0, lasts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lasts[middle] as Spot) < spot) low = middle + 1;
    else high = middle;
  }
  return low;
}
