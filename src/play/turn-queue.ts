import { OPPOSITE } from "../engine/directions.js";
import type { Direction } from "../engine/vocabulary.js";

const MOST_WAITING = 3;

/** A person's turns, waiting for their moves. */
export class TurnQueue {
  private turns: Direction[] = [];

  get next(): Direction | undefined {
    return this.turns[0];
  }

  /**
   * Queues a turn, unless it repeats or reverses the one before it. `course` is where the snake
   * is going; a snake at rest has none, and may set off any way.
   */
  offer(turn: Direction, course: Direction | undefined): boolean {
    const last = this.turns.at(-1) ?? course;
    if (turn === last || OPPOSITE[turn] === last || this.turns.length === MOST_WAITING)
      return false;
    this.turns.push(turn);
    return true;
  }

  take(): Direction | undefined {
    return this.turns.shift();
  }

  clear(): void {
    this.turns = [];
  }
}
