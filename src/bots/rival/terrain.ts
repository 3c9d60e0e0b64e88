import { DIRECTIONS, OFFSETS } from "../../engine/directions.js";
import type { MatchView } from "../../engine/match/match.js";
import { FULL_HEALTH } from "../../engine/match/vocabulary.js";
import type { Cell } from "../../engine/vocabulary.js";

/** The longest side that a rival sees whole: the bits in a word. */
export const WINDOW = 32;
export const MOST_CELLS = WINDOW * WINDOW;
/** In place of a cell that is off the board, out of the window or a wall. */
export const OUTSIDE = -1;
const NEVER = 2 ** 31 - 1;
/** A ring counts as unsafe this many turns before it closes. */
const RING_WARNING = 8;

export function addCell(set: Int32Array, cell: number, start = 0): void {
  if (cell !== OUTSIDE) (set[start + (cell >> 5)] as number) |= 1 << cell;
}

export function removeCell(set: Int32Array, cell: number, start = 0): void {
  if (cell !== OUTSIDE) (set[start + (cell >> 5)] as number) &= ~(1 << cell);
}

export const hasCell = (set: Int32Array, cell: number, start = 0): boolean =>
  cell !== OUTSIDE && ((set[start + (cell >> 5)] as number) & (1 << cell)) !== 0;

/** The part of one axis of the board that is in the window. */
class Span {
  readonly size: number;
  readonly start: number;
  /** Whether the window's own edges meet. */
  readonly wraps: boolean;

  constructor(
    private readonly whole: number,
    private readonly boardWraps: boolean,
    private readonly middle: number,
  ) {
    this.size = Math.min(whole, WINDOW);
    this.wraps = boardWraps && whole === this.size;
    const centred = middle - WINDOW / 2;
    const clamped = Math.max(0, Math.min(centred, whole - this.size));
    this.start = boardWraps && !this.wraps ? centred : clamped;
  }

  /** From the middle to a coordinate of the board, the shorter way round. */
  offset(coordinate: number): number {
    const offset = coordinate - this.middle;
    return this.boardWraps ? offset - this.whole * Math.round(offset / this.whole) : offset;
  }

  /** The window's coordinate for one of the board's. It may lie beyond either end. */
  place(coordinate: number): number {
    return this.wraps ? coordinate : this.middle + this.offset(coordinate) - this.start;
  }

  nearestPlace(coordinate: number): number {
    return Math.max(0, Math.min(this.place(coordinate), this.size - 1));
  }

  /** The window's coordinate after a step, across its edge if that wraps. */
  beside(place: number, step: number): number {
    return this.wraps ? (place + step + this.size) % this.size : place + step;
  }
}

/**
 * What no move changes: the board, or a window on it about one head, with its walls and hazards.
 *
 * A set of cells is a list of words, and a cell is the number of its bit. Consecutive rows lie in
 * consecutive words. A narrow board starts again at the first word, in a further lane of bits.
 */
export class Terrain {
  columns = new Span(1, false, 0);
  rows = this.columns;
  words = 0;
  /** From one lane to the next, which leaves a bit between them; 0 if there is only one. */
  laneShift = 0;
  /** Cells without a wall. */
  room = 0;
  readonly floor = new Int32Array(WINDOW);
  /** The floor that is no hazard, nor about to be. */
  readonly safe = new Int32Array(WINDOW);
  /** The safe cells with a safe cell on all four sides. */
  readonly inner = new Int32Array(WINDOW);
  /** At `cell * 4 + heading`. */
  readonly neighbours = new Int16Array(MOST_CELLS * 4);
  readonly x = new Int8Array(MOST_CELLS);
  readonly y = new Int8Array(MOST_CELLS);
  /** Steps to the nearest safe cell. */
  readonly toSafety = new Int16Array(MOST_CELLS);
  private readonly damage = new Uint8Array(MOST_CELLS);
  private readonly closesOn = new Int32Array(MOST_CELLS);
  private ringDamage = 0;
  private readonly cells: number[] = [];
  private walls: readonly Cell[] | undefined;
  private layout = "";

  read(match: MatchView, middle: Cell): void {
    const { width, height, edges, walls } = match;
    this.columns = new Span(width, edges === "wrap", middle.x);
    this.rows = new Span(height, edges === "wrap", middle.y);
    const layout = [width, height, edges, this.columns.start, this.rows.start].join();
    if (layout !== this.layout || walls !== this.walls) this.layOut(walls);
    this.layout = layout;
    this.walls = walls;
    this.readHazards(match);
    this.measureSafety();
  }

  cellOf({ x, y }: Cell): number {
    return this.cellAt(this.columns.place(x), this.rows.place(y));
  }

