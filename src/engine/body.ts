import { Bitmap } from "./bitmap.js";
import type { Board } from "./board.js";
import { MAX_SIDE } from "./limits.js";
import { LineQueue } from "./line-queue.js";
import { eachSpot } from "./lines.js";
import { type Spot, type Stride, xOf, yOf } from "./spot.js";

const MOST_SHORT_CELLS = 4;
/** The first is small enough for V8's own heap, where a typed array is several times cheaper. */
const FIRST_WINDOW = 16;
const SECOND_WINDOW = 64;

/**
 * A snake: a queue of lines, and an index that answers "is this cell covered?" in constant time.
 *
 * A short body has neither, since allocating them costs more than a short game does. It is the
 * last four cells of its head, until it outgrows them or does anything but step.
 *
 * An unbroken snake of length L lies within L cells of its head, so a bitmap window of 2L is
 * exact there however large the board is. Once the snake leaps, the index covers the board.
 */
export class Body {
  head: Spot;
  tail: Spot;
  length: number;
  /** Where a short body's head was one and two moves ago. */
  private neck: Spot;
  private waist: Spot;
  private queue: LineQueue | undefined;
  private index: Bitmap | undefined;

  constructor(start: Spot) {
    this.head = this.tail = this.waist = start;
    this.neck = start - 1; // so that it faces right
    this.length = 1;
    this.queue = this.index = undefined;
  }

  /** Where the head faces. */
  get stride(): Stride {
    return this.queue?.frontStride ?? this.head - this.neck;
  }

  /** The queue of lines, to read. A short body's is made when asked for. */
  get lines(): LineQueue {
    if (this.queue !== undefined) return this.queue;
    const queue = LineQueue.facing(this.stride);
    for (let steps = this.length - 2, from = this.tail; steps >= 0; steps--) {
      const to = this.behindHead(steps);
      queue.extend(to - from);
      from = to;
    }
    return queue;
  }

  covers(spot: Spot): boolean {
    const { index, length } = this;
    if (index !== undefined) return index.has(spot) && (index.isWhole || this.mayReach(spot));
    if (spot === this.head || spot === this.tail) return true;
    return length > 2 && (spot === this.neck || (length > 3 && spot === this.waist));
  }

  /** Whether the head would die on a cell. The tail's is safe unless growth holds the tail still. */
  blocks(spot: Spot, grows: boolean): boolean {
    return this.covers(spot) && (grows || spot !== this.tail);
  }

  /** One step to the next cell, without growing. False, with nothing changed, if it is blocked. */
  slide(spot: Spot, stride: Stride): boolean {
    const { queue, tail } = this;
    if (queue === undefined) return this.slideShort(spot);
    if (!(this.index as Bitmap).replace(tail, spot)) return false;
    queue.extend(stride);
    this.head = spot;
    this.tail = queue.shorten(tail);
    return true;
  }

  /** One step to the next cell, which is free, with the tail held still. */
  grow(board: Board, spot: Spot, stride: Stride): void {
    if (this.queue === undefined && this.length < MOST_SHORT_CELLS) this.stepShort(spot);
    else this.lengthenLines(board, spot, stride);
    this.length++;
  }

  /** A jump over a seam or through a portal, with the tail held still. */
  leap(board: Board, spot: Spot, stride: Stride): void {
    this.ensureQueue(board, MAX_SIDE).leap(this.head, spot, stride);
    this.index?.toggle(spot);
    this.head = spot;
    this.length++;
  }

  /** Takes cells off the tail, leaving at least the head. */
  shrink(board: Board, cells: number): void {
    const queue = this.ensureQueue(board, FIRST_WINDOW);
    for (let left = cells; left > 0 && this.length > 1; left--, this.length--) {
      this.index?.toggle(this.tail);
      this.tail = queue.shorten(this.tail);
    }
  }

  /** Swaps head and tail, in constant time. */
  reverse(board: Board): void {
    this.ensureQueue(board, FIRST_WINDOW).reverse();
    [this.head, this.tail] = [this.tail, this.head];
  }

  clone(board: Board): Body {
    const copy = new Body(this.head);
    copy.tail = this.tail;
    copy.length = this.length;
    copy.neck = this.neck;
    copy.waist = this.waist;
    copy.queue = this.queue?.clone();
    const { index } = this;
    // A sparse index is quicker to draw again than to copy.
    if (index !== undefined && index.bytes > 64 * this.length)
      copy.ensureQueue(board, index.window);
    else copy.index = index?.clone();
    return copy;
  }

  /** Of a short body's cells, only the neck can be next to the head and not be the tail. */
  private slideShort(spot: Spot): boolean {
    const { length } = this;
    if (length > 2 && spot === this.neck) return false;
    this.tail = length === 1 ? spot : this.behindHead(length - 2);
    this.stepShort(spot);
    return true;
  }

  private stepShort(spot: Spot): void {
    this.waist = this.neck;
    this.neck = this.head;
    this.head = spot;
  }

  private behindHead(steps: number): Spot {
    if (steps === 0) return this.head;
    return steps === 1 ? this.neck : this.waist;
  }

  private lengthenLines(board: Board, spot: Spot, stride: Stride): void {
    this.ensureQueue(board, 2 * (this.length + 1)).extend(stride);
    this.index?.toggle(spot);
    this.head = spot;
  }

  private mayReach(spot: Spot): boolean {
    const { head } = this;
    return Math.abs(xOf(spot) - xOf(head)) + Math.abs(yOf(spot) - yOf(head)) < this.length;
  }

  /** Makes sure of the queue, and of an index whose window is at least `span` cells wide. */
  private ensureQueue(board: Board, span: number): LineQueue {
    const { queue, index } = this;
    if (index !== undefined && (index.isWhole || index.window >= span)) return queue as LineQueue;
    let window = span <= FIRST_WINDOW ? FIRST_WINDOW : SECOND_WINDOW;
    while (window < span && window < MAX_SIDE) window *= 2;
    const wider = Bitmap.covering(board.width, board.height, window);
    this.queue = this.lines;
    this.index = wider;
    eachSpot(this.queue, this.tail, (spot) => wider.toggle(spot));
    return this.queue;
  }
}
