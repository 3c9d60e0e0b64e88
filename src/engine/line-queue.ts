import { directionOf, type Heading, type Spot, stepOf, xOf, yOf } from "./spot.js";
import type { Line } from "./vocabulary.js";

// An entry of the ring is one integer: `steps << 3 | heading` for a line. A leap over a seam or
// through a portal is `(from ^ to) << 3 | LEAP | heading`.
const LEAP = 4;
const KIND = 7;
const ONE_STEP = 8;
const RIGHT: Heading = 1;

/**
 * A snake's body as a ring queue of straight lines. A line stores only its heading and length:
 * its ends follow from the tail's cell and the lines behind it.
 *
 * Every entry reads the same both ways but for its heading, so negating `sense` reverses the
 * whole snake at once; `sense & 2` then turns each stored heading into its opposite.
 *
 * `extend` and `shorten` compute where they could branch, which keeps a twisty path as fast as a
 * straight one. For that, a spent rear entry stays until the tail's next step.
 */
export class LineQueue {
  head: Spot;
  tail: Spot;
  private ring: number[];
  private front: number;
  private rear: number;
  private sense: number;

  constructor(start: Spot) {
    this.head = start;
    this.tail = start;
    this.ring = [RIGHT, 0, 0, 0, 0, 0, 0, 0];
    this.front = 0;
    this.rear = 0;
    this.sense = 1;
  }

  /** Where the head faces. */
  get heading(): Heading {
    return this.headingOf(this.ring[this.front] as number);
  }

  /** Moves the head one step, to `spot`. */
  extend(spot: Spot, heading: Heading): void {
    const { ring, sense } = this;
    const mask = ring.length - 1;
    const kind = heading ^ (sense & 2);
    const previous = this.front;
    const entry = ring[previous] as number;
    // All ones when the entry is a line with this heading, else all zeros.
    const ifStraight = (((entry & KIND) ^ kind) - 1) >> 31;
    const front = (previous + (sense & ~ifStraight)) & mask;
    ring[front] = (((entry & ifStraight) | kind) + ONE_STEP) | 0;
    this.front = front;
    this.head = spot;
    if (((front + sense) & mask) === this.rear) this.doubleRing();
  }

  /** Moves the head to a cell that it does not touch. */
  leap(spot: Spot, heading: Heading): void {
    this.front = this.after(this.front);
    this.ring[this.front] = ((this.head ^ spot) << 3) | LEAP | (heading ^ (this.sense & 2));
    this.head = spot;
    if (this.after(this.front) === this.rear) this.doubleRing();
  }

  /** Takes the tail's cell off a snake of two cells or more. */
  shorten(): void {
    const { ring, sense } = this;
    const previous = this.rear;
    const ifSpent = (((ring[previous] as number) >>> 3) - 1) >> 31;
    const rear = (previous + (sense & ifSpent)) & (ring.length - 1);
    const entry = ring[rear] as number;
    this.rear = rear;
    if (entry & LEAP) this.followLeap(entry);
    else {
      ring[rear] = (entry - ONE_STEP) | 0;
      this.tail = (this.tail + stepOf((entry & 3) ^ (sense & 2))) | 0;
    }
  }

  /** Swaps head and tail, in constant time. */
  reverse(): void {
    const { head, front, rear } = this;
    const isSpent = rear !== front && (this.ring[rear] as number) >> 3 === 0;
    this.front = isSpent ? this.after(rear) : rear;
    this.rear = front;
    this.head = this.tail;
    this.tail = head;
    this.sense = -this.sense;
  }

  /** Whether any line covers a cell, tracing from rear to front. */
  trace(spot: Spot): boolean {
    let from = this.tail;
    for (let index = this.rear; spot !== from; index = this.after(index)) {
      const entry = this.ring[index] as number;
      const to = this.endOf(entry, from);
      if (spot > from === spot < to && isInLine(spot, entry, from)) return true;
      if (index === this.front) return spot === to;
      from = to;
    }
    return true;
  }

  /** A copy of the lines, from rear to front. */
  lines(): Line[] {
    const lines: Line[] = [];
    let from = this.tail;
    let to = from;
    let heading = this.headingOf(this.ring[this.rear] as number);
    this.eachEntry((entry, end) => {
      const isLeap = (entry & LEAP) !== 0;
      if (isLeap || this.headingOf(entry) !== heading) {
        const holdsOwnCell = isLeap || lines.length > 0 || from !== to;
        if (holdsOwnCell) lines.push(lineOf(from, to, heading));
        from = isLeap ? end : to;
        heading = this.headingOf(entry);
      }
      to = end;
    });
    lines.push(lineOf(from, to, heading));
    return lines;
  }

  /** Visits each cell once, from tail to head. */
  eachSpot(visit: (spot: Spot) => void): void {
    let spot = this.tail;
    visit(spot);
    this.eachEntry((entry, end) => {
      const step = entry & LEAP ? end - spot : stepOf(this.headingOf(entry));
      while (spot !== end) {
        spot += step;
        visit(spot);
      }
    });
  }

  protected copyLines(original: LineQueue): void {
    this.head = original.head;
    this.tail = original.tail;
    this.ring = original.ring.slice();
    this.front = original.front;
    this.rear = original.rear;
    this.sense = original.sense;
  }

  private eachEntry(visit: (entry: number, end: Spot) => void): void {
    const stop = this.after(this.front);
    let end = this.tail;
    for (let index = this.rear; index !== stop; index = this.after(index)) {
      const entry = this.ring[index] as number;
      end = this.endOf(entry, end);
      if (entry >> 3 !== 0) visit(entry, end);
    }
  }

  private followLeap(entry: number): void {
    this.tail ^= entry >>> 3;
    this.ring[this.rear] = entry & KIND;
  }

  private after(index: number): number {
    return (index + this.sense) & (this.ring.length - 1);
  }

  private headingOf(entry: number): Heading {
    return (entry & 3) ^ (this.sense & 2);
  }

  private endOf(entry: number, from: Spot): Spot {
    if (entry & LEAP) return from ^ (entry >>> 3);
    return from + Math.imul(entry >> 3, stepOf(this.headingOf(entry)));
  }

  /** Two copies side by side hold the full queue unbroken, wherever it starts. */
  private doubleRing(): void {
    const span = (this.ring.length - 1) * this.sense;
    this.ring = this.ring.concat(this.ring);
    this.front = (this.rear + span) & (this.ring.length - 1);
  }
}

/** For a spot between a line's ends: packed order runs along rows, so only a column needs a test. */
function isInLine(spot: Spot, entry: number, from: Spot): boolean {
  const isHorizontal = (entry & 1) === 1;
  return (entry & LEAP) === 0 && (isHorizontal || xOf(spot) === xOf(from));
}

function lineOf(from: Spot, to: Spot, heading: Heading): Line {
  const x0 = xOf(from);
  const y0 = yOf(from);
  const x1 = xOf(to);
  const y1 = yOf(to);
  return { x0, y0, x1, y1, length: Math.abs(x1 - x0 + y1 - y0), direction: directionOf(heading) };
}