  /** The cell of the window that is nearest to one of the board. */
  nearestTo({ x, y }: Cell): number {
    return this.cellAt(this.columns.nearestPlace(x), this.rows.nearestPlace(y));
  }

  /** Steps from the cell that the window is about, ignoring all that is in the way. */
  stepsTo({ x, y }: Cell): number {
    return Math.abs(this.columns.offset(x)) + Math.abs(this.rows.offset(y));
  }

  /** The same between two cells of the window. */
  distance(from: number, to: number): number {
    const { columns, rows, x, y } = this;
    const across = Math.abs((x[from] as number) - (x[to] as number));
    const down = Math.abs((y[from] as number) - (y[to] as number));
    return (
      (columns.wraps ? Math.min(across, columns.size - across) : across) +
      (rows.wraps ? Math.min(down, rows.size - down) : down)
    );
  }

  beside(cell: number, heading: number): number {
    return this.neighbours[cell * 4 + heading] as number;
  }

  /** What it costs to enter a cell with the move that follows a turn. */
  damageAt(cell: number, turn: number): number {
    const isClosed = turn >= (this.closesOn[cell] as number);
    return (this.damage[cell] as number) + (isClosed ? this.ringDamage : 0);
  }

  private cellAt(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.columns.size || y >= this.rows.size) return OUTSIDE;
    return (y % this.words) * 32 + Math.floor(y / this.words) * this.laneShift + x;
  }

  private layOut(walls: readonly Cell[]): void {
    const { columns, rows, floor, cells } = this;
    const lanes = columns.wraps || rows.wraps ? 1 : Math.floor(33 / (columns.size + 1));
    this.words = Math.ceil(rows.size / lanes);
    this.laneShift = lanes > 1 ? columns.size + 1 : 0;
    floor.fill(0);
    cells.length = 0;
    for (let y = 0; y < rows.size; y++) {
      for (let x = 0; x < columns.size; x++) {
        const cell = this.cellAt(x, y);
        this.x[cell] = x;
        this.y[cell] = y;
        addCell(floor, cell);
      }
    }
    for (const wall of walls) removeCell(floor, this.cellOf(wall));
    for (let cell = 0; cell < this.words * 32; cell++) if (hasCell(floor, cell)) cells.push(cell);
    this.room = cells.length;
    DIRECTIONS.forEach((direction, heading) => {
      const step = OFFSETS[direction];
      for (const cell of cells) {
        const x = columns.beside(this.x[cell] as number, step.x);
        const next = this.cellAt(x, rows.beside(this.y[cell] as number, step.y));
        this.neighbours[cell * 4 + heading] = hasCell(floor, next) ? next : OUTSIDE;
      }
    });
  }

  private readHazards(match: MatchView): void {
    const { damage, closesOn, safe } = this;
    const { hazardDamagePerTurn, shrinkEveryNTurns } = match.settings;
    damage.fill(0);
    closesOn.fill(NEVER);
    safe.set(this.floor);
    this.ringDamage = hazardDamagePerTurn;
    if (hazardDamagePerTurn === 0) return;
    for (const hazard of match.hazards) {
      const cell = this.cellOf(hazard);
      if (cell === OUTSIDE) continue;
      damage[cell] = Math.min(FULL_HEALTH, (damage[cell] as number) + hazardDamagePerTurn);
      removeCell(safe, cell);
    }
    const ring = match.nextRing;
    if (ring === undefined) return;
    const [first, last] = [ring.cells[0] as Cell, ring.cells.at(-1) as Cell];
    const { width, height, turn } = match;
    for (const cell of this.cells) {
      const x = ((this.x[cell] as number) + this.columns.start + width) % width;
      const y = ((this.y[cell] as number) + this.rows.start + height) % height;
      const ringsBefore = Math.min(x - first.x, y - first.y, last.x - x, last.y - y);
      if (ringsBefore < 0) continue;
      const closing = Math.min(NEVER, ring.turn + ringsBefore * shrinkEveryNTurns);
      closesOn[cell] = closing;
      if (closing - turn <= RING_WARNING) removeCell(safe, cell);
    }
  }

  private measureSafety(): void {
    const { safe, inner, toSafety } = this;
    const queue = this.cells.filter((cell) => hasCell(safe, cell));
    inner.set(safe);
    toSafety.fill(0);
    for (const cell of queue) {
      for (let heading = 0; heading < 4; heading++) {
        const next = this.beside(cell, heading);
        if (hasCell(safe, next)) continue;
        removeCell(inner, cell);
        if (next === OUTSIDE || toSafety[next] !== 0) continue;
        toSafety[next] = (toSafety[cell] as number) + 1;
        queue.push(next);
      }
    }
  }
}
