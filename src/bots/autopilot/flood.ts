import type { CandidateRoute } from "./candidate-route.js";
import { at, type Grid, type Roads } from "./grid.js";
import { GOOD, NEVER, type Position } from "./position.js";

/**
 * Breadth-first searches that know when the tail frees each cell. They are hopeful: they suppose
 * that the head can wait beside a cell until it opens.
 */
export class Flood {
  /** Cells visited so far: the count by which a search is bounded. */
  work = 0;
  /** A copy of `freeAt`, in which a cell becomes `NEVER` once the flood has touched it. */
  private readonly opensAt: Int32Array;
  private readonly queue: Int32Array;
  private read = 0;
  private write = 0;

  constructor(grid: Grid) {
    this.opensAt = grid.table();
    this.queue = new Int32Array(grid.outside + 2);
  }

  /**
   * The mean number of moves from a candidate's end to a free cell, or to other food if that is
   * nearer. It stops counting once past `limit`.
   */
  meanDistance(roads: Roads, candidate: CandidateRoute, limit: number): number {
    const { position, moves, meal, head } = candidate;
    const free = position.room - candidate.length;
    if (free <= 0) return 0;
    const others =
      position.goals.length > 1 ? position.goals.filter((goal) => goal !== head) : undefined;
    // A meal holds the tail back, which is the same as setting the clock back.
    const freeBefore = moves + +(meal === 0);
    let total = 0;
    let unreached = free;
    this.begin(candidate);
    for (let clock = moves + 1 - meal; unreached > 0 && total <= limit * free; clock++) {
      total += unreached;
      unreached -= this.spread(roads, candidate, clock, freeBefore);
      if (this.hasEnded(candidate, clock) || (others && this.hasTouched(others))) break;
    }
    this.work += this.write;
    return total / free;
  }

  /** The first move on which food could be eaten from an empty candidate, or `NEVER`. */
  earliestMeal(roads: Roads, candidate: CandidateRoute): number {
    const { queue } = this;
    this.begin(candidate);
    for (let clock = 1; !this.hasEnded(candidate, clock); clock++) {
      this.spread(roads, candidate, clock, 1);
      for (let index = this.read; index < this.write; index++) {
        if (candidate.position.food[at(queue, index)] === GOOD) return clock;
      }
    }
    return NEVER;
  }

  /** Fills in each cell's moves to food, through cells that open in time for a meal on `deadline`. */
  distancesToFood(
    { ways, entries }: Roads,
    { freeAt, goals }: Position,
    deadline: number,
    distances: Int32Array,
  ): void {
    const { queue } = this;
    const far = distances.length;
    distances.fill(far);
    let write = 0;
    for (const goal of goals) {
      if (distances[goal] === far) queue[write++] = goal;
      distances[goal] = 0;
    }
    for (let read = 0; read < write; read++) {
      const to = at(queue, read);
      const distance = at(distances, to) + 1;
      const latest = Math.max(0, deadline - distance);
      for (let way = to * ways; way < (to + 1) * ways; way++) {
        const cell = at(entries, way);
        if (distances[cell] !== far || at(freeAt, cell) > latest) continue;
        distances[cell] = distance;
        queue[write++] = cell;
      }
    }
  }

  private begin({ freeAt, head }: CandidateRoute): void {
    this.opensAt.set(freeAt);
    this.queue[0] = head;
    this.read = 0;
    this.write = 1;
  }

  /** Spreads by one move. Returns how many cells it reached that were free before `freeBefore`. */
  private spread(
    { ways, exits }: Roads,
    candidate: CandidateRoute,
    clock: number,
    freeBefore: number,
  ): number {
    const { opensAt, queue } = this;
    const { pending, stay } = candidate.position;
    const end = this.write;
    let write = end;
    if (clock >= freeBefore && clock > pending && clock <= candidate.moves + stay) {
      const opened = candidate.leftOn(clock);
      queue[write] = opened;
      write += +(opensAt[opened] === NEVER);
    }
    const tooLate = Math.max(clock + 1, freeBefore);
    let reached = 0;
    // Half the autopilot's time is spent here. Branches would mispredict, so it adds up signs.
    for (let read = this.read; read < end; read++) {
      let way = Math.imul(at(queue, read), ways);
      do {
        const one = at(exits, way);
        const other = at(exits, way + 1);
        const oneOpens = at(opensAt, one);
        opensAt[one] = NEVER;
        const otherOpens = at(opensAt, other);
        opensAt[other] = NEVER;
        queue[write] = one;
        write = (write - ((oneOpens - tooLate) >> 31)) | 0;
        queue[write] = other;
        write = (write - ((otherOpens - tooLate) >> 31)) | 0;
        reached =
          (reached - ((oneOpens - freeBefore) >> 31) - ((otherOpens - freeBefore) >> 31)) | 0;
        way = (way + 2) | 0;
      } while (way & (ways - 1));
    }
    this.read = end;
    this.write = write;
    return reached;
  }

  private hasEnded({ moves, position }: CandidateRoute, clock: number): boolean {
    return this.read === this.write && clock > moves + position.stay;
  }

  private hasTouched(cells: readonly number[]): boolean {
    return cells.some((cell) => this.opensAt[cell] === NEVER);
  }
}
