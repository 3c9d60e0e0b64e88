import type { Draft } from "./draft.js";
import { at, type Grid, type Roads } from "./grid.js";
import { GOOD, NEVER, type Position } from "./position.js";

/** Breadth-first searches that know when the tail frees each cell. */
export class Flood {
  /** Cells visited so far: the count by which a search is bounded. */
  work = 0;
  private readonly opensAt: Int32Array;
  private readonly queue: Int32Array;

  constructor(grid: Grid) {
    this.opensAt = grid.table();
    this.queue = new Int32Array(grid.outside + 2);
  }

  /**
   * The mean number of moves from a draft's end to a free cell, or to known food if that is
   * nearer. It is hopeful: it supposes that the head can wait beside a cell until that opens.
   */
  meanDistance({ ways, exits }: Roads, draft: Draft): number {
    const { opensAt, queue } = this;
    const { position, moves, hasEaten } = draft;
    const { room, stay, pending, goals } = position;
    const delay = hasEaten ? position.growth : 0;
    // A cell is covered now if it opens on this move or later.
    const covered = hasEaten && delay > 0 ? moves : moves + 1;
    const free = room - Math.min(stay + +(covered === moves), stay - pending + moves);
    const others =
      hasEaten && goals.length === 1 ? [] : goals.filter((goal) => goal !== draft.head);
    opensAt.set(draft.freeAt);
    queue[0] = draft.head;
    let [read, write, unreached, total] = [0, 1, free, 0];
    for (let clock = moves + 1 - delay; unreached > 0; clock++) {
      const end = write;
      total += unreached;
      if (clock >= covered && clock > pending && clock <= moves + stay) {
        const opened = draft.leftOn(clock);
        if (opensAt[opened] === NEVER) queue[write++] = opened;
      } else if (read === end && clock > moves + stay) break;
      const now = Math.max(clock, covered - 1);
      for (; read < end; read++) {
        const first = at(queue, read) * ways;
        for (let way = first; way < first + ways; way++) {
          // Without branches, which would mispredict on every other cell.
          const cell = at(exits, way);
          const opens = at(opensAt, cell);
          opensAt[cell] = NEVER;
          queue[write] = cell;
          write += (opens - now - 1) >>> 31;
          unreached -= (opens - covered) >>> 31;
        }
      }
      if (others.length > 0 && others.some((goal) => opensAt[goal] === NEVER)) break;
    }
    this.work += write;
    return free > 0 ? total / free : 0;
  }

  /** Whether every free cell can be reached from a draft's end without crossing the body. */
  reachable({ ways, exits }: Roads, draft: Draft): number {
    const { opensAt, queue } = this;
    const covered = draft.moves + +(draft.position.growth === 0);
    opensAt.set(draft.freeAt);
    queue[0] = draft.head;
    let write = 1;
    for (let read = 0; read < write; read++) {
      const first = at(queue, read) * ways;
      for (let way = first; way < first + ways; way++) {
        const cell = at(exits, way);
        queue[write] = cell;
        write += (at(opensAt, cell) - covered) >>> 31;
        opensAt[cell] = NEVER;
      }
    }
    this.work += write;
    return write - 1;
  }

  /** The first move on which food could be eaten, if the head could wait. */
  earliestMeal(
    { ways, exits }: Roads,
    { freeAt, food, head, body, pending, stay }: Position,
  ): number {
    const { opensAt, queue } = this;
    opensAt.set(freeAt);
    queue[0] = head;
    for (let move = 1, read = 0, write = 1; read < write || move <= stay; move++) {
      const end = write;
      const opened = body[move - pending - 1];
      if (opened !== undefined && opensAt[opened] === NEVER) queue[write++] = opened;
      for (; read < end; read++) {
        const first = at(queue, read) * ways;
        if (food[at(queue, read)] === GOOD) return move - 1;
        for (let way = first; way < first + ways; way++) {
          const cell = at(exits, way);
          if (at(opensAt, cell) <= move) queue[write++] = cell;
          opensAt[cell] = NEVER;
        }
      }
    }
    return NEVER;
  }

  /** Fills in each cell's moves to food, by cells that are open when a meal on `deadline` needs them. */
  distancesToFood(
    { ways, entries }: Roads,
    position: Position,
    deadline: number,
    distances: Int32Array,
  ): void {
    const { queue } = this;
    const { freeAt, goals, grid } = position;
    const far = grid.outside;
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
    this.work += 2 * write;
  }
}
