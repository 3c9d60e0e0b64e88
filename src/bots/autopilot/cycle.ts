import { at, type Grid, type Roads, wayBetween } from "./grid.js";
import type { Streets } from "./lanes.js";

/**
 * The proof that a game can be won: the next cell after each, on one cycle that passes every cell
 * and meets the body's cells in order, from tail to head. The argument is in docs/autopilot.md.
 */
export type Cycle = Int32Array;

const NONE = -1;

/** Looks for a cycle that fits a body. It always finds one if the body lies on the lanes. */
export class CycleFinder {
  private readonly twoWay: Roads;
  private readonly cells: number;
  /** Links before any is made: a cell that no cycle passes is linked to itself. */
  private readonly blank: Int32Array;
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private readonly isFixed: Int32Array;
  private readonly marks: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;

  constructor(grid: Grid, { twoWay, hole }: Streets, walls: readonly number[]) {
    this.twoWay = twoWay;
    this.blank = grid.table().fill(NONE);
    for (const cell of [...walls, hole, grid.outside]) this.blank[cell] = cell;
    this.cells = grid.outside - (grid.outside % 2) - walls.length;
    this.next = grid.table();
    this.previous = grid.table();
    this.isFixed = grid.table();
    this.marks = grid.table();
    this.cameFrom = grid.table();
    this.queue = grid.table();
  }

  find(body: readonly number[], lanes: Roads): Cycle | undefined {
    if (!this.coverWithLoops(body, lanes)) return undefined;
    const head = body.at(-1) as number;
    this.marks.fill(0);
    let joined = this.markLoop(head);
    for (const roads of [lanes, this.twoWay]) {
      if (joined < this.cells) joined += this.joinLoops(head, roads);
    }
    return joined === this.cells ? this.next.slice() : undefined;
  }

  /** Gives every cell a next one, all different: by the body, else by a lane, else somehow. */
  private coverWithLoops(body: readonly number[], { exits }: Roads): boolean {
    const { next, previous, isFixed, blank } = this;
    next.set(blank);
    previous.set(blank);
    for (let index = 1; index < body.length; index++) {
      const [from, to] = [body[index - 1] as number, body[index] as number];
      if (previous[to] !== NONE) return false;
      this.link(from, to);
    }
    isFixed.set(previous);
    const unlinked: number[] = [];
    for (let cell = 0; cell < next.length; cell++) {
      if (next[cell] !== NONE) continue;
      const first = at(exits, 2 * cell);
      const to = previous[first] === NONE ? first : at(exits, 2 * cell + 1);
      if (previous[to] === NONE) this.link(cell, to);
      else unlinked.push(cell);
    }
    this.marks.fill(NONE);
    return unlinked.every((cell) => this.relink(cell));
  }

  /** Finds a next cell for `start` by moving as few links as it can: an augmenting path. */
  private relink(start: number): boolean {
    const { next, previous, isFixed, marks, cameFrom, queue } = this;
    queue[0] = start;
    for (let read = 0, write = 1; read < write; read++) {
      const from = at(queue, read);
      for (let way = 4 * from; way < 4 * from + 4; way++) {
        let to = at(this.twoWay.exits, way);
        if (isFixed[to] !== NONE || marks[to] === start) continue;
        marks[to] = start;
        cameFrom[to] = from;
        if (previous[to] !== NONE) {
          queue[write++] = at(previous, to);
          continue;
        }
        while (to !== NONE) {
          const freed = at(next, at(cameFrom, to));
          this.link(at(cameFrom, to), to);
          to = freed;
        }
        return true;
      }
    }
    return false;
  }

  /** Walks once round the head's loop, and takes in each loop that runs alongside. */
  private joinLoops(head: number, roads: Roads): number {
    const { next, previous, marks, blank } = this;
    const { ways, exits } = roads;
    let joined = 0;
    let cell = head;
    do {
      for (let way = cell * ways; way < (cell + 1) * ways; way++) {
        const aside = at(exits, way);
        if (marks[aside] !== 0 || blank[aside] !== NONE) continue;
        const ahead = at(next, cell);
        if (wayBetween(roads, at(previous, aside), ahead) < 0) {
          if (ways < 4 || wayBetween(roads, at(next, aside), ahead) < 0) continue;
          this.reverseLoop(aside);
        }
        joined += this.markLoop(aside);
        this.link(at(previous, aside), ahead);
        this.link(cell, aside);
      }
      cell = at(next, cell);
    } while (cell !== head);
    return joined;
  }

  private markLoop(start: number): number {
    const { next, marks } = this;
    let length = 0;
    for (let cell = start; marks[cell] === 0; cell = at(next, cell), length++) marks[cell] = 1;
    return length;
  }

  private reverseLoop(start: number): void {
    const { next, previous } = this;
    let cell = start;
    do {
      const onward = at(next, cell);
      next[cell] = at(previous, cell);
      previous[cell] = onward;
      cell = onward;
    } while (cell !== start);
  }

  private link(from: number, to: number): void {
    this.next[from] = to;
    this.previous[to] = from;
  }
}

/** The steps along a cycle from tail to head, or -1 if it meets the body's cells out of order. */
export function spanOf(cycle: Cycle, body: readonly number[]): number {
  let steps = 0;
  for (let cell = body[0] as number, met = 1; met < body.length; steps++) {
    cell = at(cycle, cell);
    if (cell === body[0]) return -1;
    if (cell === body[met]) met++;
  }
  return steps;
}

export function reversed(cycle: Cycle): Cycle {
  const back = cycle.slice();
  cycle.forEach((to, from) => {
    back[to] = from;
  });
  return back;
}
