import { at } from "./grid.js";
import { GOOD, type Position } from "./position.js";

/** A route being tried out, and the board as it would be at the route's end. */
export class Draft {
  readonly position: Position;
  /** As the position's, with the route's cells covered too. */
  readonly freeAt: Int32Array;
  /** The cell entered on each move; move 0 is the head. */
  readonly cells: Int32Array;
  moves = 0;
  /** Whether the last move eats. Nothing is planned past that, since new food then appears. */
  hasEaten = false;

  constructor(position: Position) {
    this.position = position;
    this.freeAt = position.grid.table();
    // The tour eats within two laps.
    this.cells = new Int32Array(2 * position.grid.outside + 2);
  }

  get head(): number {
    return at(this.cells, this.moves);
  }

  restart(): void {
    this.freeAt.set(this.position.freeAt);
    this.cells[0] = this.position.head;
    this.moves = 0;
    this.hasEaten = false;
  }

  canEnter(cell: number): boolean {
    return at(this.freeAt, cell) <= this.moves + 1;
  }

  enter(cell: number): void {
    const { freeAt, position } = this;
    const move = ++this.moves;
    // Only a twin can hold both food and the tail. Its food waits, unless it is the last.
    this.hasEaten =
      position.food[cell] === GOOD && (at(freeAt, cell) < move || position.stay >= position.room);
    this.cells[move] = cell;
    freeAt[cell] = move + position.stay;
  }

  /** The cell that the tail leaves on a move, which must be past the pending growth. */
  leftOn(move: number): number {
    const { body, pending, stay } = this.position;
    return move < stay ? (body[move - pending - 1] as number) : at(this.cells, move - stay);
  }

  route(): Int32Array {
    return this.cells.slice(1, this.moves + 1);
  }
}
