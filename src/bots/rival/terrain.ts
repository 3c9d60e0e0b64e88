import { DIRECTIONS, OFFSETS } from "../../engine/directions.js";
import type { MatchView } from "../../engine/match/match.js";
import type { Cell } from "../../engine/vocabulary.js";
import { addCell, hasCell, MOST_CELLS, OUTSIDE, removeCell, WINDOW } from "./cell-set.js";

/** The part of one axis of the board that is in the window. A place is a coordinate within it. */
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

  /** From the middle to a coordinate, the shorter way round. */
  offset(coordinate: number): number {
    const offset = coordinate - this.middle;
    return this.boardWraps ? offset - this.whole * Math.round(offset / this.whole) : offset;
  }

  /** It may lie beyond either end. */
  place(coordinate: number): number {
    return this.wraps ? coordinate : (this.middle + this.offset(coordinate) - this.start) | 0;
  }

  nearestPlace(coordinate: number): number {
    return Math.max(0, Math.min(this.place(coordinate), this.size - 1));
  }

  coordinate(place: number): number {
    return (this.start + place + this.whole) % this.whole;
  }

  beside(place: number, step: number): number {
    return this.wraps ? (place + step + this.size) % this.size : place + step;
  }

  distance(from: number, to: number): number {
    const direct = Math.abs(from - to);
    return this.wraps ? Math.min(direct, this.size - direct) : direct;
  }

  offCentre(place: number): number {
    const offset = (2 * this.coordinate(place) + 1) / this.whole - 1;
    return this.boardWraps ? 0 : offset * offset;
  }
}

/**
 * The board and its walls or, if it is large, a window on it about one head.
 *
 * Consecutive rows lie in consecutive words of a set. A narrow board then starts again at the first
 * word, in a further lane of bits, so that 11×11 takes six words.
 */
export class Terrain {
  columns = new Span(1, false, 0);
  rows = this.columns;
  words = 0;
  /** From one lane to the next, which leaves a bit between them; 0 if there is only one. */
  laneShift = 0;
  /** From a row's first cell to its last, if they are neighbours; else 0. */
  acrossShift = 0;
  /** All bits if the first word follows the last, in the next lane or over the edge; else none. */
  endsMeet = 0;
  /** The cells without a wall, as a set and as a list. */
  readonly floor = new Int32Array(WINDOW);
  readonly cells: number[] = [];
  /** From 0 in the middle of the board to nearly 2 in a corner. */
  readonly offCentre = new Float32Array(MOST_CELLS);
  /** At `cell * 4 + heading`. */
  private readonly neighbours = new Int16Array(MOST_CELLS * 4);
  private readonly x = new Int8Array(MOST_CELLS);
  private readonly y = new Int8Array(MOST_CELLS);
  private walls: readonly Cell[] | undefined;
  private layout = "";

  read({ width, height, edges, walls }: MatchView, middle: Cell): void {
    this.columns = new Span(width, edges === "wrap", middle.x);
    this.rows = new Span(height, edges === "wrap", middle.y);
    const layout = [width, height, edges, this.columns.start, this.rows.start].join();
    if (layout !== this.layout || walls !== this.walls) this.layOut(walls);
    this.layout = layout;
    this.walls = walls;
  }

  cellOf({ x, y }: Cell): number {
    return this.cellAt(this.columns.place(x), this.rows.place(y));
  }

  /** The inverse of `cellOf`. */
  onBoard(cell: number): Cell {
    const { columns, rows, x, y } = this;
    return { x: columns.coordinate(x[cell] as number), y: rows.coordinate(y[cell] as number) };
  }

  /** The cell of the window that is nearest to one of the board. */
  nearestTo({ x, y }: Cell): number {
    return this.cellAt(this.columns.nearestPlace(x), this.rows.nearestPlace(y));
  }

  /** Steps from the head that the window is about, ignoring all that is in the way. */
  stepsTo({ x, y }: Cell): number {
    return Math.abs(this.columns.offset(x)) + Math.abs(this.rows.offset(y));
  }

  /** The same between two cells of the window. */
  distance(from: number, to: number): number {
    const { columns, rows, x, y } = this;
    const across = columns.distance(x[from] as number, x[to] as number);
    return across + rows.distance(y[from] as number, y[to] as number);
  }

  beside(cell: number, heading: number): number {
    return this.neighbours[cell * 4 + heading] as number;
  }

  /** Fills in each cell's steps, round the walls, to the nearest goal; 0 if there is no way. */
  measure(steps: Int16Array, isGoal: (cell: number) => boolean): void {
    const queue = this.cells.filter(isGoal);
    const unseen = this.floor.slice();
    for (const cell of queue) removeCell(unseen, cell);
    steps.fill(0);
    for (const cell of queue) {
      for (let heading = 0; heading < 4; heading++) {
        const next = this.beside(cell, heading);
        if (!hasCell(unseen, next)) continue;
        removeCell(unseen, next);
        steps[next] = (steps[cell] as number) + 1;
        queue.push(next);
      }
    }
  }

  private cellAt(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.columns.size || y >= this.rows.size) return OUTSIDE;
    return (y % this.words) * WINDOW + Math.floor(y / this.words) * this.laneShift + x;
  }

  private layOut(walls: readonly Cell[]): void {
    const { columns, rows, floor, cells } = this;
    const lanes = columns.wraps || rows.wraps ? 1 : Math.floor((WINDOW + 1) / (columns.size + 1));
    this.words = Math.ceil(rows.size / lanes);
    this.laneShift = lanes > 1 ? columns.size + 1 : 0;
    this.acrossShift = columns.wraps ? columns.size - 1 : 0;
    this.endsMeet = rows.wraps || lanes > 1 ? -1 : 0;
    floor.fill(0);
    for (let y = 0; y < rows.size; y++) {
      for (let x = 0; x < columns.size; x++) {
        const cell = this.cellAt(x, y);
        this.x[cell] = x;
        this.y[cell] = y;
        this.offCentre[cell] = columns.offCentre(x) + rows.offCentre(y);
        addCell(floor, cell);
      }
    }
    for (const wall of walls) removeCell(floor, this.cellOf(wall));
    cells.length = 0;
    for (let cell = 0; cell < MOST_CELLS; cell++) if (hasCell(floor, cell)) cells.push(cell);
    DIRECTIONS.forEach((direction, heading) => {
      const step = OFFSETS[direction];
      for (const cell of cells) {
        const x = columns.beside(this.x[cell] as number, step.x);
        const next = this.cellAt(x, rows.beside(this.y[cell] as number, step.y));
        this.neighbours[cell * 4 + heading] = hasCell(floor, next) ? next : OUTSIDE;
      }
    });
  }
}
