import { Bitmap } from "./bitmap.js";
import type { Board } from "./board.js";
import { MAX_SIDE } from "./limits.js";
import { LineQueue } from "./line-queue.js";
import { type Heading, type Spot, xOf, yOf } from "./spot.js";

/** Up to this length, tracing the lines is cheaper than allocating an index. */
const LONGEST_TRACED = 4;
const SMALLEST_WINDOW = 64;

/**
 * A snake: its lines, and an index that answers "is this cell covered?" in constant time.
 *
 * An unbroken snake of length L lies within L cells of its head, so a bitmap window of 2L is
 * exact there however large the board is. Once the snake leaps, the index covers the board.
 */
export class Body extends LineQueue {
  length: number;
  private index: Bitmap | undefined;
  /** The length up to which the trace, or the present index, serves. */
  private capacity: number;
  private isUnbroken: boolean;

  constructor(start: Spot) {
    super(start);
    this.length = 1;
    this.index = undefined;
    this.capacity = LONGEST_TRACED;
    this.isUnbroken = true;
  }

  covers(spot: Spot): boolean {
    const { index } = this;
    return index === undefined ? this.traceShort(spot) : index.has(spot) && this.mayReach(spot);
  }

  /** Whether the head would die on a cell. The tail's is safe unless growth holds the tail still. */
  blocks(spot: Spot, grows: boolean): boolean {
    return this.covers(spot) && (grows || spot !== this.tail);
  }

  /** One step to the next cell, without growing. False, with nothing changed, if it is blocked. */
  slide(spot: Spot, heading: Heading): boolean {
    const { index } = this;
    if (index === undefined ? this.blocks(spot, false) : !index.replace(this.tail, spot))
      return false;
    this.extend(spot, heading);
    this.shorten();
    return true;
  }

  /** `leap`, for a snake whose index must from now on cover the board. */
  breakAway(board: Board, spot: Spot, heading: Heading): void {
    if (this.isUnbroken) {
      this.isUnbroken = false;
      if (this.index !== undefined) this.reindex(board);
    }
    this.leap(spot, heading);
  }

  /** Completes a move begun by `extend` or `breakAway`, with the snake one cell longer. */
  keepTail(board: Board): void {
    if (++this.length > this.capacity) this.reindex(board);
    else this.index?.toggle(this.head);
  }

  /** Completes such a move with the snake as long as it was. */
  pullTail(): void {
    this.index?.replace(this.tail, this.head);
    this.shorten();
  }

  /** Takes cells off the tail, leaving at least the head. */
  shrink(cells: number): void {
    for (let left = cells; left > 0 && this.length > 1; left--, this.length--) {
      this.index?.toggle(this.tail);
      this.shorten();
    }
  }

  clone(board: Board): Body {
    const copy = new Body(this.head);
    copy.copyLines(this);
    copy.length = this.length;
    copy.isUnbroken = this.isUnbroken;
    const { index } = this;
    if (index === undefined) return copy;
    // A sparse index is quicker to draw again than to copy.
    if (index.bytes > 64 * this.length) copy.reindex(board);
    else {
      copy.index = index.clone();
      copy.capacity = this.capacity;
    }
    return copy;
  }

  private traceShort(spot: Spot): boolean {
    return this.length > 2 ? this.trace(spot) : spot === this.head || spot === this.tail;
  }

  private mayReach(spot: Spot): boolean {
    if (!this.isUnbroken) return true;
    const { head } = this;
    return Math.abs(xOf(spot) - xOf(head)) + Math.abs(yOf(spot) - yOf(head)) < this.length;
  }

  private reindex({ width, height }: Board): void {
    let window = this.isUnbroken ? SMALLEST_WINDOW : MAX_SIDE;
    while (window < 2 * this.length && window < MAX_SIDE) window *= 2;
    const index = Bitmap.covering(width, height, window);
    this.eachSpot((spot) => index.toggle(spot));
    this.index = index;
    this.capacity = index.isWhole ? width * height : window >> 1;
  }
}
