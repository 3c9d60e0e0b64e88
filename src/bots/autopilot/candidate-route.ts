import { at } from "./grid.js";
import { GOOD, type Position } from "./position.js";

/** A finished candidate: the head's cell, then the cell entered on each move, and the cost so far. */
export interface Route {
  readonly cells: Int32Array;
  readonly costs: Float64Array;
}

/** A route being tried out, and the board as it would be at the route's end. */
export class CandidateRoute {
  readonly position: Position;
  /** As the position's, with the route's cells covered too. */
  readonly freeAt: Int32Array;
  /** The most moves that a candidate can hold. A cycle leads to food within two laps. */
  readonly capacity: number;
  head = 0;
  moves = 0;
  /** Whether the last move eats. Nothing is planned past that, since new food then appears. */
  hasEaten = false;
  private readonly cells: Int32Array;
  private readonly costs: Float64Array;

  constructor(position: Position) {
    this.position = position;
    this.freeAt = position.grid.table();
    this.capacity = 2 * position.grid.outside;
    this.cells = new Int32Array(this.capacity + 1);
    this.costs = new Float64Array(this.capacity + 1);
  }

  get cost(): number {
    return this.costs[this.moves] as number;
  }

  /** The growth still to come. */
  get pending(): number {
    return this.position.stay + this.meal - this.length;
  }

  get length(): number {
    const { body, stay } = this.position;
    return Math.min(body.length + this.moves, stay + Math.min(1, this.meal));
  }

  /** The growth from the last move's food. */
  get meal(): number {
    return this.hasEaten ? this.position.growth : 0;
  }

  restart(): void {
    this.freeAt.set(this.position.freeAt);
    this.head = this.position.head;
    this.cells[0] = this.head;
    this.moves = 0;
    this.hasEaten = false;
  }

  /** Starts again with the first moves of a route, short of its meal. */
  resume({ cells, costs }: Route, moves: number): void {
    const { freeAt, position } = this;
    this.restart();
    this.cells.set(cells);
    this.costs.set(costs);
    for (let move = 1; move <= moves; move++) freeAt[at(cells, move)] = move + position.stay;
    this.head = at(cells, moves);
    this.moves = moves;
  }

  canEnter(cell: number): boolean {
    return at(this.freeAt, cell) <= this.moves + 1;
  }

  enter(cell: number, cost: number): void {
    const { freeAt, position } = this;
    const move = this.moves + 1;
    // Only the twin can hold both food and the tail. That food waits for the next lap.
    this.hasEaten = position.food[cell] === GOOD && at(freeAt, cell) < move;
    this.cells[move] = cell;
    this.costs[move] = this.cost + cost;
    freeAt[cell] = move + position.stay;
    this.head = cell;
    this.moves = move;
  }

  /** The cell that the tail leaves on a move, which must be past the pending growth. */
  leftOn(move: number): number {
    const { body, pending, stay } = this.position;
    return move < stay ? (body[move - pending - 1] as number) : at(this.cells, move - stay);
  }

  /** From tail to head. */
  body(): number[] {
    const { stay } = this.position;
    const cells: number[] = [];
    for (let behind = this.length - 1; behind >= 0; behind--) {
      cells.push(this.leftOn(this.moves + stay - behind));
    }
    return cells;
  }

  route(): Route {
    const end = this.moves + 1;
    return { cells: this.cells.slice(0, end), costs: this.costs.slice(0, end) };
  }
}
