import { Bitmap } from "./bitmap.js";
import { cellOf, NOWHERE, SIGNS, type Spot, type Stride, spotAt, xOf, yOf } from "./spot.js";
import type { Cell } from "./vocabulary.js";

/** A board's walls. Clones share one set until a wall is added. */
class Walls {
  readonly spots: Spot[];
  readonly bitmap: Bitmap;
  isShared = false;
  cells: readonly Cell[] | undefined = undefined;

  constructor(spots: Spot[], bitmap: Bitmap) {
    this.spots = spots;
    this.bitmap = bitmap;
  }
}

const NO_CELLS: readonly Cell[] = Object.freeze([]);

/** The ground: its size, its kind of edge and its walls. It knows nothing of snakes or food. */
export class Board {
  /** The bottom right cell. */
  private readonly last: Spot;
  readonly wraps: boolean;
  private walls: Walls | undefined = undefined;

  constructor(width: number, height: number, wraps: boolean) {
    this.last = spotAt(width - 1, height - 1);
    this.wraps = wraps;
  }

  get width(): number {
    return xOf(this.last) + 1;
  }

  get height(): number {
    return yOf(this.last) + 1;
  }

  get wallSpots(): readonly Spot[] {
    return this.walls?.spots ?? [];
  }

  get wallCount(): number {
    return this.walls?.spots.length ?? 0;
  }

  /** Frozen, and the same array until a wall is added, so that views can cache by identity. */
  get wallCells(): readonly Cell[] {
    const { walls } = this;
    if (walls === undefined) return NO_CELLS;
    const known = walls.cells ?? NO_CELLS;
    if (known.length === walls.spots.length) return known;
    const added = walls.spots.slice(known.length).map((spot) => Object.freeze(cellOf(spot)));
    walls.cells = Object.freeze([...known, ...added]);
    return walls.cells;
  }

  /** Whether a spot is on the board and has no wall. */
  isOpen(spot: Spot): boolean {
    return this.contains(spot) && (this.walls === undefined || !this.isWall(spot));
  }

  /** The same for any numbers that a user gives. */
  isOpenAt(x: number, y: number): boolean {
    if (x !== x >>> 0 || y !== y >>> 0 || x >= this.width || y >= this.height) return false;
    return !this.isWall(spotAt(x, y));
  }

  /** The next cell in a direction, or `NOWHERE` past a deadly edge. */
  beside(spot: Spot, stride: Stride): Spot {
    const next = spot + stride;
    if (this.contains(next)) return next;
    return this.wraps ? this.oppositeEdge(spot, stride) : NOWHERE;
  }

  /** Steps between two cells, ignoring walls. */
  distance(a: Spot, b: Spot): number {
    const across = Math.abs(xOf(a) - xOf(b));
    const down = Math.abs(yOf(a) - yOf(b));
    if (!this.wraps) return across + down;
    return Math.min(across, this.width - across) + Math.min(down, this.height - down);
  }

  isWall(spot: Spot): boolean {
    return this.walls?.bitmap.has(spot) === true;
  }

  addWall(spot: Spot): void {
    if (this.isWall(spot)) return;
    let walls = this.walls ?? new Walls([], Bitmap.covering(this.width, this.height));
    if (walls.isShared) walls = new Walls(walls.spots.slice(), walls.bitmap.clone());
    walls.spots.push(spot);
    walls.bitmap.toggle(spot);
    this.walls = walls;
  }

  clone(): Board {
    const copy = new Board(this.width, this.height, this.wraps);
    if (this.walls !== undefined) this.walls.isShared = true;
    copy.walls = this.walls;
    return copy;
  }

  /** For a spot at most one step off. There it, or what is left of `last` after it, is negative. */
  private contains(spot: Spot): boolean {
    return ((spot | (this.last - spot)) & SIGNS) === 0;
  }

  private oppositeEdge(spot: Spot, stride: Stride): Spot {
    const span = stride & 1 ? this.width - 1 : this.height - 1;
    return (spot - stride * span) | 0;
  }
}
