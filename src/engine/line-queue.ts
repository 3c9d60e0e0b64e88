import { KIND, LEAP, ONE_STEP } from "./line-entry.js";
import { headingAlong, type Spot, STRIDES, type Stride } from "./spot.js";

const FIRST_CAPACITY = 16;

/**
 * A snake's shape as a ring queue of straight lines. A line stores only its heading and length:
 * its ends follow from the tail's cell and the lines behind it.
 *
 * Every entry reads the same both ways but for its heading, so negating `sense` reverses the
 * whole snake at once; `sense & 2` then turns each stored heading into its opposite.
 *
 * `extend` and `shorten` compute where they could branch, which keeps a twisty path as fast as a
 * straight one. For that, a spent rear entry stays until the tail's next step.
 */
export class LineQueue {
  private ring: Int32Array;
  private mask: number;
  private front = 0;
  private rear = 0;
  private sense = 1;

  /** One line of no length. */
  static facing(stride: Stride): LineQueue {
    const ring = new Int32Array(FIRST_CAPACITY);
    ring[0] = headingAlong(stride);
    return new LineQueue(ring);
  }

  private constructor(ring: Int32Array) {
    this.ring = ring;
    this.mask = ring.length - 1;
  }

  get frontStride(): Stride {
    return this.strideIn(this.ring[this.front] as number);
  }

  get rearStride(): Stride {
    return this.strideIn(this.ring[this.rear] as number);
  }

  /** Adds one step at the front. */
  extend(stride: Stride): void {
    const { ring, sense, mask } = this;
    const kind = headingAlong(stride) ^ (sense & 2);
    const previous = this.front;
    const entry = ring[previous] as number;
    // All ones when the entry is a line with this heading, else all zeros.
    const ifStraight = (((entry & KIND) ^ kind) - 1) >> 31;
    const front = (previous + (sense & ~ifStraight)) & mask;
    ring[front] = ((entry & ifStraight) | kind) + ONE_STEP;
    this.front = front;
    if (((front + sense) & mask) === this.rear) this.doubleRing();
  }

  /** Adds a jump at the front, between two cells that do not touch. */
  leap(from: Spot, to: Spot, stride: Stride): void {
    this.front = this.after(this.front);
    this.ring[this.front] = ((from ^ to) << 3) | LEAP | (headingAlong(stride) ^ (this.sense & 2));
    if (this.after(this.front) === this.rear) this.doubleRing();
  }

  /** Takes the tail's cell off a snake of two cells or more, and returns the new tail. */
  shorten(tail: Spot): Spot {
    const { ring, sense } = this;
    const previous = this.rear;
    const ifSpent = (((ring[previous] as number) >>> 3) - 1) >> 31;
    const rear = (previous + (sense & ifSpent)) & this.mask;
    const entry = ring[rear] as number;
    this.rear = rear;
    if (entry & LEAP) return this.followLeap(entry, tail);
    ring[rear] = entry - ONE_STEP;
    return (tail + (STRIDES[(entry & 3) ^ (sense & 2)] as Stride)) | 0;
  }

  /** Swaps front and rear, in constant time. */
  reverse(): void {
    const { front, rear } = this;
    const isSpent = rear !== front && (this.ring[rear] as number) >> 3 === 0;
    this.front = isSpent ? this.after(rear) : rear;
    this.rear = front;
    this.sense = -this.sense;
  }

  /** Visits each line and leap that leads somewhere, from the rear, with the cell that it ends on. */
  trace(tail: Spot, visit: (end: Spot, stride: Stride, isLeap: boolean) => void): void {
    const stop = this.after(this.front);
    let end = tail;
    for (let index = this.rear; index !== stop; index = this.after(index)) {
      const entry = this.ring[index] as number;
      const stride = this.strideIn(entry);
      const isLeap = (entry & LEAP) !== 0;
      end = isLeap ? end ^ (entry >>> 3) : end + Math.imul(entry >> 3, stride);
      if (entry >> 3 !== 0) visit(end, stride, isLeap);
    }
  }

  clone(): LineQueue {
    const copy = new LineQueue(this.ring.slice());
    copy.front = this.front;
    copy.rear = this.rear;
    copy.sense = this.sense;
    return copy;
  }

  private followLeap(entry: number, tail: Spot): Spot {
    this.ring[this.rear] = entry & KIND;
    return tail ^ (entry >>> 3);
  }

  private after(index: number): number {
    return (index + this.sense) & this.mask;
  }

  private strideIn(entry: number): Stride {
    return STRIDES[(entry & 3) ^ (this.sense & 2)] as Stride;
  }

  /** Two copies side by side hold the full queue unbroken, wherever it starts. */
  private doubleRing(): void {
    const { ring, mask } = this;
    this.ring = new Int32Array(2 * ring.length);
    this.ring.set(ring);
    this.ring.set(ring, ring.length);
    this.mask = 2 * mask + 1;
    this.front = (this.rear + mask * this.sense) & this.mask;
  }
}
